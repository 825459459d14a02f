// A reading of a walk takes one pairing of soles, or a guess, for each step. It costs what its pairings cost, and more
// wherever one step does not end on the foot that the next begins with. The cheapest reading wins.
#include "core/footlock/track.h"

#include <math.h>

static const double COST_LIFTED = 0.7;       ///< a planted foot keeps its height
static const double COST_WRONG_EDGE = 0.25;  ///< weight passes forwards: from heel to toe, and from foot to foot
static const double COST_STILL = 0.15;       ///< a staff may rest on the ground while the feet walk
static const double COST_UNEVEN = 0.1;       ///< for a step twice the usual length; little more than a tie-breaker
static const double COST_NEXT_FOOT = 0.1;    ///< a change to a foot further ahead
static const double COST_LAST_FOOT = 0.3;    ///< a change to one behind, as only a beast's gait has
static const double COST_OF_GUESSING = 0.52; ///< in clean art
static const double COST_TO_GUESS = 0.02;    ///< for starting or ending a series of guesses
static const double COST_BACKWARDS = 0.045;  ///< for each step of a walk that goes against its facing
static const double GAIN_FAR_ROW = 0.13;     ///< on the row where the far foot is known to stand
/// While the way is in question a guess is cheap, or a run's flight would cost more than following the lifted foot.
static const double COST_OF_FIRST_GUESS = 0.25;
static const double CLOSE_CALL = 0.03; ///< readings that differ by less are as good as each other

enum { MOST_OPTIONS = 16 };

/// What is known of the walk as a whole.
typedef struct {
    int way;
    double usual; ///< the length of a step; 0 while unknown
    double noise; ///< the cost of a usual step's pairing
    double guess; ///< the cost of a guess
    bool has_far_row;
    double far_row; ///< above the ground, where the far foot of a figure seen from above is planted
} Walk;

typedef struct {
    const PnPairing *pairing; ///< NULL for a guess
    double cost;
    double beside[2]; ///< the least that the steps before it, and those after it, can cost if it is taken
} Option;

typedef struct {
    Option options[MOST_OPTIONS];
    guint count;
    bool joined; ///< it starts from the picture that the step before ends on
} Step;

static bool is_level(const PnPairing *pairing)
{
    return pairing && pairing->lift == 0;
}

/// A leap from a fore foot to a hind foot is no rival to a step, however alike the feet are.
static bool is_leap(double travel, double usual)
{
    return fabs(travel) > 4 * (usual + 1);
}

static double cost_in_walk(const PnPairing *pairing, Walk walk)
{
    double length = pairing->travel * walk.way, other = pairing->other_travel * walk.way, cost = pairing->cost;
    if (length < 0)
        return INFINITY;
    if (walk.has_far_row && is_level(pairing) && pairing->foot[0][1] == walk.far_row)
        cost -= GAIN_FAR_ROW;
    if (length == 0 && !pairing->standing)
        cost += COST_STILL;
    if (length > 0 && other > length && !(walk.usual > 0 && is_leap(other, walk.usual)))
        cost += COST_WRONG_EDGE * fmin((other - length) / 4, 1);
    if (pairing->lift > 0) // Feet drawn by hand wander by a pixel, so it tells less in noisy art.
        cost += COST_LIFTED * (0.9 + 0.2 * pairing->lift) / (1 + 16 * walk.noise);
    if (walk.usual > 0) {
        double doublings = fabs(log2((length + 1) / (walk.usual + 1)));
        cost += (COST_UNEVEN + 0.3 * fmin(walk.noise, 0.08)) * fmin(doublings, 2.5);
    }
    return cost;
}

/// A guess, and the cheapest of the pairings.
static void list_options(Step *step, const GArray *pairings, Walk walk)
{
    step->options[0] = (Option){NULL, walk.guess};
    step->count = 1;
    for (guint i = 0; i < pairings->len; i++) {
        const PnPairing *pairing = &g_array_index(pairings, PnPairing, i);
        Option option = {pairing, cost_in_walk(pairing, walk)};
        for (guint place = 1; place < step->count; place++) {
            if (option.cost < step->options[place].cost) {
                Option dearer = step->options[place];
                step->options[place] = option;
                option = dearer;
            }
        }
        if (step->count < MOST_OPTIONS && isfinite(option.cost))
            step->options[step->count++] = option;
    }
}

