// Keeps a draft of a workspace for as long as it has unsaved work.
#pragma once

#include "core/workspace/files/project-file.h"
#include "core/workspace/files/recovery.h"

#define PN_TYPE_AUTOSAVE (pn_autosave_get_type())
G_DECLARE_FINAL_TYPE(PnAutosave, pn_autosave, PN, AUTOSAVE, GObject)

/// Releasing it leaves the last draft on disk, as a crash would.
PnAutosave *pn_autosave_new(PnWorkspace *workspace, PnProjectFile *file);
/// Carries on in a draft that was found, once its project is in the workspace.
void pn_autosave_adopt(PnAutosave *self, PnRecovery *draft);
/// Queues the draft now; for when the program is told to end.
void pn_autosave_flush(PnAutosave *self);
/// Deletes the draft, because the artist has let the work go.
void pn_autosave_discard(PnAutosave *self);
