#include "ui/controls/control-private.h"

#include <glib/gi18n.h>

#include "ui/common/dialogs.h"
#include "ui/common/widgets.h"

G_DEFINE_FINAL_TYPE(PnControl, pn_control, GTK_TYPE_WIDGET)

static bool is_overridden(PnControl *self)
{
    PnProperty each = self->property;
    for (guint i = 0; i < self->components; i++, each.component++) {
        if (each.overridden(&each))
            return true;
    }
    return false;
}

static void settle(PnControl *self, const GError *error);

static void revert(PnControl *self)
{
    g_autoptr(PnControl) kept = g_object_ref(self);
    g_autoptr(GError) error = NULL;
    pn_property_revert(&self->property, self->components, &error);
    settle(kept, error);
}

/// A vector has one button for all its components.
static void show_base(PnControl *self)
{
    bool differs = pn_property_differs_from_base(&self->property, self->components);
    pn_set_style(GTK_WIDGET(self), "unlike-base", differs);
    GtkWidget *parent = gtk_widget_get_parent(GTK_WIDGET(self));
    if (differs && !self->revert && parent && !gtk_widget_get_ancestor(parent, pn_control_get_type())) {
        self->revert = pn_icon_button_new("document-revert-symbolic", "", NULL);
        gtk_widget_add_css_class(self->revert, "revert");
        gtk_widget_set_parent(self->revert, GTK_WIDGET(self));
        g_signal_connect_swapped(self->revert, "clicked", G_CALLBACK(revert), self);
    }
    if (!self->revert)
        return;
    g_autofree char *label = g_strdup_printf(_("Revert to the base: %s"), self->property.label);
    pn_describe(self->revert, label);
    gtk_widget_set_visible(self->revert, differs);
}

static void refresh(PnControl *self)
{
    bool exists = pn_property_exists(&self->property);
    self->mixed = exists && self->show && self->property.mixed && self->property.mixed(&self->property);
    pn_set_style(GTK_WIDGET(self), "mixed", self->mixed);
    self->showing = true;
    if (self->show)
        self->show(self, exists);
    gtk_widget_set_sensitive(self->input, exists);
    self->showing = false;
    show_base(self);
    if (!self->property.overridden)
        return;
    bool overridden = exists && is_overridden(self);
    pn_set_style(GTK_WIDGET(self), "overridden", overridden);
    pn_set_style(GTK_WIDGET(self), "inherited", !overridden);
    if (self->reset)
        gtk_widget_set_sensitive(self->reset, overridden);
}

void pn_controls_refresh(GtkWidget *widget)
{
    if (PN_IS_CONTROL(widget))
        refresh(PN_CONTROL(widget));
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child; child = gtk_widget_get_next_sibling(child))
        pn_controls_refresh(child);
}

// The commit may have made the control's owner remove it; then its callbacks' data may be gone too.
static void settle(PnControl *self, const GError *error)
{
    if (!gtk_widget_get_root(GTK_WIDGET(self)))
        return;
    pn_show_refusal(GTK_WIDGET(self), error ? error->message : NULL);
    g_clear_pointer(&self->shown, g_free);
    refresh(self);
}

void pn_control_commit_number(PnControl *self, double value)
{
    if (self->showing)
        return;
    g_autoptr(PnControl) kept = g_object_ref(self);
    g_autoptr(GError) error = NULL;
    pn_property_set_number(&self->property, value, self->held ? self : NULL, &error);
    settle(kept, error);
}

void pn_control_commit_text(PnControl *self, const char *text)
{
    if (self->showing)
        return;
    g_autoptr(PnControl) kept = g_object_ref(self);
    g_autoptr(GError) error = NULL;
    pn_property_set_text(&self->property, text, &error);
    settle(kept, error);
}

void pn_control_show_text(PnControl *self, const char *text)
{
    if (g_strcmp0(self->shown, text) == 0)
        return;
    g_free(self->shown);
    self->shown = g_strdup(text);
    if (!g_str_equal(gtk_editable_get_text(GTK_EDITABLE(self->input)), text))
        gtk_editable_set_text(GTK_EDITABLE(self->input), text);
}

/// NULL if the entry holds what it was last given.
static char *typed_text(PnControl *self)
{
    const char *text = gtk_editable_get_text(GTK_EDITABLE(self->input));
    return self->shown && !g_str_equal(text, self->shown) ? g_strstrip(g_strdup(text)) : NULL;
}

