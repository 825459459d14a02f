#include "core/art/art-store.h"

#include <glib/gi18n.h>

#include "core/art/art-files.h"
#include "core/art/importer.h"
#include "core/image/sparse.h"
#include "core/node/json-write.h"

enum {
    FEW_PICTURES = 32,        ///< a project with no more than these has them all read at once
    SPARSE_BYTES = 128 << 20, ///< of the pictures that are read when they are drawn
};

/// The outcome of reading one file in one way. Reference-counted; only `used` ever changes.
typedef struct {
    const char *path;
    PnArtwork *artwork; ///< beside an error, it is from the last reading that went well
    GError *error;
    GHashTable *states; ///< of the files that the outcome depends on; may be NULL
    PnSparse *sparse;   ///< in place of `artwork`; with neither, and no error, the file is still to be decoded
    PnRect area;        ///< of a picture that is read when it is drawn
    guint64 used;       ///< the store's clock when `sparse` was last wanted
    guint serial;
} Reading;

static gint serials = 1;

struct PnArtStore {
    GMutex lock;
    GHashTable *readings; ///< by reading_key
    gint64 pixel_count;   ///< of the artworks
    gint64 sparse_bytes;
    guint64 clock;
};

static void clear_reading(void *data)
{
    Reading *reading = data;
    pn_artwork_unref(reading->artwork);
    g_clear_pointer(&reading->sparse, pn_sparse_unref);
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
    g_string_append_printf(key, " %d %d ", source->reading, source->layer_facings);
    pn_json_write_node(&(PnJsonWriter){.text = key}, source->cut);
    PN_EACH(PnStem, stem, source->stems)
        g_string_append_printf(key, "\n%s", stem->name);
    return g_string_free(key, false);
}

