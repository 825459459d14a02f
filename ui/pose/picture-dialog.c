#include <glib/gi18n.h>

#include "core/edit/layer-edit.h"
#include "core/image/picture.h"
#include "core/workspace/pose/cells.h"
#include "ui/common/dialogs.h"
#include "ui/common/widgets.h"
#include "ui/pose/dialogs.h"

/// The rows of `target` are the scopes, and then this.
enum { TARGET_FACING_STILL = PN_SCOPE_ALL + 1 };

G_DECLARE_FINAL_TYPE(PnPictureDialog, pn_picture_dialog, PN, PICTURE_DIALOG, AdwWindow)
struct _PnPictureDialog {
    AdwWindow parent;
    PnSheetView *view;
    GtkDropDown *source, *target;
    GtkStringList *names;
    GtkSpinButton *width, *height, *margin, *spacing, *first, *count, *origin_x, *origin_y;
    GtkLabel *notice, *summary;
    GtkWidget *apply;

    PnWorkspace *workspace;
    PnDocument *library; ///< the project, with the files opened here as further sources
    GArray *sheets;      ///< of PnPicture, one for each name
    PnImage *sheet;
    PnPicture like;      ///< a cell on the grid
    bool origin_guessed; ///< so it follows the chosen cell, until the artist places it
    bool listening;      ///< false while the widgets are being set
};

PN_DEFINE_WIDGET_TYPE(PnPictureDialog, pn_picture_dialog, ADW_TYPE_WINDOW)

static PnImage *read_sheet(PnPictureDialog *self, const PnPicture *picture, GError **error)
{
    const PnSource *source = pn_document_source(self->library, picture->source);
    if (source)
        return pn_art_store_sheet(pn_workspace_art(self->workspace), source, picture->sheet, error);
    g_set_error(error, PN_DOCUMENT_ERROR, PN_DOCUMENT_ERROR_VALUE, _("The project has no source “%s”."),
                picture->source);
    return NULL;
}

static PnCells find_cells(PnPictureDialog *self)
{
    int spacing = gtk_spin_button_get_value_as_int(self->spacing);
    PnCells cells = self->sheet ? pn_cells_cut(self->sheet, &self->like, spacing) : (PnCells){.columns = 1, .rows = 1};
    cells.first.origin[0] = gtk_spin_button_get_value(self->origin_x);
    cells.first.origin[1] = gtk_spin_button_get_value(self->origin_y);
    return cells;
}

static char *summarise(PnPictureDialog *self, int count)
{
    guint frame = pn_workspace_selection(self->workspace)->frame;
    if (count > 1)
        return g_strdup_printf(_("The cells go to frames %u to %u of this facing. Frames are added if they run out."),
                               frame, frame + count - 1);
    if (gtk_drop_down_get_selected(self->target) >= PN_SCOPE_ALL)
        return g_strdup(_("A still shows wherever the layer has no picture of its own, such as a hat that follows the "
                          "head."));
    return g_strdup(_("Click a cell, or drag over several to fill frame after frame. Right-click where the character "
                      "stands. The wheel scrolls, and zooms with Ctrl."));
}

static void show_origin(PnPictureDialog *self, const double origin[2])
{
    gtk_spin_button_set_value(self->origin_x, origin[0]);
    gtk_spin_button_set_value(self->origin_y, origin[1]);
}

static void refresh(PnPictureDialog *self)
{
    if (!self->listening)
        return;
    self->listening = false;
    PnCells cells = find_cells(self);
    gtk_spin_button_set_range(self->first, 0, cells.columns * cells.rows - 1);
    int first = gtk_spin_button_get_value_as_int(self->first);
    gtk_spin_button_set_range(self->count, 1, MIN(cells.columns * cells.rows - first, PN_MAX_FRAMES));
    int count = gtk_spin_button_get_value_as_int(self->count);
    if (self->sheet && self->origin_guessed) {
        PnPicture cell = pn_cells_picture(&cells, first);
        pn_cells_stand(self->sheet, &cell, cells.spacing);
        show_origin(self, cell.origin);
        cells = find_cells(self);
    }
    pn_sheet_view_show(self->view, self->sheet, &cells, first, count);
    pn_label_take_text(self->summary, summarise(self, count));
    gtk_widget_set_sensitive(GTK_WIDGET(self->target), count == 1);
    gtk_widget_set_sensitive(self->apply, self->sheet != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->notice), !self->sheet);
    self->listening = true;
}

