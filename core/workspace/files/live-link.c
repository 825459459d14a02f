#include "core/workspace/files/live-link.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "core/art/names.h"
#include "core/merge/merge.h"
#include "core/task/task.h"

enum {
    SETTLE_MS = 60,   ///< after a file is closed, for the others that are saved with it
    RETRY_MS = 400,   ///< after a file could not be read
    PATIENT_TRIES = 8 ///< before the artist is told of that
};

struct _PnLiveLink {
    GObject parent;
    PnWorkspace *workspace;
    GHashTable *monitors; ///< by folder
    GHashTable *users;    ///< each watched path, to an array of the paths of the sources that depend on it
    GHashTable *stale;    ///< the paths of sources that are to be read again
    GHashTable *failures; ///< the paths of those that could not be, to how often that has happened in a row
    GHashTable *unclosed; ///< files that are being written
    GPtrArray *watched;   ///< the sources that `users` was made for
    guint timer, idle;
};

G_DEFINE_FINAL_TYPE(PnLiveLink, pn_live_link, G_TYPE_OBJECT)

// Merging

static void tell(PnLiveLink *self, const GPtrArray *notes)
{
    if (notes->len == 1)
        pn_workspace_notify(self->workspace, false, "%s", (const char *)notes->pdata[0]);
    else if (notes->len > 1)
        pn_workspace_notify(self->workspace, false,
                            ngettext("%u thing in the changed art could not be matched; see Problems",
                                     "%u things in the changed art could not be matched; see Problems", notes->len),
                            notes->len);
}

/// @return whether the project changed
static bool merge(PnLiveLink *self)
{
    g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
    PnDocument *merged = pn_merge_all(pn_workspace_document(self->workspace), pn_workspace_art(self->workspace), notes);
    bool changed = merged != NULL;
    if (merged)
        pn_workspace_amend(self->workspace, merged);
    tell(self, notes);
    return changed;
}

// Reading

/// The files are read into a store of their own, so that the new pixels and the merged project appear together.
typedef struct {
    PnDocument *stale; ///< only its sources
    PnArtStore *art;
} Reading;

static void clear_reading(void *data)
{
    Reading *reading = data;
    pn_node_unref(reading->stale);
    pn_art_store_unref(reading->art);
}

static void read_art(void *data, PnTask *task)
{
    Reading *reading = data;
    pn_art_store_load(reading->art, reading->stale, task->cancellable);
}

static void schedule(PnLiveLink *self, guint delay);
static void watch(PnLiveLink *self);

/// @return whether the source could be read
static bool note_outcome(PnLiveLink *self, PnArtStore *art, const PnSource *source)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(PnArtwork) artwork = pn_art_store_artwork(art, source, NULL, &error);
    if (artwork) {
        g_hash_table_remove(self->failures, source->path);
        return true;
    }
    guint tries = GPOINTER_TO_UINT(g_hash_table_lookup(self->failures, source->path)) + 1;
    g_hash_table_insert(self->failures, (void *)source->path, GUINT_TO_POINTER(tries));
    if (tries < PATIENT_TRIES)
        g_hash_table_add(self->stale, (void *)source->path);
    else if (tries == PATIENT_TRIES)
        pn_workspace_notify(self->workspace, false, _("The art was left as it was. %s"), error->message);
    return false;
}

static void finish_reading(void *owner, void *data, const GError *error G_GNUC_UNUSED)
{
    PnLiveLink *self = owner;
    const Reading *reading = data;
    bool saved_meanwhile = g_hash_table_size(self->stale) > 0, any_read = false;
    PN_EACH(PnSource, source, reading->stale->sources)
        any_read |= note_outcome(self, reading->art, source);
    pn_art_store_adopt(pn_workspace_art(self->workspace), reading->art, reading->stale);
    if (any_read && !merge(self))
        pn_workspace_art_changed(self->workspace);
    watch(self);
    if (g_hash_table_size(self->stale))
        schedule(self, saved_meanwhile ? SETTLE_MS : RETRY_MS);
}

static const PnTaskKind art_reading = {sizeof(Reading), read_art, clear_reading, finish_reading};

