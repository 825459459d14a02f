#include "ui/import/import-table.h"

#include <glib/gi18n.h>

#include "core/import/clip-table.h"
#include "ui/common/widgets.h"

/// A row is slow to make, so they come a few to a frame, and after the first screenfuls only as they are scrolled to.
enum { ROWS_AT_ONCE = 6, ROWS_UNASKED = 96, DIRECTIONS = 8 };

typedef struct {
    PnImportTable *table;
    guint index;
    GtkWidget *wanted, *action, *facing, *loop;
} Row;

struct _PnImportTable {
    AdwBin parent;
    GtkListBox *list;
    GtkAdjustment *scroll;
    PnClipTable *clips;
    guint row_count; ///< made so far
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

static const char *typed_name(const Row *row)
{
    return gtk_editable_get_text(GTK_EDITABLE(row->action));
}

static void announce_correction(const Row *row)
{
    gtk_list_box_select_row(row->table->list, gtk_list_box_get_row_at_index(row->table->list, (int)row->index));
    g_signal_emit(row->table, corrected_signal, 0);
}

static void correct(Row *row)
{
    guint direction =
        GTK_IS_DROP_DOWN(row->facing) ? gtk_drop_down_get_selected(GTK_DROP_DOWN(row->facing)) : DIRECTIONS;
    double angle = direction < DIRECTIONS ? 45.0 * direction : pn_clip_table_plan(row->table->clips, row->index)->angle;
    bool wanted = gtk_check_button_get_active(GTK_CHECK_BUTTON(row->wanted));
    pn_clip_table_correct(row->table->clips, row->index, wanted ? typed_name(row) : NULL, angle,
                          gtk_check_button_get_active(GTK_CHECK_BUTTON(row->loop)));
    announce_correction(row);
}

static void rename_action(Row *row)
{
    PnImportTable *self = row->table;
    if (self->filling)
        return;
    pn_clip_table_rename(self->clips, row->index, typed_name(row));
    self->filling = true;
    for (guint i = 0; i < self->clips->followers->len; i++) {
        const Row *follower = row_at(self, (int)g_array_index(self->clips->followers, guint, i));
        if (follower)
            gtk_editable_set_text(GTK_EDITABLE(follower->action), typed_name(row));
    }
    self->filling = false;
    announce_correction(row);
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

static GtkWidget *new_row(PnImportTable *self, guint index)
{
    PnClipPlan plan = *pn_clip_table_plan(self->clips, index);
    Row *row = g_new(Row, 1);
    *row = (Row){self,
                 index,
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

static bool wants_rows(PnImportTable *self)
{
    double unseen = gtk_adjustment_get_upper(self->scroll) - gtk_adjustment_get_value(self->scroll);
    return self->row_count < self->clips->plans->len &&
           (self->row_count < ROWS_UNASKED || unseen < 3 * gtk_adjustment_get_page_size(self->scroll));
}

static void add_rows(PnImportTable *self)
{
    self->filling = true;
    for (guint i = 0; i < ROWS_AT_ONCE && wants_rows(self); i++, self->row_count++) {
        GtkWidget *row = new_row(self, self->row_count);
        gtk_list_box_append(self->list, row);
        if (self->row_count == self->clips->chosen)
            gtk_list_box_select_row(self->list, GTK_LIST_BOX_ROW(row));
    }
    self->filling = false;
}

static gboolean tick(GtkWidget *widget, GdkFrameClock *clock G_GNUC_UNUSED, void *data G_GNUC_UNUSED)
{
    add_rows(PN_IMPORT_TABLE(widget));
    return G_SOURCE_CONTINUE;
}

void pn_import_table_show(PnImportTable *self, const GArray *plans)
{
    self->filling = true;
    for (; self->row_count > 0; self->row_count--)
        gtk_list_box_remove(self->list, GTK_WIDGET(gtk_list_box_get_row_at_index(self->list, 0)));
    pn_clip_table_fill(self->clips, plans);
    add_rows(self);
}

const GArray *pn_import_table_corrections(PnImportTable *self)
{
    return self->clips->corrections;
}

const char *pn_import_table_action(PnImportTable *self)
{
    return self->clips->plans->len ? pn_clip_table_plan(self->clips, self->clips->chosen)->action : NULL;
}

static void row_selected(PnImportTable *self, GtkListBoxRow *widget)
{
    if (!widget || self->filling)
        return;
    pn_clip_table_choose(self->clips, row_of(widget)->index);
    g_signal_emit(self, chosen_signal, 0);
}

static void finalize(GObject *object)
{
    pn_clip_table_free(PN_IMPORT_TABLE(object)->clips);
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
    self->clips = pn_clip_table_new();
    self->list = GTK_LIST_BOX(gtk_list_box_new());
    pn_set_label(GTK_WIDGET(self->list), _("Animations found"));
    g_signal_connect_swapped(self->list, "row-selected", G_CALLBACK(row_selected), self);
    GtkWidget *viewport = g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", true, "child", self->list, NULL);
    GtkScrolledWindow *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "propagate-natural-height", true, "max-content-height", 280,
                     "hscrollbar-policy", GTK_POLICY_NEVER, "child", viewport, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(scroller), "view");
    self->scroll = gtk_scrolled_window_get_vadjustment(scroller);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(scroller));
    gtk_widget_add_tick_callback(GTK_WIDGET(self), tick, NULL, NULL);
}
