// Which parts have art for which actions and facings.
#pragma once

#include "core/workspace/workspace.h"

typedef enum {
    PN_COVER_DRAWN,
    PN_COVER_BORROWED, ///< whole, but mirrored or taken from the nearest facing that is drawn
    PN_COVER_PARTLY,
    PN_COVER_MISSING,
    PN_COVER_UNNEEDED, ///< the figure's parts in an effect, and an effect's in the other actions
} PnCover;

/// A part in one action and facing. It lacks a frame in which it has no picture or a blank one, unless its item shows
/// there on another layer: the back of a cape is rightly blank from behind.
typedef struct {
    PnCover cover;
    guint lacking;       ///< frames
    guint first_lacking; ///< 0 if there is none
} PnCoverCell;

typedef struct {
    const PnLayer *layer;
    const PnPart *part;
} PnCoverRow;

/// Column c is facing `c % facing_count` of action `c / facing_count`.
typedef struct {
    const PnDocument *document; ///< kept alive for the rows
    PnCoverRow *rows;           ///< the parts of the layers that are not hidden, the front layer first
    PnCoverCell *cells;         ///< row by row
    guint row_count, column_count;
    guint gap_count; ///< cells that are partly or wholly missing
} PnCoverage;

/// Looks at the pixels of every picture, which takes long; any thread may do it.
PnCoverage *pn_coverage_new(const PnDocument *document, PnArtStore *art);
void pn_coverage_free(PnCoverage *coverage);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnCoverage, pn_coverage_free)

/// The first gap after a cell (-1 for the very first), going round at the end; -1 if there is none.
int pn_coverage_next_gap(const PnCoverage *coverage, int cell);
/// Tries on a cell's part, and selects its layer, action and facing at the first frame that it lacks.
void pn_coverage_visit(const PnCoverage *coverage, guint cell, PnWorkspace *workspace);
/// A translated sentence that names the cell and says how it stands.
char *pn_coverage_describe(const PnCoverage *coverage, guint cell);
