#include "core/simulate/scene-run.h"

#include <glib/gi18n.h>

#include "core/edit/level.h"
#include "core/edit/scene-edit.h"
#include "core/simulate/script-command.h"
#include "core/task/task.h"

enum { ROOM_FOR_SPAWNS = 1024, ROOM_FOR_NEW_LAYERS = 64, ENTRIES_PER_OBJECT = 16, THROWN_DAMAGE = 10 };
/// No scene can name this team, so a player who has none is a stranger to every brain.
enum { PLAYERS_OWN_TEAM = -1 };

typedef struct {
    PantinId actor, other; ///< with no other, it faces `x`
    double x;
} Gaze;

static void G_GNUC_PRINTF(5, 6)
    note_fault(PnSceneRun *run, const char *list, guint index, const char *key, const char *format, ...)
{
    if (run->fault)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    pn_fail(&run->fault, "%s[%u].%s: %s", list, index, key, cause);
}

static const PantinCharacter *open_character(PnSceneRun *run, PnCharacterCache *characters, const char *path,
                                             const char *list, guint index)
{
    g_autoptr(GError) error = NULL;
    const PnCharacter *character = path ? pn_character_cache_open(characters, path, &error) : NULL;
    if (error)
        note_fault(run, list, index, "character", "%s", error->message);
    if (character && !g_hash_table_contains(run->characters, character->runtime))
        g_hash_table_insert(run->characters, character->runtime, pn_character_ref(character));
    return character ? character->runtime : NULL;
}

static bool has_effects(const PantinCharacter *character)
{
    for (int i = 0; character && pantin_character_event(character, i); i++)
        if (pantin_find_action(character, pantin_character_event(character, i)->spawn) != PANTIN_NONE)
            return true;
    return false;
}

static void run_tasks(PantinTask *task, uint32_t count, void *task_data, void *run)
{
    pn_parallel_for(task, count, task_data, ((const PnSceneRun *)run)->threads);
}

static PantinWorld *make_world(PnSceneRun *run, PnCharacterCache *characters)
{
    const PnScene *scene = run->scene;
    size_t actor_size = 0;
    double radii = 8;
    bool spawns = scene->spawns.count > 0;
    PN_EACH(PnSceneActor, actor, scene->actors) {
        const PantinCharacter *character = open_character(run, characters, actor->character, "actors", actor_index);
        actor_size = MAX(actor_size, character ? pantin_actor_size(character) : 0);
        radii += actor->radius;
        spawns = spawns || has_effects(character);
    }
    PN_EACH(PnSceneSpawn, spawn, scene->spawns) {
        const PantinCharacter *character = open_character(run, characters, spawn->character, "spawns", spawn_index);
        actor_size = MAX(actor_size, character ? pantin_actor_size(character) : 0);
    }
    PantinWorldDef def;
    pantin_world_defaults(&def, sizeof def);
    def.capacity = scene->actors.count + scene->walls.count + 1;
    def.capacity += spawns ? ROOM_FOR_SPAWNS + scene->actors.count : 0;
    def.actor_size = actor_size + ROOM_FOR_NEW_LAYERS;
    def.changes_per_object = ENTRIES_PER_OBJECT;
    def.report_capacity += 4 * def.capacity;
    def.step = PN_SCENE_STEP;
    def.cell_size = 8 * radii / (scene->actors.count + 1);
    def.run_tasks = run_tasks;
    def.user = run;
    return pantin_world_new(&def);
}

static PantinObjectDef object_for(const void *node)
{
    PantinObjectDef def;
    pantin_object_defaults(&def, sizeof def);
    def.tag = (uintptr_t)node;
    return def;
}

