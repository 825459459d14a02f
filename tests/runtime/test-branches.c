// Requests, held input and collisions.
#include "tests/runtime/puppet.h"

static Puppet *fighter(void)
{
    return puppet_new(
        "'inputBuffer': 60, 'onCollision': {'hit': 'hurt', '*': 'idle'}, 'actions': ["
        "{'name': 'idle', 'loop': true, 'branches': [{'on': 'attack', 'to': 'jab'}, '*'], 'frames': [{'duration': "
        "100}]},"
        "{'name': 'jab', 'next': 'idle', 'groups': ['attacks'], 'branches': [{'on': 'attack', 'to': 'hurt', "
        "'afterHit': true}], 'frames': ["
        "  {'duration': 100, 'events': ['one', 'two']}, {'duration': 100, 'ignoresCollision': ['hit']},"
        "  {'duration': 100, 'events': ['open'], 'branches': [{'on': 'attack', 'to': 'kick', 'frame': 1}, "
        "'@attacks']}]},"
        "{'name': 'kick', 'groups': ['attacks'], 'onCollision': {'wall': null, '*': 'jab'}, 'frames': ["
        "  {'duration': 100, 'ignoresCollision': true}, {'duration': 100, 'branches': ['kick', 'idle']}]},"
        "{'name': 'hurt', 'next': 'idle', 'frames': [{'duration': 100, 'events': ['ouch']}]}]");
}

static void a_star_or_a_group_takes_any_action_of_its_own_but_the_current(void)
{
    g_autoptr(Puppet) puppet = fighter();
    g_assert_cmpint(request(puppet, "idle"), ==, PANTIN_WAITING);
    g_assert_cmpint(request(puppet, "dance"), ==, PANTIN_WAITING);
    g_assert_cmpint(request(puppet, "jab"), ==, PANTIN_OK);
    pass(puppet, 200);
    g_assert_cmpint(request(puppet, "jab"), ==, PANTIN_WAITING);
    g_assert_cmpint(request(puppet, "hurt"), ==, PANTIN_WAITING);
    g_assert_cmpint(request(puppet, "kick"), ==, PANTIN_OK);
    assert_shows(puppet, "kick", 0);
}

static void a_named_branch_restarts_its_own_action_even_from_a_held_last_frame(void)
{
    g_autoptr(Puppet) puppet = fighter();
    play(puppet, "kick");
    pass(puppet, 5000);
    assert_shows(puppet, "kick", 1);
    guint32 starts = pantin_actor_starts(OF(puppet));
    g_assert_cmpint(request(puppet, "kick"), ==, PANTIN_OK);
    assert_shows(puppet, "kick", 0);
    g_assert_cmpuint(pantin_actor_starts(OF(puppet)), ==, starts + 1);
}

static void the_frames_branches_come_before_the_actions(void)
{
    g_autoptr(Puppet) puppet = fighter();
    play(puppet, "jab");
    pass(puppet, 200);
    pantin_actor_land_hit(OF(puppet), NULL);
    request(puppet, "attack");
    assert_shows(puppet, "kick", 1);
}

static void a_request_waits_for_less_than_the_buffer_and_follows_the_frames_events(void)
{
    g_autoptr(Puppet) puppet = fighter();
    play(puppet, "jab");
    pass(puppet, 140);
    g_assert_cmpint(pantin_actor_opens_in(OF(puppet), "attack"), ==, MS(60));
    g_assert_cmpint(pantin_actor_opens_in(OF(puppet), "idle"), ==, PANTIN_NONE);
    g_assert_cmpint(pantin_actor_would_start(OF(puppet), "attack"), ==, PANTIN_NONE);
    request(puppet, "attack");
    pass(puppet, 60);
    assert_shows(puppet, "jab", 2);
    assert_told(puppet->story, "started:idle interrupted:idle started:jab expired:attack");

    play(puppet, "jab");
    pass(puppet, 141);
    g_string_truncate(puppet->log, 0);
    request(puppet, "attack");
    pass(puppet, 59);
    assert_shows(puppet, "kick", 1);
    assert_told(puppet->log, "open@400");
    g_assert_null(pantin_actor_waiting(OF(puppet)));
}

static void any_request_replaces_the_waiting_one(void)
{
    g_autoptr(Puppet) puppet = fighter();
    play(puppet, "jab");
    pass(puppet, 190);
    request(puppet, "attack");
    request(puppet, "dance");
    pass(puppet, 10);
    assert_shows(puppet, "jab", 2);
}

static void with_no_buffer_a_request_is_dropped(void)
{
    g_autoptr(Puppet) puppet = puppet_new("'actions': [{'name': 'a', 'frames': [{'duration': 9}]},"
                                          "{'name': 'b', 'branches': ['a'], 'frames': [{'duration': 9}]}]");
    g_assert_cmpint(request(puppet, "a"), ==, PANTIN_REFUSED);
    play(puppet, "b");
    assert_shows(puppet, "b", 0);
}

