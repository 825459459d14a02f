#include "core/edit/palettes.h"

#include <glib/gi18n.h>

#include "core/document/references.h"
#include "core/edit/wardrobe.h"

PnPart *pn_document_edit_part(PnDocument *draft, const char *layer, const char *part)
{
    PnLayer *home = PN_EDIT(draft->layers, pn_list_find(&draft->layers.any, layer));
    return PN_EDIT(home->parts, pn_list_find(&home->parts.any, part));
}

/// NULL if the part shares none.
static PnPalettes *edit_shared(PnDocument *draft, const PnPart *part)
{
    int index = pn_list_find(&draft->shared_palettes.any, part->shares);
    return index < 0 ? NULL : &((PnSharedPalettes *)PN_EDIT(draft->shared_palettes, index))->palettes;
}

static bool has_palette(const PnDocument *document, const PnPart *part, const char *name)
{
    g_autoptr(GPtrArray) palettes = pn_part_palettes(document, part);
    return pn_palettes_find(palettes, name) >= 0;
}

PnPalette *pn_document_add_palette(PnDocument *draft, const char *layer, const char *part_name, const char *name,
                                   const PnPalette *like, GError **error)
{
    PnPart *part = pn_document_edit_part(draft, layer, part_name);
    g_autoptr(GPtrArray) all = pn_part_palettes(draft, part);
    const char *fault = all->len >= PN_MAX_PALETTES ? _("That part has as many palettes as it can hold.")
                                                    : pn_name_fault(PN_REFERS_NOTHING, name);
    if (fault) {
        pn_refuse(error, fault);
        return NULL;
    }
    PnPalettes *shared = edit_shared(draft, part),
               *home = shared && !(like && like->files.count > 0) ? shared : &part->palettes;
    if (all->len == 0)
        g_ptr_array_add(all, pn_palettes_edit(home, _("original")));
    PnPalette *palette = like ? pn_node_duplicate(like) : pn_node_new(&pn_palette_schema);
    palette->name = pn_list_free_name(&(PnList){(const void **)all->pdata, all->len}, name);
    return pn_list_append(&home->any, palette);
}

PnPalette *pn_document_edit_palette(PnDocument *draft, const char *layer, const char *part_name, const char *name)
{
    PnPart *part = pn_document_edit_part(draft, layer, part_name);
    PnPalettes *home = pn_list_find(&part->palettes.any, name) >= 0 ? &part->palettes : edit_shared(draft, part);
    int index = home ? pn_list_find(&home->any, name) : -1;
    return index < 0 ? NULL : PN_EDIT(*home, index);
}

static bool layer_has_palette(const PnDocument *document, const char *layer_name, const char *name)
{
    const PnLayer *layer = pn_document_layer(document, layer_name);
    for (guint i = 0; layer && i < layer->parts.count; i++)
        if (has_palette(document, layer->parts.at[i], name))
            return true;
    return false;
}

/// Where outfits and ranges name a palette that has gone, they take its new name, or with NULL forget it.
static void follow_palette(PnDocument *draft, const char *from, const char *to)
{
    for (guint i = 0; i < draft->outfits.count; i++) {
        for (guint k = 0; k < draft->outfits.at[i]->choices.count; k++) {
            const PnChoice *choice = draft->outfits.at[i]->choices.at[k];
            const PnPart *part = choice->palette == from ? pn_document_part(draft, choice->layer, choice->part) : NULL;
            if (part && !has_palette(draft, part, from))
                ((PnChoice *)PN_EDIT(((PnOutfit *)PN_EDIT(draft->outfits, i))->choices, k))->palette = to;
        }
    }
    for (guint i = 0; draft->random && i < draft->random->layers.count; i++) {
        const char *layer = draft->random->layers.at[i]->layer;
        int index = pn_list_find(&draft->random->layers.at[i]->palettes.any, from);
        if (index < 0)
            continue;
        PnNames *names = &pn_document_edit_range(draft, layer)->palettes;
        if (to && layer_has_palette(draft, layer, to))
            pn_names_add(names, &pn_name_schema, to);
        if (!layer_has_palette(draft, layer, from))
            pn_list_remove(&names->any, index);
    }
}

static void rename_in(PnPalettes *palettes, const char *from, const char *to)
{
    int index = palettes ? pn_list_find(&palettes->any, from) : -1;
    if (index >= 0)
        ((PnPalette *)PN_EDIT(*palettes, index))->name = to;
}

bool pn_document_rename_palette(PnDocument *draft, const char *layer, const char *part_name, const char *from,
                                const char *to, GError **error)
{
    if (pn_name_fault(PN_REFERS_NOTHING, to))
        return pn_refuse(error, pn_name_fault(PN_REFERS_NOTHING, to));
    if (g_str_equal(from, to))
        return true;
    g_autoptr(PnDocument) before = pn_node_copy(draft);
    const PnPart *part = pn_document_part(before, layer, part_name);
    PN_EACH(PnLayer, each, before->layers)
        PN_EACH(PnPart, other, each->parts)
            if ((other == part || pn_parts_match(part, other)) && has_palette(before, other, from) &&
                has_palette(before, other, to))
                return pn_fail(error, _("the name “%s” is taken"), to);
    PN_EACH(PnLayer, each, before->layers)
        PN_EACH(PnPart, other, each->parts)
            if (other == part || pn_parts_match(part, other))
                rename_in(&pn_document_edit_part(draft, each->name, other->name)->palettes, from, pn_name(to));
    rename_in(edit_shared(draft, part), from, pn_name(to));
    follow_palette(draft, pn_name(from), pn_name(to));
    return true;
}

