// An open project: its document, history, selection and compiled character. No GTK.
//
// Widgets read from it, listen to it and send it edits; they keep ids, never pointers into it.
//
//     PnDocument *draft = pn_workspace_draft(workspace);
//     pn_selection_edit_frame(pn_workspace_selection(workspace), draft)->duration = 80;
//     pn_workspace_commit(workspace, draft, _("Change Duration"), NULL, NULL);
//
// Signals, all on the main thread:
//   changed (PnChange flags)  once for each change, after all of the workspace is up to date
//   message (const char *text, gboolean undoable)  something to tell the artist
#pragma once

#include "core/character/character.h"
#include "core/check/check.h"
#include "core/edit/selection.h"

#define PN_TYPE_WORKSPACE (pn_workspace_get_type())
G_DECLARE_FINAL_TYPE(PnWorkspace, pn_workspace, PN, WORKSPACE, GObject)

typedef enum {
    PN_CHANGE_DOCUMENT = 1 << 0,  ///< an edit, undo or redo
    PN_CHANGE_SELECTION = 1 << 1, ///< also the scope and the locked layers
    PN_CHANGE_PICTURE = 1 << 2,   ///< the character was rebuilt, or the look changed; comes with every DOCUMENT
    PN_CHANGE_FILE = 1 << 3,      ///< the path, or whether there is unsaved work
    PN_CHANGE_PROBLEMS = 1 << 4,  ///< a moment after an edit
    PN_CHANGE_PLAYHEAD = 1 << 5,  ///< playing has come to another frame, or has stopped
    PN_CHANGE_OPENED = 1 << 6,    ///< another project took this one's place; comes with all the others
} PnChange;

/// Starts with an empty document.
PnWorkspace *pn_workspace_new(void);

/// Replaces the project and forgets its history.
/// @param art its pixels, if they have been read already; else NULL
/// @param path NULL for a project that has no file yet
/// @param modified whether closing it now would lose work
void pn_workspace_open(PnWorkspace *self, const PnDocument *document, PnArtStore *art, const char *path, bool modified);
/// The same, for a document that was compiled on another thread.
void pn_workspace_open_compiled(PnWorkspace *self, const PnCharacter *character, const char *path, bool modified);
const char *pn_workspace_path(PnWorkspace *self);
bool pn_workspace_is_modified(PnWorkspace *self);
/// Notes that this snapshot is what `path` now holds.
void pn_workspace_mark_saved(PnWorkspace *self, const PnDocument *document, const char *path);

/// Never NULL. Valid until the next change, unless referenced.
const PnDocument *pn_workspace_document(PnWorkspace *self);
const PnCharacter *pn_workspace_character(PnWorkspace *self);
PnArtStore *pn_workspace_art(PnWorkspace *self);
/// Of PnProblem, as `pantin-cli check` gives them, from the last check to finish; NULL until a project's first has.
const GPtrArray *pn_workspace_problems(PnWorkspace *self);
/// Rebuilds the character after pixels in the art store were replaced.
void pn_workspace_art_changed(PnWorkspace *self);

/// An editable copy of the document: commit it, or drop it with pn_node_unref.
PnDocument *pn_workspace_draft(PnWorkspace *self);
/// Takes over a draft as the document, in one undo step. A draft that changes nothing makes no step.
/// @param label what Undo will say, translated
/// @param gesture NULL, or any address; commits that follow each other with the same one make a single step
/// @param selection the selection afterwards, or NULL to keep it
void pn_workspace_commit(PnWorkspace *self, PnDocument *draft, const char *label, const void *gesture,
                         const PnSelection *selection);
/// Takes over a draft with no undo step, and without making the project any more or less saved: for following art
/// that changed on disk, which undo cannot take back.
void pn_workspace_amend(PnWorkspace *self, PnDocument *draft);
/// Ends a gesture, so that the next commit starts a new step. Selecting, undoing and saving end it too.
void pn_workspace_end_gesture(PnWorkspace *self);
/// NULL when there is nothing to undo or redo.
const char *pn_workspace_undo_label(PnWorkspace *self);
const char *pn_workspace_redo_label(PnWorkspace *self);
void pn_workspace_undo(PnWorkspace *self);
void pn_workspace_redo(PnWorkspace *self);

const PnSelection *pn_workspace_selection(PnWorkspace *self);
void pn_workspace_select(PnWorkspace *self, const PnSelection *selection);
/// Selects the thing that a problem names.
void pn_workspace_select_target(PnWorkspace *self, PnTarget target);
/// The frame of the selected action that playing has come to; -1 when stopped. Edits go by the selection, never by
/// this.
int pn_workspace_playhead(PnWorkspace *self);
void pn_workspace_set_playhead(PnWorkspace *self, int frame);
/// The frame to draw: the playhead's, else the selection's.
guint pn_workspace_shown_frame(PnWorkspace *self);
/// How far edits to a layer's pictures reach; at first PN_SCOPE_ALL.
PnScope pn_workspace_scope(PnWorkspace *self);
void pn_workspace_set_scope(PnWorkspace *self, PnScope scope);

// What is being tried on. None of this is saved.

/// The chosen outfit, with the parts tried on over it and the solo layer applied.
const PnLook *pn_workspace_look(PnWorkspace *self);
/// 0 for the first outfit.
PnId pn_workspace_outfit(PnWorkspace *self);
/// Also takes off whatever was being tried on.
void pn_workspace_wear_outfit(PnWorkspace *self, PnId outfit);
/// Tries on a part (0 for nothing), with the other parts of its item.
void pn_workspace_wear_part(PnWorkspace *self, PnId layer, PnId part);
/// The part that edits to a layer reach: the one worn, else its first; NULL if it has none.
const PnPart *pn_workspace_part(PnWorkspace *self, const PnLayer *layer);
/// 0 when every layer shows.
PnId pn_workspace_solo(PnWorkspace *self);
void pn_workspace_set_solo(PnWorkspace *self, PnId layer);
bool pn_workspace_is_locked(PnWorkspace *self, PnId layer);
void pn_workspace_set_locked(PnWorkspace *self, PnId layer, bool locked);

/// Emits `message`. With `undoable`, the toast offers Undo.
void pn_workspace_notify(PnWorkspace *self, bool undoable, const char *format, ...) G_GNUC_PRINTF(3, 4);
