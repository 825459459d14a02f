#include <string.h>

#include "core/document/document-file.h"
#include "core/node/json-read.h"
#include "tests/document/written.h"
#include "tests/support/support.h"

#define IDLE "'actions': [{'name': 'idle', 'frames': [{'duration': 100}]}]"

static void assert_has(const char *text, const char *wanted)
{
    if (!strstr(text, wanted))
        g_error("expected “%s” in:\n%s", wanted, text);
}

static void test_saves_tidy_text(void)
{
    g_autoptr(PnDocument) document = written(
        "'actions': [{'frames': [{'offset': [0.1, 0, -0.30000000000000004], 'duration': 16.667, 'events': "
        "[{'name': 'step'}]}], 'loop': false, 'name': 'walk', 'branches': ['*']}], 'maxFacing': 1, 'speed': null,"
        "'varySpeed': 1e-1");
    g_autofree char *text = written_text(document);
    g_assert_cmpstr(text, ==,
                    "{\n  'format': 'pantin',\n  'version': 1,\n  'varySpeed': 0.1,\n  'actions': [\n    {\n"
                    "      'name': 'walk',\n      'branches': ['*'],\n      'frames': [\n"
                    "        {'duration': 16.667, 'offset': [0.1, 0, -0.30000000000000004], 'events': ['step']}\n"
                    "      ]\n    }\n  ]\n}\n");
}

static void test_keeps_unknown_keys_at_every_level(void)
{
    g_autoptr(PnDocument) document = written(
        "'studio': {'id': 9007199254740993, 'tags': [true, null, 'a\\nb']}, 'actions': [{'name': 'a', 'x': 1, "
        "'frames': "
        "[{'duration': 5, 'y': 2.5, 'events': [{'name': 'e', 'payload': {'k': []}}]}], "
        "'art': [{'layer': 'l', 'z': 3, 'source': 's', 'size': [2, 2], 'grid': [[0, 0]], 'cels': [{'w': 4}]}]}]");
    g_autofree char *text = written_text(document);
    const char *kept[] = {"'studio': {'id': 9007199254740993, 'tags': [true, null, 'a\\u000ab']}",
                          "'x': 1",
                          "'y': 2.5",
                          "{'name': 'e', 'payload': {'k': []}}",
                          "'z': 3",
                          "'w': 4"};
    for (guint i = 0; i < G_N_ELEMENTS(kept); i++)
        assert_has(text, kept[i]);
}

static void test_paths_are_relative_to_where_the_file_is(void)
{
    g_autoptr(PnDocument) document = written("'sources': [{'name': 's', 'path': '../sheets/é b.png'}], " IDLE);
    g_assert_cmpstr(document->sources.at[0]->path, ==, "/game/sheets/é b.png");
    g_autoptr(GBytes) moved = pn_node_serialize(document, "/game/sheets/old/deep/hero.pantin", PN_PROJECT_FORMAT);
    assert_has(g_bytes_get_data(moved, NULL), "\"path\": \"../../é b.png\"");
}

static void test_a_regular_sheet_is_one_line(void)
{
    const char *entry = "{'layer': 'body', 'part': 'default', 'source': 's', 'size': [8, 16], 'origin': [3, 15], "
                        "'grid': [[8, 32], null, [8, 0]]}";
    g_autofree char *members = g_strdup_printf(
        "'actions': [{'name': 'a', 'frames': [{'duration': 5}, {'duration': 5}, {'duration': 5}], 'art': [%s]}]",
        entry);
    g_autoptr(PnDocument) document = written(members);
    const PnFrame *last = document->actions.at[0]->frames.at[2];
    g_assert_null(pn_frame_pose(last, 1));
    g_assert_cmpfloat(pn_frame_pose(last, 0)->cels.at[0]->picture.at[0], ==, 24);
    g_assert_cmpfloat(pn_frame_pose(last, 0)->cels.at[0]->picture.at[1], ==, 32);
    g_autofree char *text = written_text(document);
    assert_has(text, entry);

    PnFrame *frame = PN_EDIT(((PnAction *)PN_EDIT(document->actions, 0))->frames, 1);
    pn_pose_edit_cel(pn_frame_edit_pose(frame, 2), pn_name("body"), pn_name("default"))->style[PN_STYLE_OFFSET_Y] = -1;
    g_autofree char *edited = written_text(document);
    assert_has(edited, "'cels': [\n            {'frame': 1, 'facing': 2, 'offsetY': -1}\n          ]");
}

