// The pixels behind a project's sources, read once and kept. Safe to share between threads.
#pragma once

#include "core/document/check.h"
#include "core/image/image.h"

typedef struct PnArtStore PnArtStore;

PnArtStore *pn_art_store_new(void);
PnArtStore *pn_art_store_ref(PnArtStore *store);
void pn_art_store_unref(PnArtStore *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnArtStore, pn_art_store_unref)

/// A new reference to one sheet of a source, reading the file if that has not been tried yet.
/// NULL, with the file and the cause, if it cannot be had.
PnImage *pn_art_store_sheet(PnArtStore *store, const PnSource *source, const char *sheet, GError **error);

/// Reads every source that has not been tried yet. Failures are kept for pn_art_store_check.
void pn_art_store_load(PnArtStore *store, const PnDocument *document, GCancellable *cancellable);
/// Adds an error for each source that cannot be read, and a problem for pictures that their source does not have.
void pn_art_store_check(PnArtStore *store, const PnDocument *document, GPtrArray *problems);
