// Playing a character. Include <pantin/pantin.h>.
//
// Each function takes the character that the actor was made from. With any other it changes nothing, and gives
// PANTIN_ERROR_ARGUMENT, or else PANTIN_NONE, NULL or 0. A game loop updates, then passes input, then draws.
#ifndef PANTIN_ACTOR_H
#define PANTIN_ACTOR_H

#include "context.h"

/// The bytes that one actor needs: a multiple of 8, and at most 256 for eight layers, no nested activities, and
/// none of a body, variables, commands, conditions or hit data.
PANTIN_API size_t pantin_actor_size(const PantinCharacter *character);
/// Puts an actor at (0, 0, 0) in the first outfit, heading along facing 0, and starts the first action.
/// An actor needs no freeing.
/// @param size of the memory at `actor`
PANTIN_API PantinResult pantin_actor_init(PantinActor *actor, size_t size, const PantinCharacter *character,
                                          PantinContext *context);
/// Whether the actor was made from this character, or from another load of the same bytes.
PANTIN_API bool pantin_actor_belongs(const PantinActor *actor, const PantinCharacter *character);

// Time

/// Passes through every frame on the way. However time is cut into updates, the actor's bytes come out the same.
/// @param ticks from 0 to PANTIN_MAX_UPDATE
PANTIN_API PantinResult pantin_actor_update(PantinActor *actor, const PantinCharacter *character, PantinTicks ticks,
                                            PantinContext *context);
/// Updates `count` actors of one character, each `stride` bytes after the last. Events come actor by actor. A callback
/// may find any other actor of the batch before or after its update. One that is refused does not stop the rest.
PANTIN_API PantinResult pantin_actors_update(PantinActor *actors, size_t stride, size_t count,
                                             const PantinCharacter *character, PantinTicks ticks,
                                             PantinContext *context);

// Input

/// Walks. While (x, y), a direction on the screen, is not (0, 0), it steers and asks for the travel action. Centring
/// asks for the first action, once, and only from travel. Both go through the branches, if the character has any, and
/// give way to a held input. In side view only x steers, and y serves commands and conditions. Pass it every update
/// or as it changes, after your dead zone.
PANTIN_API PantinResult pantin_actor_stick(PantinActor *actor, const PantinCharacter *character, double x, double y,
                                           PantinContext *context);
/// Sets the wanted heading, which the actor turns to as its limits allow.
PANTIN_API PantinResult pantin_actor_steer(PantinActor *actor, const PantinCharacter *character, double degrees,
                                           PantinContext *context);
/// Offers player or AI input to the current frame, in place of any waiting request. Any name will do.
/// @return PANTIN_OK if it was taken, PANTIN_WAITING if it is in the input buffer, or PANTIN_REFUSED
PANTIN_API PantinResult pantin_actor_request(PantinActor *actor, const PantinCharacter *character, const char *input,
                                             PantinContext *context);
/// Input that lasts until another hold or a release; it is tried at once and in every frame entered.
/// @return PANTIN_OK if it started an action, or PANTIN_WAITING
PANTIN_API PantinResult pantin_actor_hold(PantinActor *actor, const PantinCharacter *character, const char *input,
                                          PantinContext *context);
PANTIN_API PantinResult pantin_actor_release(PantinActor *actor, const PantinCharacter *character,
                                             PantinContext *context);
/// A release that also ends the looping action that was held, such as a run or a crouch: the actor goes back to
/// travel if the stick is pushed, and to the first action if not.
PANTIN_API PantinResult pantin_actor_rest(PantinActor *actor, const PantinCharacter *character, PantinContext *context);
/// The action that a request would start now, or PANTIN_NONE.
PANTIN_API int32_t pantin_actor_would_start(const PantinActor *actor, const PantinCharacter *character,
                                            const char *input);
/// The ticks until a frame of this pass through the action would take a request: 0 for now, PANTIN_NONE for never.
PANTIN_API PantinTicks pantin_actor_opens_in(const PantinActor *actor, const PantinCharacter *character,
                                             const char *input);

