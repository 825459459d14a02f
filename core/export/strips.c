#include "core/export/strips.h"

#include <string.h>

static int compass_point(double angle)
{
    double points = angle / 22.5;
    return fabs(points - round(points)) < 1e-4 ? (int)round(points) % 16 : -1;
}

char *pn_facing_label(const PantinCharacter *character, int facing)
{
    static const char *const points[] = {"e", "ese", "se", "sse", "s", "ssw", "sw", "wsw",
                                         "w", "wnw", "nw", "nnw", "n", "nne", "ne", "ene"};
    double angle = pantin_character_facing(character, facing)->angle;
    int point = compass_point(angle);
    for (int i = 0; i < pantin_character_info(character)->facing_count; i++) {
        if (compass_point(pantin_character_facing(character, i)->angle) < 0)
            point = -1;
    }
    return point < 0 ? g_strdup_printf("%d", (int)round(angle) % 360) : g_strdup(points[point]);
}

static char *name_strip(const PnExportJob *job, const PnStrip *strip)
{
    const PantinCharacter *runtime = job->character->runtime;
    const char *prefix = pn_format_uses(job->preset->format) & PN_USES_PREFIX ? job->preset->prefix : NULL;
    g_autofree char *label =
        pantin_character_info(runtime)->facing_count > 1 ? pn_facing_label(runtime, strip->facing) : NULL;
    return g_strconcat(prefix ? prefix : "", strip->info->name, label ? "_" : NULL, label, NULL);
}

/// Drops the noise that sines and sums leave, and the sign of zero.
static double tidy(double distance)
{
    return round(distance * 1e6) / 1e6 + 0.0;
}

/// Plays the strip, to learn what the speed settings make of each frame's duration and offset.
static void measure(const PnCharacter *character, const PnStrips *strips, PnStrip *strip)
{
    const PantinCharacter *runtime = strips->runtime;
    g_autofree PantinActor *actor = pn_character_actor(character);
    pantin_actor_seek(actor, runtime, strip->action, 0, strip->facing);
    pantin_actor_set_position(actor, runtime, 0, 0, 0);
    pantin_actor_play(actor, runtime, strip->action, NULL);

    for (PnStripFrame *frame = strip->frames; frame < strip->frames + strip->count; frame++) {
        // Stopping a tick short keeps the next frame's step out of this one's.
        frame->ticks = pantin_actor_frame_left(actor, runtime);
        pantin_actor_update(actor, runtime, frame->ticks - 1, NULL);
        double moved[3], whole = strip->info->smooth ? (double)frame->ticks / (double)(frame->ticks - 1) : 1;
        pantin_actor_position(actor, runtime, moved);
        for (int axis = 0; axis < 3; axis++)
            frame->offset[axis] = tidy(moved[axis] * whole * strips->scale);
        pantin_project(pantin_character_info(runtime)->perspective, frame->offset, frame->motion);
        for (int axis = 0; axis < 2; axis++)
            frame->motion[axis] = tidy(frame->motion[axis]);

        if (strip->info->smooth)
            pantin_actor_update(actor, runtime, 1, NULL);
        pantin_actor_set_position(actor, runtime, 0, 0, 0);
        if (!strip->info->smooth)
            pantin_actor_update(actor, runtime, 1, NULL);
    }
}

static PnRect scale_rect(PnRect rect, int scale)
{
    return (PnRect){rect.x * scale, rect.y * scale, rect.width * scale, rect.height * scale};
}

static PnImage *enlarge(const PnImage *image, int scale, GError **error)
{
    PnRect area = image->area;
    PnImage *large = pn_image_try_new(scale_rect(area, scale), error);
    if (!large)
        return NULL;
    guint8 *to = large->pixels;
    for (int y = 0; y < large->area.height; y++) {
        for (int x = 0; x < large->area.width; x++, to += 4)
            memcpy(to, pn_image_pixel(image, area.x + x / scale, area.y + y / scale), 4);
    }
    return large;
}

/// Draws at the art's own size, so that a limit is met before the memory for enlarging is taken.
/// @param drawn the large pictures so far, by their quads; a pose that is held or comes again shares its picture
static bool draw_frame(PnStrips *strips, PnStrip *strip, guint index, const PnLook *look, GHashTable *drawn,
                       GError **error)
{
    enum { LARGE_PIXELS = 256 * 256 };
    const PnExportJob *job = strips->job;
    PantinQuad quads[PN_MAX_LAYERS];
    guint count = pn_character_pose(job->character, strip->action, index, strip->facing, look, quads);
    g_autoptr(GBytes) key = g_bytes_new(quads, count * sizeof *quads);
    const PnImage *known = g_hash_table_lookup(drawn, key);
    if (!known &&
        !pn_export_count(job, PN_COUNT_DRAWN, pn_render_pixel_count(job->character->renderer, quads, count), error))
        return false;
    PnImage *image = strip->frames[index].image =
        known ? pn_image_ref(known) : pn_character_flatten(job->character, quads, count, error);
    if (!image)
        return false;

    PnRect area = scale_rect(image->area, strips->scale);
    strips->canvas = pn_rect_union(strips->canvas, area);
    gint64 pixels = (gint64)area.width * area.height;
    if (known)
        return pn_export_count(job, PN_COUNT_DRAWN, pixels, error);
    if (pixels >= LARGE_PIXELS)
        g_hash_table_insert(drawn, g_steal_pointer(&key), image);
    strips->kept_pixels += pixels;
    return pn_image_size_allowed(area.width, area.height, error) && pn_export_count_picture(job, area, error);
}