void pn_control_take_typing(PnControl *self)
{
    g_autofree char *text = typed_text(self);
    if (text && gtk_widget_get_mapped(GTK_WIDGET(self)))
        self->take_typed(self, text);
}

static void take_left_typed(void *data)
{
    g_autoptr(PnControl) self = data;
    g_autofree char *text = g_steal_pointer(&self->left_typed);
    if (text && gtk_widget_get_root(GTK_WIDGET(self)) && pn_property_exists(&self->property))
        self->take_typed(self, text);
}

// Only a click outside it takes a popover off the screen before its widgets are unmapped. The commit waits, because it
// may remove those widgets.
static void unmapped(PnControl *self)
{
    GtkNative *native = gtk_widget_get_native(GTK_WIDGET(self));
    if (!GTK_IS_POPOVER(native) || gdk_surface_get_mapped(gtk_native_get_surface(native)) || self->left_typed)
        return;
    self->left_typed = typed_text(self);
    if (self->left_typed)
        g_idle_add_once(take_left_typed, g_object_ref(self));
}

/// @return whether anything had been typed
static bool drop_typing(PnControl *self)
{
    const char *shown = self->shown ? self->shown : "";
    bool typed = !g_str_equal(gtk_editable_get_text(GTK_EDITABLE(self->input)), shown);
    if (typed)
        gtk_editable_set_text(GTK_EDITABLE(self->input), shown);
    return typed;
}

static gboolean escape(GtkWidget *widget, GVariant *arguments G_GNUC_UNUSED, void *data G_GNUC_UNUSED)
{
    bool typed = drop_typing(PN_CONTROL(widget));
    if (GTK_IS_POPOVER(gtk_widget_get_native(widget)))
        return typed;
    gtk_root_set_focus(gtk_widget_get_root(widget), NULL);
    return TRUE;
}

// An entry would keep these keys for its own history, even when that is empty.
static gboolean step_history(GtkWidget *widget, GVariant *arguments G_GNUC_UNUSED, void *action)
{
    return drop_typing(PN_CONTROL(widget)) || gtk_widget_activate_action(widget, action, NULL);
}

static void add_key(GtkEventController *keys, const char *trigger, GtkShortcutFunc callback, const char *action)
{
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys),
                                         gtk_shortcut_new(gtk_shortcut_trigger_parse_string(trigger),
                                                          gtk_callback_action_new(callback, (char *)action, NULL)));
}

void pn_control_allow_typing(PnControl *self, void (*take_typed)(PnControl *self, const char *text))
{
    self->take_typed = take_typed;
    g_signal_connect(self, "unmap", G_CALLBACK(unmapped), NULL);
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    add_key(keys, "Escape", escape, NULL);
    add_key(keys, "<Control>z", step_history, "win.undo");
    add_key(keys, "<Control><Shift>z|<Control>y", step_history, "win.redo");
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}

PnControl *pn_control_new(const PnProperty *property, void (*show)(PnControl *self, bool exists))
{
    PnControl *self = g_object_new(pn_control_get_type(), NULL);
    self->property = *property;
    self->property.label = g_intern_string(property->label);
    self->property.tooltip = g_intern_string(property->tooltip);
    self->property.absent = g_intern_string(property->absent);
    self->property.unit = g_intern_string(property->unit);
    self->show = show;
    pn_watch(GTK_WIDGET(self), property->workspace, PN_CHANGE_DOCUMENT | PN_CHANGE_SELECTION | PN_CHANGE_PICTURE,
             refresh);
    return self;
}

static void show_label(PnControl *self)
{
    gtk_widget_set_tooltip_text(self->input, self->property.tooltip ? self->property.tooltip : self->property.label);
    pn_set_label(self->input, self->property.label);
    if (self->reset) {
        g_autofree char *label = g_strdup_printf(_("Reset %s"), self->property.label);
        pn_describe(self->reset, label);
    }
}

void pn_control_retarget(GtkWidget *control, guint index, const char *label)
{
    PnControl *self = PN_CONTROL(control);
    if (index == self->property.index && g_strcmp0(label, self->property.label) == 0)
        return;
    if (index != self->property.index)
        g_clear_pointer(&self->shown, g_free);
    self->property.index = index;
    self->property.label = g_intern_string(label);
    show_label(self);
    refresh(self);
}

void pn_control_set_input(PnControl *self, GtkWidget *input)
{
    self->input = input;
    gtk_widget_set_hexpand(input, TRUE);
    gtk_widget_set_parent(input, GTK_WIDGET(self));
    show_label(self);
}

static void reset(PnControl *self)
{
    pn_property_reset(&self->property, self->components);
}

