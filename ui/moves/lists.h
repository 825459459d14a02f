// The lists of the action panel. Each fills a section, and then follows the workspace.
#pragma once

#include "core/workspace/workspace.h"
#include "ui/common/section.h"

/// The selected action's branches that are open in every frame, and a summary of those painted on the timeline.
void pn_fill_branch_list(PnSection *section, PnWorkspace *workspace);
/// @param of_character the character's own reactions, in place of the selected action's
void pn_fill_reaction_list(PnSection *section, PnWorkspace *workspace, bool of_character);
