// Tells the artist what a format that flattens leaves behind. Only what this character has is mentioned.
#include "core/export/strips.h"

#include <glib/gi18n.h>

typedef enum {
    RULES = 1 << 0,
    TWEENS = 1 << 1,
    MOTION = 1 << 2,
    EVENTS = 1 << 3,
    ANCHORS_OR_BOXES = 1 << 4,
    LATE_LOOP = 1 << 5,
    PART_MS = 1 << 6,
    BODY = 1 << 7,
} Feature;

static Feature frame_features(const PnStrips *strips, const PnStrip *strip, int index)
{
    const PnStripFrame *flat = &strip->frames[index];
    const PantinFrameInfo *frame = pantin_character_frame(strips->runtime, strip->action, index);
    const PantinPoseInfo *pose = pantin_character_pose(strips->runtime, strip->action, index, strip->facing);
    return (frame->branches.count > 0 ? RULES : 0) | (frame->tweens.count > 0 ? TWEENS : 0) |
           (flat->motion[0] != 0 || flat->motion[1] != 0 ? MOTION : 0) | (frame->events.count > 0 ? EVENTS : 0) |
           (pose->anchors.count + pose->boxes.count > 0 ? ANCHORS_OR_BOXES : 0) |
           (flat->ticks % PANTIN_TICKS_PER_MS != 0 ? PART_MS : 0);
}

static Feature find_features(const PnExportJob *job, const PnStrips *strips)
{
    const PnDocument *document = job->character->document;
    Feature features = document->activities.count > 0 || document->reactions.count > 0 || document->brain ? RULES : 0;
    features |= document->body || document->variables.count + document->commands.count > 0 ? BODY : 0;
    for (const PnStrip *strip = strips->at; strip < strips->at + strips->count; strip++) {
        features |= strip->info->branches.count + strip->info->reactions.count > 0 ? RULES : 0;
        features |= strip->info->loop && strip->info->loop_from > 0 ? LATE_LOOP : 0;
        for (guint frame = 0; frame < strip->count; frame++)
            features |= frame_features(strips, strip, (int)frame);
    }
    return features;
}

static void note_outfit(const PnExportJob *job)
{
    const PnDocument *document = job->character->document;
    if (document->outfits.count > 0)
        pn_notes_add(job->output->notes,
                     _("The layers are flattened in the outfit “%s”, so parts and tints cannot change in the game."),
                     document->outfits.at[job->outfit]->name);
    else
        pn_notes_add(job->output->notes, _("The layers are flattened, so parts and tints cannot change in the game."));
}

void pn_export_note_losses(const PnExportJob *job, const PnStrips *strips)
{
    PnFormat format = job->preset->format;
    bool movie = pn_format_uses(format) & PN_USES_MOVIE, aseprite = format == PN_FORMAT_ASEPRITE_JSON;
    bool godot = format == PN_FORMAT_GODOT || format == PN_FORMAT_GODOT3;
    const struct {
        Feature feature;
        bool applies;
        const char *note;
    } notes[] = {
        {RULES, true, N_("This format cannot carry branches, collisions, activities or a brain.")},
        {BODY, true, N_("This format cannot carry a body, variables or commands.")},
        {TWEENS, true, N_("This format cannot carry tweens.")},
        {MOTION, movie && !job->preset->travel, N_("The character stays in place: its frame offsets are left out.")},
        {EVENTS | ANCHORS_OR_BOXES, movie, N_("This format cannot carry events, anchors or boxes.")},
        {MOTION | EVENTS | ANCHORS_OR_BOXES, !movie && !godot,
         N_("Root motion, events, anchors and boxes are only data in the JSON: the game must apply them.")},
        {LATE_LOOP, movie || aseprite, N_("This format can only loop an action from its first frame.")},
        {PART_MS, aseprite, N_("Durations are rounded to whole milliseconds; each action keeps its length.")},
    };

    note_outfit(job);
    Feature features = find_features(job, strips);
    for (guint i = 0; i < G_N_ELEMENTS(notes); i++) {
        if (notes[i].applies && (features & notes[i].feature))
            pn_notes_add(job->output->notes, "%s", _(notes[i].note));
    }
}
