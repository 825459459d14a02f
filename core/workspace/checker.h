// Finds a project's problems on another thread, once the edits pause.
#pragma once

#include "core/import/character.h"

typedef struct PnChecker PnChecker;

/// @param problems of PnProblem, for the callee to keep
typedef void (*PnCheckedFunc)(void *data, GPtrArray *problems);

PnChecker *pn_checker_new(PnCheckedFunc checked, void *data);
/// `checked` is not called after this.
void pn_checker_free(PnChecker *checker);
/// Asks for a character to be checked, in place of any that has not been answered yet.
void pn_checker_ask(PnChecker *checker, const PnCharacter *character);
