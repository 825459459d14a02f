#include "core/check/check.h"
#include "core/document/references.h"
#include "core/edit/layer-edit.h"
#include "core/edit/marker-edit.h"
#include "core/edit/style-edit.h"
#include "core/pose/joint-edit.h"
#include "core/pose/limb.h"
#include "tests/pose/rig.h"

#define STANDING "'frames': [{'duration': 100}, {'duration': 100}]"
// In frame 1 the body is 5 further right, and the arm points forward.
#define POINTING                                                                                                       \
    "'frames': [{'duration': 100}, {'duration': 100, 'poses': [{'facing': 0,"                                          \
    "'anchors': [{'name': 'tip', 'at': [12, -38], 'layer': 'sword'}],"                                                 \
    "'boxes': [{'name': 'blade', 'at': [2, -39], 'size': [10, 2], 'layer': 'sword'},"                                  \
    "{'name': 'spark', 'at': [1, 0], 'size': [3, 2], 'follows': 'tip'}]}]}],"                                          \
    "'art': [{'layer': 'arm', 'part': 'bare', 'cels': [{'frame': 1, 'rotation': -90}]},"                               \
    "{'layer': 'body', 'part': 'bare', 'cels': [{'frame': 1, 'offsetX': 5}]}]"

static void test_an_arm_carries_its_hand_parts_anchors_and_boxes_both_ways(void)
{
    g_autoptr(PnDocument) rig = rig_new(POINTING);
    g_autoptr(PnResolver) resolver = pn_resolver_new(rig);
    for (int facing = 0; facing < 2; facing++) {
        const PnResolvedPose *pose = pn_resolver_pose(resolver, rig->actions.at[0], 1, facing);
        double side = facing ? -1 : 1;
        // A quarter turn back takes (x, y) from the shoulder to (y, -x). The picture's corner is (-3, 60) from it.
        for (int layer = ARM; layer <= SWORD; layer++)
            for (int part = 0; part < 2; part++)
                for (int i = 0; i < 6; i++)
                    g_assert_cmpfloat(pose->cels[2 * layer + part].matrix[i], ==,
                                      ((double[]){0, -1, side, 0, side * 67, -67})[i]);
        assert_point(((double[]){pose->anchors[0].x, pose->anchors[0].y}), side * 39, -80);
        assert_point(((double[]){pose->boxes[0].x, pose->boxes[0].y}), facing ? -40 : 38, -80);
        assert_point(((double[]){pose->boxes[0].width, pose->boxes[0].height}), 2, 10);
        assert_point(((double[]){pose->boxes[1].x, pose->boxes[1].y}), facing ? -43 : 40, -80);
    }
}

static void test_a_box_without_its_anchor_is_a_warning(void)
{
    g_autoptr(PnDocument) rig = rig_new("'loop': true, 'frames': [{'duration': 9, 'poses': [{'facing': 0, 'anchors': "
                                        "[{'name': 'tip', 'at': [0, 0]}]}]},"
                                        "{'duration': 9, 'poses': [{'facing': 0, 'boxes': [{'name': 'b', 'at': [0, 0], "
                                        "'size': [1, 1], 'follows': 'tip'}]}]}]");
    g_autoptr(GPtrArray) problems = pn_problems_new();
    pn_check_warnings(rig, problems);
    g_assert_cmpuint(problems->len, ==, 1);
    g_assert_cmpstr(((PnProblem *)problems->pdata[0])->place, ==, "actions[0].frames[1]");
}

static void test_a_layer_that_stays_is_carried_but_not_turned_over(void)
{
    g_autoptr(PnDocument) rig = rig_new(POINTING);
    ((PnLayer *)PN_EDIT(rig->layers, SWORD))->mirror = PN_MIRROR_STAY;
    ((PnLayer *)PN_EDIT(rig->layers, HAND))->hidden = true;
    g_autoptr(PnResolver) resolver = pn_resolver_new(rig);
    const double *m = pn_resolver_pose(resolver, rig->actions.at[0], 1, 1)->cels[2 * SWORD].matrix;
    for (int i = 0; i < 6; i++)
        g_assert_cmpfloat(m[i], ==, ((double[]){0, 1, -1, 0, -67, -71})[i]);
}

