// A jump's arcs over a grid, with handles that shape them.
#include <glib/gi18n.h>

#include "core/moves/jump.h"
#include "ui/common/paint.h"
#include "ui/common/settings.h"
#include "ui/common/widgets.h"
#include "ui/moves/panels.h"

enum { MARGIN = 36, GRIP = 12, LEAST_CELL = 22, DOT_MS = 50, LEAST_TIME = 30, LONGEST_TIME = 3000 };
#define ROOM 1.3 ///< how much more than the arcs is in view, to drag them into

typedef enum { NO_HANDLE = -1, HANDLE_TOP, HANDLE_END, HANDLE_HOP, HANDLES } Handle;

G_DECLARE_FINAL_TYPE(PnJumpView, pn_jump_view, PN, JUMP_VIEW, GtkDrawingArea)
struct _PnJumpView {
    GtkDrawingArea parent;
    PnWorkspace *workspace;
    const char *action; ///< interned, or NULL
    PnJumpArcs *arcs;
    double scale, origin[2]; ///< which stay as they are during a drag
    Handle hovered, held;
    PnCharacter *start; ///< as the drag found it
    PnJumpArcs *start_arcs;
};
G_DEFINE_FINAL_TYPE(PnJumpView, pn_jump_view, GTK_TYPE_DRAWING_AREA)

static const PnInk arc_inks[PN_ARCS] = {PN_INK_TEAL, PN_INK_ORANGE, PN_INK_ACCENT};

/// NULL if it has no such handle.
static const PnArcPoint *handle_of(const PnJumpArcs *arcs, Handle handle)
{
    const PnArc *arc = arcs ? &arcs->arc[handle == HANDLE_HOP ? PN_ARC_SHORT : PN_ARC_RUNNING] : NULL;
    return !arc || !arc->points->len ? NULL : handle == HANDLE_END ? &arc->end : &arc->top;
}

static double screen_x(PnJumpView *self, const PnArcPoint *point)
{
    return self->origin[0] + point->x * self->scale;
}

static double screen_y(PnJumpView *self, const PnArcPoint *point)
{
    return self->origin[1] - point->z * self->scale;
}

static void fit(PnJumpView *self, int width, int height)
{
    const double *size = pn_workspace_document(self->workspace)->body->size;
    double left = MAX(size[0], 8), right = 16, top = 16;
    for (PnArcKind kind = 0; self->arcs && kind < PN_ARCS; kind++) {
        left = MAX(left, -self->arcs->arc[kind].end.x);
        right = MAX(right, self->arcs->arc[kind].end.x);
        top = MAX(top, self->arcs->arc[kind].top.z);
    }
    double scale =
        MIN((width - 2 * MARGIN) / (left + ROOM * right), (height - 2 * MARGIN) / MAX(ROOM * top, top + size[1]));
    self->scale = scale >= 2 ? floor(scale) : MAX(scale, 1e-4);
    self->origin[0] = round(MARGIN + left * self->scale);
    self->origin[1] = height - MARGIN;
}

static void paint_text(PnJumpView *self, cairo_t *cairo, char *text, PnInk ink, const double at[4])
{
    g_autoptr(PangoLayout) layout = pn_text_new(GTK_WIDGET(self), text, 0.85, false, -1);
    pn_set_ink(cairo, ink, ink == PN_INK_TEXT ? 0.6 : 1);
    pn_text_paint_tag(layout, cairo, at[0], at[1], at[2], at[3]);
    g_free(text);
}

/// Its cells are a power of two, as tiles are.
static void paint_grid(PnJumpView *self, cairo_t *cairo, int width, int height)
{
    double cell = MAX(8, exp2(ceil(log2(LEAST_CELL / self->scale)))), step = cell * self->scale;
    for (int i = -(int)(self->origin[0] / step); self->origin[0] + i * step < width; i++)
        pn_fill_rectangle(cairo, PN_INK_TEXT, 0.08, round(self->origin[0] + i * step), 0, 1, self->origin[1]);
    for (int i = 1; i * step < self->origin[1]; i++)
        pn_fill_rectangle(cairo, PN_INK_TEXT, 0.08, 0, round(self->origin[1] - i * step), width, 1);
    pn_fill_rectangle(cairo, PN_INK_TEXT, 0.06, 0, self->origin[1], width, height);
    pn_fill_rectangle(cairo, PN_INK_TEXT, 0.5, 0, self->origin[1], width, 1);
    paint_text(self, cairo, g_strdup_printf(_("A square is %g px"), cell), PN_INK_TEXT,
               (double[]){width - 10, 8, 1, 0});
}

