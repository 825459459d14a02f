#include "ui/files/file-bar.h"

#include <glib/gi18n.h>

#include "ui/common/dialogs.h"
#include "ui/common/widgets.h"

struct _PnFileBar {
    GtkBox parent;
    GtkWidget *text, *reload;
    PnEditedFile *file; ///< NULL once the window has closed
    PnEditor *editor;
    PnAutosave *autosave;
    PnWorkspace *workspace;
    const PnFileWords *words;
    void (*then)(void *data); ///< what waits for the work to be saved
    void *then_data;
    bool asking, discarded;
};

G_DEFINE_FINAL_TYPE(PnFileBar, pn_file_bar, GTK_TYPE_BOX)

// Saving

static void save(PnFileBar *self);
static void choose_path(PnFileBar *self);

static void failure_answered(GtkWidget *bar, guint answer, void *data G_GNUC_UNUSED)
{
    enum { CANCEL, SAVE_AS, OVERWRITE };
    PnFileBar *self = PN_FILE_BAR(bar);
    if (answer == SAVE_AS) {
        choose_path(self);
    } else if (answer == OVERWRITE) {
        pn_edited_file_keep(self->file);
        save(self);
    } else {
        self->then = NULL;
    }
}

static void report_failure(PnFileBar *self, const GError *error)
{
    bool conflict = g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
    g_autofree char *body = g_strjoin("\n\n", error->message,
                                      conflict ? _("Overwriting it would lose those changes.")
                                               : _("Your work is still open, and any earlier file is as it was."),
                                      NULL);
    PnAnswer answers[] = {{_("_Cancel")},
                          {_("Save _As…"), ADW_RESPONSE_SUGGESTED},
                          {conflict ? _("_Overwrite") : NULL, ADW_RESPONSE_DESTRUCTIVE},
                          {NULL}};
    pn_ask(GTK_WIDGET(self), _("Could Not Save"), body, NULL, answers, failure_answered, NULL);
}

static void saved(void *data, const GError *error)
{
    g_autoptr(PnFileBar) self = data;
    if (!self->file)
        return;
    if (error) {
        report_failure(self, error);
        return;
    }
    g_signal_emit_by_name(self, "saved");
    if (self->then)
        pn_file_bar_confirm(self, self->then, self->then_data);
}

static void save_at(PnFileBar *self, const char *path)
{
    pn_finish_typing(GTK_WIDGET(self));
    pn_edited_file_save(self->file, path, saved, g_object_ref(self));
}

static void path_chosen(GtkWidget *bar, const char *const *paths, void *data G_GNUC_UNUSED)
{
    PnFileBar *self = PN_FILE_BAR(bar);
    if (paths)
        save_at(self, paths[0]);
    else
        self->then = NULL;
}

char *pn_file_bar_folder(PnFileBar *self)
{
    g_auto(GStrv) recent = pn_recent_list();
    const char *own = pn_editor_path(self->editor), *project = pn_workspace_path(self->workspace);
    const char *near = own ? own : project ? project : recent[0];
    return near ? g_path_get_dirname(near) : NULL;
}

static void choose_path(PnFileBar *self)
{
    const char *suffix = pn_edited_file_type(self->file)->suffix;
    g_autofree char *folder = pn_file_bar_folder(self), *known_as = pn_editor_name(self->editor);
    g_autofree char *name = pn_editor_path(self->editor) ? g_strdup(known_as) : pn_safe_file_name(known_as, suffix);
    PnFileRequest request = {PN_CHOOSE_SAVE,
                             _(self->words->save_title),
                             _(self->words->filter),
                             (const char *[]){&suffix[1], NULL},
                             folder,
                             name};
    pn_choose_file(GTK_WIDGET(self), &request, path_chosen, NULL);
}

static void save(PnFileBar *self)
{
    pn_finish_typing(GTK_WIDGET(self));
    if (pn_editor_path(self->editor))
        save_at(self, pn_editor_path(self->editor));
    else
        choose_path(self);
}

static void save_to(PnFileBar *self, GVariant *path)
{
    save_at(self, g_variant_get_string(path, NULL));
}

// Leaving

static void question_answered(GtkWidget *bar, guint answer, void *data G_GNUC_UNUSED)
{
    enum { CANCEL, DISCARD, SAVE };
    PnFileBar *self = PN_FILE_BAR(bar);
    void (*then)(void *data) = self->then;
    self->then = answer == SAVE ? then : NULL;
    self->asking = false;
    self->discarded = answer == DISCARD;
    if (answer == SAVE)
        save(self);
    else if (answer == DISCARD && then)
        then(self->then_data);
}

