#include "ui/import/import-dialog.h"

#include <glib/gi18n.h>

#include "core/image/picture.h"
#include "core/task/task.h"
#include "ui/import/import-form.h"
#include "ui/import/import-preview.h"
#include "ui/import/import-table.h"

#define QUIET_SECONDS 0.4

/// One run of the import, on a thread. It works on copies, so the dialog may go on or go away meanwhile.
typedef struct {
    GStrv paths;
    PnImportOptions options;
    GArray *corrections;
    PnDocument *into;
    PnArtStore *art;
    PnTask *task;
    const char *path; ///< the file being read
    PnImport *import;
    PnCharacter *character;
} Attempt;

struct _PnImportDialog {
    AdwWindow parent;
    AdwWindowTitle *heading;
    GtkStack *pages;
    GtkWidget *accept_button, *reading_page, *progress, *failure, *notes;
    PnImportPreview *preview;
    PnImportTable *table;
    PnImportForm *form;

    PnWorkspace *workspace;
    PnArtStore *art;  ///< of its own, so that the project keeps nothing of an import that is cancelled
    Attempt finished; ///< the last one, if it succeeded
    bool table_is_stale;
    bool accepted; ///< before the attempt had finished
};

G_DEFINE_FINAL_TYPE(PnImportDialog, pn_import_dialog, ADW_TYPE_WINDOW)

static guint created_signal;

static void clear_attempt(void *data)
{
    Attempt *attempt = data;
    g_strfreev(attempt->paths);
    pn_node_unref(attempt->options.cut);
    g_clear_pointer(&attempt->corrections, g_array_unref);
    pn_node_unref(attempt->into);
    g_clear_pointer(&attempt->art, pn_art_store_unref);
    g_clear_pointer(&attempt->import, pn_import_free);
    g_clear_pointer(&attempt->character, pn_character_unref);
    *attempt = (Attempt){0};
}

static void note_progress(guint done, guint total, const char *path, void *data)
{
    Attempt *attempt = data;
    g_atomic_int_set(&attempt->task->progress, (gint)(1000 * done / MAX(total, 1)));
    g_atomic_pointer_set(&attempt->path, path);
}

static void run_attempt(void *data, PnTask *task)
{
    Attempt *attempt = data;
    attempt->task = task;
    attempt->options.progress = note_progress;
    attempt->options.data = attempt;
    attempt->import = pn_import(attempt->into, (const char *const *)attempt->paths, &attempt->options, attempt->art,
                                task->cancellable, &task->error);
    if (attempt->import) {
        // The dialog's store also holds what earlier attempts read.
        g_autoptr(PnArtStore) used = pn_art_store_new();
        pn_art_store_adopt(used, attempt->art, attempt->import->document);
        attempt->character = pn_character_new(attempt->import->document, used, &task->error);
    }
}

static void show_progress(void *dialog, void *data, double fraction, double seconds)
{
    PnImportDialog *self = dialog;
    Attempt *attempt = data;
    const char *path = g_atomic_pointer_get(&attempt->path);
    if (path) {
        g_autofree char *name = g_filename_display_basename(path);
        g_autofree char *text = g_strdup_printf(_("Reading %s…"), name);
        gtk_progress_bar_set_text(GTK_PROGRESS_BAR(self->progress), text);
    }
    if (fraction > 0)
        gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->progress), fraction);
    else
        gtk_progress_bar_pulse(GTK_PROGRESS_BAR(self->progress));
    if (seconds >= QUIET_SECONDS)
        gtk_stack_set_visible_child(self->pages, self->reading_page);
}

static void play_chosen(PnImportDialog *self)
{
    const Attempt *attempt = &self->finished;
    if (attempt->character)
        pn_import_preview_play(self->preview, attempt->character, attempt->into, pn_import_table_action(self->table));
}

static char *summarise(const PnDocument *document)
{
    guint layer_count = document->layers.count, action_count = document->actions.count;
    g_autofree char *layers = g_strdup_printf(ngettext("%u layer", "%u layers", layer_count), layer_count);
    g_autofree char *actions = g_strdup_printf(ngettext("%u action", "%u actions", action_count), action_count);
    g_autofree char *facings =
        g_strdup_printf(ngettext("%d facing", "%d facings", document->facing_count), document->facing_count);
    return g_strjoin(" · ", layers, actions, facings, NULL);
}

