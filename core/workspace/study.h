// Works something out from a project and its art on another thread, after a pause in the edits, so that it never holds
// up the preview. Only the answer to the latest question is given.
#pragma once

#include "core/character/character.h"

typedef struct {
    /// Runs on the other thread.
    void *(*work)(const PnDocument *document, PnArtStore *art, PnId action);
    /// Runs on the main thread, and takes over the answer.
    void (*done)(void *data, void *answer);
    GDestroyNotify free_answer;
    guint pause_ms;
} PnStudyKind;

typedef struct PnStudy PnStudy;

/// @param kind must be static
PnStudy *pn_study_new(const PnStudyKind *kind, void *data);
/// An answer that is still to come is dropped.
void pn_study_free(PnStudy *study);
/// Costs nothing if that was the last question too.
/// @param character made from a document
/// @param action 0 if it does not matter
/// @return whether `done` has had the answer already
bool pn_study_ask(PnStudy *study, const PnCharacter *character, PnId action);
