#include "core/document/resolve.h"
#include "core/edit/facings.h"
#include "core/merge/merge-private.h"

static PnPicture picture_of(const PnMerge *merge, const PnDrawing *drawing, const PnArtCel *cel)
{
    int origin[2];
    pn_merge_origin(merge, drawing, origin);
    return (PnPicture){merge->source->name,
                       cel->sheet,
                       {cel->area.x, cel->area.y},
                       {cel->area.width, cel->area.height},
                       {origin[0], origin[1]}};
}

bool pn_cel_is_bare(const PnCel *cel)
{
    for (int i = 0; i < PN_STYLE_COUNT; i++)
        if (!isnan(cel->style[i]))
            return false;
    return !cel->picture.source && cel->ease == PN_CURVE_NONE;
}

/// Takes this source's pictures out of some cels, which keep their styles.
static void clear_pictures(const PnMerge *merge, PnList *cels)
{
    for (guint i = cels->count; i-- > 0;) {
        if (((const PnCel *)cels->at[i])->picture.source != merge->source->name)
            continue;
        PnCel *cel = pn_node_edit(&cels->at[i]);
        cel->picture = (PnPicture){0};
        if (pn_cel_is_bare(cel))
            pn_list_remove(cels, i);
    }
}

static void give_picture(const PnMerge *merge, PnCel *cel, const PnDrawing *drawing, const PnArtCel *art)
{
    if (cel->picture.source)
        return;
    cel->picture = picture_of(merge, drawing, art);
    if (isnan(cel->style[PN_STYLE_ALPHA]))
        cel->style[PN_STYLE_ALPHA] = merge->targets[art->layer].alpha;
}

/// @param drawing NULL to show nothing
static void show(const PnMerge *merge, PnFrame *frame, int facing, const PnDrawing *drawing)
{
    PnPose *pose = pn_frame_edit_pose(frame, facing);
    if (merge->source->checksum)
        clear_pictures(merge, &pose->cels.any);
    for (guint i = 0; drawing && i < drawing->cels->len; i++) {
        const PnArtCel *art = &g_array_index(drawing->cels, PnArtCel, i);
        const PnLayerTarget *target = &merge->targets[art->layer];
        if (target->layer)
            give_picture(merge, pn_pose_edit_cel(pose, target->layer, target->part), drawing, art);
    }
}

/// The drawing for a still: the one at its place in a sheet of several, or else the first.
static const PnDrawing *drawing_at(const PnArtwork *artwork, const PnPicture *picture, bool is_only)
{
    for (guint i = 0; !picture->sheet && i < artwork->drawings->len; i++) {
        const PnDrawing *drawing = artwork->drawings->pdata[i];
        const PnArtCel *cel = drawing->cels->len ? &g_array_index(drawing->cels, PnArtCel, 0) : NULL;
        if (cel && cel->area.y && cel->area.x == picture->at[0] && cel->area.y == picture->at[1])
            return drawing;
    }
    return is_only || !picture->at[1]
               ? g_array_index(((PnClip *)artwork->clips->pdata[0])->frames, PnClipFrame, 0).drawing
               : NULL;
}

static void show_still(PnMerge *merge, const char *layer, PnPart *part, int facing, const PnDrawing *drawing)
{
    for (guint i = 0; drawing && i < drawing->cels->len; i++) {
        const PnArtCel *art = &g_array_index(drawing->cels, PnArtCel, i);
        if (merge->targets[art->layer].layer == layer && merge->targets[art->layer].part == part->name)
            give_picture(merge, pn_part_edit_still(part, facing), drawing, art);
    }
}

