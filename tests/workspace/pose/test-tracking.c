#include "core/edit/style-edit.h"
#include "core/tracking/box-fit.h"
#include "core/workspace/pose/tracking.h"
#include "tests/support/support.h"
#include "tests/workspace/figure.h"

static PnMarker marker_at(PnWorkspace *workspace, int action, guint frame, int facing)
{
    figure_select(workspace, action, frame, facing, BODY);
    g_autoptr(GArray) markers = pn_markers_seen(pn_workspace_document(workspace), pn_workspace_selection(workspace));
    return markers->len ? g_array_index(markers, PnMarker, 0) : (PnMarker){0};
}

static void track(PnWorkspace *workspace, bool cancelled)
{
    pn_tracking_start(workspace, "head", pn_tracking_suggest_layer(workspace, "head"), workspace, NULL);
    if (cancelled)
        pn_tracking_cancel(workspace);
    while (pn_tracking_is_running(workspace))
        g_main_context_iteration(NULL, TRUE);
}

static void test_tracking_is_one_step_whose_doubts_can_be_stepped_through(void)
{
    g_autoptr(PnWorkspace) workspace = figure_open();
    figure_select(workspace, WALK, 1, RIGHT, BODY);
    FIGURE_EDIT(workspace, PN_SCOPE_POSE, pn_style_move(draft, &reach, 3, -2));
    figure_select(workspace, WALK, 0, LEFT, SWORD);
    PnMarker head = {{false, pn_name("head")}, {1, -11, 1, -11}};
    FIGURE_EDIT(workspace, PN_SCOPE_POSE, pn_marker_put(draft, &reach, &head));
    const PnDocument *before = pn_workspace_document(workspace);
    track(workspace, true);
    g_assert_true(pn_workspace_document(workspace) == before);

    track(workspace, false);
    PnMarker found = marker_at(workspace, WALK, 1, RIGHT);
    g_assert_true(found.tracked && !found.doubtful && found.edge[0] == 2 && found.edge[1] == -13);
    g_assert_false(marker_at(workspace, WALK, 0, RIGHT).tracked);
    // It was not placed facing down or up.
    g_assert_cmpuint(pn_tracking_doubt_count(workspace, "head"), ==, 7);
    g_assert_true(pn_tracking_step(workspace, "head", 1));
    g_assert_cmpint(pn_workspace_selection(workspace)->facing, ==, DOWN);
    g_assert_true(pn_tracking_step(workspace, "head", -1));
    g_assert_cmpstr(pn_workspace_action(workspace)->name, ==, "hurt");
    FIGURE_EDIT(workspace, PN_SCOPE_POSE, pn_marker_move(draft, &reach, head.key, (double[4]){0}));
    g_assert_cmpuint(pn_tracking_doubt_count(workspace, NULL), ==, 6);
    pn_workspace_undo(workspace);
    pn_workspace_undo(workspace);
    g_assert_true(pn_workspace_document(workspace) == before);
}

static void test_a_box_is_fitted_to_each_poses_pixels(void)
{
    g_autoptr(PnWorkspace) workspace = figure_open();
    figure_select(workspace, WALK, 1, RIGHT, SWORD);
    FIGURE_EDIT(workspace, PN_SCOPE_POSE, pn_style_set(draft, &reach, PN_STYLE_ROTATION, 90));
    figure_select(workspace, WALK, 0, LEFT, SWORD);
    PnMarker blade = {{true, pn_name("blade")}, .kind = PN_BOX_HIT, .damage = 4};
    FIGURE_EDIT(workspace, PN_SCOPE_ACTION,
                g_assert_true(pn_box_fit(draft, pn_workspace_art(workspace), &reach, &blade, NULL)));
    PnMarker level = marker_at(workspace, WALK, 2, LEFT), turned = marker_at(workspace, WALK, 1, RIGHT);
    for (int edge = 0; edge < PN_EDGE_COUNT; edge++) {
        g_assert_cmpfloat(level.edge[edge], ==, ((double[]){-7, -10, -1, -8})[edge]);
        g_assert_cmpfloat(turned.edge[edge], ==, ((double[]){8, 1, 10, 7})[edge]);
    }
    g_assert_true(turned.kind == PN_BOX_HIT && turned.damage == 4);
    g_assert_null(marker_at(workspace, WALK, 1, DOWN).key.name);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/tracking/tracking-is-one-step-whose-doubts-can-be-stepped-through",
                    test_tracking_is_one_step_whose_doubts_can_be_stepped_through);
    g_test_add_func("/tracking/a-box-is-fitted-to-each-poses-pixels", test_a_box_is_fitted_to_each_poses_pixels);
    return g_test_run();
}
