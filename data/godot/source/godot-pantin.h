// The add-on's classes.
#pragma once

#include <pantin/pantin.h>

#include "godot-class.h"

extern const GdClass character_class, loader_class, actor_class, anchor_class, area_class;

enum { NOTIFY_ENTER_TREE = 10, NOTIFY_EXIT_TREE = 11, NOTIFY_PHYSICS = 16, NOTIFY_PROCESS = 17, NOTIFY_DRAW = 30 };

typedef struct Actor Actor;

typedef struct {
    Var texture;
    uint64_t rid; ///< 0 if it could not be read
    bool is_read;
} Page;

/// PantinCharacter
typedef struct {
    GdInstance instance;
    Var file;
    PantinCharacter *runtime; ///< NULL until the file has been read without an error
    Page *pages;
    Actor *actors; ///< the first of those that play it
    Var flash_shader;
    Var stamp; ///< changes with each export
    int64_t polled_at;
    int polls_skipped;
} Character;

/// The texture of a page, which is read when it is first asked for.
uint64_t character_page(Character *self, int page, const Actor *user);
/// The path of a file beside the character's.
Var character_path(const Character *self, const char *name);
/// Has the tree look for a new export as it runs, unless the game itself has been exported.
void character_watch(Character *self, Var tree);
/// One of the character's lists of names, given by the method that returns it, with commas between.
const char *character_list(const Character *self, const char *method);
/// Logs that there is no such thing if `index` is PANTIN_NONE.
/// @return `index`
int32_t character_found(const PantinCharacter *runtime, int32_t index, const char *kind, Var name);
#define FIND(runtime, kind, name) character_found(runtime, pantin_find_##kind(runtime, gd_as_text(name)), #kind, name)
/// The artist's own keys on an event or a box, as a dictionary.
Var keys_dictionary(const PantinKeys *keys);

typedef enum { CALLBACK_AUTO, CALLBACK_IDLE, CALLBACK_PHYSICS } ProcessCallback;

/// PantinActor. Its runtime actor has a position of its own, and the node is moved by as much as that changes.
struct Actor {
    GdInstance instance;
    const PantinCharacter *runtime;
    PantinActor *actor; ///< NULL without a character
    size_t size;
    PantinPerspective perspective;
    bool has_body;
    bool has_begun; ///< until then, setting a property changes how it starts
    bool uses_physics, is_emitting, is_reported, is_effect;
    bool apply_root_motion, has_floor, play_sounds, spawn_effects, has_targets;
    double speed_scale, spare_ticks;
    double followed[3]; ///< the position that the node has caught up with
    Point root_motion;
    Point place;         ///< the node's position, without Godot's rounding
    uint64_t body;       ///< the id of a CharacterBody2D parent, or 0
    uint64_t faced;      ///< of the node that it keeps facing, or 0
    uint64_t origin;     ///< of the actor that spawned this effect
    uint32_t wall_mask;  ///< the collision layers that stop this effect
    uint32_t wall_start; ///< 1 + the start count of the action that is against a wall, or 0
    uint16_t number;     ///< tells victims apart

    PantinEvent *events; ///< not yet sent as signals
    int event_count, event_capacity;

    PantinQuad *quads; ///< as last drawn, about the node
    size_t quad_count, layer_count;
    int32_t pose[3]; ///< action, frame and facing
    uint32_t flash;
    uint64_t canvas_item;
    bool is_flashing, has_riders;

    Character *character;
    Actor *next, *previous;
    int64_t process_callback, facing;
    Var resource, outfit, action, target_group, sound_bus, sound_players, flash_material;
};
/// The first two arguments of most of libpantin's functions.
#define ACTOR(self) (self)->actor, (self)->runtime

// godot-actor.c
/// Carries on with the character's present runtime. The one before must still exist.
void actor_rebind(Actor *self);
/// Logs an error result.
/// @return whether it is PANTIN_OK
bool actor_check(PantinResult result, const char *method);

// godot-methods.c and godot-doll.c
extern const GdMethod actor_play_methods[], actor_doll_methods[];

// godot-events.c
extern const GdMethod actor_signals[];
PantinContext actor_context(Actor *self);
#define CONTEXT(self) ((PantinContext[]){actor_context(self)})
/// Sends the events that are waiting as signals, with their sounds and effects.
void actor_emit(Actor *self);
Var actor_strike(Actor *self, Actor *victim);
void actor_strike_targets(Actor *self);

// godot-motion.c
extern const GdMethod actor_motion_methods[];
void actor_advance(Actor *self, double seconds);
/// Where a point of the runtime actor's space is, about the node.
Point actor_to_local(const Actor *self, const double world[3]);
/// The reverse. Seen from the side, it lies at the actor's y; otherwise at that height.
void actor_from_local(const Actor *self, Point local, double z, double world[3]);
/// Another node's position, about this one.
Point actor_find_node(const Actor *self, Var node);

// godot-riders.c
/// Puts its PantinAnchor and PantinArea children where the pose has them.
void actor_move_riders(const Actor *self);

// godot-draw.c
/// Has the node drawn again if its picture has changed.
void actor_refresh(Actor *self);
void actor_draw(Actor *self);
