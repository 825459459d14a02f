#include <string.h>

#include "core/workspace/import/slicing.h"

/// A cut's grid along one axis.
typedef struct {
    int start, end; ///< of the region
    int first;      ///< where the first cell starts
    int cell, pitch, length;
} Axis;

static Axis axis_of(const PnImportForm *form, int axis)
{
    const PnCut *cut = form->cut;
    PnRect region = pn_cut_region(cut, form->image->area);
    int start = axis ? region.y : region.x, cell = MAX((int)cut->cell[axis], 1);
    return (Axis){start,
                  start + (axis ? region.height : region.width),
                  start + cut->margin,
                  cell,
                  cell + (int)cut->spacing[axis],
                  axis ? form->image->area.height : form->image->area.width};
}

static void set_span(PnCut *cut, int axis, int start, int end)
{
    cut->region[axis] = start;
    cut->region[2 + axis] = MAX(end - start, 1);
}

PnSliceDrag pn_slice_drag_begin(const PnImportForm *form, PnSliceTool tool, double x, double y, double reach)
{
    PnSliceDrag drag = {tool == PN_SLICE_GRID && form->cut->islands ? PN_SLICE_CELL : tool, {x, y}, reach};
    bool is_near = true, is_whole = true;
    drag.inside = true;
    for (int i = 0; i < 2; i++) {
        Axis axis = axis_of(form, i);
        double at = drag.start[i];
        is_near &= at > axis.start - reach && at < axis.end + reach;
        is_whole &= axis.start == 0 && axis.end == axis.length;
        drag.inside &= at > axis.start && at < axis.end;
        int line = (int)lround((at - axis.first - axis.cell) / axis.pitch) + 1;
        double off = fabs(at - (axis.first + (line - 1) * axis.pitch + axis.cell));
        if (drag.tool == PN_SLICE_GRID && line >= 1 && off <= fmin(reach, axis.cell / 4.0))
            drag.edge[i] = line;
        else if (tool == PN_SLICE_REGION)
            drag.edge[i] = fabs(at - axis.end) <= reach ? 1 : fabs(at - axis.start) <= reach ? -1 : 0;
    }
    drag.inside &= !is_whole;
    if (!is_near)
        drag.edge[0] = drag.edge[1] = 0;
    return drag;
}

/// A place on the picture, drawn to the start (or the end) of a cell if one is near.
static int snap(const PnImportForm *form, const PnSliceDrag *drag, Axis axis, double at, bool is_end)
{
    int base = axis.first + (is_end ? axis.cell : 0);
    double line = base + round((at - base) / axis.pitch) * axis.pitch;
    bool snaps = !form->cut->islands && fabs(line - at) <= fmin(1.5 * drag->reach, axis.cell / 3.0);
    return (int)CLAMP(lround(snaps ? line : at), 0, axis.length);
}

static void drag_region(const PnImportForm *form, PnSliceDrag *drag, int i, double at)
{
    Axis axis = axis_of(form, i);
    int start = axis.first, end = axis.end;
    if (drag->edge[i] < 0) {
        start = MIN(snap(form, drag, axis, at, false), end - 1);
    } else if (drag->edge[i] > 0) {
        end = snap(form, drag, axis, at, true);
    } else if (!drag->edge[!i] && drag->inside) {
        // A region of whole cells goes by whole cells, to the next character of a cast. A nudge has no reach.
        bool steps = drag->reach && !form->cut->islands && (end - start - axis.cell) % axis.pitch == 0;
        int step = steps ? axis.pitch : 1, moved = start + step * (int)lround((at - drag->start[i]) / step);
        moved = CLAMP(moved, 0, axis.length - (end - start));
        end += moved - start;
        start = moved;
    } else if (!drag->edge[!i]) {
        start = MIN(snap(form, drag, axis, fmin(at, drag->start[i]), false), axis.length - 1);
        end = snap(form, drag, axis, fmax(at, drag->start[i]), true);
    }
    set_span(drag->cut, i, start, end);
}

static void drag_grid(const PnImportForm *form, PnSliceDrag *drag, int i, double at)
{
    Axis axis = axis_of(form, i);
    int start = axis.first, line = drag->edge[i];
    if (line) {
        double size = (at - start - (line - 1) * (axis.pitch - axis.cell)) / line;
        drag->cut->cell[i] = CLAMP(round(size), 2, MAX(axis.length - start, 2));
        axis.end = MAX(axis.end, start + (int)drag->cut->cell[i]);
    } else if (!drag->edge[!i]) {
        start += (int)lround(at - drag->start[i]);
        // A grid that is pushed off the picture goes on from its next cell.
        start = start < 0 ? (start % axis.pitch + axis.pitch) % axis.pitch : start;
        start = MAX(MIN(start, axis.length - axis.cell), 0);
        axis.end = axis.end == axis.length ? axis.end : MIN(axis.end + start - axis.first, axis.length);
    }
    set_span(drag->cut, i, start, axis.end);
}

static void drag_cell(const PnImportForm *form, PnSliceDrag *drag, int i, double at)
{
    Axis axis = axis_of(form, i);
    int from = (int)CLAMP(round(fmin(at, drag->start[i])), 0, axis.length - 1);
    int size = (int)CLAMP(round(fmax(at, drag->start[i])), from + 1, axis.length) - from;
    drag->cut->islands = false;
    drag->cut->cell[i] = size;
    drag->cut->spacing[i] = 0;
    int start = from < axis.start ? from : axis.start + (from - axis.start) % size;
    set_span(drag->cut, i, start, MAX(axis.end, from + size));
}

