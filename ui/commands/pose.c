// The Pose view: facings, the canvas, layers, anchors and boxes, and foot lock.
#include "core/document/references.h"
#include "core/edit/layer-edit.h"
#include "core/workspace/pose/art-edit.h"
#include "core/workspace/pose/footlock.h"
#include "core/workspace/pose/pose-picture.h"
#include "ui/canvas/canvas-area.h"
#include "ui/commands/commands.h"
#include "ui/common/widgets.h"
#include "ui/pose/dialogs.h"
#include "ui/pose/panels.h"

// Facings

/// The variant is true if the parameter counts from the selected facing.
PN_COMMAND(select_facing)
{
    int count = pn_workspace_document(call->workspace)->facing_count, facing = g_variant_get_int32(call->parameter);
    if (call->variant)
        facing = call->selection.facing + facing % PN_MAX_FACINGS;
    call->selection.facing = (facing % count + count) % count;
}

PN_COMMAND(change_facings)
{
    pn_facings_dialog_present(call->widget, call->workspace);
}

// The canvas

PN_COMMAND(zoom)
{
    pn_viewport_set_zoom(pn_canvas_area_viewport(call->widget), g_variant_get_int32(call->parameter));
}

PN_COMMAND(zoom_by)
{
    pn_viewport_step_zoom(pn_canvas_area_viewport(call->widget), g_variant_get_int32(call->parameter));
}

PN_COMMAND(nudge)
{
    int dx, dy;
    g_variant_get(call->parameter, "(ii)", &dx, &dy);
    pn_canvas_area_nudge(call->widget, dx, dy);
    pn_workspace_end_gesture(call->workspace);
}

PN_COMMAND(delete_on_canvas)
{
    pn_canvas_area_remove(call->widget);
    pn_workspace_end_gesture(call->workspace);
}

// Layers

static bool has_layer(PnWorkspace *workspace)
{
    return pn_workspace_selection(workspace)->layer != 0;
}

static bool can_choose_picture(PnWorkspace *workspace)
{
    const PnSelection *selection = pn_workspace_selection(workspace);
    return selection->action && !pn_workspace_is_locked(workspace, selection->layer);
}

static bool can_clear_picture(PnWorkspace *workspace)
{
    return can_choose_picture(workspace) && pn_workspace_selected_cel(workspace).picture;
}

static bool can_use_as_still(PnWorkspace *workspace)
{
    PnResolvedCel cel = pn_workspace_selected_cel(workspace);
    return can_choose_picture(workspace) && cel.picture && !pn_shows_still(&cel);
}

PN_COMMAND(add_layer)
{
    if (!pn_layer_insert(call->draft, &call->selection, _("layer"))) {
        pn_workspace_notify(call->workspace, false, _("A character can have at most %d layers."), PN_MAX_LAYERS);
        return;
    }
    pn_call_commit(call);
    if (gtk_widget_get_mapped(gtk_widget_get_ancestor(call->widget, pn_pose_view_get_type())))
        pn_layer_panel_rename(call->widget);
}

PN_COMMAND(delete_layer)
{
    PnDocument *draft = call->draft;
    const char *name = pn_selection_layer(&call->selection, draft)->name;
    int behind = MAX(pn_list_find_id(&draft->layers.any, call->selection.layer) - 1, 0);
    pn_document_delete(draft, PN_REFERS_LAYER, NULL, name);
    call->selection.layer = draft->layers.count ? draft->layers.at[behind]->node.id : 0;
    call->message = g_strdup_printf(_("The layer “%s” was deleted."), name);
}

PN_COMMAND(restack_layer)
{
    PnEditScope scope = pn_workspace_layer_scope(call->workspace);
    PnOrderLevel level =
        scope.scope == PN_SCOPE_ALL ? pn_order_level_in_force(call->draft, &call->selection) : PN_ORDER_POSE;
    int steps = CLAMP(g_variant_get_int32(call->parameter), -PN_MAX_LAYERS, PN_MAX_LAYERS);
    pn_order_move(call->draft, &scope, level, pn_order_place(call->draft, &call->selection, level) + steps);
}

PN_COMMAND(choose_picture)
{
    g_autofree char *path = call->parameter ? g_canonicalize_filename(pn_call_text(call), NULL) : NULL;
    pn_workspace_set_playhead(call->workspace, -1);
    pn_set_playing(call->widget, false);
    pn_picture_dialog_present(call->widget, call->workspace, path);
}

PN_COMMAND(clear_picture)
{
    PnEditScope scope = pn_workspace_layer_scope(call->workspace);
    // The scope starts at every action, where one key would wipe out all of a layer's art.
    if (scope.scope == PN_SCOPE_ALL)
        scope.scope = PN_SCOPE_SELECTION;
    PnResolvedCel cel = pn_workspace_selected_cel(call->workspace);
    if (pn_shows_still(&cel))
        call->message = g_strdup(_("The still was taken from every pose that showed it."));
    pn_picture_clear(call->draft, &scope);
}

PN_COMMAND(use_as_still)
{
    PnResolvedCel cel = pn_workspace_selected_cel(call->workspace);
    PnEditScope scope = pn_workspace_layer_scope(call->workspace);
    scope.selection.facing = cel.art.facing;
    pn_picture_set_still(call->draft, &scope, cel.picture);
    call->message = g_strdup(_("This picture now shows wherever the layer has none of its own."));
}

