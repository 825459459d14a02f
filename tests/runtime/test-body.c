// Gravity, launches and levels. The hero has gravity 1800, and jumps at 600 px/s after a crouch of 50 ms: so it rises
// 100 px in a third of a second.
#include "tests/runtime/puppet.h"

#define assert_velocity(puppet, x, z)                                                                                  \
    G_STMT_START                                                                                                       \
    {                                                                                                                  \
        double velocity[3];                                                                                            \
        pantin_actor_velocity(OF(puppet), velocity);                                                                   \
        assert_near(velocity[0], x);                                                                                   \
        assert_near(velocity[2], z);                                                                                   \
    }                                                                                                                  \
    G_STMT_END

#define SIDE "'perspective': 'side-view', 'maxFacing': 2, 'mirrored': [1], 'body': {'gravity': 1000}, "
#define IDLE "{'name': 'idle', 'loop': true, 'branches': ['*'], 'frames': [{'duration': 100}]}"

static void pass_ticks(Puppet *puppet, PantinTicks ticks)
{
    pantin_actor_update(OF(puppet), ticks, &puppet->context);
}

static void a_jump_is_a_parabola_with_its_apex_and_landing_on_their_ticks(void)
{
    g_autoptr(Puppet) puppet = puppet_new_hero();
    set(puppet, PANTIN_VARY_SPEED, 0.5); // scales neither
    request(puppet, "jump");
    pass(puppet, 150);
    assert_at(puppet, 0, 0, 60 - 9);
    assert_velocity(puppet, 0, 420);
    pass_ticks(puppet, 21000 - 1);
    assert_shows(puppet, "jump", 0);
    pass_ticks(puppet, 1);
    assert_shows(puppet, "fall", 0);
    assert_at(puppet, 0, 0, 100);
    pass_ticks(puppet, 30000 - 1);
    g_assert_false(pantin_actor_grounded(OF(puppet)));
    pass_ticks(puppet, 1);
    assert_shows(puppet, "land", 0);
    g_assert_true(coordinate(puppet, 2) == 0);
    assert_velocity(puppet, 0, 0);
}

static void a_fall_stops_gaining_at_max_fall(void)
{
    g_autoptr(Puppet) puppet = puppet_new_hero();
    pantin_actor_set_position(OF(puppet), 0, 0, 1000);
    pass(puppet, 1000);
    assert_at(puppet, 0, 0, 1000 - 100 - 400); // a third of a second gaining, and two at 600
    assert_velocity(puppet, 0, -600);
}

static void lifting_the_button_cuts_the_jump_once(void)
{
    g_autoptr(Puppet) puppet = puppet_new_hero();
    press(puppet, "jump");
    pass(puppet, 150);
    lift(puppet, "jump");
    lift(puppet, "jump");
    assert_velocity(puppet, 0, 210);
    pass(puppet, 1000);
    press(puppet, "jump");
    lift(puppet, "jump");
    pass(puppet, 50);
    assert_velocity(puppet, 0, 300); // it was up at the launch
    pass(puppet, 1000);
    request(puppet, "jump");
    pass(puppet, 50);
    lift(puppet, "jump");
    assert_velocity(puppet, 0, 600);
}

static void a_running_jump_keeps_its_speed_through_the_wind_up_and_the_stick_pulls_it(void)
{
    g_autoptr(Puppet) puppet = puppet_new_hero();
    push(puppet, -1, 0);
    pass(puppet, 100);
    request(puppet, "jump");
    push(puppet, 0, 0);
    pass(puppet, 150);
    assert_at(puppet, -12 - 12, 0, 51);
    assert_velocity(puppet, -120, 420);
    push(puppet, 1, 0);
    pass(puppet, 200);
    assert_at(puppet, -24 - 24 + 18, 0, 180 - 81);
    pass(puppet, 200);
    assert_velocity(puppet, 140, -300);
}

static void friction_ends_a_launch_along_the_ground(void)
{
    g_autoptr(Puppet) puppet = puppet_new_hero();
    steer(puppet, 180);
    play(puppet, "roll");
    pass(puppet, 100);
    assert_at(puppet, -30 + 6, 0, 0);
    pass(puppet, 900);
    assert_at(puppet, -300.0 * 300 / 2400, 0, 0);
}

static void an_air_dash_keeps_its_height_and_a_second_jump_is_counted(void)
{
    g_autoptr(Puppet) puppet = puppet_new_hero();
    play(puppet, "jump");
    pass(puppet, 100);
    request(puppet, "dash");
    pass(puppet, 100);
    assert_at(puppet, 30, 0, 51);
    g_assert_cmpint(request(puppet, "jump"), ==, PANTIN_OK);
    assert_velocity(puppet, 0, 360);
    g_assert_cmpint(request(puppet, "jump"), ==, PANTIN_WAITING);
    g_assert_cmpstr(pantin_actor_unmet(OF(puppet), "jump")->name, ==, "grounded");
    g_assert_cmpfloat(pantin_actor_variable(OF(puppet), 0), ==, 0);
    pass(puppet, 1000);
    g_assert_cmpfloat(pantin_actor_variable(OF(puppet), 0), ==, 1);
}

