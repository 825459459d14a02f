// The window in which the artist chooses units and the colour scheme.
#pragma once

#include <adwaita.h>

#define PN_TYPE_PREFERENCES (pn_preferences_get_type())
G_DECLARE_FINAL_TYPE(PnPreferences, pn_preferences, PN, PREFERENCES, AdwPreferencesWindow)

void pn_preferences_show(GtkWindow *parent);
