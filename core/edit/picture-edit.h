// Giving pictures to the selected layer. A picture goes to the very facing that is selected, even one that has
// borrowed or mirrored its art until now: that is how a facing comes to be drawn.
#pragma once

#include "core/edit/scope.h"

/// The name of the source that reads a PNG file, which is added if the project has none; NULL if there is no room.
const char *pn_document_link_png(PnDocument *draft, const char *path);

/// Shows one picture in every pose in scope. With PN_SCOPE_ALL it becomes the part's only still, which shows wherever
/// the part has no picture of its own.
void pn_picture_set(PnDocument *draft, const PnEditScope *scope, const PnPicture *picture);
/// Makes a picture the part's still in the selected facing.
void pn_picture_set_still(PnDocument *draft, const PnEditScope *scope, const PnPicture *picture);
/// Gives pictures to one frame after another, from the selected frame on, and adds frames if they run out.
void pn_picture_set_sequence(PnDocument *draft, const PnEditScope *scope, const PnPicture *pictures, guint count);
/// Takes away the pictures that the poses in scope show; where it is a still that the selected pose shows, that.
void pn_picture_clear(PnDocument *draft, const PnEditScope *scope);

/// The picture to start choosing from: the one on view, else the part's nearest, else any; NULL if there is none.
const PnPicture *pn_picture_nearby(const PnDocument *document, const PnEditScope *scope);
/// One picture (a PnPicture) from each sheet that the project shows, and an empty one for each plain PNG that it does
/// not.
GArray *pn_document_sheets(const PnDocument *document);
