#include "core/workspace/play/player.h"

enum { MOST_FLASHES = 256, SHORTEST_LOOP = 100 * PANTIN_TICKS_PER_MS };

static const char *find_sound(const PnDocument *document, const PantinEvent *event)
{
    if (!event->info->sound || (guint)event->action >= document->actions.count)
        return NULL;
    const PnAction *action = document->actions.at[event->action];
    if ((guint)event->frame >= action->frames.count)
        return NULL;
    PN_EACH(PnEvent, authored, action->frames.at[event->frame]->events) {
        if (authored->sound && g_strcmp0(authored->name, event->name) == 0)
            return authored->sound;
    }
    return NULL;
}

static void on_event(const PantinEvent *event, void *data)
{
    PnPlayer *player = data;
    pn_input_log_on_event(&player->log, event);
    if (event->kind != PANTIN_EVENT_NAMED)
        return;
    PnFlash flash = {++player->flash_count,
                     event->tick,
                     pn_name(event->name),
                     find_sound(pn_workspace_character(player->workspace)->document, event),
                     {event->anchor[0], event->anchor[1], event->anchor[2]},
                     event->info->anchor != NULL};
    if (player->flashes->len == MOST_FLASHES)
        g_array_remove_range(player->flashes, 0, MOST_FLASHES / 4);
    g_array_append_val(player->flashes, flash);
}

PnPlayer *pn_player_new(PnWorkspace *workspace)
{
    PnPlayer *player = g_new(PnPlayer, 1);
    *player = (PnPlayer){.workspace = workspace, .flashes = g_array_new(false, false, sizeof(PnFlash)), .speed = 1};
    pn_player_restart(player);
    return player;
}

void pn_player_free(PnPlayer *player)
{
    if (!player)
        return;
    pn_run_free(player->run);
    pn_script_free(player->loop);
    g_array_unref(player->flashes);
    g_free(player);
}

/// Every tween and every step of an activity, each after the id of its frame or activity.
static GPtrArray *list_steps(const PnDocument *document)
{
    GPtrArray *steps = g_ptr_array_new();
    PN_EACH(PnAction, action, document->actions)
        PN_EACH(PnFrame, frame, action->frames)
            PN_EACH(PnStep, tween, frame->tweens) {
                g_ptr_array_add(steps, GUINT_TO_POINTER(frame->node.id));
                g_ptr_array_add(steps, (void *)tween);
            }
    PN_EACH(PnActivity, activity, document->activities)
        PN_EACH(PnStep, step, activity->steps) {
            g_ptr_array_add(steps, GUINT_TO_POINTER(activity->node.id));
            g_ptr_array_add(steps, (void *)step);
        }
    return steps;
}

bool pn_steps_differ(const PnDocument *a, const PnDocument *b)
{
    g_autoptr(GPtrArray) first = list_steps(a), second = list_steps(b);
    return first->len != second->len ||
           (first->len > 0 && memcmp(first->pdata, second->pdata, first->len * sizeof(void *)) != 0);
}

static void clear_tweens(PantinActor *actor, const PnCharacter *character)
{
    g_autofree PantinActor *fresh = pn_character_actor(character);
    for (PantinProperty property = 0; pantin_property_name(property); property++)
        pantin_actor_set_property(actor, character->runtime, property,
                                  pantin_actor_property(fresh, character->runtime, property));
}

void pn_player_sync(PnPlayer *player)
{
    const PnCharacter *character = pn_workspace_character(player->workspace);
    if (character != player->run->character) {
        bool steps_differ = pn_steps_differ(player->run->character->document, character->document);
        pn_run_rebind(player->run, character);
        if (steps_differ)
            clear_tweens(player->run->actor, character);
        player->edition++;
        player->steps_edition += steps_differ;
    }
    pn_character_dress(character, player->run->actor, pn_workspace_look(player->workspace));
}

void pn_player_restart(PnPlayer *player)
{
    g_clear_pointer(&player->run, pn_run_free);
    g_array_set_size(player->flashes, 0);
    pn_input_log_rewind(&player->log, -1);
    player->next_command = 0;
    player->edition++;
    player->run = pn_run_new(pn_workspace_character(player->workspace), on_event, player);
    pn_player_sync(player);
}

void pn_player_advance(PnPlayer *player, PantinTicks ticks)
{
    pn_player_sync(player);
    PantinTicks end = player->run->now + ticks;
    while (player->loop) {
        const PnScript *script = player->loop;
        while (player->next_command < script->commands->len &&
               pn_script_command(script, player->next_command)->tick <= end)
            pn_input_log_apply(&player->log, player->run, pn_script_command(script, player->next_command++));
        PantinTicks length = MAX(pn_script_end(script), SHORTEST_LOOP);
        if (end <= length)
            break;
        end -= length;
        pn_player_restart(player);
    }
    pn_run_advance(player->run, end);
}

void pn_player_elapse(PnPlayer *player, double seconds)
{
    pn_player_sync(player);
    player->owed += seconds * player->speed * PANTIN_TICKS_PER_SECOND;
    for (;;) {
        PantinTicks length =
            player->rate.step ? pn_update_length(player->rate, player->updates) : (PantinTicks)player->owed;
        if (length == 0 || (double)length > player->owed)
            return;
        player->owed -= (double)length;
        player->updates++;
        pn_player_advance(player, length);
    }
}

void pn_player_apply(PnPlayer *player, PnScriptCommand *command)
{
    pn_player_sync(player);
    command->tick = (player->run->now + PANTIN_TICKS_PER_MS - 1) / PANTIN_TICKS_PER_MS * PANTIN_TICKS_PER_MS;
    pn_input_log_apply(&player->log, player->run, command);
}

void pn_player_set_loop(PnPlayer *player, const PnScript *script)
{
    pn_script_free(player->loop);
    player->loop = script ? pn_script_copy(script) : NULL;
    if (script) {
        pn_player_restart(player);
        pn_player_advance(player, 0);
    }
}

const PnAction *pn_player_action(const PnPlayer *player)
{
    const PnCharacter *character = player->run->character;
    guint index = pantin_actor_action(player->run->actor, character->runtime);
    return index < character->document->actions.count ? character->document->actions.at[index] : NULL;
}
