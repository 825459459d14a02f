// Grid sheets and strips. Each row is a clip.
#include "core/art/formats/sheet.h"

#include <glib/gi18n.h>

#include "core/art/art-files.h"
#include "core/art/budget.h"
#include "core/art/importer.h"

enum { LEAST_SUGGESTED_CELL = 8 };

/// How many cells fill a length, or 0 if they do not. Packers differ on the margin and spacing after the last cell.
static int count_cells(int length, int cell, int margin, int spacing)
{
    const int trailing[] = {margin, 0, margin + spacing, spacing};
    for (guint i = 0; i < G_N_ELEMENTS(trailing); i++) {
        int filled = length - margin - trailing[i] + spacing;
        if (filled > 0 && filled % (cell + spacing) == 0)
            return filled / (cell + spacing);
    }
    return 0;
}

/// What a picture has along one axis, for each column (or row) of pixels.
typedef struct {
    int length;
    int *drawn;  ///< visible pixels
    int *joined; ///< of those, the ones whose neighbour in the column before is visible too
} Profile;

static void take_profiles(const PnImage *image, Profile *across, Profile *down)
{
    for (int y = 0; y < down->length; y++) {
        for (int x = 0; x < across->length; x++) {
            if (!pn_image_pixel(image, x, y)[3])
                continue;
            across->drawn[x]++;
            down->drawn[y]++;
            across->joined[x] += x > 0 && pn_image_pixel(image, x - 1, y)[3];
            down->joined[y] += y > 0 && pn_image_pixel(image, x, y - 1)[3];
        }
    }
}

/// How much of a cell the drawings take up when all the cells are laid over each other. 0 if cells of this size cut
/// through drawings, or leave one empty before the last ones.
static int measure_cut(const Profile *profile, int cell, int count, int margin, int spacing)
{
    gint64 cut = 0, thickest = 0;
    int filled = 0, first = cell, last = 0;
    for (int i = 0; i < count; i++) {
        int start = margin + i * (cell + spacing), most = 0;
        for (int at = 0; at < cell; at++) {
            most = MAX(most, profile->drawn[start + at]);
            first = profile->drawn[start + at] ? MIN(first, at) : first;
            last = profile->drawn[start + at] ? MAX(last, at) : last;
        }
        if (most && filled++ < i)
            return 0;
        thickest += most;
        cut += i > 0 ? profile->joined[start] : 0;
    }
    return filled > 1 && filled * 2 > count && cut * 25 <= thickest ? last - first + 1 : 0;
}

/// The cell in which the drawings line up best, or 0. Between small figures, many a wrong size cuts cleanly too.
static int suggest_length(const Profile *profile, int margin, int spacing)
{
    int best = 0, least = G_MAXINT;
    for (int cell = LEAST_SUGGESTED_CELL; cell < profile->length; cell++) {
        int count = count_cells(profile->length, cell, margin, spacing);
        int spread = count > 1 ? measure_cut(profile, cell, count, margin, spacing) : 0;
        if (spread && spread < least) {
            least = spread;
            best = cell;
        }
    }
    return best;
}

bool pn_sheet_suggest_cell(const PnImage *image, int margin, int spacing, int cell[2])
{
    int size[2] = {image->area.width, image->area.height};
    g_autofree int *counts = g_new0(int, 2 * ((gsize)size[0] + size[1]));
    Profile profiles[2] = {{size[0], counts}, {size[1], counts + 2 * (gsize)size[0]}};
    for (int axis = 0; axis < 2; axis++)
        profiles[axis].joined = profiles[axis].drawn + size[axis];
    take_profiles(image, &profiles[0], &profiles[1]);

    int found[2];
    for (int axis = 0; axis < 2; axis++) {
        found[axis] = suggest_length(&profiles[axis], margin, spacing);
        cell[axis] = found[axis] ? found[axis] : MAX(size[axis] - 2 * margin, 1);
    }
    // Where drawings touch, no gutter shows; but cells are most often square.
    for (int axis = 0; axis < 2; axis++) {
        if (!found[axis] && cell[axis] >= 2 * cell[!axis] && cell[!axis] >= LEAST_SUGGESTED_CELL &&
            count_cells(size[axis], cell[!axis], margin, spacing)) {
            cell[axis] = cell[!axis];
            return true;
        }
    }
    return found[0] || found[1];
}

typedef struct {
    const PnSource *source;
    int columns, rows;
} Grid;

static PnRect cell_at(const Grid *grid, int index)
{
    const PnSource *source = grid->source;
    int width = (int)source->cell[0], height = (int)source->cell[1];
    return (PnRect){source->margin + index % grid->columns * (width + source->spacing),
                    source->margin + index / grid->columns * (height + source->spacing), width, height};
}

/// Adds the cells from `first` up to `end` in reading order. In a grid, blank cells at the end only fill it up.
static void add_run(PnArtwork *artwork, const Grid *grid, const char *name, int first, int end)
{
    const PnImage *image = pn_artwork_sheet(artwork, NULL);
    bool is_strip = grid->columns == 1 || grid->rows == 1;
    while (!is_strip && end > first + 1 && !pn_image_bounds(image, cell_at(grid, end - 1)).width)
        end--;
    PnClip *clip = pn_artwork_add_clip(artwork, name, NAN, true);
    clip->optional = end - first == 1 && !is_strip;
    for (int index = first; index < end; index++)
        pn_clip_add_frame(clip, pn_artwork_cut(artwork, NULL, cell_at(grid, index)), PN_USUAL_DURATION);
}

bool pn_read_sheet(PnArtwork *artwork, GBytes *bytes, const PnSource *source, GError **error)
{
    g_autofree char *file = g_filename_display_name(artwork->path);
    PnRect area;
    if (!pn_png_measure(bytes, file, &area, error))
        return false;
    int width = (int)source->cell[0], height = (int)source->cell[1];
    if (width < 1 || height < 1)
        return pn_artwork_fail(artwork, error, _("a grid sheet needs a cell size"));
    Grid grid = {source, count_cells(area.width, width, source->margin, source->spacing),
                 count_cells(area.height, height, source->margin, source->spacing)};
    if (!grid.columns || !grid.rows)
        return pn_artwork_fail(artwork, error,
                               _("%d×%d pixels do not fit a grid of %d×%d cells (margin %d, spacing %d)"), area.width,
                               area.height, width, height, source->margin, source->spacing);
    if (!pn_artwork_charge_items(artwork, (gsize)grid.columns * grid.rows, error) ||
        !pn_artwork_take_picture(artwork, bytes, error))
        return false;

    if (source->all_frames || grid.columns == 1 || grid.rows == 1) {
        add_run(artwork, &grid, "default", 0, grid.columns * grid.rows);
        return true;
    }
    for (int row = 0; row < grid.rows; row++) {
        g_autofree char *name = g_strdup_printf("row %d", row);
        add_run(artwork, &grid, name, row * grid.columns, (row + 1) * grid.columns);
    }
    return true;
}
