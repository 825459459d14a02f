// Activities and tweens.
#include "tests/runtime/puppet.h"

#define assert_property(puppet, property, value)                                                                       \
    assert_near(pantin_actor_property(OF(puppet), PANTIN_PROPERTY_##property), value)

static Puppet *performer(const char *activities)
{
    g_autofree char *keys = g_strdup_printf(
        "'maxFacing': 4, 'inputBuffer': 500, 'onCollision': {'hit': 'idle'}, 'activities': [%s], 'actions': ["
        "{'name': 'idle', 'frames': [{'duration': 100}]},"
        "{'name': 'walk', 'loop': true, 'loopFrom': 1, 'branches': ['idle'], 'frames': ["
        "  {'duration': 100, 'events': ['w0']}, {'duration': 100, 'events': ['w1']}]},"
        "{'name': 'jab', 'next': 'walk', 'frames': [{'duration': 100, 'events': ['j0']},"
        "  {'duration': 100, 'branches': [{'on': 'attack', 'to': 'walk', 'frame': 1}]}, {'duration': 100, 'events': "
        "['j2']}]}]",
        activities);
    Puppet *puppet = puppet_new(keys);
    g_string_truncate(puppet->story, 0);
    return puppet;
}

static void each_pass_starts_afresh_and_then_the_action_carries_on_alone(void)
{
    g_autoptr(Puppet) puppet = performer("{'name': 'a', 'steps': [{'play': 'walk', 'times': 2}, {'event': 'end'}]}");
    start(puppet, "a");
    pass(puppet, 400);
    assert_told(puppet->log, "w0@0 w1@100 w0@200 w1@300 end@400 w1@400");
    assert_told(puppet->story, "interrupted:idle started:walk finished:walk started:walk done:a");
    g_assert_cmpint(pantin_actor_activity(OF(puppet)), ==, PANTIN_NONE);
}

static void a_timed_step_follows_next_and_ends_before_the_frame_at_its_tick(void)
{
    g_autoptr(Puppet) puppet = performer(
        "{'name': 'a', 'steps': [{'play': 'jab', 'for': 400}, {'play': 'jab', 'for': 200}, {'event': 'end'}]}");
    start(puppet, "a");
    pass(puppet, 600);
    assert_told(puppet->log, "j0@0 j2@200 w0@300 j0@400 end@600 j2@600");
}

static void a_looping_activity_turns_from_the_wanted_heading(void)
{
    g_autoptr(Puppet) puppet = performer("{'name': 'a', 'loop': true, 'steps': [{'turn': -100}, {'play': 'idle'}]},"
                                         "{'name': 'b', 'steps': [{'face': 45}, {'turn': 45}]}");
    start(puppet, "a");
    pass(puppet, 200);
    assert_near(pantin_actor_heading(OF(puppet)), 60);
    g_assert_cmpint(pantin_actor_step(OF(puppet)), ==, 1);
    g_string_truncate(puppet->story, 0);
    start(puppet, "b");
    assert_near(pantin_actor_heading(OF(puppet)), 90);
    assert_told(puppet->story, "cancelled:a done:b");
}

static void starting_drops_the_waiting_and_the_held_request(void)
{
    g_autoptr(Puppet) puppet = performer("{'name': 'a', 'steps': [{'play': 'walk'}]}");
    request(puppet, "idle");
    hold(puppet, "idle");
    start(puppet, "a");
    pass(puppet, 100);
    assert_shows(puppet, "walk", 1);
}

static void only_what_starts_an_action_cancels_it(void)
{
    g_autoptr(Puppet) puppet = performer("{'name': 'a', 'loop': true, 'steps': [{'play': 'walk'}]}");
    for (int way = 0; way < 5; way++) {
        start(puppet, "a");
        request(puppet, "jab");
        collide(puppet, "wall");
        g_assert_cmpint(pantin_actor_activity(OF(puppet)), ==, 0);
        if (way < 2)
            (way ? hold : request)(puppet, "idle");
        else if (way == 2)
            collide(puppet, "hit");
        else if (way == 3)
            play(puppet, "walk");
        else
            pantin_actor_cancel(OF(puppet), NULL);
        g_assert_cmpint(pantin_actor_activity(OF(puppet)), ==, PANTIN_NONE);
    }
}

static void a_chained_step_moves_on_at_the_first_frame_that_permits_the_next(void)
{
    g_autoptr(Puppet) puppet =
        performer("{'name': 'a', 'steps': [{'play': 'jab', 'chain': true}, {'event': 'cue'}, {'activity': 'b'}]},"
                  "{'name': 'b', 'steps': [{'play': 'walk', 'chain': true}, {'play': 'jab'}]}");
    start(puppet, "a");
    pass(puppet, 200);
    assert_told(puppet->log, "j0@0 cue@100 w1@100 j0@200"); // walk never permits jab, so it plays out
}

static void nested_activities_run_in_place_as_often_as_asked(void)
{
    g_autoptr(Puppet) puppet =
        performer("{'name': 'outer', 'steps': [{'event': 'a'}, {'activity': 'middle', 'times': 2}, {'event': 'z'}]},"
                  "{'name': 'middle', 'steps': [{'activity': 'inner', 'times': 2}, {'event': 'm'}]},"
                  "{'name': 'inner', 'loop': true, 'steps': [{'play': 'idle'}, {'event': 'i'}]}");
    start(puppet, "outer");
    pass(puppet, 350);
    g_assert_cmpint(pantin_actor_activity(OF(puppet)), ==, 0);
    g_assert_cmpint(pantin_actor_step(OF(puppet)), ==, 1);
    pass(puppet, 1000);
    assert_told(puppet->log, "a@0 i@100 i@200 m@200 i@300 i@400 m@400 z@400");
}

static void an_activity_that_takes_no_time_cannot_spin(void)
{
    g_autoptr(Puppet) puppet =
        performer("{'name': 'ring', 'loop': true, 'steps': [{'event': 'once'}, {'activity': 'ring'}]},"
                  "{'name': 'huge', 'steps': [{'activity': 'big', 'times': 60000}]},"
                  "{'name': 'big', 'steps': [{'activity': 'small', 'times': 60000}]},"
                  "{'name': 'small', 'steps': [{'turn': 1}]}");
    start(puppet, "ring");
    assert_told(puppet->log, "once@0");
    start(puppet, "huge");
    assert_told(puppet->story, "done:ring cancelled:huge");
}

static void each_curve_has_its_shape(void)
{
    const double expected[] = {0.25, 0.0625, 0.4375, (1 - sqrt(0.5)) / 2};
    for (PantinCurve curve = 0; curve <= PANTIN_CURVE_SINE; curve++) {
        g_autoptr(Puppet) puppet = performer("");
        pantin_actor_tween(OF(puppet), PANTIN_PROPERTY_SCALE, 3, MS(40), curve);
        pass(puppet, 10);
        assert_property(puppet, SCALE, 1 + 2 * expected[curve]);
    }
}

static void a_tween_replaces_pauses_lands_exactly_and_tells_once(void)
{
    g_autoptr(Puppet) puppet = performer("{'name': 'fade', 'steps': [{'tween': 'alpha', 'to': 0, 'duration': 100}]}");
    pass(puppet, 100);
    start(puppet, "fade");
    g_string_truncate(puppet->story, 0);
    pass(puppet, 50);
    pantin_actor_tween(OF(puppet), PANTIN_PROPERTY_ALPHA, 0.7, MS(100), PANTIN_CURVE_SLIDE);
    pass(puppet, 50);
    pantin_actor_pause_tween(OF(puppet), PANTIN_PROPERTY_ALPHA, true);
    pass(puppet, 1000);
    assert_property(puppet, ALPHA, 0.6);
    pantin_actor_pause_tween(OF(puppet), PANTIN_PROPERTY_ALPHA, false);
    pass(puppet, 1000);
    g_assert_cmpfloat(pantin_actor_property(OF(puppet), PANTIN_PROPERTY_ALPHA), ==, 0.7);
    assert_told(puppet->story, "landed:alpha");
}

static void a_frame_starts_its_tweens(void)
{
    g_autoptr(Puppet) puppet = puppet_new("'actions': [{'name': 'a', 'frames': [{'duration': 100}, {'duration': 100, "
                                          "'tweens': [{'tween': 'y', 'to': -8, 'duration': 200}]}]}]");
    pass(puppet, 150);
    assert_property(puppet, Y, -2);
}

static void turn_back_once(PantinTween *tween, void *landings)
{
    if (++*(int *)landings == 1)
        pantin_tween_start(tween, 0.1, MS(100));
}

static double cube(double u, void *user)
{
    (void)user;
    return u * u * u;
}

static void a_game_tweens_a_variable_of_its_own(void)
{
    double volume = 2;
    int landings = 0;
    PantinTween tween;
    pantin_tween_defaults(&tween, sizeof tween);
    g_assert_cmpint(pantin_tween_start(&tween, 10, MS(100)), ==, PANTIN_ERROR_ARGUMENT);
    tween.variable = &volume;
    tween.listener = turn_back_once;
    tween.user = &landings;
    g_assert_cmpint(pantin_tween_start(&tween, 10, MS(100)), ==, PANTIN_OK);
    tween.custom_curve = cube;
    pantin_tween_update(&tween, MS(50));
    tween.paused = true;
    pantin_tween_update(&tween, MS(500));
    assert_near(volume, 3);
    tween.paused = false;
    tween.custom_curve = NULL;
    g_assert_true(pantin_tween_update(&tween, MS(100)));
    assert_near(volume, 5.05);
    g_assert_false(pantin_tween_update(&tween, MS(100)));
    g_assert_false(pantin_tween_update(&tween, MS(100)));
    g_assert_cmpfloat(volume, ==, 0.1);
    g_assert_cmpint(landings, ==, 2);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(each_pass_starts_afresh_and_then_the_action_carries_on_alone);
    ADD_TEST(a_timed_step_follows_next_and_ends_before_the_frame_at_its_tick);
    ADD_TEST(a_looping_activity_turns_from_the_wanted_heading);
    ADD_TEST(starting_drops_the_waiting_and_the_held_request);
    ADD_TEST(only_what_starts_an_action_cancels_it);
    ADD_TEST(a_chained_step_moves_on_at_the_first_frame_that_permits_the_next);
    ADD_TEST(nested_activities_run_in_place_as_often_as_asked);
    ADD_TEST(an_activity_that_takes_no_time_cannot_spin);
    ADD_TEST(each_curve_has_its_shape);
    ADD_TEST(a_tween_replaces_pauses_lands_exactly_and_tells_once);
    ADD_TEST(a_frame_starts_its_tweens);
    ADD_TEST(a_game_tweens_a_variable_of_its_own);
    return g_test_run();
}
