// Tracking an anchor in an open project. The work is done in the background, and lands as one undo step.
#pragma once

#include "core/workspace/workspace.h"

/// Called ten times a second with the share that is done, and last with 1, however the work has ended.
typedef void (*PnTrackingFunc)(void *owner, double fraction);

/// Follows an anchor on the worn part of a layer, and then says in a message how it went. It replaces a tracking that
/// the owner has under way.
/// @param owner a GObject; when it goes, the work is dropped
/// @param progress may be NULL
void pn_tracking_start(PnWorkspace *workspace, const char *anchor, PnId layer, void *owner, PnTrackingFunc progress);
/// Changes nothing in the project.
void pn_tracking_cancel(void *owner);
bool pn_tracking_is_running(void *owner);

/// The layer to offer for an anchor: the rearmost that has a pixel near it in the selected pose, or else the selected
/// one.
PnId pn_tracking_suggest_layer(PnWorkspace *workspace, const char *anchor);
/// How many poses tracking was unsure of; NULL counts every anchor. To accept one as it is, move it by nothing.
guint pn_tracking_doubt_count(PnWorkspace *workspace, const char *anchor);
/// Selects the next of them after the selected pose, or with `way` -1 the one before, going round at the ends.
/// @return false if there is none
bool pn_tracking_step(PnWorkspace *workspace, const char *anchor, int way);
