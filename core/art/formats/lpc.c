// Liberated Pixel Cup sheets: the universal layout with any number of rows, and blocks of one animation.
#include "core/art/formats/lpc.h"

#include <glib/gi18n.h>

#include "core/art/art-files.h"
#include "core/art/importer.h"
#include "core/art/names.h"
#include "core/image/picture.h"
#include "core/node/file.h"

enum { CELL = 64, LARGE_CELL = 128, OVERSIZE_CELL = 192, COLUMNS = 13, CLASSIC_ROWS = 21 };

typedef struct {
    const char *name;
    int frames;
    int rows; ///< four, or the one that faces `angle`
    double angle;
    bool loop;
} Animation;

/// In the order of their rows. The sheet's own idle is "breathe", as "idle" is the walk's standing pose, which every
/// layer has.
static const Animation animations[] = {
    {"spellcast", 7, 4},
    {"thrust", 8, 4},
    {"walk", 9, 4, .loop = true},
    {"slash", 6, 4},
    {"shoot", 13, 4},
    {"hurt", 6, 1, 90},
    {"climb", 6, 1, 270, true},
    {"breathe", 2, 4, .loop = true},
    {"jump", 5, 4},
    {"sit", 3, 4},
    {"emote", 3, 4},
    {"run", 8, 4, .loop = true},
    {"combat_idle", 2, 4, .loop = true},
    {"backslash", 13, 4},
    {"halfslash", 6, 4},
};
static const double row_angles[] = {270, 180, 90, 0};

bool pn_lpc_is_plain(PnRect area)
{
    bool oversize =
        area.height == 4 * OVERSIZE_CELL && (area.width == 6 * OVERSIZE_CELL || area.width == 8 * OVERSIZE_CELL);
    return oversize || (area.width == COLUMNS * CELL && area.height % CELL == 0 && area.height >= 4 * CELL);
}

/// The animation that a file's path names, if its size suits that. The generator pads some files to thirteen columns.
/// @param cell takes the size of its cells
static const Animation *named_animation(const char *path, PnRect area, int *cell)
{
    const char *name = pn_lpc_animation(path);
    for (const Animation *each = animations; name && each < animations + G_N_ELEMENTS(animations); each++) {
        *cell = area.height / each->rows;
        bool fits = area.height % (each->rows * CELL) == 0 && *cell <= OVERSIZE_CELL &&
                    (area.width == each->frames * *cell || area.width == COLUMNS * *cell);
        if (fits && g_str_equal(each->name, name))
            return each;
    }
    return NULL;
}

/// Whether blocks of four large or oversize rows can fill a height.
static bool holds_blocks(int height)
{
    return height >= 0 && height % (4 * CELL) == 0 && height != 4 * CELL;
}

/// The rows of the universal layout that have only such blocks beneath them; 0 if none would.
static int rows_above_blocks(PnRect area)
{
    static const int usual[] = {54, 46, CLASSIC_ROWS};
    for (guint i = 0; i < G_N_ELEMENTS(usual); i++)
        if (holds_blocks(area.height - usual[i] * CELL))
            return usual[i];
    return 0;
}

/// Whether a picture has a walk, and is blank wherever the first rows of a universal sheet are.
static bool has_universal_gaps(const PnImage *image)
{
    for (int i = 0; i < 4; i++) {
        PnRect gap = {animations[i].frames * CELL + CELL / 4, i * 4 * CELL, image->area.width, 4 * CELL};
        if (pn_image_bounds(image, gap).width)
            return false;
    }
    return pn_image_bounds(image, (PnRect){8 * CELL, 8 * CELL, CELL, 4 * CELL}).width > 0;
}