static bool is_being_written(PnLiveLink *self, const PnSource *source)
{
    GHashTableIter files;
    g_hash_table_iter_init(&files, self->unclosed);
    for (void *file; g_hash_table_iter_next(&files, &file, NULL);) {
        GPtrArray *users = g_hash_table_lookup(self->users, file);
        if (users && g_ptr_array_find(users, source->path, NULL))
            return true;
    }
    return false;
}

static gboolean start_reading(void *data)
{
    PnLiveLink *self = data;
    self->timer = 0;
    if (pn_task_is_pending(&art_reading, self))
        return G_SOURCE_REMOVE;
    Reading reading = {pn_document_new(NULL), pn_art_store_new()};
    PN_EACH(PnSource, source, pn_workspace_document(self->workspace)->sources)
        if (g_hash_table_contains(self->stale, source->path) && !is_being_written(self, source))
            pn_list_append(&reading.stale->sources.any, pn_node_ref(source));
    // A source that was passed over is marked again when its file is closed.
    g_hash_table_remove_all(self->stale);
    pn_task_start(&art_reading, self, &reading);
    return G_SOURCE_REMOVE;
}

static void schedule(PnLiveLink *self, guint delay)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    self->timer = g_timeout_add(delay, start_reading, self);
}

// Watching

static void mark_stale(PnLiveLink *self, const char *path, bool is_open)
{
    const char *key;
    GPtrArray *users;
    if (!g_hash_table_lookup_extended(self->users, path, (void **)&key, (void **)&users))
        return;
    if (is_open) {
        g_hash_table_add(self->unclosed, (void *)key);
        return;
    }
    g_hash_table_remove(self->unclosed, key);
    for (guint i = 0; i < users->len; i++) {
        g_hash_table_add(self->stale, users->pdata[i]);
        g_hash_table_remove(self->failures, users->pdata[i]);
    }
    schedule(self, SETTLE_MS);
}

static void note_file(PnLiveLink *self, GFile *file, bool is_open)
{
    const char *path = g_file_peek_path(file);
    mark_stale(self, path, is_open);
    // A folder of numbered pictures changes with any picture in it.
    g_autofree char *folder = g_path_get_dirname(path);
    if (!is_open && (pn_file_has_extension(path, "png") || g_file_test(path, G_FILE_TEST_IS_DIR)))
        mark_stale(self, folder, false);
    // A file that could not be read may have been waiting for a picture that it did not name before.
    GHashTableIter failures;
    g_hash_table_iter_init(&failures, self->failures);
    for (void *source;
         !is_open && pn_file_has_extension(path, "png") && g_hash_table_iter_next(&failures, &source, NULL);) {
        g_hash_table_add(self->stale, source);
        schedule(self, SETTLE_MS);
    }
}

static void folder_changed(PnLiveLink *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
    if (event == G_FILE_MONITOR_EVENT_ATTRIBUTE_CHANGED)
        return;
    // Both of these are followed by a hint that the changes are done.
    note_file(self, file, event == G_FILE_MONITOR_EVENT_CHANGED || event == G_FILE_MONITOR_EVENT_CREATED);
    if (other && event == G_FILE_MONITOR_EVENT_RENAMED)
        note_file(self, other, false);
}

static void stop_monitor(void *monitor)
{
    g_signal_handlers_disconnect_matched(monitor, G_SIGNAL_MATCH_FUNC, 0, 0, NULL, folder_changed, NULL);
    g_file_monitor_cancel(monitor);
    g_object_unref(monitor);
}

static GHashTable *new_monitors(void)
{
    return g_hash_table_new_full(NULL, NULL, NULL, stop_monitor);
}

// Folders are watched, not files: painting programs often save by putting a new file in the old one's place.
static void watch_path(PnLiveLink *self, GHashTable *old, const char *path, const PnSource *source)
{
    GPtrArray *users = g_hash_table_lookup(self->users, path);
    if (!users)
        g_hash_table_insert(self->users, (void *)pn_name(path), users = g_ptr_array_new());
    g_ptr_array_add(users, (void *)source->path);

    g_autofree char *parent = g_path_get_dirname(path);
    const char *folder = pn_name(g_file_test(path, G_FILE_TEST_IS_DIR) ? path : parent);
    if (g_hash_table_contains(self->monitors, folder) ||
        (path != source->path && !g_file_test(folder, G_FILE_TEST_IS_DIR)))
        return;
    void *monitor = NULL;
    if (!g_hash_table_steal_extended(old, folder, NULL, &monitor)) {
        g_autoptr(GFile) file = g_file_new_for_path(folder);
        monitor = g_file_monitor_directory(file, G_FILE_MONITOR_WATCH_MOVES, NULL, NULL);
        if (!monitor)
            return;
        g_signal_connect_swapped(monitor, "changed", G_CALLBACK(folder_changed), self);
    }
    g_hash_table_insert(self->monitors, (void *)folder, monitor);
}

