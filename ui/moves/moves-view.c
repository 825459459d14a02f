#include <glib/gi18n.h>

#include "core/edit/moves.h"
#include "core/graph/diagrams.h"
#include "ui/common/keys.h"
#include "ui/common/widgets.h"
#include "ui/graph/graph-view.h"
#include "ui/moves/panels.h"
#include "ui/preview/preview.h"

struct _PnMovesView {
    AdwBin parent;
    PnWorkspace *workspace;
    GtkStack *pages, *topics;
    GtkBox *character, *graph_page, *legend, *side;
    GtkScrolledWindow *rules;
    PnGraphView *graph;
    PnActivityEditor *activity;
    PnPreview *preview;
};

PN_DEFINE_TEMPLATE_TYPE(PnMovesView, pn_moves_view, ADW_TYPE_BIN, "moves/moves-view.ui", pages, topics, character,
                        graph_page, legend, side, rules)

static void refresh(PnMovesView *self, PnChange changes)
{
    const PnSelection *selection = pn_workspace_selection(self->workspace);
    if (changes & PN_CHANGE_DOCUMENT)
        pn_graph_view_set_graph(self->graph, pn_moves_graph_new(pn_workspace_document(self->workspace)));
    if (changes & PN_CHANGE_PICTURE)
        pn_graph_view_renew_pictures(self->graph);
    if (changes & PN_CHANGE_OPENED)
        pn_graph_view_fit(self->graph);
    pn_graph_view_set_selected(self->graph, selection->action);
    gtk_stack_set_visible_child(self->pages,
                                selection->activity ? GTK_WIDGET(self->activity) : GTK_WIDGET(self->character));
    gtk_widget_set_visible(GTK_WIDGET(self->rules), !selection->activity);
    gtk_widget_set_vexpand(GTK_WIDGET(self->preview), selection->activity != 0);
    gtk_widget_set_hexpand(GTK_WIDGET(self->side), selection->activity != 0);
}

/// The frame that says most about an action: its first that strikes, or else its middle one.
static void set_picture(guint id, PnThumbnail *thumbnail, void *workspace)
{
    const PnCharacter *character = pn_workspace_character(workspace);
    int index = pn_list_find_id(&character->document->actions.any, id);
    const PnAction *action = index < 0 ? NULL : character->document->actions.at[index];
    PnPhases phases;
    if (!action || !action->frames.count)
        return;
    guint frame = pn_action_phases(action, &phases) ? phases.frames[PN_PHASE_STARTUP] : action->frames.count / 2;
    pn_thumbnail_set_pose(thumbnail, character, index, frame, pn_workspace_selection(workspace)->facing,
                          pn_workspace_look(workspace));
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

void pn_moves_view_tidy(PnMovesView *self)
{
    pn_graph_view_tidy(self->graph);
}

void pn_moves_view_show_page(PnMovesView *self, const char *name)
{
    if (gtk_stack_get_child_by_name(self->topics, name))
        gtk_stack_set_visible_child_name(self->topics, name);
}

GtkWidget *pn_moves_view_new(PnWorkspace *workspace)
{
    PnMovesView *self = g_object_new(pn_moves_view_get_type(), NULL);
    self->graph = PN_GRAPH_VIEW(pn_graph_view_new(_("Graph of actions")));
    pn_graph_view_show_pictures(self->graph, set_picture, workspace);
    gtk_stack_add_titled(self->topics, GTK_WIDGET(self->graph_page), "graph", _("Graph"));
    gtk_stack_add_titled(self->topics, pn_body_page_new(workspace), "body", _("Body and Jump"));
    gtk_stack_add_titled(self->topics, pn_input_page_new(workspace), "input", _("Commands and Variables"));
    gtk_stack_add_titled(self->topics, pn_frame_data_page_new(workspace), "frame-data", _("Frame Data"));
    gtk_box_prepend(self->graph_page, GTK_WIDGET(self->graph));
    gtk_box_prepend(self->legend, pn_graph_legend_new((const char *[]){_("Branch"), _("Next"), _("Collision")}));
    g_signal_connect_swapped(self->graph, "node-selected", G_CALLBACK(on_selected), self);
    g_signal_connect_swapped(self->graph, "node-activated", G_CALLBACK(on_activated), self);
    g_signal_connect_swapped(self->graph, "nodes-linked", G_CALLBACK(on_linked), self);
    pn_keys_bind(GTK_WIDGET(self->graph), "<Control>0", "win.fit-graph");
    self->workspace = workspace;
    pn_watch(GTK_WIDGET(self), workspace, PN_CHANGE_PICTURE | PN_CHANGE_DOCUMENT | PN_CHANGE_SELECTION, refresh);
    self->activity = PN_ACTIVITY_EDITOR(pn_activity_editor_new(workspace));
    gtk_stack_add_child(self->pages, GTK_WIDGET(self->activity));
    gtk_scrolled_window_set_child(self->rules, pn_action_panel_new(workspace));
    self->preview = PN_PREVIEW(pn_preview_new(workspace));
    g_object_set(self->preview, "margin-start", 12, "margin-end", 12, "margin-top", 12, "margin-bottom", 6, NULL);
    gtk_box_prepend(self->side, GTK_WIDGET(self->preview));
    g_signal_connect_swapped(self->preview, "playing", G_CALLBACK(on_playing), self);
    return GTK_WIDGET(self);
}
