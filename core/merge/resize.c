// Art whose canvas or cells have changed size. The source is adjusted before it is merged, so that the figure stands
// where it stood.
#include "core/art/names.h"
#include "core/merge/merge-private.h"

enum {
    SAMPLES = 8,          ///< drawings that are searched for
    SLACK = 64,           ///< pixels that may be cropped on one side while the other grows
    MOST_TRIES = 1 << 26, ///< past this many comparisons, a single match of 32 bits could be chance
};

/// What the project shows of a source, which tells the size that the art had.
typedef struct {
    const PnSource *source;
    const PnDrawing *now; ///< may be NULL
    PnRect used;          ///< around the cels
    int size[2];          ///< of a cel that is not of the size of `now`; 0 if there is none
    bool partly;          ///< other cels are of that size
} Before;

static void note_picture(Before *before, const PnPicture *picture)
{
    if (picture->source != before->source->name)
        return;
    PnRect area = {(int)picture->at[0], (int)picture->at[1], (int)picture->size[0], (int)picture->size[1]};
    before->used = pn_rect_union(before->used, area);
    if (before->now && area.width == before->now->size[0] && area.height == before->now->size[1]) {
        before->partly = true;
    } else {
        before->size[0] = area.width;
        before->size[1] = area.height;
    }
}

static Before look_back(const PnDocument *document, const PnSource *source, const PnDrawing *now)
{
    Before before = {source, now};
    PN_EACH(PnAction, action, document->actions)
        PN_EACH(PnFrame, frame, action->frames)
            PN_EACH(PnPose, pose, frame->poses)
                for (guint i = 0; frame->link && i < pose->cels.count; i++)
                    note_picture(&before, &pose->cels.at[i]->picture);
    PN_EACH(PnLayer, layer, document->layers)
        PN_EACH(PnPart, part, layer->parts)
            for (guint i = 0; source->still && i < part->stills.count; i++)
                note_picture(&before, &part->stills.at[i]->picture);
    return before;
}

/// A drawing that has the size of them all; NULL if they differ, or if the file itself says where they stand.
static const PnDrawing *common_canvas(const PnArtwork *artwork)
{
    const PnDrawing *first = NULL;
    PN_EACH(PnDrawing, drawing, PN_ITEMS(artwork->drawings)) {
        first = first || drawing->pinned ? first : drawing;
        if (!drawing->pinned && (drawing->size[0] != first->size[0] || drawing->size[1] != first->size[1]))
            return NULL;
    }
    return first;
}

// Finding the figure again

typedef struct {
    const PnArtwork *artwork;
    GHashTable *known; ///< the hashes of the source's frames and layers
    PnRect range;      ///< of the moves that are tried
    int move[2];       ///< the best so far
    guint votes;
} Search;

/// Counts the known hashes that the drawings would have had before a move.
/// @param renamed NULL, or takes the present hash for each of those
static guint count_known(const Search *search, int dx, int dy, GHashTable *renamed)
{
    guint count = 0;
    PN_EACH(PnDrawing, drawing, PN_ITEMS(search->artwork->drawings)) {
        guint32 sum = 0;
        for (guint j = 0; j <= drawing->cels->len && !drawing->pinned; j++) {
            const PnArtCel *cel = j < drawing->cels->len ? &g_array_index(drawing->cels, PnArtCel, j) : NULL;
            guint32 was = cel ? pn_cel_hash_moved(cel, -dx, -dy) : sum;
            sum += was;
            if (!g_hash_table_contains(search->known, GUINT_TO_POINTER(was)) || (cel && drawing->cels->len == 1))
                continue;
            count++;
            if (renamed)
                g_hash_table_insert(renamed, GUINT_TO_POINTER(was), GUINT_TO_POINTER(cel ? cel->hash : drawing->hash));
        }
    }
    return count;
}

