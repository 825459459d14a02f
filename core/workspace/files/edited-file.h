// Keeps an editor and its file in step: saves off the main thread, and notices when another program writes the file.
//
// When that happens and nothing is unsaved, the new contents are taken in, as one undo step. Otherwise the two differ
// until the artist chooses.
//
// Signals:
//   changed ()  the state changed
#pragma once

#include "core/workspace/files/project.h"

G_DECLARE_FINAL_TYPE(PnEditedFile, pn_edited_file, PN, EDITED_FILE, GObject)

typedef enum {
    PN_DISK_IN_STEP,
    PN_DISK_CHANGED,    ///< by another program, while there was unsaved work
    PN_DISK_UNREADABLE, ///< deleted, or damaged; the editor then counts as unsaved
} PnDiskState;

/// @param lender NULL, or for a project the folder of the samples: a save gives the project its own copies of what it
///               uses from there
PnEditedFile *pn_edited_file_new(PnEditor *editor, const PnFileType *type, const char *lender);
PnEditor *pn_edited_file_editor(PnEditedFile *self);
const PnFileType *pn_edited_file_type(PnEditedFile *self);
/// Call it whenever the editor has opened a document.
/// @param checksum of the contents of the file that the document descends from, if it has one
void pn_edited_file_opened(PnEditedFile *self, const char *checksum);

typedef void (*PnSavedFunc)(void *data, const GError *error);
/// Saves the document as it is now. The old file stays whole unless the new one is.
/// Fails with G_IO_ERROR_WRONG_ETAG, writing nothing, if that would overwrite another program's changes.
/// @param path the editor's own, or a new one, which it then takes
void pn_edited_file_save(PnEditedFile *self, const char *path, PnSavedFunc saved, void *data);
bool pn_edited_file_is_saving(PnEditedFile *self);

PnDiskState pn_edited_file_state(PnEditedFile *self);
/// Why the file is unreadable.
const char *pn_edited_file_reason(PnEditedFile *self);
/// Of the file's contents when they were last read or written.
const char *pn_edited_file_checksum(PnEditedFile *self);
/// Takes in what the file holds now, as one undo step.
void pn_edited_file_reload(PnEditedFile *self);
/// Keeps the editor's version: the next save may overwrite what was last found in the file.
void pn_edited_file_keep(PnEditedFile *self);
