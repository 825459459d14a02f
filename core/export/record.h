// A folder's .pantin-exports, which says who wrote each exported file in it, and what they wrote.
#pragma once

#include <gio/gio.h>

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

// Replaces several files of a folder, all or none. Each is first written whole to a hidden folder inside it; only then
// are they renamed into place, each keeping the file that it replaces until the last has arrived.
typedef struct PnStaging PnStaging;
/// Also removes the hidden folders that killed programs left there.
PnStaging *pn_staging_new(const char *folder, GError **error);
/// Removes the hidden folder, and with it whatever was not committed.
void pn_staging_free(PnStaging *staging);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnStaging, pn_staging_free)

/// Files arrive in the order added, with the permissions of those that they replace. A read-only one is refused.
bool pn_staging_add(PnStaging *staging, const char *name, GBytes *content, GError **error);
bool pn_staging_commit(const PnStaging *staging, GError **error);

/// Waits until no other export holds the folder, and holds it until the lock is freed. On a disk that has no locks, it
/// does not wait.
typedef struct PnFolderLock PnFolderLock;
PnFolderLock *pn_folder_lock(const char *folder, GCancellable *cancellable, GError **error);
void pn_folder_unlock(PnFolderLock *lock);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnFolderLock, pn_folder_unlock)
