#include "core/edit/wardrobe.h"

#include <glib/gi18n.h>

#include "core/document/references.h"

typedef struct {
    const char *layer, *part, *new_layer, *new_part;
    const double *style, *new_style; ///< of the two layers
} Move;

/// What a picture inherited from its layer becomes its own, wherever the new layer would change it.
static void keep_style(PnCel *cel, const Move *move)
{
    for (PnStyle style = 0; style < PN_STYLE_COUNT && cel->picture.source; style++)
        if (isnan(cel->style[style]) && move->style[style] != move->new_style[style])
            cel->style[style] = move->style[style];
}

static void move_cels(PnAction *action, const Move *move)
{
    for (guint f = 0; f < action->frames.count; f++) {
        for (guint p = 0; p < action->frames.at[f]->poses.count; p++) {
            int facing = action->frames.at[f]->poses.at[p]->facing;
            if (!pn_pose_cel(action->frames.at[f]->poses.at[p], move->layer, move->part))
                continue;
            PnCel *cel =
                pn_pose_edit_cel(pn_frame_edit_pose(PN_EDIT(action->frames, f), facing), move->layer, move->part);
            cel->layer = move->new_layer;
            cel->part = move->new_part;
            keep_style(cel, move);
        }
    }
}

static void move_links(PnSource *source, const Move *move)
{
    for (guint i = 0; i < source->layers.count; i++) {
        PnLinkedLayer *linked = PN_EDIT(source->layers, i);
        for (guint j = 0; j < linked->into.count; j++) {
            if (linked->into.at[j]->layer != move->layer || linked->into.at[j]->part != move->part)
                continue;
            PnLinkedPart *into = PN_EDIT(linked->into, j);
            into->layer = move->new_layer;
            into->part = move->new_part;
            linked->guest = true;
        }
    }
}

const char *pn_document_move_part(PnDocument *draft, const char *layer, const char *part, const char *to,
                                  GError **error)
{
    int from_index = pn_list_find(&draft->layers.any, layer), to_index = pn_list_find(&draft->layers.any, to);
    if (to_index < 0 || to_index == from_index)
        return pn_name(part);
    PnLayer *from = PN_EDIT(draft->layers, from_index), *target = PN_EDIT(draft->layers, to_index);
    if (target->parts.count >= PN_MAX_PARTS) {
        pn_refuse(error, _("That layer has as many parts as it can hold."));
        return NULL;
    }

    // The only part of an imported layer is known by the layer's name.
    bool nameless = from->parts.count == 1 && g_str_equal(part, PN_DEFAULT_PART);
    Move move = {from->name,   pn_name(part),
                 target->name, pn_list_free_name(&target->parts.any, nameless ? layer : part),
                 from->style,  target->style};
    for (guint i = 0; i < draft->outfits.count; i++) {
        PnOutfit *outfit = PN_EDIT(draft->outfits, i);
        const PnChoice *worn = pn_outfit_edit_choice(outfit, from);
        PnChoice *room = pn_outfit_edit_choice(outfit, target);
        if (worn->part == move.part && !room->part) {
            room->part = move.new_part;
            room->tint = worn->tint;
            room->palette = worn->palette;
        }
    }
    PnPart *moved = pn_node_copy(from->parts.at[pn_list_find(&from->parts.any, part)]);
    moved->name = move.new_part;
    int hidden = pn_list_find(&moved->hides.any, to);
    if (hidden >= 0)
        pn_list_remove(&moved->hides.any, hidden);
    for (guint i = 0; i < moved->stills.count; i++)
        keep_style(PN_EDIT(moved->stills, i), &move);
    pn_list_append(&target->parts.any, moved);
    for (guint i = 0; i < draft->actions.count; i++)
        move_cels(PN_EDIT(draft->actions, i), &move);
    for (guint i = 0; i < draft->sources.count; i++)
        move_links(PN_EDIT(draft->sources, i), &move);

    bool emptied = from->parts.count == 1;
    pn_document_delete(draft, PN_REFERS_PART, move.layer, move.part);
    if (emptied)
        pn_document_delete(draft, PN_REFERS_LAYER, NULL, move.layer);
    for (guint i = 0; i < draft->outfits.count; i++)
        pn_outfit_tidy(PN_EDIT(draft->outfits, i), draft);
    return move.new_part;
}

