#include "ui/brain/brain-view.h"

#include <glib/gi18n.h>

#include "core/edit/brain-edit.h"
#include "core/graph/diagrams.h"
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

void pn_brain_view_choose(PnBrainView *self, PnId state)
{
    if (self->other)
        return;
    self->selected = state;
    refresh(self);
    g_signal_emit_by_name(self, "chosen");
}

static void link_states(PnBrainView *self, guint from, guint to)
{
    if (self->other || !pn_document_state(document_of(self), from) || !pn_document_state(document_of(self), to))
        return;
    PnDocument *draft = pn_workspace_draft(self->workspace);
    pn_brain_link(draft, from, to);
    pn_workspace_commit(self->workspace, draft, _("Add Transition"), NULL, NULL);
    pn_brain_view_choose(self, from);
}

bool pn_brain_view_is_editable(PnBrainView *self, GError **error)
{
    return !self->other || pn_refuse(error, gtk_label_get_text(self->hint));
}

PnId pn_brain_view_state(PnBrainView *self)
{
    return self->other ? 0 : self->selected;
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
    G_OBJECT_CLASS(class)->dispose = dispose;
    PN_TEMPLATE(class, PnBrainView, "brain/brain-view.ui", column, hint);
    PN_SIGNAL(class, "chosen", 0);
}

static void pn_brain_view_init(PnBrainView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->graph = PN_GRAPH_VIEW(pn_graph_view_new(_("Brain graph")));
    gtk_widget_set_vexpand(GTK_WIDGET(self->graph), true);
    gtk_box_append(self->column, GTK_WIDGET(self->graph));
    g_signal_connect_swapped(self->graph, "node-selected", G_CALLBACK(pn_brain_view_choose), self);
    g_signal_connect_swapped(self->graph, "nodes-linked", G_CALLBACK(link_states), self);
}

GtkWidget *pn_brain_view_new(PnWorkspace *workspace)
{
    PnBrainView *self = g_object_new(pn_brain_view_get_type(), NULL);
    self->workspace = workspace;
    self->panel = g_object_ref_sink(PN_STATE_PANEL(pn_state_panel_new(workspace)));
    pn_watch(GTK_WIDGET(self), workspace, PN_CHANGE_DOCUMENT, refresh);
    return GTK_WIDGET(self);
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
