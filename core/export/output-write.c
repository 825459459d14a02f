// Decides what an export may replace in its folder, and writes it there. data/docs/exporting.md has the rules.
#include "core/export/output.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "core/export/job.h"
#include "core/export/record.h"
#include "core/node/file.h"

enum { MOST_LISTED = 8 };

typedef struct {
    const PnOutput *output;
    const char *folder;
    PnRecord *record;     ///< as it will be afterwards
    GPtrArray *contents;  ///< GBytes for each file; NULL for one that is left as it is
    GPtrArray *conflicts; ///< a sentence on each file that only force may replace
    GPtrArray *stale;     ///< paths to remove afterwards
    bool was_recorded;    ///< the record knew this export, and so all its pages
} Plan;

static Plan empty_plan(const PnOutput *output, const char *folder)
{
    return (Plan){output, folder, .contents = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref),
                  .conflicts = g_ptr_array_new_with_free_func(g_free), .stale = g_ptr_array_new_with_free_func(g_free)};
}

static void clear_plan(Plan *plan)
{
    g_clear_pointer(&plan->record, pn_record_free);
    g_ptr_array_unref(plan->contents);
    g_ptr_array_unref(plan->conflicts);
    g_ptr_array_unref(plan->stale);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Plan, clear_plan)

/// What is in the folder under one name.
typedef struct {
    char *path;
    bool exists;
    GBytes *content; ///< NULL if it cannot be read
    char *hash;
    PnOwner owner;
    bool recognised; ///< it is unrecorded, and looks like this export's
} Existing;

static void clear_existing(Existing *old)
{
    g_free(old->path);
    g_bytes_unref(old->content);
    g_free(old->hash);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Existing, clear_existing)

static const char *recorded_format(const Plan *plan, PnOutputRole role)
{
    static const char *const roles[] = {[PN_OUTPUT_HEADER] = "header",
                                        [PN_OUTPUT_CREDITS] = "credits",
                                        [PN_OUTPUT_SOUND] = PN_RECORD_SOUND,
                                        [PN_OUTPUT_IMPORT] = "import"};
    return role == PN_OUTPUT_OWN ? pn_format_names[plan->output->format] : roles[role];
}

static Existing look_at(const Plan *plan, const char *name, PnOutputRole role)
{
    Existing old = {g_build_filename(plan->folder, name, NULL)};
    old.exists = g_file_test(old.path, G_FILE_TEST_EXISTS);
    old.content = pn_file_read(old.path, G_MAXINT, NULL);
    old.hash = pn_record_hash(old.content);
    old.owner = pn_record_owner(plan->record, name, recorded_format(plan, role), old.hash);
    old.recognised = old.content && (old.owner == PN_OWNER_UNRECORDED || role == PN_OUTPUT_CREDITS) &&
                     pn_export_recognises(plan->output->format, name, old.content);
    return old;
}

static void add_conflict(Plan *plan, const Existing *old)
{
    static const char *const causes[] = {
        [PN_OWNER_UNRECORDED] = N_("%s: this file was edited, or was not exported in this format"),
        [PN_OWNER_EDITOR] = N_("%s: this file was edited after it was exported"),
        [PN_OWNER_OTHER_FORMAT] = N_("%s: this file was exported in another format"),
        [PN_OWNER_OTHER_PROJECT] = N_("%s: this file was exported from another project"),
    };
    g_autofree char *shown = g_filename_display_name(old->path);
    GString *sentence = g_string_new(_(causes[old->owner]));
    g_string_replace(sentence, "%s", shown, 1);
    g_ptr_array_add(plan->conflicts, g_string_free(sentence, false));
}

