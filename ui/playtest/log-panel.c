#include "ui/playtest/log-panel.h"

#include <glib/gi18n.h>

#include "ui/preview/verdict.h"

enum { ROWS = 24 };

typedef struct {
    GtkWidget *grid, *verdict, *time, *reason;
} Row;

struct _PnLogPanel {
    GtkBox parent;
    GtkWidget *empty;
    Row rows[ROWS];
    guint changes;
};

G_DEFINE_FINAL_TYPE(PnLogPanel, pn_log_panel, GTK_TYPE_BOX)

static GtkWidget *label_new(const char *style, bool wraps)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "yalign", 0.0, "hexpand", wraps, "wrap", wraps,
                                    "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", wraps ? 1 : -1, NULL);
    gtk_widget_add_css_class(label, style);
    return label;
}

static void add_row(PnLogPanel *self, Row *row)
{
    *row = (Row){gtk_grid_new(), label_new("verdict", true), label_new("detail", false), label_new("detail", true)};
    gtk_grid_attach(GTK_GRID(row->grid), row->verdict, 0, 0, 1, 1);
    gtk_grid_attach(GTK_GRID(row->grid), row->time, 1, 0, 1, 1);
    gtk_grid_attach(GTK_GRID(row->grid), row->reason, 0, 1, 2, 1);
    gtk_box_append(GTK_BOX(self), row->grid);
}

static void show_press(const Row *row, const PnPress *press)
{
    g_autofree char *reason = pn_press_reason(press);
    g_autofree char *time = g_strdup_printf(_("%.2f s"), (double)press->tick / PANTIN_TICKS_PER_SECOND);
    gtk_label_set_text(GTK_LABEL(row->reason), reason);
    gtk_label_set_text(GTK_LABEL(row->time), time);
    pn_show_verdict(row->verdict, press);
}

void pn_log_panel_show(PnLogPanel *self, const PnInputLog *log, PantinTicks now)
{
    for (guint i = 0; i < ROWS; i++) {
        Row *row = &self->rows[i];
        if (i < log->count && !row->grid)
            add_row(self, row);
        if (i < log->count && log->changes != self->changes)
            show_press(row, &log->presses[i]);
        if (row->grid) {
            gtk_widget_set_visible(row->grid, i < log->count);
            gtk_widget_set_opacity(row->grid, log->presses[i].tick > now ? 0.35 : 1);
        }
    }
    gtk_widget_set_visible(self->empty, log->count == 0);
    self->changes = log->changes;
}

static void pn_log_panel_class_init(PnLogPanelClass *class)
{
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "inputlog");
}

static void pn_log_panel_init(PnLogPanel *self)
{
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
    self->empty = label_new("detail", true);
    gtk_label_set_text(GTK_LABEL(self->empty),
                       _("Each press shows here as taken, buffered or refused, with the reason."));
    gtk_box_append(GTK_BOX(self), self->empty);
}
