// What a world needs to know of a character.
#pragma once

#include "core/document/model.h"

/// The WRLD section: the travel action and the brain. Transitions that lead nowhere are left out.
GBytes *pn_compile_world(const PnDocument *document);
