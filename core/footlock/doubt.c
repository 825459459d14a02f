#include "core/footlock/doubt.h"

#include <glib/gi18n.h>

static int rising(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

bool pn_step_is_about(double length, double usual)
{
    return fabs(length - usual) <= fmax(0.35 * usual, 0.5);
}

PnUsualStep pn_usual_step(const double *lengths, guint count)
{
    g_autofree double *known = g_new(double, count + 1);
    PnUsualStep usual = {0};
    for (guint i = 0; i < count; i++)
        if (!isnan(lengths[i]))
            known[usual.count++] = lengths[i];
    qsort(known, usual.count, sizeof(double), rising);
    usual.median = usual.count ? (known[(usual.count - 1) / 2] + known[usual.count / 2]) / 2 : 0;
    for (guint i = 0; i < usual.count; i++)
        usual.near += pn_step_is_about(known[i], usual.median);
    return usual;
}

/// Feet that are hard to follow still tell the truth if the steps agree with each other, or with the second opinion.
static bool is_borne_out(PnUsualStep own, PnGaitSigns signs, guint steps, double length)
{
    PnUsualStep contacts = signs.contacts;
    bool even = steps >= 4 && own.near >= (steps >= 12 ? 0.55 : 0.75) * steps;
    bool seconded = own.count >= 2 && 2 * own.near >= own.count && contacts.near >= 2 &&
                    2 * contacts.near >= contacts.count && fabs(contacts.median * steps - length) <= 0.2 * length;
    // Only a run has so few steps to measure, and a run goes further than its height. A hop does not.
    return even || (seconded && length > signs.height);
}

const char *pn_gait_doubt(const PnGait *gait, PnGaitSigns signs)
{
    guint steps = gait->count - pn_gait_count(gait, PN_STEP_UNKNOWN);
    if (steps == 0)
        return _("No planted foot was found in the art.");
    double length = fabs(pn_gait_length(gait)), longest = 0, longest_guess = 0;
    g_autofree double *measured = g_new(double, gait->count);
    for (guint i = 0; i < gait->count; i++) {
        measured[i] = gait->steps[i].evidence == PN_STEP_MEASURED ? fabs(gait->steps[i].wanted) : NAN;
        longest = fmax(longest, fabs(gait->steps[i].wanted));
        longest_guess = fmax(longest_guess, gait->steps[i].close_call ? fabs(gait->steps[i].wanted) : 0);
    }
    PnUsualStep own = pn_usual_step(measured, gait->count);
    bool borne_out = is_borne_out(own, signs, steps, length);
    if (2 * own.count < steps && !borne_out)
        return _("A planted foot was found in fewer than half of the steps.");
    if (signs.unsteadiness > 0.5 && !borne_out)
        return _("The feet look too different from frame to frame; a robe or a shadow may hide them.");
    if (signs.loops && length > 0 && length < signs.height / (signs.unsteadiness <= 0.15 ? 6 : borne_out ? 3.5 : 2.5))
        return _("The cycle is very short for a figure of this height; a robe or a shadow may hide the feet.");
    if ((signs.unsteadiness > 0.15 ? longest : longest_guess) > fmax(3 * own.median, signs.height / 4.5))
        return _("One step is far longer than the others; one foot may have been taken for the other.");
    if (signs.loops && length > 0 && steps < 4)
        return _("Three frames are too few for both feet. A walk of three is usually played 1, 2, 3, 2.");
    return NULL;
}
