#include "core/art/guess/grid.h"

#include "core/art/formats/sheet.h"

enum { LEAST_SUGGESTED_CELL = 8 };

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
        int count = pn_count_cells(profile->length, cell, margin, spacing);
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
            pn_count_cells(size[axis], cell[!axis], margin, spacing)) {
            cell[axis] = cell[!axis];
            return true;
        }
    }
    return found[0] || found[1];
}
