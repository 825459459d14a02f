// Compiles the wearing rules: what parts hide and need, and where they are drawn.
#include "core/compile/tables.h"

static PantinSpan add_tags(PnTables *self, const PnNames *names)
{
    int first = pn_tables_count(self, PNR_WORDS);
    PN_EACH(PnName, name, *names)
        pn_tables_add(self, PNR_WORDS, &(const char *){pn_runtime_name(name->name)});
    return pn_tables_since(self, PNR_WORDS, first);
}

/// PANTIN_NONE for a name that is not another layer's.
static int other_layer(const PnTables *self, const char *name, int own)
{
    int layer = pn_list_find(&self->document->layers.any, name);
    return layer == own || layer >= pn_tables_count(self, PNR_LAYERS) ? PANTIN_NONE : layer;
}

static void add_rule(PnTables *self, int layer, int index, bool with_tags)
{
    const PnLayer *owner = self->document->layers.at[layer];
    const PnPart *part = owner->parts.at[index];
    PnrRule rule = {layer, index, .behind = other_layer(self, part->behind, layer),
                    .in_front_of = other_layer(self, part->in_front_of, layer)};
    int first = pn_tables_count(self, PNR_HIDES);
    for (guint i = 0; i < part->hides.count && !owner->hidden; i++) {
        int32_t hidden = other_layer(self, part->hides.at[i]->name, layer);
        if (hidden != PANTIN_NONE)
            pn_tables_add(self, PNR_HIDES, &hidden);
    }
    rule.hides = pn_tables_since(self, PNR_HIDES, first);
    if (with_tags) {
        rule.tags = add_tags(self, &part->tags);
        rule.needs = add_tags(self, &part->needs);
    }
    if (rule.hides.count + rule.tags.count + rule.needs.count > 0 || rule.behind >= 0 || rule.in_front_of >= 0)
        pn_tables_add(self, PNR_RULES, &rule);
}

/// The share of a layer's parts that need a tag from another layer that is still to be dressed.
/// @param offers counts, for each tag, those layers that have it
static double share_waiting(const PnLayer *layer, GHashTable *own, GHashTable *offers)
{
    guint waiting = 0;
    PN_EACH(PnPart, part, layer->parts) {
        bool waits = false;
        PN_EACH(PnName, need, part->needs)
            waits |= GPOINTER_TO_INT(g_hash_table_lookup(offers, need->name)) > g_hash_table_contains(own, need->name);
        waiting += waits;
    }
    return (double)waiting / MAX(layer->parts.count, 1);
}

static void count_offers(GHashTable *offers, GHashTable *tags, int change)
{
    GHashTableIter each;
    g_hash_table_iter_init(&each, tags);
    for (void *tag; g_hash_table_iter_next(&each, &tag, NULL);)
        g_hash_table_insert(offers, tag, GINT_TO_POINTER(GPOINTER_TO_INT(g_hash_table_lookup(offers, tag)) + change));
}

/// A random NPC picks its body before the cape behind it, which must fit that body.
static void add_turns(PnTables *self)
{
    const PnDocument *document = self->document;
    int count = pn_tables_count(self, PNR_LAYERS);
    g_autoptr(GHashTable) offers = g_hash_table_new(NULL, NULL);
    GHashTable *tags[PN_MAX_LAYERS] = {NULL}; // NULL once a layer has had its turn
    for (int layer = 0; layer < count; layer++) {
        tags[layer] = g_hash_table_new(NULL, NULL);
        PN_EACH(PnPart, part, document->layers.at[layer]->parts)
            PN_EACH(PnName, tag, part->tags)
                g_hash_table_add(tags[layer], (void *)tag->name);
        count_offers(offers, tags[layer], 1);
    }
    for (int turn = 0; turn < count; turn++) {
        int32_t next = 0;
        double least = INFINITY;
        // Layers that offer tags go first, since a part without needs may be one piece of an item that has some.
        for (int layer = 0; layer < count && least > 0; layer++) {
            if (!tags[layer])
                continue;
            bool offers_tags = g_hash_table_size(tags[layer]) > 0;
            double rank = offers_tags ? share_waiting(document->layers.at[layer], tags[layer], offers) : 2;
            if (rank < least) {
                least = rank;
                next = layer;
            }
        }
        count_offers(offers, tags[next], -1);
        g_clear_pointer(&tags[next], g_hash_table_unref);
        pn_tables_add(self, PNR_TURNS, &next);
    }
}

void pn_compile_rules(PnTables *self)
{
    // Tags change nothing until some part needs one.
    bool has_needs = false;
    PN_EACH(PnLayer, layer, self->document->layers)
        PN_EACH(PnPart, part, layer->parts)
            has_needs |= part->needs.count > 0;
    for (int layer = 0; layer < pn_tables_count(self, PNR_LAYERS); layer++)
        for (guint part = 0; part < self->document->layers.at[layer]->parts.count; part++)
            add_rule(self, layer, (int)part, has_needs);
    if (has_needs)
        add_turns(self);
}
