// What the fuzz targets of the art formats share: read the bytes, and merge what they hold into a project.
#pragma once

#include "core/art/importer.h"
#include "core/document/document-file.h"
#include "core/merge/merge.h"
#include "tests/fuzz/fuzz.h"

/// The file is taken to lie beside tests/fixtures/import/page.png, if the fuzzer runs from the top of the tree.
static inline int fuzz_art(const char *kind, const uint8_t *data, size_t size)
{
    g_autofree char *path = g_canonicalize_filename("tests/fixtures/import/page.fuzz", g_getenv("G_TEST_SRCDIR"));
    g_autoptr(PnDocument) document = pn_document_new("fuzz");
    PnSource *source = pn_list_add(&document->sources.any, &pn_source_schema);
    source->name = source->kind = pn_name(kind);
    source->path = pn_name(path);
    source->by_names = source->name_facings = true;
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(PnArtwork) artwork = pn_artwork_parse(source, bytes, &error);
    g_assert_true(!artwork == !!error);
    if (!artwork || artwork->item_count > 2000)
        return 0;

    // The second merge meets its own records. Whatever was read must make a project that opens again.
    guint64 last_link = 0;
    pn_merge_source(document, 0, artwork, &last_link, NULL);
    pn_merge_source(document, 0, artwork, &last_link, NULL);
    g_autoptr(GBytes) text = pn_node_serialize(document, NULL, PN_PROJECT_FORMAT);
    g_autoptr(PnDocument) reopened = pn_node_parse(text, "fuzz.pantin", PN_PROJECT_FORMAT, &pn_document_schema, &error);
    g_assert_no_error(error);
    return 0;
}
