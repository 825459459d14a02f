#include "ui/pose/scope-control.h"

#include <glib/gi18n.h>

GtkWidget *pn_scope_control_new(const PnProperty *property)
{
    const char *const names[] = {
        [PN_SCOPE_POSE] = _("This pose"),      [PN_SCOPE_SELECTION] = _("Selected frames"),
        [PN_SCOPE_ACTION] = _("Whole action"), [PN_SCOPE_FACINGS] = _("Action, all facings"),
        [PN_SCOPE_ALL] = _("All actions"),     NULL,
    };
    return pn_choice_control_new(property, names);
}
