// Time, space, trigonometry and chance, for games that want the same bits as the runtime.
#include "maths.h"

PantinTicks pantin_ticks_from_ms(double ms)
{
    const double most = 4e18;
    return isnan(ms) ? 0 : (PantinTicks)floor(pnr_clamp(ms * PANTIN_TICKS_PER_MS, -most, most) + 0.501);
}

void pantin_project(PantinPerspective perspective, const double world[3], double screen[2])
{
    screen[0] = world[0];
    screen[1] = world[1] * pnr_ground_scale(perspective) - world[2];
}

void pantin_unproject(PantinPerspective perspective, const double screen[2], double z, double world[3])
{
    world[0] = screen[0];
    world[1] = (screen[1] + z) / pnr_ground_scale(perspective);
    world[2] = z;
}

double pantin_stick_angle(PantinPerspective perspective, double x, double y)
{
    return pantin_angle(x, y / pnr_ground_scale(perspective));
}

double pantin_sin(double degrees)
{
    return pnr_turn(degrees).sin;
}

double pantin_cos(double degrees)
{
    return pnr_turn(degrees).cos;
}

/// For a slope from 0 to 1. Halving the angle twice leaves one small enough for the series.
static double arctangent(double slope)
{
    if (slope == 1)
        return 45;
    for (int i = 0; i < 2; i++)
        slope /= 1 + sqrt(1 + slope * slope);
    double sum = 0;
    for (int n = 23; n > 0; n -= 2)
        sum = 1.0 / n - sum * slope * slope;
    return 4 * slope * sum / PNR_RADIANS_PER_DEGREE;
}

double pantin_angle(double x, double y)
{
    double across = fabs(x), down = fabs(y);
    if (across == 0 && down == 0)
        return 0;
    double angle = across >= down ? arctangent(down / across) : 90 - arctangent(across / down);
    if (x < 0)
        angle = 180 - angle;
    return pnr_wrap_degrees(y < 0 ? -angle : angle);
}

// SplitMix64.
double pantin_random(uint64_t *state)
{
    uint64_t bits = *state += 0x9e3779b97f4a7c15u;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9u;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebu;
    return (double)((bits ^ (bits >> 31)) >> 11) / 9007199254740992.0;
}
