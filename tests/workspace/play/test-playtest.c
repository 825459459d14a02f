#include "core/workspace/play/playtest.h"
#include "tests/support/support.h"
#include "tests/workspace/brawler.h"

#define MS(ms) ((PantinTicks)(ms)*PANTIN_TICKS_PER_MS)
#define ASSERT_PLAYING(playtest, name) g_assert_cmpstr(pn_run_action((playtest)->driver->run), ==, name)

/// In updates of 10 ms, each a hair longer so that no rounding falls a tick short.
static void wait_ms(PnPlaytest *playtest, int ms)
{
    for (int i = 0; i < ms / 10; i++)
        pn_playtest_elapse(playtest, 0.01 + 1e-12);
}

static void tap(PnPlaytest *playtest, const char *input)
{
    pn_playtest_key(playtest, 0, input, true);
    pn_playtest_key(playtest, 0, input, false);
}

static void assert_logged(const PnPlaytest *playtest, guint index, const char *verdict, const char *in_reason)
{
    g_autofree char *said = pn_press_verdict(&playtest->driver->log.presses[index]);
    g_autofree char *reason = pn_press_reason(&playtest->driver->log.presses[index]);
    g_assert_cmpstr(said, ==, verdict);
    g_assert_nonnull(strstr(reason, in_reason));
}

static void test_the_stick_walks_and_letting_go_stands(void)
{
    g_autoptr(PnWorkspace) workspace = brawler_open();
    g_autoptr(PnPlaytest) playtest = pn_playtest_new(workspace);
    pn_playtest_push(playtest, 0, -1, 1);
    wait_ms(playtest, 250);
    ASSERT_PLAYING(playtest, "walk");
    pn_playtest_push(playtest, 0, 0, 1);
    wait_ms(playtest, 500);
    ASSERT_PLAYING(playtest, "idle");
    g_assert_cmpfloat(brawler_at(playtest->driver->run, 0), ==, -13);

    // The jab's last frame may branch to idle, so an idle that was still held would cut it short.
    tap(playtest, "attack");
    wait_ms(playtest, 290);
    ASSERT_PLAYING(playtest, "jab");
}

static void test_a_looping_actions_key_holds_it_in_place_of_travel(void)
{
    g_autoptr(PnWorkspace) workspace = brawler_open();
    g_autoptr(PnPlaytest) playtest = pn_playtest_new(workspace);
    pn_playtest_push(playtest, 0, -1, 0);
    pn_playtest_key(playtest, 0, "run", true);
    wait_ms(playtest, 300);
    ASSERT_PLAYING(playtest, "run");
    pn_playtest_key(playtest, 0, "run", false);
    ASSERT_PLAYING(playtest, "walk");
    pn_playtest_key(playtest, 0, "run", true);
    pn_playtest_push(playtest, 0, 0, 0);
    pn_playtest_key(playtest, 0, "run", false);
    ASSERT_PLAYING(playtest, "idle");
}

static void test_a_missing_branch_to_travel_is_noticed(void)
{
    g_autoptr(PnWorkspace) workspace = brawler_open();
    g_autoptr(PnPlaytest) playtest = pn_playtest_new(workspace);
    tap(playtest, "attack");
    pn_playtest_push(playtest, 0, 1, 0);
    g_assert_false(pn_playtest_is_stuck(playtest));
    PnDocument *draft = pn_workspace_draft(workspace);
    pn_list_clear(&brawler_edit_action(draft, "idle")->branches.any);
    pn_workspace_commit(workspace, draft, "", NULL, NULL);
    wait_ms(playtest, 400);
    g_assert_true(pn_playtest_is_stuck(playtest));
}

static void test_the_log_says_why_a_press_failed(void)
{
    g_autoptr(PnWorkspace) workspace = brawler_open();
    g_autoptr(PnPlaytest) playtest = pn_playtest_new(workspace);
    tap(playtest, "attack");
    assert_logged(playtest, 0, "attack: taken", "idle, frame 0 → jab");
    wait_ms(playtest, 60);
    tap(playtest, "attack");
    assert_logged(playtest, 0, "attack: refused, 40 ms early", "before its window");
    tap(playtest, "hurt");
    assert_logged(playtest, 0, "hurt: refused", "no branch");
    wait_ms(playtest, 60);
    tap(playtest, "jump");
    assert_logged(playtest, 0, "jump: refused", "after a hit");
    wait_ms(playtest, 100);
    tap(playtest, "attack");
    assert_logged(playtest, 0, "attack: refused, too late", "Frame 2 of jab");
    pn_playtest_apply(playtest, (PnScriptCommand){.verb = PN_VERB_COLLIDE, .name = pn_name("hit")});
    assert_logged(playtest, 0, "hit: no reaction", "immune");
}

