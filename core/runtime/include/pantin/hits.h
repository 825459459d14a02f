// Landing hits, and projectiles and effects. Include <pantin/pantin.h>.
//
//     PantinHit hit;
//     if (pantin_actor_strike(hero, hero_character, foe, foe_character, foe_number, &hit, &context, &context))
//         foe_health -= hit.damage;
#ifndef PANTIN_HITS_H
#define PANTIN_HITS_H

#include "doll.h"

/// This struct never grows.
typedef struct PantinHit {
    const PantinBoxInfo *box; ///< the attacker's, with its rules and the game's own keys
    double damage;            ///< the box's damage, or its chip
    double away[2];           ///< x and y, of length 1, from the attacker toward the victim
    double position[3];       ///< the middle of where the boxes meet: where a spark goes
    int32_t index;            ///< of `box`, for pantin_character_box
    int32_t blocked;
} PantinHit;

/// Tests one actor's hit boxes against another, and deals the hit, once a swing. Call it after each update for every
/// pair. A swing is a run of frames with hit boxes, and can strike 16 victims.
/// @param victim_number the game's own, which tells this victim from others
/// @param hit may be NULL
/// @return whether it landed or was blocked
PANTIN_API bool pantin_actor_strike(PantinActor *actor, const PantinCharacter *character, PantinActor *victim,
                                    const PantinCharacter *victim_character, uint16_t victim_number, PantinHit *hit,
                                    PantinContext *context, PantinContext *victim_context);

// The same in parts. Test both ways before dealing either, and two blows of the same moment both land.

/// Whether a hit box meets the victim now. It changes nothing, and knows nothing of swings.
/// @param victim NULL, with its character, for a thing that is only `bounds`
/// @param bounds where a victim whose character has no hurt boxes at all is hurt; NULL for its body's size
PANTIN_API bool pantin_actor_test_hit(const PantinActor *actor, const PantinCharacter *character,
                                      const PantinActor *victim, const PantinCharacter *victim_character,
                                      const PantinBox *bounds, PantinHit *hit);
/// Notes that the swing has struck that victim.
/// @return false if it had already
PANTIN_API bool pantin_actor_mark_struck(PantinActor *actor, const PantinCharacter *character, uint16_t victim_number);
/// The victim's side: hit stop, stun, knockback and the reaction. Not for a callback.
PANTIN_API PantinResult pantin_actor_take_hit(PantinActor *actor, const PantinCharacter *character,
                                              const PantinHit *hit, PantinContext *context);
/// The attacker's side: hit stop, and pantin_actor_land_hit. Not for a callback.
PANTIN_API PantinResult pantin_actor_deal_hit(PantinActor *actor, const PantinCharacter *character,
                                              const PantinHit *hit, PantinContext *context);

/// The ticks of hit stop that are left, and of the stun that follows it.
PANTIN_API PantinTicks pantin_actor_stop_left(const PantinActor *actor, const PantinCharacter *character);
PANTIN_API PantinTicks pantin_actor_stun_left(const PantinActor *actor, const PantinCharacter *character);

/// The frame's `flash`, as 0xRRGGBB: a colour to add to each pixel of the actor's quads, after their own colour has
/// multiplied it, and leaving alpha alone. Mostly it is 0; 0xffffff makes the figure white.
PANTIN_API uint32_t pantin_actor_flash(const PantinActor *actor, const PantinCharacter *character);
/// The same for a draw list: one colour for each quad that pantin_actors_draw gives for these arguments.
/// @return how many there are; if that is above `capacity`, only the first were written
PANTIN_API size_t pantin_actors_flashes(const PantinActor *actors, size_t stride, size_t count, const uint32_t *order,
                                        const PantinCharacter *character, uint32_t *colours, size_t capacity);

// Projectiles and effects. Each is an actor of its parent's character that plays one action. Update it, draw it and
// strike with it as any other, until it is spent.

/// The action that an event's `spawn` names, or PANTIN_NONE.
PANTIN_API int32_t pantin_event_effect(const PantinCharacter *character, const PantinEvent *event);
/// Makes an effect, dressed and turned as its parent is. It may be called from the parent's listener.
/// @param size of the memory at `actor`
/// @param position mostly the event's `anchor`
PANTIN_API PantinResult pantin_actor_spawn(PantinActor *actor, size_t size, const PantinCharacter *character,
                                           const PantinActor *parent, int32_t action, const double position[3],
                                           PantinContext *context);
/// Whether an effect is over: its action has ended or, if it loops, has met something or flown for ten seconds.
PANTIN_API bool pantin_actor_spent(const PantinActor *actor, const PantinCharacter *character);

#endif
