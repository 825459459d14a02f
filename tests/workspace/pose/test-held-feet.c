#include "core/pose/limb.h"
#include "core/workspace/pose/footlock.h"
#include "core/workspace/pose/handles.h"
#include "tests/pose/rig.h"

static void test_a_stride_over_a_held_foot_gives_the_frame_its_offset(void)
{
    g_autoptr(PnDocument) rig = rig_new("'frames': [{'duration': 100}, {'duration': 100}]");
    PnEditScope foot = rig_scope(rig, 0, 1, FOOT), body = rig_scope(rig, 1, 1, BODY);
    foot.scope = PN_SCOPE_ACTION;
    pn_foot_hold(rig, &foot, (double[]){0, 0});
    g_assert_cmpint(pn_handles_posing(rig, foot.selection.layer), ==, PN_HANDLE_LIMB);
    g_assert_cmpint(pn_handles_posing(rig, rig->layers.at[ARM]->node.id), ==, PN_HANDLE_KNOB);
    g_autoptr(PnWorkspace) workspace = pn_workspace_new();
    pn_workspace_open(workspace, rig, NULL, NULL, false);
    pn_workspace_select(workspace, &body.selection);

    // Facing left, the body is dragged 9 to the left and 5 down.
    PnHandles handles;
    g_assert_true(pn_handles_find(workspace, &handles));
    PnDocument *draft = pn_workspace_draft(workspace);
    pn_handles_drag(&handles, PN_HANDLE_STRIDE, draft, &body, (double[]){0, -50}, (double[]){-9, -45}, false);
    pn_workspace_commit(workspace, draft, "Stride", &handles, NULL);
    pn_footlock_follow_pins(workspace, "Stride", &handles);
    assert_point(rig_joint(pn_workspace_document(workspace), 1, 1, BODY).pivot, 0, -35);
    assert_point(pn_workspace_action(workspace)->frames.at[1]->offset, 9, 0);

    double pins[PN_MOST_PINS][2] = {{0}, {-20, 0}};
    g_assert_cmpuint(pn_footlock_pins(workspace, 1, pins), ==, 1);
    assert_point(pins[0], 9, 0);
    pn_footlock_set_pins(workspace, pins, 2);
    g_assert_true(pn_foot_is_held(pn_workspace_document(workspace), &body.selection, "near foot"));
    pn_workspace_undo(workspace);
    pn_workspace_undo(workspace);
    g_assert_null(pn_workspace_undo_label(workspace));
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/held-feet/a-stride-over-a-held-foot-gives-the-frame-its-offset",
                    test_a_stride_over_a_held_foot_gives_the_frame_its_offset);
    return g_test_run();
}
