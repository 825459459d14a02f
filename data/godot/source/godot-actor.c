// PantinActor: its properties, and its life in the tree.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "godot-pantin.h"

bool actor_check(PantinResult result, const char *method)
{
    if (result < 0)
        gd_error(gd_format("PantinActor.%s: %s", method, pantin_result_text(result)));
    return result == PANTIN_OK;
}

// How it starts

/// Starts an action as if it had been the first: the step and the events of the one before it never happened.
static void start_with(Actor *self, int32_t action)
{
    pantin_actor_set_position(ACTOR(self), self->followed[0], self->followed[1], self->followed[2]);
    self->event_count = 0;
    if (gd.is_editor) {
        pantin_actor_seek(ACTOR(self), action, 0, PANTIN_NONE);
        return;
    }
    pantin_actor_play(ACTOR(self), action, CONTEXT(self));
    if (self->event_count > 0 && self->events[0].kind == PANTIN_EVENT_ACTION_INTERRUPTED)
        memmove(self->events, self->events + 1, --self->event_count * sizeof *self->events);
}

GD_METHOD(Actor, set_action)
{
    gd_keep(&self->action, args[0]);
    int32_t action = self->actor && *gd_as_text(args[0]) ? FIND(self->runtime, action, args[0]) : PANTIN_NONE;
    if (action == PANTIN_NONE ||
        (action == pantin_actor_action(ACTOR(self)) && pantin_actor_frame_left(ACTOR(self)) > 0))
        return NIL;
    if (self->has_begun)
        pantin_actor_play(ACTOR(self), action, CONTEXT(self));
    else
        start_with(self, action);
    return NIL;
}

GD_METHOD(Actor, get_action)
{
    return self->actor ? gd_text(pantin_character_action(self->runtime, pantin_actor_action(ACTOR(self)))->name)
                       : self->action;
}

GD_METHOD(Actor, set_facing)
{
    self->facing = gd_as_int(args[0]);
    if (!self->actor || self->facing == pantin_actor_facing(ACTOR(self)))
        return NIL;
    const PantinFacingInfo *facing = pantin_character_facing(self->runtime, (int32_t)self->facing);
    if (actor_check(facing ? pantin_actor_set_heading(ACTOR(self), facing->angle) : PANTIN_ERROR_ARGUMENT, "facing") &&
        !self->has_begun)
        start_with(self, pantin_actor_action(ACTOR(self)));
    return NIL;
}

GD_METHOD(Actor, get_facing)
{
    return gd_int(self->actor ? pantin_actor_facing(ACTOR(self)) : self->facing);
}

GD_METHOD(Actor, set_outfit)
{
    if (self->actor) {
        int32_t first = pantin_character_outfit(self->runtime, 0) ? 0 : PANTIN_NONE;
        bool is_named = *gd_as_text(args[0]);
        int32_t outfit = is_named ? FIND(self->runtime, outfit, args[0]) : first;
        if (is_named && outfit == PANTIN_NONE)
            return NIL;
        pantin_actor_set_outfit(ACTOR(self), outfit);
    }
    gd_keep(&self->outfit, args[0]);
    return NIL;
}

// Its character

/// @param had_another character, whose names this one need not have
static void start_afresh(Actor *self, bool had_another)
{
    if (had_another && pantin_find_outfit(self->runtime, gd_as_text(self->outfit)) == PANTIN_NONE)
        gd_keep(&self->outfit, NIL);
    if (had_another && pantin_find_action(self->runtime, gd_as_text(self->action)) == PANTIN_NONE)
        gd_keep(&self->action, NIL);
    if (had_another && !pantin_character_facing(self->runtime, (int32_t)self->facing))
        self->facing = 0;
    self->event_count = 0;
    memset(self->followed, 0, sizeof self->followed);
    self->has_begun = false;
    pantin_actor_init(self->actor, self->size, self->runtime, CONTEXT(self));
    if (gd.is_editor)
        start_with(self, 0);
    set_outfit(self, (Var[]){self->outfit});
    set_facing(self, (Var[]){gd_int(self->facing)});
    set_action(self, (Var[]){self->action});
}

