// libpantin plays the characters that the Pantin editor exports. This is the one header to include.
//
//     PantinCharacter *hero = pantin_character_load(bytes, size, NULL);
//     PantinActor *actor = malloc(pantin_actor_size(hero));
//     pantin_actor_init(actor, pantin_actor_size(hero), hero, NULL);
//     for (;;) {
//         pantin_actor_update(actor, hero, PANTIN_TICKS_PER_SECOND / 60, NULL);
//         pantin_actor_stick(actor, hero, stick_x, stick_y, NULL);
//         size_t count = pantin_actor_draw(actor, hero, quads, capacity);
//     }
//
// The library has no globals, never prints or aborts, and allocates only to load, restore and rebind. Any number of
// threads may share a character, each working on its own actors with its own context.
#ifndef PANTIN_PANTIN_H
#define PANTIN_PANTIN_H

#include "base.h" // results, time and space

#include "character.h" // load a character and look inside it

#include "tween.h" // curves, and tweens on the game's own variables

#include "context.h" // events out, walls and floors in

#include "actor.h" // update, steer, request, save

#include "doll.h" // dress and draw

#include "level.h" // solid boxes and platforms

#include "body.h" // gravity and jumps

#include "input.h" // buttons, commands and variables

#include "hits.h" // strike, block and spawn

// Define PANTIN_NO_WORLD if you compile core/runtime without core/world.
#ifndef PANTIN_NO_WORLD
#include <pantin/world.h> // crowds, collision and brains
#endif

#endif
