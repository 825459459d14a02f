#include <glib/gi18n.h>

#include "core/document/references.h"
#include "core/edit/brain-edit.h"
#include "core/graph/diagrams.h"
#include "ui/brain/brain-view.h"
#include "ui/common/section.h"
#include "ui/common/widgets.h"
#include "ui/controls/control.h"

struct _PnStatePanel {
    AdwBin parent;
    GtkBox *sections;
    PnWorkspace *workspace;
    PnId state;
    PnSection *settings, *waypoints, *transitions;
    GtkWidget *action, *activity, *size, *signal_radius, *start;
    PnListModel *waypoint_list, *transition_list;
};
PN_DEFINE_TEMPLATE_TYPE(PnStatePanel, pn_state_panel, ADW_TYPE_BIN, "brain/state-panel.ui", sections)

// Where the values live. A property's `data` is the panel, and its `index` that of a waypoint or a transition.

static const void *find_brain(const PnProperty *property G_GNUC_UNUSED, const PnDocument *document)
{
    return document->brain;
}

static void *edit_brain(const PnProperty *property G_GNUC_UNUSED, PnDocument *draft)
{
    return pn_document_edit_brain(draft);
}

static const void *find_state(const PnProperty *property, const PnDocument *document)
{
    return pn_document_state(document, PN_STATE_PANEL(property->data)->state);
}

static void *edit_state(const PnProperty *property, PnDocument *draft)
{
    return pn_document_edit_state(draft, PN_STATE_PANEL(property->data)->state);
}

static const PnLocator locate_brain = {find_brain, edit_brain}, locate_state = {find_state, edit_state};
static const PnLocator locate_waypoint = {pn_find_row, pn_edit_row, &locate_state, offsetof(PnState, waypoints)};
static const PnLocator locate_transition = {pn_find_row, pn_edit_row, &locate_state, offsetof(PnState, transitions)};

static PnProperty property_of(PnStatePanel *self, const PnLocator *locator, const char *key, const char *label,
                              const char *tooltip)
{
    const PnSchema *schema = locator == &locate_brain      ? &pn_brain_schema
                             : locator == &locate_state    ? &pn_state_schema
                             : locator == &locate_waypoint ? &pn_waypoint_schema
                                                           : &pn_transition_schema;
    return (PnProperty){self->workspace, label, tooltip, locator, pn_schema_field(schema, key), .data = self};
}

static bool rename_state(const PnProperty *property, PnDocument *draft, const char *name, GError **error)
{
    const PnState *state = find_state(property, draft);
    return pn_document_rename(draft, PN_REFERS_STATE, NULL, state->name, name, error);
}

static bool set_conduct(const PnProperty *property, PnDocument *draft, double does, GError **error G_GNUC_UNUSED)
{
    pn_brain_set_conduct(draft, PN_STATE_PANEL(property->data)->state, (PnConduct)does);
    return true;
}

static bool set_trigger(const PnProperty *property, PnDocument *draft, double when, GError **error G_GNUC_UNUSED)
{
    pn_transition_set_trigger(pn_edit_row(property, draft), (PnTrigger)when);
    return true;
}

static void state_names(const PnProperty *property, GPtrArray *names)
{
    const PnBrain *brain = pn_workspace_document(property->workspace)->brain;
    for (guint i = 0; brain && i < brain->states.count; i++)
        g_ptr_array_add(names, (char *)brain->states.at[i]->name);
}

// The two lists

static GtkWidget *waypoint_row_new(void *self, const PnItem *item)
{
    guint index = item->position;
    g_autofree char *x = g_strdup_printf(_("Waypoint %u X"), index + 1),
                    *y = g_strdup_printf(_("Waypoint %u Y"), index + 1);
    g_autofree char *delete = g_strdup_printf(_("Delete waypoint %u"), index + 1);
    PnProperty at = property_of(self, &locate_waypoint, "at", _("Waypoint"), _("From where the actor starts"));
    at.index = index;
    GtkWidget *place = pn_vector_control_new(&at, (const char *[]){x, y, NULL});
    gtk_widget_set_hexpand(place, true);
    return pn_row_new(place, pn_row_button_new("list-remove-symbolic", delete, "win.delete-waypoint", index), NULL);
}

