#include "core/workspace/play/playtest.h"

#include "core/document/inputs.h"

enum { WALL_DISTANCE = 160, SHORTEST_MOMENT = 4 * PANTIN_TICKS_PER_MS };

typedef struct {
    PantinTicks tick;
    void *actor; ///< saved, so that it outlasts edits
    size_t size;
    PnScenery scenery;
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
    return pn_workspace_document(self->player->workspace);
}

static void remember(PnPlaytest *self)
{
    const PnRun *run = self->player->run;
    Moment moment = {.tick = run->now,
                     .size = pantin_actor_save(run->actor, run->character->runtime, NULL, 0),
                     .scenery = run->scenery,
                     .holding = self->holding,
                     .take_length = self->take ? self->take->commands->len : 0,
                     .next_command = self->player->next_command};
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
    PnPlayer *player = self->player;
    guint kept = self->moments->len;
    while (kept > 1 && moment_at(self, kept - 1)->tick > player->run->now)
        kept--;
    if (kept == self->moments->len)
        return;
    g_array_set_size(self->moments, kept);
    if (self->take)
        g_array_set_size(self->take->commands, moment_at(self, kept - 1)->take_length);
    pn_input_log_rewind(&player->log, player->run->now);
    guint flashes = player->flashes->len;
    while (flashes && g_array_index(player->flashes, PnFlash, flashes - 1).tick > player->run->now)
        flashes--;
    g_array_set_size(player->flashes, flashes);
}

static void send(PnPlaytest *self, PnScriptCommand command)
{
    if (self->player->loop)
        return;
    forget_future(self);
    pn_player_apply(self->player, &command);
    if (command.verb == PN_VERB_HOLD || command.verb == PN_VERB_RELEASE || command.verb == PN_VERB_START)
        self->holding = command.verb == PN_VERB_HOLD ? command.name : NULL;
    if (self->take)
        g_array_append_val(self->take->commands, command);
    remember(self);
}

static void hold(PnPlaytest *self, const char *input)
{
    if (input != self->holding)
        send(self, (PnScriptCommand){.verb = input ? PN_VERB_HOLD : PN_VERB_RELEASE, .name = input});
}

/// What a game would make of the keys. The first action is held only until the gait has ended, or it would cut short
/// every move that may return to it.
static void read_stick(PnPlaytest *self)
{
    const PnDocument *document = document_of(self);
    int x = self->stick[0], y = document->perspective == PN_SIDE_VIEW ? 0 : self->stick[1];
    double angle = x || y ? pantin_stick_angle((PantinPerspective)document->perspective, x, y) : NAN;
    if (!isnan(angle) && angle != self->steered)
        send(self, (PnScriptCommand){.verb = PN_VERB_STEER, .value = angle});
    self->steered = angle;

    const char *wanted = self->stance ? self->stance : isnan(angle) ? NULL : pn_document_travel(document);
    if (wanted) {
        hold(self, wanted);
        self->gait = pn_run_action(self->player->run) == wanted || !self->gait ? wanted : self->gait;
        return;
    }
    const char *first = document->actions.count ? document->actions.at[0]->name : NULL;
    if (pn_run_action(self->player->run) == self->gait && self->gait != first)
        hold(self, first);
    if (pn_run_action(self->player->run) != self->gait || self->gait == first)
        hold(self, NULL);
}

static void set_up_wall(PnPlaytest *self)
{
    self->perspective = document_of(self)->perspective;
    // An isometric wall runs along the diamonds of the ground.
    send(self, (PnScriptCommand){.verb = PN_VERB_WALL,
                                 .value = self->has_wall ? WALL_DISTANCE : NAN,
                                 .angle = self->perspective == PN_ISOMETRIC ? 315 : 0});
}

void pn_playtest_restart(PnPlaytest *self)
{
    pn_player_restart(self->player);
    g_array_set_size(self->moments, 0);
    if (self->take)
        g_array_set_size(self->take->commands, 0);
    self->holding = self->gait = NULL;
    self->steered = NAN;
    send(self, (PnScriptCommand){.verb = PN_VERB_FLOOR});
    set_up_wall(self);
    pn_player_advance(self->player, 0);
    g_array_set_size(self->moments, 0);
    remember(self);
}

