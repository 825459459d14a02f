// Brings what an art file holds into a project, the first time and after every change.
//
// It is a three-way merge between the file, the project, and the source's note of what the file held last time. What
// changed only in the file is taken; what the artist set in the project stays. Nothing that holds the artist's work is
// dropped: a frame, clip or layer that has gone from the file is kept and marked as lost, and is taken up again if it
// comes back.
#pragma once

#include "core/art/art-store.h"

/// Links are numbers, and none is given twice, even after its frame has been deleted. This is the highest so far.
guint64 pn_last_link(const PnDocument *document);

/// Merges the artwork of one source into an editable document. A new source must list its layers and clips already,
/// each clip with an action and no frames.
/// @param last_link the draft's, which is kept up to date
/// @param notes NULL, or takes a sentence for each thing that could not be matched
void pn_merge_source(PnDocument *draft, guint source, const PnArtwork *artwork, guint64 *last_link, GPtrArray *notes);

/// A copy of the document with every source merged whose file has changed; NULL if there is none. Reads the sources
/// that the store has not tried yet.
PnDocument *pn_merge_all(const PnDocument *document, PnArtStore *art, GPtrArray *notes);
