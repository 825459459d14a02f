// The window's `play` action, for the parts of the Pose view that start or stop it.
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/// @param widget any widget in the window
/// @return whether that changed anything
bool pn_set_playing(GtkWidget *widget, bool playing);
