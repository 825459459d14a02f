// Sheets and strips, cut as their source says.
#include "core/art/formats/sheet.h"

#include <glib/gi18n.h>

#include "core/art/art-files.h"
#include "core/art/budget.h"
#include "core/art/importer.h"
#include "core/art/names.h"
#include "core/image/islands.h"

GArray *pn_parse_facings(const char *text)
{
    g_auto(GStrv) words = g_strsplit(text, ",", PN_MAX_FACINGS);
    g_autoptr(GArray) angles = g_array_new(false, false, sizeof(double));
    for (char **word = words; *word; word++) {
        double angle = pn_direction_angle(*word);
        if (isnan(angle))
            return NULL;
        g_array_append_val(angles, angle);
    }
    return angles->len ? g_steal_pointer(&angles) : NULL;
}

// Cells

int pn_count_cells(int length, int cell, int margin, int spacing)
{
    // Packers differ on the margin and spacing after the last cell.
    const int trailing[] = {margin, 0, margin + spacing, spacing};
    for (guint i = 0; i < G_N_ELEMENTS(trailing); i++) {
        int filled = length - margin - trailing[i] + spacing;
        if (filled > 0 && filled % (cell + spacing) == 0)
            return filled / (cell + spacing);
    }
    return 0;
}

PnRect pn_cut_region(const PnCut *cut, PnRect picture)
{
    PnRect region = {(int)cut->region[0], (int)cut->region[1], (int)cut->region[2], (int)cut->region[3]};
    return region.width ? pn_rect_intersect(region, picture) : picture;
}

/// The last cell may be a pixel or two short. A region holds as many cells as it has room for; a whole sheet must fit.
static int count_along(const PnCut *cut, int axis, int length)
{
    int cell = (int)cut->cell[axis], spacing = (int)cut->spacing[axis], slack = MIN(cell / 8, 2), count = 0;
    for (int missing = 0; missing <= slack && !count; missing++)
        count = pn_count_cells(length + missing, cell, cut->margin, spacing);
    return count || !cut->region[2] ? count : MAX(length - cut->margin + spacing, 0) / (cell + spacing);
}

static bool check_count(gint64 count, GError **error)
{
    g_autofree char *cause = g_strdup_printf(_("it has more than the limit of %d cells"), PN_MAX_ART_ITEMS);
    return count <= PN_MAX_ART_ITEMS || pn_refuse(error, cause);
}

bool pn_cut_check_size(const PnCut *cut, const char *path, GError **error)
{
    PnRect picture;
    if (cut->islands || MIN(cut->cell[0], cut->cell[1]) < 1 || !pn_picture_measure(path, &picture, NULL))
        return true;
    PnRect region = pn_cut_region(cut, picture);
    if (check_count((gint64)count_along(cut, 0, region.width) * count_along(cut, 1, region.height), error))
        return true;
    g_autofree char *shown = g_filename_display_name(path);
    g_prefix_error(error, "%s: ", shown);
    return false;
}

static bool find_grid(GArray *cells, PnRect region, const PnCut *cut, GError **error)
{
    int width = (int)cut->cell[0], height = (int)cut->cell[1];
    if (width < 1 || height < 1)
        return pn_refuse(error, _("a grid sheet needs a cell size"));
    int columns = count_along(cut, 0, region.width), rows = count_along(cut, 1, region.height);
    if (!check_count((gint64)columns * rows, error))
        return false;
    if (!columns || !rows) {
        g_autofree char *cause = g_strdup_printf(
            _("%d×%d pixels do not fit a grid of %d×%d cells (margin %d, spacing %d, %d)"), region.width, region.height,
            width, height, cut->margin, (int)cut->spacing[0], (int)cut->spacing[1]);
        return pn_refuse(error, cause);
    }
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            PnRect area = {region.x + cut->margin + column * (width + (int)cut->spacing[0]),
                           region.y + cut->margin + row * (height + (int)cut->spacing[1]), width, height};
            g_array_append_val(cells, ((PnSheetCell){area, row, column}));
        }
    }
    return true;
}

static int compare_middles(const void *a, const void *b)
{
    PnRect left = ((const PnIsland *)a)->area, right = ((const PnIsland *)b)->area;
    return 2 * (left.y - right.y) + left.height - right.height;
}

