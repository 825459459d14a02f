#include "core/export/repeats.h"

enum { MOST_REPEATS = 2 * PN_MAX_FRAMES, CLOSE_ENOUGH_TICKS = PANTIN_TICKS_PER_MS / 2 };

static PantinTicks common_divisor(PantinTicks a, PantinTicks b)
{
    return b == 0 ? a : common_divisor(b, a % b);
}

/// Shares out the repeats, and stops early at a frame that starts further than `tolerance` ticks from its time.
static bool share_out(const PnStrip *strip, PantinTicks total, guint repeat_count, double tolerance, guint *starts)
{
    double interval = (double)total / repeat_count, elapsed = 0;
    starts[0] = 0;
    for (guint i = 1; i <= strip->count; i++) {
        elapsed += (double)strip->frames[i - 1].ticks;
        starts[i] = CLAMP((guint)round(elapsed / interval), starts[i - 1] + 1, repeat_count - (strip->count - i));
        if (fabs(starts[i] * interval - elapsed) > tolerance)
            return false;
    }
    return true;
}

PnFrameRate pn_strip_repeats(const PnStrip *strip, guint *starts)
{
    PantinTicks total = strip->frames[0].ticks, unit = total;
    for (guint i = 1; i < strip->count; i++) {
        total += strip->frames[i].ticks;
        unit = common_divisor(unit, strip->frames[i].ticks);
    }
    bool exact = unit >= PANTIN_TICKS_PER_MS && total / unit <= MOST_REPEATS;
    guint repeat_count = exact ? total / unit : strip->count;
    while (!share_out(strip, total, repeat_count, repeat_count < MOST_REPEATS ? CLOSE_ENOUGH_TICKS : INFINITY, starts))
        repeat_count++;
    return (PnFrameRate){(double)repeat_count * PANTIN_TICKS_PER_SECOND / (double)total, exact};
}
