#include "core/workspace/play/playtest.h"

#include "core/document/inputs.h"
#include "core/edit/level.h"

enum {
    WALL_DISTANCE = 160,
    MS = PANTIN_TICKS_PER_MS,
    SHORTEST_LOOP = 100 * MS,
    CHECKPOINT_GAP = 500 * MS,
    QUIET = 1500 * MS, ///< between two bursts of input
};

static PantinTicks now_of(const PnPlaytest *self)
{
    return self->driver->run->now;
}

static int side_count(const PnPlaytest *self)
{
    return self->opponent == PN_OPPONENT_NONE ? 1 : 2;
}

static PantinTicks checkpoint_tick(const PnPlaytest *self, guint index)
{
    return pn_checkpoint_tick(self->checkpoints->pdata[index]);
}

/// The oldest stays.
static void drop_checkpoints_after(PnPlaytest *self, PantinTicks tick)
{
    while (self->checkpoints->len > 1 && checkpoint_tick(self, self->checkpoints->len - 1) > tick)
        g_ptr_array_remove_index(self->checkpoints, self->checkpoints->len - 1);
}

static void remember(PnPlaytest *self)
{
    self->latest = MAX(self->latest, now_of(self));
    if (now_of(self) >= checkpoint_tick(self, self->checkpoints->len - 1) + CHECKPOINT_GAP)
        g_ptr_array_add(self->checkpoints, pn_checkpoint_new(self));
    while (self->checkpoints->len > 1 && checkpoint_tick(self, 1) <= self->latest - PN_PLAYTEST_MEMORY)
        g_ptr_array_remove_index(self->checkpoints, 0);
}

static void lay_level(PnPlaytest *self)
{
    for (int side = 0; side < 2 && !(self->is_looping && self->is_script); side++) {
        GArray *solids = g_array_set_size(self->sides[side].driver->run->solids, 0);
        PN_EACH(PnSolid, solid, self->character->document->level) {
            PantinSolid placed = pn_solid_place(solid);
            g_array_append_val(solids, placed);
        }
    }
}

static void give(PnSide *side, const PnScriptCommand *command)
{
    pn_input_log_apply(&side->driver->log, side->driver->run, command);
    pn_held_follow(&side->sent, command);
}

/// Plays the inputs that are due.
/// @return the tick of the next, or G_MAXINT64
static PantinTicks play_inputs(PnPlaytest *self)
{
    PantinTicks next = G_MAXINT64;
    for (PnSide *side = self->sides; side < self->sides + side_count(self); side++) {
        while (side->next < side->inputs->commands->len &&
               pn_script_command(side->inputs, side->next)->tick <= now_of(self))
            give(side, pn_script_command(side->inputs, side->next++));
        if (side->next < side->inputs->commands->len)
            next = MIN(next, pn_script_command(side->inputs, side->next)->tick);
    }
    return next;
}

/// Players keep facing each other only if the character can walk back.
static void face_off(const PnPlaytest *self, PnRun *const runs[2])
{
    const PantinCharacter *character = self->character->runtime;
    bool backs = false;
    for (int i = 0; i < pantin_character_info(character)->input_count; i++)
        backs = backs || g_str_equal(pantin_character_input(character, i), "back");
    for (int side = 0; side < 2; side++) {
        double other[3];
        pantin_actor_position(runs[!side]->actor, character, other);
        runs[side]->scenery.faced = backs || (side == 1 && self->opponent < PN_OPPONENT_REPLAY) ? other[0] : NAN;
    }
}

/// Takes both sides on to a tick that is no further than the next whole ms.
static void spar(PnPlaytest *self, PantinTicks tick)
{
    PnRun *const runs[2] = {self->driver->run, self->sides[1].driver->run};
    runs[1]->scenery = runs[0]->scenery;
    face_off(self, runs);
    pn_run_advance(runs[0], tick);
    pn_run_advance(runs[1], tick);
    if (tick % MS != 0)
        return;
    double size[2];
    pn_fighter_size(self->character, size);
    pn_fight(runs, size, &self->meter);
    g_autoptr(GArray) commands = g_array_new(false, false, sizeof(PnScriptCommand));
    pn_dummy_think(self->opponent, self->dummy_input, self->recording, runs, &self->sides[1].sent, commands);
    for (guint i = 0; i < commands->len; i++) {
        g_array_index(commands, PnScriptCommand, i).tick = tick;
        give(&self->sides[1], &g_array_index(commands, PnScriptCommand, i));
    }
}

