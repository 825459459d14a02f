#include "ui/pose/picture-dialog.h"

#include <glib/gi18n.h>

#include "core/document/layer-edit.h"
#include "core/document/picture-edit.h"
#include "core/workspace/sight.h"
#include "ui/common/dialogs.h"
#include "ui/pose/sheet-view.h"

/// The rows of `target` are the scopes, and then this.
enum { TARGET_FACING_STILL = PN_SCOPE_ALL + 1 };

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
    PnPicture like; ///< a cell on the grid
    bool listening; ///< false while the widgets are being set
};

G_DEFINE_FINAL_TYPE(PnPictureDialog, pn_picture_dialog, ADW_TYPE_WINDOW)

static const PnPicture *nearby_picture(PnPictureDialog *self)
{
    PnReach reach = pn_workspace_reach(self->workspace, PN_SCOPE_POSE);
    return pn_picture_nearby(self->library, &reach);
}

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
    pn_sheet_view_show(self->view, self->sheet, &cells, first, count);
    g_autofree char *summary = summarise(self, count);
    gtk_label_set_text(self->summary, summary);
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

static void on_origin_placed(PnPictureDialog *self, double x, double y)
{
    gtk_spin_button_set_value(self->origin_x, x);
    gtk_spin_button_set_value(self->origin_y, y);
}

static void on_cell_size(PnPictureDialog *self)
{
    if (!self->listening || !self->sheet)
        return;
    int margin = gtk_spin_button_get_value_as_int(self->margin);
    self->like = (PnPicture){self->like.source, self->like.sheet, .at = {margin, margin},
                             .size = {gtk_spin_button_get_value(self->width), gtk_spin_button_get_value(self->height)}};
    pn_cells_stand(self->sheet, &self->like, gtk_spin_button_get_value_as_int(self->spacing));
    on_origin_placed(self, self->like.origin[0], self->like.origin[1]);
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
    if (self->sheet && !self->like.size[0]) {
        const char *source = self->like.source;
        self->like = pn_cells_guess(self->sheet, nearby_picture(self));
        self->like.source = source;
    }
    self->listening = false;
    gtk_spin_button_set_value(self->width, self->like.size[0]);
    gtk_spin_button_set_value(self->height, self->like.size[1]);
    const PnSource *linked = pn_document_source(self->library, self->like.source);
    gtk_spin_button_set_value(self->margin, linked ? linked->margin : 0);
    gtk_spin_button_set_value(self->spacing, linked ? linked->spacing : 0);
    on_origin_placed(self, self->like.origin[0], self->like.origin[1]);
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
}

/// Commits the pictures, whose sources are the library's, and closes the dialog.
static void use(PnPictureDialog *self, PnPicture *pictures, guint count)
{
    PnDocument *draft = pn_workspace_draft(self->workspace);
    guint target = gtk_drop_down_get_selected(self->target);
    PnReach reach = pn_workspace_reach(self->workspace, MIN(target, PN_SCOPE_ALL));
    for (PnPicture *picture = pictures; picture < pictures + count; picture++)
        if (!pn_document_source(draft, picture->source))
            picture->source = pn_document_link_png(draft, pn_document_source(self->library, picture->source)->path);
    if (!draft->layers.count)
        pn_layer_insert(draft, &reach.selection, "body");
    if (count > 1)
        pn_picture_set_run(draft, &reach, pictures, count);
    else if (target == TARGET_FACING_STILL)
        pn_picture_set_still(draft, &reach, pictures);
    else
        pn_picture_set(draft, &reach, pictures);
    pn_workspace_commit(self->workspace, draft, ngettext("Choose Picture", "Choose Pictures", count), NULL,
                        &reach.selection);
    gtk_window_close(GTK_WINDOW(self));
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
    use(self, pictures, count);
}

/// Adds a file to the library and gives its pixels, or tells why it cannot.
static PnImage *open_png(PnPictureDialog *self, const char *path, PnPicture *picture)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(PnDocument) library = pn_node_copy(self->library);
    *picture = (PnPicture){pn_document_link_png(library, path)};
    const PnSource *source = picture->source ? pn_document_source(library, picture->source) : NULL;
    PnArtStore *art = pn_workspace_art(self->workspace);
    if (!source || !pn_art_store_reload(art, source, NULL, &error)) {
        pn_show_error(GTK_WIDGET(self), _("Cannot Open the Picture"),
                      error ? error->message : _("The project has no room for another source."));
        return NULL;
    }
    pn_node_unref(self->library);
    self->library = g_steal_pointer(&library);
    return pn_art_store_sheet(art, source, NULL, NULL);
}

