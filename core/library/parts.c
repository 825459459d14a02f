// The layers of a library in their order, and its parts and palettes with their names.
#include <glib/gi18n.h>
#include <string.h>

#include "core/art/formats/lpc.h"
#include "core/art/guess/depth.h"
#include "core/art/names.h"
#include "core/library/library-private.h"
#include "core/library/words.h"

/// Folders that sort a library, and say nothing of the thing itself.
#define FILLER_WORDS " bodies heads oversize either right left both hand equipment no th sh "

/// The items that are one drawing, the one with the most colours first.
typedef struct {
    GPtrArray *items;
    PnLibraryPart *part;
    const char *key; ///< what its near and far halves have in common
} Drawing;

static const PnLibraryItem *first_item(const Drawing *drawing)
{
    return drawing->items->pdata[0];
}

static guint count_in(const PnLibraryItem *item, bool colours)
{
    guint count = 0;
    for (guint i = 0; i < item->files->len; i++) {
        const PnLibraryFile *file = item->files->pdata[i];
        count += colours ? file->colour_count : file->pixel_count;
    }
    return count;
}

static int compare_colour_counts(const void *a, const void *b)
{
    return (int)count_in(*(PnLibraryItem *const *)b, true) - (int)count_in(*(PnLibraryItem *const *)a, true);
}

/// A sheet of one animation comes before a universal one, and larger cells before smaller: it is the first that is drawn.
static int compare_files(const void *a, const void *b)
{
    const PnLibraryFile *one = *(PnLibraryFile *const *)a, *other = *(PnLibraryFile *const *)b;
    bool is_block = one->area.width > one->area.height, other_is_block = other->area.width > other->area.height;
    return is_block != other_is_block              ? other_is_block - is_block
           : one->area.height != other->area.height ? other->area.height - one->area.height
                                                    : g_strcmp0(one->motion, other->motion);
}

static void drop_faulty_files(GPtrArray *items)
{
    for (guint i = items->len; i-- > 0;) {
        GPtrArray *files = ((PnLibraryItem *)items->pdata[i])->files;
        for (guint j = files->len; j-- > 0;)
            if (((const PnLibraryFile *)files->pdata[j])->fault)
                g_ptr_array_remove_index(files, j);
        g_ptr_array_sort(files, compare_files);
        if (!files->len)
            g_ptr_array_remove_index(items, i);
    }
}

/// LPC keeps shadows, wounds and straps among its bodies.
static void sort_out_bodies(GPtrArray *items)
{
    guint most = 0;
    for (guint i = 0; i < items->len; i++) {
        const PnLibraryItem *item = items->pdata[i];
        if (g_str_equal(item->layer, "body") && item->body && (!most || count_in(item, false) < most) &&
            pn_word_is_in(item->body, " male female "))
            most = count_in(item, false);
    }
    for (guint i = 0; i < items->len; i++) {
        PnLibraryItem *item = items->pdata[i];
        bool is_shadow = pn_name_has_word(item->stem, " shadow ");
        if (g_str_equal(item->layer, "body") && (is_shadow || (!item->body && 3 * count_in(item, false) < most))) {
            item->layer = pn_name(is_shadow ? "shadow" : "marks");
            item->depth = pn_lpc_depth(is_shadow ? "shadow" : "body/eyes");
        }
    }
}

static void clear_drawing(void *drawing)
{
    g_ptr_array_unref(((Drawing *)drawing)->items);
}

static int compare_stems(const void *a, const void *b)
{
    return pn_name_compare((*(PnLibraryItem *const *)a)->stem, (*(PnLibraryItem *const *)b)->stem);
}

static int compare_drawings(const void *a, const void *b)
{
    const PnLibraryItem *one = first_item(a), *other = first_item(b);
    int order = pn_name_compare(one->group, other->group);
    return order ? order : pn_name_compare(one->stem, other->stem);
}

