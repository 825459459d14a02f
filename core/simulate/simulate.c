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
    g_autoptr(PnCueChecker) checker = pn_cue_checker_new(character->runtime);
    for (guint i = 0; i < script->cues->len; i++) {
        PnCue *cue = &g_array_index(script->cues, PnCue, i);
        if (cue->actor)
            return pn_script_fail(script, cue, error, _("“@%s” names an actor, and only a scene has those"),
                                  cue->actor);
        if (cue->verb >= PN_VERB_GOTO)
            return pn_script_fail(script, cue, error, _("“%s” works only in a scene"), pn_verb_words[cue->verb]);
        if (!pn_cue_check(checker, script, cue, error))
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
    for (guint i = 0; i < script->cues->len; i++) {
        const PnCue *cue = pn_script_cue(script, i);
        for (; rate.step && update_end < cue->tick; update_end += pn_update_length(rate, ++updates))
            pn_run_advance(run, update_end);
        PantinResult result = pn_run_obey(run, cue);
        pn_trace_cue(trace, cue, result, run->actor, character->runtime);
    }
    return updates + 1;
}
