// Copies of unsaved work, written automatically, so that a crash costs seconds. The artist knows them as drafts.
//
// Each has a folder under $XDG_STATE_HOME/pantin, with a note of where the work came from. Whoever holds a PnRecovery
// holds a lock on that, which the system drops when the process dies; so one that can be locked was left by a crash.
#pragma once

#include "core/workspace/files/edited-file.h"

/// Reference-counted, and safe to share with a task. Dropping the last reference leaves the files where they are.
typedef struct {
    const PnFileType *type;
    char *folder;
    char *file; ///< the project or the scene
    int lock;
    // These describe one that was found.
    char *title;
    const char *path, *checksum; ///< of the document's own file, if it has one, and of what that held
    gint64 time;                 ///< when it was written, in seconds since 1970
} PnRecovery;

/// Nothing is on disk until it is written.
PnRecovery *pn_recovery_new(const PnFileType *type);
/// The one most worth offering among those left behind, or NULL: one of the file at `path`, else the newest.
PnRecovery *pn_recovery_find(const PnFileType *type, const char *path);
PnRecovery *pn_recovery_ref(PnRecovery *recovery);
void pn_recovery_unref(PnRecovery *recovery);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnRecovery, pn_recovery_unref)

/// Replaces the copy whole, or leaves it as it was.
bool pn_recovery_write(PnRecovery *recovery, const void *document, const char *title, const char *path,
                       const char *checksum, GError **error);
void pn_recovery_delete(PnRecovery *recovery);

// Keeps a recovery of an editor's document for as long as it has unsaved work.
G_DECLARE_FINAL_TYPE(PnAutosave, pn_autosave, PN, AUTOSAVE, GObject)
/// Releasing it leaves the last recovery on disk, as a crash would.
PnAutosave *pn_autosave_new(PnEditedFile *file);
/// Carries on in a recovery that was found, once the editor has opened its document.
void pn_autosave_adopt(PnAutosave *self, PnRecovery *recovery);
/// Queues the recovery now; for when the program is told to end.
void pn_autosave_flush(PnAutosave *self);
/// Deletes the recovery, because the artist has let the work go.
void pn_autosave_discard(PnAutosave *self);
