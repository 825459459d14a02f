// Edits to the anchors and boxes of poses. Positions are in picture space, as the artist sees the selected facing.
#pragma once

#include "core/edit/scope.h"

/// Finds an anchor or a box again in other poses, and after an edit.
typedef struct {
    bool is_box;
    const char *name; ///< interned
    guint nth;        ///< among the pose's boxes of that name, which need not be unique
} PnMarkerKey;

typedef enum { PN_EDGE_LEFT, PN_EDGE_TOP, PN_EDGE_RIGHT, PN_EDGE_BOTTOM, PN_EDGE_COUNT } PnEdge;
enum { PN_ALL_EDGES = (1 << PN_EDGE_COUNT) - 1 };

/// An anchor is a marker whose edges meet.
typedef struct {
    PnMarkerKey key;
    double edge[PN_EDGE_COUNT];
    PnBoxKind kind;
    double damage;
    const char *layer, *follows; ///< the layer that carries it, or the anchor that a box rides
    bool tracked, doubtful;      ///< of an anchor that tracking has placed
} PnMarker;

/// The selected pose's boxes and then its anchors, as an array of PnMarker.
GArray *pn_markers_seen(const PnDocument *document, const PnSelection *selection);
/// The index in such an array, or -1.
int pn_markers_find(const GArray *markers, PnMarkerKey key);
/// `wanted`, or "wanted 2", "wanted 3"... if a marker of that sort has it. Interned.
const char *pn_markers_free_name(const GArray *markers, bool is_box, const char *wanted);
/// The edges, as bits, that lie within `grip` of a point: all of them for an anchor, or inside a box.
guint pn_marker_edges_at(const PnMarker *marker, double x, double y, double grip);

/// Makes every pose in scope have this marker, adding it where it is missing. It goes with what it goes with in
/// the selected pose, and a box has the hit data that it has there.
void pn_marker_put(PnDocument *draft, const PnEditScope *scope, const PnMarker *marker);
/// Makes a marker go with a layer, or a box with an anchor. Wherever it is in scope, it takes the place on them that it
/// has in the selected pose. With NULL for both, it is set free where it is.
void pn_marker_attach(PnDocument *draft, const PnEditScope *scope, PnMarkerKey key, const char *layer,
                      const char *anchor);
/// Moves each edge by its amount wherever the marker is in scope. A box stays at least a pixel wide and high.
void pn_marker_move(PnDocument *draft, const PnEditScope *scope, PnMarkerKey key, const double by[PN_EDGE_COUNT]);
void pn_marker_remove(PnDocument *draft, const PnEditScope *scope, PnMarkerKey key);
/// Gives a box the name, kind and damage of `like` wherever it is in scope.
void pn_box_describe(PnDocument *draft, const PnEditScope *scope, PnMarkerKey key, const PnMarker *like);
/// The box that the selected pose shows under a key, or NULL.
const PnBox *pn_box_seen(const PnDocument *document, const PnSelection *selection, PnMarkerKey key);
/// Gives a box the value that `changed` has in one field, wherever it is in scope.
void pn_box_set_field(PnDocument *draft, const PnEditScope *scope, PnMarkerKey key, const PnField *field,
                      const PnBox *changed);
/// Renames a box wherever it is in scope, or an anchor everywhere. An anchor that is given the name of one in other
/// poses becomes that one. Refuses a name that the selected pose has already.
bool pn_marker_rename(PnDocument *draft, const PnEditScope *scope, PnMarkerKey key, const char *name, GError **error);

// A mirrored facing shows its source's boxes, and its anchors, until it is given its own.
typedef enum { PN_MARKERS_UNMIRRORED, PN_MARKERS_MIRRORED, PN_MARKERS_OWN } PnMarkersOrigin;
/// Where the selected pose's boxes, or its anchors, come from.
PnMarkersOrigin pn_markers_origin(const PnDocument *document, const PnSelection *selection, bool boxes);
/// Gives the selected facing copies of the boxes or anchors that it shows, in every frame of the action; or drops them.
void pn_markers_set_own(PnDocument *draft, const PnSelection *selection, bool boxes, bool own);

typedef struct {
    bool boxes;     ///< the tool in use is for boxes, not anchors
    PnBoxKind kind; ///< that it makes
    PnMarkerKey selected;
    double reach; ///< how near an edge or an anchor the press must be
} PnMarkerGrip;

/// Which anchor or box a press takes hold of, where several lie over each other.
/// An edge comes before an inside, and the selected box's edge before another's. A hit box is mostly drawn over a hurt
/// box, so a box of the other tool's kind is held only once it is selected.
/// @param markers as pn_markers_seen gives them
/// @return the edges held, as bits; 0 for none, which leaves `key` alone
guint pn_marker_grip(const PnMarkerGrip *grip, const GArray *markers, double x, double y, PnMarkerKey *key);
