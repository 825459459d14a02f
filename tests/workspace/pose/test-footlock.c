#include "core/workspace/pose/footlock.h"
#include "tests/support/support.h"

/// A looping action of `count` frames with no art, in four facings of which the left one is mirrored.
static PnWorkspace *walker_new(guint count, PnPerspective perspective)
{
    g_autoptr(PnDocument) document = pn_document_new("walker");
    document->perspective = perspective;
    document->facing_count = 4;
    document->mirrored = 1 << 2;
    PnAction *walk = pn_document_add_action(document, "walk");
    walk->loop = true;
    for (guint i = 0; i < count; i++)
        pn_action_add_frame(walk, 100);
    PnWorkspace *workspace = pn_workspace_new();
    pn_workspace_open(workspace, document, NULL, NULL, false);
    return workspace;
}

static void go_to(PnWorkspace *workspace, guint frame, int facing)
{
    PnId action = pn_workspace_selection(workspace)->action;
    pn_workspace_select_target(workspace, (PnTarget){.action = action, .frame = frame, .facing = facing});
}

static void pin(PnWorkspace *workspace, guint frame, int facing, double x, double y)
{
    go_to(workspace, frame, facing);
    pn_footlock_set_pins(workspace, (double[][2]){{x, y}}, 1);
    pn_workspace_end_gesture(workspace);
}

static void assert_offsets(PnWorkspace *workspace, const char *expected)
{
    g_autoptr(GString) offsets = g_string_new(NULL);
    PN_EACH(PnFrame, frame, pn_workspace_document(workspace)->actions.at[0]->frames)
        g_string_append_printf(offsets, "%s%g", frame_index ? ", " : "", frame->offset[0]);
    g_assert_cmpstr(offsets->str, ==, expected);
}

static void test_offset_goes_on_the_frame_entered(void)
{
    g_autoptr(PnWorkspace) workspace = walker_new(4, PN_SIDE_VIEW);
    pin(workspace, 1, 0, 6, 0);
    assert_offsets(workspace, "0, 0, 0, 0");
    pin(workspace, 2, 0, 1, 0);
    assert_offsets(workspace, "0, 0, 5, 0");

    pn_workspace_undo(workspace);
    assert_offsets(workspace, "0, 0, 0, 0");
    double pins[PN_MOST_PINS][2];
    g_assert_cmpuint(pn_footlock_pins(workspace, 2, pins), ==, 0);
    g_assert_cmpuint(pn_footlock_pins(workspace, 1, pins), ==, 1);
}

static void test_change_of_foot_is_guessed_until_both_are_pinned(void)
{
    g_autoptr(PnWorkspace) workspace = walker_new(6, PN_SIDE_VIEW);
    const double places[] = {4, 1, -4, 5, 3, -3};
    for (guint frame = 0; frame < 6; frame++)
        pin(workspace, frame, 0, places[frame], 0);
    assert_offsets(workspace, "4, 3, 5, 4, 2, 6");
    g_autofree PnGait *gait = pn_footlock_selected_gait(workspace);
    g_assert_cmpint(gait->steps[3].evidence, ==, PN_STEP_GUESSED);
    g_assert_null(gait->doubt);

    go_to(workspace, 3, 0);
    pn_footlock_set_pins(workspace, (double[][2]){{5, 0}, {-11, 0}}, 2);
    assert_offsets(workspace, "5, 3, 5, 7, 2, 6");
}

static void test_pins_can_walk_backwards(void)
{
    g_autoptr(PnWorkspace) workspace = walker_new(4, PN_SIDE_VIEW);
    const double places[] = {-4, -1, 1, 5};
    for (guint frame = 0; frame < 4; frame++)
        pin(workspace, frame, 0, places[frame], 0);
    assert_offsets(workspace, "-3, -3, -2, -4");
}

static void test_pins_in_a_mirrored_facing_still_lead_forwards(void)
{
    g_autoptr(PnWorkspace) workspace = walker_new(4, PN_SIDE_VIEW);
    pin(workspace, 0, 2, -6, 0);
    pin(workspace, 1, 2, -2, 0);
    assert_offsets(workspace, "0, 4, 0, 0");
    double prints[PN_MOST_PINS][2];
    g_assert_cmpuint(pn_footlock_footprints(workspace, prints), ==, 1);
    g_assert_cmpfloat(prints[0][0], ==, -2);
}

static void test_isometric_depth_counts_double(void)
{
    g_autoptr(PnWorkspace) workspace = walker_new(4, PN_ISOMETRIC);
    pin(workspace, 0, 1, 2, 3);
    pin(workspace, 1, 1, 2, 0);
    assert_offsets(workspace, "0, 6, 0, 0");
}

static void test_clearing_pins_keeps_the_offsets(void)
{
    g_autoptr(PnWorkspace) workspace = walker_new(4, PN_SIDE_VIEW);
    pin(workspace, 0, 0, 6, 0);
    pin(workspace, 1, 0, 2, 0);
    go_to(workspace, 3, 1);
    PnDocument *draft = pn_workspace_draft(workspace);
    pn_footlock_clear_pins(draft, pn_workspace_selection(workspace));
    pn_workspace_commit(workspace, draft, "clear", NULL, NULL);
    g_assert_false(pn_action_has_pins(pn_workspace_document(workspace)->actions.at[0]));
    assert_offsets(workspace, "0, 4, 0, 0");
}

