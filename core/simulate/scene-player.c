#include "core/simulate/scene-player.h"

enum { THROW_SPEED = 180, REACH_RADII = 3, MAX_WITHIN_REACH = 64 };

static bool find_player(const PnSceneRun *run, PantinObjectInfo *player)
{
    return run->player >= 0 && pantin_world_object(run->world, run->actors[run->player], player, sizeof *player) &&
           player->actor;
}

void pn_scene_player_steer(PnSceneRun *run, PantinPerspective view, int x, int y)
{
    PantinObjectInfo player;
    if (!find_player(run, &player))
        return;
    PantinContext *context;
    PantinActor *actor = pantin_world_control(run->world, run->actors[run->player], &context);
    // The stage may be seen in another perspective than the character's.
    double ground[3], stick[2] = {0, 0};
    pantin_unproject(view, (double[]){x, y}, 0, ground);
    if (player.life == PANTIN_ALIVE)
        pantin_project(pantin_character_info(player.character)->perspective, ground, stick);
    if (player.directed && (x || y))
        pantin_world_halt(run->world, run->actors[run->player]);
    pantin_actor_stick(actor, player.character, stick[0], stick[1], context);
    if (player.life != PANTIN_ALIVE)
        pantin_actor_release(actor, player.character, context);
}

const PnDocument *pn_scene_player_document(PnSceneRun *run)
{
    PantinObjectInfo player;
    const PnCharacter *character =
        find_player(run, &player) ? g_hash_table_lookup(run->characters, player.character) : NULL;
    return character ? character->document : NULL;
}

void pn_scene_player_press(PnSceneRun *run, const char *input, bool down)
{
    PantinObjectInfo player;
    if (!find_player(run, &player))
        return;
    PantinContext *context;
    PantinActor *actor = pantin_world_control(run->world, run->actors[run->player], &context);
    if (!down)
        pantin_actor_lift(actor, player.character, input, context);
    else if (player.life == PANTIN_ALIVE)
        pantin_actor_press(actor, player.character, input, context);
}

void pn_scene_player_carry(PnSceneRun *run)
{
    PantinObjectInfo player, thing;
    if (!find_player(run, &player))
        return;
    if (player.load) {
        pantin_world_apply(run->world, &(PantinChange){PANTIN_CHANGE_PUT_DOWN, .target = run->actors[run->player]});
        return;
    }
    PantinId near[MAX_WITHIN_REACH], nearest = PANTIN_NOBODY;
    size_t count = pantin_world_find(run->world, player.region, player.position[0], player.position[1],
                                     REACH_RADII * player.radius, near, MAX_WITHIN_REACH);
    double least = INFINITY;
    for (size_t i = 0; i < MIN(count, MAX_WITHIN_REACH); i++) {
        pantin_world_object(run->world, near[i], &thing, sizeof thing);
        double distance = hypot(thing.position[0] - player.position[0], thing.position[1] - player.position[1]);
        if ((thing.flags & PANTIN_OBJECT_PORTABLE) && near[i] != run->actors[run->player] && distance < least) {
            nearest = near[i];
            least = distance;
        }
    }
    pn_scene_run_pick_up(run, run->player, nearest);
}

void pn_scene_player_throw(PnSceneRun *run)
{
    if (run->player >= 0)
        pantin_world_apply(
            run->world, &(PantinChange){PANTIN_CHANGE_DROP, .target = run->actors[run->player], .value = THROW_SPEED});
}
