#include "core/export/weigh.h"

#include <glib/gi18n.h>
#include <string.h>

/// About how many bytes of text each takes, names aside.
enum { POSE_BYTES = 256, CEL_BYTES = 80, MARK_BYTES = 40 };

static bool G_GNUC_PRINTF(2, 3) refuse(GError **error, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_propagate_error(error, g_error_new_valist(PN_IMAGE_ERROR, PN_IMAGE_ERROR_LIMIT, format, values));
    va_end(values);
    return false;
}

static gint64 weigh_text(const char *text)
{
    return text ? (gint64)strlen(text) : 0;
}

static gint64 weigh_events(const PantinCharacter *character, PantinSpan events)
{
    gint64 bytes = 0;
    for (int i = 0; i < events.count; i++) {
        const PantinEventInfo *event = pantin_character_event(character, events.first + i);
        bytes += MARK_BYTES + weigh_text(event->name) + weigh_text(event->anchor) + weigh_text(event->sound) +
                 weigh_text(event->text) + weigh_text(event->spawn);
    }
    return bytes;
}

static gint64 weigh_marks(const PantinCharacter *character, const PantinPoseInfo *pose)
{
    gint64 bytes = 0;
    for (int i = 0; i < pose->anchors.count; i++)
        bytes += MARK_BYTES + weigh_text(pantin_character_anchor(character, pose->anchors.first + i)->name);
    for (int i = 0; i < pose->boxes.count; i++)
        bytes += MARK_BYTES + weigh_text(pantin_character_box(character, pose->boxes.first + i)->name);
    return bytes;
}

static gint64 count_cels(const PantinCharacter *character, int action, int frame, int facing)
{
    gint64 count = 0;
    for (int layer = 0; layer < pantin_character_info(character)->layer_count; layer++)
        for (int part = 0; part < pantin_character_layer(character, layer)->part_count; part++)
            count += pantin_character_cel(character, action, frame, facing, layer, part) != NULL;
    return count;
}

/// The `json` format lists every cel, and a frame's events once; those that flatten repeat the events in each facing.
static bool weigh_texts(const PnExportJob *job, guint outfits, GError **error)
{
    const PantinCharacter *character = job->character->runtime;
    const PantinCharacterInfo *info = pantin_character_info(character);
    bool is_whole = job->preset->format == PN_FORMAT_JSON;
    gint64 bytes = 0, most = PN_MAX_BINARY_BYTES / outfits;
    for (int action = 0; action < info->action_count; action++) {
        for (int frame = 0; frame < pantin_character_action(character, action)->frame_count && bytes <= most; frame++) {
            bytes += weigh_events(character, pantin_character_frame(character, action, frame)->events) *
                     (is_whole ? 1 : info->facing_count);
            for (int facing = 0; facing < info->facing_count; facing++)
                bytes += POSE_BYTES + weigh_marks(character, pantin_character_pose(character, action, frame, facing)) +
                         (is_whole ? CEL_BYTES * count_cels(character, action, frame, facing) : 0);
        }
    }
    if (bytes > most)
        return refuse(error, _("in this format, its text would be larger than the limit of %d MiB"),
                      PN_MAX_BINARY_BYTES >> 20);
    return true;
}

typedef gint64 PoseWeight(PnRenderer *renderer, const PantinQuad *quads, guint count);

static gint64 drawn_pixels(PnRenderer *renderer G_GNUC_UNUSED, const PantinQuad *quads, guint count)
{
    PnRect whole = pn_render_area(quads, count);
    gint64 pixels = (gint64)whole.width * whole.height;
    for (guint i = 0; i < count; i++) {
        PnRect area = pn_rect_intersect(pn_render_area(&quads[i], 1), whole);
        pixels += (gint64)area.width * area.height;
    }
    return pixels;
}

/// Adds up an outfit's poses, and stops once the sum is past `most`.
static gint64 sum_poses(const PnCharacter *character, int outfit, PoseWeight *weigh, gint64 most)
{
    const PantinCharacterInfo *info = pantin_character_info(character->runtime);
    PnLook look;
    pn_character_look(character, outfit, &look);
    gint64 sum = 0;
    for (int action = 0; action < info->action_count; action++) {
        int count = pantin_character_action(character->runtime, action)->frame_count * info->facing_count;
        for (int pose = 0; pose < count && sum <= most; pose++) {
            PantinQuad quads[PN_MAX_LAYERS];
            guint shown = pn_character_pose(character, action, pose / info->facing_count, pose % info->facing_count,
                                            &look, quads);
            sum += weigh(character->renderer, quads, shown);
        }
    }
    return sum;
}

static bool weigh_drawings(const PnExportJob *job, guint outfits, GError **error)
{
    const PantinCharacter *character = job->character->runtime;
    const PantinCharacterInfo *info = pantin_character_info(character);
    gint64 pixels = 0, poses = 0, growth = (gint64)job->preset->scale * job->preset->scale;
    for (int action = 0; action < info->action_count; action++)
        poses += (gint64)pantin_character_action(character, action)->frame_count * info->facing_count;
    if (poses * outfits > PN_MAX_POSES)
        return refuse(error, _("frames × facings × outfits can come to at most %d"), PN_MAX_POSES);
    for (int outfit = 0; outfit < (int)outfits; outfit++) {
        gint64 drawn = sum_poses(job->character, outfit, drawn_pixels, PN_MAX_DRAWN_PIXELS - pixels);
        pixels += drawn;
        if (pixels > PN_MAX_DRAWN_PIXELS)
            return refuse(error, _("flattening its poses would draw more than the limit of %d million pixels"),
                          (int)(PN_MAX_DRAWN_PIXELS / 1000000));
        // No more is kept than is drawn, so the art of a usual export is not looked at.
        gint64 most = PN_MAX_EXPORT_PIXELS / growth;
        if (drawn > most &&
            !pn_export_allows_pixels(growth * sum_poses(job->character, outfit, pn_render_least_pixels, most), error))
            return false;
    }
    return true;
}

bool pn_export_weigh_poses(const PnExportJob *job, guint outfits, GError **error)
{
    PnFormatUses uses = pn_format_uses(job->preset->format);
    bool flattens = uses & PN_USES_SCALE;
    bool writes_poses = job->preset->format == PN_FORMAT_JSON || (flattens && !(uses & PN_USES_MOVIE));
    return (!writes_poses || weigh_texts(job, outfits, error)) && (!flattens || weigh_drawings(job, outfits, error));
}

bool pn_export_allows_pixels(gint64 pixels, GError **error)
{
    return pixels <= PN_MAX_EXPORT_PIXELS ||
           refuse(error, _("the pictures come to more than %d million pixels"), PN_MAX_EXPORT_PIXELS / 1000000);
}

gint64 pn_export_packed_pixels(const PnExportJob *job, PnRect picture)
{
    int border = 2 * job->preset->extrude + job->preset->padding;
    return picture.width > 0 ? (gint64)(picture.width + border) * (picture.height + border) : 0;
}

bool pn_export_charge_pixels(const PnExportJob *job, gint64 pixels, GError **error)
{
    int side = job->preset->page_size;
    job->output->pixel_count += pixels;
    if (!pn_export_allows_pixels(job->output->pixel_count, error))
        return false;
    if (pn_format_uses(job->preset->format) & PN_USES_ATLAS && pixels / side / side > PN_MAX_LIST)
        return refuse(error, _("with a page size of %d, the pictures would take more than the limit of %d pages"), side,
                      PN_MAX_LIST);
    return true;
}
