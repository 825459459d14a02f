// The play-test: a character under the player's hands, in its level, alone or against an opponent. Every input since
// the restart is kept, so time can be rewound and the same inputs played again, against an edited character too.
#pragma once

#include "core/workspace/play/training.h"

enum { PN_PLAYTEST_MEMORY = 10 * PANTIN_TICKS_PER_SECOND, PN_PLAYTEST_STEP = PANTIN_TICKS_PER_SECOND / 60 };

typedef struct {
    PnDriver *driver;
    PnScript *inputs; ///< its player's, since the restart
    guint next;       ///< the first of them that is yet to be played
    PnHeld keys;      ///< what its player is holding
    PnHeld sent;      ///< what its actor has been told of
} PnSide;

typedef struct PnCheckpoint PnCheckpoint;

/// Read the fields freely; `paused` may also be set.
typedef struct {
    PnDriver *driver; ///< the first side's
    PnSide sides[2];  ///< the second takes part only with an opponent
    PnOpponent opponent;
    const char *dummy_input; ///< see pn_dummy_input
    PnMeter meter;
    bool paused, has_wall;
    bool is_recording, is_looping;
    bool is_script;            ///< the recording came from a file, and brings its own level
    PnScript *recording;       ///< the last that was finished, or NULL
    PnCharacter *character;    ///< as last taken up
    PnPerspective perspective; ///< that the scenery was set for
    bool is_walled;            ///< whether that has the wall
    bool is_edited;            ///< the checkpoints are of an earlier character
    GPtrArray *checkpoints;    ///< of PnCheckpoint, oldest first
    PnCheckpoint *attempt;     ///< from before the latest burst of input, or NULL
    PantinTicks latest;        ///< the furthest that time has come
    PantinTicks touched;       ///< when a key was last down
} PnPlaytest;

PnPlaytest *pn_playtest_new(PnWorkspace *workspace);
void pn_playtest_free(PnPlaytest *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnPlaytest, pn_playtest_free)

/// Begins again at the origin. A recording under way begins again too.
void pn_playtest_restart(PnPlaytest *self);
/// Lets real time pass, unless paused. While it is paused, an edit plays the remembered past again.
void pn_playtest_elapse(PnPlaytest *self, double seconds);
/// Pauses, and goes a sixtieth of a second forward.
void pn_playtest_step(PnPlaytest *self);

// Input. It also works while paused, and drops the inputs that a rewind had left ahead of that side. The first side's
// is ignored while a recording loops, and the second's unless it is a player.

/// Moves the stick; (0, 0) centres it.
void pn_playtest_push(PnPlaytest *self, int side, int x, int y);
/// Presses or lifts a button.
void pn_playtest_key(PnPlaytest *self, int side, const char *input, bool down);
/// For the first side.
void pn_playtest_apply(PnPlaytest *self, PnScriptCommand command);
/// A request; or a tap, for a button that some branch waits to see lifted.
void pn_playtest_request(PnPlaytest *self, const char *input);
void pn_playtest_set_wall(PnPlaytest *self, bool has_wall);
/// Whether that counts. A body that is seen from the side has only its level.
bool pn_playtest_offers_wall(const PnPlaytest *self);
/// Restarts.
void pn_playtest_set_opponent(PnPlaytest *self, PnOpponent opponent);

/// Whether the keys ask for an action that the one playing has no branch to, and will not end by itself or in a
/// collision.
bool pn_playtest_is_stuck(const PnPlaytest *self);

/// The ticks that can be scrubbed to.
void pn_playtest_span(const PnPlaytest *self, PantinTicks *first, PantinTicks *last);
/// Pauses at a tick. Playing on from there plays the same inputs again, until there is a new one.
void pn_playtest_scrub(PnPlaytest *self, PantinTicks tick);
/// Goes back to just before the latest burst of input, however long ago that was, and plays it again.
void pn_playtest_replay(PnPlaytest *self);
/// Whether a rewind has left inputs to come.
bool pn_playtest_is_replaying(const PnPlaytest *self);
/// A side's latest pushes and presses, newest first, one a line, each after the frames that passed until the next.
char *pn_playtest_history(const PnPlaytest *self, int side, double frame_rate);

/// Restarts, since a script can only describe a run from its beginning.
void pn_playtest_record(PnPlaytest *self);
/// Makes the first side's inputs the recording, with a `print` each second and at its end.
void pn_playtest_finish_recording(PnPlaytest *self);
/// Replaces the recording, taking over the script; it may be NULL.
void pn_playtest_set_recording(PnPlaytest *self, PnScript *script);
void pn_playtest_set_looping(PnPlaytest *self, bool looping);
/// A copy of the recording that stands alone, with the level as it now is; or NULL.
PnScript *pn_playtest_script(const PnPlaytest *self);

/// How a script went at one rate.
typedef struct {
    guint64 updates;
    guint lines; ///< of its trace
    bool same;   ///< its trace is, byte for byte, that of the script run in one piece
} PnReplay;
void pn_compare_replays(const PnCharacter *character, const PnScript *script, const PnUpdateRate *rates,
                        PnReplay *replays, guint count);

// For the files of this folder.

/// Both sides and the meter, as they are. Reference-counted; the actors are saved, so that it outlasts edits.
PnCheckpoint *pn_checkpoint_new(const PnPlaytest *playtest);
void pn_checkpoint_unref(void *checkpoint);
PantinTicks pn_checkpoint_tick(const PnCheckpoint *checkpoint);
void pn_checkpoint_restore(const PnCheckpoint *checkpoint, PnPlaytest *playtest);
