#include "ui/moves/moves-view.h"

#include <glib/gi18n.h>

#include "core/edit/moves.h"
#include "core/graph/moves-graph.h"
#include "ui/common/keys.h"
#include "ui/common/widgets.h"
#include "ui/graph/graph-legend.h"
#include "ui/graph/graph-view.h"
#include "ui/moves/action-panel.h"
#include "ui/moves/activity-editor.h"
#include "ui/moves/commands.h"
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

G_DEFINE_FINAL_TYPE(PnMovesView, pn_moves_view, ADW_TYPE_BIN)

static void refresh(GtkWidget *widget, PnChange changes)
{
    PnMovesView *self = PN_MOVES_VIEW(widget);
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

static void link_actions(PnMovesView *self, int from, int to)
{
    if (from < 0 || to < 0)
        return;
    g_autoptr(PnDocument) draft = pn_workspace_draft(self->workspace);
    PnAction *action = PN_EDIT(draft->actions, from);
    const char *source = action->name, *target = draft->actions.at[to]->name;
    if (!pn_action_add_branch(action, target)) {
        pn_workspace_notify(self->workspace, false, _("“%s” branches to “%s” already."), source, target);
        return;
    }
    pn_workspace_commit(self->workspace, g_steal_pointer(&draft), _("Add Branch"), NULL, NULL);
    pn_workspace_notify(self->workspace, true, _("“%s” can now branch to “%s” in every frame."), source, target);
}

static void on_linked(PnMovesView *self, guint from, guint to)
{
    const PnList *actions = &pn_workspace_document(self->workspace)->actions.any;
    link_actions(self, pn_list_find_id(actions, from), pn_list_find_id(actions, to));
}

static void on_playing(PnMovesView *self, guint action, int step)
{
    pn_graph_view_set_lit(self->graph, action);
    pn_activity_editor_set_lit(self->activity, step);
}

static void fit_graph(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED, void *self)
{
    pn_graph_view_fit(PN_MOVES_VIEW(self)->graph);
}

static void link_by_name(GSimpleAction *action G_GNUC_UNUSED, GVariant *names, void *self)
{
    const char *from, *to;
    g_variant_get(names, "(&s&s)", &from, &to);
    const PnList *actions = &pn_workspace_document(PN_MOVES_VIEW(self)->workspace)->actions.any;
    link_actions(self, pn_list_find(actions, from), pn_list_find(actions, to));
}

void pn_moves_view_add_actions(PnMovesView *self, GActionMap *window)
{
    static const GActionEntry entries[] = {{"fit-graph", fit_graph}, {"link-actions", link_by_name, "(ss)"}};
    g_action_map_add_action_entries(window, entries, G_N_ELEMENTS(entries), self);
    pn_moves_add_commands(self->workspace, window);
    pn_activity_editor_add_actions(self->activity, window);
    pn_preview_add_actions(self->preview, window);
}

static void pn_moves_view_class_init(PnMovesViewClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, "/io/github/pantin/Pantin/moves/moves-view.ui");
    gtk_widget_class_bind_template_child(widget, PnMovesView, pages);
    gtk_widget_class_bind_template_child(widget, PnMovesView, graph_page);
    gtk_widget_class_bind_template_child(widget, PnMovesView, legend);
    gtk_widget_class_bind_template_child(widget, PnMovesView, side);
    gtk_widget_class_bind_template_child(widget, PnMovesView, rules);
}

static void pn_moves_view_init(PnMovesView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->graph = PN_GRAPH_VIEW(pn_graph_view_new(_("Graph of actions")));
    gtk_box_prepend(self->graph_page, GTK_WIDGET(self->graph));
    gtk_box_prepend(self->legend, pn_graph_legend_new((const char *[]){_("Branch"), _("Next"), _("Collision")}));
    g_signal_connect_swapped(self->graph, "node-selected", G_CALLBACK(on_selected), self);
    g_signal_connect_swapped(self->graph, "node-activated", G_CALLBACK(on_activated), self);
    g_signal_connect_swapped(self->graph, "nodes-linked", G_CALLBACK(on_linked), self);
    pn_keys_bind(GTK_WIDGET(self->graph), "<Control>0", "win.fit-graph");
}

GtkWidget *pn_moves_view_new(PnWorkspace *workspace)
{
    PnMovesView *self = g_object_new(PN_TYPE_MOVES_VIEW, NULL);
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
