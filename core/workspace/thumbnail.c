#include "core/workspace/thumbnail.h"

#include "core/task/task.h"

typedef struct {
    cairo_surface_t *surface;
    PnRect area;
} Picture;

struct _PnThumbnail {
    GObject parent;
    int width, height;
    GBytes *key; ///< of the picture last asked for
    Picture picture;
};

G_DEFINE_FINAL_TYPE(PnThumbnail, pn_thumbnail, G_TYPE_OBJECT)

// The cache

typedef struct {
    GList link;
    GBytes *key;
    Picture picture;
    gsize bytes;
} Entry;

static GHashTable *entries;
static GQueue recent; ///< of Entry, the last used first
static gsize cached_bytes;

static void entry_free(void *data)
{
    g_autofree Entry *entry = data;
    g_queue_unlink(&recent, &entry->link);
    cached_bytes -= entry->bytes;
    g_bytes_unref(entry->key);
    cairo_surface_destroy(entry->picture.surface);
}

/// Shows a picture, and puts it first in the cache.
static void show(PnThumbnail *self, Picture picture)
{
    cairo_surface_t *surface = cairo_surface_reference(picture.surface);
    gsize pixels = (gsize)cairo_image_surface_get_stride(surface) * cairo_image_surface_get_height(surface);
    Entry *entry = g_new(Entry, 1);
    *entry = (Entry){{entry}, g_bytes_ref(self->key), picture, pixels + g_bytes_get_size(self->key) + 512};
    cairo_surface_destroy(self->picture.surface);
    self->picture = (Picture){cairo_surface_reference(surface), picture.area};
    g_queue_push_head_link(&recent, &entry->link);
    cached_bytes += entry->bytes;
    g_hash_table_replace(entries, entry->key, entry);
    while (cached_bytes > PN_THUMBNAIL_CACHE_BYTES)
        g_hash_table_remove(entries, ((Entry *)recent.tail->data)->key);
    g_signal_emit_by_name(self, "changed");
}

// Drawing

typedef struct {
    PnCharacter *character;
    PantinQuad *quads;
    guint count;
    int width, height;
    Picture picture;
} Drawing;

/// All that decides the pixels. Edits renumber pages and layers, so a page goes by its art.
static GBytes *key_of(const Drawing *job)
{
    GByteArray *key = g_byte_array_new();
    g_byte_array_append(key, (guint8 *)(int[]){job->width, job->height}, 2 * sizeof(int));
    for (guint i = 0; i < job->count; i++) {
        PantinQuad quad = job->quads[i];
        if (i == 0 || quad.page != job->quads[i - 1].page) {
            guint64 art = pn_character_page_id(job->character, quad.page);
            g_byte_array_append(key, (guint8 *)&art, sizeof art);
        }
        quad.page = quad.layer = 0;
        g_byte_array_append(key, (guint8 *)&quad, sizeof quad);
    }
    return g_byte_array_free_to_bytes(key);
}

static void paint(Picture picture, cairo_t *cairo, cairo_rectangle_t box, double alpha)
{
    int width = cairo_image_surface_get_width(picture.surface),
        height = cairo_image_surface_get_height(picture.surface);
    double scale = MIN(box.width / width, box.height / height);
    if (scale > 1 && width == picture.area.width)
        scale = floor(scale);
    cairo_save(cairo);
    cairo_translate(cairo, round(box.x + (box.width - scale * width) / 2),
                    round(box.y + (box.height - scale * height) / 2));
    cairo_scale(cairo, scale, scale);
    cairo_set_source_surface(cairo, picture.surface, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cairo), scale == floor(scale) ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
    cairo_paint_with_alpha(cairo, alpha);
    cairo_restore(cairo);
}

static void draw(void *data, PnTask *task G_GNUC_UNUSED)
{
    Drawing *job = data;
    PnRenderer *renderer = pn_character_renderer_new(job->character);
    g_autoptr(PnImage) image = pn_render_flatten(renderer, job->quads, job->count);
    pn_renderer_free(renderer);
    Picture whole = job->picture = (Picture){pn_image_to_surface(image), image->area};
    if (whole.area.width <= job->width && whole.area.height <= job->height)
        return;
    double scale = MIN((double)job->width / whole.area.width, (double)job->height / whole.area.height);
    double width = fmax(round(scale * whole.area.width), 1), height = fmax(round(scale * whole.area.height), 1);
    job->picture.surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)width, (int)height);
    cairo_t *cairo = cairo_create(job->picture.surface);
    paint(whole, cairo, (cairo_rectangle_t){0, 0, width, height}, 1);
    cairo_destroy(cairo);
    cairo_surface_destroy(whole.surface);
}

static void clear_drawing(void *data)
{
    Drawing *job = data;
    pn_character_unref(job->character);
    g_free(job->quads);
    cairo_surface_destroy(job->picture.surface);
}

static void drawn(void *self, void *job, const GError *error G_GNUC_UNUSED)
{
    show(self, ((Drawing *)job)->picture);
}

static const PnTaskKind drawing = {sizeof(Drawing), draw, clear_drawing, drawn, .order = PN_TASK_LATEST};

// The thumbnail

void pn_thumbnail_set_size(PnThumbnail *self, int width, int height)
{
    self->width = width;
    self->height = height;
}

void pn_thumbnail_set_quads(PnThumbnail *self, const PnCharacter *character, const PantinQuad *quads, guint count)
{
    Drawing job = {(PnCharacter *)character, (PantinQuad *)quads, count, self->width, self->height};
    g_autoptr(GBytes) key = key_of(&job);
    if (self->key && g_bytes_equal(key, self->key))
        return;
    g_bytes_unref(self->key);
    self->key = g_bytes_ref(key);
    pn_task_drop(&drawing, self);
    const Entry *entry = g_hash_table_lookup(entries, key);
    if (entry) {
        show(self, entry->picture);
    } else if (count == 0) {
        self->picture.area = (PnRect){0};
        g_signal_emit_by_name(self, "changed");
    } else {
        job.character = pn_character_ref(character);
        job.quads = g_memdup2(quads, count * sizeof *quads);
        pn_task_start(&drawing, self, &job);
    }
}

void pn_thumbnail_set_pose(PnThumbnail *self, const PnCharacter *character, guint action, guint frame, int facing,
                           const PnLook *look)
{
    PantinQuad quads[PN_MAX_LAYERS];
    pn_thumbnail_set_quads(self, character, quads, pn_character_pose(character, action, frame, facing, look, quads));
}

bool pn_thumbnail_is_pending(PnThumbnail *self)
{
    return pn_task_is_pending(&drawing, self);
}

PnRect pn_thumbnail_area(PnThumbnail *self)
{
    return self->picture.area;
}

void pn_thumbnail_paint(PnThumbnail *self, cairo_t *cairo, double x, double y, double width, double height,
                        double alpha)
{
    if (self->picture.area.width > 0 && width > 0 && height > 0)
        paint(self->picture, cairo, (cairo_rectangle_t){x, y, width, height}, alpha);
}

static void finalize(GObject *object)
{
    g_bytes_unref(PN_THUMBNAIL(object)->key);
    cairo_surface_destroy(PN_THUMBNAIL(object)->picture.surface);
    G_OBJECT_CLASS(pn_thumbnail_parent_class)->finalize(object);
}

static void pn_thumbnail_class_init(PnThumbnailClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("changed", PN_TYPE_THUMBNAIL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    entries = g_hash_table_new_full(g_bytes_hash, g_bytes_equal, NULL, entry_free);
}

static void pn_thumbnail_init(PnThumbnail *self)
{
    pn_thumbnail_set_size(self, 1024, 1024);
}