static GtkWidget *transition_row_new(void *self, const PnItem *item)
{
    guint index = item->position;
    PnSection *row = PN_SECTION(pn_section_new(NULL));
    const char *formats[] = {_("Transition %u state"), _("Transition %u trigger"),    _("Transition %u value"),
                             _("Transition %u name"),  _("Try transition %u sooner"), _("Delete transition %u")};
    const char *keys[] = {"to", "when", "value", "name"};
    g_auto(GStrv) labels = g_new0(char *, G_N_ELEMENTS(formats) + 1);
    PnProperty properties[G_N_ELEMENTS(keys)];
    for (guint i = 0; i < G_N_ELEMENTS(formats); i++)
        labels[i] = g_strdup_printf(formats[i], index + 1);
    for (guint i = 0; i < G_N_ELEMENTS(keys); i++) {
        properties[i] = property_of(self, &locate_transition, keys[i], labels[i], NULL);
        properties[i].index = index;
    }
    properties[1].set = set_trigger;
    properties[3].absent = _("Its name");
    const char *triggers[] = {_("Target is nearer than"), _("Target is farther than"),
                              _("Health is below"),       _("Health is above"),
                              _("This many ms pass"),     _("An event happens"),
                              _("A signal comes"),        _("It arrives"),
                              _("Its activity is done"),  NULL};

    GtkWidget *state = pn_name_control_new(&properties[0], state_names);
    gtk_widget_set_hexpand(state, true);
    GtkWidget *raise = pn_row_button_new("go-up-symbolic", labels[4], "win.raise-transition", index);
    gtk_widget_set_visible(raise, index > 0);
    if (index > 0)
        pn_section_add(row, NULL, g_object_new(GTK_TYPE_SEPARATOR, "margin-top", 4, "margin-bottom", 4, NULL));
    pn_section_add(row, _("Go to"),
                   pn_row_new(state, raise,
                              pn_row_button_new("list-remove-symbolic", labels[5], "win.delete-transition", index),
                              NULL));
    pn_section_add(row, _("When"), pn_choice_control_new(&properties[1], triggers));
    g_object_set_data(G_OBJECT(row), "value", pn_section_add(row, "", pn_number_control_new(&properties[2])));
    g_object_set_data(G_OBJECT(row), "name", pn_section_add(row, "", pn_text_control_new(&properties[3])));
    return GTK_WIDGET(row);
}

static void show_transition_row(void *self G_GNUC_UNUSED, GtkWidget *row, const PnItem *item)
{
    const PnTransition *transition = item->node;
    gtk_widget_set_visible(g_object_get_data(G_OBJECT(row), "value"), pn_trigger_has_value(transition->when));
    gtk_widget_set_visible(g_object_get_data(G_OBJECT(row), "name"), pn_trigger_has_name(transition->when));
}

