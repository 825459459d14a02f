#include <glib/gi18n.h>

#include "core/workspace/pose/pose-picture.h"
#include "ui/canvas/tools.h"
#include "ui/common/paint.h"
#include "ui/common/widgets.h"

enum { GRIP = 7 };

struct _PnMarkerTool {
    GObject parent;
    PnWorkspace *workspace;
    PnCanvas *canvas;
    PnScope scope;
    PnMarkerKey selected;
    guint held;   ///< the edges that follow the pointer, as bits
    bool placing; ///< the press is making `fresh`
    PnMarker fresh;
};

G_DEFINE_FINAL_TYPE(PnMarkerTool, pn_marker_tool, G_TYPE_OBJECT)

static GArray *find_markers(PnMarkerTool *self)
{
    return pn_markers_seen(pn_workspace_document(self->workspace), pn_workspace_selection(self->workspace));
}

static bool uses(PnMarkerTool *self, const char *tool)
{
    return g_str_equal(pn_canvas_tool(self->canvas), tool);
}

bool pn_marker_tool_is_in_use(PnMarkerTool *self)
{
    return uses(self, "anchor") || uses(self, "hurt-box") || uses(self, "hit-box");
}

PnEditScope pn_marker_tool_edit_scope(PnMarkerTool *self)
{
    return pn_workspace_edit_scope(self->workspace, self->scope);
}

void pn_marker_tool_set_scope(PnMarkerTool *self, PnScope scope)
{
    self->scope = scope;
    g_signal_emit_by_name(self, "changed");
}

void pn_marker_tool_select(PnMarkerTool *self, PnMarkerKey key)
{
    self->selected = key;
    pn_canvas_redraw(self->canvas);
    g_signal_emit_by_name(self, "changed");
}

bool pn_marker_tool_selected(PnMarkerTool *self, PnMarker *marker)
{
    if (!self->selected.name)
        return false;
    g_autoptr(GArray) markers = find_markers(self);
    int index = pn_markers_find(markers, self->selected);
    if (index >= 0)
        *marker = g_array_index(markers, PnMarker, index);
    return index >= 0;
}

// Drawing

static void draw_box(cairo_t *cairo, const PnMarker *box, bool selected, double strength, double pixel)
{
    const double *edge = box->edge;
    PnInk ink = pn_box_ink(box->kind);
    cairo_rectangle(cairo, edge[PN_EDGE_LEFT], edge[PN_EDGE_TOP], edge[PN_EDGE_RIGHT] - edge[PN_EDGE_LEFT],
                    edge[PN_EDGE_BOTTOM] - edge[PN_EDGE_TOP]);
    pn_set_ink(cairo, ink, strength < 1 ? 0 : selected ? 0.22 : 0.1);
    cairo_fill_preserve(cairo);
    pn_overlay_stroke(cairo, ink, strength, pixel);
    if (strength == 1)
        pn_overlay_tag(cairo, edge[PN_EDGE_LEFT] + 6 * pixel, edge[PN_EDGE_TOP], box->key.name, ink, pixel);
    for (int corner = 0; corner < 4 && selected; corner++)
        pn_overlay_handle(cairo, edge[corner & 1 ? PN_EDGE_RIGHT : PN_EDGE_LEFT],
                          edge[corner & 2 ? PN_EDGE_BOTTOM : PN_EDGE_TOP], PN_SHAPE_SQUARE, ink, false, pixel);
}

static void draw(void *object, cairo_t *cairo, double pixel)
{
    PnMarkerTool *self = object;
    PnSelection shown = *pn_workspace_selection(self->workspace);
    shown.frame = pn_workspace_shown_frame(self->workspace);
    g_autoptr(GArray) markers = pn_markers_seen(pn_workspace_document(self->workspace), &shown);
    bool in_use = pn_marker_tool_is_in_use(self);
    int selected = in_use ? pn_markers_find(markers, self->selected) : -1;
    for (int index = 0; index < (int)markers->len; index++) {
        const PnMarker *marker = &g_array_index(markers, PnMarker, index);
        double x = marker->edge[PN_EDGE_LEFT], y = marker->edge[PN_EDGE_TOP];
        if (marker->key.is_box) {
            draw_box(cairo, marker, index == selected, in_use && !uses(self, "anchor") ? 1 : 0.5, pixel);
            continue;
        }
        PnInk ink = marker->doubtful ? PN_INK_WARNING : PN_INK_TEAL;
        g_autofree char *doubt = marker->doubtful ? g_strdup_printf(_("%s?"), marker->key.name) : NULL;
        pn_overlay_handle(cairo, x, y, PN_SHAPE_CROSS, ink, index == selected, pixel * (in_use ? 1 : 0.7));
        if (uses(self, "anchor"))
            pn_overlay_tag(cairo, x + 8 * pixel, y - 2 * pixel, doubt ? doubt : marker->key.name, ink, pixel);
    }
    if (in_use)
        pn_paint_scope(cairo, self->workspace, self->scope, pixel);
}