static void watch(PnLiveLink *self)
{
    g_autoptr(GHashTable) old = self->monitors;
    self->monitors = new_monitors();
    g_hash_table_remove_all(self->users);
    g_ptr_array_set_size(self->watched, 0);
    PN_EACH(PnSource, source, pn_workspace_document(self->workspace)->sources) {
        g_ptr_array_add(self->watched, (void *)source->path);
        g_autoptr(GPtrArray) files = g_ptr_array_new();
        pn_art_store_files(pn_workspace_art(self->workspace), source, files);
        for (guint i = 0; i < files->len; i++) {
            watch_path(self, old, files->pdata[i], source);
            g_autofree char *target = realpath(files->pdata[i], NULL);
            if (target && !g_str_equal(target, files->pdata[i]))
                watch_path(self, old, target, source);
        }
    }
}

static bool watches_all(PnLiveLink *self, const PnDocument *document)
{
    bool same = document->sources.count == self->watched->len;
    for (guint i = 0; same && i < document->sources.count; i++)
        same = document->sources.at[i]->path == self->watched->pdata[i];
    return same;
}

// A project may be older than its art: one that has just been opened, or one that undo has brought back.
static gboolean catch_up(void *data)
{
    PnLiveLink *self = data;
    self->idle = 0;
    merge(self);
    if (!watches_all(self, pn_workspace_document(self->workspace)))
        watch(self);
    return G_SOURCE_REMOVE;
}

static void stop(PnLiveLink *self)
{
    pn_task_drop(&art_reading, self);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_handle_id(&self->idle, g_source_remove);
    g_hash_table_remove_all(self->stale);
    g_hash_table_remove_all(self->failures);
    g_hash_table_remove_all(self->unclosed);
}

static void workspace_changed(PnLiveLink *self, PnChange changes)
{
    if (changes & PN_CHANGE_OPENED) {
        stop(self);
        watch(self);
        g_ptr_array_set_size(self->watched, 0);
    }
    if (changes & PN_CHANGE_DOCUMENT && !self->idle)
        self->idle = g_idle_add_full(G_PRIORITY_HIGH_IDLE, catch_up, self, NULL);
}

static void finalize(GObject *object)
{
    PnLiveLink *self = PN_LIVE_LINK(object);
    stop(self);
    g_signal_handlers_disconnect_by_data(self->workspace, self);
    g_object_unref(self->workspace);
    GHashTable *tables[] = {self->monitors, self->users, self->stale, self->failures, self->unclosed};
    for (guint i = 0; i < G_N_ELEMENTS(tables); i++)
        g_hash_table_unref(tables[i]);
    g_ptr_array_unref(self->watched);
    G_OBJECT_CLASS(pn_live_link_parent_class)->finalize(object);
}

static void pn_live_link_class_init(PnLiveLinkClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void pn_live_link_init(PnLiveLink *self)
{
    self->monitors = new_monitors();
    self->users = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref);
    self->stale = g_hash_table_new(NULL, NULL);
    self->failures = g_hash_table_new(NULL, NULL);
    self->unclosed = g_hash_table_new(NULL, NULL);
    self->watched = g_ptr_array_new();
}

PnLiveLink *pn_live_link_new(PnWorkspace *workspace)
{
    PnLiveLink *self = g_object_new(PN_TYPE_LIVE_LINK, NULL);
    self->workspace = g_object_ref(workspace);
    g_signal_connect_swapped(workspace, "changed", G_CALLBACK(workspace_changed), self);
    workspace_changed(self, PN_CHANGE_OPENED | PN_CHANGE_DOCUMENT);
    return self;
}
