// The selected pose as the canvas shows it: the runtime's quads, their onion skin, and what lies under the pointer.
#pragma once

#include "core/edit/scope.h"
#include "core/workspace/workspace.h"

/// The selection, and the part that the selected layer wears, with a scope.
PnEditScope pn_workspace_edit_scope(PnWorkspace *workspace, PnScope scope);
/// The same, in the scope that the artist has chosen for layers.
PnEditScope pn_workspace_layer_scope(PnWorkspace *workspace);
/// What that part shows in the selected pose.
PnResolvedCel pn_workspace_selected_cel(PnWorkspace *workspace);
bool pn_shows_still(const PnResolvedCel *cel);

/// The quads of one frame of the selected action, in what is being worn.
guint pn_pose_picture_quads(PnWorkspace *workspace, guint frame, int facing, PantinQuad quads[PN_MAX_LAYERS]);
/// Paints the frame on show in any facing, in picture space.
void pn_pose_picture_paint(PnWorkspace *workspace, cairo_t *cairo, int facing);

/// A neighbouring frame, and where it stands from the one on show.
typedef struct {
    guint frame;
    int distance; ///< in frames; negative for one that came before
    double x, y;
} PnGhost;
/// The frames within `range` of the selected one, farthest first, as an array of PnGhost. With `wrap`, a looping
/// action carries on into the cycles before and after.
GArray *pn_pose_picture_ghosts(PnWorkspace *workspace, int range, bool along_path, bool wrap);
/// Earlier frames are tinted red, and later ones blue.
void pn_pose_picture_paint_ghosts(PnWorkspace *workspace, cairo_t *cairo, const GArray *ghosts);

/// What shows in the selected action in one facing, and the origin; roomy when there is no art.
PnRect pn_pose_picture_bounds(PnWorkspace *workspace, int facing);
/// What such a rectangle sweeps as the selected action's offsets move it.
PnRect pn_pose_picture_along_path(PnWorkspace *workspace, PnRect pose);
/// The front layer that is not locked and has a visible pixel at that point, or 0.
PnId pn_pose_picture_pick(PnWorkspace *workspace, double x, double y);
/// The next such layer behind one, going round to the front.
PnId pn_pose_picture_pick_behind(PnWorkspace *workspace, PnId layer, double x, double y);

// The way that an action's frame offsets take the character, and dragging it into shape.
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
