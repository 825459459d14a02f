#include "ui/playtest/inputs-panel.h"

#include <glib/gi18n.h>

#include "core/document/inputs.h"
#include "core/workspace/roster.h"
#include "ui/common/section.h"
#include "ui/common/widgets.h"
#include "ui/preview/pad.h"

enum { MOST_BUTTONS = 200, COLUMNS = 2, BUTTONS_A_FRAME = 24 };

struct _PnInputsPanel {
    GtkBox parent;
    PnWorkspace *workspace;
    PnSection *collisions, *inputs, *activities;
    GtkGrid *input_grid;
    GArray *unshown; ///< of PnInput: those that have no button yet
    int shown;
    guint filling;
    char *roster;
    GtkToggleButton *choosing; ///< the key button that is waiting for a key, or NULL
};

G_DEFINE_FINAL_TYPE(PnInputsPanel, pn_inputs_panel, GTK_TYPE_BOX)

static GtkWidget *caption_new(const char *text)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 8,
                        "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

/// @param label its accessible label and tooltip, which is freed
static GtkWidget *command_new(const char *name, char *label, const char *action)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", caption_new(name), "hexpand", true, "focus-on-click",
                                     false, "tooltip-text", label, NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", name);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
    pn_set_label(button, label);
    g_free(label);
    return button;
}

static GtkGrid *grid_new(PnSection *section)
{
    pn_section_clear(section);
    return GTK_GRID(pn_section_add(
        section, NULL,
        g_object_new(GTK_TYPE_GRID, "column-homogeneous", true, "row-spacing", 3, "column-spacing", 6, NULL)));
}

static void show_key(GtkToggleButton *button)
{
    const char *key = g_object_get_data(G_OBJECT(button), "key");
    g_autofree char *caption = key ? pn_key_caption(key) : g_strdup("+");
    gtk_label_set_text(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))),
                       gtk_toggle_button_get_active(button) ? _("Key?") : caption);
}

static void stop_choosing(PnInputsPanel *self)
{
    if (self->choosing)
        gtk_toggle_button_set_active(self->choosing, false);
}

static void on_key_toggled(GtkToggleButton *button, PnInputsPanel *self)
{
    bool active = gtk_toggle_button_get_active(button);
    if (active)
        stop_choosing(self);
    self->choosing = active ? button : NULL;
    pn_section_set_subtitle(self->inputs, active ? _("press a key, or Backspace") : NULL);
    show_key(button);
}

bool pn_inputs_panel_take_key(PnInputsPanel *self, guint key)
{
    if (!self->choosing)
        return false;
    const char *input = g_object_get_data(G_OBJECT(self->choosing), "input");
    stop_choosing(self);
    if (key != GDK_KEY_Escape && gdk_keyval_name(key)) {
        PnDocument *draft = pn_workspace_draft(self->workspace);
        pn_document_bind(draft, input, key == GDK_KEY_BackSpace ? NULL : gdk_keyval_name(key));
        pn_workspace_commit(self->workspace, draft, _("Change Key"), NULL, NULL);
    }
    return true;
}

static GtkWidget *input_new(PnInputsPanel *self, const PnInput *input)
{
    g_autofree char *label = g_strdup_printf(_("Choose the key for %s"), input->name);
    GtkWidget *key = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", caption_new(NULL), "focus-on-click", false,
                                  "tooltip-text", label, NULL);
    pn_set_label(key, label);
    gtk_widget_add_css_class(key, input->bound ? "bound-key" : "lent-key");
    g_object_set_data(G_OBJECT(key), "input", (char *)input->name);
    g_object_set_data(G_OBJECT(key), "key", (char *)input->key);
    g_signal_connect(key, "toggled", G_CALLBACK(on_key_toggled), self);
    show_key(GTK_TOGGLE_BUTTON(key));
    GtkWidget *pair = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_widget_add_css_class(pair, "linked");
    gtk_box_append(GTK_BOX(pair),
                   command_new(input->name, g_strdup_printf(_("Press %s"), input->name), "win.stage-request"));
    gtk_box_append(GTK_BOX(pair), key);
    return pair;
}

static void list_collisions(PnInputsPanel *self, const GPtrArray *kinds)
{
    GtkGrid *grid = grid_new(self->collisions);
    int count = (int)MIN(kinds->len, MOST_BUTTONS), across = CLAMP(count, 1, 4);
    for (int i = 0; i < count; i++) {
        char *label = g_strdup_printf(_("Inject %s"), (char *)kinds->pdata[i]);
        gtk_grid_attach(grid, command_new(kinds->pdata[i], label, "win.stage-collide"), i % across, i / across, 1, 1);
    }
    GtkWidget *connect = g_object_new(
        GTK_TYPE_BUTTON, "label", _("Connect"), "action-name", "win.stage-connect", "focus-on-click", false,
        "tooltip-text", _("Pretend that this attack has hit something, which opens its “after a hit” branches"), NULL);
    gtk_grid_attach(grid, connect, 0, (count + across - 1) / across, across, 1);
}