static bool plan_file(Plan *plan, const PnOutputFile *file, GError **error)
{
    g_auto(Existing) old = look_at(plan, file->name, file->role);
    g_autofree char *hash = pn_record_hash(file->bytes);
    bool unclaimed = old.owner == PN_OWNER_UNRECORDED || old.owner == PN_OWNER_EDITOR;
    bool is_own = !old.exists || old.owner == PN_OWNER_SELF || old.recognised, shared = false;
    plan->was_recorded |= file->role == PN_OUTPUT_OWN && old.owner != PN_OWNER_UNRECORDED;

    if (file->role == PN_OUTPUT_SOUND && old.content && g_bytes_equal(old.content, file->bytes)) {
        pn_record_set(plan->record, file->name, PN_RECORD_SOUND, hash, NULL, !is_own);
        g_ptr_array_add(plan->contents, NULL);
        return true;
    }
    if (plan->output->folder && old.content && g_str_equal(hash, old.hash)) { // a running game may have it open
        pn_record_set(plan->record, file->name, recorded_format(plan, file->role), hash, NULL, false);
        g_ptr_array_add(plan->contents, NULL);
        return true;
    }
    if (!pn_inputs_spare(plan->output->inputs, old.path, error) || !pn_file_check_writable(old.path, NULL, error))
        return false;
    if (file->role == PN_OUTPUT_SOUND && !is_own)
        return pn_file_fail(error, G_IO_ERROR_WRONG_ETAG, old.path, _("this name has just been taken; export again"));

    GBytes *content = NULL;
    if (file->role == PN_OUTPUT_CREDITS && old.recognised) {
        shared = old.owner != PN_OWNER_SELF && old.owner != PN_OWNER_UNRECORDED;
        content = pn_credits_merge(old.content, file->bytes, g_str_has_suffix(file->name, ".csv"), !shared);
        g_free(hash);
        hash = pn_record_hash(content);
    } else if (!is_own && !(unclaimed && g_str_equal(hash, old.hash))) {
        add_conflict(plan, &old);
    }
    pn_record_set(plan->record, file->name, recorded_format(plan, file->role), hash,
                  old.exists && is_own && !shared ? old.hash : NULL, shared);
    g_ptr_array_add(plan->contents, content ? content : g_bytes_ref(file->bytes));
    return true;
}

static bool is_in_series(const PnOutput *output, const char *name)
{
    for (guint i = 0; i < output->series->len; i++)
        if (g_regex_match(output->series->pdata[i], name, 0, NULL))
            return true;
    return false;
}

static void find_stale_pages(Plan *plan, GHashTable *written)
{
    g_autoptr(GDir) listing = g_dir_open(plan->folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        if (g_hash_table_contains(written, name) || !is_in_series(plan->output, name))
            continue;
        g_auto(Existing) old = look_at(plan, name, PN_OUTPUT_OWN);
        if ((old.owner == PN_OWNER_SELF || (old.recognised && !plan->was_recorded)) &&
            pn_inputs_spare(plan->output->inputs, old.path, NULL) && pn_file_check_writable(old.path, NULL, NULL)) {
            pn_record_remove(plan->record, name);
            g_ptr_array_add(plan->stale, g_steal_pointer(&old.path));
        }
    }
}

static bool refuse_conflicts(const GPtrArray *conflicts, GError **error)
{
    g_autoptr(GString) list = g_string_new(conflicts->pdata[0]);
    for (guint i = 1; i < MIN(conflicts->len, MOST_LISTED); i++)
        g_string_append_printf(list, "\n%s", (const char *)conflicts->pdata[i]);
    if (conflicts->len > MOST_LISTED) {
        guint more = conflicts->len - MOST_LISTED;
        g_string_append_c(list, '\n');
        g_string_append_printf(list, ngettext("and %u more file", "and %u more files", more), more);
    }
    g_set_error_literal(error, PN_OUTPUT_ERROR, PN_OUTPUT_ERROR_CONFLICT, list->str);
    return false;
}

static bool make_plan(Plan *plan, GCancellable *cancellable, GError **error)
{
    g_autoptr(PnFolderLock) lock = pn_folder_lock(plan->folder, cancellable, error);
    if (!lock)
        return false;
    plan->record = pn_record_read(plan->folder, plan->output->project);
    g_autoptr(GHashTable) written = g_hash_table_new(g_str_hash, g_str_equal);
    PN_EACH(PnOutputFile, file, PN_ITEMS(plan->output->files)) {
        if (!g_hash_table_add(written, file->name))
            return pn_file_fail(error, G_IO_ERROR_EXISTS, file->name,
                                _("a sound has the name of this file; rename it"));
        if (!plan_file(plan, file, error))
            return false;
    }
    find_stale_pages(plan, written);
    return plan->output->force || plan->conflicts->len == 0 || refuse_conflicts(plan->conflicts, error);
}