PnOutfit *pn_document_add_outfit(PnDocument *draft, const char *name)
{
    return pn_list_add_named(&draft->outfits.any, &pn_outfit_schema, name);
}

static const char *first_part(const PnLayer *layer)
{
    return layer && layer->parts.count > 0 ? layer->parts.at[0]->name : NULL;
}

PnChoice *pn_outfit_edit_choice(PnOutfit *outfit, const PnLayer *layer)
{
    int index = pn_list_find(&outfit->choices.any, layer->name);
    if (index >= 0)
        return PN_EDIT(outfit->choices, index);
    PnChoice *choice = pn_list_add(&outfit->choices.any, &pn_choice_schema);
    choice->layer = layer->name;
    choice->part = first_part(layer);
    return choice;
}

void pn_outfit_tidy(PnOutfit *outfit, const PnDocument *document)
{
    for (guint i = outfit->choices.count; i-- > 0;) {
        const PnChoice *choice = outfit->choices.at[i];
        if (choice->part == first_part(pn_document_layer(document, choice->layer)) && choice->tint == PN_WHITE &&
            !choice->palette && !choice->node.unknown)
            pn_list_remove(&outfit->choices.any, i);
    }
}

PnRandom *pn_document_edit_random(PnDocument *draft)
{
    if (!draft->random)
        draft->random = pn_document_crowd(draft);
    return pn_node_edit((const void **)&draft->random);
}

PnLayerRange *pn_document_edit_range(PnDocument *draft, const char *layer)
{
    return pn_list_ensure(&pn_document_edit_random(draft)->layers.any, &pn_layer_range_schema, layer);
}

void pn_random_set_speed(PnRandom *random, guint end, double value)
{
    random->vary_speed[end] = value;
    if (random->vary_speed[0] > random->vary_speed[1])
        random->vary_speed[!end] = value;
}

bool pn_random_uses_outfit(const PnRandom *random, const char *outfit)
{
    return random->outfits.count == 0 || pn_list_find(&random->outfits.any, outfit) >= 0;
}

bool pn_document_set_random_outfit(PnDocument *draft, const char *outfit, bool used, GError **error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    PN_EACH(PnOutfit, each, draft->outfits) {
        if (g_str_equal(each->name, outfit) ? used : pn_random_uses_outfit(pn_document_random(draft), each->name))
            g_ptr_array_add(names, (char *)each->name);
    }
    if (names->len == 0)
        return pn_refuse(error, _("A crowd needs at least one outfit to start from."));
    PnNames *outfits = &pn_document_edit_random(draft)->outfits;
    pn_list_clear(&outfits->any);
    for (guint i = 0; i < names->len && names->len < draft->outfits.count; i++)
        pn_names_add(outfits, &pn_outfit_name_schema, names->pdata[i]);
    return true;
}

bool pn_document_set_random_part(PnDocument *draft, const char *layer, const char *part, bool used, GError **error)
{
    const PnNames *before = &pn_document_range(draft, layer)->exclude;
    int index = pn_list_find(&before->any, part);
    if (!used && index < 0 && before->count + 1 >= pn_document_layer(draft, layer)->parts.count)
        return pn_refuse(error, _("At least one part must be left to pick."));
    if (!used)
        pn_names_add(&pn_document_edit_range(draft, layer)->exclude, &pn_name_schema, part);
    else if (index >= 0)
        pn_list_remove(&pn_document_edit_range(draft, layer)->exclude.any, index);
    return true;
}

guint pn_document_share_credit(PnDocument *draft, guint source)
{
    const PnSource *credited = PN_EDIT(draft->sources, source);
    guint count = 0;
    for (guint i = 0; i < draft->sources.count; i++) {
        if (i == source || draft->sources.at[i]->author || draft->sources.at[i]->licence || draft->sources.at[i]->url)
            continue;
        PnSource *blank = PN_EDIT(draft->sources, i);
        blank->author = credited->author;
        blank->licence = credited->licence;
        blank->url = credited->url;
        count++;
    }
    return count;
}