static void show_stills(PnMerge *merge)
{
    PnDocument *draft = merge->draft;
    int facing = pn_nearest_facing(draft, 0);
    for (guint i = 0; i < draft->layers.count; i++) {
        PnLayer *layer = PN_EDIT(draft->layers, i);
        for (guint j = 0; j < layer->parts.count; j++) {
            PnPart *part = PN_EDIT(layer->parts, j);
            PnPicture shown[PN_MAX_FACINGS] = {0};
            guint count = 0;
            PN_EACH(PnCel, still, part->stills) {
                if (still->picture.source == merge->source->name && still->facing < PN_MAX_FACINGS) {
                    shown[facing = still->facing] = still->picture;
                    count++;
                }
            }
            clear_pictures(merge, &part->stills.any);
            for (int k = 0; k < PN_MAX_FACINGS; k++)
                if (shown[k].source || (!count && k == facing))
                    show_still(merge, layer->name, part, k, drawing_at(merge->artwork, &shown[k], count < 2));
        }
    }
}

/// What has been shown where, so that frames which the artist copied or moved elsewhere can follow.
typedef struct {
    PnMerge *merge;
    GHashTable *links;                    ///< of all the source's clips, each to the index of its action
    GHashTable *drawings[PN_MAX_FACINGS]; ///< by link
    GHashTable *by_hash;                  ///< every drawing of the artwork
} Showing;

static bool shows_source(const PnMerge *merge, const PnPose *pose)
{
    for (guint i = 0; pose && i < pose->cels.count; i++)
        if (pose->cels.at[i]->picture.source == merge->source->name)
            return true;
    return false;
}

/// The facing that a clip fills; -1 if the project has too few facings, and another clip is nearer.
static int facing_of(const PnMerge *merge, const PnClipMatch *match)
{
    int facing = pn_nearest_facing(merge->draft, match->record->angle);
    double angle = pn_facing_angle(merge->draft, facing), distance = pn_angle_between(angle, match->record->angle);
    for (guint i = 0; distance > 0.01 && i < merge->matches->len; i++) {
        const PnClipMatch *other = &g_array_index(merge->matches, PnClipMatch, i);
        double others = pn_angle_between(angle, other->record->angle);
        if (other->action == match->action && (others < distance || (others == distance && other < match)))
            return -1;
    }
    return facing;
}

static void show_marks(PnMerge *merge, PnClipMatch *match, guint step, PnFrame *frame, int facing, const char *old)
{
    const PnDrawing *drawing = g_array_index(match->clip->frames, PnClipFrame, step).drawing;
    const char *events = step == 0 ? match->clip->events : NULL;
    if (!old && !events && !drawing->marks->len && !drawing->reordered)
        return;
    PnFrame *marks = pn_marks_new(merge, drawing, events, facing);
    pn_marks_merge(frame, facing, old, marks);
    ((PnLinkedFrame *)PN_EDIT(match->record->frames, step))->marks = pn_marks_hash(marks);
    pn_node_unref(marks);
}

/// Whether a clip is to fill a frame of its action: not one that was pasted from another action, nor a blank one.
static bool belongs(const Showing *showing, const PnClipMatch *match, const PnFrame *frame, int facing)
{
    void *action;
    if (g_hash_table_lookup_extended(showing->links, frame->link, NULL, &action))
        return GPOINTER_TO_INT(action) == match->action;
    return frame->link && shows_source(showing->merge, pn_frame_pose(frame, facing));
}

static void show_clip(Showing *showing, PnClipMatch *match, int facing)
{
    PnMerge *merge = showing->merge;
    g_autoptr(GHashTable) steps = g_hash_table_new(NULL, NULL);
    g_autofree const char **old_marks = g_new(const char *, match->record->frames.count + 1);
    PN_EACH(PnLinkedFrame, record, match->record->frames) {
        g_hash_table_insert(steps, (void *)record->link, GUINT_TO_POINTER(record_index + 1));
        old_marks[record_index] = record->marks;
    }
    if (!showing->drawings[facing])
        showing->drawings[facing] = g_hash_table_new(NULL, NULL);

    // A frame that this clip lacks holds the drawing before it, rather than flickering.
    const PnDrawing *drawing = match->clip ? g_array_index(match->clip->frames, PnClipFrame, 0).drawing : NULL;
    PnAction *action = PN_EDIT(merge->draft->actions, match->action);
    for (guint i = 0; i < action->frames.count; i++) {
        const PnFrame *seen = action->frames.at[i];
        int step = GPOINTER_TO_INT(g_hash_table_lookup(steps, seen->link)) - 1;
        if (step < 0 && !belongs(showing, match, seen, facing))
            continue;
        PnFrame *frame = PN_EDIT(action->frames, i);
        const PnLinkedFrame *record = step < 0 ? NULL : match->record->frames.at[step];
        if (record && !record->lost && match->clip) {
            drawing = g_array_index(match->clip->frames, PnClipFrame, step).drawing;
            show_marks(merge, match, step, frame, facing, old_marks[step]);
        } else if (record && !match->clip) {
            drawing = g_hash_table_lookup(showing->by_hash, GUINT_TO_POINTER(pn_hash_number(record->hash)));
        }
        show(merge, frame, facing, drawing);
        g_hash_table_insert(showing->drawings[facing], (void *)frame->link, (void *)drawing);
    }
    for (guint step = 0; match->clip && step < match->clip->frames->len; step++)
        g_hash_table_insert(showing->drawings[facing], (void *)match->record->frames.at[step]->link,
                            (void *)g_array_index(match->clip->frames, PnClipFrame, step).drawing);
}

