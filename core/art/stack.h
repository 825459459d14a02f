// Turns a painting program's tree of layers and groups into layers that can be drawn as plain quads.
//
// As little as possible is baked. A layer with a blend mode stays a layer: it is recoloured for what lies beneath it.
// A group with an opacity or a blend mode of its own becomes one layer. A mask joins the layers that it acts on.
#pragma once

#include "core/art/artwork.h"
#include "core/image/blend.h"

typedef struct {
    const char *name;
    int parent; ///< an earlier item, or -1
    int rank;   ///< its place among its siblings, to which a cel's z-index is added
    bool is_group;
    bool isolated; ///< a group that is drawn on a clear canvas; any other only passes on its opacity and visibility
    bool hidden;
    guint8 opacity;
    PnBlend mode;
    bool keeps_alpha; ///< it shows only where something lies beneath it
    PnRect reach;     ///< around its pixels; needed only where there are masks
} PnStackItem;

typedef struct {
    const PnImage *image; ///< NULL for none; within the canvas
    int z;
    guint frame; ///< where the picture first appears, so that linked cels share a sheet
} PnStackCel;

typedef struct PnStack PnStack;

/// Adds the layers to the artwork.
/// @param items of PnStackItem, from the back, each group before its members
PnStack *pn_stack_new(PnArtwork *artwork, const GArray *items, PnRect canvas, bool like_aseprite, GError **error);
void pn_stack_free(PnStack *stack);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnStack, pn_stack_free)

/// Adds the next frame to the artwork as a drawing.
/// @param cels one for each item
PnDrawing *pn_stack_draw(PnStack *stack, const PnStackCel *cels, GError **error);

/// An array of PnStackCel that owns their images.
GArray *pn_stack_cels_new(void);
/// For a file that is one picture: adds its layers, its drawing and a clip of that.
bool pn_stack_add_still(PnArtwork *artwork, const GArray *items, const GArray *cels, PnRect canvas, GError **error);