static void test_slip_is_reported_at_the_worst_frame(void)
{
    g_autoptr(PnWorkspace) workspace = walker_new(4, PN_SIDE_VIEW);
    for (guint frame = 0; frame < 4; frame++)
        pin(workspace, frame, 0, 6 - 4.0 * frame, 0);
    g_autoptr(GPtrArray) problems = pn_problems_new();
    pn_footlock_check(pn_workspace_character(workspace), problems);
    g_assert_cmpuint(problems->len, ==, 0);

    PnDocument *draft = pn_workspace_draft(workspace);
    pn_selection_edit_frame(pn_workspace_selection(workspace), draft)->offset[0] = 7;
    pn_workspace_commit(workspace, draft, "slip", NULL, NULL);
    pn_footlock_check(pn_workspace_character(workspace), problems);
    g_assert_cmpuint(problems->len, ==, 1);
    g_assert_cmpuint(((PnProblem *)problems->pdata[0])->target.frame, ==, 3);
    g_assert_nonnull(strstr(((PnProblem *)problems->pdata[0])->message, "3.0 px"));
}

static void test_one_shot_action_gets_no_step_from_its_last_frame(void)
{
    g_autoptr(PnWorkspace) workspace = walker_new(3, PN_SIDE_VIEW);
    PnDocument *draft = pn_workspace_draft(workspace);
    pn_selection_edit_action(pn_workspace_selection(workspace), draft)->loop = false;
    pn_workspace_commit(workspace, draft, "lunge", NULL, NULL);
    for (guint frame = 0; frame < 3; frame++)
        pin(workspace, frame, 0, -5.0 * frame, 0);
    assert_offsets(workspace, "0, 5, 5");
}

static void test_slip_counts_the_speed_settings(void)
{
    // Steps of 4 px in 100 ms are drawn at 40 px a second.
    static const struct {
        double vary, speed, least, most;
        bool cadence, fixed;
        double slip;
    } cases[] = {{0, 100, 0, NAN, .slip = 6},    {0.5, NAN, 0, NAN, .slip = 2}, {0, NAN, 70, NAN, .slip = 3},
                 {0, NAN, 0, 15, .slip = 2.5},   {1, 20, 0, NAN, .slip = 0},    {0, 100, 0, NAN, .cadence = true},
                 {1, 100, 0, NAN, .fixed = true}};
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(PnWorkspace) workspace = walker_new(4, PN_SIDE_VIEW);
        for (guint frame = 0; frame < 4; frame++)
            pin(workspace, frame, 0, 6 - 4.0 * frame, 0);
        PnDocument *draft = pn_workspace_draft(workspace);
        draft->vary_speed = cases[i].vary;
        draft->speed = cases[i].speed;
        draft->min_speed = cases[i].least;
        draft->max_speed = cases[i].most;
        draft->pace = cases[i].cadence ? PN_PACE_CADENCE : PN_PACE_STRIDE;
        pn_selection_edit_action(pn_workspace_selection(workspace), draft)->fixed_speed = cases[i].fixed;
        pn_workspace_commit(workspace, draft, "speed", NULL, NULL);
        g_autofree PnGait *gait = pn_footlock_selected_gait(workspace);
        g_assert_cmpfloat_with_epsilon(pn_gait_worst_slip(gait), cases[i].slip, 1e-6);
        g_autoptr(GPtrArray) problems = pn_problems_new();
        pn_footlock_check(pn_workspace_character(workspace), problems);
        g_assert_cmpuint(problems->len, ==, cases[i].slip > 0);
        draft = pn_workspace_draft(workspace);
        pn_footlock_apply(PN_EDIT(draft->actions, 0), gait);
        pn_workspace_commit(workspace, draft, "propose", NULL, NULL);
        assert_offsets(workspace, "4, 4, 4, 4");
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/footlock/offset-goes-on-the-frame-entered", test_offset_goes_on_the_frame_entered);
    g_test_add_func("/footlock/change-of-foot", test_change_of_foot_is_guessed_until_both_are_pinned);
    g_test_add_func("/footlock/backwards", test_pins_can_walk_backwards);
    g_test_add_func("/footlock/mirrored-facing", test_pins_in_a_mirrored_facing_still_lead_forwards);
    g_test_add_func("/footlock/isometric-depth", test_isometric_depth_counts_double);
    g_test_add_func("/footlock/clearing-pins", test_clearing_pins_keeps_the_offsets);
    g_test_add_func("/footlock/slip-warning", test_slip_is_reported_at_the_worst_frame);
    g_test_add_func("/footlock/one-shot-action", test_one_shot_action_gets_no_step_from_its_last_frame);
    g_test_add_func("/footlock/slip-counts-the-speed-settings", test_slip_counts_the_speed_settings);
    return g_test_run();
}
