// The timeline: frames, lanes, and the switches of its layers.
#include "ui/timeline/timeline.h"
#include "core/edit/frames.h"
#include "core/pose/joint-edit.h"
#include "ui/commands/commands.h"

static bool has_action(PnWorkspace *workspace)
{
    return pn_workspace_selection(workspace)->action != 0;
}

static int frame_count(const PnCall *call)
{
    const PnAction *action = pn_selection_action(&call->selection, pn_workspace_document(call->workspace));
    return action ? (int)MAX(action->frames.count, 1) : 1;
}

// Moving about

/// The variant is true if the parameter counts from the selected frame.
PN_COMMAND(go_to_frame)
{
    int count = frame_count(call), frame = g_variant_get_int32(call->parameter);
    if (call->variant)
        frame = (int)call->selection.frame + frame % PN_MAX_FRAMES;
    pn_selection_set_frame(&call->selection, (frame % count + count) % count);
}

PN_COMMAND(extend_frames)
{
    gint64 frame = (gint64)call->selection.frame + g_variant_get_int32(call->parameter);
    pn_selection_extend(&call->selection, CLAMP(frame, 0, frame_count(call) - 1));
}

PN_COMMAND(select_all_frames)
{
    for (int frame = 0; frame < frame_count(call); frame++)
        pn_selection_include(&call->selection, frame, frame != (int)call->selection.frame);
}

PN_COMMAND(step_layer)
{
    const PnDocument *document = pn_workspace_document(call->workspace);
    PnJointRow rows[PN_MAX_LAYERS];
    pn_joints_outline(document, rows);
    gint64 row = (gint64)pn_joints_row_of(document, call->selection.layer, NULL) - g_variant_get_int32(call->parameter);
    if (row >= 0 && row < document->layers.count)
        call->selection.layer = document->layers.at[rows[row].layer]->node.id;
}

// Layers. The parameter is a layer's id, or 0 for the selected one.

static PnId layer_of(const PnCall *call)
{
    return g_variant_get_uint32(call->parameter) ? g_variant_get_uint32(call->parameter) : call->selection.layer;
}

PN_COMMAND(hide_layer)
{
    PnLayer *layer = pn_selection_edit_layer(&(PnSelection){.layer = layer_of(call)}, call->draft);
    if (!layer)
        return;
    if (layer->hidden)
        call->label = _("Show Layer");
    layer->hidden = !layer->hidden;
}

PN_COMMAND(lock_layer)
{
    pn_workspace_set_locked(call->workspace, layer_of(call), !pn_workspace_is_locked(call->workspace, layer_of(call)));
}

PN_COMMAND(solo_layer)
{
    pn_workspace_set_solo(call->workspace, pn_workspace_solo(call->workspace) == layer_of(call) ? 0 : layer_of(call));
}

// Frames

PN_COMMAND(move_frames)
{
    int first = frame_count(call), last = 0;
    for (int frame = 0; frame < frame_count(call); frame++) {
        if (pn_selection_has_frame(&call->selection, frame)) {
            first = MIN(first, frame);
            last = frame;
        }
    }
    pn_frames_move(call->draft, &call->selection,
                   g_variant_get_int32(call->parameter) < 0 ? MAX(first - 1, 0) : last + 2);
}

PN_COMMAND(delete_frames)
{
    pn_frames_delete(call->draft, &call->selection, &call->error);
}

static GdkClipboard *clipboard(void)
{
    return gdk_display_get_clipboard(gdk_display_get_default());
}

PN_COMMAND(copy_frames)
{
    g_autofree char *text = pn_frames_copy(pn_workspace_document(call->workspace), &call->selection);
    if (text)
        gdk_clipboard_set_text(clipboard(), text);
}

PN_COMMAND(cut_frames)
{
    copy_frames(call);
    delete_frames(call);
}

/// The clipboard answers later, so the draft is taken only then.
static void pasted(GObject *source, GAsyncResult *result, void *data)
{
    g_autoptr(PnWorkspace) workspace = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(source), result, NULL);
    PnSelection selection = *pn_workspace_selection(workspace);
    g_autoptr(PnDocument) draft = pn_workspace_draft(workspace);
    g_autoptr(GError) error = NULL;
    if (pn_frames_paste(draft, &selection, text ? text : "", &error))
        pn_workspace_commit(workspace, g_steal_pointer(&draft), _("Paste Frames"), NULL, &selection);
    else
        pn_workspace_notify(workspace, false, "%s", error->message);
}

