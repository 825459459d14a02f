// Edits to a character's brain. Each takes an editable document.
#pragma once

#include "core/document/model.h"

/// NULL if there is no such state.
const PnState *pn_document_state(const PnDocument *document, PnId state);
/// The brain, made editable, or made.
PnBrain *pn_document_edit_brain(PnDocument *draft);
/// The state must exist.
PnState *pn_document_edit_state(PnDocument *draft, PnId state);

/// NULL past the limit.
PnState *pn_brain_add_state(PnDocument *draft, const char *name);
/// The transitions that lead to it go too.
void pn_brain_delete_state(PnDocument *draft, PnId state);
void pn_brain_start_in(PnDocument *draft, PnId state);
/// Also gives the state a rectangle or an activity, if it now needs one and has none.
void pn_brain_set_conduct(PnDocument *draft, PnId state, PnConduct does);
/// The first turns the rectangle into waypoints.
void pn_state_add_waypoint(PnState *state);

/// Adds a transition with the likeliest trigger. The way back from a `nearer` gets a greater distance, so that it does
/// not flicker.
/// @return false past the limit
bool pn_brain_link(PnDocument *draft, PnId from, PnId to);
/// Also gives it a value, or a name, that suits the trigger.
void pn_transition_set_trigger(PnTransition *transition, PnTrigger when);