/// A move across and a move down change a hash independently, so each is worked out once.
static void search_drawing(Search *search, const PnDrawing *drawing)
{
    PnRect range = search->range;
    gsize cels = drawing->cels->len;
    g_autofree guint32 *across = g_new(guint32, cels * range.width), *down = g_new(guint32, cels);
    for (gsize i = 0; i < cels * range.width; i++)
        across[i] = pn_cel_hash_moved(&g_array_index(drawing->cels, PnArtCel, i % cels), -range.x - (int)(i / cels), 0);
    for (int dy = range.y; dy < range.y + range.height; dy++) {
        for (gsize i = 0; i < cels; i++) {
            const PnArtCel *cel = &g_array_index(drawing->cels, PnArtCel, i);
            down[i] = pn_cel_hash_moved(cel, 0, -dy) ^ cel->hash;
        }
        for (int x = 0; x < range.width; x++) {
            guint32 sum = 0;
            bool found = false;
            for (gsize i = 0; i < cels; i++) {
                guint32 was = across[x * cels + i] ^ down[i];
                sum += was;
                found |= was && cels > 1 && g_hash_table_contains(search->known, GUINT_TO_POINTER(was));
            }
            found |= g_hash_table_contains(search->known, GUINT_TO_POINTER(sum));
            guint votes = found && (range.x + x || dy) ? count_known(search, range.x + x, dy, NULL) : 0;
            if (votes > search->votes)
                *search = (Search){search->artwork, search->known, range, {range.x + x, dy}, votes};
        }
    }
}

static const char *rename_hash(GHashTable *renamed, const char *hash)
{
    void *now = g_hash_table_lookup(renamed, GUINT_TO_POINTER(pn_hash_number(hash)));
    return now ? pn_hash_name(GPOINTER_TO_UINT(now)) : hash;
}

static void apply_move(PnSource *source, const Search *search)
{
    source->feet[0] += search->move[0];
    source->feet[1] -= search->move[1];
    g_autoptr(GHashTable) renamed = g_hash_table_new(NULL, NULL);
    count_known(search, search->move[0], search->move[1], renamed);
    for (guint i = 0; i < source->layers.count; i++)
        ((PnLinkedLayer *)PN_EDIT(source->layers, i))->hash = rename_hash(renamed, source->layers.at[i]->hash);
    for (guint i = 0; i < source->clips.count; i++) {
        PnLinkedClip *clip = PN_EDIT(source->clips, i);
        for (guint j = 0; j < clip->frames.count; j++)
            ((PnLinkedFrame *)PN_EDIT(clip->frames, j))->hash = rename_hash(renamed, clip->frames.at[j]->hash);
    }
}

/// Looks for drawings that have only moved on their canvas, and moves the source's feet with them.
/// @return whether there were any
static bool follow_figure(PnSource *source, const PnArtwork *artwork, const Before *before)
{
    g_autoptr(GHashTable) known = g_hash_table_new(NULL, NULL);
    PN_EACH(PnLinkedLayer, layer, source->layers)
        g_hash_table_add(known, GUINT_TO_POINTER(pn_hash_number(layer->hash)));
    PN_EACH(PnLinkedClip, clip, source->clips)
        PN_EACH(PnLinkedFrame, frame, clip->frames)
            g_hash_table_add(known, GUINT_TO_POINTER(pn_hash_number(frame->hash)));
    g_hash_table_remove(known, NULL);

    // Hashes are taken from the middle of the bottom edge.
    int wider = before->now->size[0] - before->size[0], taller = before->now->size[1] - before->size[1];
    Search search = {
        artwork,
        known,
        {-ABS(wider) / 2 - SLACK, MIN(-taller, 0) - SLACK, ABS(wider) + 2 * SLACK, ABS(taller) + 2 * SLACK}};
    search.votes = before->partly ? 0 : count_known(&search, 0, 0, NULL);
    guint count = artwork->drawings->len, samples = MIN(count, SAMPLES);
    gint64 tries = 0;
    for (guint i = 0; i < samples && tries < MOST_TRIES && search.votes * 2 <= count; i++) {
        const PnDrawing *drawing = artwork->drawings->pdata[i * count / samples];
        tries += (gint64)search.range.width * search.range.height * drawing->cels->len;
        if (tries < MOST_TRIES && drawing->hash)
            search_drawing(&search, drawing);
    }
    bool found = search.votes > (tries * g_hash_table_size(known) > MOST_TRIES);
    if (found)
        apply_move(source, &search);
    return found;
}