PN_COMMAND(paste_frames)
{
    gdk_clipboard_read_text_async(clipboard(), NULL, pasted, g_object_ref(call->workspace));
}

// Lanes

static void paint_lane(PnCall *call, PnLane lane, bool then_edit)
{
    PnAction *action = pn_selection_edit_action(&call->selection, call->draft);
    for (guint frame = 0; frame < action->frames.count; frame++)
        if (pn_selection_has_frame(&call->selection, frame))
            pn_lane_paint(lane, call->draft, action, frame, true);
    pn_call_commit(call);
    pn_timeline_reveal_lane(call->widget, lane, then_edit);
}

PN_COMMAND(add_branch_lane)
{
    const char *target = pn_name(pn_call_text(call));
    g_autoptr(GPtrArray) targets = g_ptr_array_new();
    pn_document_branch_targets(call->draft, targets);
    if (g_ptr_array_find(targets, target, NULL))
        paint_lane(call, (PnLane){PN_LANE_BRANCH, target}, false);
}

PN_COMMAND(add_lane)
{
    static const char *const kinds[] = {"hit", "event", "branch", "immunity", "tween"};
    for (PnLaneKind kind = 0; kind < G_N_ELEMENTS(kinds); kind++)
        if (g_str_equal(kinds[kind], pn_call_text(call)))
            paint_lane(call, pn_lane_suggest(call->draft, pn_selection_action(&call->selection, call->draft), kind),
                       kind != PN_LANE_HIT);
}

PN_COMMAND(remove_lane)
{
    PnLane lane;
    if (!pn_lane_editor_drop_lane(call->widget, &lane))
        return;
    // Closing the editor commits whatever was being typed in it.
    pn_node_unref(call->draft);
    call->draft = pn_workspace_draft(call->workspace);
    PnAction *action = pn_selection_edit_action(&call->selection, call->draft);
    for (guint frame = 0; action && frame < action->frames.count; frame++)
        pn_lane_paint(lane, call->draft, action, frame, false);
}

const PnCommand pn_timeline_commands[] = {
    {"go-to-frame", "i", NULL, go_to_frame, has_action},
    {"step-frame", "i", NULL, go_to_frame, has_action, .variant = true},
    {"extend-frames", "i", NULL, extend_frames, has_action},
    {"select-all-frames", NULL, NULL, select_all_frames, has_action},
    {"step-layer", "i", NULL, step_layer},
    {"hide-layer", "u", N_("Hide Layer"), hide_layer},
    {"lock-layer", "u", NULL, lock_layer},
    {"solo-layer", "u", NULL, solo_layer},
    {"add-frame", NULL, N_("Duplicate Frames"), .edit = pn_frames_duplicate, .enabled = has_action},
    {"add-blank-frame", NULL, N_("Add Blank Frame"), .edit = pn_frames_add_blank, .enabled = has_action},
    {"reverse-frames", NULL, N_("Reverse Frames"), .edit = pn_frames_reverse, .enabled = has_action},
    {"move-frames", "i", N_("Move Frames"), move_frames, has_action},
    {"delete-frames", NULL, N_("Delete Frames"), delete_frames, has_action},
    {"copy-frames", NULL, NULL, copy_frames, has_action},
    {"cut-frames", NULL, N_("Delete Frames"), cut_frames, has_action},
    {"paste-frames", .activate = paste_frames},
    {"frame-duration", .widget = pn_frame_panel_get_type, .then = G_CALLBACK(pn_frame_panel_focus_duration)},
    {"add-branch-lane", "s", N_("Add Lane"), add_branch_lane, has_action, .widget = pn_timeline_get_type},
    {"add-lane", "s", N_("Add Lane"), add_lane, has_action, .widget = pn_timeline_get_type},
    {"remove-lane", NULL, N_("Remove Lane"), remove_lane, .widget = pn_lane_editor_get_type},
    {"choose-sound", .widget = pn_lane_editor_get_type, .then = G_CALLBACK(pn_lane_editor_choose_sound)},
    {0},
};
