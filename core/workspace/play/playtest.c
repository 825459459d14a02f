#include "core/workspace/play/playtest.h"

enum { WALL_DISTANCE = 160, SHORTEST_MOMENT = 4 * PANTIN_TICKS_PER_MS };

typedef struct {
    PantinTicks tick;
    void *actor; ///< saved, so that it outlasts edits
    size_t size;
    PnScenery scenery;
    int sent[2];
    const char *holding;
    guint take_length, next_command;
} Moment;

static Moment *moment_at(const PnPlaytest *self, guint index)
{
    return &g_array_index(self->moments, Moment, index);
}

static void clear_moment(void *moment)
{
    g_free(((Moment *)moment)->actor);
}

static const PnDocument *document_of(const PnPlaytest *self)
{
    return pn_workspace_document(self->driver->workspace);
}

static void remember(PnPlaytest *self)
{
    const PnRun *run = self->driver->run;
    Moment moment = {.tick = run->now,
                     .size = pantin_actor_save(run->actor, run->character->runtime, NULL, 0),
                     .scenery = run->scenery,
                     .sent = {self->sent[0], self->sent[1]},
                     .holding = self->holding,
                     .take_length = self->take ? self->take->commands->len : 0,
                     .next_command = self->driver->next_command};
    moment.actor = g_malloc(moment.size);
    pantin_actor_save(run->actor, run->character->runtime, moment.actor, moment.size);
    // A looped recording that has gone round starts its clock again.
    if (self->moments->len && moment_at(self, self->moments->len - 1)->tick > run->now)
        g_array_set_size(self->moments, 0);
    g_array_append_val(self->moments, moment);
    while (moment_at(self, 0)->tick < run->now - PN_PLAYTEST_MEMORY)
        g_array_remove_index(self->moments, 0);
}

/// After scrubbing back, drops what had come later.
static void forget_future(PnPlaytest *self)
{
    PnDriver *driver = self->driver;
    guint kept = self->moments->len;
    while (kept > 1 && moment_at(self, kept - 1)->tick > driver->run->now)
        kept--;
    if (kept == self->moments->len)
        return;
    g_array_set_size(self->moments, kept);
    if (self->take)
        g_array_set_size(self->take->commands, moment_at(self, kept - 1)->take_length);
    pn_input_log_rewind(&driver->log, driver->run->now);
    guint flashes = driver->flashes->len;
    while (flashes && g_array_index(driver->flashes, PnFlash, flashes - 1).tick > driver->run->now)
        flashes--;
    g_array_set_size(driver->flashes, flashes);
}

void pn_playtest_apply(PnPlaytest *self, PnScriptCommand command)
{
    if (self->driver->loop)
        return;
    forget_future(self);
    pn_driver_apply(self->driver, &command);
    if (command.verb == PN_VERB_HOLD || command.verb == PN_VERB_REST || command.verb == PN_VERB_START)
        self->holding = command.verb == PN_VERB_HOLD ? command.name : NULL;
    if (command.verb == PN_VERB_STICK || command.verb == PN_VERB_START) {
        self->sent[0] = (int)command.value;
        self->sent[1] = (int)command.y;
    }
    if (self->take)
        g_array_append_val(self->take->commands, command);
    remember(self);
}

/// Tells the actor of the keys that are down, where it has not been told yet.
static void send_keys(PnPlaytest *self)
{
    if (self->stick[0] != self->sent[0] || self->stick[1] != self->sent[1])
        pn_playtest_apply(self, (PnScriptCommand){.verb = PN_VERB_STICK, .value = self->stick[0], .y = self->stick[1]});
    if (self->stance != self->holding)
        pn_playtest_apply(self,
                          (PnScriptCommand){.verb = self->stance ? PN_VERB_HOLD : PN_VERB_REST, .name = self->stance});
}

static void set_up_wall(PnPlaytest *self)
{
    self->perspective = document_of(self)->perspective;
    // An isometric wall runs along the diamonds of the ground.
    pn_playtest_apply(self, (PnScriptCommand){.verb = PN_VERB_WALL,
                                              .value = self->has_wall ? WALL_DISTANCE : NAN,
                                              .angle = self->perspective == PN_ISOMETRIC ? 315 : 0});
}

void pn_playtest_restart(PnPlaytest *self)
{
    pn_driver_restart(self->driver);
    g_array_set_size(self->moments, 0);
    if (self->take)
        g_array_set_size(self->take->commands, 0);
    self->holding = NULL;
    self->sent[0] = self->sent[1] = 0;
    pn_playtest_apply(self, (PnScriptCommand){.verb = PN_VERB_FLOOR});
    set_up_wall(self);
    pn_driver_advance(self->driver, 0);
    g_array_set_size(self->moments, 0);
    remember(self);
}

PnPlaytest *pn_playtest_new(PnWorkspace *workspace)
{
    PnPlaytest *self = g_new(PnPlaytest, 1);
    *self = (PnPlaytest){.driver = pn_driver_new(workspace), .has_wall = true};
    self->moments = g_array_new(false, false, sizeof(Moment));
    g_array_set_clear_func(self->moments, clear_moment);
    pn_playtest_restart(self);
    return self;
}

void pn_playtest_free(PnPlaytest *self)
{
    if (!self)
        return;
    pn_driver_free(self->driver);
    g_array_unref(self->moments);
    pn_script_free(self->take);
    pn_script_free(self->recording);
    g_free(self);
}

static void carry_on(PnPlaytest *self)
{
    pn_driver_sync(self->driver);
    forget_future(self);
    if (self->perspective != document_of(self)->perspective)
        set_up_wall(self);
    send_keys(self);
}

