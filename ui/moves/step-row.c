#include <glib/gi18n.h>

#include "core/edit/moves.h"
#include "ui/common/paint.h"
#include "ui/common/widgets.h"
#include "ui/moves/panels.h"

enum { NAME_WIDTH = 140, NUMBER_WIDTH = 104, KIND_WIDTH = 56 };

static const PnLocator locate_step = {pn_find_row, pn_edit_row, &pn_locate_activity, offsetof(PnActivity, steps)};

const char *pn_step_kind_name(PnStepKind kind)
{
    return (const char *[]){_("Play"), _("Turn"), _("Face"), _("Event"), _("Tween"), _("Activity")}[kind];
}

// A row of buttons that show a tween's curves, bound to a property whose value is a PnCurve

enum { ICON_SIZE = 16, SEGMENTS = 12 };

static void draw_curve(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cairo, int width, int height, void *curve)
{
    for (int i = 0; i <= SEGMENTS; i++) {
        double u = (double)i / SEGMENTS;
        cairo_line_to(cairo, 1 + u * (width - 2), height - 1 - pantin_curve(GPOINTER_TO_INT(curve), u) * (height - 2));
    }
    pn_stroke(cairo, PN_INK_TEXT, 1, 1.5);
}

static void show_curve(GtkWidget *picker, PnChange changes G_GNUC_UNUSED)
{
    const PnProperty *property = g_object_get_data(G_OBJECT(picker), "property");
    int chosen = pn_property_exists(property) ? (int)pn_property_number(property) : -1, curve = 0;
    for (GtkWidget *button = gtk_widget_get_first_child(picker); button; button = gtk_widget_get_next_sibling(button))
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), curve++ == chosen);
}

static void on_curve_clicked(GtkWidget *button, void *curve)
{
    GtkWidget *picker = gtk_widget_get_parent(button);
    pn_property_set_number(g_object_get_data(G_OBJECT(picker), "property"), GPOINTER_TO_INT(curve), NULL, NULL);
    show_curve(picker, 0);
}

static GtkWidget *curve_picker_new(const PnProperty *property)
{
    const char *const *names = pn_curve_names();
    GtkWidget *picker = g_object_new(GTK_TYPE_BOX, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(picker, "linked");
    gtk_widget_add_css_class(picker, "curves");
    PnProperty *copy = g_memdup2(property, sizeof *property);
    copy->label = g_intern_string(property->label);
    g_object_set_data_full(G_OBJECT(picker), "property", copy, g_free);
    for (int curve = 0; names[curve]; curve++) {
        GtkWidget *icon =
            g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", ICON_SIZE, "content-height", ICON_SIZE, "valign",
                         GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
        gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(icon), draw_curve, GINT_TO_POINTER(curve), NULL);
        GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", icon, "tooltip-text", names[curve], NULL);
        pn_set_label(button, names[curve]);
        g_signal_connect_after(button, "clicked", G_CALLBACK(on_curve_clicked), GINT_TO_POINTER(curve));
        gtk_box_append(GTK_BOX(picker), button);
    }
    pn_watch(picker, property->workspace, PN_CHANGE_DOCUMENT | PN_CHANGE_SELECTION, show_curve);
    return picker;
}

// Values

static bool set_times(const PnProperty *property, PnDocument *draft, double value, GError **error G_GNUC_UNUSED)
{
    PnStep *step = pn_edit_row(property, draft);
    step->times = (int)value;
    step->span = value == 1 ? step->span : NAN;
    return true;
}

static bool set_span(const PnProperty *property, PnDocument *draft, double value, GError **error G_GNUC_UNUSED)
{
    PnStep *step = pn_edit_row(property, draft);
    step->span = value;
    step->times = isnan(value) ? step->times : 1;
    return true;
}

static bool set_event(const PnProperty *property, PnDocument *draft, const char *name, GError **error)
{
    ((PnStep *)pn_edit_row(property, draft))->event = name;
    return name || pn_refuse(error, _("An event needs a name."));
}

