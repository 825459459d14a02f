// Small things that every view needs.
#pragma once

#include "core/workspace/workspace.h"
#include "ui/common/template.h"

/// @param changes all that happened since the last call; every flag the first time
typedef void (*PnRefreshFunc)(GtkWidget *widget, PnChange changes);
/// Calls `refresh` after each change in `mask` while the widget is mapped, and on mapping if it missed one or has never
/// been refreshed. Keeps the workspace alive for as long as the widget.
/// Like a signal's handler, `refresh` may take the widget by its own type, and leave `changes` out.
#define pn_watch(widget, workspace, mask, refresh) pn_add_watch(widget, workspace, mask, G_CALLBACK(refresh))
void pn_add_watch(GtkWidget *widget, PnWorkspace *workspace, PnChange mask, GCallback refresh);

/// Gives a GtkLabel plain text, and frees that.
void pn_label_take_text(void *label, char *text);
/// Sets the accessible label.
void pn_set_label(GtkWidget *widget, const char *label);
/// Sets it and the tooltip, if they differ.
void pn_describe(GtkWidget *widget, const char *label);
/// A flat icon button whose label is also its tooltip.
/// @param action a detailed action name, or NULL
GtkWidget *pn_icon_button_new(const char *icon, const char *label, const char *action);
/// Dim text that only repeats a control's accessible label, and so is hidden from screen readers and scripts.
GtkWidget *pn_caption_new(const char *text);
/// Shows the items of a GtkStringList, shortened to about `width` characters.
GtkListItemFactory *pn_text_factory_new(int width);
/// Enables or disables a GSimpleAction.
void pn_enable_action(GActionMap *map, const char *name, bool enabled);
/// How many of the display's pixels make one of the widget's: 2, say, or with a newer GTK 1.25.
double pn_display_density(GtkWidget *widget);
/// The `attributes` for a label that may break inside a word: a hyphen would look like part of a name. Not a new
/// reference.
PangoAttrList *pn_no_hyphens(void);
/// Adds or removes a style class.
void pn_set_style(GtkWidget *widget, const char *style, bool on);
/// For the dispose function of a widget that holds its children itself.
void pn_unparent_children(GtkWidget *widget);
/// Holds a reference to an object until the widget is freed, and returns the object. One for each type of object.
void *pn_keep(void *widget, void *object);
/// Adds an event controller or a gesture to a widget, and returns the controller.
void *pn_add_controller(void *widget, void *controller);
/// Appends an item of plain text that activates an action with a string.
/// @param key an accelerator to show beside it, or NULL
void pn_menu_append(GMenu *menu, const char *text, const char *action, const char *target, const char *key);
/// Turns the window's `play` action on or off, from any widget in it.
/// @return whether that changed anything
bool pn_set_playing(GtkWidget *widget, bool playing);

/// Declares a signal that returns nothing. After its name come the number of its parameters, and their types.
#define PN_SIGNAL(class, name, ...)                                                                                    \
    g_signal_new(name, G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, __VA_ARGS__)

// What the choices that several views offer are called. Each list is translated, in the order of its enum, and ends in
// NULL.
const char *const *pn_perspective_names(void);
const char *const *pn_tween_property_names(void);
const char *const *pn_curve_names(void);
const char *const *pn_scope_names(void);
