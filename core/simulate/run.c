#include "core/simulate/run.h"

#include "core/simulate/script-command.h"

#define TOUCHING 1e-6 ///< px; offsets that sum to zero on paper may miss it by a rounding

static void on_event(PantinContext *context, PantinActor *actor G_GNUC_UNUSED, const PantinEvent *event)
{
    const PnRun *run = context->user;
    run->listener(event, run->data);
}

static void clip(PantinContext *context, PantinActor *actor, const double from[3], double to[3])
{
    const PnRun *run = context->user;
    const PnScenery *scenery = &run->scenery;
    double x = pantin_cos(scenery->wall_angle), y = pantin_sin(scenery->wall_angle);
    double was = from[0] * x + from[1] * y - scenery->wall, past = to[0] * x + to[1] * y - scenery->wall;
    if (was <= TOUCHING && past > TOUCHING) {
        to[0] -= past * x;
        to[1] -= past * y;
        pantin_actor_collide(actor, run->character->runtime, "wall", context);
    }
    if (pantin_clip_floor(scenery->floor, from, to))
        pantin_actor_collide(actor, run->character->runtime, "ground", context);
}

static bool has_scenery(const PnRun *run)
{
    return !isnan(run->scenery.floor) || !isnan(run->scenery.wall);
}

static PantinContext context_of(PnRun *run)
{
    PantinContext context;
    pantin_context_defaults(&context, sizeof context);
    context.listener = run->listener ? on_event : NULL;
    context.clip = has_scenery(run) ? clip : NULL;
    context.user = run;
    return context;
}

static void take_character(PnRun *run, const PnCharacter *character)
{
    run->character = pn_character_ref(character);
    run->smooth = false;
    for (int i = 0; i < pantin_character_info(character->runtime)->action_count; i++)
        run->smooth = run->smooth || pantin_character_action(character->runtime, i)->smooth;
}

PnRun *pn_run_new(const PnCharacter *character, PnEventFunc listener, void *data)
{
    PnRun *run = g_new(PnRun, 1);
    *run = (PnRun){.scenery = {.floor = NAN, .wall = NAN}, .listener = listener, .data = data};
    take_character(run, character);
    PantinContext context = context_of(run);
    run->actor = pn_actor_new(character->runtime, &context);
    return run;
}

void pn_run_free(PnRun *run)
{
    if (!run)
        return;
    pn_character_unref(run->character);
    g_free(run->actor);
    g_free(run);
}

/// When a smooth move meets a wall depends on the length of the update, so then time goes by whole ms, as it would in
/// a game with a fixed step. Unless `exactly`, what is left over waits for the next update.
static void update(PnRun *run, PantinTicks tick, bool exactly)
{
    const PantinCharacter *character = run->character->runtime;
    PantinContext context = context_of(run);
    PantinTicks time = pantin_actor_time(run->actor, character);
    run->now = MAX(run->now, tick);
    if (run->smooth && has_scenery(run)) {
        for (PantinTicks next; (next = (time / PANTIN_TICKS_PER_MS + 1) * PANTIN_TICKS_PER_MS) <= tick; time = next)
            pantin_actor_update(run->actor, character, next - time, &context);
        if (!exactly)
            return;
    }
    if (tick > time)
        pantin_actor_update(run->actor, character, tick - time, &context);
}

void pn_run_advance(PnRun *run, PantinTicks tick)
{
    update(run, tick, false);
}

PantinResult pn_run_apply(PnRun *run, const PnScriptCommand *command)
{
    update(run, command->tick, true);
    if (command->verb == PN_VERB_FLOOR)
        run->scenery.floor = command->value;
    if (command->verb == PN_VERB_WALL)
        run->scenery = (PnScenery){run->scenery.floor, command->value, command->angle};
    PantinContext context = context_of(run);
    return pn_script_command_apply(command, run->actor, run->character->runtime, &context);
}

void pn_run_rebind(PnRun *run, const PnCharacter *character)
{
    g_autoptr(PnCharacter) before = run->character;
    g_autofree PantinActor *old = run->actor;
    take_character(run, character);
    run->actor = pn_actor_new(character->runtime, NULL);
    pantin_actor_rebind(run->actor, pantin_actor_size(character->runtime), character->runtime, old, before->runtime);
}

const char *pn_run_action(const PnRun *run)
{
    const PantinCharacter *character = run->character->runtime;
    return pn_name(pantin_character_action(character, pantin_actor_action(run->actor, character))->name);
}
