// A PantinActor's events become signals, sounds and effects; and its blows land.
#include <stdlib.h>
#include <string.h>

#include "godot-pantin.h"

enum { MOST_EVENTS = 1 << 16, INTERNAL_MODE_BACK = 2, SOUNDS_AT_ONCE = 4 };

/// Those up to `contact` are in the order of PantinEventKind.
const GdMethod actor_signals[] = {
    {"event(event_name: String, payload: Dictionary)", NULL,
     "One of the artist's own events. The payload has its text, number, spawn, sound, anchor and keys, the global "
     "position of that anchor, and the time by [method get_time]."},
    {"action_started(action: String)", NULL, "An action has started."},
    {"action_finished(action: String)", NULL, "The last frame of an action that does not loop has ended."},
    {"action_interrupted(action: String)", NULL, "Another action has started before this one had finished."},
    {"activity_done(activity: String)", NULL, "The last step of an activity has ended."},
    {"activity_cancelled(activity: String)", NULL, "An activity was cut short."},
    {"tween_done(property: String)", NULL, "A tween has reached its target."},
    {"request_taken(input: String)", NULL, "A request or a held input has started an action."},
    {"request_expired(input: String)", NULL, "A request has waited for the whole input buffer."},
    {"contact(kind: String)", NULL, "Its body has met the ground, a ledge, the apex, a ceiling or a wall."},
    {"hit_dealt(victim: PantinActor, hit: Dictionary)", NULL,
     "A blow of its own, or of one of its effects, has landed or been blocked. See [method strike]."},
    {"hit_taken(attacker: PantinActor, hit: Dictionary)", NULL, "It has been struck. See [method strike]."},
    {"spawned(effect: PantinActor)", NULL,
     "An event has made a projectile or an effect: a new node beside this one, which frees itself when it is spent."},
    {0},
};

/// Handlers may do anything to the node, so they are not run from inside the runtime.
static void queue_event(PantinContext *context, PantinActor *actor, const PantinEvent *event)
{
    (void)actor;
    Actor *self = context->user;
    if (self->event_count == MOST_EVENTS || event->kind > PANTIN_EVENT_CONTACT)
        return;
    if (self->event_count == self->event_capacity) {
        self->event_capacity = self->event_capacity ? 2 * self->event_capacity : 4;
        PantinEvent *events = gd_calloc(self->event_capacity, sizeof *events);
        if (self->events)
            memcpy(events, self->events, self->event_count * sizeof *events);
        free(self->events);
        self->events = events;
    }
    self->events[self->event_count++] = *event;
    if (self->event_count == MOST_EVENTS)
        gd_error("PantinActor: one call has made 65,536 events, and the rest are dropped.");
}

PantinContext actor_context(Actor *self)
{
    static const PantinLevel flat = {.has_floor = 1}, bottomless = {0};
    PantinContext context;
    pantin_context_defaults(&context, sizeof context);
    context.listener = queue_event;
    context.user = self;
    // With no level, a body has a floor of its own until contacts are reported.
    if (self->perspective != PANTIN_SIDE_VIEW || !(self->body || self->is_reported))
        context.level = self->has_floor == self->has_body ? NULL : self->has_floor ? &flat : &bottomless;
    return context;
}

static Var to_global(const Actor *self, const double world[3])
{
    return CALL(gd_self(self), "to_global", gd_vector2(actor_to_local(self, world)));
}

static void play_sound(Actor *self, const char *name)
{
    if (gd_type(self->sound_players) == GD_NIL)
        gd_keep(&self->sound_players, EMPTY(GD_DICTIONARY));
    Var path = character_path(self->character, name), player = CALL(self->sound_players, "get", path);
    if (!gd_as_object(player)) {
        if (strcmp(gd_as_text(CALL(gd_singleton("DisplayServer"), "get_name")), "headless") == 0)
            return;
        Var loader = gd_singleton("ResourceLoader");
        if (!gd_is_true(CALL(loader, "exists", path, gd_text("AudioStream"))))
            return; // the export has said that it is missing, or Godot has yet to import it
        player = gd_new("AudioStreamPlayer2D");
        gd_set(player, "stream", CALL(loader, "load", path));
        gd_set(player, "max_polyphony", gd_int(SOUNDS_AT_ONCE));
        gd_set(self->sound_players, gd_as_text(path), player);
        CALL(gd_self(self), "add_child", player, gd_bool(false), gd_int(INTERNAL_MODE_BACK));
    }
    gd_set(player, "bus", self->sound_bus);
    CALL(player, "play");
}

