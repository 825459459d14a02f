// The fields of the selected layer, and of the part that it wears.
#pragma once

#include "core/workspace/property.h"
#include "ui/common/section.h"

extern const PnLocator pn_locate_part;

void pn_add_layer_fields(PnSection *section, PnWorkspace *workspace);
void pn_add_part_fields(PnSection *section, PnWorkspace *workspace);
void pn_add_rule_fields(PnSection *section, PnWorkspace *workspace);
void pn_add_palette_fields(PnSection *section, PnWorkspace *workspace);
