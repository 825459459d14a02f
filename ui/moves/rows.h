// What the panels of the Moves view build their lists from.
#pragma once

#include "ui/common/control.h"

/// A horizontal box of the widgets given, which end in NULL.
GtkWidget *pn_moves_row_new(GtkWidget *first, ...) G_GNUC_NULL_TERMINATED;

/// Two controls of one width, with an arrow from the first to the second.
GtkWidget *pn_pair_new(GtkWidget *from, GtkWidget *to);

/// Edits a draft. A refusal sets the error, and the draft is dropped.
typedef bool (*PnRowEdit)(const PnProperty *property, PnDocument *draft, GError **error);
/// A button that makes one edit. The property gives its label, which also names the undo step, and whatever the
/// edit needs to find its node. With no icon it is a line of a popover, which shows its label and closes the popover.
GtkWidget *pn_edit_button_new(const char *icon, const PnProperty *property, PnRowEdit edit);
/// A button that opens a popover. Its content is made when it first opens.
GtkWidget *pn_details_button_new(const PnProperty *property, GtkWidget *(*content)(const PnProperty *property));

/// Grows or shrinks a box to `count` rows. Rows find their node by index, so those that stay need no change.
void pn_fit_rows(GtkBox *box, guint count, PnProperty property, GtkWidget *(*row_new)(const PnProperty *property));

/// The property with another label and field.
const PnProperty *pn_property_for(PnProperty *property, const char *label, const PnSchema *schema, const char *key);
/// A dim note that wraps.
GtkWidget *pn_note_new(const char *text);
