// How a press went, as the preview and the input log show it.
#pragma once

#include <gtk/gtk.h>

#include "core/workspace/play/input-log.h"

/// Gives a label the verdict, in the colour for taken, buffered or refused.
void pn_show_verdict(GtkWidget *label, const PnPress *press);
