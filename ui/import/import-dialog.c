#include "ui/import/import-dialog.h"

#include <glib/gi18n.h>

#include "core/image/picture.h"
#include "core/task/task.h"
#include "ui/common/dialogs.h"
#include "ui/common/template.h"
#include "ui/import/import-panel.h"
#include "ui/import/import-preview.h"
#include "ui/import/import-table.h"
#include "ui/import/layout-menu.h"
#include "ui/import/slicer.h"

#define QUIET_SECONDS 0.4

/// One run of the import, on a thread. It works on copies, so the dialog may go on or go away meanwhile.
typedef struct {
    PnImportChoices *choices;
    PnDocument *into;
    PnArtStore *art;
    PnTask *task;
    const char *path; ///< the file being read
    PnImportOutcome *outcome;
} Attempt;

struct _PnImportDialog {
    AdwWindow parent;
    AdwWindowTitle *heading;
    GtkStack *pages;
    GtkWidget *accept_button, *layouts, *reading_page, *progress, *failure;
    PnSlicer *slicer;
    PnImportPreview *preview, *side_preview; ///< the second plays while the slicer has the middle
    PnImportTable *table;
    PnImportPanel *panel;

    PnWorkspace *workspace;
    PnImportForm *form;
    PnArtStore *art;  ///< of its own, so that the project keeps nothing of an import that is cancelled
    PnDocument *into; ///< that the form's outcome adds to, or NULL
    bool can_add;
    bool failed;   ///< the last attempt did, so the outcome is not that of the choices
    bool accepted; ///< before the attempt had finished
};

G_DEFINE_FINAL_TYPE(PnImportDialog, pn_import_dialog, ADW_TYPE_WINDOW)

static guint created_signal;

static void clear_attempt(void *data)
{
    Attempt *attempt = data;
    pn_choices_free(attempt->choices);
    pn_node_unref(attempt->into);
    pn_art_store_unref(attempt->art);
    g_clear_pointer(&attempt->outcome, pn_import_outcome_free);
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
    attempt->choices->options.progress = note_progress;
    attempt->choices->options.data = attempt;
    attempt->outcome =
        pn_import_outcome_new(attempt->choices, attempt->into, attempt->art, task->cancellable, &task->error);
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
    // A sheet stays, as the artist may be at work on it.
    if (seconds >= QUIET_SECONDS && self->form->image)
        adw_window_title_set_subtitle(self->heading, gtk_progress_bar_get_text(GTK_PROGRESS_BAR(self->progress)));
    else if (seconds >= QUIET_SECONDS)
        gtk_stack_set_visible_child(self->pages, self->reading_page);
}

// Showing

static char *summarise(const PnImport *import)
{
    const PnDocument *document = import->document;
    guint layer_count = document->layers.count, action_count = document->actions.count, doubts = import->doubts->len;
    g_autofree char *layers = g_strdup_printf(ngettext("%u layer", "%u layers", layer_count), layer_count);
    g_autofree char *actions = g_strdup_printf(ngettext("%u action", "%u actions", action_count), action_count);
    g_autofree char *facings =
        g_strdup_printf(ngettext("%d facing", "%d facings", document->facing_count), document->facing_count);
    g_autofree char *unsure = g_strdup_printf(ngettext("%u guess to check", "%u guesses to check", doubts), doubts);
    return g_strjoin(" · ", layers, actions, facings, doubts ? unsure : NULL, NULL);
}

static void show_form(PnImportDialog *self)
{
    const PnImportForm *form = self->form;
    pn_slicer_show(self->slicer);
    pn_import_panel_show(self->panel);
    pn_import_table_show(self->table);
    gtk_widget_set_visible(self->layouts, form->image != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->side_preview), form->image != NULL);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "import.undo", form->undo->len > 0);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "import.redo", form->redo->len > 0);
}

/// Also for when the artist has chosen another clip.
static void show_outcome(PnImportDialog *self)
{
    const PnImportForm *form = self->form;
    const PnImportRow *row = pn_import_form_row(form, form->chosen);
    show_form(self);
    gtk_stack_set_visible_child(self->pages, form->image ? GTK_WIDGET(self->slicer) : GTK_WIDGET(self->preview));
    if (!form->outcome)
        return;
    PnImportPreview *preview = form->image ? self->side_preview : self->preview;
    g_autofree char *summary = summarise(form->outcome->import);
    adw_window_title_set_subtitle(self->heading, summary);
    gtk_widget_set_tooltip_text(GTK_WIDGET(preview),
                                form->outcome->import->origin_is_fixed ? NULL : _("Click where the character stands"));
    pn_import_preview_play(preview, form->outcome->character, self->into, row ? &row->plan : NULL);
}

