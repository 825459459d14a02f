// Works out what some files and folders are, from their names and sizes.
#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "core/art/art-files.h"
#include "core/art/formats/lpc.h"
#include "core/art/frames.h"
#include "core/art/guess/depth.h"
#include "core/art/names.h"
#include "core/art/own-exports.h"
#include "core/image/islands.h"
#include "core/image/picture.h"
#include "core/import/import-private.h"
#include "core/node/file.h"
#include "core/node/node.h"

/// A folder is judged by this many of its pictures.
enum { SAMPLE = 24 };

static void clear_file(void *data)
{
    PnImportFile *file = data;
    pn_node_unref(file->source);
    pn_artwork_unref(file->artwork);
}

static PnSource *add_file(GArray *files, const char *path, const PnImporter *importer, const PnImportOptions *options)
{
    PnSource *source = pn_node_new(&pn_source_schema);
    source->name = pn_file_stem(path);
    source->path = pn_name(path);
    source->kind = pn_name(importer->kind);
    source->reading = PN_LATEST_READING;
    source->all_frames = options->all_frames && importer->read != pn_read_lpc && importer->read != pn_read_flare;
    source->by_names = options->by_names && importer->read == pn_read_atlas;
    g_array_append_val(files, ((PnImportFile){source, importer}));
    return source;
}

static bool is_numbered(const char *path)
{
    return pn_frame_stem(pn_file_stem(path)) != pn_name_without_size(pn_file_stem(path));
}

/// Whether a picture shows three or more separate figures of about one size.
static bool holds_several(const char *path)
{
    g_autoptr(GBytes) bytes = pn_file_read(path, PN_MAX_BINARY_BYTES, NULL);
    g_autoptr(PnImage) image = bytes ? pn_picture_decode(bytes, "", NULL) : NULL;
    g_autoptr(GArray) pieces = image ? pn_image_pieces(image, image->area) : NULL;
    gint64 most = 0;
    guint large = 0;
    for (guint i = 0; pieces && i < pieces->len; i++)
        most = MAX(most, g_array_index(pieces, PnIsland, i).pixels);
    for (guint i = 0; pieces && i < pieces->len; i++)
        large += 3 * g_array_index(pieces, PnIsland, i).pixels > 2 * most;
    return large > 2;
}

/// Whether pictures look like single frames, rather than like sheets or strips.
static bool are_frames(const GPtrArray *paths)
{
    guint numbered = 0, sampled = MIN(paths->len, SAMPLE), strips = 0;
    PnRect first = {0};
    bool same_size = true;
    for (guint i = 0; i < paths->len; i++)
        numbered += is_numbered(paths->pdata[i]);
    for (guint i = 0; i < sampled; i++) {
        PnRect area = {0};
        if (pn_picture_measure(paths->pdata[i], &area, NULL) && pn_lpc_is_plain(area))
            return false;
        first = i == 0 ? area : first;
        same_size &= area.width == first.width && area.height == first.height;
        strips += area.width >= 2 * area.height;
    }
    return numbered > 1 && !pn_file_is_animated(paths->pdata[0]) &&
           (strips * 2 < sampled || (same_size && numbered > 2 && first.width < 3 * first.height)) &&
           !(holds_several(paths->pdata[0]) && holds_several(paths->pdata[paths->len / 2]));
}

/// Whether the artist has said how pictures are to be cut, and so that they are sheets.
static bool is_cut(const PnImportOptions *options)
{
    return options->given &
           (PN_SETTING_BIT(PN_SETTING_CELL) | PN_SETTING_BIT(PN_SETTING_REGION) | PN_SETTING_BIT(PN_SETTING_CLIPS));
}

static bool wants_frames(const GPtrArray *paths, const PnImportOptions *options)
{
    return options->importer
               ? options->importer->is_folder
               : !is_cut(options) && !(options->given & PN_SETTING_BIT(PN_SETTING_ROWS)) && are_frames(paths);
}

static bool add_picture(GArray *files, const char *path, const PnImportOptions *options, GError **error)
{
    PnRect area;
    if (!options->importer && !pn_picture_measure(path, &area, error))
        return false;
    const PnImporter *importer = options->importer;
    if (!importer && !is_cut(options) && pn_file_is_animated(path))
        importer = pn_importer_find("animation");
    if (!importer)
        importer = pn_importer_find(!is_cut(options) && pn_lpc_is_sheet(path, area) ? "lpc" : "sheet");
    add_file(files, path, importer, options);
    return true;
}

