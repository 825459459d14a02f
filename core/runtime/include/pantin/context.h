// What passes between an actor and the game during a call: events out, walls and floors in.
// Include <pantin/pantin.h>.
#ifndef PANTIN_CONTEXT_H
#define PANTIN_CONTEXT_H

#include "character.h"
#include "level.h"

/// One playing copy of a character: pantin_actor_size bytes of the game's memory, aligned to 8, with no pointers in
/// them. Copying the bytes takes a snapshot, and copying them back rolls back; do so between calls, not in a
/// callback.
typedef struct PantinActor PantinActor;

/// Later versions may add kinds: pass over those that you do not know.
typedef enum PantinEventKind {
    PANTIN_EVENT_NAMED = 0,              ///< the author's own, from a frame or a step; see `info`
    PANTIN_EVENT_ACTION_STARTED = 1,     ///< `index` is the action
    PANTIN_EVENT_ACTION_FINISHED = 2,    ///< its last frame ended, and it does not go round again
    PANTIN_EVENT_ACTION_INTERRUPTED = 3, ///< another started before it had finished
    PANTIN_EVENT_ACTIVITY_DONE = 4,      ///< `index` is the activity
    PANTIN_EVENT_ACTIVITY_CANCELLED = 5,
    PANTIN_EVENT_TWEEN_DONE = 6,      ///< `index` is a PantinProperty
    PANTIN_EVENT_REQUEST_TAKEN = 7,   ///< a request or a held input matched; `index` is the action that it starts
    PANTIN_EVENT_REQUEST_EXPIRED = 8, ///< a request waited for the whole input buffer; `name` is "" if unknown
    PANTIN_EVENT_CONTACT = 9          ///< the body raises the collision `name`, whether or not anything reacts
} PantinEventKind;

/// This struct never grows.
typedef struct PantinEvent {
    PantinTicks tick;   ///< by the actor's clock
    double position[3]; ///< of the actor, at that tick
    double anchor[3];   ///< in the world, of the anchor that the event names; otherwise the same as `position`
    int32_t kind;       ///< a PantinEventKind
    int32_t index;
    int32_t action, frame, facing; ///< what the actor was showing
    uint32_t actor;                ///< the context's `actor`, plus the actor's place in a batch
    const char *name;              ///< of the event, action, activity, property or request; the character owns it
    const PantinEventInfo *info;   ///< the payload of a named event; otherwise NULL
} PantinEvent;

/// Every call that can enter a frame takes one of these, or NULL to hear nothing and meet no walls.
/// It serves any number of actors and characters, on one thread at a time.
///
/// A callback may call the library on the same actor, passing this same context. Calls that take a context are then
/// deferred until after the current frame's events, and start at most one action or activity a tick.
typedef struct PantinContext PantinContext;
struct PantinContext {
    uint32_t size;
    uint32_t actor; ///< the game's own number, copied into each event
    /// Events are appended here, in order. Read them after the call, then set `event_count` back to 0.
    PantinEvent *events;
    uint32_t event_capacity, event_count;
    /// Counts the events that did not fit. To lose none, use `listener`, or roll back and repeat with more room.
    uint32_t events_lost;
    /// Optional: hears each event as it happens, whether or not there is an array.
    void (*listener)(PantinContext *context, PantinActor *actor, const PantinEvent *event);
    /// Optional: sees each move before it is made. It may change `to`, and may call pantin_actor_collide. It may see
    /// a move that is then made shorter. Change only the axes that are blocked: a body tells ground, ceiling and wall
    /// from those, and raises them itself.
    void (*clip)(PantinContext *context, PantinActor *actor, const double from[3], double to[3]);
    void *user;
    void *reserved; ///< the library's own
    /// Optional: stops each move before `clip` sees it, and raises "ground", "ceiling" and "wall".
    const PantinLevel *level;
};

/// @param size `sizeof(PantinContext)`
PANTIN_API void pantin_context_defaults(PantinContext *context, size_t size);

typedef enum PantinMoveKind {
    PANTIN_MOVE_OWN = 0,  ///< by the actor's frames or its body
    PANTIN_MOVE_GAME = 1, ///< by pantin_actor_move
    /// Not a move: a standing body asks whether there is ground. To say that there is, set `to[2]` to its height.
    PANTIN_MOVE_PROBE = 2
} PantinMoveKind;
/// What the `clip` callback that is under way is being shown.
PANTIN_API PantinMoveKind pantin_move_kind(const PantinContext *context);

/// The floor, for a `clip` callback: stops a move that comes down to that height, exactly on it.
/// @return whether it did; if so, raise the collision "ground"
PANTIN_API bool pantin_clip_floor(double height, const double from[3], double to[3]);

#endif
