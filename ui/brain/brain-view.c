#include "ui/brain/brain-view.h"

#include <glib/gi18n.h>

#include "core/edit/brain-edit.h"
#include "core/graph/brain-graph.h"
#include "ui/brain/state-panel.h"
#include "ui/common/widgets.h"
#include "ui/graph/graph-view.h"

struct _PnBrainView {
    AdwBin parent;
    GtkBox *column;
    GtkLabel *hint;
    PnWorkspace *workspace;
    PnGraphView *graph;
    PnStatePanel *panel;
    const PnDocument *other;
    const PnBrain *drawn;
    PnId selected;
};
G_DEFINE_FINAL_TYPE(PnBrainView, pn_brain_view, ADW_TYPE_BIN)

static guint chosen_signal;

static const PnDocument *document_of(PnBrainView *self)
{
    return self->other ? self->other : pn_workspace_document(self->workspace);
}

static void refresh(PnBrainView *self)
{
    const PnDocument *document = document_of(self);
    const PnBrain *brain = document->brain;
    if (brain != self->drawn) {
        pn_node_unref(self->drawn);
        self->drawn = brain ? pn_node_ref(brain) : NULL;
        pn_graph_view_set_graph(self->graph, pn_brain_graph(brain));
    }
    bool empty = !brain || !brain->states.count;
    if (!self->other && !pn_document_state(document, self->selected))
        self->selected = empty ? 0 : brain->states.at[0]->node.id;
    pn_graph_view_set_selected(self->graph, self->other ? 0 : self->selected);
    pn_state_panel_show(self->panel, self->other ? 0 : self->selected);
    gtk_widget_set_sensitive(GTK_WIDGET(self->panel), !self->other);
    g_autofree char *watching = g_strdup_printf(_("This is the brain of “%s”. Open that character to edit it."),
                                                document->name ? document->name : "");
    gtk_label_set_text(self->hint, self->other ? watching
                                   : empty     ? _("The open character has no brain yet. Add a state to give it one.")
                                               : _("Drag from one state to another to add a transition."));
}

static void document_changed(GtkWidget *widget, PnChange changes G_GNUC_UNUSED)
{
    refresh(PN_BRAIN_VIEW(widget));
}

static void choose(PnBrainView *self, guint state)
{
    if (self->other)
        return;
    self->selected = state;
    refresh(self);
    g_signal_emit(self, chosen_signal, 0);
}

static void link_states(PnBrainView *self, guint from, guint to)
{
    if (self->other || !pn_document_state(document_of(self), from) || !pn_document_state(document_of(self), to))
        return;
    PnDocument *draft = pn_workspace_draft(self->workspace);
    pn_brain_link(draft, from, to);
    pn_workspace_commit(self->workspace, draft, _("Add Transition"), NULL, NULL);
    choose(self, from);
}

static void add_state(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED, void *data)
{
    PnBrainView *self = data;
    if (self->other) {
        pn_workspace_notify(self->workspace, false, "%s", gtk_label_get_text(self->hint));
        return;
    }
    PnDocument *draft = pn_workspace_draft(self->workspace);
    const PnState *state = pn_brain_add_state(draft, _("state"));
    PnId id = state ? state->node.id : 0;
    pn_workspace_commit(self->workspace, draft, _("Add State"), NULL, NULL);
    choose(self, id);
}

/// The selected state, unless it is another character's.
static const PnState *editable_state(PnBrainView *self)
{
    return self->other ? NULL : pn_document_state(document_of(self), self->selected);
}

static void edit_selected(PnBrainView *self, void (*edit)(PnDocument *, PnId), const char *label)
{
    if (!editable_state(self))
        return;
    PnDocument *draft = pn_workspace_draft(self->workspace);
    edit(draft, self->selected);
    pn_workspace_commit(self->workspace, draft, label, NULL, NULL);
}

static void append_waypoint(PnDocument *draft, PnId state)
{
    pn_state_add_waypoint(pn_document_edit_state(draft, state));
}

static void add_waypoint(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED, void *self)
{
    edit_selected(self, append_waypoint, _("Add Waypoint"));
}

static void delete_waypoint(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter, void *data)
{
    PnBrainView *self = data;
    guint row = g_variant_get_uint32(parameter);
    if (!editable_state(self) || row >= editable_state(self)->waypoints.count)
        return;
    PnDocument *draft = pn_workspace_draft(self->workspace);
    pn_list_remove(&pn_document_edit_state(draft, self->selected)->waypoints.any, row);
    pn_workspace_commit(self->workspace, draft, _("Delete Waypoint"), NULL, NULL);
}

