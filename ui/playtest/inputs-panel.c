#include <glib/gi18n.h>

#include "core/document/inputs.h"
#include "ui/common/section.h"
#include "ui/common/widgets.h"
#include "ui/playtest/panels.h"
#include "ui/preview/pad.h"

enum { MOST_BUTTONS = 200, COLUMNS = 2, BUTTONS_A_FRAME = 24 };

struct _PnInputsPanel {
    GtkBox parent;
    PnWorkspace *workspace;
    PnSection *inputs, *activities;
    GtkWidget *collisions, *input_box;
    bool shows_buttons;
    PnListModel *kind_list, *input_list, *activity_list;
    guint filling;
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

static void show_key(GtkToggleButton *button)
{
    const char *key = g_object_get_data(G_OBJECT(button), "key");
    g_autofree char *caption = key ? pn_key_caption(key) : g_strdup("+");
    int pad = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), "button"));
    g_autofree char *word = pad < 0 ? NULL : g_ascii_strup(pn_button_words[pad], -1);
    // Translators: a key, and then a button of a gamepad
    g_autofree char *both = word ? g_strdup_printf(_("%s · pad %s"), caption, word) : NULL;
    GtkLabel *label = GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button)));
    gtk_label_set_max_width_chars(label, both ? 18 : 8);
    gtk_label_set_text(label, gtk_toggle_button_get_active(button) ? _("Key?") : both ? both : caption);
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
    pn_section_set_subtitle(self->inputs, !active               ? NULL
                                          : self->shows_buttons ? _("press a key or a button")
                                                                : _("press a key, or Backspace"));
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
        if (key == GDK_KEY_BackSpace)
            pn_document_bind_button(draft, input, -1);
        pn_workspace_commit(self->workspace, draft, _("Change Key"), NULL, NULL);
    }
    return true;
}

bool pn_inputs_panel_take_button(PnInputsPanel *self, int button)
{
    if (!self->choosing)
        return false;
    PnDocument *draft = pn_workspace_draft(self->workspace);
    pn_document_bind_button(draft, g_object_get_data(G_OBJECT(self->choosing), "input"), button);
    stop_choosing(self);
    pn_workspace_commit(self->workspace, draft, _("Change Button"), NULL, NULL);
    return true;
}

/// Beside the input's name, the item's key holds the quark of its keyboard key, 1 + its button in four bits, and
/// whether the key is bound.
static GtkWidget *input_new(void *self, const PnItem *item)
{
    const PnInput *input = &(PnInput){pn_item_name(item), g_quark_to_string((guint32)item->key >> 5), item->key & 1};
    g_autofree char *label = g_strdup_printf(_("Choose the key for %s"), input->name);
    GtkWidget *key = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", caption_new(NULL), "focus-on-click", false,
                                  "tooltip-text", label, NULL);
    pn_set_label(key, label);
    gtk_widget_add_css_class(key, input->bound ? "bound-key" : "lent-key");
    g_object_set_data(G_OBJECT(key), "input", (char *)input->name);
    g_object_set_data(G_OBJECT(key), "key", (char *)input->key);
    g_object_set_data(G_OBJECT(key), "button", GINT_TO_POINTER((int)(item->key >> 1 & 15) - 1));
    g_signal_connect(key, "toggled", G_CALLBACK(on_key_toggled), self);
    show_key(GTK_TOGGLE_BUTTON(key));
    GtkWidget *pair = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_widget_add_css_class(pair, "linked");
    gtk_box_append(GTK_BOX(pair),
                   command_new(input->name, g_strdup_printf(_("Press %s"), input->name), "win.stage-request"));
    gtk_box_append(GTK_BOX(pair), key);
    return pair;
}

static GtkWidget *collision_new(void *self G_GNUC_UNUSED, const PnItem *item)
{
    const char *kind = pn_item_name(item);
    char *label = g_str_equal(kind, "hit") ? g_strdup(_("Take a hit")) : g_strdup_printf(_("React to “%s”"), kind);
    return command_new(kind, label, "win.stage-collide");
}

static GtkWidget *activity_new(void *self G_GNUC_UNUSED, const PnItem *item)
{
    return command_new(pn_item_name(item), g_strdup_printf(_("Start %s"), pn_item_name(item)), "win.stage-start");
}

