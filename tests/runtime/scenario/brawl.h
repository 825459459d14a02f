// The monkey's calls for bodies, buttons and hits: its actor fights another of the same character.
#pragma once

#include "monkey.h"

/// Makes one call on one of the two, then lets each strike the other.
static inline void brawl_call(Monkey *monkey, PantinActor *other)
{
    static const char *const buttons[] = {"jump", "jump", "attack", "attack", "heavy", "sprint", "block", "unheard of"};
    const PantinCharacter *character = monkey->character;
    PantinContext *context = &monkey->context;
    PantinActor *actor = monkey_pick(monkey, 3) ? monkey->actor : other;
    PantinActor *foe = actor == other ? monkey->actor : other;
    const char *input =
        pantin_character_input(character, monkey_pick(monkey, 3 * pantin_character_info(character)->input_count));
    const char *button = buttons[monkey_pick(monkey, 8)];
    int32_t call = monkey_pick(monkey, 20), number = monkey_pick(monkey, 900);
    double at[3];
    pantin_actor_position(foe, character, at);
    if (call < 6)
        pantin_actor_press(actor, character, input ? input : button, context);
    else if (call < 10)
        pantin_actor_lift(actor, character, input ? input : button, context);
    else if (call < 15)
        pantin_actor_stick(actor, character, number % 3 - 1, (number / 3 % 3 - 1) * 0.9, context);
    else if (call == 15)
        pantin_actor_face(actor, character, number % 3 ? at : NULL, context);
    else if (call == 16)
        pantin_actor_set_velocity(actor, character, number - 450, 0, number % 7 * 90 - 200);
    else if (call == 17)
        pantin_actor_set_variable(actor, character, 0, number % 3);
    else
        pantin_actor_set_position(actor, character, at[0] + number % 50 - 25, at[1], at[2]);
    PantinHit hit;
    for (int i = 0; i < 2; i++)
        if (pantin_actor_strike(i ? foe : actor, character, i ? actor : foe, character, 0, &hit, context, context))
            monkey_hash(monkey, &hit.damage, sizeof hit - offsetof(PantinHit, damage));
}

static inline void brawl_play(Monkey *monkey, PantinActor *other, int rounds)
{
    for (int round = 0; round < rounds; round++) {
        PantinTicks ticks = monkey_wait(monkey) / 4;
        pantin_actor_update(monkey->actor, monkey->character, ticks, &monkey->context);
        pantin_actor_update(other, monkey->character, ticks, &monkey->context);
        brawl_call(monkey, other);
        monkey_look(monkey);
    }
}
