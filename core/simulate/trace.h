// Traces: what happened in a run, one JSON object a line. The same run gives the same bytes in any locale.
#pragma once

#include <stdio.h>

#include "core/simulate/script.h"

/// Start one as `{.text = g_string_new(NULL)}`.
typedef struct {
    GString *text;
    FILE *stream;   ///< if set, each finished line moves from `text` to here
    const char *id; ///< if set, the lines carry it; a scene sets it for each actor
} PnTrace;

/// A line is opened, given members and closed. Only `print` lines have an `x`, and only the author's events an `event`.
void pn_trace_open(PnTrace *trace, PantinTicks tick);
void pn_trace_text(PnTrace *trace, const char *key, const char *text);
/// With at most six decimals.
void pn_trace_number(PnTrace *trace, const char *key, double value);
/// The members of a `print` line.
void pn_trace_state(PnTrace *trace, const PantinActor *actor, const PantinCharacter *character);
void pn_trace_close(PnTrace *trace);

/// A whole line for one of the runtime's events.
void pn_trace_event(PnTrace *trace, PantinTicks tick, const PantinEvent *event);
/// Whatever lines a command calls for, just after it was applied with that result: a `print`, or a refusal.
void pn_trace_command(PnTrace *trace, const PnScriptCommand *command, PantinResult result, const PantinActor *actor,
                      const PantinCharacter *character);
/// As a trace has it: "airborne", "jumps atLeast 1" or "down block".
char *pn_condition_text(const PantinConditionInfo *condition);
