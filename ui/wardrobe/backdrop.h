// The colour behind the Wardrobe's figures: every widget with the style class `backdrop-colour` has it.
#pragma once

#include <gtk/gtk.h>

/// A row of colours to choose from.
GtkWidget *pn_backdrop_chooser_new(void);