/// A numbered picture stands for all those of its stem, and the stems of one folder make one source.
static void add_frame(GArray *files, const char *path, const PnImportOptions *options)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    PnSource *source = NULL;
    for (guint i = 0; i < files->len && !source; i++) {
        PnSource *other = g_array_index(files, PnImportFile, i).source;
        source = other->stems.count && g_str_equal(other->path, folder) ? other : NULL;
    }
    if (!source)
        source = add_file(files, folder, pn_importer_find("frames"), options);
    const char *stem = pn_picture_stem(name, source->name, source->reading);
    if (pn_list_find(&source->stems.any, stem) < 0)
        ((PnStem *)pn_list_add(&source->stems.any, &pn_stem_schema))->name = stem;
}

static bool has_telltale(const char *path, const PnImporter *importer)
{
    g_autoptr(GBytes) text = importer->telltale ? pn_file_read_text(path, NULL) : NULL;
    return !text || strstr(g_bytes_get_data(text, NULL), importer->telltale);
}

/// The files directly in a folder that have one of an importer's extensions, in natural order.
static GPtrArray *list_files_for(const char *folder, const PnImporter *importer, bool with_exports)
{
    GPtrArray *paths = g_ptr_array_new();
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *entry; entries && (entry = g_dir_read_name(entries));) {
        g_autofree char *path = g_build_filename(folder, entry, NULL);
        if (entry[0] != '.' && pn_importer_for_file(entry) == importer && has_telltale(path, importer) &&
            (with_exports || !pn_is_exported_file(path)))
            g_ptr_array_add(paths, (void *)pn_name(path));
    }
    g_ptr_array_sort(paths, pn_name_order);
    pn_import_sort(paths);
    return paths;
}

static char *describe_too_deep(const char *folder, const char *too_deep)
{
    g_autofree char *top = g_filename_display_name(folder);
    g_autofree char *shown = g_filename_display_name(too_deep);
    return g_strdup_printf(_("%s: folders as deep as “%s” are not searched; import their art on its own"), top, shown);
}

/// Whether some Aseprite files have one frame each, as when a whole strip is painted on one canvas.
static bool are_unanimated(const GPtrArray *paths)
{
    enum { FRAME_COUNT_AT = 6 };
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(GBytes) bytes = pn_file_read(paths->pdata[i], PN_MAX_BINARY_BYTES, NULL);
        const void *count = bytes ? g_bytes_get_region(bytes, 2, FRAME_COUNT_AT, 1) : NULL;
        if (!count || memcmp(count, "\1\0", 2) != 0)
            return false;
    }
    return true;
}

static bool name_motions(const GPtrArray *pictures)
{
    guint named = 0;
    for (guint i = 0; i < pictures->len; i++)
        named += pn_name_role(pictures->pdata[i]) != PN_ROLE_UNKNOWN;
    return named > 1;
}

/// @return whether the folder has any
static bool add_working_files(GArray *files, const char *folder, const GPtrArray *pictures, bool with_exports,
                              const PnImportOptions *options)
{
    for (const PnImporter *importer = pn_importers; importer->kind; importer++) {
        // Beside pictures, a text file is more likely a licence, and a Photoshop file what they were painted in.
        bool gives_way = importer->read == pn_read_flare || importer->read == pn_read_psd;
        bool wanted = options->importer ? options->importer == importer : !gives_way || !pictures->len;
        g_autoptr(GPtrArray) paths =
            wanted && importer->extensions[0] ? list_files_for(folder, importer, with_exports) : NULL;
        if (paths && !options->importer && importer->read == pn_read_aseprite && name_motions(pictures) &&
            are_unanimated(paths))
            continue;
        for (guint i = 0; paths && i < paths->len; i++)
            add_file(files, paths->pdata[i], importer, options);
        if (paths && paths->len)
            return true;
    }
    return false;
}

/// LPC keeps its sheets deeper than other art is looked for. NULL unless the folder holds nothing else.
static GPtrArray *list_lpc_sheets(const char *folder)
{
    g_autoptr(GPtrArray) names = pn_list_library_pictures(folder, NULL);
    for (guint i = 0; names && i < names->len; i++) {
        g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
        PnRect area;
        if (!pn_picture_measure(path, &area, NULL) || !pn_lpc_is_sheet(path, area))
            return NULL;
    }
    return g_steal_pointer(&names);
}

/// A folder of frames is one source. If each folder in it is named as a layer is, each of those is one.
static void add_frame_folders(GArray *files, const char *folder, const GPtrArray *pictures,
                              const PnImportOptions *options)
{
    g_autoptr(GPtrArray) layers = g_ptr_array_new();
    bool are_layers = true;
    int least = G_MAXINT;
    for (guint i = 0; i < pictures->len && are_layers; i++) {
        const char *path = pictures->pdata[i], *name = path + strlen(folder) + 1,
                   *slash = strchr(name, G_DIR_SEPARATOR);
        g_autofree char *inner = g_strndup(path, slash ? slash - path : 0);
        int depth = slash ? pn_layer_depth(inner + (name - path)) : -1;
        are_layers = depth >= 0 && !pn_name_role(inner + (name - path));
        least = MIN(least, depth);
        if (!layers->len || layers->pdata[layers->len - 1] != pn_name(inner))
            g_ptr_array_add(layers, (void *)pn_name(inner));
    }
    are_layers &= layers->len > 1 && least <= pn_layer_depth("torso");
    pn_import_sort(layers);
    for (guint i = 0; i < (are_layers ? layers->len : 1); i++)
        add_file(files, are_layers ? layers->pdata[i] : folder, pn_importer_find("frames"), options);
}

