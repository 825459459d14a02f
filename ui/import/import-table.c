#include "ui/import/import-table.h"

#include <glib/gi18n.h>

#include "core/art/names.h"
#include "core/workspace/import/slicing.h"
#include "ui/common/paint.h"
#include "ui/common/rows.h"
#include "ui/common/widgets.h"
#include "ui/import/doubt-mark.h"
#include "ui/import/panel-controls.h"

enum { DIRECTIONS = 8 };

typedef struct {
    GtkWidget *wanted, *action, *frames, *facing, *loop;
} Row;

struct _PnImportTable {
    GtkBox parent;
    PnImportForm *form;
    PnListModel *rows;
    GtkWidget *list, *mark, *title, *compass, *arrows[DIRECTIONS], *angle, *cells, *remove;
    guint revealed; ///< the row that was last scrolled to
    bool showing, edits_name;
};

G_DEFINE_FINAL_TYPE(PnImportTable, pn_import_table, GTK_TYPE_BOX)

static guint changed_signal, chosen_signal, named_signal;

char *pn_import_angle_name(double angle)
{
    static const char *const names[DIRECTIONS] = {N_("Right"), N_("Down right"), N_("Down"), N_("Down left"),
                                                  N_("Left"),  N_("Up left"),    N_("Up"),   N_("Up right")};
    return fmod(angle, 45) == 0 ? g_strdup(_(names[(int)angle / 45 % DIRECTIONS])) : g_strdup_printf("%.0f°", angle);
}

char *pn_import_angle_arrow(double angle)
{
    static const char *const arrows[DIRECTIONS] = {"→", "↘", "↓", "↙", "←", "↖", "↑", "↗"};
    return fmod(angle, 45) == 0 ? g_strdup(arrows[(int)angle / 45 % DIRECTIONS]) : pn_import_angle_name(angle);
}

int pn_import_row_ink(const PnImportForm *form, guint row)
{
    static const PnInk inks[] = {PN_INK_ORANGE, PN_INK_SUCCESS, PN_INK_PURPLE, PN_INK_TEAL, PN_INK_ERROR};
    return row == form->chosen ? PN_INK_ACCENT : (int)inks[row % G_N_ELEMENTS(inks)];
}

/// The table that a control is in; NULL while the table itself is setting the control.
static PnImportTable *table_of(GtkWidget *control)
{
    PnImportTable *self = PN_IMPORT_TABLE(gtk_widget_get_ancestor(control, PN_TYPE_IMPORT_TABLE));
    return self && self->form && !self->showing ? self : NULL;
}

// Rows

static void choose_row(GtkEventController *controller)
{
    GtkWidget *row = gtk_event_controller_get_widget(controller);
    PnImportTable *self = table_of(row);
    guint index = self ? pn_row_item(row)->position : 0;
    if (!self || index == self->form->chosen || !pn_import_form_row(self->form, index))
        return;
    pn_import_form_choose(self->form, index);
    g_signal_emit(self, chosen_signal, 0);
}

static void correct_row(GtkWidget *control, const Row *row)
{
    PnImportTable *self = table_of(control);
    guint index = self ? pn_row_item(control)->position : 0;
    if (!self || !pn_import_form_row(self->form, index))
        return;
    PnImportForm *form = self->form;
    const char *name = gtk_editable_get_text(GTK_EDITABLE(row->action));
    pn_import_form_begin(form, control == row->action ? pn_import_form_row(form, index)->plan.title : NULL);
    pn_import_form_choose(form, index);
    if (control == row->action)
        pn_import_form_rename(form, index, name);
    else if (control == row->loop)
        pn_import_form_set_loop(form, index, gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(control)));
    else
        pn_import_form_correct(form, index, pn_check_get(control) ? name : NULL,
                               pn_import_form_row(form, index)->plan.angle);
    g_signal_emit(self, changed_signal, 0);
}

static void finish_name(PnImportTable *self)
{
    g_signal_emit(self, named_signal, 0);
}

