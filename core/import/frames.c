#include "core/import/frames.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/document/file.h"
#include "core/import/importer.h"
#include "core/import/names.h"

/// As in hero/walk/left/0.png.
enum { MOST_DEPTH = 2 };

static bool list_folder(const char *top, const char *within, int depth, GPtrArray *names, GPtrArray *folders,
                        GError **error)
{
    g_autofree char *folder = g_build_filename(top, within, NULL);
    g_autoptr(GDir) entries = g_dir_open(folder, 0, error);
    if (!entries)
        return false;
    if (folders)
        g_ptr_array_add(folders, (void *)pn_name(folder));
    for (const char *entry; (entry = g_dir_read_name(entries));) {
        g_autofree char *name = g_build_filename(within, entry, NULL);
        g_autofree char *path = g_build_filename(top, name, NULL);
        if (entry[0] == '.')
            continue;
        if (!g_file_test(path, G_FILE_TEST_IS_DIR)) {
            if (pn_file_has_extension(entry, "png"))
                g_ptr_array_add(names, (void *)pn_name(name));
        } else if (depth < MOST_DEPTH && !list_folder(top, name, depth + 1, names, folders, error)) {
            return false;
        }
        if (names->len > PN_MAX_LIST) {
            g_set_error(error, PN_IMPORT_ERROR, PN_IMPORT_ERROR_REFUSED,
                        _("%s: it holds more than the limit of %d pictures"), top, PN_MAX_LIST);
            return false;
        }
    }
    return true;
}

static int compare_names(const void *a, const void *b)
{
    return pn_name_compare(*(const char *const *)a, *(const char *const *)b);
}

GPtrArray *pn_list_pictures(const char *folder, GPtrArray *folders, GError **error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    if (!list_folder(folder, "", 0, names, folders, error))
        return NULL;
    g_ptr_array_sort(names, compare_names);
    return g_steal_pointer(&names);
}

bool pn_picture_measure(const char *path, PnRect *area, GError **error)
{
    g_autoptr(GBytes) png = pn_file_read(path, PN_MAX_BINARY_BYTES, error);
    g_autofree char *file = g_filename_display_name(path);
    return png && pn_png_measure(png, file, area, error);
}

const char *pn_picture_stem(const char *name, const char *if_empty)
{
    static const char *const extensions[] = {"png", "aseprite", "ase", "gif", "jpg", "psd"};
    g_autofree char *file = g_path_get_basename(name);
    for (guint i = 0; i < G_N_ELEMENTS(extensions); i++)
        if (pn_file_has_extension(file, extensions[i]))
            *strrchr(file, '.') = '\0';
    const char *stem = pn_name_stem(pn_clean_name(file, ""));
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
    g_array_sort(frames, compare_names);
    g_autoptr(GHashTable) clips = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < frames->len; i++) {
        const PnNamedFrame *named = &g_array_index(frames, PnNamedFrame, i);
        const char *stem = pn_picture_stem(named->name, unnamed_stem(artwork));
        g_autofree char *key = pn_name_fold(stem);
        PnClip *clip = g_hash_table_lookup(clips, key);
        if (!clip) {
            clip = pn_artwork_add_clip(artwork, stem, NAN, pn_name_loops(stem));
            g_hash_table_insert(clips, g_steal_pointer(&key), clip);
        }
        pn_clip_add_frame(clip, named->frame.drawing, named->frame.duration);
    }
}

/// Weighs every picture before any is decoded.
static bool spend_pictures(PnArtwork *artwork, const GPtrArray *names, GError **error)
{
    gint64 before = artwork->pixel_count;
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(artwork->path, names->pdata[i], NULL);
        PnRect area;
        if (!pn_picture_measure(path, &area, error) ||
            !pn_artwork_spend_pixels(artwork, area.width, area.height, error))
            return false;
    }
    artwork->pixel_count = before;
    return true;
}

bool pn_read_frames(PnArtwork *artwork, GBytes *bytes G_GNUC_UNUSED, const PnSource *source, GError **error)
{
    g_autoptr(GPtrArray) all = pn_list_pictures(artwork->path, artwork->files, error);
    if (!all)
        return false;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < all->len; i++)
        if (!source->stems.count ||
            pn_list_find(&source->stems.any, pn_picture_stem(all->pdata[i], unnamed_stem(artwork))) >= 0)
            g_ptr_array_add(names, all->pdata[i]);
    if (!names->len)
        return pn_artwork_fail(artwork, error, _("this folder has no PNG pictures to import"));
    if (!spend_pictures(artwork, names, error))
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
        if (everything)
            pn_clip_add_frame(everything, named.frame.drawing, named.frame.duration);
        else
            g_array_append_val(frames, named);
    }
    pn_artwork_add_named_frames(artwork, frames);
    return true;
}
