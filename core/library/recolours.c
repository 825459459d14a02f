// Finds the pictures that are one drawing in other colours.
#include <glib/gi18n.h>
#include <string.h>

#include "core/art/own-exports.h"
#include "core/image/picture.h"
#include "core/library/library-private.h"
#include "core/library/words.h"
#include "core/node/file.h"
#include "core/task/task.h"

/// So many files are read between two reports of progress.
enum { BATCH = 32, LPC_CELL = 64 };

static PnImage *load(const PnLibraryFile *file, GError **error)
{
    g_autoptr(GBytes) bytes = pn_file_read(file->path, PN_MAX_BINARY_BYTES, error);
    return bytes ? pn_picture_decode(bytes, file->name, error) : NULL;
}

static guint64 fold(guint64 hash, guint64 number)
{
    hash = (hash ^ number) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
    return hash ^ hash >> 29;
}

static void *colour_at(const PnImage *image, gsize index)
{
    guint32 colour;
    memcpy(&colour, image->pixels + 4 * index, sizeof colour);
    return GUINT_TO_POINTER(colour);
}

/// Colours are numbered as they are met, which gives the same numbers whatever they are.
static void fingerprint(PnLibraryFile *file, const PnImage *image)
{
    g_autoptr(GHashTable) numbers = g_hash_table_new(NULL, NULL);
    file->area = image->area;
    void *last = NULL, *number = NULL;
    const guint8 *alpha = image->pixels + 3;
    for (gsize i = 0, count = (gsize)image->area.width * image->area.height; i < count; i++, alpha += 4) {
        if (!*alpha)
            continue;
        void *colour = colour_at(image, i);
        if (colour != last && !(number = g_hash_table_lookup(numbers, colour)))
            g_hash_table_insert(numbers, colour, number = GUINT_TO_POINTER(++file->colour_count));
        last = colour;
        file->outline = fold(file->outline, (guint64)i << 8 | *alpha);
        file->drawing = fold(file->drawing, GPOINTER_TO_UINT(number));
        file->pixel_count++;
    }
}

typedef struct {
    PnLibraryFile **files;
    bool is_lpc;
} Batch;

static void read_files(uint32_t first, uint32_t end, void *data)
{
    const Batch *batch = data;
    for (PnLibraryFile **each = batch->files + first; each < batch->files + end; each++) {
        PnLibraryFile *file = *each;
        g_autoptr(GError) error = NULL;
        g_autofree char *fault = NULL;
        g_autoptr(PnImage) image = load(file, &error);
        if (image)
            fingerprint(file, image);
        PnRect area = file->area;
        if (!image)
            fault = g_strdup(error->message);
        else if (pn_is_exported_file(file->path))
            fault = g_strdup_printf(_("%s: Pantin exported it"), file->name);
        else if (!file->pixel_count)
            fault = g_strdup_printf(_("%s: it is blank"), file->name);
        else if (batch->is_lpc && (area.height % LPC_CELL || (area.width % LPC_CELL && area.width < 9 * LPC_CELL)))
            fault = g_strdup_printf(_("%s: %d×%d pixels do not fit the LPC grid"), file->name, area.width, area.height);
        file->fault = pn_name(fault);
    }
}

bool pn_library_fingerprint(PnLibrary *library, const PnImportOptions *options, GCancellable *cancellable,
                            GError **error)
{
    guint count = library->kind == PN_LIBRARY_FLARE ? 0 : library->files->len;
    for (guint first = 0; first < count; first += BATCH) {
        Batch batch = {(PnLibraryFile **)library->files->pdata + first, library->kind == PN_LIBRARY_LPC};
        if (options->progress)
            options->progress(first, count, batch.files[0]->path, options->data);
        if (g_cancellable_set_error_if_cancelled(cancellable, error))
            return false;
        pn_parallel_for(read_files, MIN(BATCH, count - first), &batch, 0);
    }
    return true;
}

/// Whether each colour of one picture is a single colour in another of the same outline.
static bool maps_onto(const PnLibraryFile *from, const PnLibraryFile *to)
{
    g_autoptr(PnImage) rich = load(from, NULL), poor = load(to, NULL);
    if (!rich || !poor || memcmp(&rich->area, &poor->area, sizeof(PnRect)) != 0)
        return false;
    g_autoptr(GHashTable) map = g_hash_table_new(NULL, NULL);
    for (gsize i = 0, count = (gsize)rich->area.width * rich->area.height; i < count; i++) {
        if (!rich->pixels[4 * i + 3])
            continue;
        void *mapped = g_hash_table_lookup(map, colour_at(rich, i));
        if (!mapped)
            g_hash_table_insert(map, colour_at(rich, i), colour_at(poor, i));
        else if (mapped != colour_at(poor, i))
            return false;
    }
    return true;
}

static char *without_colours(const char *stem)
{
    g_auto(GStrv) words = pn_library_words(stem);
    GString *rest = g_string_new(NULL);
    for (char **word = words; *word; word++)
        if (!pn_word_is_colour(*word) && !g_str_equal(*word, "original"))
            g_string_append(rest, *word);
    return g_string_free(rest, false);
}

bool pn_library_are_recolours(const PnLibraryItem *a, const PnLibraryItem *b)
{
    if (a->files->len != b->files->len)
        return false;
    bool is_exact = true;
    for (guint i = 0; i < a->files->len; i++) {
        const PnLibraryFile *one = a->files->pdata[i], *other = b->files->pdata[i];
        if (!one->pixel_count || one->motion != other->motion || one->outline != other->outline ||
            memcmp(&one->area, &other->area, sizeof(PnRect)) != 0)
            return false;
        is_exact &= one->drawing == other->drawing;
    }
    // A recolour may make two shades one. So does a plain shirt of a striped one, so here the names must agree too.
    g_autofree char *name = without_colours(a->stem), *other_name = without_colours(b->stem);
    if (is_exact || !g_str_equal(name, other_name))
        return is_exact;
    for (guint i = 0; i < a->files->len; i++) {
        const PnLibraryFile *one = a->files->pdata[i], *other = b->files->pdata[i];
        bool is_richer = one->colour_count > other->colour_count;
        if (one->drawing != other->drawing &&
            (one->colour_count == other->colour_count || !maps_onto(is_richer ? one : other, is_richer ? other : one)))
            return false;
    }
    return true;
}
