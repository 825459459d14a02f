// The victims that a swing has struck. An actor with extras keeps them there. One without has no bytes to spare, and
// keeps two, each as its number plus one, in the fields that a tween at rest leaves idle.
#include "call.h"

PnrSwing pnr_swing(const PantinActor *actor, const PantinCharacter *character)
{
    if (character->extras_size > 0)
        return pnr_known_extras(actor, character)->swing;
    PnrSwing swing = {0};
    for (const PnrTween *tween = actor->tweens; tween < actor->tweens + PNR_PROPERTY_COUNT; tween++) {
        if (tween->duration == 0 && tween->end > 0)
            swing.victims[swing.count++] = (uint16_t)(tween->end - 1);
        if (tween->duration == 0 && tween->from > 0)
            swing.victims[swing.count++] = (uint16_t)(tween->from - 1);
    }
    return swing;
}

bool pnr_set_swing(PantinActor *actor, const PantinCharacter *character, PnrSwing swing)
{
    if (character->extras_size > 0) {
        pnr_known_extras(actor, character)->swing = swing;
        return true;
    }
    int kept = 0;
    for (PnrTween *tween = actor->tweens; tween < actor->tweens + PNR_PROPERTY_COUNT; tween++) {
        if (tween->duration == 0) {
            tween->end = kept < swing.count ? swing.victims[kept++] + 1U : 0;
            tween->from = kept < swing.count ? swing.victims[kept++] + 1 : 0;
        }
    }
    pnr_review_attention(actor, character);
    return kept == swing.count;
}

void pnr_set_tween(PantinActor *actor, const PantinCharacter *character, int property, PnrTween tween)
{
    PnrSwing swing = pnr_swing(actor, character);
    actor->tweens[property] = tween;
    pnr_review_tweens(actor);
    if (swing.count > 0)
        pnr_set_swing(actor, character, swing);
}

bool pantin_actor_mark_struck(PantinActor *actor, const PantinCharacter *character, uint16_t victim_number)
{
    if (!pnr_belongs(actor, character))
        return false;
    PnrSwing swing = pnr_swing(actor, character);
    for (int i = 0; i < swing.count; i++)
        if (swing.victims[i] == victim_number)
            return false;
    if (swing.count == PNR_MAX_STRUCK)
        return false;
    swing.victims[swing.count++] = victim_number;
    return pnr_set_swing(actor, character, swing);
}
