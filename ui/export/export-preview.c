#include <glib/gi18n.h>

#include "core/edit/preset-edit.h"
#include "core/workspace/files/project.h"
#include "ui/common/paint.h"
#include "ui/common/widgets.h"
#include "ui/export/panels.h"

enum { MARGIN = 8, MOST_ZOOM = 8, MOST_ERROR_LINES = 6 };

struct _PnExportPreview {
    AdwBin parent_instance;
    GtkDropDown *files;
    GtkStringList *names;
    GtkLabel *details, *total, *message, *notes;
    GtkWidget *picture, *bar;
    PnWorkspace *workspace;
    PnOutput *output;
    cairo_surface_t *surface;
};

G_DEFINE_FINAL_TYPE(PnExportPreview, pn_export_preview, ADW_TYPE_BIN)

static void draw(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cairo, int width, int height, void *data)
{
    cairo_surface_t *surface = ((PnExportPreview *)data)->surface;
    if (!surface)
        return;
    double across = cairo_image_surface_get_width(surface), down = cairo_image_surface_get_height(surface);
    double zoom = MIN((width - 2 * MARGIN) / across, (height - 2 * MARGIN) / down);
    zoom = zoom < 1 ? zoom : MIN(floor(zoom), MOST_ZOOM);
    cairo_translate(cairo, floor((width - across * zoom) / 2), floor((height - down * zoom) / 2));
    pn_paint_checkerboard(cairo, 0, 0, across * zoom, down * zoom, 8);
    cairo_scale(cairo, zoom, zoom);
    cairo_set_source_surface(cairo, surface, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cairo), zoom < 1 ? CAIRO_FILTER_GOOD : CAIRO_FILTER_NEAREST);
    cairo_paint(cairo);
}

static char *describe(const PnOutputFile *file)
{
    g_autofree char *size = g_format_size(g_bytes_get_size(file->bytes));
    if (!file->preview || file->fill == 0)
        return g_steal_pointer(&size);
    return g_strdup_printf(_("%d×%d, %.0f%% filled, %s"), file->preview->area.width, file->preview->area.height,
                           100 * file->fill, size);
}

static void show_file(PnExportPreview *self)
{
    guint index = gtk_drop_down_get_selected(self->files);
    g_clear_pointer(&self->surface, cairo_surface_destroy);
    gtk_widget_queue_draw(self->picture);
    gtk_label_set_text(self->details, "");
    if (!self->output || index >= self->output->files->len)
        return;

    const PnOutputFile *file = self->output->files->pdata[index];
    if (file->preview && file->preview->area.width > 0)
        self->surface = pn_image_to_surface(file->preview);
    pn_label_take_text(self->details, describe(file));
    gtk_label_set_text(self->message, self->surface ? "" : _("This file has no picture to show."));
}

static void show_error(PnExportPreview *self, const GError *error)
{
    g_auto(GStrv) lines = g_strsplit(error->message, "\n", MOST_ERROR_LINES + 1);
    if (g_strv_length(lines) > MOST_ERROR_LINES)
        g_clear_pointer(&lines[MOST_ERROR_LINES], g_free);
    g_autofree char *causes = g_strjoinv("\n", lines);
    pn_label_take_text(self->message, g_strconcat(_("This cannot be exported yet."), "\n\n", causes, NULL));
    gtk_widget_add_css_class(GTK_WIDGET(self->message), "error");
}

/// Takes over the output, which may be NULL.
static void show_output(PnExportPreview *self, PnOutput *output)
{
    g_clear_pointer(&self->output, pn_output_free);
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, g_free, true);
    g_autoptr(GString) notes = g_string_new(NULL);
    guint64 bytes = 0;
    for (guint i = 0; output && i < output->files->len; i++) {
        const PnOutputFile *file = output->files->pdata[i];
        g_ptr_array_add(names, g_filename_display_name(file->name));
        bytes += g_bytes_get_size(file->bytes);
    }
    for (guint i = 0; output && i < output->notes->len; i++)
        g_string_append_printf(notes, "%s• %s", i > 0 ? "\n" : "", (const char *)output->notes->pdata[i]);

    gtk_string_list_splice(self->names, 0, g_list_model_get_n_items(G_LIST_MODEL(self->names)),
                           (const char *const *)names->pdata);
    gtk_drop_down_set_selected(self->files, 0);
    gtk_widget_set_visible(GTK_WIDGET(self->files), output != NULL);
    g_autofree char *size = g_format_size(bytes);
    g_autofree char *total = g_strdup_printf(ngettext("%u file, %s", "%u files, %s", names->len), names->len, size);
    gtk_label_set_text(self->total, output ? total : "");
    gtk_label_set_text(self->notes, notes->str);
    gtk_widget_set_visible(GTK_WIDGET(self->notes), notes->len > 0);
    gtk_widget_remove_css_class(GTK_WIDGET(self->message), "error");
    self->output = output;
    show_file(self);
}

static void show_progress(void *preview, G_GNUC_UNUSED void *job, double fraction, G_GNUC_UNUSED double seconds)
{
    PnExportPreview *self = preview;
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->bar), fraction);
    gtk_widget_set_visible(self->bar, true);
}

static void finish(void *preview, void *job, const GError *error)
{
    PnExportPreview *self = preview;
    gtk_widget_set_visible(self->bar, false);
    show_output(self, g_steal_pointer(&((PnWorkspaceExport *)job)->output));
    if (error)
        show_error(self, error);
}

static const PnTaskKind previewing = {
    sizeof(PnWorkspaceExport), pn_export_job_work, pn_export_job_clear, finish, show_progress, PN_TASK_LATEST};

static void refresh(GtkWidget *widget, G_GNUC_UNUSED PnChange changes)
{
    PnWorkspace *workspace = PN_EXPORT_PREVIEW(widget)->workspace;
    pn_export_job_start(&previewing, widget, workspace, pn_preset_current(pn_workspace_document(workspace)), NULL,
                        false);
}

void pn_export_preview_stop(PnExportPreview *self)
{
    pn_task_drop(&previewing, self);
    gtk_widget_set_visible(self->bar, false);
}

static void finalize(GObject *object)
{
    PnExportPreview *self = PN_EXPORT_PREVIEW(object);
    g_clear_pointer(&self->output, pn_output_free);
    g_clear_pointer(&self->surface, cairo_surface_destroy);
    G_OBJECT_CLASS(pn_export_preview_parent_class)->finalize(object);
}

static void pn_export_preview_class_init(PnExportPreviewClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    PN_TEMPLATE(class, PnExportPreview, "export/export-preview.ui", files, names, details, total, message, notes,
                picture, bar);
    PN_TEMPLATE_CALLBACKS(class, show_file);
}

static void pn_export_preview_init(PnExportPreview *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect(self, "unmap", G_CALLBACK(pn_export_preview_stop), NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->picture), draw, self, NULL);
}

GtkWidget *pn_export_preview_new(PnWorkspace *workspace)
{
    PnExportPreview *self = g_object_new(pn_export_preview_get_type(), NULL);
    self->workspace = workspace;
    pn_watch(GTK_WIDGET(self), workspace, PN_CHANGE_PICTURE, refresh);
    return GTK_WIDGET(self);
}
