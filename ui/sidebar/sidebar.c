#include "ui/sidebar/sidebar.h"

#include "ui/common/keys.h"
#include "ui/common/widgets.h"

struct _PnSidebar {
    AdwBin parent;
    PnWorkspace *workspace;
    GtkBox *column, *lists;
    PnOutlineList *actions, *activities;
};

PN_DEFINE_WIDGET_TYPE(PnSidebar, pn_sidebar, ADW_TYPE_BIN)

void pn_sidebar_rename(PnSidebar *self)
{
    pn_outline_list_rename(pn_workspace_selection(self->workspace)->activity ? self->activities : self->actions);
}

GtkWidget *pn_sidebar_new(PnWorkspace *workspace)
{
    PnSidebar *self = g_object_new(pn_sidebar_get_type(), NULL);
    self->workspace = workspace;
    self->actions = PN_OUTLINE_LIST(pn_outline_list_new(workspace, PN_REFERS_ACTION));
    self->activities = PN_OUTLINE_LIST(pn_outline_list_new(workspace, PN_REFERS_ACTIVITY));
    gtk_box_append(self->lists, GTK_WIDGET(self->actions));
    gtk_box_append(self->lists, GTK_WIDGET(self->activities));
    gtk_box_append(self->column, pn_problem_list_new(workspace));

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
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "sidebar");
    PN_TEMPLATE(class, PnSidebar, "sidebar/sidebar.ui", column, lists);
}