static int compare_paths(const void *a, const void *b)
{
    g_autofree char *one = g_utf8_collate_key_for_filename(*(char *const *)a, -1);
    g_autofree char *other = g_utf8_collate_key_for_filename(*(char *const *)b, -1);
    return strcmp(one, other);
}

/// Several files are the frames of one run, in the order of their numbers.
static void use_files(PnPictureDialog *self, const char *const *chosen)
{
    g_auto(GStrv) paths = g_strdupv((char **)chosen);
    guint count = g_strv_length(paths);
    qsort(paths, count, sizeof *paths, compare_paths);
    g_autofree PnPicture *pictures = g_new(PnPicture, count);
    for (guint index = 0; index < count; index++) {
        g_autoptr(PnImage) image = open_png(self, paths[index], &pictures[index]);
        if (!image)
            return;
        pn_cells_whole(image, index ? &pictures[index - 1] : nearby_picture(self), &pictures[index]);
    }
    use(self, pictures, count);
}

static void on_files(GtkWidget *owner, const char *const *paths, void *data G_GNUC_UNUSED)
{
    PnPictureDialog *self = PN_PICTURE_DIALOG(owner);
    if (paths && paths[1]) {
        use_files(self, paths);
    } else if (paths) {
        PnPicture picture;
        g_autoptr(PnImage) image = open_png(self, paths[0], &picture);
        if (image)
            list_sheets(self, &picture);
    }
}

static void on_open(PnPictureDialog *self)
{
    const PnSource *source = self->like.source ? pn_document_source(self->library, self->like.source) : NULL;
    const char *beside = source ? source->path : pn_workspace_path(self->workspace);
    g_autofree char *folder = beside ? g_path_get_dirname(beside) : NULL;
    PnFileRequest request = {PN_CHOOSE_OPEN_MANY, _("Open PNG Files"), _("PNG pictures"), (const char *[]){"png", NULL},
                             folder};
    pn_choose_file(GTK_WIDGET(self), &request, on_files, NULL);
}

void pn_picture_dialog_present(GtkWidget *owner, PnWorkspace *workspace, const char *path)
{
    PnPictureDialog *self = g_object_new(PN_TYPE_PICTURE_DIALOG, "transient-for", gtk_widget_get_root(owner), NULL);
    self->workspace = g_object_ref(workspace);
    self->library = pn_workspace_draft(workspace);
    gtk_label_set_text(self->notice, _("Open a PNG file: one picture, or a sheet of them."));
    PnScope scope = pn_workspace_scope(workspace);
    gtk_drop_down_set_selected(self->target, scope == PN_SCOPE_ALL ? PN_SCOPE_POSE : scope);
    list_sheets(self, nearby_picture(self));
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
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = pn_picture_dialog_dispose;
    g_type_ensure(PN_TYPE_SHEET_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, "/io/github/pantin/Pantin/pose/picture-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, PnPictureDialog, view);
    gtk_widget_class_bind_template_child(widget_class, PnPictureDialog, source);
    gtk_widget_class_bind_template_child(widget_class, PnPictureDialog, target);
    gtk_widget_class_bind_template_child(widget_class, PnPictureDialog, names);
    gtk_widget_class_bind_template_child(widget_class, PnPictureDialog, width);
    gtk_widget_class_bind_template_child(widget_class, PnPictureDialog, height);
    gtk_widget_class_bind_template_child(widget_class, PnPictureDialog, margin);
    gtk_widget_class_bind_template_child(widget_class, PnPictureDialog, spacing);
    gtk_widget_class_bind_template_child(widget_class, PnPictureDialog, first);
    gtk_widget_class_bind_template_child(widget_class, PnPictureDialog, count);
    gtk_widget_class_bind_template_child(widget_class, PnPictureDialog, origin_x);
    gtk_widget_class_bind_template_child(widget_class, PnPictureDialog, origin_y);
    gtk_widget_class_bind_template_child(widget_class, PnPictureDialog, notice);
    gtk_widget_class_bind_template_child(widget_class, PnPictureDialog, summary);
    gtk_widget_class_bind_template_child(widget_class, PnPictureDialog, apply);
    gtk_widget_class_bind_template_callback(widget_class, refresh);
    gtk_widget_class_bind_template_callback(widget_class, on_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_origin_placed);
    gtk_widget_class_bind_template_callback(widget_class, on_cell_size);
    gtk_widget_class_bind_template_callback(widget_class, on_sheet);
    gtk_widget_class_bind_template_callback(widget_class, on_open);
    gtk_widget_class_bind_template_callback(widget_class, on_apply);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void pn_picture_dialog_init(PnPictureDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
