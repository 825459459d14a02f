#include <glib/gi18n.h>

#include "core/edit/moves.h"
#include "ui/common/settings.h"
#include "ui/common/widgets.h"
#include "ui/moves/panels.h"

G_DECLARE_FINAL_TYPE(PnActionPanel, pn_action_panel, PN, ACTION_PANEL, GtkBox)
struct _PnActionPanel {
    GtkBox parent;
    PnWorkspace *workspace;
    PnSection *general, *branches, *own_reactions, *shared_reactions;
    GtkWidget *loop_from, *next, *phases, *gravity, *release_cut;
};

PN_DEFINE_TEMPLATE_TYPE(PnActionPanel, pn_action_panel, GTK_TYPE_BOX, "moves/action-panel.ui", general, branches,
                        own_reactions, shared_reactions)

static double get_ending(const PnProperty *property)
{
    return pn_action_ending(pn_workspace_action(property->workspace));
}

static bool set_ending(const PnProperty *property, PnDocument *draft, double value, GError **error G_GNUC_UNUSED)
{
    pn_action_set_ending(pn_locate_action.edit(property, draft), draft, (PnEnding)value);
    return true;
}

static bool set_loop_from(const PnProperty *property, PnDocument *draft, double value, GError **error)
{
    PnAction *action = pn_locate_action.edit(property, draft);
    action->loop_from = (int)value;
    return pn_action_has_frame(action, (int)value, error);
}

static const char *get_groups(const PnProperty *property)
{
    return pn_action_groups_text(pn_workspace_action(property->workspace));
}

static bool set_groups(const PnProperty *property, PnDocument *draft, const char *text, GError **error G_GNUC_UNUSED)
{
    pn_action_set_groups_text(pn_locate_action.edit(property, draft), text);
    return true;
}

static void add_ending(PnActionPanel *self, const PnProperty action)
{
    PnProperty ending = action, loop_from = action, next = action;
    ending.label = _("At the end");
    ending.tooltip = _("What happens when the last frame ends");
    ending.get = get_ending;
    ending.set = set_ending;
    pn_section_add(self->general, _("At the end"),
                   pn_choice_control_new(
                       &ending, (const char *[]){_("Loop"), _("Hold the last frame"), _("Go on to another"), NULL}));
    loop_from.tooltip = _("The frame that the loop goes back to; those before it play once");
    loop_from.set = set_loop_from;
    self->loop_from = pn_section_add(
        self->general, _("Loop from"),
        pn_number_control_new(pn_property_for(&loop_from, _("Loop from frame"), &pn_action_schema, "loopFrom")));
    self->next =
        pn_section_add(self->general, _("Next"),
                       pn_name_control_new(pn_property_for(&next, _("Next action"), &pn_action_schema, "next"), NULL));
}

static void add_manner(PnActionPanel *self, const PnProperty action)
{
    PnProperty groups = action, motion = action, fixed = action, locked = action;
    groups.label = _("Groups");
    groups.tooltip = _("Names with commas between them. A branch to “@name” leads to every action in that group.");
    groups.absent = _("None");
    groups.get_text = get_groups;
    groups.set_text = set_groups;
    pn_section_add(self->general, _("Groups"), pn_text_control_new(&groups));
    motion.tooltip = _("Whether a frame’s offset is added at once, or spread over its duration");
    motion.absent = _("As the character");
    pn_section_add(self->general, _("Motion"),
                   pn_choice_control_new(pn_property_for(&motion, _("Action motion"), &pn_action_schema, "motion"),
                                         (const char *[]){_("Stepped"), _("Smooth"), NULL}));
    fixed.tooltip = _("Ignore the speed settings, as a jump that must reach one ledge does");
    locked.tooltip = _("Do not turn until this action is over");
    pn_property_for(&fixed, _("Fixed speed"), &pn_action_schema, "fixedSpeed");
    pn_property_for(&locked, _("Lock facing"), &pn_action_schema, "lockFacing");
    GtkWidget *checks =
        pn_row_new(pn_check_control_new(&fixed, fixed.label), pn_check_control_new(&locked, locked.label), NULL);
    gtk_box_set_spacing(GTK_BOX(pn_section_add(self->general, NULL, checks)), 12);
}

