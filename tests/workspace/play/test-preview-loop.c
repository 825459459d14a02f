#include "core/document/references.h"
#include "core/workspace/play/preview-loop.h"
#include "tests/support/support.h"
#include "tests/workspace/brawler.h"

#define ASSERT_PLAYING(preview_loop, name) g_assert_cmpstr(pn_run_action((preview_loop)->player->run), ==, name)

static PnPreviewLoop *rehearse(PnWorkspace *workspace, const char *name, int ms)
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
    PnPreviewLoop *preview_loop = rehearse(workspace, "walk", 250);
    g_assert_cmpfloat(brawler_at(preview_loop->player->run, 0), ==, 13);
    PnDocument *draft = pn_workspace_draft(workspace);
    ((PnFrame *)PN_EDIT(brawler_edit_action(draft, "walk")->frames, 1))->offset[0] = 20;
    draft->vary_speed = 1;
    pn_workspace_commit(workspace, draft, "", NULL, NULL);
    rehearse(workspace, NULL, 50);
    g_assert_cmpfloat_with_epsilon(brawler_at(preview_loop->player->run, 0), 13 + 40, 1e-6);
    pn_workspace_undo(workspace);
    rehearse(workspace, NULL, 100);
    g_assert_cmpfloat_with_epsilon(brawler_at(preview_loop->player->run, 0), 53 + 3, 1e-6);
}

static void test_it_outlives_the_deletion_of_every_action(void)
{
    g_autoptr(PnWorkspace) workspace = brawler_open();
    PnPreviewLoop *preview_loop = rehearse(workspace, "pace", 150);
    PnDocument *draft = pn_workspace_draft(workspace);
    pn_list_clear(&draft->actions.any);
    pn_workspace_commit(workspace, draft, "", NULL, NULL);
    rehearse(workspace, NULL, 1000);
    g_assert_null(pn_player_action(preview_loop->player));
    pn_workspace_undo(workspace);
    ASSERT_PLAYING(rehearse(workspace, NULL, 10), "walk");
}

static void test_an_action_that_ends_is_shown_again(void)
{
    g_autoptr(PnWorkspace) workspace = brawler_open();
    ASSERT_PLAYING(rehearse(workspace, "jump", 340), "fall");
    ASSERT_PLAYING(rehearse(workspace, NULL, 300), "idle");
    ASSERT_PLAYING(rehearse(workspace, NULL, 150), "jump");
    ASSERT_PLAYING(rehearse(workspace, "fall", 250), "fall");
}

static void test_a_request_runs_for_a_while_before_the_selection_returns(void)
{
    g_autoptr(PnWorkspace) workspace = brawler_open();
    pn_preview_loop_apply(rehearse(workspace, "walk", 50),
                          (PnScriptCommand){.verb = PN_VERB_REQUEST, .name = pn_name("run")});
    ASSERT_PLAYING(rehearse(workspace, NULL, 1400), "run");
    ASSERT_PLAYING(rehearse(workspace, NULL, 200), "walk");
}

static void test_the_playhead_follows_only_when_asked(void)
{
    g_autoptr(PnWorkspace) workspace = brawler_open();
    rehearse(workspace, "jab", 150)->moves_playhead = true;
    g_assert_cmpuint(pn_workspace_selection(workspace)->frame, ==, 0);
    rehearse(workspace, NULL, 100);
    g_assert_cmpuint(pn_workspace_selection(workspace)->frame, ==, 2);
}

static void test_a_route_is_where_the_activity_walks(void)
{
    g_autoptr(PnWorkspace) workspace = brawler_open();
    const PnRoute *route = rehearse(workspace, "pace", 0)->route;
    g_assert_true(route->closed);
    g_assert_cmpint(route->duration, ==, 800 * PANTIN_TICKS_PER_MS);
    g_assert_cmpfloat(route->left, ==, 0);
    g_assert_cmpfloat(route->right, ==, 20);

    PnSelection selection = *pn_workspace_selection(workspace);
    selection.facing = 1;
    pn_workspace_select(workspace, &selection);
    PnPreviewLoop *preview_loop = rehearse(workspace, "leave", 590);
    g_assert_false(preview_loop->route->closed);
    g_assert_cmpfloat(preview_loop->route->left, ==, -30);
    g_assert_cmpfloat(brawler_at(preview_loop->player->run, 0), ==, -30);
    g_assert_null(rehearse(workspace, "idle", 0)->route);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/rehearsal/an-edit-shows-on-the-next-frame-without-a-restart",
                    test_an_edit_shows_on_the_next_frame_without_a_restart);
    g_test_add_func("/rehearsal/it-outlives-the-deletion-of-every-action",
                    test_it_outlives_the_deletion_of_every_action);
    g_test_add_func("/rehearsal/an-action-that-ends-is-shown-again", test_an_action_that_ends_is_shown_again);
    g_test_add_func("/rehearsal/a-request-runs-for-a-while-before-the-selection-returns",
                    test_a_request_runs_for_a_while_before_the_selection_returns);
    g_test_add_func("/rehearsal/the-playhead-follows-only-when-asked", test_the_playhead_follows_only_when_asked);
    g_test_add_func("/rehearsal/a-route-is-where-the-activity-walks", test_a_route_is_where_the_activity_walks);
    return g_test_run();
}