static GArray *find_drawings(const GPtrArray *items, GCancellable *cancellable)
{
    g_autoptr(GPtrArray) sorted = g_ptr_array_new();
    g_ptr_array_extend(sorted, (GPtrArray *)items, NULL, NULL);
    g_ptr_array_sort(sorted, compare_colour_counts);
    GArray *drawings = g_array_new(false, true, sizeof(Drawing));
    g_array_set_clear_func(drawings, clear_drawing);
    for (guint i = 0; i < sorted->len && !g_cancellable_is_cancelled(cancellable); i++) {
        PnLibraryItem *item = sorted->pdata[i];
        guint index = 0;
        for (; index < drawings->len; index++) {
            const Drawing *drawing = &g_array_index(drawings, Drawing, index);
            const PnLibraryItem *other = first_item(drawing);
            if (other->group == item->group && other->layer == item->layer && other->body == item->body &&
                other->is_behind == item->is_behind && drawing->items->len < PN_MAX_PALETTES &&
                pn_library_are_recolours(other, item))
                break;
        }
        if (index == drawings->len)
            g_array_append_val(drawings, ((Drawing){g_ptr_array_new()}));
        g_ptr_array_add(g_array_index(drawings, Drawing, index).items, item);
    }
    for (guint i = 0; i < drawings->len; i++) {
        GPtrArray *members = g_array_index(drawings, Drawing, i).items;
        void *richest = g_ptr_array_steal_index(members, 0);
        g_ptr_array_sort(members, compare_stems);
        g_ptr_array_insert(members, 0, richest);
    }
    g_array_sort(drawings, compare_drawings);
    return drawings;
}

// Layers

typedef struct {
    const char *name;
    int rank;
} Place;

static int compare_places(const void *a, const void *b)
{
    const Place *one = a, *other = b;
    return one->rank != other->rank ? one->rank - other->rank : pn_name_compare(one->name, other->name);
}

/// Its rank leaves room between depths, for the far halves and for what is not known.
static Place place_of(const PnLibrary *library, const PnLibraryItem *item, bool has_bare_heads)
{
    int (*depth)(const char *) = library->kind == PN_LIBRARY_LPC ? pn_lpc_depth : pn_layer_depth;
    g_autofree char *behind = g_strconcat(item->layer, "_behind", NULL);
    if (item->is_behind)
        return (Place){pn_name(behind), 2 * depth("body") - 1};
    if (library->kind == PN_LIBRARY_FLARE)
        return (Place){item->layer, pn_word_is_in(item->layer, " main off ") ? 2 * depth("weapon")
                                    : g_str_equal(item->layer, "head")       ? 2 * depth("hat")
                                                                             : 2 * depth(item->layer)};
    bool is_hat = has_bare_heads && g_str_equal(item->layer, "head") && item->depth > depth("hair");
    return (Place){is_hat ? pn_name("hat") : item->layer, item->depth < 0 ? 2 * depth("hair") - 1 : 2 * item->depth};
}

static PnLibraryLayer *find_layer(const PnLibrary *library, const char *name)
{
    for (guint i = 0; i < library->layers->len; i++)
        if (((PnLibraryLayer *)library->layers->pdata[i])->name == name)
            return library->layers->pdata[i];
    return NULL;
}

static void make_layers(PnLibrary *library, GArray *drawings)
{
    bool has_bare_heads = false, are_numbered = true;
    for (guint i = 0; i < drawings->len; i++) {
        const PnLibraryItem *item = first_item(&g_array_index(drawings, Drawing, i));
        has_bare_heads |= library->kind == PN_LIBRARY_LPC && g_str_equal(item->layer, "head") && item->depth < pn_lpc_depth("hair");
        are_numbered &= g_ascii_isdigit(*item->layer) || g_str_equal(item->layer, "body");
    }
    g_autoptr(GArray) places = g_array_new(false, false, sizeof(Place));
    for (guint i = 0; i < drawings->len; i++) {
        const PnLibraryItem *item = first_item(&g_array_index(drawings, Drawing, i));
        Place place = place_of(library, item, has_bare_heads);
        place.rank = are_numbered && !item->is_behind && g_ascii_isdigit(*item->layer) ? G_MAXINT16 : place.rank;
        g_array_append_val(places, place);
        if (item->depth < 0 && !are_numbered)
            pn_notes_add(library->notes, _("The name of the layer “%s” does not tell where it is drawn; check its place."),
                         place.name);
    }
    g_array_sort(places, compare_places);
    for (guint i = 0; i < places->len; i++)
        if (!find_layer(library, g_array_index(places, Place, i).name))
            pn_library_add_layer(library, g_array_index(places, Place, i).name);
    for (guint i = 0; i < drawings->len; i++) {
        Drawing *drawing = &g_array_index(drawings, Drawing, i);
        drawing->part->layer = find_layer(library, place_of(library, first_item(drawing), has_bare_heads).name);
    }
}

// Names

