// Gives a script's commands to an actor.
#pragma once

#include "core/simulate/script.h"

/// Looks up the names in commands, and tries their values, before anything is run.
typedef struct PnScriptChecker PnScriptChecker;
/// One checker follows one actor through a script, since a value may be bad only after an earlier one.
PnScriptChecker *pn_script_checker_new(const PantinCharacter *character);
void pn_script_checker_free(PnScriptChecker *checker);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnScriptChecker, pn_script_checker_free)
/// Also respells the command's name as the character has it, where they differ only in how accents and spaces are
/// encoded or by typographic quotes.
bool pn_script_command_check(PnScriptChecker *checker, const PnScript *script, PnScriptCommand *command,
                             GError **error);

/// Makes the runtime call that a command stands for, and gives its result. `print`, the scenery and a scene's verbs
/// are not calls on an actor, and do nothing here.
PantinResult pn_script_command_apply(const PnScriptCommand *command, PantinActor *actor,
                                     const PantinCharacter *character, PantinContext *context);
/// @param x NAN to stop facing
PantinResult pn_face_x(PantinActor *actor, const PantinCharacter *character, double x, PantinContext *context);
