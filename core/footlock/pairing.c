#include <math.h>

#include "core/footlock/track.h"

static const double COST_OFF_GROUND = 0.13; ///< the far foot of a figure seen from above is a little higher
static const double COST_BAND_TOP = 0.3;    ///< added to that, at the top of the band
static const double COST_UNLIKE = 0.4;      ///< when no pixel matches
static const double COST_ONE_EDGE = 0.25;   ///< only the heel or the toe can be followed
static const double COST_ROLL = 0.1;        ///< the same, where the rest of the sole is seen to slope up from it
static const double COST_INEXACT = 0.05;    ///< the sole's length is a pixel out, or an end is hidden, or it curves
static const double COST_NARROW = 0.3;      ///< dust, or the tip of a sword or a tail
static const double COST_FRAGMENT = 0.1;    ///< a sliver of a sole, which any stair of pixels resembles
static const double COST_FIXED = 0.15;      ///< something thin that never moves may be a staff
static const double GAIN_AGREEMENT = 0.25;
static const double HIDDEN_WEIGHT = 0.03; ///< of a pixel that may be the other foot's

typedef struct {
    const PnImage *const *pictures;
    int height, band, foot_height, roughness;
    PnGround ground;
} Scene;

/// Two pixels side by side are taken together, so that dither which stays put while the foot moves does not count.
static double pixel_difference(const PnImage *a, int ax, int ay, const PnImage *b, int bx, int by)
{
    bool in_a = pn_image_is_solid(a, ax, ay), in_b = pn_image_is_solid(b, bx, by);
    if (!in_a || !in_b)
        return in_a == in_b ? 0 : 0.7;
    const guint8 *p = pn_image_pixel(a, ax, ay), *q = pn_image_pixel(b, bx, by);
    int beside = pn_image_is_solid(a, ax + 1, ay) && pn_image_is_solid(b, bx + 1, by) ? 4 : 0, alone = 0, together = 0;
    for (int channel = 0; channel < 3; channel++) {
        alone += abs(p[channel] - q[channel]);
        together += abs(p[channel] + p[channel + beside] - q[channel] - q[channel + beside]);
    }
    return fmin(fmin(alone, together / 2.0) / 150, 1);
}

static bool may_be_hidden(PnSole sole, int x)
{
    return sole.shared && (sole.left_shows ? x > sole.right - sole.shared : x < sole.left + sole.shared);
}

typedef enum { LEFT_EDGE, RIGHT_EDGE, BOTH_EDGES } Edge;

/// 0 to 1, over the shorter sole. The other foot may pass in front, so low rows count most, and so do the columns by
/// the edge that is followed.
static double unlikeness(const Scene *scene, const PnTrackedStep *step, PnSole a, PnSole b, int travel, Edge edge)
{
    int length = MIN(pn_sole_length(&a), pn_sole_length(&b)),
        left = length == pn_sole_length(&a) ? a.left : b.left + travel;
    double sum = 0, weights = 0;
    for (int column = -1; column <= length; column += 1 + length / 32) {
        int x = edge == RIGHT_EDGE ? left + length - 1 - column : left + column;
        for (int row = 0; row < scene->foot_height; row++) {
            double weight = 1 / (pow(1 + row, 1.5) * (edge == BOTH_EDGES ? 1 : 1 + 3.0 * MAX(column, 0) / length));
            bool hidden = may_be_hidden(a, x) || may_be_hidden(b, x - travel);
            double trust = hidden ? HIDDEN_WEIGHT : 1;
            sum += weight * trust *
                   pixel_difference(scene->pictures[step->from], x, a.y - row, scene->pictures[step->to], x - travel,
                                    b.y - row);
            weights += weight * (a.behind && b.behind ? 1 : trust);
        }
    }
    return sum / weights;
}

/// What the two soles cost wherever they lie along the ground.
static double cost_of_soles(const Scene *scene, PnSole a, PnSole b)
{
    int height = scene->ground.y - MAX(a.y, b.y);
    double usual = scene->ground.sole_length;
    double cost = COST_NARROW * fmax(1 - (MAX(pn_sole_length(&a), pn_sole_length(&b)) + 1) / usual, 0);
    if (height > 0)
        cost += COST_OFF_GROUND + COST_BAND_TOP * height / scene->band;
    if (!pn_sole_is_whole(&a) || !pn_sole_is_whole(&b))
        cost += COST_FRAGMENT * fmax(1 - 2 * MIN(pn_sole_length(&a), pn_sole_length(&b)) / usual, 0);
    return cost + (a.curved || b.curved ? COST_INEXACT : 0);
}

static void add_pairing(const Scene *scene, const PnTrackedStep *step, PnSole a, PnSole b, Edge edge, PnPairing pairing,
                        GArray *pairings)
{
    pairing.cost +=
        cost_of_soles(scene, a, b) + COST_UNLIKE * unlikeness(scene, step, a, b, (int)lround(pairing.travel), edge);
    pairing.standing = a.fixed && pn_sole_length(&a) > scene->band + 1;
    pairing.cost += a.fixed && !pairing.standing ? COST_FIXED : 0;
    pairing.lift = (double)abs(a.y - b.y) / scene->roughness;
    pairing.grounded = MIN(a.y, b.y) >= scene->ground.y;
    pairing.length = MIN(pn_sole_length(&a), pn_sole_length(&b));
    double x = pairing.length / 2 + (pn_sole_length(&a) <= pn_sole_length(&b) ? a.left : b.left + pairing.travel);
    memcpy(pairing.foot, (double[2][2]){{x, a.y + 1}, {x - pairing.travel, b.y + 1}}, sizeof pairing.foot);
    g_array_append_val(pairings, pairing);
}