static void test_a_buffered_press_is_followed_to_its_end(void)
{
    g_autoptr(PnWorkspace) workspace = brawler_open();
    g_autoptr(PnPlaytest) playtest = pn_playtest_new(workspace);
    PnDocument *draft = pn_workspace_draft(workspace);
    draft->input_buffer = 50;
    pn_workspace_commit(workspace, draft, "", NULL, NULL);
    tap(playtest, "attack");
    tap(playtest, "attack");
    assert_logged(playtest, 0, "attack: buffered, 100 ms early", "before");
    wait_ms(playtest, 60);
    tap(playtest, "hurt");
    tap(playtest, "attack");
    wait_ms(playtest, 40);
    assert_logged(playtest, 2, "attack: refused, 100 ms early", "before");
    assert_logged(playtest, 1, "hurt: buffered, then replaced", "no branch");
    assert_logged(playtest, 0, "attack: buffered, taken after 40 ms", "cross");

    const PnFlash *flash = &g_array_index(playtest->driver->flashes, PnFlash, 0);
    g_assert_cmpint(flash->tick, ==, MS(100));
    g_assert_true(g_str_has_suffix(flash->sound, "/moves/swing.wav"));
}

static void test_pause_step_and_slow_motion_govern_the_clock(void)
{
    g_autoptr(PnWorkspace) workspace = brawler_open();
    g_autoptr(PnPlaytest) playtest = pn_playtest_new(workspace);
    playtest->driver->speed = 0.25;
    wait_ms(playtest, 400);
    g_assert_cmpint(playtest->driver->run->now, ==, MS(100));
    pn_playtest_step(playtest);
    wait_ms(playtest, 400);
    g_assert_cmpint(playtest->driver->run->now, ==, MS(100) + PANTIN_TICKS_PER_SECOND / 60);
}

static void test_a_press_after_scrubbing_back_replaces_the_future(void)
{
    g_autoptr(PnWorkspace) workspace = brawler_open();
    g_autoptr(PnPlaytest) playtest = pn_playtest_new(workspace);
    pn_playtest_record(playtest);
    tap(playtest, "attack");
    wait_ms(playtest, 250);
    tap(playtest, "attack");
    wait_ms(playtest, 250);
    pn_playtest_scrub(playtest, MS(150));
    ASSERT_PLAYING(playtest, "jab");
    pn_playtest_scrub(playtest, MS(400));
    ASSERT_PLAYING(playtest, "idle");
    pn_playtest_scrub(playtest, MS(150));
    tap(playtest, "attack");
    ASSERT_PLAYING(playtest, "cross");
    g_assert_cmpuint(playtest->driver->log.count, ==, 2);
    pn_playtest_finish_recording(playtest);
    g_autofree char *text = pn_script_to_text(playtest->recording);
    g_assert_cmpstr(
        text, ==,
        "0 floor 0\n0 wall 160\n0 press attack\n0 lift attack\n150 press attack\n150 lift attack\n150 print\n");
}

static void test_only_the_last_ten_seconds_are_kept(void)
{
    g_autoptr(PnWorkspace) workspace = brawler_open();
    g_autoptr(PnPlaytest) playtest = pn_playtest_new(workspace);
    wait_ms(playtest, 12000);
    pn_playtest_scrub(playtest, 0);
    g_assert_cmpint(playtest->driver->run->now, ==, MS(2000));
}

static void play_at_random(PnPlaytest *playtest, GRand *random)
{
    static const char *const inputs[] = {"attack", "jump", "run", "coup de pié", "say \"#\""};
    for (int i = 0; i < 300; i++) {
        int roll = g_rand_int_range(random, 0, 40);
        if (roll < 5)
            pn_playtest_key(playtest, 0, inputs[roll], g_rand_boolean(random));
        else if (roll < 8)
            pn_playtest_push(playtest, 0, g_rand_int_range(random, -1, 3) > 0 ? 1 : 0, 0);
        else if (roll == 8)
            pn_playtest_apply(playtest, (PnScriptCommand){.verb = PN_VERB_COLLIDE, .name = pn_name("hit")});
        else if (roll == 9)
            pn_playtest_scrub(playtest, playtest->driver->run->now - MS(200));
        playtest->paused = false;
        pn_playtest_elapse(playtest, g_rand_double_range(random, 0, 0.06));
    }
}

