#include "core/footlock/track.h"
#include "core/node/node.h"

enum { SOLID_ALPHA = 200, SEAM_CONTRAST = 48, MOST_SOLES = 24, STEEPEST_SLOPE = 2, LONGEST_STAIR = 8 };
enum { NOTHING = G_MININT / 2 };

bool pn_image_is_solid(const PnImage *image, int x, int y)
{
    return pn_rect_contains(image->area, x, y) && pn_image_pixel(image, x, y)[3] >= SOLID_ALPHA;
}

PnRect pn_image_solid_bounds(const PnImage *image)
{
    PnRect bounds = {0};
    for (int y = image->area.y; y < image->area.y + image->area.height; y++) {
        int left = image->area.x, right = left + image->area.width - 1;
        while (left <= right && !pn_image_is_solid(image, left, y))
            left++;
        while (left < right && !pn_image_is_solid(image, right, y))
            right--;
        bounds = pn_rect_union(bounds, (PnRect){left, y, right - left + 1, 1});
    }
    return bounds;
}

/// The lowest solid row of each column, with an empty column at either end.
static int *underside(const PnImage *image, int top)
{
    PnRect area = image->area;
    int *rows = g_new0(int, area.width + 2);
    for (int column = 0; column < area.width + 2; column++) {
        int y = area.y + area.height - 1;
        while (y >= top && !pn_image_is_solid(image, area.x + column - 1, y))
            y--;
        rows[column] = y >= top ? y : NOTHING;
    }
    return rows;
}

/// Two feet that touch make one flat stretch, in which only their colours tell them apart.
static void add_colour_stretches(const PnImage *image, PnSole flat, GArray *soles)
{
    for (int left = flat.left, right; left <= flat.right; left = right + 1) {
        const guint8 *colour = pn_image_pixel(image, left, flat.y);
        for (right = left; right < flat.right && memcmp(pn_image_pixel(image, right + 1, flat.y), colour, 3) == 0;)
            right++;
        PnSole stretch = {left, right, flat.y, left == flat.left, right == flat.right};
        if (stretch.left_shows != stretch.right_shows && pn_sole_length(&stretch) >= 3)
            g_array_append_val(soles, stretch);
    }
}

/// How many columns, from this one on, end on its row; 0 for an empty column.
static int stair_length(const int *rows, int x, int side)
{
    int length = 0;
    while (rows[x] != NOTHING && rows[x + side * length] == rows[x])
        length++;
    return length;
}

/// Over how many columns the underside climbs steadily from one end of a flat stretch. One stair alone, or a long one,
/// is another foot.
/// @param side 1 for the right, or -1
static int slope_from(const int *rows, int end, int side, int flat_length)
{
    int reach = 0, stairs = 0;
    for (int x = end + side;; stairs++) {
        int rise = rows[x - side] - rows[x], length = stair_length(rows, x, side);
        if (rise < 0 || rise > STEEPEST_SLOPE || length > 3 * flat_length)
            return stairs >= 2 ? reach : 0;
        reach += length;
        x += side * length;
    }
}

/// Over how many columns beyond one end of a flat stretch the underside stays near its row, short of another foot.
static int curve_from(const int *rows, int end, int side, int flat_length, int roughness)
{
    int reach = 0;
    for (int x = end + side; rows[x] <= rows[end] && rows[x] >= rows[end] - roughness; x = end + side * (reach + 1)) {
        int length = stair_length(rows, x, side);
        if (length > MAX(flat_length / 2, LONGEST_STAIR))
            break;
        reach += length;
    }
    return reach;
}

static int raised_part(const int *rows, int left, int right)
{
    int length = right - left + 1, on_left = slope_from(rows, left, -1, length),
        on_right = slope_from(rows, right, 1, length);
    if (MAX(on_left, on_right) < MAX(length, 3 * MIN(on_left, on_right)))
        return 0;
    return on_right > on_left ? on_right : -on_left;
}

static int lowest_first(const void *a, const void *b)
{
    return ((const PnSole *)b)->y - ((const PnSole *)a)->y;
}

static GArray *soles_of(const PnImage *image, int top, int band, int roughness)
{
    GArray *soles = g_array_new(false, false, sizeof(PnSole));
    g_autofree int *rows = underside(image, top);
    g_autofree int *outline = underside(image, top - band); // a raised heel or toe may leave the band
    int shift = image->area.x - 1;
    for (int left = 1, right; left <= image->area.width; left = right + 1) {
        int y = rows[left];
        for (right = left; right < image->area.width && rows[right + 1] == y;)
            right++;
        PnSole flat = {left + shift, right + shift, y, rows[left - 1] < y, rows[right + 1] < y};
        bool hangs_lowest = pn_sole_is_whole(&flat);
        if (y == NOTHING || !(hangs_lowest || (right > left && (flat.left_shows || flat.right_shows))))
            continue;
        flat.raised = hangs_lowest ? raised_part(outline, left, right) : 0;
        g_array_append_val(soles, flat);
        if (hangs_lowest)
            add_colour_stretches(image, flat, soles);

        PnSole curved = flat;
        curved.curved = true;
        curved.raised = 0;
        curved.left -= curve_from(rows, left, -1, pn_sole_length(&flat), roughness);
        curved.right += curve_from(rows, right, 1, pn_sole_length(&flat), roughness);
        if (hangs_lowest && !flat.raised && curved.right - curved.left > flat.right - flat.left)
            g_array_append_val(soles, curved);
    }
    g_array_sort(soles, lowest_first);
    return g_array_set_size(soles, MIN(soles->len, MOST_SOLES));
}

