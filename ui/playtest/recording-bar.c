#include <glib/gi18n.h>

#include "core/node/file.h"
#include "core/workspace/play/preview-loop.h"
#include "ui/common/dialogs.h"
#include "ui/common/widgets.h"
#include "ui/playtest/panels.h"

enum { RATES = 6, LONGEST_COMPARED = 600 * PANTIN_TICKS_PER_SECOND };

static const PnUpdateRate rates[RATES] = {
    {0},
    {PANTIN_TICKS_PER_SECOND / 15},
    {PANTIN_TICKS_PER_SECOND / 30},
    {PANTIN_TICKS_PER_SECOND / 60},
    {PANTIN_TICKS_PER_SECOND / 144},
    {PANTIN_TICKS_PER_SECOND / 60, .hitches = true},
};
/// As win.update-rate takes them, and as they are shown.
static const char *const rate_words[RATES] = {"screen", "15", "30", "60", "144", "hitches"};
static const char *const rate_names[RATES] = {N_("Screen"), N_("15 Hz"),  N_("30 Hz"),
                                              N_("60 Hz"),  N_("144 Hz"), N_("Uneven")};

struct _PnRecordingBar {
    GtkBox parent;
    PnPlaytest *playtest;
    PnWorkspace *workspace;
    GActionMap *window;
    GtkBox *rates;
    GtkWidget *summary;
};

PN_DEFINE_TEMPLATE_TYPE(PnRecordingBar, pn_recording_bar, GTK_TYPE_BOX, "playtest/recording-bar.ui", rates, summary)

static void show_rate(GtkWidget *button, guint rate, const PnReplay *replay)
{
    const char *name = _(rate_names[rate]);
    g_autofree char *label = replay ? g_strdup_printf("%s %s", name, replay->same ? "✓" : "✗") : g_strdup(name);
    g_autofree char *tooltip =
        !replay ? g_strdup(rates[rate].hitches ? _("Update at an uneven frame rate")
                           : rate              ? _("Update as a game at this rate would")
                                               : _("Update as often as the screen"))
        : replay->same
            ? g_strdup_printf(_("Replay it at this rate. Updates: %u. The trace is the same."), (guint)replay->updates)
            : g_strdup_printf(_("Replay it at this rate. Updates: %u. The trace differs."), (guint)replay->updates);
    gtk_button_set_label(GTK_BUTTON(button), label);
    gtk_widget_set_tooltip_text(button, tooltip);
}

static char *summarise(const PnPlaytest *playtest, const PnReplay *replays)
{
    if (playtest->is_recording)
        return g_strdup(_("Recording… Press Record again to finish."));
    if (!playtest->recording)
        return g_strdup(_("Record a run to loop it while you edit, compare update rates, or keep it as a test."));
    double seconds = (double)pn_script_end(playtest->recording) / PANTIN_TICKS_PER_SECOND;
    if (!replays)
        return g_strdup_printf(_("%.1f s recorded, which is too long to compare here."), seconds);
    for (guint i = 0; i < RATES; i++) {
        if (!replays[i].same)
            return g_strdup_printf(_("%.1f s recorded. The result depends on the update rate."), seconds);
    }
    return g_strdup_printf(ngettext("%.1f s recorded. The result is the same at every rate: %u line of trace.",
                                    "%.1f s recorded. The result is the same at every rate: %u lines of trace.",
                                    replays[0].lines),
                           seconds, replays[0].lines);
}

static void compare(PnRecordingBar *self)
{
    g_autoptr(PnScript) recording = self->playtest->is_recording ? NULL : pn_playtest_script(self->playtest);
    PnPreviewLoop *preview_loop = pn_preview_loop_of(self->workspace);
    if (self->playtest->is_looping || preview_loop->driver->loop)
        pn_preview_loop_set_repeat(preview_loop, self->playtest->is_looping ? recording : NULL);
    bool compared = recording && pn_script_end(recording) <= LONGEST_COMPARED;
    PnReplay replays[RATES];
    if (compared)
        pn_compare_replays(pn_workspace_character(self->workspace), recording, rates, replays, RATES);
    GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(self->rates));
    for (guint i = 0; i < RATES; i++, button = gtk_widget_get_next_sibling(button))
        show_rate(button, i, compared && i > 0 ? &replays[i] : NULL);
    pn_label_take_text(self->summary, summarise(self->playtest, compared ? replays : NULL));
    pn_set_style(self->summary, "dim-label", !compared);
}

static void set_state(PnRecordingBar *self, const char *name, bool state)
{
    g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(self->window, name)),
                              g_variant_new_boolean(state));
}

/// Brings the commands, the preview and the comparison into line with the play-test.
static void settle(PnRecordingBar *self)
{
    const PnPlaytest *playtest = self->playtest;
    set_state(self, "record", playtest->is_recording);
    set_state(self, "loop-recording", playtest->is_looping);
    for (const char *const *name = (const char *[]){"loop-recording", "save-recording", "save-recording-to", NULL};
         *name; name++)
        pn_enable_action(self->window, *name, playtest->recording || playtest->is_recording);
    compare(self);
}