static GtkWidget *new_row(void *owner, const PnItem *item G_GNUC_UNUSED)
{
    Row *row = g_new(Row, 1);
    *row = (Row){gtk_check_button_new(),
                 g_object_new(GTK_TYPE_ENTRY, "hexpand", true, "width-chars", 6, "max-width-chars", 6, NULL),
                 pn_caption_new(""), g_object_new(GTK_TYPE_LABEL, "width-chars", 3, NULL),
                 g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name", "media-playlist-repeat-symbolic", "has-frame", false,
                              "tooltip-text", _("Loops"), NULL)};
    g_object_set(row->frames, "width-chars", 9, "xalign", 1.0, NULL);
    GtkWidget *box = pn_row_new(row->wanted, row->action, row->facing, row->loop, row->frames, NULL);
    gtk_widget_add_css_class(box, "clip-row");
    g_object_set_data_full(G_OBJECT(box), "row", row, g_free);
    g_signal_connect(row->wanted, "toggled", G_CALLBACK(correct_row), row);
    g_signal_connect(row->action, "changed", G_CALLBACK(correct_row), row);
    g_signal_connect(row->loop, "toggled", G_CALLBACK(correct_row), row);
    g_signal_connect_swapped(row->action, "activate", G_CALLBACK(finish_name), owner);
    GtkEventController *click = GTK_EVENT_CONTROLLER(gtk_gesture_click_new()),
                       *focus = gtk_event_controller_focus_new();
    gtk_event_controller_set_propagation_phase(click, GTK_PHASE_CAPTURE);
    g_signal_connect(click, "pressed", G_CALLBACK(choose_row), NULL);
    g_signal_connect(focus, "enter", G_CALLBACK(choose_row), NULL);
    gtk_widget_add_controller(box, click);
    gtk_widget_add_controller(box, focus);
    return box;
}

/// Takes over `label`.
static void set_label(GtkWidget *widget, char *label)
{
    pn_set_label(widget, label);
    g_free(label);
}

static void show_row(void *owner, GtkWidget *widget, const PnItem *item)
{
    PnImportTable *self = owner;
    const PnImportRow *shown = self->form ? pn_import_form_row(self->form, item->position) : NULL;
    if (!shown)
        return;
    const PnClipPlan *plan = &shown->plan;
    const Row *row = g_object_get_data(G_OBJECT(widget), "row");
    bool was_showing = self->showing, is_same = g_object_get_data(G_OBJECT(widget), "title") == plan->title;
    self->showing = true;
    // What is being typed stays as it is, and a row that is left out keeps the name that it would come back under.
    const char *typed = pn_clean_name(gtk_editable_get_text(GTK_EDITABLE(row->action)), plan->title);
    if (!is_same || (plan->action && plan->action != typed))
        gtk_editable_set_text(GTK_EDITABLE(row->action), plan->action ? plan->action : plan->title);
    g_object_set_data(G_OBJECT(widget), "title", (void *)plan->title);
    pn_check_set(row->wanted, plan->action != NULL);
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(row->loop), plan->loop);
    g_autofree char *count = g_strdup_printf(ngettext("%u frame", "%u frames", plan->frames), plan->frames);
    g_autofree char *arrow = isnan(plan->angle) ? g_strdup("✛") : pn_import_angle_arrow(plan->angle);
    g_autofree char *facing = isnan(plan->angle) ? g_strdup(_("From the file")) : pn_import_angle_name(plan->angle);
    gtk_label_set_text(GTK_LABEL(row->frames), count);
    g_object_set(row->facing, "label", arrow, "tooltip-text", facing, NULL);
    gtk_widget_set_tooltip_text(row->action, plan->title);
    set_label(row->wanted, g_strdup_printf(_("Import %s"), plan->title));
    set_label(row->action, g_strdup_printf(_("Action for %s"), plan->title));
    set_label(row->loop, g_strdup_printf(_("%s loops"), plan->title));
    pn_set_style(widget, "chosen", item->position == self->form->chosen);
    pn_set_style(row->action, "dim-label", !plan->action);
    self->showing = was_showing;
}