void actor_rebind(Actor *self)
{
    PantinActor *old = self->actor;
    const PantinCharacter *old_runtime = self->runtime;
    free(self->quads);
    self->runtime = self->character ? self->character->runtime : NULL;
    self->actor = NULL;
    self->quads = NULL;
    self->quad_count = self->event_count = 0;
    self->pose[0] = PANTIN_NONE;
    self->is_reported = false;
    if (self->runtime) {
        const PantinCharacterInfo *info = pantin_character_info(self->runtime);
        self->perspective = info->perspective;
        self->has_body = pantin_character_body(self->runtime) != NULL;
        self->layer_count = info->layer_count;
        self->quads = gd_calloc(self->layer_count, sizeof *self->quads);
        self->size = pantin_actor_size(self->runtime);
        self->actor = gd_calloc(1, self->size);
        if (!old || !self->has_begun ||
            pantin_actor_rebind(self->actor, self->size, self->runtime, old, old_runtime) != PANTIN_OK)
            start_afresh(self, old != NULL);
    }
    free(old);
    if (!self->instance.object)
        return;
    CALL(gd_self(self), "queue_redraw");
    if (gd.is_editor) {
        CALL(gd_self(self), "call_deferred", gd_text("notify_property_list_changed"));
        CALL(gd_self(self), "update_configuration_warnings");
    }
}

static void use_character(Actor *self, Character *character, Var resource)
{
    if (self->character)
        *(self->previous ? &self->previous->next : &self->character->actors) = self->next;
    if (self->next)
        self->next->previous = self->previous;
    self->character = character;
    self->previous = NULL;
    self->next = character ? character->actors : NULL;
    if (self->next)
        self->next->previous = self;
    if (character)
        character->actors = self;
    actor_rebind(self);
    gd_keep(&self->resource, resource);
}

static void settle_in_tree(Actor *self)
{
    Var node = gd_self(self);
    if (!gd_is_true(CALL(node, "is_inside_tree")))
        return;
    if (self->character)
        character_watch(self->character, CALL(node, "get_tree"));
    Var parent = CALL(node, "get_parent");
    bool is_body = gd_as_object(parent) && gd_is_true(CALL(parent, "is_class", gd_text("CharacterBody2D")));
    self->body = is_body && !self->is_effect ? gd.variant_get_object_instance_id(&parent) : 0;
    bool used_physics = self->uses_physics;
    self->uses_physics = self->process_callback == CALLBACK_AUTO ? is_body : self->process_callback == CALLBACK_PHYSICS;
    if (self->uses_physics && !used_physics && gd_is_true(CALL(node, "is_processing")))
        CALL(node, "set_physics_process", gd_bool(true));
}

GD_METHOD(Actor, set_character)
{
    Character *character = gd_instance(args[0], &character_class);
    if (character != self->character) {
        use_character(self, character, character ? args[0] : NIL);
        settle_in_tree(self);
    }
    return NIL;
}

// Other properties

GD_METHOD(Actor, set_process_callback)
{
    self->process_callback = gd_as_int(args[0]);
    settle_in_tree(self);
    return NIL;
}

GD_METHOD(Actor, set_target_group)
{
    gd_keep(&self->target_group, args[0]);
    self->has_targets = *gd_as_text(args[0]);
    return NIL;
}

GD_METHOD(Actor, set_speed_scale)
{
    self->speed_scale = fmax(gd_as_real(args[0]), 0);
    return NIL;
}

GD_METHOD(Actor, get_speed_scale)
{
    return gd_real(self->speed_scale);
}

GD_METHOD(Actor, get_root_motion)
{
    return gd_vector2(self->root_motion);
}

static const char *list_outfits(void *self)
{
    return character_list(((Actor *)self)->character, "get_outfits");
}

static const char *list_actions(void *self)
{
    return character_list(((Actor *)self)->character, "get_actions");
}

static const char *list_facings(void *instance)
{
    static const char *const compass[] = {" right", "", " down", "", " left", "", " up", ""};
    const Actor *self = instance;
    const char *list = NULL;
    for (int i = 0; self->runtime && pantin_character_facing(self->runtime, i); i++) {
        double angle = pantin_character_facing(self->runtime, i)->angle;
        list = gd_format("%s%s%.0f°%s", list ? list : "", list ? "," : "", angle,
                         fmod(angle, 45) == 0 ? compass[(int)angle / 45 % 8] : "");
    }
    return list;
}

