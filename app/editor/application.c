#include "app/editor/application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#include "core/task/task.h"
#include "ui/common/settings.h"
#include "ui/common/widgets.h"
#include "ui/files/file-bar.h"
#include "ui/window/window.h"

#define APPLICATION_ID "io.github.pantin.Pantin"

struct _PnApplication {
    AdwApplication parent;
};

G_DEFINE_FINAL_TYPE(PnApplication, pn_application, ADW_TYPE_APPLICATION)

// Keys that text fields also use are bound by the window, so that a field has them first.
static const struct {
    const char *action, *keys[3];
} accelerators[] = {
    {"app.new-window", {"<Control><Shift>n"}},
    {"app.quit", {"<Control>q"}},
    {"window.close", {"<Control>w"}},
    {"win.new", {"<Control>n"}},
    {"win.open", {"<Control>o"}},
    {"win.save", {"<Control>s"}},
    {"win.save-as", {"<Control><Shift>s"}},
    {"win.import", {"<Control>i"}},
    {"win.export", {"<Control>e"}},
    {"win.export-again", {"<Control><Shift>x"}},
    {"win.preferences", {"<Control>comma"}},
    {"win.shortcuts", {"<Control>question"}},
    {"win.help", {"F1"}},
    {"win.play-test", {"F7"}},
    {"win.sidebar", {"F9"}},
    {"win.view::pose", {"<Alt>1"}},
    {"win.view::moves", {"<Alt>2"}},
    {"win.view::wardrobe", {"<Alt>3"}},
    {"win.view::stage", {"<Alt>4"}},
};

static void new_window(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED, void *application)
{
    PnWindow *window = pn_window_new();
    if (!gtk_application_get_windows(application))
        pn_window_finish_building(window);
    pn_window_present(window);
}

/// A window that is still being built is not in the application's list, and cannot be closed.
static void finish_new_windows(void)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (GList *window = windows; window; window = window->next)
        if (PN_IS_WINDOW(window->data) && !gtk_widget_get_visible(window->data)) {
            pn_window_finish_building(window->data);
            gtk_window_present(window->data);
        }
}

static void quit(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED, void *application)
{
    finish_new_windows();
    g_autoptr(GList) windows = g_list_copy(gtk_application_get_windows(application));
    for (GList *window = windows; window; window = window->next) {
        // Closing one window may have taken its dialogs with it.
        if (g_list_find(gtk_application_get_windows(application), window->data))
            gtk_window_close(window->data);
    }
}

// Nobody is there to answer a question, so unsaved work is left as recoveries.
static gboolean terminate(void *application)
{
    finish_new_windows();
    for (GList *windows; (windows = gtk_application_get_windows(application));) {
        if (PN_IS_WINDOW(windows->data))
            pn_finish_typing(windows->data);
        gtk_window_destroy(windows->data);
    }
    return G_SOURCE_CONTINUE;
}

static void startup(GApplication *application)
{
    G_APPLICATION_CLASS(pn_application_parent_class)->startup(application);
    gtk_window_set_default_icon_name(APPLICATION_ID);
    pn_appearance_set_up();

    static const GActionEntry actions[] = {{"new-window", new_window}, {"quit", quit}};
    g_action_map_add_action_entries(G_ACTION_MAP(application), actions, G_N_ELEMENTS(actions), application);
    const char *preferences[] = {"colour-scheme", "vary-speed-unit", "duration-unit", "frame-rate"};
    for (guint i = 0; i < G_N_ELEMENTS(preferences); i++) {
        g_autoptr(GAction) action = g_settings_create_action(pn_settings(), preferences[i]);
        g_action_map_add_action(G_ACTION_MAP(application), action);
    }
    for (guint i = 0; i < G_N_ELEMENTS(accelerators); i++)
        gtk_application_set_accels_for_action(GTK_APPLICATION(application), accelerators[i].action,
                                              accelerators[i].keys);

    g_unix_signal_add(SIGTERM, terminate, application);
    g_unix_signal_add(SIGINT, terminate, application);
    g_unix_signal_add(SIGHUP, terminate, application);
    // Past a limit on file size, a write should fail and be reported, like one to a full disk.
    signal(SIGXFSZ, SIG_IGN);
}

static void shut_down(GApplication *application)
{
    pn_task_flush();
    g_settings_sync();
    G_APPLICATION_CLASS(pn_application_parent_class)->shutdown(application);
}

static void activate(GApplication *application)
{
    new_window(NULL, NULL, application);
}

static void open_files(GApplication *application, GFile **files, int count, const char *hint G_GNUC_UNUSED)
{
    GList *windows = gtk_application_get_windows(GTK_APPLICATION(application));
    while (windows && !PN_IS_WINDOW(windows->data))
        windows = windows->next;
    PnWindow *window = windows ? windows->data : pn_window_new();
    pn_window_finish_building(window);
    gtk_window_present(GTK_WINDOW(window));
    pn_window_open_files(window, files, count);
}

static int handle_local_options(GApplication *application G_GNUC_UNUSED, GVariantDict *options)
{
    if (!g_variant_dict_contains(options, "version"))
        return -1;
    g_print("pantin %s\n", PANTIN_PROJECT_VERSION);
    return EXIT_SUCCESS;
}

static void pn_application_class_init(PnApplicationClass *class)
{
    GApplicationClass *application = G_APPLICATION_CLASS(class);
    application->startup = startup;
    application->shutdown = shut_down;
    application->activate = activate;
    application->open = open_files;
    application->handle_local_options = handle_local_options;
}

static void pn_application_init(PnApplication *self)
{
    GApplication *application = G_APPLICATION(self);
    g_application_set_option_context_parameter_string(application, _("[FILE…]"));
    g_application_set_option_context_summary(application, _("Opens projects and scenes, or imports art files."));
    g_application_add_main_option(application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                  _("Print the version"), NULL);
}

PnApplication *pn_application_new(void)
{
    return g_object_new(PN_TYPE_APPLICATION, "application-id", APPLICATION_ID, "flags", G_APPLICATION_HANDLES_OPEN,
                        NULL);
}
