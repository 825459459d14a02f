// Files saved by version 1 must open whole for ever. Never regenerate them.
#include "core/document/document-file.h"
#include "core/document/scene.h"
#include "tests/support/support.h"

static void assert_understood(const PnNode *node)
{
    g_assert_cmpstr(node->unknown, ==, NULL);
    for (guint i = 0; i < node->schema->field_count; i++) {
        PnList children = pn_field_children(&node->schema->fields[i], node);
        for (guint k = 0; k < children.count; k++)
            assert_understood(children.at[k]);
    }
}

static void assert_saves_the_same(const PnNode *project, const char *path)
{
    g_autoptr(GBytes) frozen = pn_file_read_text(path, NULL);
    g_autoptr(GBytes) saved = pn_node_serialize(project, path, PN_PROJECT_FORMAT);
    g_autoptr(JsonNode) before = json_from_string(g_bytes_get_data(frozen, NULL), NULL);
    g_autoptr(JsonNode) after = json_from_string(g_bytes_get_data(saved, NULL), NULL);
    g_autofree char *expected = json_to_string(before, TRUE), *found = json_to_string(after, TRUE);
    g_assert_cmpstr(found, ==, expected);
}

static void test_opens_whole(gconstpointer name)
{
    g_autofree char *relative = g_build_filename("tests/fixtures/version-1/projects", name, NULL);
    g_autofree char *path = support_source_path(relative);
    bool scene = g_str_has_suffix(name, PN_SCENE_SUFFIX);
    g_autoptr(GError) error = NULL;
    PnNode *opened = scene ? (void *)pn_scene_load(path, &error) : pn_document_load(path, &error);
    g_assert_no_error(error);
    assert_understood(opened);

    if (!scene) // the scenes were typed, and spell out some defaults
        assert_saves_the_same(opened, path);
    pn_node_unref(opened);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    static const char *const names[] = {"guard.pantin", "linked.pantin", "carry.pantin-scene", "guard.pantin-scene"};
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *test = g_strconcat("/frozen/opens-whole/", names[i], NULL);
        g_test_add_data_func(test, names[i], test_opens_whole);
    }
    return g_test_run();
}