static void walking_off_a_ledge_falls_from_its_edge_with_time_to_jump(void)
{
    const PantinLevel level = {&(PantinSolid){-50, 20, -9, 0}, 1};
    for (int late = 0; late < 2; late++) {
        g_autoptr(Puppet) puppet = puppet_new_hero();
        puppet->context.level = &level;
        push(puppet, 1, 0);
        pass(puppet, 249);
        assert_shows(puppet, "walk", 0);
        pass(puppet, 1); // its back edge, 10 px behind it, passes 20
        push(puppet, 0, 0);
        assert_shows(puppet, "fall", 0);
        pass(puppet, 89 + late);
        assert_velocity(puppet, 120, -1.8 * (89 + late));
        request(puppet, "jump");
        g_assert_cmpstr(action_name(puppet), ==, late ? "flip" : "jump");
    }
}

static void a_platform_is_jumped_through_and_a_ceiling_and_a_wall_are_not(void)
{
    PantinSolid solids[] = {{-5, 5, 75, 75, .one_way = 1}, {-99, 99, 170, 180}, {40, 60, 0, 200}};
    g_autoptr(Puppet) puppet = puppet_new_hero();
    puppet->context.level = &(PantinLevel){solids, 3, .has_floor = 1};
    play(puppet, "jump");
    pass(puppet, 499);
    assert_shows(puppet, "fall", 0);
    pass(puppet, 1); // 600 t - 900 t² = 75
    assert_shows(puppet, "land", 0);
    assert_at(puppet, 0, 0, 75);
    g_string_truncate(puppet->story, 0);
    play(puppet, "jump");
    pass(puppet, 101); // its head is at 170 after 51 px
    g_assert_nonnull(strstr(puppet->story->str, "contact:ceiling contact:apex started:fall"));
    g_assert_cmpfloat_with_epsilon(coordinate(puppet, 2), 126, 0.001);
    pantin_actor_set_velocity(OF(puppet), 400, 0, 0);
    push(puppet, 1, 0);
    g_string_truncate(puppet->story, 0);
    pass(puppet, 300);
    assert_told(puppet->story, "contact:wall");
    assert_near(coordinate(puppet, 0), 30);
}

static void landing_in_the_travel_action_drops_the_level_velocity(void)
{
    g_autoptr(Puppet) puppet = puppet_new(SIDE "'actions': [" IDLE ", {'name': 'walk', 'loop': true, 'frames': "
                                               "[{'duration': 100, 'offset': [10, 0, 0]}]}]");
    puppet->context.level = &(PantinLevel){&(PantinSolid){-5, 5, 0, 0, .one_way = 1}, 1, 1, .floor = -45};
    play(puppet, "walk");
    pass(puppet, 200);
    assert_at(puppet, 10 + 20, 0, -20);
    pass(puppet, 150); // it lands at 300 ms, just before the next step
    assert_at(puppet, 10 + 30 + 10, 0, -45);
    assert_velocity(puppet, 0, 0);
}

static void a_drawn_jump_works_with_a_body_and_nobody_hangs_or_falls_on_the_spot(void)
{
    g_autoptr(Puppet) puppet = puppet_new(
        SIDE "'onCollision': {'*': 'ouch'}, 'actions': [" IDLE ", {'name': 'ouch', 'frames': [{'duration': 9}]},"
             "{'name': 'hop', 'next': 'fall', 'frames': [{'duration': 100, 'offset': [0, 0, 16]}]},"
             "{'name': 'hang', 'frames': [{'duration': 100, 'offset': [0, 0, 20]}]},"
             "{'name': 'leap', 'frames': [{'duration': 100, 'launch': [0, 0, 100]}]},"
             "{'name': 'fall', 'loop': true, 'onCollision': {'ground': 'idle'}, 'frames': [{'duration': 50, "
             "'offset': [0, 0, -8]}]}]");
    play(puppet, "hop");
    pass(puppet, 149);
    assert_at(puppet, 0, 0, 8);
    pass(puppet, 1);
    assert_shows(puppet, "idle", 0);
    play(puppet, "fall");
    assert_shows(puppet, "idle", 0);
    play(puppet, "leap");
    pass(puppet, 199);
    assert_shows(puppet, "leap", 0); // "*" is not the apex
    pass(puppet, 1);
    assert_shows(puppet, "ouch", 0);
    play(puppet, "hang");
    pass(puppet, 200);
    assert_at(puppet, 0, 0, 15);
}

static void log_kind(PantinContext *context, PantinActor *actor, const double from[3], double to[3])
{
    (void)actor;
    g_string_append_c(((Puppet *)context->user)->log, "ogp"[pantin_move_kind(context)]);
    if (from[0] < 5)
        pantin_clip_floor(0, from, to);
}

