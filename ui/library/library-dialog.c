#include "ui/library/library-dialog.h"

#include <glib/gi18n.h>

#include "core/task/task.h"
#include "ui/common/dialogs.h"
#include "ui/common/widgets.h"
#include "ui/library/plan-view.h"

struct _PnLibraryDialog {
    AdwWindow parent;
    AdwWindowTitle *heading;
    GtkStack *pages;
    GtkWidget *accept_button, *reading, *message, *adds, *notes_button;
    GtkProgressBar *progress;
    GtkLabel *notes;
    AdwBin *place;

    PnWorkspace *workspace;
    const char *folder;
    PnLibraryPlan *plan; ///< NULL until the folder has been read
    bool corrected;      ///< since the plan was applied
};

G_DEFINE_FINAL_TYPE(PnLibraryDialog, pn_library_dialog, ADW_TYPE_WINDOW)

/// Reads the folder, or with a plan applies it again. The dialog leaves a plan alone meanwhile.
typedef struct {
    const char *folder;
    PnDocument *into;
    PnLibraryPlan *plan;
    bool is_final;
    PnTask *task;
    guint done;       ///< as last reported
    gint is_applying; ///< the reading is over
} Work;

static void note_progress(guint done, guint total, const char *path G_GNUC_UNUSED, void *data)
{
    Work *work = data;
    if (done < work->done)
        g_atomic_int_set(&work->is_applying, true);
    work->done = done;
    g_atomic_int_set(&work->task->progress, (gint)(1000 * done / MAX(total, 1)));
}

static void run(void *data, PnTask *task)
{
    Work *work = data;
    work->task = task;
    PnImportOptions options = pn_import_defaults;
    options.stride = true;
    options.progress = note_progress;
    options.data = work;
    g_autoptr(PnArtStore) art = pn_art_store_new();
    if (work->plan)
        pn_library_plan_apply(work->plan, &options, art, task->cancellable, &task->error);
    else
        work->plan = pn_library_plan_new(work->into, work->folder, &options, art, task->cancellable, &task->error);
}

static void clear_work(void *data)
{
    Work *work = data;
    pn_node_unref(work->into);
    g_clear_pointer(&work->plan, pn_library_plan_unref);
}

static void show_progress(void *dialog, void *data, double fraction, double seconds G_GNUC_UNUSED)
{
    GtkProgressBar *bar = PN_LIBRARY_DIALOG(dialog)->progress;
    gtk_progress_bar_set_text(bar, g_atomic_int_get(&((Work *)data)->is_applying) ? _("Making the parts…")
                                                                                  : _("Reading the pictures…"));
    gtk_progress_bar_set_fraction(bar, fraction);
}

static void finished(void *dialog, void *data, const GError *error);

static const PnTaskKind importing = {sizeof(Work), run, clear_work, finished, show_progress, PN_TASK_LATEST};

static void start(PnLibraryDialog *self, Work work)
{
    adw_bin_set_child(self->place, NULL);
    gtk_widget_set_sensitive(self->accept_button, false);
    gtk_progress_bar_set_fraction(self->progress, 0);
    gtk_stack_set_visible_child(self->pages, self->reading);
    pn_task_start(&importing, self, &work);
}

static void read_folder(PnLibraryDialog *self)
{
    bool adds = gtk_check_button_get_active(GTK_CHECK_BUTTON(self->adds));
    if (!self->folder)
        return;
    g_clear_pointer(&self->plan, pn_library_plan_unref);
    self->corrected = false;
    start(self, (Work){self->folder, adds ? pn_node_ref(pn_workspace_document(self->workspace)) : NULL});
}

static void show_summary(PnLibraryDialog *self)
{
    g_autoptr(GPtrArray) parts = pn_library_new_parts(self->plan->library, NULL);
    g_autoptr(GHashTable) layers = g_hash_table_new(NULL, NULL);
    guint part_count = 0, palette_count = 0;
    PN_EACH(PnLibraryPart, part, PN_ITEMS(parts)) {
        if (part->skip)
            continue;
        g_hash_table_add(layers, part->layer);
        part_count++;
        palette_count += part->palettes->len > 1 ? part->palettes->len : 0;
    }
    g_autofree char *summary = g_strdup_printf(_("Layers: %u · Parts: %u · Palettes: %u"), g_hash_table_size(layers),
                                               part_count, palette_count);
    adw_window_title_set_subtitle(self->heading, summary);
    gtk_widget_set_sensitive(self->accept_button, part_count > 0);
}

static void corrected(PnLibraryDialog *self)
{
    self->corrected = true;
    show_summary(self);
}

static void show_message(PnLibraryDialog *self, const char *text, bool is_error)
{
    gtk_label_set_text(GTK_LABEL(self->message), text);
    pn_set_style(self->message, "error", is_error);
    gtk_stack_set_visible_child(self->pages, self->message);
}