static void set_recording(GSimpleAction *action G_GNUC_UNUSED, GVariant *state, void *data)
{
    PnRecordingBar *self = data;
    (g_variant_get_boolean(state) ? pn_playtest_record : pn_playtest_finish_recording)(self->playtest);
    settle(self);
}

static void set_looping(GSimpleAction *action G_GNUC_UNUSED, GVariant *state, void *data)
{
    PnRecordingBar *self = data;
    pn_playtest_set_looping(self->playtest, g_variant_get_boolean(state));
    settle(self);
}

static void set_rate(GSimpleAction *action, GVariant *word, void *data)
{
    PnRecordingBar *self = data;
    for (guint i = 0; i < RATES; i++) {
        if (!g_str_equal(rate_words[i], g_variant_get_string(word, NULL)))
            continue;
        self->playtest->driver->rate = rates[i];
        g_simple_action_set_state(action, word);
        if (self->playtest->recording && !self->playtest->is_recording && (i > 0 || self->playtest->is_looping))
            pn_playtest_set_looping(self->playtest, true);
        settle(self);
    }
}

static void save_to(PnRecordingBar *self, const char *path)
{
    pn_playtest_finish_recording(self->playtest);
    settle(self);
    if (!self->playtest->recording)
        return;
    g_autoptr(GError) error = NULL;
    g_autoptr(PnScript) script = pn_playtest_script(self->playtest);
    g_autofree char *text = pn_script_to_text(script), *name = g_filename_display_basename(path);
    if (pn_file_write(path, text, strlen(text), &error))
        pn_workspace_notify(self->workspace, false, _("Saved the recording as “%s”."), name);
    else
        pn_show_error(GTK_WIDGET(self), _("Cannot Save the Recording"), error->message);
}

static void open_from(PnRecordingBar *self, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(PnScript) script = pn_script_load(path, &error);
    if (!script || !pn_script_check(script, pn_workspace_character(self->workspace), &error)) {
        pn_show_error(GTK_WIDGET(self), _("Cannot Play the Script"), error->message);
        return;
    }
    pn_playtest_set_recording(self->playtest, g_steal_pointer(&script));
    pn_playtest_set_looping(self->playtest, true);
    settle(self);
}

static void on_chosen(GtkWidget *owner, const char *const *paths, void *saving)
{
    if (paths)
        (saving ? save_to : open_from)(PN_RECORDING_BAR(owner), paths[0]);
}

void pn_recording_bar_use_file(PnRecordingBar *self, const char *path, bool saving)
{
    if (path) {
        (saving ? save_to : open_from)(self, path);
        return;
    }
    const char *project = pn_workspace_path(self->workspace), *name = pn_workspace_document(self->workspace)->name;
    g_autofree char *folder = project ? g_path_get_dirname(project) : NULL;
    g_autofree char *file = g_strdelimit(g_strconcat(name ? name : _("recording"), ".script", NULL), "/", '-');
    PnFileRequest request = {.mode = saving ? PN_CHOOSE_SAVE : PN_CHOOSE_OPEN,
                             .title = saving ? _("Save Recording") : _("Open Script"),
                             .folder = folder,
                             .name = saving ? file : NULL};
    pn_choose_file(GTK_WIDGET(self), &request, on_chosen, GINT_TO_POINTER(saving));
}

static void on_changed(PnRecordingBar *self, PnChange changes)
{
    if (changes & PN_CHANGE_OPENED) {
        pn_playtest_set_recording(self->playtest, NULL);
        settle(self);
    }
}

void pn_recording_bar_add_actions(PnRecordingBar *self, GActionMap *window)
{
    static const GActionEntry entries[] = {
        {"record", NULL, NULL, "false", set_recording},
        {"loop-recording", NULL, NULL, "false", set_looping},
        {"update-rate", NULL, "s", "'screen'", set_rate},
    };
    g_action_map_add_action_entries(window, entries, G_N_ELEMENTS(entries), self);
    self->window = window;
    g_signal_connect_object(self->workspace, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    settle(self);
}

GtkWidget *pn_recording_bar_new(PnPlaytest *playtest)
{
    PnRecordingBar *self = g_object_new(pn_recording_bar_get_type(), NULL);
    for (guint i = 0; i < RATES; i++) {
        GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "focus-on-click", false, NULL);
        gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", rate_words[i]);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.update-rate");
        gtk_box_append(self->rates, button);
    }
    self->playtest = playtest;
    self->workspace = playtest->driver->workspace;
    pn_watch(GTK_WIDGET(self), self->workspace, PN_CHANGE_DOCUMENT, compare);
    return GTK_WIDGET(self);
}
