// A world in which actors meet: they avoid, collide, hit, carry, follow directives and run their brains.
// A game need not use it. Include <pantin/pantin.h>.
//
//     PantinWorld *world = pantin_world_new(NULL);
//     PantinObjectDef def;
//     pantin_object_defaults(&def, sizeof def);
//     def.character = guard;
//     PantinId id = pantin_world_add(world, &def, NULL);
//     pantin_world_go_to(world, id, 300, 0);
//     for (;;)
//         pantin_world_step(world);
//
// A step has two halves. First each object looks at the previous state only, and gives a list of changes; this may
// run on many threads. Then the lists are joined and applied in a fixed order. A step never allocates, and its result
// is the same bits for any number of threads.
#ifndef PANTIN_WORLD_H
#define PANTIN_WORLD_H

#include <pantin/hits.h>

#include "change.h"

typedef struct PantinWorld PantinWorld;

// Making a world

/// One object's share of the first half of a step.
typedef struct PantinTurn PantinTurn;

/// An actor has found something in its way. This struct never grows.
typedef struct PantinPathQuery {
    PantinId object;
    double from[2], to[2];
    double radius;
    int32_t realm, region;
} PantinPathQuery;

/// Does the items from `first` up to, but not including, `end`.
typedef void PantinTask(uint32_t first, uint32_t end, void *task_data);

/// `find_path`, `think` and `clip` are called from the tasks. They may read the world, which shows the previous state,
/// through the functions that take it as const.
typedef struct PantinWorldDef {
    uint32_t size;
    uint32_t capacity;           ///< the most objects at once; 1024
    uint32_t actor_size;         ///< the largest pantin_actor_size that will be added; 512
    uint32_t changes_per_object; ///< room for changes and events in one step, shared by 64 objects at a time; 4
    uint32_t report_capacity;    ///< reports that can wait to be taken; 4096
    int32_t step;                ///< ticks, up to a second; a 60th of a second
    double cell_size;            ///< of the grid, in pixels: about eight times the usual radius; 64
    double gravity;              ///< on dropped and thrown objects, in pixels a second squared; 600
    uint64_t seed;
    /// Optional: covers the items from 0 up to `count` with calls of `task`, in any order and on any threads, and
    /// returns when all are done.
    void (*run_tasks)(PantinTask *task, uint32_t count, void *task_data, void *user);
    /// Optional: asked when something is in an actor's way, and no more than five times a second.
    /// @param points room for `capacity` pairs of x and y, on the way to the goal
    /// @return how many were written; 0 leaves it to the local sidestep
    uint32_t (*find_path)(const PantinWorld *world, const PantinPathQuery *query, double *points, uint32_t capacity,
                          void *user);
    /// Optional: called each step for an object with PANTIN_OBJECT_THINKS, or whose brain is in a `custom` state.
    void (*think)(const PantinWorld *world, PantinId object, PantinTurn *turn, void *user);
    /// Optional: the game's own walls and floors. It sees each move of an actor's before it is made and may change
    /// `to`. It may see a move twice, or one that is then not made.
    /// @return the kind of collision to raise, or NULL
    const char *(*clip)(PantinId object, const double from[3], double to[3], void *user);
    void *user;
    PantinAllocator allocator; ///< optional
} PantinWorldDef;

/// @param size `sizeof(PantinWorldDef)`
PANTIN_API void pantin_world_defaults(PantinWorldDef *def, size_t size);
/// Takes all the memory that stepping will need.
/// @param def NULL for the defaults
/// @return NULL if a setting is out of range or there is no memory
PANTIN_API PantinWorld *pantin_world_new(const PantinWorldDef *def);
/// Accepts NULL.
PANTIN_API void pantin_world_free(PantinWorld *world);

/// This struct never grows.
typedef struct PantinArea {
    double left, top, right, bottom;
    int32_t region;
} PantinArea;
#define PANTIN_MAX_AREAS 64

/// Says where actors watch for neighbours; elsewhere they mind only fixed objects. No areas means everywhere.
PANTIN_API PantinResult pantin_world_set_active_areas(PantinWorld *world, const PantinArea *areas, uint32_t count);

/// Gives every actor a floor and solids to meet, before the world's `clip` sees its move.
/// @param level NULL for none. It is copied, but its solids are not: they must last, and may change between steps
PANTIN_API PantinResult pantin_world_set_level(PantinWorld *world, const PantinLevel *level);

// Objects

