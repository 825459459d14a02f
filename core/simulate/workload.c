#include "core/simulate/workload.h"

#include <glib/gi18n.h>

/// How many of each cost as much as one actor's step: two actors that stand close, an actor and something too large
/// for the world's grid, and two in sight of each other, who look only now and then.
enum { CLOSE_PAIRS_A_STEP = 32, LARGE_PAIRS_A_STEP = 256, SEEING_PAIRS_A_STEP = 640 };
/// The side of a cell of that grid, in mean radii.
enum { CELL_RADII = 8 };

bool pn_workload_check_updates(const PnScript *script, PantinTicks step, GError **error)
{
    for (guint i = 0; step && i < script->commands->len; i++) {
        const PnScriptCommand *command = pn_script_command(script, i);
        if (command->tick / step > PN_MAX_SIMULATED_STEPS)
            return pn_script_fail(
                script, command, error,
                _("reaching this time takes more than the limit of %d million updates; use a longer step"),
                PN_MAX_SIMULATED_STEPS / 1000000);
    }
    return true;
}

/// The pairs of actors that share a square of that side.
static double count_pairs(const PnScene *scene, double side)
{
    g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
    double pairs = 0;
    PN_EACH(PnSceneActor, actor, scene->actors) {
        guint column = (int)floor(actor->at[0] / side), row = (int)floor(actor->at[1] / side);
        void *square = GUINT_TO_POINTER((actor->region * 65599U + row) * 65599U + column);
        guint others = GPOINTER_TO_UINT(g_hash_table_lookup(counts, square));
        g_hash_table_insert(counts, square, GUINT_TO_POINTER(others + 1));
        pairs += 2.0 * others;
    }
    return pairs;
}

/// How far any brain sees or signals.
static double longest_sight(const PnScene *scene, PnCharacterCache *characters)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    double sight = 0;
    PN_EACH(PnSceneActor, actor, scene->actors) {
        const PnCharacter *character =
            actor->brain && actor->character ? pn_character_cache_open(characters, actor->character, NULL) : NULL;
        const PnBrain *brain = character && character->document ? character->document->brain : NULL;
        if (!brain || !g_hash_table_add(seen, (void *)brain))
            continue;
        sight = MAX(sight, brain->sight);
        PN_EACH(PnState, state, brain->states)
            sight = MAX(sight, state->signal ? state->signal_radius : 0);
    }
    return sight;
}

static double cost_of_step(const PnScene *scene, PnCharacterCache *characters)
{
    double count = scene->actors.count, radii = 0, large = 0, sight = characters ? longest_sight(scene, characters) : 0;
    PN_EACH(PnSceneActor, actor, scene->actors)
        radii += actor->radius;
    double cell = CELL_RADII * radii / MAX(count, 1);
    PN_EACH(PnSceneActor, actor, scene->actors)
        large += actor->radius > cell;
    PN_EACH(PnSceneBox, wall, scene->walls)
        large += hypot(wall->size[0], wall->size[1]) / 2 > cell;
    return count + scene->walls.count + count_pairs(scene, cell) / CLOSE_PAIRS_A_STEP +
           count * large / LARGE_PAIRS_A_STEP + (sight > cell ? count_pairs(scene, sight) / SEEING_PAIRS_A_STEP : 0);
}

bool pn_workload_check_scene(const PnScript *script, const PnScene *scene, PnCharacterCache *characters, GError **error)
{
    double cost = cost_of_step(scene, characters) / (double)PN_SCENE_STEP, commands = 0;
    for (guint i = 0; i < script->commands->len; i++) {
        const PnScriptCommand *command = pn_script_command(script, i);
        commands += command->actor ? 1 : scene->actors.count;
        if (cost * (double)command->tick + commands > PN_MAX_SIMULATED_STEPS)
            return pn_script_fail(script, command, error,
                                  _("by this line the scene takes more than the limit of %d million actors’ steps; "
                                    "shorten the script, or thin out the actors"),
                                  PN_MAX_SIMULATED_STEPS / 1000000);
    }
    return true;
}
