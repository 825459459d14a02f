// The state machine that drives a character in a world. data/docs/brains.md gives the JSON.
#pragma once

#include "core/limits.h"
#include "core/node/node.h"

/// A point on the ground; `[x, y]` in JSON.
typedef struct {
    PnNode node;
    double at[2];
} PnWaypoint;
typedef PN_LIST(PnWaypoint) PnWaypoints;

/// What makes a transition happen. The values match the WHEN_ constants of core/world/brain.h.
typedef enum {
    PN_WHEN_NEARER,
    PN_WHEN_FARTHER,
    PN_WHEN_HEALTH_BELOW,
    PN_WHEN_HEALTH_ABOVE,
    PN_WHEN_TIMER,
    PN_WHEN_EVENT,
    PN_WHEN_SIGNAL,
    PN_WHEN_ARRIVED,
    PN_WHEN_DONE,
} PnTrigger;

typedef struct {
    PnNode node;
    const char *to;
    PnTrigger when;
    double value;     ///< a distance, a health or a time, depending on `when`
    const char *name; ///< of the event or signal
} PnTransition;

/// What an actor does in a state. The values match the DOES_ constants of core/world/brain.h.
typedef enum { PN_DOES_IDLE, PN_DOES_PATROL, PN_DOES_CHASE, PN_DOES_FLEE, PN_DOES_ACTIVITY, PN_DOES_CUSTOM } PnConduct;

typedef struct {
    PnNode node;
    const char *name;
    PnConduct does;
    const char *action;    ///< to stand or to travel in; NULL for the usual one
    const char *activity;  ///< for PN_DOES_ACTIVITY
    double size[2];        ///< of the patrol's rectangle, one corner of which is the starting point
    PnWaypoints waypoints; ///< from the starting point; patrolled in place of the rectangle
    const char *signal;    ///< sent on entering the state
    double signal_radius;
    PN_LIST(PnTransition) transitions; ///< tried in order; the first whose trigger is met is taken
} PnState;

typedef struct {
    PnNode node;
    double health;
    double sight;            ///< how far away it finds a target
    PN_LIST(PnState) states; ///< the first is the starting state
} PnBrain;

extern const PnSchema pn_waypoint_schema, pn_transition_schema, pn_state_schema, pn_brain_schema;

/// Whether a trigger reads a transition's `value`.
bool pn_trigger_has_value(PnTrigger when);
/// Whether a trigger reads a transition's `name`.
bool pn_trigger_has_name(PnTrigger when);
