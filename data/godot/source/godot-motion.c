// Time passes, and the node or its CharacterBody2D follows the runtime's actor.
#include <math.h>
#include <string.h>

#include "godot-pantin.h"

enum { MOTION_MODE_FLOATING = 1 };

// Space

static bool is_side_view(const Actor *self)
{
    return self->perspective == PANTIN_SIDE_VIEW;
}

static Point project(const Actor *self, const double world[3])
{
    double screen[2];
    pantin_project(self->perspective, world, screen);
    return (Point){screen[0], screen[1]};
}

static Point minus(Point a, Point b)
{
    return (Point){a.x - b.x, a.y - b.y};
}

/// Where the node of an actor at that position stands. Seen from above, it stays on the ground, which is what sorts by
/// y and meets walls, and only the picture rises.
static Point footing(const Actor *self, const double world[3])
{
    return project(self, (double[]){world[0], world[1], is_side_view(self) || !self->apply_root_motion ? world[2] : 0});
}

static Point node_origin(const Actor *self)
{
    double position[3];
    if (!self->apply_root_motion)
        pantin_actor_position(ACTOR(self), position);
    return footing(self, self->apply_root_motion ? self->followed : position);
}

Point actor_to_local(const Actor *self, const double world[3])
{
    return minus(project(self, world), node_origin(self));
}

/// Moves a point of the world by so much on the screen: up and down when seen from the side, or along the ground.
static void shift(const Actor *self, double world[3], Point by)
{
    double along[3];
    pantin_unproject(self->perspective, (double[]){by.x, by.y}, 0, along);
    world[0] += by.x;
    world[1] += is_side_view(self) ? 0 : along[1];
    world[2] -= is_side_view(self) ? by.y : 0;
}

void actor_from_local(const Actor *self, Point local, double z, double world[3])
{
    pantin_actor_position(ACTOR(self), world);
    world[2] = z;
    shift(self, world, minus(local, actor_to_local(self, world)));
}

Point actor_find_node(const Actor *self, Var node)
{
    return gd_as_point(CALL(gd_self(self), "to_local", CALL(node, "get_global_position")));
}

// Following

static void move_node(Actor *self, Point move)
{
    float matrix[6];
    gd.object_method_bind_ptrcall(gd.get_transform, self->instance.object, NULL, matrix);
    if ((float)self->place.x != matrix[4] || (float)self->place.y != matrix[5])
        self->place = (Point){matrix[4], matrix[5]};
    self->place.x += matrix[0] * move.x + matrix[2] * move.y;
    self->place.y += matrix[1] * move.x + matrix[3] * move.y;
    const float position[] = {(float)self->place.x, (float)self->place.y};
    gd.object_method_bind_ptrcall(gd.set_position, self->instance.object, (const void *[]){position}, NULL);
}

/// Tells the actor that its last move ended `correction` from where it wanted to be.
static void report(Actor *self, Point correction, uint32_t contacts)
{
    static const char *const kinds[] = {"ground", "ceiling", "wall"};
    double position[3];
    pantin_actor_position(ACTOR(self), position);
    shift(self, position, correction);
    shift(self, self->followed, correction);
    self->root_motion = (Point){self->root_motion.x + correction.x, self->root_motion.y + correction.y};
    if (self->has_body && is_side_view(self)) {
        pantin_actor_report_contacts(ACTOR(self), position[0], position[1], position[2], contacts, CONTEXT(self));
        self->is_reported = true;
        return;
    }
    if (correction.x != 0 || correction.y != 0)
        pantin_actor_set_position(ACTOR(self), position[0], position[1], position[2]);
    for (int i = 0; i < COUNT(kinds); i++)
        if (contacts >> i & 1)
            pantin_actor_collide(ACTOR(self), kinds[i], CONTEXT(self));
}

/// The time that move_and_slide takes its velocity over.
static double slide_time(Var body)
{
    bool is_physics = gd_is_true(CALL(gd_singleton("Engine"), "is_in_physics_frame"));
    return gd_as_real(CALL(body, is_physics ? "get_physics_process_delta_time" : "get_process_delta_time"));
}

