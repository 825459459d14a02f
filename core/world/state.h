// What a world is made of.
//
// An object is in three parts, by who may write each during the first half of a step:
//   its Body and its actor  exist twice; everyone reads the previous ones, and its own turn writes the next;
//   its Mind                is read and written only by its own turn;
//   the rest of its Object  is written by nobody.
#pragma once

#include <pantin/pantin.h>
#include <pantin/world.h>

#include "grid.h"
#include "profile.h"

#define TICKS_OF_MS(ms) ((PantinTicks)(ms)*PANTIN_TICKS_PER_MS)
#define LARGEST_DISTANCE 1e9

enum {
    BATCH_SIZE = 64, ///< objects that share a change list; the work is cut the same way for any number of threads
    REST_ACTION = 0,
    MAX_ROUTE = 12,
    MAX_STRUCK = 32,
};

typedef struct {
    double position[3];
    Shape shape;
    double stature; ///< how high it reaches above its position
    int32_t region, realm, team;
    uint32_t flags; ///< those in force: nothing that is dead, carried or in flight is solid
    bool used;
    uint8_t life, tier;
    bool directed; ///< on its way somewhere
    bool parked;   ///< standing where a directive left it
    bool pressing; ///< has been held up for long, and asks others to give way
    int32_t state;
    Vector velocity; ///< that it means to keep, in pixels a second
    Vector goal;
    double stride;
    PantinId target;
} Body;

typedef struct {
    const double *points; ///< NULL for just `origin`
    Vector origin;        ///< what the points are measured from
    uint32_t count, next;
    double within;
    int32_t action;
    bool active, loop;
    bool given; ///< by the game, not by the brain
} Directive;

typedef struct {
    Vector points[MAX_ROUTE];
    uint32_t count, next;
} Route;

/// A direction in which an actor can really go.
typedef struct {
    Vector direction;
    double heading; ///< to steer to
} Way;

/// How a directive is being served.
typedef struct {
    Route route;    ///< from the game's pathfinder
    Route sidestep; ///< on the way to the route's next point, or to the goal
    Way way;
    Vector leg_end;
    bool has_leg, blocked;
    double speed;
    double room; ///< to the nearest neighbour
    PantinTicks rest_until, search_at;
    double nearest; ///< to the goal so far
    PantinTicks nearest_at;
    uint32_t frustration;
    bool giving_way; ///< the route leads out of another's way
    uint32_t ways_given;
} Steering;

typedef struct {
    uint64_t random;
    Directive directive;
    int32_t settle_into; ///< an action to change to as soon as it may, or PANTIN_NONE
    int32_t last_gait;   ///< the action that the world last chose for it
    bool arrived, activity_started;
    uint64_t triggered; ///< a bit for each of the state's transitions whose event or signal has come
    PantinTicks entered_at;
    PantinTicks timer_at, remove_at, respawn_at; ///< 0 for never
    const char *timer_name;
    Vector move;      ///< waiting to be checked against its neighbours
    Vector push;      ///< what is left of a bounce
    double flight[3]; ///< pixels a second
    bool flying, falling;
    uint32_t swing, struck_count;
    Steering steering;
    uint32_t struck[MAX_STRUCK];
} Mind;

typedef struct {
    uint32_t generation;
    const Profile *profile; ///< NULL for a bare shape
    PantinId carrier, load;
    PantinId source; ///< who shot or threw it
    bool is_effect;
    PantinId chosen_target;
    double health;
    Mind mind;
    const char *anchor; ///< of its carrier's, on which it rides
    struct {
        PantinId other;
        PantinTicks at;
    } touches[2]; ///< the latest first
    uint32_t next_free;
    PantinObjectDef def;
} Object;

typedef struct {
    PantinId source, target;
    PantinHit hit;
} Blow;

/// What a turn gives.
typedef struct {
    enum {
        ENTRY_CHANGE,
        ENTRY_HIT,
        ENTRY_LANDING, ///< the change's target has come down to the ground
        ENTRY_REPORT
    } kind;
    union {
        PantinChange change;
        PantinReport report;
        Blow blow;
    };
} Entry;

typedef struct {
    Entry *entries;
    uint32_t count;
    bool overflowed;
    uint64_t crowded; ///< a bit for each object whose move must be checked
    uint64_t carried;
    double longest_move;
    PantinActor *spare;
} Batch;

typedef struct Definition Definition;
struct Definition {
    Definition *next;  ///< of those in force
    Definition *older; ///< of all that were ever made, which a snapshot may still name
    PantinObjectDef def;
    char name[];
};

struct PantinWorld {
    PantinWorldDef def;
    PantinTicks time;
    uint64_t steps;
    uint32_t count;      ///< one past the last index ever used
    uint32_t first_free; ///< an index plus one
    Object *objects;
    Body *bodies, *next_bodies;
    unsigned char *actors, *next_actors;
    Batch *batches;
    PantinId *found; ///< room for every object
    Grid grid;
    Profile *profiles;
    double hurt_reach; ///< the greatest of theirs
    Definition *definitions, *newest_definition;
    uint64_t identity; ///< follows from its address and settings, and changes with each rebind
    PantinArea areas[PANTIN_MAX_AREAS];
    uint32_t area_count;
    PantinLevel level;
    bool has_level;
    PantinReport *reports; ///< a ring
    uint32_t first_report, report_count;
    uint32_t overflow;
    bool in_first_half;
    PantinContext context; ///< outside the first half
};

static inline uint32_t index_of(PantinId id)
{
    return (uint32_t)id;
}

static inline PantinId id_at(const PantinWorld *world, uint32_t index)
{
    return (PantinId)world->objects[index].generation << 32 | index;
}

static inline bool exists(const PantinWorld *world, PantinId id)
{
    return index_of(id) < world->count && world->bodies[index_of(id)].used && id_at(world, index_of(id)) == id;
}

static inline PantinActor *actor_at(const PantinWorld *world, uint32_t index)
{
    return (PantinActor *)(world->actors + (size_t)index * world->def.actor_size);
}

static inline bool realms_meet(int32_t a, int32_t b)
{
    return a == b || a == PANTIN_EVERY_REALM || b == PANTIN_EVERY_REALM;
}

/// NULL if it has none.
static inline const PantinLevel *level_of(const PantinWorld *world)
{
    return world->has_level ? &world->level : NULL;
}

/// Whether `other` is something that `body`, if solid, cannot enter.
static inline bool obstructs(const Body *other, const Body *body)
{
    return (other->flags & PANTIN_OBJECT_SOLID) && realms_meet(body->realm, other->realm) &&
           ((other->flags & PANTIN_OBJECT_FIXED) ||
            (body->tier != PANTIN_TIER_ASLEEP && body->position[2] < other->position[2] + other->stature &&
             other->position[2] < body->position[2] + body->stature));
}

static inline bool is_distance(double value)
{
    return fabs(value) <= LARGEST_DISTANCE;
}

static inline double step_seconds(const PantinWorld *world)
{
    return world->def.step / (double)PANTIN_TICKS_PER_SECOND;
}
