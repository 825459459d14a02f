// The window in which the artist chooses units and the colour scheme.
#pragma once

#include <adwaita.h>

void pn_preferences_show(GtkWindow *parent);