static void drag_origin(const PnImportForm *form, PnSliceDrag *drag, double x, double y)
{
    int cell = pn_slice_cell_at(form, drag->start[0], drag->start[1]);
    if (cell < 0 || form->cut->islands)
        return;
    PnRect area = g_array_index(form->cells, PnSheetCell, cell).area;
    drag->cut->origin[0] = round(x) - area.x;
    drag->cut->origin[1] = round(y) - area.y;
}

static void drag_across(const PnImportForm *form, PnSliceDrag *drag, double x, double y)
{
    int to = pn_slice_cell_at(form, x, y), from = pn_slice_cell_at(form, drag->start[0], drag->start[1]);
    if (to < 0)
        return;
    // A drag that starts between cells starts at the first one that it meets.
    if (from < 0) {
        drag->start[0] = x;
        drag->start[1] = y;
    }
    g_clear_pointer(&drag->run, g_array_unref);
    drag->run = pn_slice_run(form, from < 0 ? to : from, to);
}

void pn_slice_drag_move(const PnImportForm *form, PnSliceDrag *drag, double x, double y)
{
    drag->moved |= hypot(x - drag->start[0], y - drag->start[1]) > fmin(drag->reach / 2, 0.75) &&
                   (drag->tool == PN_SLICE_GRID || hypot(x - drag->start[0], y - drag->start[1]) > drag->reach / 2);
    if (drag->tool <= PN_SLICE_REPLACE) {
        drag_across(form, drag, x, y);
        return;
    }
    if (drag->tool == PN_SLICE_KEY || (!drag->moved && drag->tool != PN_SLICE_ORIGIN))
        return;
    pn_node_unref(drag->cut);
    drag->cut = pn_node_copy(form->cut);
    if (drag->tool == PN_SLICE_ORIGIN) {
        drag_origin(form, drag, x, y);
        return;
    }
    drag->cut->margin = 0; // the region starts at the first cell from now on
    for (int i = 0; i < 2; i++)
        (drag->tool == PN_SLICE_REGION ? drag_region
         : drag->tool == PN_SLICE_GRID ? drag_grid
                                       : drag_cell)(form, drag, i, i ? y : x);
    g_clear_pointer(&drag->cells, g_array_unref);
    // Separate drawings are too slow to find at every move.
    drag->cells = drag->cut->islands ? NULL : pn_sheet_cells(form->image, drag->cut, NULL);
}

static bool end_across(PnImportForm *form, const PnSliceDrag *drag)
{
    if (!drag->run || !drag->run->len)
        return false;
    int row = pn_slice_row_at(form, g_array_index(drag->run, int, 0));
    if (drag->tool == PN_SLICE_CLIP && !drag->moved && row >= 0) {
        pn_import_form_choose(form, row);
        return false;
    }
    pn_import_form_begin(form, NULL);
    if (drag->tool == PN_SLICE_CLIP)
        pn_slice_add_clip(form, drag->run);
    else
        pn_slice_set_cells(form, drag->run, drag->tool == PN_SLICE_APPEND);
    return true;
}

static bool end_key(PnImportForm *form, const PnSliceDrag *drag)
{
    int x = (int)floor(drag->start[0]), y = (int)floor(drag->start[1]);
    const guint8 *pixel = pn_rect_contains(form->image->area, x, y) ? pn_image_pixel(form->image, x, y) : NULL;
    if (!pixel || !pixel[3])
        return false;
    pn_import_form_begin(form, NULL);
    pn_slice_set_key(form, pixel[0] << 16 | pixel[1] << 8 | pixel[2]);
    return true;
}

bool pn_slice_drag_end(PnImportForm *form, const PnSliceDrag *drag)
{
    if (drag->tool <= PN_SLICE_REPLACE)
        return end_across(form, drag);
    if (drag->tool == PN_SLICE_KEY)
        return end_key(form, drag);
    const PnSource *source = pn_import_form_source(form);
    if (!drag->cut ||
        (drag->tool == PN_SLICE_ORIGIN ? !source || isnan(drag->cut->origin[0]) : !drag->cells && !drag->cut->islands))
        return false;
    pn_import_form_begin(form, NULL);
    if (drag->tool == PN_SLICE_ORIGIN) {
        g_autoptr(PnCut) ran = pn_source_cut(source);
        pn_slice_move_origin(form, (int)(drag->cut->origin[0] - ran->origin[0]),
                             (int)(drag->cut->origin[1] - ran->origin[1]));
        memcpy(form->cut->origin, drag->cut->origin, sizeof form->cut->origin);
    } else {
        pn_slice_set_grid(form, drag->cut);
    }
    return true;
}

void pn_slice_drag_clear(PnSliceDrag *drag)
{
    g_clear_pointer(&drag->cut, pn_node_unref);
    g_clear_pointer(&drag->cells, g_array_unref);
    g_clear_pointer(&drag->run, g_array_unref);
}

void pn_slice_nudge(PnImportForm *form, PnSliceTool tool, int dx, int dy)
{
    const PnImportOptions *options = &form->choices->options;
    if (tool == PN_SLICE_ORIGIN) {
        // The outcome may not have caught up with the last nudge.
        bool is_ahead = options->has_origin && form->outcome;
        pn_slice_move_origin(form, dx + (is_ahead ? options->origin[0] - form->outcome->import->origin[0] : 0),
                             dy + (is_ahead ? options->origin[1] - form->outcome->import->origin[1] : 0));
        return;
    }
    PnSliceDrag drag = {tool, .inside = true};
    pn_slice_drag_move(form, &drag, dx, dy);
    if (drag.cut && (drag.cells || drag.cut->islands))
        pn_slice_set_grid(form, drag.cut);
    pn_slice_drag_clear(&drag);
}