static bool stage_all(const Plan *plan, PnStaging *staging, GCancellable *cancellable, GError **error)
{
    g_autoptr(GBytes) interim = pn_record_text(plan->record, true), final = pn_record_text(plan->record, false);
    if (!pn_staging_add(staging, PN_RECORD_NAME, interim, error))
        return false;
    for (guint i = 0; i < plan->contents->len; i++) {
        const PnOutputFile *file = plan->output->files->pdata[i];
        if (g_cancellable_set_error_if_cancelled(cancellable, error) ||
            (plan->contents->pdata[i] && !pn_staging_add(staging, file->name, plan->contents->pdata[i], error)))
            return false;
    }
    return pn_staging_add(staging, PN_RECORD_NAME, final, error);
}

/// The folder is not held during the slow part, so if another export ends meanwhile, this one starts again.
static bool deliver(const PnOutput *output, const char *folder, GCancellable *cancellable, GError **error)
{
    while (true) {
        g_auto(Plan) plan = empty_plan(output, folder);
        g_autoptr(PnStaging) staging = make_plan(&plan, cancellable, error) ? pn_staging_new(folder, error) : NULL;
        if (!staging || !stage_all(&plan, staging, cancellable, error))
            return false;
        g_autoptr(PnFolderLock) lock = pn_folder_lock(folder, cancellable, error);
        if (lock && pn_record_is_outdated(plan.record))
            continue;
        if (!lock || !pn_staging_commit(staging, error))
            return false;
        for (guint i = 0; i < plan.stale->len; i++)
            g_unlink(plan.stale->pdata[i]);
        return true;
    }
}

static bool write_folder(const PnOutput *output, const char *folder, GCancellable *cancellable, GError **error)
{
    g_autoptr(GPtrArray) missing = g_ptr_array_new_with_free_func(g_free);
    char *path = g_canonicalize_filename(folder, NULL);
    for (; !g_file_test(path, G_FILE_TEST_EXISTS); path = g_path_get_dirname(path))
        g_ptr_array_add(missing, path);
    g_free(path);

    bool done = g_mkdir_with_parents(folder, 0777) == 0
                    ? deliver(output, folder, cancellable, error)
                    : pn_file_fail(error, g_io_error_from_errno(errno), folder, g_strerror(errno));
    for (guint i = 0; !done && i < missing->len; i++)
        g_rmdir(missing->pdata[i]);
    return done;
}

static bool can_write(const PnOutput *output, const char *folder, GCancellable *cancellable, GError **error)
{
    g_auto(Plan) plan = empty_plan(output, folder);
    return !g_file_test(folder, G_FILE_TEST_IS_DIR) || make_plan(&plan, cancellable, error);
}

static bool add_line(const char *path, const char *line, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path), *old = NULL;
    if (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_get_contents(path, &old, NULL, error))
        return false;
    g_auto(GStrv) lines = g_strsplit_set(old ? old : "", "\r\n", -1);
    if (g_strv_contains((const char **)lines, line))
        return true;
    g_autofree char *text =
        g_strconcat(old ? old : "", old && *old && !g_str_has_suffix(old, "\n") ? "\n" : "", line, "\n", NULL);
    g_mkdir_with_parents(folder, 0777);
    return pn_file_write(path, text, strlen(text), error);
}

bool pn_output_write(const PnOutput *output, const char *folder, GCancellable *cancellable, GError **error)
{
    // An add-on comes first, as it plays earlier exports too; but not unless all the folders can be written.
    if (output->shared->len > 0 && !can_write(output, folder, cancellable, error))
        return false;
    PN_EACH(PnOutput, shared, PN_ITEMS(output->shared))
        if (!can_write(shared, shared->folder, cancellable, error))
            return false;
    PN_EACH(PnOutput, shared, PN_ITEMS(output->shared))
        if (!write_folder(shared, shared->folder, cancellable, error))
            return false;
    return (!output->list || add_line(output->list, output->listed, error)) &&
           write_folder(output, folder, cancellable, error);
}
