// Gives sheets that a project already uses another cut, and keeps the work done on their frames.
#pragma once

#include "core/art/art-store.h"

/// Whether a source is a sheet whose cut can be reopened or reused.
bool pn_source_is_sheet(const PnSource *source);
/// The action that shows a clip now, whatever it has been renamed to; NULL if none does.
const PnAction *pn_linked_action(const PnDocument *document, const PnLinkedClip *clip);

/// A clip goes on in the action that showed its cells, which takes the clip's new name. An action that no clip fills
/// any more is deleted, unless it holds the artist's work.
/// @param names of the draft's sources, interned
/// @param fresh what a new import makes of the same files, in the same order, cut the new way
/// @param notes takes a sentence for each thing that was kept for its work
bool pn_replace_cuts(PnDocument *draft, const GPtrArray *names, const PnDocument *fresh, PnArtStore *art,
                     GPtrArray *notes, GError **error);