static void dress(PnSceneRun *run, guint index, const PantinCharacter *character)
{
    const PnSceneActor *placed = run->scene->actors.at[index];
    PantinActor *actor = pantin_world_control(run->world, run->actors[index], NULL);
    if (placed->seed > 0)
        pantin_actor_randomise(actor, character, placed->seed);
    if (placed->outfit && pantin_find_outfit(character, placed->outfit) == PANTIN_NONE)
        note_fault(run, "actors", index, "outfit", _("The character has no outfit “%s”"), placed->outfit);
    else if (placed->outfit)
        pantin_actor_set_outfit(actor, character, pantin_find_outfit(character, placed->outfit));
    for (int channel = 0; channel < 3 && placed->colour != PN_WHITE; channel++)
        pantin_actor_set_property(actor, character, PANTIN_PROPERTY_RED + channel,
                                  ((guint32)placed->colour >> (16 - 8 * channel) & 0xff) / 255.0);
}

static bool has_directive(const PnSceneActor *actor)
{
    return actor->path.count > 0 || !isnan(actor->goal[0]);
}

static void direct(PnSceneRun *run, guint index, const PantinCharacter *character)
{
    const PnSceneActor *actor = run->scene->actors.at[index];
    GArray *points = g_array_new(false, false, 2 * sizeof(double));
    g_ptr_array_add(run->paths, points);
    PN_EACH(PnWaypoint, waypoint, actor->path)
        g_array_append_vals(points, waypoint->at, 1);
    if (!isnan(actor->goal[0]))
        g_array_append_vals(points, actor->goal, 1);
    if (pantin_world_follow(run->world, run->actors[index], (const void *)points->data, points->len, actor->loop) < 0)
        note_fault(run, "actors", index, actor->path.count ? "path" : "goto", "%s",
                   character ? _("The character has no action “walk”, and names no other for travel")
                             : _("Only an actor with a character can travel"));
}

static void add_actor(PnSceneRun *run, PnCharacterCache *characters, guint index)
{
    const PnSceneActor *actor = run->scene->actors.at[index];
    PantinObjectDef def = object_for(actor);
    def.character = open_character(run, characters, actor->character, "actors", index);
    def.flags = (actor->solid ? PANTIN_OBJECT_SOLID : 0) | (actor->attackable ? PANTIN_OBJECT_ATTACKABLE : 0) |
                (actor->portable ? PANTIN_OBJECT_PORTABLE : 0) |
                (actor->brain && !actor->player && !has_directive(actor) ? PANTIN_OBJECT_BRAIN : 0);
    memcpy(def.position, actor->at, sizeof actor->at);
    def.position[2] = actor->z;
    def.direction = isnan(actor->direction) ? PANTIN_UNSET : fmod(actor->direction + 360, 360);
    def.radius = actor->radius;
    def.health = isnan(actor->health) ? PANTIN_UNSET : actor->health;
    def.respawn = isnan(actor->respawn) ? 0 : pantin_ticks_from_ms(actor->respawn);
    def.damage = THROWN_DAMAGE;
    def.colour = (guint32)actor->colour;
    def.realm = actor->realm;
    def.region = actor->region;
    def.team = (int)index == run->player && actor->team == 0 ? PLAYERS_OWN_TEAM : actor->team;
    PantinError error;
    run->actors[index] = pantin_world_add(run->world, &def, &error);
    if (!run->actors[index]) {
        note_fault(run, "actors", index, "character", "%s: %s", actor->character, error.message);
        def.character = NULL;
        run->actors[index] = pantin_world_add(run->world, &def, NULL);
    }
    if (def.character)
        dress(run, index, def.character);
    if (has_directive(actor))
        direct(run, index, def.character);
}

static void add_wall(PnSceneRun *run, const PnSceneBox *wall)
{
    PantinObjectDef def = object_for(wall);
    def.flags = PANTIN_OBJECT_SOLID | PANTIN_OBJECT_FIXED;
    def.position[0] = wall->at[0] + wall->size[0] / 2;
    def.position[1] = wall->at[1] + wall->size[1] / 2;
    def.width = wall->size[0];
    def.height = wall->size[1];
    def.realm = wall->realm;
    def.region = wall->region;
    pantin_world_add(run->world, &def, NULL);
}

