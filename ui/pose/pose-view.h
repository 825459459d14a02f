// The Pose view: the canvas, the facing dial, the live preview, the timeline and the inspector.
#pragma once

#include <adwaita.h>

#include "core/workspace/workspace.h"

G_DECLARE_FINAL_TYPE(PnPoseView, pn_pose_view, PN, POSE_VIEW, AdwBin)

GtkWidget *pn_pose_view_new(PnWorkspace *workspace);
/// Adds the actions that hold the state of the view and of everything in it.
void pn_pose_view_add_actions(PnPoseView *self, GActionMap *window);
