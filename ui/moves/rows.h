// What the panels of the Moves view build their lists from.
#pragma once

#include "ui/common/rows.h"
#include "ui/controls/control.h"

/// Two controls of one width, with an arrow from the first to the second.
GtkWidget *pn_pair_new(GtkWidget *from, GtkWidget *to);

/// The button at the end of a row that opens its menu or popover.
GtkMenuButton *pn_more_button_new(const char *label);

/// The property with another label and field.
const PnProperty *pn_property_for(PnProperty *property, const char *label, const PnSchema *schema, const char *key);
/// A dim note that wraps.
GtkWidget *pn_note_new(const char *text);
