// Palettes and wearing rules. Each source is a page of its own, so a draw list can be told as the files that it shows.
#include "core/document/document-file.h"
#include "tests/runtime/puppet.h"

enum { CAPE, BODY, EARS, HAIR, HAT };

#define PART(name, keys) "{'name': '" name "', 'stills': [{'source': '" name "', 'size': [4, 6]}]" keys "}"
#define FILE_OF(part, palette) "{'name': '" palette "', 'files': {'" part "': '" part "-" palette "'}}"
#define SKINS(part) ", 'shares': 'skin', 'palettes': ['light', " FILE_OF(part, "dark")

// clang-format off
static const char project[] =
    "{'format': 'pantin', 'version': 2, 'actions': [{'name': 'idle', 'frames': [{'duration': 100}]}],"
    " 'sharedPalettes': ['skin'], 'layers': ["
    "{'name': 'cape', 'parts': [" PART("cloak", ", 'needs': ['male']") "," PART("shawl", ", 'needs': ['female'], 'inFrontOf': 'ears'") "]},"
    "{'name': 'body', 'parts': [" PART("man", ", 'tags': ['male']" SKINS("man") "," FILE_OF("man", "green") "]") ","
                                  PART("woman", ", 'tags': ['female']" SKINS("woman") "]") "]},"
    "{'name': 'ears', 'parts': [" PART("elf", ", 'shares': 'skin', 'palettes': [" FILE_OF("elf", "dark") ", 'light']") "]},"
    "{'name': 'hair', 'parts': [" PART("beard", ", 'needs': ['male']") "," PART("bun", ", 'behind': 'body'") "]},"
    "{'name': 'hat', 'parts': [" PART("helmet", ", 'hides': ['hair', 'ears']") "]}],"
    " 'outfits': [{'name': 'bare', 'wears': [{'layer': 'hat'}]},"
    "             {'name': 'knight', 'wears': [{'layer': 'ears', 'part': 'elf', 'palette': 'dark'}]}],"
    " 'random': {'outfits': ['bare'], 'layers': [{'layer': 'cape', 'anyPart': true}, {'layer': 'body', 'anyPart': true},"
    "                                            {'layer': 'ears', 'bare': 0.5}]}}";
// clang-format on

static PnDocument *parse(void)
{
    char *text = g_strdelimit(g_strdup(project), "'", '"');
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    g_autoptr(GError) error = NULL;
    PnDocument *document = pn_node_parse(bytes, "/a.pantin", PN_PROJECT_FORMAT, &pn_document_schema, &error);
    g_assert_no_error(error);
    return document;
}

/// The quick way and the general way must agree.
static char *shown(const PnDocument *document, Puppet *puppet)
{
    g_autoptr(PnCompiled) compiled = pn_compile(document, NULL);
    PantinQuad quick[5], general[5];
    size_t count = pantin_actor_draw(OF(puppet), quick, 5), few = MIN(count, 4);
    g_assert_cmpuint(pantin_actor_draw(OF(puppet), general, 4), ==, count);
    g_assert_cmpmem(quick, few * sizeof *quick, general, few * sizeof *general);
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < count; i++)
        g_string_append_printf(text, "%s ", g_array_index(compiled->sheets, PnSheetName, quick[i].page).source);
    return g_strchomp(g_string_free(text, false));
}

#define assert_wears(expected)                                                                                         \
    G_STMT_START                                                                                                       \
    {                                                                                                                  \
        g_autofree char *files = shown(document, puppet);                                                              \
        g_assert_cmpstr(files, ==, expected);                                                                          \
    }                                                                                                                  \
    G_STMT_END

static void a_palette_changes_one_layer_until_it_is_matched(void)
{
    g_autoptr(PnDocument) document = parse();
    g_autoptr(Puppet) puppet = puppet_new_from(document);
    assert_wears("cloak man elf beard"); // the ears follow the body, though their first palette is dark
    g_assert_cmpint(pantin_actor_set_palette(OF(puppet), BODY, pantin_find_palette(puppet->character, BODY, 0, "dark")),
                    ==, PANTIN_OK);
    assert_wears("cloak man-dark elf beard");
    pantin_actor_match_palettes(OF(puppet), BODY);
    assert_wears("cloak man-dark elf-dark beard");
    pantin_actor_set_part(OF(puppet), BODY, 1);
    assert_wears("cloak woman-dark elf-dark beard");
    g_assert_cmpint(pantin_actor_set_palette(OF(puppet), BODY, 2), ==, PANTIN_ERROR_ARGUMENT);
    g_assert_cmpint(pantin_actor_set_palette(OF(puppet), HAIR, 0), ==, PANTIN_ERROR_ARGUMENT);
    g_assert_cmpint(pantin_actor_palette(OF(puppet), HAIR), ==, PANTIN_NONE);
}

