// Copies of unsaved work, written unasked, so that a crash costs seconds.
//
// Each draft is a folder under $XDG_STATE_HOME/pantin/drafts. Whoever holds a PnRecovery holds a lock on it, which the
// system drops when the process dies; so a draft that can be locked is one that a crash left behind.
#pragma once

#include "core/workspace/files/project.h"

/// Counted, and safe to share with the disk queue. Dropping the last reference leaves the files where they are.
typedef struct {
    char *folder;
    int lock;
    // These describe a draft that was found.
    char *title;
    const char *path, *stamp; ///< of the project's own file, as in PnProject
    gint64 time;              ///< when it was written, in seconds since 1970
} PnRecovery;

/// Nothing is on disk until it is written.
PnRecovery *pn_recovery_new(void);
/// The draft most worth offering among those left behind, or NULL: one of the project at `path`, else the newest.
PnRecovery *pn_recovery_find(const char *path);
PnRecovery *pn_recovery_ref(PnRecovery *draft);
void pn_recovery_unref(PnRecovery *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnRecovery, pn_recovery_unref)

/// Replaces the draft whole, or leaves it as it was.
bool pn_recovery_write(PnRecovery *draft, const PnDocument *document, const char *path, const char *stamp,
                       GError **error);
void pn_recovery_delete(PnRecovery *draft);

/// The file to give to pn_project_load_async.
char *pn_recovery_file(const PnRecovery *draft);
/// Makes the project loaded from that file what it was before the crash: unsaved changes to the original.
void pn_recovery_restore(const PnRecovery *draft, PnProject *project);
