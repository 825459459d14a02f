#include "core/workspace/wardrobe/browsing.h"

#include "core/character/wear.h"
#include "core/document/wearing.h"
#include "core/workspace/wardrobe/dressing.h"

// Filters

/// In lower case, and without accents.
static char *fold(const char *text)
{
    g_autofree char *lower = g_utf8_casefold(text, -1), *apart = g_utf8_normalize(lower, -1, G_NORMALIZE_ALL);
    GString *plain = g_string_new(NULL);
    for (const char *at = apart; at && *at; at = g_utf8_next_char(at))
        if (!g_unichar_ismark(g_utf8_get_char(at)))
            g_string_append_unichar(plain, g_utf8_get_char(at));
    return g_string_free(plain, false);
}

static bool has_words(const PnDocument *document, const PnLayer *layer, const PnPart *part, GStrv words)
{
    if (!words[0])
        return true;
    g_autoptr(GPtrArray) palettes = pn_part_palettes(document, part);
    g_autoptr(GString) names = g_string_new(NULL);
    g_string_printf(names, "%s %s %s", layer->name, part->name, part->item ? part->item : "");
    const PnList lists[] = {part->tags.any, part->needs.any, PN_ITEMS(palettes)};
    for (guint i = 0; i < G_N_ELEMENTS(lists); i++)
        PN_EACH(void, node, lists[i])
            g_string_append_printf(names, " %s", pn_node_name(node));
    g_autofree char *text = fold(names->str);
    while (*words && strstr(text, *words))
        words++;
    return !*words;
}

static bool fits(const PnDocument *document, const PnLook *look, guint index, const PnPart *part)
{
    PN_EACH(PnName, need, part->needs) {
        bool found = false;
        PN_EACH(PnLayer, layer, document->layers)
            if (layer_index != index && look->part[layer_index] >= 0)
                found |= pn_list_find(&layer->parts.at[look->part[layer_index]]->tags.any, need->name) >= 0;
        if (!found)
            return false;
    }
    return true;
}

/// The first pose of an action that has a picture of a part, turning from the front.
static bool find_in_action(const PnCharacter *character, int layer, int part, PnPosePlace *pose)
{
    const PnDocument *document = character->document;
    int front = pn_dressing_front_facing(document);
    for (pose->frame = 0; pose->frame < (int)document->actions.at[pose->action]->frames.count; pose->frame++) {
        for (int turn = 0; turn < document->facing_count; turn++) {
            pose->facing = (front + turn) % document->facing_count;
            if (pantin_character_cel(character->runtime, pose->action, pose->frame, pose->facing, layer, part))
                return true;
        }
    }
    return false;
}

static bool is_drawn(const PnCharacter *character, guint index, guint part, int action)
{
    const PnDocument *document = character->document;
    const char *item = document->layers.at[index]->parts.at[part]->item;
    if (!document->actions.at[action]->frames.count ||
        find_in_action(character, (int)index, (int)part, &(PnPosePlace){action}))
        return true;
    for (guint layer = 0; item && layer < document->layers.count; layer++)
        PN_EACH(PnPart, piece, document->layers.at[layer]->parts)
            if (layer != index && piece->item == item &&
                find_in_action(character, (int)layer, (int)piece_index, &(PnPosePlace){action}))
                return true;
    return false;
}

char *pn_part_missing_actions(const PnCharacter *character, guint layer, guint part)
{
    GString *names = g_string_new(NULL);
    PN_EACH(PnAction, action, character->document->actions)
        if (!is_drawn(character, layer, part, (int)action_index))
            g_string_append_printf(names, "%s%s", names->len ? ", " : "", action->name);
    return g_string_free(names, !names->len);
}

static bool is_drawn_as_asked(PnWorkspace *workspace, PnDrawnFilter filter, guint layer, guint part)
{
    const PnCharacter *character = pn_workspace_character(workspace);
    if (filter == PN_DRAWN_ANYHOW)
        return true;
    if (filter == PN_DRAWN_SELECTED) {
        int action = pn_list_find_id(&character->document->actions.any, pn_workspace_selection(workspace)->action);
        return action < 0 || is_drawn(character, layer, part, action);
    }
    g_autofree char *missing = pn_part_missing_actions(character, layer, part);
    return (missing == NULL) == (filter == PN_DRAWN_ALWAYS);
}

GArray *pn_browse_parts(PnWorkspace *workspace, const PnPartFilter *filter, guint index)
{
    const PnDocument *document = pn_workspace_document(workspace);
    const PnLayer *layer = document->layers.at[index];
    const PnLook *look = pn_workspace_look(workspace);
    g_autofree char *search = fold(filter->search ? filter->search : "");
    g_auto(GStrv) words = g_strsplit(search, " ", -1);
    GArray *found = g_array_new(false, false, sizeof(int));
    PN_EACH(PnPart, part, layer->parts)
        if ((!filter->fitting || look->part[index] == (int)part_index || fits(document, look, index, part)) &&
            has_words(document, layer, part, words) && is_drawn_as_asked(workspace, filter->drawn, index, part_index))
            g_array_append_val(found, part_index);
    return found;
}

// Pictures

