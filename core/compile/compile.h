// Turns a document into the bytes that libpantin loads. It touches no pixels.
#pragma once

#include "core/document/model.h"

/// A distinct rectangle of art that some cel shows.
typedef struct {
    const char *source, *sheet;
    int x, y;
    guint16 width, height;
    int variant; ///< 1 + its index in PnContents, if it has a palette or pages are by part; otherwise 0
} PnCutout;

/// A part, in one of its palettes, that an export has pictures for.
typedef struct {
    int layer, part;
    int index;                ///< of the palette, among pn_part_palettes; -1 if the part has none
    const PnPalette *palette; ///< or NULL
    /// NULL if it has pictures of its own. Otherwise, the PantinColourSwap that make them from the part's first
    /// variant.
    GArray *table;
    guint first_page, page_count; ///< with a table: the pages that it recolours, once there is a layout
} PnVariant;

/// What an export holds. A part or a palette that is not here keeps its name and number, and has no pictures.
typedef struct {
    GArray *variants; ///< of PnVariant, by layer, part and palette
    bool by_part;     ///< no two variants have a cutout in common
} PnContents;

/// Where a cutout went in an atlas.
typedef struct {
    int page, x, y;
    int width, height;  ///< after trimming; 0 for a cutout with nothing in it
    int trim_x, trim_y; ///< of the kept pixels, from the cutout's corner
} PnPlacement;

typedef struct {
    const char *file; ///< beside the .pchar
    int width, height;
} PnAtlasPage;

typedef struct {
    const PnPlacement *placements; ///< one for each of the cutouts that compiling without a layout gives
    const PnAtlasPage *pages;
    guint page_count;
    bool premultiplied;
} PnLayout;

/// Without a layout, each page of the runtime's draw list is one sheet of one source.
typedef struct {
    const char *source, *sheet;
    const PnPalette *palette; ///< whose colours are swapped in it, or NULL
} PnSheetName;

typedef struct {
    GBytes *bytes;
    GArray *cutouts;     ///< of PnCutout, in an order that depends only on the document
    GArray *sheets;      ///< of PnSheetName, by page; empty with a layout
    GHashTable *indices; ///< see pn_compiled_index
    bool has_palettes;
} PnCompiled;

/// Always gives bytes that load: what is missing or points at nothing gets a harmless placeholder (check.h lists
/// those). Actions, frames, activities, layers, parts and outfits keep their document order.
/// @param layout NULL for the preview
PnCompiled *pn_compile(const PnDocument *document, const PnLayout *layout);
/// The same for an export.
/// @param layout NULL to learn the cutouts
PnCompiled *pn_compile_contents(const PnDocument *document, const PnContents *contents, const PnLayout *layout);
void pn_compiled_free(PnCompiled *compiled);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnCompiled, pn_compiled_free)

/// The runtime's index of an action, activity, layer, part (within its layer) or outfit; -1 if there is none.
int pn_compiled_index(const PnCompiled *compiled, PnId id);

/// The BRAN section, or NULL for a character with no brain. Transitions that lead nowhere are left out.
GBytes *pn_compile_brain(const PnDocument *document);
