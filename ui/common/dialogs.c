#include "ui/common/dialogs.h"

#include <glib/gi18n.h>

#include "core/art/names.h"
#include "ui/common/widgets.h"

typedef struct {
    GtkWidget *owner;
    PnChosenFunc chosen;
    PnAnsweredFunc answered;
    void *data;
    const char *suffix, *path; ///< of a file to save; interned
} Pending;

static Pending *pending_new(GtkWidget *owner, PnChosenFunc chosen, PnAnsweredFunc answered, void *data)
{
    Pending *pending = g_new(Pending, 1);
    *pending = (Pending){g_object_ref(owner), chosen, answered, data};
    return pending;
}

static void pending_free(void *data, GClosure *closure G_GNUC_UNUSED)
{
    Pending *pending = data;
    g_object_unref(pending->owner);
    g_free(pending);
}

static GtkWindow *window_of(GtkWidget *owner)
{
    return GTK_WINDOW(gtk_widget_get_root(owner));
}

static bool owner_remains(const Pending *pending)
{
    GtkWindow *window = window_of(pending->owner);
    return window && gtk_widget_get_visible(GTK_WIDGET(window));
}

static GStrv chosen_paths(GtkFileChooser *chooser)
{
    g_autoptr(GListModel) files = gtk_file_chooser_get_files(chooser);
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    for (guint i = 0; i < g_list_model_get_n_items(files); i++) {
        g_autoptr(GFile) file = g_list_model_get_item(files, i);
        if (g_file_peek_path(file))
            g_strv_builder_add(paths, g_file_peek_path(file));
    }
    return g_strv_builder_end(paths);
}

static void answered_replace(GtkWidget *owner, guint replace, G_GNUC_UNUSED void *unused)
{
    const Pending *pending = g_object_get_data(G_OBJECT(owner), "pending-save");
    pending->chosen(owner, replace ? (const char *[]){pending->path, NULL} : NULL, pending->data);
}

/// The chooser has asked only about replacing the name as it was typed.
static void add_suffix(Pending *pending, const char *typed)
{
    g_autofree char *path = g_strconcat(typed, ".", pending->suffix, NULL), *name = g_filename_display_basename(path);
    g_autofree char *heading = g_strdup_printf(_("Replace “%s”?"), name);
    pending->path = g_intern_string(path);
    g_object_set_data_full(G_OBJECT(pending->owner), "pending-save", g_memdup2(pending, sizeof *pending), g_free);
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        pn_ask(pending->owner, heading, _("A file of that name is in the folder already."), NULL,
               (PnAnswer[]){{_("_Cancel")}, {_("_Replace"), ADW_RESPONSE_DESTRUCTIVE}, {NULL}}, answered_replace, NULL);
    else
        answered_replace(pending->owner, true, NULL);
}

static void chooser_responded(GtkFileChooser *chooser, int response, Pending *pending)
{
    g_auto(GStrv) paths = response == GTK_RESPONSE_ACCEPT ? chosen_paths(chooser) : NULL;
    const char *first = paths ? paths[0] : NULL;
    if (owner_remains(pending) && first && pending->suffix && !pn_file_has_extension(first, pending->suffix))
        add_suffix(pending, first);
    else if (owner_remains(pending))
        pending->chosen(pending->owner, first ? (const char *const *)paths : NULL, pending->data);
    g_object_unref(chooser);
}

static GtkFileFilter *suffix_filter_new(const PnFileRequest *request)
{
    GtkFileFilter *filter = g_object_new(GTK_TYPE_FILE_FILTER, "name", request->filter, NULL);
    for (const char *const *suffix = request->suffixes; *suffix; suffix++)
        gtk_file_filter_add_suffix(filter, *suffix);
    return filter;
}

static void add_filters(GtkFileChooser *chooser, const PnFileRequest *request)
{
    g_autoptr(GtkFileFilter) wanted =
        request->file_filter ? g_object_ref(request->file_filter) : suffix_filter_new(request);
    gtk_file_chooser_add_filter(chooser, wanted);
    g_autoptr(GtkFileFilter) any = g_object_new(GTK_TYPE_FILE_FILTER, "name", _("All files"), NULL);
    gtk_file_filter_add_pattern(any, "*");
    gtk_file_chooser_add_filter(chooser, any);
}

