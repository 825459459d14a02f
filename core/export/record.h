// A folder's .pantin-exports, which says who wrote each exported file in it, and what they wrote.
#pragma once

#include <glib.h>
#include <stdbool.h>

#include "core/document/preset.h"

#define PN_RECORD_NAME ".pantin-exports"
/// Stands for the format of a sound, which all formats share.
#define PN_RECORD_SOUND "sound"

typedef struct PnRecord PnRecord;
/// A folder's record, as one project sees it. Lines that are damaged, or whose file is gone, are left out.
/// @param project its path; NULL if it has not been saved
PnRecord *pn_record_read(const char *folder, const char *project);
void pn_record_free(PnRecord *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnRecord, pn_record_free)
/// Whether the file on disk has changed since it was read.
bool pn_record_is_outdated(const PnRecord *record);

typedef enum {
    PN_OWNER_UNRECORDED,
    PN_OWNER_SELF, ///< this project, in this format, and the file is unedited
    PN_OWNER_EDITOR,
    PN_OWNER_OTHER_FORMAT,
    PN_OWNER_OTHER_PROJECT, ///< or several
} PnOwner;

/// A checksum that is the same whichever line endings a checkout gave the file. Accepts NULL, as an empty file.
char *pn_record_hash(GBytes *content);
/// Whose the file of that name and hash is.
PnOwner pn_record_owner(const PnRecord *record, const char *name, const char *format, const char *hash);
/// Records a file as this project's or, if `shared`, as one that no project may take for its own.
/// @param old_hash of the file that it replaces, or NULL
void pn_record_set(PnRecord *record, const char *name, const char *format, const char *hash, const char *old_hash,
                   bool shared);
void pn_record_remove(PnRecord *record, const char *name);
/// The record's text. An `interim` one also accepts the old hashes, so that it stays true if the export is killed.
GBytes *pn_record_text(const PnRecord *record, bool interim);

/// Whether an export in that format could have written this content under this name. Code must also be unedited.
bool pn_export_recognises(PnFormat format, const char *name, GBytes *content);
