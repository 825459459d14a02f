// The drop-down that says how far an edit reaches.
#pragma once

#include "ui/controls/control.h"

/// The property's value is a PnScope.
GtkWidget *pn_scope_control_new(const PnProperty *property);
