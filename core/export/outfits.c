// Narrows an export to the chosen outfits. Parts that none of them wears keep their names and numbers, so that a
// game's code fits every export of one project, but they lose their pictures.
#include "core/export/job.h"

#include <glib/gi18n.h>

#include "core/document/wearing.h"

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
    // What varies follows from the project's outfits, not from the few that were chosen.
    g_autoptr(PnRandom) implied = pn_document_crowd(chosen);
    if (!chosen->random && implied->layers.count > 0)
        chosen->random = pn_document_crowd(document);
    if (chosen->random)
        narrow_random(chosen);
    return g_steal_pointer(&chosen);
}