// Anchors and boxes

/// The variant is the kind of box; PN_BOX_OTHER makes an anchor.
PN_COMMAND(add_marker)
{
    pn_marker_tool_add(pn_marker_panel_tool(call->widget), call->variant != PN_BOX_OTHER, call->variant);
}

PN_COMMAND(delete_marker)
{
    pn_marker_tool_delete(pn_marker_panel_tool(call->widget));
}

PN_COMMAND(copy_marker)
{
    PnMarker marker;
    if (!pn_marker_tool_selected(pn_marker_panel_tool(call->widget), &marker))
        return;
    PnEditScope scope = pn_workspace_edit_scope(
        call->workspace, CLAMP(g_variant_get_int32(call->parameter), PN_SCOPE_POSE, PN_SCOPE_ALL));
    pn_marker_put(call->draft, &scope, &marker);
    if (marker.key.is_box)
        call->label = _("Copy Box");
}

// Foot lock

static char *lock_feet(const PnArtEdit *edit, PnDocument *draft, const PnCharacter *character, GError **error)
{
    int action = pn_list_find_id(&draft->actions.any, edit->scope.selection.action);
    g_autofree PnGait *gait = pn_gait_measure(character, action);
    pn_footlock_apply(PN_EDIT(draft->actions, action), gait);
    if (pn_node_equal(draft, character->document)) {
        pn_refuse(error, pn_gait_count(gait, PN_STEP_UNKNOWN) < gait->count ? _("The offsets already match the feet.")
                         : gait->doubt                                      ? gait->doubt
                                                                            : _("No step could be measured."));
        return NULL;
    }
    g_autoptr(PnCharacter) locked = pn_character_new(draft, character->art, error);
    if (!locked)
        return NULL;
    g_autofree PnGait *after = pn_gait_new(locked, action);
    guint guessed = pn_gait_count(gait, PN_STEP_GUESSED);
    if (gait->doubt)
        return g_strdup(_("Offsets were proposed, but they may well be wrong."));
    if (after->stretch != 1)
        return g_strdup(_("The offsets match the feet, but the speed settings stretch them."));
    if (guessed > 0)
        return g_strdup_printf(ngettext("The feet are locked; %u step was guessed.",
                                        "The feet are locked; %u steps were guessed.", guessed),
                               guessed);
    return g_strdup(_("The feet are locked."));
}

PN_COMMAND(propose_offsets)
{
    if (call->selection.action)
        pn_art_edit_start(call->workspace,
                          &(PnArtEdit){_("Propose Offsets"), lock_feet, {call->selection, PN_SCOPE_ACTION}});
}

static bool has_pins(PnWorkspace *workspace)
{
    const PnAction *action = pn_workspace_action(workspace);
    return action && pn_action_has_pins(action);
}

PN_COMMAND(clear_pins)
{
    pn_footlock_clear_pins(call->draft, &call->selection);
}

const PnCommand pn_pose_commands[] = {
    {"select-facing", "i", .activate = select_facing},
    {"turn-facing", "i", .activate = select_facing, .variant = true},
    {"facings", .activate = change_facings, .widget = pn_canvas_area_get_type},
    {"zoom", "i", .activate = zoom, .widget = pn_canvas_area_get_type},
    {"zoom-by", "i", .activate = zoom_by, .widget = pn_canvas_area_get_type},
    {"zoom-to-fit", .widget = pn_canvas_area_get_type, .then = G_CALLBACK(pn_canvas_area_fit)},
    {"nudge", "(ii)", .activate = nudge, .widget = pn_canvas_area_get_type},
    {"delete-on-canvas", .activate = delete_on_canvas, .widget = pn_canvas_area_get_type},
    {"add-layer", NULL, N_("Add Layer"), add_layer, .widget = pn_layer_panel_get_type},
    {"rename-layer", .enabled = has_layer, .widget = pn_layer_panel_get_type,
     .then = G_CALLBACK(pn_layer_panel_rename)},
    {"delete-layer", NULL, N_("Delete Layer"), delete_layer, has_layer},
    {"restack-layer", "i", N_("Change Draw Order"), restack_layer, has_layer},
    {"choose-picture", NULL, NULL, choose_picture, can_choose_picture, .widget = pn_layer_panel_get_type},
    {"choose-picture-from", "s", .activate = choose_picture, .widget = pn_layer_panel_get_type},
    {"clear-picture", NULL, N_("Clear Picture"), clear_picture, can_clear_picture},
    {"use-as-still", NULL, N_("Use as Still"), use_as_still, can_use_as_still},
    {"add-anchor", .activate = add_marker, .variant = PN_BOX_OTHER, .widget = pn_marker_panel_get_type},
    {"add-hurt-box", .activate = add_marker, .variant = PN_BOX_HURT, .widget = pn_marker_panel_get_type},
    {"add-hit-box", .activate = add_marker, .variant = PN_BOX_HIT, .widget = pn_marker_panel_get_type},
    {"delete-marker", .activate = delete_marker, .widget = pn_marker_panel_get_type},
    {"copy-marker", "i", N_("Copy Anchor"), copy_marker, .widget = pn_marker_panel_get_type},
    {"propose-offsets", .activate = propose_offsets},
    {"clear-pins", NULL, N_("Clear Pins"), clear_pins, has_pins},
    {0},
};
