#include <glib/gi18n.h>

#include "ui/common/rows.h"
#include "ui/common/widgets.h"
#include "ui/playtest/panels.h"
#include "ui/preview/preview.h"

struct _PnLogPanel {
    GtkBox parent;
    GtkWidget *empty;
    PnListModel *model;
    PnInputLog log; ///< as last shown
};

G_DEFINE_FINAL_TYPE(PnLogPanel, pn_log_panel, GTK_TYPE_BOX)

static GtkWidget *label_new(const char *style, bool wraps)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "yalign", 0.0, "hexpand", wraps, "wrap", wraps, "wrap-mode",
                     PANGO_WRAP_WORD_CHAR, "attributes", pn_no_hyphens(), "max-width-chars", wraps ? 1 : -1, NULL);
    gtk_widget_add_css_class(label, style);
    return label;
}

static GtkWidget *row_new(void *self G_GNUC_UNUSED, const PnItem *item G_GNUC_UNUSED)
{
    GtkGrid *row = g_object_new(GTK_TYPE_GRID, "margin-bottom", 6, NULL);
    gtk_grid_attach(row, label_new("verdict", true), 0, 0, 1, 1);
    gtk_grid_attach(row, label_new("detail", false), 1, 0, 1, 1);
    gtk_grid_attach(row, label_new("detail", true), 0, 1, 2, 1);
    return GTK_WIDGET(row);
}

static void show_row(void *panel, GtkWidget *row, const PnItem *item)
{
    PnLogPanel *self = panel;
    const PnPress *press = &self->log.presses[item->position];
    g_autofree char *reason = pn_press_reason(press);
    g_autofree char *time = g_strdup_printf(_("%.2f s"), (double)press->tick / PANTIN_TICKS_PER_SECOND);
    pn_show_verdict(gtk_grid_get_child_at(GTK_GRID(row), 0, 0), press);
    gtk_label_set_text(GTK_LABEL(gtk_grid_get_child_at(GTK_GRID(row), 1, 0)), time);
    gtk_label_set_text(GTK_LABEL(gtk_grid_get_child_at(GTK_GRID(row), 0, 1)), reason);
}

void pn_log_panel_show(PnLogPanel *self, const PnInputLog *log)
{
    if (log->changes == self->log.changes && log->count == self->log.count)
        return;
    self->log = *log;
    pn_list_model_set_count(self->model, log->count);
    gtk_widget_set_visible(self->empty, log->count == 0);
}

static void pn_log_panel_class_init(PnLogPanelClass *class)
{
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "inputlog");
}

static void pn_log_panel_init(PnLogPanel *self)
{
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "can-focus", false, NULL);
    self->empty = label_new("detail", true);
    gtk_label_set_text(GTK_LABEL(self->empty),
                       _("Each press shows here as taken, buffered or refused, with the reason."));
    gtk_box_append(GTK_BOX(self), self->empty);
    static const PnRowKind kind = {row_new, show_row, 40, .recycled = true};
    GtkWidget *view = g_object_new(GTK_TYPE_LIST_VIEW, "css-classes", (const char *[]){"plain-rows", NULL}, NULL);
    self->model = pn_rows_bind(view, &kind, self);
    gtk_box_append(GTK_BOX(self), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view, "hscrollbar-policy",
                                               GTK_POLICY_NEVER, "vexpand", true, NULL));
}