static void test_a_ring_is_refused_and_told_once(void)
{
    g_autoptr(PnDocument) rig = rig_new(STANDING);
    g_assert_false(pn_joint_set_parent(rig, "arm", "hand", NULL));
    g_assert_false(pn_joint_set_parent(rig, "arm", "arm", NULL));
    ((PnLayer *)PN_EDIT(rig->layers, ARM))->parent = pn_name("hand");
    g_autoptr(GPtrArray) problems = pn_problems_new();
    pn_check_errors(rig, problems);
    g_assert_cmpuint(problems->len, ==, 1);
    g_assert_cmpstr(((PnProblem *)problems->pdata[0])->place, ==, "layers[1].parent");
    g_assert_true(g_str_has_suffix(((PnProblem *)problems->pdata[0])->message, "arm → hand → forearm → arm"));
    assert_point(rig_joint(rig, 0, 0, SWORD).pivot, 2, -38);
}

static void test_changing_parent_or_pivot_leaves_the_figure_at_rest(void)
{
    g_autoptr(PnDocument) rig = rig_new(STANDING);
    double *style = ((PnLayer *)PN_EDIT(rig->layers, ARM))->style;
    style[PN_STYLE_ROTATION] = 30;
    style[PN_STYLE_FLIP_X] = 1;
    style[PN_STYLE_SCALE_X] = style[PN_STYLE_SCALE_Y] = 2;
    PnResolvedJoint before = rig_joint(rig, 0, 0, SWORD);
    g_assert_true(pn_joint_set_parent(rig, "sword", "body", NULL));
    PnEditScope scope = rig_scope(rig, 0, 1, SWORD);
    double spot[2] = {7, -33};
    pn_resolved_cel_apply(&(PnResolvedCel){.matrix = {before.matrix[0], before.matrix[1], before.matrix[2],
                                                      before.matrix[3], before.matrix[4], before.matrix[5]}},
                          spot);
    pn_style_place_pivot(rig, &scope, -spot[0], spot[1]);
    assert_point(rig->layers.at[SWORD]->style + PN_STYLE_PIVOT_X, 7, -33);
    for (int i = 0; i < 6; i++)
        g_assert_cmpfloat_with_epsilon(rig_joint(rig, 1, 0, SWORD).matrix[i], before.matrix[i], 0.02);

    pn_document_delete(rig, PN_REFERS_LAYER, NULL, "forearm");
    g_assert_cmpstr(pn_document_layer(rig, "hand")->parent, ==, "arm");
    PnJointRow rows[PN_MAX_LAYERS];
    pn_joints_outline(rig, rows);
    g_assert_cmpstr(rig->layers.at[rows[3].layer]->name, ==, "far foot");
    g_assert_cmpuint(rows[3].depth, ==, 3);
}

static void test_edits_go_as_seen_under_a_turned_parent(void)
{
    for (int facing = 0; facing < 2; facing++) {
        double side = facing ? -1 : 1;
        g_autoptr(PnDocument) rig = rig_new(POINTING);
        PnEditScope scope = rig_scope(rig, 1, facing, HAND);
        pn_style_move(rig, &scope, 3, 1);
        assert_point(rig_joint(rig, 1, facing, HAND).pivot, side * 37 + 3, -69);
        scope = rig_scope(rig, 1, facing, FOREARM);
        pn_joint_drag(rig, &scope, (double[]){side * 30, -70}, (double[]){side * 22, -80}, 1);
        assert_point(rig_joint(rig, 1, 0, HAND).pivot, 23, -85 - side * 3);

        PnMarkerKey tip = {false, pn_name("tip")}, blade = {true, pn_name("blade")};
        g_autoptr(GArray) was = pn_markers_seen(rig, &scope.selection);
        pn_marker_move(rig, &scope, tip, (double[]){2, 1, 2, 1});
        pn_marker_attach(rig, &scope, blade, NULL, "tip");
        pn_figure_move(rig, &scope.selection, PN_SCOPE_ALL, (bool[RIG_LAYERS]){false}, (double[]){10, 0});
        pn_marker_attach(rig, &scope, tip, NULL, NULL);
        g_autoptr(GArray) is = pn_markers_seen(rig, &scope.selection);
        const PnMarker *old = (PnMarker *)was->data, *now = (PnMarker *)is->data;
        assert_point(now[2].edge, old[2].edge[0] + 12, old[2].edge[1] + 1);
        assert_point(now[0].edge + 2, old[0].edge[2] + 10, old[0].edge[3]);
        g_assert_null(now[2].layer);
    }
}