static Reading *find(PnArtStore *store, const PnSource *source)
{
    g_autofree char *key = reading_key(source);
    g_mutex_lock(&store->lock);
    Reading *reading = g_hash_table_lookup(store->readings, key);
    if (reading) {
        g_atomic_rc_box_acquire(reading);
        reading->used = ++store->clock;
    }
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

static bool has_pixels(const Reading *reading)
{
    return reading && (reading->artwork || reading->sparse);
}

/// Adds a reading to the store's counts, or with -1 takes it away.
static void count(PnArtStore *store, const Reading *reading, int sign)
{
    store->pixel_count += sign * count_pixels(reading);
    store->sparse_bytes += reading && reading->sparse ? sign * (gint64)pn_sparse_bytes(reading->sparse) : 0;
}

/// Stores a copy, with the lock held.
static void put(PnArtStore *store, const char *key, Reading reading)
{
    Reading *kept = g_atomic_rc_box_new0(Reading);
    *kept = (Reading){reading.path,
                      reading.artwork ? pn_artwork_ref(reading.artwork) : NULL,
                      reading.error ? g_error_copy(reading.error) : NULL,
                      reading.states ? g_hash_table_ref(reading.states) : NULL,
                      reading.sparse ? pn_sparse_ref(reading.sparse) : NULL,
                      reading.area,
                      ++store->clock,
                      reading.serial};
    count(store, g_hash_table_lookup(store->readings, key), -1);
    count(store, kept, 1);
    g_hash_table_insert(store->readings, g_strdup(key), kept);
}

/// Drops the pixels that were wanted longest ago, but never the latest.
static void make_room(PnArtStore *store)
{
    for (guint64 latest = store->clock; store->sparse_bytes > SPARSE_BYTES;) {
        Reading oldest = {.used = latest};
        const char *oldest_key = NULL;
        GHashTableIter readings;
        g_hash_table_iter_init(&readings, store->readings);
        for (void *key, *each; g_hash_table_iter_next(&readings, &key, &each);) {
            if (((Reading *)each)->sparse && ((Reading *)each)->used < oldest.used) {
                oldest = *(Reading *)each;
                oldest_key = key;
            }
        }
        if (!oldest_key)
            return;
        oldest.sparse = NULL;
        put(store, oldest_key, oldest);
    }
}

/// A reading replaces a good one only if it is `newer` or holds more, and a failure keeps the good one's pixels.
static void keep(PnArtStore *store, const char *key, const Reading *reading, bool newer)
{
    if (g_error_matches(reading->error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    g_mutex_lock(&store->lock);
    const Reading *old = g_hash_table_lookup(store->readings, key);
    if (!has_pixels(old) || newer || (reading->artwork && !old->artwork)) {
        Reading kept = *reading;
        if (old && kept.error) {
            kept.artwork = kept.artwork ? kept.artwork : old->artwork;
            kept.sparse = old->sparse;
            kept.area = old->area;
        }
        // Pixels that were dropped may still be on show, so a change since the first reading must yet be noticed.
        bool is_same = old && !old->error && !newer;
        kept.states = is_same ? old->states : kept.states;
        kept.serial = is_same && !kept.error ? old->serial : (guint)g_atomic_int_add(&serials, 1);
        put(store, key, kept);
        make_room(store);
    }
    g_mutex_unlock(&store->lock);
}

typedef enum { READ_WHOLE, READ_SPARSE, READ_SIZE } Extent;

/// Whether a source is one picture, of which the project follows only the pixels.
static bool is_plain_picture(const PnSource *source)
{
    bool is_grid = g_strcmp0(source->kind, "sheet") == 0 && !(source->cut && source->cut->islands);
    return !source->checksum && (!source->kind || is_grid || g_str_equal(source->kind, "lpc"));
}

static void read_size(Reading *reading)
{
    g_autoptr(PnArtwork) file = pn_artwork_new(reading->path, NULL);
    g_autofree char *folder = g_path_get_dirname(reading->path);
    // What is missing may turn up under another spelling.
    if (!pn_artwork_charge_picture(file, reading->path, &reading->area, &reading->error))
        pn_artwork_watch(file, folder);
    reading->states = g_hash_table_ref(file->states);
}

// The lock is not held while reading, so a slow file never holds up the window.
static Reading *read_source(PnArtStore *store, const PnSource *source, Extent extent, GCancellable *cancellable,
                            bool newer)
{
    Reading *reading = g_atomic_rc_box_new0(Reading);
    reading->path = source->path;
    if (extent == READ_SIZE) {
        read_size(reading);
    } else if (is_full(store)) {
        g_autofree char *file = g_filename_display_name(source->path);
        g_set_error(&reading->error, PN_IMPORT_ERROR, PN_IMPORT_ERROR_REFUSED,
                    _("%s: together, the art files hold more than the limit of %d million pixels"), file,
                    (int)(PN_MAX_ART_PIXELS / 1000000));
    } else {
        reading->artwork = pn_artwork_read(source, cancellable, &reading->states, &reading->error);
    }
    const PnImage *sheet = reading->artwork ? pn_artwork_sheet(reading->artwork, NULL) : NULL;
    if (sheet)
        reading->area = sheet->area;
    if (sheet && extent == READ_SPARSE && g_hash_table_size(reading->artwork->sheets) == 1) {
        reading->sparse = pn_sparse_new(sheet, &reading->error);
        g_clear_pointer(&reading->artwork, pn_artwork_unref);
    }
    g_autofree char *key = reading_key(source);
    keep(store, key, reading, newer);
    return reading;
}

/// A reading that has at least that much, or an error.
static Reading *obtain(PnArtStore *store, const PnSource *source, Extent extent, GCancellable *cancellable)
{
    g_autoptr(Reading) reading = find(store, source);
    if (reading &&
        (reading->artwork || reading->error || extent == READ_SIZE || (reading->sparse && extent == READ_SPARSE)))
        return g_steal_pointer(&reading);
    return read_source(store, source, extent, cancellable, false);
}

static bool succeeded(const Reading *reading, GError **error)
{
    if (!reading->artwork)
        g_propagate_error(error, g_error_copy(reading->error));
    return reading->artwork != NULL;
}

PnArtwork *pn_art_store_artwork(PnArtStore *store, const PnSource *source, GCancellable *cancellable, GError **error)
{
    g_autoptr(Reading) reading = obtain(store, source, READ_WHOLE, cancellable);
    return succeeded(reading, error) ? pn_artwork_ref(reading->artwork) : NULL;
}

PnArtwork *pn_art_store_peek(PnArtStore *store, const PnSource *source, PnRect *area)
{
    g_autoptr(Reading) reading = find(store, source);
    *area = reading ? reading->area : (PnRect){0};
    return reading && reading->artwork ? pn_artwork_ref(reading->artwork) : NULL;
}

/// @param area NULL for the whole sheet
static PnImage *get_pixels(PnArtStore *store, const PnSource *source, const char *sheet, const PnRect *area,
                           GError **error)
{
    g_autoptr(Reading) reading =
        obtain(store, source, !sheet && is_plain_picture(source) ? READ_SPARSE : READ_WHOLE, NULL);
    if (reading->sparse && !sheet)
        return pn_sparse_crop(reading->sparse, area ? pn_sparse_bounds(reading->sparse, *area) : reading->area, error);
    if (!succeeded(reading, error))
        return NULL;
    const PnImage *image = pn_artwork_sheet(reading->artwork, pn_name(sheet));
    if (!image) {
        pn_artwork_fail(reading->artwork, error, _("it has no picture “%s”"), sheet ? sheet : "");
        return NULL;
    }
    return pn_image_ref(image);
}

guint pn_art_store_serial(PnArtStore *store, const PnSource *source)
{
    g_autoptr(Reading) reading = find(store, source);
    return reading ? reading->serial : (guint)g_atomic_int_add(&serials, 1);
}

PnImage *pn_art_store_sheet(PnArtStore *store, const PnSource *source, const char *sheet, GError **error)
{
    return get_pixels(store, source, sheet, NULL, error);
}

PnImage *pn_art_store_cut(PnArtStore *store, const PnSource *source, const char *sheet, PnRect area, GError **error)
{
    return get_pixels(store, source, sheet, &area, error);
}

bool pn_art_store_reload(PnArtStore *store, const PnSource *source, GCancellable *cancellable, GError **error)
{
    g_autoptr(Reading) reading = read_source(store, source, READ_WHOLE, cancellable, true);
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
        if (has_pixels(reading))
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
            count(store, reading, -1);
            g_hash_table_iter_remove(&readings);
        }
    }
    g_mutex_unlock(&store->lock);
}

static void load(PnArtStore *store, const PnDocument *document, Extent of_many, GCancellable *cancellable)
{
    guint pictures = 0;
    PN_EACH(PnSource, source, document->sources)
        pictures += is_plain_picture(source);
    PN_EACH(PnSource, source, document->sources)
        if (!g_cancellable_is_cancelled(cancellable))
            reading_unref(obtain(store, source,
                                 pictures > FEW_PICTURES && is_plain_picture(source) ? of_many : READ_WHOLE,
                                 cancellable));
}

void pn_art_store_load(PnArtStore *store, const PnDocument *document, GCancellable *cancellable)
{
    load(store, document, READ_SIZE, cancellable);
}

void pn_art_store_load_all(PnArtStore *store, const PnDocument *document)
{
    load(store, document, READ_SPARSE, NULL);
}
