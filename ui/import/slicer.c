#include "ui/import/slicer.h"

#include <glib/gi18n.h>

#include "ui/common/paint.h"
#include "ui/common/rows.h"
#include "ui/common/viewport.h"
#include "ui/common/widgets.h"
#include "ui/import/panel-controls.h"
#include "ui/import/slicer-paint.h"

/// In pixels of the screen: how near an edge takes hold of it, and the room left around a sheet that is fitted.
enum { REACH = 6, BORDER = 12 };
/// A sheet whose cells would be smaller than the first when it is fitted starts with cells of the second size.
enum { TINY_CELL = 18, USEFUL_CELL = 56 };

static const struct {
    PnSliceTool tool;
    const char *label, *tip, *hint;
} tools[] = {
    {PN_SLICE_CLIP, N_("Clips"), N_("Mark clips (C)"),
     N_("Drag across cells to make a clip. Shift adds cells to the chosen clip, and a right click takes one out.")},
    {PN_SLICE_GRID, N_("Grid"), N_("Move and size the grid (G)"),
     N_("Drag a line to size the cells, or between lines to move them. With Shift, drag around one cell.")},
    {PN_SLICE_REGION, N_("Region"), N_("Choose the part to read (R)"),
     N_("Drag around the part of the sheet to read, then move it or its edges. A right click takes all of it.")},
    {PN_SLICE_ORIGIN, N_("Origin"), N_("Set where the character stands (O)"),
     N_("In any cell, click or drag to where the character stands.")},
    {PN_SLICE_KEY, N_("Backdrop"), N_("Pick the colour that means clear (I)"),
     N_("Click the colour that means clear. A right click brings it back.")},
};

struct _PnSlicer {
    GtkBox parent;
    PnImportForm *form;
    GtkWidget *area, *buttons[G_N_ELEMENTS(tools)], *sheets, *zoom, *hint, *place;
    PnViewport *viewport;
    PnImage *image; ///< that `picture` was made of
    cairo_surface_t *picture;
    PnSliceTool tool;
    PnSliceDrag drag;
    GtkGestureDrag *gesture;
    guint scrolling;  ///< the tick that follows a drag past the edge
    int fitted_to[2]; ///< the size of the area at the last fit; 0 for a sheet that has not been shown
    bool is_dragging, is_fitted, showing;
};

G_DEFINE_FINAL_TYPE(PnSlicer, pn_slicer, GTK_TYPE_BOX)

static guint changed_signal, chosen_signal, clip_added_signal, dragged_signal;

static bool has_sheet(const PnSlicer *self)
{
    return self->form && self->form->image;
}

static void draw(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cairo, int width G_GNUC_UNUSED, int height G_GNUC_UNUSED,
                 void *data)
{
    PnSlicer *self = data;
    pn_set_ink(cairo, PN_INK_BACKGROUND, 1);
    cairo_paint(cairo);
    if (!has_sheet(self) || !self->picture)
        return;
    pn_viewport_apply(self->viewport, cairo);
    pn_slicer_paint(self->area, cairo, self->form, self->picture,
                    self->is_dragging ? &self->drag : &(PnSliceDrag){self->tool}, 1 / pn_viewport_zoom(self->viewport));
}

// Zoom

static void fit(PnSlicer *self)
{
    if (!self->image || !gtk_widget_get_width(self->area))
        return;
    PnRect area = self->image->area;
    double border = BORDER * fmax((double)area.width / gtk_widget_get_width(self->area),
                                  (double)area.height / gtk_widget_get_height(self->area));
    pn_viewport_fit(self->viewport, -border, -border, area.width + 2 * border, area.height + 2 * border);
    self->is_fitted = true;
}

/// A long strip is shown from its start, large enough to work on.
static void fit_start(PnSlicer *self)
{
    const PnCut *cut = self->form->cut;
    double cell = cut && !cut->islands ? fmax(cut->cell[0], cut->cell[1]) : 0;
    if (!cell || cell * pn_viewport_zoom(self->viewport) >= TINY_CELL || pn_viewport_zoom(self->viewport) >= 1)
        return;
    double pixel = fmax(cell / USEFUL_CELL, 1), sides[] = {self->image->area.width, self->image->area.height};
    pn_viewport_fit(self->viewport, 0, 0, self->fitted_to[0] * pixel, self->fitted_to[1] * pixel);
    pixel = 1 / pn_viewport_zoom(self->viewport);
    for (int axis = 0; axis < 2; axis++)
        sides[axis] = fmin(sides[axis], (self->fitted_to[axis] - 4 * BORDER) * pixel);
    pn_viewport_centre(self->viewport, sides[0] / 2, sides[1] / 2);
}

