// Pixels and poses onto cairo.
#include <math.h>

#include "core/render/renderer.h"

enum { POSE_CACHE_BYTES = 192 << 20, CAIRO_SIDE_LIMIT = 32767 };
/// Of a pose with more pixels to draw than this, only what the screen shows is drawn, in whole tiles.
enum { LARGE_POSE = 400000, TILE = 64 };

cairo_surface_t *pn_image_to_surface(const PnImage *image)
{
    int width = MIN(image->area.width, CAIRO_SIDE_LIMIT), height = MIN(image->area.height, CAIRO_SIDE_LIMIT);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    guint8 *data = cairo_image_surface_get_data(surface);
    for (int y = 0; data && y < height; y++) {
        guint32 *row = (guint32 *)(data + (gsize)y * cairo_image_surface_get_stride(surface));
        const guint8 *pixel = pn_image_pixel(image, image->area.x, image->area.y + y);
        for (int x = 0; x < width; x++, pixel += 4) {
            guint32 alpha = pixel[3];
            row[x] = alpha << 24 | (pixel[0] * alpha + 127) / 255 << 16 | (pixel[1] * alpha + 127) / 255 << 8 |
                     (pixel[2] * alpha + 127) / 255;
        }
    }
    cairo_surface_mark_dirty(surface);
    return surface;
}

static const cairo_user_data_key_t density_key;

void pn_render_set_density(cairo_t *cairo, double density)
{
    cairo_set_user_data(cairo, &density_key, g_memdup2(&density, sizeof density), g_free);
}

static double density_of(cairo_t *cairo)
{
    const double *density = cairo_get_user_data(cairo, &density_key);
    return density ? *density : 1;
}

double pn_crisp_zoom(double zoom, double density)
{
    return zoom >= 1 && density > 1 ? floor(zoom * density + 1e-6) / density : zoom;
}

/// Paints a surface with its (0, 0) at a point, moved onto a whole pixel of the screen so that nothing shimmers.
static void paint_surface(cairo_t *cairo, cairo_surface_t *surface, double x, double y, double alpha)
{
    cairo_user_to_device(cairo, &x, &y);
    x = round(x * density_of(cairo)) / density_of(cairo);
    y = round(y * density_of(cairo)) / density_of(cairo);
    cairo_device_to_user(cairo, &x, &y);
    double across = 1, down = 0;
    cairo_user_to_device_distance(cairo, &across, &down);
    cairo_save(cairo);
    cairo_set_source_surface(cairo, surface, x, y);
    cairo_pattern_set_filter(cairo_get_source(cairo), hypot(across, down) * density_of(cairo) < 0.999
                                                          ? CAIRO_FILTER_BILINEAR
                                                          : CAIRO_FILTER_NEAREST);
    cairo_paint_with_alpha(cairo, alpha);
    cairo_restore(cairo);
}

void pn_image_paint(const PnImage *image, cairo_t *cairo, double alpha)
{
    if (image->area.width == 0 || image->area.height == 0)
        return;
    cairo_surface_t *surface = pn_image_to_surface(image);
    paint_surface(cairo, surface, image->area.x, image->area.y, alpha);
    cairo_surface_destroy(surface);
}

/// The quad whose pixel grid a pose is flattened on: the first that is neither turned nor scaled.
static const PantinQuad *grid_quad(const PantinQuad *quads, guint count)
{
    for (guint i = 0; i < count; i++)
        if (quads[i].uy == 0 && quads[i].vx == 0 && fabsf(quads[i].ux) == (float)quads[i].source_width)
            return &quads[i];
    return quads;
}

/// Where a kept surface lies, from that quad's corner.
static const cairo_user_data_key_t area_key;

static cairo_surface_t *keep(PnRenderer *renderer, GBytes *key, PnImage *drawn)
{
    g_autoptr(PnImage) image = drawn;
    cairo_surface_t *surface = pn_image_to_surface(image);
    cairo_surface_set_user_data(surface, &area_key, g_memdup2(&image->area, sizeof(PnRect)), g_free);
    gsize bytes = (gsize)image->area.width * image->area.height * 4 + g_bytes_get_size(key) + 512;
    if ((renderer->pose_bytes += bytes) > POSE_CACHE_BYTES) {
        g_hash_table_remove_all(renderer->poses);
        renderer->pose_bytes = bytes;
    }
    g_hash_table_insert(renderer->poses, g_bytes_ref(key), surface);
    return surface;
}