static void show_import(PnImportDialog *self, const PnImport *import)
{
    if (self->table_is_stale)
        pn_import_table_show(self->table, import->plans);
    self->table_is_stale = false;
    g_autofree char *summary = summarise(import->document);
    adw_window_title_set_subtitle(self->heading, summary);
    g_autoptr(GString) notes = g_string_new(NULL);
    for (guint i = 0; i < import->doubts->len; i++)
        g_string_append_printf(notes, "%s%s", i ? "\n\n" : "", g_array_index(import->doubts, PnDoubt, i).text);
    for (guint i = 0; i < import->notes->len; i++)
        g_string_append_printf(notes, "%s%s", notes->len ? "\n\n" : "", (const char *)import->notes->pdata[i]);
    gtk_label_set_text(GTK_LABEL(self->notes), notes->str);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->preview),
                                import->origin_is_fixed ? NULL : _("Click where the character stands"));
    play_chosen(self);
    gtk_stack_set_visible_child(self->pages, GTK_WIDGET(self->preview));
}

static void correct(PnImportDialog *self);
static void finish_attempt(void *dialog, void *data, const GError *error);

static const PnTaskKind importing = {sizeof(Attempt), run_attempt,   clear_attempt,
                                     finish_attempt,  show_progress, PN_TASK_LATEST};

static void take_import(PnImportDialog *self)
{
    // A number that has been typed but not yet entered is meant too.
    gtk_widget_grab_focus(self->accept_button);
    self->accepted = true;
    if (pn_task_is_pending(&importing, self) || !self->finished.character)
        return;
    const Attempt *attempt = &self->finished;
    if (attempt->into && attempt->into != pn_workspace_document(self->workspace)) {
        correct(self); // the project changed on disk meanwhile
        return;
    }
    g_timeout_add_once(0, g_object_unref, g_object_ref(self)); // its rows are freed in a turn of their own
    const PnDocument *document = attempt->import->document;
    gtk_widget_set_visible(GTK_WIDGET(self), false);
    if (attempt->into) {
        pn_art_store_adopt(pn_workspace_art(self->workspace), self->art, document);
        pn_workspace_commit(self->workspace, pn_node_copy(document), _("Import Art"), NULL, NULL);
        pn_workspace_notify(self->workspace, true, _("The art was added to the project"));
    } else {
        g_signal_emit(self, created_signal, 0, attempt->character);
    }
    clear_attempt(&self->finished);
    gtk_window_destroy(GTK_WINDOW(self));
}

static void finish_attempt(void *dialog, void *data, const GError *error)
{
    PnImportDialog *self = dialog;
    Attempt *attempt = &self->finished;
    bool done = !error;
    clear_attempt(attempt);
    if (done) {
        *attempt = *(Attempt *)data;
        *(Attempt *)data = (Attempt){0};
    }
    if (done && self->accepted) {
        take_import(self);
        return;
    }
    self->accepted = false;
    gtk_widget_set_sensitive(self->accept_button, done);
    pn_import_form_show_guess(self->form, done ? attempt->import : NULL);
    if (done) {
        show_import(self, attempt->import);
    } else {
        gtk_label_set_text(GTK_LABEL(self->failure), error->message);
        gtk_stack_set_visible_child(self->pages, self->failure);
    }
}

/// Runs the import again. The table is left alone, as the artist may be typing in it.
static void correct(PnImportDialog *self)
{
    Attempt attempt = {pn_import_form_paths(self->form), *pn_import_form_options(self->form)};
    pn_node_ref(attempt.options.cut);
    attempt.options.corrections = attempt.corrections =
        g_array_copy((GArray *)pn_import_table_corrections(self->table));
    attempt.art = pn_art_store_ref(self->art);
    if (pn_import_form_adds(self->form))
        attempt.into = pn_node_ref(pn_workspace_document(self->workspace));
    pn_task_start(&importing, self, &attempt);
}

static void guess_again(PnImportDialog *self)
{
    self->table_is_stale = true;
    correct(self);
}

