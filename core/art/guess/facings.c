// Left and right mirror each other. The front and the back each nearly mirror themselves, and the front has the face.
// A side view looks towards the side where it has the front's colours. Where the pixels say little, custom decides.
#include "core/art/guess/facings.h"

#include <math.h>

/// Views mirror each other if flipping one takes away at least this share of their difference.
static const double MIRRORED = 0.3;
/// Log odds below the first leave a doubt, and those above the second none.
static const double UNCLEAR = 1.5, PLAIN = 3;

double pn_view_distance(const PnView *a, const PnView *b, bool flipped)
{
    double sum = 0;
    for (int i = 0; i < a->count; i++) {
        double least = INFINITY;
        for (int j = 0; j < b->count; j++) {
            double distance = pn_thumbnail_distance(a->frames[i], b->frames[j], flipped);
            least = MIN(least, distance);
        }
        sum += least;
    }
    return sum / MAX(a->count, 1);
}

static double lopsidedness(const PnView *view)
{
    return pn_view_distance(view, view, true);
}

/// The share of two views' difference that flipping one takes away.
static double mirroring(const PnView *a, const PnView *b)
{
    double plain = pn_view_distance(a, b, false);
    return (plain - pn_view_distance(a, b, true)) / (plain + 0.01);
}

bool pn_views_mirror(const PnView *a, const PnView *b)
{
    return mirroring(a, b) > MIRRORED;
}

/// From -1 if `b` has the face, to 1 if `a` has.
static double frontness(const PnView *a, const PnView *b)
{
    double sum = 0;
    for (int i = 0; i < PN_SAMPLED_FRAMES; i++)
        sum += pn_thumbnail_frontness(a->frames[i % a->count], b->frames[i % b->count]);
    return sum / PN_SAMPLED_FRAMES;
}

static double heading(const PnView *side, const PnView *front, const PnView *back)
{
    double sum = 0;
    for (int i = 0; i < side->count; i++)
        sum += pn_thumbnail_heading(side->frames[i], front->frames[i % front->count], back->frames[i % back->count]);
    return sum / side->count;
}

static double leaning(const PnView *view)
{
    double sum = 0;
    for (int i = 0; i < view->count; i++)
        sum += pn_figure_leaning(view->frames[i]->from);
    return sum / view->count;
}

/// Gives their angles to the front and back, which come in either order, and to a side and its twin (or -1). Three
/// signs bear on that: which end has the face, which way the side leans, and where it has the colours of that end.
/// @param custom the log odds, by custom, that the first of the ends is the front, and that `side` looks right
/// @return the log odds of the answer over the next best
static double orient(PnViewAngles *found, const PnView *views, const int ends[2], int side, int twin,
                     const double custom[2])
{
    const PnView *first = &views[ends[0]], *second = &views[ends[1]];
    double face = frontness(first, second), lean = leaning(&views[side]), head = heading(&views[side], first, second);
    if (twin >= 0) {
        lean = (lean - leaning(&views[twin])) / 2;
        head = (head - heading(&views[twin], first, second)) / 2;
    }
    double best = -INFINITY, next = -INFINITY;
    for (int choice = 0; choice < 4; choice++) {
        int forward = choice & 1 ? -1 : 1, rightward = choice & 2 ? -1 : 1;
        double odds =
            (forward * (8 * face + custom[0]) + rightward * (0.7 * lean + custom[1]) + forward * rightward * 6 * head) /
            2;
        next = MAX(next, MIN(odds, best));
        if (odds <= best)
            continue;
        best = odds;
        found->angles[ends[0]] = 180 - 90 * forward;
        found->angles[ends[1]] = 180 + 90 * forward;
        found->angles[side] = 90 - 90 * rightward;
    }
    if (twin >= 0)
        found->angles[twin] = 180 - found->angles[side];
    found->unsure |= best - next < UNCLEAR;
    return best - next;
}

/// Two pairs that mirror each other are the four diagonals.
static PnViewAngles guess_diagonals(const PnView *views, const int pair[2], const int other[2], double strength)
{
    PnViewAngles found = {4, .strength = strength, .unsure = true};
    bool is_front = frontness(&views[pair[0]], &views[other[0]]) >= 0;
    const int *fronts = is_front ? pair : other, *backs = is_front ? other : pair;
    bool looks_right = heading(&views[fronts[0]], &views[fronts[0]], &views[backs[0]]) >= 0;
    bool same_side = mirroring(&views[fronts[0]], &views[backs[0]]) < 0;
    found.angles[fronts[!looks_right]] = 45;
    found.angles[fronts[looks_right]] = 135;
    found.angles[backs[looks_right != same_side]] = 315;
    found.angles[backs[looks_right == same_side]] = 225;
    return found;
}