/// Whether a foot that stands on its heel or toe could be that flat one, rolled.
static bool is_rolled(PnSole tilted, PnSole flat)
{
    return tilted.raised && !flat.raised && !flat.curved && tilted.y == flat.y &&
           pn_sole_length(&tilted) < pn_sole_length(&flat) - 1 &&
           pn_sole_length(&tilted) + abs(tilted.raised) <= pn_sole_length(&flat) + 1;
}

static void pair_soles(const Scene *scene, const PnTrackedStep *step, PnSole a, PnSole b, GArray *pairings)
{
    if (abs(a.y - b.y) > 2 * scene->roughness)
        return;
    int by_left = a.left - b.left, by_right = a.right - b.right;
    if ((a.fixed || b.fixed) && (by_left != 0 || by_right != 0))
        return;
    bool lefts = a.left_shows && b.left_shows, rights = a.right_shows && b.right_shows, whole = lefts && rights;
    if (whole ? abs(by_left - by_right) <= 1 : by_left == by_right) {
        double cost = whole && by_left == by_right ? 0 : COST_INEXACT;
        add_pairing(scene, step, a, b, BOTH_EDGES,
                    (PnPairing){(by_left + by_right) / 2.0, cost, .other_travel = NAN, .whole = whole}, pairings);
        return;
    }
    int raised = is_rolled(a, b) ? a.raised : is_rolled(b, a) ? b.raised : 0;
    if (raised && (raised > 0 ? lefts : rights)) {
        add_pairing(scene, step, a, b, raised > 0 ? LEFT_EDGE : RIGHT_EDGE,
                    (PnPairing){raised > 0 ? by_left : by_right, COST_ROLL, .other_travel = NAN}, pairings);
        return;
    }
    if (lefts)
        add_pairing(scene, step, a, b, LEFT_EDGE,
                    (PnPairing){by_left, COST_ONE_EDGE, .other_travel = whole ? by_right : NAN}, pairings);
    if (rights)
        add_pairing(scene, step, a, b, RIGHT_EDGE,
                    (PnPairing){by_right, COST_ONE_EDGE, .other_travel = whole ? by_left : NAN}, pairings);
}

static bool stays_down(const PnPairing *pairing)
{
    return pairing->whole && pairing->lift == 0 && pairing->grounded;
}

/// Two feet far apart that stay down and travel alike, as a beast's do, are hardly chance.
static void favour_agreement(const Scene *scene, GArray *pairings)
{
    PnPairing *all = (PnPairing *)pairings->data;
    for (guint i = 0; i < pairings->len; i++) {
        bool agrees = false;
        for (guint other = 0; other < pairings->len && stays_down(&all[i]); other++)
            agrees |= stays_down(&all[other]) && all[other].travel == all[i].travel &&
                      fabs(all[other].foot[0][0] - all[i].foot[0][0]) > scene->height / 2.0;
        all[i].cost -= agrees ? GAIN_AGREEMENT : 0;
    }
}

/// Where one foot on the ground pairs with either of two, tells each of the two pairings about the other.
static void link_rivals(GArray *pairings)
{
    PnPairing *rivals[2];
    guint count = 0;
    for (guint i = 0; i < pairings->len; i++) {
        PnPairing *pairing = &g_array_index(pairings, PnPairing, i);
        if (stays_down(pairing) && count++ < 2)
            rivals[count - 1] = pairing;
    }
    if (count != 2 ||
        (rivals[0]->foot[0][0] != rivals[1]->foot[0][0] && rivals[0]->foot[1][0] != rivals[1]->foot[1][0]))
        return;
    for (int i = 0; i < 2; i++)
        rivals[i]->other_travel = rivals[!i]->travel;
}

GPtrArray *pn_pair_soles(const PnImage *const *pictures, guint picture_count, int height, const PnTrackedStep *steps,
                         guint step_count)
{
    Scene scene = {pictures, height, .band = MAX(height / 12, 2), .foot_height = CLAMP(height / 16, 2, 12),
                   .roughness = MAX(height / 48, 1)};
    g_autoptr(GPtrArray) soles = pn_find_soles(pictures, picture_count, scene.band, scene.roughness, &scene.ground);

    GPtrArray *choices = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (const PnTrackedStep *step = steps; step < steps + step_count; step++) {
        const GArray *from = soles->pdata[step->from], *to = soles->pdata[step->to];
        GArray *pairings = g_array_new(false, false, sizeof(PnPairing));
        for (guint a = 0; a < from->len; a++)
            for (guint b = 0; b < to->len; b++)
                pair_soles(&scene, step, g_array_index(from, PnSole, a), g_array_index(to, PnSole, b), pairings);
        link_rivals(pairings);
        favour_agreement(&scene, pairings);
        g_ptr_array_add(choices, pairings);
    }
    return choices;
}