static void define_spawn(PnSceneRun *run, PnCharacterCache *characters, guint index)
{
    const PnSceneSpawn *spawn = run->scene->spawns.at[index];
    PantinObjectDef def = object_for(spawn);
    def.character = open_character(run, characters, spawn->character, "spawns", index);
    def.flags = 0;
    def.radius = spawn->radius;
    def.speed = spawn->speed;
    def.damage = spawn->damage;
    def.lifetime = pantin_ticks_from_ms(spawn->lifetime);
    def.colour = (guint32)spawn->colour;
    PantinError error;
    if (pantin_world_define(run->world, spawn->name, &def, &error) != PANTIN_OK)
        note_fault(run, "spawns", index, "character", "%s: %s", spawn->character, error.message);
}

static void set_areas(PnSceneRun *run)
{
    G_STATIC_ASSERT(PN_MAX_AREAS <= PANTIN_MAX_AREAS);
    PantinArea areas[PN_MAX_AREAS];
    PN_EACH(PnSceneBox, area, run->scene->areas)
        areas[area_index] = (PantinArea){area->at[0], area->at[1], area->at[0] + area->size[0],
                                         area->at[1] + area->size[1], area->region};
    pantin_world_set_active_areas(run->world, areas, run->scene->areas.count);
}

static void link_actors(PnSceneRun *run)
{
    g_autoptr(GHashTable) indices = pn_list_index(&run->scene->actors.any);
    PN_EACH(PnSceneActor, actor, run->scene->actors) {
        guint target = GPOINTER_TO_UINT(g_hash_table_lookup(indices, actor->target));
        guint load = GPOINTER_TO_UINT(g_hash_table_lookup(indices, actor->carries));
        guint faced = GPOINTER_TO_UINT(g_hash_table_lookup(indices, actor->faces));
        if (faced)
            g_array_append_vals(run->gazes, &(Gaze){run->actors[actor_index], run->actors[faced - 1]}, 1);
        if (target)
            pantin_world_set_target(run->world, run->actors[actor_index], run->actors[target - 1]);
        if (load && !pn_scene_run_pick_up(run, actor_index, run->actors[load - 1]))
            note_fault(run, "actors", actor_index, "carries",
                       _("“%s” must be portable, free, and in the same realm and region"), actor->carries);
    }
}

static void set_level(PnSceneRun *run)
{
    pantin_world_set_level(run->world, &(PantinLevel){(const PantinSolid *)(void *)run->solids->data, run->solids->len,
                                                      true, run->scene->floor});
}

void pn_scene_run_add_solid(PnSceneRun *run, PantinSolid solid)
{
    g_array_append_val(run->solids, solid);
    set_level(run);
}

static void gaze(PnSceneRun *run, Gaze gaze)
{
    PantinObjectInfo self, other;
    PantinContext *context;
    PantinActor *actor = pantin_world_control(run->world, gaze.actor, &context);
    if (!actor || !pantin_world_object(run->world, gaze.actor, &self, sizeof self) || self.life != PANTIN_ALIVE)
        return;
    if (pantin_world_object(run->world, gaze.other, &other, sizeof other))
        pantin_actor_face(actor, self.character, other.position, context);
    else if (!gaze.other)
        pn_face_x(actor, self.character, gaze.x, context);
}

static void gaze_all(PnSceneRun *run)
{
    for (guint i = 0; i < run->gazes->len; i++)
        gaze(run, g_array_index(run->gazes, Gaze, i));
}

void pn_scene_run_face(PnSceneRun *run, guint index, double x)
{
    Gaze own = {run->actors[index], PANTIN_NOBODY, x};
    for (guint i = run->gazes->len; i-- > 0;)
        if (g_array_index(run->gazes, Gaze, i).actor == own.actor)
            g_array_remove_index(run->gazes, i);
    if (!isnan(x))
        g_array_append_val(run->gazes, own);
    gaze(run, own);
}

