// PantinActor's methods for input, orders, settings, variables and saving.
#include <string.h>

#include "godot-pantin.h"

#define DONE(call) gd_bool(actor_check(call, __func__))

static Var seconds(PantinTicks ticks)
{
    return gd_real(ticks < 0 ? -1 : (double)ticks / PANTIN_TICKS_PER_SECOND);
}

// Input

GD_METHOD(Actor, stick)
{
    Point way = gd_as_point(args[0]);
    return DONE(pantin_actor_stick(ACTOR(self), way.x, way.y, CONTEXT(self)));
}

GD_METHOD(Actor, steer)
{
    return DONE(pantin_actor_steer(ACTOR(self), gd_as_real(args[0]), CONTEXT(self)));
}

GD_METHOD(Actor, press)
{
    return DONE(pantin_actor_press(ACTOR(self), gd_as_text(args[0]), CONTEXT(self)));
}

GD_METHOD(Actor, lift)
{
    return DONE(pantin_actor_lift(ACTOR(self), gd_as_text(args[0]), CONTEXT(self)));
}

GD_METHOD(Actor, pass_input)
{
    Var map = gd_singleton("InputMap");
    bool is_known = false;
    for (int i = 0; gd_as_object(args[0]) && pantin_character_input(self->runtime, i); i++) {
        const char *input = pantin_character_input(self->runtime, i);
        Var name = gd_text(input);
        if (!gd_is_true(CALL(map, "has_action", name)))
            continue;
        if (gd_is_true(CALL(args[0], "is_action_pressed", name)))
            pantin_actor_press(ACTOR(self), input, CONTEXT(self));
        else if (gd_is_true(CALL(args[0], "is_action_released", name)))
            pantin_actor_lift(ACTOR(self), input, CONTEXT(self));
        else
            continue;
        is_known = true;
    }
    return gd_bool(is_known);
}

GD_METHOD(Actor, request)
{
    return DONE(pantin_actor_request(ACTOR(self), gd_as_text(args[0]), CONTEXT(self)));
}

GD_METHOD(Actor, hold)
{
    return DONE(pantin_actor_hold(ACTOR(self), gd_as_text(args[0]), CONTEXT(self)));
}

GD_METHOD(Actor, release)
{
    return DONE(pantin_actor_release(ACTOR(self), CONTEXT(self)));
}

GD_METHOD(Actor, rest)
{
    return DONE(pantin_actor_rest(ACTOR(self), CONTEXT(self)));
}

GD_METHOD(Actor, get_branch)
{
    const PantinActionInfo *action =
        pantin_character_action(self->runtime, pantin_actor_would_start(ACTOR(self), gd_as_text(args[0])));
    return action ? gd_text(action->name) : NIL;
}

GD_METHOD(Actor, get_opens_in)
{
    return seconds(pantin_actor_opens_in(ACTOR(self), gd_as_text(args[0])));
}

GD_METHOD(Actor, get_unmet)
{
    const PantinConditionInfo *condition = pantin_actor_unmet(ACTOR(self), gd_as_text(args[0]));
    return condition ? gd_text(condition->name) : NIL;
}

GD_METHOD(Actor, get_waiting)
{
    return gd_text(pantin_actor_waiting(ACTOR(self)));
}

GD_METHOD(Actor, get_held)
{
    return gd_text(pantin_actor_held(ACTOR(self)));
}

// Orders

GD_METHOD(Actor, play)
{
    int32_t action = FIND(self->runtime, action, args[0]);
    return action == PANTIN_NONE ? NIL : DONE(pantin_actor_play(ACTOR(self), action, CONTEXT(self)));
}

GD_METHOD(Actor, seek)
{
    int32_t action = FIND(self->runtime, action, args[0]);
    if (action == PANTIN_NONE)
        return NIL;
    if (!self->has_begun) { // the first action's first step never happened
        pantin_actor_set_position(ACTOR(self), self->followed[0], self->followed[1], self->followed[2]);
        self->event_count = 0;
    }
    return DONE(pantin_actor_seek(ACTOR(self), action, (int32_t)gd_as_int(args[1]), (int32_t)gd_as_int(args[2])));
}

GD_METHOD(Actor, start_activity)
{
    int32_t activity = FIND(self->runtime, activity, args[0]);
    return activity == PANTIN_NONE ? NIL : DONE(pantin_actor_start(ACTOR(self), activity, CONTEXT(self)));
}

GD_METHOD(Actor, cancel_activity)
{
    return DONE(pantin_actor_cancel(ACTOR(self), CONTEXT(self)));
}

GD_METHOD(Actor, collide)
{
    return DONE(pantin_actor_collide(ACTOR(self), gd_as_text(args[0]), CONTEXT(self)));
}

