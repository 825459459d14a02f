// One strip of the timeline, with a cell for each frame. Its kind says what the cells show and what dragging does.
#pragma once

#include <gtk/gtk.h>

#include "core/edit/lanes.h"
#include "core/pose/keys.h"
#include "core/workspace/workspace.h"
#include "ui/common/paint.h"

// Where the frames of an action lie along the timeline. The ruler and every track share one.
/// Emits `changed` whenever the tracks must be drawn again.
G_DECLARE_FINAL_TYPE(PnTimeScale, pn_time_scale, PN, TIME_SCALE, GObject)
/// @param scroll the horizontal position
PnTimeScale *pn_time_scale_new(GtkAdjustment *scroll);
/// Lays an action out; NULL for none. Another action than before is fitted to the width.
void pn_time_scale_set_action(PnTimeScale *self, const PnAction *action);
void pn_time_scale_set_width(PnTimeScale *self, int width);
/// While held, the scale does not refit, so that what is being dragged stays under the pointer.
void pn_time_scale_hold(PnTimeScale *self, bool held);
void pn_time_scale_zoom(PnTimeScale *self, double factor, double about_x);
void pn_time_scale_scroll(PnTimeScale *self, double pixels);
void pn_time_scale_reveal(PnTimeScale *self, guint frame);

guint pn_time_scale_count(PnTimeScale *self);
/// Of a frame's left edge in a track; for `frame` = the count, the last frame's right edge.
double pn_time_scale_x(PnTimeScale *self, guint frame);
/// The frame at, or nearest to, a point of a track.
guint pn_time_scale_frame_at(PnTimeScale *self, double x);
/// The nearest edge, from 0 to the count.
guint pn_time_scale_gap_at(PnTimeScale *self, double x);
double pn_time_scale_pixels_per_ms(PnTimeScale *self);

/// The gap into which frames are being dragged, or -1.
int pn_time_scale_drop(PnTimeScale *self);
void pn_time_scale_set_drop(PnTimeScale *self, int gap);

/// What the timeline works out once about the selected action and facing, for all of its tracks.
typedef struct {
    PnKeyCell *keys;              ///< as pn_keys_find gives them; NULL with no action
    bool doubtful[PN_MAX_FRAMES]; ///< the frame has an anchor that tracking was unsure of
    int largest[2];               ///< the width and the height that hold any thumbnail so far, in pixels of the art
    bool shows_scope;             ///< the tool in use edits layers as far as the workspace's scope says
} PnOverview;

G_DECLARE_FINAL_TYPE(PnTrack, pn_track, PN, TRACK, GtkDrawingArea)

typedef struct {
    guint frame;
    double x, width, height;
} PnCell;

/// Each is called only while the selected action has frames. All but `draw` and `press` may be NULL.
typedef struct {
    int height;
    void (*draw)(PnTrack *track, cairo_t *cairo, const PnAction *action, PnCell cell);
    void (*press)(PnTrack *track, double x, GdkModifierType modifiers);
    void (*drag)(PnTrack *track, double x);
    void (*release)(PnTrack *track, double x);
    /// The name of the pointer's shape at a point, or NULL.
    const char *(*cursor)(PnTrack *track, double x);
    /// Plain text, newly allocated.
    char *(*tooltip)(PnTrack *track, const PnAction *action, guint frame);
} PnTrackKind;

extern const PnTrackKind pn_ruler_track, pn_cel_track, pn_motion_track, pn_lane_track;

struct _PnTrack {
    GtkDrawingArea parent;
    const PnTrackKind *kind;
    PnWorkspace *workspace;
    PnTimeScale *scale;
    PnOverview *overview;
    PnId layer;  ///< of a cel track
    PnLane lane; ///< of a lane track

    /// The press in hand.
    struct {
        bool down, moved;
        double x;
        guint frame;
        int mode; ///< the kind's own
        double duration;
    } grip;

    GHashTable *pictures; ///< frame -> PnThumbnail, for the frames of one action that have been in sight
    PnId pictured_action;
};

/// Emits `menu (double x, double y)` for a secondary click, after selecting the frame there.
GtkWidget *pn_track_new(const PnTrackKind *kind, PnWorkspace *workspace, PnTimeScale *scale, PnOverview *overview,
                        const char *label);

/// Selects the frame at a point as a click does: Shift extends the selection and Ctrl adds to it.
void pn_track_select(PnTrack *track, double x, GdkModifierType modifiers);
/// Draws small text, centred on a point, unless it is wider than `room`.
/// @return whether it did
bool pn_track_text(PnTrack *track, cairo_t *cairo, const char *text, double x, double y, double room, bool bold);
/// Marks a key, an in-between or an override along the foot of a cell: the track's layer's, or else the whole frame's.
void pn_track_draw_key(PnTrack *track, cairo_t *cairo, PnCell cell, PnInk ink);
/// That in words, or NULL.
char *pn_track_describe_key(PnTrack *track, guint frame);