static void move_origin(PnImportDialog *self, int dx, int dy)
{
    if (!pn_task_is_pending(&importing, self))
        pn_import_form_move_origin(self->form, dx, dy);
}

static void unrealize(GtkWidget *widget)
{
    PnImportDialog *self = PN_IMPORT_DIALOG(widget);
    g_signal_handlers_disconnect_by_data(self->form, self);
    g_signal_handlers_disconnect_by_data(self->table, self);
    pn_task_drop(&importing, self);
    clear_attempt(&self->finished);
    GTK_WIDGET_CLASS(pn_import_dialog_parent_class)->unrealize(widget);
}

static void finalize(GObject *object)
{
    PnImportDialog *self = PN_IMPORT_DIALOG(object);
    g_clear_object(&self->workspace);
    pn_art_store_unref(self->art);
    G_OBJECT_CLASS(pn_import_dialog_parent_class)->finalize(object);
}

static void pn_import_dialog_class_init(PnImportDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget_class->unrealize = unrealize;
    created_signal = g_signal_new("created", PN_TYPE_IMPORT_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                                  1, G_TYPE_POINTER);
    g_type_ensure(PN_TYPE_IMPORT_FORM);
    g_type_ensure(PN_TYPE_IMPORT_PREVIEW);
    g_type_ensure(PN_TYPE_IMPORT_TABLE);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_set_template_from_resource(widget_class, "/io/github/pantin/Pantin/import/import-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, PnImportDialog, heading);
    gtk_widget_class_bind_template_child(widget_class, PnImportDialog, pages);
    gtk_widget_class_bind_template_child(widget_class, PnImportDialog, accept_button);
    gtk_widget_class_bind_template_child(widget_class, PnImportDialog, reading_page);
    gtk_widget_class_bind_template_child(widget_class, PnImportDialog, progress);
    gtk_widget_class_bind_template_child(widget_class, PnImportDialog, failure);
    gtk_widget_class_bind_template_child(widget_class, PnImportDialog, notes);
    gtk_widget_class_bind_template_child(widget_class, PnImportDialog, preview);
    gtk_widget_class_bind_template_child(widget_class, PnImportDialog, table);
    gtk_widget_class_bind_template_child(widget_class, PnImportDialog, form);
    gtk_widget_class_bind_template_callback(widget_class, take_import);
    gtk_widget_class_bind_template_callback(widget_class, correct);
    gtk_widget_class_bind_template_callback(widget_class, guess_again);
    gtk_widget_class_bind_template_callback(widget_class, move_origin);
    gtk_widget_class_bind_template_callback(widget_class, play_chosen);
}

static void pn_import_dialog_init(PnImportDialog *self)
{
    self->art = pn_art_store_new();
    gtk_widget_init_template(GTK_WIDGET(self));
}

PnImportDialog *pn_import_dialog_present(GtkWindow *parent, PnWorkspace *workspace, const char *const *paths,
                                         bool can_add)
{
    PnImportDialog *self = g_object_new(PN_TYPE_IMPORT_DIALOG, "transient-for", parent, NULL);
    self->workspace = g_object_ref(workspace);
    const PnDocument *project = can_add ? pn_workspace_document(workspace) : NULL;
    if (project)
        pn_art_store_adopt(self->art, pn_workspace_art(workspace), project);
    pn_import_form_start(self->form, paths, project);
    guess_again(self);
    gtk_window_set_focus(GTK_WINDOW(self), self->accept_button);
    gtk_window_present(GTK_WINDOW(self));
    return self;
}

void pn_import_dialog_choose_layer(PnImportDialog *self, const char *layer)
{
    pn_import_form_choose_layer(self->form, layer);
}

GtkFileFilter *pn_import_file_filter(void)
{
    GtkFileFilter *filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, _("Art files"));
    for (const char *const *extension = pn_picture_extensions; *extension; extension++)
        gtk_file_filter_add_suffix(filter, *extension);
    for (const PnImporter *importer = pn_importers; importer->kind; importer++)
        for (const char *const *extension = importer->extensions; *extension; extension++)
            gtk_file_filter_add_suffix(filter, *extension);
    return filter;
}
