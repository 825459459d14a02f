// One strip of the timeline, with a cell for each frame. Its kind says what the cells show and what dragging does.
#pragma once

#include "core/edit/lanes.h"
#include "core/workspace/workspace.h"
#include "ui/timeline/time-scale.h"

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
GtkWidget *pn_track_new(const PnTrackKind *kind, PnWorkspace *workspace, PnTimeScale *scale, const char *label);

/// Selects the frame at a point as a click does: Shift extends the selection and Ctrl adds to it.
void pn_track_select(PnTrack *track, double x, GdkModifierType modifiers);
/// Draws small text, centred on a point, unless it is wider than `room`.
/// @return whether it did
bool pn_track_text(PnTrack *track, cairo_t *cairo, const char *text, double x, double y, double room, bool bold);
