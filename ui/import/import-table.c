#include "ui/import/import-table.h"

#include <glib/gi18n.h>

#include "core/import/names.h"
#include "ui/common/widgets.h"

/// Further clips are imported as guessed; more rows than this would take long to make.
enum { MOST_ROWS = 96, DIRECTIONS = 8 };

typedef struct {
    PnImportTable *table;
    PnClipPlan plan;
    GtkWidget *wanted, *action, *facing, *loop;
    bool follows; ///< takes the name that is being typed in the table's `renamed` row
} Row;

struct _PnImportTable {
    AdwBin parent;
    GtkListBox *list;
    GArray *corrections;
    const char *chosen; ///< a title
    const Row *renamed;
    bool filling;
};

G_DEFINE_FINAL_TYPE(PnImportTable, pn_import_table, ADW_TYPE_BIN)

static guint corrected_signal, chosen_signal;

char *pn_import_angle_name(double angle)
{
    static const char *const names[DIRECTIONS] = {N_("Right"), N_("Down right"), N_("Down"), N_("Down left"),
                                                  N_("Left"),  N_("Up left"),    N_("Up"),   N_("Up right")};
    return fmod(angle, 45) == 0 ? g_strdup(_(names[(int)angle / 45 % DIRECTIONS])) : g_strdup_printf("%.0f°", angle);
}

static Row *row_of(void *widget)
{
    return widget ? g_object_get_data(widget, "row") : NULL;
}

static Row *row_at(const PnImportTable *self, int index)
{
    return row_of(gtk_list_box_get_row_at_index(self->list, index));
}

static void note_correction(Row *row)
{
    bool wanted = gtk_check_button_get_active(GTK_CHECK_BUTTON(row->wanted));
    row->plan.action = wanted ? pn_clean_name(gtk_editable_get_text(GTK_EDITABLE(row->action)), row->plan.title) : NULL;
    row->plan.loop = gtk_check_button_get_active(GTK_CHECK_BUTTON(row->loop));
    if (GTK_IS_DROP_DOWN(row->facing) && gtk_drop_down_get_selected(GTK_DROP_DOWN(row->facing)) < DIRECTIONS)
        row->plan.angle = 45.0 * gtk_drop_down_get_selected(GTK_DROP_DOWN(row->facing));
    GArray *corrections = row->table->corrections;
    for (guint i = corrections->len; i-- > 0;)
        if (g_array_index(corrections, PnClipPlan, i).title == row->plan.title)
            g_array_remove_index(corrections, i);
    g_array_append_val(corrections, row->plan);
}

static void correct(Row *row)
{
    row->table->renamed = NULL;
    note_correction(row);
    gtk_list_box_select_row(row->table->list,
                            GTK_LIST_BOX_ROW(gtk_widget_get_ancestor(row->action, GTK_TYPE_LIST_BOX_ROW)));
    g_signal_emit(row->table, corrected_signal, 0);
}

/// An action is renamed in all its facings. A row that is left out, or that repeats a facing, is renamed alone.
static void find_followers(const Row *row)
{
    Row *other;
    bool alone = !row->plan.action || isnan(row->plan.angle);
    for (int i = 0; (other = row_at(row->table, i)); i++)
        alone |= other != row && other->plan.action == row->plan.action && other->plan.angle == row->plan.angle;
    for (int i = 0; (other = row_at(row->table, i)); i++)
        other->follows = !alone && other != row && other->plan.action == row->plan.action;
}

static void rename_action(Row *row)
{
    PnImportTable *self = row->table;
    if (self->filling)
        return;
    // They are found once, as a name that is half typed may be another action's.
    if (self->renamed != row)
        find_followers(row);
    self->filling = true;
    Row *other;
    for (int i = 0; (other = row_at(self, i)); i++) {
        if (other->follows) {
            gtk_editable_set_text(GTK_EDITABLE(other->action), gtk_editable_get_text(GTK_EDITABLE(row->action)));
            note_correction(other);
        }
    }
    self->filling = false;
    correct(row);
    self->renamed = row;
}

static GtkWidget *new_facing(double angle)
{
    if (isnan(angle))
        return pn_caption_new(_("From the file"));
    GtkStringList *names = gtk_string_list_new(NULL);
    for (int i = 0; i < DIRECTIONS; i++)
        gtk_string_list_take(names, pn_import_angle_name(45.0 * i));
    bool is_named = fmod(angle, 45) == 0;
    if (!is_named)
        gtk_string_list_take(names, pn_import_angle_name(angle));
    GtkWidget *facing = gtk_drop_down_new(G_LIST_MODEL(names), NULL);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(facing), is_named ? (guint)angle / 45 : DIRECTIONS);
    return facing;
}

/// Takes over `label`.
static void add_control(GtkBox *box, Row *row, GtkWidget *control, const char *signal, char *label)
{
    gtk_box_append(box, control);
    if (!GTK_IS_LABEL(control)) {
        pn_set_label(control, label);
        g_signal_connect_swapped(control, signal, G_CALLBACK(control == row->action ? rename_action : correct), row);
    }
    g_free(label);
}

