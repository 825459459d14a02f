#include "ui/sidebar/sidebar.h"

#include "core/workspace/outline.h"
#include "ui/common/keys.h"
#include "ui/sidebar/outline-list.h"
#include "ui/sidebar/problem-list.h"

struct _PnSidebar {
    AdwBin parent;
    PnWorkspace *workspace;
    GtkBox *column, *lists;
    PnOutlineList *actions, *activities;
    PnProblemList *problems;
};

G_DEFINE_FINAL_TYPE(PnSidebar, pn_sidebar, ADW_TYPE_BIN)

#define SIDEBAR_ACTION(name)                                                                                           \
    static void name(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED, void *sidebar)

static PnRefers selected_kind(PnSidebar *self)
{
    return pn_workspace_selection(self->workspace)->activity ? PN_REFERS_ACTIVITY : PN_REFERS_ACTION;
}

static PnId selected_id(PnSidebar *self)
{
    return pn_outline_selected(self->workspace, selected_kind(self));
}

SIDEBAR_ACTION(rename_selected)
{
    PnSidebar *self = sidebar;
    pn_outline_list_rename(selected_kind(self) == PN_REFERS_ACTION ? self->actions : self->activities);
}

SIDEBAR_ACTION(rename_selected_to)
{
    PnSidebar *self = sidebar;
    g_autoptr(GError) error = NULL;
    if (!pn_outline_rename(self->workspace, selected_kind(self), selected_id(self),
                           g_variant_get_string(parameter, NULL), &error))
        pn_workspace_notify(self->workspace, false, "%s", error->message);
}

SIDEBAR_ACTION(add_action)
{
    if (pn_outline_add(PN_SIDEBAR(sidebar)->workspace, PN_REFERS_ACTION))
        rename_selected(NULL, NULL, sidebar);
}

// An activity's steps are edited in Moves.
SIDEBAR_ACTION(add_activity)
{
    if (!pn_outline_add(PN_SIDEBAR(sidebar)->workspace, PN_REFERS_ACTIVITY))
        return;
    gtk_widget_activate_action(sidebar, "win.view", "s", "moves");
    rename_selected(NULL, NULL, sidebar);
}

SIDEBAR_ACTION(duplicate_selected)
{
    if (pn_outline_duplicate(PN_SIDEBAR(sidebar)->workspace, selected_kind(sidebar), selected_id(sidebar)))
        rename_selected(NULL, NULL, sidebar);
}

SIDEBAR_ACTION(delete_selected)
{
    pn_outline_delete(PN_SIDEBAR(sidebar)->workspace, selected_kind(sidebar), selected_id(sidebar));
}

SIDEBAR_ACTION(move_selected)
{
    PnSidebar *self = sidebar;
    const PnList *list = pn_outline_list(pn_workspace_document(self->workspace), selected_kind(self));
    int by = CLAMP(g_variant_get_int32(parameter), -PN_MAX_LIST, PN_MAX_LIST);
    pn_outline_move(self->workspace, selected_kind(self), selected_id(self),
                    pn_list_find_id(list, selected_id(self)) + by);
}

SIDEBAR_ACTION(select_next)
{
    pn_outline_step(PN_SIDEBAR(sidebar)->workspace, 1);
}

SIDEBAR_ACTION(select_previous)
{
    pn_outline_step(PN_SIDEBAR(sidebar)->workspace, -1);
}

SIDEBAR_ACTION(select_named)
{
    PnSidebar *self = sidebar;
    const PnAction *found =
        pn_document_action(pn_workspace_document(self->workspace), g_variant_get_string(parameter, NULL));
    if (found)
        pn_outline_select(self->workspace, PN_REFERS_ACTION, found->node.id);
}

SIDEBAR_ACTION(toggle_problems)
{
    pn_problem_list_toggle(PN_SIDEBAR(sidebar)->problems);
}

void pn_sidebar_add_actions(PnSidebar *self, GActionMap *window)
{
    static const GActionEntry actions[] = {
        {"add-action", add_action},
        {"add-activity", add_activity},
        {"rename-action", rename_selected},
        {"rename-action-to", rename_selected_to, "s"},
        {"duplicate-action", duplicate_selected},
        {"delete-action", delete_selected},
        {"move-action", move_selected, "i"},
        {"next-action", select_next},
        {"previous-action", select_previous},
        {"select-action", select_named, "s"},
        {"problems", toggle_problems},
    };
    g_action_map_add_action_entries(window, actions, G_N_ELEMENTS(actions), self);
}

GtkWidget *pn_sidebar_new(PnWorkspace *workspace)
{
    PnSidebar *self = g_object_new(PN_TYPE_SIDEBAR, NULL);
    self->workspace = workspace;
    self->actions = PN_OUTLINE_LIST(pn_outline_list_new(workspace, PN_REFERS_ACTION));
    self->activities = PN_OUTLINE_LIST(pn_outline_list_new(workspace, PN_REFERS_ACTIVITY));
    self->problems = PN_PROBLEM_LIST(pn_problem_list_new(workspace));
    gtk_box_append(self->lists, GTK_WIDGET(self->actions));
    gtk_box_append(self->lists, GTK_WIDGET(self->activities));
    gtk_box_append(self->column, GTK_WIDGET(self->problems));

    GtkWidget *widget = GTK_WIDGET(self);
    pn_keys_bind(widget, "Page_Up", "win.previous-action");
    pn_keys_bind(widget, "Page_Down", "win.next-action");
    pn_keys_bind(widget, "<Control>Page_Up", "win.move-action(-1)");
    pn_keys_bind(widget, "<Control>Page_Down", "win.move-action(1)");
    pn_keys_bind(widget, "F2", "win.rename-action");
    pn_keys_bind(widget, "<Control>t", "win.add-action");
    pn_keys_bind(widget, "<Control><Shift>t", "win.add-activity");
    pn_keys_bind(widget, "<Control><Shift>d", "win.duplicate-action");
    pn_keys_bind(widget, "<Control>Delete", "win.delete-action");
    pn_keys_bind(widget, "F8", "win.problems");
    return widget;
}

static void pn_sidebar_class_init(PnSidebarClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_css_name(widget, "sidebar");
    gtk_widget_class_set_template_from_resource(widget, "/io/github/pantin/Pantin/sidebar/sidebar.ui");
    gtk_widget_class_bind_template_child(widget, PnSidebar, column);
    gtk_widget_class_bind_template_child(widget, PnSidebar, lists);
}

static void pn_sidebar_init(PnSidebar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
