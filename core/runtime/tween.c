// Curves, and tweens on the game's own variables.
#include <string.h>

#include "include/pantin/tween.h"
#include "maths.h"

double pantin_curve(PantinCurve curve, double u)
{
    switch (curve) {
    case PANTIN_CURVE_ACCELERATE:
        return u * u;
    case PANTIN_CURVE_DECELERATE:
        return 1 - (1 - u) * (1 - u);
    case PANTIN_CURVE_SINE:
        return (1 - pantin_cos(180 * u)) / 2;
    default:
        return u;
    }
}

void pantin_tween_defaults(PantinTween *tween, size_t size)
{
    memset(tween, 0, size);
    tween->size = (uint32_t)size;
}

PantinResult pantin_tween_start(PantinTween *tween, double to, PantinTicks duration)
{
    if (!tween || tween->size < offsetof(PantinTween, duration) + sizeof tween->duration ||
        (!tween->variable && !tween->float_variable) || !isfinite(to) || duration < PANTIN_TICKS_PER_MS ||
        !pnr_within(tween->curve, 0, PANTIN_CURVE_SINE))
        return PANTIN_ERROR_ARGUMENT;
    tween->from = tween->variable ? *tween->variable : *tween->float_variable;
    tween->to = to;
    tween->elapsed = 0;
    tween->duration = duration;
    tween->running = true;
    return PANTIN_OK;
}

static double tween_value(const PantinTween *tween)
{
    if (!tween->running)
        return tween->to;
    double u = (double)tween->elapsed / (double)tween->duration;
    double share = tween->custom_curve ? tween->custom_curve(u, tween->user) : pantin_curve(tween->curve, u);
    return tween->from + (tween->to - tween->from) * share;
}

bool pantin_tween_update(PantinTween *tween, PantinTicks ticks)
{
    while (ticks > 0 && tween->running && !tween->paused) {
        PantinTicks left = tween->duration - tween->elapsed, step = ticks < left ? ticks : left;
        ticks = ticks - step < PANTIN_MAX_UPDATE ? ticks - step : PANTIN_MAX_UPDATE; // a listener may start it for ever
        tween->elapsed += step;
        tween->running = step < left;
        if (tween->variable)
            *tween->variable = tween_value(tween);
        if (tween->float_variable)
            *tween->float_variable = (float)tween_value(tween);
        if (!tween->running && tween->listener)
            tween->listener(tween, tween->user);
    }
    return tween->running;
}
