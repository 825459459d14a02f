#include "core/workspace/list-model.h"
#include "tests/support/support.h"
#include "tests/workspace/figure.h"

static void note_change(GString *changes, guint position, guint removed, guint added)
{
    g_string_append_printf(changes, "at %u: -%u +%u", position, removed, added);
}

/// Commits an item for each letter, and gives what the model said of it.
static const char *commit(PnListModel *model, const char *letters)
{
    g_autoptr(GString) changes = g_string_new(NULL);
    gulong handler = g_signal_connect_swapped(model, "items-changed", G_CALLBACK(note_change), changes);
    for (const char *letter = letters; *letter; letter++)
        pn_list_model_add(model, *letter, NULL);
    pn_list_model_commit(model);
    g_signal_handler_disconnect(model, handler);
    g_assert_cmpuint(g_list_model_get_n_items(G_LIST_MODEL(model)), ==, strlen(letters));
    for (guint i = 0; letters[i]; i++) {
        g_assert_cmpuint(pn_list_model_item(model, i)->key, ==, letters[i]);
        g_assert_cmpuint(pn_list_model_item(model, i)->position, ==, i);
    }
    return pn_name(changes->str);
}

static void test_only_the_stretch_that_differs_changes(void)
{
    g_autoptr(PnListModel) model = g_object_new(PN_TYPE_LIST_MODEL, NULL);
    g_assert_cmpstr(commit(model, "abcde"), ==, "at 0: -0 +5");
    g_assert_cmpstr(commit(model, "abcde"), ==, "");
    g_assert_cmpstr(commit(model, "abxcde"), ==, "at 2: -0 +1");
    g_assert_cmpstr(commit(model, "bxcde"), ==, "at 0: -1 +0");
    g_assert_cmpstr(commit(model, "bxdce"), ==, "at 2: -2 +2");
    g_assert_cmpstr(commit(model, "bxdcee"), ==, "at 5: -0 +1");
    g_assert_cmpstr(commit(model, ""), ==, "at 0: -6 +0");
}

static void test_an_item_follows_its_node_through_edits(void)
{
    g_autoptr(PnWorkspace) workspace = figure_open();
    g_autoptr(PnListModel) model = g_object_new(PN_TYPE_LIST_MODEL, NULL);
    pn_list_model_set_nodes(model, &pn_workspace_document(workspace)->layers.any);
    g_autoptr(PnItem) sword = g_object_ref(pn_list_model_item(model, SWORD));
    FIGURE_EDIT(workspace, PN_SCOPE_ALL, ((PnLayer *)PN_EDIT(draft->layers, SWORD))->hidden = true);
    FIGURE_EDIT(workspace, PN_SCOPE_ALL, pn_list_move(&draft->layers.any, SWORD, 0));
    pn_list_model_set_nodes(model, &pn_workspace_document(workspace)->layers.any);
    g_assert_true(pn_list_model_item(model, 0) == sword);
    g_assert_true(((const PnLayer *)sword->node)->hidden);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/list-model/only-the-stretch-that-differs-changes", test_only_the_stretch_that_differs_changes);
    g_test_add_func("/list-model/an-item-follows-its-node-through-edits", test_an_item_follows_its_node_through_edits);
    return g_test_run();
}
