// The layout of a .pchar's BRAN section, which the compiler writes and the world reads.
//
// It is made of little-endian 32-bit words: the header, the states, the transitions and the waypoints, followed by
// NUL-ended texts. Records may grow at their ends, so the header gives their lengths. An index of -1 means none, and a
// text is an offset into the texts, the first of which is empty.
#pragma once

enum {
    BRAIN_HEADER_WORDS,
    BRAIN_STATE_WORDS,
    BRAIN_TRANSITION_WORDS,
    BRAIN_STATE_COUNT,
    BRAIN_TRANSITION_COUNT,
    BRAIN_WAYPOINT_COUNT, ///< each is two floats
    BRAIN_HEALTH,         ///< float
    BRAIN_SIGHT,          ///< float
    BRAIN_HEADER_LENGTH
};

enum {
    BRAIN_STATE_NAME,
    BRAIN_STATE_CONDUCT,
    BRAIN_STATE_ACTION,
    BRAIN_STATE_ACTIVITY,
    BRAIN_STATE_SIGNAL,
    BRAIN_STATE_SIGNAL_RADIUS, ///< float
    BRAIN_STATE_FIRST_WAYPOINT,
    BRAIN_STATE_WAYPOINT_COUNT,
    BRAIN_STATE_FIRST_TRANSITION,
    BRAIN_STATE_TRANSITION_COUNT,
    BRAIN_STATE_LENGTH
};

enum {
    BRAIN_TRANSITION_TO,
    BRAIN_TRANSITION_TRIGGER,
    BRAIN_TRANSITION_VALUE, ///< float
    BRAIN_TRANSITION_NAME,
    BRAIN_TRANSITION_LENGTH
};