static void play_cells(PnImportDialog *self, const GArray *cells)
{
    pn_import_preview_play_cells(self->side_preview, self->form, cells);
}

// Running

static void run_again(PnImportDialog *self);
static void finish_attempt(void *dialog, void *data, const GError *error);

static const PnTaskKind importing = {sizeof(Attempt), run_attempt,   clear_attempt,
                                     finish_attempt,  show_progress, PN_TASK_LATEST};

static void take_import(PnImportDialog *self)
{
    // A number that has been typed but not yet entered is meant too.
    gtk_widget_grab_focus(self->accept_button);
    self->accepted = pn_task_is_pending(&importing, self);
    if (self->accepted || self->failed)
        return;
    if (self->into && self->into != pn_workspace_document(self->workspace)) {
        self->accepted = true;
        run_again(self); // the project changed on disk meanwhile
        return;
    }
    g_timeout_add_once(0, g_object_unref, g_object_ref(self)); // its rows are freed in a turn of their own
    const PnImportOutcome *outcome = self->form->outcome;
    bool is_reopened = self->form->choices->reopened->len > 0;
    gtk_widget_set_visible(GTK_WIDGET(self), false);
    if (self->into) {
        pn_art_store_adopt(pn_workspace_art(self->workspace), self->art, outcome->import->document);
        pn_workspace_commit(self->workspace, pn_node_copy(outcome->import->document),
                            is_reopened ? _("Cut Sheet") : _("Import Art"), NULL, NULL);
        pn_workspace_notify(self->workspace, true, "%s",
                            is_reopened ? _("The sheet was cut again") : _("The art was added to the project"));
    } else {
        g_signal_emit(self, created_signal, 0, outcome->character);
    }
    gtk_window_destroy(GTK_WINDOW(self));
}

static void show_failure(PnImportDialog *self, const GError *error)
{
    gtk_label_set_text(GTK_LABEL(self->failure), error ? error->message : "");
    gtk_widget_set_visible(self->failure, error != NULL);
}

static void finish_attempt(void *dialog, void *data, const GError *error)
{
    PnImportDialog *self = dialog;
    Attempt *attempt = data;
    self->failed = error != NULL;
    if (error) {
        pn_import_form_show_refused(self->form, self->art);
    } else {
        pn_art_store_unref(self->art);
        self->art = pn_art_store_ref(attempt->outcome->art);
        pn_node_unref(self->into);
        self->into = g_steal_pointer(&attempt->into);
        pn_import_form_take(self->form, g_steal_pointer(&attempt->outcome));
    }
    if (self->accepted && !error) {
        take_import(self);
        return;
    }
    self->accepted = false;
    gtk_widget_set_sensitive(self->accept_button, !error);
    show_failure(self, error);
    show_outcome(self);
}

static void run_again(PnImportDialog *self)
{
    Attempt attempt = {pn_choices_copy(self->form->choices), .art = pn_art_store_ref(self->art)};
    if (pn_import_panel_adds(self->panel))
        attempt.into = pn_node_ref(pn_workspace_document(self->workspace));
    pn_task_start(&importing, self, &attempt);
}

/// The controls that show a guess wait for the outcome.
static void changed(PnImportDialog *self)
{
    run_again(self);
    pn_slicer_show(self->slicer);
    pn_import_table_show(self->table);
}

static void move_origin(PnImportDialog *self, int dx, int dy)
{
    pn_import_form_begin(self->form, NULL);
    pn_slice_move_origin(self->form, dx, dy);
    changed(self);
}

static void take_key(PnImportDialog *self, guint colour)
{
    pn_import_form_begin(self->form, NULL);
    pn_slice_set_key(self->form, colour);
    changed(self);
}

static void pick_key(PnImportDialog *self)
{
    if (self->form->image)
        pn_slicer_set_tool(self->slicer, PN_SLICE_KEY);
    else
        pn_import_preview_pick_colour(self->preview);
}

static void name_clip(PnImportDialog *self)
{
    pn_import_table_edit_name(self->table);
}

static void leave_name(PnImportDialog *self)
{
    if (self->form->image)
        pn_slicer_focus(self->slicer);
    else
        gtk_widget_grab_focus(self->accept_button);
}

// Actions

#define ACTION(name)                                                                                                   \
    static void name(PnImportDialog *self, const char *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED)

ACTION(undo)
{
    pn_slicer_cancel_drag(self->slicer);
    if (pn_import_form_undo(self->form, g_str_equal(action, "import.redo")))
        run_again(self);
}

ACTION(cancel)
{
    if (!pn_slicer_cancel_drag(self->slicer))
        gtk_window_close(GTK_WINDOW(self));
}

