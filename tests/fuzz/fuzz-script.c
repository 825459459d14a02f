// Whatever reads as a script must write and read back the same, and give one trace however time is cut.
#include "core/document/document-file.h"
#include "core/simulate/simulate.h"
#include "tests/fuzz/fuzz.h"

enum { LONGEST_RUN = 2 * PANTIN_TICKS_PER_SECOND };

static const char project[] =
    "{\"format\": \"pantin\", \"version\": 1, \"maxFacing\": 4, \"inputBuffer\": 50, \"onCollision\": {\"*\": \"run\"},"
    " \"actions\": ["
    "  {\"name\": \"walk\", \"loop\": true, \"branches\": [\"*\"],"
    "   \"frames\": [{\"duration\": 90, \"offset\": [5, 0, 1], \"events\": [\"step\"]}]},"
    "  {\"name\": \"run\", \"next\": \"walk\", \"motion\": \"smooth\", \"frames\": ["
    "   {\"duration\": 40, \"offset\": [9, 1, -3]}, {\"duration\": 30, \"branches\": [{\"on\": \"attack\", \"to\": "
    "\"run\"}]}]}],"
    " \"activities\": [{\"name\": \"pace\", \"loop\": true, \"steps\": [{\"play\": \"walk\"}, {\"turn\": 90}]}]}";

static const PnCharacter *walker(void)
{
    static PnCharacter *character;
    if (!character) {
        g_autoptr(GBytes) text = g_bytes_new_static(project, strlen(project));
        g_autoptr(PnDocument) document = pn_node_parse(text, "/walker", PN_PROJECT_FORMAT, &pn_document_schema, NULL);
        character = pn_character_new(document, NULL, NULL);
    }
    return character;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(PnScript) script = pn_script_parse(bytes, "case", &error);
    g_assert_true((script == NULL) == (error != NULL));
    if (!script)
        return 0;

    g_autofree char *text = pn_script_to_text(script);
    g_autoptr(GBytes) written = g_bytes_new(text, strlen(text));
    g_autoptr(PnScript) reread = pn_script_parse(written, "written", &error);
    g_assert_no_error(error);
    g_autofree char *text_again = pn_script_to_text(reread);
    g_assert_cmpstr(text, ==, text_again);

    if (!pn_script_check(script, walker(), NULL) || pn_script_end(script) > LONGEST_RUN)
        return 0;
    g_autoptr(GString) whole = g_string_new(NULL);
    g_autoptr(GString) cut = g_string_new(NULL);
    pn_simulate(walker(), script, (PnUpdateRate){0}, &(PnTrace){.text = whole});
    pn_simulate(walker(), script, (PnUpdateRate){625, .hitches = true}, &(PnTrace){.text = cut});
    g_assert_cmpstr(whole->str, ==, cut->str);
    return 0;
}
