// Keeps a recovery of an editor's document for as long as it has unsaved work.
#pragma once

#include "core/workspace/files/edited-file.h"
#include "core/workspace/files/recovery.h"

#define PN_TYPE_AUTOSAVE (pn_autosave_get_type())
G_DECLARE_FINAL_TYPE(PnAutosave, pn_autosave, PN, AUTOSAVE, GObject)

/// Releasing it leaves the last recovery on disk, as a crash would.
PnAutosave *pn_autosave_new(PnEditedFile *file);
/// Carries on in a recovery that was found, once the editor has opened its document.
void pn_autosave_adopt(PnAutosave *self, PnRecovery *recovery);
/// Queues the recovery now; for when the program is told to end.
void pn_autosave_flush(PnAutosave *self);
/// Deletes the recovery, because the artist has let the work go.
void pn_autosave_discard(PnAutosave *self);
