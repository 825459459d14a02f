#include <glib/gi18n.h>

#include "core/workspace/pose/tracking.h"
#include "ui/common/widgets.h"
#include "ui/controls/control.h"
#include "ui/pose/panels.h"

struct _PnTrackingPanel {
    AdwBin parent;
    PnWorkspace *workspace;
    PnMarkerTool *tool;
    PnCanvas *canvas;
    PnSection *section;
    GtkWidget *choice, *track, *fit, *running, *doubts, *accept;
    GtkProgressBar *progress;
    GtkLabel *doubt_count;
    PnId chosen; ///< by the artist; 0 leaves it to a suggestion
};

PN_DEFINE_TEMPLATE_TYPE(PnTrackingPanel, pn_tracking_panel, ADW_TYPE_BIN, "pose/tracking-panel.ui", section, choice,
                        track, fit, running, doubts, accept, progress, doubt_count)

PnMarkerTool *pn_tracking_panel_tool(PnTrackingPanel *self)
{
    return self->tool;
}

const PnLayer *pn_tracking_panel_layer(PnTrackingPanel *self)
{
    const PnList *layers = &pn_workspace_document(self->workspace)->layers.any;
    const char *anchor = pn_marker_tool_anchor(self->tool);
    if (pn_list_get_id(layers, self->chosen))
        return pn_list_get_id(layers, self->chosen);
    return anchor ? pn_list_get_id(layers, pn_tracking_suggest_layer(self->workspace, anchor))
                  : pn_workspace_layer(self->workspace);
}

static const char *get_layer(const PnProperty *property)
{
    const PnLayer *layer = pn_tracking_panel_layer(property->data);
    return layer ? layer->name : NULL;
}

static bool choose_layer(const PnProperty *property, PnDocument *draft, const char *name, GError **error G_GNUC_UNUSED)
{
    int index = pn_list_find(&draft->layers.any, name);
    PN_TRACKING_PANEL(property->data)->chosen = index < 0 ? 0 : draft->layers.at[index]->node.id;
    return true;
}

static void layer_names(const PnProperty *property, GPtrArray *names)
{
    pn_names_of_kind(pn_workspace_document(property->workspace), PN_REFERS_LAYER, names);
}

static void refresh(PnTrackingPanel *self)
{
    bool anchors = g_str_equal(pn_canvas_tool(self->canvas), "anchor");
    const char *anchor = pn_marker_tool_anchor(self->tool);
    guint doubts = anchors ? pn_tracking_doubt_count(self->workspace, anchor) : 0;
    PnMarker marker = {0};
    pn_marker_tool_selected(self->tool, &marker);
    gtk_widget_set_visible(self->track, anchors);
    gtk_widget_set_visible(self->fit, !anchors);
    gtk_widget_set_visible(self->doubts, doubts > 0);
    gtk_widget_set_opacity(self->accept, marker.doubtful ? 1 : 0.4);
    pn_label_take_text(self->doubt_count, g_strdup_printf(ngettext("%u doubtful", "%u doubtful", doubts), doubts));
}

static void show_progress(void *owner, double fraction)
{
    PnTrackingPanel *self = owner;
    gtk_progress_bar_set_fraction(self->progress, fraction);
    gtk_widget_set_visible(self->running, fraction < 1);
}

void pn_tracking_panel_start(PnTrackingPanel *self, const char *anchor, PnId layer)
{
    pn_tracking_start(self->workspace, anchor, layer, self, show_progress);
    show_progress(self, 0);
}

static void follow_tool(PnTrackingPanel *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    refresh(self);
    pn_controls_refresh(GTK_WIDGET(self));
}

/// A layer that was chosen for one kind of work would be a poor guess for the next.
static void forget_choice(PnTrackingPanel *self)
{
    self->chosen = 0;
    follow_tool(self);
}

GtkWidget *pn_tracking_panel_new(PnWorkspace *workspace, PnCanvas *canvas, PnMarkerTool *tool)
{
    PnTrackingPanel *self = g_object_new(pn_tracking_panel_get_type(), NULL);
    self->workspace = workspace;
    self->canvas = canvas;
    self->tool = pn_keep(self, tool);
    gtk_box_prepend(GTK_BOX(self->choice),
                    pn_name_control_new(&(PnProperty){workspace, _("Layer to track or fit"),
                                                      _("The layer whose pixels are looked at: for a hat, the body"),
                                                      &pn_locate_layer, .data = self, .get_text = get_layer,
                                                      .set_text = choose_layer},
                                        layer_names));
    gtk_widget_set_hexpand(gtk_widget_get_first_child(self->choice), TRUE);
    pn_section_add(self->section, _("Pixels of"), self->choice);
    pn_section_add(self->section, NULL, self->running);
    pn_section_add(self->section, NULL, self->doubts);
    g_signal_connect(self, "map", G_CALLBACK(follow_tool), NULL);
    g_signal_connect_object(tool, "changed", G_CALLBACK(follow_tool), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(canvas, "notify::tool", G_CALLBACK(forget_choice), self, G_CONNECT_SWAPPED);
    pn_watch(GTK_WIDGET(self), workspace, PN_CHANGE_DOCUMENT | PN_CHANGE_SELECTION, refresh);
    return GTK_WIDGET(self);
}
