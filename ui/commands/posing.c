// Posing with fewer clicks: joints, key poses, tracked anchors and fitted boxes.
#include "core/pose/joint-edit.h"
#include "core/pose/keys.h"
#include "core/pose/limb.h"
#include "core/pose/pose-copy.h"
#include "core/tracking/box-fit.h"
#include "core/tracking/joint-guess.h"
#include "core/workspace/pose/art-edit.h"
#include "core/workspace/pose/footlock.h"
#include "core/workspace/pose/handles.h"
#include "core/workspace/pose/pose-picture.h"
#include "core/workspace/pose/tracking.h"
#include "ui/commands/commands.h"
#include "ui/pose/panels.h"

static bool has_pose(PnWorkspace *workspace)
{
    return pn_workspace_action(workspace) && pn_workspace_layer(workspace);
}

/// Commits the draft, and in the same undo step gives the frames the offsets that their held feet ask for.
static void commit_with_feet(PnCall *call)
{
    pn_workspace_commit(call->workspace, g_steal_pointer(&call->draft), call->label, call, &call->selection);
    pn_footlock_follow_pins(call->workspace, call->label, call);
    pn_workspace_end_gesture(call->workspace);
}

// Joints

static char *guess(const PnArtEdit *edit, PnDocument *draft, const PnCharacter *character, GError **error)
{
    int count = pn_joints_guess(draft, character->art, &edit->scope.selection, NULL, error);
    if (count == 0)
        pn_refuse(error, _("No loose layer was found to joint."));
    return g_strdup_printf(ngettext("%d layer was jointed.", "%d layers were jointed.", count), count);
}

PN_COMMAND(guess_joints)
{
    pn_art_edit_start(call->workspace, &(PnArtEdit){_("Guess Joints"), guess, {call->selection, PN_SCOPE_POSE}});
}

PN_COMMAND(set_parent)
{
    pn_layer_hang(call->workspace, call->draft, *pn_call_text(call) ? pn_call_text(call) : NULL, &call->error);
}

PN_COMMAND(hold_foot)
{
    PnHandles handles;
    if (!pn_limb_find(call->draft, call->selection.layer, &(PnLimb){0}) ||
        !pn_handles_find(call->workspace, &handles)) {
        pn_refuse(&call->error, _("Only the end of a limb with two joints can be held."));
        return;
    }
    double sole[2];
    pn_handles_sole(&handles, sole);
    bool held = pn_foot_is_held(call->draft, &call->selection, pn_workspace_layer(call->workspace)->name);
    PnEditScope scope = pn_workspace_edit_scope(call->workspace, PN_SCOPE_SELECTION);
    pn_foot_hold(call->draft, &scope, held ? NULL : sole);
    if (held)
        call->label = _("Let Foot Go");
    commit_with_feet(call);
}

// Key poses

PN_COMMAND(make_key)
{
    pn_keys_ease(call->draft, &call->selection, 0, pn_key_panel_curve(call->widget));
    if (!pn_document_has_joints(call->draft) && pn_node_equal(call->draft, pn_workspace_document(call->workspace)))
        pn_refuse(&call->error, _("There is nothing to make a new key of. Move or turn a layer in one pose first."));
}

PN_COMMAND(remove_key)
{
    pn_keys_remove(call->draft, &call->selection, 0);
}

PN_COMMAND(add_in_betweens)
{
    if (pn_keys_add_frames(call->draft, &call->selection, pn_key_panel_rate(call->widget),
                           pn_key_panel_curve(call->widget), &call->error))
        commit_with_feet(call);
}

/// Every window shares the copy, so it is kept with the display's clipboard, and leaves what that holds alone.
static GObject *pose_holder(void)
{
    return G_OBJECT(gdk_display_get_clipboard(gdk_display_get_default()));
}

PN_COMMAND(copy_pose)
{
    g_object_set_data_full(pose_holder(), "pn-pose",
                           pn_pose_copy(pn_workspace_document(call->workspace), &call->selection),
                           (GDestroyNotify)g_bytes_unref);
}

