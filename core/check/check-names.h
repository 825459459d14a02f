// The part of pn_check_errors that is about names.
#pragma once

#include "core/check/check.h"

/// Adds an error for each name that is unfit or used twice, and each reference that points at nothing.
void pn_check_names(const PnDocument *document, GPtrArray *problems);
