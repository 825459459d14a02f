// Whatever opens as a project must check, compile and load, and once saved must open and save the same again.
#include "core/character/character.h"
#include "core/document/document-file.h"
#include "tests/fuzz/fuzz.h"

static PnDocument *parse(GBytes *text, GError **error)
{
    return pn_node_parse(text, "/nowhere/case.pantin", PN_PROJECT_FORMAT, &pn_document_schema, error);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) text = g_bytes_new(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(PnDocument) document = parse(text, &error);
    g_assert_true((document == NULL) == (error != NULL));
    if (!document)
        return 0;

    g_autoptr(GPtrArray) problems = pn_problems_new();
    pn_check_errors(document, problems);
    pn_check_warnings(document, problems);
    if (pn_check_size(document, NULL)) {
        g_autoptr(PnCharacter) character = pn_character_new(document, NULL, &error);
        g_assert_no_error(error);
    }

    g_autoptr(GBytes) saved = pn_node_serialize(document, "/nowhere/case.pantin", PN_PROJECT_FORMAT);
    g_autoptr(PnDocument) reopened = parse(saved, &error);
    g_assert_no_error(error);
    g_autoptr(GBytes) saved_again = pn_node_serialize(reopened, "/nowhere/case.pantin", PN_PROJECT_FORMAT);
    g_assert_cmpstr(g_bytes_get_data(saved, NULL), ==, g_bytes_get_data(saved_again, NULL));
    return 0;
}