static void list_nestable(const PnProperty *property, GPtrArray *names)
{
    const PnDocument *document = pn_workspace_document(property->workspace);
    PN_EACH(PnActivity, inner, document->activities) {
        if (pn_activity_can_nest(document, pn_locate_activity.find(property, document), inner))
            g_ptr_array_add(names, (char *)inner->name);
    }
}

static void add(GtkWidget *row, const char *caption, GtkWidget *control, int width)
{
    if (caption) {
        GtkWidget *label = pn_caption_new(caption);
        g_object_set(label, "margin-start", 6, "ellipsize", PANGO_ELLIPSIZE_NONE, NULL);
        gtk_box_append(GTK_BOX(row), label);
    }
    g_object_set(control, "hexpand", false, "width-request", width, NULL);
    gtk_box_append(GTK_BOX(row), control);
}

static const PnProperty *field(PnProperty *step, const char *label, const char *key)
{
    return pn_property_for(step, label, &pn_step_schema, key);
}

static void add_times(GtkWidget *row, PnProperty step)
{
    step.set = set_times;
    add(row, "×", pn_number_control_new(field(&step, _("Times"), "times")), NUMBER_WIDTH - 24);
}

static void add_play(GtkWidget *row, const PnProperty step)
{
    PnProperty action = step, span = step, chain = step;
    add(row, NULL, pn_name_control_new(field(&action, _("Action to play"), "play"), NULL), NAME_WIDTH);
    add_times(row, step);
    span.set = set_span;
    span.display = PN_DISPLAY_DURATION;
    span.absent = "–";
    span.tooltip = _("Play for a time, in place of a number of passes");
    add(row, _("or for"), pn_number_control_new(field(&span, _("Play for"), "for")), NUMBER_WIDTH + 14);
    chain.tooltip = _("Move on at the first frame that permits the next step’s action, as a combo does");
    add(row, NULL, pn_check_control_new(field(&chain, _("Chain"), "chain"), _("Chain")), -1);
}

static void add_angle(GtkWidget *row, PnProperty step, const char *label, const char *key)
{
    step.unit = "°";
    step.step = 45;
    step.tooltip = _("0° is to the right, and 90° is down the screen");
    add(row, NULL, pn_number_control_new(field(&step, label, key)), NAME_WIDTH);
}

static void add_tween(GtkWidget *row, const PnProperty step)
{
    PnProperty what = step, to = step, duration = step, curve = step;
    add(row, NULL, pn_choice_control_new(field(&what, _("Tween property"), "tween"), pn_tween_property_names()),
        NAME_WIDTH - 40);
    to.step = 0.1;
    add(row, _("to"), pn_number_control_new(field(&to, _("Tween target"), "to")), NUMBER_WIDTH - 12);
    duration.display = PN_DISPLAY_DURATION;
    add(row, _("in"), pn_number_control_new(field(&duration, _("Tween duration"), "duration")), NUMBER_WIDTH + 14);
    add(row, NULL, curve_picker_new(field(&curve, _("Curve"), "curve")), -1);
}

static void add_nested(GtkWidget *row, PnProperty step)
{
    PnProperty name = step;
    add(row, NULL, pn_name_control_new(field(&name, _("Activity to run"), "activity"), list_nestable), NAME_WIDTH);
    add_times(row, step);
    add(row, NULL, pn_row_button_new("go-next-symbolic", _("Edit the nested activity"), "win.enter-step", step.index),
        -1);
}

static void add_values(GtkWidget *row, PnProperty step, PnStepKind kind)
{
    switch (kind) {
    case PN_STEP_PLAY:
        add_play(row, step);
        break;
    case PN_STEP_TURN:
        add_angle(row, step, _("Turn by"), "turn");
        break;
    case PN_STEP_FACE:
        add_angle(row, step, _("Face toward"), "face");
        break;
    case PN_STEP_EVENT:
        step.set_text = set_event;
        add(row, NULL, pn_text_control_new(field(&step, _("Step event"), "event")), NAME_WIDTH);
        break;
    case PN_STEP_TWEEN:
        add_tween(row, step);
        break;
    case PN_STEP_ACTIVITY:
        add_nested(row, step);
        break;
    }
}