static uint32_t read_contacts(Actor *self, Var body, Point wanted)
{
    uint32_t contacts = gd_is_true(CALL(body, "is_on_wall")) ? PANTIN_CONTACT_WALL : 0;
    if (!is_side_view(self))
        return wanted.x != 0 || wanted.y != 0 ? contacts : 0;
    // Only a move across meets a wall or leaves it. In between, such as between two drawn steps, Godot's answer varies.
    // A new action must meet it afresh.
    uint32_t start = 1 + pantin_actor_starts(ACTOR(self));
    if (wanted.x == 0)
        contacts = self->has_body && self->wall_start == start ? PANTIN_CONTACT_WALL : 0;
    self->wall_start = contacts ? start : 0;
    if (gd_is_true(CALL(body, "is_on_floor")) && (self->has_body || wanted.y > 0))
        contacts |= PANTIN_CONTACT_GROUND;
    return contacts | (gd_is_true(CALL(body, "is_on_ceiling")) ? PANTIN_CONTACT_CEILING : 0);
}

static void slide_body(Actor *self, Var body, Point wanted, double seconds)
{
    Var transform = CALL(gd_self(self), "get_global_transform");
    Point move = gd_as_point(CALL(transform, "basis_xform", gd_vector2(wanted)));
    Point before = gd_as_point(CALL(body, "get_global_position"));
    Var snap = CALL(body, "get_floor_snap_length");
    bool stands = is_side_view(self) && wanted.y >= 0 && pantin_actor_grounded(ACTOR(self));
    if (!is_side_view(self))
        gd_set(body, "motion_mode", gd_int(MOTION_MODE_FLOATING));
    // A drawn step is made all at once, and must not step off a slope.
    if (stands)
        gd_set(body, "floor_snap_length", gd_real(gd_as_real(snap) + fabs(move.x)));
    gd_set(body, "velocity", gd_vector2((Point){move.x / seconds, move.y / seconds}));
    CALL(body, "move_and_slide");
    if (stands)
        CALL(body, "apply_floor_snap");
    gd_set(body, "floor_snap_length", snap);
    Point missed = minus(minus(gd_as_point(CALL(body, "get_global_position")), before), move);
    uint32_t contacts = read_contacts(self, body, wanted);
    bool is_rounding = !contacts && hypot(missed.x, missed.y) < 0.01;
    Var correction = CALL(CALL(transform, "affine_inverse"), "basis_xform", gd_vector2(missed));
    report(self, is_rounding ? (Point){0} : gd_as_point(correction), contacts);
}

/// A projectile has no shape, so it meets the level as a point. Other characters' bodies are for its hit boxes.
static void stop_at_walls(Actor *self, Point move)
{
    Var node = gd_self(self);
    Var ray = CALL_STATIC("PhysicsRayQueryParameters2D", "create",
                          CALL(node, "to_global", gd_vector2(minus((Point){0}, move))),
                          CALL(node, "get_global_position"), gd_int(self->wall_mask), EMPTY(GD_ARRAY));
    Var met = CALL(CALL(CALL(node, "get_world_2d"), "get_direct_space_state"), "intersect_ray", ray);
    Var collider = CALL(met, "get", gd_text("collider"));
    if (!gd_as_object(collider) || gd_is_true(CALL(collider, "is_class", gd_text("CharacterBody2D"))))
        return;
    Point back = gd_as_point(CALL(node, "to_local", CALL(met, "get", gd_text("position"))));
    bool is_ground = is_side_view(self) && gd_as_point(CALL(met, "get", gd_text("normal"))).y < -0.7;
    move_node(self, back);
    shift(self, self->followed, back);
    pantin_actor_set_position(ACTOR(self), self->followed[0], self->followed[1], self->followed[2]);
    pantin_actor_collide(ACTOR(self), is_ground ? "ground" : "wall", CONTEXT(self));
}

static void follow(Actor *self)
{
    Var body = self->body && self->apply_root_motion ? gd_object(gd.object_get_instance_from_id(self->body)) : NIL;
    bool slides = self->body && self->apply_root_motion;
    double seconds = slides ? slide_time(body) : 0, position[3];
    self->root_motion = (Point){0};
    if (slides && seconds <= 0) // no frame has run yet, so the move waits
        return;
    pantin_actor_position(ACTOR(self), position);
    Point move = minus(footing(self, position), footing(self, self->followed));
    self->root_motion = minus(project(self, position), project(self, self->followed));
    memcpy(self->followed, position, sizeof position);
    if (slides) {
        slide_body(self, body, move, seconds);
    } else if (self->apply_root_motion && (move.x != 0 || move.y != 0)) {
        move_node(self, move);
        if (self->actor && self->wall_mask && gd_is_true(CALL(gd_self(self), "is_inside_tree")))
            stop_at_walls(self, move);
    }
}

static void keep_facing(Actor *self)
{
    void *target = gd.object_get_instance_from_id(self->faced);
    double point[3];
    if (target)
        actor_from_local(self, actor_find_node(self, gd_object(target)), 0, point);
    else
        self->faced = 0;
    pantin_actor_face(ACTOR(self), target ? point : NULL, CONTEXT(self));
}