PnPlaytest *pn_playtest_new(PnWorkspace *workspace)
{
    PnPlaytest *self = g_new(PnPlaytest, 1);
    *self = (PnPlaytest){.player = pn_player_new(workspace), .has_wall = true};
    self->moments = g_array_new(false, false, sizeof(Moment));
    g_array_set_clear_func(self->moments, clear_moment);
    pn_playtest_restart(self);
    return self;
}

void pn_playtest_free(PnPlaytest *self)
{
    if (!self)
        return;
    pn_player_free(self->player);
    g_array_unref(self->moments);
    pn_script_free(self->take);
    pn_script_free(self->recording);
    g_free(self);
}

static void carry_on(PnPlaytest *self)
{
    pn_player_sync(self->player);
    forget_future(self);
    if (self->perspective != document_of(self)->perspective)
        set_up_wall(self);
    read_stick(self);
}

void pn_playtest_elapse(PnPlaytest *self, double seconds)
{
    pn_player_sync(self->player);
    if (self->paused)
        return;
    carry_on(self);
    pn_player_elapse(self->player, seconds);
    if (ABS(self->player->run->now - moment_at(self, self->moments->len - 1)->tick) >= SHORTEST_MOMENT)
        remember(self);
}

void pn_playtest_step(PnPlaytest *self)
{
    self->paused = true;
    carry_on(self);
    pn_player_advance(self->player, PN_PLAYTEST_STEP);
    remember(self);
}

void pn_playtest_push(PnPlaytest *self, int x, int y)
{
    self->stick[0] = x;
    self->stick[1] = y;
    pn_player_sync(self->player);
    read_stick(self);
}

void pn_playtest_apply(PnPlaytest *self, PnScriptCommand command)
{
    if (!self->stance && isnan(self->steered))
        hold(self, NULL);
    if (command.verb == PN_VERB_START || command.name == self->gait)
        self->gait = NULL;
    send(self, command);
}

void pn_playtest_key(PnPlaytest *self, const char *input, bool down)
{
    const PnAction *action = pn_document_action(document_of(self), input);
    input = pn_name(input);
    if (down && action && action->loop) {
        hold(self, NULL);
        self->stance = input;
    } else if (!down && self->stance == input) {
        self->stance = NULL;
    }
    if (down)
        pn_playtest_apply(self, (PnScriptCommand){.verb = PN_VERB_REQUEST, .name = input});
    if (!self->paused || (action && action->loop))
        read_stick(self);
}

void pn_playtest_set_wall(PnPlaytest *self, bool has_wall)
{
    self->has_wall = has_wall;
    set_up_wall(self);
}

bool pn_playtest_is_stuck(const PnPlaytest *self)
{
    const PnRun *run = self->player->run;
    const PnAction *action = pn_player_action(self->player);
    if (!self->holding || !action || action->name == self->holding || (action->next && !action->loop) ||
        action->reactions.count > 0)
        return false;
    const PantinCharacter *character = run->character->runtime;
    g_autofree PantinActor *copy = g_memdup2(run->actor, pantin_actor_size(character));
    if (action->loop)
        pantin_actor_seek(copy, character, pantin_actor_action(copy, character), action->loop_from, PANTIN_NONE);
    return pantin_actor_opens_in(copy, character, self->holding) == PANTIN_NONE;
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
    pn_player_sync(self->player);
    PnRun *run = self->player->run;
    const PantinCharacter *character = run->character->runtime;
    pantin_actor_restore(run->actor, pantin_actor_size(character), character, moment->actor, moment->size, NULL);
    run->now = moment->tick;
    run->scenery = moment->scenery;
    self->player->next_command = moment->next_command;
    self->holding = moment->holding;
    self->steered = NAN;
    self->paused = true;
}

void pn_playtest_record(PnPlaytest *self)
{
    pn_player_set_loop(self->player, NULL);
    pn_script_free(self->take);
    self->take = pn_script_new("");
    self->paused = false;
    pn_playtest_restart(self);
}

void pn_playtest_finish_recording(PnPlaytest *self)
{
    if (!self->take)
        return;
    send(self, (PnScriptCommand){.verb = PN_VERB_PRINT});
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
    else if (!self->player->loop)
        return;
    pn_player_set_loop(self->player, looping ? self->recording : NULL);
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
