#include <glib/gi18n.h>

#include "ui/common/widgets.h"
#include "ui/rules/rules.h"

enum { FIRST_LAUNCH = 300 };

G_DECLARE_FINAL_TYPE(PnFrameRules, pn_frame_rules, PN, FRAME_RULES, AdwBin)
struct _PnFrameRules {
    AdwBin parent;
    PnWorkspace *workspace;
    GtkWidget *launches, *launch, *colour, *heading;
    PnListModel *changes;
};
G_DEFINE_FINAL_TYPE(PnFrameRules, pn_frame_rules, ADW_TYPE_BIN)

static void pn_frame_rules_class_init(PnFrameRulesClass *class G_GNUC_UNUSED)
{
}
static void pn_frame_rules_init(PnFrameRules *self G_GNUC_UNUSED)
{
}

static const PnLocator locate_change = {pn_find_row, pn_edit_row, &pn_locate_frame, offsetof(PnFrame, changes)};

static const void *shown(const PnProperty *property)
{
    return property->locator->find(property, pn_workspace_document(property->workspace));
}

static double get_launches(const PnProperty *property)
{
    return !isnan(((const PnFrame *)shown(property))->launch[2]);
}

static bool set_launches(const PnProperty *property, PnDocument *draft, double on, GError **error G_GNUC_UNUSED)
{
    PnFrame *frame = pn_locate_frame.edit(property, draft);
    frame->launch[0] = frame->launch[1] = on ? 0 : NAN;
    frame->launch[2] = on ? FIRST_LAUNCH : NAN;
    return true;
}

static bool set_in_selection(const PnProperty *property, PnDocument *draft, double value, GError **error G_GNUC_UNUSED)
{
    PnAction *action = pn_locate_action.edit(property, draft);
    for (guint i = 0; i < action->frames.count; i++)
        if (pn_selection_has_frame(pn_workspace_selection(property->workspace), i))
            pn_field_set_number(property->field, PN_EDIT(action->frames, i), 0, value);
    return true;
}

static bool differs_in_selection(const PnProperty *property)
{
    PN_EACH(PnFrame, frame, pn_workspace_action(property->workspace)->frames)
        if (pn_selection_has_frame(pn_workspace_selection(property->workspace), frame_index) &&
            !pn_field_equal(property->field, frame, shown(property)))
            return true;
    return false;
}

static double get_flashes(const PnProperty *property)
{
    return ((const PnFrame *)shown(property))->flash != 0;
}

static bool set_flashes(const PnProperty *property, PnDocument *draft, double on, GError **error)
{
    return set_in_selection(property, draft, on ? PN_WHITE : 0, error);
}

// Changes

static double get_sets(const PnProperty *property)
{
    return isnan(((const PnVariableChange *)shown(property))->add);
}

static double get_amount(const PnProperty *property)
{
    const PnVariableChange *change = shown(property);
    return isnan(change->add) ? change->to : change->add;
}

static bool set_change(const PnProperty *property, PnDocument *draft, double value, GError **error G_GNUC_UNUSED)
{
    bool sets = property->get == get_sets ? value : get_sets(property);
    double amount = property->get == get_sets ? get_amount(property) : value;
    PnVariableChange *change = pn_edit_row(property, draft);
    change->to = sets ? amount : NAN;
    change->add = sets ? NAN : amount;
    return true;
}

static GtkWidget *change_row_new(void *workspace, const PnItem *item)
{
    guint index = item->position;
    GtkWidget *variable = pn_name_control_new(&(PnProperty){workspace, _("Changed variable"), NULL, &locate_change,
                                                            pn_variable_change_schema.fields, .index = index},
                                              NULL);
    GtkWidget *way = pn_choice_control_new(&(PnProperty){workspace, _("Add or set"), NULL, &locate_change,
                                                         .index = index, .get = get_sets, .set = set_change},
                                           (const char *[]){_("add"), _("set to"), NULL});
    GtkWidget *amount = pn_vector_control_new(
        &(PnProperty){workspace, .locator = &locate_change, .index = index, .get = get_amount, .set = set_change},
        (const char *[]){_("Amount of the change"), NULL});
    GtkWidget *row =
        pn_row_new(variable, way, amount,
                   pn_row_button_new("user-trash-symbolic", _("Remove Change"), "win.remove-change", index), NULL);
    gtk_widget_set_hexpand(variable, true);
    return row;
}

