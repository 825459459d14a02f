#include "ui/common/keys.h"
#include "ui/common/widgets.h"
#include "ui/footlock/footlock-panel.h"
#include "ui/pose/panels.h"
#include "ui/preview/preview.h"
#include "ui/timeline/timeline.h"

enum { TIMELINE_HEIGHT = 232 };

struct _PnPoseView {
    AdwBin parent;
    GtkPaned *rows, *columns;
    GtkScrolledWindow *scroller;
    GtkBox *inspector;
    GtkWidget *facing;
    PnDial *dial;
    GtkInscription *facing_name;

    PnWorkspace *workspace;
    PnCanvas *canvas;
    GtkWidget *preview, *timeline, *layer_panel, *marker_panel, *footlock_panel;
    int timeline_extra; ///< the height that it was last given beyond its least
};

PN_DEFINE_WIDGET_TYPE(PnPoseView, pn_pose_view, ADW_TYPE_BIN)

// Facings

static void refresh(PnPoseView *self)
{
    const PnDocument *document = pn_workspace_document(self->workspace);
    const PnSelection *selection = pn_workspace_selection(self->workspace);
    const PnAction *action = pn_selection_action(selection, document);
    PnFacings facings = pn_document_facings(document);
    pn_dial_show(self->dial, facings, action ? pn_action_drawn_facings(action) : 0, selection->facing);
    g_autofree char *name = pn_facings_name(facings, selection->facing);
    gtk_inscription_set_text(self->facing_name, name);
}

static void face(PnPoseView *self, int facing)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "win.select-facing", "i", facing);
}

// The inspector follows the tool

static gboolean scroll_to_tool(GtkWidget *widget, GdkFrameClock *clock G_GNUC_UNUSED, void *data G_GNUC_UNUSED)
{
    PnPoseView *self = PN_POSE_VIEW(widget);
    const char *tool = pn_canvas_tool(self->canvas);
    GtkWidget *panel = self->footlock_panel;
    if (pn_marker_tool_is_in_use(pn_marker_panel_tool(PN_MARKER_PANEL(self->marker_panel))))
        panel = self->marker_panel;
    else if (g_strv_contains((const char *[]){"layer", "figure", "path", "arc", NULL}, tool))
        panel = self->layer_panel;
    graphene_rect_t bounds;
    GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment(self->scroller);
    if (!gtk_widget_compute_bounds(panel, GTK_WIDGET(self->inspector), &bounds))
        return G_SOURCE_REMOVE;
    // A panel that has just unfolded has not been given its room yet.
    int wanted;
    gtk_widget_measure(panel, GTK_ORIENTATION_VERTICAL, (int)bounds.size.width, &wanted, NULL, NULL, NULL);
    if (wanted > bounds.size.height && gtk_widget_get_mapped(panel))
        return G_SOURCE_CONTINUE;
    gtk_adjustment_clamp_page(adjustment, bounds.origin.y, bounds.origin.y + bounds.size.height + 8);
    return G_SOURCE_REMOVE;
}

static void on_tool(GtkWidget *view)
{
    gtk_widget_add_tick_callback(view, scroll_to_tool, NULL, NULL);
}

// The timeline grows with the window, until the artist gives it a height of their own

static int wanted_extra(int room)
{
    enum { CANVAS_FIRST = 520, MOST_EXTRA = 130 };
    return CLAMP((room - CANVAS_FIRST) / 2, 0, MOST_EXTRA);
}

static gboolean share_height(GtkWidget *widget, GdkFrameClock *clock G_GNUC_UNUSED, void *data G_GNUC_UNUSED)
{
    PnPoseView *self = PN_POSE_VIEW(widget);
    int room;
    g_object_get(self->rows, "max-position", &room, NULL);
    if (room - gtk_paned_get_position(self->rows) == self->timeline_extra &&
        wanted_extra(room) != self->timeline_extra) {
        self->timeline_extra = wanted_extra(room);
        gtk_paned_set_position(self->rows, room - self->timeline_extra);
    }
    return G_SOURCE_REMOVE;
}

static void on_resized(GtkWidget *view)
{
    gtk_widget_add_tick_callback(view, share_height, NULL, NULL);
}

// The object

void pn_pose_view_add_actions(PnPoseView *self, GActionMap *window)
{
    g_autoptr(GPropertyAction) preview = g_property_action_new("show-preview", self->preview, "visible");
    g_action_map_add_action(window, G_ACTION(preview));
    pn_canvas_add_actions(self->canvas, window);
    pn_preview_add_actions(PN_PREVIEW(self->preview), window);
    pn_timeline_follow_playing(PN_TIMELINE(self->timeline), window);
}

static GtkWidget *inspect(PnPoseView *self, GtkWidget *panel)
{
    gtk_box_append(self->inspector, panel);
    return panel;
}

GtkWidget *pn_pose_view_new(PnWorkspace *workspace)
{
    PnPoseView *self = g_object_new(pn_pose_view_get_type(), NULL);
    GtkWidget *widget = GTK_WIDGET(self);
    self->workspace = workspace;
    self->canvas = PN_CANVAS(pn_canvas_new(workspace));
    gtk_paned_set_start_child(self->columns, GTK_WIDGET(self->canvas));
    self->timeline = pn_timeline_new(workspace);
    gtk_widget_set_size_request(self->timeline, -1, TIMELINE_HEIGHT);
    gtk_paned_set_end_child(self->rows, self->timeline);
    self->preview = pn_preview_new(workspace);
    GtkWidget *inset = g_object_new(ADW_TYPE_BIN, "child", self->preview, "halign", GTK_ALIGN_END, "valign",
                                    GTK_ALIGN_END, "margin-end", 8, "margin-bottom", 8, NULL);
    g_object_bind_property(self->canvas, "facing-ring", inset, "visible", G_BINDING_INVERT_BOOLEAN);
    pn_canvas_add_overlay(self->canvas, self->facing);
    pn_canvas_add_overlay(self->canvas, inset);

    // The tools' buttons stand in the order in which they are made.
    pn_add_layer_tool(self->canvas, workspace);
    pn_add_figure_tool(self->canvas, workspace);
    self->layer_panel = inspect(self, pn_layer_panel_new(workspace));
    inspect(self, pn_frame_panel_new(workspace));
    inspect(self, pn_character_panel_new(workspace));
    self->marker_panel = inspect(self, pn_marker_panel_new(workspace, self->canvas));
    pn_add_path_tools(self->canvas, workspace);
    self->footlock_panel = inspect(self, pn_footlock_panel_new(workspace, self->canvas));
    gtk_widget_set_size_request(GTK_WIDGET(self->scroller), PN_INSPECTOR_WIDTH, -1);
    g_signal_connect_swapped(self->canvas, "notify::tool", G_CALLBACK(on_tool), self);
    g_signal_connect_object(self->rows, "notify::max-position", G_CALLBACK(on_resized), self, G_CONNECT_SWAPPED);

    pn_keys_bind(widget, "bracketleft", "win.turn-facing(-1)");
    pn_keys_bind(widget, "bracketright", "win.turn-facing(1)");
    pn_watch(widget, workspace, PN_CHANGE_DOCUMENT | PN_CHANGE_SELECTION, refresh);
    return widget;
}

static void pn_pose_view_class_init(PnPoseViewClass *class)
{
    g_type_ensure(PN_TYPE_DIAL);
    PN_TEMPLATE(class, PnPoseView, "pose/pose-view.ui", rows, columns, scroller, inspector, facing, dial, facing_name);
    PN_TEMPLATE_CALLBACKS(class, face);
}
