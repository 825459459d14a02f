// Lets the selected facing move differently from the others.
#pragma once

#include "core/workspace/workspace.h"

/// Gives each frame in scope an offset of its own for that facing, or takes it away. It starts as what the runtime
/// moves the character by already, so nothing changes until it is edited.
void pn_own_offset_set(PnWorkspace *workspace, PnDocument *draft, PnScope scope, bool own);
