#include "core/workspace/scene/scene-editor.h"

#include <glib/gi18n.h>

enum { THINNEST = 4, USUAL_WALL = 32, USUAL_AREA = 160, USUAL_FIGURE = 40, PROP_RADIUS = 5, PROP_COLOUR = 0xc98f4e };

/// Takes over the model.
static void place(PnSceneEditor *editor, PnSceneActor *model, const double at[2], const char *label)
{
    PnScene *draft = pn_scene_editor_draft(editor);
    memcpy(model->at, at, sizeof model->at);
    // In a level that is seen from the side, up the picture is up in the air.
    if (pn_scene_has_level(editor)) {
        model->at[1] = 0;
        model->z = MAX(-at[1], draft->floor);
    }
    const PnSceneActor *actor = pn_scene_add_actor(draft, model);
    pn_scene_editor_commit(editor, draft, label, NULL, actor ? actor->node.id : 0);
    pn_node_unref(model);
}

void pn_scene_place_actor(PnSceneEditor *editor, const double at[2])
{
    place(editor, pn_scene_editor_model(editor), at, _("Place Actor"));
}

void pn_scene_place_prop(PnSceneEditor *editor, const double at[2])
{
    PnSceneActor *prop = pn_scene_editor_model(editor);
    prop->id = pn_name(_("prop"));
    prop->character = NULL;
    prop->radius = PROP_RADIUS;
    prop->colour = PROP_COLOUR;
    prop->portable = true;
    prop->attackable = false;
    place(editor, prop, at, _("Place Prop"));
}

static void span(PnSceneBox *box, const double from[2], const double *to, double usual_side)
{
    for (int axis = 0; axis < 2; axis++) {
        box->at[axis] = to ? MIN(from[axis], to[axis]) : round(from[axis] - usual_side / 2);
        box->size[axis] = to ? MAX(THINNEST, fabs(to[axis] - from[axis])) : round(usual_side);
    }
}

void pn_scene_place_box(PnSceneEditor *editor, const PnSchema *schema, const double from[2], const double *to)
{
    bool wall = schema == &pn_scene_wall_schema;
    PnScene *draft = pn_scene_editor_draft(editor);
    PnSceneBox *box = pn_scene_add_box(draft, schema);
    if (box) {
        span(box, from, to, wall ? USUAL_WALL : USUAL_AREA);
        box->region = pn_scene_editor_region(editor);
    }
    pn_scene_editor_commit(editor, draft, wall ? _("Place Wall") : _("Place Active Area"), NULL,
                           box ? box->node.id : 0);
}

void pn_scene_place_crowd(PnSceneEditor *editor, guint count, const double from[2], const double *to)
{
    PnScene *draft = pn_scene_editor_draft(editor);
    PnSceneActor *model = pn_scene_editor_model(editor);
    const PnCharacter *character = pn_scene_editor_character(editor, model->character);
    const PantinCharacterInfo *info = character ? pantin_character_info(character->runtime) : NULL;
    bool walking = info && info->travel_action != PANTIN_NONE && (info->facing_count > 2 || !info->moves_ortho);
    PnSceneBox ground = {0};
    span(&ground, from, to, 6 * model->radius * ceil(sqrt(count)));
    guint placed = pn_scene_add_crowd(draft, model, &ground, count, walking);
    pn_scene_editor_commit(editor, draft, _("Place Crowd"), NULL, 0);
    if (placed < count)
        pn_workspace_notify(pn_scene_editor_workspace(editor), false,
                            ngettext("There was room for %u actor", "There was room for %u actors", placed), placed);
    pn_node_unref(model);
}

void pn_scene_place_goal(PnSceneEditor *editor, const double at[2], bool onward)
{
    const PnSceneActor *selected = pn_scene_editor_selected_actor(editor);
    if (!selected || !selected->character) {
        pn_workspace_notify(pn_scene_editor_workspace(editor), false, "%s", _("Select an actor to send there"));
        return;
    }
    PnScene *draft = pn_scene_editor_draft(editor);
    PnSceneActor *actor = pn_scene_edit(draft, selected->node.id);
    if (!onward)
        pn_list_clear(&actor->path.any);
    else if (!isnan(actor->goal[0]) && actor->path.count < PN_MAX_WAYPOINTS)
        memcpy(((PnWaypoint *)pn_list_add(&actor->path.any, &pn_waypoint_schema))->at, actor->goal, sizeof actor->goal);
    memcpy(actor->goal, at, sizeof actor->goal);
    pn_scene_editor_commit(editor, draft, _("Set Goal"), NULL, actor->node.id);
}

