#include "core/workspace/pose/cells.h"

#include "core/art/guess/grid.h"

PnCells pn_cells_cut(const PnImage *sheet, const PnPicture *like, int spacing)
{
    PnCells cells = {*like, .spacing = spacing};
    int start[2] = {sheet->area.x, sheet->area.y}, length[2] = {sheet->area.width, sheet->area.height}, count[2];
    for (int axis = 0; axis < 2; axis++) {
        cells.first.size[axis] = MAX(like->size[axis], 1);
        double step = cells.first.size[axis] + spacing;
        cells.first.at[axis] -= step * MAX(floor((like->at[axis] - start[axis]) / step), 0);
        count[axis] = MAX((int)((start[axis] + length[axis] + spacing - cells.first.at[axis]) / step), 1);
        count[axis] = MIN(count[axis], PN_MAX_IMAGE_SIDE);
    }
    cells.columns = count[0];
    cells.rows = count[1];
    return cells;
}

void pn_cells_stand(const PnImage *sheet, PnPicture *picture, int spacing)
{
    PnCells cells = pn_cells_cut(sheet, picture, spacing);
    picture->origin[0] = floor(picture->size[0] / 2);
    picture->origin[1] = picture->size[1];
    int count = cells.columns * cells.rows, own = pn_cells_at(&cells, picture->at[0], picture->at[1]);
    for (int turn = 0; turn < count; turn++) {
        PnPicture cell = pn_cells_picture(&cells, (own + turn) % count);
        PnRect visible = pn_image_bounds(sheet, (PnRect){cell.at[0], cell.at[1], cell.size[0], cell.size[1]});
        if (visible.height) {
            picture->origin[1] = visible.y + visible.height - cell.at[1];
            return;
        }
    }
}

bool pn_cells_guess(const PnImage *sheet, const PnPicture *nearby, PnPicture *picture)
{
    int length[2] = {MAX(sheet->area.width, 1), MAX(sheet->area.height, 1)};
    if (!nearby || fmod(length[0], nearby->size[0]) != 0 || fmod(length[1], nearby->size[1]) != 0) {
        PnGrid grid = pn_guess_grid(sheet, (PnGridHint){.has_gaps = true});
        picture->size[0] = grid.axes[0].cell;
        picture->size[1] = grid.axes[1].cell;
        pn_cells_stand(sheet, picture, 0);
        return false;
    }
    for (int axis = 0; axis < 2; axis++) {
        double at = nearby->size[axis] * floor(nearby->at[axis] / nearby->size[axis]);
        picture->at[axis] = at >= 0 && at < length[axis] ? at : 0;
        picture->size[axis] = nearby->size[axis];
        picture->origin[axis] = nearby->origin[axis];
    }
    return true;
}

PnPicture pn_cells_picture(const PnCells *cells, int index)
{
    PnPicture picture = cells->first;
    int column = index % cells->columns, row = index / cells->columns;
    picture.at[0] += column * (picture.size[0] + cells->spacing);
    picture.at[1] += row * (picture.size[1] + cells->spacing);
    return picture;
}

int pn_cells_at(const PnCells *cells, double x, double y)
{
    double column = floor((x - cells->first.at[0]) / (cells->first.size[0] + cells->spacing));
    double row = floor((y - cells->first.at[1]) / (cells->first.size[1] + cells->spacing));
    return (int)(CLAMP(row, 0, cells->rows - 1) * cells->columns + CLAMP(column, 0, cells->columns - 1));
}

void pn_cells_whole(const PnImage *image, const PnPicture *nearby, PnPicture *picture)
{
    picture->size[0] = image->area.width;
    picture->size[1] = image->area.height;
    if (nearby && nearby->size[0] == picture->size[0] && nearby->size[1] == picture->size[1])
        memcpy(picture->origin, nearby->origin, sizeof picture->origin);
    else
        pn_cells_stand(image, picture, 0);
}
