#include "core/edit/marker-edit.h"

#include <glib/gi18n.h>

#include "core/document/matrix.h"
#include "core/document/references.h"

GArray *pn_markers_seen(const PnDocument *document, const PnSelection *selection)
{
    GArray *markers = g_array_new(FALSE, FALSE, sizeof(PnMarker));
    g_autoptr(PnResolver) resolver = pn_resolver_new(document);
    const PnResolvedPose *pose = pn_resolver_selected(resolver, document, selection);
    if (!pose)
        return markers;
    g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
    for (const PnResolvedBox *box = pose->boxes; box < pose->boxes + pose->box_count; box++) {
        guint nth = GPOINTER_TO_UINT(g_hash_table_lookup(counts, box->box->name));
        g_hash_table_insert(counts, (void *)box->box->name, GUINT_TO_POINTER(nth + 1));
        PnMarker marker = {{true, box->box->name, nth},
                           {box->x, box->y, box->x + box->width, box->y + box->height},
                           box->box->kind,
                           box->box->damage};
        marker.layer = box->box->layer;
        marker.follows = box->box->follows;
        g_array_append_val(markers, marker);
    }
    for (const PnResolvedAnchor *anchor = pose->anchors; anchor < pose->anchors + pose->anchor_count; anchor++) {
        PnMarker marker = {{false, anchor->name}, {anchor->x, anchor->y, anchor->x, anchor->y}};
        marker.layer = anchor->anchor->layer;
        marker.tracked = pn_anchor_is_tracked(anchor->anchor);
        marker.doubtful = marker.tracked && anchor->anchor->doubtful;
        g_array_append_val(markers, marker);
    }
    return markers;
}

int pn_markers_find(const GArray *markers, PnMarkerKey key)
{
    for (guint index = 0; index < markers->len; index++) {
        PnMarkerKey other = g_array_index(markers, PnMarker, index).key;
        if (other.is_box == key.is_box && other.name == key.name && other.nth == key.nth)
            return index;
    }
    return -1;
}

const char *pn_markers_free_name(const GArray *markers, bool is_box, const char *wanted)
{
    const char *name = pn_name(wanted);
    for (int number = 2; pn_markers_find(markers, (PnMarkerKey){is_box, name}) >= 0; number++) {
        g_autofree char *numbered = g_strdup_printf("%s %d", wanted, number);
        name = pn_name(numbered);
    }
    return name;
}

guint pn_marker_edges_at(const PnMarker *marker, double x, double y, double grip)
{
    guint edges = 0;
    for (int axis = 0; axis < 2; axis++) {
        double point = axis ? y : x, low = marker->edge[axis], high = marker->edge[axis + 2];
        // However small a box is on the screen, its middle still moves it.
        double inward = MIN(grip, (high - low) / 4);
        if (point < low - grip || point > high + grip)
            return 0;
        if (point < low + inward)
            edges |= 1 << axis;
        else if (point > high - inward)
            edges |= 1 << (axis + 2);
    }
    return edges && marker->key.is_box ? edges : PN_ALL_EDGES;
}

/// An edit in the terms of the stored poses.
typedef struct {
    PnMarkerKey key;
    double edge[PN_EDGE_COUNT];
    const PnMarker *like;
    const PnBox *model;   ///< the selected pose's box, while the edit lasts; or NULL
    const PnField *field; ///< of a box, to take from `changed`
    const PnBox *changed;
    const char *name;
    const char *layer, *follows;
    bool attaches; ///< to those two; otherwise they are the selected pose's
    bool relative; ///< the edges are amounts
} Edit;

static PnFacingArt art_of(const PnResolvedPose *seen, PnMarkerKey key)
{
    return key.is_box ? seen->box_art : seen->anchor_art;
}

static int marker_kept(const PnResolvedPose *seen, void *data)
{
    const Edit *edit = data;
    return art_of(seen, edit->key).facing;
}