static void show_plan(PnLibraryDialog *self)
{
    const PnImport *import = self->plan->import;
    g_autoptr(GString) notes = g_string_new(NULL);
    for (guint i = 0; i < import->doubts->len; i++)
        g_string_append_printf(notes, "%s\n\n", g_array_index(import->doubts, PnDoubt, i).text);
    PN_EACH(char, note, PN_ITEMS(import->notes))
        g_string_append_printf(notes, "%s\n\n", note);
    gtk_label_set_text(self->notes, g_strchomp(notes->str));
    // The last note only counts what was taken in.
    pn_set_style(self->notes_button, "warning", import->doubts->len + import->notes->len > 1);
    gtk_widget_set_sensitive(self->notes_button, true);
    show_summary(self);
    if (!import->file_count && !self->corrected) {
        gtk_widget_set_sensitive(self->accept_button, false);
        show_message(self, _("The project has every file of this folder that it can use."), false);
        return;
    }
    adw_bin_set_child(self->place, pn_plan_view_new(self->workspace, self->plan));
    g_signal_connect_object(adw_bin_get_child(self->place), "corrected", G_CALLBACK(corrected), self,
                            G_CONNECT_SWAPPED);
    gtk_stack_set_visible_child(self->pages, GTK_WIDGET(self->place));
    gtk_widget_grab_focus(self->accept_button);
}

static void take_import(PnLibraryDialog *self)
{
    gtk_widget_grab_focus(self->accept_button); // a name that has been typed but not yet entered is meant too
    PnLibraryPlan *plan = self->plan;
    const PnDocument *present = pn_workspace_document(self->workspace);
    if (plan->into && plan->into != present) {
        pn_node_unref(plan->into); // the project changed on disk meanwhile
        plan->into = pn_node_ref(present);
        self->corrected = true;
    }
    if (self->corrected) {
        start(self, (Work){.plan = pn_library_plan_ref(plan), .is_final = true, .is_applying = true});
        return;
    }
    gtk_widget_set_visible(GTK_WIDGET(self), false);
    if (plan->into) {
        guint count = plan->import->file_count;
        pn_workspace_commit(self->workspace, pn_node_copy(plan->import->document), _("Import Library"), NULL, NULL);
        pn_workspace_notify(self->workspace, true, ngettext("%u file was taken in", "%u files were taken in", count),
                            count);
    } else {
        g_signal_emit_by_name(self, "created", plan->character);
    }
    gtk_window_destroy(GTK_WINDOW(self));
}

static void finished(void *dialog, void *data, const GError *error)
{
    PnLibraryDialog *self = dialog;
    Work *work = data;
    if (work->is_final && !error) {
        self->corrected = false;
        take_import(self);
    } else if (work->is_final) {
        show_plan(self);
        pn_show_error(GTK_WIDGET(self), _("Could Not Import the Library"), error->message);
    } else if (error) {
        show_message(self, error->message, true);
    } else {
        self->plan = g_steal_pointer(&work->plan);
        show_plan(self);
    }
}

static void decline(PnLibraryDialog *self)
{
    gtk_widget_set_visible(GTK_WIDGET(self), false);
    g_signal_emit_by_name(self, "declined", self->folder);
    gtk_window_destroy(GTK_WINDOW(self));
}

static void unrealize(GtkWidget *widget)
{
    pn_task_drop(&importing, widget);
    GTK_WIDGET_CLASS(pn_library_dialog_parent_class)->unrealize(widget);
}

static void finalize(GObject *object)
{
    g_clear_pointer(&PN_LIBRARY_DIALOG(object)->plan, pn_library_plan_unref);
    G_OBJECT_CLASS(pn_library_dialog_parent_class)->finalize(object);
}

static void pn_library_dialog_class_init(PnLibraryDialogClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    GTK_WIDGET_CLASS(class)->unrealize = unrealize;
    PN_SIGNAL(class, "created", 1, G_TYPE_POINTER);
    PN_SIGNAL(class, "declined", 1, G_TYPE_STRING);
    gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(class), GDK_KEY_Escape, 0, "window.close", NULL);
    PN_TEMPLATE(class, PnLibraryDialog, "library/library-dialog.ui", heading, pages, accept_button, reading, message,
                adds, notes_button, progress, notes, place);
    PN_TEMPLATE_CALLBACKS(class, take_import, read_folder, decline);
}

static void pn_library_dialog_init(PnLibraryDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

PnLibraryDialog *pn_library_dialog_present(GtkWindow *parent, PnWorkspace *workspace, const char *folder, bool can_add,
                                           bool adds)
{
    PnLibraryDialog *self = g_object_new(pn_library_dialog_get_type(), "transient-for", parent, NULL);
    self->workspace = pn_keep(self, workspace);
    g_object_set(self->adds, "visible", can_add, "active", can_add && adds, NULL);
    self->folder = pn_name(folder);
    read_folder(self);
    gtk_window_present(GTK_WINDOW(self));
    return self;
}
