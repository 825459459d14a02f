// Buttons, commands, variables and conditions. The stick is in actor.h. Include <pantin/pantin.h>.
#ifndef PANTIN_INPUT_H
#define PANTIN_INPUT_H

#include "context.h"

/// A button goes down. It is a request, offered after any command that it completes. A button that starts a plain
/// loop, such as a sprint or a crouch, is also held, until it is lifted.
/// @return as pantin_actor_request
PANTIN_API PantinResult pantin_actor_press(PantinActor *actor, const PantinCharacter *character, const char *button,
                                           PantinContext *context);
/// A button comes up. That cuts a jump short, takes a `lifted` branch, or ends the loop that it held.
PANTIN_API PantinResult pantin_actor_lift(PantinActor *actor, const PantinCharacter *character, const char *button,
                                          PantinContext *context);
/// Keeps the actor facing a point, as a fighter does: the stick no longer turns it, and pushing away holds the input
/// "back". Pass it every update. Only a character with a body, variables, commands or hit data has room to remember the
/// point in between.
/// @param point x and y; NULL to stop
PANTIN_API PantinResult pantin_actor_face(PantinActor *actor, const PantinCharacter *character, const double point[2],
                                          PantinContext *context);

// Commands

/// Of the stick. Forward is the side that the actor faces.
typedef enum PantinDirection {
    PANTIN_FORWARD = 0,
    PANTIN_DOWN_FORWARD = 1,
    PANTIN_DOWN = 2,
    PANTIN_DOWN_BACK = 3,
    PANTIN_BACK = 4,
    PANTIN_UP_BACK = 5,
    PANTIN_UP = 6,
    PANTIN_UP_FORWARD = 7
} PantinDirection;

typedef struct PantinCommandInfo {
    const char *name; ///< the request that it makes
    PantinSpan steps; ///< pantin_character_command_step
    int32_t within;   ///< ticks
} PantinCommandInfo;
/// Count up from 0 until it gives NULL.
PANTIN_API const PantinCommandInfo *pantin_character_command(const PantinCharacter *character, int32_t index);

typedef struct PantinCommandStepInfo {
    const char *name;
    int32_t direction; ///< a PantinDirection; PANTIN_NONE for the button `name`
} PantinCommandStepInfo;
PANTIN_API const PantinCommandStepInfo *pantin_character_command_step(const PantinCharacter *character, int32_t index);

// Variables. Values lie within 1e15 of 0.

typedef struct PantinVariableInfo {
    const char *name;
    double value; ///< that an actor starts with
} PantinVariableInfo;
/// Count up from 0 until it gives NULL.
PANTIN_API const PantinVariableInfo *pantin_character_variable(const PantinCharacter *character, int32_t variable);
/// An index, or PANTIN_NONE.
PANTIN_API int32_t pantin_find_variable(const PantinCharacter *character, const char *name);
PANTIN_API double pantin_actor_variable(const PantinActor *actor, const PantinCharacter *character, int32_t variable);
PANTIN_API PantinResult pantin_actor_set_variable(PantinActor *actor, const PantinCharacter *character,
                                                  int32_t variable, double value);

typedef struct PantinVariableChangeInfo {
    int32_t variable;
    int32_t adds; ///< otherwise it sets
    double value;
} PantinVariableChangeInfo;
PANTIN_API const PantinVariableChangeInfo *pantin_character_variable_change(const PantinCharacter *character,
                                                                            int32_t index);

// Conditions

typedef struct PantinBranchRules {
    int32_t lifted;        ///< it is taken as the button of the branch's name comes up
    int32_t held_for;      ///< ticks for which that must have been down
    PantinSpan conditions; ///< pantin_character_condition; all must hold
} PantinBranchRules;
/// @param index as for pantin_character_branch
PANTIN_API const PantinBranchRules *pantin_character_branch_rules(const PantinCharacter *character, int32_t index);

typedef enum PantinConditionKind {
    PANTIN_CONDITION_GROUNDED = 0,
    PANTIN_CONDITION_AIRBORNE = 1,
    PANTIN_CONDITION_AT_LEAST = 2, ///< the variable `name` is at least `value`
    PANTIN_CONDITION_AT_MOST = 3,
    PANTIN_CONDITION_DOWN = 4 ///< the button or direction `name` is down
} PantinConditionKind;

typedef struct PantinConditionInfo {
    const char *name;  ///< "grounded", "airborne", or as the kind says
    int32_t kind;      ///< a PantinConditionKind
    int32_t variable;  ///< or PANTIN_NONE
    int32_t direction; ///< a PantinDirection, or PANTIN_NONE
    double value;
} PantinConditionInfo;
PANTIN_API const PantinConditionInfo *pantin_character_condition(const PantinCharacter *character, int32_t index);
/// Why a request is refused: the condition that closes the first branch for it in this frame; or NULL.
PANTIN_API const PantinConditionInfo *pantin_actor_unmet(const PantinActor *actor, const PantinCharacter *character,
                                                         const char *input);

#endif