void actor_advance(Actor *self, double seconds)
{
    double exact = seconds * PANTIN_TICKS_PER_SECOND + self->spare_ticks;
    if (!(seconds >= 0 && exact <= PANTIN_MAX_DURATION)) {
        gd_error("PantinActor.advance: the time must be from 0 to 3600 seconds.");
        return;
    }
    PantinTicks ticks = (PantinTicks)(exact + 0.5);
    self->spare_ticks = exact - (double)ticks;
    self->has_begun = !gd.is_editor;
    if (self->body && self->has_body && !self->is_reported && is_side_view(self) && self->apply_root_motion)
        report(self, (Point){0}, PANTIN_CONTACT_GROUND); // from now on it has no floor but Godot's
    pantin_actor_update(ACTOR(self), ticks, CONTEXT(self));
    follow(self);
    // From here on, any step may run the game's own code, which may take the character away.
    if (self->actor && self->faced)
        keep_facing(self);
    if (self->actor && self->has_targets)
        actor_strike_targets(self);
    if (self->event_count > 0)
        actor_emit(self);
    if (self->actor && self->is_effect && pantin_actor_spent(ACTOR(self)))
        CALL(gd_self(self), "queue_free");
    actor_refresh(self);
}

// Methods

GD_METHOD(Actor, advance)
{
    actor_advance(self, gd_as_real(args[0]));
    return NIL;
}

GD_METHOD(Actor, face)
{
    bool is_node = gd_as_object(args[0]) && gd_is_true(CALL(args[0], "is_class", gd_text("Node2D")));
    self->faced = is_node ? gd.variant_get_object_instance_id(&args[0]) : 0;
    keep_facing(self);
    return NIL;
}

GD_METHOD(Actor, move)
{
    double by[3] = {0};
    shift(self, by, gd_as_point(args[0]));
    actor_check(pantin_actor_move(ACTOR(self), by[0], by[1], by[2], CONTEXT(self)), "move");
    return NIL;
}

GD_METHOD(Actor, report_contacts)
{
    report(self, gd_as_point(args[0]),
           gd_is_true(args[1]) * PANTIN_CONTACT_GROUND | gd_is_true(args[2]) * PANTIN_CONTACT_WALL |
               gd_is_true(args[3]) * PANTIN_CONTACT_CEILING);
    return NIL;
}

GD_METHOD(Actor, is_grounded)
{
    return gd_bool(pantin_actor_grounded(ACTOR(self)));
}

GD_METHOD(Actor, get_velocity)
{
    double velocity[3];
    pantin_actor_velocity(ACTOR(self), velocity);
    return gd_vector3(velocity);
}

GD_METHOD(Actor, set_velocity)
{
    float velocity[3];
    gd_to(GD_VECTOR3, args[0], velocity);
    return gd_bool(
        actor_check(pantin_actor_set_velocity(ACTOR(self), velocity[0], velocity[1], velocity[2]), "set_velocity"));
}

GD_METHOD(Actor, get_travel)
{
    double position[3];
    pantin_actor_position(ACTOR(self), position);
    return gd_vector3(position);
}

const GdMethod actor_motion_methods[] = {
    {"advance(seconds: float)", FUNCTION(advance),
     "Lets time pass, through every frame on the way. The node calls it itself unless its processing is off."},
    {"face(target: Node2D)", FUNCTION(face),
     "Keeps facing a node, as a fighter does: pushing the stick away then walks back. Null stops it."},
    {"move(by: Vector2)", FUNCTION(move),
     "Adds motion of your own to the next advance, in the node's pixels. It meets walls like any other."},
    {"report_contacts(correction: Vector2, on_floor: bool, on_wall: bool = false, on_ceiling: bool = false)",
     FUNCTION(report_contacts),
     "For physics of your own, with [member apply_root_motion] off. After each advance, pass the move that you made "
     "minus [member root_motion], and what you touch."},
    {"is_grounded() -> bool", FUNCTION(is_grounded), "Whether it stands on something. With no body it always does."},
    {"get_velocity() -> Vector3", FUNCTION(get_velocity),
     "What moves its body on top of the drawn motion, in pixels a second: x right, y toward the viewer and z up."},
    {"set_velocity(velocity: Vector3) -> bool", FUNCTION(set_velocity),
     "For a spring or a gust: x right, y toward the viewer and z up. False for a character with no body."},
    {"get_travel() -> Vector3", FUNCTION(get_travel),
     "How far it has moved itself since it began: x right, y toward the viewer and z up."},
    {0},
};
