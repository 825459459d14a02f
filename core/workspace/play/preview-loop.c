#include "core/workspace/play/preview-loop.h"

#include "core/document/resolve.h"

enum {
    BREATH = 400 * PANTIN_TICKS_PER_MS,   ///< between two showings
    LEAVE = 1500 * PANTIN_TICKS_PER_MS,   ///< after the artist's own input
    LONGEST = 6000 * PANTIN_TICKS_PER_MS, ///< before the selection returns, whatever is going on
    PASSES_OF_A_FALL = 3,
};
#define SECONDS_OF_A_FALL 0.6

static void loop_free(void *data)
{
    PnPreviewLoop *self = data;
    pn_driver_free(self->driver);
    pn_route_free(self->route);
    g_free(self);
}

static void on_changed(PnPreviewLoop *self, PnChange changes)
{
    if (changes & PN_CHANGE_OPENED) {
        pn_driver_set_loop(self->driver, NULL);
        pn_driver_restart(self->driver);
        self->action = self->activity = 0;
        self->facing = -1;
    }
}

PnPreviewLoop *pn_preview_loop_of(PnWorkspace *workspace)
{
    PnPreviewLoop *self = g_object_get_data(G_OBJECT(workspace), "pn-preview-loop");
    if (!self) {
        self = g_new(PnPreviewLoop, 1);
        *self = (PnPreviewLoop){.driver = pn_driver_new(workspace), .facing = -1, .outdated = -1};
        g_object_set_data_full(G_OBJECT(workspace), "pn-preview-loop", self, loop_free);
        g_signal_connect_swapped(workspace, "changed", G_CALLBACK(on_changed), self);
    }
    return self;
}

static const PnDocument *document_of(const PnPreviewLoop *self)
{
    return self->driver->run->character->document;
}

static const char *activity_name(const PnPreviewLoop *self)
{
    const PnActivity *activity = pn_list_get_id(&document_of(self)->activities.any, self->activity);
    return activity ? activity->name : NULL;
}

/// A body's fall would land at once on the ground.
static double height_of_a_fall(const PnDocument *document, const PnAction *action)
{
    bool falls =
        document->body && action->loop && pn_list_get(&action->reactions.any, "ground") && !pn_action_launches(action);
    return falls ? document->body->gravity * pn_action_gravity_scale(action) * SECONDS_OF_A_FALL * SECONDS_OF_A_FALL / 2
                 : 0;
}

/// An action that ends lower than it began is shown from high enough to be seen falling.
static double starting_height(const PantinCharacter *character, int action, int facing)
{
    const PantinActionInfo *info = pantin_character_action(character, action);
    double rise = 0;
    for (int frame = 0; frame < info->frame_count; frame++)
        rise += pantin_character_pose(character, action, frame, facing)->offset[2];
    return MAX(0, -rise) * (info->loop ? PASSES_OF_A_FALL : 1);
}

/// An action carries on from where the actor stands, but an activity goes back to the start of its route.
void pn_preview_loop_replay(PnPreviewLoop *self)
{
    PnDriver *driver = self->driver;
    pn_driver_sync(driver);
    const PantinCharacter *character = driver->run->character->runtime;
    const char *activity = activity_name(self);
    double at[3] = {0}, heading = pn_facing_angle(document_of(self), MAX(self->facing, 0));
    if (!activity && !driver->loop) {
        pantin_actor_position(driver->run->actor, character, at);
        heading = pantin_actor_wanted_heading(driver->run->actor, character);
    }
    pn_driver_restart(driver);
    self->away = self->resting = 0;
    self->outdated = -1;
    self->patience = BREATH;
    if (driver->loop)
        return;

    PantinActor *actor = driver->run->actor;
    int action = pn_list_find_id(&document_of(self)->actions.any, self->action);
    g_array_set_size(driver->flashes, 0);
    driver->run->scenery.floor = 0;
    pantin_actor_set_heading(actor, character, heading);
    at[2] = activity || action < 0 ? 0 : starting_height(character, action, pantin_actor_facing(actor, character));
    double fall =
        activity || action < 0 ? 0 : height_of_a_fall(document_of(self), document_of(self)->actions.at[action]);
    pantin_actor_set_position(actor, character, at[0], at[1], MAX(at[2], fall));
    if (fall > 0)
        pantin_actor_set_velocity(actor, character, 0, 0, 1); // leaves the ground with no "ledge"
    if (activity)
        pn_driver_apply(driver, &(PnScriptCommand){.verb = PN_VERB_START, .name = activity});
    else if (action >= 0)
        pn_driver_apply(driver,
                        &(PnScriptCommand){.verb = PN_VERB_PLAY, .name = document_of(self)->actions.at[action]->name});
}

/// @return whether the route is another than before
static bool find_route(PnPreviewLoop *self)
{
    g_autoptr(PnRoute) before = self->route;
    const char *activity = activity_name(self);
    double heading = pn_facing_angle(document_of(self), self->facing);
    self->route = activity ? pn_route_new(self->driver->run->character, activity, heading) : NULL;
    return self->route && !(before && pn_route_equal(before, self->route));
}

