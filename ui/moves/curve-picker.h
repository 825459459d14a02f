// A row of buttons that show a tween's curves, bound to a property whose value is a PnCurve.
#pragma once

#include <gtk/gtk.h>

#include "core/workspace/property.h"

GtkWidget *pn_curve_picker_new(const PnProperty *property);