static void what_a_part_hides_comes_back_and_needs_no_page_meanwhile(void)
{
    g_autoptr(PnDocument) document = parse();
    g_autoptr(Puppet) puppet = puppet_new_from(document);
    pantin_actor_set_outfit(OF(puppet), 1);
    assert_wears("cloak man-dark helmet");
    g_assert_true(pantin_actor_is_hidden(OF(puppet), HAIR) && pantin_actor_part(OF(puppet), HAIR) == 0);
    int32_t pages[5];
    PantinQuad quads[5];
    pantin_actor_draw(OF(puppet), quads, 5);
    g_assert_cmpuint(pantin_actor_pages(OF(puppet), pages, 5), ==, 3);
    g_assert_true(pages[0] == quads[0].page && pages[1] == quads[2].page && pages[2] == quads[1].page);
    pantin_actor_set_part(OF(puppet), HAIR, 1);
    assert_wears("cloak man-dark helmet");
    pantin_actor_set_part(OF(puppet), HAT, PANTIN_NONE);
    pantin_actor_set_part(OF(puppet), CAPE, 1);
    assert_wears("bun man-dark elf-dark shawl");
}

static void random_npcs_fit_and_match(void)
{
    static const char *const allowed[] = {"cloak man elf beard",       "cloak man-dark elf-dark beard",
                                          "cloak man beard",           "cloak man-dark beard",
                                          "cloak man-green beard",     "woman elf shawl",
                                          "woman-dark elf-dark shawl", "woman shawl",
                                          "woman-dark shawl",          NULL};
    g_autoptr(PnDocument) document = parse();
    g_autoptr(Puppet) puppet = puppet_new_from(document);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint32 seed = 0; seed < 200; seed++) {
        pantin_actor_randomise(OF(puppet), seed);
        char *files = shown(document, puppet);
        g_assert_cmpstr(g_strv_contains(allowed, files) ? "" : files, ==, "");
        g_hash_table_add(seen, files);
    }
    g_assert_cmpuint(g_hash_table_size(seen), ==, G_N_ELEMENTS(allowed) - 1);
}

static void a_saved_actor_keeps_its_palettes_by_name(void)
{
    g_autoptr(PnDocument) document = parse();
    g_autoptr(Puppet) old = puppet_new_from(document);
    pantin_actor_set_palette(OF(old), BODY, 2);
    pantin_actor_set_palette(OF(old), EARS, 0);
    guint8 saved[2048];
    size_t size = pantin_actor_save(OF(old), saved, sizeof saved);

    PnPart *man = PN_EDIT(((PnLayer *)PN_EDIT(document->layers, BODY))->parts, 0);
    pn_list_move(&man->palettes.any, 2, 1);
    g_autoptr(Puppet) puppet = puppet_new_from(document);
    g_assert_cmpint(pantin_actor_restore(puppet->actor, puppet->size, puppet->character, saved, size, NULL), ==,
                    PANTIN_OK);
    assert_wears("cloak man-green elf-dark beard");

    pn_list_remove(&man->palettes.any, 1);
    g_autoptr(Puppet) poorer = puppet_new_from(document);
    PantinError error;
    g_assert_cmpint(pantin_check_save(poorer->character, saved, size, &error), ==, PANTIN_MISMATCH_PART);
    g_assert_cmpstr(error.message, ==, "not found: palette \"green\"");
}

static void a_damaged_section_is_refused_or_harmless(void)
{
    g_autoptr(PnDocument) document = parse();
    g_autoptr(PnCompiled) compiled = pn_compile(document, NULL);
    gsize size = g_bytes_get_size(compiled->bytes), refused = 0;
    g_autofree guint8 *bytes = g_memdup2(g_bytes_get_data(compiled->bytes, NULL), size);
    for (gsize i = 0; i < 3 * size; i++) {
        guint8 change = (const guint8[]){1, 2, 0xff}[i % 3];
        bytes[i / 3] ^= change;
        PantinCharacter *character = pantin_character_load(bytes, size, NULL);
        bytes[i / 3] ^= change;
        refused += !character;
        if (!character)
            continue;
        g_autofree PantinActor *actor = g_malloc(pantin_actor_size(character));
        pantin_actor_init(actor, pantin_actor_size(character), character, NULL);
        pantin_actor_randomise(actor, character, i);
        PantinQuad quads[5];
        for (size_t k = pantin_actor_draw(actor, character, quads, 5); k-- > 0;)
            g_assert_nonnull(pantin_character_page(character, quads[k].page));
        pantin_character_free(character);
    }
    g_assert_cmpuint(refused, >, size);
}

static void one_outfit_and_many_parts_make_a_varied_crowd(void)
{
    g_autoptr(Puppet) puppet =
        puppet_new("'actions': [{'name': 'idle', 'frames': [{'duration': 100}]}],"
                   "'layers': [{'name': 'hat', 'parts': ['a', 'b', 'c']}], 'outfits': [{'name': 'one'}]");
    guint seen = 0;
    for (guint32 seed = 0; seed < 12; seed++) {
        pantin_actor_randomise(OF(puppet), seed);
        seen |= 1U << pantin_actor_part(OF(puppet), 0);
    }
    g_assert_cmpuint(seen, ==, 7);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(a_palette_changes_one_layer_until_it_is_matched);
    ADD_TEST(what_a_part_hides_comes_back_and_needs_no_page_meanwhile);
    ADD_TEST(random_npcs_fit_and_match);
    ADD_TEST(a_saved_actor_keeps_its_palettes_by_name);
    ADD_TEST(a_damaged_section_is_refused_or_harmless);
    ADD_TEST(one_outfit_and_many_parts_make_a_varied_crowd);
    return g_test_run();
}
