#include "core/document/brain.h"

static const PnField waypoint_fields[] = {
    {PN_FIELD(PnWaypoint, at, "at", VECTOR), .length = 2, .required = true},
};
const PnSchema pn_waypoint_schema = {PN_SCHEMA(PnWaypoint, waypoint_fields), .shorthand = true, .one_line = true};

static const char *const triggers[] = {"nearer", "farther", "health-below", "health-above", "timer",
                                       "event",  "signal",  "arrived",      "done",         NULL};
static const PnField transition_fields[] = {
    {PN_FIELD(PnTransition, to, "to", TEXT), .required = true, .refers = PN_REFERS_STATE},
    {PN_FIELD(PnTransition, when, "when", CHOICE), .required = true, .choices = triggers},
    {PN_FIELD(PnTransition, value, "value", NUMBER), .maximum = PN_MAX_DURATION_MS},
    {PN_FIELD(PnTransition, name, "name", TEXT)},
};
const PnSchema pn_transition_schema = {PN_SCHEMA(PnTransition, transition_fields), .one_line = true};

static const char *const conducts[] = {"idle", "patrol", "chase", "flee", "activity", "custom", NULL};
static const PnField state_fields[] = {
    {PN_FIELD(PnState, name, "name", TEXT), .required = true},
    {PN_FIELD(PnState, does, "does", CHOICE), .choices = conducts},
    {PN_FIELD(PnState, action, "action", TEXT), .refers = PN_REFERS_ACTION},
    {PN_FIELD(PnState, activity, "activity", TEXT), .refers = PN_REFERS_ACTIVITY},
    {PN_FIELD(PnState, size, "size", VECTOR), .length = 2},
    {PN_FIELD(PnState, waypoints, "waypoints", LIST), .schema = &pn_waypoint_schema, .maximum = PN_MAX_WAYPOINTS},
    {PN_FIELD(PnState, signal, "signal", TEXT)},
    {PN_FIELD(PnState, signal_radius, "signalRadius", NUMBER), .fallback = 200, .maximum = PN_MAX_DISTANCE},
    {PN_FIELD(PnState, transitions, "transitions", LIST), .schema = &pn_transition_schema,
     .maximum = PN_MAX_TRANSITIONS},
};
const PnSchema pn_state_schema = {PN_SCHEMA(PnState, state_fields)};

static const PnField brain_fields[] = {
    {PN_FIELD(PnBrain, health, "health", NUMBER), .fallback = 100, .minimum = 1, .maximum = PN_MAX_DISTANCE},
    {PN_FIELD(PnBrain, sight, "sight", NUMBER), .fallback = 300, .maximum = PN_MAX_DISTANCE},
    {PN_FIELD(PnBrain, states, "states", LIST), .schema = &pn_state_schema, .maximum = PN_MAX_STATES},
};
const PnSchema pn_brain_schema = {PN_SCHEMA(PnBrain, brain_fields)};

bool pn_trigger_has_value(PnTrigger when)
{
    return when <= PN_WHEN_TIMER;
}

bool pn_trigger_has_name(PnTrigger when)
{
    return when == PN_WHEN_EVENT || when == PN_WHEN_SIGNAL;
}