/// How many words, from the start or the end, the items of a drawing have in common. Colours are never among them.
static guint count_shared_words(const Drawing *drawing, bool from_end, guint taken)
{
    g_auto(GStrv) model = pn_library_words(first_item(drawing)->stem);
    guint length = g_strv_length(model), shared = length - taken;
    for (guint i = 0; i < drawing->items->len; i++) {
        g_auto(GStrv) words = pn_library_words(((const PnLibraryItem *)drawing->items->pdata[i])->stem);
        guint own = g_strv_length(words), count = 0;
        for (; count < shared && count + taken < own; count++) {
            const char *word = words[from_end ? own - 1 - count : count];
            if (!g_str_equal(word, model[from_end ? length - 1 - count : count]) || pn_word_is_colour(word))
                break;
        }
        shared = count;
    }
    return shared;
}

/// A stem without so many words at its ends, with the artist's own punctuation. Empty if none are left.
static const char *middle_words(const char *stem, guint before, guint after)
{
    g_autofree char *lower = g_utf8_strdown(stem, -1);
    g_auto(GStrv) words = pn_library_words(stem);
    const char *start = NULL, *end = lower;
    for (guint i = 0; i + after < g_strv_length(words); i++) {
        const char *word = strstr(end, words[i]);
        start = i == before ? word : start;
        end = word + strlen(words[i]);
    }
    g_autofree char *middle = g_strndup(start ? start : "", start ? end - start : 0);
    return pn_clean_name(g_strdelimit(middle, ":=", '_'), "");
}

static bool has_word(const GPtrArray *words, const char *word)
{
    g_autofree char *plural = g_strconcat(word, "s", NULL);
    for (guint i = 0; i < words->len; i++)
        if (g_str_equal(words->pdata[i], word) || g_str_equal(words->pdata[i], plural))
            return true;
    return false;
}

/// The words of a text that tell one part of a layer from another, each once.
/// @param common words that every file of the library has
static const char *telling_words(const char *text, const char *layer, const GPtrArray *common)
{
    g_auto(GStrv) words = pn_library_words(text), own = pn_library_words(layer);
    g_autoptr(GPtrArray) seen = g_ptr_array_copy((GPtrArray *)common, NULL, NULL);
    for (char **word = own; *word; word++)
        g_ptr_array_add(seen, *word);
    g_autoptr(GString) name = g_string_new(NULL);
    for (char **word = words; *word; word++) {
        if (!has_word(seen, *word) && !pn_name_body(*word) &&
            !pn_word_is_in(*word, FILLER_WORDS PN_BEHIND_WORDS PN_FRONT_WORDS))
            g_string_append_printf(name, "%s%s", name->len ? "_" : "", *word);
        g_ptr_array_add(seen, *word);
    }
    return pn_clean_name(g_strdelimit(name->str, ":=", '_'), "");
}

static bool has_palette(const PnLibraryPart *part, const char *name)
{
    for (guint i = 0; i < part->palettes->len; i++)
        if (pn_library_palette(part, i)->name == name)
            return true;
    return false;
}

static void name_drawing(const PnLibrary *library, Drawing *drawing, const GPtrArray *common)
{
    const PnLibraryItem *first = first_item(drawing);
    PnLibraryPart *part = drawing->part;
    guint before = count_shared_words(drawing, false, 0), after = count_shared_words(drawing, true, before);
    g_auto(GStrv) words = pn_library_words(first->stem);
    guint length = g_strv_length(words);
    // One colour alone is a palette too, which others may join or share.
    if (drawing->items->len == 1 && (library->kind == PN_LIBRARY_FLARE || !pn_name_is_colour(middle_words(first->stem, before, after))))
        before = length, after = 0;
    g_autofree char *text = g_strjoin(" ", first->title, middle_words(first->stem, 0, length - before),
                                      middle_words(first->stem, length - after, 0), NULL);
    part->name = library->kind == PN_LIBRARY_FLARE ? first->stem : telling_words(text, part->layer->name, common);
    g_autoptr(GString) key = g_string_new(first->layer);
    g_auto(GStrv) humps = pn_name_words(text);
    for (char **word = humps; *word; word++)
        g_string_append(key, telling_words(*word, first->layer, common));
    if (g_str_has_suffix(key->str, "back"))
        g_string_truncate(key, key->len - strlen("back"));
    drawing->key = pn_name(key->str);
    for (guint i = 0; i < drawing->items->len; i++) {
        const PnLibraryItem *item = drawing->items->pdata[i];
        const char *wanted = middle_words(item->stem, before, after), *name = NULL;
        wanted = *wanted ? wanted : drawing->items->len > 1 ? PN_DEFAULT_PART : NULL;
        for (guint number = 1; wanted && (!name || has_palette(part, name)); number++)
            name = pn_numbered_name(wanted, number);
        PnLibraryPalette *palette = g_new(PnLibraryPalette, 1);
        *palette = (PnLibraryPalette){name, g_ptr_array_ref(item->files)};
        g_ptr_array_add(part->palettes, palette);
    }
}

