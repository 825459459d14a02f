#include "ui/timeline/commands.h"

#include <glib/gi18n.h>

#include "core/edit/clipboard.h"
#include "core/edit/frames.h"
#include "ui/common/keys.h"
#include "ui/common/widgets.h"

#define COMMAND(name)                                                                                                  \
    static void name(G_GNUC_UNUSED GSimpleAction *command, G_GNUC_UNUSED GVariant *parameter, void *workspace)

static int frame_count(PnWorkspace *workspace)
{
    const PnAction *action = pn_selection_action(pn_workspace_selection(workspace), pn_workspace_document(workspace));
    return action ? (int)MAX(action->frames.count, 1) : 1;
}

// Moving about

static void go_to(PnWorkspace *workspace, int frame)
{
    PnSelection selection = *pn_workspace_selection(workspace);
    int count = frame_count(workspace);
    pn_selection_set_frame(&selection, (frame % count + count) % count);
    pn_workspace_select(workspace, &selection);
}

COMMAND(go_to_frame)
{
    go_to(workspace, g_variant_get_int32(parameter));
}

COMMAND(step_frame)
{
    go_to(workspace, (int)pn_workspace_selection(workspace)->frame + g_variant_get_int32(parameter) % PN_MAX_FRAMES);
}

COMMAND(extend_frames)
{
    PnSelection selection = *pn_workspace_selection(workspace);
    gint64 frame = (gint64)selection.frame + g_variant_get_int32(parameter);
    pn_selection_extend(&selection, CLAMP(frame, 0, frame_count(workspace) - 1));
    pn_workspace_select(workspace, &selection);
}

COMMAND(select_all_frames)
{
    PnSelection selection = *pn_workspace_selection(workspace);
    for (int frame = 0; frame < frame_count(workspace); frame++)
        pn_selection_mark(&selection, frame, frame != (int)selection.frame);
    pn_workspace_select(workspace, &selection);
}

COMMAND(step_layer)
{
    const PnDocument *document = pn_workspace_document(workspace);
    PnSelection selection = *pn_workspace_selection(workspace);
    gint64 index = (gint64)pn_list_find_id(&document->layers.any, selection.layer) + g_variant_get_int32(parameter);
    if (index >= 0 && index < document->layers.count) {
        selection.layer = document->layers.at[index]->node.id;
        pn_workspace_select(workspace, &selection);
    }
}

// Layers. The parameter is a layer's id, or 0 for the selected one.

static PnId layer_of(PnWorkspace *workspace, GVariant *parameter)
{
    return g_variant_get_uint32(parameter) ? g_variant_get_uint32(parameter) : pn_workspace_selection(workspace)->layer;
}

COMMAND(hide_layer)
{
    g_autoptr(PnDocument) draft = pn_workspace_draft(workspace);
    PnLayer *layer = pn_selection_edit_layer(&(PnSelection){.layer = layer_of(workspace, parameter)}, draft);
    if (!layer)
        return;
    layer->hidden = !layer->hidden;
    pn_workspace_commit(workspace, g_steal_pointer(&draft), layer->hidden ? _("Hide Layer") : _("Show Layer"), NULL,
                        NULL);
}

COMMAND(lock_layer)
{
    PnId layer = layer_of(workspace, parameter);
    pn_workspace_set_locked(workspace, layer, !pn_workspace_is_locked(workspace, layer));
}

COMMAND(solo_layer)
{
    PnId layer = layer_of(workspace, parameter);
    pn_workspace_set_solo(workspace, pn_workspace_solo(workspace) == layer ? 0 : layer);
}

// Frames

static void edit(PnWorkspace *workspace, void (*change)(PnDocument *draft, PnSelection *selection), const char *label)
{
    PnSelection selection = *pn_workspace_selection(workspace);
    PnDocument *draft = pn_workspace_draft(workspace);
    change(draft, &selection);
    pn_workspace_commit(workspace, draft, label, NULL, &selection);
}

COMMAND(add_frame)
{
    edit(workspace, pn_frames_duplicate, _("Duplicate Frames"));
}

COMMAND(add_blank_frame)
{
    edit(workspace, pn_frames_add_blank, _("Add Blank Frame"));
}

COMMAND(reverse_frames)
{
    edit(workspace, pn_frames_reverse, _("Reverse Frames"));
}

