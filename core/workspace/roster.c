#include "core/workspace/roster.h"

void pn_roster_add(GString *roster, const PnList *list)
{
    for (guint i = 0; i < list->count; i++) {
        const PnNode *node = list->at[i];
        g_string_append_printf(roster, "%u %s\n", node->id, pn_field_text(node->schema->fields, node));
    }
    g_string_append_c(roster, '\n');
}

void pn_roster_add_wardrobe(GString *roster, const PnDocument *document)
{
    pn_roster_add(roster, &document->layers.any);
    PN_EACH(PnLayer, layer, document->layers)
        pn_roster_add(roster, &layer->parts.any);
}

bool pn_roster_changed(const GString *roster, char **last)
{
    if (g_strcmp0(*last, roster->str) == 0)
        return false;
    g_free(*last);
    *last = g_strdup(roster->str);
    return true;
}
