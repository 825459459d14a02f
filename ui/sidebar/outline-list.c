#include "ui/sidebar/outline-list.h"

#include <glib/gi18n.h>

#include "core/workspace/outline.h"
#include "ui/common/widgets.h"
#include "ui/sidebar/outline-row.h"

/// Pictures follow a moment after the last edit, so a drag pays nothing for them.
enum { PICTURE_DELAY_MS = 250 };
/// A long list is filled over several frames.
enum { NEW_ROWS_AT_ONCE = 40 };

struct _PnOutlineList {
    AdwBin parent;
    PnWorkspace *workspace;
    PnRefers kind;
    GtkBox *heading;
    GtkLabel *title, *hint;
    GtkWidget *more;
    GMenuModel *menu;
    GtkListBox *rows;
    bool refreshing;
    PnId revealed; ///< the row last scrolled to
    guint picture_source, reveal_tick, fill_tick;
    int next_picture;
};

G_DEFINE_FINAL_TYPE(PnOutlineList, pn_outline_list, ADW_TYPE_BIN)

static PnOutlineRow *row_at(PnOutlineList *self, int index)
{
    return (PnOutlineRow *)gtk_list_box_get_row_at_index(self->rows, index);
}

// One row at a time, between frames.
static gboolean draw_next_picture(void *data)
{
    PnOutlineList *self = data;
    PnOutlineRow *row = row_at(self, self->next_picture++);
    if (row)
        pn_outline_row_update_picture(row);
    else
        self->picture_source = 0;
    return row != NULL;
}

static gboolean start_pictures(void *data)
{
    PnOutlineList *self = data;
    self->next_picture = 0;
    self->picture_source = g_timeout_add(1, draw_next_picture, self);
    return G_SOURCE_REMOVE;
}

static gboolean reveal_selected(GtkWidget *widget, GdkFrameClock *clock G_GNUC_UNUSED, void *data G_GNUC_UNUSED)
{
    PnOutlineList *self = PN_OUTLINE_LIST(widget);
    GtkWidget *row = GTK_WIDGET(gtk_list_box_get_selected_row(self->rows));
    if (row && gtk_widget_get_mapped(row) && gtk_widget_get_height(row) == 0)
        return G_SOURCE_CONTINUE; // it has not been laid out yet
    GtkViewport *viewport = GTK_VIEWPORT(gtk_widget_get_ancestor(widget, GTK_TYPE_VIEWPORT));
    graphene_rect_t bounds;
    if (row && gtk_widget_compute_bounds(row, gtk_viewport_get_child(viewport), &bounds))
        gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport)),
                                  bounds.origin.y - bounds.size.height, bounds.origin.y + 2 * bounds.size.height);
    self->reveal_tick = 0;
    return G_SOURCE_REMOVE;
}

static void refresh(GtkWidget *widget, PnChange changes);

static gboolean fill(GtkWidget *widget, GdkFrameClock *clock G_GNUC_UNUSED, void *data G_GNUC_UNUSED)
{
    PN_OUTLINE_LIST(widget)->fill_tick = 0;
    refresh(widget, PN_CHANGE_DOCUMENT | PN_CHANGE_PICTURE);
    return G_SOURCE_REMOVE;
}

static void show_rows(PnOutlineList *self, const PnList *list)
{
    guint shown = 0;
    for (guint made = 0; shown < list->count && made < NEW_ROWS_AT_ONCE; shown++) {
        if (!row_at(self, (int)shown)) {
            gtk_list_box_append(self->rows, pn_outline_row_new(self->workspace, self->kind, self->menu));
            made++;
        }
        pn_outline_row_show(row_at(self, (int)shown), shown);
    }
    if (shown < list->count && !self->fill_tick)
        self->fill_tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), fill, NULL, NULL);
    for (PnOutlineRow *extra; (extra = row_at(self, (int)list->count));)
        gtk_list_box_remove(self->rows, GTK_WIDGET(extra));
    gtk_widget_set_visible(GTK_WIDGET(self->hint), list->count == 0);
}

