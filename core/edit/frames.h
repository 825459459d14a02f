// Edits to the sequence of frames in the selected action. Each moves the selection with the frames, and keeps
// `loopFrom` and the entry frames of branches pointing at the same frames as before.
#pragma once

#include "core/edit/selection.h"

/// Gives the action a new run of frames, which it takes over, and leaves the selection to the caller. Frames are known
/// by their ids.
void pn_frames_replace(PnDocument *draft, const PnSelection *selection, PnList frames);
void pn_frames_duplicate(PnDocument *draft, PnSelection *selection);
/// The new frame has the current one's duration, and nothing else.
void pn_frames_add_blank(PnDocument *draft, PnSelection *selection);
/// Refuses to leave the action with no frame.
bool pn_frames_delete(PnDocument *draft, PnSelection *selection, GError **error);
/// Gathers the selected frames in the gap before frame `gap`.
void pn_frames_move(PnDocument *draft, PnSelection *selection, guint gap);
/// Reverses the selected frames; with only one selected, the whole action.
void pn_frames_reverse(PnDocument *draft, PnSelection *selection);

/// Sets the duration of the frames in scope, within the limits.
void pn_frames_set_duration(PnDocument *draft, const PnSelection *selection, PnScope scope, double duration);
/// Sets one axis of their offsets: where the current frame has its own for the facing, those; else the shared ones.
void pn_frames_set_offset(PnDocument *draft, const PnSelection *selection, PnScope scope, guint axis, double value);
/// Gives a frame an offset for one facing alone, or with NULL takes it away.
void pn_frame_set_facing_offset(PnFrame *frame, int facing, const double offset[3]);

/// The selected frames, with the sources and layers that they need, as the text of a project; NULL if there are none.
char *pn_frames_copy(const PnDocument *document, const PnSelection *selection);
/// Inserts copied frames after the selected ones. Sources, layers and parts that the project lacks are added; poses go
/// to the facings at the nearest angles; branches to actions that it lacks are left out.
bool pn_frames_paste(PnDocument *draft, PnSelection *selection, const char *text, GError **error);