/// Nothing if the stretch of sole that one step ends on holds, or lies within, the one that the next begins with.
static double cost_of_join(const PnPairing *first, const PnPairing *second, int way)
{
    if (!first || !second)
        return first == second ? 0 : COST_TO_GUESS;
    double ahead = (second->foot[0][0] - first->foot[1][0]) * way;
    bool level = first->foot[1][1] == second->foot[0][1];
    if (fabs(ahead) <= fabs(first->length - second->length) / 2 + 0.5)
        return level ? 0 : COST_NEXT_FOOT;
    return ahead > 0 ? COST_NEXT_FOOT : COST_LAST_FOOT;
}

/// Fills in one side of `beside` for every option, going twice round the cycle so that where it starts does not matter.
/// @param side 0 to go forwards through the steps, and 1 backwards
/// @return what the second lap cost
static double sweep(Step *steps, guint count, int way, int side)
{
    double lap = 0;
    for (guint turn = 0; turn < 2 * count; turn++) {
        guint index = side == 0 ? turn % count : count - 1 - turn % count;
        Step *step = &steps[index];
        const Step *last = &steps[(index + (side == 0 ? count - 1 : 1)) % count];
        bool joined = side == 0 ? step->joined : last->joined;
        double least = INFINITY, reached[MOST_OPTIONS];
        for (guint i = 0; i < step->count; i++) {
            reached[i] = INFINITY;
            for (const Option *other = last->options; other < last->options + last->count; other++) {
                const PnPairing *pair[2] = {other->pairing, step->options[i].pairing};
                double join = joined ? cost_of_join(pair[side], pair[!side], way) : 0;
                reached[i] = fmin(reached[i], other->beside[side] + other->cost + join);
            }
            least = fmin(least, reached[i]);
        }
        for (guint i = 0; i < step->count; i++)
            step->options[i].beside[side] = reached[i] - least;
        lap += turn >= count ? least : 0;
    }
    return lap;
}

static double whole_cost(const Option *option)
{
    return option->beside[0] + option->cost + option->beside[1];
}

static const Option *best_option(const Step *step)
{
    const Option *best = step->options;
    for (const Option *option = best; option < step->options + step->count; option++)
        best = whole_cost(option) < whole_cost(best) ? option : best;
    return best;
}

static bool is_close_call(const Step *step, double travel, double usual)
{
    double with = INFINITY, against = INFINITY;
    for (const Option *option = step->options + 1; option < step->options + step->count; option++) {
        double *least = fabs(option->pairing->travel - travel) > 1 ? &against : &with;
        if (least == &with || !is_leap(option->pairing->travel, usual))
            *least = fmin(*least, whole_cost(option));
    }
    return against < with + CLOSE_CALL;
}

/// @return the cost of the cheapest reading
static double read_walk(Step *steps, const GPtrArray *choices, Walk walk)
{
    for (guint i = 0; i < choices->len; i++)
        list_options(&steps[i], choices->pdata[i], walk);
    sweep(steps, choices->len, walk.way, 1);
    return sweep(steps, choices->len, walk.way, 0);
}

static bool slides(const PnPairing *pairing)
{
    return pairing && pairing->grounded && pairing->travel != 0;
}

/// Whether the last reading mostly follows one foot and then the other along the ground, at times with little doubt.
static bool keeps_to_the_ground(const Step *steps, guint count, int way)
{
    guint kept = 0, plain = 0;
    for (guint i = 0; i < count; i++) {
        const PnPairing *taken = best_option(&steps[i])->pairing, *next = best_option(&steps[(i + 1) % count])->pairing;
        plain += slides(taken) && taken->cost < COST_OF_FIRST_GUESS;
        kept += slides(taken) && slides(next) && cost_of_join(taken, next, way) == 0;
    }
    return kept >= 2 && 2 * kept + 2 >= count && 3 * plain >= count;
}