static void paint_figure(PnJumpView *self, cairo_t *cairo, guint action, const PnArcPoint *at, double alpha)
{
    const PnCharacter *character = pn_workspace_character(self->workspace);
    const PnDocument *document = character->document;
    if (action >= document->actions.count || !document->actions.at[action]->frames.count)
        return;
    g_autofree PantinActor *actor = pn_character_actor(character);
    pantin_actor_set_heading(actor, character->runtime, 0);
    PantinQuad quads[PN_MAX_LAYERS];
    guint count =
        pn_character_pose(character, action, action ? document->actions.at[action]->frames.count - 1 : 0,
                          pantin_actor_facing(actor, character->runtime), pn_workspace_look(self->workspace), quads);
    cairo_save(cairo);
    cairo_translate(cairo, round(screen_x(self, at)), round(screen_y(self, at)));
    cairo_scale(cairo, self->scale, self->scale);
    pn_render_paint_pose(character->renderer, cairo, quads, count, alpha);
    const double *size = document->body->size;
    cairo_rectangle(cairo, -size[0] / 2, -size[1], size[0], action ? 0 : size[1]);
    pn_stroke(cairo, PN_INK_SUCCESS, action ? 0 : 0.8, 1 / self->scale);
    cairo_restore(cairo);
}

static void paint_arc(PnJumpView *self, cairo_t *cairo, PnArcKind kind)
{
    const GArray *points = self->arcs->arc[kind].points;
    const PnArcPoint *first = (const PnArcPoint *)(void *)points->data;
    for (guint i = 0; i < points->len; i++)
        cairo_line_to(cairo, screen_x(self, first + i), screen_y(self, first + i));
    pn_stroke(cairo, arc_inks[kind], 1, 2);
    for (guint i = 0; i < points->len; i++)
        if (fmod(first[i].time, DOT_MS) == 0)
            pn_ellipse(cairo, screen_x(self, first + i), screen_y(self, first + i), 2.5, 1);
    pn_fill(cairo, arc_inks[kind], 1);
}

static void paint_handle(PnJumpView *self, cairo_t *cairo, Handle handle)
{
    const PnArcPoint *point = handle_of(self->arcs, handle);
    if (!point)
        return;
    double x = screen_x(self, point), y = screen_y(self, point);
    PnInk ink = arc_inks[handle == HANDLE_HOP ? PN_ARC_SHORT : PN_ARC_RUNNING];
    g_autofree char *time = pn_format_duration(round(point->time));
    char *text = handle == HANDLE_END ? g_strdup_printf(_("%.0f px far, in %s"), point->x, time)
                                      : g_strdup_printf(_("%.0f px high, in %s"), point->z, time);
    paint_text(self, cairo, text, ink,
               (double[]){x + GRIP, handle == HANDLE_END ? y + 8 : y - 6, 0, handle != HANDLE_END});
    pn_overlay_handle(cairo, x, y, PN_SHAPE_ROUND, ink, handle == self->hovered || handle == self->held, 1.5);
}

static void draw(GtkDrawingArea *area, cairo_t *cairo, int width, int height, void *data G_GNUC_UNUSED)
{
    PnJumpView *self = PN_JUMP_VIEW(area);
    const PnDocument *document = pn_workspace_document(self->workspace);
    pn_fill_rectangle(cairo, PN_INK_BACKGROUND, 1, 0, 0, width, height);
    if (!document->body)
        return;
    if (self->held == NO_HANDLE)
        fit(self, width, height);
    paint_grid(self, cairo, width, height);
    paint_figure(self, cairo, 0, &(PnArcPoint){0}, 1);
    if (!handle_of(self->arcs, HANDLE_TOP)) {
        paint_text(self, cairo, g_strdup(_("No frame launches upward. Tick Launch on a frame in the Pose view.")),
                   PN_INK_TEXT, (double[]){width / 2., height / 3., 0.5, 0.5});
        return;
    }
    paint_figure(self, cairo, pn_list_find(&document->actions.any, self->action), handle_of(self->arcs, HANDLE_TOP),
                 0.45);
    const char *names[PN_ARCS] = {_("Short hop"), _("Full jump"), _("Running jump")};
    for (PnArcKind kind = 0; kind < PN_ARCS; kind++) {
        paint_arc(self, cairo, kind);
        if (self->arcs->arc[kind].points->len)
            paint_text(self, cairo, g_strconcat("● ", names[kind], NULL), arc_inks[kind],
                       (double[]){width - 10, 30 + 18 * (PN_ARCS - 1 - kind), 1, 0});
    }
    for (Handle handle = 0; handle < HANDLES; handle++)
        paint_handle(self, cairo, handle);
}