static void show_selection(PnOutlineList *self, const PnList *list)
{
    PnId id = pn_outline_selected(self->workspace, self->kind);
    gtk_list_box_select_row(self->rows, id ? GTK_LIST_BOX_ROW(row_at(self, pn_list_find_id(list, id))) : NULL);
    gtk_widget_set_sensitive(self->more, id != 0);
    if (self->fill_tick)
        return;
    if (id != self->revealed && !self->reveal_tick)
        self->reveal_tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), reveal_selected, NULL, NULL);
    self->revealed = id;
}

static void refresh(GtkWidget *widget, PnChange changes)
{
    PnOutlineList *self = PN_OUTLINE_LIST(widget);
    const PnList *list = pn_outline_list(pn_workspace_document(self->workspace), self->kind);
    self->refreshing = true;
    if (changes & PN_CHANGE_DOCUMENT)
        show_rows(self, list);
    show_selection(self, list);
    self->refreshing = false;
    if (changes & PN_CHANGE_PICTURE && self->kind == PN_REFERS_ACTION) {
        g_clear_handle_id(&self->picture_source, g_source_remove);
        self->picture_source = g_timeout_add(changes & PN_CHANGE_OPENED ? 0 : PICTURE_DELAY_MS, start_pictures, self);
    }
}

static void row_selected(PnOutlineList *self, PnOutlineRow *row)
{
    if (self->refreshing || !row)
        return;
    pn_outline_select(self->workspace, self->kind, pn_outline_row_id(row));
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
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->rows);
    if (row && gtk_widget_get_mapped(GTK_WIDGET(self)))
        pn_outline_row_rename(PN_OUTLINE_ROW(row));
}

static void set_texts(PnOutlineList *self, const char *title, const char *add, const char *more, const char *hint)
{
    gtk_label_set_text(self->title, title);
    pn_set_label(GTK_WIDGET(self->rows), title);
    gtk_box_append(self->heading,
                   pn_icon_button_new("list-add-symbolic", add,
                                      self->kind == PN_REFERS_ACTION ? "win.add-action" : "win.add-activity"));
    pn_set_label(self->more, more);
    gtk_widget_set_tooltip_text(self->more, more);
    gtk_label_set_text(self->hint, hint);
}

GtkWidget *pn_outline_list_new(PnWorkspace *workspace, PnRefers kind)
{
    PnOutlineList *self = g_object_new(PN_TYPE_OUTLINE_LIST, NULL);
    self->workspace = workspace;
    self->kind = kind;
    if (kind == PN_REFERS_ACTION) {
        set_texts(self, _("Actions"), _("Add Action"), _("Action Menu"),
                  _("An action is a run of frames, such as a walk or a jump."));
    } else {
        set_texts(self, _("Activities"), _("Add Activity"), _("Activity Menu"),
                  _("An activity plays actions in turn, such as a combo or a patrol."));
        g_signal_connect_swapped(self->rows, "row-activated", G_CALLBACK(activity_activated), self);
    }
    pn_watch(GTK_WIDGET(self), workspace, PN_CHANGE_DOCUMENT | PN_CHANGE_SELECTION | PN_CHANGE_PICTURE, refresh);
    return GTK_WIDGET(self);
}

static void dispose(GObject *object)
{
    PnOutlineList *self = PN_OUTLINE_LIST(object);
    self->refreshing = true;
    g_clear_handle_id(&self->picture_source, g_source_remove);
    G_OBJECT_CLASS(pn_outline_list_parent_class)->dispose(object);
}

static void pn_outline_list_class_init(PnOutlineListClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, "/io/github/pantin/Pantin/sidebar/outline-list.ui");
    gtk_widget_class_bind_template_child(widget, PnOutlineList, heading);
    gtk_widget_class_bind_template_child(widget, PnOutlineList, title);
    gtk_widget_class_bind_template_child(widget, PnOutlineList, hint);
    gtk_widget_class_bind_template_child(widget, PnOutlineList, more);
    gtk_widget_class_bind_template_child(widget, PnOutlineList, menu);
    gtk_widget_class_bind_template_child(widget, PnOutlineList, rows);
    gtk_widget_class_bind_template_callback(widget, row_selected);
}

static void pn_outline_list_init(PnOutlineList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
