#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "core/export/record.h"
#include "core/node/file.h"

#define HIDDEN_PREFIX ".pantin-export-"

struct PnStaging {
    char *folder, *hidden;
    int lock;           ///< on a file in the hidden folder. The system lets go of it when the program dies
    GPtrArray *targets; ///< paths
};

static bool fail(GError **error, const char *path, int cause)
{
    g_autofree char *text = g_strdup_printf(_("cannot be written: %s"), g_strerror(cause));
    return pn_file_fail(error, g_io_error_from_errno(cause), path, text);
}

static int open_lock(const char *hidden)
{
    g_autofree char *path = g_build_filename(hidden, "lock", NULL);
    return g_open(path, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0600);
}

static void remove_hidden(const char *hidden, int lock)
{
    pn_folder_empty(hidden);
    close(lock); // a network disk keeps a file for as long as it is open
    g_rmdir(hidden);
}

static void remove_abandoned(const char *folder)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *hidden = g_build_filename(folder, name, NULL);
        bool is_hidden = g_pattern_match_simple(HIDDEN_PREFIX "??????", name);
        int lock = is_hidden && !g_file_test(hidden, G_FILE_TEST_IS_SYMLINK) ? open_lock(hidden) : -1;
        if (lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) == 0)
            remove_hidden(hidden, lock);
        else if (lock >= 0)
            close(lock);
    }
}

PnStaging *pn_staging_new(const char *folder, GError **error)
{
    remove_abandoned(folder);
    // Until it is locked, a new folder looks abandoned, so another export may remove it.
    while (true) {
        g_autofree char *hidden = g_build_filename(folder, HIDDEN_PREFIX "XXXXXX", NULL);
        bool made = g_mkdtemp(hidden) != NULL;
        int lock = made ? open_lock(hidden) : -1;
        if (lock < 0 && made && errno == ENOENT)
            continue;
        if (lock < 0) {
            fail(error, folder, errno);
            g_rmdir(hidden);
            return NULL;
        }
        struct stat status;
        if (flock(lock, LOCK_EX) != 0 || fstat(lock, &status) != 0 || status.st_nlink > 0) {
            PnStaging staging = {g_strdup(folder), g_steal_pointer(&hidden), lock,
                                 g_ptr_array_new_with_free_func(g_free)};
            return g_memdup2(&staging, sizeof staging);
        }
        close(lock);
    }
}

void pn_staging_free(PnStaging *staging)
{
    remove_hidden(staging->hidden, staging->lock);
    g_free(staging->folder);
    g_free(staging->hidden);
    g_ptr_array_unref(staging->targets);
    g_free(staging);
}

static char *staged_path(const PnStaging *staging, const char *age, guint index)
{
    return g_strdup_printf("%s/%s-%u", staging->hidden, age, index);
}

bool pn_staging_add(PnStaging *staging, const char *name, GBytes *content, GError **error)
{
    g_autofree char *staged = staged_path(staging, "new", staging->targets->len);
    char *target = g_build_filename(staging->folder, name, NULL);
    g_ptr_array_add(staging->targets, target);
    int mode;
    if (!pn_file_check_writable(target, &mode, error))
        return false;
    g_autoptr(GError) cause = NULL;
    if (!g_file_set_contents_full(staged, g_bytes_get_data(content, NULL), (gssize)g_bytes_get_size(content),
                                  G_FILE_SET_CONTENTS_DURABLE, 0666, &cause))
        return pn_file_fail(error, G_IO_ERROR_FAILED, target, cause->message);
    if (mode >= 0)
        g_chmod(staged, mode);
    return true;
}

static bool swap_in(const PnStaging *staging, guint index, GError **error)
{
    const char *target = staging->targets->pdata[index];
    g_autofree char *new = staged_path(staging, "new", index), *old = staged_path(staging, "old", index);
    // A second link keeps the name in use throughout, for a game that is watching it. Not every disk has links.
    if (link(target, old) != 0 && g_rename(target, old) != 0 && errno != ENOENT)
        return fail(error, target, errno);
    return g_rename(new, target) == 0 || fail(error, target, errno);
}

static void swap_back(const PnStaging *staging, guint index)
{
    const char *target = staging->targets->pdata[index];
    g_autofree char *new = staged_path(staging, "new", index), *old = staged_path(staging, "old", index);
    if (g_rename(old, target) != 0 && errno == ENOENT && !g_file_test(new, G_FILE_TEST_EXISTS))
        g_unlink(target);
}

bool pn_staging_commit(const PnStaging *staging, GError **error)
{
    for (guint i = 0; i < staging->targets->len; i++) {
        if (!swap_in(staging, i, error)) {
            for (guint done = i + 1; done-- > 0;)
                swap_back(staging, done);
            return false;
        }
    }
    return true;
}

struct PnFolderLock {
    int descriptor;
};

PnFolderLock *pn_folder_lock(const char *folder, GCancellable *cancellable, GError **error)
{
    enum { POLL_US = 10000 };
    g_autoptr(PnFolderLock) lock = g_new(PnFolderLock, 1);
    lock->descriptor = g_open(folder, O_RDONLY | O_CLOEXEC, 0);
    while (!g_cancellable_set_error_if_cancelled(cancellable, error)) {
        if (flock(lock->descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
            return g_steal_pointer(&lock);
        g_usleep(POLL_US);
    }
    return NULL;
}

void pn_folder_unlock(PnFolderLock *lock)
{
    if (lock->descriptor >= 0)
        close(lock->descriptor);
    g_free(lock);
}