// Orders

/// Starts an action with no permission asked.
PANTIN_API PantinResult pantin_actor_play(PantinActor *actor, const PantinCharacter *character, int32_t action,
                                          PantinContext *context);
/// Starts an activity, drops the waiting and the held request, and centres the stick.
PANTIN_API PantinResult pantin_actor_start(PantinActor *actor, const PantinCharacter *character, int32_t activity,
                                           PantinContext *context);
/// Cancels any activity. The action carries on as it would have alone.
PANTIN_API PantinResult pantin_actor_cancel(PantinActor *actor, const PantinCharacter *character,
                                            PantinContext *context);
/// @param kind any name, such as "ground", "wall" or "hit"
/// @return PANTIN_OK if it started an action, or PANTIN_REFUSED
PANTIN_API PantinResult pantin_actor_collide(PantinActor *actor, const PantinCharacter *character, const char *kind,
                                             PantinContext *context);
/// Reports that this actor's attack has hit, which opens its "after a hit" branches until the next action starts.
/// The waiting and the held request are tried at once.
PANTIN_API PantinResult pantin_actor_land_hit(PantinActor *actor, const PantinCharacter *character,
                                              PantinContext *context);
/// Adds motion of the game's own (air control, knock-back, a platform), which is clipped like any other.
PANTIN_API PantinResult pantin_actor_move(PantinActor *actor, const PantinCharacter *character, double x, double y,
                                          double z, PantinContext *context);

// Placing. These fire nothing, clip nothing and obey no limits.

PANTIN_API PantinResult pantin_actor_set_position(PantinActor *actor, const PantinCharacter *character, double x,
                                                  double y, double z);
/// Sets the heading and the wanted heading.
PANTIN_API PantinResult pantin_actor_set_heading(PantinActor *actor, const PantinCharacter *character, double degrees);
/// A number, 0 to 65535, that says which part of the game's world the position is in.
PANTIN_API PantinResult pantin_actor_set_region(PantinActor *actor, const PantinCharacter *character, int32_t region);
/// Shows the start of a frame, without moving. It drops any activity, all input, and any velocity, hit stop or stun.
/// @param facing PANTIN_NONE keeps the heading
PANTIN_API PantinResult pantin_actor_seek(PantinActor *actor, const PantinCharacter *character, int32_t action,
                                          int32_t frame, int32_t facing);

// Settings. Each is kept to eight significant digits.

typedef enum PantinSetting {
    PANTIN_VARY_SPEED = 0, ///< above -1, at most 10
    PANTIN_SPEED = 1,      ///< pixels a second, up to 10,000,000; PANTIN_UNSET for as drawn
    PANTIN_MIN_SPEED = 2,  ///< not above the maximum
    PANTIN_MAX_SPEED = 3,  ///< PANTIN_UNSET for no limit
    PANTIN_MOVES_ORTHO = 4 ///< 0 or 1
} PantinSetting;
PANTIN_API PantinResult pantin_actor_set(PantinActor *actor, const PantinCharacter *character, PantinSetting setting,
                                         double value);
PANTIN_API double pantin_actor_get(const PantinActor *actor, const PantinCharacter *character, PantinSetting setting);

// Reading

