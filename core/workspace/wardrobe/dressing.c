#include "core/workspace/wardrobe/dressing.h"

#include <glib/gi18n.h>

#include "core/art/colours.h"
#include "core/art/names.h"
#include "core/document/resolve.h"
#include "core/edit/palettes.h"
#include "core/edit/wardrobe.h"

/// -1 if the project has none.
static int outfit_index(PnWorkspace *workspace)
{
    const PnList *outfits = &pn_workspace_document(workspace)->outfits.any;
    return outfits->count > 0 ? MAX(pn_list_find_id(outfits, pn_workspace_outfit(workspace)), 0) : -1;
}

static const PnPart *worn_part(PnWorkspace *workspace, guint layer)
{
    const PnLayer *worn = pn_workspace_document(workspace)->layers.at[layer];
    int part = pn_workspace_look(workspace)->part[layer];
    return part >= 0 && (guint)part < worn->parts.count ? worn->parts.at[part] : NULL;
}

const PnOutfit *pn_dressing_outfit(PnWorkspace *workspace)
{
    int index = outfit_index(workspace);
    return index < 0 ? NULL : pn_workspace_document(workspace)->outfits.at[index];
}

const PnPart *pn_dressing_part(PnWorkspace *workspace)
{
    int layer =
        pn_list_find_id(&pn_workspace_document(workspace)->layers.any, pn_workspace_selection(workspace)->layer);
    return layer < 0 ? NULL : worn_part(workspace, layer);
}

static const PnLayer *selected_layer(PnWorkspace *workspace)
{
    return pn_selection_layer(pn_workspace_selection(workspace), pn_workspace_document(workspace));
}

const PnPalette *pn_dressing_palette(PnWorkspace *workspace)
{
    const PnDocument *document = pn_workspace_document(workspace);
    const PnPart *part = pn_dressing_part(workspace);
    if (!part)
        return NULL;
    g_autoptr(GPtrArray) palettes = pn_part_palettes(document, part);
    int layer = pn_list_find_id(&document->layers.any, selected_layer(workspace)->node.id);
    guint worn = pn_workspace_look(workspace)->palette[layer];
    return worn < palettes->len ? palettes->pdata[worn] : NULL;
}

bool pn_dressing_differs(PnWorkspace *workspace)
{
    PnLook kept;
    pn_character_look(pn_workspace_character(workspace), outfit_index(workspace), &kept);
    gsize size = pn_workspace_document(workspace)->layers.count * sizeof kept.part[0];
    return memcmp(kept.part, pn_workspace_look(workspace)->part, size) != 0 ||
           memcmp(kept.palette, pn_workspace_look(workspace)->palette, size) != 0;
}

void pn_dressing_try_on(PnWorkspace *workspace, const char *layer, const char *part)
{
    const PnLayer *chosen = pn_document_layer(pn_workspace_document(workspace), layer);
    if (!chosen)
        return;
    int index = pn_list_find(&chosen->parts.any, part);
    PnId part_id = index < 0 ? 0 : chosen->parts.at[index]->node.id;
    PnSelection selection = *pn_workspace_selection(workspace);
    selection.layer = chosen->node.id;
    pn_workspace_select(workspace, &selection);
    pn_workspace_wear_part(workspace, selection.layer, part_id);
}

static PnOutfit *edit_outfit(PnWorkspace *workspace, PnDocument *draft)
{
    int index = outfit_index(workspace);
    return index < 0 ? pn_document_add_outfit(draft, _("outfit")) : PN_EDIT(draft->outfits, index);
}

PnId pn_dressing_keep(PnWorkspace *workspace, PnDocument *draft, bool as_new)
{
    pn_workspace_set_solo(workspace, 0);
    PnOutfit *outfit = as_new ? pn_document_add_outfit(draft, _("outfit")) : edit_outfit(workspace, draft);
    PN_EACH(PnLayer, layer, draft->layers) {
        const PnPart *part = worn_part(workspace, layer_index);
        PnChoice *choice = pn_outfit_edit_choice(outfit, layer);
        choice->part = part ? part->name : NULL;
        const PnLook *look = pn_workspace_look(workspace);
        const PantinPaletteInfo *palette =
            pantin_character_palette(pn_workspace_character(workspace)->runtime, (int)layer_index,
                                     look->part[layer_index], look->palette[layer_index]);
        choice->palette = palette ? pn_name(palette->name) : NULL;
        choice->tint = look->tint[layer_index];
    }
    pn_outfit_tidy(outfit, draft);
    return outfit->node.id;
}

void pn_dressing_start_in_outfit(PnWorkspace *workspace, PnDocument *draft)
{
    if (outfit_index(workspace) > 0)
        pn_list_move(&draft->outfits.any, outfit_index(workspace), 0);
}

