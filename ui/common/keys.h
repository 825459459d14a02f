// Keys that work wherever the focus is in the window, while one widget is mapped, but never in a text field or popover.
// Use these for every key that text fields also use: letters, digits, arrows, Enter, Delete, Ctrl+C, Ctrl+arrows...
// Of two widgets that want a key, the one mapped later has it; a container is mapped after its children.
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/// Binds keys to an action. They are passed on while a window action is disabled.
/// @param trigger as gtk_shortcut_trigger_parse_string reads it: "Return|KP_Enter", "<Control><Shift>Left"
/// @param action a detailed action name: "win.play", "win.zoom(2)", "win.nudge((1,0))"
void pn_keys_bind(GtkWidget *owner, const char *trigger, const char *action);

/// @param code where the key lies on the keyboard, whatever the layout
/// @param pressed false for a release; a key that is held repeats its press, but is released once
/// @return whether the key was used up
typedef bool (*PnKeyFunc)(GtkWidget *owner, guint keyval, guint code, GdkModifierType modifiers, bool pressed);
/// Reports keys going down and up, for steering or Space to pan. `keyval` is in lower case. Every press is followed by
/// a release, even if the window loses the focus or the owner is hidden first.
void pn_keys_listen(GtkWidget *owner, PnKeyFunc on_key);