/// Hundreds of buttons at once would hold up the window.
static gboolean list_more_inputs(GtkWidget *widget, GdkFrameClock *clock G_GNUC_UNUSED, void *data G_GNUC_UNUSED)
{
    PnInputsPanel *self = PN_INPUTS_PANEL(widget);
    g_autoptr(GArray) inputs = pn_document_inputs(pn_workspace_document(self->workspace));
    guint count = 0, most = g_list_model_get_n_items(G_LIST_MODEL(self->input_list)) + BUTTONS_A_FRAME;
    for (guint i = 0; i < inputs->len && count < MIN(most, MOST_BUTTONS); i++) {
        const PnInput *input = &g_array_index(inputs, PnInput, i);
        if (input->useful)
            pn_list_model_add(self->input_list,
                              pn_named_key(g_quark_from_string(input->key) << 5 |
                                               (self->shows_buttons ? input->button + 1 : 0) << 1 | input->bound,
                                           input->name),
                              NULL);
        count += input->useful;
    }
    stop_choosing(self);
    pn_list_model_commit(self->input_list);
    self->filling = count == most ? self->filling : 0;
    return self->filling != 0;
}

static void refresh(PnInputsPanel *self)
{
    const PnDocument *document = pn_workspace_document(self->workspace);
    g_autoptr(GPtrArray) kinds = pn_document_collision_kinds(document);
    for (guint i = 0; i < MIN(kinds->len, MOST_BUTTONS); i++)
        pn_list_model_add(self->kind_list, pn_named_key(0, kinds->pdata[i]), NULL);
    pn_list_model_commit(self->kind_list);
    gtk_flow_box_set_max_children_per_line(GTK_FLOW_BOX(self->collisions), CLAMP(kinds->len, 3, 4));
    for (guint i = 0; i < MIN(document->activities.count, MOST_BUTTONS); i++)
        pn_list_model_add(self->activity_list, pn_named_key(0, document->activities.at[i]->name), NULL);
    pn_list_model_commit(self->activity_list);
    gtk_widget_set_visible(GTK_WIDGET(self->activities), document->activities.count > 0);
    if (!self->filling)
        self->filling = gtk_widget_add_tick_callback(GTK_WIDGET(self), list_more_inputs, NULL, NULL);
}

void pn_inputs_panel_show_buttons(PnInputsPanel *self, bool shown)
{
    if (shown == self->shows_buttons)
        return;
    self->shows_buttons = shown;
    g_object_set(self->input_box, "min-children-per-line", shown ? 1 : COLUMNS, "max-children-per-line",
                 shown ? 1 : COLUMNS, NULL);
    refresh(self);
}

static void pn_inputs_panel_class_init(PnInputsPanelClass *class)
{
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "inputs");
}

static void pn_inputs_panel_init(PnInputsPanel *self)
{
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
    static const PnRowKind collision = {collision_new}, input = {input_new}, activity = {activity_new};
    PnSection *bumps = pn_section_append(GTK_BOX(self), _("Take a hit or a bump"));
    self->collisions = pn_section_add(bumps, NULL, pn_flow_box_new(3, 4));
    self->kind_list = pn_rows_bind(self->collisions, &collision, self);
    pn_section_add(bumps, NULL,
                   g_object_new(GTK_TYPE_BUTTON, "label", _("Pretend the Attack Hit"), "action-name",
                                "win.stage-connect", "focus-on-click", false, "tooltip-text",
                                _("Pretend that this attack has hit something, which opens its “after a hit” branches"),
                                NULL));
    self->inputs = pn_section_append(GTK_BOX(self), _("Inputs and keys"));
    self->input_box = pn_section_add(self->inputs, NULL, pn_flow_box_new(COLUMNS, COLUMNS));
    self->input_list = pn_rows_bind(self->input_box, &input, self);
    self->activities = pn_section_append(GTK_BOX(self), _("Start an activity"));
    self->activity_list =
        pn_rows_bind(pn_section_add(self->activities, NULL, pn_flow_box_new(COLUMNS, COLUMNS)), &activity, self);
    g_signal_connect(self, "unmap", G_CALLBACK(stop_choosing), NULL);
}

GtkWidget *pn_inputs_panel_new(PnWorkspace *workspace)
{
    PnInputsPanel *self = g_object_new(pn_inputs_panel_get_type(), NULL);
    self->workspace = workspace;
    pn_watch(GTK_WIDGET(self), workspace, PN_CHANGE_DOCUMENT, refresh);
    return GTK_WIDGET(self);
}
