#include "core/edit/layer-edit.h"

#include "core/edit/style-edit.h"

const PnLayer *pn_layer_insert(PnDocument *draft, PnSelection *selection, const char *name)
{
    if (draft->layers.count >= PN_MAX_LAYERS)
        return NULL;
    int selected = pn_list_find_id(&draft->layers.any, selection->layer);
    PnLayer *layer = pn_document_add_layer(draft, name);
    pn_layer_add_part(layer, PN_DEFAULT_PART);
    if (selected >= 0)
        pn_list_move(&draft->layers.any, draft->layers.count - 1, selected + 1);
    selection->layer = layer->node.id;
    return layer;
}

void pn_layer_follow(PnDocument *draft, const PnEditScope *scope, const char *anchor)
{
    PnSeenLayer before, after;
    if (!pn_layer_seen(draft, scope, &before))
        return;
    pn_selection_edit_layer(&scope->selection, draft)->follows = pn_name(anchor);
    pn_layer_seen(draft, scope, &after);
    const double *from = before.resolved.matrix, *to = after.resolved.matrix;
    pn_style_move(draft, &(PnEditScope){scope->selection, PN_SCOPE_ALL, scope->part},
                  round(100 * (from[4] - to[4])) / 100, round(100 * (from[5] - to[5])) / 100);
}

static int nearest_free_layer(const PnDocument *document, int layer)
{
    for (int distance = 1; distance < (int)document->layers.count; distance++)
        for (int other = layer - distance; other <= layer + distance; other += 2 * distance)
            if (other >= 0 && other < (int)document->layers.count &&
                document->layers.at[other]->mirror != PN_MIRROR_SWAP)
                return other;
    return -1;
}

static void set_rule(PnDocument *draft, int index, PnMirror mirror, const char *partner)
{
    PnLayer *layer = PN_EDIT(draft->layers, index);
    layer->mirror = mirror;
    layer->partner = partner;
}

bool pn_layer_set_mirror(PnDocument *draft, const PnSelection *selection, PnMirror mirror, const char *partner)
{
    int layer = pn_list_find_id(&draft->layers.any, selection->layer), other = -1;
    if (layer < 0)
        return false;
    if (mirror == PN_MIRROR_SWAP) {
        partner = partner ? partner : draft->layers.at[layer]->partner;
        other = partner ? pn_list_find(&draft->layers.any, partner) : nearest_free_layer(draft, layer);
        if (other < 0 || other == layer)
            return false;
    }
    const char *name = draft->layers.at[layer]->name;
    partner = other < 0 ? NULL : draft->layers.at[other]->name;
    PN_EACH(PnLayer, each, draft->layers)
        if (each->partner && (each->partner == name || each->partner == partner))
            set_rule(draft, each_index, PN_MIRROR_FLIP, NULL);
    set_rule(draft, layer, mirror, partner);
    if (other >= 0)
        set_rule(draft, other, PN_MIRROR_SWAP, name);
    return true;
}
