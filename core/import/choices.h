// All that an artist says about one import. The dialog and the command line both fill one in and run it, so they
// cannot guess differently.
#pragma once

#include "core/import/import.h"

typedef struct {
    GStrv paths;
    PnImportOptions options; ///< owns its `cut`, `own_cuts` and `corrections`, which are never NULL. Texts are interned
    GPtrArray *order;        ///< names of layers, back to front; those named trade places among themselves
    GPtrArray *reopened;     ///< names of the project's sources that are cut again, in place of adding anything
} PnImportChoices;

/// With nothing said yet.
PnImportChoices *pn_choices_new(const char *const *paths);
PnImportChoices *pn_choices_copy(const PnImportChoices *choices);
void pn_choices_free(PnImportChoices *choices);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnImportChoices, pn_choices_free)

/// The cut for every sheet, made editable.
PnCut *pn_choices_edit_cut(PnImportChoices *choices);
/// Takes the whole of a cut, and forgets what was said about the clips before.
void pn_choices_use_layout(PnImportChoices *choices, const PnCut *layout);
/// Replaces any earlier correction for the same title.
void pn_choices_correct(PnImportChoices *choices, const PnClipPlan *plan);
void pn_choices_forget_corrections(PnImportChoices *choices);
/// A clip loops as its new name suggests, unless its file or the artist has gone against the old one.
bool pn_loop_after_renaming(const PnClipPlan *plan, const char *action);

/// The choices that give a project's sheets as they are now. They all take the cut of the first.
/// @param sources their names, ending in NULL
PnImportChoices *pn_choices_reopen(const PnDocument *project, const char *const *sources, PnArtStore *art,
                                   GError **error);
/// The name of a sheet, then those of the others that are cut alike and fill the same frames: a paper doll's layers.
GStrv pn_sheets_cut_alike(const PnDocument *project, const char *source);

/// As pn_import. Safe on any thread.
PnImport *pn_choices_run(const PnImportChoices *choices, const PnDocument *into, PnArtStore *art,
                         GCancellable *cancellable, GError **error);