static void a_collision_leaves_the_waiting_request(void)
{
    g_autoptr(Puppet) puppet = fighter();
    play(puppet, "hurt");
    request(puppet, "kick");
    collide(puppet, "ground");
    assert_shows(puppet, "kick", 0);
}

static void held_input_lasts_but_yields_to_the_waiting_request(void)
{
    g_autoptr(Puppet) puppet = fighter();
    play(puppet, "hurt");
    pass(puppet, 90);
    request(puppet, "jab");
    g_assert_cmpint(hold(puppet, "kick"), ==, PANTIN_WAITING);
    pass(puppet, 10);
    assert_shows(puppet, "jab", 0);
    pass(puppet, 200);
    assert_shows(puppet, "kick", 0);
    pass(puppet, 100); // the branch to kick itself is passed over
    assert_shows(puppet, "kick", 1);
    pantin_actor_release(OF(puppet), NULL);
    play(puppet, "idle");
    assert_shows(puppet, "idle", 0);
}

static void one_hold_starts_at_most_one_action_a_tick(void)
{
    g_autoptr(Puppet) puppet =
        puppet_new("'actions': ["
                   "{'name': 'a', 'loop': true, 'branches': [{'on': 'go', 'to': 'b'}], 'frames': [{'duration': 10}]},"
                   "{'name': 'b', 'loop': true, 'branches': [{'on': 'go', 'to': 'a'}], 'frames': [{'duration': 10}]}]");
    g_assert_cmpint(hold(puppet, "go"), ==, PANTIN_OK);
    play(puppet, "b");
    assert_shows(puppet, "b", 0);
    hold(puppet, "go");
    assert_shows(puppet, "a", 0);
    pass(puppet, 10);
    assert_shows(puppet, "b", 0);
}

static void a_collision_takes_the_first_entry_found_unless_the_frame_ignores_it(void)
{
    static const struct {
        const char *action;
        double ms;
        const char *kind, *started;
    } cases[] = {
        {"jab", 0, "hit", "hurt"},    {"jab", 0, "wall", "idle"},  {"jab", 100, "hit", NULL},
        {"jab", 100, "wall", "idle"}, {"kick", 0, "ground", NULL}, {"kick", 100, "wall", NULL},
        {"kick", 100, "hit", "jab"},  {"hurt", 50, "hit", "hurt"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Puppet) puppet = fighter();
        play(puppet, cases[i].action);
        pass(puppet, cases[i].ms);
        g_assert_cmpint(collide(puppet, cases[i].kind), ==, cases[i].started ? PANTIN_OK : PANTIN_REFUSED);
        g_assert_cmpstr(action_name(puppet), ==, cases[i].started ? cases[i].started : cases[i].action);
    }
}

static void a_hit_opens_its_branch_for_this_action_only(void)
{
    g_autoptr(Puppet) puppet = fighter();
    pantin_actor_land_hit(OF(puppet), NULL);
    play(puppet, "jab");
    g_assert_cmpint(request(puppet, "attack"), ==, PANTIN_WAITING);
    pass(puppet, 20);
    pantin_actor_land_hit(OF(puppet), &puppet->context);
    assert_told(puppet->log, "one@0 two@0 ouch@20");
}

static void a_branch_can_keep_the_phase_of_the_gait(void)
{
    g_autoptr(Puppet) puppet = puppet_new("'actions': [{'name': 'walk', 'loop': true, 'branches': [{'to': 'run', "
                                          "'keepPhase': true}], 'frames': [{'duration': 100}, {'duration': 300}]},"
                                          "{'name': 'run', 'loop': true, 'loopFrom': 1, 'frames': [{'duration': 999}, "
                                          "{'duration': 50}, {'duration': 50}, {'duration': 100}]}]");
    pass(puppet, 120); // 30% of the way round, so 60 ms into the run's cycle
    request(puppet, "run");
    assert_shows(puppet, "run", 2);
    g_assert_cmpint(pantin_actor_frame_left(OF(puppet)), ==, MS(40));
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(a_star_or_a_group_takes_any_action_of_its_own_but_the_current);
    ADD_TEST(a_named_branch_restarts_its_own_action_even_from_a_held_last_frame);
    ADD_TEST(the_frames_branches_come_before_the_actions);
    ADD_TEST(a_request_waits_for_less_than_the_buffer_and_follows_the_frames_events);
    ADD_TEST(any_request_replaces_the_waiting_one);
    ADD_TEST(with_no_buffer_a_request_is_dropped);
    ADD_TEST(a_collision_leaves_the_waiting_request);
    ADD_TEST(held_input_lasts_but_yields_to_the_waiting_request);
    ADD_TEST(one_hold_starts_at_most_one_action_a_tick);
    ADD_TEST(a_collision_takes_the_first_entry_found_unless_the_frame_ignores_it);
    ADD_TEST(a_hit_opens_its_branch_for_this_action_only);
    ADD_TEST(a_branch_can_keep_the_phase_of_the_gait);
    return g_test_run();
}
