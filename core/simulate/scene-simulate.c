#include "core/simulate/simulate.h"

#include <glib/gi18n.h>

#include "core/art/names.h"
#include "core/simulate/scene-run.h"
#include "core/simulate/script-command.h"

typedef struct {
    PnSceneRun *run;
    GHashTable *indices;
    PnTrace *trace;
    GArray *reports;
    PantinTicks written; ///< the time of the latest command, which no later line comes before
} Simulation;

bool pn_is_scene_path(const char *path)
{
    return pn_file_has_extension(path, &PN_SCENE_SUFFIX[1]);
}

/// A run goes on past a character that fails, so that the editor can show the rest. Here the first is enough.
static bool open_characters(const PnScene *scene, PnCharacterCache *characters, const char *path, GError **error)
{
    PN_EACH(PnSceneActor, actor, scene->actors) {
        if (actor->character && !pn_character_cache_open(characters, actor->character, error)) {
            g_prefix_error(error, "%s: actors[%u].character: ", path, actor_index);
            return false;
        }
    }
    PN_EACH(PnSceneSpawn, spawn, scene->spawns) {
        if (spawn->character && !pn_character_cache_open(characters, spawn->character, error)) {
            g_prefix_error(error, "%s: spawns[%u].character: ", path, spawn_index);
            return false;
        }
    }
    return true;
}

static bool check_length(const PnScript *script, const PnScene *scene, GError **error)
{
    gint64 commands = 0;
    for (guint i = 0; i < script->commands->len; i++) {
        const PnScriptCommand *command = pn_script_command(script, i);
        commands += command->actor ? 1 : scene->actors.count;
        if (command->tick / PN_SCENE_STEP * (scene->actors.count + scene->walls.count) + commands >
            PN_MAX_SIMULATED_STEPS)
            return pn_script_fail(script, command, error,
                                  _("by this line the scene takes more than the limit of %d million actors’ steps; "
                                    "shorten the script, or thin out the actors"),
                                  PN_MAX_SIMULATED_STEPS / 1000000);
    }
    return true;
}

/// @param script that is to be run, or NULL
static PnSceneRun *open_run(const char *path, const PnScript *script, guint threads, GError **error)
{
    g_autoptr(PnScene) scene = pn_scene_load(path, error);
    if (!scene || (script && !check_length(script, scene, error)))
        return NULL;
    g_autoptr(PnCharacterCache) characters = pn_character_cache_new();
    if (!open_characters(scene, characters, path, error))
        return NULL;
    g_autoptr(PnSceneRun) run = pn_scene_run_new(scene, characters, threads, error);
    if (run && !run->fault)
        return g_steal_pointer(&run);
    if (run)
        g_propagate_error(error, g_steal_pointer(&run->fault));
    g_prefix_error(error, "%s: ", path);
    return NULL;
}

bool pn_scene_check(const char *path, GError **error)
{
    g_autoptr(PnSceneRun) run = open_run(path, NULL, 1, error);
    return run != NULL;
}

static PantinObjectInfo object_at(const Simulation *simulation, guint index)
{
    PantinObjectInfo object = {0};
    pantin_world_object(simulation->run->world, simulation->run->actors[index], &object, sizeof object);
    return object;
}

/// The index of the actor with an interned id, or -1.
static int find_actor(const Simulation *simulation, const char *id)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(simulation->indices, id)) - 1;
}

/// The scene's id that differs from this one only in how its accents are spelt; else this one.
static const char *respell_id(const Simulation *simulation, const char *id)
{
    static const GNormalizeMode forms[] = {G_NORMALIZE_NFC, G_NORMALIZE_NFD};
    for (guint i = 0; id && find_actor(simulation, id) < 0 && i < G_N_ELEMENTS(forms); i++) {
        g_autofree char *other = g_utf8_normalize(id, -1, forms[i]);
        if (find_actor(simulation, pn_name(other)) >= 0)
            return pn_name(other);
    }
    return id;
}

/// The actors that a command is for: the one that it names, or all.
static void audience(const Simulation *simulation, const PnScriptCommand *command, guint *first, guint *end)
{
    *first = command->actor ? (guint)find_actor(simulation, command->actor) : 0;
    *end = command->actor ? *first + 1 : simulation->run->scene->actors.count;
}

/// A checker follows an actor's settings. Actors of one character share one, unless the script sets theirs apart.
typedef struct {
    GHashTable *by_owner; ///< a character, or an actor's id
    GHashTable *apart;    ///< ids
} Checkers;

static PnScriptChecker *checker_for(const Checkers *checkers, const char *id, const PantinCharacter *character)
{
    const void *owner = g_hash_table_contains(checkers->apart, id) ? (const void *)id : character;
    if (!g_hash_table_contains(checkers->by_owner, owner))
        g_hash_table_insert(checkers->by_owner, (void *)owner, pn_script_checker_new(character));
    return g_hash_table_lookup(checkers->by_owner, owner);
}

