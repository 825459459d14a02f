// Keeps an actor's extras, its hit stop and its stun, as time passes, actions start and frames are entered.
#include <string.h>

#include "call.h"

void pnr_reset_extras(PantinActor *actor, const PantinCharacter *character)
{
    PnrExtras *extras = pnr_extras(actor, character);
    if (!extras)
        return;
    actor->flags |= PNR_ATTENDED;
    extras->cut = 1;
    for (int32_t i = 0; i < character->counts[PNR_VARIABLES]; i++)
        extras->variables[i] = character->variables[i].value + 0.0;
}

void pnr_calm(PantinActor *actor, const PantinCharacter *character)
{
    PnrExtras *extras = pnr_extras(actor, character);
    pnr_stop_gliding(actor, character);
    pnr_set_stun(actor, character, 0);
    actor->moved_at = 0;
    actor->faces = false;
    pnr_set_swing(actor, character, (PnrSwing){0});
    if (!extras)
        return;
    bool is_airborne = extras->is_airborne, is_reported = extras->is_reported;
    memset(extras, 0, sizeof *extras);
    extras->cut = 1;
    extras->is_airborne = is_airborne;
    extras->is_reported = is_reported;
    memset(pnr_buttons(actor, character), 0, character->button_count * sizeof(PnrButton));
    memset(pnr_progress(actor, character), 0, character->counts[PNR_SEQUENCE_STEPS] * sizeof(uint32_t));
}

void pnr_set_stop(PantinActor *actor, const PantinCharacter *character, uint32_t ticks)
{
    if (ticks <= pnr_stop_left(actor))
        return;
    pnr_stop_gliding(actor, character);
    actor->moved_at = ticks;
    actor->flags |= PNR_ATTENDED;
}

void pnr_set_stun(PantinActor *actor, const PantinCharacter *character, uint32_t ticks)
{
    if (ticks == pnr_stun_left(actor))
        return;
    pnr_settle(actor, character);
    actor->flags &= ~PNR_TURN_WAITING;
    actor->turn_end = ticks;
    pnr_review_attention(actor, character);
}

PantinTicks pantin_actor_stop_left(const PantinActor *actor, const PantinCharacter *character)
{
    return pnr_belongs(actor, character) ? pnr_stop_left(actor) : 0;
}

PantinTicks pantin_actor_stun_left(const PantinActor *actor, const PantinCharacter *character)
{
    return pnr_belongs(actor, character) ? pnr_stun_left(actor) : 0;
}

static uint32_t less(uint32_t left, PantinTicks ticks)
{
    return left > ticks ? left - (uint32_t)ticks : 0;
}

/// @param played the ticks that were not spent in a hit stop
static void count_input_down(PantinActor *actor, const PantinCharacter *character, PantinTicks ticks,
                             PantinTicks played)
{
    PnrButton *buttons = pnr_buttons(actor, character);
    for (PnrButton *button = buttons; button < buttons + character->button_count; button++) {
        if (button->is_down)
            button->held = PANTIN_MAX_DURATION - less(PANTIN_MAX_DURATION - button->held, ticks);
        button->wait = less(button->wait, played);
    }
    uint32_t *progress = pnr_progress(actor, character);
    for (int32_t i = 0; i < character->counts[PNR_SEQUENCE_STEPS]; i++)
        if (progress[i] != PNR_STILL_HELD)
            progress[i] = less(progress[i], ticks);
}

bool pnr_count_down(PantinActor *actor, const PantinCharacter *character, PantinTicks ticks)
{
    uint32_t stop = pnr_stop_left(actor), stun = pnr_stun_left(actor);
    PnrExtras *extras = pnr_extras(actor, character);
    if (extras) {
        count_input_down(actor, character, ticks, stop > 0 ? 0 : ticks);
        extras->coyote = less(extras->coyote, stop > 0 ? 0 : ticks);
    }
    if (stop > 0) {
        actor->frame_end += actor->flags & PNR_FINISHED ? 0 : (uint32_t)ticks;
        actor->step_left += actor->flags & PNR_STEP_TIMED ? (uint32_t)ticks : 0;
        actor->request_end += actor->flags & PNR_REQUEST_WAITING ? (uint32_t)ticks : 0;
        actor->moved_at = less(stop, ticks);
        pnr_resume_gliding(actor, character);
    } else if (stun > ticks) {
        actor->turn_end = less(stun, ticks);
    } else {
        pnr_set_stun(actor, character, 0);
    }
    pnr_review_attention(actor, character);
    return stop + stun > 0 && !pnr_is_recovering(actor);
}

void pnr_change_action(PantinActor *actor, const PantinCharacter *character, int32_t action, PnrEntry entry)
{
    PnrExtras *extras = pnr_extras(actor, character);
    const PnrAction *record = &character->actions[action];
    const PantinActionRules *rules = pantin_character_action_rules(character, action);
    // A wind-up hands its button, its cut and its speed on to what follows it.
    if (!(actor->flags & PNR_FINISHED) || pnr_current_action(actor, character)->info.next != action || action == 0) {
        extras->starter.input = entry.press.input;
        extras->starter.is_lifted = entry.press.is_lifted;
        extras->cut = 1;
        pnr_loop_velocity(actor, character, extras->carry);
    }
    if (rules->release_cut >= 0)
        extras->cut = rules->release_cut;
    if (extras->is_airborne || entry.is_struck || action == 0 ||
        (record->info.loop && !record->launches && !record->draws_height))
        extras->carry[0] = extras->carry[1] = 0;
    if (rules->gravity_scale == 0) {
        extras->velocity[2] = 0;
        extras->is_rising = false;
    }
    extras->is_coasting = extras->is_at_wall = false;
}

static bool has_hit_box(const PantinActor *actor, const PantinCharacter *character)
{
    PNR_EACH(i, pnr_pose(character, pnr_frame(actor, character), actor->facing)->info.boxes)
        if (character->boxes[i].kind == PANTIN_BOX_HIT)
            return true;
    return false;
}

void pnr_enter_attended(PnrCall *call, double scale)
{
    PantinActor *actor = call->actor;
    const PantinCharacter *character = call->character;
    PnrExtras *extras = pnr_extras(actor, character);
    const PantinFrameRules *rules = pnr_frame_rules(character, pnr_frame(actor, character));
    if (!has_hit_box(actor, character))
        pnr_set_swing(actor, character, (PnrSwing){0});
    if (extras) {
        if (actor->faces)
            pnr_face(actor, character, extras->point);
        pnr_change_variables(actor, character, rules->changes);
    }
    double offset[3];
    pnr_frame_offset(actor, character, scale, offset);
    if (extras && pnr_has_body(actor, character)) {
        if (rules->launches) {
            pnr_launch(actor, character, rules->launch);
            call->contacts &= rules->launch[2] > 0 ? PANTIN_CONTACT_WALL | PANTIN_CONTACT_CEILING : ~0U;
        }
        pnr_filter_offset(actor, character, offset);
        if (offset[2] > 0 && !extras->is_airborne)
            pnr_leave_ground(actor, character);
        extras->coyote = offset[2] > 0 ? 0 : extras->coyote;
    }
    if (!pnr_current_action(actor, character)->info.smooth)
        pnr_move_clipped(call, PANTIN_MOVE_OWN, offset);
}
