#include <glib/gi18n.h>

#include "core/graph/diagrams.h"
#include "ui/common/keys.h"
#include "ui/common/widgets.h"
#include "ui/graph/graph-view.h"
#include "ui/moves/panels.h"
#include "ui/preview/preview.h"

struct _PnMovesView {
    AdwBin parent;
    PnWorkspace *workspace;
    GtkStack *pages;
    GtkBox *graph_page, *legend, *side;
    GtkScrolledWindow *rules;
    PnGraphView *graph;
    PnActivityEditor *activity;
    PnPreview *preview;
};

PN_DEFINE_TEMPLATE_TYPE(PnMovesView, pn_moves_view, ADW_TYPE_BIN, "moves/moves-view.ui", pages, graph_page, legend,
                        side, rules)

static void refresh(PnMovesView *self, PnChange changes)
{
    const PnSelection *selection = pn_workspace_selection(self->workspace);
    if (changes & PN_CHANGE_DOCUMENT)
        pn_graph_view_set_graph(self->graph, pn_moves_graph_new(pn_workspace_document(self->workspace)));
    if (changes & PN_CHANGE_OPENED)
        pn_graph_view_fit(self->graph);
    pn_graph_view_set_selected(self->graph, selection->action);
    gtk_stack_set_visible_child(self->pages,
                                selection->activity ? GTK_WIDGET(self->activity) : GTK_WIDGET(self->graph_page));
    gtk_widget_set_visible(GTK_WIDGET(self->rules), !selection->activity);
    gtk_widget_set_vexpand(GTK_WIDGET(self->preview), selection->activity != 0);
    gtk_widget_set_hexpand(GTK_WIDGET(self->side), selection->activity != 0);
}

static void on_selected(PnMovesView *self, guint id)
{
    PnSelection selection = *pn_workspace_selection(self->workspace);
    selection.action = id;
    pn_selection_set_frame(&selection, 0);
    pn_workspace_select(self->workspace, &selection);
}

static void on_activated(PnMovesView *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "win.view", "s", "pose");
}

static void on_linked(PnMovesView *self, guint from, guint to)
{
    const PnDocument *document = pn_workspace_document(self->workspace);
    const PnAction *source = pn_selection_action(&(PnSelection){.action = from}, document);
    const PnAction *target = pn_selection_action(&(PnSelection){.action = to}, document);
    if (source && target)
        gtk_widget_activate_action(GTK_WIDGET(self), "win.link-actions", "(ss)", source->name, target->name);
}

static void on_playing(PnMovesView *self, guint action, int step)
{
    pn_graph_view_set_lit(self->graph, action);
    pn_activity_editor_set_lit(self->activity, step);
}

void pn_moves_view_fit(PnMovesView *self)
{
    pn_graph_view_fit(self->graph);
}

GtkWidget *pn_moves_view_new(PnWorkspace *workspace)
{
    PnMovesView *self = g_object_new(pn_moves_view_get_type(), NULL);
    self->graph = PN_GRAPH_VIEW(pn_graph_view_new(_("Graph of actions")));
    gtk_box_prepend(self->graph_page, GTK_WIDGET(self->graph));
    gtk_box_prepend(self->legend, pn_graph_legend_new((const char *[]){_("Branch"), _("Next"), _("Collision")}));
    g_signal_connect_swapped(self->graph, "node-selected", G_CALLBACK(on_selected), self);
    g_signal_connect_swapped(self->graph, "node-activated", G_CALLBACK(on_activated), self);
    g_signal_connect_swapped(self->graph, "nodes-linked", G_CALLBACK(on_linked), self);
    pn_keys_bind(GTK_WIDGET(self->graph), "<Control>0", "win.fit-graph");
    self->workspace = workspace;
    pn_watch(GTK_WIDGET(self), workspace, PN_CHANGE_DOCUMENT | PN_CHANGE_SELECTION, refresh);
    self->activity = PN_ACTIVITY_EDITOR(pn_activity_editor_new(workspace));
    gtk_stack_add_child(self->pages, GTK_WIDGET(self->activity));
    gtk_scrolled_window_set_child(self->rules, pn_action_panel_new(workspace));
    self->preview = PN_PREVIEW(pn_preview_new(workspace));
    g_object_set(self->preview, "margin-start", 12, "margin-end", 12, "margin-top", 12, "margin-bottom", 6, NULL);
    gtk_box_prepend(self->side, GTK_WIDGET(self->preview));
    g_signal_connect_swapped(self->preview, "playing", G_CALLBACK(on_playing), self);
    return GTK_WIDGET(self);
}
