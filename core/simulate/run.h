// One actor, simulated with a clock and a level. `simulate`, the preview and the play-test all play
// through this, so a recording gives the same result in each.
#pragma once

#include "core/character/character.h"
#include "core/simulate/script.h"

/// Touching the floor is the collision "ground", and the wall "wall".
typedef struct {
    double floor;      ///< its height, or NAN
    double wall;       ///< its distance from the origin, or NAN
    double wall_angle; ///< the way to it
    /// A body has a floor at 0 until a script gives a `floor`, or a `platform` or `solid` that is no higher.
    bool is_given;
    double faced; ///< the x that the actor is kept facing, or NAN
} PnScenery;

/// A projectile or a puff of dust: an actor of the run's character.
typedef struct {
    PantinActor *actor;
    PantinTicks born;
} PnEffect;

typedef void (*PnEventFunc)(const PantinEvent *event, void *data);

/// Read the fields freely.
typedef struct {
    PnCharacter *character;
    PantinActor *actor;
    PnScenery scenery;
    GArray *solids;  ///< of PantinSolid; may be changed between calls
    GArray *effects; ///< of PnEffect, oldest first; none is spent
    PantinTicks now;
    bool smooth; ///< the character has smooth motion somewhere
    PnEventFunc listener;
    PnEventFunc effect_listener; ///< may be set, to hear the effects too; the ticks are by their own clocks
    void *data;
} PnRun;

/// Starts the first action at tick 0, with no floor or wall.
/// @param listener may be NULL
PnRun *pn_run_new(const PnCharacter *character, PnEventFunc listener, void *data);
void pn_run_free(PnRun *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnRun, pn_run_free)

/// One update, up to that tick.
void pn_run_advance(PnRun *run, PantinTicks tick);
/// Advances to the command's tick, and applies it.
PantinResult pn_run_apply(PnRun *run, const PnScriptCommand *command);
/// For a call of the caller's own on the actor. For an effect, set its `actor` to 1 + the effect's index.
/// @param level filled in, and must last as long as the context
PantinContext pn_run_context(PnRun *run, PantinLevel *level);
/// Carries on with an edited character.
void pn_run_rebind(PnRun *run, const PnCharacter *character);

/// The interned name of the action that is playing.
const char *pn_run_action(const PnRun *run);

// The way that an activity will walk, found by running it.
typedef struct {
    double x, y; ///< as drawn
    bool stop;   ///< an action starts here
} PnRoutePoint;

typedef struct {
    GArray *points; ///< of PnRoutePoint
    PantinTicks duration;
    bool closed; ///< a looping activity is then back where and how it began
    double left, top, right, bottom;
} PnRoute;

/// From the origin, over a floor. A loop that never closes is followed for 20 seconds, and anything else for 120.
PnRoute *pn_route_new(const PnCharacter *character, const char *activity, double heading);
void pn_route_free(PnRoute *route);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnRoute, pn_route_free)

bool pn_route_equal(const PnRoute *a, const PnRoute *b);
