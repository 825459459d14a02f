// The longest that the real window stops answering, in each thing that an artist does, on the usual character and on
// ten times its actions, and on one of 1,024-px art. The baseline is painting the whole window when nothing has
// changed. It needs a display: tests/support/with-display tests/bench/run window [ACTIONS|large]
#include <stdio.h>

#include "app/editor/application.h"
#include "core/document/document-file.h"
#include "tests/bench/hero.h"
#include "tests/bench/stalls.h"
#include "tests/support/support.h"
#include "ui/common/settings.h"
#include "ui/window/window-private.h"

enum { GOAL_MS = 100, PATIENCE_SECONDS = 600 };

#define AWAIT(condition)                                                                                               \
    for (gint64 deadline = g_get_monotonic_time() + PATIENCE_SECONDS * G_TIME_SPAN_SECOND; !(condition);               \
         stalls_turn())                                                                                                \
    g_assert_cmpint(g_get_monotonic_time(), <, deadline)

static PnWindow *window;
static double baseline;

// Working the window

static bool is_called(GtkWidget *widget, const char *label)
{
    if (GTK_IS_BUTTON(widget) && g_strcmp0(gtk_button_get_label(GTK_BUTTON(widget)), label) == 0)
        return true;
    if (!GTK_IS_SPIN_BUTTON(widget))
        return false;
    g_autofree char *other =
        gtk_test_accessible_check_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label);
    return !other;
}

static GtkWidget *find(GtkWidget *widget, const char *label)
{
    if (!gtk_widget_get_mapped(widget))
        return NULL;
    GtkWidget *found = is_called(widget, label) ? widget : NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = find(child, label);
    return found;
}

/// The open dialog, or else the window.
static GtkWidget *front(void)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (GList *each = windows; each; each = each->next)
        if (gtk_window_get_transient_for(each->data) == GTK_WINDOW(window) && gtk_widget_get_visible(each->data))
            return each->data;
    return GTK_WIDGET(window);
}

static void set_number(const char *label, double value)
{
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(find(front(), label)), value);
}

static void click(const char *label)
{
    g_signal_emit_by_name(find(front(), label), "clicked");
}

static void activate(const char *action, const char *text)
{
    g_assert_true(g_action_group_get_action_enabled(G_ACTION_GROUP(window), action));
    g_action_group_activate_action(G_ACTION_GROUP(window), action, text ? g_variant_new_string(text) : NULL);
}

// Reporting

/// Prints the longest stalls since the last row.
static void report_now(const char *name)
{
    Stalls stalls = stalls_longest();
    baseline = baseline > 0 ? baseline : stalls.whole;
    printf("%-32s %8.1f %8.1f %8.1f %10.1f %8.0f%s\n", name, stalls.work, stalls.painting, stalls.whole,
           stalls.whole / baseline, stalls.clock, stalls.work > GOAL_MS ? "  over" : "");
    fflush(stdout);
    stalls_reset();
}

/// Counts all that follows from a step, too.
static void report(const char *name)
{
    stalls_await_quiet();
    report_now(name);
}

static void measure_baseline(void)
{
    stalls_await_quiet();
    stalls_reset();
    // GTK paints only what differs from the last frame, so the contents are hidden and shown again.
    for (int i = 0; i < 10; i++) {
        gtk_widget_set_opacity(GTK_WIDGET(window->toasts), i % 2 ? 1 : 0);
        stalls_await_paint();
    }
    baseline = 0;
    report_now("repaint, idle (baseline)");
}

// What an artist does

static void open_window(const char *name)
{
    stalls_turn();
    stalls_reset();
    window = pn_window_new();
    pn_window_present(window);
    stalls_await_paint();
    if (name)
        report(name);
}

static void close_window(void)
{
    pn_autosave_discard(pn_file_bar_autosave(window->file_bar));
    gtk_window_destroy(GTK_WINDOW(window));
    report("close");
}

