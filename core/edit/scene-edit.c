#include "core/edit/scene-edit.h"

#include <glib/gi18n-lib.h>

static PnList *list_holding(const PnScene *scene, PnId id, int *index)
{
    const PnList *lists[] = {&scene->actors.any, &scene->walls.any, &scene->areas.any, &scene->spawns.any,
                             &scene->solids.any};
    for (guint i = 0; i < G_N_ELEMENTS(lists); i++) {
        *index = pn_list_find_id(lists[i], id);
        if (*index >= 0)
            return (PnList *)lists[i];
    }
    return NULL;
}

const PnNode *pn_scene_find(const PnScene *scene, PnId id)
{
    int index;
    const PnList *list = list_holding(scene, id, &index);
    return list ? list->at[index] : NULL;
}

PnId pn_scene_next(const PnScene *scene, PnId after)
{
    const PnList *lists[] = {&scene->actors.any, &scene->walls.any, &scene->areas.any, &scene->solids.any};
    PnId first = 0, previous = 0;
    for (guint l = 0; l < G_N_ELEMENTS(lists); l++) {
        for (guint i = 0; i < lists[l]->count; i++) {
            PnId id = ((const PnNode *)lists[l]->at[i])->id;
            if (previous == after)
                return id;
            first = first ? first : id;
            previous = id;
        }
    }
    return first;
}

void *pn_scene_edit(PnScene *draft, PnId id)
{
    int index;
    PnList *list = list_holding(draft, id, &index);
    return list ? pn_node_edit(&list->at[index]) : NULL;
}

static void replace_id(PnScene *draft, const char *from, const char *to)
{
    for (guint i = 0; i < draft->actors.count; i++) {
        if (draft->actors.at[i]->target == from)
            ((PnSceneActor *)PN_EDIT(draft->actors, i))->target = to;
        if (draft->actors.at[i]->carries == from)
            ((PnSceneActor *)PN_EDIT(draft->actors, i))->carries = to;
        if (draft->actors.at[i]->faces == from)
            ((PnSceneActor *)PN_EDIT(draft->actors, i))->faces = to;
    }
}

void pn_scene_delete(PnScene *draft, PnId id)
{
    int index;
    PnList *list = list_holding(draft, id, &index);
    if (list == &draft->actors.any)
        replace_id(draft, draft->actors.at[index]->id, NULL);
    if (list)
        pn_list_remove(list, index);
}

/// @param number the last that was tried after the model's id
static PnSceneActor *add_actor(PnScene *draft, const PnSceneActor *model, GHashTable *taken, guint *number)
{
    if (draft->actors.count >= PN_MAX_SCENE_ACTORS)
        return NULL;
    PnSceneActor *actor = pn_list_append(&draft->actors.any, pn_node_duplicate(model));
    while (!g_hash_table_add(taken, (char *)actor->id)) {
        g_autofree char *id = g_strdup_printf("%s-%u", model->id, ++*number);
        actor->id = pn_name(id);
    }
    return actor;
}

PnSceneActor *pn_scene_add_actor(PnScene *draft, const PnSceneActor *model)
{
    g_autoptr(GHashTable) taken = pn_list_index(&draft->actors.any);
    return add_actor(draft, model, taken, &(guint){1});
}

static bool is_clear(const PnScene *scene, guint actor_count, const PnSceneActor *model, double x, double y)
{
    for (guint i = 0; i < actor_count; i++) {
        const PnSceneActor *other = scene->actors.at[i];
        if (other->region == model->region && other->realm == model->realm &&
            hypot(other->at[0] - x, other->at[1] - y) < other->radius + model->radius)
            return false;
    }
    PN_EACH(PnSceneBox, wall, scene->walls) {
        if (wall->region == model->region && x > wall->at[0] - model->radius && y > wall->at[1] - model->radius &&
            x < wall->at[0] + wall->size[0] + model->radius && y < wall->at[1] + wall->size[1] + model->radius)
            return false;
    }
    return true;
}

static void send_across(PnSceneActor *actor, const double far[2])
{
    PnWaypoint *waypoint = pn_list_add(&actor->path.any, &pn_waypoint_schema);
    memcpy(waypoint->at, far, sizeof waypoint->at);
    memcpy(actor->goal, actor->at, sizeof actor->goal);
    actor->loop = true;
}