// Dragging

static Handle handle_at(PnJumpView *self, double x, double y)
{
    for (Handle handle = 0; handle < HANDLES; handle++) {
        const PnArcPoint *point = handle_of(self->arcs, handle);
        if (point && hypot(screen_x(self, point) - x, screen_y(self, point) - y) <= GRIP)
            return handle;
    }
    return NO_HANDLE;
}

static void on_motion(PnJumpView *self, double x, double y)
{
    Handle handle = self->held == NO_HANDLE ? handle_at(self, x, y) : self->held;
    if (handle == self->hovered)
        return;
    self->hovered = handle;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self),
                                    (const char *[]){NULL, "move", "ew-resize", "ns-resize"}[handle + 1]);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void let_go(PnJumpView *self)
{
    self->held = NO_HANDLE;
    g_clear_pointer(&self->start, pn_character_unref);
    g_clear_pointer(&self->start_arcs, pn_jump_arcs_free);
}

static void on_drag_begin(PnJumpView *self, double x, double y)
{
    let_go(self);
    self->held = handle_at(self, x, y);
    if (self->held == NO_HANDLE)
        return;
    gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(self)), NULL);
    self->start = pn_character_ref(pn_workspace_character(self->workspace));
    self->start_arcs = pn_jump_arcs_new(self->start, self->action);
}

static void on_drag_update(PnJumpView *self, double dx, double dy)
{
    if (self->held == NO_HANDLE || !handle_of(self->start_arcs, self->held) || (dx == 0 && dy == 0))
        return;
    const PnArcPoint *from = handle_of(self->start_arcs, self->held);
    double x = from->x + dx / self->scale, z = MAX(round(from->z - dy / self->scale), 1);
    PnDocument *draft = pn_node_copy(self->start->document);
    // A jump on the spot has no distance to show its time by, so there a pixel of the screen is two ms.
    double time = fabs(from->x) * self->scale > GRIP ? from->time * x / from->x : from->time + 2 * dx;
    if (self->held == HANDLE_TOP)
        pn_jump_set_top(draft, self->action, z,
                        dx == 0 ? round(from->time) : CLAMP(5 * round(time / 5), LEAST_TIME, LONGEST_TIME));
    else if (self->held == HANDLE_END)
        pn_jump_set_distance(draft, self->action, &self->start_arcs->arc[PN_ARC_RUNNING], MAX(round(x), 0));
    else
        pn_jump_set_hop(draft, self->action, z);
    pn_workspace_commit(self->workspace, draft, _("Shape Jump"), self, NULL);
}

static void on_drag_end(PnJumpView *self)
{
    let_go(self);
    pn_workspace_end_gesture(self->workspace);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void refresh(PnJumpView *self)
{
    const PnAction *jump = pn_jump_action(pn_workspace_document(self->workspace), pn_workspace_action(self->workspace));
    if (!jump || jump->name != self->action)
        let_go(self);
    self->action = jump ? jump->name : NULL;
    pn_jump_arcs_free(self->arcs);
    self->arcs = jump ? pn_jump_arcs_new(pn_workspace_character(self->workspace), jump->name) : NULL;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void finalize(GObject *object)
{
    let_go(PN_JUMP_VIEW(object));
    pn_jump_arcs_free(PN_JUMP_VIEW(object)->arcs);
    G_OBJECT_CLASS(pn_jump_view_parent_class)->finalize(object);
}

static void pn_jump_view_class_init(PnJumpViewClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void pn_jump_view_init(PnJumpView *self)
{
    self->hovered = self->held = NO_HANDLE;
    g_object_set(self, "vexpand", true, "content-height", 160, NULL);
    pn_set_label(GTK_WIDGET(self), _("Arcs of the jump"));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    g_signal_connect_swapped(pn_add_controller(self, gtk_event_controller_motion_new()), "motion",
                             G_CALLBACK(on_motion), self);
    GtkGesture *drag = pn_add_controller(self, gtk_gesture_drag_new());
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
}

GtkWidget *pn_jump_view_new(PnWorkspace *workspace)
{
    PnJumpView *self = g_object_new(pn_jump_view_get_type(), NULL);
    self->workspace = workspace;
    pn_watch(GTK_WIDGET(self), workspace, PN_CHANGE_PICTURE | PN_CHANGE_SELECTION, refresh);
    return GTK_WIDGET(self);
}
