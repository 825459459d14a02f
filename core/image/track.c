// Every sole of one picture is paired with every sole of the next, and each pairing gets a cost: 0 for the same foot,
// unchanged and on the ground. Each step then takes its cheapest pairing that leads the way of the walk.
#include "core/image/track.h"

#include <math.h>

#include "core/image/soles.h"

static const double COST_OFF_GROUND = 0.12;  ///< the far foot of a figure seen from above is a little higher
static const double COST_BAND_TOP = 0.2;     ///< added to that, at the top of the band
static const double COST_LIFTED = 0.5;       ///< a planted foot keeps its height
static const double COST_UNLIKE = 0.6;       ///< when no pixel matches
static const double COST_ONE_EDGE = 0.08;    ///< only the heel or the toe can be followed
static const double COST_WRONG_EDGE = 0.25;  ///< weight passes forwards: from heel to toe, and from foot to foot
static const double COST_FIXED = 0.1;        ///< a staff may rest on the ground while the feet walk
static const double COST_UNEVEN = 0.08;      ///< for a step twice the usual length; little more than a tie-breaker
static const double COST_OF_GUESSING = 0.52; ///< in clean art

typedef struct {
    double travel, cost;
    bool has_other; ///< a foot has landed or left, and the other edge or foot would give `other_travel`
    double other_travel;
    double lift;       ///< how far the sole changed height, in units of the scene's roughness
    bool whole, fixed; ///< the sole kept its length; it never moves
    double foot[2][2];
} Pairing;

typedef struct {
    const PnImage *const *pictures;
    int ground, band, foot_height, roughness;
} Scene;

static double pixel_difference(const PnImage *a, int ax, int ay, const PnImage *b, int bx, int by)
{
    bool in_a = pn_image_is_solid(a, ax, ay), in_b = pn_image_is_solid(b, bx, by);
    if (!in_a || !in_b)
        return in_a == in_b ? 0 : 0.7;
    const guint8 *p = pn_image_pixel(a, ax, ay), *q = pn_image_pixel(b, bx, by);
    return fmin((abs(p[0] - q[0]) + abs(p[1] - q[1]) + abs(p[2] - q[2])) / 150.0, 1);
}

/// 0 to 1, over the shorter sole. Low rows count most, since the other foot may pass in front of those above.
static double unlikeness(const Scene *scene, const PnTrackedStep *step, PnSole a, PnSole b, int travel)
{
    bool a_is_shorter = a.right - a.left <= b.right - b.left;
    int left = a_is_shorter ? a.left : b.left + travel, right = a_is_shorter ? a.right : b.right + travel;
    int stride = 1 + (right - left) / 32;
    double sum = 0, weights = 0;
    for (int row = 0; row < scene->foot_height; row++) {
        for (int x = left - 1; x <= right + 1; x += stride) {
            sum += pixel_difference(scene->pictures[step->from], x, a.y - row, scene->pictures[step->to], x - travel,
                                    b.y - row) /
                   (1 + row);
            weights += 1.0 / (1 + row);
        }
    }
    return sum / weights;
}

static void add_pairing(const Scene *scene, const PnTrackedStep *step, PnSole a, PnSole b, Pairing pairing,
                        GArray *pairings)
{
    int height = scene->ground - MAX(a.y, b.y), lift = abs(a.y - b.y);
    pairing.cost += COST_UNLIKE * unlikeness(scene, step, a, b, (int)lround(pairing.travel));
    pairing.cost += height > 0 ? COST_OFF_GROUND + COST_BAND_TOP * height / scene->band : 0;
    pairing.lift = (double)lift / scene->roughness;
    double x = a.right - a.left <= b.right - b.left ? (a.left + a.right + 1) / 2.0
                                                    : (b.left + b.right + 1) / 2.0 + pairing.travel;
    memcpy(pairing.foot, (double[2][2]){{x, a.y + 1}, {x - pairing.travel, b.y + 1}}, sizeof pairing.foot);
    g_array_append_val(pairings, pairing);
}

static void pair_soles(const Scene *scene, const PnTrackedStep *step, PnSole a, PnSole b, GArray *pairings)
{
    if (abs(a.y - b.y) > 2 * scene->roughness)
        return;
    int by_left = a.left - b.left, by_right = a.right - b.right;
    if (a.fixed || b.fixed) {
        if (a.fixed && b.fixed && by_left == 0 && by_right == 0 && a.y == b.y)
            add_pairing(scene, step, a, b, (Pairing){0, COST_FIXED, .fixed = true}, pairings);
        return;
    }
    bool lefts = a.left_shows && b.left_shows, rights = a.right_shows && b.right_shows;
    if (lefts && rights ? abs(by_left - by_right) <= 1 : by_left == by_right) {
        double doubt = lefts && rights ? COST_ONE_EDGE / 4 * abs(by_left - by_right) : COST_ONE_EDGE / 2;
        add_pairing(scene, step, a, b, (Pairing){(by_left + by_right) / 2.0, doubt, .whole = lefts && rights},
                    pairings);
        return;
    }
    double cost = lefts && rights ? COST_ONE_EDGE : 2 * COST_ONE_EDGE;
    if (lefts)
        add_pairing(scene, step, a, b, (Pairing){by_left, cost, rights, by_right}, pairings);
    if (rights)
        add_pairing(scene, step, a, b, (Pairing){by_right, cost, lefts, by_left}, pairings);
}

