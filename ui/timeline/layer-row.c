#include <glib/gi18n.h>

#include "core/pose/joint-edit.h"
#include "ui/common/widgets.h"
#include "ui/timeline/timeline.h"

struct _PnLayerRow {
    GtkBox parent;
    PnWorkspace *workspace;
    PnId layer;
    GtkWidget *eye, *lock, *solo;
    GtkLabel *name;
};

enum { INDENT = 7, DEEPEST = 5 };

PN_DEFINE_WIDGET_TYPE(PnLayerRow, pn_layer_row, GTK_TYPE_BOX)

static int index_of(PnLayerRow *self)
{
    return pn_list_find_id(&pn_workspace_document(self->workspace)->layers.any, self->layer);
}

static void show_button(GtkWidget *button, const char *icon, bool on, const char *format, const char *name)
{
    g_autofree char *label = g_strdup_printf(format, name);
    gtk_button_set_icon_name(GTK_BUTTON(button), icon);
    pn_describe(button, label);
    pn_set_style(button, "on", on);
}

static void refresh(PnLayerRow *self)
{
    int index = index_of(self);
    if (index < 0)
        return;
    const PnLayer *layer = pn_workspace_document(self->workspace)->layers.at[index];
    bool locked = pn_workspace_is_locked(self->workspace, self->layer);
    bool solo = pn_workspace_solo(self->workspace) == self->layer;
    pn_set_style(GTK_WIDGET(self), "selected", pn_workspace_selection(self->workspace)->layer == self->layer);
    guint depth = 0;
    pn_joints_row_of(pn_workspace_document(self->workspace), self->layer, &depth);
    gtk_widget_set_margin_start(GTK_WIDGET(self->name), (int)MIN(depth, DEEPEST) * INDENT);
    if (g_strcmp0(gtk_label_get_text(self->name), layer->name) == 0 &&
        layer->hidden == gtk_widget_has_css_class(self->eye, "on") &&
        locked == gtk_widget_has_css_class(self->lock, "on") && solo == gtk_widget_has_css_class(self->solo, "on"))
        return;
    gtk_label_set_text(self->name, layer->name);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->name), layer->name);
    pn_set_style(GTK_WIDGET(self->name), "dim-label", layer->hidden);
    show_button(self->eye, layer->hidden ? "view-conceal-symbolic" : "view-reveal-symbolic", layer->hidden,
                layer->hidden ? _("Show %s") : _("Hide %s"), layer->name);
    show_button(self->lock, locked ? "changes-prevent-symbolic" : "changes-allow-symbolic", locked,
                locked ? _("Unlock %s") : _("Lock %s"), layer->name);
    show_button(self->solo, solo ? "starred-symbolic" : "non-starred-symbolic", solo,
                solo ? _("Stop showing only %s") : _("Show only %s"), layer->name);
}

static void select_layer(PnLayerRow *self)
{
    PnSelection selection = *pn_workspace_selection(self->workspace);
    selection.layer = self->layer;
    gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(self)), NULL);
    pn_workspace_select(self->workspace, &selection);
    gtk_widget_activate_action(GTK_WIDGET(self), "win.inspect", "s", "tool");
}

static void pressed(PnLayerRow *self, int presses, double x, double y, GtkGestureSingle *gesture)
{
    select_layer(self);
    graphene_point_t point;
    if (gtk_gesture_single_get_current_button(gesture) != GDK_BUTTON_SECONDARY) {
        if (presses == 2)
            gtk_widget_activate_action(GTK_WIDGET(self), "win.rename-layer", NULL);
    } else if (gtk_widget_compute_point(GTK_WIDGET(self->name), GTK_WIDGET(self), &GRAPHENE_POINT_INIT(x, y), &point)) {
        g_signal_emit_by_name(self, "menu", (double)point.x, (double)point.y);
    }
}

/// The rows follow the layers as the drag goes, so the pointer is always measured from the layer's present place.
/// A layer trades places only with those that have the same parent.
static void dragged(PnLayerRow *self, G_GNUC_UNUSED double dx, double dy, GtkGestureDrag *gesture)
{
    double start_y = 0, height = gtk_widget_get_height(GTK_WIDGET(self));
    gtk_gesture_drag_get_start_point(gesture, NULL, &start_y);
    graphene_point_t point;
    if (index_of(self) < 0 || height <= 0 ||
        !gtk_widget_compute_point(GTK_WIDGET(self->name), gtk_widget_get_parent(GTK_WIDGET(self)),
                                  &GRAPHENE_POINT_INIT(0, start_y + dy), &point))
        return;
    const PnDocument *document = pn_workspace_document(self->workspace);
    PnJointRow rows[PN_MAX_LAYERS];
    pn_joints_outline(document, rows);
    guint other = rows[CLAMP((int)floor(point.y / height), 0, (int)document->layers.count - 1)].layer;
    if (document->layers.at[other]->parent != document->layers.at[index_of(self)]->parent)
        return;
    PnDocument *draft = pn_workspace_draft(self->workspace);
    pn_list_move(&draft->layers.any, index_of(self), other);
    pn_workspace_commit(self->workspace, draft, _("Reorder Layers"), self, NULL);
}

static void drag_ended(PnLayerRow *self)
{
    pn_workspace_end_gesture(self->workspace);
}

static void pn_layer_row_class_init(PnLayerRowClass *class)
{
    PN_TEMPLATE(class, PnLayerRow, "timeline/layer-row.ui", eye, lock, solo, name);
    PN_TEMPLATE_CALLBACKS(class, pressed, dragged, drag_ended);
    PN_SIGNAL(class, "menu", 2, G_TYPE_DOUBLE, G_TYPE_DOUBLE);
}

GtkWidget *pn_layer_row_new(PnWorkspace *workspace, PnId layer, GtkWidget *track)
{
    PnLayerRow *self = g_object_new(pn_layer_row_get_type(), NULL);
    self->workspace = workspace;
    self->layer = layer;
    GtkWidget *buttons[] = {self->eye, self->lock, self->solo};
    const char *actions[] = {"win.hide-layer", "win.lock-layer", "win.solo-layer"};
    for (guint i = 0; i < G_N_ELEMENTS(buttons); i++) {
        gtk_actionable_set_action_target(GTK_ACTIONABLE(buttons[i]), "u", layer);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(buttons[i]), actions[i]);
    }
    gtk_box_append(GTK_BOX(self), track);
    pn_watch(GTK_WIDGET(self), workspace, PN_CHANGE_PICTURE | PN_CHANGE_SELECTION, refresh);
    return GTK_WIDGET(self);
}
