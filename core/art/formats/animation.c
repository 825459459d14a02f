// An animated GIF, PNG or WebP: one clip, with the file's own timing.
#include <glib/gi18n.h>

#include "core/art/budget.h"
#include "core/art/importer.h"
#include "core/art/names.h"
#include "core/image/picture.h"

static bool add_frame(const PnImage *frame, double duration, void *data, GError **error)
{
    PnArtwork *artwork = data;
    PnClip *clip = artwork->clips->pdata[0];
    if (clip->frames->len == PN_MAX_FRAMES)
        return pn_artwork_fail(artwork, error, _("“%s” has more than the limit of %d frames"),
                               pn_file_stem(artwork->path), PN_MAX_FRAMES);
    if (!pn_artwork_charge_unpacked(artwork, frame->area, error))
        return false;
    PnRect bounds = pn_image_bounds(frame, frame->area);
    PnImage *kept = pn_artwork_charge_pixels(artwork, bounds.width, bounds.height, error)
                        ? pn_artwork_new_image(artwork, bounds, error)
                        : NULL;
    if (!kept)
        return false;
    pn_image_copy(kept, frame, 0, 0);
    g_autofree char *name = g_strdup_printf("%u", clip->frames->len);
    const PnDrawing *drawing = pn_artwork_cut(artwork, pn_artwork_add_sheet(artwork, name, kept), frame->area);
    pn_clip_add_frame(clip, drawing, duration > 0 ? CLAMP(duration, 1, PN_MAX_DURATION_MS) : PN_USUAL_DURATION);
    return true;
}

bool pn_read_animation(PnArtwork *artwork, GBytes *bytes, const PnSource *source G_GNUC_UNUSED, GError **error)
{
    g_autofree char *file = g_filename_display_name(artwork->path);
    pn_artwork_add_layer(artwork, pn_file_stem(artwork->path));
    // Nearly every such file is set to repeat, whatever it shows, so its name is left to tell.
    const PnClip *clip = pn_artwork_add_clip(artwork, "default", NAN, true);
    return pn_picture_decode_frames(bytes, file, add_frame, artwork, error) &&
           (clip->frames->len > 0 || pn_artwork_fail(artwork, error, _("it has no frames")));
}