// The chosen clip

static void turn(GtkWidget *control, void *direction)
{
    PnImportTable *self = table_of(control);
    const PnImportRow *row = self ? pn_import_form_row(self->form, self->form->chosen) : NULL;
    if (!row)
        return;
    bool is_typed = control == self->angle;
    pn_import_form_begin(self->form, is_typed ? control : NULL);
    pn_import_form_choose(self->form, self->form->chosen);
    row = pn_import_form_row(self->form, self->form->chosen);
    pn_import_form_correct(self->form, self->form->chosen, row->plan.action,
                           is_typed ? fmod(gtk_spin_button_get_value(GTK_SPIN_BUTTON(control)), 360)
                                    : 45.0 * GPOINTER_TO_INT(direction));
    g_signal_emit(self, changed_signal, 0);
}

static void enter_cells(PnImportTable *self)
{
    g_autoptr(GArray) cells = pn_cell_list_parse(gtk_editable_get_text(GTK_EDITABLE(self->cells)));
    bool is_valid = cells && self->form->cells;
    for (guint i = 0; is_valid && i < cells->len; i++)
        is_valid = g_array_index(cells, int, i) < (int)self->form->cells->len;
    pn_set_style(self->cells, "error", !is_valid);
    if (!is_valid)
        return;
    pn_import_form_begin(self->form, NULL);
    pn_slice_set_cells(self->form, cells, false);
    g_signal_emit(self, changed_signal, 0);
}

static void show_chosen(PnImportTable *self, const PnImportRow *row)
{
    bool turns = row && !isnan(row->plan.angle), has_cells = row && row->cells;
    gtk_label_set_text(GTK_LABEL(self->title), row ? row->plan.title : "");
    gtk_widget_set_sensitive(self->compass, turns);
    gtk_widget_set_sensitive(self->angle, turns);
    for (int i = 0; i < DIRECTIONS; i++)
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->arrows[i]), turns && row->plan.angle == 45.0 * i);
    if (turns && gtk_spin_button_get_value(GTK_SPIN_BUTTON(self->angle)) != row->plan.angle)
        gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->angle), row->plan.angle);
    gtk_widget_set_visible(self->cells, has_cells);
    gtk_widget_set_visible(self->remove, has_cells);
    if (has_cells && g_object_get_data(G_OBJECT(self->cells), "shown") != row->cells) {
        gtk_editable_set_text(GTK_EDITABLE(self->cells), row->cells);
        pn_set_style(self->cells, "error", false);
        g_object_set_data(G_OBJECT(self->cells), "shown", (void *)row->cells);
    }
}

