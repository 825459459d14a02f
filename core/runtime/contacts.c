// Moves that meet things: the level, the game's clip callback, and what a body makes of their answers.
#include <string.h>

#include "call.h"

enum {
    /// A body's curve is shown to the level as straight pieces of at most this.
    PIECE = 10 * PANTIN_TICKS_PER_MS,
    GROUND = PANTIN_CONTACT_GROUND,
    CEILING = PANTIN_CONTACT_CEILING,
    WALL = PANTIN_CONTACT_WALL,
};
#define PROBE_DEPTH 0.001

static const char *const contact_names[] = {"ground", "ceiling", "wall", "ledge", "apex"};

typedef struct {
    double from[3], wanted[3], to[3];
    uint32_t contacts;
} Move;

/// @return the level's contacts
static uint32_t clip(PnrCall *call, PantinMoveKind kind, const double from[3], double to[3])
{
    static const PantinLevel flat = {.has_floor = 1};
    const PantinBodyInfo *body = pnr_has_body(call->actor, call->character) ? call->character->body : NULL;
    const PantinLevel *level = pnr_level(call->context);
    if (body && !pnr_clips(call) && !pnr_known_extras(call->actor, call->character)->is_reported)
        level = &flat;
    uint32_t contacts = pantin_level_clip(level, body ? body->width : 0, body ? body->height : 0, from, to);
    for (int i = 0; !body && i < 3; i++)
        if (contacts >> i & 1)
            pnr_defer(call, (PnrCommand){.kind = PNR_COMMAND_COLLIDE, .word = contact_names[i]});
    if (call->context && call->context->clip)
        pnr_clip(call, kind, from, to);
    return contacts;
}

/// Fills in `to` and `contacts`. For an actor with no body, the only contact noted is coming down onto the ground.
static void try_move(PnrCall *call, PantinMoveKind kind, Move *move)
{
    bool has_body = pnr_has_body(call->actor, call->character), falls = move->wanted[2] < move->from[2];
    // A callback that leaves a move alone says nothing, so a body that comes down exactly asks for a little more.
    double asked = move->wanted[2] - (has_body && falls ? 2 * PNR_TOUCHING : 0);
    memcpy(move->to, move->wanted, sizeof move->to);
    move->to[2] = asked;
    clip(call, kind, move->from, move->to);
    bool lands = falls && move->to[2] != asked && move->wanted[2] <= move->to[2] + PNR_TOUCHING;
    move->contacts = lands && (has_body || move->from[2] > move->to[2] + PNR_TOUCHING) ? GROUND : 0;
    if (!has_body)
        return;
    if (falls && !lands)
        move->to[2] = move->wanted[2];
    if (move->wanted[2] > move->from[2] && move->to[2] < move->wanted[2])
        move->contacts |= CEILING;
    if (move->to[0] != move->wanted[0] || move->to[1] != move->wanted[1])
        move->contacts |= WALL;
}

/// Whether there is ground under a point; if so, moves the point onto it.
static bool probe(PnrCall *call, double point[3])
{
    double asked = point[2] - PROBE_DEPTH, to[3] = {point[0], point[1], asked};
    int deferred_count = call->deferred_count;
    clip(call, PANTIN_MOVE_PROBE, point, to);
    call->deferred_count = deferred_count;
    if (to[2] == asked)
        return false;
    point[2] = to[2];
    return true;
}

static bool stands(const PnrCall *call)
{
    const PnrExtras *extras = pnr_known_extras(call->actor, call->character);
    return pnr_has_body(call->actor, call->character) && !extras->is_airborne && !extras->is_reported;
}

static void drop_off(PnrCall *call)
{
    pnr_leave_ground(call->actor, call->character);
    call->contacts |= PNR_CONTACT_LEDGE;
}

void pnr_keep_footing(PnrCall *call)
{
    if (!stands(call))
        return;
    double point[3];
    pantin_actor_position(call->actor, call->character, point);
    double height = point[2];
    if (!probe(call, point))
        drop_off(call);
    else if (point[2] != height)
        pantin_actor_set_position(call->actor, call->character, point[0], point[1], point[2]);
}

/// A walk's offsets take over from the velocity that stood in for them.
static void drop_travel_velocity(PantinActor *actor, const PantinCharacter *character)
{
    PnrExtras *extras = pnr_known_extras(actor, character);
    if (!extras->is_airborne &&
        (extras->is_coasting || pantin_actor_action(actor, character) == character->head.info.travel_action)) {
        pnr_settle(actor, character);
        extras->velocity[0] = extras->velocity[1] = 0;
        extras->is_coasting = false;
    }
}