static void add_body(PnActionPanel *self, const PnProperty action)
{
    PnProperty gravity = action, cut = action;
    gravity.tooltip = _("Multiplies gravity during this action. At 0 it hangs in the air, as an air dash does.");
    gravity.absent = _("Usual");
    gravity.unit = "×";
    gravity.step = 0.1;
    self->gravity = pn_section_add(
        self->general, _("Gravity"),
        pn_number_control_new(pn_property_for(&gravity, _("Gravity scale"), &pn_action_schema, "gravityScale")));
    cut.tooltip = _("The share of its upward speed that it keeps when the button is let go, for a short hop");
    cut.absent = _("All");
    cut.unit = "%";
    cut.factor = 100;
    cut.step = 5;
    self->release_cut = pn_section_add(
        self->general, _("Let go keeps"),
        pn_number_control_new(pn_property_for(&cut, _("Speed kept on letting go"), &pn_action_schema, "releaseCut")));
}

static void show_phases(PnActionPanel *self, const PnAction *action)
{
    PnPhases phases;
    bool attacks = action && pn_action_phases(action, &phases);
    gtk_widget_set_visible(self->phases, attacks);
    GtkWidget *cell = gtk_widget_get_first_child(self->phases);
    const char *names[] = {_("Startup"), _("Active"), _("Recovery")};
    for (int phase = 0; attacks && phase < PN_PHASES; phase++, cell = gtk_widget_get_next_sibling(cell)) {
        g_autofree char *duration = pn_format_duration(phases.duration[phase]);
        pn_label_take_text(cell, g_strjoin("\n", names[phase], duration, NULL));
    }
}

static GtkWidget *phases_new(void)
{
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "homogeneous", true, "spacing", 3, "tooltip-text",
                                  _("The time before, during and after the hit boxes"), NULL);
    gtk_widget_add_css_class(row, "phases");
    for (int phase = 0; phase < PN_PHASES; phase++)
        gtk_box_append(GTK_BOX(row), g_object_new(GTK_TYPE_LABEL, "justify", GTK_JUSTIFY_CENTER, NULL));
    return row;
}

static void refresh(PnActionPanel *self)
{
    const PnAction *action = pn_workspace_action(self->workspace);
    pn_section_set_subtitle(self->general, action ? action->name : NULL);
    gtk_widget_set_visible(self->loop_from, action && pn_action_ending(action) == PN_ENDING_LOOP);
    gtk_widget_set_visible(self->next, action && pn_action_ending(action) == PN_ENDING_NEXT);
    gtk_widget_set_sensitive(GTK_WIDGET(self), action != NULL);
    bool has_body = action && pn_workspace_document(self->workspace)->body;
    gtk_widget_set_visible(self->gravity, has_body);
    gtk_widget_set_visible(self->release_cut, has_body && (pn_action_launches(action) || !isnan(action->release_cut)));
    show_phases(self, action);
}

GtkWidget *pn_action_panel_new(PnWorkspace *workspace)
{
    PnActionPanel *self = g_object_new(pn_action_panel_get_type(), NULL);
    self->workspace = workspace;
    PnProperty action = {.workspace = workspace, .locator = &pn_locate_action};
    add_ending(self, action);
    add_manner(self, action);
    add_body(self, action);
    self->phases = pn_section_add(self->general, NULL, phases_new());
    pn_fill_branch_list(self->branches, workspace);
    pn_fill_reaction_list(self->own_reactions, workspace, false);
    pn_fill_reaction_list(self->shared_reactions, workspace, true);
    pn_watch(GTK_WIDGET(self), workspace, PN_CHANGE_DOCUMENT | PN_CHANGE_SELECTION, refresh);
    return GTK_WIDGET(self);
}