typedef enum PantinObjectFlag {
    PANTIN_OBJECT_SOLID = 1,      ///< other solid objects avoid it and cannot enter it
    PANTIN_OBJECT_ATTACKABLE = 2, ///< can take damage, and be a brain's target
    PANTIN_OBJECT_FIXED = 4,      ///< a wall: never bounced, and the collision that it raises is "wall", not "bump"
    PANTIN_OBJECT_PORTABLE = 8,   ///< can be picked up
    PANTIN_OBJECT_BRAIN = 16,     ///< runs its character's brain, if there is one
    PANTIN_OBJECT_THINKS = 32     ///< the world's `think` is called for it
} PantinObjectFlag;

/// The realm of an object that is in all of them.
#define PANTIN_EVERY_REALM (-1)

typedef struct PantinObjectDef {
    uint32_t size;
    uint32_t flags;                   ///< PantinObjectFlag bits; solid, attackable and brain
    const PantinCharacter *character; ///< must outlive the world; NULL for a bare shape
    double position[3];
    double direction;     ///< from 0 to 360; PANTIN_UNSET for facing 0
    double radius;        ///< of its bounding circle on the ground; 8
    double width, height; ///< when both are above 0, it is this box round its position in place of the circle
    double health;        ///< PANTIN_UNSET for its brain's, or else 100
    double bounce;        ///< how far a contact sends it back, in pixels; 4
    double speed;         ///< of a projectile, along `direction`, in pixels a second
    double damage;        ///< that it deals as a projectile, or when thrown
    PantinTicks lifetime; ///< after which it is removed; 0 for never
    PantinTicks respawn;  ///< how long after dying it comes back; 0 for never
    uint64_t tag;         ///< the game's own
    uint32_t colour;      ///< 0xRRGGBB; white
    /// Objects of different realms never collide, avoid or hurt each other, but can notice and signal each other.
    int32_t realm;
    int32_t region; ///< objects of different regions know nothing of each other
    /// A brain's target is the nearest actor of another team. Within a team other than 0, nobody is hit.
    int32_t team;
} PantinObjectDef;

/// @param size `sizeof(PantinObjectDef)`
PANTIN_API void pantin_object_defaults(PantinObjectDef *def, size_t size);
/// Allocates, the first time that it meets a character.
/// @param error may be NULL; a full world gives PANTIN_ERROR_MEMORY, and a damaged brain PANTIN_ERROR_CORRUPT
/// @return PANTIN_NOBODY on failure
PANTIN_API PantinId pantin_world_add(PantinWorld *world, const PantinObjectDef *def, PantinError *error);
/// Says what PANTIN_CHANGE_ADD, or a frame event's `spawn`, makes for a name. It allocates. A `spawn` that has no
/// definition, but names an action, makes an effect: see pantin_actor_spawn. That has no flags, and its `tag` is 0.
PANTIN_API PantinResult pantin_world_define(PantinWorld *world, const char *name, const PantinObjectDef *def,
                                            PantinError *error);
/// Hot reload: every actor of `old_character` carries on as `character`, after which the old one may be freed.
/// Take the waiting reports first, since they point into it.
PANTIN_API PantinResult pantin_world_rebind(PantinWorld *world, const PantinCharacter *old_character,
                                            const PantinCharacter *character, PantinError *error);

// Directives. An actor serves one with its travel action and its own root motion, within its turning limits and its
// branches, until it is within its radius of the goal; then it plays its first action. Activities and reactions only
// interrupt it, and its brain does no moving until it is done.

PANTIN_API PantinResult pantin_world_go_to(PantinWorld *world, PantinId id, double x, double y);
/// @param points `count` pairs of x and y; not copied, so they must last as long as the directive
PANTIN_API PantinResult pantin_world_follow(PantinWorld *world, PantinId id, const double *points, uint32_t count,
                                            bool loop);
/// Drops the directive.
PANTIN_API PantinResult pantin_world_halt(PantinWorld *world, PantinId id);
/// Has an actor with no directive change action as a directive would: through its branches, as soon as they allow.
PANTIN_API PantinResult pantin_world_ask_for(PantinWorld *world, PantinId id, int32_t action);
/// Gives a brain the object to mind; PANTIN_NOBODY lets it find its own.
PANTIN_API PantinResult pantin_world_set_target(PantinWorld *world, PantinId id, PantinId target);

// Stepping