void pn_choose_file(GtkWidget *owner, const PnFileRequest *request, PnChosenFunc chosen, void *data)
{
    GtkFileChooserAction action = request->mode == PN_CHOOSE_SAVE     ? GTK_FILE_CHOOSER_ACTION_SAVE
                                  : request->mode == PN_CHOOSE_FOLDER ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER
                                                                      : GTK_FILE_CHOOSER_ACTION_OPEN;
    const char *accept = request->mode == PN_CHOOSE_FOLDER ? _("_Select") : NULL;
    GtkFileChooser *chooser =
        GTK_FILE_CHOOSER(gtk_file_chooser_native_new(request->title, window_of(owner), action, accept, NULL));
    gtk_file_chooser_set_select_multiple(chooser, request->mode == PN_CHOOSE_OPEN_MANY);
    if (request->filter || request->file_filter)
        add_filters(chooser, request);
    if (request->folder && g_file_test(request->folder, G_FILE_TEST_IS_DIR)) {
        g_autoptr(GFile) folder = g_file_new_for_path(request->folder);
        gtk_file_chooser_set_current_folder(chooser, folder, NULL);
    }
    if (request->name && request->mode == PN_CHOOSE_SAVE)
        gtk_file_chooser_set_current_name(chooser, request->name);
    Pending *pending = pending_new(owner, chosen, NULL, data);
    if (request->mode == PN_CHOOSE_SAVE && request->suffixes)
        pending->suffix = g_intern_string(request->suffixes[0]);
    g_signal_connect_data(chooser, "response", G_CALLBACK(chooser_responded), pending, pending_free, 0);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

// A response's id is its index.
static void dialog_responded(AdwMessageDialog *dialog G_GNUC_UNUSED, const char *response, Pending *pending)
{
    if (pending->answered && owner_remains(pending))
        pending->answered(pending->owner, (guint)g_ascii_strtoull(response, NULL, 10), pending->data);
}

void pn_ask(GtkWidget *owner, const char *heading, const char *body, GtkWidget *extra, const PnAnswer *answers,
            PnAnsweredFunc answered, void *data)
{
    // Messages name files, and a file's name need not be text.
    g_autofree char *text = g_utf8_make_valid(body ? body : "", -1);
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(window_of(owner), heading, text));
    for (guint i = 0; answers[i].label; i++) {
        g_autofree char *id = g_strdup_printf("%u", i);
        adw_message_dialog_add_response(dialog, id, answers[i].label);
        adw_message_dialog_set_response_appearance(dialog, id, answers[i].appearance);
        if (i == 0 || answers[i].appearance == ADW_RESPONSE_SUGGESTED)
            adw_message_dialog_set_default_response(dialog, id);
    }
    adw_message_dialog_set_extra_child(dialog, extra);
    adw_message_dialog_set_close_response(dialog, "0");
    g_signal_connect_data(dialog, "response", G_CALLBACK(dialog_responded), pending_new(owner, NULL, answered, data),
                          pending_free, 0);
    gtk_window_present(GTK_WINDOW(dialog));
}

void pn_show_error(GtkWidget *owner, const char *heading, const char *message)
{
    pn_ask(owner, heading, message, NULL, (PnAnswer[]){{_("_OK")}, {NULL}}, NULL, NULL);
}

void pn_show_uri(GtkWidget *owner, const char *uri)
{
    gtk_show_uri(window_of(owner), uri, GDK_CURRENT_TIME);
}

GtkWidget *pn_colour_button_new(const char *label)
{
    GtkWidget *button = g_object_new(GTK_TYPE_COLOR_BUTTON, "title", label, "modal", TRUE, NULL);
    pn_set_label(button, label);
    return button;
}

guint32 pn_colour_button_get(GtkWidget *button)
{
    GdkRGBA colour;
    gtk_color_chooser_get_rgba(GTK_COLOR_CHOOSER(button), &colour);
    return lroundf(colour.red * 255) << 16 | lroundf(colour.green * 255) << 8 | lroundf(colour.blue * 255);
}

void pn_colour_button_set(GtkWidget *button, guint32 colour)
{
    GdkRGBA rgba = {(colour >> 16 & 255) / 255.0f, (colour >> 8 & 255) / 255.0f, (colour & 255) / 255.0f, 1};
    if (colour != pn_colour_button_get(button))
        gtk_color_chooser_set_rgba(GTK_COLOR_CHOOSER(button), &rgba);
}
