#include "core/workspace/play/driver.h"

#include <glib/gi18n.h>

static PnPress *waiting_press(PnInputLog *log)
{
    for (guint i = 0; i < log->count; i++) {
        if (!log->presses[i].is_collision)
            return log->presses[i].outcome == PN_PRESS_BUFFERED ? &log->presses[i] : NULL;
    }
    return NULL;
}

static void settle(PnInputLog *log, PnPress *press, PnPressOutcome outcome, PantinTicks tick)
{
    if (!press)
        return;
    press->outcome = outcome;
    press->settled = tick;
    log->changes++;
}

/// Asks the runtime what a copy of the actor would do after a hit, and from the start of the action.
static PnMiss find_miss(const PnRun *run, const char *input)
{
    const PantinCharacter *character = run->character->runtime;
    g_autofree PantinActor *copy = g_memdup2(run->actor, pantin_actor_size(character));
    int action = pantin_actor_action(copy, character);
    pantin_actor_seek(copy, character, action, pantin_actor_frame(copy, character), PANTIN_NONE);
    pantin_actor_land_hit(copy, character, NULL);
    if (pantin_actor_opens_in(copy, character, input) != PANTIN_NONE)
        return PN_MISS_NO_HIT;
    pantin_actor_seek(copy, character, action, 0, PANTIN_NONE);
    pantin_actor_land_hit(copy, character, NULL);
    return pantin_actor_opens_in(copy, character, input) != PANTIN_NONE ? PN_MISS_LATE : PN_MISS_NO_BRANCH;
}

void pn_input_log_apply(PnInputLog *log, PnRun *run, const PnScriptCommand *command)
{
    const PantinCharacter *character = run->character->runtime;
    pn_run_apply(run, &(PnScriptCommand){.tick = command->tick, .verb = PN_VERB_PRINT});
    bool asks = command->verb == PN_VERB_REQUEST || command->verb == PN_VERB_PRESS;
    if (asks || command->verb == PN_VERB_START)
        settle(log, waiting_press(log), PN_PRESS_REPLACED, command->tick);
    if (!asks && command->verb != PN_VERB_COLLIDE) {
        pn_run_apply(run, command);
        return;
    }

    // It is logged first, so that the events which it causes find it.
    bool is_collision = command->verb == PN_VERB_COLLIDE;
    log->count = MIN(log->count + 1, PN_INPUT_LOG_LENGTH);
    memmove(log->presses + 1, log->presses, (log->count - 1) * sizeof(PnPress));
    PnPress *press = log->presses;
    *press = (PnPress){command->name,
                       is_collision,
                       command->tick,
                       command->tick,
                       pn_run_action(run),
                       pantin_actor_frame(run->actor, character),
                       is_collision ? PN_PRESS_TAKEN : PN_PRESS_BUFFERED};
    log->changes++;
    PantinResult result = pn_run_apply(run, command);
    if (result == PANTIN_OK)
        return;
    press->outcome = result == PANTIN_WAITING ? PN_PRESS_BUFFERED : PN_PRESS_REFUSED;
    const PantinConditionInfo *unmet = is_collision ? NULL : pantin_actor_unmet(run->actor, character, command->name);
    if (unmet) {
        g_autofree char *text = pn_condition_text(unmet);
        press->unmet = pn_name(text);
        press->miss = PN_MISS_CONDITION;
    } else if (!is_collision) {
        press->early_by = pantin_actor_opens_in(run->actor, character, command->name);
        press->miss = press->early_by != PANTIN_NONE ? PN_MISS_EARLY : find_miss(run, command->name);
    }
}

static void on_action_started(PnInputLog *log, const PantinEvent *event)
{
    for (PnPress *press = log->presses; press < log->presses + log->count; press++) {
        if (press->outcome != PN_PRESS_TAKEN || press->settled != event->tick)
            continue;
        if (!press->started) {
            press->started = pn_name(event->name);
        } else {
            press->undone_by = pn_name(event->name);
            settle(log, press, PN_PRESS_UNDONE, event->tick);
        }
    }
}

