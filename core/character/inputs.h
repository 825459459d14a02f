// The files that a character is made from, which no command may write over.
#pragma once

#include "core/art/art-store.h"

/// A set of files, each known under any of its names.
typedef GHashTable PnInputs;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnInputs, g_hash_table_unref)

PnInputs *pn_inputs_new(void);
/// Adds a document's art and sounds. Reads the art that the store has not tried yet.
void pn_inputs_add_document(PnInputs *inputs, const PnDocument *document, PnArtStore *art);
void pn_inputs_add(PnInputs *inputs, const char *path);
/// False, with an error, if the path leads to one of them.
bool pn_inputs_spare(PnInputs *inputs, const char *path, GError **error);
