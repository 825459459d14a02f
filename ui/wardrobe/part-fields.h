// The rows under the closet, which edit the selected layer and the part that it wears.
#pragma once

#include "core/workspace/workspace.h"
#include "ui/common/section.h"

void pn_add_layer_fields(PnSection *section, PnWorkspace *workspace);
void pn_add_part_fields(PnSection *section, PnWorkspace *workspace);
