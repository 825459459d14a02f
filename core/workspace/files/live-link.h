// Follows a workspace's art files as they are saved, and merges what changed into its project.
#pragma once

#include "core/workspace/workspace.h"

G_DECLARE_FINAL_TYPE(PnLiveLink, pn_live_link, PN, LIVE_LINK, GObject)

/// Follows whatever project the workspace holds, until the link is released.
PnLiveLink *pn_live_link_new(PnWorkspace *workspace);
