// A level for side-view games: a floor, solid boxes and one-way platforms. Include <pantin/pantin.h>.
//
//     static const PantinSolid solids[] = {{.left = 40, .right = 120, .top = 48, .one_way = 1}};
//     static const PantinLevel level = {solids, 1, .has_floor = 1};
//     context.level = &level;
#ifndef PANTIN_LEVEL_H
#define PANTIN_LEVEL_H

#include "base.h"

/// A ledge, a wall or a ceiling. It reaches all the way along y. This struct never grows.
typedef struct PantinSolid {
    double left, right; ///< along x
    double bottom, top; ///< along z
    int32_t one_way;    ///< only its top stops anything, and only from above
} PantinSolid;

/// The game owns it, and may change it between calls. This struct never grows.
typedef struct PantinLevel {
    const PantinSolid *solids;
    uint32_t solid_count;
    int32_t has_floor;
    double floor; ///< its z; it has no edge
} PantinLevel;

typedef enum PantinContact {
    PANTIN_CONTACT_GROUND = 1,
    PANTIN_CONTACT_CEILING = 2,
    PANTIN_CONTACT_WALL = 4
} PantinContact;

/// Stops a move at what it meets, and lets the rest of it slide. A context's `level` does this for actors.
/// @param width, height of what moves: a box that stands on the middle of its base
/// @return PantinContact bits
PANTIN_API uint32_t pantin_level_clip(const PantinLevel *level, double width, double height, const double from[3],
                                      double to[3]);

#endif