static int compare_places(const void *a, const void *b)
{
    const PnSheetCell *left = a, *right = b;
    return left->row != right->row ? left->row - right->row : left->area.x - right->area.x;
}

static bool find_islands(GArray *cells, const PnImage *image, PnRect region, GError **error)
{
    g_autoptr(GArray) pieces = pn_image_pieces(image, region);
    if (!pieces || !pieces->len)
        return pn_refuse(error, pieces ? _("nothing is drawn in it") : _("it has too many separate drawings"));
    g_autoptr(GArray) islands = pn_pieces_join(pieces);
    g_array_sort(islands, compare_middles);
    // A row goes on while each drawing has a good part of its height beside the row so far.
    int row = -1, bottom = G_MININT;
    for (guint i = 0; i < islands->len; i++) {
        PnRect area = g_array_index(islands, PnIsland, i).area;
        row += area.y + area.height / 3 >= bottom;
        bottom = MAX(bottom, area.y + area.height);
        g_array_append_val(cells, ((PnSheetCell){area, row}));
    }
    g_array_sort(cells, compare_places);
    PnSheetCell *all = (PnSheetCell *)cells->data;
    for (guint i = 1; i < cells->len; i++)
        all[i].column = all[i].row == all[i - 1].row ? all[i - 1].column + 1 : 0;
    return true;
}

GArray *pn_sheet_cells(const PnImage *image, const PnCut *cut, GError **error)
{
    g_autoptr(GArray) cells = g_array_new(false, false, sizeof(PnSheetCell));
    PnRect region = pn_cut_region(cut, image->area);
    bool found = !region.width  ? pn_refuse(error, _("the region lies outside the picture"))
                 : cut->islands ? find_islands(cells, image, region, error)
                                : find_grid(cells, region, cut, error);
    return found ? g_steal_pointer(&cells) : NULL;
}

void pn_sheet_extent(const GArray *cells, int *columns, int *rows)
{
    *columns = *rows = 0;
    for (guint i = 0; i < cells->len; i++) {
        *columns = MAX(*columns, g_array_index(cells, PnSheetCell, i).column + 1);
        *rows = g_array_index(cells, PnSheetCell, i).row + 1;
    }
}

// Clips

typedef struct {
    PnArtwork *artwork;
    const PnSource *source;
    const PnCut *cut;
    const PnImage *image;
    const GArray *cells;
    int columns, rows;
} Sheet;

static void add_frame(const Sheet *sheet, PnClip *clip, int index)
{
    PnRect area = g_array_index(sheet->cells, PnSheetCell, index).area;
    PnDrawing *drawing = pn_artwork_cut(sheet->artwork, NULL, area);
    if (sheet->cut->islands) {
        PnRect soles = pn_image_bounds(sheet->image, (PnRect){area.x, area.y + area.height - 1, area.width, 1});
        drawing->origin[0] = soles.x - area.x + soles.width / 2;
        drawing->pinned = true;
    }
    pn_clip_add_frame(clip, drawing, PN_USUAL_DURATION);
}

/// A clip with no name is the next facing of the action before it, or else it starts another.
static const char *name_listed(const PnCut *cut, guint index)
{
    if (cut->clips.at[index]->name || cut->clips.count == 1)
        return cut->clips.at[index]->name ? cut->clips.at[index]->name : "default";
    guint first = 0;
    for (guint i = 1; i <= index; i++) {
        double angle = cut->clips.at[i]->angle, opening = cut->clips.at[first]->angle;
        first = isnan(angle) || isnan(opening) || angle == opening ? i : first;
    }
    g_autofree char *name = g_strdup_printf("row %u", first);
    return pn_name(name);
}