// The pointer

static PnBoxKind kind_in_use(PnMarkerTool *self)
{
    return uses(self, "hit-box") ? PN_BOX_HIT : PN_BOX_HURT;
}

/// The edges that a press would take hold of, and whose they are; 0 where it would make a new marker.
static guint find_grip(PnMarkerTool *self, const PnCanvasPointer *pointer, PnMarkerKey *key)
{
    if (pointer->modifiers & GDK_CONTROL_MASK)
        return 0;
    g_autoptr(GArray) markers = find_markers(self);
    PnMarkerGrip grip = {!uses(self, "anchor"), kind_in_use(self), self->selected, GRIP * pointer->pixel};
    return pn_marker_grip(&grip, markers, pointer->x, pointer->y, key);
}

static const char *cursor(void *object, const PnCanvasPointer *pointer)
{
    enum { LEFT = 1 << PN_EDGE_LEFT, TOP = 1 << PN_EDGE_TOP, RIGHT = 1 << PN_EDGE_RIGHT, BOTTOM = 1 << PN_EDGE_BOTTOM };
    static const char *const names[PN_ALL_EDGES + 1] = {
        [0] = "crosshair",           [LEFT] = "w-resize",           [RIGHT] = "e-resize",
        [TOP] = "n-resize",          [BOTTOM] = "s-resize",         [TOP | LEFT] = "nw-resize",
        [TOP | RIGHT] = "ne-resize", [BOTTOM | LEFT] = "sw-resize", [BOTTOM | RIGHT] = "se-resize",
        [PN_ALL_EDGES] = "move"};
    PnMarkerKey key;
    return names[find_grip(object, pointer, &key)];
}

/// A marker to add. An anchor takes the selected one's name if this pose lacks it.
static PnMarker name_fresh(PnMarkerTool *self, bool is_box, PnBoxKind kind)
{
    g_autoptr(GArray) markers = find_markers(self);
    const char *wanted = !is_box ? "anchor" : kind == PN_BOX_HIT ? "hit" : "hurt";
    if (!is_box && !self->selected.is_box && self->selected.name && pn_markers_find(markers, self->selected) < 0)
        wanted = self->selected.name;
    return (PnMarker){
        {is_box, pn_markers_free_name(markers, is_box, wanted)}, .kind = kind, .damage = kind == PN_BOX_HIT};
}

const char *pn_marker_tool_anchor(PnMarkerTool *self)
{
    return self->selected.is_box ? NULL : self->selected.name;
}

PnMarker pn_marker_tool_box(PnMarkerTool *self)
{
    PnMarker box;
    return self->selected.is_box && pn_marker_tool_selected(self, &box) ? box
                                                                        : name_fresh(self, true, kind_in_use(self));
}

static void put_fresh(PnMarkerTool *self)
{
    PnDocument *draft = pn_canvas_draft(self->canvas);
    PnEditScope scope = pn_marker_tool_edit_scope(self);
    pn_marker_put(draft, &scope, &self->fresh);
    pn_canvas_commit(self->canvas, draft, self->fresh.key.is_box ? _("Add Box") : _("Add Anchor"));
    pn_marker_tool_select(self, self->fresh.key);
}

static void move(PnMarkerTool *self, guint edges, double dx, double dy)
{
    double by[PN_EDGE_COUNT];
    for (PnEdge edge = 0; edge < PN_EDGE_COUNT; edge++)
        by[edge] = edges & 1 << edge ? round(edge % 2 ? dy : dx) : 0;
    PnDocument *draft = pn_canvas_draft(self->canvas);
    PnEditScope scope = pn_marker_tool_edit_scope(self);
    pn_marker_move(draft, &scope, self->selected, by);
    pn_canvas_commit(self->canvas, draft,
                     !self->selected.is_box  ? _("Move Anchor")
                     : edges == PN_ALL_EDGES ? _("Move Box")
                                             : _("Resize Box"));
}