static int way_of_walk(Step *steps, const GPtrArray *choices, int forward)
{
    // In a shuffle, the foot that slides forwards makes as good a walk backwards. Only the facing tells them apart.
    read_walk(steps, choices, (Walk){forward, .guess = COST_OF_GUESSING});
    if (keeps_to_the_ground(steps, choices->len, forward))
        return forward;
    double with = read_walk(steps, choices, (Walk){forward, .guess = COST_OF_FIRST_GUESS});
    double against = read_walk(steps, choices, (Walk){-forward, .guess = COST_OF_FIRST_GUESS});
    return against + COST_BACKWARDS * choices->len < with ? -forward : forward;
}

static int rising(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/// The value that `share` of the array's doubles lie below; 0 if it is empty.
static double quantile(GArray *values, double share)
{
    g_array_sort(values, rising);
    return values->len ? g_array_index(values, double, (guint)((values->len - 1) * share)) : 0;
}

/// The row above the ground on which the last reading follows a foot through two steps on end.
static bool find_far_row(const Step *steps, guint count, int way, double *row)
{
    for (guint i = 0; i < count; i++) {
        const PnPairing *taken = best_option(&steps[i])->pairing, *next = best_option(&steps[(i + 1) % count])->pairing;
        if (is_level(taken) && is_level(next) && !taken->grounded && taken->travel != 0 &&
            cost_of_join(taken, next, way) == 0) {
            *row = taken->foot[0][1];
            return true;
        }
    }
    return false;
}

/// What the last reading says of the walk.
static Walk summarise(const Step *steps, guint count, int way)
{
    g_autoptr(GArray) costs = g_array_new(false, false, sizeof(double));
    g_autoptr(GArray) lengths = g_array_new(false, false, sizeof(double));
    for (const Step *step = steps; step < steps + count; step++) {
        double least = INFINITY;
        for (const Option *option = step->options + 1; option < step->options + step->count; option++)
            least = fmin(least, cost_in_walk(option->pairing, (Walk){way}));
        if (isfinite(least))
            g_array_append_val(costs, least);
        const PnPairing *taken = best_option(step)->pairing;
        if (taken)
            g_array_append_vals(lengths, &(double){fabs(taken->travel)}, 1);
    }
    double noise = fmax(quantile(costs, 0.45), 0);
    Walk walk = {way, quantile(lengths, 0.5), noise, COST_OF_GUESSING + 3 * fmin(noise, 0.1)};
    walk.has_far_row = find_far_row(steps, count, way, &walk.far_row);
    return walk;
}

double pn_track_feet(const PnImage *const *pictures, guint picture_count, int height, int forward, PnTrackedStep *steps,
                     guint step_count)
{
    g_autoptr(GPtrArray) choices = pn_pair_soles(pictures, picture_count, height, steps, step_count);
    g_autofree Step *chain = g_new0(Step, step_count);
    for (guint i = 0; i < step_count; i++)
        chain[i].joined = steps[i].from == steps[(i + step_count - 1) % step_count].to;

    Walk walk = {way_of_walk(chain, choices, forward), .guess = COST_OF_GUESSING};
    // The usual length settles ties between pairings, which in turn gives a better usual length.
    read_walk(chain, choices, walk);
    for (int round = 0; round < 2; round++) {
        walk = summarise(chain, step_count, walk.way);
        read_walk(chain, choices, walk);
    }

    for (guint i = 0; i < step_count; i++) {
        const Option *best = best_option(&chain[i]);
        steps[i] = (PnTrackedStep){steps[i].from, steps[i].to, .found = best->pairing != NULL};
        if (best->pairing) {
            steps[i].travel = best->pairing->travel;
            memcpy(steps[i].foot, best->pairing->foot, sizeof steps[i].foot);
        }
    }
    // Evenness is only a hope, so a step is a close call if the pictures alone do not settle it.
    Walk uneven = walk;
    uneven.usual = 0;
    read_walk(chain, choices, uneven);
    for (guint i = 0; i < step_count; i++)
        steps[i].close_call = steps[i].found && is_close_call(&chain[i], steps[i].travel, walk.usual);
    return walk.noise / COST_OF_GUESSING;
}
