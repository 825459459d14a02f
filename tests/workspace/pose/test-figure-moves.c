#include "core/edit/layer-edit.h"
#include "core/edit/marker-edit.h"
#include "core/workspace/pose/handles.h"
#include "tests/support/support.h"
#include "tests/workspace/figure.h"

#define assert_layer(layer, action, frame, facing, pixels)                                                             \
    g_assert_cmpstr(figure_pixels(workspace, action, frame, facing, layer), ==, pixels)

static void drag(PnWorkspace *workspace, PnScope scope, double dx, double dy)
{
    pn_workspace_set_scope(workspace, scope);
    FIGURE_EDIT(workspace, scope, pn_handles_drag_figure(workspace, draft, (double[2]){0}, (double[2]){dx, dy}, false));
}

static void test_each_scope_moves_every_layer_in_one_step(void)
{
    static const char *const reached[] = {"x....", "x.x..", "xxx..", "xxxx.", "xxxxx"};
    static const int poses[][3] = {
        {WALK, 0, RIGHT}, {WALK, 1, RIGHT}, {WALK, 2, RIGHT}, {WALK, 1, DOWN}, {HURT, 0, DOWN}};
    g_autoptr(PnWorkspace) workspace = figure_open();
    PnSelection selection = *pn_workspace_selection(workspace);
    pn_selection_include(&selection, 2, true);
    pn_workspace_select(workspace, &selection);
    for (PnScope scope = PN_SCOPE_POSE; scope <= PN_SCOPE_ALL; scope++) {
        drag(workspace, scope, 3, 1);
        for (guint i = 0; i < G_N_ELEMENTS(poses); i++) {
            bool moved = reached[scope][i] == 'x';
            assert_layer(BODY, poses[i][0], poses[i][1], poses[i][2], moved ? "-1 -11 6 12" : "-4 -12 6 12");
            assert_layer(SWORD, poses[i][0], poses[i][1], poses[i][2], moved ? "4 -9 6 2" : "1 -10 6 2");
        }
        pn_workspace_undo(workspace);
        g_assert_null(pn_workspace_undo_label(workspace));
    }
}

static void test_all_actions_move_by_the_layers_own_offsets(void)
{
    g_autoptr(PnWorkspace) workspace = figure_open();
    const PnAction *walk = pn_workspace_document(workspace)->actions.at[WALK];
    drag(workspace, PN_SCOPE_ALL, 3, 1);
    g_assert_true(pn_workspace_document(workspace)->actions.at[WALK] == walk);
    g_assert_cmpfloat(pn_workspace_document(workspace)->layers.at[SHIELD]->style[PN_STYLE_OFFSET_X], ==, 3);
}

static void test_markers_and_pins_go_along_and_a_follower_moves_once(void)
{
    g_autoptr(PnWorkspace) workspace = figure_open();
    PnMarker hand = {{false, pn_name("hand")}, {2, -9, 2, -9}}, box = {{true, pn_name("hit")}, {1, -10, 7, -8}};
    FIGURE_EDIT(workspace, PN_SCOPE_POSE, {
        pn_marker_put(draft, &reach, &hand);
        pn_marker_put(draft, &reach, &box);
        pn_layer_follow(draft, &reach, "hand");
        pn_list_add(&pn_frame_edit_pose(pn_selection_edit_frame(&reach.selection, draft), RIGHT)->feet.any,
                    &pn_foot_schema);
    });
    assert_layer(SWORD, WALK, 1, RIGHT, "-1 -1 6 2");
    drag(workspace, PN_SCOPE_ALL, 3, 1);
    g_assert_cmpstr(figure_markers(workspace, WALK, 0, RIGHT), ==, "[hit 4 -9 6 2](hand 5 -8)");
    assert_layer(SWORD, WALK, 0, RIGHT, "4 -9 6 2");
    assert_layer(SWORD, WALK, 1, RIGHT, "2 0 6 2");
    const PnFrame *frame = pn_workspace_document(workspace)->actions.at[WALK]->frames.at[0];
    g_assert_cmpfloat(pn_frame_pose(frame, RIGHT)->feet.at[0]->at[0], ==, 3);
}

static void test_a_mirrored_facing_keeps_its_own_picture_in_place(void)
{
    g_autoptr(PnWorkspace) workspace = figure_open();
    PnPicture shield = figure_picture(SHIELD);
    figure_select(workspace, WALK, 0, LEFT, SWORD);
    FIGURE_EDIT(workspace, PN_SCOPE_POSE, pn_picture_set(draft, &reach, &shield));
    for (PnScope scope = PN_SCOPE_POSE; scope <= PN_SCOPE_ALL; scope++) {
        drag(workspace, scope, 3, 0);
        assert_layer(BODY, WALK, 0, LEFT, "1 -12 6 12");
        assert_layer(SWORD, WALK, 0, LEFT, "-4 -9 4 4");
        assert_layer(SWORD, WALK, 0, RIGHT, "-2 -10 6 2");
        pn_workspace_undo(workspace);
    }
}

static void test_a_locked_layer_stays_and_a_hidden_one_goes(void)
{
    g_autoptr(PnWorkspace) workspace = figure_open();
    pn_workspace_set_locked(workspace, pn_workspace_document(workspace)->layers.at[SHIELD]->node.id, true);
    FIGURE_EDIT(workspace, PN_SCOPE_ALL, pn_selection_edit_layer(&reach.selection, draft)->hidden = true);
    drag(workspace, PN_SCOPE_POSE, 0, 1);
    drag(workspace, PN_SCOPE_ALL, 3, 0);
    FIGURE_EDIT(workspace, PN_SCOPE_ALL, pn_selection_edit_layer(&reach.selection, draft)->hidden = false);
    assert_layer(SHIELD, WALK, 0, RIGHT, "-7 -9 4 4");
    assert_layer(SWORD, WALK, 0, RIGHT, "4 -9 6 2");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/figure-moves/each-scope-moves-every-layer-in-one-step",
                    test_each_scope_moves_every_layer_in_one_step);
    g_test_add_func("/figure-moves/all-actions-move-by-the-layers-own-offsets",
                    test_all_actions_move_by_the_layers_own_offsets);
    g_test_add_func("/figure-moves/markers-and-pins-go-along-and-a-follower-moves-once",
                    test_markers_and_pins_go_along_and_a_follower_moves_once);
    g_test_add_func("/figure-moves/a-mirrored-facing-keeps-its-own-picture-in-place",
                    test_a_mirrored_facing_keeps_its_own_picture_in_place);
    g_test_add_func("/figure-moves/a-locked-layer-stays-and-a-hidden-one-goes",
                    test_a_locked_layer_stays_and_a_hidden_one_goes);
    return g_test_run();
}
