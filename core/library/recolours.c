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
/// A recolour may stray from its drawing in one of so many pixels.
enum { MOST_TOUCHED = 30 };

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

/// The colour that most pixels of one colour have in another picture, by Boyer and Moore's vote.
typedef struct {
    void *colour;
    guint lead;
} Vote;

static bool has_pixels_near(const PnImage *image, int y)
{
    return pn_image_bounds(image, (PnRect){0, y - 1, image->area.width, 3}).width > 0;
}

/// Whether the colours of one picture map onto another's, but for a few pixels that were touched up.
static bool maps_onto(const PnLibraryFile *from, const PnLibraryFile *to)
{
    g_autoptr(PnImage) rich = load(from, NULL), poor = load(to, NULL);
    if (!rich || !poor || memcmp(&rich->area, &poor->area, sizeof(PnRect)) != 0)
        return false;
    g_autoptr(GHashTable) votes = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    gsize count = (gsize)rich->area.width * rich->area.height, strays = 0;
    for (gsize i = 0; i < count && strays <= from->pixel_count / MOST_TOUCHED; i++) {
        bool in_rich = rich->pixels[4 * i + 3], in_poor = poor->pixels[4 * i + 3];
        // An animation that only one of them draws would be lost to the other's cels.
        if (in_rich != in_poor && !has_pixels_near(in_rich ? poor : rich, (int)(i / rich->area.width)))
            return false;
        strays += in_rich != in_poor;
        if (!in_rich || !in_poor)
            continue;
        Vote *vote = g_hash_table_lookup(votes, colour_at(rich, i));
        if (!vote)
            g_hash_table_insert(votes, colour_at(rich, i), vote = g_new0(Vote, 1));
        vote->colour = vote->lead ? vote->colour : colour_at(poor, i);
        // Each vote against cancels one pixel that is astray.
        strays += vote->colour != colour_at(poor, i);
        vote->lead += vote->colour == colour_at(poor, i) ? 1 : -1;
    }
    return strays <= from->pixel_count / MOST_TOUCHED;
}

/// What is left of a stem without its colours and body type, with "#" for each number.
static char *without_colours(const char *stem)
{
    g_auto(GStrv) words = pn_library_words(stem);
    GString *rest = g_string_new(NULL);
    for (char **word = words; *word; word++)
        if (!pn_word_is_colour(*word) && !pn_word_is_in(*word, " original default ") && !pn_name_body(*word))
            g_string_append(rest, g_ascii_isdigit(**word) ? "#" : *word);
    return g_string_free(rest, false);
}

bool pn_library_are_recolours(const PnLibraryItem *a, const PnLibraryItem *b)
{
    if (a->files->len != b->files->len)
        return false;
    bool is_exact = true, has_one_outline = true;
    for (guint i = 0; i < a->files->len; i++) {
        const PnLibraryFile *one = a->files->pdata[i], *other = b->files->pdata[i];
        if (!one->pixel_count || one->motion != other->motion ||
            memcmp(&one->area, &other->area, sizeof(PnRect)) != 0 ||
            (guint)ABS((int)one->pixel_count - (int)other->pixel_count) > one->pixel_count / MOST_TOUCHED)
            return false;
        has_one_outline &= one->outline == other->outline;
        is_exact &= one->outline == other->outline && one->drawing == other->drawing;
    }
    if (is_exact)
        return true;
    // A recolour may make two shades one, or be touched up. But so might a plain shirt be made of a striped one, so
    // here the names must agree too.
    g_autofree char *name = without_colours(a->stem), *other_name = without_colours(b->stem);
    if (!g_str_equal(name, other_name) || (strchr(name, '#') && !has_one_outline))
        return false;
    for (guint i = 0; i < a->files->len; i++) {
        const PnLibraryFile *one = a->files->pdata[i], *other = b->files->pdata[i];
        bool is_richer = one->colour_count >= other->colour_count;
        if ((one->outline != other->outline || one->drawing != other->drawing) &&
            !maps_onto(is_richer ? one : other, is_richer ? other : one))
            return false;
    }
    return true;
}
