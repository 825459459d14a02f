// Edits to layers: their rules, their order, their pictures, and where they all stand.
#pragma once

#include "core/edit/scope.h"

// Adding layers, and the rules that tie the selected one to an anchor or to another layer.
/// Adds a layer with one part in front of the selected layer, and selects it. NULL if there is no room.
const PnLayer *pn_layer_insert(PnDocument *draft, PnSelection *selection, const char *name);
/// Makes the layer follow an anchor, or none for NULL. Its offset changes so that the selected pose looks the same.
void pn_layer_follow(PnDocument *draft, const PnEditScope *scope, const char *anchor);
/// Sets what the layer does in a mirrored facing. A swap is written on both layers, and frees their old partners.
/// @param partner for a swap; NULL keeps the one that it has, else takes the nearest layer that is free
/// @return false, changing nothing, if there is no layer to swap with
bool pn_layer_set_mirror(PnDocument *draft, const PnSelection *selection, PnMirror mirror, const char *partner);

// Edits to where the selected layer comes in the draw order. A place counts from 0 at the back.
/// Each overrides the one before.
typedef enum {
    PN_ORDER_DEFAULT,
    PN_ORDER_FACING, ///< the selected facing, in every action
    PN_ORDER_POSE,   ///< the poses in scope; with PN_SCOPE_ALL, the selected frames in this facing
} PnOrderLevel;

/// The layer's place, leaving out the levels that override this one; -1 if no layer is selected.
int pn_order_place(const PnDocument *document, const PnSelection *selection, PnOrderLevel level);
/// Whether the selected facing or pose has an order of its own.
bool pn_order_is_overridden(const PnDocument *document, const PnSelection *selection, PnOrderLevel level);
/// The level that decides the selected pose's order.
PnOrderLevel pn_order_level_in_force(const PnDocument *document, const PnSelection *selection);

/// Moves the layer to a place. An override names only the layers that it moves, and goes if that is none.
void pn_order_move(PnDocument *draft, const PnEditScope *scope, PnOrderLevel level, int place);
/// Makes a facing or the poses in scope inherit their order again.
void pn_order_reset(PnDocument *draft, const PnEditScope *scope, PnOrderLevel level);

// Giving pictures to the selected layer. A picture goes to the very facing that is selected, even one that has
// borrowed or mirrored its art until now: that is how a facing comes to be drawn.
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

// Moving the whole figure against its origin: every layer and part, with the anchors, boxes and pins drawn on them.
/// Moves the poses in scope by an amount as seen in the selected facing. A facing and its mirror image go opposite
/// ways, each with whatever it has of its own. With PN_SCOPE_ALL it is the layers' own offsets that change.
/// @param stays by layer: those that keep their offsets
void pn_figure_move(PnDocument *draft, const PnSelection *selection, PnScope scope, const bool *stays,
                    const double by[2]);
