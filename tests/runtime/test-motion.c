// Offsets, speed and pace.
#include "tests/runtime/puppet.h"

// Drawn at 10 px in 200 ms, which is 50 px/s.
#define WALK                                                                                                           \
    "{'name': 'walk', 'loop': true, 'frames': [{'duration': 100, 'offset': [2, 0, 0]}, {'duration': 100, 'offset': "   \
    "[8, 0, 0]}]}"
#define assert_left(puppet, ticks) g_assert_cmpint(pantin_actor_frame_left(OF(puppet)), ==, ticks)

static void an_offset_is_as_written_else_mirrored_else_turned(void)
{
    g_autoptr(Puppet) puppet =
        puppet_new("'maxFacing': 8, 'mirrored': [3, 4, 5], 'actions': [{'name': 'a', 'frames': ["
                   "{'duration': 100, 'offset': [4, 1, 2], 'facingOffsets': {'1': [7, 5, 0], '5': [1, 2, 3]}}]}]");
    static const double expected[][4] = {{1, 7, 5, 0}, {2, -1, 4, 2}, {3, -7, 5, 0}, {4, -4, 1, 2}, {5, 1, 2, 3}};
    for (guint i = 0; i < G_N_ELEMENTS(expected); i++) {
        steer(puppet, expected[i][0] * 45);
        pantin_actor_set_position(OF(puppet), 0, 0, 0);
        play(puppet, "a");
        assert_at(puppet, expected[i][1], expected[i][2], expected[i][3]);
    }
}

static void off_the_facings_the_offset_is_turned_to_the_heading(void)
{
    g_autoptr(Puppet) puppet = puppet_new("'maxFacing': 4, 'movesOrtho': false, 'actions': [" WALK "]");
    steer(puppet, 120);
    pass(puppet, 100);
    assert_at(puppet, 2 - 4, 4 * sqrt(3), 0);
}

static void a_loop_meets_its_target_speed_within_the_limits(void)
{
    g_autoptr(Puppet) puppet = puppet_new("'varySpeed': 0.5, 'actions': [" WALK "]");
    assert_at(puppet, 3, 0, 0);
    set(puppet, PANTIN_SPEED, 100);
    assert_near(pantin_actor_speed(OF(puppet), 0), 150);
    set(puppet, PANTIN_MAX_SPEED, 120);
    assert_near(pantin_actor_speed(OF(puppet), 0), 120);
    set(puppet, PANTIN_SPEED, 0);
    set(puppet, PANTIN_MIN_SPEED, 25);
    pass(puppet, 100);
    assert_at(puppet, 3 + 4, 0, 0);
}

static void drawn_speed_counts_all_three_axes_from_loop_from(void)
{
    g_autoptr(Puppet) puppet =
        puppet_new("'actions': [{'name': 'a', 'loop': true, 'loopFrom': 1, 'frames': ["
                   "{'duration': 10, 'offset': [50, 0, 0]}, {'duration': 100, 'offset': [2, 3, 6]}]}]");
    assert_near(pantin_character_drawn_speed(puppet->character, 0, 0), 70);
    pass(puppet, 210);
    assert_shows(puppet, "a", 1);
    assert_at(puppet, 56, 9, 18);
}

static void only_moving_loops_take_the_speed_and_a_fixed_action_takes_nothing(void)
{
    g_autoptr(Puppet) puppet = puppet_new(
        "'varySpeed': 1, 'speed': 900, 'pace': 'cadence', 'actions': ["
        "{'name': 'idle', 'loop': true, 'frames': [{'duration': 100}]},"
        "{'name': 'jab', 'frames': [{'duration': 100, 'offset': [1, 0, 0]}]},"
        "{'name': 'fall', 'loop': true, 'fixedSpeed': true, 'frames': [{'duration': 100, 'offset': [0, 0, -1]}]}]");
    assert_left(puppet, MS(50));
    play(puppet, "jab");
    assert_left(puppet, MS(50));
    play(puppet, "fall");
    assert_left(puppet, MS(100));
    assert_at(puppet, 1, 0, -1);
}

