// The selected pose as the canvas shows it: the runtime's quads, their onion skin, and what lies under the pointer.
#pragma once

#include "core/edit/scope.h"
#include "core/workspace/workspace.h"

/// The selection, and the part that the selected layer wears, with a scope.
PnEditScope pn_workspace_edit_scope(PnWorkspace *workspace, PnScope scope);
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
