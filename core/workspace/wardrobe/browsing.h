// Finding a part among many, and the pictures by which it is known.
#pragma once

#include "core/workspace/thumbnail.h"
#include "core/workspace/workspace.h"

typedef enum {
    PN_DRAWN_ANYHOW,
    PN_DRAWN_ALWAYS,    ///< for every action
    PN_DRAWN_SELECTED,  ///< for the selected action
    PN_DRAWN_NOT_ALWAYS ///< some action has no picture of it
} PnDrawnFilter;

/// All zero passes everything.
typedef struct {
    const char *search; ///< words, each to be found in the name of the layer, the part, or its item, tags or palettes
    bool fitting;       ///< what is worn on the other layers has every tag that the part needs
    PnDrawnFilter drawn;
} PnPartFilter;

/// The indices (int) of a layer's parts that pass, in order. The part that is worn always fits.
GArray *pn_browse_parts(PnWorkspace *workspace, const PnPartFilter *filter, guint layer);
/// The actions in which neither a part nor the rest of its item has a picture, parted by commas; NULL if there are
/// none.
char *pn_part_missing_actions(const PnCharacter *character, guint layer, guint part);

typedef struct {
    int action, frame, facing;
} PnPosePlace;
/// An early pose that has a picture of a part, from the front if it can be. For no such part, the very first.
PnPosePlace pn_part_pose(const PnCharacter *character, int layer, int part);
/// Shows a part on a figure, in an early pose that has it. What would cover it is drawn faintly.
void pn_part_portrait(PnThumbnail *thumbnail, const PnCharacter *character, const PnLook *figure, int layer, int part);

/// Three colours of a palette, from dark to light. They are taken from where it differs from the next palette.
typedef struct {
    guint32 colours[3];
    bool is_blank;
} PnSwatch;
/// A PnSwatch for each palette of a part. Reads their files, so it belongs on another thread.
GArray *pn_part_swatches(const PnCharacter *character, int layer, int part, GCancellable *cancellable);
