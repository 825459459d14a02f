#include <glib/gi18n.h>

#include "core/document/references.h"
#include "core/merge/merge-private.h"

/// From the surest sign that two layers are one to the least sure.
typedef enum { BY_NAME, BY_PIXELS, BY_NEIGHBOUR, SIGNS } Sign;

static const PnArtLayer *art_layer(const PnMerge *merge, guint index)
{
    return &g_array_index(merge->artwork->layers, PnArtLayer, index);
}

static bool has_cel(const PnArtwork *artwork, guint layer, guint32 hash)
{
    for (guint i = 0; hash && i < artwork->drawings->len; i++) {
        const GArray *cels = ((const PnDrawing *)artwork->drawings->pdata[i])->cels;
        for (guint j = 0; j < cels->len; j++)
            if (g_array_index(cels, PnArtCel, j).layer == layer && g_array_index(cels, PnArtCel, j).hash == hash)
                return true;
    }
    return false;
}

static bool shows_sign(const PnMerge *merge, const int *matched, guint layer, guint old, Sign sign)
{
    const PnLinkedLayer *record = merge->source->layers.at[old];
    if (sign == BY_NAME)
        return record->name == art_layer(merge, layer)->name;
    if (sign == BY_PIXELS)
        return has_cel(merge->artwork, layer, pn_hash_number(record->hash));
    return !record->lost && (layer == 0 ? old == 0 : old > 0 && matched[layer - 1] == (int)old - 1);
}

/// @param matched takes, for each layer of the artwork, the index of its record or -1
/// @param taken takes, for each record, whether it has a layer
static void match_layers(const PnMerge *merge, int *matched, bool *taken)
{
    for (guint layer = 0; layer < merge->artwork->layers->len; layer++)
        matched[layer] = -1;
    for (Sign sign = 0; sign < SIGNS; sign++) {
        for (guint layer = 0; layer < merge->artwork->layers->len; layer++) {
            for (guint old = 0; old < merge->source->layers.count && matched[layer] < 0; old++) {
                if (!taken[old] && shows_sign(merge, matched, layer, old, sign)) {
                    matched[layer] = (int)old;
                    taken[old] = true;
                }
            }
        }
    }
}

/// The index of the project's layer that a record goes into, or -1.
static int home_of(const PnMerge *merge, const PnLinkedLayer *record)
{
    const PnLinkedPart *into = record->into.count ? record->into.at[0] : NULL;
    int home = into ? pn_list_find(&merge->draft->layers.any, into->layer) : -1;
    return home >= 0 && pn_list_find(&merge->draft->layers.at[home]->parts.any, into->part) >= 0 ? home : -1;
}

static void follow_layer(PnMerge *merge, PnLinkedLayer *record, const PnArtLayer *art)
{
    int home = home_of(merge, record);
    if (home < 0 || record->guest)
        return;
    PnLayer *layer = PN_EDIT(merge->draft->layers, home);
    if (art->hidden != record->hidden)
        layer->hidden = art->hidden;
    if (layer->style[PN_STYLE_ALPHA] == record->alpha)
        layer->style[PN_STYLE_ALPHA] = art->alpha;
    if (layer->name == record->name && art->name != record->name &&
        pn_document_rename(merge->draft, PN_REFERS_LAYER, NULL, record->name, art->name, NULL))
        ((PnLinkedPart *)PN_EDIT(record->into, 0))->layer = art->name;
}

