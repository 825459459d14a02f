// Finds which frames of a clip are which, after the artist has added, removed, moved and repainted some.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    guint32 hash;
    bool only_exact; ///< never taken to have been repainted
    int now;         ///< the result: its index among the new frames, or -1
} PnOldFrame;

/// Frames that look the same are matched first, in order and then out of it. Of the rest, those that stand in the
/// same gap are taken to have been repainted.
void pn_align_frames(PnOldFrame *old, guint old_count, const guint32 *hashes, guint count);
