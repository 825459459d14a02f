// Follows a patch of a layer's pixels from the poses in which the artist has placed an anchor to all the others.
#pragma once

#include "core/art/art-store.h"
#include "core/task/task.h"

/// Where the anchor belongs in one stored pose.
typedef struct {
    PnId action, frame;
    int facing;
    double at[2];
    const char *layer; ///< that carries it, as in the pose that it was followed from
    bool doubtful;
} PnTracked;

/// An array of PnTracked, for every pose that lacks the anchor or has it from an earlier tracking. Any thread may
/// call it. NULL and an error if there is nothing to follow, art is missing, or the task is cancelled.
/// @param part whose pixels to follow; NULL for the one that the first outfit wears, or else the first
/// @param task may be NULL
GArray *pn_anchor_track(const PnDocument *document, PnArtStore *art, const char *anchor, const char *layer,
                        const char *part, PnTask *task, GError **error);
/// Writes them into a draft, which may have been edited since. What the artist has placed is left alone.
void pn_anchor_track_apply(PnDocument *draft, const char *anchor, const GArray *tracked);
/// The poses in which tracking was unsure of an anchor, or with NULL of any, in order, as an array of PnTarget.
GArray *pn_anchor_doubts(const PnDocument *document, const char *anchor);
