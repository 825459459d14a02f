#include <glib/gi18n.h>

#include "core/workspace/outline.h"
#include "ui/common/rows.h"
#include "ui/common/widgets.h"
#include "ui/sidebar/sidebar.h"

struct _PnOutlineList {
    AdwBin parent;
    PnWorkspace *workspace;
    PnRefers kind;
    GtkBox *heading;
    GtkLabel *title, *hint;
    GtkWidget *more;
    GMenuModel *menu;
    GtkWidget *scroller, *view;
    PnListModel *model;
    GtkSingleSelection *selection;
    bool refreshing;
    PnId revealed; ///< the row last scrolled to
    bool renaming; ///< as soon as the selected row is on show
};

PN_DEFINE_WIDGET_TYPE(PnOutlineList, pn_outline_list, ADW_TYPE_BIN)

static GtkWidget *row_new(void *list, const PnItem *item G_GNUC_UNUSED)
{
    PnOutlineList *self = list;
    return pn_outline_row_new(self->workspace, self->kind, self->menu);
}

static void show_row(void *list G_GNUC_UNUSED, GtkWidget *row, const PnItem *item)
{
    pn_outline_row_show(PN_OUTLINE_ROW(row), item);
}

static void refresh(PnOutlineList *self, PnChange changes)
{
    const PnList *list = pn_document_list(pn_workspace_document(self->workspace), self->kind);
    PnId id = pn_outline_selected(self->workspace, self->kind);
    self->refreshing = true;
    if (changes & PN_CHANGE_PICTURE)
        pn_list_model_set_nodes(self->model, list);
    gtk_single_selection_set_selected(self->selection, pn_list_find_id(list, id));
    self->refreshing = false;
    gtk_widget_set_visible(self->scroller, list->count > 0);
    gtk_widget_set_visible(GTK_WIDGET(self->hint), list->count == 0);
    gtk_widget_set_sensitive(self->more, id != 0);
    gtk_widget_queue_allocate(self->view);
}

/// GTK scrolls only to rows that it has laid out.
static void laid_out(PnOutlineList *self)
{
    const PnItem *item = gtk_single_selection_get_selected_item(self->selection);
    PnId id = item ? item->key : 0;
    if (id && id != self->revealed)
        gtk_widget_activate_action(self->view, "list.scroll-to-item", "u", item->position);
    self->revealed = id;
    if (self->renaming)
        pn_outline_list_rename(self);
}

static void row_selected(PnOutlineList *self)
{
    const PnItem *item = gtk_single_selection_get_selected_item(self->selection);
    if (!self->refreshing && item)
        pn_outline_select(self->workspace, self->kind, item->key);
}

// Pose has nothing to show of an activity.
static void activity_activated(GtkWidget *self)
{
    g_autoptr(GVariant) view = g_action_group_get_action_state(G_ACTION_GROUP(gtk_widget_get_root(self)), "view");
    if (!g_str_equal(g_variant_get_string(view, NULL), "stage"))
        gtk_widget_activate_action(self, "win.view", "s", "moves");
}

void pn_outline_list_rename(PnOutlineList *self)
{
    const PnItem *item =
        gtk_widget_get_mapped(self->view) ? gtk_single_selection_get_selected_item(self->selection) : NULL;
    self->renaming = item && !item->row;
    if (self->renaming)
        gtk_widget_activate_action(self->view, "list.scroll-to-item", "u", item->position);
    else if (item)
        pn_outline_row_rename(item->row);
}

/// Tab stops only at the selected row, however many there are.
static gboolean move_focus(GtkWidget *widget, GtkDirectionType direction)
{
    GtkWidget *view = PN_OUTLINE_LIST(widget)->view;
    bool tabbing = direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD;
    for (GtkWidget *row = gtk_widget_get_first_child(view); row; row = gtk_widget_get_next_sibling(row))
        gtk_widget_set_can_focus(row, !tabbing || gtk_widget_get_state_flags(row) & GTK_STATE_FLAG_SELECTED);
    bool moved = GTK_WIDGET_CLASS(pn_outline_list_parent_class)->focus(widget, direction);
    for (GtkWidget *row = gtk_widget_get_first_child(view); row; row = gtk_widget_get_next_sibling(row))
        gtk_widget_set_can_focus(row, true);
    return moved;
}

static void set_texts(PnOutlineList *self, const char *title, const char *add, const char *more, const char *hint)
{
    gtk_label_set_text(self->title, title);
    pn_set_label(self->view, title);
    gtk_box_append(self->heading,
                   pn_icon_button_new("list-add-symbolic", add,
                                      self->kind == PN_REFERS_ACTION ? "win.add-action" : "win.add-activity"));
    pn_describe(self->more, more);
    gtk_label_set_text(self->hint, hint);
}

GtkWidget *pn_outline_list_new(PnWorkspace *workspace, PnRefers kind)
{
    static const PnRowKind rows = {row_new, show_row, 28, .recycled = true};
    PnOutlineList *self = g_object_new(pn_outline_list_get_type(), NULL);
    self->workspace = workspace;
    self->kind = kind;
    self->model = pn_rows_bind(self->view, &rows, self);
    gtk_single_selection_set_model(self->selection, G_LIST_MODEL(self->model));
    gtk_list_view_set_model(GTK_LIST_VIEW(self->view), GTK_SELECTION_MODEL(self->selection));
    pn_after_layout(GTK_WIDGET(self), G_CALLBACK(laid_out));
    if (kind == PN_REFERS_ACTION) {
        set_texts(self, _("Actions"), _("Add Action"), _("Action Menu"),
                  _("An action is a run of frames, such as a walk or a jump."));
    } else {
        set_texts(self, _("Activities"), _("Add Activity"), _("Activity Menu"),
                  _("An activity plays actions in turn, such as a combo or a patrol."));
        GtkGesture *click = g_object_new(GTK_TYPE_GESTURE_CLICK, "propagation-phase", GTK_PHASE_CAPTURE, NULL);
        g_signal_connect_swapped(click, "released", G_CALLBACK(activity_activated), self);
        gtk_widget_add_controller(self->view, GTK_EVENT_CONTROLLER(click));
        g_signal_connect_swapped(self->view, "activate", G_CALLBACK(activity_activated), self);
    }
    pn_watch(GTK_WIDGET(self), workspace, PN_CHANGE_DOCUMENT | PN_CHANGE_SELECTION | PN_CHANGE_PICTURE, refresh);
    return GTK_WIDGET(self);
}

static void pn_outline_list_class_init(PnOutlineListClass *class)
{
    GTK_WIDGET_CLASS(class)->focus = move_focus;
    PN_TEMPLATE(class, PnOutlineList, "sidebar/outline-list.ui", heading, title, hint, more, menu, scroller, view,
                selection);
    PN_TEMPLATE_CALLBACKS(class, row_selected);
}
