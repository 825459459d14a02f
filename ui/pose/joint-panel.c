#include <glib/gi18n.h>

#include "core/pose/joint-edit.h"
#include "core/pose/limb.h"
#include "core/workspace/pose/handles.h"
#include "core/workspace/pose/pose-picture.h"
#include "ui/common/widgets.h"
#include "ui/controls/control.h"
#include "ui/pose/panels.h"

G_DECLARE_FINAL_TYPE(PnJointPanel, pn_joint_panel, PN, JOINT_PANEL, AdwBin)
struct _PnJointPanel {
    AdwBin parent;
    PnWorkspace *workspace;
    PnSection *section;
    GtkWidget *guess, *advice, *rotation;
    GtkCheckButton *hold;
    bool showing;
};

PN_DEFINE_TEMPLATE_TYPE(PnJointPanel, pn_joint_panel, ADW_TYPE_BIN, "pose/joint-panel.ui", section, guess, advice, hold)

static void possible_parents(const PnProperty *property, GPtrArray *names)
{
    const PnDocument *document = pn_workspace_document(property->workspace);
    PN_EACH(PnLayer, layer, document->layers)
        if (pn_joint_can_hang(document, pn_workspace_layer(property->workspace)->name, layer->name))
            g_ptr_array_add(names, (char *)layer->name);
}

static bool set_parent(const PnProperty *property, PnDocument *draft, const char *parent, GError **error)
{
    return pn_layer_hang(property->workspace, draft, parent, error);
}

static PnSeenLayer seen_layer(const PnProperty *property)
{
    PnEditScope scope = pn_workspace_edit_scope(property->workspace, PN_SCOPE_POSE);
    PnSeenLayer seen;
    pn_layer_seen(pn_workspace_document(property->workspace), &scope, &seen);
    return seen;
}

static bool refuse_if_locked(const PnProperty *property, GError **error)
{
    return !pn_workspace_is_locked(property->workspace, pn_workspace_selection(property->workspace)->layer) ||
           pn_refuse(error, _("This layer is locked. Unlock it in the timeline to change it."));
}

static double get_pivot(const PnProperty *property)
{
    return pn_hundredths(seen_layer(property).joint.pivot[property->component]);
}

static bool set_pivot(const PnProperty *property, PnDocument *draft, double value, GError **error)
{
    PnSeenLayer seen = seen_layer(property);
    seen.joint.pivot[property->component] = value;
    PnEditScope scope = pn_workspace_edit_scope(property->workspace, PN_SCOPE_ALL);
    pn_joint_set_pivot(draft, &scope, seen.joint.pivot[0], seen.joint.pivot[1]);
    return refuse_if_locked(property, error);
}

static double get_rotation(const PnProperty *property)
{
    return pn_hundredths(seen_layer(property).value[PN_STYLE_ROTATION]);
}

static bool set_rotation(const PnProperty *property, PnDocument *draft, double value, GError **error)
{
    PnEditScope scope = pn_workspace_edit_scope(property->workspace, PN_SCOPE_POSE);
    pn_style_set(draft, &scope, PN_STYLE_ROTATION, value);
    pn_feet_put_back(draft, pn_workspace_document(property->workspace), &scope.selection, NULL);
    return refuse_if_locked(property, error);
}

static bool rotation_is_overridden(const PnProperty *property)
{
    return seen_layer(property).overridden[PN_STYLE_ROTATION];
}

static void reset_rotation(const PnProperty *property, PnDocument *draft)
{
    PnEditScope scope = pn_workspace_edit_scope(property->workspace, PN_SCOPE_POSE);
    if (refuse_if_locked(property, NULL))
        pn_style_reset(draft, &scope, PN_STYLE_ROTATION);
}

static void refresh(PnJointPanel *self)
{
    const PnDocument *document = pn_workspace_document(self->workspace);
    const PnLayer *layer = pn_workspace_layer(self->workspace);
    bool has_joints = pn_document_has_joints(document);
    pn_section_set_subtitle(self->section, layer ? layer->name : NULL);
    gtk_widget_set_visible(self->advice, !has_joints);
    gtk_widget_set_visible(self->rotation, has_joints);
    gtk_widget_set_visible(GTK_WIDGET(self->hold), layer && pn_limb_find(document, layer->node.id, &(PnLimb){0}));
    self->showing = true;
    gtk_check_button_set_active(
        self->hold, layer && pn_foot_is_held(document, pn_workspace_selection(self->workspace), layer->name));
    self->showing = false;
}

static void hold_toggled(PnJointPanel *self)
{
    if (self->showing)
        return;
    gtk_widget_activate_action(GTK_WIDGET(self), "win.hold-foot", NULL);
    refresh(self);
}

GtkWidget *pn_joint_panel_new(PnWorkspace *workspace)
{
    PnJointPanel *self = g_object_new(pn_joint_panel_get_type(), NULL);
    self->workspace = workspace;
    pn_section_add_suffix(self->section, self->guess);
    pn_section_add(self->section, NULL, self->advice);
    pn_section_add(self->section, _("Hangs from"),
                   pn_name_control_new(&(PnProperty){workspace, _("Parent layer"),
                                                     _("The layer that carries this one, as an arm carries a hand"),
                                                     &pn_locate_layer, pn_schema_field(&pn_layer_schema, "parent"),
                                                     .absent = _("Nothing"), .set_text = set_parent},
                                       possible_parents));
    pn_section_add(self->section, _("Pivot"),
                   pn_vector_control_new(&(PnProperty){workspace, _("Joint pivot"),
                                                       _("The spot of the layer that it turns about, in every pose"),
                                                       &pn_locate_layer, .get = get_pivot, .set = set_pivot},
                                         (const char *[]){_("Joint pivot X"), _("Joint pivot Y"), NULL}));
    self->rotation = pn_section_add(
        self->section, _("Rotation"),
        pn_number_control_new(&(PnProperty){
            workspace, _("Joint rotation"), _("How far it is turned from its parent in this pose, clockwise"),
            &pn_locate_layer, pn_style_field(&pn_layer_schema, PN_STYLE_ROTATION), .unit = "°", .get = get_rotation,
            .set = set_rotation, .overridden = rotation_is_overridden, .reset = reset_rotation}));
    pn_section_add(self->section, NULL, GTK_WIDGET(self->hold));
    g_signal_connect_object(self->hold, "toggled", G_CALLBACK(hold_toggled), self, G_CONNECT_SWAPPED);
    pn_watch(GTK_WIDGET(self), workspace, PN_CHANGE_DOCUMENT | PN_CHANGE_SELECTION, refresh);
    return GTK_WIDGET(self);
}