static void add_state_settings(PnStatePanel *self)
{
    PnSection *section = self->settings = pn_section_append(self->sections, _("State"));
    self->start = pn_icon_button_new("go-home-symbolic", _("Start in this state"), "win.start-in-state");
    pn_section_add_suffix(section, self->start);
    pn_section_add_suffix(section, pn_icon_button_new("user-trash-symbolic", _("Delete state"), "win.delete-state"));

    PnProperty property = property_of(self, &locate_state, "name", _("State name"), NULL);
    property.set_text = rename_state;
    pn_section_add(section, _("Name"), pn_text_control_new(&property));
    const char *conducts[PN_DOES_CUSTOM + 2] = {0};
    for (PnConduct does = PN_DOES_IDLE; does <= PN_DOES_CUSTOM; does++)
        conducts[does] = pn_conduct_name(does);
    property = property_of(self, &locate_state, "does", _("What the state does"), NULL);
    property.set = set_conduct;
    pn_section_add(section, _("It"), pn_choice_control_new(&property, conducts));
    property =
        property_of(self, &locate_state, "action", _("State action"), _("The action that it stands or travels in"));
    property.absent = _("Usual");
    self->action = pn_section_add(section, _("Action"), pn_name_control_new(&property, NULL));
    property = property_of(self, &locate_state, "activity", _("State activity"), NULL);
    property.absent = _("None");
    self->activity = pn_section_add(section, _("Activity"), pn_name_control_new(&property, NULL));
    property = property_of(self, &locate_state, "size", _("Patrol rectangle"), _("From where the actor starts"));
    self->size =
        pn_section_add(section, _("Rectangle"),
                       pn_vector_control_new(&property, (const char *[]){_("Patrol width"), _("Patrol depth"), NULL}));
    property =
        property_of(self, &locate_state, "signal", _("State signal"), _("Sent to those nearby on entering the state"));
    property.absent = _("None");
    pn_section_add(section, _("Signals"), pn_text_control_new(&property));
    property = property_of(self, &locate_state, "signalRadius", _("Signal radius"), NULL);
    property.unit = _("px");
    self->signal_radius = pn_section_add(section, _("As far as"), pn_number_control_new(&property));
}

static void add_brain_settings(PnStatePanel *self)
{
    PnSection *section = pn_section_append(self->sections, _("Whole brain"));
    PnProperty property = property_of(self, &locate_brain, "health", _("Full health"), NULL);
    pn_section_add(section, _("Health"), pn_number_control_new(&property));
    property = property_of(self, &locate_brain, "sight", _("Range of sight"), _("How far away it finds a target"));
    property.unit = _("px");
    pn_section_add(section, _("Sight"), pn_number_control_new(&property));
}

void pn_state_panel_show(PnStatePanel *self, PnId id)
{
    const PnDocument *document = pn_workspace_document(self->workspace);
    const PnState *state = pn_document_state(document, id);
    self->state = id;
    gtk_widget_set_visible(GTK_WIDGET(self->settings), state != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->transitions), state != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->waypoints), state && state->does == PN_DOES_PATROL);
    if (state) {
        bool first = state == document->brain->states.at[0];
        pn_section_set_subtitle(self->settings, first ? _("the first") : NULL);
        gtk_widget_set_visible(self->start, !first);
        gtk_widget_set_visible(self->action, state->does < PN_DOES_ACTIVITY);
        gtk_widget_set_visible(self->activity, state->does == PN_DOES_ACTIVITY);
        gtk_widget_set_visible(self->size, state->does == PN_DOES_PATROL && !state->waypoints.count);
        gtk_widget_set_visible(self->signal_radius, state->signal != NULL);
        pn_list_model_set_count(self->waypoint_list, state->waypoints.count);
        PN_EACH(PnTransition, transition, state->transitions)
            pn_list_model_add(self->transition_list, transition_index, transition);
        pn_list_model_commit(self->transition_list);
    }
    pn_controls_refresh(GTK_WIDGET(self->sections));
}

GtkWidget *pn_state_panel_new(PnWorkspace *workspace)
{
    PnStatePanel *self =
        g_object_new(pn_state_panel_get_type(), "width-request", PN_INSPECTOR_WIDTH, "hexpand", false, NULL);
    self->workspace = workspace;
    add_state_settings(self);
    self->waypoints = pn_section_append(self->sections, _("Waypoints"));
    pn_section_add_suffix(self->waypoints,
                          pn_icon_button_new("list-add-symbolic", _("Add waypoint"), "win.add-waypoint"));
    self->transitions = pn_section_append(self->sections, _("Transitions"));
    pn_section_add_suffix(self->transitions,
                          pn_icon_button_new("list-add-symbolic", _("Add transition"), "win.add-transition"));
    static const PnRowKind waypoint = {waypoint_row_new}, transition = {transition_row_new, show_transition_row};
    self->waypoint_list = pn_section_add_list(self->waypoints, &waypoint, self);
    self->transition_list = pn_section_add_list(self->transitions, &transition, self);
    add_brain_settings(self);
    return GTK_WIDGET(self);
}
