// The layout of a .pchar's WRLD section, which the compiler writes and the world reads.
//
// It is made of little-endian 32-bit words: the header, the states, the transitions and the waypoints, followed by
// NUL-ended texts. Records may grow at their ends, so the header gives their lengths. An index of -1 means none, and a
// text is an offset into the texts, the first of which is empty.
#pragma once

enum {
    WORLD_HEADER_WORDS,
    WORLD_STATE_WORDS,
    WORLD_TRANSITION_WORDS,
    WORLD_STATE_COUNT,
    WORLD_TRANSITION_COUNT,
    WORLD_WAYPOINT_COUNT, ///< each is two floats
    WORLD_TRAVEL,         ///< an action
    WORLD_HEALTH,         ///< float
    WORLD_SIGHT,          ///< float
    WORLD_HEADER_LENGTH
};

enum {
    WORLD_STATE_NAME,
    WORLD_STATE_CONDUCT,
    WORLD_STATE_ACTION,
    WORLD_STATE_ACTIVITY,
    WORLD_STATE_SIGNAL,
    WORLD_STATE_SIGNAL_RADIUS, ///< float
    WORLD_STATE_FIRST_WAYPOINT,
    WORLD_STATE_WAYPOINT_COUNT,
    WORLD_STATE_FIRST_TRANSITION,
    WORLD_STATE_TRANSITION_COUNT,
    WORLD_STATE_LENGTH
};

enum {
    WORLD_TRANSITION_TO,
    WORLD_TRANSITION_TRIGGER,
    WORLD_TRANSITION_VALUE, ///< float
    WORLD_TRANSITION_NAME,
    WORLD_TRANSITION_LENGTH
};
