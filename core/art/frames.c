#include "core/art/frames.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/art/art-files.h"
#include "core/art/budget.h"
#include "core/art/importer.h"
#include "core/art/names.h"
#include "core/art/own-exports.h"

/// As in hero/walk/left/0.png.
enum { MOST_DEPTH = 2 };
/// The deepest sheets of the LPC generator lie half as deep.
enum { MOST_LIBRARY_DEPTH = 16 };

typedef struct {
    const char *top;
    GPtrArray *names;
    PnArtwork *watcher;
    const char *too_deep;
    guint entries, most_pictures;
    int most_depth;
    int rank; ///< of the pictures in `names`
} Listing;

static bool is_small_enough(const Listing *listing, GError **error)
{
    if (listing->names->len > listing->most_pictures)
        g_set_error(error, PN_IMPORT_ERROR, PN_IMPORT_ERROR_REFUSED,
                    _("%s: it holds more than the limit of %d pictures"), listing->top, (int)listing->most_pictures);
    else if (listing->entries > PN_MAX_FOLDER_ENTRIES)
        g_set_error(error, PN_IMPORT_ERROR, PN_IMPORT_ERROR_REFUSED,
                    _("%s: it holds more than the limit of %d files and folders"), listing->top, PN_MAX_FOLDER_ENTRIES);
    else
        return true;
    return false;
}

/// Only the pictures of the lowest rank are listed. 0 for a file that is no picture.
static int rank_of(const Listing *listing, const char *name, const char *path)
{
    enum { EXTRA = 100, EXPORT = 200 };
    int rank = pn_file_picture_rank(name);
    if (!rank || rank > listing->rank)
        return rank;
    bool is_extra = (!listing->watcher || listing->watcher->reading >= PN_READING_2) &&
                    pn_name_has_word(name, " preview previews faceset portrait icon thumbnail screenshot mockup ");
    return rank + (pn_is_exported_file(path) ? EXPORT : is_extra ? EXTRA : 0);
}

static bool list_folder(Listing *listing, const char *within, int depth, GError **error)
{
    g_autofree char *folder = g_build_filename(listing->top, within, NULL);
    if (listing->watcher)
        pn_artwork_watch(listing->watcher, folder);
    g_autoptr(GDir) entries = g_dir_open(folder, 0, error);
    if (!entries)
        return false;
    for (const char *entry; (entry = g_dir_read_name(entries));) {
        g_autofree char *name = g_build_filename(within, entry, NULL);
        g_autofree char *path = g_build_filename(listing->top, name, NULL);
        bool is_hidden = entry[0] == '.', is_folder = !is_hidden && g_file_test(path, G_FILE_TEST_IS_DIR);
        listing->entries++;
        int rank = is_hidden || is_folder ? 0 : rank_of(listing, name, path);
        if (rank && rank < listing->rank) {
            listing->rank = rank;
            g_ptr_array_set_size(listing->names, 0);
        }
        if (rank == listing->rank)
            g_ptr_array_add(listing->names, (void *)pn_name(name));
        if (is_folder && depth == listing->most_depth &&
            (!listing->too_deep || pn_name_compare(name, listing->too_deep) < 0))
            listing->too_deep = pn_name(name);
        if (!is_small_enough(listing, error) ||
            (is_folder && depth < listing->most_depth && !list_folder(listing, name, depth + 1, error)))
            return false;
    }
    return true;
}

GPtrArray *pn_list_pictures(const char *folder, PnArtwork *watcher, const char **too_deep, GError **error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    Listing listing = {folder,          names, watcher, .most_pictures = PN_MAX_LIST, .most_depth = MOST_DEPTH,
                       .rank = G_MAXINT};
    if (!list_folder(&listing, "", 0, error))
        return NULL;
    if (too_deep)
        *too_deep = listing.too_deep;
    g_ptr_array_sort(names, pn_name_order);
    return g_steal_pointer(&names);
}

GPtrArray *pn_list_library_pictures(const char *folder, GError **error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    Listing listing = {folder, names, .most_pictures = PN_MAX_FOLDER_ENTRIES, .most_depth = MOST_LIBRARY_DEPTH,
                       .rank = G_MAXINT};
    if (!list_folder(&listing, "", 0, error))
        return NULL;
    g_ptr_array_sort(names, pn_name_order);
    return g_steal_pointer(&names);
}