static GtkWidget *new_row(PnImportTable *self, PnClipPlan plan)
{
    Row *row = g_new(Row, 1);
    *row = (Row){self,
                 plan,
                 gtk_check_button_new(),
                 gtk_entry_new(),
                 new_facing(plan.angle),
                 gtk_check_button_new_with_label(_("Loops"))};
    gtk_check_button_set_active(GTK_CHECK_BUTTON(row->wanted), plan.action != NULL);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(row->loop), plan.loop);
    gtk_editable_set_text(GTK_EDITABLE(row->action), plan.action ? plan.action : plan.title);
    gtk_entry_set_activates_default(GTK_ENTRY(row->action), true);
    gtk_widget_set_size_request(row->facing, 120, -1);
    g_autofree char *count = g_strdup_printf(ngettext("%u frame", "%u frames", plan.frames), plan.frames);
    GtkWidget *frames = pn_caption_new(count);
    gtk_widget_set_size_request(frames, 76, -1);

    GtkBox *box = g_object_new(GTK_TYPE_BOX, "spacing", 10, "margin-start", 6, "margin-end", 10, "margin-top", 2,
                               "margin-bottom", 2, NULL);
    add_control(box, row, row->wanted, "toggled", g_strdup_printf(_("Import %s"), plan.title));
    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", plan.title, "xalign", 0.0, "hexpand", true, "ellipsize",
                                     PANGO_ELLIPSIZE_START, NULL));
    gtk_box_append(box, frames);
    add_control(box, row, row->action, "changed", g_strdup_printf(_("Action for %s"), plan.title));
    add_control(box, row, row->facing, "notify::selected", g_strdup_printf(_("Facing of %s"), plan.title));
    add_control(box, row, row->loop, "toggled", g_strdup_printf(_("%s loops"), plan.title));
    GtkWidget *widget = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
    pn_set_label(widget, plan.title);
    g_object_set_data_full(G_OBJECT(widget), "row", row, g_free);
    return widget;
}

/// With nothing chosen yet, a walk shows best whether the guess is right.
static guint first_choice(const PnImportTable *self, const GArray *plans)
{
    guint choice = 0;
    for (guint i = MIN(plans->len, MOST_ROWS); i-- > 0;) {
        const char *title = g_array_index(plans, PnClipPlan, i).title;
        if (title == self->chosen)
            return i;
        if (pn_name_role(title) == PN_ROLE_WALK || pn_name_role(title) == PN_ROLE_RUN)
            choice = i;
    }
    return choice;
}

void pn_import_table_show(PnImportTable *self, const GArray *plans)
{
    self->filling = true;
    self->renamed = NULL;
    for (GtkListBoxRow *old; (old = gtk_list_box_get_row_at_index(self->list, 0));)
        gtk_list_box_remove(self->list, GTK_WIDGET(old));
    for (guint i = 0; i < MIN(plans->len, MOST_ROWS); i++)
        gtk_list_box_append(self->list, new_row(self, g_array_index(plans, PnClipPlan, i)));
    if (plans->len > MOST_ROWS) {
        guint more = plans->len - MOST_ROWS;
        g_autofree char *text = g_strdup_printf(ngettext("and %u more", "and %u more", more), more);
        gtk_list_box_append(
            self->list, g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", gtk_label_new(text), "selectable", false, NULL));
    }
    gtk_list_box_select_row(self->list, gtk_list_box_get_row_at_index(self->list, (int)first_choice(self, plans)));
    self->filling = false;
}

const GArray *pn_import_table_corrections(PnImportTable *self)
{
    return self->corrections;
}

const char *pn_import_table_action(PnImportTable *self)
{
    const Row *row = row_of(gtk_list_box_get_selected_row(self->list));
    return row ? row->plan.action : NULL;
}

static void row_selected(PnImportTable *self, GtkListBoxRow *widget)
{
    if (!row_of(widget) || self->filling)
        return;
    self->chosen = row_of(widget)->plan.title;
    g_signal_emit(self, chosen_signal, 0);
}

static void finalize(GObject *object)
{
    g_array_unref(PN_IMPORT_TABLE(object)->corrections);
    G_OBJECT_CLASS(pn_import_table_parent_class)->finalize(object);
}

static void pn_import_table_class_init(PnImportTableClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    corrected_signal =
        g_signal_new("corrected", PN_TYPE_IMPORT_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    chosen_signal =
        g_signal_new("chosen", PN_TYPE_IMPORT_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void pn_import_table_init(PnImportTable *self)
{
    self->corrections = g_array_new(false, false, sizeof(PnClipPlan));
    self->list = GTK_LIST_BOX(gtk_list_box_new());
    pn_set_label(GTK_WIDGET(self->list), _("Animations found"));
    g_signal_connect_swapped(self->list, "row-selected", G_CALLBACK(row_selected), self);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->list));
}