static void on_chosen(PnPictureDialog *self, int first, int count)
{
    self->listening = false;
    gtk_spin_button_set_range(self->first, 0, first);
    gtk_spin_button_set_value(self->first, first);
    gtk_spin_button_set_range(self->count, 1, count);
    gtk_spin_button_set_value(self->count, count);
    self->listening = true;
    refresh(self);
}

static void on_origin_typed(PnPictureDialog *self)
{
    self->origin_guessed &= !self->listening;
    refresh(self);
}

static void on_origin_placed(PnPictureDialog *self, double x, double y)
{
    self->origin_guessed = false;
    show_origin(self, (double[]){x, y});
}

static void on_cell_size(PnPictureDialog *self)
{
    if (!self->listening || !self->sheet)
        return;
    int margin = gtk_spin_button_get_value_as_int(self->margin);
    self->like = (PnPicture){self->like.source, self->like.sheet, .at = {margin, margin},
                             .size = {gtk_spin_button_get_value(self->width), gtk_spin_button_get_value(self->height)}};
    self->origin_guessed = true;
    refresh(self);
}

static void on_sheet(PnPictureDialog *self)
{
    guint index = gtk_drop_down_get_selected(self->source);
    if (!self->listening || index >= self->sheets->len)
        return;
    g_autoptr(GError) error = NULL;
    self->like = g_array_index(self->sheets, PnPicture, index);
    pn_image_unref(self->sheet);
    self->sheet = read_sheet(self, &self->like, &error);
    if (error)
        gtk_label_set_text(self->notice, error->message);
    PnPicture start;
    const PnPicture *nearby = pn_picture_choice_start(self->workspace, &start) ? &start : NULL;
    self->origin_guessed = self->sheet && !self->like.size[0] && !pn_cells_guess(self->sheet, nearby, &self->like);
    self->listening = false;
    gtk_spin_button_set_value(self->width, self->like.size[0]);
    gtk_spin_button_set_value(self->height, self->like.size[1]);
    const PnSource *linked = pn_document_source(self->library, self->like.source);
    g_autoptr(PnCut) cut = linked ? pn_source_cut(linked) : NULL;
    gtk_spin_button_set_value(self->margin, cut ? cut->margin : 0);
    gtk_spin_button_set_value(self->spacing, cut ? cut->spacing[0] : 0);
    show_origin(self, self->like.origin);
    PnCells cells = find_cells(self);
    on_chosen(self, self->sheet ? pn_cells_at(&cells, self->like.at[0], self->like.at[1]) : 0, 1);
}

/// Lists the library's sheets, and shows the one that `start` is on.
static void list_sheets(PnPictureDialog *self, const PnPicture *start)
{
    enum { LONGEST_NAME = 26 };
    self->listening = false;
    g_clear_pointer(&self->sheets, g_array_unref);
    self->sheets = pn_document_sheets(self->library);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    guint selected = 0;
    for (guint index = 0; index < self->sheets->len; index++) {
        PnPicture *sheet = &g_array_index(self->sheets, PnPicture, index);
        g_autofree char *name = g_strjoin(" · ", sheet->source, sheet->sheet, NULL);
        long excess = g_utf8_strlen(name, -1) - LONGEST_NAME;
        g_autofree char *tail = excess > 0 ? g_strconcat("…", g_utf8_offset_to_pointer(name, excess), NULL) : NULL;
        g_strv_builder_add(builder, tail ? tail : name);
        if (start && start->source == sheet->source && start->sheet == sheet->sheet) {
            selected = index;
            *sheet = start->size[0] ? *start : *sheet;
        }
    }
    g_auto(GStrv) names = g_strv_builder_end(builder);
    gtk_string_list_splice(self->names, 0, g_list_model_get_n_items(G_LIST_MODEL(self->names)),
                           (const char *const *)names);
    gtk_drop_down_set_selected(self->source, selected);
    gtk_widget_set_visible(GTK_WIDGET(self->source), self->sheets->len > 0);
    self->listening = true;
    on_sheet(self);
    refresh(self);
    gtk_widget_grab_focus(self->apply);
}