const char *pn_picture_stem(const char *name, const char *if_empty, int reading)
{
    static const char *const extensions[] = {"png", "aseprite", "ase", "gif", "jpg", "psd", "jpeg", "bmp", "webp"};
    g_autofree char *file = g_path_get_basename(name);
    for (guint i = 0; i < G_N_ELEMENTS(extensions); i++)
        if (pn_file_has_extension(file, extensions[i]))
            *strrchr(file, '.') = '\0';
    const char *stem = (reading >= PN_READING_2 ? pn_frame_stem : pn_name_stem)(pn_clean_name(file, ""));
    if (!strchr(name, '/'))
        return *stem ? stem : pn_name(if_empty);

    g_autofree char *folder = g_strdelimit(g_path_get_dirname(name), "/", ' ');
    g_autofree char *folded_folder = pn_name_fold(folder);
    g_autofree char *folded_stem = pn_name_fold(stem);
    if (strstr(folded_folder, folded_stem) || g_str_equal(folded_stem, "frame"))
        return pn_clean_name(folder, if_empty);
    g_autofree char *both = g_strconcat(folder, " ", stem, NULL);
    return strstr(folded_stem, folded_folder) ? stem : pn_clean_name(both, if_empty);
}

static const char *unnamed_stem(const PnArtwork *artwork)
{
    return pn_file_stem(artwork->path);
}

void pn_artwork_add_named_frames(PnArtwork *artwork, GArray *frames)
{
    g_array_sort(frames, pn_name_order);
    g_autoptr(GHashTable) clips = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < frames->len; i++) {
        const PnNamedFrame *named = &g_array_index(frames, PnNamedFrame, i);
        const char *stem = pn_picture_stem(named->name, unnamed_stem(artwork), artwork->reading);
        g_autofree char *key = pn_name_fold(stem);
        PnClip *clip = g_hash_table_lookup(clips, key);
        if (!clip) {
            clip = pn_artwork_add_clip(artwork, stem, NAN, pn_name_loops(stem));
            g_hash_table_insert(clips, g_steal_pointer(&key), clip);
        }
        pn_clip_add_frame(clip, named->frame.drawing, named->frame.duration);
    }
}

/// Checks the sizes in the headers. Only one picture at a time is whole in memory, so they may come to far more than
/// those of a file.
static bool charge_pictures(PnArtwork *artwork, const GPtrArray *names, GError **error)
{
    artwork->most_pixels = PN_MAX_FOLDER_PIXELS;
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(artwork->path, names->pdata[i], NULL);
        PnRect area;
        if (!pn_artwork_charge_picture(artwork, path, &area, error))
            return false;
    }
    artwork->pixel_count = 0;
    artwork->most_pixels = PN_MAX_ART_PIXELS;
    return true;
}

bool pn_read_frames(PnArtwork *artwork, GBytes *bytes G_GNUC_UNUSED, const PnSource *source, GError **error)
{
    g_autoptr(GPtrArray) all = pn_list_pictures(artwork->path, artwork, NULL, error);
    if (!all)
        return false;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < all->len; i++)
        if (!source->stems.count ||
            pn_list_find(&source->stems.any, pn_picture_stem(all->pdata[i], unnamed_stem(artwork), source->reading)) >=
                0)
            g_ptr_array_add(names, all->pdata[i]);
    if (!names->len)
        return pn_artwork_fail(artwork, error, _("this folder has no pictures to import"));
    if (!charge_pictures(artwork, names, error))
        return false;

    pn_artwork_add_layer(artwork, unnamed_stem(artwork));
    g_autoptr(GArray) frames = g_array_new(false, false, sizeof(PnNamedFrame));
    PnClip *everything = source->all_frames ? pn_artwork_add_clip(artwork, "default", NAN, true) : NULL;
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(artwork->path, names->pdata[i], NULL);
        PnImage *image = pn_artwork_load(artwork, path, error);
        if (!image)
            return false;
        g_autofree char *valid = g_uri_escape_string(names->pdata[i], "/ ()", true);
        const char *sheet = pn_artwork_add_sheet(artwork, valid, image);
        PnNamedFrame named = {names->pdata[i], {pn_artwork_cut(artwork, sheet, image->area), PN_USUAL_DURATION}};
        pn_image_trim(image, image->area);
        if (!pn_artwork_charge_area(artwork, (gint64)image->area.width * image->area.height, error))
            return false;
        if (everything)
            pn_clip_add_frame(everything, named.frame.drawing, named.frame.duration);
        else
            g_array_append_val(frames, named);
    }
    pn_artwork_add_named_frames(artwork, frames);
    return true;
}