static bool find_pose(const PnCharacter *character, int layer, int part, PnPosePlace *pose)
{
    for (pose->action = 0; pose->action < (int)character->document->actions.count; pose->action++)
        if (find_in_action(character, layer, part, pose))
            return true;
    return false;
}

PnPosePlace pn_part_pose(const PnCharacter *character, int layer, int part)
{
    PnPosePlace pose;
    return part >= 0 && find_pose(character, layer, part, &pose)
               ? pose
               : (PnPosePlace){.facing = pn_dressing_front_facing(character->document)};
}

/// As trying it on would, but without the parts that would hide it.
static void put_on(const PnCharacter *character, const PnLook *look, int index, int part, PnLook *result)
{
    const PnDocument *document = character->document;
    g_autofree PantinActor *actor = pn_character_actor(character);
    pn_character_dress(character, actor, look);
    pn_actor_wear(actor, character->runtime, index, part);
    pn_actor_look(character, actor, result);
    PN_EACH(PnLayer, layer, document->layers) {
        int worn = result->part[layer_index];
        if (worn >= 0 && pn_list_find(&layer->parts.at[worn]->hides.any, document->layers.at[index]->name) >= 0)
            result->part[layer_index] = -1;
    }
}

void pn_part_portrait(PnThumbnail *thumbnail, const PnCharacter *character, const PnLook *figure, int layer, int part)
{
    enum { FAINT = 3 };
    PantinQuad quads[PN_MAX_LAYERS];
    guint count = 0;
    PnPosePlace pose;
    if (find_pose(character, layer, part, &pose)) {
        const PnDocument *document = character->document;
        const char *item = document->layers.at[layer]->parts.at[part]->item;
        PnLook look;
        put_on(character, figure, layer, part, &look);
        count = pn_character_pose(character, pose.action, pose.frame, pose.facing, &look, quads);
        for (guint i = count; i-- > 0 && quads[i].layer != layer;) {
            if (item && document->layers.at[quads[i].layer]->parts.at[look.part[quads[i].layer]]->item == item)
                break;
            quads[i].alpha /= FAINT;
        }
    }
    pn_thumbnail_set_quads(thumbnail, character, quads, count);
}

static int by_lightness(const void *a, const void *b)
{
    guint32 first = *(const guint32 *)a, second = *(const guint32 *)b;
    return 3 * ((int)(first >> 16) - (int)(second >> 16)) + 6 * ((int)(first >> 8 & 255) - (int)(second >> 8 & 255)) +
           (int)(first & 255) - (int)(second & 255);
}

/// @param other NULL, or a picture whose like pixels are passed over
static PnSwatch sample(const PnImage *image, const PnImage *other)
{
    enum { SAMPLES_ACROSS = 96 };
    PnRect area = image->area;
    int step = MAX(area.width, area.height) / SAMPLES_ACROSS + 1;
    g_autoptr(GArray) colours = g_array_new(false, false, sizeof(guint32));
    for (int y = area.y; y < area.y + area.height; y += step) {
        for (int x = area.x; x < area.x + area.width; x += step) {
            const guint8 *pixel = pn_image_pixel(image, x, y);
            guint32 colour = (guint32)pixel[0] << 16 | (guint32)pixel[1] << 8 | pixel[2];
            if (pixel[3] &&
                !(other && pn_rect_contains(other->area, x, y) && memcmp(pixel, pn_image_pixel(other, x, y), 4) == 0))
                g_array_append_val(colours, colour);
        }
    }
    if (!colours->len)
        return other ? sample(image, NULL) : (PnSwatch){.is_blank = true};
    g_array_sort(colours, by_lightness);
    const guint32 *sorted = &g_array_index(colours, guint32, 0);
    return (PnSwatch){{sorted[colours->len * 3 / 10], sorted[colours->len * 6 / 10], sorted[colours->len * 9 / 10]}};
}

GArray *pn_part_swatches(const PnCharacter *character, int layer, int part, GCancellable *cancellable)
{
    GArray *swatches = g_array_new(false, false, sizeof(PnSwatch));
    PnPosePlace pose;
    if (!find_pose(character, layer, part, &pose))
        return swatches;
    PnLook look;
    for (int i = 0; i < PN_MAX_LAYERS; i++) {
        look.part[i] = look.palette[i] = i == layer ? part : -1;
        look.tint[i] = PN_WHITE;
    }
    g_autoptr(GPtrArray) images = g_ptr_array_new_with_free_func((GDestroyNotify)pn_image_unref);
    PnRenderer *renderer = pn_character_renderer_new(character);
    int count = pantin_character_part(character->runtime, layer, part)->palette_count;
    for (look.palette[layer] = 0; look.palette[layer] < count && !g_cancellable_is_cancelled(cancellable);
         look.palette[layer]++) {
        PantinQuad quads[PN_MAX_LAYERS];
        guint drawn = pn_character_pose(character, pose.action, pose.frame, pose.facing, &look, quads);
        g_ptr_array_add(images, pn_render_flatten(renderer, quads, drawn));
    }
    pn_renderer_free(renderer);
    for (guint i = 0; i < images->len; i++) {
        PnSwatch swatch = sample(images->pdata[i], images->pdata[(i + 1) % images->len]);
        g_array_append_val(swatches, swatch);
    }
    return swatches;
}