/// Takes edges from picture space to the layer or anchor that the marker goes with.
static void take_to_carrier(PnResolver *resolver, const PnResolvedPose *seen, Edit *edit)
{
    double m[6], *edge = edit->edge;
    pn_matrix_invert(pn_resolver_carrier(resolver, edit->follows ? NULL : edit->layer), m);
    for (const PnResolvedAnchor *anchor = seen->anchors; anchor < seen->anchors + seen->anchor_count; anchor++)
        if (anchor->name == edit->follows)
            memcpy(m + 4, (double[2]){-anchor->x, -anchor->y}, 2 * sizeof(double));
    double middle[2] = {(edge[0] + edge[2]) / 2, (edge[1] + edge[3]) / 2},
           size[2] = {edge[2] - edge[0], edge[3] - edge[1]};
    (edit->relative ? pn_matrix_apply_to_distance : pn_matrix_apply)(m, middle);
    int sideways = fabs(m[1]) > fabs(m[0]);
    for (int axis = 0; axis < 2; axis++) {
        double half = size[axis ^ sideways] * hypot(m[axis], m[axis + 2]) / 2;
        edge[axis] = pn_hundredths(middle[axis] - half);
        edge[axis + 2] = pn_hundredths(middle[axis] + half);
    }
}

/// The box that the selected pose keeps under a key, or NULL.
static const PnBox *seen_box(const PnResolvedPose *seen, PnMarkerKey key)
{
    for (guint index = 0; key.is_box && index < seen->box_count; index++)
        if (seen->boxes[index].box->name == key.name && key.nth-- == 0)
            return seen->boxes[index].box;
    return NULL;
}

/// @param edge as seen, or NULL
static void edit_markers(PnDocument *draft, const PnEditScope *scope, Edit edit, const double *edge,
                         PnStoredPoseFunc visit)
{
    g_autoptr(PnResolver) resolver = pn_resolver_new(draft);
    const PnResolvedPose *seen = pn_resolver_selected(resolver, draft, &scope->selection);
    if (!seen)
        return;
    if (edge)
        memcpy(edit.edge, edge, sizeof edit.edge);
    const PnBox *box = edit.model = seen_box(seen, edit.key);
    if (box && !edit.attaches) {
        edit.layer = box->layer;
        edit.follows = box->follows;
    }
    // Where two layers swap, the anchor that is seen under one name is kept under the other's.
    for (guint index = 0; index < seen->anchor_count && !edit.key.is_box; index++) {
        if (seen->anchors[index].name == edit.key.name) {
            edit.key.name = seen->anchors[index].anchor->name;
            edit.layer = edit.attaches ? edit.layer : seen->anchors[index].anchor->layer;
            break;
        }
    }
    if (edit.layer || edit.follows)
        take_to_carrier(resolver, seen, &edit);
    if (art_of(seen, edit.key).mirrored) {
        double left = edit.edge[PN_EDGE_LEFT];
        edit.edge[PN_EDGE_LEFT] = -edit.edge[PN_EDGE_RIGHT];
        edit.edge[PN_EDGE_RIGHT] = -left;
    }
    // A box on a turned layer looks larger than it is, and copying it must not make it so.
    for (int axis = 0; axis < 2 && box && box->layer && !edit.attaches && !edit.relative; axis++) {
        double middle = (edit.edge[axis] + edit.edge[axis + 2]) / 2;
        if (fabs(middle - box->at[axis] - box->size[axis] / 2) < 0.02) {
            edit.edge[axis] = box->at[axis];
            edit.edge[axis + 2] = box->at[axis] + box->size[axis];
        }
    }
    pn_edit_scope_each(draft, scope, marker_kept, visit, &edit);
}

static int find_kept(const PnStoredPose *stored, PnMarkerKey key)
{
    const PnPose *pose = pn_stored_pose_get(stored);
    if (!pose)
        return -1;
    if (!key.is_box)
        return pn_list_find(&pose->anchors.any, key.name);
    PN_EACH(PnBox, box, pose->boxes)
        if (box->name == key.name && key.nth-- == 0)
            return box_index;
    return -1;
}

static PnList *edit_list(const PnStoredPose *stored, PnMarkerKey key)
{
    PnPose *pose = pn_stored_pose_edit(stored);
    return key.is_box ? &pose->boxes.any : &pose->anchors.any;
}

/// The marker in a stored pose, made editable; NULL if the pose does not have it.
static void *edit_kept(const PnStoredPose *stored, PnMarkerKey key)
{
    int index = find_kept(stored, key);
    return index < 0 ? NULL : pn_node_edit(&edit_list(stored, key)->at[index]);
}

static void set_edges(PnBox *box, const double edge[PN_EDGE_COUNT])
{
    for (int axis = 0; axis < 2; axis++) {
        box->at[axis] = pn_coordinate_clamp(MIN(edge[axis], edge[axis + 2]));
        box->size[axis] = pn_coordinate_clamp(MAX(fabs(edge[axis + 2] - edge[axis]), 1));
    }
}

