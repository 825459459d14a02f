#include "core/workspace/wardrobe/cast.h"

#include <glib/gi18n.h>

#include "core/art/names.h"
#include "core/document/extends.h"

static bool is_inherited(const PnField *field)
{
    return field->key && field->offset >= offsetof(PnDocument, name);
}

static void compare_lists(const PnField *field, const PnDocument *document, GArray *found)
{
    PnList ours = pn_field_children(field, document), theirs = pn_field_children(field, document->base);
    g_autoptr(GHashTable) places = pn_list_index(&theirs);
    guint last = 0;
    bool reordered = false;
    PN_EACH(void, node, ours) {
        guint place = GPOINTER_TO_UINT(g_hash_table_lookup(places, pn_node_name(node)));
        PnDifference difference = {place ? PN_DIFFERS_CHANGED : PN_DIFFERS_ADDED, field->key, pn_node_name(node)};
        if (!place || !pn_node_equal(node, theirs.at[place - 1]))
            g_array_append_val(found, difference);
        g_hash_table_remove(places, pn_node_name(node));
        reordered |= place && place < last;
        last = MAX(last, place);
    }
    PN_EACH(void, node, theirs)
        if (g_hash_table_contains(places, pn_node_name(node)))
            g_array_append_vals(found, &(PnDifference){PN_DIFFERS_REMOVED, field->key, pn_node_name(node)}, 1);
    if (reordered)
        g_array_append_vals(found, &(PnDifference){PN_DIFFERS_CHANGED, field->key, ""}, 1);
}

GArray *pn_cast_differences(const PnDocument *document)
{
    GArray *found = g_array_new(false, false, sizeof(PnDifference));
    for (guint i = 0; document->base && i < pn_document_schema.field_count; i++) {
        const PnField *field = &pn_document_schema.fields[i];
        if (pn_field_is_matched(field))
            compare_lists(field, document, found);
        else if (is_inherited(field) && !pn_field_equal(field, document, document->base))
            g_array_append_vals(found, &(PnDifference){PN_DIFFERS_CHANGED, field->key, ""}, 1);
    }
    return found;
}

/// "varySpeed" as "vary speed". Interned.
static const char *in_words(const char *key)
{
    g_auto(GStrv) words = pn_name_words(key);
    g_autofree char *text = g_strjoinv(" ", words);
    return pn_name(text);
}

static const char *title_of(const char *key)
{
    static const char *const titles[][2] = {{"actions", N_("Action")},   {"activities", N_("Activity")},
                                            {"layers", N_("Layer")},     {"outfits", N_("Outfit")},
                                            {"sources", N_("Art file")}, {"sharedPalettes", N_("Shared palettes")},
                                            {"random", N_("Crowd")},     {"brain", N_("Brain")},
                                            {"name", N_("Name")},        {"exports", N_("Export preset")}};
    for (guint i = 0; i < G_N_ELEMENTS(titles); i++)
        if (g_str_equal(key, titles[i][0]))
            return _(titles[i][1]);
    return NULL;
}

char *pn_cast_describe(const PnDocument *document, const PnDifference *difference)
{
    const PnField *field = pn_schema_field(&pn_document_schema, difference->key);
    const char *title = title_of(difference->key);
    if (!title)
        return g_strdup_printf(_("Character: %s"), in_words(difference->key));
    if (!*difference->name)
        return g_strdup_printf(pn_field_is_matched(field) ? _("%s order") : "%s", title);
    if (difference->how != PN_DIFFERS_CHANGED)
        return g_strdup_printf(difference->how == PN_DIFFERS_ADDED ? _("%s “%s”, added") : _("%s “%s”, removed"), title,
                               difference->name);
    const void *ours = pn_list_get(pn_field_address(field, document), difference->name);
    const void *theirs = pn_list_get(pn_field_address(field, document->base), difference->name);
    GString *text = g_string_new(NULL);
    g_string_printf(text, _("%s “%s”"), title, difference->name);
    const char *separator = ": ";
    for (const PnField *each = field->schema->fields; each < field->schema->fields + field->schema->field_count;
         each++) {
        if (each->key && !pn_field_equal(each, ours, theirs)) {
            g_string_append_printf(text, "%s%s", separator, in_words(each->key));
            separator = ", ";
        }
    }
    return g_string_free(text, false);
}

/// What the base has trades places, into the base's order; the rest stays where it is.
static void revert_order(PnList *ours, const PnList *theirs)
{
    g_autoptr(GHashTable) places = pn_list_index(theirs), own = pn_list_index(ours);
    g_autofree const void **before = g_memdup2(ours->at, ours->count * sizeof *ours->at);
    guint next = 0;
    PN_EACH(void, node, *theirs) {
        guint index = GPOINTER_TO_UINT(g_hash_table_lookup(own, pn_node_name(node)));
        while (index && !g_hash_table_remove(places, pn_node_name(before[next])))
            next++;
        if (g_hash_table_remove(own, pn_node_name(node)))
            ours->at[next++] = before[index - 1];
    }
}

void pn_cast_revert(PnDocument *draft, const char *key, const char *name)
{
    const PnField *field = pn_schema_find(&pn_document_schema, key);
    if (!draft->base || !field || !is_inherited(field))
        return;
    if (!pn_field_is_matched(field)) {
        pn_document_revert(draft, draft->node.id, key);
        return;
    }
    PnList *ours = pn_field_address(field, draft), *theirs = pn_field_address(field, draft->base);
    const PnNode *node = pn_list_get(ours, name);
    int index = pn_list_find(theirs, name);
    if (!*name) {
        revert_order(ours, theirs);
    } else if (node) {
        pn_document_revert(draft, node->id, NULL);
    } else if (index >= 0) {
        int before = -1;
        for (int i = index; before < 0 && i-- > 0;)
            before = pn_list_find(ours, pn_node_name(theirs->at[i]));
        pn_list_insert(ours, before + 1, pn_node_duplicate(theirs->at[index]));
    }
}
