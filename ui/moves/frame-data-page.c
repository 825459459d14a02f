#include <glib/gi18n.h>

#include "core/moves/frame-data.h"
#include "core/node/file.h"
#include "ui/common/dialogs.h"
#include "ui/common/paint.h"
#include "ui/common/settings.h"
#include "ui/common/widgets.h"
#include "ui/moves/panels.h"

enum { CELL_WIDTH = 62, ROW_HEIGHT = 34, BAR_HEIGHT = 4 };

struct _PnFrameDataPage {
    GtkBox parent;
    PnWorkspace *workspace;
    GArray *rows;
    double longest;
    PnListModel *model;
};
G_DEFINE_FINAL_TYPE(PnFrameDataPage, pn_frame_data_page, GTK_TYPE_BOX)

static GArray *measure(PnWorkspace *workspace)
{
    return pn_frame_data_measure(pn_workspace_character(workspace), g_settings_get_double(pn_settings(), "frame-rate"),
                                 pn_workspace_look(workspace));
}

static const char *column_title(PnDataColumn column)
{
    return (const char *[]){
        _("Startup"), _("Active"), _("Recovery"), _("Total"),   C_("short for invulnerable", "Invuln."),
        _("Damage"),  _("Chip"),   _("On hit"),   _("On block")}[column];
}

static const char *column_meaning(PnDataColumn column)
{
    return (const char *[]){_("The frames before the first hit box or projectile"),
                            _("From the first frame with a hit box to the last"),
                            _("The frames after those, until it can stand or walk"),
                            _("All its frames, when it misses"),
                            _("The frames in which no hit lands on it"),
                            _("Of all its swings"),
                            _("The damage when it is blocked"),
                            _("How many frames sooner than its victim it can act"),
                            _("How many frames sooner than the defender it can act")}[column];
}

static GtkWidget *cells_new(GtkWidget *first)
{
    gtk_widget_set_hexpand(first, true);
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "margin-start", 12, "margin-end", 12, NULL);
    gtk_box_append(GTK_BOX(row), first);
    for (int column = 0; column < PN_DATA_COLUMNS; column++)
        gtk_box_append(GTK_BOX(row), g_object_new(GTK_TYPE_LABEL, "width-request", CELL_WIDTH, "xalign", 1.0,
                                                  "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1,
                                                  "tooltip-text", column_meaning(column), NULL));
    gtk_widget_add_css_class(row, "numeric");
    return row;
}

static void draw_phases(GtkDrawingArea *bar, cairo_t *cairo, int width, int height, void *page)
{
    PnFrameDataPage *self = page;
    const PnItem *item = pn_row_item(GTK_WIDGET(bar));
    if (!item || item->position >= self->rows->len)
        return;
    const double *value = g_array_index(self->rows, PnFrameData, item->position).value;
    double scale = width / self->longest;
    if (value[PN_DATA_TOTAL] > 0)
        pn_fill_rectangle(cairo, PN_INK_TEXT, 0.25, 0, 0, value[PN_DATA_TOTAL] * scale, height);
    if (value[PN_DATA_ACTIVE] > 0)
        pn_fill_rectangle(cairo, PN_INK_ERROR, 1, value[PN_DATA_STARTUP] * scale, 0, value[PN_DATA_ACTIVE] * scale,
                          height);
}

static GtkWidget *row_new(void *page, const PnItem *item G_GNUC_UNUSED)
{
    GtkWidget *name =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign", GTK_ALIGN_CENTER, NULL);
    GtkWidget *bar = g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", BAR_HEIGHT, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(bar), draw_phases, page, NULL);
    gtk_box_append(GTK_BOX(name), g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
    gtk_box_append(GTK_BOX(name), bar);
    GtkWidget *row = cells_new(name);
    gtk_widget_set_size_request(row, -1, ROW_HEIGHT);
    return row;
}

static void show_row(void *page, GtkWidget *row, const PnItem *item)
{
    PnFrameDataPage *self = page;
    if (item->position >= self->rows->len)
        return;
    const PnFrameData *data = &g_array_index(self->rows, PnFrameData, item->position);
    GtkWidget *cell = gtk_widget_get_first_child(row);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_first_child(cell)), data->name);
    gtk_widget_queue_draw(gtk_widget_get_last_child(cell));
    for (int column = 0; (cell = gtk_widget_get_next_sibling(cell)); column++) {
        double value = data->value[column];
        bool is_advantage = column >= PN_DATA_ON_HIT;
        pn_label_take_text(cell,
                           isnan(value) ? g_strdup("–") : g_strdup_printf(is_advantage && value ? "%+g" : "%g", value));
        pn_set_style(cell, "dim-label", isnan(value));
        pn_set_style(cell, "success", is_advantage && value > 0);
        pn_set_style(cell, "error", is_advantage && value < 0);
    }
}

static void on_activate(PnFrameDataPage *self, guint position)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "win.select-action", "s",
                               g_array_index(self->rows, PnFrameData, position).name);
}