GD_METHOD(Actor, land_hit)
{
    return DONE(pantin_actor_land_hit(ACTOR(self), CONTEXT(self)));
}

GD_METHOD(Actor, strike)
{
    return actor_strike(self, gd_instance(args[0], &actor_class));
}

GD_METHOD(Actor, set_heading)
{
    return DONE(pantin_actor_set_heading(ACTOR(self), gd_as_real(args[0])));
}

// Settings and variables

static int32_t find_setting(const Actor *self, Var name)
{
    static const char *const names[] = {"vary_speed", "speed", "min_speed", "max_speed", "moves_ortho"};
    int32_t index = COUNT(names) - 1;
    while (index >= 0 && strcmp(names[index], gd_as_text(name)) != 0)
        index--;
    return character_found(self->runtime, index, "setting", name);
}

GD_METHOD(Actor, set_setting)
{
    int32_t setting = find_setting(self, args[0]);
    return setting == PANTIN_NONE ? NIL : DONE(pantin_actor_set(ACTOR(self), setting, gd_as_real(args[1])));
}

GD_METHOD(Actor, get_setting)
{
    int32_t setting = find_setting(self, args[0]);
    return setting == PANTIN_NONE ? NIL : gd_real(pantin_actor_get(ACTOR(self), setting));
}

GD_METHOD(Actor, set_variable)
{
    int32_t variable = FIND(self->runtime, variable, args[0]);
    return variable == PANTIN_NONE ? NIL : DONE(pantin_actor_set_variable(ACTOR(self), variable, gd_as_real(args[1])));
}

GD_METHOD(Actor, get_variable)
{
    return gd_real(pantin_actor_variable(ACTOR(self), FIND(self->runtime, variable, args[0])));
}

// Reading

#define GETTER(name, value)                                                                                            \
    GD_METHOD(Actor, name)                                                                                             \
    {                                                                                                                  \
        return value;                                                                                                  \
    }

GETTER(get_time, seconds(pantin_actor_time(ACTOR(self))))
GETTER(get_frame, gd_int(pantin_actor_frame(ACTOR(self))))
GETTER(get_frame_left, seconds(pantin_actor_frame_left(ACTOR(self))))
GETTER(get_start_count, gd_int(pantin_actor_starts(ACTOR(self))))
GETTER(get_direction, gd_real(pantin_actor_direction(ACTOR(self))))
GETTER(get_heading, gd_real(pantin_actor_heading(ACTOR(self))))
GETTER(get_wanted_heading, gd_real(pantin_actor_wanted_heading(ACTOR(self))))
GETTER(get_action_speed, gd_real(pantin_actor_speed(ACTOR(self), FIND(self->runtime, action, args[0]))))
GETTER(get_activity_step, gd_int(pantin_actor_step(ACTOR(self))))
GETTER(get_hit_stop_left, seconds(pantin_actor_stop_left(ACTOR(self))))
GETTER(get_stun_left, seconds(pantin_actor_stun_left(ACTOR(self))))

GD_METHOD(Actor, get_activity)
{
    const PantinActivityInfo *activity = pantin_character_activity(self->runtime, pantin_actor_activity(ACTOR(self)));
    return activity ? gd_text(activity->name) : NIL;
}

// Keeping

GD_METHOD(Actor, save)
{
    size_t size = pantin_actor_save(ACTOR(self), NULL, 0);
    void *bytes = gd_allocate(size);
    pantin_actor_save(ACTOR(self), bytes, size);
    return gd_bytes(bytes, size);
}

GD_METHOD(Actor, restore)
{
    size_t size;
    const uint8_t *bytes = gd_as_bytes(args[0], &size);
    PantinError error;
    if (pantin_actor_restore(self->actor, self->size, self->runtime, bytes, size, &error) != PANTIN_OK) {
        gd_error(gd_format("PantinActor.restore: %s", error.message));
        return NIL;
    }
    pantin_actor_position(ACTOR(self), self->followed);
    self->event_count = 0;
    self->spare_ticks = 0;
    return gd_bool(true);
}

