// What the steps of a library's import share, in the order in which they run.
#pragma once

#include "core/library/library.h"

/// One thing to wear in one colouring, with what its path says.
typedef struct {
    GPtrArray *files; ///< of PnLibraryFile
    const char *layer;
    int depth;         ///< of its layer; -1 if that is not known
    bool is_behind;    ///< it is the far half of something
    const char *body;  ///< or NULL
    const char *group; ///< the folder, colours aside, in which its recolours lie
    const char *title; ///< that folder's steps below the layer's, parted by spaces
    const char *stem;  ///< the rest of its path
} PnLibraryItem;

/// The items that are one drawing, and the part that they become.
typedef struct {
    GPtrArray *items;
    PnLibraryPart *part;
    const char *key; ///< what its near and far halves have in common
} PnLibraryDrawing;

static inline const PnLibraryItem *first_item(const PnLibraryDrawing *drawing)
{
    return drawing->items->pdata[0];
}

/// Lists the files and tells their kind.
/// @return of PnLibraryItem, in natural order
GPtrArray *pn_library_list(PnLibrary *library, GError **error);
/// Reads every picture once, and notes in each file what it draws or why it is left out.
bool pn_library_fingerprint(PnLibrary *library, const PnImportOptions *options, GCancellable *cancellable,
                            GError **error);
/// Whether two items of one group are one drawing.
bool pn_library_are_recolours(const PnLibraryItem *a, const PnLibraryItem *b);
/// Makes the layers, and named parts of the items.
void pn_library_make_parts(PnLibrary *library, GPtrArray *items, GCancellable *cancellable);
/// Gives each of the PnLibraryDrawing's parts its name, its palettes and its item.
void pn_library_name_parts(const PnLibrary *library, GArray *drawings, const GPtrArray *items);
/// Gives the parts their body types, shared palettes and `hides`, and says what is worn.
void pn_library_make_rules(PnLibrary *library);

static inline const PnLibraryPalette *pn_library_palette(const PnLibraryPart *part, guint index)
{
    return part->palettes->pdata[index];
}

/// The pictures of a project's sheets, by their layout.
typedef struct PnLayouts PnLayouts;
PnLayouts *pn_layouts_new(const PnLibrary *library, const PnDocument *model);
void pn_layouts_free(PnLayouts *layouts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnLayouts, pn_layouts_free)
/// A source for a picture of the library.
PnSource *pn_layouts_source(const PnLayouts *layouts, const PnLibraryFile *file, bool is_recolour);
/// Gives a part the file's cels, wherever it has none yet and the file draws something.
/// @return false if the file cannot be read, or fits none of the actions
bool pn_layouts_add_cels(const PnLayouts *layouts, PnDocument *draft, const PnLibraryFile *file, const PnSource *source,
                         const char *layer, const char *part, GError **error);

/// Credits the sources from `first` on, from a CREDITS.csv in the folder or just above it.
void pn_library_credit(PnDocument *draft, guint first, const char *folder, GPtrArray *notes);
/// Gives the new layers their place in the outfits and the crowd. Only a new project is dressed in them.
/// @param new_layers a set of PnLibraryLayer
/// @param layers the project's name for each PnLibraryLayer
/// @param parts the project's name for each PnLibraryPart that is new to it
void pn_library_dress(const PnLibrary *library, PnDocument *draft, GHashTable *new_layers, GHashTable *layers,
                      GHashTable *parts, bool is_new);
