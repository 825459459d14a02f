#include "core/workspace/files/recovery.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#include "core/document/document-file.h"

static char *drafts_folder(void)
{
    return g_build_filename(g_get_user_state_dir(), "pantin", "drafts", NULL);
}

char *pn_recovery_file(const PnRecovery *draft)
{
    return g_build_filename(draft->folder, "draft.pantin", NULL);
}

static char *note_file(const PnRecovery *draft)
{
    return g_build_filename(draft->folder, "origin.ini", NULL);
}

static PnRecovery *draft_named(const char *name)
{
    g_autofree char *drafts = drafts_folder();
    PnRecovery *draft = g_atomic_rc_box_new0(PnRecovery);
    draft->folder = g_build_filename(drafts, name, NULL);
    draft->lock = -1;
    return draft;
}

PnRecovery *pn_recovery_new(void)
{
    g_autofree char *name = g_uuid_string_random();
    return draft_named(name);
}

PnRecovery *pn_recovery_ref(PnRecovery *draft)
{
    return g_atomic_rc_box_acquire(draft);
}

static void unlock(PnRecovery *draft)
{
    if (draft->lock >= 0)
        close(draft->lock);
    draft->lock = -1;
}

static void clear(void *data)
{
    PnRecovery *draft = data;
    unlock(draft);
    g_free(draft->folder);
    g_free(draft->title);
}

void pn_recovery_unref(PnRecovery *draft)
{
    g_atomic_rc_box_release_full(draft, clear);
}

static bool lock(PnRecovery *draft, int flags)
{
    draft->lock = open(draft->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    return draft->lock >= 0 && flock(draft->lock, LOCK_EX | flags) == 0;
}

static bool write_note(const PnRecovery *draft, const char *name, const char *path, const char *stamp, GError **error)
{
    g_autoptr(GKeyFile) note = g_key_file_new();
    g_autofree char *title = path ? g_filename_display_basename(path) : g_strdup(name ? name : "");
    g_autofree char *uri = path ? g_filename_to_uri(path, NULL, NULL) : NULL;
    g_key_file_set_string(note, "draft", "title", title);
    if (uri)
        g_key_file_set_string(note, "draft", "uri", uri);
    if (stamp)
        g_key_file_set_string(note, "draft", "stamp", stamp);
    g_autofree char *text = g_key_file_to_data(note, NULL, NULL);
    g_autofree char *file = note_file(draft);
    return pn_file_write(file, text, strlen(text), error);
}

bool pn_recovery_write(PnRecovery *draft, const PnDocument *document, const char *path, const char *stamp,
                       GError **error)
{
    if (g_mkdir_with_parents(draft->folder, 0700) != 0) {
        int code = errno;
        g_set_error(error, G_IO_ERROR, g_io_error_from_errno(code), "%s: %s", draft->folder, g_strerror(code));
        return false;
    }
    if (draft->lock < 0)
        lock(draft, 0);
    g_autofree char *file = pn_recovery_file(draft);
    return pn_document_save(document, file, error) && write_note(draft, document->name, path, stamp, error);
}

void pn_recovery_delete(PnRecovery *draft)
{
    // A crash in mid-write may have left a temporary file beside the two that belong there.
    g_autoptr(GDir) folder = g_dir_open(draft->folder, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *file = g_build_filename(draft->folder, name, NULL);
        g_remove(file);
    }
    g_rmdir(draft->folder);
    unlock(draft);
}

// A draft whose note never got written is still worth having: it comes back untitled.
static PnRecovery *claim(const char *name)
{
    g_autoptr(PnRecovery) draft = draft_named(name);
    g_autofree char *file = pn_recovery_file(draft);
    GStatBuf status;
    if (g_stat(file, &status) != 0 || !lock(draft, LOCK_NB))
        return NULL;
    g_autoptr(GKeyFile) note = g_key_file_new();
    g_autofree char *note_path = note_file(draft);
    g_key_file_load_from_file(note, note_path, G_KEY_FILE_NONE, NULL);
    g_autofree char *uri = g_key_file_get_string(note, "draft", "uri", NULL);
    g_autofree char *path = uri ? g_filename_from_uri(uri, NULL, NULL) : NULL;
    g_autofree char *stamp = g_key_file_get_string(note, "draft", "stamp", NULL);
    draft->title = g_key_file_get_string(note, "draft", "title", NULL);
    draft->path = pn_name(path);
    draft->stamp = pn_name(stamp);
    draft->time = status.st_mtime;
    return g_steal_pointer(&draft);
}

static bool is_of(const PnRecovery *draft, const char *path)
{
    return path && g_strcmp0(draft->path, path) == 0;
}

PnRecovery *pn_recovery_find(const char *path)
{
    g_autofree char *drafts = drafts_folder();
    g_autoptr(GDir) folder = g_dir_open(drafts, 0, NULL);
    PnRecovery *best = NULL;
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autoptr(PnRecovery) draft = claim(name);
        if (!draft)
            continue;
        if (!best || (is_of(draft, path) == is_of(best, path) ? draft->time > best->time : is_of(draft, path))) {
            g_clear_pointer(&best, pn_recovery_unref);
            best = g_steal_pointer(&draft);
        }
    }
    return best;
}

void pn_recovery_restore(const PnRecovery *draft, PnProject *project)
{
    project->path = draft->path;
    project->stamp = draft->stamp;
    project->modified = true;
}
