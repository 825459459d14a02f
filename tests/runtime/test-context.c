// Events, clipping, and calls made from inside an update.
#include "tests/runtime/puppet.h"

static Puppet *jumper(const char *motion)
{
    g_autofree char *keys =
        g_strdup_printf("'motion': '%s', 'inputBuffer': 100, 'actions': ["
                        "{'name': 'fall', 'loop': true, 'onCollision': {'ground': 'land'}, 'frames': [{'duration': "
                        "100, 'offset': [3, 0, -8], 'events': ['wind']}]},"
                        "{'name': 'land', 'branches': ['jump'], 'frames': [{'duration': 100, 'events': ['thud']}]},"
                        "{'name': 'jump', 'frames': [{'duration': 100, 'offset': [0, 0, 5]}]}]",
                        motion);
    Puppet *puppet = puppet_new(keys);
    pantin_actor_set_position(OF(puppet), 0, 0, 20.1);
    g_string_truncate(puppet->log, 0);
    return puppet;
}

static void floor_at_a_tenth(PantinContext *context, PantinActor *actor, const double from[3], double to[3])
{
    g_assert_cmpfloat(from[2], >=, 0.1);
    if (to[2] < 0.1) {
        char kind[] = "ground"; // gone by the time that the call is applied
        to[2] = 0.1;
        g_assert_cmpint(pantin_actor_collide(actor, ((Puppet *)context->user)->character, kind, context), ==,
                        PANTIN_DEFERRED);
    }
}

static void a_stepped_fall_lands_exactly_on_the_floor_after_the_frames_events(void)
{
    g_autoptr(Puppet) puppet = jumper("stepped");
    puppet->context.clip = floor_at_a_tenth;
    pass(puppet, 10000);
    assert_told(puppet->log, "wind@100 wind@200 wind@300 thud@300");
    g_assert_cmpfloat(coordinate(puppet, 2), ==, 0.1);
}

static void a_smooth_fall_lands_within_the_update_and_takes_the_buffered_jump(void)
{
    g_autoptr(Puppet) puppet = jumper("smooth");
    puppet->context.clip = floor_at_a_tenth;
    pass(puppet, 240);
    request(puppet, "jump");
    pass(puppet, 20);
    assert_told(puppet->log, "wind@100 wind@200 thud@260");
    assert_shows(puppet, "jump", 0);
    g_assert_cmpfloat(coordinate(puppet, 2), ==, 0.1);
}

static void the_games_own_motion_is_clipped_too(void)
{
    g_autoptr(Puppet) puppet = jumper("smooth");
    puppet->context.clip = floor_at_a_tenth;
    pass(puppet, 50);
    pantin_actor_move(OF(puppet), 10, 1, -100, &puppet->context);
    assert_at(puppet, 11.5, 1, 0.1);
    assert_shows(puppet, "land", 0);
}

static void replay_on_every_event(PantinContext *context, PantinActor *actor, const PantinEvent *event)
{
    Puppet *puppet = context->user;
    puppet_listen(context, actor, event);
    if (event->kind != PANTIN_EVENT_NAMED)
        return;
    g_assert_cmpint(pantin_actor_play(OF(puppet), 0, context), ==, PANTIN_DEFERRED);
    g_assert_cmpint(pantin_actor_play(OF(puppet), 0, NULL), ==, PANTIN_ERROR_BUSY);
    g_assert_cmpint(pantin_actor_update(OF(puppet), 1, context), ==, PANTIN_ERROR_BUSY);
    g_assert_cmpint(pantin_actor_seek(OF(puppet), 0, 0, 0), ==, PANTIN_ERROR_BUSY);
}

static void calls_from_a_listener_wait_for_the_frames_events_and_start_one_action_a_tick(void)
{
    g_autoptr(Puppet) puppet =
        puppet_new("'actions': [{'name': 'a', 'loop': true, 'frames': [{'duration': 100, 'events': ['x', 'y']}]}]");
    g_string_truncate(puppet->log, 0);
    puppet->context.listener = replay_on_every_event;
    pass(puppet, 200);
    assert_told(puppet->log, "x@100 y@100 x@100 y@100 x@200 y@200 x@200 y@200");
    g_assert_cmpuint(pantin_actor_starts(OF(puppet)), ==, 3);
}

static void push_on(PantinContext *context, PantinActor *actor, const double from[3], double to[3])
{
    (void)from;
    (void)to;
    pantin_actor_move(actor, ((Puppet *)context->user)->character, 1, 0, 0, context);
}

static void a_clip_that_always_moves_again_cannot_spin(void)
{
    g_autoptr(Puppet) puppet = jumper("stepped");
    puppet->context.clip = push_on;
    pantin_actor_move(OF(puppet), 1, 0, 0, &puppet->context);
    assert_near(coordinate(puppet, 0), 33);
}

static void an_event_has_its_tick_position_anchor_and_payload(void)
{
    g_autoptr(Puppet) puppet = puppet_new_scenario();
    pantin_actor_set_heading(OF(puppet), 180); // mirrored
    set(puppet, PANTIN_VARY_SPEED, 0);
    play(puppet, "jab");
    PantinEvent events[4];
    puppet->context.events = events;
    puppet->context.event_capacity = G_N_ELEMENTS(events);
    puppet->context.actor = 7;
    pass(puppet, 150);
    g_assert_cmpuint(puppet->context.event_count, ==, 1);
    const PantinEvent *event = &events[0];
    g_assert_cmpstr(event->name, ==, "spark");
    g_assert_true(event->tick == MS(50) && event->actor == 7 && event->frame == 1 && event->facing == 3);
    g_assert_true(event->position[0] == -1 && event->anchor[0] == -10 && event->anchor[1] == 0 &&
                  event->anchor[2] == 5);
    g_assert_cmpstr(event->info->text, ==, "blue");
    g_assert_cmpfloat(event->info->number, ==, 2.5);
}

static void events_that_do_not_fit_are_counted_and_still_heard(void)
{
    g_autoptr(Puppet) puppet = jumper("stepped");
    g_autofree PantinEvent *events = g_new(PantinEvent, 2);
    puppet->context.events = events;
    puppet->context.event_capacity = 2;
    pass(puppet, 300);
    g_assert_true(puppet->context.event_count == 2 && puppet->context.events_lost == 1 && events[1].tick == MS(200));
    assert_told(puppet->log, "wind@100 wind@200 wind@300");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(a_stepped_fall_lands_exactly_on_the_floor_after_the_frames_events);
    ADD_TEST(a_smooth_fall_lands_within_the_update_and_takes_the_buffered_jump);
    ADD_TEST(the_games_own_motion_is_clipped_too);
    ADD_TEST(calls_from_a_listener_wait_for_the_frames_events_and_start_one_action_a_tick);
    ADD_TEST(a_clip_that_always_moves_again_cannot_spin);
    ADD_TEST(an_event_has_its_tick_position_anchor_and_payload);
    ADD_TEST(events_that_do_not_fit_are_counted_and_still_heard);
    return g_test_run();
}
