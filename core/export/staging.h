// Replaces several files of a folder, all or none. Each is first written whole to a hidden folder inside it; only then
// are they renamed into place, each keeping the file that it replaces until the last has arrived.
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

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
