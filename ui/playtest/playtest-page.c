#include <glib/gi18n.h>

#include "core/document/inputs.h"
#include "ui/common/keys.h"
#include "ui/common/settings.h"
#include "ui/common/widgets.h"
#include "ui/playtest/panels.h"
#include "ui/preview/driver-view.h"
#include "ui/preview/pad.h"

struct _PnPlaytestPage {
    GtkBox parent;
    PnWorkspace *workspace;
    PnPlaytest *playtest;
    GtkBox *main;
    PnDriverView *picture;
    GtkInscription *status, *clock;
    GtkLabel *hint, *history, *other_history;
    GtkMenuButton *speed, *opponent;
    GtkWidget *level, *wall;
    PnMeterPanel *meter;
    GtkRange *scrubber;
    GtkScrolledWindow *buttons;
    PnLogPanel *log;
    PnInputsPanel *inputs;
    PnRecordingBar *recording;
    GSimpleAction *pause;
    PnSounds *sounds;
    PnPad pads[2]; ///< the keyboard, for each side
    PnGamepad gamepads[PN_MOST_GAMEPADS];
    int gamepad_count;
    bool audible, showing;
};

G_DEFINE_FINAL_TYPE(PnPlaytestPage, pn_playtest_page, GTK_TYPE_BOX)

/// As win.stage-opponent takes them, and as they are shown.
static const char *const opponents[PN_OPPONENT_COUNT][2] = {
    {"none", N_("No Opponent")},
    {"stand", N_("Dummy Stands")},
    {"block", N_("Dummy Blocks")},
    {"jump", N_("Dummy Jumps")},
    {"replay", N_("Dummy Replays the Recording")},
    {"player", N_("Second Player")},
};

static char *choose_hint(const PnPlaytest *playtest, int gamepads)
{
    const PnRun *run = playtest->driver->run;
    if (playtest->is_looping)
        return g_strdup(_("The recording is looping. Turn the loop off to take over."));
    if (pn_playtest_is_replaying(playtest))
        return g_strdup(_("The same inputs play again, until you press a key."));
    if (playtest->opponent == PN_OPPONENT_BLOCK && !playtest->dummy_input)
        return g_strdup(_("To block, it needs a branch to an action with a guard box."));
    if (playtest->opponent == PN_OPPONENT_JUMP && !playtest->dummy_input)
        return g_strdup(_("To jump, it needs a branch to an action that leaves the ground."));
    if (playtest->opponent == PN_OPPONENT_REPLAY && !playtest->recording)
        return g_strdup(_("Record what the dummy should do, with Ctrl+R."));
    if (pn_playtest_is_stuck(playtest))
        return g_strdup_printf(_("“%s” has no branch to “%s”."), pn_run_action(run),
                               pantin_actor_held(run->actor, run->character->runtime));
    if (playtest->paused)
        return g_strdup(_("Paused. Presses still count, at this very moment."));
    if (!pn_document_travel(run->character->document))
        return g_strdup(_("The arrow keys or WASD turn it. With an action named “walk”, they would move it too."));
    if (playtest->opponent == PN_OPPONENT_PLAYER)
        return g_strdup(gamepads ? _("The second player has the last gamepad.")
                                 : _("WASD for you. The arrows and the keypad for the second player."));
    return g_strdup(gamepads ? _("Steer with the gamepad, the arrow keys or WASD.")
                             : _("Steer with the arrow keys or WASD."));
}

static void show_status(PnPlaytestPage *self)
{
    const PnRun *run = self->playtest->driver->run;
    // While it plays, the clock shows tenths: a text that changes every frame would keep the window painting.
    g_autofree char *time =
        g_strdup_printf(_("%.*f s"), self->playtest->paused ? 3 : 1, (double)run->now / PANTIN_TICKS_PER_SECOND);
    gtk_inscription_set_text(self->clock, time);
    g_autofree char *status = g_strdup_printf(_("%s · frame %d"), pn_run_action(run),
                                              pantin_actor_frame(run->actor, run->character->runtime));
    gtk_inscription_set_text(self->status, pn_driver_action(self->playtest->driver) ? status : NULL);

    g_autofree char *hint = choose_hint(self->playtest, self->gamepad_count);
    gtk_label_set_label(self->hint, hint);
}

