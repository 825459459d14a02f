// Liberated Pixel Cup sheets: the universal layout with any number of rows, and blocks of one animation.
#include "core/art/formats/lpc.h"

#include <glib/gi18n.h>

#include "core/art/art-files.h"
#include "core/art/importer.h"
#include "core/art/names.h"

enum { CELL = 64, OVERSIZE_CELL = 192, COLUMNS = 13, CLASSIC_ROWS = 21 };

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

/// The folders of the LPC collection, from the back.
static const char *const body_places[] = {"shadow", "behind_body", "body", "eyes",   "facial",  "legs",  "feet",
                                          "torso",  "belt",        "arms", "hands",  "back",    "cape",  "neck",
                                          "hair",   "head",        "hat",  "weapon", "weapons", "shield"};

int pn_lpc_depth(const char *path)
{
    enum { MOST_STEPS = 6 };
    g_autofree char *lower = g_ascii_strdown(path, -1);
    g_auto(GStrv) steps = g_strsplit(lower, G_DIR_SEPARATOR_S, -1);
    guint count = g_strv_length(steps);
    for (guint i = count > MOST_STEPS ? count - MOST_STEPS : 0; i < count; i++) {
        const char *name = i + 1 < count ? steps[i] : pn_file_stem(steps[i]);
        // The collection keeps capes and quivers in torso/back.
        if (g_str_equal(name, "torso") && g_strcmp0(steps[i + 1], "back") == 0)
            continue;
        for (guint depth = 0; depth < G_N_ELEMENTS(body_places); depth++)
            if (g_str_equal(name, body_places[depth]))
                return (int)depth;
    }
    return -1;
}

bool pn_lpc_is_plain(PnRect area)
{
    bool oversize =
        area.height == 4 * OVERSIZE_CELL && (area.width == 6 * OVERSIZE_CELL || area.width == 8 * OVERSIZE_CELL);
    return oversize || (area.width == COLUMNS * CELL && area.height % CELL == 0 && area.height >= 4 * CELL);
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

/// How many rows of a sheet are ordinary ones. A wider sheet has oversize blocks beneath them.
static int ordinary_rows(PnRect area)
{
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

static void add_universal(PnArtwork *artwork, const PnImage *image)
{
    Rows rows = {artwork, 0, CELL};
    int bottom = ordinary_rows(image->area) * CELL;
    for (guint i = 0; rows.top < bottom; i++) {
        rows.optional = rows.top >= CLASSIC_ROWS * CELL;
        g_autofree char *name = g_strdup_printf("row %d", rows.top / CELL);
        if (i < G_N_ELEMENTS(animations))
            add_animation(&rows, &animations[i], bottom);
        else
            add_animation(&rows, &(Animation){name, MAX(drawn_columns(image, rows.top, 4 * CELL, CELL), 1), 4}, bottom);
    }
    rows = (Rows){artwork, bottom, OVERSIZE_CELL, true};
    while (rows.top + 4 * OVERSIZE_CELL <= image->area.height) {
        int columns = MAX(drawn_columns(image, rows.top, 4 * OVERSIZE_CELL, OVERSIZE_CELL), 1);
        const Animation *like = block_animation(artwork->path, columns, 4);
        g_autofree char *name = g_strconcat(like ? like->name : "attack", "_oversize", NULL);
        add_animation(&rows, &(Animation){name, columns, 4}, image->area.height);
    }
}

bool pn_read_lpc(PnArtwork *artwork, GBytes *bytes, const PnSource *source G_GNUC_UNUSED, GError **error)
{
    const PnImage *image = pn_artwork_take_picture(artwork, bytes, error);
    if (!image)
        return false;
    artwork->perspective = PN_TOP_DOWN;
    int depth = pn_lpc_depth(artwork->path);
    g_array_index(artwork->layers, PnArtLayer, 0).body_place = depth < 0 ? NULL : pn_name(body_places[depth]);

    PnRect area = image->area;
    int rows = area.height == CELL ? 1 : 4, cell = area.height / rows;
    bool is_block = area.width != COLUMNS * CELL || area.height == 4 * CELL;
    is_block &= area.height % (rows * CELL) == 0 && cell <= OVERSIZE_CELL && area.width % cell == 0;
    const Animation *animation = is_block ? block_animation(artwork->path, area.width / cell, rows) : NULL;
    // Thirteen columns of four rows are the top of a universal sheet, unless the file's name says otherwise.
    if (animation && area.width == COLUMNS * CELL && g_ascii_strcasecmp(pn_file_stem(artwork->path), animation->name))
        animation = NULL;
    if (animation)
        add_animation(&(Rows){artwork, 0, cell}, animation, area.height);
    else if (area.width >= COLUMNS * CELL && area.width % CELL == 0 && area.height % CELL == 0)
        add_universal(artwork, image);
    else
        return pn_artwork_fail(artwork, error,
                               _("%d×%d pixels do not fit the LPC grid: 13 columns of 64×64 cells, or one animation's "
                                 "four rows of 64, 128 or 192 pixel cells"),
                               area.width, area.height);
    return true;
}
