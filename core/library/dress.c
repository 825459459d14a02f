// The first outfit of a library's project, and its random NPCs.
#include "core/art/names.h"
#include "core/document/wearing.h"
#include "core/edit/wardrobe.h"
#include "core/library/library-private.h"

enum { MANY_PALETTES = 5 };

static bool fits(const PnLibraryPart *part, const PnLibraryPart *body)
{
    for (guint i = 0; body && i < part->needs->len; i++)
        if (!g_ptr_array_find(body->tags, part->needs->pdata[i], NULL))
            return false;
    return true;
}

/// The plainest part of a layer: one that is called so, or else the one that the artist has coloured most often.
static const PnLibraryPart *usual_part(const PnLibrary *library, const PnLibraryLayer *layer, const PnLibraryPart *body,
                                       GHashTable *parts)
{
    const PnLibraryPart *found = NULL;
    guint most = 0;
    for (guint i = 0; i < library->parts->len; i++) {
        const PnLibraryPart *part = library->parts->pdata[i];
        bool is_plain = pn_name_has_word(part->name, " default plain head human shirts pants shoes ");
        guint weight = (2 * is_plain + (part->body != NULL)) * PN_MAX_PALETTES + part->palettes->len;
        if (part->layer == layer && g_hash_table_contains(parts, part) && !part->is_rare && fits(part, body) &&
            weight > most) {
            most = weight;
            found = part;
        }
    }
    return found;
}

/// Palettes lie in the order of their names, and "amethyst" is not the hair to be greeted by. NULL for the first.
static const char *usual_palette(const PnPart *part)
{
    static const char *const usual[] = {"light", "brown", "white"};
    for (guint i = 0; part->palettes.count > MANY_PALETTES && i < G_N_ELEMENTS(usual); i++)
        if (pn_list_find(&part->palettes.any, usual[i]) >= 0)
            return pn_name(usual[i]);
    return NULL;
}

static void wear(PnOutfit *outfit, const PnDocument *draft, const char *layer, const char *name)
{
    const PnPart *part = pn_document_part(draft, layer, name);
    PnChoice *choice = pn_outfit_edit_choice(outfit, pn_document_layer(draft, layer));
    choice->part = name;
    choice->palette = usual_palette(part);
    PN_EACH(PnLayer, other, draft->layers)
        PN_EACH(PnPart, half, other->parts)
            if (part->item && half->item == part->item && other->name != layer)
                pn_outfit_edit_choice(outfit, other)->part = half->name;
}

/// Whether a part shows in the first action. A blade that is drawn only as it strikes does not.
static bool is_seen_standing(const PnDocument *draft, const char *layer, const char *part)
{
    PN_EACH(PnPose, pose, draft->actions.at[0]->frames.at[0]->poses)
        if (pn_pose_cel(pose, layer, part))
            return true;
    return false;
}

static void add_ranges(const PnLibrary *library, PnDocument *draft, GHashTable *new_layers, GHashTable *layers,
                       GHashTable *parts)
{
    for (guint i = 0; i < library->layers->len; i++) {
        const PnLibraryLayer *layer = library->layers->pdata[i];
        if (!g_hash_table_contains(new_layers, layer))
            continue;
        PnList *ranges = &pn_document_edit_random(draft)->layers.any;
        int usual = pn_list_find(ranges, g_hash_table_lookup(layers, layer));
        if (usual >= 0)
            pn_list_remove(ranges, usual);
        if (isnan(layer->bare) || layer->bare >= 1)
            continue;
        PnLayerRange *range = pn_document_edit_range(draft, g_hash_table_lookup(layers, layer));
        range->any_part = true;
        range->bare = layer->bare;
    }
    for (guint i = 0; i < library->parts->len && draft->random; i++) {
        const PnLibraryPart *part = library->parts->pdata[i];
        const char *layer = g_hash_table_lookup(layers, part->layer), *name = g_hash_table_lookup(parts, part);
        if (!name || pn_list_find(&draft->random->layers.any, layer) < 0 ||
            !(part->is_rare ||
              (!part->item && draft->actions.at[0]->frames.count && !is_seen_standing(draft, layer, name))))
            continue;
        PnLayerRange *range = pn_document_edit_range(draft, layer);
        if (range->exclude.count + 1 < pn_document_layer(draft, layer)->parts.count)
            pn_names_add(&range->exclude, &pn_name_schema, name);
    }
}

void pn_library_dress(const PnLibrary *library, PnDocument *draft, GHashTable *new_layers, GHashTable *layers,
                      GHashTable *parts, bool is_new)
{
    if (g_hash_table_size(new_layers) && !draft->outfits.count)
        pn_document_add_outfit(draft, "default");
    for (guint i = 0; i < library->layers->len; i++) {
        const PnLayer *layer = pn_document_layer(draft, g_hash_table_lookup(layers, library->layers->pdata[i]));
        for (guint j = 0; j < draft->outfits.count && g_hash_table_contains(new_layers, library->layers->pdata[i]); j++)
            pn_outfit_edit_choice(PN_EDIT(draft->outfits, j), layer)->part = NULL;
    }
    const PnLibraryPart *body = usual_part(library, pn_library_body_layer(library), NULL, parts);
    for (guint i = 0; is_new && i < library->layers->len; i++) {
        const PnLibraryLayer *layer = library->layers->pdata[i];
        const PnLibraryPart *part = layer->is_worn ? usual_part(library, layer, body, parts) : NULL;
        if (part && draft->outfits.count)
            wear(PN_EDIT(draft->outfits, 0), draft, g_hash_table_lookup(layers, layer),
                 g_hash_table_lookup(parts, part));
    }
    add_ranges(library, draft, new_layers, layers, parts);
}
