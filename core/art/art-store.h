// The pixels behind a project's sources, read once and kept. Safe to share between threads.
//
// A library has too many pictures for that. One of which the project follows only the pixels is read when it is first
// drawn, kept without its clear pixels, and dropped again once others have taken its room.
#pragma once

#include "core/art/artwork.h"
#include "core/check/check.h"

typedef struct PnArtStore PnArtStore;

PnArtStore *pn_art_store_new(void);
PnArtStore *pn_art_store_ref(PnArtStore *store);
void pn_art_store_unref(PnArtStore *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnArtStore, pn_art_store_unref)

/// A new reference to one sheet of a source, reading the file if that has not been tried yet.
/// NULL, with the file and the cause, if it cannot be had.
PnImage *pn_art_store_sheet(PnArtStore *store, const PnSource *source, const char *sheet, GError **error);

/// The same for a picture that has all that shows in one rectangle of the sheet, and perhaps more.
PnImage *pn_art_store_cut(PnArtStore *store, const PnSource *source, const char *sheet, PnRect area, GError **error);

/// The same for all that the source holds, which is then kept.
PnArtwork *pn_art_store_artwork(PnArtStore *store, const PnSource *source, GCancellable *cancellable, GError **error);

/// A number that stays the same for as long as a source's pixels do, and that no other pixels have. Reads no file.
guint pn_art_store_serial(PnArtStore *store, const PnSource *source);

/// Reads a source's file again. If that fails, the store keeps what it had.
bool pn_art_store_reload(PnArtStore *store, const PnSource *source, GCancellable *cancellable, GError **error);
/// Whether the latest reading of a source failed, even if the store keeps the art of an earlier one.
bool pn_art_store_failed(PnArtStore *store, const PnSource *source, GError **error);
/// Appends the (interned) path of every file that a source has been found to depend on.
void pn_art_store_files(PnArtStore *store, const PnSource *source, GPtrArray *files);
/// Takes what another store has read for the sources of a document, failures aside.
void pn_art_store_adopt(PnArtStore *store, PnArtStore *other, const PnDocument *document);

/// 0 while a source's files are as they were when it was read. Otherwise a number that changes whenever they do.
guint64 pn_art_store_change(PnArtStore *store, const PnSource *source);
/// Takes every reading of a store that no other thread uses, and forgets the other readings of the same files.
void pn_art_store_replace(PnArtStore *store, PnArtStore *fresh);

/// Reads every source that has not been tried yet, but of a library's pictures only their sizes. Failures are kept for
/// pn_art_store_check.
void pn_art_store_load(PnArtStore *store, const PnDocument *document, GCancellable *cancellable);
/// The same, and decodes every picture of a library too, one at a time, to find those that are damaged.
void pn_art_store_load_all(PnArtStore *store, const PnDocument *document);
/// What the store has kept of a source, without reading anything.
/// @param area takes that of its only sheet, if that is known; otherwise an empty one
/// @return NULL if it has not been read, or is not kept whole
PnArtwork *pn_art_store_peek(PnArtStore *store, const PnSource *source, PnRect *area);
/// Adds an error for each source that cannot be read, and a problem for pictures that their source does not have.
void pn_art_store_check(PnArtStore *store, const PnDocument *document, GPtrArray *problems);
