// Compiles a character's brain for the world.
#pragma once

#include "core/document/model.h"

/// The BRAN section, or NULL for a character with no brain. Transitions that lead nowhere are left out.
GBytes *pn_compile_brain(const PnDocument *document);
