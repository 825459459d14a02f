// The page that a window shows until it has a project: samples, recent projects, and a place to drop art.
#pragma once

#include <adwaita.h>

#define PN_TYPE_WELCOME (pn_welcome_get_type())
G_DECLARE_FINAL_TYPE(PnWelcome, pn_welcome, PN, WELCOME, AdwBin)

/// It works through the window's actions.
GtkWidget *pn_welcome_new(void);
/// Reads the list of recent projects again.
void pn_welcome_refresh(PnWelcome *self);
