#include "ui/common/rows.h"

#include <adwaita.h>

#include "ui/common/widgets.h"

/// GTK keeps some 200 places of a view, however few are in sight. Past the first few, a place gets its row only when it
/// comes near the screen.
enum { ROWS_MADE_AT_ONCE = 24 };

typedef struct {
    GtkWidget *container;
    PnListModel *model;
    const PnRowKind *kind;
    void *owner;
} Rows;

PnListModel *pn_rows_model(GtkWidget *container)
{
    return g_object_get_data(G_OBJECT(container), "pn-model");
}

const PnItem *pn_row_item(GtkWidget *widget)
{
    const PnItem *item = NULL;
    for (; widget && !item; widget = gtk_widget_get_parent(widget))
        item = g_object_get_data(G_OBJECT(widget), "pn-item");
    return item;
}

static void *set_item(void *widget, PnItem *item)
{
    g_object_set_data_full(widget, "pn-item", g_object_ref(item), g_object_unref);
    return widget;
}

// Views. A place is an AdwBin.

static void fill_place(Rows *rows, GtkWidget *place)
{
    PnItem *item = (PnItem *)pn_row_item(place);
    if (!adw_bin_get_child(ADW_BIN(place)))
        adw_bin_set_child(ADW_BIN(place), rows->kind->create(rows->owner, item));
    gtk_widget_set_size_request(place, -1, -1);
    item->row = adw_bin_get_child(ADW_BIN(place));
    if (rows->kind->show)
        rows->kind->show(rows->owner, item->row, item);
}

static void set_up_place(Rows *rows, GtkListItem *list_item)
{
    gtk_list_item_set_activatable(list_item, gtk_widget_has_css_class(rows->container, "navigation-sidebar"));
    gtk_list_item_set_child(list_item, g_object_new(ADW_TYPE_BIN, "height-request", rows->kind->height, NULL));
}

static void bind_place(Rows *rows, GtkListItem *list_item)
{
    GtkWidget *place = set_item(gtk_list_item_get_child(list_item), gtk_list_item_get_item(list_item));
    if (adw_bin_get_child(ADW_BIN(place)) || gtk_list_item_get_position(list_item) < ROWS_MADE_AT_ONCE)
        fill_place(rows, place);
}

static void unbind_place(Rows *rows, GtkListItem *list_item)
{
    GtkWidget *place = gtk_list_item_get_child(list_item);
    PnItem *item = (PnItem *)pn_row_item(place);
    if (item->row == adw_bin_get_child(ADW_BIN(place)))
        item->row = NULL;
    if (!rows->kind->recycled)
        g_object_set(place, "child", NULL, "height-request", rows->kind->height, NULL);
}

static void fill_places_in_sight(GtkWidget *view)
{
    Rows *rows = g_object_get_data(G_OBJECT(view), "pn-rows");
    double height = gtk_widget_get_height(view);
    for (GtkWidget *child = gtk_widget_get_first_child(view); child; child = gtk_widget_get_next_sibling(child)) {
        GtkWidget *place = gtk_widget_get_first_child(child);
        graphene_rect_t bounds;
        if (ADW_IS_BIN(place) && !adw_bin_get_child(ADW_BIN(place)) && gtk_widget_get_mapped(place) &&
            gtk_widget_get_height(place) > 0 && gtk_widget_compute_bounds(place, view, &bounds) &&
            fabs(bounds.origin.y - height / 2) < height / 2 + 2 * rows->kind->height)
            fill_place(rows, place);
    }
}