/// What did not fit. Nothing is ever overrun.
typedef enum PantinOverflow {
    PANTIN_OVERFLOW_OBJECTS = 1, ///< an object could not be added
    PANTIN_OVERFLOW_CHANGES = 2, ///< a change or an event was lost
    PANTIN_OVERFLOW_REPORTS = 4  ///< a report was lost
} PantinOverflow;

/// Moves the world on by its `step`.
/// @return PantinOverflow bits, since the step before; 0 when all is well
PANTIN_API uint32_t pantin_world_step(PantinWorld *world);
/// Applies a change at once. Between steps only.
/// @return PANTIN_REFUSED if it was dropped
PANTIN_API PantinResult pantin_world_apply(PantinWorld *world, const PantinChange *change);
/// Adds a change to the list of the object that is thinking, which becomes its source.
/// @return PANTIN_ERROR_MEMORY if the list is full
PANTIN_API PantinResult pantin_turn_change(PantinTurn *turn, const PantinChange *change);
/// Takes the oldest reports out of the world. Those that do not fit wait for the next call.
/// @return how many were written
PANTIN_API size_t pantin_world_take_reports(PantinWorld *world, PantinReport *reports, size_t capacity);

/// An object's actor, for input and dressing, until the next step. NULL for a bare shape or a dead id.
/// @param context NULL, or where to put the context through which the world hears that actor's events
PANTIN_API PantinActor *pantin_world_control(PantinWorld *world, PantinId id, PantinContext **context);

// Rollback, between steps. A snapshot holds pointers, so it fits only the world that wrote it, until that is rebound or
// freed, and the game must keep the points and names that it had lent the world. Neither call allocates.

/// Writes all that the world holds: objects, actors, brains, directives, definitions, areas and waiting reports.
/// @return the size needed; if that is above `capacity`, nothing was written
PANTIN_API size_t pantin_world_save(const PantinWorld *world, void *bytes, size_t capacity);
/// Puts the world back, so that the same calls give the same results and the same ids. A refusal changes nothing.
/// @param error may be NULL
PANTIN_API PantinResult pantin_world_restore(PantinWorld *world, const void *bytes, size_t size, PantinError *error);

// Reading

typedef enum PantinTier {
    PANTIN_TIER_ASLEEP = 0,   ///< outside every active area
    PANTIN_TIER_WATCHING = 1, ///< for neighbours
    PANTIN_TIER_AVOIDING = 2, ///< a neighbour is near
    PANTIN_TIER_CONTACT = 3
} PantinTier;

typedef enum PantinLife {
    PANTIN_ALIVE = 0,
    PANTIN_DEAD = 1,
    PANTIN_AWAY = 2 ///< waiting to respawn: not to be drawn
} PantinLife;

typedef struct PantinObjectInfo {
    uint32_t size;
    uint32_t flags;
    const PantinCharacter *character;
    const PantinActor *actor; ///< until the next step; NULL for a bare shape
    double position[3];
    double radius, width, height;
    double health, full_health;
    PantinId target, carrier, load;
    uint64_t tag;
    const char *state_name; ///< of its brain, or NULL
    int32_t state;          ///< or PANTIN_NONE
    int32_t tier;           ///< a PantinTier
    int32_t life;           ///< a PantinLife
    int32_t directed;       ///< whether it is on its way somewhere
    int32_t realm, region, team;
    uint32_t colour;
} PantinObjectInfo;

PANTIN_API PantinTicks pantin_world_time(const PantinWorld *world);
/// The next object, in the order in which changes are applied. PANTIN_NOBODY gives the first, and follows the last.
PANTIN_API PantinId pantin_world_next(const PantinWorld *world, PantinId after);
/// @param size `sizeof(PantinObjectInfo)`
/// @return false for a dead id
PANTIN_API bool pantin_world_object(const PantinWorld *world, PantinId id, PantinObjectInfo *info, size_t size);
/// The objects of a region, in any realm, that reach into a circle.
/// @return how many there are; if that is above `capacity`, only the first were written
PANTIN_API size_t pantin_world_find(const PantinWorld *world, int32_t region, double x, double y, double radius,
                                    PantinId *ids, size_t capacity);
/// The points, as pairs of x and y, that an actor means to pass: any sidestep, then the rest of its directive.
/// Between steps only.
/// @return how many there are; if that is above `capacity`, only the first were written
PANTIN_API size_t pantin_world_route(PantinWorld *world, PantinId id, double *points, size_t capacity);

#endif