static void after_layout(PnSlicer *self)
{
    int width = gtk_widget_get_width(self->area), height = gtk_widget_get_height(self->area);
    bool is_new = !self->fitted_to[0];
    if (!self->image || !width || (width == self->fitted_to[0] && height == self->fitted_to[1]))
        return;
    self->fitted_to[0] = width;
    self->fitted_to[1] = height;
    if (is_new || self->is_fitted)
        fit(self);
    if (is_new)
        fit_start(self);
}

static void viewport_changed(PnSlicer *self)
{
    g_autofree char *text = g_strdup_printf("%.0f%%", 100 * pn_viewport_zoom(self->viewport));
    gtk_button_set_label(GTK_BUTTON(self->zoom), text);
    self->is_fitted = false;
}

void pn_slicer_zoom(PnSlicer *self, int steps)
{
    if (steps)
        pn_viewport_step_zoom(self->viewport, steps);
    else
        fit(self);
}

// The pointer

static PnSliceDrag begin_at(PnSlicer *self, GtkEventController *controller, double x, double y)
{
    GdkModifierType state = gtk_event_controller_get_current_event_state(controller);
    PnSliceTool tool = self->tool;
    if (state & GDK_SHIFT_MASK)
        tool = tool == PN_SLICE_CLIP ? PN_SLICE_APPEND : tool == PN_SLICE_GRID ? PN_SLICE_CELL : tool;
    else if (state & GDK_CONTROL_MASK && tool == PN_SLICE_CLIP)
        tool = PN_SLICE_REPLACE;
    pn_viewport_to_plane(self->viewport, &x, &y);
    return pn_slice_drag_begin(self->form, tool, x, y, REACH / pn_viewport_zoom(self->viewport));
}

static const char *cursor_for(const PnSliceDrag *drag)
{
    if (drag->edge[0] && drag->edge[1])
        return (drag->edge[0] > 0) == (drag->edge[1] > 0) ? "nwse-resize" : "nesw-resize";
    if (drag->edge[0] || drag->edge[1])
        return drag->edge[0] ? "ew-resize" : "ns-resize";
    if (drag->tool == PN_SLICE_GRID || (drag->tool == PN_SLICE_REGION && drag->inside))
        return "move";
    return drag->tool <= PN_SLICE_REPLACE ? "cell" : "crosshair";
}

static void hover(GtkEventController *motion, double x, double y, PnSlicer *self)
{
    if (!has_sheet(self) || self->is_dragging)
        return;
    PnSliceDrag drag = begin_at(self, motion, x, y);
    gtk_widget_set_cursor_from_name(self->area, cursor_for(&drag));
    int cell = pn_slice_cell_at(self->form, drag.start[0], drag.start[1]);
    g_autofree char *text = cell < 0 ? NULL : g_strdup_printf(_("Cell %d"), cell);
    gtk_label_set_text(GTK_LABEL(self->place), text ? text : "");
}

static void drag_update(GtkGestureDrag *gesture, double dx, double dy, PnSlicer *self)
{
    if (!self->is_dragging || !has_sheet(self))
        return;
    double x, y;
    gtk_gesture_drag_get_start_point(gesture, &x, &y);
    x += dx;
    y += dy;
    pn_viewport_to_plane(self->viewport, &x, &y);
    pn_slice_drag_move(self->form, &self->drag, x, y);
    const PnCut *cut = self->drag.cut;
    if (cut) {
        const double *size = self->tool == PN_SLICE_REGION ? cut->region + 2 : cut->cell;
        g_autofree char *text = self->tool == PN_SLICE_ORIGIN
                                    ? g_strdup_printf("%.0f, %.0f", cut->origin[0], cut->origin[1])
                                    : g_strdup_printf("%.0f×%.0f", size[0], size[1]);
        gtk_label_set_text(GTK_LABEL(self->place), isnan(cut->origin[0]) && self->tool == PN_SLICE_ORIGIN ? "" : text);
    }
    if (self->drag.run && self->drag.moved)
        g_signal_emit(self, dragged_signal, 0, self->drag.run);
    gtk_widget_queue_draw(self->area);
}

