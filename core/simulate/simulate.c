#include "core/simulate/simulate.h"

#include <glib/gi18n.h>

#include "core/simulate/run.h"
#include "core/simulate/script-command.h"

PantinTicks pn_update_length(PnUpdateRate rate, guint64 index)
{
    if (!rate.hitches)
        return rate.step;
    uint64_t seed = index;
    double roll = pantin_random(&seed), length = pantin_random(&seed);
    return 1 + (PantinTicks)((double)rate.step * (roll < 0.06 ? 5 + 15 * length : 0.5 + length));
}

bool pn_script_check(PnScript *script, const PnCharacter *character, GError **error)
{
    g_autoptr(PnScriptChecker) checker = pn_script_checker_new(character->runtime);
    for (guint i = 0; i < script->commands->len; i++) {
        PnScriptCommand *command = &g_array_index(script->commands, PnScriptCommand, i);
        if (command->actor)
            return pn_script_fail(script, command, error, _("“@%s” names an actor, and only a scene has those"),
                                  command->actor);
        if (command->verb >= PN_VERB_GOTO)
            return pn_script_fail(script, command, error, _("“%s” works only in a scene"),
                                  pn_verb_words[command->verb]);
        if (!pn_script_command_check(checker, script, command, error))
            return false;
    }
    return true;
}

static void trace_event(const PantinEvent *event, void *trace)
{
    pn_trace_event(trace, event->tick, event);
}

guint64 pn_simulate(const PnCharacter *character, const PnScript *script, PnUpdateRate rate, PnTrace *trace)
{
    g_autoptr(PnRun) run = pn_run_new(character, trace_event, trace);
    guint64 updates = 0;
    PantinTicks update_end = pn_update_length(rate, 0);
    for (guint i = 0; i < script->commands->len; i++) {
        const PnScriptCommand *command = pn_script_command(script, i);
        for (; rate.step && update_end < command->tick; update_end += pn_update_length(rate, ++updates))
            pn_run_advance(run, update_end);
        PantinResult result = pn_run_apply(run, command);
        pn_trace_command(trace, command, result, run->actor, character->runtime);
    }
    return updates + 1;
}
