#include "core/document/extends.h"
#include "core/document/references.h"
#include "core/workspace/property.h"
#include "core/workspace/wardrobe/cast.h"
#include "tests/support/support.h"

static PnDocument *extend_guard(void)
{
    g_autofree char *path = support_source_path("data/samples/guard/guard.pantin");
    return pn_document_extend(path, NULL);
}

static void test_every_difference_is_listed_and_reverts(void)
{
    g_autoptr(PnDocument) member = extend_guard();
    member->vary_speed = 0.25;
    pn_list_move(&member->layers.any, 0, 3);
    pn_list_move(&member->layers.any, 4, 1);
    pn_list_insert(&member->outfits.any, 0, pn_node_new(&pn_outfit_schema));
    ((PnOutfit *)PN_EDIT(member->outfits, 0))->name = pn_name("own");
    pn_document_delete(member, PN_REFERS_OUTFIT, NULL, "captain");
    ((PnAction *)PN_EDIT(member->actions, pn_list_find(&member->actions.any, "walk")))->fixed_speed = true;

    const char *expected[] = {"Character: vary speed", "Layer order", "Outfit “own”, added",
                              "Outfit “captain”, removed", "Action “walk”: fixed speed"};
    g_autoptr(GArray) differences = pn_cast_differences(member);
    g_assert_cmpuint(differences->len, ==, G_N_ELEMENTS(expected));
    for (guint i = 0; i < differences->len; i++) {
        const PnDifference *difference = &g_array_index(differences, PnDifference, i);
        g_autofree char *text = pn_cast_describe(member, difference);
        g_assert_cmpstr(text, ==, expected[i]);
        pn_cast_revert(member, difference->key, difference->name);
    }
    pn_document_delete(member, PN_REFERS_OUTFIT, NULL, "own");
    g_assert_cmpint(pn_document_inheritance(member, member->node.id, NULL), ==, PN_INHERITED);
}

static void test_a_property_is_compared_with_the_same_thing_in_the_base(void)
{
    g_autoptr(PnDocument) member = extend_guard();
    PnAction *own = pn_document_add_action(member, "own");
    pn_action_add_frame(own, 12345);
    pn_list_move(&member->actions.any, member->actions.count - 1, 0);
    g_autoptr(PnWorkspace) workspace = pn_workspace_new();
    pn_workspace_open(workspace, member, NULL, NULL, false);
    const PnProperty duration = {workspace, "duration", .locator = &pn_locate_frame,
                                 .field = pn_schema_field(&pn_frame_schema, "duration")};
    g_assert_false(pn_property_differs_from_base(&duration, 1));

    const PnAction *walk = pn_document_action(member, "walk");
    pn_workspace_select_target(workspace, (PnTarget){.action = walk->node.id, .frame = 2});
    g_assert_false(pn_property_differs_from_base(&duration, 1));
    pn_property_set_number(&duration, 777, NULL, NULL);
    g_assert_true(pn_property_differs_from_base(&duration, 1));
    g_assert_true(pn_property_revert(&duration, 1, NULL));
    g_assert_cmpfloat(pn_property_number(&duration), ==, walk->frames.at[2]->duration);
    g_assert_false(pn_property_differs_from_base(&duration, 1));
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/cast/differences", test_every_difference_is_listed_and_reverts);
    g_test_add_func("/cast/property", test_a_property_is_compared_with_the_same_thing_in_the_base);
    return g_test_run();
}