static void meet_wall(PnrCall *call, const Move *move)
{
    PnrExtras *extras = pnr_known_extras(call->actor, call->character);
    double normal[2] = {move->to[0] - move->wanted[0], move->to[1] - move->wanted[1]};
    double depth = sqrt(normal[0] * normal[0] + normal[1] * normal[1]), *velocity = extras->velocity;
    if (depth > 0) {
        normal[0] /= depth;
        normal[1] /= depth;
        double into = pnr_clamp(velocity[0] * normal[0] + velocity[1] * normal[1], -HUGE_VAL, 0);
        velocity[0] -= normal[0] * into;
        velocity[1] -= normal[1] * into;
    }
    call->contacts |= extras->is_at_wall ? 0 : WALL;
    extras->is_at_wall = true;
}

/// Puts a body where a move ended, and ends its velocity into what it met.
static void touch(PnrCall *call, const Move *move)
{
    PantinActor *actor = call->actor;
    PnrExtras *extras = pnr_known_extras(actor, call->character);
    pantin_actor_set_position(actor, call->character, move->to[0], move->to[1], move->to[2]);
    if (move->contacts & WALL)
        meet_wall(call, move);
    if ((move->contacts & CEILING) && (extras->velocity[2] > 0 || move->from[2] < move->to[2] - PNR_TOUCHING)) {
        extras->velocity[2] = pnr_clamp(extras->velocity[2], -HUGE_VAL, 0);
        call->contacts |= CEILING;
    }
    if ((move->contacts & GROUND) && extras->is_airborne && extras->velocity[2] <= PNR_TOUCHING) {
        extras->is_airborne = extras->is_rising = false;
        extras->velocity[2] = 0;
        extras->coyote = 0;
        drop_travel_velocity(actor, call->character);
        call->contacts |= GROUND;
    }
}

static bool differs(const double a[3], const double b[3])
{
    return a[0] != b[0] || a[1] != b[1] || a[2] != b[2];
}

/// @param is_glided the actor is at `wanted` already
static void finish_move(PnrCall *call, const Move *move, bool is_glided)
{
    if (!pnr_has_body(call->actor, call->character)) {
        if (!is_glided || differs(move->to, move->wanted))
            pnr_place(call->actor, move->to);
        return;
    }
    // A game that reports contacts also says when a wall has been left.
    if (!(move->contacts & WALL) && !pnr_known_extras(call->actor, call->character)->is_reported &&
        fabs(move->to[0] - move->from[0]) + fabs(move->to[1] - move->from[1]) > 2 * PNR_TOUCHING)
        pnr_known_extras(call->actor, call->character)->is_at_wall = false;
    if (!is_glided || move->contacts || differs(move->to, move->wanted))
        touch(call, move);
    // A call that was given no level says nothing of ledges.
    if (pnr_clips(call))
        pnr_keep_footing(call);
}

void pnr_move_clipped(PnrCall *call, PantinMoveKind kind, const double offset[3])
{
    Move move;
    pantin_actor_position(call->actor, call->character, move.from);
    for (int axis = 0; axis < 3; axis++)
        move.wanted[axis] = move.from[axis] + offset[axis];
    if (!differs(move.from, move.wanted))
        return;
    try_move(call, kind, &move);
    finish_move(call, &move, false);
}

/// Whether a point on the way has reached something that the move met, and had not been touching at its start.
static bool has_met(PnrCall *call, const Move *move, double point[3])
{
    const double *to = move->to, *from = move->from;
    if ((move->contacts & GROUND) && point[2] <= to[2] + PNR_TOUCHING)
        return true;
    if ((move->contacts & CEILING) && from[2] < to[2] - PNR_TOUCHING && point[2] > to[2])
        return true;
    if (move->contacts & WALL) {
        double x = move->wanted[0] - to[0], y = move->wanted[1] - to[1], near = PNR_TOUCHING * sqrt(x * x + y * y);
        if ((from[0] - to[0]) * x + (from[1] - to[1]) * y < -near &&
            (point[0] - to[0]) * x + (point[1] - to[1]) * y > 0)
            return true;
    }
    return (move->contacts & PNR_CONTACT_LEDGE) && !probe(call, point);
}

/// Puts the clock back to the first tick since `start` at which the move meets something.
/// @return whether that is earlier
static bool rewind_to_contact(PnrCall *call, const Move *move, PantinTicks start)
{
    PantinActor *actor = call->actor;
    PantinTicks end = actor->now, clear = start, met = end;
    while (met - clear > 1) {
        double point[3];
        actor->now = clear + (met - clear) / 2;
        pantin_actor_position(actor, call->character, point);
        *(has_met(call, move, point) ? &met : &clear) = actor->now;
    }
    actor->now = met;
    return met < end;
}

