// Makes palettes: from colours that are picked, from a palette file, or from a second picture.
// A list of colours is a GArray of guint32, 0xRRGGBB. Add the result with pn_document_add_palette.
#pragma once

#include "core/art/recolour.h"

/// The colours of a part's pictures, from dark to light: those that a palette can swap.
/// @param palette whose files to look at, before its own colours are swapped; may be NULL
GArray *pn_part_colours(PnArtStore *art, const PnDocument *document, const char *layer, const char *part,
                        const PnPalette *palette, GError **error);
/// The colours, in their order, of a GIMP palette (which Aseprite writes too), an Aseprite file, or a picture of
/// swatches.
GArray *pn_colours_read(const char *path, GError **error);

/// A palette that swaps each of `from` for the colour that is as far along `to`, once both run from dark to light.
PnPalette *pn_palette_from_ramp(const GArray *from, const GArray *to);
/// A palette that swaps each colour for the one at its place in another list, as changing an indexed picture's does.
PnPalette *pn_palette_from_order(const GArray *from, const GArray *to);
/// A palette from a recoloured copy of one of the part's sheets. If that is the part's only sheet, the picture becomes
/// a source, with that sheet's credits, and is drawn pixel for pixel. Otherwise, or if `as_colours`, as for a palette
/// to share, each colour becomes the one that mostly lies in its place.
PnPalette *pn_palette_from_picture(PnArtStore *art, PnDocument *draft, const char *layer, const char *part,
                                   const char *path, bool as_colours, GError **error);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnPalette, pn_node_unref)
