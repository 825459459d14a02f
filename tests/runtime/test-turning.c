// Time, space and turning.
#include "tests/runtime/puppet.h"

#define STAND "'actions': [{'name': 'stand', 'frames': [{'duration': 100}]}]"
#define assert_heading(puppet, degrees) assert_near(pantin_actor_heading(OF(puppet)), degrees)
#define assert_facing(puppet, facing) g_assert_cmpint(pantin_actor_facing(OF(puppet)), ==, facing)

static void times_round_up_from_just_under_half_a_tick(void)
{
    g_assert_cmpint(MS(1), ==, 90);
    g_assert_cmpint(MS(1000.0 / 144), ==, 625);
    g_assert_cmpint(MS(16.667), ==, 1500);
    g_assert_cmpint(MS(10.4995 / 90), ==, 11);
    g_assert_cmpint(MS(10.498 / 90), ==, 10);
}

static void a_point_is_drawn_at_its_ground_place_less_its_height(void)
{
    double screen[2], world[3];
    pantin_project(PANTIN_TOP_DOWN, (double[]){3, 10, 4}, screen);
    g_assert_true(screen[0] == 3 && screen[1] == 6);
    pantin_project(PANTIN_ISOMETRIC, (double[]){3, 10, 4}, screen);
    g_assert_true(screen[0] == 3 && screen[1] == 1);
    pantin_unproject(PANTIN_ISOMETRIC, screen, 4, world);
    g_assert_true(world[0] == 3 && world[1] == 10 && world[2] == 4);
    assert_near(pantin_stick_angle(PANTIN_ISOMETRIC, -2, 1), 135);
    assert_near(pantin_stick_angle(PANTIN_SIDE_VIEW, 0, -1), 270);
}

static void trigonometry_agrees_with_libm_and_is_exact_at_right_angles(void)
{
    for (int i = -2000; i <= 2000; i++) {
        double degrees = i * 0.37, radians = degrees * G_PI / 180;
        g_assert_cmpfloat_with_epsilon(pantin_sin(degrees), sin(radians), 1e-14);
        g_assert_cmpfloat_with_epsilon(pantin_cos(degrees), cos(radians), 1e-14);
        g_assert_cmpfloat(fabs(remainder(pantin_angle(cos(radians), sin(radians)) - degrees, 360)), <, 1e-12);
    }
    g_assert_true(pantin_sin(180) == 0 && pantin_cos(270) == 0 && pantin_cos(-180) == -1 && pantin_sin(450) == 1);
}

static void it_starts_at_the_origin_along_facing_0_in_the_first_action(void)
{
    g_autoptr(Puppet) puppet = puppet_new("'maxFacing': 5, 'firstFacing': -90, 'actions': [{'name': 'a', 'frames': ["
                                          "{'duration': 100, 'offset': [2, 0, 0], 'events': ['hello']}]}]");
    assert_told(puppet->log, "hello@0");
    assert_at(puppet, 0, -2, 0);
    assert_heading(puppet, 270);
    steer(puppet, 60);
    assert_facing(puppet, 2);
    assert_near(pantin_actor_direction(OF(puppet)), 54);
    set(puppet, PANTIN_MOVES_ORTHO, false);
    assert_near(pantin_actor_direction(OF(puppet)), 60);
}

static void a_tie_goes_to_the_facing_nearer_the_last_then_the_lower(void)
{
    g_autoptr(Puppet) two = puppet_new("'maxFacing': 2, " STAND);
    steer(two, 270);
    assert_facing(two, 0);
    steer(two, 180);
    steer(two, 89.9997);
    assert_facing(two, 1);

    g_autoptr(Puppet) three = puppet_new("'maxFacing': 3, " STAND);
    steer(three, 180);
    assert_facing(three, 1);
    steer(three, 300);
    assert_facing(three, 0);
}

static void the_first_change_needs_no_wait_and_the_next_comes_when_it_may(void)
{
    g_autoptr(Puppet) puppet = puppet_new("'directionRateOfChange': 50, " STAND);
    steer(puppet, 0.0005); // equal to the heading, so not a change
    steer(puppet, 10);
    assert_heading(puppet, 10);
    steer(puppet, -20);
    pass(puppet, 49.98);
    assert_heading(puppet, 10);
    pass(puppet, 0.02);
    assert_heading(puppet, 340);
}

static void it_turns_by_whole_steps_while_more_than_half_a_step_away(void)
{
    g_autoptr(Puppet) puppet = puppet_new("'directionRateOfChange': 10, 'directionQuantityOfChange': 40, " STAND);
    steer(puppet, 20);
    assert_heading(puppet, 0);
    steer(puppet, 180);
    assert_heading(puppet, 40);
    pass(puppet, 1000);
    assert_heading(puppet, 160);
    steer(puppet, 139);
    assert_heading(puppet, 120);
}

static void with_no_wait_all_the_steps_are_one_change(void)
{
    // Step by step it would pass through facing 2, and the tie between 1 and 2 would be judged from there.
    g_autoptr(Puppet) puppet = puppet_new("'maxFacing': 3, 'directionQuantityOfChange': 60, " STAND);
    steer(puppet, -175);
    assert_heading(puppet, 180);
    assert_facing(puppet, 1);
}

static void a_lock_lasts_through_the_held_frame_and_ends_before_the_next_offset(void)
{
    g_autoptr(Puppet) puppet = puppet_new("'maxFacing': 4, 'actions': ["
                                          "{'name': 'locked', 'lockFacing': true, 'frames': [{'duration': 100}]},"
                                          "{'name': 'step', 'frames': [{'duration': 100, 'offset': [3, 0, 0]}]}]");
    steer(puppet, 90);
    pass(puppet, 500);
    assert_heading(puppet, 0);
    play(puppet, "step");
    assert_at(puppet, 0, 3, 0);
}

static void a_turn_comes_before_the_frame_that_ends_at_its_tick(void)
{
    g_autoptr(Puppet) puppet = puppet_new("'maxFacing': 4, 'directionRateOfChange': 100, 'actions': [{'name': 'a', "
                                          "'frames': [{'duration': 100}, {'duration': 100, 'offset': [3, 0, 0]}]}]");
    steer(puppet, 90);
    steer(puppet, 180);
    pass(puppet, 100);
    assert_at(puppet, -3, 0, 0);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(times_round_up_from_just_under_half_a_tick);
    ADD_TEST(a_point_is_drawn_at_its_ground_place_less_its_height);
    ADD_TEST(trigonometry_agrees_with_libm_and_is_exact_at_right_angles);
    ADD_TEST(it_starts_at_the_origin_along_facing_0_in_the_first_action);
    ADD_TEST(a_tie_goes_to_the_facing_nearer_the_last_then_the_lower);
    ADD_TEST(the_first_change_needs_no_wait_and_the_next_comes_when_it_may);
    ADD_TEST(it_turns_by_whole_steps_while_more_than_half_a_step_away);
    ADD_TEST(with_no_wait_all_the_steps_are_one_change);
    ADD_TEST(a_lock_lasts_through_the_held_frame_and_ends_before_the_next_offset);
    ADD_TEST(a_turn_comes_before_the_frame_that_ends_at_its_tick);
    return g_test_run();
}