static void add_random_cel(GRand *random, PnAction *action, guint frame, int facing, const char *layer)
{
    PnCel *cel = pn_pose_edit_cel(pn_frame_edit_pose(PN_EDIT(action->frames, frame), facing), layer, pn_name("p"));
    cel->picture = (PnPicture){pn_name("s"), NULL, {frame * 8, facing * 8}, {8, 8}, {4, 8}};
    int oddity = g_rand_int_range(random, 0, 24);
    if (oddity == 0)
        cel->picture = (PnPicture){0};
    else if (oddity == 1)
        cel->picture.sheet = pn_name("other");
    else if (oddity == 2)
        cel->picture.at[0] = g_rand_int_range(random, -9, 99);
    else if (oddity == 3)
        cel->picture.origin[1] = 0;
    else if (oddity == 4)
        cel->style[PN_STYLE_ALPHA] = g_rand_double(random);
}

static void test_any_art_comes_back_the_same(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    for (int round = 0; round < 300; round++) {
        g_autoptr(PnDocument) document = pn_document_new("hero");
        PnAction *action = pn_document_add_action(document, "a");
        for (guint frame = 0; frame <= (guint)round % 5; frame++) {
            pn_action_add_frame(action, 10);
            for (int slot = 0; slot < 6; slot++)
                if (g_rand_int_range(random, 0, 8) > 0)
                    add_random_cel(random, action, frame, slot / 2, pn_name(slot % 2 ? "hair" : "body"));
        }
        g_autoptr(GBytes) text = pn_node_serialize(document, NULL, PN_PROJECT_FORMAT);
        g_autoptr(PnDocument) again = pn_node_parse(text, "x", PN_PROJECT_FORMAT, &pn_document_schema, NULL);
        g_assert_true(pn_node_equal(document, again));
    }
}

