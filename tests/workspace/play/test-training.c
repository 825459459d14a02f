// The hero's jab has 40 ms of startup, 200 active and 60 of recovery. It stuns for 300 ms, or 120 when it is blocked.
#include "core/edit/level.h"
#include "core/workspace/play/playtest.h"
#include "tests/support/support.h"
#include "tests/workspace/brawler.h"

#define MS(ms) ((PantinTicks)(ms)*PANTIN_TICKS_PER_MS)
#define ASSERT_PLAYING(playtest, side, name)                                                                           \
    g_assert_cmpstr(pn_run_action((playtest)->sides[side].driver->run), ==, name)

static PnWorkspace *open_hero(void)
{
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, "tests/fixtures/runtime/hero.pantin", NULL);
    g_autoptr(PnCharacter) hero = pn_character_open(path, NULL);
    PnWorkspace *workspace = pn_workspace_new();
    pn_workspace_open_compiled(workspace, hero, NULL, false);
    return workspace;
}

static void wait_ms(PnPlaytest *playtest, int ms)
{
    for (int i = 0; i < ms / 10; i++)
        pn_playtest_elapse(playtest, 0.01 + 1e-12);
}

static void tap(PnPlaytest *playtest, int side, const char *input)
{
    pn_playtest_key(playtest, side, input, true);
    pn_playtest_key(playtest, side, input, false);
}

static void test_a_loop_of_another_name_ends_with_its_key(void)
{
    g_autoptr(PnWorkspace) workspace = open_hero();
    g_autoptr(PnPlaytest) playtest = pn_playtest_new(workspace);
    pn_playtest_key(playtest, 0, "sprint", true);
    wait_ms(playtest, 200);
    ASSERT_PLAYING(playtest, 0, "run");
    pn_playtest_key(playtest, 0, "sprint", false);
    ASSERT_PLAYING(playtest, 0, "idle");
}

static void test_the_bars_and_both_advantages_are_measured(void)
{
    g_autoptr(PnWorkspace) workspace = open_hero();
    g_autoptr(PnPlaytest) playtest = pn_playtest_new(workspace);
    const PnMeter *meter = &playtest->meter;
    pn_playtest_set_opponent(playtest, PN_OPPONENT_STAND);
    tap(playtest, 0, "attack");
    wait_ms(playtest, 600);
    const PnSpan expected[] = {{PN_DOING_STARTUP, MS(40)}, {PN_DOING_ACTIVE, MS(200)}, {PN_DOING_RECOVERY, MS(60)}};
    for (guint i = 0; i < G_N_ELEMENTS(expected); i++) {
        g_assert_cmpint(meter->sides[0].spans[i].doing, ==, expected[i].doing);
        g_assert_cmpint(ABS(meter->sides[0].spans[i].length - expected[i].length), <=, MS(1));
    }
    g_assert_cmpint(meter->sides[1].spans[1].doing, ==, PN_DOING_STUN);
    g_assert_cmpint(meter->sides[1].spans[1].length, ==, MS(300));
    g_assert_cmpint(meter->advantage[0].ticks, ==, MS(300 - 260));

    pn_playtest_set_opponent(playtest, PN_OPPONENT_BLOCK);
    wait_ms(playtest, 20);
    tap(playtest, 0, "attack");
    wait_ms(playtest, 600);
    g_assert_true(meter->sides[0].hits == 0 && meter->sides[0].damage == 1);
    g_assert_cmpint(meter->advantage[1].ticks, ==, MS(120 - 260));
    g_assert_cmpstr(meter->advantage[0].move, ==, "jab");
    ASSERT_PLAYING(playtest, 1, "block");
}

static void test_the_same_inputs_meet_a_changed_number(void)
{
    g_autoptr(PnWorkspace) workspace = open_hero();
    g_autoptr(PnPlaytest) playtest = pn_playtest_new(workspace);
    pn_playtest_set_opponent(playtest, PN_OPPONENT_STAND);
    tap(playtest, 0, "attack");
    wait_ms(playtest, 150);
    tap(playtest, 0, "attack");
    wait_ms(playtest, 12000);
    g_assert_true(playtest->meter.sides[0].hits == 2 && playtest->meter.sides[0].damage == 7 + 9);

    // The second press now comes long before the jab has hit.
    PnDocument *draft = pn_workspace_draft(workspace);
    ((PnFrame *)PN_EDIT(brawler_edit_action(draft, "jab")->frames, 0))->duration = 400;
    pn_workspace_commit(workspace, draft, "", NULL, NULL);
    pn_playtest_replay(playtest);
    wait_ms(playtest, 1000);
    g_assert_true(playtest->meter.sides[0].hits == 1 && playtest->meter.sides[0].damage == 7);
    g_assert_cmpint(playtest->driver->log.presses[0].outcome, ==, PN_PRESS_REFUSED);
    playtest->paused = true;
    pn_workspace_undo(workspace);
    wait_ms(playtest, 10);
    g_assert_cmpuint(playtest->meter.sides[0].hits, ==, 2);
}