/// A drag that leaves the view takes the view along.
static gboolean scroll(GtkWidget *widget, GdkFrameClock *clock G_GNUC_UNUSED, void *data G_GNUC_UNUSED)
{
    PnSlicer *self = PN_SLICER(widget);
    double x, y, dx, dy, width = gtk_widget_get_width(self->area), height = gtk_widget_get_height(self->area);
    if (!gtk_gesture_drag_get_start_point(self->gesture, &x, &y) ||
        !gtk_gesture_drag_get_offset(self->gesture, &dx, &dy))
        return G_SOURCE_CONTINUE;
    double past[] = {x + dx - CLAMP(x + dx, 0, width), y + dy - CLAMP(y + dy, 0, height)};
    double at[] = {x + dx, y + dy}, centre[] = {width / 2 + past[0] / 6, height / 2 + past[1] / 6};
    pn_viewport_to_plane(self->viewport, &at[0], &at[1]);
    pn_viewport_to_plane(self->viewport, &centre[0], &centre[1]);
    if ((past[0] || past[1]) && pn_rect_contains(self->image->area, (int)floor(at[0]), (int)floor(at[1]))) {
        pn_viewport_centre(self->viewport, centre[0], centre[1]);
        drag_update(self->gesture, dx, dy, self);
    }
    return G_SOURCE_CONTINUE;
}

static void drag_begin(GtkGestureDrag *gesture, double x, double y, PnSlicer *self)
{
    pn_slicer_cancel_drag(self);
    if (!has_sheet(self))
        return;
    gtk_widget_grab_focus(self->area);
    self->drag = begin_at(self, GTK_EVENT_CONTROLLER(gesture), x, y);
    self->is_dragging = true;
    self->scrolling = gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll, NULL, NULL);
    drag_update(gesture, 0, 0, self);
}

bool pn_slicer_cancel_drag(PnSlicer *self)
{
    if (!self->is_dragging)
        return false;
    self->is_dragging = false;
    gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->scrolling);
    pn_slice_drag_clear(&self->drag);
    g_signal_emit(self, dragged_signal, 0, NULL);
    gtk_widget_queue_draw(self->area);
    return true;
}

static void drag_end(GtkGestureDrag *gesture, double dx, double dy, PnSlicer *self)
{
    if (!self->is_dragging || !has_sheet(self))
        return;
    drag_update(gesture, dx, dy, self);
    bool changed = pn_slice_drag_end(self->form, &self->drag), adds = self->drag.tool == PN_SLICE_CLIP;
    pn_slicer_cancel_drag(self);
    if (changed && self->tool == PN_SLICE_KEY)
        pn_slicer_set_tool(self, PN_SLICE_CLIP);
    g_signal_emit(self, changed ? changed_signal : chosen_signal, 0);
    if (changed && adds)
        g_signal_emit(self, clip_added_signal, 0);
}

static void take_back(PnSlicer *self, int presses G_GNUC_UNUSED, double x, double y)
{
    if (!has_sheet(self) || pn_slicer_cancel_drag(self) || self->tool == PN_SLICE_GRID || self->tool == PN_SLICE_ORIGIN)
        return;
    pn_viewport_to_plane(self->viewport, &x, &y);
    pn_import_form_begin(self->form, NULL);
    if (self->tool == PN_SLICE_CLIP)
        pn_slice_remove_cell(self->form, pn_slice_cell_at(self->form, x, y));
    else if (self->tool == PN_SLICE_REGION)
        pn_slice_set_region(self->form, self->form->image->area);
    else
        pn_slice_set_key(self->form, NAN);
    g_signal_emit(self, changed_signal, 0);
}

