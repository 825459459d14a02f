// The manual, read in a window of the editor's own, so that Help works with no browser and no network.
#pragma once

#include <adwaita.h>

#define PN_TYPE_MANUAL (pn_manual_get_type())
G_DECLARE_FINAL_TYPE(PnManual, pn_manual, PN, MANUAL, AdwWindow)

void pn_manual_show(GtkWindow *parent);