COMMAND(move_frames)
{
    PnSelection selection = *pn_workspace_selection(workspace);
    int first = frame_count(workspace), last = 0;
    for (int frame = 0; frame < frame_count(workspace); frame++) {
        if (pn_selection_has_frame(&selection, frame)) {
            first = MIN(first, frame);
            last = frame;
        }
    }
    PnDocument *draft = pn_workspace_draft(workspace);
    pn_frames_move(draft, &selection, g_variant_get_int32(parameter) < 0 ? MAX(first - 1, 0) : last + 2);
    pn_workspace_commit(workspace, draft, _("Move Frames"), NULL, &selection);
}

COMMAND(delete_frames)
{
    PnSelection selection = *pn_workspace_selection(workspace);
    g_autoptr(PnDocument) draft = pn_workspace_draft(workspace);
    g_autoptr(GError) error = NULL;
    if (pn_frames_delete(draft, &selection, &error))
        pn_workspace_commit(workspace, g_steal_pointer(&draft), _("Delete Frames"), NULL, &selection);
    else
        pn_workspace_notify(workspace, false, "%s", error->message);
}

static GdkClipboard *clipboard(void)
{
    return gdk_display_get_clipboard(gdk_display_get_default());
}

COMMAND(copy_frames)
{
    g_autofree char *text = pn_frames_copy(pn_workspace_document(workspace), pn_workspace_selection(workspace));
    if (text)
        gdk_clipboard_set_text(clipboard(), text);
}

COMMAND(cut_frames)
{
    copy_frames(command, parameter, workspace);
    delete_frames(command, parameter, workspace);
}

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

COMMAND(paste_frames)
{
    gdk_clipboard_read_text_async(clipboard(), NULL, pasted, g_object_ref(workspace));
}

static const GActionEntry frame_commands[] = {
    {"go-to-frame", go_to_frame, "i"},
    {"step-frame", step_frame, "i"},
    {"extend-frames", extend_frames, "i"},
    {"select-all-frames", select_all_frames},
    {"add-frame", add_frame},
    {"add-blank-frame", add_blank_frame},
    {"reverse-frames", reverse_frames},
    {"move-frames", move_frames, "i"},
    {"delete-frames", delete_frames},
    {"copy-frames", copy_frames},
    {"cut-frames", cut_frames},
};

static const GActionEntry other_commands[] = {
    {"paste-frames", paste_frames},  {"step-layer", step_layer, "i"}, {"hide-layer", hide_layer, "u"},
    {"lock-layer", lock_layer, "u"}, {"solo-layer", solo_layer, "u"},
};

static const char *const keys[][2] = {
    {"Return|KP_Enter", "win.play"},
    {"Home", "win.go-to-frame(0)"},
    {"End", "win.go-to-frame(-1)"},
    {"Left", "win.step-frame(-1)"},
    {"Right", "win.step-frame(1)"},
    {"<Shift>Left", "win.extend-frames(-1)"},
    {"<Shift>Right", "win.extend-frames(1)"},
    {"<Control>a", "win.select-all-frames"},
    {"Up", "win.step-layer(1)"},
    {"Down", "win.step-layer(-1)"},
    {"<Alt>n", "win.add-frame"},
    {"<Alt>b", "win.add-blank-frame"},
    {"<Alt>c", "win.delete-frames"},
    {"<Alt>i", "win.reverse-frames"},
    {"<Alt>Left", "win.move-frames(-1)"},
    {"<Alt>Right", "win.move-frames(1)"},
    {"<Control>c", "win.copy-frames"},
    {"<Control>x", "win.cut-frames"},
    {"<Control>v", "win.paste-frames"},
    {"<Shift>x", "win.hide-layer(uint32 0)"},
    {"<Shift>l", "win.lock-layer(uint32 0)"},
    {"<Shift>s", "win.solo-layer(uint32 0)"},
};

void pn_timeline_add_commands(GtkWidget *owner, PnWorkspace *workspace, GActionMap *window)
{
    g_action_map_add_action_entries(window, frame_commands, G_N_ELEMENTS(frame_commands), workspace);
    g_action_map_add_action_entries(window, other_commands, G_N_ELEMENTS(other_commands), workspace);
    for (guint i = 0; i < G_N_ELEMENTS(keys); i++)
        pn_keys_bind(owner, keys[i][0], keys[i][1]);
}

void pn_timeline_enable_commands(PnWorkspace *workspace, GActionMap *window)
{
    for (guint i = 0; i < G_N_ELEMENTS(frame_commands); i++)
        pn_enable_action(window, frame_commands[i].name, pn_workspace_selection(workspace)->action != 0);
}