/// A node for an effect, not yet in the tree.
static Var make_effect(const Actor *self, int32_t action, const double position[3])
{
    static const char *const copied[] = {"character",      "speed_scale", "has_floor",   "target_group",
                                         "play_sounds",    "sound_bus",   "modulate",    "material",
                                         "texture_filter", "z_index",     "process_mode"};
    Var parent = gd_self(self), node = gd_new(actor_class.name);
    for (int i = 0; i < COUNT(copied); i++)
        gd_set(node, copied[i], CALL(parent, "get", gd_text(copied[i])));
    Actor *effect = gd_instance(node, &actor_class);
    effect->is_effect = effect->has_begun = true;
    effect->origin = self->is_effect ? self->origin : gd.variant_get_object_instance_id(&parent);
    effect->process_callback = self->uses_physics ? CALLBACK_PHYSICS : CALLBACK_IDLE;
    effect->wall_mask =
        self->body ? gd_as_int(CALL(CALL(parent, "get_parent"), "get_collision_mask")) : self->wall_mask;
    effect->has_floor &= self->perspective != PANTIN_SIDE_VIEW || !(self->body || self->is_reported);
    effect->event_count = 0;
    memcpy(effect->followed, position, sizeof effect->followed);
    pantin_actor_spawn(effect->actor, effect->size, self->runtime, self->actor, action, position, CONTEXT(effect));
    return node;
}

static void spawn(Actor *self, int32_t action, const double position[3])
{
    Var node = gd_self(self), effect = make_effect(self, action, position);
    Point at = actor_to_local(self, position), lift = actor_to_local(gd_instance(effect, &actor_class), position);
    Var transform =
        CALL(CALL(node, "get_global_transform"), "translated_local", gd_vector2((Point){at.x - lift.x, at.y - lift.y}));
    Var sibling = self->body ? CALL(node, "get_parent") : node;
    // A parent that is still readying its children can take no more.
    const char *how = gd_is_true(CALL(CALL(sibling, "get_parent"), "is_node_ready")) ? "call" : "call_deferred";
    CALL(sibling, how, gd_text("add_sibling"), effect);
    CALL(effect, how, gd_text("set_global_transform"), transform);
    CALL(effect, how, gd_text("reset_physics_interpolation"));
    if (self->instance.object)
        CALL(node, "emit_signal", gd_text("spawned"), effect);
}

static Var make_payload(const Actor *self, const PantinEvent *event)
{
    const PantinEventInfo *info = event->info;
    Var payload = EMPTY(GD_DICTIONARY);
    gd_set(payload, "text", gd_text(info->text));
    gd_set(payload, "number", gd_real(info->number));
    gd_set(payload, "spawn", gd_text(info->spawn));
    gd_set(payload, "sound", gd_text(info->sound));
    gd_set(payload, "anchor", gd_text(info->anchor));
    gd_set(payload, "keys", keys_dictionary(&info->keys));
    gd_set(payload, "position", to_global(self, event->anchor));
    gd_set(payload, "time", gd_real((double)event->tick / PANTIN_TICKS_PER_SECOND));
    return payload;
}

static void emit_event(Actor *self, PantinEvent event)
{
    const char *signature = actor_signals[event.kind].signature;
    Var node = gd_self(self), signal = gd_text(gd_format("%.*s", (int)strcspn(signature, "("), signature));
    bool is_heard = gd_is_true(CALL(node, "has_connections", signal));
    // The event's texts are the character's, which the game's code may take away.
    Var args[] = {signal, is_heard ? gd_text(event.name) : NIL,
                  is_heard && event.info ? make_payload(self, &event) : NIL};
    bool plays = event.info && event.info->sound && self->play_sounds;
    int32_t effect = self->spawn_effects ? pantin_event_effect(self->runtime, &event) : PANTIN_NONE;
    if ((plays || effect != PANTIN_NONE) && gd_is_true(CALL(node, "is_inside_tree"))) {
        if (plays)
            play_sound(self, event.info->sound);
        if (effect != PANTIN_NONE && self->actor)
            spawn(self, effect, event.anchor);
    }
    if (is_heard && self->instance.object)
        gd_call(node, "emit_signal", args, event.info ? 3 : 2);
}