/// The drawing that has a link, in that facing for choice.
static bool find_drawing(const Showing *showing, const char *link, int facing, const PnDrawing **drawing)
{
    for (int i = 0; link && i < PN_MAX_FACINGS; i++) {
        GHashTable *drawings = showing->drawings[(facing + i) % PN_MAX_FACINGS];
        if (drawings && g_hash_table_lookup_extended(drawings, link, NULL, (void **)drawing))
            return true;
    }
    return false;
}

static bool has_sheets(const PnMerge *merge, const PnPose *pose)
{
    PN_EACH(PnCel, cel, pose->cels)
        if (cel->picture.source == merge->source->name && !pn_artwork_sheet(merge->artwork, cel->picture.sheet))
            return false;
    return true;
}

/// Brings up to date every pose that shows the source, wherever the artist has put it.
static void show_copies(const Showing *showing)
{
    PnMerge *merge = showing->merge;
    for (guint a = 0; a < merge->draft->actions.count; a++) {
        PnAction *action = PN_EDIT(merge->draft->actions, a);
        for (guint f = 0; f < action->frames.count; f++) {
            for (guint p = 0; p < action->frames.at[f]->poses.count; p++) {
                const PnPose *pose = action->frames.at[f]->poses.at[p];
                const PnDrawing *drawing = NULL;
                if (shows_source(merge, pose) &&
                    (find_drawing(showing, action->frames.at[f]->link, pose->facing, &drawing) ||
                     !has_sheets(merge, pose)))
                    show(merge, PN_EDIT(action->frames, f), pose->facing, drawing);
            }
        }
    }
}

void pn_merge_cels(PnMerge *merge)
{
    if (merge->source->still) {
        show_stills(merge);
        return;
    }
    g_autoptr(GHashTable) links = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) by_hash = g_hash_table_new(NULL, NULL);
    Showing showing = {merge, links, .by_hash = by_hash};
    for (guint i = 0; i < merge->artwork->drawings->len; i++) {
        PnDrawing *drawing = merge->artwork->drawings->pdata[i];
        g_hash_table_insert(by_hash, GUINT_TO_POINTER(pn_merge_old_hash(merge, drawing)), drawing);
    }
    PnClipMatch *matches = (PnClipMatch *)merge->matches->data;
    for (guint i = 0; i < merge->matches->len; i++)
        PN_EACH(PnLinkedFrame, record, matches[i].record->frames)
            g_hash_table_insert(links, (void *)record->link, GINT_TO_POINTER(matches[i].action));
    for (guint i = 0; i < merge->matches->len; i++) {
        int facing = matches[i].action < 0 ? -1 : facing_of(merge, &matches[i]);
        if (facing >= 0)
            show_clip(&showing, &matches[i], facing);
    }
    if (merge->source->checksum)
        show_copies(&showing);
    for (int facing = 0; facing < PN_MAX_FACINGS; facing++)
        g_clear_pointer(&showing.drawings[facing], g_hash_table_unref);
}
