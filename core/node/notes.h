// Sentences for the artist about what an import, a merge or an export did.
#pragma once

#include <glib.h>

/// Adds a note to a list of texts, unless it is there already or the list is longer than anyone would read.
/// @param notes may be NULL
void pn_notes_add(GPtrArray *notes, const char *format, ...) G_GNUC_PRINTF(2, 3);
