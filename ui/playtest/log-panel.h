// The input log: the latest presses, newest first, each with what became of it and why.
#pragma once

#include <gtk/gtk.h>

#include "core/workspace/play/input-log.h"

#define PN_TYPE_LOG_PANEL (pn_log_panel_get_type())
G_DECLARE_FINAL_TYPE(PnLogPanel, pn_log_panel, PN, LOG_PANEL, GtkBox)

/// Cheap when nothing has changed. Presses later than `now` are dimmed.
void pn_log_panel_show(PnLogPanel *self, const PnInputLog *log, PantinTicks now);
