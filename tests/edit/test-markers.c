#include "core/edit/layer-edit.h"
#include "core/edit/marker-edit.h"
#include "tests/support/support.h"
#include "tests/workspace/figure.h"

static PnMarkerKey put_anchor(PnWorkspace *workspace, PnScope scope, const char *name, double x, double y)
{
    PnMarker anchor = {{false, pn_name(name)}, {x, y, x, y}};
    FIGURE_EDIT(workspace, scope, pn_marker_put(draft, &reach, &anchor));
    return anchor.key;
}

static void test_a_box_is_drawn_and_resized_as_seen_in_a_mirrored_facing(void)
{
    g_autoptr(PnWorkspace) workspace = figure_open();
    PnMarker box = {{true, pn_name("hit")}, {-2, -4, -9, -10}, PN_BOX_HIT, 3};
    figure_select(workspace, WALK, 1, LEFT, SWORD);
    FIGURE_EDIT(workspace, PN_SCOPE_POSE, pn_marker_put(draft, &reach, &box));
    g_assert_cmpstr(figure_markers(workspace, WALK, 1, LEFT), ==, "[hit -9 -10 7 6]");
    g_assert_cmpstr(figure_markers(workspace, WALK, 1, RIGHT), ==, "[hit 2 -10 7 6]");
    g_assert_cmpstr(figure_markers(workspace, WALK, 0, LEFT), ==, "");
    FIGURE_EDIT(workspace, PN_SCOPE_POSE, pn_marker_move(draft, &reach, box.key, (double[]){-3, 0, 0, 1}));
    g_assert_cmpstr(figure_markers(workspace, WALK, 1, LEFT), ==, "[hit -12 -10 10 7]");
    FIGURE_EDIT(workspace, PN_SCOPE_POSE, pn_marker_move(draft, &reach, box.key, (double[]){12, 7, 0, 0}));
    g_assert_cmpstr(figure_markers(workspace, WALK, 1, LEFT), ==, "[hit -2 -3 2 1]");
}

static void test_a_wide_move_touches_each_stored_pose_once(void)
{
    g_autoptr(PnWorkspace) workspace = figure_open();
    PnMarkerKey hand = put_anchor(workspace, PN_SCOPE_ALL, "hand", 3, -9);
    FIGURE_EDIT(workspace, PN_SCOPE_ALL, pn_marker_move(draft, &reach, hand, (double[]){1, 2, 1, 2}));
    g_assert_cmpstr(figure_markers(workspace, WALK, 2, RIGHT), ==, "(hand 4 -7)");
    g_assert_cmpstr(figure_markers(workspace, WALK, 2, LEFT), ==, "(hand -4 -7)");
    g_assert_cmpstr(figure_markers(workspace, HURT, 0, UP), ==, "(hand 4 -7)");
}

static void test_deleting_leaves_no_trace(void)
{
    g_autoptr(PnWorkspace) workspace = figure_open();
    FIGURE_EDIT(workspace, PN_SCOPE_ALL, pn_action_add_frame(pn_document_add_action(draft, "undrawn"), 50));
    g_autoptr(PnDocument) plain = pn_node_ref(pn_workspace_document(workspace));
    PnMarkerKey hand = put_anchor(workspace, PN_SCOPE_ALL, "hand", 3, -9);
    g_assert_cmpstr(figure_markers(workspace, 2, 0, UP), ==, "(hand 3 -9)");
    FIGURE_EDIT(workspace, PN_SCOPE_ALL, pn_marker_remove(draft, &reach, hand));
    g_assert_true(pn_node_equal(plain, pn_workspace_document(workspace)));
}

static void test_the_anchor_that_is_dragged_moves_when_hands_swap(void)
{
    g_autoptr(PnWorkspace) workspace = figure_open();
    PnMarkerKey near = put_anchor(workspace, PN_SCOPE_ALL, "near", 3, -9);
    put_anchor(workspace, PN_SCOPE_ALL, "far", -5, -7);
    FIGURE_EDIT(workspace, PN_SCOPE_ALL, pn_layer_follow(draft, &reach, "near"));
    figure_select(workspace, WALK, 0, RIGHT, SHIELD);
    FIGURE_EDIT(workspace, PN_SCOPE_ALL, pn_layer_follow(draft, &reach, "far"));
    FIGURE_EDIT(workspace, PN_SCOPE_ALL, pn_layer_set_mirror(draft, &reach.selection, PN_MIRROR_SWAP, "sword"));
    figure_select(workspace, WALK, 0, LEFT, SHIELD);
    g_assert_cmpstr(figure_markers(workspace, WALK, 0, LEFT), ==, "(near 5 -7)(far -3 -9)");
    FIGURE_EDIT(workspace, PN_SCOPE_POSE, pn_marker_move(draft, &reach, near, (double[]){2, 0, 2, 0}));
    g_assert_cmpstr(figure_markers(workspace, WALK, 0, LEFT), ==, "(near 7 -7)(far -3 -9)");
}