static void paint_flattened(cairo_t *cairo, cairo_surface_t *surface, double x, double y, double alpha)
{
    const PnRect *area = cairo_surface_get_user_data(surface, &area_key);
    if (area && area->width > 0)
        paint_surface(cairo, surface, x + area->x, y + area->y, alpha);
}

static int tile_edge(double position, bool upwards)
{
    return TILE * (int)CLAMP(upwards ? ceil(position / TILE) : floor(position / TILE), -(1 << 20), 1 << 20);
}

/// Seen from afar it is drawn no finer than the screen, and a ghost at half of that. Seen close it is exact.
static void paint_large(PnRenderer *renderer, cairo_t *cairo, GBytes *pose, double x, double y, double alpha)
{
    double across = 1, down = 0, clip[4];
    cairo_user_to_device_distance(cairo, &across, &down);
    double scale = fmin(hypot(across, down) * density_of(cairo), 1) * (alpha < 1 ? 0.5 : 1);
    if (!(scale > 0))
        return;
    cairo_save(cairo);
    cairo_translate(cairo, x, y);
    cairo_scale(cairo, 1 / scale, 1 / scale);
    cairo_clip_extents(cairo, &clip[0], &clip[1], &clip[2], &clip[3]);
    PnRect within = {tile_edge(clip[0], false), tile_edge(clip[1], false)};
    within.width = tile_edge(clip[2], true) - within.x;
    within.height = tile_edge(clip[3], true) - within.y;

    gsize size = g_bytes_get_size(pose), count = size / sizeof(PantinQuad);
    PantinQuad *quads = memcpy(g_malloc(size + sizeof within), g_bytes_get_data(pose, NULL), size);
    g_autoptr(GBytes) key = g_bytes_new_take(quads, size + sizeof within);
    for (PantinQuad *quad = quads; quad < quads + count; quad++) {
        float *lengths[] = {&quad->x, &quad->y, &quad->ux, &quad->uy, &quad->vx, &quad->vy};
        for (guint i = 0; i < G_N_ELEMENTS(lengths); i++)
            *lengths[i] *= (float)scale;
    }
    // A pose that is all in view is one key wherever it stands.
    within = pn_rect_intersect(within, pn_render_extent(renderer, quads, count));
    memcpy(quads + count, &within, sizeof within);
    PnQuality quality = alpha < 1 ? PN_QUALITY_ROUGH : scale < 1 ? PN_QUALITY_REDUCED : PN_QUALITY_EXACT;
    cairo_surface_t *surface = g_hash_table_lookup(renderer->poses, key);
    if (!surface)
        surface = keep(renderer, key, pn_render_for_screen(renderer, quads, count, within, quality));
    paint_flattened(cairo, surface, 0, 0, alpha);
    cairo_restore(cairo);
}

/// @param quads is taken over
static void paint_kept(PnRenderer *renderer, cairo_t *cairo, GBytes *quads, double x, double y, double alpha)
{
    g_autoptr(GBytes) key = quads;
    const PantinQuad *all = g_bytes_get_data(key, NULL);
    guint count = g_bytes_get_size(key) / sizeof(PantinQuad);
    cairo_surface_t *surface = g_hash_table_lookup(renderer->poses, key);
    if (!surface && pn_render_pixel_count(renderer, all, count) > LARGE_POSE)
        paint_large(renderer, cairo, key, x, y, alpha);
    else
        paint_flattened(cairo, surface ? surface : keep(renderer, key, pn_render_flatten(renderer, all, count)), x, y,
                        alpha);
}

void pn_render_paint(PnRenderer *renderer, cairo_t *cairo, const PantinQuad *quads, guint count, double alpha)
{
    if (count == 0)
        return;
    const PantinQuad *grid = grid_quad(quads, count);
    PantinQuad *moved = g_memdup2(quads, count * sizeof(PantinQuad));
    for (guint i = 0; i < count; i++) {
        // Rounding hides the noise of far-off positions, so one pose is one key wherever it stands.
        moved[i].x = rintf((quads[i].x - grid->x) * 16) / 16 + 0.0F;
        moved[i].y = rintf((quads[i].y - grid->y) * 16) / 16 + 0.0F;
    }
    paint_kept(renderer, cairo, g_bytes_new_take(moved, count * sizeof(PantinQuad)), grid->x, grid->y, alpha);
}

void pn_render_paint_pose(PnRenderer *renderer, cairo_t *cairo, const PantinQuad *quads, guint count, double alpha)
{
    if (count > 0)
        paint_kept(renderer, cairo, g_bytes_new(quads, count * sizeof(PantinQuad)), 0, 0, alpha);
}
