// The small live preview: the selected action or activity playing over a ground grid, steered by mouse and keys.
//
// Signals:
//   playing (guint action, int step)  another action (by id; 0 for none) or step of the activity (-1 for none) is on
#pragma once

#include <adwaita.h>

#include "core/workspace/play/driver.h"

G_DECLARE_FINAL_TYPE(PnPreview, pn_preview, PN, PREVIEW, AdwBin)

/// It asks for about 250 x 200, draws its own frame, and fills more if it is given more.
GtkWidget *pn_preview_new(PnWorkspace *workspace);
/// All the previews of a workspace show one driver, so one of them adds `play` and `play-speed` for all.
void pn_preview_add_actions(PnPreview *self, GActionMap *window);

// How a press went, as the preview and the input log show it.
/// Gives a label the verdict, in the colour for taken, buffered or refused.
void pn_show_verdict(GtkWidget *label, const PnPress *press);
