// Hit boxes against hurt and guard boxes, and what a hit does to each side.
#include <string.h>

#include "call.h"

/// How many actions after a reaction are looked through for its recoil.
enum { RECOIL_ACTIONS = 4 };

typedef struct {
    double left, right, top, bottom;
} Rectangle;

static Rectangle on_screen(const PantinCharacter *character, const PantinBox *box)
{
    double y = box->y * pnr_ground_scale(character->head.info.perspective);
    return (Rectangle){box->left, box->right, y - box->top, y - box->bottom};
}

/// Boxes meet when they overlap as they are drawn.
static bool meet(const PantinCharacter *character, const PantinBox *blow, const PantinBox *box, double position[3])
{
    Rectangle a = on_screen(character, blow), b = on_screen(character, box);
    if (!(a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom))
        return false;
    position[0] = (fmax(a.left, b.left) + fmin(a.right, b.right)) / 2;
    position[1] = blow->y;
    position[2] = blow->top + a.top - (fmax(a.top, b.top) + fmin(a.bottom, b.bottom)) / 2;
    return true;
}

static PantinSpan boxes_of(const PantinActor *actor, const PantinCharacter *character)
{
    return pnr_pose(character, pnr_frame(actor, character), actor->facing)->info.boxes;
}

/// What is struck: the boxes of one kind, or `bounds` if that is set.
typedef struct {
    const PantinActor *actor;
    const PantinCharacter *character;
    PantinBoxKind kind;
    const PantinBox *bounds;
} Target;

static bool meets_target(const PantinCharacter *character, const PantinBox *blow, Target target, double position[3])
{
    if (target.bounds)
        return meet(character, blow, target.bounds, position);
    PantinBox box;
    PNR_EACH(i, boxes_of(target.actor, target.character))
        if (target.character->boxes[i].kind == (int32_t)target.kind &&
            pnr_locate_box(target.actor, target.character, i, &box) && meet(character, blow, &box, position))
            return true;
    return false;
}

/// Fills in the first hit box that meets the target, and where.
static bool find_blow(const PantinActor *actor, const PantinCharacter *character, Target target, PantinHit *hit)
{
    PantinBox blow;
    PNR_EACH(i, boxes_of(actor, character)) {
        if (character->boxes[i].kind == PANTIN_BOX_HIT && pnr_locate_box(actor, character, i, &blow) &&
            meets_target(character, &blow, target, hit->position)) {
            hit->box = blow.info;
            hit->index = i;
            return true;
        }
    }
    return false;
}

static bool has_blow(const PantinActor *actor, const PantinCharacter *character)
{
    PNR_EACH(i, boxes_of(actor, character))
        if (character->boxes[i].kind == PANTIN_BOX_HIT)
            return true;
    return false;
}

/// A projectile pushes the way that it flies, and so does an attacker who stands just where the victim does.
static void find_away(const PantinActor *actor, const PantinCharacter *character, const double victim[3],
                      double away[2])
{
    double at[3];
    pantin_actor_position(actor, character, at);
    double x = victim[0] - at[0], y = character->head.info.perspective == PANTIN_SIDE_VIEW ? 0 : victim[1] - at[1];
    double distance = sqrt(x * x + y * y);
    bool flies = actor->role != PNR_ROLE_CHARACTER && pnr_current_action(actor, character)->info.loop;
    PnrTurn way = flies || distance < PNR_TOUCHING ? pnr_turn(pantin_actor_direction(actor, character))
                                                   : (PnrTurn){x / distance, y / distance};
    away[0] = way.cos;
    away[1] = way.sin;
}

/// Above 0 if the actor has its back to the attacker, and below 0 if it faces them.
static double turned_away(const PantinActor *actor, const PantinCharacter *character, const double away[2])
{
    PnrTurn way = pnr_turn(pantin_actor_direction(actor, character));
    return way.cos * away[0] + way.sin * away[1];
}

bool pantin_actor_test_hit(const PantinActor *actor, const PantinCharacter *character, const PantinActor *victim,
                           const PantinCharacter *victim_character, const PantinBox *bounds, PantinHit *hit)
{
    if (!pnr_belongs(actor, character) || actor == victim ||
        (victim ? !pnr_belongs(victim, victim_character) : !bounds) || !has_blow(actor, character) ||
        pantin_actor_spent(actor, character))
        return false;
    double at[3];
    PantinBox whole;
    if (victim) {
        if (pnr_frame_rules(victim_character, pnr_frame(victim, victim_character))->invulnerable)
            return false;
        pantin_actor_position(victim, victim_character, at);
        const PantinBodyInfo *body = victim_character->body;
        if (!bounds && body) {
            whole = (PantinBox){at[0] - body->width / 2, at[0] + body->width / 2, at[1], at[2], at[2] + body->height};
            bounds = &whole;
        }
        bounds = victim_character->has_hurt_boxes ? NULL : bounds;
    } else {
        at[0] = (bounds->left + bounds->right) / 2;
        at[1] = bounds->y;
    }
    PantinHit found = {0};
    find_away(actor, character, at, found.away);
    found.blocked = victim && turned_away(victim, victim_character, found.away) < 0 &&
                    find_blow(actor, character, (Target){victim, victim_character, PANTIN_BOX_GUARD, NULL}, &found);
    if (!found.blocked &&
        !find_blow(actor, character, (Target){victim, victim_character, PANTIN_BOX_HURT, bounds}, &found))
        return false;
    found.damage = found.blocked ? found.box->rules->chip : found.box->damage;
    if (hit)
        *hit = found;
    return true;
}

