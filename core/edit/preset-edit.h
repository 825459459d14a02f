// Choosing and changing a project's export presets. The current one is the first in the list.
#pragma once

#include "core/document/model.h"

/// The current preset. A project that has none gets the defaults, without being changed.
const PnPreset *pn_preset_current(const PnDocument *document);
/// The same, made editable, and added to the project if need be.
PnPreset *pn_preset_edit_current(PnDocument *draft);
void pn_preset_make_current(PnDocument *draft, const char *name);
/// Adds a copy of the current preset, which becomes current and does not export on saving.
void pn_preset_duplicate_current(PnDocument *draft);
/// Refuses a name that is empty or taken.
bool pn_preset_rename_current(PnDocument *draft, const char *name, GError **error);
/// Puts an outfit in the current preset or takes it out. They keep the project's order.
void pn_preset_choose_outfit(PnDocument *draft, const char *outfit, bool chosen);
/// Where a preset exports to: its folder, else "export" beside the project; NULL if there is neither.
char *pn_preset_folder(const PnPreset *preset, const char *project_path);
/// That folder as an artist reads it: from the project's own, where it lies inside that. Interned.
const char *pn_preset_folder_text(const PnPreset *preset, const char *project_path);
/// Takes a typed folder: absolute, from "~/", or from the project's own. NULL goes back to the default.
void pn_preset_set_folder_text(PnPreset *preset, const char *project_path, const char *text);
