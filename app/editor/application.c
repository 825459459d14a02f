#include "app/editor/application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#include "core/workspace/disk-queue.h"
#include "ui/common/paths.h"
#include "ui/common/settings.h"
#include "ui/common/widgets.h"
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
    gtk_window_present(GTK_WINDOW(pn_window_new(application)));
}

static void quit(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED, void *application)
{
    g_autoptr(GList) windows = g_list_copy(gtk_application_get_windows(application));
    for (GList *window = windows; window; window = window->next) {
        // Closing one window may have taken its dialogs with it.
        if (g_list_find(gtk_application_get_windows(application), window->data))
            gtk_window_close(window->data);
    }
}

// Nobody is there to answer a question, so unsaved work is left as drafts.
static gboolean terminate(void *application)
{
    for (GList *windows; (windows = gtk_application_get_windows(application));) {
        if (PN_IS_WINDOW(windows->data))
            pn_window_keep_draft(windows->data);
        gtk_window_destroy(windows->data);
    }
    return G_SOURCE_CONTINUE;
}

#define RESOURCES "/io/github/pantin/Pantin/"

static void load_style(const char *path)
{
    // With no compositor, the clear margin that holds a shadow would be black.
    if (g_str_equal(path, RESOURCES "window/no-compositor.css") && gdk_display_is_composited(gdk_display_get_default()))
        return;
    g_autoptr(GtkCssProvider) provider = gtk_css_provider_new();
    gtk_css_provider_load_from_resource(provider, path);
    gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(provider),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static void load_styles(const char *folder)
{
    g_auto(GStrv) names = g_resources_enumerate_children(folder, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    for (guint i = 0; names && names[i]; i++) {
        g_autofree char *path = g_strconcat(folder, names[i], NULL);
        if (g_str_has_suffix(path, "/"))
            load_styles(path);
        else if (g_str_has_suffix(path, ".css"))
            load_style(path);
    }
}

static void apply_colour_scheme(GSettings *settings)
{
    g_autofree char *scheme = g_settings_get_string(settings, "colour-scheme");
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       g_str_equal(scheme, "dark")    ? ADW_COLOR_SCHEME_FORCE_DARK
                                       : g_str_equal(scheme, "light") ? ADW_COLOR_SCHEME_FORCE_LIGHT
                                                                      : ADW_COLOR_SCHEME_DEFAULT);
}

// GTK 4.8 names a button with a mnemonic twice over, as "_Save Save". Its label's own text is enough.
static gboolean mend_button_name(GSignalInvocationHint *hint G_GNUC_UNUSED, guint count G_GNUC_UNUSED,
                                 const GValue *arguments, void *data G_GNUC_UNUSED)
{
    GtkWidget *widget = g_value_get_object(&arguments[0]);
    GtkWidget *label = GTK_IS_BUTTON(widget) ? gtk_button_get_child(GTK_BUTTON(widget)) : NULL;
    if (GTK_IS_LABEL(label) && gtk_button_get_use_underline(GTK_BUTTON(widget))) {
        gtk_accessible_reset_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
        pn_set_label(widget, gtk_label_get_text(GTK_LABEL(label)));
    }
    return TRUE;
}

// With no compositor, the clear strip beside a popover's arrow would be black.
static gboolean drop_arrow(GSignalInvocationHint *hint G_GNUC_UNUSED, guint count G_GNUC_UNUSED,
                           const GValue *arguments, void *data G_GNUC_UNUSED)
{
    GtkWidget *widget = g_value_get_object(&arguments[0]);
    if (GTK_IS_POPOVER(widget) && !gdk_display_is_composited(gtk_widget_get_display(widget)))
        gtk_popover_set_has_arrow(GTK_POPOVER(widget), FALSE);
    return TRUE;
}

static void startup(GApplication *application)
{
    G_APPLICATION_CLASS(pn_application_parent_class)->startup(application);
    load_styles(RESOURCES);
    g_signal_add_emission_hook(g_signal_lookup("map", G_TYPE_FROM_CLASS(g_type_class_ref(GTK_TYPE_WIDGET))), 0,
                               mend_button_name, NULL, NULL);
    g_signal_add_emission_hook(g_signal_lookup("realize", GTK_TYPE_WIDGET), 0, drop_arrow, NULL, NULL);
    gtk_icon_theme_add_search_path(gtk_icon_theme_get_for_display(gdk_display_get_default()), pn_path(PN_PATH_ICONS));
    gtk_window_set_default_icon_name(APPLICATION_ID);
    g_signal_connect(pn_settings(), "changed::colour-scheme", G_CALLBACK(apply_colour_scheme), NULL);
    apply_colour_scheme(pn_settings());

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
    pn_disk_queue_finish();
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
    PnWindow *window = windows ? windows->data : pn_window_new(GTK_APPLICATION(application));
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