static gint64 area_of(const char *path)
{
    PnRect area = {0};
    pn_picture_measure(path, &area, NULL);
    return (gint64)area.width * area.height;
}

/// What the name of a picture in a folder tells.
typedef struct {
    const char *folder, *motion; ///< or NULL
    bool has_facing, is_layer;
    gint64 area;
} Named;

/// Whether a picture is the sheet of everything that often comes with a strip for each motion, or for each facing of
/// one. Its name tells less than theirs, and it is about as large as they are together.
static bool is_whole_sheet(const Named *all, guint count, const Named *sheet)
{
    gint64 together = 0, largest = 0;
    guint parts = 0;
    bool has_basics = sheet->motion != NULL;
    for (const Named *part = all; part < all + count && !sheet->has_facing && !sheet->is_layer; part++) {
        if (sheet->motion ? part->has_facing && part->motion == sheet->motion && part->folder == sheet->folder
                          : part->motion != NULL) {
            together += part->area;
            largest = MAX(largest, part->area);
            parts++;
            has_basics |= pn_name_role(part->motion) < PN_ROLE_ONCE;
        }
    }
    return parts > 2 && has_basics && 2 * sheet->area >= together && sheet->area >= 2 * largest;
}

static void leave_out_whole_sheets(const char *folder, GPtrArray *pictures, GPtrArray *notes)
{
    guint count = MIN(pictures->len, PN_MAX_IMPORTED_FILES);
    g_autofree Named *all = g_new(Named, count);
    for (guint i = 0; i < count; i++) {
        const char *path = pictures->pdata[i], *name = pn_name_plain(path + strlen(folder)), *rest;
        g_autofree char *own_folder = g_path_get_dirname(path);
        all[i] = (Named){pn_name(own_folder), .area = area_of(path)};
        all[i].has_facing = !isnan(pn_name_facing(pn_name_plain(pn_file_stem(path)), &rest));
        all[i].motion = pn_name_motion(pn_name_role(rest) ? rest : name);
        all[i].is_layer = pn_layer_depth(name) >= 0 && !all[i].motion;
    }
    for (guint i = count; i-- > 0;) {
        if (!is_whole_sheet(all, count, &all[i]))
            continue;
        g_autofree char *shown = g_filename_display_basename(pictures->pdata[i]);
        pn_notes_add(notes, _("%s: it seems to repeat the other pictures, and was left out."), shown);
        g_ptr_array_remove_index(pictures, i);
    }
}

/// A folder stands for its working files if it has any, and else for its pictures.
static bool add_folder(GArray *files, const char *folder, const PnImportOptions *options, GPtrArray *notes,
                       GError **error)
{
    const char *too_deep;
    g_autoptr(GPtrArray) pictures = pn_list_pictures(folder, NULL, &too_deep, error);
    if (!pictures)
        return false;
    g_autofree char *first = pictures->len ? g_build_filename(folder, pictures->pdata[0], NULL) : NULL;
    if (add_working_files(files, folder, pictures, false, options) ||
        (first && pn_is_exported_file(first) && add_working_files(files, folder, pictures, true, options)))
        return true;
    GPtrArray *sheets = too_deep ? list_lpc_sheets(folder) : NULL;
    if (sheets) {
        g_ptr_array_unref(pictures);
        pictures = sheets;
        too_deep = NULL;
    }
    for (guint i = 0; i < pictures->len; i++) {
        g_autofree char *path = g_build_filename(folder, pictures->pdata[i], NULL);
        pictures->pdata[i] = (void *)pn_name(path);
    }
    g_autofree char *left_out = too_deep ? describe_too_deep(folder, too_deep) : NULL;
    if (left_out && !pictures->len) {
        g_set_error_literal(error, PN_IMPORT_ERROR, PN_IMPORT_ERROR_REFUSED, left_out);
        return false;
    }
    if (!pictures->len || (options->importer && options->importer->extensions[0])) {
        g_set_error(error, PN_IMPORT_ERROR, PN_IMPORT_ERROR_REFUSED, _("%s: this folder has no art to import"), folder);
        return false;
    }
    if (left_out)
        pn_notes_add(notes, "%s", left_out);
    if (wants_frames(pictures, options)) {
        add_frame_folders(files, folder, pictures, options);
        return true;
    }
    leave_out_whole_sheets(folder, pictures, notes);
    pn_import_sort(pictures);
    for (guint i = 0; i < pictures->len; i++)
        if (!add_picture(files, pictures->pdata[i], options, error))
            return false;
    return true;
}

