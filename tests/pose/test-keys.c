#include "core/edit/style-edit.h"
#include "core/pose/keys.h"
#include "core/pose/limb.h"
#include "core/pose/pose-copy.h"
#include "tests/pose/rig.h"

#define SIX_FRAMES                                                                                                     \
    "'frames': [{'duration': 100}, {'duration': 300}, {'duration': 100}, {'duration': 100}, {'duration': 100},"        \
    "{'duration': 200}]"
#define ARM_CELS(cels) ", 'art': [{'layer': 'arm', 'part': 'bare', 'cels': [" cels "]}]"

/// A value in every frame. Interned.
static const char *values(const PnDocument *rig, int layer, PnStyle style)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint frame = 0; frame < rig->actions.at[0]->frames.count; frame++)
        g_string_append_printf(text, frame ? " %.8g" : "%.8g",
                               pn_hundredths(rig_joint(rig, frame, 0, layer).first.style[style]));
    return pn_name(text->str);
}

static void test_each_value_goes_over_time_to_its_next_key(void)
{
    static const char *const cases[][2] = {
        {SIX_FRAMES ARM_CELS(
             "{'rotation': 0, 'ease': 'slide'}, {'frame': 1, 'alpha': 0}, {'frame': 3, 'rotation': 400}"),
         "0 80 320 400 0 0"},
        {SIX_FRAMES ARM_CELS("{'rotation': 0, 'ease': 'accelerate'}, {'frame': 3, 'rotation': 100, 'ease': 'sine'}"),
         "0 4 64 100 100 100"},
        {"'loop': true, " SIX_FRAMES ARM_CELS(
             "{'frame': 1, 'rotation': 50}, {'frame': 3, 'rotation': 0, 'ease': 'slide'}"),
         "40 50 0 0 10 20"},
        {"'loop': true, 'loopFrom': 2, " SIX_FRAMES ARM_CELS(
             "{'rotation': 7}, {'frame': 3, 'rotation': 40}, {'frame': 4, 'rotation': 0, 'ease': 'slide'}"),
         "7 0 30 40 0 10"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(PnDocument) rig = rig_new(cases[i][0]);
        g_assert_cmpstr(values(rig, ARM, PN_STYLE_ROTATION), ==, cases[i][1]);
    }
    g_autoptr(PnDocument) rig = rig_new(SIX_FRAMES ARM_CELS(
        "{'tint': '#ff0000', 'flipX': true, 'ease': 'slide'}, {'frame': 3, 'tint': '#0000ff', 'flipX': false}"));
    g_assert_cmpfloat(rig_joint(rig, 1, 1, ARM).first.style[PN_STYLE_TINT], ==, 0xcc0033);
    g_assert_cmpstr(values(rig, ARM, PN_STYLE_FLIP_X), ==, "1 1 1 0 0 0");
}

static void test_in_betweens_follow_edits_of_keys(void)
{
    g_autoptr(PnDocument) rig = rig_new(SIX_FRAMES ARM_CELS("{'frame': 3, 'rotation': 50}"));
    PnEditScope scope = rig_scope(rig, 0, 1, ARM);
    pn_selection_set_range(&scope.selection, 0, 3);
    pn_keys_ease(rig, &scope.selection, 0, PN_CURVE_SLIDE);
    g_assert_cmpstr(values(rig, ARM, PN_STYLE_ROTATION), ==, "0 10 40 50 50 50");

    scope = rig_scope(rig, 3, 0, HAND);
    pn_style_set(rig, &scope, PN_STYLE_OFFSET_Y, 10);
    g_assert_cmpstr(values(rig, HAND, PN_STYLE_OFFSET_Y), ==, "0 2 8 10 10 10");
    scope = rig_scope(rig, 1, 0, HAND);
    pn_style_set(rig, &scope, PN_STYLE_OFFSET_Y, 6);
    g_assert_cmpstr(values(rig, HAND, PN_STYLE_OFFSET_Y), ==, "0 6 9 10 10 10");

    g_autofree PnKeyCell *cells = pn_keys_find(rig, rig->actions.at[0], 1);
    const PnKeyCell *second = cells + RIG_LAYERS + 1;
    g_assert_cmpint(second[HAND].kind, ==, PN_KEY_POSE);
    g_assert_cmpint(second[ARM].kind, ==, PN_KEY_BETWEEN);
    g_assert_cmpint(second[ARM].curve, ==, PN_CURVE_SLIDE);
    g_assert_cmpint(second[BODY].kind, ==, PN_KEY_NONE);
    g_assert_cmpint(second[RIG_LAYERS].kind, ==, PN_KEY_POSE);

    pn_keys_remove(rig, &scope.selection, 0);
    scope = rig_scope(rig, 0, 0, HAND);
    scope.scope = PN_SCOPE_ACTION;
    pn_style_move(rig, &scope, 0, 1);
    g_assert_cmpstr(values(rig, HAND, PN_STYLE_OFFSET_Y), ==, "1 3 9 11 11 11");
    g_assert_cmpuint(rig->actions.at[0]->frames.at[1]->poses.count, ==, 0);
}

static void test_added_frames_leave_everything_at_its_time(void)
{
    for (int smooth = 0; smooth < 2; smooth++) {
        g_autoptr(PnDocument) rig = rig_new(
            "'loop': true, 'branches': [{'to': 'a', 'frame': 1}], 'frames': [{'duration': 200, 'offset': [4, 0, 0]},"
            "{'duration': 300, 'offset': [9, 0, 0], 'events': ['step'], 'branches': ['*'], 'poses': [{'facing': 0,"
            "'boxes': [{'name': 'b', 'at': [0, 0], 'size': [1, 1]}]}]}]" ARM_CELS("{'frame': 1, 'rotation': 60}"));
        rig->motion = smooth;
        PnSelection selection = rig_scope(rig, 1, 0, ARM).selection;
        g_assert_false(pn_keys_add_frames(rig, &selection, 2, PN_CURVE_SLIDE, NULL));
        g_assert_true(pn_keys_add_frames(rig, &selection, 10, PN_CURVE_SLIDE, NULL));
        g_assert_cmpstr(values(rig, ARM, PN_STYLE_ROTATION), ==, "0 30 60 40 20");
        const PnAction *action = rig->actions.at[0];
        g_assert_cmpuint(selection.frame, ==, 2);
        g_assert_cmpint(action->branches.at[0]->frame, ==, 2);
        static const double offsets[2][5] = {{1.33, 4.5, 4.5, 1.33, 1.34}, {2, 2, 3, 3, 3}};
        PN_EACH(PnFrame, frame, action->frames) {
            g_assert_cmpfloat(frame->duration, ==, 100);
            g_assert_cmpfloat(frame->offset[0], ==, offsets[smooth][frame_index]);
            g_assert_cmpuint(frame->events.count, ==, frame_index == 2);
            g_assert_cmpuint(frame->branches.count, ==, frame_index >= 2);
            g_assert_cmpuint(frame->poses.count ? frame->poses.at[0]->boxes.count : 0, ==, frame_index >= 2);
        }
        g_assert_true(pn_keys_add_frames(rig, &selection, 20, PN_CURVE_SINE, NULL));
        PnEditScope scope = rig_scope(rig, 4, 0, ARM);
        pn_style_set(rig, &scope, PN_STYLE_ROTATION, 12);
        g_assert_cmpstr(values(rig, ARM, PN_STYLE_ROTATION), ==, "0 3 6 9 12 10 8 6 4 2");
    }
}

static void test_a_pose_is_pasted_as_it_is_or_for_the_other_side(void)
{
    g_autoptr(PnDocument) rig = rig_new(
        SIX_FRAMES ", 'art': [{'layer': 'body', 'part': 'bare', 'cels': [{'offsetX': 3, 'offsetY': 2}]},"
                   "{'layer': 'shinRight', 'part': 'bare', 'cels': [{'rotation': 25}, {'frame': 2, 'rotation': 9}]}]");
    PnEditScope scope = rig_scope(rig, 0, 0, FOOT);
    pn_foot_hold(rig, &scope, (double[]){0, 0});
    g_autoptr(GBytes) pose = pn_pose_copy(rig, &scope.selection);
    g_assert_cmpint(pn_pose_mirror_way(rig, &scope.selection), ==, PN_PASTE_OTHER_SIDE);
    for (PnPasteWay way = 0; way <= PN_PASTE_OTHER_SIDE; way++) {
        scope.selection.frame = way + 1;
        pn_pose_paste(rig, &scope.selection, PN_SCOPE_POSE, pose, way);
        g_assert_cmpint(pn_foot_is_held(rig, &scope.selection, "far foot"), ==, way != PN_PASTE_SAME);
    }
    g_assert_cmpstr(values(rig, SHIN, PN_STYLE_ROTATION), ==, "25 25 0 0 0 0");
    g_assert_cmpstr(values(rig, FAR_SHIN, PN_STYLE_ROTATION), ==, "0 0 -25 25 0 0");
    g_assert_cmpstr(values(rig, BODY, PN_STYLE_OFFSET_X), ==, "3 3 -3 3 0 0");
    g_assert_cmpstr(values(rig, BODY, PN_STYLE_OFFSET_Y), ==, "2 2 2 2 0 0");
    g_assert_cmpuint(pn_layer_twin(rig, THIGH), ==, FAR_THIGH);
    g_assert_cmpuint(pn_layer_twin(rig, ARM), ==, ARM);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/keys/each-value-goes-over-time-to-its-next-key", test_each_value_goes_over_time_to_its_next_key);
    g_test_add_func("/keys/in-betweens-follow-edits-of-keys", test_in_betweens_follow_edits_of_keys);
    g_test_add_func("/keys/added-frames-leave-everything-at-its-time", test_added_frames_leave_everything_at_its_time);
    g_test_add_func("/keys/a-pose-is-pasted-as-it-is-or-for-the-other-side",
                    test_a_pose_is_pasted_as_it_is_or_for_the_other_side);
    return g_test_run();
}