static bool has_sole(const GArray *soles, const PnSole *wanted)
{
    for (guint i = 0; i < soles->len; i++) {
        const PnSole *sole = &g_array_index(soles, PnSole, i);
        if (sole->left == wanted->left && sole->right == wanted->right && sole->y == wanted->y)
            return true;
    }
    return false;
}

/// Without this, the two like feet of a figure standing still would pass for one that takes long steps.
static void find_fixed_soles(const GPtrArray *soles)
{
    PN_EACH(GArray, own, PN_ITEMS(soles)) {
        for (guint i = 0; i < own->len; i++) {
            PnSole *sole = &g_array_index(own, PnSole, i);
            sole->fixed = true;
            for (guint other = 0; other < soles->len && sole->fixed; other++)
                sole->fixed = has_sole(soles->pdata[other], sole);
        }
    }
}

/// The longest sole on that row with both ends showing; 0 if there is none.
static int longest_sole(const GArray *soles, int y, bool curved_too)
{
    int longest = 0;
    for (guint i = 0; i < soles->len; i++) {
        const PnSole *sole = &g_array_index(soles, PnSole, i);
        if (sole->y == y && pn_sole_is_whole(sole) && (curved_too || !sole->curved))
            longest = MAX(longest, pn_sole_length(sole));
    }
    return longest;
}

/// The lowest row that bears a fair share of the soles: a sword's tip or a stray pixel may hang lower.
static PnGround find_ground(const GPtrArray *soles, int bottom, int band)
{
    g_autofree int *borne = g_new0(int, band + 1);
    int most = 0, row = 0, standing = 0, length = 0;
    for (int up = 0; up <= band; up++) {
        for (guint picture = 0; picture < soles->len; picture++)
            borne[up] += MIN(longest_sole(soles->pdata[picture], bottom - up, true), band);
        most = MAX(most, borne[up]);
    }
    while (3 * borne[row] < most)
        row++;
    for (guint picture = 0; picture < soles->len; picture++) {
        int longest = longest_sole(soles->pdata[picture], bottom - row, false);
        standing += longest > 0;
        length += longest;
    }
    return (PnGround){bottom - row, standing ? length / standing : 1};
}

/// Whether it lies flat on that row with both ends showing, and moves.
static bool is_plain_foot(const PnSole *sole, int y)
{
    return sole->y == y && pn_sole_is_whole(sole) && !sole->curved && !sole->raised && !sole->fixed;
}

/// The length that a fair share of the feet on that row have, or 0.
static int common_length(const GPtrArray *soles, int y)
{
    g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
    int all = 0, most = 0, common = 0;
    PN_EACH(GArray, own, PN_ITEMS(soles)) {
        for (guint i = 0; i < own->len; i++) {
            const PnSole *sole = &g_array_index(own, PnSole, i);
            if (!is_plain_foot(sole, y))
                continue;
            int length = pn_sole_length(sole);
            int count = GPOINTER_TO_INT(g_hash_table_lookup(counts, GINT_TO_POINTER(length))) + 1;
            g_hash_table_insert(counts, GINT_TO_POINTER(length), GINT_TO_POINTER(count));
            all++;
            if (count > most || (count == most && length < common)) {
                most = count;
                common = length;
            }
        }
    }
    return most >= 2 && most >= 0.3 * all ? common : 0;
}

/// Whether every picture shows a sole or a stretch of colour of that length on that row, and it passes from one end of
/// a stretch to the other, as a toe cap never does.
static bool passes_in_front(const GPtrArray *soles, int y, int length)
{
    bool shows = true, at_left = false, at_right = false;
    for (guint picture = 0; picture < soles->len && shows; picture++) {
        const GArray *own = soles->pdata[picture];
        shows = false;
        for (guint i = 0; i < own->len; i++) {
            const PnSole *sole = &g_array_index(own, PnSole, i);
            if (sole->y != y || sole->curved || pn_sole_length(sole) != length)
                continue;
            shows = true;
            at_left |= !sole->right_shows;
            at_right |= !sole->left_shows;
        }
    }
    return shows && at_left && at_right;
}

