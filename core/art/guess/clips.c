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

static PnFigure figure_of(PnArtClip clip, const PnArtCel *cel)
{
    const PnImage *sheet = pn_artwork_sheet(clip.artwork, cel->sheet);
    return (PnFigure){sheet, cel->area, pn_image_bounds(sheet, cel->area)};
}

/// Some frames of a part of a clip.
/// @param scale of the thumbnails; set from the first figure if it is 0
static PnView view_of(PnArtClip clip, guint first, guint length, PnThumbnail thumbnails[PN_SAMPLED_FRAMES], int *scale)
{
    PnView view = {0};
    guint samples = MIN(length, PN_SAMPLED_FRAMES);
    for (guint i = 0; i < samples; i++) {
        const PnArtCel *cel = main_cel(clip, first + i * length / samples);
        if (!cel)
            continue;
        *scale = *scale ? *scale : (MAX(cel->shown.width, cel->shown.height) - 1) / (PN_THUMBNAIL_SIDE - 2) + 1;
        pn_thumbnail_draw(&thumbnails[i], figure_of(clip, cel), *scale);
        view.frames[view.count++] = &thumbnails[i];
    }
    return view;
}

/// @param parts how many views each clip is cut into
static PnViewAngles guess(const PnArtClip *clips, int count, int parts)
{
    g_autofree PnThumbnail *thumbnails = g_new(PnThumbnail, (gsize)PN_MOST_VIEWS * PN_SAMPLED_FRAMES);
    PnView views[PN_MOST_VIEWS] = {0};
    int scale = 0;
    for (int i = 0; i < count * parts; i++) {
        guint length = clips[i / parts].clip->frames->len / parts;
        views[i] =
            view_of(clips[i / parts], i % parts * length, length, &thumbnails[(gsize)i * PN_SAMPLED_FRAMES], &scale);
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

PnLeaning pn_clip_leaning(PnArtClip clip)
{
    enum { MOST_FRAMES = 24 };
    PnFigure frames[MOST_FRAMES];
    int count = 0;
    for (guint i = 0; i < MIN(clip.clip->frames->len, MOST_FRAMES); i++)
        if (main_cel(clip, i))
            frames[count++] = figure_of(clip, main_cel(clip, i));
    if (!count)
        return (PnLeaning){0};
    PnLeaning leaning = {.room = pn_figure_room(frames[0]), .feet = pn_feet_leaning(frames, count)};
    for (int i = 0; i < PN_SAMPLED_FRAMES; i++)
        leaning.figure += pn_figure_leaning(frames[i * count / PN_SAMPLED_FRAMES]) / PN_SAMPLED_FRAMES;
    return leaning;
}
