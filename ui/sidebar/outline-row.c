#include <glib/gi18n.h>

#include "core/workspace/outline.h"
#include "ui/common/settings.h"
#include "ui/common/thumbnail.h"
#include "ui/common/widgets.h"
#include "ui/controls/control.h"
#include "ui/sidebar/sidebar.h"

enum { PICTURE_SIZE = 26 };

struct _PnOutlineRow {
    GtkBox parent;
    PnWorkspace *workspace;
    PnRefers kind;
    PnId id;
    const char *name;
    GMenuModel *menu;
    GtkWidget *picture, *label, *count;
    GtkWidget *entry, *popover; ///< made when first needed
    bool renaming;
};

PN_DEFINE_WIDGET_TYPE(PnOutlineRow, pn_outline_row, GTK_TYPE_BOX)

static int index_of(PnOutlineRow *self, PnId id)
{
    return pn_list_find_id(pn_document_list(pn_workspace_document(self->workspace), self->kind), id);
}

// Renaming

static void set_renaming(PnOutlineRow *self, bool renaming)
{
    self->renaming = renaming;
    gtk_widget_set_visible(self->entry, renaming);
    gtk_widget_set_visible(self->label, !renaming);
    gtk_widget_set_visible(self->count, !renaming);
}

static void stop_renaming(PnOutlineRow *self)
{
    if (!self->renaming)
        return;
    self->renaming = false;
    pn_show_refusal(GTK_WIDGET(self), NULL);
    if (gtk_widget_get_focus_child(GTK_WIDGET(self)))
        gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(self)), NULL);
    set_renaming(self, false);
}

static bool take_name(PnOutlineRow *self)
{
    g_autoptr(GError) error = NULL;
    if (pn_outline_rename(self->workspace, self->kind, self->id, gtk_editable_get_text(GTK_EDITABLE(self->entry)),
                          &error))
        return true;
    pn_show_refusal(GTK_WIDGET(self), error->message);
    return false;
}

static void name_entered(PnOutlineRow *self)
{
    if (self->renaming && take_name(self))
        stop_renaming(self);
}

// GTK is in the middle of moving the focus, so the entry must stay until that is over.
static gboolean finish_left_name(void *data)
{
    PnOutlineRow *self = data;
    if (self->renaming && gtk_widget_get_mapped(GTK_WIDGET(self)) && !gtk_widget_get_focus_child(GTK_WIDGET(self))) {
        take_name(self);
        set_renaming(self, false);
    }
    return G_SOURCE_REMOVE;
}

static void name_left(PnOutlineRow *self)
{
    if (self->renaming)
        g_idle_add_full(G_PRIORITY_HIGH, finish_left_name, g_object_ref(self), g_object_unref);
}

static gboolean key_pressed(PnOutlineRow *self, guint keyval)
{
    if (keyval == GDK_KEY_Escape)
        stop_renaming(self);
    return keyval == GDK_KEY_Escape;
}

static void add_entry(PnOutlineRow *self)
{
    self->entry = g_object_new(GTK_TYPE_ENTRY, "hexpand", TRUE, "width-chars", 4, "valign", GTK_ALIGN_CENTER, NULL);
    pn_set_label(self->entry, _("New name"));
    g_signal_connect_swapped(self->entry, "activate", G_CALLBACK(name_entered), self);
    GtkEventController *focus = pn_add_controller(self->entry, gtk_event_controller_focus_new());
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(name_left), self);
    GtkEventController *keys = pn_add_controller(self->entry, gtk_event_controller_key_new());
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(key_pressed), self);
    gtk_box_append(GTK_BOX(self), self->entry);
}

void pn_outline_row_rename(PnOutlineRow *self)
{
    if (!self->entry)
        add_entry(self);
    gtk_editable_set_text(GTK_EDITABLE(self->entry), self->name);
    set_renaming(self, true);
    gtk_widget_grab_focus(self->entry);
}

// Showing

void pn_outline_row_show(PnOutlineRow *self, const PnItem *item)
{
    bool is_action = self->kind == PN_REFERS_ACTION;
    const PnAction *action = item->node;
    const char *name = pn_node_name(item->node);
    name = name ? name : "";
    if (item->key != self->id || name != self->name) {
        stop_renaming(self);
        gtk_label_set_text(GTK_LABEL(self->label), name);
        pn_set_label(gtk_widget_get_parent(gtk_widget_get_parent(GTK_WIDGET(self))), name);
    }
    self->id = item->key;
    self->name = name;
    const PnDocument *base = pn_workspace_document(self->workspace)->base;
    const void *inherited = base ? pn_list_get(pn_document_list(base, self->kind), name) : NULL;
    pn_set_style(GTK_WIDGET(self), "unlike-base", base && !(inherited && pn_node_equal(inherited, item->node)));
    char count[16];
    g_snprintf(count, sizeof count, "%u",
               is_action ? action->frames.count : ((const PnActivity *)item->node)->steps.count);
    gtk_label_set_label(GTK_LABEL(self->count), count);
    // The middle of an action tells it from the others better than its start does.
    if (is_action)
        pn_thumbnail_set_pose(pn_thumbnail_of(self->picture), pn_workspace_character(self->workspace), item->position,
                              action->frames.count / 2, 0, pn_workspace_look(self->workspace));
}