static bool check_command(const Simulation *simulation, const Checkers *checkers, const PnScript *script,
                          PnScriptCommand *command, GError **error)
{
    if (command->verb == PN_VERB_FLOOR || command->verb == PN_VERB_WALL)
        return pn_script_fail(script, command, error, _("“%s” does not work in a scene, which has its own"),
                              pn_verb_words[command->verb]);
    const char *ids[] = {command->actor, command->verb == PN_VERB_PICKUP ? command->name : NULL};
    for (guint i = 0; i < G_N_ELEMENTS(ids); i++)
        if (ids[i] && find_actor(simulation, ids[i]) < 0)
            return pn_script_fail(script, command, error, _("the scene has no actor “%s”"), ids[i]);
    guint first, end;
    audience(simulation, command, &first, &end);
    for (guint i = first; i < end && command->verb != PN_VERB_PRINT; i++) {
        const PantinCharacter *character = object_at(simulation, i).character;
        if (!character)
            continue;
        const char *id = simulation->run->scene->actors.at[i]->id;
        if (!pn_script_command_check(checker_for(checkers, id, character), script, command, error))
            return false;
        if (command->verb == PN_VERB_GOTO && pantin_character_info(character)->travel_action == PANTIN_NONE)
            return pn_script_fail(script, command, error, _("“%s” has no action to travel with"), id);
    }
    return true;
}

static bool check_script(const Simulation *simulation, PnScript *script, GError **error)
{
    g_autoptr(GHashTable) by_owner = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)pn_script_checker_free);
    g_autoptr(GHashTable) apart = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < script->commands->len; i++) {
        PnScriptCommand *command = &g_array_index(script->commands, PnScriptCommand, i);
        command->actor = respell_id(simulation, command->actor);
        if (command->verb == PN_VERB_PICKUP)
            command->name = respell_id(simulation, command->name);
        if (command->verb == PN_VERB_SET)
            g_hash_table_add(apart, (void *)command->actor);
    }
    for (guint i = 0; i < script->commands->len; i++)
        if (!check_command(simulation, &(Checkers){by_owner, apart}, script,
                           &g_array_index(script->commands, PnScriptCommand, i), error))
            return false;
    return true;
}

static void write_report(Simulation *simulation, const PantinReport *report)
{
    static const char *const words[] = {
        [PANTIN_REPORT_CONTACT] = "contact",   [PANTIN_REPORT_DAMAGE] = "damage",
        [PANTIN_REPORT_DIED] = "died",         [PANTIN_REPORT_RESPAWNED] = "respawned",
        [PANTIN_REPORT_ARRIVED] = "arrived",   [PANTIN_REPORT_STATE] = "state",
        [PANTIN_REPORT_SIGNAL] = "signal",     [PANTIN_REPORT_PICKED_UP] = "picked-up",
        [PANTIN_REPORT_RELEASED] = "released", [PANTIN_REPORT_ADDED] = "spawned",
        [PANTIN_REPORT_REMOVED] = "removed",   [PANTIN_REPORT_GAME] = "game",
        [PANTIN_REPORT_BLOCKED] = "blocked",
    };
    // What is spawned has no id, so its coming is told of whoever spawned it, and the rest is left out.
    bool spawned = report->kind == PANTIN_REPORT_ADDED;
    const PnSceneActor *actor = pn_scene_run_actor(simulation->run, spawned ? report->other : report->object);
    const PnSceneActor *other = spawned ? NULL : pn_scene_run_actor(simulation->run, report->other);
    if (!actor)
        return;
    PnTrace *trace = simulation->trace;
    PantinTicks tick = MAX(report->tick, simulation->written);
    trace->id = actor->id;
    if (report->kind == PANTIN_REPORT_EVENT) {
        PantinEvent event = {.kind = PANTIN_EVENT_NAMED, .name = report->name, .info = report->info};
        memcpy(event.anchor, report->position, sizeof event.anchor);
        pn_trace_event(trace, tick, &event);
        return;
    }
    pn_trace_open(trace, tick);
    pn_trace_text(trace, "report", words[report->kind]);
    if (report->name)
        pn_trace_text(trace, "name", report->name);
    if (report->kind == PANTIN_REPORT_DAMAGE)
        pn_trace_number(trace, "value", report->value);
    if (other)
        pn_trace_text(trace, "other", other->id);
    pn_trace_close(trace);
}

static int by_time(const void *a, const void *b)
{
    PantinTicks first = ((const PantinReport *)a)->tick, second = ((const PantinReport *)b)->tick;
    return (first > second) - (first < second);
}