static void advance(PnPlaytest *self, PantinTicks tick)
{
    for (PantinTicks input = play_inputs(self); now_of(self) < tick; input = play_inputs(self)) {
        PantinTicks grain = side_count(self) == 2 ? MS : CHECKPOINT_GAP;
        PantinTicks stop = MIN(MIN(tick, input), (now_of(self) / grain + 1) * grain);
        if (side_count(self) == 2)
            spar(self, stop);
        else
            pn_run_advance(self->driver->run, stop);
        remember(self);
    }
}

static void rewind_to(PnPlaytest *self, PantinTicks tick)
{
    drop_checkpoints_after(self, self->is_edited ? -1 : tick);
    self->is_edited = false;
    pn_checkpoint_restore(self->checkpoints->pdata[self->checkpoints->len - 1], self);
    lay_level(self);
    advance(self, tick);
    // What was heard once is not heard again on the way.
    for (int side = 0; side < 2; side++)
        for (guint i = 0; i < self->sides[side].driver->flashes->len; i++)
            g_array_index(self->sides[side].driver->flashes, PnFlash, i).number = 0;
}

/// @return whether the character is another than before
static bool take_character(PnPlaytest *self)
{
    pn_driver_sync(self->sides[0].driver);
    pn_driver_sync(self->sides[1].driver);
    if (self->character == self->driver->run->character)
        return false;
    g_clear_pointer(&self->character, pn_character_unref);
    self->character = pn_character_ref(self->driver->run->character);
    self->dummy_input = pn_dummy_input(self->character, self->opponent);
    self->is_edited = true;
    self->meter.advantage[0].move = self->meter.advantage[1].move = NULL;
    lay_level(self);
    return true;
}

static void take_edits(PnPlaytest *self)
{
    if (take_character(self) && self->paused)
        rewind_to(self, now_of(self));
}

static bool takes_input(const PnPlaytest *self, int side)
{
    return side == 0 ? !self->is_looping : self->opponent == PN_OPPONENT_PLAYER;
}

static bool has_inputs_ahead(const PnSide *side)
{
    return side->next < side->inputs->commands->len;
}

/// Gives a command at the next whole ms, in place of whatever that side had ahead of it.
static void enter(PnPlaytest *self, int index, PnScriptCommand command)
{
    PnSide *side = &self->sides[index];
    g_array_set_size(side->inputs->commands, side->next);
    drop_checkpoints_after(self, now_of(self));
    self->latest = now_of(self);
    command.tick = (now_of(self) + MS - 1) / MS * MS;
    g_array_append_val(side->inputs->commands, command);
    advance(self, command.tick);
}

/// The same for what the player does by hand.
static void enter_by_hand(PnPlaytest *self, int side, PnScriptCommand command)
{
    if (!takes_input(self, side))
        return;
    take_edits(self);
    if (self->attempt && (now_of(self) - self->touched >= QUIET || pn_checkpoint_tick(self->attempt) > now_of(self)))
        g_clear_pointer(&self->attempt, pn_checkpoint_unref);
    self->attempt = self->attempt ? self->attempt : pn_checkpoint_new(self);
    self->touched = now_of(self);
    enter(self, side, command);
}

void pn_playtest_apply(PnPlaytest *self, PnScriptCommand command)
{
    enter_by_hand(self, 0, command);
}

/// Once a side has nothing left to replay, brings its actor into line with the keys that are down.
static void send_keys(PnPlaytest *self, int index)
{
    const PnSide *side = &self->sides[index];
    const int *stick = side->keys.stick;
    if (!takes_input(self, index) || has_inputs_ahead(side))
        return;
    if (stick[0] != side->sent.stick[0] || stick[1] != side->sent.stick[1])
        enter(self, index, (PnScriptCommand){.verb = PN_VERB_STICK, .value = stick[0], .y = stick[1]});
    for (int i = 0; i < PN_MOST_HELD; i++) {
        if (side->sent.down[i] && !pn_held_has(&side->keys, side->sent.down[i]))
            enter(self, index, (PnScriptCommand){.verb = PN_VERB_LIFT, .name = side->sent.down[i]});
        if (side->keys.down[i] || stick[0] || stick[1])
            self->touched = now_of(self);
    }
}

