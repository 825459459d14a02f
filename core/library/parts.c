// The layers of a library in their order, and its parts.
#include <glib/gi18n.h>
#include <string.h>

#include "core/art/formats/lpc.h"
#include "core/art/guess/depth.h"
#include "core/art/names.h"
#include "core/library/library-private.h"
#include "core/library/words.h"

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

/// A sheet of one animation comes before a universal one, and larger cells before smaller: it is the first that is
/// drawn.
static int compare_files(const void *a, const void *b)
{
    const PnLibraryFile *one = *(PnLibraryFile *const *)a, *other = *(PnLibraryFile *const *)b;
    bool is_block = one->area.width > one->area.height, other_is_block = other->area.width > other->area.height;
    return is_block != other_is_block               ? other_is_block - is_block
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
    g_ptr_array_unref(((PnLibraryDrawing *)drawing)->items);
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

static guint64 drawing_of(const PnLibraryItem *item)
{
    guint64 hash = 0;
    for (guint i = 0; i < item->files->len; i++)
        hash += ((const PnLibraryFile *)item->files->pdata[i])->drawing;
    return hash;
}

/// Sorts by name, but starts with the first that most others are exact recolours of: its pixels serve them as tables.
static void sort_palettes(GPtrArray *items)
{
    g_ptr_array_sort(items, compare_stems);
    guint first = 0, most = 0;
    for (guint i = 0; i < items->len; i++) {
        guint alike = 0;
        for (guint j = 0; j < items->len; j++)
            alike += drawing_of(items->pdata[i]) == drawing_of(items->pdata[j]);
        bool is_richer = alike == most && count_in(items->pdata[i], true) > count_in(items->pdata[first], true);
        first = alike > most || is_richer ? i : first;
        most = MAX(most, alike);
    }
    g_ptr_array_insert(items, 0, g_ptr_array_steal_index(items, first));
}

static GArray *find_drawings(const GPtrArray *items, GCancellable *cancellable)
{
    g_autoptr(GPtrArray) sorted = g_ptr_array_new();
    g_ptr_array_extend(sorted, (GPtrArray *)items, NULL, NULL);
    g_ptr_array_sort(sorted, compare_colour_counts);
    GArray *drawings = g_array_new(false, true, sizeof(PnLibraryDrawing));
    g_array_set_clear_func(drawings, clear_drawing);
    for (guint i = 0; i < sorted->len && !g_cancellable_is_cancelled(cancellable); i++) {
        PnLibraryItem *item = sorted->pdata[i];
        guint index = 0;
        for (; index < drawings->len; index++) {
            const PnLibraryDrawing *drawing = &g_array_index(drawings, PnLibraryDrawing, index);
            const PnLibraryItem *other = first_item(drawing);
            if (other->group == item->group && other->layer == item->layer && other->body == item->body &&
                other->is_behind == item->is_behind && drawing->items->len < PN_MAX_PALETTES &&
                pn_library_are_recolours(other, item))
                break;
        }
        if (index == drawings->len)
            g_array_append_val(drawings, ((PnLibraryDrawing){g_ptr_array_new()}));
        g_ptr_array_add(g_array_index(drawings, PnLibraryDrawing, index).items, item);
    }
    for (guint i = 0; i < drawings->len; i++)
        sort_palettes(g_array_index(drawings, PnLibraryDrawing, i).items);
    g_array_sort(drawings, compare_drawings);
    return drawings;
}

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
        const PnLibraryItem *item = first_item(&g_array_index(drawings, PnLibraryDrawing, i));
        has_bare_heads |=
            library->kind == PN_LIBRARY_LPC && g_str_equal(item->layer, "head") && item->depth < pn_lpc_depth("hair");
        are_numbered &= g_ascii_isdigit(*item->layer) || g_str_equal(item->layer, "body");
    }
    g_autoptr(GArray) places = g_array_new(false, false, sizeof(Place));
    for (guint i = 0; i < drawings->len; i++) {
        const PnLibraryItem *item = first_item(&g_array_index(drawings, PnLibraryDrawing, i));
        Place place = place_of(library, item, has_bare_heads);
        place.rank = are_numbered && !item->is_behind && g_ascii_isdigit(*item->layer) ? G_MAXINT16 : place.rank;
        g_array_append_val(places, place);
        if (item->depth < 0 && !are_numbered)
            pn_notes_add(library->notes,
                         _("The name of the layer “%s” does not tell where it is drawn; check its place."), place.name);
    }
    g_array_sort(places, compare_places);
    for (guint i = 0; i < places->len; i++)
        if (!find_layer(library, g_array_index(places, Place, i).name))
            pn_library_add_layer(library, g_array_index(places, Place, i).name);
    for (guint i = 0; i < drawings->len; i++) {
        PnLibraryDrawing *drawing = &g_array_index(drawings, PnLibraryDrawing, i);
        drawing->part->layer = find_layer(library, place_of(library, first_item(drawing), has_bare_heads).name);
    }
}

static void free_palette(void *palette)
{
    g_ptr_array_unref(((PnLibraryPalette *)palette)->files);
    g_free(palette);
}

GPtrArray *pn_library_palettes_new(void)
{
    return g_ptr_array_new_with_free_func(free_palette);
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
        PnLibraryDrawing *drawing = &g_array_index(drawings, PnLibraryDrawing, i);
        drawing->part = g_new(PnLibraryPart, 1);
        *drawing->part = (PnLibraryPart){.body = first_item(drawing)->body,
                                         .palettes = pn_library_palettes_new(),
                                         .hides = g_ptr_array_new(),
                                         .tags = g_ptr_array_new(),
                                         .needs = g_ptr_array_new()};
        g_ptr_array_add(library->parts, drawing->part);
    }
    make_layers(library, drawings);
    pn_library_name_parts(library, drawings, items);
}