static const GdProperty properties[] = {
    {"character: PantinCharacter",
     "The exported .pchar. Given another while it plays, the actor carries on in the action and parts of the same "
     "names.",
     offsetof(Actor, resource), .set = FUNCTION(set_character)},
    {"outfit: String", "Setting it changes every layer. Empty is the first outfit.", offsetof(Actor, outfit),
     .set = FUNCTION(set_outfit), .list = list_outfits},
    {"facing: int", "Which of the character's facings shows. Setting it turns at once; see also [method steer].", 0,
     FUNCTION(get_facing), FUNCTION(set_facing), .list = list_facings},
    {"action: String",
     "The action that is playing. Setting it starts that action with no permission asked, unless it is under way.", 0,
     FUNCTION(get_action), FUNCTION(set_action), .list = list_actions},
    {"speed_scale: float", "How fast time passes for it, when it advances by itself.", 0, FUNCTION(get_speed_scale),
     FUNCTION(set_speed_scale)},
    {"process_callback: int",
     "When it advances. Auto is in physics frames under a [CharacterBody2D], and otherwise in process frames. To "
     "advance it yourself, turn that processing off.",
     offsetof(Actor, process_callback), .set = FUNCTION(set_process_callback), .choices = "Auto,Idle,Physics"},
    {"apply_root_motion: bool",
     "Whether it moves itself or, if that is a [CharacterBody2D], its parent. If not, it plays on the spot and "
     "[member root_motion] is yours to apply.",
     offsetof(Actor, apply_root_motion)},
    {"root_motion: Vector2",
     "The move on the screen of the last advance, and of any calls since the one before, in the node's own pixels.", 0,
     FUNCTION(get_root_motion)},
    {"has_floor: bool",
     "Whether a fall ends at the height where the actor began. Seen from the side under a [CharacterBody2D], only "
     "Godot's collisions count.",
     offsetof(Actor, has_floor)},
    {"target_group: String", "After each advance, it and its effects [method strike] the other actors of this group.",
     offsetof(Actor, target_group), .set = FUNCTION(set_target_group)},
    {"spawn_effects: bool", "Whether an event that spawns one of the character's actions makes a node for it.",
     offsetof(Actor, spawn_effects)},
    {"play_sounds: bool", "Whether events play their sounds. A headless Godot plays none.",
     offsetof(Actor, play_sounds)},
    {"sound_bus: String", "The audio bus of those sounds.", offsetof(Actor, sound_bus)},
    {0},
};

// The node

GD_METHOD(Actor, get_warnings)
{
    Var warnings = EMPTY(GD_PACKED_STRING_ARRAY);
    if (!self->actor)
        CALL(warnings, "append",
             gd_text(self->character ? "The character's file is missing or damaged. Export it again from Pantin."
                                     : "Set Character to a .pchar file that Pantin has exported."));
    return warnings;
}

static const GdMethod virtual_methods[] = {
    {"_get_configuration_warnings() -> PackedStringArray", FUNCTION(get_warnings)},
    {0},
};

static void create(void *instance)
{
    static _Atomic uint16_t made;
    Actor *self = instance;
    self->number = made++;
    self->speed_scale = 1;
    self->apply_root_motion = self->has_floor = self->play_sounds = self->spawn_effects = true;
    gd_keep(&self->sound_bus, gd_text("Master"));
    CALL(gd_self(self), "set_process", gd_bool(!gd.is_editor));
}

static void destroy(void *instance)
{
    Actor *self = instance;
    use_character(self, NULL, NIL);
    free(self->events);
    Var *kept[] = {&self->outfit,    &self->action,        &self->target_group,
                   &self->sound_bus, &self->sound_players, &self->flash_material};
    for (int i = 0; i < COUNT(kept); i++)
        gd_keep(kept[i], NIL);
}

static void notify(void *instance, int what)
{
    Actor *self = instance;
    if (what == (self->uses_physics ? NOTIFY_PHYSICS : NOTIFY_PROCESS) && self->actor && !gd.is_editor) {
        double delta = 0;
        gd.object_method_bind_ptrcall(self->uses_physics ? gd.physics_delta : gd.process_delta, self->instance.object,
                                      NULL, &delta);
        actor_advance(self, delta * self->speed_scale);
    } else if (what == NOTIFY_DRAW) {
        actor_draw(self);
    } else if (what == NOTIFY_ENTER_TREE) {
        settle_in_tree(self);
    } else if (what == NOTIFY_EXIT_TREE) {
        self->body = 0;
    }
}

static bool can_call(void *instance, const char *method)
{
    const Actor *self = instance;
    if (!self->character) // a damaged one is in the log already
        gd_error(gd_format("PantinActor.%s: the node has no character.", method));
    return self->actor != NULL;
}

static void changed(void *instance, bool by_method)
{
    Actor *self = instance;
    self->has_begun |= by_method && !gd.is_editor;
    if (self->has_begun)
        actor_emit(self);
    actor_refresh(self);
}

const GdClass actor_class = {
    "PantinActor",
    "Node2D",
    "Plays a character exported from Pantin.",
    "It stands with its feet at its position, and moves as the artist drew it. Give it input with [method stick], "
    "[method press] and [method lift], and dress it with [member outfit] and [method set_part].\n"
    "Under a [CharacterBody2D] it moves that body, and Godot's floors, walls and ceilings reach the character as "
    "collisions. [PantinAnchor] and [PantinArea] children follow its anchors and boxes.",
    sizeof(Actor),
    .methods = {actor_motion_methods, actor_play_methods, actor_doll_methods, virtual_methods},
    .signals = actor_signals,
    .properties = properties,
    .create = create,
    .destroy = destroy,
    .notify = notify,
    .can_call = can_call,
    .changed = changed,
};