bool pn_playtest_offers_wall(const PnPlaytest *self)
{
    return self->character->document->perspective != PN_SIDE_VIEW || !self->character->document->body;
}

static void set_up_wall(PnPlaytest *self)
{
    self->perspective = self->character->document->perspective;
    self->is_walled = self->has_wall && pn_playtest_offers_wall(self);
    // An isometric wall runs along the diamonds of the ground.
    if (!self->is_looping)
        enter(self, 0,
              (PnScriptCommand){.verb = PN_VERB_WALL,
                                .value = self->is_walled ? WALL_DISTANCE : NAN,
                                .angle = self->perspective == PN_ISOMETRIC ? 315 : 0});
}

void pn_playtest_restart(PnPlaytest *self)
{
    for (PnSide *side = self->sides; side < self->sides + 2; side++) {
        pn_driver_restart(side->driver);
        g_array_set_size(side->inputs->commands, 0);
        side->next = 0;
        side->sent = (PnHeld){0};
    }
    take_character(self);
    lay_level(self);
    double size[2];
    pn_fighter_size(self->character, size);
    PantinActor *opponent = self->sides[1].driver->run->actor;
    pantin_actor_set_position(opponent, self->character->runtime, round(size[0] / 2 + MAX(size[0], size[1] / 3)), 0, 0);
    pantin_actor_set_heading(opponent, self->character->runtime, 180);
    PnMeter meter = {0};
    memcpy(meter.advantage, self->meter.advantage, sizeof meter.advantage);
    self->meter = meter;
    self->latest = self->touched = 0;
    self->is_edited = false;
    g_clear_pointer(&self->attempt, pn_checkpoint_unref);
    g_ptr_array_set_size(self->checkpoints, 0);
    g_ptr_array_add(self->checkpoints, pn_checkpoint_new(self));
    if (self->is_looping)
        g_array_append_vals(self->sides[0].inputs->commands, self->recording->commands->data,
                            self->recording->commands->len);
    else
        enter(self, 0, (PnScriptCommand){.verb = PN_VERB_FLOOR});
    set_up_wall(self);
    advance(self, 0);
}

PnPlaytest *pn_playtest_new(PnWorkspace *workspace)
{
    PnPlaytest *self = g_new(PnPlaytest, 1);
    *self = (PnPlaytest){.has_wall = true, .checkpoints = g_ptr_array_new_with_free_func(pn_checkpoint_unref)};
    for (int side = 0; side < 2; side++)
        self->sides[side] = (PnSide){pn_driver_new(workspace), pn_script_new("")};
    self->driver = self->sides[0].driver;
    pn_playtest_restart(self);
    return self;
}

void pn_playtest_free(PnPlaytest *self)
{
    if (!self)
        return;
    for (int side = 0; side < 2; side++) {
        pn_driver_free(self->sides[side].driver);
        pn_script_free(self->sides[side].inputs);
    }
    g_ptr_array_unref(self->checkpoints);
    g_clear_pointer(&self->attempt, pn_checkpoint_unref);
    pn_character_unref(self->character);
    pn_script_free(self->recording);
    g_free(self);
}

static void pass_time(PnPlaytest *self, PantinTicks ticks)
{
    PantinTicks end = now_of(self) + ticks;
    if (self->perspective != self->character->document->perspective ||
        self->is_walled != (self->has_wall && pn_playtest_offers_wall(self)))
        set_up_wall(self);
    send_keys(self, 0);
    send_keys(self, 1);
    for (PantinTicks length; self->is_looping && end > (length = MAX(pn_script_end(self->recording), SHORTEST_LOOP));
         end -= length)
        pn_playtest_restart(self);
    advance(self, end);
}

void pn_playtest_elapse(PnPlaytest *self, double seconds)
{
    take_edits(self);
    for (PantinTicks length; !self->paused && (length = pn_driver_next_update(self->driver, seconds)) > 0; seconds = 0)
        pass_time(self, length);
}