static void cadence_stops_at_a_hundredth_and_at_a_millisecond(void)
{
    g_autoptr(Puppet) puppet = puppet_new("'speed': 0, 'pace': 'cadence', 'actions': [" WALK "]");
    assert_left(puppet, MS(10000));
    set(puppet, PANTIN_SPEED, 1000000);
    assert_left(puppet, MS(1));
}

static void a_change_of_speed_rescales_the_time_left_to_at_least_a_tick(void)
{
    g_autoptr(Puppet) puppet = puppet_new("'pace': 'cadence', 'actions': [" WALK "]");
    pass(puppet, 40);
    set(puppet, PANTIN_VARY_SPEED, 0.6); // 9000 ticks become 5625
    assert_left(puppet, 3375);
    pantin_actor_update(OF(puppet), 3374, NULL);
    set(puppet, PANTIN_VARY_SPEED, 10);
    assert_left(puppet, 1);
}

static void a_frame_keeps_the_scale_of_its_facing_until_a_setting_is_set(void)
{
    g_autoptr(Puppet) puppet =
        puppet_new("'maxFacing': 2, 'speed': 100, 'pace': 'cadence', 'actions': [{'name': 'a', 'loop': true, "
                   "'frames': [{'duration': 100, 'offset': [10, 0, 0], 'facingOffsets': {'1': [-5, 0, 0]}}]}]");
    steer(puppet, 180);
    set(puppet, PANTIN_MOVES_ORTHO, true);
    assert_left(puppet, MS(100));
    set(puppet, PANTIN_MIN_SPEED, 0);
    assert_left(puppet, MS(50));
}

static void smooth_motion_follows_turns_and_scale_and_drops_what_is_cut_short(void)
{
    g_autoptr(Puppet) puppet =
        puppet_new("'maxFacing': 4, 'motion': 'smooth', 'actions': [" WALK ","
                   "{'name': 'hop', 'motion': 'stepped', 'frames': [{'duration': 100, 'offset': [0, 0, 1]}]}]");
    pass(puppet, 125);
    assert_at(puppet, 4, 0, 0);
    steer(puppet, 90);
    pass(puppet, 25);
    set(puppet, PANTIN_VARY_SPEED, 1);
    pass(puppet, 25);
    assert_at(puppet, 4, 6, 0);
    play(puppet, "hop");
    play(puppet, "hop");
    pass(puppet, 500);
    assert_at(puppet, 4, 6, 4);
}

static void a_held_last_frame_is_still(void)
{
    g_autoptr(Puppet) puppet = puppet_new("'motion': 'smooth', 'pace': 'cadence', 'actions': [{'name': 'a', 'frames': ["
                                          "{'duration': 100, 'offset': [5, 0, 0], 'events': ['once']}]}]");
    pass(puppet, 150);
    set(puppet, PANTIN_VARY_SPEED, -0.9);
    pass(puppet, 86400000);
    assert_at(puppet, 5, 0, 0);
    assert_told(puppet->log, "once@0");
    assert_told(puppet->story, "started:a finished:a");
}

static void a_day_in_one_update_loses_no_motion(void)
{
    g_autoptr(Puppet) puppet = puppet_new("'motion': 'smooth', 'actions': [" WALK "]");
    pass(puppet, 86400050); // the clock passes 2^32 ticks on the way
    assert_at(puppet, 86400 * 50 + 1, 0, 0);
}

