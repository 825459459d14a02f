// How large a project is, in the counts that decide what opening it takes.
#pragma once

#include "core/document/model.h"
#include "core/node/json-read.h"

/// Whether a project is small enough to compile, and to open again once saved.
bool pn_check_size(const PnDocument *document, GError **error);

/// What the text of a project holds, as far as counting its lists tells. Starts as 0.
typedef struct {
    guint64 facings, frames, parts, cels;
    /// Of the action in hand. A grid with no shifts has its cels in every frame.
    guint64 action_frames, cels_a_frame;
    /// Of the art in hand.
    guint64 starts, shifts, listed;
    bool has_shifts;
} PnTally;

/// The PnJsonCountFunc for a project. It refuses one whose lists, or what they multiply into, are past the limits.
bool pn_tally_count(PnJsonReader *place, guint count, void *tally);
/// Frames × facings.
guint64 pn_tally_poses(const PnTally *tally);
