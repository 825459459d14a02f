// Tells Pantin's own files from others by their content, for a folder whose record does not list them.
#pragma once

#include "core/document/preset.h"

/// Whether an export in that format could have written this content under this name. Code must also be unedited.
bool pn_export_recognises(PnFormat format, const char *name, GBytes *content);