/// Whether a reaction, as it is drawn, would carry an actor that was hit from behind toward its attacker.
static bool recoils_toward(const PantinActor *actor, const PantinCharacter *character, int32_t action,
                           const double away[2])
{
    double behind = turned_away(actor, character, away), recoil = 0;
    for (int i = 0; i < RECOIL_ACTIONS && action > 0; i++, action = character->actions[action].info.next) {
        for (int32_t frame = character->actions[action].first_frame;
             frame <= pnr_last_frame(&character->actions[action]); frame++) {
            const double *offset = pnr_pose(character, frame, actor->facing)->info.offset;
            recoil += offset[0] * away[0] + offset[1] * away[1] + pnr_frame_rules(character, frame)->launch[0] * behind;
        }
    }
    return behind > 0 && recoil < 0;
}

static void react(PnrCall *call, int32_t action, const double away[2])
{
    PantinActor *actor = call->actor;
    PnrAngle wanted = actor->wanted;
    bool turns = recoils_toward(actor, call->character, action, away);
    if (turns)
        pantin_actor_set_heading(actor, call->character, pantin_angle(-away[0], -away[1]));
    pnr_cancel_activity(call);
    pnr_start_action(call, action, (PnrEntry){.is_struck = true});
    if (turns && (actor->stick == PNR_STICK_PUSHED || actor->faces))
        actor->wanted = wanted;
}

static void knock_back(PantinActor *actor, const PantinCharacter *character, const double speed[2],
                       const double away[2], bool reacts)
{
    bool floats = pantin_character_action_rules(character, pantin_actor_action(actor, character))->gravity_scale == 0;
    if (speed[0] != 0 || speed[1] != 0)
        pantin_actor_set_velocity(actor, character, pnr_limited(speed[0] * away[0]), pnr_limited(speed[0] * away[1]),
                                  floats && !reacts ? 0 : speed[1]);
}

static PantinResult begin_hit(PnrCall *call, PantinActor *actor, const PantinCharacter *character, const PantinHit *hit,
                              PantinContext *context)
{
    if (!pnr_belongs(actor, character) || !pnr_is_context(context) || !hit || !hit->box ||
        !pnr_within(hit->away[0], -2, 2) || !pnr_within(hit->away[1], -2, 2))
        return PANTIN_ERROR_ARGUMENT;
    if (actor->flags & PNR_IN_CALLBACK)
        return PANTIN_ERROR_BUSY;
    pnr_begin(call, actor, character, context);
    pnr_set_stop(actor, character, (uint32_t)hit->box->rules->hit_stop);
    return PANTIN_OK;
}

PantinResult pantin_actor_take_hit(PantinActor *actor, const PantinCharacter *character, const PantinHit *hit,
                                   PantinContext *context)
{
    PnrCall call;
    PantinResult result = begin_hit(&call, actor, character, hit, context);
    if (result != PANTIN_OK || hit->damage < 0)
        return result;
    const PantinBoxRules *rules = hit->box->rules;
    const char *kind = hit->blocked ? "blocked" : rules->reaction ? rules->reaction : "hit";
    const PantinReactionInfo *reaction = pnr_find_reaction(actor, character, kind);
    if (!reaction && !hit->blocked)
        reaction = pnr_find_reaction(actor, character, "hit");
    int32_t action = reaction ? reaction->action : PANTIN_NONE;
    // A frame that shuts the collision out is armour.
    if (reaction && action == PANTIN_NONE && !hit->blocked)
        return PANTIN_OK;
    int32_t stun = hit->blocked ? rules->block_stun : rules->stun;
    if (stun > 0 || action != PANTIN_NONE)
        pnr_set_stun(actor, character, (uint32_t)stun);
    knock_back(actor, character, hit->blocked ? rules->block_knockback : rules->knockback, hit->away,
               action != PANTIN_NONE);
    if (action != PANTIN_NONE)
        react(&call, action, hit->away);
    pnr_apply_deferred(&call);
    return PANTIN_OK;
}

PantinResult pantin_actor_deal_hit(PantinActor *actor, const PantinCharacter *character, const PantinHit *hit,
                                   PantinContext *context)
{
    PnrCall call;
    PantinResult result = begin_hit(&call, actor, character, hit, context);
    if (result != PANTIN_OK)
        return result;
    pantin_actor_land_hit(actor, character, context);
    if (actor->role != PNR_ROLE_CHARACTER)
        pantin_actor_collide(actor, character, "hit", context);
    return PANTIN_OK;
}

bool pantin_actor_strike(PantinActor *actor, const PantinCharacter *character, PantinActor *victim,
                         const PantinCharacter *victim_character, uint16_t victim_number, PantinHit *hit,
                         PantinContext *context, PantinContext *victim_context)
{
    PantinHit found;
    if (!pnr_is_context(context) || !pnr_is_context(victim_context) ||
        !pantin_actor_test_hit(actor, character, victim, victim_character, NULL, &found) ||
        ((actor->flags | victim->flags) & PNR_IN_CALLBACK) ||
        !pantin_actor_mark_struck(actor, character, victim_number))
        return false;
    pantin_actor_take_hit(victim, victim_character, &found, victim_context);
    pantin_actor_deal_hit(actor, character, &found, context);
    if (hit)
        *hit = found;
    return true;
}
