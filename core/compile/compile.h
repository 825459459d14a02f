// Turns a document into the bytes that libpantin loads. It touches no pixels.
#pragma once

#include "core/document/model.h"

/// A distinct rectangle of art that some cel shows.
typedef struct {
    const char *source, *sheet;
    int x, y, width, height;
} PnCutout;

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
} PnSheetName;

typedef struct {
    GBytes *bytes;
    GArray *cutouts;     ///< of PnCutout, in an order that depends only on the document
    GArray *sheets;      ///< of PnSheetName, by page; empty with a layout
    GHashTable *indices; ///< see pn_compiled_index
} PnCompiled;

/// Always gives bytes that load: what is missing or points at nothing gets a harmless placeholder (check.h lists
/// those). Actions, frames, activities, layers, parts and outfits keep their document order.
/// @param layout NULL for the preview
PnCompiled *pn_compile(const PnDocument *document, const PnLayout *layout);
void pn_compiled_free(PnCompiled *compiled);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnCompiled, pn_compiled_free)

/// The runtime's index of an action, activity, layer, part (within its layer) or outfit; -1 if there is none.
int pn_compiled_index(const PnCompiled *compiled, PnId id);

/// The BRAN section, or NULL for a character with no brain. Transitions that lead nowhere are left out.
GBytes *pn_compile_brain(const PnDocument *document);
