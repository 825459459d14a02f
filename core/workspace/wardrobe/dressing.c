#include "core/workspace/wardrobe/dressing.h"

#include <glib/gi18n.h>

#include "core/document/resolve.h"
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

int pn_dressing_front_facing(const PnDocument *document)
{
    int front = 0;
    for (int facing = 1; facing < document->facing_count; facing++)
        if (pn_angle_between(pn_facing_angle(document, facing), 90) <
            pn_angle_between(pn_facing_angle(document, front), 90) - 0.001)
            front = facing;
    return front;
}

void pn_dressing_portrait(PnThumbnail *thumbnail, const PnCharacter *character, int layer, int part)
{
    enum { MOST_CELS = 128 };
    const PnDocument *document = character->document;
    int front = pn_dressing_front_facing(document), facings = document->facing_count, turns = MIN(facings, 4);
    PantinQuad cels[MOST_CELS];
    guint count = 0;
    for (int action = 0; action < (int)document->actions.count && count + turns <= MOST_CELS; action++) {
        bool any = false;
        for (int turn = 0; turn < turns; turn++) {
            const PantinQuad *cel = pantin_character_cel(character->runtime, action, 0,
                                                         (front + turn * facings / turns) % facings, layer, part);
            cels[count + turn] = cel ? *cel : (PantinQuad){0};
            any |= cel != NULL;
        }
        count += any ? turns : 0;
    }
    pn_thumbnail_set_quads(thumbnail, character, cels, count, turns);
}

double pn_dressing_random_look(const PnCharacter *character, guint32 seed, PnLook *look)
{
    g_autofree PantinActor *actor = pn_character_actor(character);
    pantin_actor_randomise(actor, character->runtime, seed);
    pn_actor_look(character, actor, look);
    return pantin_actor_get(actor, character->runtime, PANTIN_VARY_SPEED);
}