void pn_dressing_tint(PnWorkspace *workspace, PnDocument *draft, guint layer, guint32 tint)
{
    pn_workspace_set_solo(workspace, 0);
    const char *item = worn_part(workspace, layer) ? worn_part(workspace, layer)->item : NULL;
    PnOutfit *outfit = edit_outfit(workspace, draft);
    PN_EACH(PnLayer, each, draft->layers) {
        const PnPart *part = worn_part(workspace, each_index);
        if (each_index == layer || (item && part && part->item == item))
            pn_outfit_edit_choice(outfit, each)->tint = tint;
    }
    pn_outfit_tidy(outfit, draft);
}

static const char *add_palette(PnWorkspace *workspace, PnDocument *draft, const char *name, const PnPalette *like,
                               GError **error)
{
    const PnPalette *added = pn_document_add_palette(draft, selected_layer(workspace)->name,
                                                     pn_dressing_part(workspace)->name, name, like, error);
    return added ? added->name : NULL;
}

const char *pn_dressing_copy_palette(PnWorkspace *workspace, PnDocument *draft, GError **error)
{
    return add_palette(workspace, draft, _("palette"), pn_dressing_palette(workspace), error);
}

static guint count_common(const GArray *a, const GArray *b)
{
    guint count = 0;
    for (guint i = 0; i < a->len; i++)
        for (guint j = 0; j < b->len; j++)
            count += g_array_index(a, guint32, i) == g_array_index(b, guint32, j);
    return count;
}

const char *pn_dressing_read_palette(PnWorkspace *workspace, PnDocument *draft, const char *const *paths,
                                     GError **error)
{
    if (!paths[0] || (paths[1] && paths[2])) {
        pn_refuse(error, _("Choose one palette file, or two: the art’s own and the new one."));
        return NULL;
    }
    g_autoptr(GArray) drawn = pn_part_colours(pn_workspace_art(workspace), draft, selected_layer(workspace)->name,
                                              pn_dressing_part(workspace)->name, NULL, error);
    g_autoptr(GArray) first = drawn ? pn_colours_read(paths[0], error) : NULL;
    g_autoptr(GArray) second = first && paths[1] ? pn_colours_read(paths[1], error) : NULL;
    if (!first || (paths[1] && !second))
        return NULL;
    bool second_is_new = second && count_common(drawn, first) >= count_common(drawn, second);
    g_autoptr(PnPalette) palette = !second         ? pn_palette_from_ramp(drawn, first)
                                   : second_is_new ? pn_palette_from_order(first, second)
                                                   : pn_palette_from_order(second, first);
    return add_palette(workspace, draft, pn_file_stem(paths[second_is_new]), palette, error);
}

const char *pn_dressing_read_recolour(PnWorkspace *workspace, PnDocument *draft, const char *path, GError **error)
{
    const PnPart *part = pn_dressing_part(workspace);
    g_autoptr(PnPalette) palette = pn_palette_from_picture(
        pn_workspace_art(workspace), draft, selected_layer(workspace)->name, part->name, path, part->shares, error);
    return palette ? add_palette(workspace, draft, pn_file_stem(path), palette, error) : NULL;
}

bool pn_dressing_cel(PnWorkspace *workspace, int action, int frame, int layer, int part, PantinQuad *quad)
{
    const PantinCharacter *runtime = pn_workspace_character(workspace)->runtime;
    const PnLook *look = pn_workspace_look(workspace);
    const PantinPaletteInfo *palette =
        look->part[layer] == part ? pantin_character_palette(runtime, layer, part, look->palette[layer]) : NULL;
    const PantinQuad *cel = pantin_character_cel(runtime, action, frame, pn_workspace_selection(workspace)->facing,
                                                 layer, palette ? palette->pictures : part);
    if (!cel)
        return false;
    *quad = *cel;
    for (int i = 0; palette && i < palette->page_swaps.count; i++) {
        const PantinPageSwap *swap = pantin_character_page_swap(runtime, palette->page_swaps.first + i);
        if (swap->from == cel->page)
            quad->page = (guint16)swap->to;
    }
    return true;
}

int pn_dressing_front_facing(const PnDocument *document)
{
    int front = 0;
    for (int facing = 1; facing < document->facing_count; facing++)
        if (pn_angle_between(pn_facing_angle(document, facing), 90) <
            pn_angle_between(pn_facing_angle(document, front), 90) - 0.001)
            front = facing;
    return front;
}

double pn_dressing_random_look(const PnCharacter *character, guint32 seed, PnLook *look)
{
    g_autofree PantinActor *actor = pn_character_actor(character);
    pantin_actor_randomise(actor, character->runtime, seed);
    pn_actor_look(character, actor, look);
    return pantin_actor_get(actor, character->runtime, PANTIN_VARY_SPEED);
}
