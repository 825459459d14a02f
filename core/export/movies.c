// The `gif` and `apng` formats: a file for each action and facing.
#include "core/export/strips.h"

#include <glib/gi18n.h>
#include <string.h>

/// A frame that travels smoothly is cut into shots of about this length, but no more than so many.
enum { SMOOTH_SHOT_TICKS = 40 * PANTIN_TICKS_PER_MS, MOST_SHOTS_A_FRAME = 50 };

static int nearest_pixel(double distance)
{
    return (int)CLAMP(floor(distance + 0.5), -PN_MAX_DISTANCE, PN_MAX_DISTANCE);
}

static GArray *plan_shots(const PnStrip *strip, bool travel)
{
    GArray *shots = g_array_new(false, false, sizeof(PnShot));
    double x = 0, y = 0;
    for (const PnStripFrame *frame = strip->frames; frame < strip->frames + strip->count; frame++) {
        double dx = travel ? frame->motion[0] : 0, dy = travel ? frame->motion[1] : 0;
        bool glides = strip->info->smooth && (dx != 0 || dy != 0);
        gint64 cuts = glides ? CLAMP(frame->ticks / SMOOTH_SHOT_TICKS, 1, MOST_SHOTS_A_FRAME) : 1;
        for (gint64 cut = 0; cut < cuts; cut++) {
            double share = glides ? (double)cut / (double)cuts : 1;
            PnShot shot = {frame->image, nearest_pixel(x + dx * share), nearest_pixel(y + dy * share),
                           frame->ticks * (cut + 1) / cuts - frame->ticks * cut / cuts};
            g_array_append_val(shots, shot);
        }
        x += dx;
        y += dy;
    }
    return shots;
}

static PnMovie plan_movie(const PnExportJob *job, const PnStrips *strips, const PnStrip *strip, const GArray *shots)
{
    PnMovie movie = {.shots = (const PnShot *)shots->data, .count = shots->len, .loop = strip->info->loop};
    for (const PnShot *shot = movie.shots; shot < movie.shots + movie.count; shot++) {
        PnRect view = strips->canvas;
        movie.area = pn_rect_union(movie.area, (PnRect){view.x + shot->x, view.y + shot->y, view.width, view.height});
    }
    if (!isnan(job->preset->background)) {
        guint32 colour = GUINT32_TO_BE((guint32)job->preset->background << 8 | 0xff);
        memcpy(movie.background, &colour, sizeof colour);
    }
    return movie;
}

static char *name_file(const PnExportJob *job, const PnStrips *strips, const PnStrip *strip, PnNameSet *taken)
{
    g_autofree char *action = pn_name_for_file(strip->info->name);
    g_autofree char *facing = pn_facing_label(strips->runtime, strip->facing);
    g_autofree char *wanted = g_strjoin("_", job->safe_stem, action, facing, NULL);
    return pn_name_set_claim(taken, wanted, job->preset->format == PN_FORMAT_GIF ? "gif" : "png");
}

static void note_gif_loss(PnOutput *output, PnGifLoss loss)
{
    if (loss & PN_GIF_LOST_COLOURS)
        pn_notes_add(output->notes, _("A GIF frame holds 255 colours, so similar ones were merged."));
    if (loss & PN_GIF_LOST_SOFT_EDGES)
        pn_notes_add(output->notes, _("A GIF has no partly clear pixels. A background colour keeps soft edges soft."));
    if (loss & PN_GIF_LOST_TIMING)
        pn_notes_add(output->notes, _("Durations are rounded to 10 ms; each action keeps its length."));
    if (loss & PN_GIF_LOST_FRAMES)
        pn_notes_add(output->notes, _("A GIF cannot show a frame for less than 20 ms, so some are left out."));
}

static GBytes *encode(const PnExportJob *job, const PnMovie *movie, PnGifLoss *loss, GError **error)
{
    PnRect area = movie->area; // of a frame that travels, the whole journey
    if (!pn_image_size_allowed(area.width, area.height, error) ||
        !pn_export_count(job, PN_COUNT_ENCODED, (gint64)area.width * area.height * movie->count, error))
        return NULL;
    GBytes *bytes = job->preset->format == PN_FORMAT_GIF ? pn_gif_encode(movie, loss) : pn_apng_encode(movie);
    return bytes ? bytes : pn_image_no_memory(area, error);
}

bool pn_export_movies(const PnExportJob *job, GError **error)
{
    g_autoptr(PnStrips) strips = pn_strips_new(job, error);
    if (!strips)
        return false;
    g_autoptr(PnNameSet) taken = pn_name_set_new();
    PnGifLoss loss = 0;
    for (guint i = 0; i < strips->count; i++) {
        const PnStrip *strip = &strips->at[i];
        g_autoptr(GArray) shots = plan_shots(strip, job->preset->travel);
        PnMovie movie = plan_movie(job, strips, strip, shots);
        if (!pn_export_step(job, 0.5 + 0.5 * i / strips->count, error))
            return false;
        GBytes *bytes = encode(job, &movie, &loss, error);
        if (!bytes) {
            g_prefix_error(error, "%s: ", strip->name);
            return false;
        }
        g_autofree char *name = name_file(job, strips, strip, taken);
        PnOutputFile *file = pn_output_add(job->output, name, bytes);
        file->preview = pn_image_ref(strip->frames[0].image);
    }
    job->counts->pixels[PN_COUNT_KEPT] -= strips->kept_pixels; // the next outfit has their memory
    note_gif_loss(job->output, loss);
    return true;
}

PnImage *pn_movie_draw(const PnMovie *movie, guint shot)
{
    PnImage *view = pn_image_try_new(movie->area, NULL);
    if (!view)
        return NULL;
    pn_image_copy(view, movie->shots[shot].image, movie->shots[shot].x, movie->shots[shot].y);
    if (movie->background[3] == 0)
        return view;

    guint8 *end = view->pixels + (gsize)4 * movie->area.width * movie->area.height;
    for (guint8 *pixel = view->pixels; pixel < end; pixel += 4) {
        guint8 mixed[4];
        memcpy(mixed, movie->background, 4);
        pn_pixel_over(mixed, pixel);
        memcpy(pixel, mixed, 4);
    }
    return view;
}
