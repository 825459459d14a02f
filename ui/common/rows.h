// The rows of a list.
#pragma once

#include <gtk/gtk.h>

#include "core/workspace/list-model.h"

typedef struct {
    /// Makes a row. Without `recycled`, it is that item's for good.
    GtkWidget *(*create)(void *owner, const PnItem *item);
    /// Optional. Brings a row up to date: when it gets its item, and after each commit.
    void (*show)(void *owner, GtkWidget *row, const PnItem *item);
    /// In a view: about how high a row is, and whether `show` can make it stand for another item.
    int height;
    bool recycled;
} PnRowKind;

/// Gives a container a row for each item of a new model, which the container owns.
/// @param container a GtkListView or GtkGridView, directly in a scrolled window, for a list that can be long; an empty
/// GtkBox or GtkFlowBox for a few rows
/// @param kind must be static
PnListModel *pn_rows_bind(void *container, const PnRowKind *kind, void *owner);
PnListModel *pn_rows_model(GtkWidget *container);
/// The item of the row that a widget is in, or NULL.
const PnItem *pn_row_item(GtkWidget *widget);
/// Calls back with the widget after each layout of its window. What that changes is laid out before it is painted.
void pn_after_layout(GtkWidget *widget, GCallback callback);

/// A box that wraps its rows into that many columns of one width.
GtkWidget *pn_flow_box_new(guint fewest, guint most);
/// A horizontal box of the widgets given, which end in NULL.
GtkWidget *pn_row_new(GtkWidget *first, ...) G_GNUC_NULL_TERMINATED;
/// An icon button that activates an action with its row's number.
GtkWidget *pn_row_button_new(const char *icon, const char *label, const char *action, guint row);

/// The picture that says that a row can be dragged.
GtkWidget *pn_grip_new(void);
/// Lets a row be dragged by `handle` onto another row of the same owner; `move` is given their positions.
void pn_row_allow_drag(GtkWidget *row, GtkWidget *handle, void (*move)(void *owner, guint from, guint to), void *owner);
