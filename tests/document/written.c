#include "tests/document/written.h"

#include <string.h>

#include "core/document/document-file.h"

static const char path[] = "/game/art/hero.pantin";

PnDocument *written_try(const char *members, GError **error)
{
    const char *version = g_str_has_prefix(members, "'version'") ? "" : "'version': 1, ";
    char *text = g_strdelimit(g_strconcat("{'format': 'pantin', ", version, members, "}", NULL), "'", '"');
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    return pn_node_parse(bytes, path, PN_PROJECT_FORMAT, &pn_document_schema, error);
}

PnDocument *written(const char *members)
{
    g_autoptr(GError) error = NULL;
    PnDocument *document = written_try(members, &error);
    g_assert_no_error(error);
    return document;
}

char *written_text(const PnDocument *document)
{
    g_autoptr(GBytes) text = pn_node_serialize(document, path, PN_PROJECT_FORMAT);
    return g_strdelimit(g_strndup(g_bytes_get_data(text, NULL), g_bytes_get_size(text)), "\"", '\'');
}
