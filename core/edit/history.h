// Undo and redo, as snapshots that share whatever did not change.
#pragma once

#include "core/edit/selection.h"

/// A document (any root node) with the selection that went with it.
typedef struct {
    const void *document;
    PnSelection selection;
} PnSnapshot;

typedef struct PnHistory PnHistory;

/// @param memory_cap bytes; past it, the oldest steps are forgotten, though never the latest
PnHistory *pn_history_new(gsize memory_cap);
void pn_history_free(PnHistory *history);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnHistory, pn_history_free)
void pn_history_clear(PnHistory *history);

/// Records a step, taking over the reference to the document as it was before. Forgets what could be redone.
void pn_history_record(PnHistory *history, const PnSnapshot *before, const char *label);
/// These exchange `present` for the neighbouring snapshot, or return false if there is none.
bool pn_history_undo(PnHistory *history, PnSnapshot *present);
bool pn_history_redo(PnHistory *history, PnSnapshot *present);
/// NULL if there is no such step.
const char *pn_history_undo_label(const PnHistory *history);
const char *pn_history_redo_label(const PnHistory *history);