static bool has_sole(const GArray *soles, const PnSole *wanted)
{
    for (guint i = 0; i < soles->len; i++) {
        const PnSole *sole = &g_array_index(soles, PnSole, i);
        if (sole->left == wanted->left && sole->right == wanted->right && sole->y == wanted->y)
            return true;
    }
    return false;
}

/// Without this, the two like feet of a figure standing still would pass for one that takes long steps.
static void mark_fixed_soles(const GPtrArray *soles)
{
    for (guint picture = 0; picture < soles->len; picture++) {
        const GArray *own = soles->pdata[picture];
        for (guint i = 0; i < own->len; i++) {
            PnSole *sole = &g_array_index(own, PnSole, i);
            sole->fixed = true;
            for (guint other = 0; other < soles->len && sole->fixed; other++)
                sole->fixed = has_sole(soles->pdata[other], sole);
        }
    }
}

/// Where one foot on the ground pairs with either of two, tells each of the two pairings about the other.
static void link_rivals(const Scene *scene, GArray *pairings)
{
    Pairing *rivals[2];
    guint count = 0;
    for (guint i = 0; i < pairings->len; i++) {
        Pairing *pairing = &g_array_index(pairings, Pairing, i);
        if (pairing->whole && pairing->lift == 0 && pairing->foot[0][1] > scene->ground && count++ < 2)
            rivals[count - 1] = pairing;
    }
    if (count != 2 ||
        (rivals[0]->foot[0][0] != rivals[1]->foot[0][0] && rivals[0]->foot[1][0] != rivals[1]->foot[1][0]))
        return;
    for (int i = 0; i < 2; i++) {
        rivals[i]->has_other = true;
        rivals[i]->other_travel = rivals[!i]->travel;
    }
}

/// For each step, an array of Pairing.
static GPtrArray *pair_pictures(const Scene *scene, guint picture_count, const PnTrackedStep *steps, guint step_count)
{
    g_autoptr(GPtrArray) soles = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint i = 0; i < picture_count; i++)
        g_ptr_array_add(soles, pn_image_soles(scene->pictures[i], scene->ground - scene->band, scene->roughness));

    mark_fixed_soles(soles);

    GPtrArray *choices = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (const PnTrackedStep *step = steps; step < steps + step_count; step++) {
        const GArray *from = soles->pdata[step->from], *to = soles->pdata[step->to];
        GArray *pairings = g_array_new(false, false, sizeof(Pairing));
        for (guint a = 0; a < from->len; a++)
            for (guint b = 0; b < to->len; b++)
                pair_soles(scene, step, g_array_index(from, PnSole, a), g_array_index(to, PnSole, b), pairings);
        link_rivals(scene, pairings);
        g_ptr_array_add(choices, pairings);
    }
    return choices;
}

/// What is known of the walk as a whole.
typedef struct {
    int way;
    double usual; ///< the length of a step; 0 while unknown
    double noise; ///< the cost of a usual step's best pairing
} Walk;

/// The cheapest pairing that suits the walk; its cost is infinite if there is none.
static Pairing best_pairing(const GArray *pairings, Walk walk)
{
    Pairing best = {.cost = INFINITY};
    for (guint i = 0; i < pairings->len; i++) {
        Pairing pairing = g_array_index(pairings, Pairing, i);
        double length = pairing.travel * walk.way;
        if (length < 0 || (pairing.fixed && walk.usual > 0))
            continue;
        if (pairing.has_other && length > 0 && pairing.other_travel * walk.way > length)
            pairing.cost += COST_WRONG_EDGE * fmin((pairing.other_travel * walk.way - length) / 4, 1);
        if (pairing.lift > 0) // Feet drawn by hand wander by a pixel, so it tells less in noisy art.
            pairing.cost += COST_LIFTED * (0.9 + 0.2 * pairing.lift) / (1 + 16 * walk.noise);
        if (walk.usual > 0)
            pairing.cost += (COST_UNEVEN + fmin(walk.noise, 0.08) / 2) * fabs(log2((length + 1) / (walk.usual + 1)));
        if (pairing.cost < best.cost)
            best = pairing;
    }
    return best;
}