static const char *joined(const char *name, const char *word)
{
    g_autofree char *both = g_strconcat(name, *name && word ? "_" : "", word, NULL);
    return pn_name(both);
}

/// Namesakes are told apart by their bodies; then the lesser ones by their first palettes.
static void tell_apart(const PnLibrary *library)
{
    guint count = library->parts->len;
    g_autofree const char **names = g_new(const char *, count + 1);
    for (int pass = 0; pass < 2; pass++) {
        for (guint i = 0; i < count; i++) {
            const PnLibraryPart *part = library->parts->pdata[i];
            bool clashes = !pass && !*part->name;
            for (guint j = 0; j < count && !clashes; j++) {
                const PnLibraryPart *other = library->parts->pdata[j];
                bool is_lesser = part->palettes->len < other->palettes->len || part->palettes->len == 1 ||
                                 (part->palettes->len == other->palettes->len && i > j);
                clashes = i != j && other->layer == part->layer && other->name == part->name &&
                          (pass ? is_lesser : other->body != part->body);
            }
            names[i] = clashes ? joined(part->name, pass ? pn_library_palette(part, 0)->name : part->body) : part->name;
            if (pass && !*names[i])
                names[i] = part->palettes->len == 1 && pn_library_palette(part, 0)->name ? pn_library_palette(part, 0)->name : part->layer->name;
        }
        for (guint i = 0; i < count; i++)
            ((PnLibraryPart *)library->parts->pdata[i])->name = names[i];
    }
}

static bool have_a_palette_in_common(const PnLibraryPart *a, const PnLibraryPart *b)
{
    for (guint i = 0; i < a->palettes->len; i++)
        if (has_palette(b, pn_library_palette(a, i)->name))
            return true;
    return !pn_library_palette(a, 0)->name || !pn_library_palette(b, 0)->name;
}

static void join_halves(const GArray *drawings)
{
    const Drawing *all = (const Drawing *)drawings->data, *end = all + drawings->len;
    for (const Drawing *far = all; far < end; far++) {
        for (const Drawing *near = all; first_item(far)->is_behind && near < end; near++) {
            if (near->key != far->key || first_item(near)->is_behind ||
                (far->part->body && near->part->body && far->part->body != near->part->body) ||
                !have_a_palette_in_common(near->part, far->part))
                continue;
            const char *item = far->part->item ? far->part->item : near->part->item;
            far->part->item = near->part->item = item ? item : joined(near->part->layer->name, near->part->name);
        }
    }
}

/// The words with which the name of every file starts, as a pack's own name does.
static GPtrArray *find_common_words(const GPtrArray *items)
{
    Drawing all = {(GPtrArray *)items};
    g_auto(GStrv) words = pn_library_words(first_item(&all)->stem);
    GPtrArray *common = g_ptr_array_new();
    bool has_layers = ((const PnLibraryItem *)items->pdata[items->len - 1])->layer != first_item(&all)->layer;
    for (guint i = 0, count = has_layers ? count_shared_words(&all, false, 0) : 0; i < count; i++)
        g_ptr_array_add(common, (void *)pn_name(words[i]));
    return common;
}

static void free_palette(void *palette)
{
    g_ptr_array_unref(((PnLibraryPalette *)palette)->files);
    g_free(palette);
}

void pn_library_make_parts(PnLibrary *library, GPtrArray *items, GCancellable *cancellable)
{
    drop_faulty_files(items);
    if (!items->len)
        return;
    if (library->kind == PN_LIBRARY_LPC)
        sort_out_bodies(items);
    g_autoptr(GArray) drawings = find_drawings(items, cancellable);
    for (guint i = 0; i < drawings->len; i++) {
        Drawing *drawing = &g_array_index(drawings, Drawing, i);
        drawing->part = g_new(PnLibraryPart, 1);
        *drawing->part = (PnLibraryPart){.body = first_item(drawing)->body,
                                         .palettes = g_ptr_array_new_with_free_func(free_palette),
                                         .hides = g_ptr_array_new(),
                                         .tags = g_ptr_array_new(),
                                         .needs = g_ptr_array_new()};
        g_ptr_array_add(library->parts, drawing->part);
    }
    make_layers(library, drawings);
    g_autoptr(GPtrArray) common = find_common_words(items);
    for (guint i = 0; i < drawings->len; i++)
        name_drawing(library, &g_array_index(drawings, Drawing, i), common);
    tell_apart(library);
    join_halves(drawings);
}