// A figure that was redrawn

static void scale_pair(double pair[2], double scale)
{
    pair[0] *= scale;
    pair[1] *= scale;
}

/// Scales the anchors, boxes and pins of the poses whose first picture is the source's, so each pose is scaled once.
static void scale_marks(PnDocument *draft, const PnSource *source, double scale)
{
    for (guint a = 0; a < draft->actions.count; a++) {
        PnAction *action = PN_EDIT(draft->actions, a);
        for (guint f = 0; f < action->frames.count; f++) {
            PnFrame *frame = PN_EDIT(action->frames, f);
            for (guint p = 0; p < frame->poses.count; p++) {
                if (!frame->poses.at[p]->cels.count || frame->poses.at[p]->cels.at[0]->picture.source != source->name)
                    continue;
                PnPose *pose = PN_EDIT(frame->poses, p);
                for (guint i = 0; i < pose->anchors.count; i++) {
                    PnAnchor *anchor = PN_EDIT(pose->anchors, i);
                    scale_pair(anchor->at, scale);
                    scale_pair(anchor->tracked, scale);
                }
                for (guint i = 0; i < pose->feet.count; i++)
                    scale_pair(((PnFoot *)PN_EDIT(pose->feet, i))->at, scale);
                for (guint i = 0; i < pose->boxes.count; i++) {
                    PnBox *box = PN_EDIT(pose->boxes, i);
                    scale_pair(box->at, scale);
                    scale_pair(box->size, scale);
                }
            }
        }
    }
}

/// As an import does: just under the first frame of the idle, or of the first clip.
static void stand_on_soles(PnSource *source, const PnArtwork *artwork)
{
    const PnClip *chosen = NULL;
    for (guint i = artwork->clips->len; i-- > 0;)
        if (pn_name_role(((const PnClip *)artwork->clips->pdata[i])->name) == PN_ROLE_IDLE || (!chosen && i == 0))
            chosen = artwork->clips->pdata[i];
    PnRect figure =
        chosen ? pn_artwork_bounds(artwork, g_array_index(chosen->frames, PnClipFrame, 0).drawing) : (PnRect){0};
    if (figure.height)
        source->feet[1] = -(figure.y + figure.height);
}

PnArtwork *pn_merge_resize(PnDocument *draft, guint index, const PnArtwork *read, PnArtStore *art)
{
    const PnSource *old = draft->sources.at[index];
    PnRect used = g_strcmp0(old->kind, "sheet") == 0 ? look_back(draft, old, NULL).used : (PnRect){0};
    bool sure = true;
    g_autoptr(PnSource) source = used.width ? pn_merge_recut(old, read, used, art, &sure) : NULL;
    bool recut = source != NULL;
    PnArtwork *artwork = recut ? pn_art_store_artwork(art, source, NULL, NULL) : read ? pn_artwork_ref(read) : NULL;
    if (!artwork)
        return NULL;
    source = recut ? source : pn_node_copy(old);

    const PnDrawing *now = common_canvas(artwork);
    Before before = now ? look_back(draft, source, now) : (Before){0};
    if (before.size[0] && !follow_figure(source, artwork, &before) && !before.partly) {
        double scale = (double)now->size[0] / before.size[0];
        if (recut && now->size[0] * before.size[1] == now->size[1] * before.size[0]) {
            source->feet[0] = round((source->feet[0] + floor(before.size[0] / 2.0)) * scale) - now->origin[0];
            source->feet[1] = round(source->feet[1] * scale);
            scale_marks(draft, source, scale);
        } else {
            stand_on_soles(source, artwork);
            sure = false;
        }
    }
    source->size_guessed = !sure;
    pn_list_remove(&draft->sources.any, index);
    pn_list_insert(&draft->sources.any, index, g_steal_pointer(&source));
    return artwork;
}
