#include "core/document/references.h"
#include "core/workspace/play/preview-loop.h"
#include "tests/support/support.h"
#include "tests/workspace/brawler.h"

#define ASSERT_PLAYING(preview_loop, name) g_assert_cmpstr(pn_run_action((preview_loop)->driver->run), ==, name)

static PnPreviewLoop *preview(PnWorkspace *workspace, const char *name, int ms)
{
    PnPreviewLoop *preview_loop = pn_preview_loop_of(workspace);
    if (name)
        brawler_select(workspace, name);
    pn_preview_loop_elapse(preview_loop, 0);
    for (int i = 0; i < ms / 10; i++)
        pn_preview_loop_elapse(preview_loop, 0.01 + 1e-12);
    return preview_loop;
}

static void test_an_edit_shows_on_the_next_frame_without_a_restart(void)
{
    g_autoptr(PnWorkspace) workspace = brawler_open();
    PnPreviewLoop *preview_loop = preview(workspace, "walk", 250);
    g_assert_cmpfloat(brawler_at(preview_loop->driver->run, 0), ==, 13);
    PnDocument *draft = pn_workspace_draft(workspace);
    ((PnFrame *)PN_EDIT(brawler_edit_action(draft, "walk")->frames, 1))->offset[0] = 20;
    draft->vary_speed = 1;
    pn_workspace_commit(workspace, draft, "", NULL, NULL);
    preview(workspace, NULL, 50);
    g_assert_cmpfloat_with_epsilon(brawler_at(preview_loop->driver->run, 0), 13 + 40, 1e-6);
    pn_workspace_undo(workspace);
    preview(workspace, NULL, 100);
    g_assert_cmpfloat_with_epsilon(brawler_at(preview_loop->driver->run, 0), 53 + 3, 1e-6);
}

static void test_it_outlives_the_deletion_of_every_action(void)
{
    g_autoptr(PnWorkspace) workspace = brawler_open();
    PnPreviewLoop *preview_loop = preview(workspace, "pace", 150);
    PnDocument *draft = pn_workspace_draft(workspace);
    pn_list_clear(&draft->actions.any);
    pn_workspace_commit(workspace, draft, "", NULL, NULL);
    preview(workspace, NULL, 1000);
    g_assert_null(pn_driver_action(preview_loop->driver));
    pn_workspace_undo(workspace);
    ASSERT_PLAYING(preview(workspace, NULL, 10), "walk");
}

static void test_an_action_that_ends_is_shown_again(void)
{
    g_autoptr(PnWorkspace) workspace = brawler_open();
    ASSERT_PLAYING(preview(workspace, "jump", 340), "fall");
    ASSERT_PLAYING(preview(workspace, NULL, 300), "idle");
    ASSERT_PLAYING(preview(workspace, NULL, 150), "jump");
    ASSERT_PLAYING(preview(workspace, "fall", 250), "fall");
}

static void test_a_bodys_fall_is_shown_from_the_air(void)
{
    g_autofree char *path = support_source_path("tests/fixtures/runtime/hero.pantin");
    g_autoptr(PnCharacter) hero = pn_character_open(path, NULL);
    g_autoptr(PnWorkspace) workspace = pn_workspace_new();
    pn_workspace_open_compiled(workspace, hero, NULL, false);
    ASSERT_PLAYING(preview(workspace, "fall", 500), "fall");
    ASSERT_PLAYING(preview(workspace, "tumble", 500), "tumble");
}

static void test_a_request_runs_for_a_while_before_the_selection_returns(void)
{
    g_autoptr(PnWorkspace) workspace = brawler_open();
    pn_preview_loop_apply(preview(workspace, "walk", 50),
                          (PnScriptCommand){.verb = PN_VERB_REQUEST, .name = pn_name("run")});
    ASSERT_PLAYING(preview(workspace, NULL, 1400), "run");
    ASSERT_PLAYING(preview(workspace, NULL, 200), "walk");
}

static void test_the_playhead_follows_only_when_asked(void)
{
    g_autoptr(PnWorkspace) workspace = brawler_open();
    PnPreviewLoop *preview_loop = preview(workspace, "jab", 150);
    g_assert_cmpuint(pn_workspace_shown_frame(workspace), ==, 0);
    pn_preview_loop_set_playing(preview_loop, true);
    preview(workspace, NULL, 250);
    g_assert_cmpuint(pn_workspace_shown_frame(workspace), ==, 2);
    g_assert_cmpuint(pn_workspace_selection(workspace)->frame, ==, 0);
    pn_preview_loop_set_playing(preview_loop, false);
    g_assert_cmpuint(pn_workspace_selection(workspace)->frame, ==, 2);
}

static void test_a_route_is_where_the_activity_walks(void)
{
    g_autoptr(PnWorkspace) workspace = brawler_open();
    const PnRoute *route = preview(workspace, "pace", 0)->route;
    g_assert_true(route->closed);
    g_assert_cmpint(route->duration, ==, 800 * PANTIN_TICKS_PER_MS);
    g_assert_cmpfloat(route->left, ==, 0);
    g_assert_cmpfloat(route->right, ==, 20);

    PnSelection selection = *pn_workspace_selection(workspace);
    selection.facing = 1;
    pn_workspace_select(workspace, &selection);
    PnPreviewLoop *preview_loop = preview(workspace, "leave", 590);
    g_assert_false(preview_loop->route->closed);
    g_assert_cmpfloat(preview_loop->route->left, ==, -30);
    g_assert_cmpfloat(brawler_at(preview_loop->driver->run, 0), ==, -30);
    g_assert_null(preview(workspace, "idle", 0)->route);
}

