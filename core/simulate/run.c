#include "core/simulate/run.h"

#include "core/simulate/script-command.h"

#define TOUCHING 1e-6 ///< px; offsets that sum to zero on paper may miss it by a rounding

enum { MOST_EFFECTS = 256, EFFECT_STEP = 10 * PANTIN_TICKS_PER_MS };

static void on_event(PantinContext *context, PantinActor *actor, const PantinEvent *event)
{
    const PnRun *run = context->user;
    const PantinCharacter *character = run->character->runtime;
    // An effect's number is 1 + its index.
    PnEventFunc listener = context->actor ? run->effect_listener : run->listener;
    if (listener)
        listener(event, run->data);
    int action = pantin_event_effect(character, event);
    if (action == PANTIN_NONE || run->effects->len >= MOST_EFFECTS)
        return;
    PnEffect effect = {g_malloc0(pantin_actor_size(character)), event->tick};
    effect.born += context->actor ? g_array_index(run->effects, PnEffect, context->actor - 1).born : 0;
    PantinContext own = *context;
    own.actor = g_array_append_val(run->effects, effect)->len;
    pantin_actor_spawn(effect.actor, pantin_actor_size(character), character, actor, action, event->anchor, &own);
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
    return run->scenery.is_given || !isnan(run->scenery.floor) || !isnan(run->scenery.wall) || run->solids->len > 0;
}

PantinContext pn_run_context(PnRun *run, PantinLevel *level)
{
    PantinContext context;
    pantin_context_defaults(&context, sizeof context);
    bool needs_floor =
        !run->scenery.is_given && isnan(run->scenery.floor) && pantin_character_body(run->character->runtime);
    *level = (PantinLevel){(const PantinSolid *)(void *)run->solids->data, run->solids->len, needs_floor, 0};
    context.listener = on_event;
    context.clip = has_scenery(run) ? clip : NULL;
    context.level = has_scenery(run) ? level : NULL;
    context.user = run;
    return context;
}

static void clear_effect(void *effect)
{
    g_free(((PnEffect *)effect)->actor);
}

static void update_effects(PnRun *run, PantinContext context)
{
    const PantinCharacter *character = run->character->runtime;
    for (guint i = 0; i < run->effects->len;) {
        PnEffect effect = g_array_index(run->effects, PnEffect, i);
        PantinTicks behind =
            pantin_actor_time(run->actor, character) - effect.born - pantin_actor_time(effect.actor, character);
        context.actor = i + 1;
        // In short steps, so that a spent one does not play on. One from a future that was rewound is dropped.
        for (; behind > 0 && !pantin_actor_spent(effect.actor, character); behind -= MIN(behind, EFFECT_STEP))
            pantin_actor_update(effect.actor, character, MIN(behind, EFFECT_STEP), &context);
        if (behind < 0 || pantin_actor_spent(effect.actor, character))
            g_array_remove_index(run->effects, i);
        else
            i++;
    }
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
    *run = (PnRun){.scenery = {.floor = NAN, .wall = NAN, .faced = NAN}, .listener = listener, .data = data};
    run->solids = g_array_new(false, false, sizeof(PantinSolid));
    run->effects = g_array_new(false, false, sizeof(PnEffect));
    g_array_set_clear_func(run->effects, clear_effect);
    take_character(run, character);
    PantinLevel level;
    PantinContext context = pn_run_context(run, &level);
    run->actor = pn_actor_new(character->runtime, &context);
    return run;
}

void pn_run_free(PnRun *run)
{
    if (!run)
        return;
    pn_character_unref(run->character);
    g_array_unref(run->solids);
    g_array_unref(run->effects);
    g_free(run->actor);
    g_free(run);
}

/// When a smooth move meets a wall depends on the length of the update, so then time goes by whole ms, as it would in
/// a game with a fixed step. Unless `exactly`, what is left over waits for the next update.
static void update(PnRun *run, PantinTicks tick, bool exactly)
{
    const PantinCharacter *character = run->character->runtime;
    PantinLevel level;
    PantinContext context = pn_run_context(run, &level);
    PantinTicks time = pantin_actor_time(run->actor, character);
    run->now = MAX(run->now, tick);
    bool faces = !isnan(run->scenery.faced), has_walls = !isnan(run->scenery.wall) || run->solids->len > 0;
    bool is_stepped = faces || (run->smooth && has_scenery(run)) || (has_walls && pantin_character_body(character));
    for (PantinTicks next; is_stepped && (next = (time / PANTIN_TICKS_PER_MS + 1) * PANTIN_TICKS_PER_MS) <= tick;
         time = next) {
        pantin_actor_update(run->actor, character, next - time, &context);
        if (faces)
            pn_face_x(run->actor, character, run->scenery.faced, &context);
    }
    if (tick > time && (exactly || !is_stepped))
        pantin_actor_update(run->actor, character, tick - time, &context);
    update_effects(run, context);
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
    if (command->verb == PN_VERB_WALL) {
        run->scenery.wall = command->value;
        run->scenery.wall_angle = command->angle;
    }
    if (command->verb == PN_VERB_FACE)
        run->scenery.faced = command->value;
    bool is_solid = command->verb == PN_VERB_PLATFORM || command->verb == PN_VERB_SOLID;
    if (is_solid)
        g_array_append_val(run->solids, command->solid);
    run->scenery.is_given |= (is_solid && command->solid.top <= 0) ||
                             (command->verb == PN_VERB_FLOOR && pantin_character_body(run->character->runtime));
    PantinLevel level;
    PantinContext context = pn_run_context(run, &level);
    return pn_script_command_apply(command, run->actor, run->character->runtime, &context);
}

void pn_run_rebind(PnRun *run, const PnCharacter *character)
{
    g_autoptr(PnCharacter) before = run->character;
    g_autofree PantinActor *old = run->actor;
    g_array_set_size(run->effects, 0);
    take_character(run, character);
    run->actor = pn_actor_new(character->runtime, NULL);
    pantin_actor_rebind(run->actor, pantin_actor_size(character->runtime), character->runtime, old, before->runtime);
}

const char *pn_run_action(const PnRun *run)
{
    const PantinCharacter *character = run->character->runtime;
    return pn_name(pantin_character_action(character, pantin_actor_action(run->actor, character))->name);
}
