// Writes an export all or nothing. Every file is first written whole to a hidden folder inside the target; only then
// are they renamed into place, each keeping the file that it replaces until the last has arrived.
#include "core/export/output.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdint.h>
#include <string.h>
#include <unistd.h>

enum { MARK_WITHIN_BYTES = 256 };

typedef struct {
    const PnOutput *output;
    const char *folder;
    char *staging;
    GHashTable *inputs; ///< of file_identity
} Delivery;

static bool fail(GError **error, const char *path, int cause)
{
    g_autofree char *shown = g_filename_display_name(path);
    g_set_error(error, G_IO_ERROR, g_io_error_from_errno(cause), _("%s: cannot be written: %s"), shown,
                g_strerror(cause));
    return false;
}

static char *target_path(const Delivery *delivery, guint index)
{
    const PnOutputFile *file = delivery->output->files->pdata[index];
    return g_build_filename(delivery->folder, file->name, NULL);
}

static char *staged_path(const Delivery *delivery, const char *age, guint index)
{
    return g_strdup_printf("%s/%s-%u", delivery->staging, age, index);
}

/// The same for every path to one file; NULL if there is no such file.
static char *file_identity(const char *path)
{
    GStatBuf status;
    if (g_stat(path, &status) != 0)
        return NULL;
    return g_strdup_printf("%ju:%ju", (uintmax_t)status.st_dev, (uintmax_t)status.st_ino);
}

static bool is_input(const Delivery *delivery, const char *path)
{
    g_autofree char *identity = file_identity(path);
    return identity && g_hash_table_contains(delivery->inputs, identity);
}

static bool may_replace_all(const Delivery *delivery, GError **error)
{
    for (guint i = 0; i < delivery->output->files->len; i++) {
        g_autofree char *path = target_path(delivery, i);
        if (g_file_test(path, G_FILE_TEST_IS_DIR))
            return fail(error, path, EISDIR);
        if (is_input(delivery, path)) {
            g_autofree char *shown = g_filename_display_name(path);
            g_set_error(error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                        _("%s: the project uses this file, and the export would replace it; choose another folder"),
                        shown);
            return false;
        }
    }
    return true;
}

static bool stage_all(const Delivery *delivery, GCancellable *cancellable, GError **error)
{
    for (guint i = 0; i < delivery->output->files->len; i++) {
        if (g_cancellable_set_error_if_cancelled(cancellable, error))
            return false;
        const PnOutputFile *file = delivery->output->files->pdata[i];
        g_autofree char *path = staged_path(delivery, "new", i);
        gsize size;
        const char *data = g_bytes_get_data(file->bytes, &size);
        if (!g_file_set_contents_full(path, data, (gssize)size, G_FILE_SET_CONTENTS_DURABLE, 0666, error)) {
            g_autofree char *target = target_path(delivery, i);
            g_autofree char *shown = g_filename_display_name(target);
            g_prefix_error(error, "%s: ", shown);
            return false;
        }
    }
    return true;
}

static bool swap_in(const Delivery *delivery, guint index, GError **error)
{
    g_autofree char *target = target_path(delivery, index);
    g_autofree char *new = staged_path(delivery, "new", index);
    g_autofree char *old = staged_path(delivery, "old", index);
    // A second link keeps the name in use throughout, for a game that is watching it. Not every disk has links.
    if (link(target, old) != 0 && g_rename(target, old) != 0 && errno != ENOENT)
        return fail(error, target, errno);
    return g_rename(new, target) == 0 || fail(error, target, errno);
}

static void swap_back(const Delivery *delivery, guint index)
{
    g_autofree char *target = target_path(delivery, index);
    g_autofree char *new = staged_path(delivery, "new", index);
    g_autofree char *old = staged_path(delivery, "old", index);
    if (g_rename(old, target) != 0 && errno == ENOENT && !g_file_test(new, G_FILE_TEST_EXISTS))
        g_unlink(target);
}

static bool swap_all(const Delivery *delivery, GError **error)
{
    for (guint i = 0; i < delivery->output->files->len; i++) {
        if (!swap_in(delivery, i, error)) {
            for (guint done = 0; done <= i; done++)
                swap_back(delivery, done);
            return false;
        }
    }
    return true;
}

static void remove_staging(const Delivery *delivery)
{
    for (guint i = 0; i < delivery->output->files->len; i++) {
        g_autofree char *new = staged_path(delivery, "new", i);
        g_autofree char *old = staged_path(delivery, "old", i);
        g_unlink(new);
        g_unlink(old);
    }
    g_rmdir(delivery->staging);
}

static bool bears_mark(const char *path)
{
    FILE *file = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_fopen(path, "rb") : NULL;
    if (!file)
        return false;
    char start[MARK_WITHIN_BYTES];
    size_t length = fread(start, 1, sizeof start, file), mark_length = strlen(PN_OUTPUT_MARK);
    fclose(file);
    for (size_t at = 0; at + mark_length <= length; at++) {
        if (memcmp(start + at, PN_OUTPUT_MARK, mark_length) == 0)
            return true;
    }
    return false;
}

static bool is_in_series(const PnOutput *output, const char *name)
{
    for (guint i = 0; i < output->series->len; i++)
        if (g_regex_match(output->series->pdata[i], name, 0, NULL))
            return true;
    return false;
}

static void remove_stale_pages(const Delivery *delivery)
{
    g_autoptr(GHashTable) written = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < delivery->output->files->len; i++)
        g_hash_table_add(written, ((const PnOutputFile *)delivery->output->files->pdata[i])->name);
    g_autoptr(GDir) listing = g_dir_open(delivery->folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(delivery->folder, name, NULL);
        if (!g_hash_table_contains(written, name) && is_in_series(delivery->output, name) && bears_mark(path) &&
            !is_input(delivery, path))
            g_unlink(path);
    }
}

static bool deliver(const PnOutput *output, const char *folder, GCancellable *cancellable, GError **error)
{
    g_autoptr(GHashTable) inputs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < output->inputs->len; i++) {
        char *identity = file_identity(output->inputs->pdata[i]);
        if (identity)
            g_hash_table_add(inputs, identity);
    }
    g_autofree char *staging = g_build_filename(folder, ".pantin-export-XXXXXX", NULL);
    const Delivery delivery = {output, folder, staging, inputs};
    if (!may_replace_all(&delivery, error))
        return false;
    if (!g_mkdtemp(staging))
        return fail(error, folder, errno);

    bool done = stage_all(&delivery, cancellable, error) && swap_all(&delivery, error);
    remove_staging(&delivery);
    if (done)
        remove_stale_pages(&delivery);
    return done;
}

bool pn_output_write(const PnOutput *output, const char *folder, GCancellable *cancellable, GError **error)
{
    g_autoptr(GPtrArray) missing = g_ptr_array_new_with_free_func(g_free);
    char *path = g_canonicalize_filename(folder, NULL);
    for (; !g_file_test(path, G_FILE_TEST_EXISTS); path = g_path_get_dirname(path))
        g_ptr_array_add(missing, path);
    g_free(path);

    bool done = g_mkdir_with_parents(folder, 0777) == 0 ? deliver(output, folder, cancellable, error)
                                                        : fail(error, folder, errno);
    for (guint i = 0; !done && i < missing->len; i++)
        g_rmdir(missing->pdata[i]);
    return done;
}
