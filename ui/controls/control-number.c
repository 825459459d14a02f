// Spin buttons. The control, not the spin button, reads and writes the text, so that nothing is silently rounded or
// clamped.
#include <glib/gi18n.h>

#include "ui/common/settings.h"
#include "ui/common/widgets.h"
#include "ui/controls/control-private.h"

static PnUnit unit_of(const PnProperty *property)
{
    if (property->display != PN_DISPLAY_PLAIN)
        return pn_display_unit(property->display);
    return (PnUnit){property->factor ? property->factor : 1, property->step ? property->step : 1,
                    property->unit ? property->unit : ""};
}

static GtkAdjustment *adjustment_of(PnControl *self)
{
    return gtk_spin_button_get_adjustment(GTK_SPIN_BUTTON(self->input));
}

// Twelve digits drop the rounding errors of steps and factors, which would otherwise reach the file.
static double rounded(double value)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    return fabs(value) < 1e-12 ? 0 : g_ascii_strtod(g_ascii_formatd(digits, sizeof digits, "%.12g", value), NULL);
}

static void show_number(PnControl *self, bool exists)
{
    PnUnit unit = unit_of(&self->property);
    double value = exists ? pn_property_number(&self->property) * unit.factor : NAN;
    g_autofree char *text = isnan(value) || self->mixed ? g_strdup("") : pn_format_number(value);
    pn_control_show_text(self, text);
    gtk_text_set_placeholder_text(GTK_TEXT(gtk_editable_get_delegate(GTK_EDITABLE(self->input))),
                                  self->mixed ? _("mixed") : self->property.absent);

    double minimum, maximum;
    pn_property_range(&self->property, &minimum, &maximum);
    gtk_adjustment_configure(adjustment_of(self), isnan(value) ? 0 : rounded(value), rounded(minimum * unit.factor),
                             rounded(maximum * unit.factor), unit.step, 10 * unit.step, 0);
    self->shown_value = gtk_adjustment_get_value(adjustment_of(self));
    if (self->unit) {
        gtk_label_set_text(GTK_LABEL(self->unit), unit.unit);
        gtk_widget_set_visible(self->unit, *unit.unit);
    }
}

static void commit_shown(PnControl *self, double shown)
{
    double kept = rounded(shown / unit_of(&self->property).factor);
    double minimum, maximum;
    pn_property_range(&self->property, &minimum, &maximum);
    pn_control_commit_number(self, CLAMP(kept, minimum, maximum));
}

static char *refusal(PnControl *self, double value)
{
    if (isnan(value))
        return g_strdup(_("This must be a number."));
    double lower = gtk_adjustment_get_lower(adjustment_of(self)), upper = gtk_adjustment_get_upper(adjustment_of(self));
    if (value >= lower && value <= upper)
        return NULL;
    // The limit is rounded inward, so that typing it is accepted.
    g_autofree char *limit = pn_format_number(value < lower ? ceil(lower * 1000) / 1000 : floor(upper * 1000) / 1000);
    g_autofree char *amount = g_strstrip(g_strjoin(" ", limit, unit_of(&self->property).unit, NULL));
    return g_strdup_printf(value < lower ? _("This must be at least %s.") : _("This must be at most %s."), amount);
}

static void take_typed(PnControl *self, const char *text)
{
    if (!*text && self->property.absent) {
        pn_control_commit_number(self, NAN);
        return;
    }
    double value = pn_parse_number(text, unit_of(&self->property).unit);
    g_autofree char *reason = refusal(self, value);
    if (reason)
        pn_show_refusal(GTK_WIDGET(self), reason);
    else
        commit_shown(self, value);
}

static int read_text(GtkSpinButton *spin, double *value, PnControl *self)
{
    pn_control_take_typing(self);
    *value = gtk_spin_button_get_value(spin);
    return TRUE;
}

static gboolean write_text(GtkSpinButton *spin, PnControl *self)
{
    if (!self->showing && self->shown && !g_str_equal(gtk_editable_get_text(GTK_EDITABLE(spin)), self->shown))
        gtk_editable_set_text(GTK_EDITABLE(spin), self->shown);
    return TRUE;
}

static void value_changed(GtkSpinButton *spin, PnControl *self)
{
    // GTK holds back the signal for a value that was put back during its handler, and emits it afterwards.
    if (gtk_spin_button_get_value(spin) != self->shown_value)
        commit_shown(self, gtk_spin_button_get_value(spin));
}

static void let_go(PnControl *self)
{
    if (self->held)
        pn_workspace_end_gesture(self->property.workspace);
    self->held = false;
}

static gboolean track_gesture(PnControl *self, GdkEvent *event)
{
    GdkEventType type = gdk_event_get_event_type(event);
    if (type == GDK_BUTTON_PRESS || type == GDK_KEY_PRESS || type == GDK_TOUCH_BEGIN)
        self->held = true;
    else if (type == GDK_BUTTON_RELEASE || type == GDK_KEY_RELEASE || type == GDK_TOUCH_END)
        let_go(self);
    return FALSE;
}