static bool is_command(const PantinCharacter *character, const char *name)
{
    for (int i = 0; pantin_character_command(character, i); i++)
        if (g_str_equal(pantin_character_command(character, i)->name, name))
            return true;
    return false;
}

void pn_input_log_on_event(PnInputLog *log, const PantinCharacter *character, const PantinEvent *event)
{
    PnPress *press = waiting_press(log);
    if (press && event->kind == PANTIN_EVENT_REQUEST_EXPIRED)
        settle(log, press, PN_PRESS_REFUSED, event->tick);
    if (press && event->kind == PANTIN_EVENT_REQUEST_TAKEN &&
        (g_str_equal(event->name, press->input) || is_command(character, event->name))) {
        press->started = NULL;
        settle(log, press, PN_PRESS_TAKEN, event->tick);
    }
    if (event->kind == PANTIN_EVENT_ACTION_STARTED)
        on_action_started(log, event);
}

static int whole_ms(PantinTicks ticks)
{
    return (int)((ticks + PANTIN_TICKS_PER_MS - 1) / PANTIN_TICKS_PER_MS);
}

char *pn_press_verdict(const PnPress *press)
{
    const char *input = press->input;
    bool early = press->miss == PN_MISS_EARLY;
    switch (press->outcome) {
    case PN_PRESS_TAKEN:
        if (press->miss != PN_MISS_NONE)
            return g_strdup_printf(_("%s: buffered, taken after %d ms"), input, whole_ms(press->settled - press->tick));
        return g_strdup_printf(_("%s: taken"), input);
    case PN_PRESS_BUFFERED:
        return early ? g_strdup_printf(_("%s: buffered, %d ms early"), input, whole_ms(press->early_by))
                     : g_strdup_printf(_("%s: buffered"), input);
    case PN_PRESS_REPLACED:
        return g_strdup_printf(_("%s: buffered, then replaced"), input);
    case PN_PRESS_UNDONE:
        return g_strdup_printf(_("%s: replaced at once by %s"), input, press->undone_by);
    case PN_PRESS_REFUSED:
        break;
    }
    if (press->is_collision)
        return g_strdup_printf(_("%s: no reaction"), input);
    return early ? g_strdup_printf(_("%s: refused, %d ms early"), input, whole_ms(press->early_by))
           : press->miss == PN_MISS_LATE ? g_strdup_printf(_("%s: refused, too late"), input)
                                         : g_strdup_printf(_("%s: refused"), input);
}

char *pn_press_reason(const PnPress *press)
{
    if (press->outcome == PN_PRESS_TAKEN)
        return g_strdup_printf(_("%s, frame %d → %s"), press->during, press->frame, press->started);
    if (press->outcome == PN_PRESS_UNDONE)
        return g_strdup_printf(_("%s gives way to %s as it starts, so none of it shows."), press->started,
                               press->undone_by);
    if (press->is_collision)
        return g_strdup_printf(_("Frame %d of %s is immune, or nothing reacts to it."), press->frame, press->during);
    switch (press->miss) {
    case PN_MISS_EARLY:
        return g_strdup_printf(_("Frame %d of %s comes before its window."), press->frame, press->during);
    case PN_MISS_LATE:
        return g_strdup_printf(_("Frame %d of %s comes after its window."), press->frame, press->during);
    case PN_MISS_CONDITION:
        return g_strdup_printf(_("%s allows it only when: %s."), press->during, press->unmet);
    case PN_MISS_NO_HIT:
        return g_strdup_printf(_("%s allows it only after a hit has landed."), press->during);
    default:
        if (press->input == press->during)
            return g_strdup_printf(_("%s is playing, and has no branch to itself."), press->during);
        return g_strdup_printf(_("%s has no branch for it."), press->during);
    }
}
