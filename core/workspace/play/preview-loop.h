// What the live preview shows: the selected action or activity, over and over, or else a looped recording.
#pragma once

#include "core/workspace/play/training.h"

/// Read the fields freely.
typedef struct {
    PnDriver *driver;
    PnRoute *route;        ///< of the selected activity, or NULL
    bool moves_playhead;   ///< the workspace's playhead follows the actor
    PnId action, activity; ///< being shown
    int facing;
    guint edition;        ///< of the driver, when the route was found
    guint lasting;        ///< a hash of what has a lasting effect on the actor: steps, and rises and falls
    PantinTicks outdated; ///< since an edit changed that; -1 if none has since the last replay
    PantinTicks away;     ///< since the actor was last in the midst of the selected action
    PantinTicks resting;  ///< of which it has been standing or looping on the ground
    PantinTicks patience; ///< how long it may rest before the selection is played again
    PnHeld held;          ///< by the artist; the selection does not return meanwhile
    gint64 clock;         ///< µs; see pn_preview_loop_catch_up
} PnPreviewLoop;

/// The workspace's one preview loop, which it owns.
PnPreviewLoop *pn_preview_loop_of(PnWorkspace *workspace);

/// Takes up the selection, and lets real time pass.
void pn_preview_loop_elapse(PnPreviewLoop *self, double seconds);
/// The same, up to a moment of a monotonic clock in µs, so that several views can share one loop.
void pn_preview_loop_catch_up(PnPreviewLoop *self, gint64 clock);
/// Starts or stops the playhead. Where it stops becomes the selected frame, unless several are selected.
void pn_preview_loop_set_playing(PnPreviewLoop *self, bool playing);
/// Plays what is selected from its beginning.
void pn_preview_loop_replay(PnPreviewLoop *self);
/// Passes the artist's own input on. What it starts is left to run for a while before the selection returns.
void pn_preview_loop_apply(PnPreviewLoop *self, PnScriptCommand command);
/// Loops a recording in place of the selection; NULL goes back to that.
void pn_preview_loop_set_repeat(PnPreviewLoop *self, const PnScript *script);

// Where the preview and the play-test look: at the whole of a route if it fits, and otherwise after the character.
/// What there is to see.
typedef struct {
    PantinPerspective perspective;
    PnRect figure;          ///< the character standing
    const double *position; ///< x, y and z
    double wall;            ///< how far from the origin, or NAN for none
    const PnRoute *route;   ///< or NULL
    double density;         ///< of the display; 0 is as good as 1
    PnRect reach;           ///< all that it draws as it moves, about its position; may be empty
    const double *other;    ///< the position of an opponent, or NULL
} PnCameraSubject;

/// Finds that reach, a few poses at a time. Start one zeroed.
typedef struct {
    PnRect area; ///< the answer so far
    PnRect growing;
    const PnCharacter *character;
    PnId selected;
    GHashTable *seen; ///< the poses that `growing` holds
} PnReach;
/// Takes in the selected action and those that have played since it was selected. Call it once a frame.
void pn_reach_follow(PnReach *reach, const PnDriver *driver);
void pn_reach_clear(PnReach *reach);

/// Start one zeroed, but for its `share`.
typedef struct {
    double share; ///< how much of the picture's height the character may fill
    int closer;   ///< steps of zoom that the artist added
    double zoom;
    double origin[2]; ///< where the plane's (0, 0) is in the picture; on a whole pixel
    double aim[2];    ///< the point of the plane at the middle of the foot line
    bool following;
} PnCamera;

/// Sets the zoom and the origin for a picture of that size. The character may stray a little before the camera moves,
/// so that a planted foot is seen to stay put.
void pn_camera_place(PnCamera *camera, const PnCameraSubject *subject, double width, double height);