/// The scrubber counts seconds back from the latest moment, so it stands still during play.
static void show_scrubber(PnPlaytestPage *self)
{
    PantinTicks first, last;
    pn_playtest_span(self->playtest, &first, &last);
    self->showing = true;
    gtk_range_set_value(self->scrubber,
                        (double)MIN(self->playtest->driver->run->now - last, 0) / PANTIN_TICKS_PER_SECOND);
    self->showing = false;
}

static void show_training(PnPlaytestPage *self)
{
    const PnPlaytest *playtest = self->playtest;
    const PnDocument *document = pn_workspace_document(self->workspace);
    bool trains = playtest->opponent != PN_OPPONENT_NONE;
    // A body needs room to jump.
    pn_driver_view_set_driver(self->picture, playtest->driver, document->body && !trains ? 0.22 : 0.3);
    gtk_widget_set_visible(self->level, document->perspective == PN_SIDE_VIEW);
    gtk_widget_set_visible(self->wall, pn_playtest_offers_wall(playtest));
    gtk_widget_set_visible(GTK_WIDGET(self->meter), trains);
    double frame_rate = trains ? g_settings_get_double(pn_settings(), "frame-rate") : 0;
    if (trains)
        pn_meter_panel_show(self->meter, &playtest->meter, frame_rate);
    for (int side = 0; side < 2; side++) {
        g_autofree char *history = trains ? pn_playtest_history(playtest, side, frame_rate) : NULL;
        gtk_label_set_label(side ? self->other_history : self->history, history ? history : "");
    }
}

/// With a second player, the last gamepad is theirs. Start pauses, unless an input has it.
static void on_gamepad(GtkWidget *widget, int number, const PnGamepad *pad, int button)
{
    PnPlaytestPage *self = PN_PLAYTEST_PAGE(widget);
    int side = self->playtest->opponent == PN_OPPONENT_PLAYER && (number > 0 || self->gamepad_count == 1);
    if (button < 0) {
        pn_playtest_push(self->playtest, side, pad->x, pad->y);
        return;
    }
    bool down = pad->buttons >> button & 1;
    if (down && pn_inputs_panel_take_button(self->inputs, button))
        return;
    const char *input = pn_button_input(pn_workspace_document(self->workspace), button);
    if (input)
        pn_playtest_key(self->playtest, side, input, down);
    else if (down && g_str_equal(pn_button_words[button], "start"))
        self->playtest->paused = !self->playtest->paused;
}

static void on_tick(PnPlaytestPage *self, double seconds)
{
    const PnDriver *driver = self->playtest->driver;
    self->gamepad_count = pn_pad_poll(self->gamepads, GTK_WIDGET(self), on_gamepad);
    pn_inputs_panel_show_buttons(self->inputs, self->gamepad_count > 0);
    pn_playtest_elapse(self->playtest, seconds);
    pn_sounds_follow(self->sounds, driver, self->audible);
    pn_log_panel_show(self->log, &driver->log);
    show_training(self);
    g_simple_action_set_state(self->pause, g_variant_new_boolean(self->playtest->paused));
    show_status(self);
    show_scrubber(self);
}

static void on_scrubbed(PnPlaytestPage *self)
{
    if (self->showing)
        return;
    PantinTicks first, last;
    pn_playtest_span(self->playtest, &first, &last);
    pn_playtest_scrub(self->playtest, last + lround(gtk_range_get_value(self->scrubber) * PANTIN_TICKS_PER_SECOND));
}

static void on_pointed(PnPlaytestPage *self, double angle)
{
    pn_playtest_apply(self->playtest, (PnScriptCommand){.verb = PN_VERB_STEER, .value = angle});
}

static bool is_second_players(guint key)
{
    return (key >= GDK_KEY_Left && key <= GDK_KEY_Down) || (key >= GDK_KEY_KP_1 && key <= GDK_KEY_KP_8);
}