static bool enlarge_all(PnStrips *strips, GError **error)
{
    g_autoptr(GHashTable) enlarged = g_hash_table_new_full(NULL, NULL, (GDestroyNotify)pn_image_unref, NULL);
    for (PnStrip *strip = strips->at; strips->scale > 1 && strip < strips->at + strips->count; strip++) {
        for (PnStripFrame *frame = strip->frames; frame < strip->frames + strip->count; frame++) {
            PnImage *small = frame->image, *known = g_hash_table_lookup(enlarged, small);
            frame->image = known ? pn_image_ref(known) : enlarge(small, strips->scale, error);
            g_hash_table_insert(enlarged, small, frame->image);
            if (!frame->image)
                return false;
        }
    }
    return true;
}

static PnRect centre_on_position(PnRect drawn)
{
    int half = MAX(MAX(-drawn.x, drawn.x + drawn.width), 1);
    int top = MIN(drawn.y, -1), bottom = MAX(drawn.y + drawn.height, 0);
    return (PnRect){-half, top, 2 * half, bottom - top};
}

PnStrips *pn_strips_new(const PnExportJob *job, GError **error)
{
    const PantinCharacter *runtime = job->character->runtime;
    const PantinCharacterInfo *info = pantin_character_info(runtime);
    guint count = info->action_count * info->facing_count;
    g_autoptr(PnStrips) strips = g_new(PnStrips, 1);
    *strips = (PnStrips){runtime, job->preset->scale, g_new0(PnStrip, count), count, .job = job};

    PnLook look;
    pn_character_look(job->character, job->outfit, &look);
    g_autoptr(GHashTable) drawn =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    for (guint i = 0; i < count; i++) {
        PnStrip *strip = &strips->at[i];
        strip->action = (int)i / info->facing_count;
        strip->facing = (int)i % info->facing_count;
        strip->info = pantin_character_action(runtime, strip->action);
        strip->name = name_strip(job, strip);
        strip->count = strip->info->frame_count;
        strip->frames = g_new0(PnStripFrame, strip->count);
        measure(job->character, strips, strip);
        for (guint frame = 0; frame < strip->count; frame++) {
            if (!pn_export_step(job, 0.5 * i / count, error) || !draw_frame(strips, strip, frame, &look, drawn, error))
                return NULL;
        }
    }
    if (!enlarge_all(strips, error))
        return NULL;
    strips->canvas = centre_on_position(strips->canvas);
    pn_export_note_losses(job, strips);
    return g_steal_pointer(&strips);
}

void pn_strips_free(PnStrips *strips)
{
    for (PnStrip *strip = strips->at; strip < strips->at + strips->count; strip++) {
        for (guint i = 0; i < strip->count; i++)
            pn_image_unref(strip->frames[i].image);
        g_free(strip->frames);
        g_free(strip->name);
    }
    g_free(strips->at);
    g_free(strips);
}

bool pn_strips_add_to_atlas(const PnStrips *strips, const PnStrip *first, const PnStrip *end, PnAtlas *atlas,
                            GError **error)
{
    pn_atlas_keep_empty(atlas);
    g_autoptr(GHashTable) entries = g_hash_table_new(NULL, NULL); // by picture
    guint index = 0;
    for (const PnStrip *strip = first; strip < end; strip++) {
        for (guint frame = 0; frame < strip->count; frame++, index++) {
            PnImage *image = strip->frames[frame].image;
            void *earlier;
            if (g_hash_table_lookup_extended(entries, image, NULL, &earlier)) {
                pn_atlas_repeat(atlas, GPOINTER_TO_UINT(earlier));
            } else if (pn_atlas_add(atlas, image, strips->canvas, error)) {
                g_hash_table_insert(entries, image, GUINT_TO_POINTER(index));
            } else {
                g_prefix_error(error, "%s: ", strip->name);
                return false;
            }
        }
    }
    return true;
}

gint64 pn_strip_frame_ms(const PnStripFrame *frame, PantinTicks *elapsed)
{
    gint64 start = (*elapsed + PANTIN_TICKS_PER_MS / 2) / PANTIN_TICKS_PER_MS;
    *elapsed += frame->ticks;
    return (*elapsed + PANTIN_TICKS_PER_MS / 2) / PANTIN_TICKS_PER_MS - start;
}

void pn_strip_write_members(PnJsonWriter *writer, const PnStrips *strips, const PnStrip *strip)
{
    pn_put_text(writer, "action", strip->info->name);
    pn_put_number(writer, "facing", strip->facing);
    pn_put_number(writer, "angle", pantin_character_facing(strips->runtime, strip->facing)->angle);
    if (strip->info->loop)
        pn_put_number(writer, "loopFrom", strip->info->loop_from);
    if (strip->info->next != PANTIN_NONE) {
        int facings = pantin_character_info(strips->runtime)->facing_count;
        pn_put_text(writer, "next", strips->at[strip->info->next * facings + strip->facing].name);
    }
    pn_put_boolean(writer, "smooth", strip->info->smooth);
}

void pn_strip_write_frame_members(PnJsonWriter *writer, const PnStrips *strips, const PnStrip *strip, guint frame)
{
    if (pn_export_text_is_full(strips->job, writer->text))
        return;
    pn_put_numbers(writer, "offset", strip->frames[frame].offset, 3);
    pn_put_numbers(writer, "motion", strip->frames[frame].motion, 2);
    PantinSpan events = pantin_character_frame(strips->runtime, strip->action, (int)frame)->events;
    if (events.count > 0)
        pn_put_events(writer, strips->runtime, events);
    pn_put_anchors_and_boxes(writer, strips->runtime,
                             pantin_character_pose(strips->runtime, strip->action, (int)frame, strip->facing),
                             strips->scale);
}
