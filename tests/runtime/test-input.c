// Buttons, commands, facing and conditions.
#include "tests/runtime/puppet.h"

/// It has none of the keys that give an actor more bytes.
static Puppet *plain_fighter(void)
{
    return puppet_new(
        "'perspective': 'side-view', 'maxFacing': 2, 'actions': ["
        "{'name': 'idle', 'loop': true, 'branches': ['walk', {'on': 'sprint', 'to': 'run'}, {'on': 'back', "
        "'to': 'retreat'}], 'frames': [{'duration': 100}]},"
        "{'name': 'walk', 'loop': true, 'branches': ['idle', {'on': 'sprint', 'to': 'run'}], 'frames': "
        "[{'duration': 100}]},"
        "{'name': 'run', 'loop': true, 'branches': ['*'], 'frames': [{'duration': 100}]},"
        "{'name': 'retreat', 'loop': true, 'branches': ['*'], 'frames': [{'duration': 100}]}]");
}

static void face(Puppet *puppet, double x)
{
    g_assert_cmpint(pantin_actor_face(OF(puppet), isnan(x) ? NULL : (double[]){x, 0}, &puppet->context), ==, PANTIN_OK);
}

static void a_loop_of_another_name_ends_when_its_button_is_lifted(void)
{
    g_autoptr(Puppet) puppet = plain_fighter();
    g_assert_cmpuint(puppet->size, ==, 224);
    press(puppet, "sprint");
    pass(puppet, 250);
    lift(puppet, "other");
    assert_shows(puppet, "run", 0);
    lift(puppet, "sprint");
    assert_shows(puppet, "idle", 0);
    push(puppet, 1, 0);
    press(puppet, "sprint");
    pass(puppet, 250);
    assert_shows(puppet, "run", 0);
    lift(puppet, "sprint");
    assert_shows(puppet, "walk", 0);
    push(puppet, 0, 0);
    hold(puppet, "sprint");
    pantin_actor_rest(OF(puppet), NULL);
    assert_shows(puppet, "idle", 0);
}

static void an_actor_keeps_facing_a_point_and_backs_away_from_it(void)
{
    g_autoptr(Puppet) puppet = plain_fighter();
    face(puppet, -50);
    push(puppet, 1, 0);
    assert_shows(puppet, "retreat", 0);
    g_assert_cmpint(pantin_actor_facing(OF(puppet)), ==, 1);
    face(puppet, 50);
    assert_shows(puppet, "walk", 0);
    push(puppet, -1, 0);
    pass(puppet, 100); // by way of idle, as the walk has no branch for it
    assert_shows(puppet, "retreat", 0);
    push(puppet, 0, 0);
    assert_shows(puppet, "idle", 0);
    push(puppet, -1, 0);
    face(puppet, NAN);
    assert_shows(puppet, "walk", 0);
    g_assert_cmpint(pantin_actor_facing(OF(puppet)), ==, 1);
}

static void a_body_that_jumps_past_the_point_turns_round(void)
{
    g_autoptr(Puppet) puppet = puppet_new_hero();
    face(puppet, 30);
    pantin_actor_set_velocity(OF(puppet), 200, 0, 600);
    pass(puppet, 1000);
    g_assert_cmpint(pantin_actor_facing(OF(puppet)), ==, 1);
}

/// Holds down for long, then rolls to `x` and presses the button that many ms after leaving it.
static void roll_and_attack(Puppet *puppet, int x, double ms)
{
    pass(puppet, 1000);
    push(puppet, 0, 1);
    pass(puppet, 900);
    push(puppet, x, 1);
    pass(puppet, 50);
    push(puppet, x, 0);
    pass(puppet, ms - 50);
    press(puppet, "attack");
    lift(puppet, "attack");
    push(puppet, 0, 0);
}

static void a_command_counts_from_when_its_first_step_was_last_held_and_goes_by_the_facing(void)
{
    g_autoptr(Puppet) puppet = puppet_new_hero();
    face(puppet, -1e5);
    roll_and_attack(puppet, -1, 300);
    assert_shows(puppet, "throw", 0);
    roll_and_attack(puppet, -1, 301);
    assert_shows(puppet, "jab", 0);
    roll_and_attack(puppet, 1, 100);
    assert_shows(puppet, "jab", 0);
}

static void a_command_that_no_branch_takes_leaves_its_button_and_both_can_wait(void)
{
    g_autoptr(Puppet) puppet =
        puppet_new("'inputBuffer': 100, 'commands': [{'name': 'super', 'steps': ['up', 'a']}], 'actions': ["
                   "{'name': 'idle', 'loop': true, 'branches': ['a'], 'frames': [{'duration': 100}]},"
                   "{'name': 'a', 'next': 'idle', 'frames': [{'duration': 50}]},"
                   "{'name': 'b', 'frames': [{'duration': 50}, {'duration': 50, 'branches': ['a', 'super']}]},"
                   "{'name': 'super', 'frames': [{'duration': 50}]}]");
    const char *const from[] = {"idle", "a", "b"}, *const to[] = {"a", "a", "super"};
    for (int i = 0; i < 3; i++) {
        play(puppet, from[i]);
        push(puppet, 0, -1);
        push(puppet, 0, 0);
        g_assert_cmpint(press(puppet, "a"), ==, i ? PANTIN_WAITING : PANTIN_OK);
        pass(puppet, i ? 50 : 0);
        assert_shows(puppet, to[i], 0);
    }
}