static void test_bad_values_name_their_place(void)
{
    const char *cases[][2] = {
        {"'name': 'x'", "actions: this is missing"},
        {"'actions': [{'name': 'a', 'frames': [{'duration': 0.5}]}]",
         "actions[0].frames[0].duration: must be at least 1, but is 0.5"},
        {"'actions': [{'name': 'a', 'frames': [{'duration': '80'}]}]", "duration: expected a number, but found \"80\""},
        {"'actions': [{'name': 'a', 'frames': [{'duration': 1, 'offset': [1, 2]}]}]", "offset: expected a list of 3"},
        {"'actions': [{'name': 'a', 'frames': [{'duration': 1, 'facingOffsets': {'up': [0, 0, 0]}}]}]",
         "facingOffsets.up: expected a number"},
        {"'varySpeed': -1, " IDLE, "varySpeed: must be above -1"},
        {"'Vary_speed': 1, " IDLE, "the key “Vary_speed” must be spelt “varySpeed”"},
        {"'maxFacing': 65, " IDLE, "maxFacing: must be at most 64"},
        {"'maxFacing': 2.5, " IDLE, "maxFacing: must be a whole number"},
        {"'directionQuantityOfChange': 0.05, " IDLE, "must be 0, or at least 0.1"},
        {"'pace': 'fast', " IDLE, "pace: expected one of: stride, cadence"},
        {"'actions': [{'name': 'a', 'frames': [{'duration': 1}], 'art': [{'layer': 'l', 'cels': [{'frame': 1}]}]}]",
         "actions[0].art[0].cels[0].frame: there is no number 1"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(written_try(cases[i][0], &error));
        g_assert_true(g_str_has_prefix(error->message, "/game/art/hero.pantin: "));
        assert_has(error->message, cases[i][1]);
    }
}

static void test_refuses_what_would_be_misread(void)
{
    g_autofree char *deep = g_strnfill(200000, '[');
    const char *cases[][2] = {
        {"", "f:1:1: the file is empty"},
        {"{\"a\":\n \"C:\\sprites\"}", "f:2:5: a backslash must be doubled"},
        {"[\"a\\u0000b\"]", "f:1:4: this escape is not a character"},
        {"[\"\\udc00\"]", "this escape is not a character"},
        {"[010]", "f:1:2: this is not a plain decimal number"},
        {"[0x10]", "this is not a plain decimal number"},
        {"[9223372036854775808]", "too large"},
        {"[1e999]", "too large"},
        {"{}{}", "f:1:3: there is more text after the end"},
        {"{\"é\": 1, \"é\": 2}", "f:1:10: this key appears twice"},
        {"[1,\r\n]", "a comma cannot follow the last item"},
        {"// hi\n{}", "JSON has no comments"},
        {"{“a”: 1}", "straight double quotes"},
        {"{\"a\": [1", "the file ends before its brackets are closed"},
        {"{\"a\": 1\n \"b\": 2}", "f:1:7: this is not valid JSON: a comma"},
        {"[\"caf\xe9\"]", "f:1:6: this is not UTF-8"},
        {deep, "f:1:65: the nesting is deeper"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(GBytes) text = g_bytes_new(cases[i][0], strlen(cases[i][0]));
        g_assert_null(pn_json_parse(text, "f", &error));
        assert_has(error->message, cases[i][1]);
    }
}

static void test_reads_text_as_people_save_it(void)
{
    const char text[] =
        "\xef\xbb\xbf{\r\n\t\"format\": \"pantin\", \"version\": 1.0, \"name\": \"\\u00c9 \\ud83d\\ude00\",\r\n"
        "\"perspective\": \"Side-View\", \"speed\": 1E+2, \"minSpeed\": 2.5e0, \"actions\": []}\r\n";
    g_autofree char *path = support_temp_file("Héros final.PANTIN", text, -1);
    g_autoptr(GError) error = NULL;
    g_autoptr(PnDocument) document = pn_document_load(path, &error);
    g_assert_no_error(error);
    g_assert_cmpstr(document->name, ==, "É 😀");
    g_assert_cmpint(document->perspective, ==, PN_SIDE_VIEW);
    g_assert_cmpfloat(document->speed, ==, 100);
    g_assert_cmpfloat(document->min_speed, ==, 2.5);
}

static void test_a_newer_version_is_refused_by_name(void)
{
    g_autofree char *path = support_temp_file("next.pantin", "{\"format\": \"pantin\", \"version\": 3}", -1);
    g_autoptr(GError) error = NULL;
    g_assert_null(pn_document_load(path, &error));
    assert_has(error->message, "next.pantin: version: version 3 needs a newer Pantin");
}

static void test_saving_keeps_a_symbolic_link(void)
{
    g_autofree char *real = support_temp_file("real.pantin", "old", -1);
    g_autofree char *link = support_temp_path("link.pantin");
    g_assert_cmpint(symlink(real, link), ==, 0);
    g_autoptr(PnDocument) document = written(IDLE);
    g_assert_true(pn_document_save(document, link, NULL));
    g_autoptr(PnDocument) again = pn_document_load(real, NULL);
    g_assert_true(pn_node_equal(document, again));
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/json/saves-tidy-text", test_saves_tidy_text);
    g_test_add_func("/json/keeps-unknown-keys-at-every-level", test_keeps_unknown_keys_at_every_level);
    g_test_add_func("/json/paths-are-relative-to-where-the-file-is", test_paths_are_relative_to_where_the_file_is);
    g_test_add_func("/json/a-regular-sheet-is-one-line", test_a_regular_sheet_is_one_line);
    g_test_add_func("/json/any-art-comes-back-the-same", test_any_art_comes_back_the_same);
    g_test_add_func("/json/bad-values-name-their-place", test_bad_values_name_their_place);
    g_test_add_func("/json/refuses-what-would-be-misread", test_refuses_what_would_be_misread);
    g_test_add_func("/json/reads-text-as-people-save-it", test_reads_text_as_people_save_it);
    g_test_add_func("/json/a-newer-version-is-refused-by-name", test_a_newer_version_is_refused_by_name);
    g_test_add_func("/json/saving-keeps-a-symbolic-link", test_saving_keeps_a_symbolic_link);
    return g_test_run();
}
