// Edits that must read the art's pixels. With little art they are made at once, and with much in the background.
#pragma once

#include "core/edit/marker-edit.h"
#include "core/workspace/workspace.h"

typedef struct PnArtEdit {
    const char *label; ///< for Undo, translated
    /// May run on any thread. `character` is made from the document as it was, and is its own.
    /// @return NULL, or a message to show afterwards
    char *(*edit)(const struct PnArtEdit *self, PnDocument *draft, const PnCharacter *character, GError **error);
    PnEditScope scope; ///< the poses that it reads
    PnMarker marker;   ///< for `edit`
} PnArtEdit;

/// Makes one undo step, or says why not. An edit by the artist in the meantime cancels it.
void pn_art_edit_start(PnWorkspace *workspace, const PnArtEdit *edit);
/// Whether reading the poses in a scope could stall the window, going by the size of the selected one.
bool pn_art_is_large(PnWorkspace *workspace, PnScope scope);
