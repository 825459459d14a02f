// Gravity, launches and air control. Include <pantin/pantin.h>.
//
// A body meets the context's `level` and `clip`. With neither, it has a floor at z = 0. It raises the collisions
// "ground", "ledge", "apex", "ceiling" and "wall" itself.
#ifndef PANTIN_BODY_H
#define PANTIN_BODY_H

#include "context.h"

/// Pixels, and pixels a second or a second squared.
typedef struct PantinBodyInfo {
    double gravity;
    double max_fall;  ///< PANTIN_UNSET for no limit
    double air_speed; ///< PANTIN_UNSET for no air control
    double air_acceleration, friction;
    double width, height;
    int32_t coyote_time; ///< ticks
} PantinBodyInfo;
/// NULL for a character with no body.
PANTIN_API const PantinBodyInfo *pantin_character_body(const PantinCharacter *character);

/// How an action treats the body.
typedef struct PantinActionRules {
    double gravity_scale;
    double release_cut; ///< PANTIN_UNSET for none
} PantinActionRules;
PANTIN_API const PantinActionRules *pantin_character_action_rules(const PantinCharacter *character, int32_t action);

/// What a frame does to the body, the variables and hits.
typedef struct PantinFrameRules {
    double launch[3]; ///< for a character heading along +x
    int32_t launches; ///< whether it has a launch
    int32_t invulnerable;
    uint32_t flash;     ///< see pantin_actor_flash
    PantinSpan changes; ///< pantin_character_variable_change
} PantinFrameRules;
PANTIN_API const PantinFrameRules *pantin_character_frame_rules(const PantinCharacter *character, int32_t action,
                                                                int32_t frame);

/// Whether it stands on something. An actor with no body always does.
PANTIN_API bool pantin_actor_grounded(const PantinActor *actor, const PantinCharacter *character);
/// What moves it on top of its frames' offsets, in pixels a second.
PANTIN_API void pantin_actor_velocity(const PantinActor *actor, const PantinCharacter *character, double velocity[3]);
/// For a spring or a gust. Upward, it leaves the ground. Each part lies within 100,000,000 of 0.
/// @return PANTIN_REFUSED for an actor with no body
PANTIN_API PantinResult pantin_actor_set_velocity(PantinActor *actor, const PantinCharacter *character, double x,
                                                  double y, double z);

/// For a game with physics of its own. Update with no `level` and no `clip`; the actor's position is then where it
/// wants to be. Move your own body toward that, and report where it stopped and what it touches. From the first report
/// on, the actor has no floor but what you report.
/// @param contacts PantinContact bits
PANTIN_API PantinResult pantin_actor_report_contacts(PantinActor *actor, const PantinCharacter *character, double x,
                                                     double y, double z, uint32_t contacts, PantinContext *context);

#endif