/// The planted foot moves back in most steps; a swinging foot is higher, and a change of foot is rare.
static int way_of_walk(const GPtrArray *choices, int forward)
{
    g_autofree double *ahead = g_new(double, choices->len), *back = g_new(double, choices->len);
    double least = INFINITY;
    for (guint i = 0; i < choices->len; i++) {
        ahead[i] = best_pairing(choices->pdata[i], (Walk){forward}).cost;
        back[i] = best_pairing(choices->pdata[i], (Walk){-forward}).cost;
        least = fmin(least, fmin(ahead[i], back[i]));
    }
    int with = 0, against = 0;
    for (guint i = 0; i < choices->len; i++) {
        if (fmin(ahead[i], back[i]) < 2 * least + COST_OFF_GROUND && fabs(ahead[i] - back[i]) > COST_OFF_GROUND / 2)
            *(ahead[i] < back[i] ? &with : &against) += 1;
    }
    return against >= 2 && against > 1.5 * with ? -forward : forward;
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

static Walk survey(const GPtrArray *choices, Walk walk)
{
    g_autoptr(GArray) costs = g_array_new(false, false, sizeof(double));
    g_autoptr(GArray) lengths = g_array_new(false, false, sizeof(double));
    for (guint i = 0; i < choices->len; i++) {
        Pairing best = best_pairing(choices->pdata[i], (Walk){walk.way});
        if (isfinite(best.cost))
            g_array_append_val(costs, best.cost);
        best = best_pairing(choices->pdata[i], walk);
        double length = fabs(best.travel);
        if (best.cost < COST_OF_GUESSING + walk.noise)
            g_array_append_val(lengths, length);
    }
    return (Walk){walk.way, quantile(lengths, 0.5), quantile(costs, 0.4)};
}

/// At a sudden change of foot, the one about to land can pass for the one just lifted, a whole stride behind it.
static bool confuses_the_feet(const Scene *scene, const Pairing *taken, guint count, guint index, Walk walk)
{
    const Pairing *pairing = &taken[index], *before = &taken[(index + count - 1) % count],
                  *after = &taken[(index + 1) % count];
    double length = fabs(pairing->travel), row = pairing->foot[0][1];
    if (pairing->cost > COST_OF_GUESSING && length > 2.5 * walk.usual + 2)
        return true;
    bool lifted_briefly = row <= scene->ground && before->foot[1][1] != row && after->foot[0][1] != row;
    return lifted_briefly && walk.noise < COST_OFF_GROUND / 3 && length > 1.3 * walk.usual;
}

double pn_track_feet(const PnImage *const *pictures, guint picture_count, int height, int forward, PnTrackedStep *steps,
                     guint step_count)
{
    PnRect figure = {0};
    for (guint i = 0; i < picture_count; i++)
        figure = pn_rect_union(figure, pn_image_solid_bounds(pictures[i]));
    Scene scene = {pictures, .ground = figure.y + figure.height - 1, .band = MAX(height / 12, 2),
                   .foot_height = CLAMP(height / 16, 2, 12), .roughness = MAX(height / 48, 1)};
    g_autoptr(GPtrArray) choices = pair_pictures(&scene, picture_count, steps, step_count);

    // The usual length settles ties between pairings, which in turn gives a better usual length.
    Walk walk = survey(choices, survey(choices, (Walk){way_of_walk(choices, forward)}));
    g_autofree Pairing *taken = g_new(Pairing, step_count);
    for (guint i = 0; i < step_count; i++)
        taken[i] = best_pairing(choices->pdata[i], walk);
    for (guint i = 0; i < step_count; i++) {
        steps[i].found = taken[i].cost < COST_OF_GUESSING + 3 * fmin(walk.noise, 0.1) &&
                         !confuses_the_feet(&scene, taken, step_count, i, walk);
        steps[i].travel = steps[i].found ? taken[i].travel : 0;
        memcpy(steps[i].foot, taken[i].foot, sizeof taken[i].foot);
    }
    return walk.noise / COST_OF_GUESSING;
}

static bool never_changes(PnImage *const *pictures, guint count, int x, int y)
{
    for (guint i = 0; i < count; i++)
        if (!pn_image_is_solid(pictures[i], x, y) ||
            memcmp(pn_image_pixel(pictures[i], x, y), pn_image_pixel(pictures[0], x, y), 4) != 0)
            return false;
    return true;
}

static void *colour_key(const guint8 *pixel)
{
    return GUINT_TO_POINTER((guint)pixel[3] << 24 | pixel[0] << 16 | pixel[1] << 8 | pixel[2]);
}

bool pn_clear_backdrop(PnImage *const *pictures, guint count)
{
    PnRect first = pn_image_solid_bounds(pictures[0]);
    g_autoptr(GHashTable) colours = g_hash_table_new(NULL, NULL);
    for (int x = first.x, y = first.y + first.height - 1; x < first.x + first.width; x++)
        if (never_changes(pictures, count, x, y))
            g_hash_table_add(colours, colour_key(pn_image_pixel(pictures[0], x, y)));
    if (g_hash_table_size(colours) == 0)
        return false;
    for (guint i = 0; i < count; i++) {
        guint8 *end = pictures[i]->pixels + 4 * (gsize)pictures[i]->area.width * pictures[i]->area.height;
        for (guint8 *pixel = pictures[i]->pixels; pixel < end; pixel += 4)
            if (g_hash_table_contains(colours, colour_key(pixel)))
                memset(pixel, 0, 4);
    }
    return true;
}