static void test_renaming_an_anchor_keeps_its_followers_and_can_join_another(void)
{
    g_autoptr(PnWorkspace) workspace = figure_open();
    g_autoptr(GError) error = NULL;
    PnMarkerKey first = put_anchor(workspace, PN_SCOPE_POSE, "anchor", 3, -9);
    FIGURE_EDIT(workspace, PN_SCOPE_ALL, pn_layer_follow(draft, &reach, "anchor"));
    FIGURE_EDIT(workspace, PN_SCOPE_POSE, g_assert_true(pn_marker_rename(draft, &reach, first, "hand", NULL)));
    g_assert_cmpstr(pn_workspace_document(workspace)->layers.at[SWORD]->follows, ==, "hand");

    figure_select(workspace, WALK, 1, RIGHT, SWORD);
    PnMarkerKey second = put_anchor(workspace, PN_SCOPE_POSE, "anchor", 4, -8);
    FIGURE_EDIT(workspace, PN_SCOPE_POSE, g_assert_true(pn_marker_rename(draft, &reach, second, "hand", NULL)));
    g_assert_cmpstr(figure_markers(workspace, WALK, 1, RIGHT), ==, "(hand 4 -8)");

    PnMarkerKey third = put_anchor(workspace, PN_SCOPE_POSE, "head", 0, -12);
    FIGURE_EDIT(workspace, PN_SCOPE_POSE, g_assert_false(pn_marker_rename(draft, &reach, third, "hand", &error)));
    g_assert_error(error, PN_DOCUMENT_ERROR, PN_DOCUMENT_ERROR_VALUE);
}

static void test_boxes_of_one_name_are_told_apart(void)
{
    g_autoptr(PnWorkspace) workspace = figure_open();
    PnMarker boxes[] = {{{true, pn_name("hurt")}, {0, 0, 2, 2}}, {{true, pn_name("hurt"), 1}, {5, 5, 8, 8}}};
    for (int i = 0; i < 2; i++)
        FIGURE_EDIT(workspace, PN_SCOPE_POSE, pn_marker_put(draft, &reach, &boxes[i]));
    g_autoptr(GArray) seen = pn_markers_seen(pn_workspace_document(workspace), pn_workspace_selection(workspace));
    g_assert_cmpint(pn_markers_find(seen, boxes[1].key), ==, 1);
    g_assert_cmpstr(pn_markers_free_name(seen, true, "hurt"), ==, "hurt 2");
    FIGURE_EDIT(workspace, PN_SCOPE_POSE, pn_marker_remove(draft, &reach, boxes[1].key));
    g_assert_cmpstr(figure_markers(workspace, WALK, 0, RIGHT), ==, "[hurt 0 0 2 2]");
}

static void test_a_press_holds_the_nearest_edges(void)
{
    PnMarker box = {{true}, {10, 10, 30, 20}}, tiny = {{true}, {0, 0, 1, 1}};
    g_assert_cmpuint(pn_marker_edges_at(&box, 9, 15, 2), ==, 1 << PN_EDGE_LEFT);
    g_assert_cmpuint(pn_marker_edges_at(&box, 31, 19, 2), ==, 1 << PN_EDGE_RIGHT | 1 << PN_EDGE_BOTTOM);
    g_assert_cmpuint(pn_marker_edges_at(&box, 20, 15, 2), ==, PN_ALL_EDGES);
    g_assert_cmpuint(pn_marker_edges_at(&box, 20, 23, 2), ==, 0);
    g_assert_cmpuint(pn_marker_edges_at(&tiny, 0.5, 0.5, 2), ==, PN_ALL_EDGES);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/markers/a-box-is-drawn-and-resized-as-seen-in-a-mirrored-facing",
                    test_a_box_is_drawn_and_resized_as_seen_in_a_mirrored_facing);
    g_test_add_func("/markers/a-wide-move-touches-each-stored-pose-once",
                    test_a_wide_move_touches_each_stored_pose_once);
    g_test_add_func("/markers/deleting-leaves-no-trace", test_deleting_leaves_no_trace);
    g_test_add_func("/markers/the-anchor-that-is-dragged-moves-when-hands-swap",
                    test_the_anchor_that_is_dragged_moves_when_hands_swap);
    g_test_add_func("/markers/renaming-an-anchor-keeps-its-followers-and-can-join-another",
                    test_renaming_an_anchor_keeps_its_followers_and_can_join_another);
    g_test_add_func("/markers/boxes-of-one-name-are-told-apart", test_boxes_of_one_name_are_told_apart);
    g_test_add_func("/markers/a-press-holds-the-nearest-edges", test_a_press_holds_the_nearest_edges);
    return g_test_run();
}