ACTION(choose_tool)
{
    pn_slicer_set_tool(self->slicer, g_variant_get_int32(parameter));
    if (self->form->image)
        pn_slicer_focus(self->slicer);
    else if (g_variant_get_int32(parameter) == PN_SLICE_KEY)
        pick_key(self);
}

ACTION(zoom)
{
    pn_slicer_zoom(self->slicer, g_variant_get_int32(parameter));
}

ACTION(rename_clip)
{
    name_clip(self);
}

ACTION(delete_clip)
{
    const PnImportRow *row = pn_import_form_row(self->form, self->form->chosen);
    if (!row)
        return;
    g_autoptr(GArray) none = g_array_new(false, false, sizeof(int));
    pn_import_form_begin(self->form, NULL);
    if (row->cells)
        pn_slice_set_cells(self->form, none, false);
    else
        pn_import_form_correct(self->form, self->form->chosen, NULL, row->plan.angle);
    changed(self);
}

ACTION(use_layout)
{
    const char *name = g_variant_get_string(parameter, NULL);
    const PnDocument *project = pn_workspace_document(self->workspace);
    const PnSource *model = g_str_equal(action, "import.cut-like") ? pn_document_source(project, name) : NULL;
    g_autoptr(GError) error = NULL;
    g_autoptr(PnCut) layout = model ? pn_source_layout(project, model, pn_workspace_art(self->workspace), &error)
                                    : pn_layout_load(name, &error);
    if (!layout) {
        pn_show_error(GTK_WIDGET(self), _("The Layout Cannot Be Used"), error->message);
        return;
    }
    pn_import_form_begin(self->form, NULL);
    pn_choices_use_layout(self->form->choices, layout);
    run_again(self);
}

ACTION(save_layout)
{
    const PnSource *source = pn_import_form_source(self->form);
    g_autoptr(PnCut) layout =
        source ? pn_source_layout(self->form->outcome->import->document, source, self->art, NULL) : NULL;
    if (layout)
        pn_layout_ask_to_save(GTK_WIDGET(self), layout, source->name);
}

static void list_layouts(GtkMenuButton *button, void *dialog)
{
    PnImportDialog *self = dialog;
    g_autoptr(GMenuModel) menu = pn_layout_menu_new(self->can_add ? pn_workspace_document(self->workspace) : NULL);
    gtk_menu_button_set_menu_model(button, menu);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "import.save-layout", !self->failed);
}

static void add_actions(GtkWidgetClass *class)
{
    static const struct {
        const char *name, *parameter;
        void (*activate)(PnImportDialog *self, const char *action, GVariant *parameter);
    } actions[] = {{"import.undo", NULL, undo},
                   {"import.redo", NULL, undo},
                   {"import.cancel", NULL, cancel},
                   {"import.tool", "i", choose_tool},
                   {"import.zoom", "i", zoom},
                   {"import.rename-clip", NULL, rename_clip},
                   {"import.delete-clip", NULL, delete_clip},
                   {"import.use-layout", "s", use_layout},
                   {"import.cut-like", "s", use_layout},
                   {"import.save-layout", NULL, save_layout}};
    static const struct {
        const char *keys, *action;
        int number;
    } bindings[] = {{"Escape", "import.cancel"},
                    {"<Control>z", "import.undo"},
                    {"<Control><Shift>z|<Control>y", "import.redo"},
                    {"F2", "import.rename-clip"},
                    {"Delete", "import.delete-clip"},
                    {"c", "import.tool", PN_SLICE_CLIP},
                    {"g", "import.tool", PN_SLICE_GRID},
                    {"r", "import.tool", PN_SLICE_REGION},
                    {"o", "import.tool", PN_SLICE_ORIGIN},
                    {"i", "import.tool", PN_SLICE_KEY},
                    {"plus|equal|KP_Add", "import.zoom", 1},
                    {"minus|KP_Subtract", "import.zoom", -1},
                    {"0", "import.zoom"}};
    for (guint i = 0; i < G_N_ELEMENTS(actions); i++)
        gtk_widget_class_install_action(class, actions[i].name, actions[i].parameter,
                                        (GtkWidgetActionActivateFunc)(GCallback)actions[i].activate);
    for (guint i = 0; i < G_N_ELEMENTS(bindings); i++) {
        g_autoptr(GtkShortcut) shortcut = gtk_shortcut_new(gtk_shortcut_trigger_parse_string(bindings[i].keys),
                                                           gtk_named_action_new(bindings[i].action));
        if (g_str_equal(bindings[i].action, "import.tool") || g_str_equal(bindings[i].action, "import.zoom"))
            gtk_shortcut_set_arguments(shortcut, g_variant_new_int32(bindings[i].number));
        gtk_widget_class_add_shortcut(class, shortcut);
    }
}