/// The arrows move what the tool does by a pixel, or go through the clips.
static gboolean key_pressed(PnSlicer *self, guint key)
{
    int dx = (key == GDK_KEY_Right) - (key == GDK_KEY_Left), dy = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
    PnImportForm *form = self->form;
    if ((!dx && !dy) || !has_sheet(self) || self->is_dragging || self->tool == PN_SLICE_KEY)
        return GDK_EVENT_PROPAGATE;
    if (self->tool == PN_SLICE_CLIP) {
        if (pn_import_form_row(form, form->chosen + dx + dy))
            pn_import_form_choose(form, form->chosen + dx + dy);
        g_signal_emit(self, chosen_signal, 0);
        return GDK_EVENT_STOP;
    }
    pn_import_form_begin(form, self);
    pn_slice_nudge(form, self->tool, dx, dy);
    g_signal_emit(self, changed_signal, 0);
    return GDK_EVENT_STOP;
}

// The bar

void pn_slicer_set_tool(PnSlicer *self, PnSliceTool tool)
{
    pn_slicer_cancel_drag(self);
    self->tool = tool;
    for (guint i = 0; i < G_N_ELEMENTS(tools); i++) {
        if (tools[i].tool == tool) {
            gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->buttons[i]), true);
            gtk_label_set_text(GTK_LABEL(self->hint), _(tools[i].hint));
        }
    }
    gtk_widget_queue_draw(self->area);
}

void pn_slicer_focus(PnSlicer *self)
{
    gtk_widget_grab_focus(self->area);
}

static void choose_sheet(PnSlicer *self)
{
    if (self->showing || !has_sheet(self))
        return;
    pn_import_form_show_sheet(self->form, pn_choice_get(self->sheets));
    g_signal_emit(self, chosen_signal, 0);
}

static void list_sheets(PnSlicer *self, const GPtrArray *sheets)
{
    GtkStringList *names = GTK_STRING_LIST(gtk_drop_down_get_model(GTK_DROP_DOWN(self->sheets)));
    guint count = g_list_model_get_n_items(G_LIST_MODEL(names)), shown = 0;
    g_autofree const char **wanted = g_new0(const char *, sheets->len + 1);
    bool is_same = count == sheets->len;
    for (guint i = 0; i < sheets->len; i++) {
        const PnSource *source = sheets->pdata[i];
        wanted[i] = source->name;
        is_same &= g_strcmp0(gtk_string_list_get_string(names, i), source->name) == 0;
        shown = source->path == self->form->path ? i : shown;
    }
    self->showing = true;
    if (!is_same)
        gtk_string_list_splice(names, 0, count, wanted);
    pn_choice_set(self->sheets, (int)shown);
    self->showing = false;
    gtk_widget_set_visible(self->sheets, sheets->len > 1);
}

static void forget_picture(PnSlicer *self)
{
    g_clear_pointer(&self->image, pn_image_unref);
    g_clear_pointer(&self->picture, cairo_surface_destroy);
}

void pn_slicer_show(PnSlicer *self)
{
    const PnImage *image = self->form->image;
    if (image && image != self->image) {
        bool is_other = !self->image || self->image->area.width != image->area.width ||
                        self->image->area.height != image->area.height;
        forget_picture(self);
        self->image = pn_image_ref(image);
        self->picture = pn_image_to_surface(image);
        self->fitted_to[0] *= !is_other;
        gtk_widget_queue_allocate(self->area);
    }
    if (self->form->outcome)
        list_sheets(self, self->form->outcome->sheets);
    gtk_widget_queue_draw(self->area);
}

void pn_slicer_start(PnSlicer *self, PnImportForm *form)
{
    self->form = form;
}