GtkWidget *pn_control_finish(PnControl *self)
{
    if (self->property.overridden) {
        self->reset = pn_icon_button_new("edit-undo-symbolic", "", NULL);
        show_label(self);
        gtk_widget_add_css_class(self->reset, "reset");
        gtk_widget_set_parent(self->reset, GTK_WIDGET(self));
        g_signal_connect_swapped(self->reset, "clicked", G_CALLBACK(reset), self);
    }
    return GTK_WIDGET(self);
}

// Check buttons

static void show_check(PnControl *self, bool exists)
{
    gtk_check_button_set_active(GTK_CHECK_BUTTON(self->input), exists && pn_property_number(&self->property) > 0);
    gtk_check_button_set_inconsistent(GTK_CHECK_BUTTON(self->input), self->mixed);
}

static void toggled(GtkCheckButton *check, PnControl *self)
{
    pn_control_commit_number(self, gtk_check_button_get_active(check));
}

GtkWidget *pn_check_control_new(const PnProperty *property, const char *text)
{
    PnControl *self = pn_control_new(property, show_check);
    GtkWidget *check = gtk_check_button_new();
    if (text) {
        GtkWidget *caption = pn_caption_new(text);
        gtk_widget_remove_css_class(caption, "dim-label");
        gtk_widget_set_margin_start(caption, 4);
        gtk_check_button_set_child(GTK_CHECK_BUTTON(check), caption);
    }
    pn_control_set_input(self, check);
    g_signal_connect_object(check, "toggled", G_CALLBACK(toggled), self, 0);
    return pn_control_finish(self);
}

// Colours

static void show_colour(PnControl *self, bool exists)
{
    double colour = exists ? pn_property_number(&self->property) : NAN;
    pn_colour_button_set(self->input, isnan(colour) ? PN_WHITE : (guint32)colour);
    gtk_widget_set_visible(self->unit, self->mixed);
}

static void colour_set(GtkWidget *button, PnControl *self)
{
    pn_control_commit_number(self, pn_colour_button_get(button));
}

GtkWidget *pn_colour_control_new(const PnProperty *property)
{
    PnControl *self = pn_control_new(property, show_colour);
    pn_control_set_input(self, pn_colour_button_new(property->label));
    gtk_widget_set_parent(self->unit = pn_caption_new(_("mixed")), GTK_WIDGET(self));
    g_signal_connect_object(self->input, "color-set", G_CALLBACK(colour_set), self, 0);
    return pn_control_finish(self);
}

// Text

static void show_text(PnControl *self, bool exists)
{
    const char *text = exists ? pn_property_text(&self->property) : NULL;
    pn_control_show_text(self, text ? text : "");
}

static void take_text(PnControl *self, const char *text)
{
    pn_control_commit_text(self, *text ? text : NULL);
}

GtkWidget *pn_text_control_new(const PnProperty *property)
{
    PnControl *self = pn_control_new(property, show_text);
    pn_control_set_input(self, g_object_new(GTK_TYPE_ENTRY, "width-chars", 4, "max-width-chars", 12, "placeholder-text",
                                            property->absent, NULL));
    pn_control_allow_typing(self, take_text);
    GtkEventController *focus = pn_add_controller(self->input, gtk_event_controller_focus_new());
    g_signal_connect_object(focus, "leave", G_CALLBACK(pn_control_take_typing), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->input, "activate", G_CALLBACK(pn_control_take_typing), self, G_CONNECT_SWAPPED);
    return pn_control_finish(self);
}

static gboolean grab_focus(GtkWidget *widget)
{
    GtkWidget *input = PN_CONTROL(widget)->input;
    return gtk_widget_grab_focus(input) || gtk_widget_child_focus(input, GTK_DIR_TAB_FORWARD);
}

static void dispose(GObject *object)
{
    PN_CONTROL(object)->showing = true;
    pn_unparent_children(GTK_WIDGET(object));
    g_clear_pointer(&PN_CONTROL(object)->shown, g_free);
    G_OBJECT_CLASS(pn_control_parent_class)->dispose(object);
}

static void pn_control_class_init(PnControlClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    GTK_WIDGET_CLASS(class)->grab_focus = grab_focus;
    gtk_widget_class_set_layout_manager_type(GTK_WIDGET_CLASS(class), GTK_TYPE_BOX_LAYOUT);
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "control");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void pn_control_init(PnControl *self)
{
    self->components = 1;
    gtk_widget_set_valign(GTK_WIDGET(self), GTK_ALIGN_CENTER);
}
