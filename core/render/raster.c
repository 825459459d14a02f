// Quads to straight-alpha pixels.
#include <math.h>
#include <string.h>

#include "core/render/renderer.h"
#include "core/task/task.h"

/// How far from the origin a pose is still flattened, when all of it would be too large a picture.
enum { REACH = 4096 };
/// A blended pixel is the mean of at most this many points each way, and may lie this far outside its quad.
enum { MOST_TAPS = 4, FRINGE = 128 };

enum { CUT_CACHE_BYTES = 32 << 20 };

typedef struct {
    guint page;
    PnRect area; ///< empty for the whole page
} PageKey;

static guint hash_page(const void *data)
{
    const PageKey *key = data;
    return key->page * 524287U + key->area.y * 8191U + key->area.x;
}

static gboolean equal_pages(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(PageKey)) == 0;
}

PnRenderer *pn_renderer_new(PnPageFunc load, void *data)
{
    PnRenderer *renderer = g_new0(PnRenderer, 1);
    renderer->load = load;
    renderer->data = data;
    renderer->pages = g_hash_table_new_full(hash_page, equal_pages, g_free, (GDestroyNotify)pn_image_unref);
    renderer->poses = g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref,
                                            (GDestroyNotify)cairo_surface_destroy);
    renderer->smooth = g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    return renderer;
}

PnRenderer *pn_renderer_new_cutting(PnCutFunc cut, void *data)
{
    PnRenderer *renderer = pn_renderer_new(NULL, data);
    renderer->cut = cut;
    return renderer;
}

void pn_renderer_free(PnRenderer *renderer)
{
    g_hash_table_unref(renderer->pages);
    g_hash_table_unref(renderer->poses);
    g_hash_table_unref(renderer->smooth);
    g_clear_error(&renderer->error);
    g_free(renderer);
}

const GError *pn_renderer_error(const PnRenderer *renderer)
{
    return renderer->error;
}

/// The pixels for a quad, which last until the next call.
static const PnImage *find_page(PnRenderer *renderer, const PantinQuad *quad)
{
    PageKey key = {quad->page};
    if (renderer->cut)
        key.area = (PnRect){quad->source_x, quad->source_y, quad->source_width, quad->source_height};
    PnImage *page;
    if (g_hash_table_lookup_extended(renderer->pages, &key, NULL, (void **)&page))
        return page;
    GError **error = renderer->error ? NULL : &renderer->error;
    page = renderer->cut ? renderer->cut(key.page, key.area, renderer->data, error)
                         : renderer->load(key.page, renderer->data, error);
    PnRect cut = page ? pn_rect_intersect(page->area, key.area) : (PnRect){0};
    if ((renderer->cut_bytes += (gsize)4 * cut.width * cut.height + 128) > CUT_CACHE_BYTES) {
        g_hash_table_remove_all(renderer->pages);
        renderer->cut_bytes = 0;
    }
    g_hash_table_insert(renderer->pages, g_memdup2(&key, sizeof key), page);
    return page;
}

/// A quad, ready to be asked what it shows at a point.
typedef struct {
    const PantinQuad *quad;
    const PnImage *page;   ///< NULL draws the placeholder
    double ux, uy, vx, vy; ///< from the quad's corner to the source rectangle's pixels
    bool tinted;
    int taps; ///< along each side of a pixel, if it is blended; else 0
} Sampler;

static bool prepare(PnRenderer *renderer, const PantinQuad *quad, Sampler *sampler)
{
    double area = (double)quad->ux * quad->vy - (double)quad->uy * quad->vx;
    if (!isnormal(area) || !isfinite(quad->x) || !isfinite(quad->y) || quad->alpha == 0)
        return false;
    const PnImage *page = find_page(renderer, quad);
    double width = quad->source_width, height = quad->source_height;
    *sampler = (Sampler){quad,
                         page,
                         quad->vy * width / area,
                         -quad->vx * width / area,
                         -quad->uy * height / area,
                         quad->ux * height / area,
                         (quad->red & quad->green & quad->blue & quad->alpha) != 255};
    double across = hypot(sampler->ux, sampler->uy), down = hypot(sampler->vx, sampler->vy);
    bool square = (quad->uy == 0 && quad->vx == 0) || (quad->ux == 0 && quad->vy == 0);
    if (!(square && fabs(across - 1) + fabs(down - 1) < 1e-4) && pn_renderer_smooths(renderer, quad, sampler->page))
        sampler->taps = (int)CLAMP(round(fmax(across, down)), 1, MOST_TAPS);
    return true;
}

