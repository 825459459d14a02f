// Which anchor or box a press on the canvas takes hold of, where several lie over each other.
#pragma once

#include "core/edit/marker-edit.h"

typedef struct {
    bool boxes;     ///< the tool in use is for boxes, not anchors
    PnBoxKind kind; ///< that it makes
    PnMarkerKey selected;
    double reach; ///< how near an edge or an anchor the press must be
} PnMarkerGrip;

/// An edge comes before an inside, and the selected box's edge before another's. A hit box is mostly drawn over a hurt
/// box, so a box of the other tool's kind is held only once it is selected.
/// @param markers as pn_markers_seen gives them
/// @return the edges held, as bits; 0 for none, which leaves `key` alone
guint pn_marker_grip(const PnMarkerGrip *grip, const GArray *markers, double x, double y, PnMarkerKey *key);