void pn_scene_move_selected(PnSceneEditor *editor, const double to[2], const void *gesture)
{
    const PnNode *selected = pn_scene_editor_selected(editor);
    if (!selected || selected->schema == &pn_scene_spawn_schema)
        return;
    PnScene *draft = pn_scene_editor_draft(editor);
    PnNode *node = pn_scene_edit(draft, selected->id);
    for (guint axis = 0; axis < 2; axis++)
        pn_field_set_number(pn_schema_field(node->schema, "at"), node, axis,
                            CLAMP(round(to[axis]), -PN_MAX_DISTANCE, PN_MAX_DISTANCE));
    pn_scene_editor_commit(editor, draft, _("Move"), gesture, node->id);
}

void pn_scene_place_solid(PnSceneEditor *editor, const char *kind, double x)
{
    const PnBody *body = pn_workspace_document(pn_scene_editor_workspace(editor))->body;
    PnScene *draft = pn_scene_editor_draft(editor);
    const PnSolid *solid = pn_level_add(&draft->solids.any, kind, (double[]){x, draft->floor},
                                        body && body->size[1] > 0 ? body->size[1] : USUAL_FIGURE);
    pn_scene_editor_commit(editor, draft, _("Add to the Level"), NULL, solid ? solid->node.id : 0);
}

void pn_scene_drag_solid(PnSceneEditor *editor, const PnSolid *from, PnGrip grip, const double by[2],
                         const void *gesture)
{
    PnScene *draft = pn_scene_editor_draft(editor);
    PnSolid *solid = pn_list_edit_id(&draft->solids.any, from->node.id);
    if (solid)
        pn_solid_drag(solid, from, grip, by[0], by[1]);
    pn_scene_editor_commit(editor, draft, _("Shape the Level"), gesture, from->node.id);
}

void pn_scene_lift_selected(PnSceneEditor *editor, const double to[2], const void *gesture)
{
    const PnSceneActor *selected = pn_scene_editor_selected_actor(editor);
    if (!selected)
        return;
    PnScene *draft = pn_scene_editor_draft(editor);
    PnSceneActor *actor = pn_scene_edit(draft, selected->node.id);
    actor->at[0] = CLAMP(round(to[0]), -PN_MAX_DISTANCE, PN_MAX_DISTANCE);
    actor->z = CLAMP(round(to[1]), draft->floor, PN_MAX_DISTANCE);
    pn_scene_editor_commit(editor, draft, _("Move"), gesture, actor->node.id);
}

void pn_scene_delete_selected(PnSceneEditor *editor)
{
    const PnNode *selected = pn_scene_editor_selected(editor);
    if (!selected)
        return;
    PnScene *draft = pn_scene_editor_draft(editor);
    pn_scene_delete(draft, selected->id);
    pn_scene_editor_commit(editor, draft, _("Delete"), NULL, 0);
}

void pn_scene_swap_character(PnSceneEditor *editor, const char *path)
{
    const PnSceneActor *selected = pn_scene_editor_selected_actor(editor);
    if (!selected)
        return;
    PnScene *draft = pn_scene_editor_draft(editor);
    PnSceneActor *actor = pn_scene_edit(draft, selected->node.id);
    actor->character = pn_name(path);
    actor->outfit = NULL;
    pn_scene_editor_commit(editor, draft, _("Change Character"), NULL, actor->node.id);
}

void pn_scene_define_spawn(PnSceneEditor *editor)
{
    PnScene *draft = pn_scene_editor_draft(editor);
    const char *name = pn_scene_missing_spawn(draft, pn_workspace_document(pn_scene_editor_workspace(editor)));
    const PnSceneSpawn *spawn = pn_scene_add_spawn(draft, name ? name : _("projectile"));
    pn_scene_editor_commit(editor, draft, _("Add Projectile"), NULL, spawn ? spawn->node.id : 0);
}
