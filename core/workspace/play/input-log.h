// What became of each press: taken, buffered or refused, and why.
#pragma once

#include "core/simulate/run.h"

typedef enum {
    PN_PRESS_TAKEN,    ///< at once, or out of the buffer
    PN_PRESS_BUFFERED, ///< still waiting
    PN_PRESS_REFUSED,  ///< at once, or when the buffer expired
    PN_PRESS_REPLACED, ///< by another, while it waited
    PN_PRESS_UNDONE,   ///< taken, but another action replaced its own before any time had passed
} PnPressOutcome;

/// Why a press did not match at once.
typedef enum { PN_MISS_NONE, PN_MISS_EARLY, PN_MISS_LATE, PN_MISS_NO_HIT, PN_MISS_NO_BRANCH } PnMiss;

/// A request, or a collision that the artist injected. Names are interned.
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
} PnPress;

enum { PN_INPUT_LOG_LENGTH = 100 };

/// Start one zeroed.
typedef struct {
    PnPress presses[PN_INPUT_LOG_LENGTH]; ///< the newest first
    guint count;
    guint changes; ///< goes up whenever anything above does
} PnInputLog;

/// Applies a command, and logs it if it is a request or a collision.
void pn_input_log_apply(PnInputLog *log, PnRun *run, const PnScriptCommand *command);
/// Must be given each event of the run, to learn what becomes of a press.
void pn_input_log_on_event(PnInputLog *log, const PantinEvent *event);
/// Forgets what happened after a tick.
void pn_input_log_rewind(PnInputLog *log, PantinTicks tick);

/// "attack: refused, 40 ms early". Translated plain text, like the next.
char *pn_press_verdict(const PnPress *press);
/// The circumstances: "Pressed in frame 0 of jump, before its window".
char *pn_press_reason(const PnPress *press);