static void delete_transition(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter, void *data)
{
    PnBrainView *self = data;
    guint row = g_variant_get_uint32(parameter);
    if (!editable_state(self) || row >= editable_state(self)->transitions.count)
        return;
    PnDocument *draft = pn_workspace_draft(self->workspace);
    pn_list_remove(&pn_document_edit_state(draft, self->selected)->transitions.any, row);
    pn_workspace_commit(self->workspace, draft, _("Delete Transition"), NULL, NULL);
}

static void raise_transition(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter, void *data)
{
    PnBrainView *self = data;
    guint row = g_variant_get_uint32(parameter);
    if (!editable_state(self) || row == 0 || row >= editable_state(self)->transitions.count)
        return;
    PnDocument *draft = pn_workspace_draft(self->workspace);
    pn_list_move(&pn_document_edit_state(draft, self->selected)->transitions.any, row, row - 1);
    pn_workspace_commit(self->workspace, draft, _("Reorder Transitions"), NULL, NULL);
}

static void delete_state(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED, void *self)
{
    edit_selected(self, pn_brain_delete_state, _("Delete State"));
}

static void start_in_state(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED, void *self)
{
    edit_selected(self, pn_brain_start_in, _("Change First State"));
}

/// Leads to the next state in the list, to begin with.
static void add_transition(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED, void *data)
{
    PnBrainView *self = data;
    const PnBrain *brain = document_of(self)->brain;
    int index = brain ? pn_list_find_id(&brain->states.any, self->selected) : -1;
    if (index >= 0)
        link_states(self, self->selected, brain->states.at[(index + 1) % brain->states.count]->node.id);
}

static void dispose(GObject *object)
{
    PnBrainView *self = PN_BRAIN_VIEW(object);
    g_clear_pointer(&self->other, pn_node_unref);
    g_clear_pointer(&self->drawn, pn_node_unref);
    g_clear_object(&self->panel);
    G_OBJECT_CLASS(pn_brain_view_parent_class)->dispose(object);
}

static void pn_brain_view_class_init(PnBrainViewClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    gtk_widget_class_set_template_from_resource(widget, "/io/github/pantin/Pantin/brain/brain-view.ui");
    gtk_widget_class_bind_template_child(widget, PnBrainView, column);
    gtk_widget_class_bind_template_child(widget, PnBrainView, hint);
    chosen_signal = g_signal_new("chosen", PN_TYPE_BRAIN_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void pn_brain_view_init(PnBrainView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->graph = PN_GRAPH_VIEW(pn_graph_view_new(_("Brain graph")));
    gtk_widget_set_vexpand(GTK_WIDGET(self->graph), true);
    gtk_box_append(self->column, GTK_WIDGET(self->graph));
    g_signal_connect_swapped(self->graph, "node-selected", G_CALLBACK(choose), self);
    g_signal_connect_swapped(self->graph, "nodes-linked", G_CALLBACK(link_states), self);
}

GtkWidget *pn_brain_view_new(PnWorkspace *workspace)
{
    PnBrainView *self = g_object_new(PN_TYPE_BRAIN_VIEW, NULL);
    self->workspace = workspace;
    self->panel = g_object_ref_sink(PN_STATE_PANEL(pn_state_panel_new(workspace)));
    pn_watch(GTK_WIDGET(self), workspace, PN_CHANGE_DOCUMENT, document_changed);
    return GTK_WIDGET(self);
}

void pn_brain_view_add_actions(PnBrainView *self, GActionMap *window)
{
    static const GActionEntry commands[] = {
        {"add-state", add_state},
        {"delete-state", delete_state},
        {"start-in-state", start_in_state},
        {"add-transition", add_transition},
        {"delete-transition", delete_transition, "u"},
        {"raise-transition", raise_transition, "u"},
        {"add-waypoint", add_waypoint},
        {"delete-waypoint", delete_waypoint, "u"},
    };
    g_action_map_add_action_entries(window, commands, G_N_ELEMENTS(commands), self);
}

GtkWidget *pn_brain_view_panel(PnBrainView *self)
{
    return GTK_WIDGET(self->panel);
}

void pn_brain_view_show(PnBrainView *self, const PnDocument *other, int live)
{
    if (other != self->other) {
        pn_node_unref(self->other);
        self->other = other ? pn_node_ref(other) : NULL;
        refresh(self);
    }
    const PnBrain *brain = document_of(self)->brain;
    bool lit = brain && live >= 0 && (guint)live < brain->states.count;
    pn_graph_view_set_lit(self->graph, lit ? brain->states.at[live]->node.id : 0);
}