static void refresh(PnFrameDataPage *self)
{
    g_array_unref(self->rows);
    self->rows = measure(self->workspace);
    self->longest = 1;
    for (guint i = 0; i < self->rows->len; i++)
        self->longest = fmax(self->longest, g_array_index(self->rows, PnFrameData, i).value[PN_DATA_TOTAL]);
    pn_list_model_set_count(self->model, self->rows->len);
}

void pn_frame_data_page_export(PnFrameDataPage *self, const char *path)
{
    g_autoptr(GArray) rows = measure(self->workspace);
    g_autofree char *table = pn_frame_data_to_csv(rows), *name = g_filename_display_basename(path);
    g_autoptr(GError) error = NULL;
    if (pn_file_write(path, table, strlen(table), &error))
        pn_workspace_notify(self->workspace, false, _("Exported the frame data as “%s”"), name);
    else
        pn_show_error(GTK_WIDGET(self), _("Could Not Export the Frame Data"), error->message);
}

static void on_chosen(GtkWidget *page, const char *const *paths, void *data G_GNUC_UNUSED)
{
    if (paths)
        pn_frame_data_page_export(PN_FRAME_DATA_PAGE(page), paths[0]);
}

void pn_frame_data_page_choose_file(PnFrameDataPage *self)
{
    const char *project = pn_workspace_path(self->workspace);
    g_autofree char *folder = project ? g_path_get_dirname(project) : NULL,
                    *stem = project ? pn_path_stem(project) : NULL;
    g_autofree char *name = g_strconcat(stem ? stem : "", stem ? "-" : "", "frame-data.csv", NULL);
    pn_choose_file(GTK_WIDGET(self),
                   &(PnFileRequest){PN_CHOOSE_SAVE, _("Export Frame Data"), _("CSV tables"),
                                    (const char *[]){"csv", NULL}, folder, name},
                   on_chosen, NULL);
}

static GtkWidget *bar_new(void)
{
    GtkWidget *rate = gtk_spin_button_new_with_range(1, 1000, 1);
    gtk_spin_button_set_digits(GTK_SPIN_BUTTON(rate), 2);
    pn_describe(rate, _("Game frames a second"));
    g_settings_bind(pn_settings(), "frame-rate", rate, "value", G_SETTINGS_BIND_DEFAULT);
    GtkWidget *caption = pn_caption_new(_("game frames a second"));
    gtk_widget_set_hexpand(caption, true);
    GtkWidget *bar = pn_row_new(
        rate, caption,
        g_object_new(GTK_TYPE_BUTTON, "label", _("Export CSV…"), "action-name", "win.export-frame-data", NULL), NULL);
    gtk_widget_add_css_class(bar, "toolbar");
    return bar;
}

static void on_rate(PnFrameDataPage *self)
{
    if (gtk_widget_get_root(GTK_WIDGET(self)))
        refresh(self);
}

static void finalize(GObject *object)
{
    g_array_unref(PN_FRAME_DATA_PAGE(object)->rows);
    G_OBJECT_CLASS(pn_frame_data_page_parent_class)->finalize(object);
}

static void pn_frame_data_page_class_init(PnFrameDataPageClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void pn_frame_data_page_init(PnFrameDataPage *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    self->rows = g_array_new(false, false, sizeof(PnFrameData));
    GtkWidget *heading = cells_new(g_object_new(GTK_TYPE_LABEL, "label", _("Move"), "xalign", 0.0, NULL));
    GtkWidget *cell = gtk_widget_get_first_child(heading);
    for (int column = 0; (cell = gtk_widget_get_next_sibling(cell)); column++)
        gtk_label_set_text(GTK_LABEL(cell), column_title(column));
    gtk_widget_add_css_class(heading, "table-heading");
    GtkWidget *list = g_object_new(GTK_TYPE_LIST_VIEW, "single-click-activate", true, "show-separators", true, NULL);
    pn_set_label(list, _("Frame data"));
    g_signal_connect_swapped(list, "activate", G_CALLBACK(on_activate), self);
    gtk_box_append(GTK_BOX(self), heading);
    gtk_box_append(GTK_BOX(self), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "vexpand", true,
                                               "hscrollbar-policy", GTK_POLICY_NEVER, NULL));
    gtk_box_append(GTK_BOX(self), bar_new());
    static const PnRowKind kind = {row_new, show_row, ROW_HEIGHT, true};
    self->model = pn_rows_bind(list, &kind, self);
}

GtkWidget *pn_frame_data_page_new(PnWorkspace *workspace)
{
    PnFrameDataPage *self = g_object_new(pn_frame_data_page_get_type(), NULL);
    self->workspace = workspace;
    pn_watch(GTK_WIDGET(self), workspace, PN_CHANGE_PICTURE, refresh);
    g_signal_connect_object(pn_settings(), "changed::frame-rate", G_CALLBACK(on_rate), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