bool pn_render_is_smooth(PnRenderer *renderer, const PantinQuad *quads, guint count)
{
    Sampler sampler;
    for (guint i = 0; i < count; i++)
        if (prepare(renderer, &quads[i], &sampler) && pn_renderer_smooths(renderer, &quads[i], sampler.page))
            return true;
    return false;
}

static const guint8 *placeholder(const PantinQuad *quad, int u, int v)
{
    static const guint8 line[4] = {224, 27, 36, 70};
    bool edge = u == 0 || v == 0 || u == quad->source_width - 1 || v == quad->source_height - 1;
    return edge || (u + v) % 8 == 0 ? line : NULL;
}

/// The page's pixel at a point, or NULL where nothing shows.
static inline const guint8 *sample(const Sampler *sampler, double x, double y)
{
    // A point on the very edge of a source pixel must fall the same way whether or not the picture was trimmed.
    static const double nudge = 1.0 / 1024;
    const PantinQuad *quad = sampler->quad;
    x -= quad->x;
    y -= quad->y;
    double u = x * sampler->ux + y * sampler->uy + nudge, v = x * sampler->vx + y * sampler->vy + nudge;
    if (!(u >= 0 && v >= 0 && u < quad->source_width && v < quad->source_height))
        return NULL;
    if (!sampler->page)
        return placeholder(quad, (int)u, (int)v);
    PnRect area = sampler->page->area;
    int page_x = quad->source_x + (int)u, page_y = quad->source_y + (int)v;
    if (page_x < area.x || page_y < area.y || page_x - area.x >= area.width || page_y - area.y >= area.height)
        return NULL;
    const guint8 *pixel = pn_image_pixel(sampler->page, page_x, page_y);
    return pixel[3] ? pixel : NULL;
}

/// Adds the four source pixels around a point, each by its nearness and its alpha.
static void add_tap(const Sampler *sampler, PnRect kept, double x, double y, double sum[4])
{
    const PantinQuad *quad = sampler->quad;
    x -= quad->x;
    y -= quad->y;
    double u = x * sampler->ux + y * sampler->uy - 0.5, v = x * sampler->vx + y * sampler->vy - 0.5;
    if (!(u > -1 && v > -1 && u < quad->source_width && v < quad->source_height))
        return;
    int left = (int)(u + 1) - 1, top = (int)(v + 1) - 1;
    for (int corner = 0; corner < 4; corner++) {
        int column = quad->source_x + left + (corner & 1), row = quad->source_y + top + (corner >> 1);
        if ((guint)(column - kept.x) >= (guint)kept.width || (guint)(row - kept.y) >= (guint)kept.height)
            continue;
        const guint8 *pixel = pn_image_pixel(sampler->page, column, row);
        double weight = (corner & 1 ? u - left : left + 1 - u) * (corner >> 1 ? v - top : top + 1 - v) * pixel[3];
        for (int i = 0; i < 3; i++)
            sum[i] += weight * pixel[i];
        sum[3] += weight;
    }
}

/// The blend of what a pixel covers, in `blended`; or NULL where nothing shows.
static const guint8 *blend(const Sampler *sampler, PnRect kept, int x, int y, guint8 blended[4])
{
    double sum[4] = {0};
    int taps = sampler->taps;
    for (int row = 0; row < taps; row++)
        for (int column = 0; column < taps; column++)
            add_tap(sampler, kept, x + (column + 0.5) / taps, y + (row + 0.5) / taps, sum);
    blended[3] = (guint8)(sum[3] / (taps * taps) + 0.5);
    for (int i = 0; i < 3 && blended[3]; i++)
        blended[i] = (guint8)(sum[i] / sum[3] + 0.5);
    return blended[3] ? blended : NULL;
}

