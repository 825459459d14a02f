#include "ui/preview/preview.h"

#include "core/document/inputs.h"
#include "core/edit/facings.h"
#include "core/workspace/play/preview-loop.h"
#include "ui/common/keys.h"
#include "ui/common/widgets.h"
#include "ui/preview/driver-view.h"
#include "ui/preview/pad.h"

enum { MOST_REQUESTS_LISTED = 200 };
#define VERDICT_SECONDS 4.0

struct _PnPreview {
    AdwBin parent;
    PnWorkspace *workspace;
    PnPreviewLoop *preview_loop;
    PnDriverView *picture;
    GtkInscription *playing;
    GtkWidget *verdict, *hint;
    GtkMenuButton *requests;
    PnPad pad;
    PnId action; ///< that is playing
    int step;
    guint log_changes;
    guint playhead_tick; ///< on the window, while win.play is on
    double verdict_left; ///< seconds
};

G_DEFINE_FINAL_TYPE(PnPreview, pn_preview, ADW_TYPE_BIN)

void pn_show_verdict(GtkWidget *label, const PnPress *press)
{
    pn_label_take_text(label, pn_press_verdict(press));
    pn_set_style(label, "success", press->outcome == PN_PRESS_TAKEN);
    pn_set_style(label, "warning", press->outcome == PN_PRESS_BUFFERED || press->outcome == PN_PRESS_REPLACED);
    pn_set_style(label, "error", press->outcome == PN_PRESS_REFUSED || press->outcome == PN_PRESS_UNDONE);
}

static void show_verdict(PnPreview *self, double seconds)
{
    const PnInputLog *log = &self->preview_loop->driver->log;
    self->verdict_left -= seconds;
    if (log->changes != self->log_changes && log->count) {
        pn_show_verdict(self->verdict, &log->presses[0]);
        self->verdict_left = VERDICT_SECONDS;
    }
    self->log_changes = log->changes;
    gtk_widget_set_visible(self->verdict, self->verdict_left > 0);
}

static void show_playing(PnPreview *self, const PnAction *action, int facing)
{
    PnFacings facings = pn_document_facings(pn_workspace_document(self->workspace));
    g_autofree char *way = facings.count > 1 && facing < facings.count ? pn_facings_name(facings, facing) : NULL;
    g_autofree char *text = action ? g_strjoin(" · ", action->name, way, NULL) : NULL;
    gtk_inscription_set_text(self->playing, text);
}

static void on_tick(PnPreview *self, double seconds)
{
    show_verdict(self, seconds);
    pn_preview_loop_catch_up(self->preview_loop,
                             gdk_frame_clock_get_frame_time(gtk_widget_get_frame_clock(GTK_WIDGET(self))));
    pn_driver_view_set_route(self->picture, self->preview_loop->route);
    const PnAction *action = pn_driver_action(self->preview_loop->driver);
    const PnRun *run = self->preview_loop->driver->run;
    show_playing(self, action, pantin_actor_facing(run->actor, run->character->runtime));
    int step = pantin_actor_step(run->actor, run->character->runtime);
    if ((action ? action->node.id : 0) != self->action || step != self->step) {
        self->step = step;
        self->action = action ? action->node.id : 0;
        g_signal_emit_by_name(self, "playing", self->action, step);
    }
}

static void on_pointed(PnPreview *self, double angle)
{
    pn_preview_loop_apply(self->preview_loop, (PnScriptCommand){.verb = PN_VERB_STEER, .value = angle});
}

/// The hint listens for the keys. It is mapped last, so it has them ahead of the timeline for as long as it shows.
static void on_focus(PnPreview *self)
{
    gtk_widget_set_visible(self->hint, gtk_widget_has_focus(GTK_WIDGET(self->picture)));
}