static void test_a_dragged_hand_or_foot_arrives_and_keeps_its_angle(void)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(19);
    for (int round = 0; round < 40; round++) {
        g_autoptr(PnDocument) rig = rig_new(STANDING);
        int facing = round & 1, end = round & 2 ? HAND : FOOT;
        double ahead = facing ? -1 : 1, by[2] = {g_rand_double_range(dice, -6, 6), g_rand_double_range(dice, -14, -3)};
        PnEditScope scope = rig_scope(rig, 1, facing, end);
        PnResolvedJoint was = rig_joint(rig, 1, facing, end);
        g_assert_true(pn_limb_drag(rig, &scope, (double[]){9, 9}, (double[]){9 + by[0], 9 + by[1]}, false));
        PnResolvedJoint is = rig_joint(rig, 1, facing, end), top = rig_joint(rig, 1, facing, end - 2);
        assert_point(is.pivot, was.pivot[0] + by[0], was.pivot[1] + by[1]);
        assert_point(is.matrix, 1, 0);
        // Knees go forward, and elbows back.
        double lean = pn_angle_about(top.pivot, is.pivot, rig_joint(rig, 1, facing, end - 1).pivot) * ahead;
        g_assert_true(end == FOOT ? lean < 0 : lean > 0);
        assert_point(rig_joint(rig, 0, facing, end).pivot, was.pivot[0], was.pivot[1]);
    }
    g_autoptr(PnDocument) rig = rig_new(STANDING);
    PnEditScope scope = rig_scope(rig, 0, 0, FOREARM);
    pn_limb_drag(rig, &scope, (double[]){2, -40}, (double[]){200, -70}, false);
    assert_point(rig_joint(rig, 0, 0, HAND).pivot, 32, -70);
    scope = rig_scope(rig, 0, 0, ARM);
    g_assert_false(pn_limb_drag(rig, &scope, (double[]){2, -60}, (double[]){9, -70}, false));
}

static void test_a_held_foot_stays_while_the_body_moves(void)
{
    g_autoptr(PnDocument) rig = rig_new(STANDING);
    PnEditScope foot = rig_scope(rig, 1, 1, FOOT), body = rig_scope(rig, 1, 1, BODY);
    pn_foot_hold(rig, &foot, (double[]){-2, 0});
    g_assert_true(pn_foot_is_held(rig, &body.selection, "near foot"));
    assert_point(rig->actions.at[0]->frames.at[1]->poses.at[0]->feet.at[0]->at, 2, 0);
    g_autoptr(PnDocument) before = pn_node_copy(rig);
    pn_style_move(rig, &body, -3, 9);
    pn_joint_turn(rig, &body, 20);
    pn_feet_put_back(rig, before, &body.selection, NULL);
    assert_point(rig_joint(rig, 1, 1, FOOT).pivot, 0, -4);
    assert_point(rig_joint(rig, 1, 1, FOOT).matrix, 1, 0);
    g_assert_cmpfloat(rig_joint(rig, 1, 1, FAR_FOOT).pivot[1], >, 0);
    pn_feet_put_back(rig, before, &body.selection, (double[]){-6, 0});
    assert_point(rig_joint(rig, 1, 1, FOOT).pivot, 6, -4);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/joints/an-arm-carries-its-hand-parts-anchors-and-boxes-both-ways",
                    test_an_arm_carries_its_hand_parts_anchors_and_boxes_both_ways);
    g_test_add_func("/joints/a-layer-that-stays-is-carried-but-not-turned-over",
                    test_a_layer_that_stays_is_carried_but_not_turned_over);
    g_test_add_func("/joints/a-ring-is-refused-and-told-once", test_a_ring_is_refused_and_told_once);
    g_test_add_func("/joints/changing-parent-or-pivot-leaves-the-figure-at-rest",
                    test_changing_parent_or_pivot_leaves_the_figure_at_rest);
    g_test_add_func("/joints/edits-go-as-seen-under-a-turned-parent", test_edits_go_as_seen_under_a_turned_parent);
    g_test_add_func("/joints/a-dragged-hand-or-foot-arrives-and-keeps-its-angle",
                    test_a_dragged_hand_or_foot_arrives_and_keeps_its_angle);
    g_test_add_func("/joints/a-held-foot-stays-while-the-body-moves", test_a_held_foot_stays_while_the_body_moves);
    g_test_add_func("/joints/a-box-without-its-anchor-is-a-warning", test_a_box_without_its_anchor_is_a_warning);
    return g_test_run();
}
