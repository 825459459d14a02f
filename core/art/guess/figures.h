// The figures in the cells of a sheet, for the files that guess its layout.
#pragma once

#include "core/art/guess/facings.h"
#include "core/art/guess/layout.h"

/// A run with more frames is likely to hold several actions.
enum { PN_MOST_USUAL_FRAMES = 8 };

typedef struct {
    const PnImage *image;
    PnCut *cut;
    const GArray *cells;
    const GArray *letters; ///< as pn_guess_layout takes them
    PnSheetLayout layout;
    bool names_motion, names_facing;
    int *at;                  ///< by row and column, the number of the cell; -1 if it is blank or there is none
    PnRect *figures;          ///< by cell
    PnThumbnail **thumbnails; ///< by cell, once drawn
    int scale;
} PnFigures;

/// Some places of the sheet that may be one clip.
typedef struct {
    int first, step, count;
} PnCellRun;

typedef enum { PN_ROWS_CLOSE, PN_ROWS_UNCLEAR, PN_ROWS_RUN_ON } PnRowEnds;

PnCellRun pn_figures_row(const PnFigures *sheet, int row);
/// The numbers (int) of the cells that are drawn in a run.
GArray *pn_figures_drawn(const PnFigures *sheet, PnCellRun run);
int pn_figures_count(const PnFigures *sheet, PnCellRun run);
const PnThumbnail *pn_figures_thumbnail(const PnFigures *sheet, int cell);
double pn_figures_distance(const PnFigures *sheet, int a, int b);
PnView pn_figures_view(const PnFigures *sheet, PnCellRun run);
/// The facings of `count` runs, each so many places after the one before. They must be about equally long.
PnViewAngles pn_figures_facings(const PnFigures *sheet, PnCellRun run, int stride, int count);
void pn_figures_add_clip(const PnFigures *sheet, const char *name, double angle, PnCellRun run);
void pn_figures_doubt(PnFigures *sheet, PnSetting setting, const char *text);
/// Whether some drawn cells turn round or change abruptly, as where one action ends and another starts.
bool pn_figures_has_break(const PnFigures *sheet, PnCellRun run);
/// Whether rows that are all full, but perhaps for the last, lead back to their own starts or on to the next row.
PnRowEnds pn_figures_follow_rows(const PnFigures *sheet, int rows);

/// Each makes the cut's clips or facings, if the sheet is laid out in its way.
bool pn_lay_out_known(PnFigures *sheet, const char *path);
bool pn_lay_out_facings(PnFigures *sheet);