/// An anchor that the artist has placed is no longer tracking's to move.
static void place_anchor(PnAnchor *anchor, double x, double y)
{
    anchor->at[0] = pn_coordinate_clamp(x);
    anchor->at[1] = pn_coordinate_clamp(y);
    anchor->tracked[0] = anchor->tracked[1] = NAN;
    anchor->doubtful = false;
}

static void place_kept(void *kept, const Edit *edit)
{
    if (edit->key.is_box) {
        PnBox *box = kept;
        box->layer = edit->layer;
        box->follows = edit->follows;
        set_edges(box, edit->edge);
    } else {
        ((PnAnchor *)kept)->layer = edit->layer;
        place_anchor(kept, edit->edge[0], edit->edge[1]);
    }
}

static void copy_field(PnBox *box, const PnBox *model, const PnField *field)
{
    if (field->kind == PN_FIELD_TEXT)
        pn_field_set_text(field, box, pn_field_text(field, model));
    for (guint i = 0; field->kind != PN_FIELD_TEXT && i < MAX(field->length, 1); i++)
        pn_field_set_number(field, box, i, pn_field_number(field, model, i));
}

static void put(const PnStoredPose *stored, void *data)
{
    const Edit *edit = data;
    void *kept = edit_kept(stored, edit->key);
    PnList *list = edit_list(stored, edit->key);
    if (!kept && list->count >= PN_MAX_MARKS)
        return;
    if (!kept)
        kept = pn_list_add(list, edit->key.is_box ? &pn_box_schema : &pn_anchor_schema);
    if (edit->key.is_box) {
        PnBox *box = kept;
        for (guint i = 0; edit->model && i < pn_box_schema.field_count; i++)
            copy_field(box, edit->model, &pn_box_schema.fields[i]);
        box->node.unknown = edit->model && edit->model->node.unknown ? edit->model->node.unknown : box->node.unknown;
        box->name = edit->key.name;
        box->kind = edit->like->kind;
        box->damage = edit->like->damage;
    } else {
        ((PnAnchor *)kept)->name = edit->key.name;
    }
    place_kept(kept, edit);
}

void pn_marker_put(PnDocument *draft, const PnEditScope *scope, const PnMarker *marker)
{
    edit_markers(draft, scope, (Edit){marker->key, .like = marker}, marker->edge, put);
}

static void attach(const PnStoredPose *stored, void *data)
{
    Edit edit = *(const Edit *)data;
    const PnResolvedPose *seen = stored->seen;
    int index = find_kept(stored, edit.key);
    if (index < 0)
        return;
    if (!edit.layer && !edit.follows) {
        PnResolvedBox now = edit.key.is_box ? seen->boxes[index] : (PnResolvedBox){0};
        for (guint i = 0; !edit.key.is_box && i < seen->anchor_count; i++)
            if (seen->anchors[i].anchor->name == edit.key.name)
                now = (PnResolvedBox){.x = seen->anchors[i].x, .y = seen->anchors[i].y};
        double left = art_of(seen, edit.key).mirrored ? -now.x - now.width : now.x;
        for (int edge = 0; edge < PN_EDGE_COUNT; edge++)
            edit.edge[edge] = pn_hundredths((double[]){left, now.y, left + now.width, now.y + now.height}[edge]);
    }
    place_kept(edit_kept(stored, edit.key), &edit);
}

void pn_marker_attach(PnDocument *draft, const PnEditScope *scope, PnMarkerKey key, const char *layer,
                      const char *anchor)
{
    g_autoptr(GArray) markers = pn_markers_seen(draft, &scope->selection);
    int index = pn_markers_find(markers, key);
    const char *follows = key.is_box ? pn_name(anchor) : NULL;
    if (index >= 0)
        edit_markers(draft, scope,
                     (Edit){key, .layer = follows ? NULL : pn_name(layer), .follows = follows, .attaches = true},
                     g_array_index(markers, PnMarker, index).edge, attach);
}

static void move(const PnStoredPose *stored, void *data)
{
    const Edit *edit = data;
    void *kept = edit_kept(stored, edit->key);
    if (kept && edit->key.is_box) {
        PnBox *box = kept;
        double edge[PN_EDGE_COUNT];
        for (int axis = 0; axis < 2; axis++) {
            edge[axis] = box->at[axis] + edit->edge[axis];
            edge[axis + 2] = box->at[axis] + box->size[axis] + edit->edge[axis + 2];
        }
        set_edges(box, edge);
    } else if (kept) {
        PnAnchor *anchor = kept;
        place_anchor(anchor, anchor->at[0] + edit->edge[0], anchor->at[1] + edit->edge[1]);
    }
}