static bool add_listed(const Sheet *sheet, const PnCutClip *listed, const char *name, GError **error)
{
    g_autoptr(GArray) cells = pn_cell_list_parse(listed->cells);
    if (!cells)
        return pn_artwork_fail(sheet->artwork, error, _("the cells of “%s” must be a list such as 4-9 or 1,0,1"), name);
    if (!pn_artwork_charge_items(sheet->artwork, cells->len, error))
        return false;
    bool loop = isnan(listed->loop) ? pn_name_role(name) < PN_ROLE_ONCE : listed->loop != 0;
    PnClip *clip = pn_artwork_add_clip(sheet->artwork, name, listed->angle, loop);
    for (guint i = 0; i < cells->len; i++) {
        guint index = g_array_index(cells, int, i);
        if (index >= sheet->cells->len)
            return pn_artwork_fail(sheet->artwork, error, _("“%s” asks for cell %u, but the cells are 0 to %u"), name,
                                   index, sheet->cells->len - 1);
        add_frame(sheet, clip, (int)index);
    }
    return true;
}

/// Adds a clip of some cells (int). Blank ones at the end only fill up the sheet.
static void add_run(const Sheet *sheet, const char *name, double angle, const GArray *run)
{
    bool is_strip = sheet->columns == 1 || sheet->rows == 1;
    guint count = run->len;
    while ((!is_strip || sheet->source->reading >= PN_READING_2) && count > 1 &&
           !pn_image_bounds(sheet->image,
                            g_array_index(sheet->cells, PnSheetCell, g_array_index(run, int, count - 1)).area)
                .width)
        count--;
    if (is_strip && !pn_image_bounds(sheet->image, sheet->image->area).width)
        count = run->len;
    PnClip *clip = pn_artwork_add_clip(sheet->artwork, name, angle, true);
    clip->optional = count == 1 && !is_strip;
    for (guint i = 0; i < count; i++)
        add_frame(sheet, clip, g_array_index(run, int, i));
}

/// Adds a clip for each row or column, or one for the whole sheet. A strip is one clip, unless its cells are facings.
static bool add_runs(const Sheet *sheet, GError **error)
{
    const PnCut *cut = sheet->cut;
    g_autoptr(GArray) angles = cut->facings ? pn_parse_facings(cut->facings) : NULL;
    if (cut->facings && !angles)
        return pn_artwork_fail(sheet->artwork, error, _("“%s” is not a list of directions"), cut->facings);
    bool by_column = cut->clip_per == PN_CLIP_PER_COLUMN;
    int count = by_column ? sheet->columns : sheet->rows, length = by_column ? sheet->rows : sheet->columns;
    if (sheet->source->all_frames || cut->clip_per == PN_CLIP_PER_SHEET || (length == 1 && !angles))
        count = 1;
    g_autoptr(GPtrArray) runs = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (int i = 0; i < count; i++)
        g_ptr_array_add(runs, g_array_new(false, false, sizeof(int)));
    for (int i = 0; i < (int)sheet->cells->len; i++) {
        const PnSheetCell *cell = &g_array_index(sheet->cells, PnSheetCell, i);
        g_array_append_val(runs->pdata[count == 1 ? 0 : by_column ? cell->column : cell->row], i);
    }
    for (int i = 0; i < count; i++) {
        bool turns = angles && count > 1;
        g_autofree char *name =
            g_strdup_printf("%s %d", by_column ? "column" : "row", turns ? i - i % (int)angles->len : i);
        add_run(sheet, count > 1 ? name : "default", turns ? g_array_index(angles, double, i % angles->len) : NAN,
                runs->pdata[i]);
    }
    return true;
}

bool pn_read_sheet(PnArtwork *artwork, GBytes *bytes, const PnSource *source, GError **error)
{
    g_autoptr(PnCut) cut = pn_source_cut(source);
    const PnImage *image =
        pn_cut_check_size(cut, artwork->path, error) ? pn_artwork_take_picture(artwork, bytes, error) : NULL;
    if (!image)
        return false;
    g_autoptr(GError) cause = NULL;
    g_autoptr(GArray) cells = pn_sheet_cells(image, cut, &cause);
    if (cause)
        return pn_artwork_fail(artwork, error, "%s", cause->message);
    Sheet sheet = {artwork, source, cut, image, cells};
    pn_sheet_extent(cells, &sheet.columns, &sheet.rows);
    PN_EACH(PnCutClip, listed, cut->clips)
        if (!add_listed(&sheet, listed, name_listed(cut, listed_index), error))
            return false;
    return cut->clips.count || add_runs(&sheet, error);
}