static void realized(GtkWidget *widget, GCallback callback)
{
    g_signal_connect_object(gtk_widget_get_frame_clock(widget), "layout", callback, widget,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

void pn_after_layout(GtkWidget *widget, GCallback callback)
{
    g_signal_connect(widget, "realize", G_CALLBACK(realized), callback);
}

static void bind_view(Rows *rows)
{
    g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
    g_signal_connect_swapped(factory, "setup", G_CALLBACK(set_up_place), rows);
    g_signal_connect_swapped(factory, "bind", G_CALLBACK(bind_place), rows);
    g_signal_connect_swapped(factory, "unbind", G_CALLBACK(unbind_place), rows);
    g_autoptr(GtkNoSelection) model = gtk_no_selection_new(g_object_ref(G_LIST_MODEL(rows->model)));
    g_object_set(rows->container, "factory", factory, "model", model, NULL);
    pn_after_layout(rows->container, G_CALLBACK(fill_places_in_sight));
}

// Boxes

static GtkWidget *flow_child_new(void *item, void *data)
{
    Rows *rows = data;
    PN_ITEM(item)->row = set_item(rows->kind->create(rows->owner, item), item);
    return g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", PN_ITEM(item)->row, "focusable", false, NULL);
}

/// Rows that stay never leave the box, so a drag survives the edits that it makes.
static void arrange_box(Rows *rows)
{
    GtkWidget *box = rows->container, *last = NULL;
    PnItem *item;
    for (guint i = 0; (item = pn_list_model_item(rows->model, i)); i++, last = item->row) {
        if (!item->row)
            item->row = set_item(rows->kind->create(rows->owner, item), item);
        if (!gtk_widget_get_parent(item->row) || gtk_widget_get_prev_sibling(item->row) != last)
            gtk_widget_insert_after(item->row, box, last);
    }
    while (gtk_widget_get_last_child(box) != last)
        gtk_box_remove(GTK_BOX(box), gtk_widget_get_last_child(box));
}

static void show_rows(Rows *rows)
{
    const PnItem *item;
    for (guint i = 0; (item = pn_list_model_item(rows->model, i)); i++)
        if (item->row)
            rows->kind->show(rows->owner, item->row, item);
}

PnListModel *pn_rows_bind(void *container, const PnRowKind *kind, void *owner)
{
    Rows *rows = g_new(Rows, 1);
    *rows = (Rows){container, g_object_new(PN_TYPE_LIST_MODEL, NULL), kind, owner};
    g_object_set_data_full(container, "pn-model", rows->model, g_object_unref);
    g_object_set_data_full(container, "pn-rows", rows, g_free);
    if (GTK_IS_BOX(container))
        g_signal_connect_swapped(rows->model, "items-changed", G_CALLBACK(arrange_box), rows);
    else if (GTK_IS_FLOW_BOX(container))
        gtk_flow_box_bind_model(container, G_LIST_MODEL(rows->model), flow_child_new, rows, NULL);
    else
        bind_view(rows);
    if (kind->show)
        g_signal_connect_swapped(rows->model, "committed", G_CALLBACK(show_rows), rows);
    return rows->model;
}

GtkWidget *pn_flow_box_new(guint fewest, guint most)
{
    return g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "min-children-per-line", fewest,
                        "max-children-per-line", most, "column-spacing", 4, "row-spacing", 4, "homogeneous", TRUE,
                        NULL);
}

GtkWidget *pn_row_new(GtkWidget *first, ...)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 3);
    va_list widgets;
    va_start(widgets, first);
    for (GtkWidget *widget = first; widget; widget = va_arg(widgets, GtkWidget *))
        gtk_box_append(GTK_BOX(row), widget);
    va_end(widgets);
    return row;
}

GtkWidget *pn_row_button_new(const char *icon, const char *label, const char *action, guint row)
{
    GtkWidget *button = pn_icon_button_new(icon, label, NULL);
    g_object_set(button, "action-target", g_variant_new_uint32(row), "action-name", action, NULL);
    return button;
}

// Dragging

typedef struct {
    void (*move)(void *owner, guint from, guint to);
    void *owner;
} Mover;

static GdkContentProvider *prepare_drag(GtkDragSource *source, double x, double y, GtkWidget *row)
{
    g_autoptr(GdkPaintable) live = gtk_widget_paintable_new(row);
    g_autoptr(GdkPaintable) still = gdk_paintable_get_current_image(live);
    gtk_drag_source_set_icon(source, still, (int)x, (int)y);
    return gdk_content_provider_new_typed(GTK_TYPE_WIDGET, row);
}

static gboolean drop_row(GtkWidget *row, const GValue *value)
{
    GtkWidget *dragged = g_value_get_object(value);
    const Mover *mover = g_object_get_data(G_OBJECT(row), "pn-mover");
    const Mover *other = g_object_get_data(G_OBJECT(dragged), "pn-mover");
    if (!other || other->owner != mover->owner || other->move != mover->move || !gtk_widget_get_root(dragged))
        return FALSE;
    mover->move(mover->owner, pn_row_item(dragged)->position, pn_row_item(row)->position);
    return TRUE;
}

GtkWidget *pn_grip_new(void)
{
    return g_object_new(GTK_TYPE_IMAGE, "icon-name", "list-drag-handle-symbolic", "accessible-role",
                        GTK_ACCESSIBLE_ROLE_PRESENTATION, "opacity", 0.5, NULL);
}

void pn_row_allow_drag(GtkWidget *row, GtkWidget *handle, void (*move)(void *owner, guint from, guint to), void *owner)
{
    g_object_set_data_full(G_OBJECT(row), "pn-mover", g_memdup2(&(Mover){move, owner}, sizeof(Mover)), g_free);
    gtk_widget_add_css_class(row, "dragged-row");
    GtkDragSource *source = pn_add_controller(handle, g_object_new(GTK_TYPE_DRAG_SOURCE, "actions", GDK_ACTION_MOVE,
                                                                   "propagation-phase", GTK_PHASE_CAPTURE, NULL));
    g_signal_connect(source, "prepare", G_CALLBACK(prepare_drag), row);
    GtkDropTarget *target = pn_add_controller(row, gtk_drop_target_new(GTK_TYPE_WIDGET, GDK_ACTION_MOVE));
    g_signal_connect_swapped(target, "drop", G_CALLBACK(drop_row), row);
}
