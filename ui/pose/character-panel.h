// The inspector's settings for the whole character: its name, perspective, facings, and how it moves and turns.
#pragma once

#include <adwaita.h>

#include "core/workspace/workspace.h"

#define PN_TYPE_CHARACTER_PANEL (pn_character_panel_get_type())
G_DECLARE_FINAL_TYPE(PnCharacterPanel, pn_character_panel, PN, CHARACTER_PANEL, AdwBin)

/// Its facings button activates `win.facings`.
GtkWidget *pn_character_panel_new(PnWorkspace *workspace);
