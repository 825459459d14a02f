#include <glib/gi18n.h>

#include "core/pose/keys.h"
#include "ui/common/widgets.h"
#include "ui/controls/control.h"
#include "ui/pose/panels.h"

struct _PnKeyPanel {
    AdwBin parent;
    PnWorkspace *workspace;
    PnSection *section;
    GtkWidget *remove, *add, *copying;
    double rate;
};

PN_DEFINE_TEMPLATE_TYPE(PnKeyPanel, pn_key_panel, ADW_TYPE_BIN, "pose/key-panel.ui", section, remove, add, copying)

enum { USUAL_RATE = 24, MOST_RATE = 120 };

/// What the selected frame is, over all its layers.
/// @param mixed optional: takes whether other selected frames have another curve
static PnKeyCell selected_key(PnWorkspace *workspace, bool *mixed)
{
    const PnDocument *document = pn_workspace_document(workspace);
    const PnSelection *selection = pn_workspace_selection(workspace);
    if (!pn_selection_frame(selection, document))
        return (PnKeyCell){PN_KEY_NONE, PN_CURVE_NONE};
    const PnAction *action = pn_workspace_action(workspace);
    g_autofree PnKeyCell *cells = pn_keys_find(document, action, selection->facing);
    gsize width = document->layers.count + 1;
    PnKeyCell key = cells[(selection->frame + 1) * width - 1];
    for (guint frame = 0; mixed && frame < action->frames.count; frame++)
        *mixed |= pn_selection_has_frame(selection, frame) && cells[(frame + 1) * width - 1].curve != key.curve;
    return key;
}

static double get_curve(const PnProperty *property)
{
    return selected_key(property->workspace, NULL).curve;
}

static bool curve_is_mixed(const PnProperty *property)
{
    bool mixed = false;
    selected_key(property->workspace, &mixed);
    return mixed;
}

static bool set_curve(const PnProperty *property, PnDocument *draft, double value, GError **error)
{
    pn_keys_ease(draft, pn_workspace_selection(property->workspace), 0, (PnCurve)value);
    return value < 0 || get_curve(property) >= 0 || !pn_node_equal(draft, pn_workspace_document(property->workspace)) ||
           pn_refuse(error, _("Nothing moves in this action yet. Move or turn a layer in one pose first."));
}

static double get_rate(const PnProperty *property)
{
    return PN_KEY_PANEL(property->data)->rate;
}

static bool set_rate(const PnProperty *property, PnDocument *draft G_GNUC_UNUSED, double value,
                     GError **error G_GNUC_UNUSED)
{
    PN_KEY_PANEL(property->data)->rate = value;
    return true;
}

double pn_key_panel_rate(PnKeyPanel *self)
{
    return self->rate;
}

PnCurve pn_key_panel_curve(PnKeyPanel *self)
{
    PnCurve curve = selected_key(self->workspace, NULL).curve;
    return curve == PN_CURVE_NONE ? PN_CURVE_SLIDE : curve;
}

static void refresh(PnKeyPanel *self)
{
    const char *kinds[] = {NULL, _("an in-between"), _("posed by hand"), _("a key pose")};
    pn_section_set_subtitle(self->section, kinds[selected_key(self->workspace, NULL).kind]);
}

GtkWidget *pn_key_panel_new(PnWorkspace *workspace)
{
    PnKeyPanel *self = g_object_new(pn_key_panel_get_type(), NULL);
    self->workspace = workspace;
    self->rate = USUAL_RATE;
    pn_section_add_suffix(self->section, self->remove);
    pn_section_add(self->section, _("Curve"),
                   pn_choice_control_new(&(PnProperty){workspace, _("Curve to the next key"),
                                                       _("Makes this a key pose. The frames after it go by this curve "
                                                         "to the next key."),
                                                       &pn_locate_frame, .absent = _("No in-betweens"),
                                                       .get = get_curve, .set = set_curve, .mixed = curve_is_mixed},
                                         pn_curve_names()));
    GtkWidget *rate = pn_vector_control_new(
        &(PnProperty){workspace, .tooltip = _("How many frames a second to fill the keys in with"), .data = self,
                      .unit = _("fps"), .minimum = 1, .maximum = MOST_RATE, .get = get_rate, .set = set_rate},
        (const char *[]){_("In-between rate"), NULL});
    gtk_widget_set_hexpand(rate, TRUE);
    gtk_box_prepend(GTK_BOX(self->add), rate);
    pn_section_add(self->section, _("Fill in at"), self->add);
    pn_section_add(self->section, _("Pose"), self->copying);
    pn_watch(GTK_WIDGET(self), workspace, PN_CHANGE_DOCUMENT | PN_CHANGE_SELECTION, refresh);
    return GTK_WIDGET(self);
}
