// The names of a library's parts and palettes, and of the items that join near and far halves.
#include <string.h>

#include "core/art/names.h"
#include "core/library/library-private.h"
#include "core/library/words.h"

/// Words that sort a library, and say nothing of the thing itself.
#define FILLER_WORDS " bodies heads oversize either right left both hand equipment no th sh walk "

/// How many words, from the start or the end, the items of a drawing have in common. Colours are never among them.
static guint count_shared_words(const PnLibraryDrawing *drawing, bool from_end, guint taken)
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

static void name_drawing(const PnLibrary *library, PnLibraryDrawing *drawing, const GPtrArray *common)
{
    const PnLibraryItem *first = first_item(drawing);
    PnLibraryPart *part = drawing->part;
    guint before = count_shared_words(drawing, false, 0), after = count_shared_words(drawing, true, before);
    g_auto(GStrv) words = pn_library_words(first->stem);
    guint length = g_strv_length(words);
    // One colour alone is a palette too, which others may join or share.
    if (drawing->items->len == 1 &&
        (library->kind == PN_LIBRARY_FLARE || !pn_name_is_colour(middle_words(first->stem, before, after))))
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
                names[i] = part->palettes->len == 1 && pn_library_palette(part, 0)->name
                               ? pn_library_palette(part, 0)->name
                               : part->layer->name;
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
    const PnLibraryDrawing *all = (const PnLibraryDrawing *)drawings->data, *end = all + drawings->len;
    for (const PnLibraryDrawing *far = all; far < end; far++) {
        for (const PnLibraryDrawing *near = all; first_item(far)->is_behind && near < end; near++) {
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
    PnLibraryDrawing all = {(GPtrArray *)items};
    g_auto(GStrv) words = pn_library_words(first_item(&all)->stem);
    GPtrArray *common = g_ptr_array_new();
    bool has_layers = ((const PnLibraryItem *)items->pdata[items->len - 1])->layer != first_item(&all)->layer;
    for (guint i = 0, count = has_layers ? count_shared_words(&all, false, 0) : 0; i < count; i++)
        g_ptr_array_add(common, (void *)pn_name(words[i]));
    return common;
}

void pn_library_name_parts(const PnLibrary *library, GArray *drawings, const GPtrArray *items)
{
    g_autoptr(GPtrArray) common = find_common_words(items);
    for (guint i = 0; i < drawings->len; i++)
        name_drawing(library, &g_array_index(drawings, PnLibraryDrawing, i), common);
    tell_apart(library);
    join_halves(drawings);
}
