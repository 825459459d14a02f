#include "core/compile/compile.h"

#include "core/compile/tables.h"

G_STATIC_ASSERT((int)PN_MAX_FACINGS <= PNR_MAX_FACINGS && (int)PN_MAX_LAYERS <= PNR_MAX_LAYERS);
G_STATIC_ASSERT((int)PN_MAX_PARTS <= PNR_MAX_PARTS && (int)PN_MAX_ACTIVITY_DEPTH <= PNR_MAX_NESTING);
G_STATIC_ASSERT(PN_MAX_DURATION_MS <= PANTIN_MAX_DURATION / PANTIN_TICKS_PER_MS);

PnCompiled *pn_compile(const PnDocument *document, const PnLayout *layout)
{
    return pn_compile_contents(document, NULL, layout);
}

PnCompiled *pn_compile_contents(const PnDocument *document, const PnContents *contents, const PnLayout *layout)
{
    PnCompiled *compiled = g_new0(PnCompiled, 1);
    compiled->cutouts = g_array_new(FALSE, FALSE, sizeof(PnCutout));
    compiled->sheets = g_array_new(FALSE, FALSE, sizeof(PnSheetName));
    compiled->indices = g_hash_table_new(NULL, NULL);

    PnTables tables;
    pn_tables_init(&tables, document, compiled);
    tables.contents = contents;
    pn_compile_behaviour(&tables);
    pn_compile_body(&tables);
    pn_compile_wardrobe(&tables);
    pn_compile_rules(&tables);
    pn_compile_poses(&tables, layout);
    if (contents && layout)
        pn_compile_colour_tables(&tables);
    pn_tables_add(&tables, PNR_HEAD, &tables.head);
    g_autoptr(GBytes) brain = pn_compile_brain(document);
    compiled->bytes = pn_tables_write(&tables, brain);
    pn_tables_clear(&tables);
    return compiled;
}

void pn_compiled_free(PnCompiled *compiled)
{
    if (!compiled)
        return;
    g_bytes_unref(compiled->bytes);
    g_array_unref(compiled->cutouts);
    g_array_unref(compiled->sheets);
    g_hash_table_unref(compiled->indices);
    g_free(compiled);
}

int pn_compiled_index(const PnCompiled *compiled, PnId id)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(compiled->indices, GUINT_TO_POINTER(id))) - 1;
}
