// The rows of the layer panel, each bound to a value of the selected layer.
#pragma once

#include "core/workspace/workspace.h"
#include "ui/common/section.h"

/// The scope and the offset.
void pn_layer_controls_add_placing(PnSection *section, PnWorkspace *workspace);
/// Alpha, size, rotation, pivot, flip and tint.
void pn_layer_controls_add_look(PnSection *section, PnWorkspace *workspace);
/// The draw orders, the anchor that is followed, and the mirror rule.
void pn_layer_controls_add_rules(PnSection *section, PnWorkspace *workspace);