void pn_playtest_elapse(PnPlaytest *self, double seconds)
{
    pn_driver_sync(self->driver);
    if (self->paused)
        return;
    carry_on(self);
    pn_driver_elapse(self->driver, seconds);
    if (ABS(self->driver->run->now - moment_at(self, self->moments->len - 1)->tick) >= SHORTEST_MOMENT)
        remember(self);
}

void pn_playtest_step(PnPlaytest *self)
{
    self->paused = true;
    carry_on(self);
    pn_driver_advance(self->driver, PN_PLAYTEST_STEP);
    remember(self);
}

void pn_playtest_push(PnPlaytest *self, int x, int y)
{
    self->stick[0] = x;
    self->stick[1] = y;
    pn_driver_sync(self->driver);
    send_keys(self);
}

void pn_playtest_key(PnPlaytest *self, const char *input, bool down)
{
    const PnAction *action = pn_document_action(document_of(self), input);
    input = pn_name(input);
    if (down && action && action->loop)
        self->stance = input;
    else if (!down && self->stance == input)
        self->stance = NULL;
    // A looping action that was only requested would be taken back at once by what is held.
    const PnRun *run = self->driver->run;
    bool only_held = self->stance == input && pantin_actor_held(run->actor, run->character->runtime) &&
                     pantin_actor_would_start(run->actor, run->character->runtime, input) != PANTIN_NONE;
    if (down && !only_held)
        pn_playtest_apply(self, (PnScriptCommand){.verb = PN_VERB_REQUEST, .name = input});
    if (!self->paused || (action && action->loop))
        send_keys(self);
}

void pn_playtest_set_wall(PnPlaytest *self, bool has_wall)
{
    self->has_wall = has_wall;
    set_up_wall(self);
}

bool pn_playtest_is_stuck(const PnPlaytest *self)
{
    const PnRun *run = self->driver->run;
    const PnAction *action = pn_driver_action(self->driver);
    const PantinCharacter *character = run->character->runtime;
    const char *held = pantin_actor_held(run->actor, character);
    if (!held || !action || g_strcmp0(action->name, held) == 0 || (action->next && !action->loop) ||
        action->reactions.count > 0 || !pantin_character_branch(character, 0))
        return false;
    g_autofree PantinActor *copy = g_memdup2(run->actor, pantin_actor_size(character));
    if (action->loop)
        pantin_actor_seek(copy, character, pantin_actor_action(copy, character), action->loop_from, PANTIN_NONE);
    return pantin_actor_opens_in(copy, character, held) == PANTIN_NONE;
}

void pn_playtest_span(const PnPlaytest *self, PantinTicks *first, PantinTicks *last)
{
    *first = moment_at(self, 0)->tick;
    *last = moment_at(self, self->moments->len - 1)->tick;
}

void pn_playtest_scrub(PnPlaytest *self, PantinTicks tick)
{
    guint index = self->moments->len - 1;
    while (index > 0 && moment_at(self, index)->tick > tick && moment_at(self, index)->tick > moment_at(self, 0)->tick)
        index--;
    const Moment *moment = moment_at(self, index);
    pn_driver_sync(self->driver);
    PnRun *run = self->driver->run;
    const PantinCharacter *character = run->character->runtime;
    pantin_actor_restore(run->actor, pantin_actor_size(character), character, moment->actor, moment->size, NULL);
    run->now = moment->tick;
    run->scenery = moment->scenery;
    self->driver->next_command = moment->next_command;
    self->holding = moment->holding;
    memcpy(self->sent, moment->sent, sizeof self->sent);
    self->paused = true;
}

void pn_playtest_record(PnPlaytest *self)
{
    pn_driver_set_loop(self->driver, NULL);
    pn_script_free(self->take);
    self->take = pn_script_new("");
    self->paused = false;
    pn_playtest_restart(self);
}

void pn_playtest_finish_recording(PnPlaytest *self)
{
    if (!self->take)
        return;
    pn_playtest_apply(self, (PnScriptCommand){.verb = PN_VERB_PRINT});
    g_autoptr(PnScript) take = g_steal_pointer(&self->take);
    PnScript *script = pn_script_new("");
    PnScriptCommand print = {.tick = PANTIN_TICKS_PER_SECOND, .verb = PN_VERB_PRINT};
    for (guint i = 0; i < take->commands->len; i++) {
        for (; print.tick < pn_script_command(take, i)->tick; print.tick += PANTIN_TICKS_PER_SECOND)
            g_array_append_val(script->commands, print);
        g_array_append_vals(script->commands, pn_script_command(take, i), 1);
    }
    pn_playtest_set_recording(self, script);
}

void pn_playtest_set_recording(PnPlaytest *self, PnScript *script)
{
    pn_playtest_set_looping(self, false);
    g_clear_pointer(&self->take, pn_script_free);
    pn_script_free(self->recording);
    self->recording = script;
}

void pn_playtest_set_looping(PnPlaytest *self, bool looping)
{
    if (looping)
        pn_playtest_finish_recording(self);
    else if (!self->driver->loop)
        return;
    pn_driver_set_loop(self->driver, looping ? self->recording : NULL);
    self->paused = false;
    pn_playtest_restart(self);
}

void pn_compare_replays(const PnCharacter *character, const PnScript *script, const PnUpdateRate *rates,
                        PnReplay *replays, guint count)
{
    g_autoptr(GString) whole = g_string_new(NULL);
    pn_simulate(character, script, (PnUpdateRate){0}, &(PnTrace){.text = whole});
    for (guint i = 0; i < count; i++) {
        g_autoptr(GString) text = g_string_new(NULL);
        replays[i] = (PnReplay){.updates = pn_simulate(character, script, rates[i], &(PnTrace){.text = text})};
        replays[i].same = g_string_equal(text, whole);
        for (gsize at = 0; at < text->len; at++)
            replays[i].lines += text->str[at] == '\n';
    }
}