/// The part of a quad's source rectangle that its page has.
static PnRect kept_source(const Sampler *sampler)
{
    const PantinQuad *quad = sampler->quad;
    PnRect source = {quad->source_x, quad->source_y, quad->source_width, quad->source_height};
    return sampler->page ? pn_rect_intersect(source, sampler->page->area) : source;
}

static int whole(double value)
{
    return (int)fmin(fmax(value, -(1 << 28)), 1 << 28);
}

static PnRect quad_bounds(const PantinQuad *quad)
{
    int left = whole(floor(quad->x + fmin(quad->ux, 0) + fmin(quad->vx, 0)));
    int top = whole(floor(quad->y + fmin(quad->uy, 0) + fmin(quad->vy, 0)));
    int right = whole(ceil(quad->x + fmax(quad->ux, 0) + fmax(quad->vx, 0)));
    int bottom = whole(ceil(quad->y + fmax(quad->uy, 0) + fmax(quad->vy, 0)));
    return (PnRect){left, top, right - left, bottom - top};
}

/// Around where a rectangle of the page is drawn, with that many of its pixels to spare on each side.
static PnRect part_bounds(const PantinQuad *quad, PnRect kept, float spare)
{
    float width = (float)quad->source_width, height = (float)quad->source_height;
    float left = ((float)(kept.x - quad->source_x) - spare) / width, wide = ((float)kept.width + 2 * spare) / width;
    float top = ((float)(kept.y - quad->source_y) - spare) / height, high = ((float)kept.height + 2 * spare) / height;
    return quad_bounds(&(PantinQuad){.x = quad->x + left * quad->ux + top * quad->vx,
                                     .y = quad->y + left * quad->uy + top * quad->vy,
                                     .ux = wide * quad->ux,
                                     .uy = wide * quad->uy,
                                     .vx = high * quad->vx,
                                     .vy = high * quad->vy});
}

/// Around the part of a quad that its page has pixels for. A trimmed frame fills little of its quad.
static PnRect shown_bounds(const Sampler *sampler)
{
    if (!sampler->page)
        return quad_bounds(sampler->quad);
    PnRect kept = kept_source(sampler);
    if (!kept.width)
        return kept;
    // A source pixel to spare on each side covers any rounding.
    PnRect bounds = part_bounds(sampler->quad, kept, 1);
    return sampler->taps ? bounds : pn_rect_intersect(bounds, quad_bounds(sampler->quad));
}

static void lay(const Sampler *sampler, guint8 *below, const guint8 *pixel)
{
    guint8 tinted[4];
    if (sampler->tinted) {
        const guint8 tint[4] = {sampler->quad->red, sampler->quad->green, sampler->quad->blue, sampler->quad->alpha};
        for (int i = 0; i < 4; i++)
            tinted[i] = (pixel[i] * tint[i] + 127) / 255;
        pixel = tinted;
    }
    if (pixel[3] == 255)
        memcpy(below, pixel, 4);
    else if (pixel[3] > 0)
        pn_pixel_over(below, pixel);
}

typedef struct {
    Sampler sampler;
    PnImage *target;
    PnRect area;
} Laying;

static void lay_rows(uint32_t first, uint32_t end, void *data)
{
    const Laying *laying = data;
    const Sampler sampler = laying->sampler;
    PnRect area = laying->area, kept = kept_source(&sampler);
    guint8 blended[4];
    for (int y = area.y + (int)first; y < area.y + (int)end; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            const guint8 *pixel =
                sampler.taps ? blend(&sampler, kept, x, y, blended) : sample(&sampler, x + 0.5, y + 0.5);
            if (pixel)
                lay(&sampler, pn_image_pixel(laying->target, x, y), pixel);
        }
    }
}

void pn_render_onto(PnRenderer *renderer, const PantinQuad *quads, guint count, PnImage *target)
{
    for (guint i = 0; i < count; i++) {
        Laying laying = {.target = target};
        if (!prepare(renderer, &quads[i], &laying.sampler))
            continue;
        laying.area = pn_rect_intersect(shown_bounds(&laying.sampler), target->area);
        lay_rows(0, laying.area.height, &laying);
    }
}

