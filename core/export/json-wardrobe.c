#include "core/export/json-wardrobe.h"

#include "core/character/character.h"

static double or_null(int index)
{
    return index == PANTIN_NONE ? NAN : (double)index;
}

static void write_page(PnJsonWriter *writer, const PantinCharacter *character, int index)
{
    const PantinPageInfo *page = pantin_character_page(character, index);
    pn_put_text(writer, "file", page->file);
    pn_put_number(writer, "width", page->width);
    pn_put_number(writer, "height", page->height);
    if (page->colour_count == 0)
        return;
    pn_put_open(writer, "colours", '{', true);
    for (const PantinColourSwap *swap = page->colours; swap < page->colours + page->colour_count; swap++) {
        const guint8 *a = swap->from, *b = swap->to;
        g_autofree char *from = g_strdup_printf("#%02x%02x%02x%02x", a[0], a[1], a[2], a[3]),
                        *to = g_strdup_printf("#%02x%02x%02x%02x", b[0], b[1], b[2], b[3]);
        pn_put_text(writer, from, to);
    }
    pn_json_close(writer, '}');
}

static void put_tags(PnJsonWriter *writer, const PantinCharacter *character, const char *key, PantinSpan words)
{
    if (words.count == 0)
        return;
    pn_put_open(writer, key, '[', true);
    for (int i = 0; i < words.count; i++)
        pn_json_text(writer, pantin_character_word(character, words.first + i));
    pn_json_close(writer, ']');
}

static void put_rules(PnJsonWriter *writer, const PantinCharacter *character, const PantinPartInfo *part)
{
    if (part->hides.count > 0) {
        pn_put_open(writer, "hides", '[', true);
        for (int i = 0; i < part->hides.count; i++)
            pn_json_number(writer, pantin_character_hidden_layer(character, part->hides.first + i));
        pn_json_close(writer, ']');
    }
    put_tags(writer, character, "tags", part->tags);
    put_tags(writer, character, "needs", part->needs);
    if (part->behind != PANTIN_NONE)
        pn_put_number(writer, "behind", part->behind);
    if (part->in_front_of != PANTIN_NONE)
        pn_put_number(writer, "inFrontOf", part->in_front_of);
}

static void write_palette(PnJsonWriter *writer, const PantinCharacter *character, const PantinPaletteInfo *palette)
{
    pn_json_open(writer, '{', true);
    pn_put_text(writer, "name", palette->name);
    pn_put_number(writer, "part", or_null(palette->pictures));
    if (palette->page_swaps.count > 0) {
        pn_put_open(writer, "pages", '[', true);
        for (int i = 0; i < palette->page_swaps.count; i++) {
            const PantinPageSwap *swap = pantin_character_page_swap(character, palette->page_swaps.first + i);
            pn_json_numbers(writer, (const double[]){swap->from, swap->to}, 2);
        }
        pn_json_close(writer, ']');
    }
    pn_json_close(writer, '}');
}

static void write_part(PnJsonWriter *writer, const PantinCharacter *character, int layer, int index)
{
    const PantinPartInfo *part = pantin_character_part(character, layer, index);
    pn_json_open(writer, '{', true);
    pn_put_text(writer, "name", part->name);
    pn_put_text(writer, "item", part->item);
    put_rules(writer, character, part);
    if (part->palette_count > 0) {
        pn_put_text(writer, "shares", part->shares);
        pn_put_open(writer, "palettes", '[', true);
        for (int i = 0; i < part->palette_count; i++)
            write_palette(writer, character, pantin_character_palette(character, layer, index, i));
        pn_json_close(writer, ']');
    }
    pn_json_close(writer, '}');
}

/// Writes a layer's baked palettes as parts, if there is a writer.
/// @return how many there are
static int write_baked(PnJsonWriter *writer, const PantinCharacter *character, int layer)
{
    int count = 0;
    const PantinPartInfo *part;
    for (int index = 0; (part = pantin_character_part(character, layer, index)); index++) {
        for (int i = 0; i < part->palette_count; i++) {
            const PantinPaletteInfo *palette = pantin_character_palette(character, layer, index, i);
            count += palette->pictures > index;
            if (palette->pictures <= index || !writer)
                continue;
            g_autofree char *name = g_strconcat(part->name, ":", palette->name, NULL);
            pn_json_open(writer, '{', true);
            pn_put_text(writer, "name", name);
            pn_put_text(writer, "item", part->item);
            put_rules(writer, character, part);
            pn_put_number(writer, "paletteOf", index);
            pn_json_close(writer, '}');
        }
    }
    return count;
}

int pn_json_part_count(const PantinCharacter *character, int layer)
{
    return pantin_character_layer(character, layer)->part_count + write_baked(NULL, character, layer);
}

static void write_layer(PnJsonWriter *writer, const PantinCharacter *character, int index)
{
    const PantinLayerInfo *layer = pantin_character_layer(character, index);
    pn_put_text(writer, "name", layer->name);
    pn_put_open(writer, "parts", '[', true);
    for (int i = 0; i < layer->part_count; i++)
        write_part(writer, character, index, i);
    write_baked(writer, character, index);
    pn_json_close(writer, ']');
}

static void write_outfit(PnJsonWriter *writer, const PantinCharacter *character, int index)
{
    g_autofree PantinActor *actor = pn_actor_new(character, NULL);
    pantin_actor_set_outfit(actor, character, index);
    pn_put_text(writer, "name", pantin_character_outfit(character, index)->name);
    pn_put_open(writer, "choices", '[', true);
    for (int layer = 0; layer < pantin_character_info(character)->layer_count; layer++) {
        const PantinChoiceInfo *choice = pantin_character_choice(character, index, layer);
        const PantinPaletteInfo *palette = pantin_character_palette(character, layer, choice->part, choice->palette);
        g_autofree char *tint = g_strdup_printf("#%06x", choice->tint);
        pn_json_open(writer, '{', true);
        pn_put_number(writer, "part", or_null(palette ? palette->pictures : choice->part));
        pn_put_text(writer, "tint", tint);
        if (palette)
            pn_put_text(writer, "palette", palette->name);
        if (pantin_actor_is_hidden(actor, character, layer))
            pn_put_boolean(writer, "hidden", true);
        pn_json_close(writer, '}');
    }
    pn_json_close(writer, ']');
}

static void put_list(PnJsonWriter *writer, const PantinCharacter *character, const char *key, int count,
                     void (*write)(PnJsonWriter *writer, const PantinCharacter *character, int index))
{
    pn_put_open(writer, key, '[', count == 0);
    for (int i = 0; i < count; i++) {
        pn_json_open(writer, '{', true);
        write(writer, character, i);
        pn_json_close(writer, '}');
    }
    pn_json_close(writer, ']');
}

void pn_put_wardrobe(PnJsonWriter *writer, const PantinCharacter *character)
{
    const PantinCharacterInfo *info = pantin_character_info(character);
    put_list(writer, character, "pages", info->page_count, write_page);
    put_list(writer, character, "layers", info->layer_count, write_layer);
    put_list(writer, character, "outfits", info->outfit_count, write_outfit);
}
