#include "core/workspace/files/recovery.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#include "core/document/document-file.h"

// The words of the note, which every release must read.
#define GROUP "draft"
#define CHECKSUM_KEY "stamp"

static char *recoveries_folder(const PnFileType *type)
{
    return g_build_filename(g_get_user_state_dir(), "pantin", type->recovery_folder, NULL);
}

static char *note_file(const PnRecovery *recovery)
{
    return g_build_filename(recovery->folder, "origin.ini", NULL);
}

static PnRecovery *recovery_named(const PnFileType *type, const char *name)
{
    g_autofree char *recoveries = recoveries_folder(type);
    PnRecovery *recovery = g_atomic_rc_box_new0(PnRecovery);
    recovery->folder = g_build_filename(recoveries, name, NULL);
    recovery->file = g_strconcat(recovery->folder, type->recovery_tail, NULL);
    recovery->type = type;
    recovery->lock = -1;
    return recovery;
}

PnRecovery *pn_recovery_new(const PnFileType *type)
{
    g_autofree char *name = g_uuid_string_random();
    return recovery_named(type, name);
}

PnRecovery *pn_recovery_ref(PnRecovery *recovery)
{
    return g_atomic_rc_box_acquire(recovery);
}

static void unlock(PnRecovery *recovery)
{
    if (recovery->lock >= 0)
        close(recovery->lock);
    recovery->lock = -1;
}

static void clear(void *data)
{
    PnRecovery *recovery = data;
    unlock(recovery);
    g_free(recovery->folder);
    g_free(recovery->file);
    g_free(recovery->title);
}

void pn_recovery_unref(PnRecovery *recovery)
{
    g_atomic_rc_box_release_full(recovery, clear);
}

static bool lock(PnRecovery *recovery, int flags)
{
    recovery->lock = open(recovery->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    return recovery->lock >= 0 && flock(recovery->lock, LOCK_EX | flags) == 0;
}

static bool write_note(const PnRecovery *recovery, const char *title, const char *path, const char *checksum,
                       GError **error)
{
    g_autoptr(GKeyFile) note = g_key_file_new();
    g_autofree char *uri = path ? g_filename_to_uri(path, NULL, NULL) : NULL;
    g_key_file_set_string(note, GROUP, "title", title);
    if (uri)
        g_key_file_set_string(note, GROUP, "uri", uri);
    if (checksum)
        g_key_file_set_string(note, GROUP, CHECKSUM_KEY, checksum);
    g_autofree char *text = g_key_file_to_data(note, NULL, NULL);
    g_autofree char *file = note_file(recovery);
    return pn_file_write(file, text, strlen(text), error);
}

bool pn_recovery_write(PnRecovery *recovery, const void *document, const char *title, const char *path,
                       const char *checksum, GError **error)
{
    if (g_mkdir_with_parents(recovery->folder, 0700) != 0)
        return pn_file_fail(error, g_io_error_from_errno(errno), recovery->folder, g_strerror(errno));
    if (recovery->lock < 0)
        lock(recovery, 0);
    return pn_node_save(document, recovery->file, recovery->type->format, error) &&
           write_note(recovery, title, path, checksum, error);
}

void pn_recovery_delete(PnRecovery *recovery)
{
    g_remove(recovery->file);
    // Besides the note, a crash in mid-write may have left a temporary file.
    pn_folder_empty(recovery->folder);
    g_rmdir(recovery->folder);
    unlock(recovery);
}

// One with no note, or even no folder, is still worth having: it comes back untitled.
static PnRecovery *claim(const PnFileType *type, const char *entry)
{
    g_autofree char *name = g_strndup(entry, strcspn(entry, "."));
    g_autoptr(PnRecovery) recovery = recovery_named(type, name);
    GStatBuf status;
    if (g_stat(recovery->file, &status) != 0 || g_mkdir_with_parents(recovery->folder, 0700) != 0 ||
        !lock(recovery, LOCK_NB))
        return NULL;
    g_autoptr(GKeyFile) note = g_key_file_new();
    g_autofree char *note_path = note_file(recovery);
    g_key_file_load_from_file(note, note_path, G_KEY_FILE_NONE, NULL);
    g_autofree char *uri = g_key_file_get_string(note, GROUP, "uri", NULL);
    g_autofree char *path = uri ? g_filename_from_uri(uri, NULL, NULL) : NULL;
    g_autofree char *checksum = g_key_file_get_string(note, GROUP, CHECKSUM_KEY, NULL);
    recovery->title = g_key_file_get_string(note, GROUP, "title", NULL);
    recovery->path = pn_name(path);
    recovery->checksum = pn_name(checksum);
    recovery->time = status.st_mtime;
    return g_steal_pointer(&recovery);
}

static bool is_of(const PnRecovery *recovery, const char *path)
{
    return path && g_strcmp0(recovery->path, path) == 0;
}

PnRecovery *pn_recovery_find(const PnFileType *type, const char *path)
{
    g_autofree char *recoveries = recoveries_folder(type);
    g_autoptr(GDir) folder = g_dir_open(recoveries, 0, NULL);
    PnRecovery *best = NULL;
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autoptr(PnRecovery) recovery = claim(type, name);
        if (!recovery)
            continue;
        if (!best ||
            (is_of(recovery, path) == is_of(best, path) ? recovery->time > best->time : is_of(recovery, path))) {
            g_clear_pointer(&best, pn_recovery_unref);
            best = g_steal_pointer(&recovery);
        }
    }
    return best;
}
