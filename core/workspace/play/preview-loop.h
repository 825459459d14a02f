// What the live preview shows: the selected action or activity, over and over, or else a looped recording.
#pragma once

#include "core/simulate/route.h"
#include "core/workspace/play/player.h"

/// Read the fields freely.
typedef struct {
    PnPlayer *player;
    PnRoute *route;        ///< of the selected activity, or NULL
    bool moves_playhead;   ///< may be set: the selection's frame then follows the actor's
    PnId action, activity; ///< being rehearsed
    int facing;
    guint edition;       ///< of the player, when the route was found
    PantinTicks away;    ///< since the actor was last in the midst of the selected action
    PantinTicks resting; ///< of which it has been standing or looping on the ground
    PantinTicks patience;
    gint64 clock; ///< µs; see pn_rehearsal_catch_up
} PnRehearsal;

/// The workspace's one rehearsal, which it owns.
PnRehearsal *pn_rehearsal_of(PnWorkspace *workspace);

/// Takes up the selection, and lets real time pass.
void pn_rehearsal_elapse(PnRehearsal *self, double seconds);
/// The same, up to a moment of a monotonic clock in µs, so that several drivers can share one rehearsal.
void pn_rehearsal_catch_up(PnRehearsal *self, gint64 clock);
/// Plays what is selected from its beginning.
void pn_rehearsal_replay(PnRehearsal *self);
/// Passes the artist's own input on. What it starts is left to run for a while before the selection returns.
void pn_rehearsal_obey(PnRehearsal *self, PnCue cue);
/// Loops a recording in place of the selection; NULL goes back to that.
void pn_rehearsal_set_loop(PnRehearsal *self, const PnScript *script);