static gboolean query_tooltip(GtkWidget *widget, int x G_GNUC_UNUSED, int y G_GNUC_UNUSED,
                              gboolean keyboard G_GNUC_UNUSED, GtkTooltip *tooltip)
{
    PnOutlineRow *self = PN_OUTLINE_ROW(widget);
    int index = index_of(self, self->id);
    if (index < 0 || self->kind != PN_REFERS_ACTION)
        return FALSE;
    const PnAction *action = pn_workspace_document(self->workspace)->actions.at[index];
    g_autofree char *duration = pn_format_duration(pn_action_duration(action));
    g_autofree char *length = g_strdup_printf(ngettext("%u frame, %s", "%u frames, %s", action->frames.count),
                                              action->frames.count, duration);
    g_autofree char *text =
        g_strjoin("\n", self->name, length, index == 0 ? _("The character starts in the first action.") : NULL, NULL);
    gtk_tooltip_set_text(tooltip, text);
    return TRUE;
}

// Mouse

static void pressed(GtkGestureSingle *click, int presses, double x, double y, PnOutlineRow *self)
{
    guint button = gtk_gesture_single_get_current_button(click);
    if (self->renaming || (button != GDK_BUTTON_SECONDARY && presses != 2))
        return;
    gtk_gesture_set_state(GTK_GESTURE(click), GTK_EVENT_SEQUENCE_CLAIMED);
    pn_outline_select(self->workspace, self->kind, self->id);
    if (button != GDK_BUTTON_SECONDARY) {
        pn_outline_row_rename(self);
        return;
    }
    if (!self->popover) {
        self->popover = gtk_popover_menu_new_from_model(self->menu);
        g_object_set(self->popover, "has-arrow", FALSE, "halign", GTK_ALIGN_START, NULL);
        gtk_widget_set_parent(self->popover, GTK_WIDGET(self));
    }
    gtk_popover_set_pointing_to(GTK_POPOVER(self->popover), &(GdkRectangle){(int)x, (int)y, 1, 1});
    gtk_popover_popup(GTK_POPOVER(self->popover));
}

static GdkContentProvider *prepare_drag(GtkDragSource *source, double x, double y, PnOutlineRow *self)
{
    if (self->renaming)
        return NULL;
    g_autoptr(GdkPaintable) icon = gtk_widget_paintable_new(GTK_WIDGET(self));
    gtk_drag_source_set_icon(source, icon, (int)x, (int)y);
    return gdk_content_provider_new_typed(pn_outline_row_get_type(), self);
}

static void show_drop(PnOutlineRow *self, int from)
{
    int to = index_of(self, self->id);
    pn_set_style(GTK_WIDGET(self), "drop-before", from >= 0 && to < from);
    pn_set_style(GTK_WIDGET(self), "drop-after", from >= 0 && to > from);
}

// A row from the other list, or from another window, has an id that this list does not hold.
static void drag_changed(GtkDropTarget *target, GParamSpec *spec G_GNUC_UNUSED, PnOutlineRow *self)
{
    const GValue *value = gtk_drop_target_get_value(target);
    show_drop(self, value ? index_of(self, PN_OUTLINE_ROW(g_value_get_object(value))->id) : -1);
}

static gboolean dropped(PnOutlineRow *self, const GValue *value)
{
    show_drop(self, -1);
    pn_outline_move(self->workspace, self->kind, PN_OUTLINE_ROW(g_value_get_object(value))->id,
                    index_of(self, self->id));
    return TRUE;
}

static void add_controllers(PnOutlineRow *self)
{
    GtkGesture *click = pn_add_controller(self, g_object_new(GTK_TYPE_GESTURE_CLICK, "button", 0, NULL));
    g_signal_connect(click, "pressed", G_CALLBACK(pressed), self);
    GtkDragSource *source =
        pn_add_controller(self, g_object_new(GTK_TYPE_DRAG_SOURCE, "actions", GDK_ACTION_MOVE, NULL));
    g_signal_connect(source, "prepare", G_CALLBACK(prepare_drag), self);
    GtkDropTarget *target = pn_add_controller(self, gtk_drop_target_new(pn_outline_row_get_type(), GDK_ACTION_MOVE));
    gtk_drop_target_set_preload(target, TRUE);
    g_signal_connect(target, "notify::value", G_CALLBACK(drag_changed), self);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(dropped), self);
}

GtkWidget *pn_outline_row_new(PnWorkspace *workspace, PnRefers kind, GMenuModel *menu)
{
    PnOutlineRow *self = g_object_new(pn_outline_row_get_type(), "has-tooltip", TRUE, NULL);
    self->workspace = pn_keep(self, workspace);
    self->kind = kind;
    self->menu = menu;
    self->picture = kind == PN_REFERS_ACTION ? pn_thumbnail_view_new(PICTURE_SIZE, PICTURE_SIZE)
                                             : g_object_new(GTK_TYPE_IMAGE, "icon-name", "pn-view-moves-symbolic",
                                                            "width-request", PICTURE_SIZE, "opacity", 0.55,
                                                            "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_box_prepend(GTK_BOX(self), self->picture);
    add_controllers(self);
    return GTK_WIDGET(self);
}

static void pn_outline_row_class_init(PnOutlineRowClass *class)
{
    GTK_WIDGET_CLASS(class)->query_tooltip = query_tooltip;
    PN_TEMPLATE(class, PnOutlineRow, "sidebar/outline-row.ui", label, count);
}