void pn_marker_move(PnDocument *draft, const PnEditScope *scope, PnMarkerKey key, const double by[PN_EDGE_COUNT])
{
    edit_markers(draft, scope, (Edit){key, .relative = true}, by, move);
}

static void remove_kept(const PnStoredPose *stored, void *data)
{
    const Edit *edit = data;
    int index = find_kept(stored, edit->key);
    if (index >= 0)
        pn_list_remove(edit_list(stored, edit->key), index);
}

void pn_marker_remove(PnDocument *draft, const PnEditScope *scope, PnMarkerKey key)
{
    edit_markers(draft, scope, (Edit){key}, NULL, remove_kept);
}

static void describe(const PnStoredPose *stored, void *data)
{
    const Edit *edit = data;
    PnBox *box = edit_kept(stored, edit->key);
    if (!box)
        return;
    box->name = edit->like->key.name;
    box->kind = edit->like->kind;
    box->damage = edit->like->damage;
}

void pn_box_describe(PnDocument *draft, const PnEditScope *scope, PnMarkerKey key, const PnMarker *like)
{
    edit_markers(draft, scope, (Edit){key, .like = like}, NULL, describe);
}

const PnBox *pn_box_seen(const PnDocument *document, const PnSelection *selection, PnMarkerKey key)
{
    g_autoptr(PnResolver) resolver = pn_resolver_new(document);
    const PnResolvedPose *seen = pn_resolver_selected(resolver, document, selection);
    return seen ? seen_box(seen, key) : NULL;
}

static void set_field(const PnStoredPose *stored, void *data)
{
    const Edit *edit = data;
    PnBox *box = edit_kept(stored, edit->key);
    if (box)
        copy_field(box, edit->changed, edit->field);
}

void pn_box_set_field(PnDocument *draft, const PnEditScope *scope, PnMarkerKey key, const PnField *field,
                      const PnBox *changed)
{
    edit_markers(draft, scope, (Edit){key, .field = field, .changed = changed}, NULL, set_field);
}

static void relabel(const PnStoredPose *stored, void *data)
{
    const Edit *edit = data;
    if (find_kept(stored, (PnMarkerKey){false, edit->name}) >= 0)
        return;
    PnAnchor *anchor = edit_kept(stored, edit->key);
    if (anchor)
        anchor->name = edit->name;
}

bool pn_marker_rename(PnDocument *draft, const PnEditScope *scope, PnMarkerKey key, const char *name, GError **error)
{
    name = pn_name(name);
    g_autoptr(GArray) markers = pn_markers_seen(draft, &scope->selection);
    int index = pn_markers_find(markers, key);
    if (index < 0 || name == key.name)
        return true;
    const char *fault = pn_name_fault(PN_REFERS_ANCHOR, name);
    if (!fault && pn_markers_find(markers, (PnMarkerKey){key.is_box, name}) >= 0)
        fault = _("This pose already has one of that name.");
    if (fault)
        return pn_refuse(error, fault);
    if (key.is_box) {
        PnMarker like = g_array_index(markers, PnMarker, index);
        like.key.name = name;
        pn_box_describe(draft, scope, key, &like);
        return true;
    }
    g_autoptr(GPtrArray) names = pn_document_anchor_names(draft);
    if (!g_ptr_array_find(names, name, NULL))
        return pn_document_rename(draft, PN_REFERS_ANCHOR, NULL, key.name, name, error);
    edit_markers(draft, &(PnEditScope){scope->selection, PN_SCOPE_ALL}, (Edit){key, .name = name}, NULL, relabel);
    return true;
}

guint pn_marker_grip(const PnMarkerGrip *grip, const GArray *markers, double x, double y, PnMarkerKey *key)
{
    int selected = pn_markers_find(markers, grip->selected), best = -1;
    guint held = 0;
    for (int index = 0; index < (int)markers->len; index++) {
        const PnMarker *marker = &g_array_index(markers, PnMarker, index);
        bool suits = !grip->boxes || marker->kind == grip->kind || marker->kind >= PN_BOX_OTHER || index == selected;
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
