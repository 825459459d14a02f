// The settings of combat and of the body that several views show.
#pragma once

#include <adwaita.h>

#include "ui/canvas/tools.h"
#include "ui/common/section.h"
#include "ui/controls/control.h"

/// Gives the branch that a property finds, and whichever others go with it, the rules of `changed`.
typedef void (*PnBranchStore)(const PnProperty *branch, PnDocument *draft, const PnBranch *changed);
/// Adds the rows for whether a branch waits for a press or a lift, how long that is held, and its conditions.
/// @param branch its locator finds the branch
void pn_add_branch_rules(PnSection *section, const PnProperty *branch, PnBranchStore store);

/// For pn_suggesting_control_new.
void pn_suggest_inputs(const PnProperty *property, GPtrArray *names);
void pn_suggest_collisions(const PnProperty *property, GPtrArray *names);
void pn_suggest_actions(const PnProperty *property, GPtrArray *names);

/// What the selected box does as it hits, the item that it needs, and whether a mirrored facing has its own markers.
GtkWidget *pn_hit_rows_new(PnWorkspace *workspace, PnMarkerTool *tool);
/// The selected frame's launch, changes of variables, invulnerability and flash.
GtkWidget *pn_frame_rules_new(PnWorkspace *workspace);

/// Small dim text that wraps to whatever width it is given.
GtkWidget *pn_note_new(const char *text);