static void write_reports(Simulation *simulation)
{
    GArray *reports = g_array_set_size(simulation->reports, 0);
    for (PantinReport report; pantin_world_take_reports(simulation->run->world, &report, 1);)
        g_array_append_val(reports, report);
    g_array_sort(reports, by_time); // a stable sort
    for (guint i = 0; i < reports->len; i++)
        write_report(simulation, &g_array_index(reports, PantinReport, i));
}

static void step(Simulation *simulation)
{
    static const char *const words[] = {"objects", "changes", "reports"};
    guint32 overflow = pn_scene_run_step(simulation->run);
    write_reports(simulation);
    simulation->trace->id = NULL;
    for (guint bit = 0; bit < G_N_ELEMENTS(words); bit++) {
        if (overflow >> bit & 1) {
            pn_trace_open(simulation->trace, pantin_world_time(simulation->run->world));
            pn_trace_text(simulation->trace, "overflow", words[bit]);
            pn_trace_close(simulation->trace);
        }
    }
}

static void print(Simulation *simulation, guint index, PantinTicks tick)
{
    static const char *const tiers[] = {"asleep", "watching", "avoiding", "contact"};
    static const char *const lives[] = {"alive", "dead", "away"};
    PantinObjectInfo object = object_at(simulation, index);
    PnTrace *trace = simulation->trace;
    pn_trace_open(trace, tick);
    if (object.actor)
        pn_trace_state(trace, object.actor, object.character);
    for (int axis = 0; axis < 3 && !object.actor; axis++)
        pn_trace_number(trace, (const char *[]){"x", "y", "z"}[axis], object.position[axis]);
    pn_trace_number(trace, "health", object.health);
    pn_trace_text(trace, "tier", tiers[object.tier]);
    if (object.life != PANTIN_ALIVE)
        pn_trace_text(trace, "life", lives[object.life]);
    if (object.state_name)
        pn_trace_text(trace, "state", object.state_name);
    const PnSceneActor *carrier = pn_scene_run_actor(simulation->run, object.carrier);
    if (carrier)
        pn_trace_text(trace, "carrier", carrier->id);
    pn_trace_close(trace);
}

static void apply(Simulation *simulation, guint index, const PnScriptCommand *command)
{
    PnSceneRun *run = simulation->run;
    PantinChange change = {.target = run->actors[index], .name = command->name, .value = command->value};
    simulation->trace->id = run->scene->actors.at[index]->id;
    switch (command->verb) {
    case PN_VERB_PRINT:
        print(simulation, index, command->tick);
        return;
    case PN_VERB_GOTO:
        pantin_world_go_to(run->world, change.target, command->value, command->y);
        return;
    case PN_VERB_FACE:
        pn_scene_run_face(run, index, command->value);
        return;
    case PN_VERB_PICKUP:
        pn_scene_run_pick_up(run, index, run->actors[find_actor(simulation, command->name)]);
        return;
    case PN_VERB_SIGNAL:
        change = (PantinChange){PANTIN_CHANGE_SIGNAL, .target = change.target, .name = command->name};
        break;
    case PN_VERB_DAMAGE:
        change.kind = PANTIN_CHANGE_DAMAGE;
        break;
    case PN_VERB_PUTDOWN:
        change = (PantinChange){PANTIN_CHANGE_PUT_DOWN, .target = change.target};
        break;
    case PN_VERB_THROW:
        change.kind = PANTIN_CHANGE_DROP;
        break;
    default: {
        PantinContext *context = NULL;
        PantinActor *actor = pantin_world_control(run->world, change.target, &context);
        const PantinCharacter *character = object_at(simulation, index).character;
        if (actor)
            pn_trace_command(simulation->trace, command, pn_script_command_apply(command, actor, character, context),
                             actor, character);
        return;
    }
    }
    pantin_world_apply(run->world, &change);
}

bool pn_scene_simulate(const char *path, PnScript *script, guint threads, PnTrace *trace, GError **error)
{
    g_autoptr(PnSceneRun) run = open_run(path, script, threads, error);
    if (!run)
        return false;
    g_autoptr(GHashTable) indices = pn_list_index(&run->scene->actors.any);
    g_autoptr(GArray) reports = g_array_new(false, false, sizeof(PantinReport));
    Simulation simulation = {run, indices, trace, reports};
    if (!check_script(&simulation, script, error))
        return false;
    write_reports(&simulation);
    for (guint i = 0; i < script->commands->len; i++) {
        const PnScriptCommand *command = pn_script_command(script, i);
        while (pantin_world_time(run->world) + PN_SCENE_STEP <= command->tick)
            step(&simulation);
        simulation.written = command->tick;
        if (command->verb == PN_VERB_PLATFORM || command->verb == PN_VERB_SOLID)
            pn_scene_run_add_solid(run, command->solid);
        guint first, end;
        for (audience(&simulation, command, &first, &end); first < end; first++) {
            apply(&simulation, first, command);
            write_reports(&simulation);
        }
    }
    trace->id = NULL;
    return true;
}
