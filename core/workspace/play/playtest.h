// The play-test: one character controlled by the keyboard, over a floor and a wall, with pause, scrubbing and
// recording.
#pragma once

#include "core/workspace/play/driver.h"

enum { PN_PLAYTEST_MEMORY = 10 * PANTIN_TICKS_PER_SECOND, PN_PLAYTEST_STEP = PANTIN_TICKS_PER_SECOND / 60 };

/// Read the fields freely; `paused` may also be set.
typedef struct {
    PnDriver *driver;
    bool paused;
    bool has_wall;
    PnPerspective perspective; ///< that the scenery was set for
    int stick[2];              ///< where the arrow keys point, on the screen
    int sent[2];               ///< the stick that the actor was last given
    const char *stance;        ///< the looping action whose key is down, or NULL
    const char *holding;       ///< the one that the actor was last told to hold, or NULL
    GArray *moments;           ///< to scrub back through
    PnScript *take;            ///< being recorded, or NULL
    PnScript *recording;       ///< the last that was finished, or NULL
} PnPlaytest;

PnPlaytest *pn_playtest_new(PnWorkspace *workspace);
void pn_playtest_free(PnPlaytest *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnPlaytest, pn_playtest_free)

/// Begins again at the origin. A recording under way begins again too.
void pn_playtest_restart(PnPlaytest *self);
/// Lets real time pass, unless paused.
void pn_playtest_elapse(PnPlaytest *self, double seconds);
/// Pauses, and goes a sixtieth of a second forward.
void pn_playtest_step(PnPlaytest *self);

// Input. It also works while paused, and is ignored while a recording loops.

/// Moves the stick; (0, 0) centres it.
void pn_playtest_push(PnPlaytest *self, int x, int y);
/// Requests an input as its key goes down. A looping action, such as a run or a crouch, is also held until it comes up.
void pn_playtest_key(PnPlaytest *self, const char *input, bool down);
void pn_playtest_apply(PnPlaytest *self, PnScriptCommand command);
void pn_playtest_set_wall(PnPlaytest *self, bool has_wall);

/// Whether the keys ask for an action that the one playing has no branch to, and will not end by itself or in a
/// collision.
bool pn_playtest_is_stuck(const PnPlaytest *self);

/// The ticks that can be scrubbed to.
void pn_playtest_span(const PnPlaytest *self, PantinTicks *first, PantinTicks *last);
/// Pauses, and shows the last moment at or before a tick. Playing on from there replaces what came after it, in a
/// recording too.
void pn_playtest_scrub(PnPlaytest *self, PantinTicks tick);

/// Restarts, since a script can only describe a run from its beginning, and keeps each input.
void pn_playtest_record(PnPlaytest *self);
/// Makes the take the recording, with a `print` each second and at its end.
void pn_playtest_finish_recording(PnPlaytest *self);
/// Replaces the recording, taking over the script; it may be NULL.
void pn_playtest_set_recording(PnPlaytest *self, PnScript *script);
void pn_playtest_set_looping(PnPlaytest *self, bool looping);

/// How a script went at one rate.
typedef struct {
    guint64 updates;
    guint lines; ///< of its trace
    bool same;   ///< its trace is, byte for byte, that of the script run in one piece
} PnReplay;
void pn_compare_replays(const PnCharacter *character, const PnScript *script, const PnUpdateRate *rates,
                        PnReplay *replays, guint count);
