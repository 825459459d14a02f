// Moves among solid boxes. Each solid is grown by the size of what moves, which then counts as a point.
#include <string.h>

#include "extras.h"

enum { X = 0, Z = 2 };

typedef struct {
    double share; ///< of the move, at which it meets the face
    double rank;  ///< of two faces met at once, the lower comes first
    int axis;
    double face;
} Meeting;

/// Notes the face that a move enters a solid by along one axis, if it is the first so far.
static void meet(Meeting *first, int axis, const double low[3], const double high[3], const double from[3],
                 const double to[3], bool has_edges)
{
    double way = to[axis] > from[axis] ? 1 : -1, face = way > 0 ? low[axis] : high[axis];
    double before = (face - from[axis]) * way, past = (to[axis] - face) * way;
    // Coming down exactly onto a surface is a landing, but only going into a wall or a ceiling is a contact.
    bool lands = axis == Z && way < 0;
    if (to[axis] == from[axis] || before < -PNR_TOUCHING || past <= (lands ? -PNR_TOUCHING : 0))
        return;
    int other = axis == X ? Z : X;
    double share = pnr_clamp(before / (before + past), 0, 1), drift = to[other] - from[other];
    double at = from[other] + drift * share, above_low = at - low[other], below_high = high[other] - at;
    if (above_low < -PNR_TOUCHING || below_high < -PNR_TOUCHING)
        return;
    // A corner stops only what heads into the solid, and gives way to a face: so nothing snags on a seam.
    bool at_low = above_low <= PNR_TOUCHING, at_high = below_high <= PNR_TOUCHING;
    if (!has_edges && ((at_low && drift <= 0) || (at_high && drift >= 0)))
        return;
    double rank = share + (at_low || at_high ? 1e-9 : 0) + (axis == X ? 1e-10 : 0);
    if (rank < first->rank)
        *first = (Meeting){share, rank, axis, face};
}

/// Whether a solid's top meets the side of another at that x, leaving no gap for a point to fall through.
static bool is_joined(const PantinLevel *level, const PantinSolid *solid, double x)
{
    bool at_left = fabs(x - solid->left) <= PNR_TOUCHING, at_right = fabs(x - solid->right) <= PNR_TOUCHING;
    for (uint32_t i = 0; (at_left || at_right) && i < level->solid_count; i++) {
        const PantinSolid *other = &level->solids[i];
        if (fabs(x - (at_left ? other->right : other->left)) <= PNR_TOUCHING && !other->one_way &&
            pnr_within(solid->top, other->bottom - PNR_TOUCHING, other->top + PNR_TOUCHING))
            return true;
    }
    return false;
}

static Meeting first_meeting(const PantinLevel *level, double width, double height, const double from[3],
                             const double to[3])
{
    Meeting first = {.rank = HUGE_VAL};
    for (uint32_t i = 0; i < level->solid_count; i++) {
        const PantinSolid *solid = &level->solids[i];
        double low[3] = {solid->left - width / 2, 0, solid->bottom - height};
        const double high[3] = {solid->right + width / 2, 0, solid->top};
        if (!solid->one_way || to[Z] < from[Z])
            meet(&first, Z, low, high, from, to, solid->one_way || (width == 0 && is_joined(level, solid, from[X])));
        // Nor does a point slip between two that are stacked.
        low[Z] -= height == 0 ? 3 * PNR_TOUCHING : 0;
        if (!solid->one_way)
            meet(&first, X, low, high, from, to, false);
    }
    if (level->has_floor && to[Z] < from[Z] && to[Z] <= level->floor + PNR_TOUCHING) {
        double share = pnr_clamp((from[Z] - level->floor) / (from[Z] - to[Z]), 0, 1);
        if (share < first.rank)
            first = (Meeting){share, share, Z, level->floor};
    }
    return first;
}

uint32_t pantin_level_clip(const PantinLevel *level, double width, double height, const double from[3], double to[3])
{
    uint32_t contacts = 0;
    double start[3];
    memcpy(start, from, sizeof start);
    // Each meeting ends the move along one of the two axes.
    for (int i = 0; level && i < 2; i++) {
        Meeting meeting = first_meeting(level, width, height, start, to);
        if (meeting.rank == HUGE_VAL)
            break;
        contacts |= meeting.axis == X  ? PANTIN_CONTACT_WALL
                    : to[Z] < start[Z] ? PANTIN_CONTACT_GROUND
                                       : PANTIN_CONTACT_CEILING;
        int other = meeting.axis == X ? Z : X;
        start[other] += (to[other] - start[other]) * meeting.share;
        start[meeting.axis] = to[meeting.axis] = meeting.face;
    }
    return contacts;
}
