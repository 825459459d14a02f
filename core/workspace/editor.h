// What an open project and an open scene have in common: a document, its undo history, and whether it is saved.
// core/workspace/files keeps an editor's work on disk.
//
// Signals, all on the main thread:
//   changed (PnChange flags)  once for each change, after all of the editor is up to date
//   message (const char *text, gboolean undoable)  something to tell the artist
#pragma once

#include "core/edit/history.h"

typedef enum {
    PN_CHANGE_DOCUMENT = 1 << 0,  ///< an edit, undo or redo
    PN_CHANGE_SELECTION = 1 << 1, ///< also the scope and the locked layers
    /// The character was rebuilt or the look changed; a scene was played, paused or restarted. Comes with DOCUMENT too.
    PN_CHANGE_PICTURE = 1 << 2,
    PN_CHANGE_FILE = 1 << 3,     ///< the path, or whether there is unsaved work
    PN_CHANGE_PROBLEMS = 1 << 4, ///< a moment after an edit
    PN_CHANGE_PLAYHEAD = 1 << 5, ///< playing has come to another frame, or has stopped
    PN_CHANGE_OPENED = 1 << 6,   ///< another document took this one's place; comes with all the others
} PnChange;

/// The members are for subclasses.
typedef struct {
    GObject parent;
    PnSnapshot present;
    PnHistory *history;
    const void *gesture;
    const char *path;
    const void *saved; ///< what `path` holds; NULL if there is work that no file holds
} PnEditor;

typedef struct {
    GObjectClass parent;
    /// Brings the selection and the like in line with a new document, and gives what else that changed.
    PnChange (*follow)(PnEditor *self);
    /// What to call the document while it has no file.
    const char *(*untitled)(PnEditor *self);
    /// Optional, like the rest. Gets ready for a new document, or refuses it and tells the artist.
    bool (*accept)(PnEditor *self, const void *document);
    /// The selection, for the same document read afresh, in which all the ids are new.
    PnSelection (*reselect)(PnEditor *self, const void *fresh);
    /// May amend the document before it is saved, or refuse.
    bool (*prepare_save)(PnEditor *self, GError **error);
} PnEditorClass;

GType pn_editor_get_type(void);
#define PN_TYPE_EDITOR (pn_editor_get_type())
#define PN_EDITOR(object) G_TYPE_CHECK_INSTANCE_CAST(object, PN_TYPE_EDITOR, PnEditor)
#define PN_EDITOR_GET_CLASS(object) G_TYPE_INSTANCE_GET_CLASS(object, PN_TYPE_EDITOR, PnEditorClass)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnEditor, g_object_unref)

/// For subclasses: replaces the document and forgets its history.
/// @param path NULL for one that has no file yet
/// @param modified whether closing it now would lose work
void pn_editor_open(PnEditor *self, const void *document, const char *path, bool modified);
/// For subclasses: emits `changed`.
void pn_editor_announce(PnEditor *self, PnChange changes);
/// Emits `message`. With `undoable`, the toast offers Undo.
void pn_editor_notify(PnEditor *self, bool undoable, const char *format, ...) G_GNUC_PRINTF(3, 4);

/// The root node. Valid until the next change, unless referenced.
const void *pn_editor_document(PnEditor *self);
/// Absolute and interned, or NULL.
const char *pn_editor_path(PnEditor *self);
/// What the artist knows the document as: its file's name, if it has a file.
char *pn_editor_name(PnEditor *self);
bool pn_editor_is_modified(PnEditor *self);
/// Notes that this snapshot is what `path` holds; NULL if that holds something else.
void pn_editor_set_saved(PnEditor *self, const void *document, const char *path);

/// Takes over a draft as the document, in one undo step.
/// @param label what Undo will say, translated
/// @param gesture NULL, or any address; commits that follow each other with the same one make a single step
/// @param selection the selection afterwards, or NULL to keep it
/// @return false, with no step made, if the draft changes nothing or is refused
bool pn_editor_commit(PnEditor *self, void *draft, const char *label, const void *gesture,
                      const PnSelection *selection);
/// Takes over a draft with no undo step, and without making the document any more or less saved: for following files
/// that changed on disk, which undo cannot take back.
void pn_editor_amend(PnEditor *self, void *draft);
/// Ends a gesture, so that the next commit starts a new step. Selecting, undoing and saving end it too.
void pn_editor_end_gesture(PnEditor *self);
/// NULL when there is nothing to undo or redo.
const char *pn_editor_undo_label(PnEditor *self);
const char *pn_editor_redo_label(PnEditor *self);
void pn_editor_undo(PnEditor *self);
void pn_editor_redo(PnEditor *self);