static PnRect flattened_area(const PantinQuad *quads, guint count)
{
    PnRect area = {0};
    for (guint i = 0; i < count; i++)
        area = pn_rect_union(area, quad_bounds(&quads[i]));
    if (area.width > 2 * REACH || area.height > 2 * REACH)
        area = pn_rect_intersect(area, (PnRect){-REACH, -REACH, 2 * REACH, 2 * REACH});
    else
        area = (PnRect){area.x - FRINGE, area.y - FRINGE, area.width + 2 * FRINGE, area.height + 2 * FRINGE};
    return area;
}

/// The part of the plane that the quads draw on.
/// @param drawn has the pixels of each quad added to it
static PnRect shown_area(PnRenderer *renderer, const PantinQuad *quads, guint count, gint64 *drawn)
{
    PnRect shown = {0}, most = flattened_area(quads, count);
    for (guint i = 0; i < count; i++) {
        Sampler sampler;
        if (!prepare(renderer, &quads[i], &sampler))
            continue;
        PnRect area = pn_rect_intersect(shown_bounds(&sampler), most);
        shown = pn_rect_union(shown, area);
        *drawn += (gint64)area.width * area.height;
    }
    return shown;
}

PnImage *pn_render_flatten(PnRenderer *renderer, const PantinQuad *quads, guint count)
{
    PnRect shown = shown_area(renderer, quads, count, &(gint64){0});
    PnImage *image = pn_image_try_new(shown, renderer->error ? NULL : &renderer->error);
    if (!image)
        return pn_image_new((PnRect){0});
    pn_render_onto(renderer, quads, count, image);
    pn_image_trim(image, shown);
    return image;
}

PnRect pn_render_extent(PnRenderer *renderer, const PantinQuad *quads, guint count)
{
    return shown_area(renderer, quads, count, &(gint64){0});
}

PnImage *pn_render_for_screen(PnRenderer *renderer, const PantinQuad *quads, guint count, PnRect within,
                              PnQuality quality)
{
    PnImage *image = pn_image_try_new(within, NULL);
    for (guint i = 0; image && i < count; i++) {
        Laying laying = {.target = image};
        if (!prepare(renderer, &quads[i], &laying.sampler))
            continue;
        if (quality != PN_QUALITY_EXACT)
            laying.sampler.taps = quality == PN_QUALITY_REDUCED && laying.sampler.page;
        laying.area = pn_rect_intersect(shown_bounds(&laying.sampler), within);
        pn_parallel_for(lay_rows, laying.area.height, &laying, 0);
    }
    return image ? image : pn_image_new((PnRect){0});
}

PnRect pn_render_bounds(PnRenderer *renderer, const PantinQuad *quads, guint count)
{
    PnRect bounds = {0};
    for (guint i = 0; i < count; i++) {
        Sampler sampler;
        if (!prepare(renderer, &quads[i], &sampler))
            continue;
        PnRect visible = kept_source(&sampler);
        if (sampler.page && visible.width)
            visible = pn_image_bounds(sampler.page, visible);
        if (visible.width)
            bounds = pn_rect_union(bounds, part_bounds(&quads[i], visible, -0.01F));
    }
    return pn_rect_intersect(bounds, flattened_area(quads, count));
}

gint64 pn_render_pixel_count(PnRenderer *renderer, const PantinQuad *quads, guint count)
{
    gint64 drawn = 0;
    PnRect shown = shown_area(renderer, quads, count, &drawn);
    return MAX(drawn, (gint64)shown.width * shown.height);
}

int pn_render_pick(PnRenderer *renderer, const PantinQuad *quads, guint count, double x, double y)
{
    for (int i = (int)count - 1; i >= 0; i--) {
        Sampler sampler;
        if (prepare(renderer, &quads[i], &sampler) && sample(&sampler, floor(x) + 0.5, floor(y) + 0.5))
            return i;
    }
    return -1;
}