/// Puts a new layer in front of the one that it follows in the file, or else behind all of that file's layers.
static PnLinkedLayer *add_layer(PnMerge *merge, const PnArtLayer *art, const PnList *behind)
{
    PnDocument *draft = merge->draft;
    guint place = draft->layers.count;
    const PnPart *sibling = NULL;
    PN_EACH(PnLinkedLayer, record, merge->source->layers) {
        int home = home_of(merge, record);
        if (home >= 0) {
            const PnLayer *layer = draft->layers.at[home];
            sibling = layer->parts.at[pn_list_find(&layer->parts.any, record->into.at[0]->part)];
            place = MIN(place, (guint)home);
        }
    }
    for (guint i = 0; i < behind->count; i++)
        if (home_of(merge, behind->at[i]) >= 0)
            place = home_of(merge, behind->at[i]) + 1;

    PnLayer *layer = pn_document_add_layer(draft, art->name);
    layer->hidden = art->hidden;
    layer->style[PN_STYLE_ALPHA] = art->alpha;
    PnPart *part = pn_layer_add_part(layer, sibling ? sibling->name : PN_DEFAULT_PART);
    part->item = sibling ? sibling->item : NULL;
    pn_list_move(&draft->layers.any, draft->layers.count - 1, place);

    PnLinkedLayer *record = pn_node_new(&pn_linked_layer_schema);
    PnLinkedPart *into = pn_list_add(&record->into.any, &pn_linked_part_schema);
    into->layer = layer->name;
    into->part = part->name;
    return record;
}

/// If the file's layers have changed places, so do the project's, among themselves.
static void follow_order(PnMerge *merge, const int *matched)
{
    g_autoptr(GPtrArray) wanted = g_ptr_array_new();
    bool changed = false;
    int last = -1;
    for (guint i = 0; i < merge->artwork->layers->len; i++) {
        const PnLinkedLayer *record = matched[i] < 0 ? NULL : merge->source->layers.at[matched[i]];
        if (!record || record->guest || record->lost || home_of(merge, record) < 0)
            continue;
        changed |= matched[i] < last;
        last = matched[i];
        const PnLayer *layer = merge->draft->layers.at[home_of(merge, record)];
        if (!g_ptr_array_find(wanted, layer, NULL))
            g_ptr_array_add(wanted, (void *)layer);
    }
    for (guint place = 0, next = 0; changed && next < wanted->len; place++)
        if (g_ptr_array_find(wanted, merge->draft->layers.at[place], NULL))
            merge->draft->layers.at[place] = wanted->pdata[next++];
}

void pn_merge_layers(PnMerge *merge)
{
    PnSource *source = merge->source;
    int matched[PN_MAX_LAYERS];
    g_autofree bool *taken = g_new0(bool, source->layers.count + 1);
    match_layers(merge, matched, taken);
    follow_order(merge, matched);

    PnList records = {0};
    for (guint i = 0; i < merge->artwork->layers->len; i++) {
        const PnArtLayer *art = art_layer(merge, i);
        PnLinkedLayer *record =
            matched[i] < 0 ? add_layer(merge, art, &records) : pn_node_copy(source->layers.at[matched[i]]);
        if (matched[i] >= 0)
            follow_layer(merge, record, art);
        PnLayerTarget *target = &merge->targets[i];
        *target = (PnLayerTarget){.alpha = NAN, .is_new = matched[i] < 0 || record->lost};
        int home = home_of(merge, record);
        // A guest cannot hide its host, so it shows nothing while it is hidden in its file.
        if (home >= 0 && !(record->guest && art->hidden && !merge->draft->layers.at[home]->hidden)) {
            target->layer = record->into.at[0]->layer;
            target->part = record->into.at[0]->part;
            if (record->guest && art->alpha < 1)
                target->alpha = art->alpha;
        }
        record->name = art->name;
        record->hash = pn_hash_name(art->hash);
        record->hidden = art->hidden;
        record->alpha = art->alpha;
        record->lost = false;
        pn_list_append(&records, record);
    }
    PN_EACH(PnLinkedLayer, old, source->layers) {
        if (taken[old_index] || home_of(merge, old) < 0)
            continue;
        if (!old->lost)
            pn_notes_add(merge->notes, _("The layer “%s” is no longer in “%s”; it was kept, empty."),
                         old->into.at[0]->layer, source->name);
        ((PnLinkedLayer *)pn_list_append(&records, pn_node_copy(old)))->lost = true;
    }
    pn_list_clear(&source->layers.any);
    source->layers.any = records;
}
