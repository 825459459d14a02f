#include "core/art/art-store.h"

#include <glib/gi18n.h>

#include "core/art/art-files.h"
#include "core/art/importer.h"

/// The outcome of reading one file in one way. Reference-counted, and never changed.
typedef struct {
    const char *path;
    PnArtwork *artwork; ///< beside an error, it is from the last reading that went well
    GError *error;
    GHashTable *states; ///< of the files that the outcome depends on; may be NULL
    guint serial;
} Reading;

static gint serials = 1;

struct PnArtStore {
    GMutex lock;
    GHashTable *readings; ///< by reading_key
    gint64 pixel_count;   ///< of them all
};

static void clear_reading(void *data)
{
    Reading *reading = data;
    pn_artwork_unref(reading->artwork);
    g_clear_error(&reading->error);
    g_clear_pointer(&reading->states, g_hash_table_unref);
}

static void reading_unref(void *reading)
{
    g_atomic_rc_box_release_full(reading, clear_reading);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Reading, reading_unref)

PnArtStore *pn_art_store_new(void)
{
    PnArtStore *store = g_atomic_rc_box_new0(PnArtStore);
    g_mutex_init(&store->lock);
    store->readings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, reading_unref);
    return store;
}

PnArtStore *pn_art_store_ref(PnArtStore *store)
{
    return g_atomic_rc_box_acquire(store);
}

static void clear_store(void *data)
{
    PnArtStore *store = data;
    g_hash_table_unref(store->readings);
    g_mutex_clear(&store->lock);
}

void pn_art_store_unref(PnArtStore *store)
{
    g_atomic_rc_box_release_full(store, clear_store);
}

/// Everything in a source that bears on what is read from its file.
static char *reading_key(const PnSource *source)
{
    GString *key = g_string_new(source->path);
    g_string_append_printf(key, "\n%s %d %d %d %d %d %d", source->kind ? source->kind : "", (int)source->cell[0],
                           (int)source->cell[1], source->margin, source->spacing, source->all_frames, source->by_names);
    PN_EACH(PnStem, stem, source->stems)
        g_string_append_printf(key, "\n%s", stem->name);
    return g_string_free(key, false);
}

static Reading *find(PnArtStore *store, const PnSource *source)
{
    g_autofree char *key = reading_key(source);
    g_mutex_lock(&store->lock);
    Reading *reading = g_hash_table_lookup(store->readings, key);
    if (reading)
        g_atomic_rc_box_acquire(reading);
    g_mutex_unlock(&store->lock);
    return reading;
}

static gint64 count_pixels(const Reading *reading)
{
    return reading && reading->artwork ? reading->artwork->pixel_count : 0;
}

static bool is_full(PnArtStore *store)
{
    g_mutex_lock(&store->lock);
    bool full = store->pixel_count > PN_MAX_ART_PIXELS;
    g_mutex_unlock(&store->lock);
    return full;
}

