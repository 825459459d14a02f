// Drives a run in the editor: it follows each edit, wears the workspace's look, logs presses, remembers
// events so that they can be shown, and can loop a script. It has no rule of behaviour of its own.
#pragma once

#include "core/simulate/run.h"
#include "core/simulate/simulate.h"
#include "core/workspace/workspace.h"

// What became of each press: taken, buffered or refused, and why.
typedef enum {
    PN_PRESS_TAKEN,    ///< at once, or out of the buffer
    PN_PRESS_BUFFERED, ///< still waiting
    PN_PRESS_REFUSED,  ///< at once, or when the buffer expired
    PN_PRESS_REPLACED, ///< by another, while it waited
    PN_PRESS_UNDONE,   ///< taken, but another action replaced its own before any time had passed
} PnPressOutcome;

/// Why a press did not match at once.
typedef enum { PN_MISS_NONE, PN_MISS_EARLY, PN_MISS_LATE, PN_MISS_NO_HIT, PN_MISS_NO_BRANCH, PN_MISS_CONDITION } PnMiss;

/// A press, a request, or a collision that the artist raised. Names are interned.
typedef struct {
    const char *input;
    bool is_collision;
    PantinTicks tick, settled; ///< `settled` is later only for a press that was buffered
    const char *during;        ///< the action that was playing
    int frame;
    PnPressOutcome outcome;
    PnMiss miss;
    PantinTicks early_by;
    const char *started;   ///< the action, once taken
    const char *undone_by; ///< the action that replaced that one
    const char *unmet;     ///< the condition that failed
} PnPress;

enum { PN_INPUT_LOG_LENGTH = 100 };

/// Start one zeroed.
typedef struct {
    PnPress presses[PN_INPUT_LOG_LENGTH]; ///< the newest first
    guint count;
    guint changes; ///< goes up whenever anything above does
} PnInputLog;

/// Applies a command, and logs it if it is a press, a request or a collision.
void pn_input_log_apply(PnInputLog *log, PnRun *run, const PnScriptCommand *command);
/// Must be given each event of the run, to learn what becomes of a press.
void pn_input_log_on_event(PnInputLog *log, const PantinCharacter *character, const PantinEvent *event);

/// "attack: refused, 40 ms early". Translated plain text, like the next.
char *pn_press_verdict(const PnPress *press);
/// The circumstances: "Pressed in frame 0 of jump, before its window".
char *pn_press_reason(const PnPress *press);

/// Seconds. A driver does not catch up with a longer wait between two frames of the screen.
#define PN_LONGEST_STALL 0.25

/// One of the author's events. Its texts are interned.
typedef struct {
    guint number; ///< counts up from 1
    PantinTicks tick;
    const char *name;
    const char *sound; ///< a path, or NULL
    double at[3];
    bool is_effect; ///< it spawns an effect or comes from one, whose own art shows it
} PnFlash;

/// Read the fields freely; `speed` and `rate` may also be set.
typedef struct {
    PnWorkspace *workspace; ///< outlives the driver
    PnRun *run;             ///< replaced on each restart
    guint edition;          ///< goes up whenever the run takes up an edit
    guint steps_edition;    ///< goes up when that edit changed a tween or an activity's step
    PnInputLog log;
    GArray *flashes; ///< of PnFlash: the latest, in order
    guint flash_count;
    double speed;      ///< 1 is real time
    PnUpdateRate rate; ///< with no step, each elapse is one update
    double owed;       ///< ticks that have elapsed, but do not yet fill an update
    guint64 updates;
    PnScript *loop;     ///< or NULL
    guint next_command; ///< of the loop
} PnDriver;

PnDriver *pn_driver_new(PnWorkspace *workspace);
void pn_driver_free(PnDriver *driver);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnDriver, pn_driver_free)

/// Takes up the workspace's present character and look. Everything below does this first, so a driver that nobody
/// drives costs nothing on an edit.
void pn_driver_sync(PnDriver *driver);
/// Begins again at tick 0, with a new actor and no scenery.
void pn_driver_restart(PnDriver *driver);
/// Lets real time pass, at the driver's speed and rate.
void pn_driver_elapse(PnDriver *driver, double seconds);
/// The same for one who makes the updates: gives the length of the next that is due, or 0.
PantinTicks pn_driver_next_update(PnDriver *driver, double seconds);
/// One update of exactly that length.
void pn_driver_advance(PnDriver *driver, PantinTicks ticks);
/// Applies a command at the next whole ms, and sets its tick to that.
void pn_driver_apply(PnDriver *driver, PnScriptCommand *command);
/// Restarts, to play a copy of a script over and over; NULL stops doing so.
void pn_driver_set_loop(PnDriver *driver, const PnScript *script);

/// Whether an edit has touched any tween, or any step of an activity. What the old ones did to an actor is then void.
bool pn_steps_differ(const PnDocument *a, const PnDocument *b);

/// The action that is playing; NULL while the project has none.
const PnAction *pn_driver_action(const PnDriver *driver);
