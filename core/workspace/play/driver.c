#include "core/workspace/play/driver.h"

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

static void add_flash(PnDriver *driver, const PantinEvent *event, bool is_effects)
{
    const PnCharacter *character = pn_workspace_character(driver->workspace);
    if (event->kind != PANTIN_EVENT_NAMED)
        return;
    PnFlash flash = {++driver->flash_count,
                     is_effects ? driver->run->now : event->tick,
                     pn_name(event->name),
                     find_sound(character->document, event),
                     {event->anchor[0], event->anchor[1], event->anchor[2]},
                     is_effects || pantin_event_effect(character->runtime, event) != PANTIN_NONE};
    if (driver->flashes->len == MOST_FLASHES)
        g_array_remove_range(driver->flashes, 0, MOST_FLASHES / 4);
    g_array_append_val(driver->flashes, flash);
}

static void on_event(const PantinEvent *event, void *data)
{
    PnDriver *driver = data;
    pn_input_log_on_event(&driver->log, pn_workspace_character(driver->workspace)->runtime, event);
    add_flash(driver, event, false);
}

static void on_effect_event(const PantinEvent *event, void *driver)
{
    add_flash(driver, event, true);
}

PnDriver *pn_driver_new(PnWorkspace *workspace)
{
    PnDriver *driver = g_new(PnDriver, 1);
    *driver = (PnDriver){.workspace = workspace, .flashes = g_array_new(false, false, sizeof(PnFlash)), .speed = 1};
    pn_driver_restart(driver);
    return driver;
}

void pn_driver_free(PnDriver *driver)
{
    if (!driver)
        return;
    pn_run_free(driver->run);
    pn_script_free(driver->loop);
    g_array_unref(driver->flashes);
    g_free(driver);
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

void pn_driver_sync(PnDriver *driver)
{
    const PnCharacter *character = pn_workspace_character(driver->workspace);
    if (character != driver->run->character) {
        bool steps_differ = pn_steps_differ(driver->run->character->document, character->document);
        pn_run_rebind(driver->run, character);
        if (steps_differ)
            clear_tweens(driver->run->actor, character);
        driver->edition++;
        driver->steps_edition += steps_differ;
    }
    pn_character_dress(character, driver->run->actor, pn_workspace_look(driver->workspace));
}

void pn_driver_restart(PnDriver *driver)
{
    g_clear_pointer(&driver->run, pn_run_free);
    g_array_set_size(driver->flashes, 0);
    driver->log.count = 0;
    driver->log.changes++;
    driver->next_command = 0;
    driver->edition++;
    driver->run = pn_run_new(pn_workspace_character(driver->workspace), on_event, driver);
    driver->run->effect_listener = on_effect_event;
    pn_driver_sync(driver);
}

void pn_driver_advance(PnDriver *driver, PantinTicks ticks)
{
    pn_driver_sync(driver);
    PantinTicks end = driver->run->now + ticks;
    while (driver->loop) {
        const PnScript *script = driver->loop;
        while (driver->next_command < script->commands->len &&
               pn_script_command(script, driver->next_command)->tick <= end)
            pn_input_log_apply(&driver->log, driver->run, pn_script_command(script, driver->next_command++));
        PantinTicks length = MAX(pn_script_end(script), SHORTEST_LOOP);
        if (end <= length)
            break;
        end -= length;
        pn_driver_restart(driver);
    }
    pn_run_advance(driver->run, end);
}

PantinTicks pn_driver_next_update(PnDriver *driver, double seconds)
{
    driver->owed += seconds * driver->speed * PANTIN_TICKS_PER_SECOND;
    PantinTicks length =
        driver->rate.step ? pn_update_length(driver->rate, driver->updates) : (PantinTicks)driver->owed;
    if (length == 0 || (double)length > driver->owed)
        return 0;
    driver->owed -= (double)length;
    driver->updates++;
    return length;
}

void pn_driver_elapse(PnDriver *driver, double seconds)
{
    pn_driver_sync(driver);
    for (PantinTicks length; (length = pn_driver_next_update(driver, seconds)) > 0; seconds = 0)
        pn_driver_advance(driver, length);
}

void pn_driver_apply(PnDriver *driver, PnScriptCommand *command)
{
    pn_driver_sync(driver);
    command->tick = (driver->run->now + PANTIN_TICKS_PER_MS - 1) / PANTIN_TICKS_PER_MS * PANTIN_TICKS_PER_MS;
    pn_input_log_apply(&driver->log, driver->run, command);
}

void pn_driver_set_loop(PnDriver *driver, const PnScript *script)
{
    pn_script_free(driver->loop);
    driver->loop = script ? pn_script_copy(script) : NULL;
    if (script) {
        pn_driver_restart(driver);
        pn_driver_advance(driver, 0);
    }
}

const PnAction *pn_driver_action(const PnDriver *driver)
{
    const PnCharacter *character = driver->run->character;
    guint index = pantin_actor_action(driver->run->actor, character->runtime);
    return index < character->document->actions.count ? character->document->actions.at[index] : NULL;
}
