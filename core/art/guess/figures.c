#include "core/art/guess/figures.h"

#include "core/art/formats/sheet.h"

PnCellRun pn_figures_row(const PnFigures *sheet, int row)
{
    return (PnCellRun){row * sheet->layout.columns, 1, sheet->layout.columns};
}

GArray *pn_figures_drawn(const PnFigures *sheet, PnCellRun run)
{
    GArray *cells = g_array_new(false, false, sizeof(int));
    for (int i = 0; i < run.count; i++)
        if (sheet->at[run.first + i * run.step] >= 0)
            g_array_append_val(cells, sheet->at[run.first + i * run.step]);
    return cells;
}

int pn_figures_count(const PnFigures *sheet, PnCellRun run)
{
    g_autoptr(GArray) cells = pn_figures_drawn(sheet, run);
    return (int)cells->len;
}

const PnThumbnail *pn_figures_thumbnail(const PnFigures *sheet, int cell)
{
    if (!sheet->thumbnails[cell]) {
        sheet->thumbnails[cell] = g_new(PnThumbnail, 1);
        PnFigure figure = {sheet->image, g_array_index(sheet->cells, PnSheetCell, cell).area, sheet->figures[cell]};
        pn_thumbnail_draw(sheet->thumbnails[cell], figure, sheet->scale);
    }
    return sheet->thumbnails[cell];
}

double pn_figures_distance(const PnFigures *sheet, int a, int b)
{
    return pn_thumbnail_distance(pn_figures_thumbnail(sheet, a), pn_figures_thumbnail(sheet, b), false);
}

PnView pn_figures_view(const PnFigures *sheet, PnCellRun run)
{
    g_autoptr(GArray) cells = pn_figures_drawn(sheet, run);
    PnView view = {.count = MIN((int)cells->len, PN_SAMPLED_FRAMES)};
    for (int i = 0; i < view.count; i++)
        view.frames[i] = pn_figures_thumbnail(sheet, g_array_index(cells, int, i * cells->len / view.count));
    return view;
}

PnViewAngles pn_figures_facings(const PnFigures *sheet, PnCellRun run, int stride, int count)
{
    PnView views[PN_MOST_VIEWS];
    int least = G_MAXINT, most = 0;
    for (int i = 0; i < count; i++, run.first += stride) {
        int drawn = pn_figures_count(sheet, run);
        least = MIN(least, drawn);
        most = MAX(most, drawn);
        views[i] = pn_figures_view(sheet, run);
    }
    return 4 * least >= 3 * most ? pn_guess_facings(views, count) : (PnViewAngles){0};
}

void pn_figures_add_clip(const PnFigures *sheet, const char *name, double angle, PnCellRun run)
{
    g_autoptr(GArray) cells = pn_figures_drawn(sheet, run);
    if (cells->len)
        pn_cut_add_clip(sheet->cut, name, angle, pn_cell_list_format((int *)cells->data, cells->len));
}

void pn_figures_doubt(PnFigures *sheet, PnSetting setting, const char *text)
{
    sheet->layout.doubt = sheet->layout.doubt.text ? sheet->layout.doubt : (PnDoubt){setting, pn_name(text)};
}

bool pn_figures_has_break(const PnFigures *sheet, PnCellRun run)
{
    g_autoptr(GArray) list = pn_figures_drawn(sheet, run);
    const int *cells = (const int *)list->data;
    double sum = 0, most = 0;
    for (guint i = 1; i < list->len; i++) {
        double step = pn_figures_distance(sheet, cells[i - 1], cells[i]);
        sum += step;
        most = MAX(most, step);
        if (pn_views_mirror(&(PnView){{pn_figures_thumbnail(sheet, cells[0])}, 1},
                            &(PnView){{pn_figures_thumbnail(sheet, cells[i])}, 1}) &&
            step > 0.2)
            return true;
    }
    return list->len > 5 && most > 0.2 && most > 2 * (sum - most) / (list->len - 2);
}

PnRowEnds pn_figures_follow_rows(const PnFigures *sheet, int rows)
{
    int columns = sheet->layout.columns;
    double onward = 0, back = 0, within = 0;
    for (const int *row = sheet->at; row < sheet->at + (gsize)(rows - 1) * columns; row += columns) {
        onward += pn_figures_distance(sheet, row[columns - 1], row[columns]);
        back += pn_figures_distance(sheet, row[columns - 1], row[0]);
        for (int i = 1; i < columns; i++)
            within += pn_figures_distance(sheet, row[i - 1], row[i]) / (columns - 1);
    }
    return onward < 0.9 * back && onward < 1.3 * within ? PN_ROWS_RUN_ON
           : onward > 1.1 * back && columns > 2         ? PN_ROWS_CLOSE
                                                        : PN_ROWS_UNCLEAR;
}