static bool on_key(GtkWidget *widget, guint key, guint code, GdkModifierType modifiers, bool pressed)
{
    PnPlaytestPage *self = PN_PLAYTEST_PAGE(widget);
    if (pressed && pn_inputs_panel_take_key(self->inputs, key))
        return true;
    const PnDocument *document = pn_workspace_document(self->workspace);
    int side = self->playtest->opponent == PN_OPPONENT_PLAYER && self->gamepad_count == 0 && is_second_players(key);
    if (side && key >= GDK_KEY_KP_1 && key <= GDK_KEY_KP_8) {
        // The keypad's digits stand for a gamepad's buttons.
        const char *button = pn_button_input(document, (int)(key - GDK_KEY_KP_1));
        if (button && pressed != pn_held_has(&self->playtest->sides[1].keys, button))
            pn_playtest_key(self->playtest, side, button, pressed);
        return true;
    }
    const char *input = NULL;
    PnPad *pad = &self->pads[side];
    PnPadChange change = pn_pad_on_event(pad, side ? NULL : document, key, code, modifiers, pressed, &input);
    if (change == PN_PAD_BUTTON)
        pn_playtest_key(self->playtest, side, input, pressed);
    if (change == PN_PAD_STICK)
        pn_playtest_push(self->playtest, side, pad->x, pad->y);
    return change != PN_PAD_UNUSED;
}

static void on_changed(PnPlaytestPage *self, PnChange changes)
{
    if (changes & PN_CHANGE_OPENED) {
        self->playtest->paused = false;
        pn_playtest_restart(self->playtest);
    }
}

static void on_map(PnPlaytestPage *self)
{
    pn_sounds_follow(self->sounds, self->playtest->driver, false);
    gtk_widget_grab_focus(GTK_WIDGET(self->picture));
}

// The actions that hold its state

PnPlaytest *pn_playtest_page_playtest(PnPlaytestPage *self)
{
    return self->playtest;
}

PnDriverView *pn_playtest_page_picture(PnPlaytestPage *self)
{
    return self->picture;
}

static void set_opponent(GSimpleAction *action, GVariant *state, void *data)
{
    PnPlaytestPage *self = data;
    for (PnOpponent opponent = 0; opponent < PN_OPPONENT_COUNT; opponent++) {
        if (!g_str_equal(opponents[opponent][0], g_variant_get_string(state, NULL)))
            continue;
        pn_playtest_set_opponent(self->playtest, opponent);
        pn_driver_view_set_opponent(self->picture, opponent ? self->playtest->sides[1].driver : NULL);
        gtk_menu_button_set_label(self->opponent, _(opponents[opponent][1]));
        g_simple_action_set_state(action, state);
    }
    // Keys that are down may now be the other side's.
    for (int side = 0; side < 2; side++) {
        self->pads[side] = (PnPad){0};
        self->playtest->sides[side].keys = (PnHeld){0};
    }
}

static void set_paused(GSimpleAction *action, GVariant *state, void *self)
{
    PN_PLAYTEST_PAGE(self)->playtest->paused = g_variant_get_boolean(state);
    g_simple_action_set_state(action, state);
}

static void set_speed(GSimpleAction *action, GVariant *state, void *self)
{
    double speed = g_variant_get_double(state);
    if (!(speed > 0 && speed <= 1))
        return;
    g_autofree char *number = pn_format_number(speed), *label = g_strconcat(number, "×", NULL);
    gtk_menu_button_set_label(PN_PLAYTEST_PAGE(self)->speed, label);
    PN_PLAYTEST_PAGE(self)->playtest->driver->speed = speed;
    g_simple_action_set_state(action, state);
}

static void set_wall(GSimpleAction *action, GVariant *state, void *self)
{
    pn_playtest_set_wall(PN_PLAYTEST_PAGE(self)->playtest, g_variant_get_boolean(state));
    g_simple_action_set_state(action, state);
}

static void set_boxes(GSimpleAction *action, GVariant *state, void *self)
{
    pn_driver_view_show_boxes(PN_PLAYTEST_PAGE(self)->picture, g_variant_get_boolean(state));
    g_simple_action_set_state(action, state);
}

static void set_sound(GSimpleAction *action, GVariant *state, void *self)
{
    PN_PLAYTEST_PAGE(self)->audible = g_variant_get_boolean(state);
    g_simple_action_set_state(action, state);
}

