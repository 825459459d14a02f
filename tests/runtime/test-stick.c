// Walking with the stick, and the floor.
#include "tests/runtime/puppet.h"

#define IDLE "{'name': 'idle', 'loop': true, 'branches': ['*'], 'frames': [{'duration': 100}]}"
/// It can be left only in its second frame.
#define WALK                                                                                                           \
    "{'name': 'walk', 'loop': true, 'frames': [{'duration': 100, 'offset': [3, 0, 0]}, {'duration': 100, 'branches': " \
    "['*']}]}"
#define OTHERS                                                                                                         \
    "{'name': 'run', 'loop': true, 'branches': ['*'], 'frames': [{'duration': 50}]},"                                  \
    "{'name': 'jab', 'next': 'idle', 'frames': [{'duration': 50}, {'duration': 50, 'branches': ['*']}]}"

static Puppet *walker(void)
{
    return puppet_new("'maxFacing': 4, 'actions': [" IDLE "," WALK "," OTHERS "]");
}

static void stick(Puppet *puppet, double x, double y)
{
    g_assert_cmpint(pantin_actor_stick(OF(puppet), x, y, &puppet->context), ==, PANTIN_OK);
}

static void pushing_walks_and_centring_stands_when_the_branches_allow(void)
{
    g_autoptr(Puppet) puppet = walker();
    stick(puppet, 0, -1);
    assert_at(puppet, 0, -3, 0);
    stick(puppet, 0, 0);
    pass(puppet, 99);
    assert_shows(puppet, "walk", 0);
    pass(puppet, 1);
    assert_shows(puppet, "idle", 0);
    play(puppet, "walk");
    stick(puppet, 0, 0);
    pass(puppet, 300);
    assert_shows(puppet, "walk", 1); // it asked only once
    g_assert_cmpint(pantin_actor_stick(OF(puppet), NAN, 0, NULL), ==, PANTIN_ERROR_ARGUMENT);
}

static void centring_cuts_no_other_action_short(void)
{
    for (int centred_first = 0; centred_first < 2; centred_first++) {
        g_autoptr(Puppet) puppet = walker();
        stick(puppet, 1, 0);
        stick(puppet, !centred_first, 0);
        play(puppet, "jab");
        stick(puppet, 0, 0);
        pass(puppet, 99);
        assert_shows(puppet, "jab", 1);
    }
}

static void centring_during_a_wind_up_still_stops(void)
{
    g_autoptr(Puppet) puppet =
        puppet_new("'actions': [{'name': 'idle', 'loop': true, 'branches': [{'on': 'walk', 'to': 'lean'}], 'frames': "
                   "[{'duration': 100}]}," WALK ", {'name': 'lean', 'next': 'walk', 'frames': [{'duration': 40}]}]");
    stick(puppet, 1, 0);
    assert_shows(puppet, "lean", 0);
    stick(puppet, 0, 0);
    pass(puppet, 140);
    assert_shows(puppet, "idle", 0);
}

static void a_held_input_is_never_displaced(void)
{
    g_autoptr(Puppet) puppet = walker();
    hold(puppet, "run");
    stick(puppet, -1, 0);
    pass(puppet, 500);
    assert_shows(puppet, "run", 0);
    assert_near(pantin_actor_heading(OF(puppet)), 180);
    pantin_actor_release(OF(puppet), NULL);
    assert_shows(puppet, "walk", 0);
    hold(puppet, "run");
    stick(puppet, 0, 0);
    pass(puppet, 500);
    assert_shows(puppet, "run", 0);
    g_assert_cmpstr(pantin_actor_held(OF(puppet)), ==, "run");
    pantin_actor_rest(OF(puppet), NULL);
    assert_shows(puppet, "idle", 0);
}

static void in_side_view_only_x_counts(void)
{
    g_autoptr(Puppet) puppet =
        puppet_new("'perspective': 'side-view', 'maxFacing': 2, 'movesOrtho': false, 'actions': [" IDLE "," WALK "]");
    stick(puppet, 0, 1);
    assert_shows(puppet, "idle", 0);
    stick(puppet, -1, 1);
    assert_at(puppet, -3, 0, 0);
}

static void art_with_no_branches_walks_and_plays_its_actions_out(void)
{
    g_autoptr(Puppet) puppet = puppet_new("'actions': [{'name': 'stand', 'loop': true, 'frames': [{'duration': 100}]},"
                                          "{'name': 'walk', 'loop': true, 'frames': [{'duration': 100}]}, {'name': "
                                          "'wave', 'frames': [{'duration': 30}, {'duration': 30}]}]");
    stick(puppet, 1, 0);
    assert_shows(puppet, "walk", 0);
    pass(puppet, 1);
    play(puppet, "wave");
    stick(puppet, 1, 0);
    pass(puppet, 59);
    assert_shows(puppet, "wave", 1);
    pass(puppet, 1);
    assert_shows(puppet, "walk", 0);
    stick(puppet, 0, 0);
    assert_shows(puppet, "stand", 0);
}

static void the_stick_is_saved(void)
{
    g_autoptr(Puppet) saved = walker();
    g_autoptr(Puppet) restored = walker();
    stick(saved, 1, 0);
    stick(saved, 0, 0);
    pantin_actor_rebind(restored->actor, restored->size, restored->character, OF(saved));
    g_assert_cmpmem(restored->actor, restored->size, saved->actor, saved->size);
    pass(restored, 100);
    assert_shows(restored, "idle", 0);
}

static void only_a_descent_meets_the_floor(void)
{
    double to[3] = {1, 2, 5 + 1e-9};
    g_assert_false(pantin_clip_floor(5, (double[]){0, 0, 5}, to));
    g_assert_true(pantin_clip_floor(5, (double[]){0, 0, 15}, to));
    g_assert_true(to[0] == 1 && to[1] == 2 && to[2] == 5);
    g_assert_false(pantin_clip_floor(5, (double[]){0, 0, 5}, to));
    g_assert_false(pantin_clip_floor(4, (double[]){0, 0, 15}, to));
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(pushing_walks_and_centring_stands_when_the_branches_allow);
    ADD_TEST(centring_cuts_no_other_action_short);
    ADD_TEST(centring_during_a_wind_up_still_stops);
    ADD_TEST(a_held_input_is_never_displaced);
    ADD_TEST(in_side_view_only_x_counts);
    ADD_TEST(art_with_no_branches_walks_and_plays_its_actions_out);
    ADD_TEST(the_stick_is_saved);
    ADD_TEST(only_a_descent_meets_the_floor);
    return g_test_run();
}