static void test_playing_leaves_several_selected_frames_selected(void)
{
    g_autoptr(PnWorkspace) workspace = brawler_open();
    PnPreviewLoop *preview_loop = preview(workspace, "jab", 0);
    PnSelection selection = *pn_workspace_selection(workspace);
    pn_selection_set_range(&selection, 0, 1);
    pn_workspace_select(workspace, &selection);
    pn_preview_loop_set_playing(preview_loop, true);
    preview(workspace, NULL, 250);
    g_assert_cmpuint(pn_workspace_shown_frame(workspace), ==, 2);
    g_assert_cmpmem(pn_workspace_selection(workspace), sizeof selection, &selection, sizeof selection);
    pn_preview_loop_set_playing(preview_loop, false);
    g_assert_cmpuint(pn_workspace_shown_frame(workspace), ==, 1);
    g_assert_cmpmem(pn_workspace_selection(workspace), sizeof selection, &selection, sizeof selection);
}

static PnList *edit_tweens(PnDocument *draft, bool in_activity)
{
    return in_activity ? &((PnActivity *)PN_EDIT(draft->activities, 0))->steps.any
                       : &((PnFrame *)PN_EDIT(brawler_edit_action(draft, "walk")->frames, 1))->tweens.any;
}

static double property_of(const PnPreviewLoop *preview_loop, PantinProperty property)
{
    const PnRun *run = preview_loop->driver->run;
    return pantin_actor_property(run->actor, run->character->runtime, property);
}

static void test_a_removed_tween_leaves_nothing_behind(void)
{
    static const double untouched[] = {1, 1, 0, 1, 1, 1, 0, 0};
    for (guint i = 0; i < 2 * G_N_ELEMENTS(untouched); i++) {
        bool in_activity = i % 2;
        g_autoptr(PnWorkspace) workspace = brawler_open();
        PnDocument *draft = pn_workspace_draft(workspace);
        PnStep *tween = pn_list_add(edit_tweens(draft, in_activity), &pn_step_schema);
        tween->tween = i / 2;
        tween->to = 0.25;
        tween->duration = 50;
        pn_workspace_commit(workspace, draft, "", NULL, NULL);
        g_assert_cmpfloat(property_of(preview(workspace, in_activity ? "pace" : "walk", 600), i / 2), ==, 0.25);
        draft = pn_workspace_draft(workspace);
        PnList *tweens = edit_tweens(draft, in_activity);
        pn_list_remove(tweens, tweens->count - 1);
        pn_workspace_commit(workspace, draft, "", NULL, NULL);
        g_assert_cmpfloat(property_of(preview(workspace, NULL, 0), i / 2), ==, untouched[i / 2]);
    }
}

static void test_a_removed_rise_leaves_nobody_in_the_air(void)
{
    g_autoptr(PnWorkspace) workspace = brawler_open();
    PnDocument *draft = pn_workspace_draft(workspace);
    ((PnFrame *)PN_EDIT(brawler_edit_action(draft, "walk")->frames, 1))->offset[2] = 6;
    pn_workspace_commit(workspace, draft, "", NULL, NULL);
    g_assert_cmpfloat(brawler_at(preview(workspace, "walk", 350)->driver->run, 2), ==, 12);
    pn_workspace_undo(workspace);
    g_assert_cmpfloat(brawler_at(preview(workspace, NULL, 500)->driver->run, 2), ==, 0);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/preview-loop/an-edit-shows-on-the-next-frame-without-a-restart",
                    test_an_edit_shows_on_the_next_frame_without_a_restart);
    g_test_add_func("/preview-loop/it-outlives-the-deletion-of-every-action",
                    test_it_outlives_the_deletion_of_every_action);
    g_test_add_func("/preview-loop/an-action-that-ends-is-shown-again", test_an_action_that_ends_is_shown_again);
    g_test_add_func("/preview-loop/a-request-runs-for-a-while-before-the-selection-returns",
                    test_a_request_runs_for_a_while_before_the_selection_returns);
    g_test_add_func("/preview-loop/the-playhead-follows-only-when-asked", test_the_playhead_follows_only_when_asked);
    g_test_add_func("/preview-loop/a-route-is-where-the-activity-walks", test_a_route_is_where_the_activity_walks);
    g_test_add_func("/preview-loop/playing-leaves-several-selected-frames-selected",
                    test_playing_leaves_several_selected_frames_selected);
    g_test_add_func("/preview-loop/a-removed-tween-leaves-nothing-behind", test_a_removed_tween_leaves_nothing_behind);
    g_test_add_func("/preview-loop/a-removed-rise-leaves-nobody-in-the-air",
                    test_a_removed_rise_leaves_nobody_in_the_air);
    g_test_add_func("/preview-loop/a-bodys-fall-is-shown-from-the-air", test_a_bodys_fall_is_shown_from_the_air);
    return g_test_run();
}
