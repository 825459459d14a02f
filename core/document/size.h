// How large a project is, in the counts that decide what opening it takes.
#pragma once

#include "core/document/model.h"

/// Whether a project is small enough to compile, and to open again once saved.
bool pn_check_size(const PnDocument *document, GError **error);