/// An atlas or a Flare file brings its own picture, which is often chosen along with it. These are their stems.
static GHashTable *list_companions(const GPtrArray *paths)
{
    GHashTable *stems = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < paths->len; i++) {
        const PnImporter *importer = pn_importer_for_file(paths->pdata[i]);
        if (importer && importer->is_text)
            g_hash_table_add(stems, (void *)pn_file_stem(paths->pdata[i]));
    }
    return stems;
}

static bool add_path(GArray *files, const char *path, bool as_frames, const PnImportOptions *options, GPtrArray *notes,
                     GError **error)
{
    g_autofree char *shown = g_filename_display_name(path);
    const PnImporter *importer = options->importer ? options->importer : pn_importer_for_file(path);
    if (!g_utf8_validate(path, -1, NULL)) {
        g_set_error(error, PN_IMPORT_ERROR, PN_IMPORT_ERROR_REFUSED,
                    _("%s: a project cannot refer to this path, as it is not UTF-8; rename the file or folder"), shown);
        return false;
    }
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
        return add_folder(files, path, options, notes, error);
    if (importer && !importer->is_folder) {
        add_file(files, path, importer, options);
        return true;
    }
    if (!pn_file_picture_rank(path) && g_file_test(path, G_FILE_TEST_EXISTS)) {
        g_set_error(error, PN_IMPORT_ERROR, PN_IMPORT_ERROR_REFUSED,
                    _("%s: this kind of file cannot be imported; use PNG, GIF, WebP, BMP, JPEG, Aseprite, Photoshop, "
                      "OpenRaster, a JSON or XML atlas or a Flare animation"),
                    shown);
        return false;
    }
    if (!as_frames)
        return add_picture(files, path, options, error);
    PnRect area;
    if (!pn_picture_measure(path, &area, error))
        return false;
    add_frame(files, path, options);
    return true;
}

GArray *pn_detect_files(const char *const *paths, const PnImportOptions *options, GPtrArray *notes,
                        GCancellable *cancellable, GError **error)
{
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    g_autoptr(GPtrArray) pictures = g_ptr_array_new();
    for (; *paths; paths++) {
        g_autofree char *path = pn_path_absolute(*paths, NULL);
        g_ptr_array_add(all, (void *)pn_name(path));
        if (pn_file_picture_rank(path))
            g_ptr_array_add(pictures, (void *)pn_name(path));
    }
    bool as_frames = wants_frames(pictures, options);
    g_autoptr(GArray) files = g_array_new(false, true, sizeof(PnImportFile));
    g_array_set_clear_func(files, clear_file);
    g_autoptr(GHashTable) companions = list_companions(all);
    for (guint i = 0; i < all->len && files->len <= PN_MAX_IMPORTED_FILES; i++) {
        bool skip = !as_frames && pn_file_picture_rank(all->pdata[i]) &&
                    g_hash_table_contains(companions, pn_file_stem(all->pdata[i]));
        if (g_cancellable_set_error_if_cancelled(cancellable, error) ||
            (!skip && !add_path(files, all->pdata[i], as_frames, options, notes, error)))
            return NULL;
    }
    if (files->len > 0 && files->len <= PN_MAX_IMPORTED_FILES)
        return g_steal_pointer(&files);
    g_set_error(error, PN_IMPORT_ERROR, PN_IMPORT_ERROR_REFUSED, _("from 1 to %d files can be imported at once"),
                PN_MAX_IMPORTED_FILES);
    return NULL;
}

static int compare_depths(const void *a, const void *b)
{
    return pn_lpc_depth(*(const char *const *)a) - pn_lpc_depth(*(const char *const *)b);
}

static int compare_layers(const void *a, const void *b, void *shared_length)
{
    gsize shared = GPOINTER_TO_SIZE(shared_length);
    return pn_layer_compare(*(const char *const *)a + shared, *(const char *const *)b + shared);
}

void pn_import_sort(GPtrArray *paths)
{
    bool are_lpc = true;
    for (guint i = 0; i < paths->len; i++)
        are_lpc &= pn_lpc_depth(paths->pdata[i]) >= 0;
    g_autofree char *folder = are_lpc ? NULL : pn_shared_folder(paths);
    if (are_lpc)
        g_ptr_array_sort(paths, compare_depths);
    else
        g_ptr_array_sort_with_data(paths, compare_layers, GSIZE_TO_POINTER(strlen(folder)));
}