static void refresh(PnFrameRules *self)
{
    const PnDocument *document = pn_workspace_document(self->workspace);
    const PnFrame *frame = pn_selection_frame(pn_workspace_selection(self->workspace), document);
    bool launches = frame && !isnan(frame->launch[2]);
    gtk_widget_set_visible(self->launches, document->body || launches);
    gtk_widget_set_visible(self->launch, launches);
    gtk_widget_set_visible(self->colour, frame && frame->flash != 0);
    gtk_widget_set_visible(self->heading, document->variables.count > 0);
    pn_list_model_set_count(self->changes, frame ? frame->changes.count : 0);
}

GtkWidget *pn_frame_rules_new(PnWorkspace *workspace)
{
    PnFrameRules *self = g_object_new(pn_frame_rules_get_type(), NULL);
    PnSection *section = PN_SECTION(pn_section_new(NULL));
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(section));
    self->workspace = workspace;
    PnProperty invulnerable = {workspace,
                               _("Invulnerable"),
                               _("No hit lands during the selected frames"),
                               &pn_locate_frame,
                               pn_schema_field(&pn_frame_schema, "invulnerable"),
                               .set = set_in_selection,
                               .mixed = differs_in_selection};
    PnProperty flashes = {workspace,
                          _("Flash"),
                          _("Add a colour to the whole figure; white shows a hit"),
                          &pn_locate_frame,
                          pn_schema_field(&pn_frame_schema, "flash"),
                          .get = get_flashes,
                          .set = set_flashes,
                          .mixed = differs_in_selection};
    PnProperty launches = {workspace,        _("Launch"),         _("Set the body’s speed as this frame begins"),
                           &pn_locate_frame, .get = get_launches, .set = set_launches};
    self->launches = pn_check_control_new(&launches, launches.label);
    GtkWidget *checks = pn_row_new(pn_check_control_new(&invulnerable, invulnerable.label),
                                   pn_check_control_new(&flashes, flashes.label), self->launches, NULL);
    gtk_box_set_spacing(GTK_BOX(pn_section_add(section, NULL, checks)), 12);
    self->colour =
        pn_section_add(section, _("Flash"),
                       pn_colour_control_new(&(PnProperty){workspace, _("Flash colour"), NULL, &pn_locate_frame,
                                                           flashes.field, .set = set_in_selection}));
    self->launch = pn_section_add(
        section, _("Launch"),
        pn_vector_control_new(&(PnProperty){workspace, _("Launch speed"),
                                            _("In pixels a second: X forwards, Y to its right, Z up. An X or Y of 0 "
                                              "keeps the speed that it has."),
                                            &pn_locate_frame, pn_schema_field(&pn_frame_schema, "launch"), .step = 10},
                              (const char *[]){_("Launch X"), _("Launch Y"), _("Launch Z"), NULL}));
    GtkWidget *title = pn_caption_new(_("Variables that it changes"));
    gtk_widget_set_hexpand(title, true);
    self->heading = pn_section_add(
        section, NULL,
        pn_row_new(title, pn_icon_button_new("list-add-symbolic", _("Add Change"), "win.add-change"), NULL));
    static const PnRowKind kind = {change_row_new};
    self->changes = pn_section_add_list(section, &kind, workspace);
    pn_watch(GTK_WIDGET(self), workspace, PN_CHANGE_DOCUMENT | PN_CHANGE_SELECTION, refresh);
    return GTK_WIDGET(self);
}