// Arranging

/// Made when it opens, since an activity may have many steps.
static void add_menu(GtkMenuButton *more, void *row)
{
    guint index = pn_row_item(row)->position;
    bool nested = pn_step_kind(pn_row_item(row)->node) == PN_STEP_ACTIVITY;
    const char *const items[][2] = {
        {_("Move Step Up"), "win.raise-step"},
        {_("Move Step Down"), "win.lower-step"},
        {_("Duplicate Step"), "win.duplicate-step"},
        {nested ? _("Unnest Its Steps") : _("Nest in a New Activity"), nested ? "win.unnest-step" : "win.nest-step"},
    };
    g_autoptr(GMenu) menu = g_menu_new();
    for (guint i = 0; i < G_N_ELEMENTS(items); i++) {
        g_autoptr(GMenuItem) item = g_menu_item_new(items[i][0], NULL);
        g_menu_item_set_action_and_target(item, items[i][1], "u", index);
        g_menu_append_item(menu, item);
    }
    gtk_menu_button_set_menu_model(more, G_MENU_MODEL(menu));
}

static gboolean on_drop(GtkWidget *row, const GValue *value)
{
    return gtk_widget_activate_action(row, "win.move-step", "(uu)", g_value_get_uint(value),
                                      pn_row_item(row)->position);
}

static void on_drag_begin(GtkDragSource *source, GdkDrag *drag G_GNUC_UNUSED, GtkWidget *row)
{
    g_autoptr(GdkPaintable) live = gtk_widget_paintable_new(row);
    g_autoptr(GdkPaintable) still = gdk_paintable_get_current_image(live);
    gtk_drag_source_set_icon(source, still, 12, gtk_widget_get_height(row) / 2);
}

static GtkWidget *handle_new(GtkWidget *row, guint index, PnStepKind kind)
{
    GtkWidget *grip = g_object_new(GTK_TYPE_IMAGE, "icon-name", "list-drag-handle-symbolic", "accessible-role",
                                   GTK_ACCESSIBLE_ROLE_PRESENTATION, "opacity", 0.5, NULL);
    GtkWidget *name = g_object_new(GTK_TYPE_LABEL, "label", pn_step_kind_name(kind), "xalign", 0.0, "width-request",
                                   KIND_WIDTH, NULL);
    GtkWidget *handle = pn_row_new(grip, name, NULL);
    gtk_widget_set_cursor_from_name(handle, "grab");
    g_autoptr(GdkContentProvider) content = gdk_content_provider_new_typed(G_TYPE_UINT, index);
    GtkDragSource *source = pn_add_controller(
        handle, g_object_new(GTK_TYPE_DRAG_SOURCE, "content", content, "actions", GDK_ACTION_MOVE, NULL));
    g_signal_connect_object(source, "drag-begin", G_CALLBACK(on_drag_begin), row, 0);
    GtkDropTarget *target = pn_add_controller(row, gtk_drop_target_new(G_TYPE_UINT, GDK_ACTION_MOVE));
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), row);
    return handle;
}

GtkWidget *pn_step_row_new(void *workspace, const PnItem *item)
{
    guint index = item->position;
    PnStepKind kind = pn_step_kind(item->node);
    PnProperty step = {.workspace = workspace, .locator = &locate_step, .index = index};
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "spacing", 4, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
    g_autofree char *label = g_strdup_printf(_("Step %u"), index + 1);
    pn_set_label(row, label);
    gtk_widget_add_css_class(row, "step");
    gtk_box_append(GTK_BOX(row), handle_new(row, index, kind));
    add_values(row, step, kind);
    GtkMenuButton *more = pn_more_button_new(_("Arrange the step"));
    gtk_menu_button_set_create_popup_func(more, add_menu, row, NULL);
    GtkWidget *end = pn_row_new(
        GTK_WIDGET(more), pn_row_button_new("user-trash-symbolic", _("Remove Step"), "win.remove-step", index), NULL);
    g_object_set(end, "hexpand", true, "halign", GTK_ALIGN_END, NULL);
    gtk_box_append(GTK_BOX(row), end);
    return row;
}
