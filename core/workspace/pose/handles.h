// The frame round the selected layer on the canvas, and what dragging its handles does. All in picture space.
#pragma once

#include "core/edit/style-edit.h"
#include "core/workspace/workspace.h"

typedef enum {
    PN_HANDLE_NONE,
    PN_HANDLE_BODY,
    PN_HANDLE_CORNER,
    PN_HANDLE_KNOB,
    PN_HANDLE_PIVOT,
    PN_HANDLE_LIMB,   ///< bends the layer's arm or leg
    PN_HANDLE_STRIDE, ///< walks the body over its held feet: it rises and sinks, and they go back as it goes on
} PnHandle;

typedef struct {
    PnSeenLayer seen;
    double corner[4][2]; ///< round the visible pixels, clockwise from the picture's top left
    /// What it turns about. Until the artist places a pivot, that is the anchor that carries it, else its middle.
    double pivot[2];
    bool pivot_is_suggested;
} PnHandles;

/// @return false if the selected layer shows nothing in the selected pose
bool pn_handles_find(PnWorkspace *workspace, PnHandles *handles);
/// Where the rotation handle is, and the foot of its stalk. `pixel` is the size of one pixel of the screen.
void pn_handles_knob(const PnHandles *handles, double pixel, double knob[2], double foot[2]);
PnHandle pn_handles_pick(const PnHandles *handles, double x, double y, double pixel);
/// What a drag on a layer's pixels does when posing a jointed figure: the root moves, a limb bends, the rest turn.
PnHandle pn_handles_posing(const PnDocument *document, PnId layer);
/// The middle of the frame's lowest side, for pn_foot_hold.
void pn_handles_sole(const PnHandles *handles, double sole[2]);

/// Makes a suggested pivot the real one. Comes before a rotation or a change of size.
void pn_handles_fix_pivot(const PnHandles *handles, PnDocument *draft, const PnEditScope *scope);
/// Hangs the selected layer from another, or from none for NULL. One that has no pivot yet gets the suggested one.
bool pn_layer_hang(PnWorkspace *workspace, PnDocument *draft, const char *parent, GError **error);
/// Applies a whole drag to a draft of the document as it was at the press. Moves are in whole pixels, turns in whole
/// degrees and sizes in whole percent. In an edit of one pose, its held feet stay where they are.
/// @param shift keeps a move to one axis, turns in steps of 15 degrees, lets width and height change apart, and bends a
/// limb the other way
void pn_handles_drag(const PnHandles *handles, PnHandle handle, PnDocument *draft, const PnEditScope *scope,
                     const double from[2], const double to[2], bool shift);
/// The same for a drag of the whole figure, in the workspace's scope. Locked layers stay.
void pn_handles_drag_figure(PnWorkspace *workspace, PnDocument *draft, const double from[2], const double to[2],
                            bool shift);