static guint hash_lasting(const PnPreviewLoop *self)
{
    const PantinCharacter *character = self->driver->run->character->runtime;
    int action = pn_list_find_id(&document_of(self)->actions.any, self->action);
    guint hash = self->driver->steps_edition;
    const PantinPoseInfo *pose;
    for (int frame = 0; (pose = pantin_character_pose(character, action, frame, self->facing)); frame++)
        hash = pose->offset[2] == 0 ? hash : 31 * hash + (guint)(gint64)(1000 * pose->offset[2]);
    return hash;
}

static void take_selection(PnPreviewLoop *self)
{
    PnDriver *driver = self->driver;
    const PnSelection *selection = pn_workspace_selection(driver->workspace);
    bool chosen = selection->action != self->action || selection->activity != self->activity;
    bool turned = selection->facing != self->facing;
    self->action = selection->action;
    self->activity = selection->activity;
    self->facing = selection->facing;
    if (turned)
        pantin_actor_set_heading(driver->run->actor, driver->run->character->runtime,
                                 pn_facing_angle(document_of(self), self->facing));
    if (!chosen && !turned && self->edition == driver->edition)
        return;
    guint lasting = hash_lasting(self);
    if (lasting != self->lasting)
        self->outdated = 0;
    self->lasting = lasting;
    if (find_route(self) || chosen)
        pn_preview_loop_replay(self);
}

static bool is_showing_selection(const PnPreviewLoop *self)
{
    const PnRun *run = self->driver->run;
    const PantinCharacter *character = run->character->runtime;
    if (self->route)
        return pantin_actor_activity(run->actor, character) != PANTIN_NONE;
    const PnAction *action = pn_driver_action(self->driver);
    return !action || (action->node.id == self->action && pantin_actor_frame_left(run->actor, character) > 0);
}

static bool is_resting(const PnRun *run)
{
    const PantinCharacter *character = run->character->runtime;
    double position[3];
    pantin_actor_position(run->actor, character, position);
    return pantin_actor_frame_left(run->actor, character) == 0 ||
           (position[2] <= 0 && pantin_character_action(character, pantin_actor_action(run->actor, character))->loop);
}

static bool is_due_for_replay(PnPreviewLoop *self, PantinTicks passed)
{
    const PnRun *run = self->driver->run;
    // After a pause, so that the preview plays on through a drag.
    if (self->outdated >= 0 && (self->outdated += passed) >= BREATH)
        return true;
    bool is_held = self->held.stick[0] || self->held.stick[1];
    for (int i = 0; i < PN_MOST_HELD; i++)
        is_held = is_held || self->held.down[i];
    if (is_held) {
        self->away = self->resting = 0;
        return false;
    }
    if (is_showing_selection(self)) {
        self->away = self->resting = 0;
        return self->route && !self->route->closed && run->now > self->route->duration;
    }
    self->away += passed;
    self->resting += is_resting(run) ? passed : 0;
    return self->resting >= self->patience || self->away >= LONGEST;
}

static void move_playhead(const PnPreviewLoop *self)
{
    const PnDriver *driver = self->driver;
    const PnAction *action = pn_driver_action(driver);
    if (action && action->node.id == pn_workspace_selection(driver->workspace)->action)
        pn_workspace_set_playhead(driver->workspace,
                                  pantin_actor_frame(driver->run->actor, driver->run->character->runtime));
}

void pn_preview_loop_set_playing(PnPreviewLoop *self, bool playing)
{
    PnWorkspace *workspace = self->driver->workspace;
    self->moves_playhead = playing;
    if (playing) {
        pn_preview_loop_replay(self);
        return;
    }
    PnSelection selection = *pn_workspace_selection(workspace);
    g_autoptr(GPtrArray) frames = pn_selection_frames(&selection, pn_workspace_document(workspace));
    if (frames->len == 1)
        pn_selection_set_frame(&selection, pn_workspace_shown_frame(workspace));
    pn_workspace_set_playhead(workspace, -1);
    pn_workspace_select(workspace, &selection);
}

void pn_preview_loop_elapse(PnPreviewLoop *self, double seconds)
{
    PnDriver *driver = self->driver;
    pn_driver_sync(driver);
    if (!driver->loop)
        take_selection(self);
    PantinTicks before = driver->run->now;
    pn_driver_elapse(driver, seconds);
    if (!driver->loop && is_due_for_replay(self, driver->run->now - before))
        pn_preview_loop_replay(self);
    self->edition = driver->edition;
    if (self->moves_playhead)
        move_playhead(self);
}

void pn_preview_loop_catch_up(PnPreviewLoop *self, gint64 clock)
{
    double seconds = (double)(clock - self->clock) / G_USEC_PER_SEC;
    self->clock = clock;
    pn_preview_loop_elapse(self, CLAMP(seconds, 0, PN_LONGEST_STALL));
}

void pn_preview_loop_apply(PnPreviewLoop *self, PnScriptCommand command)
{
    pn_held_follow(&self->held, &command);
    if (self->driver->loop)
        return;
    pn_driver_apply(self->driver, &command);
    if (command.verb != PN_VERB_STEER) {
        self->away = self->resting = 0;
        self->patience = LEAVE;
    }
}

void pn_preview_loop_set_repeat(PnPreviewLoop *self, const PnScript *script)
{
    pn_driver_set_loop(self->driver, script);
    g_clear_pointer(&self->route, pn_route_free);
    self->action = self->activity = 0;
}
