#include "ui/common/keys.h"
#include "ui/common/widgets.h"
#include "ui/footlock/footlock-panel.h"
#include "ui/moves/panels.h"
#include "ui/pose/inspector.h"
#include "ui/pose/panels.h"
#include "ui/preview/preview.h"
#include "ui/rules/rules.h"
#include "ui/timeline/timeline.h"

enum { TIMELINE_HEIGHT = 232 };

struct _PnPoseView {
    AdwBin parent;
    GtkPaned *rows, *columns;
    GtkWidget *facing;
    PnDial *dial;
    GtkInscription *facing_name;

    PnWorkspace *workspace;
    PnCanvas *canvas;
    PnInspector *inspector;
    GtkWidget *preview, *timeline;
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
    g_autoptr(GPropertyAction) inspect = g_property_action_new("inspect", self->inspector, "inspect");
    g_action_map_add_action(window, G_ACTION(inspect));
    pn_canvas_add_actions(self->canvas, window);
    pn_preview_add_actions(PN_PREVIEW(self->preview), window);
    pn_timeline_follow_playing(PN_TIMELINE(self->timeline), window);
}

/// The tools' buttons stand in the order in which they are made.
static void add_tools_and_panels(PnInspector *inspector, PnWorkspace *workspace, PnCanvas *canvas)
{
    pn_add_layer_tool(canvas, workspace);
    pn_add_figure_tool(canvas, workspace);
    pn_inspector_add(inspector, pn_layer_panel_new(workspace), PN_SUBJECT_LAYER);
    pn_add_joint_tools(canvas, workspace);
    pn_inspector_add(inspector, pn_joint_panel_new(workspace), PN_SUBJECT_JOINT);
    GtkWidget *markers = pn_inspector_add(inspector, pn_marker_panel_new(workspace, canvas), PN_SUBJECT_MARKER);
    PnMarkerTool *marker_tool = pn_marker_panel_tool(PN_MARKER_PANEL(markers));
    pn_inspector_add(inspector, pn_tracking_panel_new(workspace, canvas, marker_tool), PN_SUBJECT_MARKER);
    pn_inspector_add(inspector, pn_hit_rows_new(workspace, marker_tool), PN_SUBJECT_MARKER);
    pn_add_path_tools(canvas, workspace);
    pn_inspector_add(inspector, pn_footlock_panel_new(workspace, canvas), PN_SUBJECT_FEET);
    pn_inspector_add(inspector, pn_frame_panel_new(workspace),
                     PN_SUBJECT_LAYER | PN_SUBJECT_JOINT | PN_SUBJECT_FEET | PN_SUBJECT_FRAME);
    pn_inspector_add(inspector, pn_frame_rules_new(workspace), PN_SUBJECT_FRAME);
    pn_inspector_add(inspector, pn_key_panel_new(workspace), PN_SUBJECT_JOINT | PN_SUBJECT_FRAME);
    g_object_set(pn_inspector_add(inspector, pn_action_panel_new(workspace), PN_SUBJECT_ACTION), "margin-start", 0,
                 "margin-end", 0, NULL);
    pn_inspector_add(inspector, pn_vary_speed_new(workspace), PN_SUBJECT_LAYER | PN_SUBJECT_CHARACTER);
    pn_inspector_add(inspector, pn_character_panel_new(workspace), PN_SUBJECT_CHARACTER);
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

    self->inspector = pn_inspector_new(workspace, self->canvas);
    gtk_paned_set_end_child(self->columns, GTK_WIDGET(self->inspector));
    add_tools_and_panels(self->inspector, workspace, self->canvas);
    g_signal_connect_object(self->rows, "notify::max-position", G_CALLBACK(on_resized), self, G_CONNECT_SWAPPED);

    pn_keys_bind(widget, "bracketleft", "win.turn-facing(-1)");
    pn_keys_bind(widget, "bracketright", "win.turn-facing(1)");
    pn_watch(widget, workspace, PN_CHANGE_DOCUMENT | PN_CHANGE_SELECTION, refresh);
    return widget;
}

static void pn_pose_view_class_init(PnPoseViewClass *class)
{
    g_type_ensure(PN_TYPE_DIAL);
    PN_TEMPLATE(class, PnPoseView, "pose/pose-view.ui", rows, columns, facing, dial, facing_name);
    PN_TEMPLATE_CALLBACKS(class, face);
}