static void drag(void *object, const PnCanvasPointer *pointer)
{
    PnMarkerTool *self = object;
    if (self->held)
        move(self, self->held, pointer->x - pointer->from_x, pointer->y - pointer->from_y);
    if (!self->placing)
        return;
    bool is_box = self->fresh.key.is_box;
    self->fresh.edge[PN_EDGE_LEFT] = round(is_box ? pointer->from_x : pointer->x);
    self->fresh.edge[PN_EDGE_TOP] = round(is_box ? pointer->from_y : pointer->y);
    self->fresh.edge[PN_EDGE_RIGHT] = round(pointer->x);
    self->fresh.edge[PN_EDGE_BOTTOM] = round(pointer->y);
    put_fresh(self);
}

static void press(void *object, const PnCanvasPointer *pointer)
{
    PnMarkerTool *self = object;
    PnMarkerKey key;
    guint edges = find_grip(self, pointer, &key);
    self->held = pointer->secondary ? 0 : edges;
    self->placing = !edges && !pointer->secondary;
    if (edges)
        pn_marker_tool_select(self, key);
    if (edges && pointer->secondary)
        pn_marker_tool_delete(self);
    if (self->placing)
        self->fresh = name_fresh(self, !uses(self, "anchor"), kind_in_use(self));
    if (self->placing && uses(self, "anchor"))
        drag(self, pointer);
}

static void nudge(void *object, double dx, double dy)
{
    move(object, PN_ALL_EDGES, dx, dy);
}

void pn_marker_tool_take_up(PnMarkerTool *self, const PnMarker *marker)
{
    pn_canvas_use_tool(self->canvas, !marker->key.is_box          ? "anchor"
                                     : marker->kind == PN_BOX_HIT ? "hit-box"
                                                                  : "hurt-box");
}

void pn_marker_tool_add(PnMarkerTool *self, bool is_box, PnBoxKind kind)
{
    PnRect figure = pn_pose_picture_bounds(self->workspace, pn_workspace_selection(self->workspace)->facing);
    int x = figure.x + figure.width / 2, y = figure.y + figure.height / 2;
    int wide = is_box ? figure.width / 4 + 1 : 0, high = is_box ? figure.height / 4 + 1 : 0;
    self->fresh = name_fresh(self, is_box, kind);
    pn_marker_tool_take_up(self, &self->fresh);
    memcpy(self->fresh.edge, (double[]){x - wide, y - high, x + wide, y + high}, sizeof self->fresh.edge);
    put_fresh(self);
    pn_workspace_end_gesture(self->workspace);
}

void pn_marker_tool_delete(PnMarkerTool *self)
{
    PnMarker marker;
    if (!pn_marker_tool_selected(self, &marker))
        return;
    PnDocument *draft = pn_workspace_draft(self->workspace);
    PnEditScope scope = pn_marker_tool_edit_scope(self);
    pn_marker_remove(draft, &scope, marker.key);
    pn_workspace_commit(self->workspace, draft, marker.key.is_box ? _("Delete Box") : _("Delete Anchor"), NULL, NULL);
}

static void remove_selected(void *object)
{
    pn_marker_tool_delete(object);
}

#define HANDLERS .draw = draw, .cursor = cursor, .press = press, .drag = drag, .nudge = nudge, .remove = remove_selected

static const PnCanvasTool tools[] = {
    {"anchor", "pantin-anchor-symbolic", N_("Anchors"),
     N_("Click to add an anchor, or to place the selected one in a pose that lacks it. Right-click deletes."), "a",
     HANDLERS, .draw_idle = draw},
    {"hurt-box", "pantin-hurt-box-symbolic", N_("Hurt boxes"),
     N_("Drag out a box where the character can be hurt. Ctrl starts one inside another; right-click deletes."), "b",
     HANDLERS},
    {"hit-box", "pantin-hit-box-symbolic", N_("Hit boxes"),
     N_("Drag out a box where the character strikes. Ctrl starts one inside another; right-click deletes."), "h",
     HANDLERS},
};

PnMarkerTool *pn_marker_tool_new(PnWorkspace *workspace, PnCanvas *canvas)
{
    g_autoptr(PnMarkerTool) self = g_object_new(pn_marker_tool_get_type(), NULL);
    self->workspace = workspace;
    self->canvas = canvas;
    for (guint index = 0; index < G_N_ELEMENTS(tools); index++)
        pn_canvas_add_tool(canvas, &tools[index], self);
    return pn_keep(canvas, self);
}

static void pn_marker_tool_class_init(PnMarkerToolClass *class)
{
    PN_SIGNAL(class, "changed", 0);
}

static void pn_marker_tool_init(PnMarkerTool *self)
{
    self->scope = PN_SCOPE_POSE;
}