/// A reading replaces a good one only if it is `newer`, and a failure keeps the good one's artwork.
static void keep(PnArtStore *store, const char *key, Reading *reading, bool newer)
{
    if (g_error_matches(reading->error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    g_mutex_lock(&store->lock);
    const Reading *old = g_hash_table_lookup(store->readings, key);
    if (!old || !old->artwork || newer) {
        Reading *kept = g_atomic_rc_box_new0(Reading);
        const PnArtwork *artwork = reading->artwork || !old ? reading->artwork : old->artwork;
        *kept = (Reading){reading->path, artwork ? pn_artwork_ref(artwork) : NULL,
                          reading->error ? g_error_copy(reading->error) : NULL,
                          reading->states ? g_hash_table_ref(reading->states) : NULL, g_atomic_int_add(&serials, 1)};
        store->pixel_count += count_pixels(kept) - count_pixels(old);
        g_hash_table_insert(store->readings, g_strdup(key), kept);
    }
    g_mutex_unlock(&store->lock);
}

// The lock is not held while reading, so a slow file never holds up the window.
static Reading *read_source(PnArtStore *store, const PnSource *source, GCancellable *cancellable, bool newer)
{
    Reading *reading = g_atomic_rc_box_new0(Reading);
    reading->path = source->path;
    if (is_full(store)) {
        g_autofree char *file = g_filename_display_name(source->path);
        g_set_error(&reading->error, PN_IMPORT_ERROR, PN_IMPORT_ERROR_REFUSED,
                    _("%s: together, the art files hold more than the limit of %d million pixels"), file,
                    (int)(PN_MAX_ART_PIXELS / 1000000));
    } else {
        reading->artwork = pn_artwork_read(source, cancellable, &reading->states, &reading->error);
    }
    g_autofree char *key = reading_key(source);
    keep(store, key, reading, newer);
    return reading;
}

static bool succeeded(const Reading *reading, GError **error)
{
    if (!reading->artwork)
        g_propagate_error(error, g_error_copy(reading->error));
    return reading->artwork != NULL;
}

PnArtwork *pn_art_store_artwork(PnArtStore *store, const PnSource *source, GCancellable *cancellable, GError **error)
{
    g_autoptr(Reading) reading = find(store, source);
    if (!reading)
        reading = read_source(store, source, cancellable, false);
    return succeeded(reading, error) ? pn_artwork_ref(reading->artwork) : NULL;
}

PnImage *pn_art_store_sheet(PnArtStore *store, const PnSource *source, const char *sheet, GError **error)
{
    g_autoptr(PnArtwork) artwork = pn_art_store_artwork(store, source, NULL, error);
    if (!artwork)
        return NULL;
    const PnImage *image = pn_artwork_sheet(artwork, pn_name(sheet));
    if (!image) {
        pn_artwork_fail(artwork, error, _("it has no picture “%s”"), sheet ? sheet : "");
        return NULL;
    }
    return pn_image_ref(image);
}

guint pn_art_store_serial(PnArtStore *store, const PnSource *source)
{
    g_autoptr(Reading) reading = find(store, source);
    return reading ? reading->serial : (guint)g_atomic_int_add(&serials, 1);
}

bool pn_art_store_reload(PnArtStore *store, const PnSource *source, GCancellable *cancellable, GError **error)
{
    g_autoptr(Reading) reading = read_source(store, source, cancellable, true);
    return succeeded(reading, error);
}

bool pn_art_store_failed(PnArtStore *store, const PnSource *source, GError **error)
{
    g_autoptr(Reading) reading = find(store, source);
    if (reading && reading->error)
        g_propagate_error(error, g_error_copy(reading->error));
    return reading && reading->error;
}

void pn_art_store_files(PnArtStore *store, const PnSource *source, GPtrArray *files)
{
    g_autoptr(Reading) reading = find(store, source);
    g_autoptr(GList) paths = reading && reading->states ? g_hash_table_get_keys(reading->states) : NULL;
    g_ptr_array_add(files, (void *)source->path);
    for (const GList *path = paths; path; path = path->next)
        g_ptr_array_add(files, path->data);
}

guint64 pn_art_store_change(PnArtStore *store, const PnSource *source)
{
    g_autoptr(Reading) reading = find(store, source);
    if (!reading || !reading->states)
        return 0;
    guint64 change = 0;
    GHashTableIter files;
    g_hash_table_iter_init(&files, reading->states);
    for (void *path, *was; g_hash_table_iter_next(&files, &path, &was);) {
        gsize state = pn_file_state(path);
        change += state == GPOINTER_TO_SIZE(was) ? 0 : state + 1;
    }
    return change;
}

void pn_art_store_adopt(PnArtStore *store, PnArtStore *other, const PnDocument *document)
{
    PN_EACH(PnSource, source, document->sources) {
        g_autoptr(Reading) reading = find(other, source);
        g_autofree char *key = reading_key(source);
        if (reading && reading->artwork)
            keep(store, key, reading, true);
    }
}

void pn_art_store_replace(PnArtStore *store, PnArtStore *fresh)
{
    g_autoptr(GHashTable) paths = g_hash_table_new(NULL, NULL);
    GHashTableIter readings;
    g_hash_table_iter_init(&readings, fresh->readings);
    for (void *key, *reading; g_hash_table_iter_next(&readings, &key, &reading);) {
        keep(store, key, reading, true);
        g_hash_table_add(paths, (void *)((Reading *)reading)->path);
    }
    g_mutex_lock(&store->lock);
    g_hash_table_iter_init(&readings, store->readings);
    for (void *key, *reading; g_hash_table_iter_next(&readings, &key, &reading);) {
        if (g_hash_table_contains(paths, ((Reading *)reading)->path) && !g_hash_table_contains(fresh->readings, key)) {
            store->pixel_count -= count_pixels(reading);
            g_hash_table_iter_remove(&readings);
        }
    }
    g_mutex_unlock(&store->lock);
}

void pn_art_store_load(PnArtStore *store, const PnDocument *document, GCancellable *cancellable)
{
    PN_EACH(PnSource, source, document->sources)
        if (!g_cancellable_is_cancelled(cancellable))
            pn_artwork_unref(pn_art_store_artwork(store, source, cancellable, NULL));
}
