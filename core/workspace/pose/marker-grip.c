#include "core/workspace/pose/marker-grip.h"

guint pn_marker_grip(const PnMarkerGrip *grip, const GArray *markers, double x, double y, PnMarkerKey *key)
{
    int selected = pn_markers_find(markers, grip->selected), best = -1;
    guint held = 0;
    for (int index = 0; index < (int)markers->len; index++) {
        const PnMarker *marker = &g_array_index(markers, PnMarker, index);
        bool suits = !grip->boxes || marker->kind == grip->kind || marker->kind == PN_BOX_OTHER || index == selected;
        guint edges = marker->key.is_box == grip->boxes && suits ? pn_marker_edges_at(marker, x, y, grip->reach) : 0;
        int rank = edges == PN_ALL_EDGES ? 0 : index == selected ? 2 : 1;
        if (edges && rank >= best) {
            best = rank;
            held = edges;
            *key = marker->key;
        }
    }
    return held;
}
