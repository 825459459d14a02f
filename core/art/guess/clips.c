#include "core/art/guess/clips.h"

/// The cel that shows most, which stands for the figure; NULL if the frame is blank.
static const PnArtCel *main_cel(PnArtClip clip, guint frame)
{
    const GArray *cels = g_array_index(clip.clip->frames, PnClipFrame, frame).drawing->cels;
    const PnArtCel *largest = NULL;
    for (guint i = 0; i < cels->len; i++) {
        const PnArtCel *cel = &g_array_index(cels, PnArtCel, i);
        largest = cel->shown.height > (largest ? largest->shown.height : 0) ? cel : largest;
    }
    return largest;
}

/// @param parts how many views each clip is cut into
static PnViewAngles guess(const PnArtClip *clips, int count, int parts)
{
    g_autofree PnThumbnail *thumbnails = g_new(PnThumbnail, (gsize)PN_MOST_VIEWS * PN_SAMPLED_FRAMES);
    PnThumbnail *next = thumbnails;
    PnView views[PN_MOST_VIEWS] = {0};
    int scale = 0;
    for (int i = 0; i < count * parts; i++) {
        PnArtClip clip = clips[i / parts];
        guint length = clip.clip->frames->len / parts, samples = MIN(length, PN_SAMPLED_FRAMES);
        for (guint j = 0; j < samples; j++) {
            const PnArtCel *cel = main_cel(clip, i % parts * length + j * length / samples);
            if (!cel)
                continue;
            const PnImage *sheet = pn_artwork_sheet(clip.artwork, cel->sheet);
            scale = scale ? scale : (MAX(cel->shown.width, cel->shown.height) - 1) / (PN_THUMBNAIL_SIDE - 2) + 1;
            pn_thumbnail_draw(next, sheet, pn_image_bounds(sheet, cel->area), scale);
            views[i].frames[views[i].count++] = next++;
        }
    }
    return pn_guess_facings(views, count * parts);
}

PnViewAngles pn_guess_clip_facings(const PnArtClip *clips, int count)
{
    return guess(clips, count, 1);
}

bool pn_clip_turns(PnArtClip clip)
{
    guint length = clip.clip->frames->len;
    PnViewAngles found = length >= 8 && length % 4 == 0 ? guess(&clip, 1, 4) : (PnViewAngles){0};
    return found.count && found.strength > 0.5;
}