static void clip_tells_moves_apart_and_holds_a_standing_body_up(void)
{
    g_autoptr(Puppet) puppet = puppet_new_hero();
    puppet->context.clip = log_kind;
    pass(puppet, 1);
    assert_told(puppet->log, "p");
    pantin_actor_move(OF(puppet), 7, 0, 0, &puppet->context);
    assert_told(puppet->log, "gp");
    pass(puppet, 1);
    assert_told(puppet->log, "o");
    assert_shows(puppet, "fall", 0);
}

static void a_game_with_its_own_physics_reports_the_contacts(void)
{
    g_autoptr(Puppet) puppet = puppet_new_hero();
    pantin_actor_report_contacts(OF(puppet), 0, 0, -30, PANTIN_CONTACT_GROUND, &puppet->context);
    pass(puppet, 100);
    g_assert_true(pantin_actor_grounded(OF(puppet)));
    pantin_actor_report_contacts(OF(puppet), 0, 0, -30, 0, &puppet->context);
    pantin_actor_set_velocity(OF(puppet), 50, 0, 0);
    pass(puppet, 100);
    assert_at(puppet, 5, 0, -39);
    pantin_actor_report_contacts(OF(puppet), 3, 0, -37, PANTIN_CONTACT_GROUND | PANTIN_CONTACT_WALL, &puppet->context);
    assert_shows(puppet, "land", 0);
    assert_at(puppet, 3, 0, -37);
    assert_velocity(puppet, 0, 0);
}

static void a_smooth_fall_with_no_body_lands_at_its_own_tick(void)
{
    g_autoptr(Puppet) puppet =
        puppet_new("'actions': [{'name': 'idle', 'frames': [{'duration': 9, 'events': ['down']}]},"
                   "{'name': 'fall', 'motion': 'smooth', 'onCollision': {'ground': 'idle'}, "
                   "'frames': [{'duration': 100, 'offset': [10, 0, -40]}]}]");
    puppet->context.level = &(PantinLevel){.has_floor = 1, .floor = -13};
    play(puppet, "fall");
    pass(puppet, 90);
    assert_told(puppet->log, "down@0 down@32.5");
    assert_at(puppet, 3.25, 0, -13);
}

static void nothing_snags_on_a_seam_or_slips_in_at_a_corner(void)
{
    PantinSolid solids[] = {{10, 20, -10, 0}, {0, 10, -10, 0}, {30, 40, 10, 20}, {30, 40, 0, 10}};
    const PantinLevel level = {solids, 4};
    double to[3] = {15, 0, -3};
    g_assert_cmpuint(pantin_level_clip(&level, 0, 0, (double[]){10, 0, 0}, to), ==, PANTIN_CONTACT_GROUND);
    g_assert_true(to[0] == 15 && to[2] == 0);
    memcpy(to, (double[]){10, 0, -3}, sizeof to);
    g_assert_cmpuint(pantin_level_clip(&level, 0, 0, (double[]){10, 0, 5}, to), ==, PANTIN_CONTACT_GROUND);
    memcpy(to, (double[]){33, 0, 4}, sizeof to);
    g_assert_cmpuint(pantin_level_clip(&level, 0, 0, (double[]){30, 0, 10}, to), ==, PANTIN_CONTACT_WALL);
    g_assert_true(to[0] == 30 && to[2] == 4);
    memcpy(to, (double[]){32, 0, 18}, sizeof to);
    g_assert_cmpuint(pantin_level_clip(&level, 0, 0, (double[]){28, 0, 22}, to), ==, PANTIN_CONTACT_GROUND);
    g_assert_true(to[0] == 32 && to[2] == 20);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(a_jump_is_a_parabola_with_its_apex_and_landing_on_their_ticks);
    ADD_TEST(a_fall_stops_gaining_at_max_fall);
    ADD_TEST(lifting_the_button_cuts_the_jump_once);
    ADD_TEST(a_running_jump_keeps_its_speed_through_the_wind_up_and_the_stick_pulls_it);
    ADD_TEST(friction_ends_a_launch_along_the_ground);
    ADD_TEST(an_air_dash_keeps_its_height_and_a_second_jump_is_counted);
    ADD_TEST(walking_off_a_ledge_falls_from_its_edge_with_time_to_jump);
    ADD_TEST(a_platform_is_jumped_through_and_a_ceiling_and_a_wall_are_not);
    ADD_TEST(landing_in_the_travel_action_drops_the_level_velocity);
    ADD_TEST(a_drawn_jump_works_with_a_body_and_nobody_hangs_or_falls_on_the_spot);
    ADD_TEST(clip_tells_moves_apart_and_holds_a_standing_body_up);
    ADD_TEST(a_game_with_its_own_physics_reports_the_contacts);
    ADD_TEST(a_smooth_fall_with_no_body_lands_at_its_own_tick);
    ADD_TEST(nothing_snags_on_a_seam_or_slips_in_at_a_corner);
    return g_test_run();
}