// Only a field that has the focus takes the wheel; scrolling past the others must not change them.
static void focus_changed(GtkEventControllerFocus *focus, GParamSpec *spec G_GNUC_UNUSED, PnControl *self)
{
    GtkPropagationPhase phase = gtk_event_controller_focus_contains_focus(focus) ? GTK_PHASE_BUBBLE : GTK_PHASE_NONE;
    if (phase == GTK_PHASE_NONE)
        let_go(self);
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(self->input);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_EVENT_CONTROLLER_SCROLL(controller))
            gtk_event_controller_set_propagation_phase(controller, phase);
    }
}

static void preferences_changed(GtkWidget *control)
{
    if (gtk_widget_get_root(control))
        pn_controls_refresh(control);
}

static void track_gestures(PnControl *self)
{
    GtkEventController *events = pn_add_controller(self, gtk_event_controller_legacy_new());
    gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(events, "event", G_CALLBACK(track_gesture), self);

    GtkEventController *focus = pn_add_controller(self, gtk_event_controller_focus_new());
    g_signal_connect(focus, "notify::contains-focus", G_CALLBACK(focus_changed), self);
    focus_changed(GTK_EVENT_CONTROLLER_FOCUS(focus), NULL, self);
}

static PnControl *number_control_new(const PnProperty *property)
{
    PnControl *self = pn_control_new(property, show_number);
    GtkWidget *spin = g_object_new(GTK_TYPE_SPIN_BUTTON, "adjustment", gtk_adjustment_new(0, 0, 1, 1, 1, 0), "digits",
                                   3, "width-chars", 2, "max-width-chars", 6, NULL);
    pn_control_set_input(self, spin);
    g_signal_connect_object(spin, "input", G_CALLBACK(read_text), self, 0);
    g_signal_connect_object(spin, "output", G_CALLBACK(write_text), self, 0);
    g_signal_connect_object(spin, "value-changed", G_CALLBACK(value_changed), self, 0);
    pn_control_allow_typing(self, take_typed);
    track_gestures(self);
    if (property->display != PN_DISPLAY_PLAIN)
        g_signal_connect_object(pn_settings(), "changed", G_CALLBACK(preferences_changed), self, G_CONNECT_SWAPPED);
    return self;
}

static void add_unit(PnControl *self, const char *unit)
{
    self->unit = pn_caption_new(unit);
    gtk_label_set_ellipsize(GTK_LABEL(self->unit), PANGO_ELLIPSIZE_NONE);
    gtk_widget_add_css_class(self->unit, "unit");
    gtk_widget_set_parent(self->unit, GTK_WIDGET(self));
}

GtkWidget *pn_number_control_new(const PnProperty *property)
{
    PnControl *self = number_control_new(property);
    add_unit(self, "");
    return pn_control_finish(self);
}

// A component has no room for step buttons. Its caption is the letter in a label such as "Offset X".
static GtkWidget *component_new(const PnProperty *property)
{
    PnControl *self = number_control_new(property);
    for (GtkWidget *part = gtk_widget_get_first_child(self->input); part; part = gtk_widget_get_next_sibling(part))
        gtk_widget_set_visible(part, !GTK_IS_BUTTON(part));
    // A translation may name the axis anywhere in the label.
    g_auto(GStrv) parts = g_regex_split_simple("(?<![A-Za-z])([XYZ])(?![A-Za-z])", property->label, 0, 0);
    if (parts[0] && parts[1])
        gtk_widget_insert_after(pn_caption_new(parts[1]), GTK_WIDGET(self), NULL);
    g_autofree char *tooltip = g_strjoin("\n", property->label, property->tooltip, NULL);
    gtk_widget_set_tooltip_text(self->input, tooltip);
    return GTK_WIDGET(self);
}

GtkWidget *pn_vector_control_new(const PnProperty *property, const char *const *labels)
{
    PnProperty each = *property;
    each.label = property->label ? property->label : labels[0];
    PnControl *self = pn_control_new(&each, NULL);
    self->components = g_strv_length((char **)labels);
    self->input = g_object_new(GTK_TYPE_BOX, "spacing", 4, "homogeneous", TRUE, "hexpand", TRUE, NULL);
    gtk_widget_set_parent(self->input, GTK_WIDGET(self));
    for (guint i = 0; labels[i]; i++, each.component++) {
        each.label = labels[i];
        gtk_box_append(GTK_BOX(self->input), component_new(&each));
    }
    if (property->unit)
        add_unit(self, property->unit);
    return pn_control_finish(self);
}

// Sliders

static void show_slider(PnControl *self, bool exists)
{
    gtk_range_set_value(GTK_RANGE(self->input), exists ? pn_property_number(&self->property) : 0);
}

static void slid(GtkRange *range, PnControl *self)
{
    pn_control_commit_number(self, rounded(gtk_range_get_value(range)));
}

GtkWidget *pn_slider_control_new(const PnProperty *property, const char *low, const char *high)
{
    PnControl *self = pn_control_new(property, show_slider);
    double minimum, maximum;
    pn_property_range(property, &minimum, &maximum);
    gtk_widget_set_parent(pn_caption_new(low), GTK_WIDGET(self));
    pn_control_set_input(self, gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, minimum, maximum, property->step));
    gtk_range_set_round_digits(GTK_RANGE(self->input), 2);
    gtk_widget_set_parent(pn_caption_new(high), GTK_WIDGET(self));
    g_signal_connect_object(self->input, "value-changed", G_CALLBACK(slid), self, 0);
    track_gestures(self);
    return pn_control_finish(self);
}
