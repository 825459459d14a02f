// The files that a character is made from, which no command may write over.
#pragma once

#include "core/art/art-store.h"

/// A set of files, each known under any of its names.
typedef GHashTable PnInputs;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnInputs, g_hash_table_unref)

/// The art and sounds of a document. Reads the art that the store has not tried yet.
/// @param document NULL for an empty set
PnInputs *pn_inputs_new(const PnDocument *document, PnArtStore *art);
void pn_inputs_add(PnInputs *inputs, const char *path);
/// False, with an error, if the path leads to one of them.
bool pn_inputs_spare(PnInputs *inputs, const char *path, GError **error);
