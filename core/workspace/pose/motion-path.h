// The way that an action's frame offsets take the character, and dragging it into shape.
#pragma once

#include "core/edit/scope.h"
#include "core/workspace/workspace.h"

typedef struct {
    double world[3];
    double ground[2]; ///< where the point under it is drawn
    double screen[2]; ///< where it is drawn
} PnPathPoint;

/// Where the character stands in each frame of the selected action and facing, having started at (0, 0, 0): an array
/// of PnPathPoint, with one for each frame.
GArray *pn_motion_path(const PnCharacter *character, const PnSelection *selection);

typedef enum {
    PN_PATH_STEP,    ///< changes the frame's own offset, so later frames follow
    PN_PATH_POINT,   ///< the next frame's offset makes up for it, so later frames stay
    PN_PATH_STRETCH, ///< shares the change among all the frames up to this one, by their durations
    PN_PATH_ARC,     ///< bends the whole path into a parabola that keeps its two ends
} PnPathBend;

/// Moves the point of one frame of the selected action, by an amount in world axes as seen in the selected facing.
/// The move is rounded to whole pixels of the offset that holds it.
void pn_motion_path_move(PnDocument *draft, const PnSelection *selection, guint frame, const double by[3],
                         PnPathBend bend);
/// The world axes of a drag on the screen: along the ground, or through the air. A side view has no depth, and in the
/// other views a drag through the air changes the height only.
void pn_motion_path_axes(const PnDocument *document, bool through_air, double dx, double dy, double by[3]);

/// Gives each frame in scope an offset of its own for the selected facing, or takes it away. It starts as what the
/// runtime moves the character by already, so nothing changes until it is edited.
void pn_own_offset_set(PnWorkspace *workspace, PnDocument *draft, PnScope scope, bool own);
