// What the import dialog holds: the artist's choices, what they came to, and the list of clips. No GTK.
//
// An edit changes `choices`, and `cut` and `rows` at once so that the dialog can show it. The dialog then runs the
// choices in the background and hands the outcome to pn_import_form_take.
#pragma once

#include "core/art/formats/sheet.h"
#include "core/character/character.h"
#include "core/import/choices.h"

/// One run of some choices.
typedef struct {
    PnImport *import;
    PnCharacter *character;
    PnArtStore *art;   ///< what the next run is likely to need, without the readings of cuts that were given up
    GPtrArray *sheets; ///< of the PnSource, in the import's document, that are sheets of this import
} PnImportOutcome;

/// Safe on any thread.
PnImportOutcome *pn_import_outcome_new(const PnImportChoices *choices, const PnDocument *into, PnArtStore *art,
                                       GCancellable *cancellable, GError **error);
void pn_import_outcome_free(PnImportOutcome *outcome);

typedef struct {
    PnClipPlan plan;
    const char *cells;  ///< where the clip lies in the sheet on show, as PnCutClip.cells; else NULL
    bool needs_listing; ///< it is one facing of a plan, so its sheet's clips must be listed before it is corrected
} PnImportRow;

/// Read the fields freely.
typedef struct {
    PnImportChoices *choices;
    PnImportOutcome *outcome; ///< the last that went well, or NULL
    GArray *rows;             ///< of PnImportRow
    guint chosen;             ///< the row to watch; past the end only if there is none

    // The sheet on show. All NULL where the art has no sheet.
    const char *path;
    PnImage *image;
    PnCut *cut;    ///< whole, with its origin
    GArray *cells; ///< of PnSheetCell; empty where the cut finds none
    bool alone;    ///< edits are for this sheet, and not for all. May be set

    // Private.
    const char *chosen_title;
    GHashTable *own_titles; ///< of the clips that the artist has made or named
    GPtrArray *followers;   ///< the titles of the other rows that take the name being typed
    const char *renamed;    ///< the title of the row in which that is being typed
    GPtrArray *undo, *redo; ///< of PnImportChoices
    const void *gesture;
} PnImportForm;

/// What the dialog starts from: the command line's defaults, but with a first stride, and with files that were chosen
/// together put in their likely order.
PnImportChoices *pn_import_form_choices(const char *const *paths);
/// Takes over the choices.
PnImportForm *pn_import_form_new(PnImportChoices *choices);
void pn_import_form_free(PnImportForm *form);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnImportForm, pn_import_form_free)

/// Takes over an outcome. Until the artist chooses a row to watch, a walk shows best whether the guess is right.
void pn_import_form_take(PnImportForm *form, PnImportOutcome *outcome);
/// For choices that could not be run at all: shows their first picture, if it is a sheet's, so that it can be cut.
void pn_import_form_show_refused(PnImportForm *form, PnArtStore *art);
/// @param index in the outcome's sheets
void pn_import_form_show_sheet(PnImportForm *form, guint index);
/// The source of the sheet on show, or NULL.
const PnSource *pn_import_form_source(const PnImportForm *form);

/// Call before each edit, to make a step of undo. Edits in a row with the same `gesture`, unless NULL, are one step.
void pn_import_form_begin(PnImportForm *form, const void *gesture);
/// @return whether there was a step to take
bool pn_import_form_undo(PnImportForm *form, bool redo);

static inline const PnImportRow *pn_import_form_row(const PnImportForm *form, guint row)
{
    return row < form->rows->len ? &g_array_index(form->rows, PnImportRow, row) : NULL;
}
/// Also shows the row's sheet.
void pn_import_form_choose(PnImportForm *form, guint row);
/// @param action as it was typed; NULL leaves the clip out
void pn_import_form_correct(PnImportForm *form, guint row, const char *action, double angle);
/// Renames a row's action in all its facings. A row that repeats a facing is renamed alone, and one that is left out
/// stays so.
void pn_import_form_rename(PnImportForm *form, guint row, const char *action);
/// For the row's action, in all its facings.
void pn_import_form_set_loop(PnImportForm *form, guint row, bool loop);
/// Moves a layer of the outcome so that it ends at `to`, counting from the back.
void pn_import_form_move_layer(PnImportForm *form, guint from, guint to);

/// Gives the choices some settings (PN_SETTING_BIT) of `form->cut`, after it has been edited.
void pn_import_form_give(PnImportForm *form, guint settings);
/// Makes the sheet's cut list the rows that lie in it, each under its title, and the choices correct them all.
void pn_import_form_list_clips(PnImportForm *form);