void actor_emit(Actor *self)
{
    if (self->is_emitting) // a handler's own events come after those that are waiting
        return;
    self->is_emitting = true;
    for (int i = 0; i < self->event_count && !gd.is_editor; i++) {
        GdTemporary *mark = gd_begin();
        emit_event(self, self->events[i]);
        gd_end(mark);
    }
    self->event_count = 0;
    self->is_emitting = false;
}

// Hits

/// Each actor has a space of its own, so the test is on a copy of the victim, put where its node is.
static bool test_hit(const Actor *self, const Actor *victim, PantinHit *hit)
{
    double position[3];
    pantin_actor_position(ACTOR(victim), position);
    Point node = actor_find_node(self, gd_self(victim)), own = actor_to_local(victim, position);
    actor_from_local(self, (Point){node.x + own.x, node.y + own.y}, position[2], position);
    PantinActor *copy = memcpy(gd_allocate(victim->size), victim->actor, victim->size);
    pantin_actor_set_position(copy, victim->runtime, position[0], position[1], position[2]);
    return pantin_actor_test_hit(ACTOR(self), copy, victim->runtime, NULL, hit);
}

Var actor_strike(Actor *self, Actor *victim)
{
    PantinHit hit;
    if (!victim || !victim->actor || victim == self || !test_hit(self, victim, &hit) ||
        !pantin_actor_mark_struck(ACTOR(self), victim->number))
        return NIL;
    Var result = EMPTY(GD_DICTIONARY), attacker = gd_self(self), struck = gd_self(victim);
    gd_set(result, "damage", gd_real(hit.damage));
    gd_set(result, "blocked", gd_bool(hit.blocked));
    gd_set(result, "box", gd_text(hit.box->name));
    gd_set(result, "keys", keys_dictionary(&hit.box->keys));
    gd_set(result, "position", to_global(self, hit.position));
    victim->has_begun = true;
    pantin_actor_take_hit(ACTOR(victim), &hit, CONTEXT(victim));
    pantin_actor_deal_hit(ACTOR(self), &hit, CONTEXT(self));
    actor_refresh(victim);
    if (self->origin && gd.object_get_instance_from_id(self->origin))
        attacker = gd_object(gd.object_get_instance_from_id(self->origin));
    CALL(struck, "emit_signal", gd_text("hit_taken"), attacker, result);
    if (gd_as_object(attacker))
        CALL(attacker, "emit_signal", gd_text("hit_dealt"), gd_as_object(struck) ? struck : NIL, result);
    return result;
}

static bool has_hit_box(const Actor *self)
{
    const PantinPoseInfo *pose =
        pantin_character_pose(self->runtime, pantin_actor_action(ACTOR(self)), pantin_actor_frame(ACTOR(self)),
                              pantin_actor_facing(ACTOR(self)));
    for (int i = 0; i < pose->boxes.count; i++)
        if (pantin_character_box(self->runtime, pose->boxes.first + i)->kind == PANTIN_BOX_HIT)
            return true;
    return false;
}

void actor_strike_targets(Actor *self)
{
    if (!has_hit_box(self) || !gd_is_true(CALL(gd_self(self), "is_inside_tree")))
        return;
    Var targets = CALL(CALL(gd_self(self), "get_tree"), "get_nodes_in_group", self->target_group);
    for (int64_t i = 0, count = gd_as_int(CALL(targets, "size")); i < count && self->actor; i++) {
        Var target = CALL(targets, "get", gd_int(i));
        if (gd.variant_get_object_instance_id(&target) != self->origin)
            actor_strike(self, gd_instance(target, &actor_class));
    }
}
