// What is wrong with a character's brain.
#pragma once

#include "core/check/check.h"

/// Adds the brain's errors and warnings, except names that point at nothing, which are found with all the others.
void pn_check_brain(const PnDocument *document, GPtrArray *problems);