/// The ticks that the actor has been updated by.
PANTIN_API PantinTicks pantin_actor_time(const PantinActor *actor, const PantinCharacter *character);
PANTIN_API void pantin_actor_position(const PantinActor *actor, const PantinCharacter *character, double position[3]);
PANTIN_API int32_t pantin_actor_region(const PantinActor *actor, const PantinCharacter *character);
PANTIN_API int32_t pantin_actor_action(const PantinActor *actor, const PantinCharacter *character);
PANTIN_API int32_t pantin_actor_frame(const PantinActor *actor, const PantinCharacter *character);
/// The ticks until the frame ends; 0 once the action has finished and is holding its last frame.
PANTIN_API PantinTicks pantin_actor_frame_left(const PantinActor *actor, const PantinCharacter *character);
/// Counts the actions started, from 65535 round to 0. It tells one swing from the next.
PANTIN_API uint32_t pantin_actor_starts(const PantinActor *actor, const PantinCharacter *character);
PANTIN_API int32_t pantin_actor_facing(const PantinActor *actor, const PantinCharacter *character);
/// The angle that it moves along. Like the next two, it is from 0 up to 360.
PANTIN_API double pantin_actor_direction(const PantinActor *actor, const PantinCharacter *character);
PANTIN_API double pantin_actor_heading(const PantinActor *actor, const PantinCharacter *character);
PANTIN_API double pantin_actor_wanted_heading(const PantinActor *actor, const PantinCharacter *character);
/// The pixels a second that an action would cover, with the actor's settings and facing.
PANTIN_API double pantin_actor_speed(const PantinActor *actor, const PantinCharacter *character, int32_t action);
/// The running activity, and its step counted from 0; or PANTIN_NONE. Nested activities count as one step.
PANTIN_API int32_t pantin_actor_activity(const PantinActor *actor, const PantinCharacter *character);
PANTIN_API int32_t pantin_actor_step(const PantinActor *actor, const PantinCharacter *character);
/// The waiting and the held request; NULL for none, or for a name that nothing in the character could match. With
/// nothing held, the second is what the stick asks for.
PANTIN_API const char *pantin_actor_waiting(const PantinActor *actor, const PantinCharacter *character);
PANTIN_API const char *pantin_actor_held(const PantinActor *actor, const PantinCharacter *character);

// Keeping

/// Writes the actor for a saved game, in a form that every later version reads on any machine.
/// @return the size needed; if that is above `capacity`, call again with more room
PANTIN_API size_t pantin_actor_save(const PantinActor *actor, const PantinCharacter *character, void *bytes,
                                    size_t capacity);
/// Makes an actor from a saved one. Things are found by name, so the character may have been edited since: a lost
/// action gives way to the first, a lost part to the first outfit's, and a lost activity or request is dropped.
/// @param size of the memory at `actor`
/// @param error may be NULL; with PANTIN_OK, its message names what was lost, and is otherwise empty
PANTIN_API PantinResult pantin_actor_restore(PantinActor *actor, size_t size, const PantinCharacter *character,
                                             const void *bytes, size_t byte_count, PantinError *error);

/// What a saved actor names and a character lacks. Later versions may add bits.
typedef enum PantinMismatch {
    PANTIN_MISMATCH_NAME = 1,     ///< it was saved from a character of another name; saves of release 1.0 cannot tell
    PANTIN_MISMATCH_ACTION = 2,   ///< the action, or its frame
    PANTIN_MISMATCH_ACTIVITY = 4, ///< the activity, or its step
    PANTIN_MISMATCH_INPUT = 8,
    PANTIN_MISMATCH_OUTFIT = 16,
    PANTIN_MISMATCH_LAYER = 32,
    PANTIN_MISMATCH_PART = 64,
    PANTIN_MISMATCH_VARIABLE = 128
} PantinMismatch;
/// Tells what restoring a save would lose, without touching any actor.
/// @param error may be NULL; it is filled in as by pantin_actor_restore
/// @return PantinMismatch bits, 0 if everything matches; or a negative PantinResult
PANTIN_API int32_t pantin_check_save(const PantinCharacter *character, const void *bytes, size_t byte_count,
                                     PantinError *error);

/// Hot reload: makes an actor of `character` that carries on from `old_actor`, as saving and restoring would.
/// The two actors may be the same memory, if it is large enough for both.
PANTIN_API PantinResult pantin_actor_rebind(PantinActor *actor, size_t size, const PantinCharacter *character,
                                            const PantinActor *old_actor, const PantinCharacter *old_character);

#endif