void pn_document_delete_palette(PnDocument *draft, const char *layer, const char *part_name, const char *name)
{
    PnPart *part = pn_document_edit_part(draft, layer, part_name);
    PnPalettes *home = pn_list_find(&part->palettes.any, name) >= 0 ? &part->palettes : edit_shared(draft, part);
    int index = home ? pn_list_find(&home->any, name) : -1;
    if (index >= 0)
        pn_list_remove(&home->any, index);
    follow_palette(draft, pn_name(name), NULL);
}

static void stop_sharing(PnDocument *draft, PnPart *part)
{
    g_autoptr(GPtrArray) all = pn_part_palettes(draft, part);
    for (guint i = part->palettes.count; i < all->len; i++)
        pn_list_append(&part->palettes.any, pn_node_duplicate(all->pdata[i]));
    const char *name = g_steal_pointer(&part->shares);
    PN_EACH(PnLayer, layer, draft->layers)
        PN_EACH(PnPart, other, layer->parts)
            if (other->shares == name)
                return;
    pn_list_remove(&draft->shared_palettes.any, pn_list_find(&draft->shared_palettes.any, name));
}

bool pn_document_share_palettes(PnDocument *draft, const char *layer, const char *part_name, const char *name,
                                GError **error)
{
    if (name && pn_name_fault(PN_REFERS_SHARED_PALETTES, name))
        return pn_refuse(error, pn_name_fault(PN_REFERS_SHARED_PALETTES, name));
    PnPart *part = pn_document_edit_part(draft, layer, part_name);
    if (part->shares != pn_name(name) && edit_shared(draft, part))
        stop_sharing(draft, part);
    part->shares = pn_name(name);
    if (!name)
        return true;
    PnPalettes *shared =
        &((PnSharedPalettes *)pn_list_ensure(&draft->shared_palettes.any, &pn_shared_palettes_schema, name))->palettes;
    // Among palettes of files, one that swaps nothing is only this part's own drawing.
    PN_EACH(PnPalette, palette, part->palettes)
        if (palette->files.count > 0)
            return true;
    for (guint i = 0; i < part->palettes.count;) {
        const PnPalette *palette = part->palettes.at[i], *theirs = pn_list_get(&shared->any, palette->name);
        if (!theirs)
            pn_list_append(&shared->any, pn_node_ref(palette));
        if (!theirs || pn_node_equal(palette, theirs))
            pn_list_remove(&part->palettes.any, i);
        else
            i++;
    }
    return true;
}

bool pn_document_set_hides(PnDocument *draft, const char *layer, const char *part, const char *hidden, bool hides,
                           GError **error)
{
    if (hides && g_str_equal(layer, hidden))
        return pn_refuse(error, _("A part cannot hide its own layer."));
    PnNames *names = &pn_document_edit_part(draft, layer, part)->hides;
    int index = pn_list_find(&names->any, hidden);
    if (hides)
        pn_names_add(names, &pn_layer_name_schema, hidden);
    else if (index >= 0)
        pn_list_remove(&names->any, index);
    return true;
}

bool pn_part_set_tags(PnNames *tags, const char *text, GError **error)
{
    g_auto(GStrv) words = g_strsplit(text, ",", -1);
    if (g_strv_length(words) > PN_MAX_MARKS)
        return pn_fail(error, _("A part can have at most %d tags."), PN_MAX_MARKS);
    pn_list_clear(&tags->any);
    for (char **word = words; *word; word++)
        if (*g_strstrip(*word))
            pn_names_add(tags, &pn_name_schema, *word);
    return true;
}

void pn_part_set_place(PnPart *part, const char *beside, bool in_front)
{
    part->behind = in_front ? NULL : pn_name(beside);
    part->in_front_of = in_front ? pn_name(beside) : NULL;
}

bool pn_document_set_random_palette(PnDocument *draft, const char *layer, const char *name, bool used, GError **error)
{
    const PnNames *before = &pn_document_range(draft, layer)->palettes;
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    PN_EACH(PnPart, part, pn_document_layer(draft, layer)->parts) {
        g_autoptr(GPtrArray) palettes = pn_part_palettes(draft, part);
        for (guint i = 0; i < palettes->len; i++) {
            const char *each = pn_node_name(palettes->pdata[i]);
            if (g_hash_table_add(seen, (void *)each) &&
                (g_str_equal(each, name) ? used : before->count == 0 || pn_list_find(&before->any, each) >= 0))
                g_ptr_array_add(names, (void *)each);
        }
    }
    if (names->len == 0)
        return pn_refuse(error, _("At least one palette must be left to pick."));
    PnNames *picked = &pn_document_edit_range(draft, layer)->palettes;
    pn_list_clear(&picked->any);
    for (guint i = 0; i < names->len && names->len < g_hash_table_size(seen); i++)
        pn_names_add(picked, &pn_name_schema, names->pdata[i]);
    return true;
}