const GdMethod actor_play_methods[] = {
    {"stick(direction: Vector2)", FUNCTION(stick),
     "Walks along a direction on the screen, such as [method Input.get_vector] gives. Zero stops."},
    {"steer(degrees: float)", FUNCTION(steer),
     "Turns toward a heading, as its limits allow: 0 is right and 90 is down."},
    {"press(button: String) -> bool", FUNCTION(press),
     "A button goes down: a request that also completes commands, and holds a sprint or a crouch. True if it was taken "
     "at once."},
    {"lift(button: String)", FUNCTION(lift), "A button comes up. That cuts a jump short, or ends what it held."},
    {"pass_input(input_event: InputEvent) -> bool", FUNCTION(pass_input),
     "Presses or lifts each of the character's inputs that has an action of its name in the Input Map. True if the "
     "event was one of them."},
    {"request(input: String) -> bool", FUNCTION(request),
     "Offers input to the current frame's branches. True if it was taken at once; otherwise it may wait in the input "
     "buffer."},
    {"hold(input: String) -> bool", FUNCTION(hold), "Input that lasts until another hold, or a release."},
    {"release()", FUNCTION(release), "Ends the held input."},
    {"rest()", FUNCTION(rest), "Ends the held input, and the looping action that it held."},
    {"get_branch(input: String) -> String", FUNCTION(get_branch), "The action that a request would start now, if any."},
    {"get_opens_in(input: String) -> float", FUNCTION(get_opens_in),
     "The seconds until this pass through the action would take a request: 0 for now, -1 for never."},
    {"get_unmet(input: String) -> String", FUNCTION(get_unmet), "The condition that refuses a request now, if any."},
    {"get_waiting() -> String", FUNCTION(get_waiting), "The request in the input buffer, if any."},
    {"get_held() -> String", FUNCTION(get_held), "The held input, or else what the stick asks for."},
    {"play(action: String)", FUNCTION(play), "Starts an action from its beginning, with no permission asked."},
    {"seek(action: String, frame: int = 0, facing: int = -1)", FUNCTION(seek),
     "Shows the start of a frame, with no motion or events. It drops any activity and all input."},
    {"start_activity(activity: String)", FUNCTION(start_activity), "Starts an activity, and drops all input."},
    {"cancel_activity()", FUNCTION(cancel_activity), "Cancels any activity. The action carries on."},
    {"collide(kind: String) -> bool", FUNCTION(collide),
     "Raises a collision, such as \"hit\" or \"wall\". True if a reaction started."},
    {"strike(victim: PantinActor) -> Dictionary", FUNCTION(strike),
     "Tests its hit boxes against another actor, and deals the hit, once a swing: hit stop, stun, knockback and the "
     "reaction. Gives the hit's damage, blocked, box, keys and global position; or nothing. See also "
     "[member target_group]."},
    {"land_hit()", FUNCTION(land_hit), "Opens its \"after a hit\" branches, for a hit that you found yourself."},
    {"set_heading(degrees: float)", FUNCTION(set_heading), "Turns at once, whatever its limits."},
    {"get_heading() -> float", FUNCTION(get_heading), "In degrees, from 0 up to 360."},
    {"get_wanted_heading() -> float", FUNCTION(get_wanted_heading), "The heading that it is turning to."},
    {"get_direction() -> float", FUNCTION(get_direction), "The angle that it moves along, in degrees."},
    {"set_setting(setting: String, value: float)", FUNCTION(set_setting),
     "Sets speed, min_speed or max_speed (pixels a second; -1 for none), vary_speed or moves_ortho (0 or 1)."},
    {"get_setting(setting: String) -> float", FUNCTION(get_setting), "See [method set_setting]."},
    {"get_action_speed(action: String) -> float", FUNCTION(get_action_speed),
     "The pixels a second that an action would cover, with these settings."},
    {"set_variable(variable: String, value: float)", FUNCTION(set_variable), "Sets one of the character's variables."},
    {"get_variable(variable: String) -> float", FUNCTION(get_variable), "Reads one of the character's variables."},
    {"get_time() -> float", FUNCTION(get_time), "The seconds that it has advanced by."},
    {"get_frame() -> int", FUNCTION(get_frame), "The frame of its action, from 0."},
    {"get_frame_left() -> float", FUNCTION(get_frame_left),
     "The seconds until the frame ends; 0 once the action has finished."},
    {"get_start_count() -> int", FUNCTION(get_start_count), "Counts the actions started, which tells swings apart."},
    {"get_activity() -> String", FUNCTION(get_activity), "The activity that is running, if any."},
    {"get_activity_step() -> int", FUNCTION(get_activity_step), "That activity's step, from 0; or -1."},
    {"get_hit_stop_left() -> float", FUNCTION(get_hit_stop_left), "The seconds of hit stop that are left."},
    {"get_stun_left() -> float", FUNCTION(get_stun_left), "The seconds of stun that are left."},
    {"save() -> PackedByteArray", FUNCTION(save),
     "Everything about the actor but the node's own properties, such as its position, for a saved game."},
    {"restore(saved: PackedByteArray) -> bool", FUNCTION(restore),
     "Carries on from [method save]. Things are found by name, so the character may have been edited since."},
    {0},
};
