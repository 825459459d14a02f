// Palettes: the named colourings of a part.
#pragma once

#include "core/node/node.h"

/// A source that the part's cels name, and the artist's recoloured file, of the same layout, that is drawn for it.
typedef struct {
    PnNode node;
    const char *from, *to;
} PnFileSwap;

/// Pixels of one colour take another, and keep their alpha.
typedef struct {
    PnNode node;
    PnColour from, to;
} PnColourSwap;

/// The files are swapped first, then the colours. With neither, it is the part as it is drawn.
typedef struct {
    PnNode node;
    const char *name;
    PN_LIST(PnFileSwap) files;
    PN_LIST(PnColourSwap) colours;
} PnPalette;
typedef PN_LIST(PnPalette) PnPalettes;

/// Skin, or hair colour: the parts that share it wear palettes of one name together.
typedef struct {
    PnNode node;
    const char *name;
    PnPalettes palettes; ///< that all those parts have, beside their own; may be empty
} PnSharedPalettes;

extern const PnSchema pn_file_swap_schema, pn_colour_swap_schema, pn_palette_schema, pn_shared_palettes_schema;

/// The source that is drawn for `source`. `palette` may be NULL.
const char *pn_palette_source(const PnPalette *palette, const char *source);
/// These add to an editable list or palette, or change what is there under that name, source or colour.
PnPalette *pn_palettes_edit(PnPalettes *palettes, const char *name);
void pn_palette_swap_file(PnPalette *palette, const char *from, const char *to);
/// A colour that is swapped for itself is left out.
void pn_palette_swap_colour(PnPalette *palette, PnColour from, PnColour to);
