// How a sheet is cut into cells, and which cells make each clip.
//
// An import guesses whatever the artist has not said, and stores the whole cut with the source. From then on the cut is
// only followed (core/art/formats/sheet.h), so a better guess never changes a project. It names no file, so one cut
// serves every sheet that is laid out alike.
#pragma once

#include "core/node/node.h"

/// Some cells that are played as one action, in one facing.
typedef struct {
    PnNode node;
    const char *name;  ///< NULL leaves it to be named as a row is
    double angle;      ///< NAN for no facing in particular
    const char *cells; ///< counted from 0 in reading order, blank ones included: "4-9", "1,0,1", "9-4"
    double loop;       ///< 0 or 1; NAN goes by the name
} PnCutClip;

/// What makes one clip, where a cut lists none.
typedef enum { PN_CLIP_PER_ROW, PN_CLIP_PER_COLUMN, PN_CLIP_PER_SHEET } PnClipPer;

typedef struct {
    PnNode node;
    double region[4]; ///< x, y, width and height of the part that is read; with no width, all of it
    bool islands;     ///< there is no grid: each separate drawing is a cell
    double cell[2];
    int margin; ///< around the grid, inside the region
    double spacing[2];
    PnColour key; ///< the colour that means clear, or NAN
    /// Where the character stands in a cell, or NAN. A source holds this as its `feet`, and not in its cut.
    double origin[2];
    PnClipPer clip_per;
    const char *facings;      ///< of the rows or columns, over and over: "down,left,right,up". NULL makes them actions
    PN_LIST(PnCutClip) clips; ///< if there are any, they are the only clips
} PnCut;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnCut, pn_node_unref)

extern const PnSchema pn_cut_schema, pn_cut_clip_schema;

/// The numbers (int) in a clip's `cells`; NULL if the text is not such a list, or has more than PN_MAX_FRAMES.
GArray *pn_cell_list_parse(const char *text);
/// The shortest text for some numbers. Interned.
const char *pn_cell_list_format(const int *cells, guint count);
/// Adds a clip to an editable cut.
void pn_cut_add_clip(PnCut *cut, const char *name, double angle, const char *cells);