guint32 pn_scene_run_step(PnSceneRun *run)
{
    guint32 overflow = pantin_world_step(run->world);
    gaze_all(run);
    return overflow;
}

PnSceneRun *pn_scene_run_new(const PnScene *scene, PnCharacterCache *characters, guint threads, GError **error)
{
    g_autoptr(PnSceneRun) run = g_new(PnSceneRun, 1);
    *run = (PnSceneRun){
        .scene = pn_node_ref(scene),
        .player = pn_scene_player(scene),
        .actors = g_new0(PantinId, scene->actors.count),
        .characters = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)pn_character_unref),
        .paths = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref),
        .solids = g_array_new(false, false, sizeof(PantinSolid)),
        .gazes = g_array_new(false, false, sizeof(Gaze)),
        .threads = threads,
    };
    run->world = make_world(run, characters);
    if (!run->world) {
        g_set_error_literal(error, PN_DOCUMENT_ERROR, PN_DOCUMENT_ERROR_LIMIT,
                            _("There is not enough memory for the scene"));
        return NULL;
    }
    set_level(run);
    PN_EACH(PnSolid, solid, scene->solids)
        pn_scene_run_add_solid(run, pn_solid_place(solid));
    for (guint i = 0; i < scene->spawns.count; i++)
        define_spawn(run, characters, i);
    for (guint i = 0; i < scene->actors.count; i++)
        add_actor(run, characters, i);
    PN_EACH(PnSceneBox, wall, scene->walls)
        add_wall(run, wall);
    set_areas(run);
    link_actors(run);
    gaze_all(run);
    return g_steal_pointer(&run);
}

void pn_scene_run_free(PnSceneRun *run)
{
    if (!run)
        return;
    pantin_world_free(run->world);
    g_ptr_array_unref(run->paths);
    g_array_unref(run->solids);
    g_array_unref(run->gazes);
    g_hash_table_unref(run->characters);
    g_clear_error(&run->fault);
    pn_node_unref(run->scene);
    g_free(run->actors);
    g_free(run);
}

void pn_scene_run_drop_reports(PnSceneRun *run)
{
    PantinReport reports[64];
    while (pantin_world_take_reports(run->world, reports, G_N_ELEMENTS(reports)) > 0)
        continue;
}

bool pn_scene_run_rebind(PnSceneRun *run, const PnCharacter *old, const PnCharacter *character)
{
    if (old == character || !g_hash_table_contains(run->characters, old->runtime))
        return true;
    pn_scene_run_drop_reports(run);
    g_hash_table_insert(run->characters, character->runtime, pn_character_ref(character));
    if (pantin_world_rebind(run->world, old->runtime, character->runtime, NULL) != PANTIN_OK)
        return false;
    g_hash_table_remove(run->characters, old->runtime);
    return true;
}

const PnNode *pn_scene_run_node(const PantinObjectInfo *object)
{
    static const PnSceneSpawn effect = {{&pn_scene_spawn_schema}};
    return object->tag ? (const PnNode *)(uintptr_t)object->tag : &effect.node;
}

const PnSceneActor *pn_scene_run_actor(const PnSceneRun *run, PantinId id)
{
    PantinObjectInfo object;
    const PnNode *node =
        pantin_world_object(run->world, id, &object, sizeof object) ? pn_scene_run_node(&object) : NULL;
    return node && node->schema == &pn_scene_actor_schema ? (const PnSceneActor *)node : NULL;
}

bool pn_scene_run_pick_up(PnSceneRun *run, guint carrier, PantinId load)
{
    const char *anchor = run->scene->actors.at[carrier]->anchor;
    PantinChange change = {PANTIN_CHANGE_PICK_UP, .target = run->actors[carrier], .other = load,
                           .name = anchor ? anchor : "hand"};
    return pantin_world_apply(run->world, &change) == PANTIN_OK;
}