static void test_a_saved_recording_ends_as_the_play_did_at_every_rate(void)
{
    g_autoptr(PnWorkspace) workspace = brawler_open();
    const PnCharacter *character = pn_workspace_character(workspace);
    for (guint seed = 0; seed < 40; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(PnPlaytest) playtest = pn_playtest_new(workspace);
        pn_playtest_record(playtest);
        play_at_random(playtest, random);
        pn_playtest_finish_recording(playtest);
        g_autoptr(GString) played = g_string_new(NULL);
        const PnRun *run = playtest->driver->run;
        pn_trace_command(&(PnTrace){.text = played}, &(PnScriptCommand){.tick = run->now, .verb = PN_VERB_PRINT},
                         PANTIN_OK, run->actor, character->runtime);

        g_autofree char *text = pn_script_to_text(playtest->recording);
        g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
        g_autoptr(PnScript) saved = pn_script_parse(bytes, "saved", NULL);
        g_assert_true(pn_script_check(saved, character, NULL));
        g_autoptr(GString) trace = g_string_new(NULL);
        pn_simulate(character, saved, (PnUpdateRate){0}, &(PnTrace){.text = trace});
        g_assert_cmpstr(trace->str + trace->len - played->len, ==, played->str);

        PnReplay replays[3];
        pn_compare_replays(character, saved, (PnUpdateRate[]){{6000}, {625}, {1500, true}}, replays, 3);
        g_assert_true(replays[0].same && replays[1].same && replays[2].same);
        g_assert_cmpuint(replays[1].updates, ==, (run->now + 624) / 625);
    }
}

static void test_a_looped_recording_goes_round_and_shows_edits(void)
{
    g_autoptr(PnWorkspace) workspace = brawler_open();
    g_autoptr(PnPlaytest) playtest = pn_playtest_new(workspace);
    pn_playtest_record(playtest);
    tap(playtest, "attack");
    wait_ms(playtest, 60);
    tap(playtest, "attack");
    wait_ms(playtest, 440);
    pn_playtest_set_looping(playtest, true);
    tap(playtest, "jump");
    wait_ms(playtest, 100);
    assert_logged(playtest, 0, "attack: refused, 40 ms early", "jab");

    PnDocument *draft = pn_workspace_draft(workspace);
    ((PnFrame *)PN_EDIT(brawler_edit_action(draft, "jab")->frames, 0))->duration = 50;
    pn_workspace_commit(workspace, draft, "", NULL, NULL);
    wait_ms(playtest, 500);
    assert_logged(playtest, 0, "attack: taken", "cross");
}

static void test_an_action_that_the_held_walk_replaces_at_once_is_no_success(void)
{
    g_autoptr(PnWorkspace) workspace = brawler_open();
    PnDocument *draft = pn_workspace_draft(workspace);
    for (const char *const *name = (const char *const[]){"jump", "hurt", NULL}; *name; name++)
        ((PnBranch *)pn_list_add(&brawler_edit_action(draft, *name)->branches.any, &pn_branch_schema))->to =
            pn_name("walk");
    pn_workspace_commit(workspace, draft, "", NULL, NULL);
    g_autoptr(PnPlaytest) playtest = pn_playtest_new(workspace);
    pn_playtest_push(playtest, 0, 1, 0);
    wait_ms(playtest, 50);
    tap(playtest, "jump");
    ASSERT_PLAYING(playtest, "walk");
    assert_logged(playtest, 0, "jump: replaced at once by walk", "jump gives way to walk");
    wait_ms(playtest, 50);
    pn_playtest_apply(playtest, (PnScriptCommand){.verb = PN_VERB_COLLIDE, .name = pn_name("hit")});
    assert_logged(playtest, 0, "hit: replaced at once by walk", "hurt gives way to walk");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/playtest/the-stick-walks-and-letting-go-stands", test_the_stick_walks_and_letting_go_stands);
    g_test_add_func("/playtest/a-looping-actions-key-holds-it-in-place-of-travel",
                    test_a_looping_actions_key_holds_it_in_place_of_travel);
    g_test_add_func("/playtest/the-log-says-why-a-press-failed", test_the_log_says_why_a_press_failed);
    g_test_add_func("/playtest/a-buffered-press-is-followed-to-its-end", test_a_buffered_press_is_followed_to_its_end);
    g_test_add_func("/playtest/pause-step-and-slow-motion-govern-the-clock",
                    test_pause_step_and_slow_motion_govern_the_clock);
    g_test_add_func("/playtest/a-press-after-scrubbing-back-replaces-the-future",
                    test_a_press_after_scrubbing_back_replaces_the_future);
    g_test_add_func("/playtest/only-the-last-ten-seconds-are-kept", test_only_the_last_ten_seconds_are_kept);
    g_test_add_func("/playtest/a-saved-recording-ends-as-the-play-did-at-every-rate",
                    test_a_saved_recording_ends_as_the_play_did_at_every_rate);
    g_test_add_func("/playtest/a-looped-recording-goes-round-and-shows-edits",
                    test_a_looped_recording_goes_round_and_shows_edits);
    g_test_add_func("/playtest/a-missing-branch-to-travel-is-noticed", test_a_missing_branch_to_travel_is_noticed);
    g_test_add_func("/playtest/an-action-that-the-held-walk-replaces-at-once-is-no-success",
                    test_an_action_that_the_held_walk_replaces_at_once_is_no_success);
    return g_test_run();
}