bool pn_lpc_is_sheet(const char *path, PnRect area)
{
    int cell;
    const Animation *named = named_animation(path, area, &cell);
    if (pn_lpc_is_plain(area) || (named && (area.width == COLUMNS * CELL || pn_lpc_is_among_its_kind(path))))
        return true;
    if (named || area.width < 9 * CELL)
        return named && cell == CELL && g_str_equal(named->name, "walk");
    bool is_cropped = area.width < COLUMNS * CELL && area.height % (4 * CELL) == 0 && area.height >= 12 * CELL &&
                      area.height <= 20 * CELL;
    g_autoptr(GBytes) bytes =
        is_cropped || rows_above_blocks(area) ? pn_file_read(path, PN_MAX_BINARY_BYTES, NULL) : NULL;
    g_autoptr(PnImage) image = bytes ? pn_picture_decode(bytes, path, NULL) : NULL;
    return image && has_universal_gaps(image);
}

typedef struct {
    PnArtwork *artwork;
    int top, cell; ///< of the row to come
    bool optional;
} Rows;

static void add_clip(Rows *rows, const char *name, double angle, bool loop, int first, int end)
{
    PnClip *clip = pn_artwork_add_clip(rows->artwork, name, angle, loop);
    clip->optional = rows->optional;
    for (int column = first; column < end; column++) {
        PnDrawing *drawing =
            pn_artwork_cut(rows->artwork, NULL, (PnRect){column * rows->cell, rows->top, rows->cell, rows->cell});
        // The body's own cell lies in the middle of an oversize one.
        drawing->origin[1] = (rows->cell + CELL) / 2;
        pn_clip_add_frame(clip, drawing, PN_USUAL_DURATION);
    }
}

/// Adds those of an animation's rows that lie above `bottom`.
static void add_animation(Rows *rows, const Animation *animation, int bottom)
{
    for (int row = 0; row < animation->rows && rows->top + rows->cell <= bottom; row++, rows->top += rows->cell) {
        double angle = animation->rows == 1 ? animation->angle : row_angles[row];
        bool stands_first = g_str_equal(animation->name, "walk") && animation->frames > 8;
        if (stands_first)
            add_clip(rows, "idle", angle, true, 0, 1);
        stands_first |= g_str_equal(animation->name, "walk_128");
        add_clip(rows, animation->name, angle, animation->loop, stands_first, animation->frames);
    }
}

/// The animation that a block of that many columns and rows holds: the one that its file is named for, if it fits.
static const Animation *block_animation(const char *path, int columns, int rows)
{
    g_autofree char *stem = g_ascii_strdown(pn_file_stem(path), -1);
    const char *named = g_str_equal(stem, "idle") ? "breathe" : stem;
    const Animation *found = NULL;
    for (const Animation *each = animations; each < animations + G_N_ELEMENTS(animations); each++)
        if (each->frames == columns && each->rows == rows && (!found || g_str_equal(each->name, named)))
            found = each;
    return found;
}

/// How many rows of a sheet are ordinary ones. Blocks of larger cells may lie beneath them.
static int ordinary_rows(PnRect area, bool has_large_cells)
{
    if (has_large_cells && rows_above_blocks(area) && (area.width > COLUMNS * CELL || area.height > 54 * CELL))
        return rows_above_blocks(area);
    static const int usual[] = {54, 46, CLASSIC_ROWS};
    for (guint i = 0; area.width > COLUMNS * CELL && i < G_N_ELEMENTS(usual); i++) {
        int rest = area.height - usual[i] * CELL;
        if (rest >= 0 && rest % (4 * OVERSIZE_CELL) == 0)
            return usual[i];
    }
    return area.height / CELL;
}

static int drawn_columns(const PnImage *image, int top, int height, int cell)
{
    PnRect bounds = pn_image_bounds(image, (PnRect){0, top, image->area.width, height});
    return MIN((bounds.x + bounds.width + cell - 1) / cell, image->area.width / cell);
}

/// How many of a block's first cells have something in their middle, where the body stands.
static int count_bodies(const PnImage *image, int top, int cell)
{
    int count = 0;
    for (int i = 0; i < 16; i++)
        count +=
            pn_image_bounds(image, (PnRect){i % 4 * cell + cell / 2 - 4, top + i / 4 * cell + cell / 2, 8, 8}).width >
            0;
    return count;
}

