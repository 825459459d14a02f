// A character's brain, read from its BRAN section.
#pragma once

#include <pantin/character.h>

#include "../runtime/base.h"

typedef enum { DOES_IDLE, DOES_PATROL, DOES_CHASE, DOES_FLEE, DOES_ACTIVITY, DOES_CUSTOM } Conduct;

typedef enum {
    WHEN_NEARER,
    WHEN_FARTHER,
    WHEN_HEALTH_BELOW,
    WHEN_HEALTH_ABOVE,
    WHEN_TIMER,
    WHEN_EVENT,
    WHEN_SIGNAL,
    WHEN_ARRIVED,
    WHEN_DONE
} Trigger;

/// One bit of a word notes each that has been triggered.
enum { MAX_TRANSITIONS = 64 };

typedef struct {
    int32_t to;
    Trigger trigger;
    double value;
    const char *name;
} Transition;

typedef struct {
    const char *name;
    Conduct conduct;
    int32_t action, activity; ///< or PANTIN_NONE
    const char *signal;       ///< empty for none
    double signal_radius;
    const double *waypoints;
    const Transition *transitions;
    uint32_t waypoint_count, transition_count;
} BrainState;

/// Its texts belong to the character. A character with no brain gets one with no states.
typedef struct {
    double health, sight;
    uint32_t state_count;
    BrainState *states; ///< starts the one allocation
    Transition *transitions;
    double *waypoints;
} Brain;

/// Checks everything, so that running it needs no checks. Release its `states` afterwards, whatever the result.
PantinResult pnw_brain_load(Brain *brain, const PantinCharacter *character, const PantinAllocator *allocator,
                            PantinError *error);
