// Keeps a workspace and its file in step: saves off the main thread, and notices when another program writes the file.
//
// When that happens and nothing is unsaved, the new contents are taken in, as one undo step. Otherwise the two are at
// odds until the artist chooses.
//
// Signals:
//   changed ()  the state changed, or a save began or ended
#pragma once

#include "core/workspace/files/project.h"
#include "core/workspace/workspace.h"

#define PN_TYPE_PROJECT_FILE (pn_project_file_get_type())
G_DECLARE_FINAL_TYPE(PnProjectFile, pn_project_file, PN, PROJECT_FILE, GObject)

typedef enum {
    PN_DISK_IN_STEP,
    PN_DISK_CHANGED,    ///< by another program, while there was unsaved work
    PN_DISK_UNREADABLE, ///< deleted, or no longer a project; the workspace then counts as unsaved
} PnDiskState;

/// @param lender NULL, or the folder of the samples: a save gives the project its own copies of what it uses from there
PnProjectFile *pn_project_file_new(PnWorkspace *workspace, const char *lender);
/// Puts a project in the workspace.
void pn_project_file_open(PnProjectFile *self, const PnProject *project);

/// Saves the document as it is now. The old file stays whole unless the new one is.
/// Fails with G_IO_ERROR_WRONG_ETAG, writing nothing, if that would overwrite another program's changes.
/// @param path the workspace's own, or a new one, which it then takes
/// @param saved is called afterwards, with NULL for success
void pn_project_file_save(PnProjectFile *self, const char *path, void (*saved)(void *data, const GError *error),
                          void *data);
bool pn_project_file_is_saving(PnProjectFile *self);

PnDiskState pn_project_file_state(PnProjectFile *self);
/// Why the file is unreadable.
const char *pn_project_file_reason(PnProjectFile *self);
/// Of the file's contents when they were last read or written.
const char *pn_project_file_checksum(PnProjectFile *self);
/// Takes in what the file holds now, as one undo step.
void pn_project_file_reload(PnProjectFile *self);
/// Keeps the workspace's version: the next save may overwrite what the file holds now.
void pn_project_file_keep(PnProjectFile *self);