void pn_playtest_step(PnPlaytest *self)
{
    take_edits(self);
    self->paused = true;
    pass_time(self, PN_PLAYTEST_STEP);
}

void pn_playtest_push(PnPlaytest *self, int side, int x, int y)
{
    PnScriptCommand command = {.verb = PN_VERB_STICK, .value = x, .y = y};
    const int *before = self->sides[side].keys.stick;
    if (x == before[0] && y == before[1])
        return;
    pn_held_follow(&self->sides[side].keys, &command);
    if (x || y || !has_inputs_ahead(&self->sides[side]))
        enter_by_hand(self, side, command);
}

void pn_playtest_key(PnPlaytest *self, int side, const char *input, bool down)
{
    PnScriptCommand command = {.verb = down ? PN_VERB_PRESS : PN_VERB_LIFT, .name = pn_name(input)};
    pn_held_follow(&self->sides[side].keys, &command);
    if (down || (pn_held_has(&self->sides[side].sent, command.name) && !has_inputs_ahead(&self->sides[side])))
        enter_by_hand(self, side, command);
}

void pn_playtest_request(PnPlaytest *self, const char *input)
{
    g_autoptr(GArray) inputs = pn_document_inputs(pn_workspace_document(self->driver->workspace));
    bool taps = false;
    for (guint i = 0; i < inputs->len; i++)
        taps |= g_array_index(inputs, PnInput, i).lifted && g_array_index(inputs, PnInput, i).name == pn_name(input);
    pn_playtest_apply(self, (PnScriptCommand){.verb = taps ? PN_VERB_PRESS : PN_VERB_REQUEST, .name = pn_name(input)});
    if (taps)
        send_keys(self, 0);
}

void pn_playtest_set_wall(PnPlaytest *self, bool has_wall)
{
    take_edits(self);
    self->has_wall = has_wall;
    set_up_wall(self);
}

void pn_playtest_set_opponent(PnPlaytest *self, PnOpponent opponent)
{
    self->opponent = opponent;
    self->dummy_input = pn_dummy_input(self->character, opponent);
    pn_playtest_restart(self);
}

bool pn_playtest_is_stuck(const PnPlaytest *self)
{
    const PnRun *run = self->driver->run;
    const PnAction *action = pn_driver_action(self->driver);
    const PantinCharacter *character = run->character->runtime;
    const char *held = pantin_actor_held(run->actor, character);
    if (!held || !action || g_strcmp0(action->name, held) == 0 || (action->next && !action->loop) ||
        action->reactions.count > 0 || pantin_actor_stun_left(run->actor, character) > 0 ||
        pn_held_has(&self->sides[0].sent, pn_name(held)) || !pantin_character_branch(character, 0))
        return false;
    g_autofree PantinActor *copy = g_memdup2(run->actor, pantin_actor_size(character));
    if (action->loop)
        pantin_actor_seek(copy, character, pantin_actor_action(copy, character), action->loop_from, PANTIN_NONE);
    return pantin_actor_opens_in(copy, character, held) == PANTIN_NONE;
}

void pn_playtest_span(const PnPlaytest *self, PantinTicks *first, PantinTicks *last)
{
    *first = MAX(checkpoint_tick(self, 0), self->latest - PN_PLAYTEST_MEMORY);
    *last = self->latest;
}

void pn_playtest_scrub(PnPlaytest *self, PantinTicks tick)
{
    PantinTicks first, last;
    pn_playtest_span(self, &first, &last);
    take_character(self);
    self->paused = true;
    rewind_to(self, CLAMP(tick, first, last));
}

void pn_playtest_replay(PnPlaytest *self)
{
    if (!self->attempt)
        return;
    take_character(self);
    g_ptr_array_set_size(self->checkpoints, 0);
    g_ptr_array_add(self->checkpoints, g_rc_box_acquire(self->attempt));
    self->latest = pn_checkpoint_tick(self->attempt);
    rewind_to(self, self->latest);
    self->paused = false;
}

bool pn_playtest_is_replaying(const PnPlaytest *self)
{
    return !self->is_looping && (has_inputs_ahead(&self->sides[0]) || has_inputs_ahead(&self->sides[1]));
}