static GtkWidget *new_bar(PnSlicer *self)
{
    GtkBox *bar = g_object_new(GTK_TYPE_BOX, "spacing", 2, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(bar), "slicer-bar");
    for (guint i = 0; i < G_N_ELEMENTS(tools); i++) {
        self->buttons[i] =
            g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _(tools[i].label), "tooltip-text", _(tools[i].tip),
                         "has-frame", false, "focus-on-click", false, "group", i ? self->buttons[0] : NULL,
                         "action-target", g_variant_new_int32(tools[i].tool), "action-name", "import.tool", NULL);
        gtk_box_append(bar, self->buttons[i]);
    }
    g_autoptr(GtkListItemFactory) shortened = pn_text_factory_new(10);
    g_autoptr(GtkListItemFactory) whole = pn_text_factory_new(40);
    self->sheets = gtk_drop_down_new_from_strings((const char *[]){NULL});
    g_object_set(self->sheets, "factory", shortened, "list-factory", whole, "visible", false, NULL);
    pn_set_label(self->sheets, _("Sheet on show"));
    g_signal_connect_swapped(self->sheets, "notify::selected", G_CALLBACK(choose_sheet), self);
    self->zoom = g_object_new(GTK_TYPE_BUTTON, "has-frame", false, "focus-on-click", false, "tooltip-text",
                              _("Fit the sheet (0). The wheel zooms, and Space or the middle button pans."), NULL);
    gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(self->zoom), "import.zoom(0)");
    gtk_box_append(bar, g_object_new(GTK_TYPE_BOX, "hexpand", true, NULL));
    gtk_box_append(bar, self->sheets);
    gtk_box_append(bar, self->zoom);
    return GTK_WIDGET(bar);
}

static void add_controllers(PnSlicer *self)
{
    GtkGesture *drag = gtk_gesture_drag_new(), *right = gtk_gesture_click_new();
    GtkEventController *motion = gtk_event_controller_motion_new(), *keys = gtk_event_controller_key_new();
    self->gesture = GTK_GESTURE_DRAG(drag);
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(right), GDK_BUTTON_SECONDARY);
    g_signal_connect(drag, "drag-begin", G_CALLBACK(drag_begin), self);
    g_signal_connect(drag, "drag-update", G_CALLBACK(drag_update), self);
    g_signal_connect(drag, "drag-end", G_CALLBACK(drag_end), self);
    g_signal_connect_swapped(drag, "cancel", G_CALLBACK(pn_slicer_cancel_drag), self);
    g_signal_connect_swapped(right, "pressed", G_CALLBACK(take_back), self);
    g_signal_connect(motion, "motion", G_CALLBACK(hover), self);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(key_pressed), self);
    gtk_widget_add_controller(self->area, GTK_EVENT_CONTROLLER(drag));
    gtk_widget_add_controller(self->area, GTK_EVENT_CONTROLLER(right));
    gtk_widget_add_controller(self->area, motion);
    gtk_widget_add_controller(self->area, keys);
}

static void finalize(GObject *object)
{
    forget_picture(PN_SLICER(object));
    pn_slice_drag_clear(&PN_SLICER(object)->drag);
    G_OBJECT_CLASS(pn_slicer_parent_class)->finalize(object);
}

static void pn_slicer_class_init(PnSlicerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    changed_signal = g_signal_new("changed", PN_TYPE_SLICER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    chosen_signal = g_signal_new("chosen", PN_TYPE_SLICER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    clip_added_signal =
        g_signal_new("clip-added", PN_TYPE_SLICER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    dragged_signal =
        g_signal_new("dragged", PN_TYPE_SLICER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void pn_slicer_init(PnSlicer *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    self->area = g_object_new(GTK_TYPE_DRAWING_AREA, "vexpand", true, "focusable", true, "accessible-role",
                              GTK_ACCESSIBLE_ROLE_IMG, NULL);
    pn_set_label(self->area, _("Sheet"));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), draw, self, NULL);
    self->viewport = pn_viewport_attach(self->area);
    g_signal_connect_swapped(self->viewport, "changed", G_CALLBACK(viewport_changed), self);
    pn_after_layout(GTK_WIDGET(self), G_CALLBACK(after_layout));
    add_controllers(self);
    self->hint = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", true, "wrap", true, "max-width-chars", 1, NULL);
    self->place = g_object_new(GTK_TYPE_LABEL, "xalign", 1.0, "width-chars", 9, NULL);
    GtkWidget *status = pn_row_new(self->hint, self->place, NULL);
    gtk_widget_add_css_class(status, "slicer-status");
    gtk_box_append(GTK_BOX(self), new_bar(self));
    gtk_box_append(GTK_BOX(self), self->area);
    gtk_box_append(GTK_BOX(self), status);
    pn_slicer_set_tool(self, PN_SLICE_CLIP);
}