static bool on_key(GtkWidget *hint, guint key, guint code, GdkModifierType modifiers, bool pressed)
{
    PnPreview *self = g_object_get_data(G_OBJECT(hint), "preview");
    if (key == GDK_KEY_Escape && pressed) {
        gtk_root_set_focus(gtk_widget_get_root(hint), NULL);
        return true;
    }
    const PnDocument *document = pn_workspace_document(self->workspace);
    const char *input = NULL;
    PnPadChange change = pn_pad_on_event(&self->pad, document, key, code, modifiers, pressed, &input);
    if (change == PN_PAD_BUTTON)
        pn_preview_loop_apply(self->preview_loop,
                              (PnScriptCommand){.verb = pressed ? PN_VERB_PRESS : PN_VERB_LIFT, .name = input});
    if (change == PN_PAD_STICK)
        pn_preview_loop_apply(self->preview_loop,
                              (PnScriptCommand){.verb = PN_VERB_STICK, .value = self->pad.x, .y = self->pad.y});
    return change != PN_PAD_UNUSED;
}

static void list_requests(GtkMenuButton *button, void *preview)
{
    g_autoptr(GArray) inputs = pn_document_inputs(pn_workspace_document(PN_PREVIEW(preview)->workspace));
    g_autoptr(GMenu) menu = g_menu_new();
    for (guint i = 0; i < MIN(inputs->len, MOST_REQUESTS_LISTED); i++) {
        const PnInput *input = &g_array_index(inputs, PnInput, i);
        pn_menu_append(menu, input->name, "win.request", input->name, input->key);
    }
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void pn_preview_class_init(PnPreviewClass *class)
{
    g_type_ensure(PN_TYPE_DRIVER_VIEW);
    PN_TEMPLATE(class, PnPreview, "preview/preview.ui", picture, playing, verdict, hint, requests);
    PN_TEMPLATE_CALLBACKS(class, on_tick, on_pointed, on_focus);
    PN_SIGNAL(class, "playing", 2, G_TYPE_UINT, G_TYPE_INT);
}

static void pn_preview_init(PnPreview *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_menu_button_set_create_popup_func(self->requests, list_requests, self, NULL);
    g_object_set_data(G_OBJECT(self->hint), "preview", self);
    pn_keys_listen(self->hint, on_key);
}

GtkWidget *pn_preview_new(PnWorkspace *workspace)
{
    PnPreview *self = g_object_new(pn_preview_get_type(), NULL);
    self->workspace = pn_keep(self, workspace);
    self->preview_loop = pn_preview_loop_of(workspace);
    pn_driver_view_set_driver(self->picture, self->preview_loop->driver, 0.68);
    return GTK_WIDGET(self);
}

static gboolean move_playhead(GtkWidget *window G_GNUC_UNUSED, GdkFrameClock *clock, void *workspace)
{
    pn_preview_loop_catch_up(pn_preview_loop_of(workspace), gdk_frame_clock_get_frame_time(clock));
    return G_SOURCE_CONTINUE;
}

/// The window drives the playhead, so that it moves even while no preview shows.
static void set_playing(GSimpleAction *action, GVariant *state, void *data)
{
    PnPreview *self = data;
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(data));
    if (self->preview_loop->moves_playhead == g_variant_get_boolean(state))
        return;
    pn_preview_loop_set_playing(self->preview_loop, g_variant_get_boolean(state));
    if (self->preview_loop->moves_playhead) {
        self->preview_loop->clock = g_get_monotonic_time();
        self->playhead_tick =
            gtk_widget_add_tick_callback(window, move_playhead, g_object_ref(self->workspace), g_object_unref);
    } else {
        gtk_widget_remove_tick_callback(window, self->playhead_tick);
    }
    g_simple_action_set_state(action, state);
}

static void set_speed(GSimpleAction *action, GVariant *state, void *self)
{
    double speed = g_variant_get_double(state);
    if (!(speed > 0 && speed <= 16))
        return;
    PN_PREVIEW(self)->preview_loop->driver->speed = speed;
    g_simple_action_set_state(action, state);
}

void pn_preview_add_actions(PnPreview *self, GActionMap *window)
{
    static const GActionEntry entries[] = {
        {"play", NULL, NULL, "false", set_playing},
        {"play-speed", NULL, "d", "1.0", set_speed},
    };
    g_action_map_add_action_entries(window, entries, G_N_ELEMENTS(entries), self);
}
