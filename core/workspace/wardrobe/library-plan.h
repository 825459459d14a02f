// A library that is about to be imported: its plan, the artist's corrections, and pictures of them.
#pragma once

#include "core/character/character.h"
#include "core/library/library.h"

/// Reference-counted. The pictures come from the project that the plan first gave, so a correction shows at once.
typedef struct {
    PnLibrary *library;
    PnDocument *into;       ///< or NULL
    PnCharacter *character; ///< as the plan was when it was last applied
    PnImport *import;
    GHashTable *places; ///< where the character has each file, by its path
} PnLibraryPlan;

/// Scans a folder and applies the plan. Both take long, report to `options->progress`, and are safe on any thread.
PnLibraryPlan *pn_library_plan_new(const PnDocument *into, const char *folder, const PnImportOptions *options,
                                   PnArtStore *art, GCancellable *cancellable, GError **error);
bool pn_library_plan_apply(PnLibraryPlan *plan, const PnImportOptions *options, PnArtStore *art,
                           GCancellable *cancellable, GError **error);
PnLibraryPlan *pn_library_plan_ref(PnLibraryPlan *plan);
void pn_library_plan_unref(PnLibraryPlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnLibraryPlan, pn_library_plan_unref)

/// Draws a part on a body of its type, in the plan's order.
/// @param part NULL for none
/// @param dressed whether the figure also wears the rest of the first outfit
/// @param turn quarter turns from the front
/// @return the number of quads, which are the character's
guint pn_library_plan_draw(const PnLibraryPlan *plan, const PnLibraryPart *part, guint palette, bool dressed, int turn,
                           PantinQuad quads[PN_MAX_LAYERS]);

/// The parts of a layer that the project lacks; with NULL, of every layer.
GPtrArray *pn_library_new_parts(const PnLibrary *library, const PnLibraryLayer *layer);
/// NULL if there is none of that name.
PnLibraryLayer *pn_library_find_layer(const PnLibrary *library, const char *name);
/// Makes a body one of that type, or anything else a part that needs one. NULL is any.
void pn_library_set_body(const PnLibrary *library, PnLibraryPart *part, const char *body);
/// Makes one of several palettes a part of its own, and returns that.
PnLibraryPart *pn_library_split_palette(PnLibrary *library, PnLibraryPart *part, guint palette);
/// Makes a part's palettes those of another, and frees it. Refuses if their files are not in step.
bool pn_library_join_parts(PnLibrary *library, PnLibraryPart *part, PnLibraryPart *to, GError **error);

/// The interned folder that a project's library was imported from, or NULL.
const char *pn_document_library(const PnDocument *document);