void pn_file_bar_confirm(PnFileBar *self, void (*then)(void *data), void *data)
{
    if (self->asking)
        return;
    pn_finish_typing(GTK_WIDGET(self));
    self->then = then;
    self->then_data = data;
    self->discarded = false;
    if (pn_edited_file_is_saving(self->file))
        return;
    if (!pn_editor_is_modified(self->editor)) {
        self->then = NULL;
        then(data);
        return;
    }
    g_autofree char *name = pn_editor_name(self->editor);
    g_autofree char *body = g_strdup_printf(_("“%s” has changes that are not saved."), name);
    PnAnswer answers[] = {
        {_("_Cancel")}, {_("_Discard"), ADW_RESPONSE_DESTRUCTIVE}, {_("_Save"), ADW_RESPONSE_SUGGESTED}, {NULL}};
    self->asking = true;
    pn_ask(GTK_WIDGET(self), _(self->words->question), body, NULL, answers, question_answered, NULL);
}

void pn_file_bar_close(PnFileBar *self, bool confirmed)
{
    if (!self->file)
        return;
    if (confirmed && self->discarded)
        pn_autosave_discard(self->autosave);
    else
        pn_autosave_flush(self->autosave);
    g_signal_handlers_disconnect_by_data(self->file, self);
    g_clear_object(&self->autosave);
    g_clear_object(&self->file);
}

// The bar

static void file_changed(PnFileBar *self)
{
    PnDiskState state = pn_edited_file_state(self->file);
    gtk_widget_set_visible(GTK_WIDGET(self), state != PN_DISK_IN_STEP);
    gtk_widget_set_visible(self->reload, state == PN_DISK_CHANGED);
    if (state == PN_DISK_IN_STEP)
        return;
    g_autofree char *name = pn_editor_name(self->editor);
    g_autoptr(GString) text = g_string_new(NULL);
    if (state == PN_DISK_CHANGED)
        g_string_printf(text, _("Another program has changed “%s”, and you have unsaved changes."), name);
    else
        g_string_printf(text, _("The file can no longer be read: %s"), pn_edited_file_reason(self->file));
    g_string_replace(text, pn_editor_path(self->editor), name, 0); // or the folders would crowd out the cause
    pn_label_take_text(self->text, g_utf8_make_valid(text->str, -1));
}

static GtkWidget *add_button(PnFileBar *self, const char *label, const char *action, const char *tooltip)
{
    g_autofree char *name = g_strconcat("win.", self->words->action_prefix, action, NULL);
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "label", label, "action-name", name, "tooltip-text", tooltip, NULL);
    gtk_box_append(GTK_BOX(self), button);
    return button;
}

PnFileBar *pn_file_bar_new(PnEditedFile *file, PnWorkspace *workspace, const PnFileWords *words)
{
    PnFileBar *self = g_object_new(pn_file_bar_get_type(), "visible", FALSE, NULL);
    self->file = file;
    self->editor = pn_edited_file_editor(file);
    self->autosave = pn_autosave_new(file);
    self->workspace = workspace;
    self->words = words;
    self->reload =
        add_button(self, _("Reload"), "reload", _("Take what the file holds now. Undo brings your version back."));
    add_button(self, _("Keep Mine"), "keep-mine", _("Carry on with your version. Saving will replace the file."));
    g_signal_connect_swapped(file, "changed", G_CALLBACK(file_changed), self);
    return self;
}

void pn_file_bar_add_actions(PnFileBar *self, GActionMap *window)
{
    const struct {
        const char *name;
        GCallback activate;
        void *object;
        const GVariantType *parameter;
    } actions[] = {
        {"save", G_CALLBACK(save), self},
        {"save-as", G_CALLBACK(choose_path), self},
        {"save-to", G_CALLBACK(save_to), self, G_VARIANT_TYPE_STRING},
        {"reload", G_CALLBACK(pn_edited_file_reload), self->file},
        {"keep-mine", G_CALLBACK(pn_edited_file_keep), self->file},
    };
    for (guint i = 0; i < G_N_ELEMENTS(actions); i++) {
        g_autofree char *name = g_strconcat(self->words->action_prefix, actions[i].name, NULL);
        g_autoptr(GSimpleAction) action = g_simple_action_new(name, actions[i].parameter);
        g_signal_connect_object(action, "activate", actions[i].activate, actions[i].object, G_CONNECT_SWAPPED);
        g_action_map_add_action(window, G_ACTION(action));
    }
}

PnEditedFile *pn_file_bar_file(PnFileBar *self)
{
    return self->file;
}

PnAutosave *pn_file_bar_autosave(PnFileBar *self)
{
    return self->autosave;
}

static void dispose(GObject *object)
{
    pn_file_bar_close(PN_FILE_BAR(object), false);
    G_OBJECT_CLASS(pn_file_bar_parent_class)->dispose(object);
}

static void pn_file_bar_class_init(PnFileBarClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    PN_SIGNAL(class, "saved", 0);
}

static void pn_file_bar_init(PnFileBar *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "notice");
    self->text =
        g_object_new(GTK_TYPE_LABEL, "hexpand", TRUE, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);
    gtk_box_append(GTK_BOX(self), self->text);
}