guint pn_scene_add_crowd(PnScene *draft, const PnSceneActor *model, const PnSceneBox *area, guint count, bool walking)
{
    // One to a cell, with room to pass between any two.
    double cell = 3 * model->radius + 1, play = model->radius / 3;
    guint columns = CLAMP(area->size[0] / cell, 1, 512), rows = CLAMP(area->size[1] / cell, 1, 512);
    guint before = draft->actors.count, number = 1;
    g_autoptr(GRand) random = g_rand_new_with_seed(before);
    g_autoptr(GHashTable) taken = pn_list_index(&draft->actors.any);
    for (guint left = columns * rows; left > 0; left--) {
        guint wanted = count - (draft->actors.count - before), column = (left - 1) % columns,
              row = (left - 1) / columns;
        if ((guint)g_rand_int_range(random, 0, left) >= wanted)
            continue;
        double x =
            round(area->at[0] + area->size[0] * (column + 0.5) / columns + g_rand_double_range(random, -play, play));
        double y = round(area->at[1] + area->size[1] * (row + 0.5) / rows + g_rand_double_range(random, -play, play));
        PnSceneActor *actor = is_clear(draft, before, model, x, y) ? add_actor(draft, model, taken, &number) : NULL;
        if (!actor)
            continue;
        actor->at[0] = x;
        actor->at[1] = y;
        actor->seed = g_rand_int_range(random, 1, PN_MAX_DISTANCE);
        double far[] = {2 * area->at[0] + area->size[0] - x, 2 * area->at[1] + area->size[1] - y};
        if (walking && is_clear(draft, before, model, far[0], far[1]))
            send_across(actor, far);
    }
    return draft->actors.count - before;
}

PnSceneBox *pn_scene_add_box(PnScene *draft, const PnSchema *schema)
{
    bool wall = schema == &pn_scene_wall_schema;
    PnList *list = wall ? &draft->walls.any : &draft->areas.any;
    return list->count < (wall ? PN_MAX_WALLS : PN_MAX_AREAS) ? pn_list_add(list, schema) : NULL;
}

PnSceneSpawn *pn_scene_add_spawn(PnScene *draft, const char *name)
{
    return draft->spawns.count < PN_MAX_SPAWNS ? pn_list_add_named(&draft->spawns.any, &pn_scene_spawn_schema, name)
                                               : NULL;
}

const char *pn_scene_missing_spawn(const PnScene *scene, const PnDocument *character)
{
    PN_EACH(PnAction, action, character->actions) {
        PN_EACH(PnFrame, frame, action->frames) {
            PN_EACH(PnEvent, event, frame->events) {
                if (event->spawn && pn_list_find(&scene->spawns.any, event->spawn) < 0)
                    return event->spawn;
            }
        }
    }
    return NULL;
}

bool pn_scene_rename(PnScene *draft, PnId actor, const char *id, GError **error)
{
    int index = pn_list_find_id(&draft->actors.any, actor), owner = id ? pn_list_find(&draft->actors.any, id) : -1;
    if (index < 0 || !id || !*id || (owner >= 0 && owner != index))
        return pn_refuse(error, _("An actor needs a name that no other has."));
    replace_id(draft, draft->actors.at[index]->id, pn_name(id));
    ((PnSceneActor *)PN_EDIT(draft->actors, index))->id = pn_name(id);
    return true;
}

void pn_scene_set_player(PnScene *draft, PnId id)
{
    for (guint i = 0; i < draft->actors.count; i++) {
        bool player = draft->actors.at[i]->node.id == id;
        if (draft->actors.at[i]->player != player)
            ((PnSceneActor *)PN_EDIT(draft->actors, i))->player = player;
    }
}

int pn_scene_player(const PnScene *scene)
{
    PN_EACH(PnSceneActor, actor, scene->actors) {
        if (actor->player)
            return (int)actor_index;
    }
    return -1;
}

void pn_scene_replace_character(PnScene *draft, const char *from, const char *to)
{
    for (guint i = 0; i < draft->actors.count; i++)
        if (draft->actors.at[i]->character == from)
            ((PnSceneActor *)PN_EDIT(draft->actors, i))->character = to;
    for (guint i = 0; i < draft->spawns.count; i++)
        if (draft->spawns.at[i]->character == from)
            ((PnSceneSpawn *)PN_EDIT(draft->spawns, i))->character = to;
}