/// Feet that seldom part have the length of the one in front. 0 if they keep no length.
static int foot_length(const GPtrArray *soles, PnGround ground)
{
    for (int length = ground.sole_length; length > ground.sole_length / 2; length--)
        if (passes_in_front(soles, ground.y, length))
            return length;
    return common_length(soles, ground.y);
}

/// Removes the soles that lie within a stretch, itself included.
static void remove_within(GArray *soles, PnSole stretch)
{
    for (guint i = soles->len; i-- > 0;) {
        const PnSole *sole = &g_array_index(soles, PnSole, i);
        if (sole->y == stretch.y && sole->left >= stretch.left && sole->right <= stretch.right)
            g_array_remove_index(soles, i);
    }
}

/// Whether the colour changes sharply between this pixel and the one on its left.
static bool is_seam(const PnImage *image, int x, int y)
{
    const guint8 *left = pn_image_pixel(image, x - 1, y), *right = pn_image_pixel(image, x, y);
    return abs(left[0] - right[0]) + abs(left[1] - right[1]) + abs(left[2] - right[2]) >= SEAM_CONTRAST;
}

/// Where feet keep their length, a longer stretch is two that touch. The one whose inner end shows is in front.
static void part_touching_feet(const PnImage *image, GArray *soles, int length)
{
    g_autoptr(GArray) found = g_array_copy(soles);
    for (guint i = 0; i < found->len; i++) {
        PnSole both = g_array_index(found, PnSole, i);
        int y = both.y, excess = pn_sole_length(&both) - length;
        if (!is_plain_foot(&both, y) || excess < 1 || excess > length)
            continue;
        bool ends[2] = {is_seam(image, both.left + length, y), is_seam(image, both.left + excess, y)};
        if (excess == 1 && ends[0] == ends[1])
            continue;
        PnSole feet[2] = {{both.left, both.right - excess, y, .left_shows = true, .shared = length - excess},
                          {both.left + excess, both.right, y, .right_shows = true, .shared = length - excess}};
        if (ends[0] != ends[1]) {
            feet[ends[1]].shared = 0;
            feet[ends[0]].behind = true;
        }
        remove_within(soles, both);
        g_array_append_vals(soles, feet, 2);
    }
}

GPtrArray *pn_find_soles(const PnImage *const *pictures, guint count, int band, int roughness, PnGround *ground)
{
    PnRect figure = {0};
    for (guint i = 0; i < count; i++)
        figure = pn_rect_union(figure, pn_image_solid_bounds(pictures[i]));
    int bottom = figure.y + figure.height - 1;
    GPtrArray *soles = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint i = 0; i < count; i++)
        g_ptr_array_add(soles, soles_of(pictures[i], bottom - band, band, roughness));
    find_fixed_soles(soles);
    *ground = find_ground(soles, bottom, band);
    int length = foot_length(soles, *ground);
    for (guint i = 0; i < count; i++)
        part_touching_feet(pictures[i], soles->pdata[i], length);
    return soles;
}

static bool never_changes(PnImage *const *pictures, guint count, int x, int y)
{
    for (guint i = 0; i < count; i++)
        if (!pn_image_is_solid(pictures[i], x, y) ||
            memcmp(pn_image_pixel(pictures[i], x, y), pn_image_pixel(pictures[0], x, y), 4) != 0)
            return false;
    return true;
}

static void *colour_key(const guint8 *pixel)
{
    return GUINT_TO_POINTER((guint)pixel[3] << 24 | pixel[0] << 16 | pixel[1] << 8 | pixel[2]);
}

static int widest_stretch(const PnImage *picture, PnRect area, GHashTable *colours)
{
    int widest = 0;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x, stretch = 0; x < area.x + area.width; x++) {
            stretch = g_hash_table_contains(colours, colour_key(pn_image_pixel(picture, x, y))) ? stretch + 1 : 0;
            widest = MAX(widest, stretch);
        }
    }
    return widest;
}

bool pn_clear_backdrop(PnImage *const *pictures, guint count)
{
    PnRect first = pn_image_solid_bounds(pictures[0]);
    g_autoptr(GHashTable) colours = g_hash_table_new(NULL, NULL);
    for (int x = first.x, y = first.y + first.height - 1; x < first.x + first.width; x++)
        if (never_changes(pictures, count, x, y))
            g_hash_table_add(colours, colour_key(pn_image_pixel(pictures[0], x, y)));
    if (g_hash_table_size(colours) == 0 || widest_stretch(pictures[0], first, colours) <= first.height / 4)
        return false;
    for (guint i = 0; i < count; i++) {
        guint8 *end = pictures[i]->pixels + 4 * (gsize)pictures[i]->area.width * pictures[i]->area.height;
        for (guint8 *pixel = pictures[i]->pixels; pixel < end; pixel += 4)
            if (g_hash_table_contains(colours, colour_key(pixel)))
                memset(pixel, 0, 4);
    }
    return true;
}