static int block_cell(const PnImage *image, int top)
{
    int rest = image->area.height - top;
    bool is_large = holds_blocks(rest - 4 * LARGE_CELL) &&
                    (!holds_blocks(rest - 4 * OVERSIZE_CELL) ||
                     count_bodies(image, top, LARGE_CELL) > count_bodies(image, top, OVERSIZE_CELL));
    return is_large ? LARGE_CELL : OVERSIZE_CELL;
}

static void add_universal(PnArtwork *artwork, const PnImage *image, bool has_large_cells)
{
    Rows rows = {artwork, 0, CELL};
    int bottom = ordinary_rows(image->area, has_large_cells) * CELL;
    for (guint i = 0; rows.top < bottom; i++) {
        rows.optional = rows.top >= CLASSIC_ROWS * CELL;
        g_autofree char *name = g_strdup_printf("row %d", rows.top / CELL);
        if (i < G_N_ELEMENTS(animations))
            add_animation(&rows, &animations[i], bottom);
        else
            add_animation(&rows, &(Animation){name, MAX(drawn_columns(image, rows.top, 4 * CELL, CELL), 1), 4}, bottom);
    }
    rows = (Rows){artwork, bottom, OVERSIZE_CELL, true};
    while (true) {
        rows.cell = has_large_cells ? block_cell(image, rows.top) : OVERSIZE_CELL;
        if (rows.top + 4 * rows.cell > image->area.height)
            break;
        int columns = MAX(drawn_columns(image, rows.top, 4 * rows.cell, rows.cell), 1);
        const Animation *like = block_animation(artwork->path, columns, 4);
        // The generator's only block of thirteen 128-pixel cells for a weapon is the backslash.
        const char *motion = !like                                           ? "attack"
                             : rows.cell == LARGE_CELL && columns == COLUMNS ? "backslash"
                                                                             : like->name;
        g_autofree char *name = g_strconcat(motion, rows.cell == LARGE_CELL ? "_128" : "_oversize", NULL);
        add_animation(&rows, &(Animation){name, columns, 4, .loop = g_str_equal(name, "walk_128")}, image->area.height);
    }
}

bool pn_read_lpc(PnArtwork *artwork, GBytes *bytes, const PnSource *source, GError **error)
{
    const PnImage *image = pn_artwork_take_picture(artwork, bytes, error);
    if (!image)
        return false;
    artwork->perspective = PN_TOP_DOWN;
    g_array_index(artwork->layers, PnArtLayer, 0).body_place = pn_lpc_slot(artwork->path).name;
    bool is_current = source->reading >= PN_READING_2;

    PnRect area = image->area;
    int rows = area.height == CELL ? 1 : 4, cell = area.height / rows;
    bool is_block = area.width != COLUMNS * CELL || area.height == 4 * CELL;
    is_block &= area.height % (rows * CELL) == 0 && cell <= OVERSIZE_CELL && area.width % cell == 0;
    const Animation *animation = is_block ? block_animation(artwork->path, area.width / cell, rows) : NULL;
    // Thirteen columns of four rows are the top of a universal sheet, unless the file's name says otherwise.
    if (animation && area.width == COLUMNS * CELL && g_ascii_strcasecmp(pn_file_stem(artwork->path), animation->name))
        animation = NULL;
    int named_cell;
    const Animation *named = is_current ? named_animation(artwork->path, area, &named_cell) : NULL;
    if (named || animation)
        add_animation(&(Rows){artwork, 0, named ? named_cell : cell}, named ? named : animation, area.height);
    else if (area.height % CELL == 0 &&
             (area.width >= COLUMNS * CELL ? area.width % CELL == 0 : area.height >= 12 * CELL))
        add_universal(artwork, image, is_current);
    else
        return pn_artwork_fail(artwork, error,
                               _("%d×%d pixels do not fit the LPC grid: 13 columns of 64×64 cells, or one animation's "
                                 "four rows of 64, 128 or 192 pixel cells"),
                               area.width, area.height);
    return true;
}