static void a_bad_argument_changes_nothing(void)
{
    g_autoptr(Puppet) puppet = puppet_new("'minSpeed': 10, 'maxSpeed': 90, 'motion': 'smooth', 'actions': [" WALK "]");
    pass(puppet, 33);
    g_autofree void *before = g_memdup2(puppet->actor, puppet->size);
    const PantinResult results[] = {
        pantin_actor_set(OF(puppet), PANTIN_VARY_SPEED, -1),
        pantin_actor_set(OF(puppet), PANTIN_VARY_SPEED, 10.1),
        pantin_actor_set(OF(puppet), PANTIN_SPEED, NAN),
        pantin_actor_set(OF(puppet), PANTIN_SPEED, -2),
        pantin_actor_set(OF(puppet), PANTIN_MIN_SPEED, 91),
        pantin_actor_set(OF(puppet), PANTIN_MAX_SPEED, 9),
        pantin_actor_set(OF(puppet), 99, 1),
        pantin_actor_steer(OF(puppet), INFINITY, NULL),
        pantin_actor_update(OF(puppet), -1, NULL),
        pantin_actor_update(OF(puppet), INT64_MAX, NULL),
        pantin_actor_update(OF(puppet), 1, &(PantinContext){0}),
        pantin_actor_play(OF(puppet), 1, NULL),
        pantin_actor_start(OF(puppet), 0, NULL),
        pantin_actor_request(OF(puppet), NULL, NULL),
        pantin_actor_move(OF(puppet), 0, NAN, 0, NULL),
        pantin_actor_set_position(OF(puppet), 0, 0, INFINITY),
        pantin_actor_set_region(OF(puppet), -1),
        pantin_actor_seek(OF(puppet), 0, 2, 0),
        pantin_actor_set_part(OF(puppet), 0, 0),
        pantin_actor_set_outfit(OF(puppet), 0),
        pantin_actor_tween(OF(puppet), PANTIN_PROPERTY_ALPHA, 0, 89, PANTIN_CURVE_SLIDE),
        pantin_actor_tween(OF(puppet), 8, 0, 90, PANTIN_CURVE_SLIDE),
    };
    for (guint i = 0; i < G_N_ELEMENTS(results); i++)
        g_assert_cmpint(results[i], ==, PANTIN_ERROR_ARGUMENT);
    g_assert_cmpint(pantin_actor_init(puppet->actor, puppet->size - 1, puppet->character, NULL), ==,
                    PANTIN_ERROR_MEMORY);
    g_assert_cmpmem(puppet->actor, puppet->size, before, puppet->size);
}

static void seeking_fires_nothing_and_does_not_move(void)
{
    g_autoptr(Puppet) puppet = puppet_new_scenario();
    g_string_truncate(puppet->story, 0);
    g_assert_cmpint(pantin_actor_seek(OF(puppet), pantin_find_action(puppet->character, "walk"), 0, 3), ==, PANTIN_OK);
    assert_shows(puppet, "walk", 0);
    g_assert_cmpint(pantin_actor_facing(OF(puppet)), ==, 3);
    pass(puppet, 1);
    assert_at(puppet, 0, 0, 0);
    assert_told(puppet->log, "");
    assert_told(puppet->story, "");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(an_offset_is_as_written_else_mirrored_else_turned);
    ADD_TEST(off_the_facings_the_offset_is_turned_to_the_heading);
    ADD_TEST(a_loop_meets_its_target_speed_within_the_limits);
    ADD_TEST(drawn_speed_counts_all_three_axes_from_loop_from);
    ADD_TEST(only_moving_loops_take_the_speed_and_a_fixed_action_takes_nothing);
    ADD_TEST(cadence_stops_at_a_hundredth_and_at_a_millisecond);
    ADD_TEST(a_change_of_speed_rescales_the_time_left_to_at_least_a_tick);
    ADD_TEST(a_frame_keeps_the_scale_of_its_facing_until_a_setting_is_set);
    ADD_TEST(smooth_motion_follows_turns_and_scale_and_drops_what_is_cut_short);
    ADD_TEST(a_held_last_frame_is_still);
    ADD_TEST(a_day_in_one_update_loses_no_motion);
    ADD_TEST(a_bad_argument_changes_nothing);
    ADD_TEST(seeking_fires_nothing_and_does_not_move);
    return g_test_run();
}