void pn_playtest_page_add_actions(PnPlaytestPage *self, GActionMap *window)
{
    static const GActionEntry entries[] = {
        {"stage-pause", NULL, NULL, "false", set_paused}, {"stage-speed", NULL, "d", "1.0", set_speed},
        {"stage-wall", NULL, NULL, "true", set_wall},     {"stage-boxes", NULL, NULL, "false", set_boxes},
        {"stage-sound", NULL, NULL, "true", set_sound},   {"stage-opponent", NULL, "s", "'none'", set_opponent},
    };
    g_action_map_add_action_entries(window, entries, G_N_ELEMENTS(entries), self);
    self->pause = g_object_ref(G_SIMPLE_ACTION(g_action_map_lookup_action(window, "stage-pause")));
    pn_recording_bar_add_actions(self->recording, window);
    g_signal_connect_object(self->workspace, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
}

static void pn_playtest_page_finalize(GObject *object)
{
    PnPlaytestPage *self = PN_PLAYTEST_PAGE(object);
    pn_sounds_free(self->sounds);
    pn_playtest_free(self->playtest);
    g_clear_object(&self->pause);
    g_object_unref(self->workspace);
    G_OBJECT_CLASS(pn_playtest_page_parent_class)->finalize(object);
}

static void pn_playtest_page_class_init(PnPlaytestPageClass *class)
{
    G_OBJECT_CLASS(class)->finalize = pn_playtest_page_finalize;
    g_type_ensure(PN_TYPE_DRIVER_VIEW);
    g_type_ensure(PN_TYPE_LOG_PANEL);
    g_type_ensure(PN_TYPE_METER_PANEL);
    PN_TEMPLATE(class, PnPlaytestPage, "playtest/playtest-page.ui", main, picture, status, clock, hint, speed, scrubber,
                buttons, log, history, other_history, opponent, level, wall, meter);
    PN_TEMPLATE_CALLBACKS(class, on_tick, on_pointed, on_scrubbed);
}

static void pn_playtest_page_init(PnPlaytestPage *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    self->sounds = pn_sounds_new();
    self->audible = true;
    gtk_widget_init_template(widget);
    g_autoptr(GMenu) menu = g_menu_new();
    for (PnOpponent opponent = 0; opponent < PN_OPPONENT_COUNT; opponent++)
        pn_menu_append(menu, _(opponents[opponent][1]), "win.stage-opponent", opponents[opponent][0], NULL);
    gtk_menu_button_set_menu_model(self->opponent, G_MENU_MODEL(menu));
    gtk_range_set_range(self->scrubber, -(double)PN_PLAYTEST_MEMORY / PANTIN_TICKS_PER_SECOND, 0);
    gtk_range_set_increments(self->scrubber, 0.05, 0.5);
    g_signal_connect(self, "map", G_CALLBACK(on_map), NULL);
    g_signal_connect_swapped(self, "unmap", G_CALLBACK(pn_sounds_forget), self->sounds);
    pn_keys_listen(widget, on_key);
    pn_keys_bind(widget, "Return|KP_Enter", "win.stage-pause");
    pn_keys_bind(widget, "BackSpace", "win.stage-restart");
    pn_keys_bind(widget, "Home", "win.stage-replay");
    pn_keys_bind(widget, "Delete", "win.stage-delete-solid");
    pn_keys_bind(widget, "period", "win.stage-step");
    pn_keys_bind(widget, "comma", "win.stage-step-back");
    pn_keys_bind(widget, "<Control>r", "win.record");
    pn_keys_bind(widget, "<Control>l", "win.loop-recording");
}

GtkWidget *pn_playtest_page_new(PnWorkspace *workspace)
{
    PnPlaytestPage *self = g_object_new(pn_playtest_page_get_type(), NULL);
    self->workspace = g_object_ref(workspace);
    self->playtest = pn_playtest_new(workspace);
    pn_driver_view_set_driver(self->picture, self->playtest->driver, 0.3);
    pn_level_tool_attach(self->picture, self->playtest);
    self->inputs = PN_INPUTS_PANEL(pn_inputs_panel_new(workspace));
    gtk_scrolled_window_set_child(self->buttons, GTK_WIDGET(self->inputs));
    self->recording = PN_RECORDING_BAR(pn_recording_bar_new(self->playtest));
    gtk_box_append(self->main, GTK_WIDGET(self->recording));
    return GTK_WIDGET(self);
}
