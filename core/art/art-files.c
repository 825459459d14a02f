#include "core/art/art-files.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#include "core/art/budget.h"
#include "core/art/names.h"
#include "core/image/picture.h"
#include "core/node/file.h"

enum { PNG_START_BYTES = 64 };

/// 0 for what is not a file; reading it says why.
static gint64 file_size(const char *path)
{
    GStatBuf status;
    return g_stat(path, &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : 0;
}

static GBytes *read_start(const char *path, GError **error)
{
    gint64 size = file_size(path);
    FILE *file = size > PNG_START_BYTES && size <= PN_MAX_BINARY_BYTES ? g_fopen(path, "rb") : NULL;
    if (!file)
        return pn_file_read(path, PN_MAX_BINARY_BYTES, error);
    char start[PNG_START_BYTES];
    gsize length = fread(start, 1, sizeof start, file);
    fclose(file);
    // Other formats may give their size anywhere.
    return length > 4 && memcmp(start, "\x89PNG", 4) == 0 ? g_bytes_new(start, length)
                                                          : pn_file_read(path, PN_MAX_BINARY_BYTES, error);
}

bool pn_picture_measure(const char *path, PnRect *area, GError **error)
{
    g_autoptr(GBytes) start = read_start(path, error);
    g_autofree char *file = g_filename_display_name(path);
    return start && pn_picture_size(start, file, area, error);
}

bool pn_file_is_animated(const char *path)
{
    g_autoptr(GBytes) bytes = pn_file_read(path, PN_MAX_BINARY_BYTES, NULL);
    return bytes && pn_picture_is_animated(bytes);
}

int pn_file_picture_rank(const char *path)
{
    for (int i = 0; pn_picture_extensions[i]; i++)
        if (pn_file_has_extension(path, pn_picture_extensions[i]))
            return i + 1;
    return 0;
}

/// The entry of a folder that has this name in any letter case and either spelling of its accents; else the name.
static char *find_entry(const char *folder, const char *name)
{
    char *exact = g_build_filename(folder, name, NULL);
    g_autoptr(GDir) entries = g_file_test(exact, G_FILE_TEST_EXISTS) ? NULL : g_dir_open(folder, 0, NULL);
    g_autofree char *wanted = pn_name_fold(name);
    for (const char *entry; entries && (entry = g_dir_read_name(entries));) {
        g_autofree char *folded = pn_name_fold(entry);
        if (g_str_equal(folded, wanted)) {
            g_free(exact);
            return g_build_filename(folder, entry, NULL);
        }
    }
    return exact;
}

static const char *find_path(const char *folder, const char *name)
{
    g_auto(GStrv) steps = g_strsplit_set(name, "/\\", PN_MAX_NESTING);
    g_autofree char *path = g_strdup(g_path_is_absolute(name) ? "/" : folder);
    for (char **step = steps; *step; step++) {
        g_autofree char *parent = path;
        path = find_entry(parent, *step);
    }
    g_autofree char *tidy = pn_path_absolute(path, NULL);
    return pn_name(tidy);
}

const char *pn_path_respell(const char *path)
{
    const char *found = g_file_test(path, G_FILE_TEST_EXISTS) ? path : find_path(".", path);
    return pn_name(g_file_test(found, G_FILE_TEST_EXISTS) ? found : path);
}

void pn_respell_sources(PnDocument *draft)
{
    if (draft->base)
        pn_respell_sources(pn_node_edit((const void **)&draft->base));
    for (guint i = 0; i < draft->sources.count; i++) {
        const char *written = draft->sources.at[i]->path, *found = written ? pn_path_respell(written) : NULL;
        if (found != written)
            ((PnSource *)PN_EDIT(draft->sources, i))->path = found;
    }
}

gsize pn_file_state(const char *path)
{
    GStatBuf status;
    if (g_stat(path, &status) != 0)
        return 0;
    // A folder's times change with every project that is saved in it, so its names are taken instead.
    g_autoptr(GDir) entries = S_ISDIR(status.st_mode) ? g_dir_open(path, 0, NULL) : NULL;
    gsize state = 1;
    for (const char *entry; entries && (entry = g_dir_read_name(entries));)
        state += entry[0] == '.' ? 0 : pn_hash_text(0, entry);
    // A program can keep a file's size and its time of modification, but not its time of change.
    const gint64 signs[] = {(gint64)status.st_ino,  status.st_size,        status.st_mtim.tv_sec,
                            status.st_mtim.tv_nsec, status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
    return entries ? state : pn_hash_bytes(0, signs, sizeof signs);
}

void pn_artwork_watch(PnArtwork *artwork, const char *path)
{
    if (!g_hash_table_contains(artwork->states, pn_name(path)))
        g_hash_table_insert(artwork->states, (void *)pn_name(path), GSIZE_TO_POINTER(pn_file_state(path)));
}

const char *pn_artwork_find(PnArtwork *artwork, const char *folder, const char *name)
{
    const char *path = find_path(folder, name);
    g_ptr_array_add(artwork->files, (void *)path);
    pn_artwork_watch(artwork, path);
    return g_file_test(path, G_FILE_TEST_IS_REGULAR) ? path : NULL;
}

GBytes *pn_artwork_read_file(PnArtwork *artwork, const char *path, bool is_text, GError **error)
{
    pn_artwork_watch(artwork, path);
    gint64 size = MIN(file_size(path), PN_MAX_BINARY_BYTES);
    artwork->text_bytes += is_text && size <= PN_MAX_TEXT_BYTES ? size : 0;
    if (artwork->text_bytes > PN_MAX_TEXT_BYTES) {
        pn_artwork_fail(artwork, error, _("with the files that it names, it is larger than the limit of %d MiB"),
                        PN_MAX_TEXT_BYTES >> 20);
        return NULL;
    }
    return is_text ? pn_file_read_text(path, error) : pn_file_read(path, PN_MAX_BINARY_BYTES, error);
}

bool pn_artwork_charge_picture(PnArtwork *artwork, const char *path, PnRect *area, GError **error)
{
    pn_artwork_watch(artwork, path);
    if (!pn_picture_measure(path, area, error) || !pn_artwork_charge_pixels(artwork, area->width, area->height, error))
        return false;
    artwork->picture_bytes += file_size(path);
    return artwork->picture_bytes <= PN_MAX_PICTURE_BYTES ||
           pn_artwork_fail(artwork, error, _("with the files that it names, it is larger than the limit of %d MiB"),
                           (int)(PN_MAX_PICTURE_BYTES >> 20));
}

static PnImage *decode(PnArtwork *artwork, GBytes *bytes, const char *path, GError **error)
{
    g_autofree char *file = g_filename_display_name(path);
    if (g_cancellable_set_error_if_cancelled(artwork->cancellable, error))
        return NULL;
    return pn_picture_decode(bytes, file, error);
}

PnImage *pn_artwork_load(PnArtwork *artwork, const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = pn_artwork_read_file(artwork, path, false, error);
    return bytes ? decode(artwork, bytes, path, error) : NULL;
}

const PnImage *pn_artwork_take_picture(PnArtwork *artwork, GBytes *bytes, GError **error)
{
    PnImage *image = decode(artwork, bytes, artwork->path, error);
    if (!image)
        return NULL;
    pn_artwork_add_sheet(artwork, NULL, image);
    pn_artwork_add_layer(artwork, pn_file_stem(artwork->path));
    return pn_artwork_charge_pixels(artwork, image->area.width, image->area.height, error) ? image : NULL;
}
