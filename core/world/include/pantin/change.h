// What goes into a world (changes) and what comes out (reports). Include <pantin/pantin.h>.
#ifndef PANTIN_CHANGE_H
#define PANTIN_CHANGE_H

#include <pantin/character.h>

/// Names an object. It carries a generation, so the id of a removed object never names another.
typedef uint64_t PantinId;
#define PANTIN_NOBODY ((PantinId)0)

/// Each says which fields of PantinChange it reads. Between realms only SIGNAL, START and GO_TO have any effect.
typedef enum PantinChangeKind {
    PANTIN_CHANGE_MOVE_TO = 0,       ///< puts the target at `vector`, whatever is in the way
    PANTIN_CHANGE_MOVE_BY = 1,       ///< moves it by `vector`, as far as solid things allow
    PANTIN_CHANGE_PLAY = 2,          ///< starts the action `name`
    PANTIN_CHANGE_REQUEST = 3,       ///< offers the input `name`
    PANTIN_CHANGE_START = 4,         ///< starts the activity `name`
    PANTIN_CHANGE_STEER = 5,         ///< to `value` degrees
    PANTIN_CHANGE_GO_TO = 6,         ///< gives it the directive to go to `vector`
    PANTIN_CHANGE_DAMAGE = 7,        ///< takes `value` from its health and raises the collision "hit"; below 0, heals
    PANTIN_CHANGE_DIE = 8,           ///< raises the collision "death"; it stays, neither solid nor attackable
    PANTIN_CHANGE_RESPAWN = 9,       ///< takes it away for `ticks`, then puts it back as it was added
    PANTIN_CHANGE_TIMER = 10,        ///< after `ticks`, sends it the signal `name`; an object has one timer
    PANTIN_CHANGE_SIGNAL = 11,       ///< `name`, which its brain answers in the next step
    PANTIN_CHANGE_PICK_UP = 12,      ///< the target carries `other`, on its anchor `name`
    PANTIN_CHANGE_BE_PICKED_UP = 13, ///< `other` carries the target, on its anchor `name`
    PANTIN_CHANGE_PUT_DOWN = 14,     ///< the target sets its load on the ground in front of it
    PANTIN_CHANGE_DROP = 15,         ///< the target lets its load go, thrown forward at `value` pixels a second
    PANTIN_CHANGE_REMOVE = 16,
    PANTIN_CHANGE_ADD = 17, ///< makes the object defined as `name` at `vector`, heading along `value`; no target
    PANTIN_CHANGE_GAME = 18 ///< comes back as a report with `code`, `name`, `vector`, `value` and `colour`
} PantinChangeKind;

/// Start from all zeros. This struct never grows.
typedef struct PantinChange {
    int32_t kind; ///< a PantinChangeKind
    int32_t code; ///< the game's own
    /// A change aimed at an object that has gone is dropped.
    PantinId target;
    /// Optional: the object that causes it. An area lies in its region and leaves it out, and an added object joins
    /// its realm, region and team. Without one, an area lies in region `code`.
    PantinId source;
    PantinId other;
    /// With a `radius` above 0, the change goes to every object that reaches into this circle, in place of `target`.
    double centre[2], radius;
    double vector[3];
    double value;
    PantinTicks ticks;
    /// Not copied: it must last until the change, its timer and its report are done with.
    const char *name;
    uint32_t colour;
} PantinChange;

/// Later versions may add kinds: pass over those that you do not know.
typedef enum PantinReportKind {
    PANTIN_REPORT_EVENT = 0,   ///< an event that the author named; `position` is its anchor's, and `info` its payload
    PANTIN_REPORT_CONTACT = 1, ///< the object ran into `other`
    PANTIN_REPORT_DAMAGE = 2,  ///< it took `value` from `other`; from a hit box, `code` is 1 + the box's index
    PANTIN_REPORT_DIED = 3,
    PANTIN_REPORT_RESPAWNED = 4,
    PANTIN_REPORT_ARRIVED = 5,   ///< the directive that the game gave it is done
    PANTIN_REPORT_STATE = 6,     ///< its brain entered the state `name`, whose index is `code`
    PANTIN_REPORT_SIGNAL = 7,    ///< it heard `name` from `other`, or from its timer
    PANTIN_REPORT_PICKED_UP = 8, ///< by `other`
    PANTIN_REPORT_RELEASED = 9,  ///< by `other`
    PANTIN_REPORT_ADDED = 10,    ///< by a change or a frame event of `other`; `name` is its definition's
    PANTIN_REPORT_REMOVED = 11,
    PANTIN_REPORT_GAME = 12,   ///< a PANTIN_CHANGE_GAME from `other`; `position` is its `vector`
    PANTIN_REPORT_BLOCKED = 13 ///< it blocked a hit of `other`; `code` is 1 + the box's index
} PantinReportKind;

/// This struct never grows.
typedef struct PantinReport {
    int32_t kind; ///< a PantinReportKind
    int32_t code;
    PantinTicks tick; ///< by the world's clock
    PantinId object, other;
    double position[3];
    double value;
    const char *name; ///< or NULL
    const PantinEventInfo *info;
    uint32_t colour;
} PantinReport;

#endif