static void list_activities(PnInputsPanel *self, const PnDocument *document)
{
    GtkGrid *grid = grid_new(self->activities);
    for (int i = 0; i < (int)MIN(document->activities.count, MOST_BUTTONS); i++) {
        const char *name = document->activities.at[i]->name;
        gtk_grid_attach(grid, command_new(name, g_strdup_printf(_("Start %s"), name), "win.stage-start"), i % COLUMNS,
                        i / COLUMNS, 1, 1);
    }
    gtk_widget_set_visible(GTK_WIDGET(self->activities), document->activities.count > 0);
}

/// Hundreds of buttons at once would hold up the window.
static gboolean add_some_inputs(GtkWidget *widget, GdkFrameClock *clock G_GNUC_UNUSED, void *data G_GNUC_UNUSED)
{
    PnInputsPanel *self = PN_INPUTS_PANEL(widget);
    guint count = MIN(self->unshown->len, BUTTONS_A_FRAME);
    for (guint i = 0; i < count; i++, self->shown++)
        gtk_grid_attach(self->input_grid, input_new(self, &g_array_index(self->unshown, PnInput, i)),
                        self->shown % COLUMNS, self->shown / COLUMNS, 1, 1);
    g_array_remove_range(self->unshown, 0, count);
    if (self->unshown->len == 0)
        self->filling = 0;
    return self->filling != 0;
}

static void list_inputs(PnInputsPanel *self, const GArray *inputs)
{
    self->input_grid = grid_new(self->inputs);
    self->shown = 0;
    g_array_set_size(self->unshown, 0);
    for (guint i = 0; i < inputs->len && self->unshown->len < MOST_BUTTONS; i++)
        if (g_array_index(inputs, PnInput, i).useful)
            g_array_append_val(self->unshown, g_array_index(inputs, PnInput, i));
    if (!self->filling)
        self->filling = gtk_widget_add_tick_callback(GTK_WIDGET(self), add_some_inputs, NULL, NULL);
}

static void refresh(GtkWidget *widget, PnChange changes G_GNUC_UNUSED)
{
    PnInputsPanel *self = PN_INPUTS_PANEL(widget);
    const PnDocument *document = pn_workspace_document(self->workspace);
    g_autoptr(GPtrArray) kinds = pn_document_collision_kinds(document);
    g_autoptr(GArray) inputs = pn_document_inputs(document);
    g_autoptr(GString) roster = g_string_new(NULL);
    for (guint i = 0; i < kinds->len; i++)
        g_string_append_printf(roster, "%s\n", (char *)kinds->pdata[i]);
    for (guint i = 0; i < inputs->len; i++) {
        const PnInput *input = &g_array_index(inputs, PnInput, i);
        g_string_append_printf(roster, "%d%d %s %s\n", input->useful, input->bound, input->key ? input->key : "",
                               input->name);
    }
    pn_roster_add(roster, &document->activities.any);
    if (!pn_roster_changed(roster, &self->roster))
        return;
    stop_choosing(self);
    list_collisions(self, kinds);
    list_inputs(self, inputs);
    list_activities(self, document);
}

static PnSection *add_section(PnInputsPanel *self, const char *title)
{
    GtkWidget *section = pn_section_new(title);
    gtk_box_append(GTK_BOX(self), section);
    return PN_SECTION(section);
}

static void finalize(GObject *object)
{
    g_array_unref(PN_INPUTS_PANEL(object)->unshown);
    g_free(PN_INPUTS_PANEL(object)->roster);
    G_OBJECT_CLASS(pn_inputs_panel_parent_class)->finalize(object);
}

static void pn_inputs_panel_class_init(PnInputsPanelClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "inputs");
}

static void pn_inputs_panel_init(PnInputsPanel *self)
{
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
    self->unshown = g_array_new(false, false, sizeof(PnInput));
    self->collisions = add_section(self, _("Inject"));
    self->inputs = add_section(self, _("Inputs and keys"));
    self->activities = add_section(self, _("Start an activity"));
    g_signal_connect(self, "unmap", G_CALLBACK(stop_choosing), NULL);
}

GtkWidget *pn_inputs_panel_new(PnWorkspace *workspace)
{
    PnInputsPanel *self = g_object_new(PN_TYPE_INPUTS_PANEL, NULL);
    self->workspace = workspace;
    pn_watch(GTK_WIDGET(self), workspace, PN_CHANGE_DOCUMENT, refresh);
    return GTK_WIDGET(self);
}