static void unrealize(GtkWidget *widget)
{
    PnImportDialog *self = PN_IMPORT_DIALOG(widget);
    g_signal_handlers_disconnect_by_data(self->panel, self);
    g_signal_handlers_disconnect_by_data(self->table, self);
    g_signal_handlers_disconnect_by_data(self->slicer, self);
    pn_task_drop(&importing, self);
    GTK_WIDGET_CLASS(pn_import_dialog_parent_class)->unrealize(widget);
}

static void finalize(GObject *object)
{
    PnImportDialog *self = PN_IMPORT_DIALOG(object);
    g_clear_object(&self->workspace);
    g_clear_pointer(&self->form, pn_import_form_free);
    pn_art_store_unref(self->art);
    pn_node_unref(self->into);
    G_OBJECT_CLASS(pn_import_dialog_parent_class)->finalize(object);
}

static void pn_import_dialog_class_init(PnImportDialogClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    GTK_WIDGET_CLASS(class)->unrealize = unrealize;
    created_signal = g_signal_new("created", PN_TYPE_IMPORT_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                                  1, G_TYPE_POINTER);
    g_type_ensure(PN_TYPE_IMPORT_PANEL);
    g_type_ensure(PN_TYPE_IMPORT_PREVIEW);
    g_type_ensure(PN_TYPE_IMPORT_TABLE);
    g_type_ensure(PN_TYPE_SLICER);
    add_actions(GTK_WIDGET_CLASS(class));
    PN_TEMPLATE(class, PnImportDialog, "import/import-dialog.ui", heading, pages, accept_button, layouts, reading_page,
                progress, failure, slicer, preview, side_preview, table, panel);
    PN_TEMPLATE_CALLBACKS(class, take_import, changed, show_outcome, move_origin, take_key, pick_key, name_clip,
                          leave_name, play_cells);
}

static void pn_import_dialog_init(PnImportDialog *self)
{
    self->art = pn_art_store_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->layouts), list_layouts, self, NULL);
}

/// Takes over the choices.
static PnImportDialog *present(GtkWindow *parent, PnWorkspace *workspace, PnImportChoices *choices, bool can_add)
{
    PnImportDialog *self = g_object_new(PN_TYPE_IMPORT_DIALOG, "transient-for", parent, NULL);
    self->workspace = g_object_ref(workspace);
    self->form = pn_import_form_new(choices);
    self->can_add = can_add;
    const PnDocument *project = can_add ? pn_workspace_document(workspace) : NULL;
    if (project)
        pn_art_store_adopt(self->art, pn_workspace_art(workspace), project);
    if (choices->reopened->len) {
        gtk_window_set_title(GTK_WINDOW(self), _("Cut Sheet"));
        gtk_button_set_label(GTK_BUTTON(self->accept_button), _("Apply"));
    }
    // A sheet has use for all the room that the window has.
    gtk_window_set_default_size(GTK_WINDOW(self), CLAMP(gtk_widget_get_width(GTK_WIDGET(parent)) - 40, 1100, 1700),
                                CLAMP(gtk_widget_get_height(GTK_WIDGET(parent)) - 40, 600, 1100));
    pn_import_panel_start(self->panel, self->form, project);
    pn_import_table_start(self->table, self->form);
    pn_slicer_start(self->slicer, self->form);
    show_form(self);
    run_again(self);
    gtk_window_set_focus(GTK_WINDOW(self), self->accept_button);
    gtk_window_present(GTK_WINDOW(self));
    return self;
}

PnImportDialog *pn_import_dialog_present(GtkWindow *parent, PnWorkspace *workspace, const char *const *paths,
                                         bool can_add)
{
    return present(parent, workspace, pn_import_form_choices(paths), can_add);
}

void pn_import_dialog_reopen(GtkWindow *parent, PnWorkspace *workspace, const char *source)
{
    const PnDocument *project = pn_workspace_document(workspace);
    const PnSource *sheet =
        *source ? pn_document_source(project, source) : pn_selected_sheet(project, pn_workspace_selection(workspace));
    if (!pn_source_is_sheet(sheet)) {
        pn_workspace_notify(workspace, false, _("Only sheets and strips have a cut, and this art has none"));
        return;
    }
    g_auto(GStrv) names = pn_sheets_cut_alike(project, sheet->name);
    g_autoptr(PnArtStore) art = pn_art_store_new();
    pn_art_store_adopt(art, pn_workspace_art(workspace), project);
    present(parent, workspace, pn_choices_reopen(project, (const char *const *)names, art, NULL), true);
}

void pn_import_dialog_choose_layer(PnImportDialog *self, const char *layer)
{
    pn_import_panel_choose_layer(self->panel, layer);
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