PantinTicks pnr_glide_clipped(PnrCall *call, PantinTicks ticks)
{
    PantinActor *actor = call->actor;
    const PantinCharacter *character = call->character;
    const PantinTicks start = actor->now;
    Move move;
    pantin_actor_position(actor, character, move.from);
    actor->now += ticks;
    pantin_actor_position(actor, character, move.wanted);
    bool is_still = !differs(move.from, move.wanted);
    if (pnr_has_body(actor, character) && (!is_still || !pantin_actor_grounded(actor, character)) &&
        ticks > PIECE - start % PIECE) {
        actor->now = start + PIECE - start % PIECE;
        pantin_actor_position(actor, character, move.wanted);
    } else if (is_still) {
        return ticks;
    }
    try_move(call, PANTIN_MOVE_OWN, &move);
    double end[3] = {move.to[0], move.to[1], move.to[2]};
    if (stands(call) && !probe(call, end))
        move.contacts |= PNR_CONTACT_LEDGE;
    if (move.contacts && rewind_to_contact(call, &move, start)) {
        call->deferred_count = 0;
        pantin_actor_position(actor, character, move.wanted);
        try_move(call, PANTIN_MOVE_OWN, &move);
    }
    finish_move(call, &move, true);
    return actor->now - start;
}

void pnr_report_contacts(PnrCall *call, const double position[3], uint32_t contacts)
{
    if (!pnr_has_body(call->actor, call->character)) {
        pantin_actor_set_position(call->actor, call->character, position[0], position[1], position[2]);
        return;
    }
    PnrExtras *extras = pnr_known_extras(call->actor, call->character);
    Move move = {.contacts = contacts};
    pantin_actor_position(call->actor, call->character, move.wanted);
    memcpy(move.from, position, sizeof move.from);
    memcpy(move.to, position, sizeof move.to);
    extras->is_reported = true;
    extras->is_at_wall &= (contacts & WALL) != 0;
    touch(call, &move);
    if (!extras->is_airborne && !(contacts & GROUND))
        drop_off(call);
}

void pnr_note_apex(PnrCall *call)
{
    PnrExtras *extras = pnr_known_extras(call->actor, call->character);
    if (pnr_has_body(call->actor, call->character) && extras->is_rising && !pnr_stop_left(call->actor) &&
        pnr_until_apex(call->actor, call->character, 1) == 0) {
        extras->is_rising = false;
        call->contacts |= PNR_CONTACT_APEX;
    }
}

static void raise_contact(PnrCall *call, int index)
{
    PantinActor *actor = call->actor;
    const PantinCharacter *character = call->character;
    PnrExtras *extras = pnr_known_extras(actor, character);
    const char *name = contact_names[index];
    unsigned contact = 1U << index;
    if (contact == PNR_CONTACT_LEDGE)
        extras->coyote = (uint32_t)character->body->coyote_time;
    pnr_report(call, PANTIN_EVENT_CONTACT, PANTIN_NONE, name);
    // A ceiling is the top of the jump too, unless it has a reaction of its own.
    if (contact == CEILING && pnr_reaction(actor, character, name) != PANTIN_NONE) {
        extras->is_rising = false;
        call->contacts &= ~(unsigned)PNR_CONTACT_APEX;
    }
    bool reacted = pnr_collide(call, name);
    extras->is_at_wall |= contact == WALL;
    if (!reacted && (contact == GROUND || contact == PNR_CONTACT_LEDGE))
        pnr_try_inputs(call);
    if (contact == GROUND && pnr_has_body(actor, character))
        drop_travel_velocity(actor, character);
}

void pnr_raise_contacts(PnrCall *call)
{
    while (call->contacts) {
        int index = 0;
        while (!(call->contacts >> index & 1))
            index++;
        call->contacts &= ~(1U << index);
        // Each is raised once a tick, so that no reaction can spin.
        if (call->raised >> index & 1)
            continue;
        call->raised |= 1U << index;
        raise_contact(call, index);
        pnr_note_apex(call);
    }
}

bool pnr_is_own_contact(const PnrCall *call, const char *kind)
{
    for (int i = 0; i < 3; i++)
        if (strcmp(kind, contact_names[i]) == 0)
            return call->move_kind != PANTIN_NONE && pnr_has_body(call->actor, call->character);
    return false;
}
