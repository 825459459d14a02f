// An open project: its document, history, selection and compiled character. No GTK. Its signals are a PnEditor's.
//
// Widgets read from it, listen to it and send it edits; they keep ids, never pointers into it.
//
//     PnDocument *draft = pn_workspace_draft(workspace);
//     pn_selection_edit_frame(pn_workspace_selection(workspace), draft)->duration = 80;
//     pn_workspace_commit(workspace, draft, _("Change Duration"), NULL, NULL);
#pragma once

#include "core/art/art-store.h"
#include "core/character/character.h"
#include "core/check/check.h"
#include "core/workspace/editor.h"

#define PN_TYPE_WORKSPACE (pn_workspace_get_type())
G_DECLARE_FINAL_TYPE(PnWorkspace, pn_workspace, PN, WORKSPACE, PnEditor)

#define pn_workspace_path(self) pn_editor_path(PN_EDITOR(self))
#define pn_workspace_is_modified(self) pn_editor_is_modified(PN_EDITOR(self))
#define pn_workspace_amend(self, ...) pn_editor_amend(PN_EDITOR(self), __VA_ARGS__)
#define pn_workspace_end_gesture(self) pn_editor_end_gesture(PN_EDITOR(self))
#define pn_workspace_undo_label(self) pn_editor_undo_label(PN_EDITOR(self))
#define pn_workspace_redo_label(self) pn_editor_redo_label(PN_EDITOR(self))
#define pn_workspace_undo(self) pn_editor_undo(PN_EDITOR(self))
#define pn_workspace_redo(self) pn_editor_redo(PN_EDITOR(self))
#define pn_workspace_notify(self, ...) pn_editor_notify(PN_EDITOR(self), __VA_ARGS__)

/// Starts with an empty document.
PnWorkspace *pn_workspace_new(void);

/// Replaces the project and forgets its history.
/// @param art its pixels, if they have been read already; else NULL
/// @param path NULL for a project that has no file yet
/// @param modified whether closing it now would lose work
void pn_workspace_open(PnWorkspace *self, const PnDocument *document, PnArtStore *art, const char *path, bool modified);
/// The same, for a document that was compiled on another thread.
void pn_workspace_open_compiled(PnWorkspace *self, const PnCharacter *character, const char *path, bool modified);

/// Never NULL. Valid until the next change, unless referenced.
const PnDocument *pn_workspace_document(PnWorkspace *self);
const PnCharacter *pn_workspace_character(PnWorkspace *self);
PnArtStore *pn_workspace_art(PnWorkspace *self);
/// Of PnProblem, as `pantin-cli check` gives them, from the last check to finish; NULL until a project's first has.
const GPtrArray *pn_workspace_problems(PnWorkspace *self);
/// For a project that extends a base: a workspace, only to be read, that has the base open with the same things
/// selected and worn. What the base lacks is not selected there. Otherwise NULL.
PnWorkspace *pn_workspace_base(PnWorkspace *self);
/// Rebuilds the character after pixels in the art store were replaced.
void pn_workspace_art_changed(PnWorkspace *self);

/// An editable copy of the document: commit it, or drop it with pn_node_unref.
PnDocument *pn_workspace_draft(PnWorkspace *self);
/// As pn_editor_commit, but the selection is made even if the draft changes nothing.
void pn_workspace_commit(PnWorkspace *self, PnDocument *draft, const char *label, const void *gesture,
                         const PnSelection *selection);

const PnSelection *pn_workspace_selection(PnWorkspace *self);
/// What is selected, or NULL.
const PnAction *pn_workspace_action(PnWorkspace *self);
const PnLayer *pn_workspace_layer(PnWorkspace *self);
void pn_workspace_select(PnWorkspace *self, const PnSelection *selection);
/// Selects the thing that a problem names.
void pn_workspace_select_target(PnWorkspace *self, PnTarget target);
/// The frame of the selected action that playing has come to; -1 when stopped. Edits go by the selection, never by
/// this.
int pn_workspace_playhead(PnWorkspace *self);
void pn_workspace_set_playhead(PnWorkspace *self, int frame);
/// The frame to draw: the playhead's, else the selection's.
guint pn_workspace_shown_frame(PnWorkspace *self);
/// The scope of edits to a layer's pictures; at first PN_SCOPE_ALL.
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
/// Tries a palette on the part that a layer wears, and on the parts that match it.
void pn_workspace_wear_palette(PnWorkspace *self, PnId layer, const char *palette);
/// The part that edits to a layer change: the one worn, else its first; NULL if it has none.
const PnPart *pn_workspace_part(PnWorkspace *self, const PnLayer *layer);
/// 0 when every layer shows.
PnId pn_workspace_solo(PnWorkspace *self);
void pn_workspace_set_solo(PnWorkspace *self, PnId layer);
bool pn_workspace_is_locked(PnWorkspace *self, PnId layer);
void pn_workspace_set_locked(PnWorkspace *self, PnId layer, bool locked);

// Every check of a project, as the problems list and `pantin-cli check` show them.
/// Of PnProblem, errors first. Reads any art that the store has not tried yet.
GPtrArray *pn_problems_collect(const PnDocument *document, PnArtStore *art);