/// The variant is true for the mirror.
PN_COMMAND(paste_pose)
{
    GBytes *pose = g_object_get_data(pose_holder(), "pn-pose");
    if (!pose) {
        pn_refuse(&call->error, _("Copy a pose first."));
        return;
    }
    pn_pose_paste(call->draft, &call->selection, PN_SCOPE_SELECTION, pose,
                  call->variant ? pn_pose_mirror_way(call->draft, &call->selection) : PN_PASTE_SAME);
    commit_with_feet(call);
}

// Tracking

static const char *anchor_of(const PnCall *call)
{
    return pn_marker_tool_anchor(pn_tracking_panel_tool(call->widget));
}

PN_COMMAND(track_anchor)
{
    if (anchor_of(call))
        pn_tracking_panel_start(call->widget, anchor_of(call), pn_tracking_panel_layer(call->widget)->node.id);
    else
        pn_refuse(&call->error, _("Place or select an anchor first."));
}

PN_COMMAND(step_doubt)
{
    if (!pn_tracking_step(call->workspace, anchor_of(call), g_variant_get_int32(call->parameter) < 0 ? -1 : 1))
        pn_refuse(&call->error, _("No pose is doubtful."));
}

PN_COMMAND(accept_anchor)
{
    PnMarker marker;
    if (!pn_marker_tool_selected(pn_tracking_panel_tool(call->widget), &marker) || !marker.doubtful) {
        pn_refuse(&call->error, _("The selected anchor is not doubtful in this pose."));
        return;
    }
    PnEditScope scope = pn_workspace_edit_scope(call->workspace, PN_SCOPE_POSE);
    pn_marker_move(call->draft, &scope, marker.key, (double[PN_EDGE_COUNT]){0});
    pn_call_commit(call);
    pn_tracking_step(call->workspace, marker.key.name, 1);
}

static char *fit(const PnArtEdit *edit, PnDocument *draft, const PnCharacter *character, GError **error)
{
    pn_box_fit(draft, character->art, &edit->scope, &edit->marker, error);
    return NULL;
}

PN_COMMAND(fit_box)
{
    PnMarkerTool *tool = pn_tracking_panel_tool(call->widget);
    const PnLayer *layer = pn_tracking_panel_layer(call->widget);
    const PnPart *part = pn_workspace_part(call->workspace, layer);
    PnMarker box = pn_marker_tool_box(tool);
    PnEditScope scope = {call->selection, MAX(pn_marker_tool_edit_scope(tool).scope, PN_SCOPE_SELECTION),
                         part ? part->name : NULL};
    scope.selection.layer = layer->node.id;
    pn_art_edit_start(call->workspace, &(PnArtEdit){_("Fit Box"), fit, scope, box});
    pn_marker_tool_select(tool, box.key);
}

const PnCommand pn_posing_commands[] = {
    {"guess-joints", NULL, NULL, guess_joints, has_pose},
    {"set-parent", "s", N_("Change Parent"), set_parent, has_pose},
    {"hold-foot", NULL, N_("Hold Foot"), hold_foot, has_pose},
    {"make-key", NULL, N_("Make Key Pose"), make_key, has_pose, .widget = pn_key_panel_get_type},
    {"remove-key", NULL, N_("Remove Key Pose"), remove_key, has_pose},
    {"add-in-betweens", NULL, N_("Add In-betweens"), add_in_betweens, has_pose, .widget = pn_key_panel_get_type},
    {"copy-pose", NULL, NULL, copy_pose, has_pose},
    {"paste-pose", NULL, N_("Paste Pose"), paste_pose, has_pose},
    {"paste-pose-mirrored", NULL, N_("Paste Pose"), paste_pose, has_pose, .variant = true},
    {"track-anchor", NULL, NULL, track_anchor, has_pose, .widget = pn_tracking_panel_get_type},
    {"cancel-tracking", .widget = pn_tracking_panel_get_type, .then = G_CALLBACK(pn_tracking_cancel)},
    {"step-doubt", "i", NULL, step_doubt, has_pose, .widget = pn_tracking_panel_get_type},
    {"accept-anchor", NULL, N_("Accept Anchor"), accept_anchor, has_pose, .widget = pn_tracking_panel_get_type},
    {"fit-box", NULL, NULL, fit_box, has_pose, .widget = pn_tracking_panel_get_type},
    {0},
};
