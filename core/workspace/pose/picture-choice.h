// Choosing pictures for the selected layer by hand.
//
// The artist chooses from a library: a draft of the project, to which files are linked as they are opened. Only those
// that are then used become sources of the project itself.
#pragma once

#include "core/workspace/workspace.h"

/// The cell to offer first: the one on view; else, on the sheet of the layer's nearest picture, the cell that another
/// layer shows in this pose.
/// @return false if the project has no picture
bool pn_picture_choice_start(PnWorkspace *workspace, PnPicture *start);
/// Links a PNG file to the library and reads it afresh. On failure the library is as it was.
/// @param picture gets the source
PnImage *pn_picture_choice_open(PnWorkspace *workspace, PnDocument **library, const char *path, PnPicture *picture,
                                GError **error);
/// Commits one picture to a scope, or several to frame after frame. A project with no layer gets one.
/// @param facing_still makes the one picture the still of the selected facing, whatever the scope
void pn_picture_choice_use(PnWorkspace *workspace, const PnDocument *library, const PnPicture *chosen, guint count,
                           PnScope kind, bool facing_still);
/// Commits whole files to frame after frame, in the order of their numbers.
/// @param paths ends in NULL
bool pn_picture_choice_use_files(PnWorkspace *workspace, const char *const *paths, GError **error);