void pn_import_table_show(PnImportTable *self)
{
    const PnImportForm *form = self->form;
    self->showing = true;
    pn_list_model_set_count(self->rows, form->rows->len);
    show_chosen(self, pn_import_form_row(form, form->chosen));
    pn_doubt_mark_show(self->mark, form->outcome ? form->outcome->import : NULL, PN_SETTING_BIT(PN_SETTING_CLIPS));
    self->showing = false;
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

static void after_layout(PnImportTable *self)
{
    const PnItem *item = self->form ? pn_list_model_item(self->rows, self->form->chosen) : NULL;
    if (!item)
        return;
    if (self->revealed != item->position)
        gtk_widget_activate_action(self->list, "list.scroll-to-item", "u", self->revealed = item->position);
    if (self->edits_name && item->row && gtk_widget_get_mapped(item->row)) {
        self->edits_name = false;
        gtk_widget_grab_focus(((Row *)g_object_get_data(item->row, "row"))->action);
    }
}

void pn_import_table_edit_name(PnImportTable *self)
{
    self->edits_name = true;
    self->revealed = G_MAXUINT;
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

void pn_import_table_start(PnImportTable *self, PnImportForm *form)
{
    self->form = form;
}

static GtkWidget *new_compass(PnImportTable *self)
{
    GtkGrid *compass = g_object_new(GTK_TYPE_GRID, "row-homogeneous", true, "column-homogeneous", true, "valign",
                                    GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(compass), "compass");
    for (int i = 0; i < DIRECTIONS; i++) {
        g_autofree char *arrow = pn_import_angle_arrow(45.0 * i), *name = pn_import_angle_name(45.0 * i);
        GtkWidget *label = pn_caption_new(arrow);
        gtk_label_set_xalign(GTK_LABEL(label), 0.5f);
        self->arrows[i] = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", label, "tooltip-text", name, "has-frame", false,
                                       "focus-on-click", false, NULL);
        set_label(self->arrows[i], g_strdup_printf(_("Faces: %s"), name));
        g_signal_connect(self->arrows[i], "clicked", G_CALLBACK(turn), GINT_TO_POINTER(i));
        gtk_grid_attach(compass, self->arrows[i], 1 + (int)lround(cos(i * G_PI / 4)),
                        1 + (int)lround(sin(i * G_PI / 4)), 1, 1);
    }
    return GTK_WIDGET(compass);
}

static GtkWidget *new_details(PnImportTable *self)
{
    PnSection *section = PN_SECTION(pn_section_new(NULL));
    self->title = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", true, "ellipsize", PANGO_ELLIPSIZE_START,
                               "max-width-chars", 1, NULL);
    gtk_widget_add_css_class(self->title, "heading");
    self->remove = pn_icon_button_new("user-trash-symbolic", _("Delete the clip"), "import.delete-clip");
    pn_section_add(section, NULL, pn_row_new(self->title, self->remove, NULL));
    self->angle = pn_section_add(section, _("Angle"), gtk_spin_button_new_with_range(0, 360, 22.5));
    g_object_set(self->angle, "width-chars", 4, "max-width-chars", 4, NULL);
    pn_set_label(self->angle, _("Facing angle"));
    g_signal_connect(self->angle, "value-changed", G_CALLBACK(turn), NULL);
    self->cells =
        pn_section_add(section, _("Cells"), g_object_new(GTK_TYPE_ENTRY, "width-chars", 4, "max-width-chars", 4, NULL));
    pn_set_label(self->cells, _("Cells of the clip"));
    gtk_widget_set_tooltip_text(self->cells, _("Counted from 0, as in 4-9 or 1,0,1"));
    g_signal_connect_swapped(self->cells, "activate", G_CALLBACK(enter_cells), self);
    g_object_set(section, "hexpand", true, "valign", GTK_ALIGN_CENTER, NULL);
    self->compass = new_compass(self);
    GtkWidget *details = pn_row_new(self->compass, GTK_WIDGET(section), NULL);
    gtk_widget_add_css_class(details, "clip-details");
    return details;
}

static void pn_import_table_class_init(PnImportTableClass *class G_GNUC_UNUSED)
{
    changed_signal =
        g_signal_new("changed", PN_TYPE_IMPORT_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    chosen_signal =
        g_signal_new("chosen", PN_TYPE_IMPORT_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    named_signal = g_signal_new("named", PN_TYPE_IMPORT_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void pn_import_table_init(PnImportTable *self)
{
    static const PnRowKind clip_rows = {new_row, show_row, .height = 30, .recycled = true};
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    self->mark = pn_doubt_mark_new();
    self->list = gtk_list_view_new(NULL, NULL);
    pn_set_label(self->list, _("Animations found"));
    gtk_box_append(GTK_BOX(self), self->mark);
    gtk_box_append(GTK_BOX(self), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "vexpand", true, "hscrollbar-policy",
                                               GTK_POLICY_NEVER, "child", self->list, NULL));
    gtk_box_append(GTK_BOX(self), new_details(self));
    self->rows = pn_rows_bind(self->list, &clip_rows, self);
    pn_after_layout(GTK_WIDGET(self), G_CALLBACK(after_layout));
}