static void test_a_dummy_jumps_and_replays_a_motion_the_other_way_round(void)
{
    g_autoptr(PnWorkspace) workspace = open_hero();
    g_autoptr(PnPlaytest) playtest = pn_playtest_new(workspace);
    pn_playtest_set_opponent(playtest, PN_OPPONENT_JUMP);
    wait_ms(playtest, 600);
    ASSERT_PLAYING(playtest, 1, "jump");
    pn_playtest_record(playtest);
    for (int i = 0; i < 3; i++) {
        pn_playtest_push(playtest, 0, i > 0, i < 2);
        wait_ms(playtest, 20);
    }
    tap(playtest, 0, "attack");
    g_autofree char *verdict = pn_press_verdict(playtest->driver->log.presses);
    g_autofree char *history = pn_playtest_history(playtest, 0, 50);
    g_assert_cmpstr(verdict, ==, "attack: taken");
    g_assert_cmpstr(history, ==, "\tattack\n1\t→\n1\t↘\uFE0E\n1\t↓");
    pn_playtest_push(playtest, 0, 0, 0);
    pn_playtest_finish_recording(playtest);
    pn_playtest_set_opponent(playtest, PN_OPPONENT_REPLAY);
    wait_ms(playtest, 900);
    g_assert_cmpfloat(playtest->meter.sides[1].damage, ==, 5); // the flame's
}

static void test_the_level_holds_it_up_and_goes_into_a_recording(void)
{
    g_autoptr(PnWorkspace) workspace = open_hero();
    g_autoptr(PnPlaytest) playtest = pn_playtest_new(workspace);
    PnDocument *draft = pn_workspace_draft(workspace);
    pn_level_add(&draft->level.any, "platform", (double[]){50, 0}, 40);
    pn_workspace_commit(workspace, draft, "", NULL, NULL);
    pn_playtest_record(playtest);
    pn_playtest_key(playtest, 0, "jump", true);
    wait_ms(playtest, 1000);
    g_assert_cmpfloat(brawler_at(playtest->driver->run, 2), ==, 50);
    pn_playtest_finish_recording(playtest);
    g_autoptr(PnScript) script = pn_playtest_script(playtest);
    g_autofree char *text = pn_script_to_text(script);
    g_assert_true(g_str_has_prefix(text, "0 platform -30 30 50\n"));
}

static char *describe(const PnPlaytest *playtest)
{
    GString *text = g_string_new(NULL);
    for (int side = 0; side < 2; side++) {
        const PnRun *run = playtest->sides[side].driver->run;
        pn_trace_state(&(PnTrace){.text = text}, run->actor, run->character->runtime);
        g_string_append_printf(text, " %u %g\n", run->effects->len, playtest->meter.sides[side].damage);
    }
    return g_string_free(text, false);
}

static void test_a_rewound_fight_comes_out_the_same(void)
{
    static const char *const inputs[] = {"attack", "jump", "heavy", "block", "fireball"};
    g_autoptr(PnWorkspace) workspace = open_hero();
    for (guint seed = 0; seed < 15; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(PnPlaytest) playtest = pn_playtest_new(workspace);
        pn_playtest_set_opponent(playtest, MIN(PN_OPPONENT_STAND + seed % 8, PN_OPPONENT_PLAYER));
        for (int i = 0; i < 100; i++) {
            int roll = g_rand_int_range(random, 0, 8), side = g_rand_boolean(random);
            if (roll < 5)
                pn_playtest_key(playtest, side, inputs[roll], g_rand_boolean(random));
            else
                pn_playtest_push(playtest, side, roll - 6, 0);
            pn_playtest_elapse(playtest, g_rand_double_range(random, 0.002, 0.06));
        }
        PantinTicks end = playtest->driver->run->now;
        g_autofree char *played = describe(playtest);
        pn_playtest_scrub(playtest, g_rand_int_range(random, 0, (int)end));
        pn_playtest_scrub(playtest, end);
        g_autofree char *again = describe(playtest);
        g_assert_cmpstr(again, ==, played);
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/training/a-loop-of-another-name-ends-with-its-key",
                    test_a_loop_of_another_name_ends_with_its_key);
    g_test_add_func("/training/the-bars-and-both-advantages-are-measured",
                    test_the_bars_and_both_advantages_are_measured);
    g_test_add_func("/training/the-same-inputs-meet-a-changed-number", test_the_same_inputs_meet_a_changed_number);
    g_test_add_func("/training/a-dummy-jumps-and-replays-a-motion-the-other-way-round",
                    test_a_dummy_jumps_and_replays_a_motion_the_other_way_round);
    g_test_add_func("/training/the-level-holds-it-up-and-goes-into-a-recording",
                    test_the_level_holds_it_up_and_goes_into_a_recording);
    g_test_add_func("/training/a-rewound-fight-comes-out-the-same", test_a_rewound_fight_comes_out_the_same);
    return g_test_run();
}