static void two_taps_are_a_dash_and_down_is_a_condition(void)
{
    g_autoptr(Puppet) puppet = puppet_new_hero();
    push(puppet, 1, 0);
    push(puppet, 0.8, 0.1);
    assert_shows(puppet, "walk", 0);
    push(puppet, 0, 0);
    pass(puppet, 150);
    push(puppet, 1, 0);
    assert_shows(puppet, "roll", 0);
    push(puppet, -1, 1);
    pass(puppet, 1000);
    press(puppet, "attack");
    assert_shows(puppet, "sweep", 0);
}

static void a_lift_is_a_charged_blow_if_it_was_held_long_enough(void)
{
    g_autoptr(Puppet) puppet = puppet_new_hero();
    for (int ms = 399; ms <= 400; ms++) {
        press(puppet, "heavy");
        pass(puppet, ms);
        assert_shows(puppet, "charge", 0);
        lift(puppet, "heavy");
        g_assert_cmpstr(action_name(puppet), ==, ms == 400 ? "sweep" : "jab");
        pass(puppet, 1000);
    }
    play(puppet, "flinch");
    press(puppet, "heavy");
    lift(puppet, "heavy");
    pass(puppet, 50 + 80); // the tap outlasts the buffer, so it does not stay charging
    assert_shows(puppet, "jab", 0);
    pass(puppet, 1000);
    request(puppet, "heavy");
    pass(puppet, 1000);
    assert_shows(puppet, "charge", 0);
}

static void variables_open_branches_and_are_saved_by_name(void)
{
    g_autoptr(Puppet) puppet = puppet_new(
        "'variables': {'lost': 1, 'ammo': 2}, 'actions': [{'name': 'idle', 'loop': true, 'frames': [{'duration': "
        "100}], "
        "'branches': [{'to': 'fire', 'when': [{'variable': 'ammo', 'atLeast': 1, 'atMost': 5}, {'down': 'aim'}]}]},"
        "{'name': 'fire', 'next': 'idle', 'frames': [{'duration': 10, 'changes': [{'variable': 'ammo', 'add': "
        "-1.5}]}]}]");
    g_assert_cmpint(request(puppet, "fire"), ==, PANTIN_REFUSED);
    g_assert_cmpstr(pantin_actor_unmet(OF(puppet), "fire")->name, ==, "aim");
    press(puppet, "aim");
    g_assert_cmpint(request(puppet, "fire"), ==, PANTIN_OK);
    pass(puppet, 10);
    g_assert_cmpint(pantin_actor_unmet(OF(puppet), "fire")->kind, ==, PANTIN_CONDITION_AT_LEAST);
    g_autoptr(Puppet) edited = puppet_new("'variables': {'ammo': 9, 'new': 4}, 'actions': [{'name': 'idle', 'frames': "
                                          "[{'duration': 100}]}]");
    guint8 saved[2048];
    size_t size = pantin_actor_save(OF(puppet), saved, sizeof saved);
    g_assert_cmpint(pantin_check_save(edited->character, saved, size, NULL), ==, PANTIN_MISMATCH_VARIABLE);
    pantin_actor_restore(edited->actor, edited->size, edited->character, saved, size, NULL);
    g_assert_cmpfloat(pantin_actor_variable(OF(edited), 0), ==, 0.5);
    g_assert_cmpfloat(pantin_actor_variable(OF(edited), 1), ==, 4);
    g_assert_cmpint(pantin_actor_set_variable(OF(puppet), 1, NAN), ==, PANTIN_ERROR_ARGUMENT);
    pantin_actor_set_variable(OF(puppet), 1, 6);
    g_assert_cmpint(pantin_actor_unmet(OF(puppet), "fire")->kind, ==, PANTIN_CONDITION_AT_MOST);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(a_loop_of_another_name_ends_when_its_button_is_lifted);
    ADD_TEST(an_actor_keeps_facing_a_point_and_backs_away_from_it);
    ADD_TEST(a_body_that_jumps_past_the_point_turns_round);
    ADD_TEST(a_command_counts_from_when_its_first_step_was_last_held_and_goes_by_the_facing);
    ADD_TEST(a_command_that_no_branch_takes_leaves_its_button_and_both_can_wait);
    ADD_TEST(two_taps_are_a_dash_and_down_is_a_condition);
    ADD_TEST(a_lift_is_a_charged_blow_if_it_was_held_long_enough);
    ADD_TEST(variables_open_branches_and_are_saved_by_name);
    return g_test_run();
}