static void save_at(const char *path, const char *name)
{
    activate("save-to", path);
    AWAIT(!pn_edited_file_is_saving(window->file));
    g_assert_false(pn_workspace_is_modified(window->workspace));
    report(name);
}

static void visit_views(void)
{
    const struct {
        const char *name, *action, *target;
    } places[] = {
        {"Moves", "view", "moves"},          {"Wardrobe", "view", "wardrobe"},
        {"Crowd", "wardrobe-page", "crowd"}, {"Missing Art", "wardrobe-page", "missing-art"},
        {"Stage", "view", "stage"},          {"Pose", "view", "pose"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(places); i++) {
        g_autofree char *shown = g_strconcat("switch to ", places[i].name, NULL);
        g_autofree char *undone = g_strconcat(i % 2 ? "redo in " : "undo in ", places[i].name, NULL);
        activate(places[i].action, places[i].target);
        report(shown);
        activate(i % 2 ? "redo" : "undo", NULL);
        report(undone);
    }
}

static void note_check(bool *checked, PnChange changes)
{
    *checked |= (changes & PN_CHANGE_PROBLEMS) != 0;
}

static void edit(void)
{
    activate("problems", NULL);
    report("unfold the problems");
    bool checked = false;
    gulong handler = g_signal_connect_swapped(window->workspace, "changed", G_CALLBACK(note_check), &checked);
    set_number("Frame duration", 80);
    stalls_await_paint();
    report_now("edit one frame");
    AWAIT(checked);
    g_signal_handler_disconnect(window->workspace, handler);
    report("problems check");

    pn_autosave_discard(pn_file_bar_autosave(window->file_bar));
    set_number("Layer offset X", 2); // a project opens with the scope of all actions
    stalls_await_paint();
    report_now("edit all actions");
    pn_autosave_flush(pn_file_bar_autosave(window->file_bar));
    report("draft");

    activate("add-anchor", NULL);
    report("add an anchor to every pose");
    activate("next-action", NULL);
    report("select another action");
    activate("propose-offsets", NULL);
    report("propose offsets");
}

static void change_facings(void)
{
    activate("facings", NULL);
    report("facings dialog");
    set_number("Number of facings", 2 * FACINGS);
    report("try 16 facings");
    click("Apply");
    g_assert_cmpint(pn_workspace_document(window->workspace)->facing_count, ==, 2 * FACINGS);
    report("apply 16 facings");
    activate("undo", NULL);
    report("undo that");
}

static void export(void)
{
    activate("export", NULL);
    report("export dialog");
    click("_Export");
    AWAIT(front() == GTK_WIDGET(window));
    report("export");
}

static void import(const char *sheet)
{
    guint before = pn_workspace_document(window->workspace)->sources.count;
    g_action_group_activate_action(G_ACTION_GROUP(window), "import-files", g_variant_new_strv(&sheet, 1));
    report("import dialog");
    click("Import");
    AWAIT(pn_workspace_document(window->workspace)->sources.count > before);
    report("import");
}

static void work_on_sample(void)
{
    open_window(NULL);
    measure_baseline();
    g_autofree char *sample = g_build_filename(pn_path(PN_PATH_SAMPLES), "guard", "guard.pantin", NULL);
    g_autofree char *copy = support_temp_path("guard.pantin");
    activate("open-copy", sample);
    AWAIT(window->has_project);
    report("open the guard sample");
    save_at(copy, "save it, with its art");
    const char *dialogs[] = {"preferences", "shortcuts", "help"};
    for (guint i = 0; i < G_N_ELEMENTS(dialogs); i++) {
        activate(dialogs[i], NULL);
        report(dialogs[i]);
        gtk_window_destroy(GTK_WINDOW(front()));
        stalls_turn();
    }
    close_window();
}

static void work_on_hero(int action_count)
{
    printf("\n%d cels\n", action_count * FRAMES * FACINGS * LAYERS);
    g_autofree char *path = support_temp_path("hero.pantin");
    g_autofree char *sheet = hero_sheet("more.png", 5, FRAMES, action_count);
    g_autoptr(PnDocument) document = hero_new(action_count);
    g_assert_true(pn_document_save(document, path, NULL));

    open_window("new window");
    activate("open-file", path);
    AWAIT(window->has_project);
    report("open");
    measure_baseline();
    edit();
    visit_views();
    save_at(path, "save");
    change_facings();
    export();
    import(sheet);
    close_window();
}

static void activate_with(const char *action, GVariant *parameter)
{
    g_action_group_activate_action(G_ACTION_GROUP(window), action, parameter);
}

static void pose_large_art(void)
{
    static const char *const steps[][2] = {
        {"nudge((1,0))", "nudge a layer"},
        {"step-frame(1)", "next frame"},
        {"turn-facing(1)", "next facing"},
        {"onion-skin", "onion skin"},
        {"nudge((1,0))", "nudge, with the onion skin"},
        {"onion-skin", "no onion skin"},
        {"tool::path", "path tool"},
        {"tool::foot", "foot tool"},
        {"propose-offsets", "propose offsets"},
        {"add-anchor", "add an anchor"},
        {"track-anchor", "track it"},
        {"select-all-frames", "select all frames"},
        {"fit-box", "fit a box to them"},
        {"tool::joint", "joint tool"},
        {"hold-foot", "hold a foot"},
        {"nudge((0,-8))", "bend a limb"},
        {"make-key", "make keys"},
        {"add-in-betweens", "add in-betweens"},
        {"tool::layer", "layer tool"},
        {"zoom(1)", "zoom to 100%"},
        {"nudge((1,0))", "nudge at 100%"},
        {"next-action", "select another action"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(steps); i++) {
        g_autofree char *action = NULL;
        g_autoptr(GVariant) parameter = NULL;
        g_assert_true(g_action_parse_detailed_name(steps[i][0], &action, &parameter, NULL));
        activate_with(action, parameter);
        report(steps[i][1]);
    }
}

static void work_on_large_art(void)
{
    printf("\n%d layers of %d px\n", LARGE_LAYERS, LARGE_CELL);
    g_autofree char *path = support_temp_path("large.pantin");
    g_autoptr(PnDocument) document = hero_new_large();
    g_assert_true(pn_document_save(document, path, NULL));
    open_window("new window");
    activate("open-file", path);
    AWAIT(window->has_project);
    report("open");
    measure_baseline();
    activate_with("step-layer", g_variant_new_int32(LARGE_LAYERS - 1));
    activate_with("nudge", g_variant_new("(ii)", 1, 0));
    report("nudge, with nothing turned");
    activate("tool", "joint");
    stalls_await_paint();
    set_number("Joint rotation", 20);
    report("turn every layer");
    activate_with("step-layer", g_variant_new_int32(1 - LARGE_LAYERS));
    activate("tool", "layer");
    pose_large_art();
    visit_views();
    close_window();
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL);
    g_log_set_default_handler(g_log_default_handler, NULL); // the tests' own prints debugging messages
    g_setenv("GSETTINGS_BACKEND", "memory", TRUE);
    g_autoptr(GtkApplication) application = GTK_APPLICATION(pn_application_new());
    g_application_set_flags(G_APPLICATION(application), G_APPLICATION_NON_UNIQUE);
    g_assert_true(g_application_register(G_APPLICATION(application), NULL, NULL));
    stalls_watch();

    printf("%-32s %8s %8s %8s %10s %8s\n", "longest stall, in ms", "work", "painting", "both", "x baseline",
           "by clock");
    bool large = argc > 1 && g_str_equal(argv[1], "large");
    if (!large) {
        work_on_sample();
        work_on_hero(argc > 1 ? (int)g_ascii_strtoll(argv[1], NULL, 10) : ACTIONS);
    }
    if (argc == 1)
        work_on_hero(10 * ACTIONS);
    if (argc == 1 || large)
        work_on_large_art();
    return 0;
}