static PnViewAngles guess_four(const PnView *views)
{
    // The ways to choose the sides and the ends, how much likelier each is, and its custom as `orient` takes it.
    static const struct {
        int sides[2], ends[2];
        double odds, custom[2];
    } orders[] = {
        {{1, 2}, {0, 3}, 0.1, {2, -2}}, // RPG Maker: down, left, right, up
        {{2, 3}, {0, 1}, 0.08, {0.5, -0.3}},
        {{1, 3}, {0, 2}, 0.05},
        {{0, 2}, {1, 3}},
        {{0, 1}, {2, 3}},
        {{0, 3}, {1, 2}},
    };
    PnViewAngles found = {4, .strength = -1};
    guint best = 0;
    for (guint i = 0; i < G_N_ELEMENTS(orders); i++) {
        double strength = mirroring(&views[orders[i].sides[0]], &views[orders[i].sides[1]]);
        if (strength + orders[i].odds > found.strength + orders[best].odds) {
            best = i;
            found.strength = strength;
        }
    }
    const int *sides = orders[best].sides, *ends = orders[best].ends;
    // The steps of a walk seen from the front mirror each other too, but the frames between them are alike.
    double apart = pn_view_distance(&views[ends[0]], &views[ends[1]], false);
    if (found.strength < MIRRORED / 3 || apart < 0.25 * pn_view_distance(&views[sides[0]], &views[ends[0]], false))
        return (PnViewAngles){0};
    double other = mirroring(&views[ends[0]], &views[ends[1]]);
    double ends_lean = MAX(lopsidedness(&views[ends[0]]), lopsidedness(&views[ends[1]]));
    bool sides_lean_more = lopsidedness(&views[sides[0]]) > ends_lean;
    // Four single pictures are far more often the frames of one action.
    if (views[0].count == 1 && (found.strength < 2 * MIRRORED || !sides_lean_more || other > MIRRORED))
        return (PnViewAngles){0};
    if (other > MAX(MIRRORED, 0.7 * found.strength))
        return guess_diagonals(views, sides, ends, other);
    if (found.strength < MIRRORED && !sides_lean_more && best > 0)
        return (PnViewAngles){0};
    // Side views that look both ways have no front and back among them.
    if (!sides_lean_more && best > 0 && fabs(frontness(&views[ends[0]], &views[ends[1]])) < 0.05)
        return (PnViewAngles){0};
    // A weapon or a parting keeps the two sides from mirroring each other well.
    bool is_plain = orient(&found, views, ends, sides[0], sides[1], orders[best].custom) > PLAIN;
    found.unsure |= found.strength + orders[best].odds < MIRRORED && !(is_plain && sides_lean_more);
    return found;
}

/// Views that go round the compass mirror each other about the front and the back.
static PnViewAngles guess_circle(const PnView *views, int count)
{
    PnViewAngles found = {count};
    int end = 0, half = count / 2;
    for (int axis = 0; axis < half; axis++) {
        double least = 1, sum = 0;
        for (int step = 1; step < half && least > 0; step++) {
            double strength = mirroring(&views[(axis + step) % count], &views[(axis + count - step) % count]);
            least = MIN(least, strength);
            sum += strength / (half - 1);
        }
        if (least > 0.03 && sum > found.strength) {
            found.strength = sum;
            end = axis;
        }
    }
    if (found.strength < (count == 6 ? MIRRORED : MIRRORED / 3))
        return (PnViewAngles){0};
    int side = end + half / 2;
    double odds =
        orient(&found, views, (int[]){end, end + half}, side, (2 * end - side + count) % count, (double[]){0, 0});
    found.unsure |= odds < PLAIN;
    double start = found.angles[end], turn = fmod(found.angles[side] - start + 360, 360) == 90 ? 1 : -1;
    // Six views are the eight without the two sides.
    static const int eighths[] = {0, 1, 3, 4, 5, 7};
    for (int step = 0; step < count; step++)
        found.angles[(end + step) % count] =
            fmod(start + 360 + turn * (count == 6 ? eighths[step] * 45 : step * 360.0 / count), 360);
    return found;
}

/// A front, a back and one side, or those and the two diagonals between them. The other side is left to mirroring.
static PnViewAngles guess_half(const PnView *views, int count)
{
    int side = count / 2;
    for (int i = 0; i < count && count == 3; i++)
        side = lopsidedness(&views[i]) > lopsidedness(&views[side]) ? i : side;
    int ends[2] = {side == 0, side == count - 1 ? 1 : count - 1};
    double ends_lean = MAX(lopsidedness(&views[ends[0]]), lopsidedness(&views[ends[1]]));
    PnViewAngles found = {count, .strength = 1 - ends_lean / (lopsidedness(&views[side]) + 0.01)};
    if (found.strength < MIRRORED || fabs(frontness(&views[ends[0]], &views[ends[1]])) < 0.1)
        return (PnViewAngles){0};
    double odds = orient(&found, views, ends, side, -1, (double[]){0.7, 0.7});
    found.unsure |= odds < PLAIN || found.strength < 1.5 * MIRRORED;
    for (int i = 1; i < count && count == 5; i += 2) {
        double end = found.angles[ends[i / 2]];
        found.angles[i] = (end + (found.angles[side] == 0 && end == 270 ? 360 : found.angles[side])) / 2;
    }
    return found;
}

PnViewAngles pn_guess_facings(const PnView *views, int count)
{
    for (int i = 0; i < count; i++)
        if (!views[i].count)
            return (PnViewAngles){0};
    // The two steps of a walk seen from the front mirror each other too, but differ little.
    if (count == 2 && mirroring(&views[0], &views[1]) > 2 * MIRRORED &&
        pn_view_distance(&views[0], &views[1], false) > 0.2) {
        double lean = (leaning(&views[0]) - leaning(&views[1])) / 2 + 0.3;
        return (PnViewAngles){2, {lean < 0 ? 180 : 0, lean < 0 ? 0 : 180}, MIRRORED, .unsure = fabs(lean) < UNCLEAR};
    }
    return count == 4                                           ? guess_four(views)
           : count >= 6 && count % 2 == 0 && views[0].count > 1 ? guess_circle(views, count)
           : count == 3 || count == 5                           ? guess_half(views, count)
                                                                : (PnViewAngles){0};
}
