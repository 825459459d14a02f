// The properties of the whole doll, and their tweens. A value is worked out from the clock whenever it is asked for.
#include "extras.h"

static const struct {
    const char *name;
    PnrDecimal first;
} properties[PNR_PROPERTY_COUNT] = {
    {"alpha", PNR_WHOLE(1)}, {"scale", PNR_WHOLE(1)}, {"rotation", 0}, {"red", PNR_WHOLE(1)},
    {"green", PNR_WHOLE(1)}, {"blue", PNR_WHOLE(1)},  {"x", 0},        {"y", 0},
};

const char *pantin_property_name(PantinProperty property)
{
    return pnr_is_index(property, PNR_PROPERTY_COUNT) ? properties[property].name : NULL;
}

void pnr_reset_properties(PantinActor *actor)
{
    for (int i = 0; i < PNR_PROPERTY_COUNT; i++)
        actor->tweens[i] = (PnrTween){.to = properties[i].first};
}

void pnr_review_tweens(PantinActor *actor)
{
    actor->flags &= ~(PNR_STYLED | PNR_TWEENING);
    for (int i = 0; i < PNR_PROPERTY_COUNT; i++) {
        const PnrTween *tween = &actor->tweens[i];
        if (tween->duration > 0 || tween->to != properties[i].first)
            actor->flags |= PNR_STYLED;
        if (pnr_tween_is_running(tween))
            actor->flags |= PNR_TWEENING;
    }
}

double pantin_actor_property(const PantinActor *actor, const PantinCharacter *character, PantinProperty property)
{
    if (!pnr_belongs(actor, character) || !pantin_property_name(property))
        return 0;
    const PnrTween *tween = &actor->tweens[property];
    double to = pnr_from_decimal(tween->to);
    if (tween->duration == 0)
        return to;
    double from = pnr_from_decimal(tween->from), duration = tween->duration;
    uint32_t left = pnr_tween_left(actor, tween);
    return left == 0 ? to : from + (to - from) * pantin_curve(tween->curve, (duration - left) / duration);
}

static bool accepts(PantinProperty property, double value)
{
    return pantin_property_name(property) && pnr_within(value, -PNR_MAX_VALUE, PNR_MAX_VALUE);
}

PantinResult pantin_actor_set_property(PantinActor *actor, const PantinCharacter *character, PantinProperty property,
                                       double value)
{
    if (!pnr_belongs(actor, character) || !accepts(property, value))
        return PANTIN_ERROR_ARGUMENT;
    pnr_set_tween(actor, character, property, (PnrTween){.to = pnr_to_decimal(value)});
    return PANTIN_OK;
}

PantinResult pantin_actor_tween(PantinActor *actor, const PantinCharacter *character, PantinProperty property,
                                double to, PantinTicks duration, PantinCurve curve)
{
    if (!pnr_belongs(actor, character) || !accepts(property, to) || duration < PANTIN_TICKS_PER_MS ||
        duration > PANTIN_MAX_DURATION || !pnr_is_index(curve, PANTIN_CURVE_SINE + 1))
        return PANTIN_ERROR_ARGUMENT;
    PnrTween tween = {
        .from = pnr_to_decimal(pantin_actor_property(actor, character, property)),
        .to = pnr_to_decimal(to),
        .end = pnr_deadline(actor, (uint32_t)duration),
        .duration = (unsigned)duration,
        .curve = curve,
    };
    pnr_set_tween(actor, character, property, tween);
    return PANTIN_OK;
}

void pnr_start_step_tween(PantinActor *actor, const PantinCharacter *character, const PantinStepInfo *step)
{
    if (step->kind == PANTIN_STEP_TWEEN)
        pantin_actor_tween(actor, character, step->target, step->value, step->duration, step->curve);
}

PantinResult pantin_actor_pause_tween(PantinActor *actor, const PantinCharacter *character, PantinProperty property,
                                      bool paused)
{
    if (!pnr_belongs(actor, character) || !pantin_property_name(property))
        return PANTIN_ERROR_ARGUMENT;
    PnrTween *tween = &actor->tweens[property];
    if (tween->duration == 0)
        return PANTIN_REFUSED;
    uint32_t left = pnr_tween_left(actor, tween);
    tween->end = paused ? left : pnr_deadline(actor, left);
    tween->paused = paused;
    pnr_review_tweens(actor);
    return PANTIN_OK;
}

PnrTransform pnr_doll_transform(const PantinActor *actor, const PantinCharacter *character)
{
    if (!(actor->flags & PNR_STYLED))
        return (PnrTransform){{1, 0}, {0, 0}};
    PnrTurn turn = pnr_turn(pantin_actor_property(actor, character, PANTIN_PROPERTY_ROTATION));
    double scale = pantin_actor_property(actor, character, PANTIN_PROPERTY_SCALE);
    return (PnrTransform){{turn.cos * scale, turn.sin * scale},
                          {pantin_actor_property(actor, character, PANTIN_PROPERTY_X),
                           pantin_actor_property(actor, character, PANTIN_PROPERTY_Y)}};
}
