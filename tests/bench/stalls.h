// Times each turn of GTK's main loop, from one poll to the next: for that long, the window answers nothing.
#pragma once

#include <gtk/gtk.h>

/// The longest of each kind, in ms; they need not be of the same turn.
typedef struct {
    double work;     ///< the main thread's processor time, without painting: handlers, layout and draw functions
    double painting; ///< in GTK's renderer, which a graphics card would take over
    double whole;    ///< both together
    double clock;    ///< by the clock, which also counts waiting for the disk, and for a busy machine
} Stalls;

/// Call once GTK has started.
void stalls_watch(void);
/// Forgets what came before, and counts from now as if a turn had just begun.
void stalls_reset(void);
Stalls stalls_longest(void);

/// Runs the main loop for one turn, or a few ms if there is nothing to do.
void stalls_turn(void);
/// Runs it until a window has painted.
void stalls_await_paint(void);
/// Runs it until no other thread has worked for longer than any of the editor's pauses after an edit.
void stalls_await_quiet(void);
