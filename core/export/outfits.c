// Narrows an export to the chosen outfits. Parts that none of them wears keep their names and numbers, so that a
// game's code fits every export of one project, but they lose their pictures.
#include "core/export/job.h"

#include <glib/gi18n.h>

#include "core/document/resolve.h"

static bool is_worn(const PnDocument *document, const PnLayer *layer, guint part)
{
    PN_EACH(PnOutfit, outfit, document->outfits) {
        int choice = pn_list_find(&outfit->choices.any, layer->name);
        if (choice < 0 ? part == 0 : outfit->choices.at[choice]->part == layer->parts.at[part]->name)
            return true;
    }
    return false;
}

/// Keeps random NPCs to what will have pictures.
static void narrow_random(PnDocument *document)
{
    PnRandom *random = pn_node_edit((const void **)&document->random);
    for (guint i = random->outfits.count; i-- > 0;) {
        if (pn_list_find(&document->outfits.any, random->outfits.at[i]->name) < 0)
            pn_list_remove(&random->outfits.any, i);
    }
    for (guint i = 0; i < random->layers.count; i++) {
        PnLayerRange *range = PN_EDIT(random->layers, i);
        const PnLayer *layer = pn_document_layer(document, range->layer);
        for (guint part = 0; layer && part < layer->parts.count; part++) {
            if (!is_worn(document, layer, part))
                pn_names_add(&range->exclude, &pn_name_schema, layer->parts.at[part]->name);
        }
    }
}

PnDocument *pn_export_choose_outfits(const PnDocument *document, const PnPreset *preset, GError **error)
{
    g_autoptr(PnDocument) chosen = pn_node_copy(document);
    if (preset->outfits.count == 0)
        return g_steal_pointer(&chosen);

    pn_list_clear(&chosen->outfits.any);
    PN_EACH(PnPresetOutfit, wanted, preset->outfits) {
        int index = pn_list_find(&document->outfits.any, wanted->name);
        if (index < 0) {
            pn_fail(error, _("there is no outfit “%s”"), wanted->name);
            return NULL;
        }
        if (pn_list_find(&chosen->outfits.any, wanted->name) < 0)
            pn_list_append(&chosen->outfits.any, pn_node_ref(document->outfits.at[index]));
    }
    if (chosen->random)
        narrow_random(chosen);
    return g_steal_pointer(&chosen);
}

static guint hash_cutout(const void *key)
{
    const PnCutout *cutout = key;
    return g_direct_hash(cutout->source) + 31 * g_direct_hash(cutout->sheet) + 8191U * cutout->x + 524287U * cutout->y;
}

static gboolean equal_cutouts(const void *first, const void *second)
{
    const PnCutout *a = first, *b = second;
    return a->source == b->source && a->sheet == b->sheet && a->x == b->x && a->y == b->y && a->width == b->width &&
           a->height == b->height;
}

static void add_cutout(GHashTable *cutouts, PnCutout cutout)
{
    if (!g_hash_table_contains(cutouts, &cutout))
        g_hash_table_add(cutouts, g_memdup2(&cutout, sizeof cutout));
}

/// For each of the resolver's cels, whether one of the first `outfits` wears it.
static bool *find_worn(const PnCharacter *character, const PnResolver *resolver, guint outfits)
{
    guint layers = character->document->layers.count;
    bool *worn = g_new0(bool, pn_resolver_first_part(resolver, layers));
    for (guint outfit = 0; outfit < outfits; outfit++) {
        PnLook look;
        pn_character_look(character, (int)outfit, &look);
        for (guint layer = 0; layer < layers; layer++) {
            if (look.part[layer] >= 0)
                worn[pn_resolver_first_part(resolver, layer) + look.part[layer]] = true;
        }
    }
    return worn;
}

GHashTable *pn_export_cutouts(const PnCharacter *character, guint outfits)
{
    GHashTable *cutouts = g_hash_table_new_full(hash_cutout, equal_cutouts, g_free, NULL);
    if (outfits == 0) {
        for (guint i = 0; i < character->compiled->cutouts->len; i++)
            add_cutout(cutouts, g_array_index(character->compiled->cutouts, PnCutout, i));
        return cutouts;
    }

    const PnDocument *document = character->document;
    g_autoptr(PnResolver) resolver = pn_resolver_new(document);
    g_autofree bool *worn = find_worn(character, resolver, outfits);
    guint cel_count = pn_resolver_first_part(resolver, document->layers.count), facings = document->facing_count;
    PN_EACH(PnAction, action, document->actions) {
        for (guint i = 0; i < action->frames.count * facings; i++) {
            const PnResolvedPose *pose = pn_resolver_pose(resolver, action, i / facings, (int)(i % facings));
            for (guint cel = 0; cel < cel_count; cel++) {
                const PnPicture *picture = worn[cel] ? pose->cels[cel].picture : NULL;
                if (picture)
                    add_cutout(cutouts, (PnCutout){picture->source, picture->sheet, (int)picture->at[0],
                                                   (int)picture->at[1], (int)picture->size[0], (int)picture->size[1]});
            }
        }
    }
    return cutouts;
}