static void on_apply(PnPictureDialog *self)
{
    GtkSpinButton *typed[] = {self->width, self->height, self->margin,   self->spacing,
                              self->first, self->count,  self->origin_x, self->origin_y};
    for (guint index = 0; index < G_N_ELEMENTS(typed); index++)
        gtk_spin_button_update(typed[index]);
    PnCells cells = find_cells(self);
    int first = gtk_spin_button_get_value_as_int(self->first), count = gtk_spin_button_get_value_as_int(self->count);
    g_autofree PnPicture *pictures = g_new(PnPicture, count);
    for (int index = 0; index < count; index++)
        pictures[index] = pn_cells_picture(&cells, first + index);
    guint target = gtk_drop_down_get_selected(self->target);
    pn_picture_choice_use(self->workspace, self->library, pictures, count, MIN(target, PN_SCOPE_ALL),
                          target == TARGET_FACING_STILL);
    gtk_window_close(GTK_WINDOW(self));
}

static void on_files(GtkWidget *owner, const char *const *paths, void *data G_GNUC_UNUSED)
{
    PnPictureDialog *self = PN_PICTURE_DIALOG(owner);
    g_autoptr(GError) error = NULL;
    if (paths && paths[1]) {
        if (pn_picture_choice_use_files(self->workspace, paths, &error))
            gtk_window_close(GTK_WINDOW(self));
    } else if (paths) {
        PnPicture picture;
        g_autoptr(PnImage) image = pn_picture_choice_open(self->workspace, &self->library, paths[0], &picture, &error);
        if (image)
            list_sheets(self, &picture);
    }
    if (error)
        pn_show_error(owner, _("Cannot Open the Picture"), error->message);
}

static void on_open(PnPictureDialog *self)
{
    const PnSource *source = self->like.source ? pn_document_source(self->library, self->like.source) : NULL;
    const char *beside = source ? source->path : pn_workspace_path(self->workspace);
    g_autofree char *folder = beside ? g_path_get_dirname(beside) : NULL;
    PnFileRequest request = {PN_CHOOSE_OPEN_MANY, _("Open Pictures"), _("Pictures"), pn_picture_extensions, folder};
    pn_choose_file(GTK_WIDGET(self), &request, on_files, NULL);
}

void pn_picture_dialog_present(GtkWidget *owner, PnWorkspace *workspace, const char *path)
{
    PnPictureDialog *self =
        g_object_new(pn_picture_dialog_get_type(), "transient-for", gtk_widget_get_root(owner), NULL);
    self->workspace = g_object_ref(workspace);
    self->library = pn_workspace_draft(workspace);
    gtk_label_set_text(self->notice, _("Open a PNG file: one picture, or a sheet of them."));
    PnScope scope = pn_workspace_scope(workspace);
    gtk_drop_down_set_selected(self->target, scope == PN_SCOPE_ALL ? PN_SCOPE_POSE : scope);
    PnPicture start;
    list_sheets(self, pn_picture_choice_start(workspace, &start) ? &start : NULL);
    gtk_window_present(GTK_WINDOW(self));
    if (path)
        on_files(GTK_WIDGET(self), (const char *[]){path, NULL}, NULL);
    else if (!self->sheets->len)
        on_open(self);
}

static void pn_picture_dialog_dispose(GObject *object)
{
    PnPictureDialog *self = PN_PICTURE_DIALOG(object);
    self->listening = false;
    g_clear_object(&self->workspace);
    g_clear_pointer(&self->library, pn_node_unref);
    g_clear_pointer(&self->sheets, g_array_unref);
    g_clear_pointer(&self->sheet, pn_image_unref);
    G_OBJECT_CLASS(pn_picture_dialog_parent_class)->dispose(object);
}

static void pn_picture_dialog_class_init(PnPictureDialogClass *class)
{
    G_OBJECT_CLASS(class)->dispose = pn_picture_dialog_dispose;
    g_type_ensure(PN_TYPE_SHEET_VIEW);
    PN_TEMPLATE(class, PnPictureDialog, "pose/picture-dialog.ui", view, source, target, names, width, height, margin,
                spacing, first, count, origin_x, origin_y, notice, summary, apply);
    PN_TEMPLATE_CALLBACKS(class, refresh, on_chosen, on_origin_placed, on_origin_typed, on_cell_size, on_sheet, on_open,
                          on_apply);
    gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(class), GDK_KEY_Escape, 0, "window.close", NULL);
}
