// Poses are settled one by one, the surest first. Each that is settled offers its own patch to the frames beside it, so
// a head that turns is followed as it turns; a placed anchor offers its patch to the whole facing, so nothing drifts
// far.
#include "core/tracking/anchor-track.h"

#include <glib/gi18n.h>

#include "core/document/matrix.h"
#include "core/edit/scope.h"
#include "core/tracking/drawn.h"

/// How much of a pose's doubt is passed on with its patch.
static const double INHERITED = 0.7;
/// Past this much, a pose is marked.
static const double DOUBTFUL = 0.18;
/// Settles a tie in favour of the nearer frame.
static const double TIE = 0.0005;
/// How many placed anchors offer their patch to a whole facing, and how many poses that look unlike them.
enum { MOST_PLACED = 12, MOST_UNLIKE = 4 };

typedef struct {
    PnTracked tracked;
    guint action, frame;
    PnDrawn drawn;     ///< with no sheet if nothing shows
    double matrix[6];  ///< from the drawing to picture space
    double origin[2];  ///< on the drawing
    double carrier[6]; ///< of the followed layer
    double point[2];   ///< on the drawing
    double doubt;      ///< INFINITY until something is found
    bool placed, settled;
} Spot;

typedef struct {
    const PnDocument *document;
    const char *layer;
    GArray *spots; ///< by facing, action and frame
    guint settled;
    PnTask *task;
} Tracker;

static const PnAnchor *find_anchor(const PnPose *pose, const char *name)
{
    int index = pose ? pn_list_find(&pose->anchors.any, name) : -1;
    return index < 0 ? NULL : pose->anchors.at[index];
}

static void place(Spot *spot, PnResolver *resolver, const PnAnchor *anchor)
{
    memcpy(spot->tracked.at, anchor->at, sizeof anchor->at);
    pn_matrix_apply(pn_resolver_carrier(resolver, anchor->layer), spot->tracked.at);
    double inverse[6];
    pn_matrix_invert(spot->matrix, inverse);
    memcpy(spot->point, spot->tracked.at, sizeof spot->point);
    pn_matrix_apply(inverse, spot->point);
    spot->tracked.layer = anchor->layer;
    spot->placed = true;
    spot->doubt = 0;
}

static bool find_spots(Tracker *self, PnDrawnCache *cache, const char *name, guint layer, guint part, GError **error)
{
    g_autoptr(PnResolver) resolver = pn_resolver_new(self->document);
    for (int facing = 0; facing < self->document->facing_count; facing++)
        PN_EACH(PnAction, action, self->document->actions)
            PN_EACH(PnFrame, frame, action->frames) {
                const PnResolvedPose *pose = pn_resolver_pose(resolver, action, frame_index, facing);
                if (pose->anchor_art.facing != facing)
                    continue;
                const PnResolvedCel *cel = &pose->cels[pn_resolver_first_part(resolver, layer) + part];
                Spot spot = {{action->node.id, frame->node.id, facing}, action_index, frame_index, .doubt = INFINITY};
                if (!pn_drawn_find(cache, cel->picture, &spot.drawn, error))
                    return false;
                memcpy(spot.matrix, cel->matrix, sizeof spot.matrix);
                memcpy(spot.carrier, pn_resolver_joint(resolver, layer)->matrix, sizeof spot.carrier);
                if (cel->picture)
                    memcpy(spot.origin, cel->picture->origin, sizeof spot.origin);
                const PnAnchor *anchor = find_anchor(pn_frame_pose(frame, facing), name);
                if (anchor && !pn_anchor_is_tracked(anchor))
                    place(&spot, resolver, anchor);
                g_array_append_val(self->spots, spot);
            }
    return true;
}

static bool is_cancelled(const Tracker *self)
{
    return self->task && g_cancellable_is_cancelled(self->task->cancellable);
}

static double distance_in_time(const Spot *a, const Spot *b)
{
    double frames = fabs((double)a->frame - b->frame);
    return TIE * (a->action != b->action ? 2 : frames / (frames + 4));
}

static void offer(const Spot *from, const PnPatch *patch, Spot *to)
{
    double inherited = INHERITED * from->doubt + distance_in_time(from, to), expected[2];
    if (to->settled || to->placed || !to->drawn.sheet || to->doubt <= inherited)
        return;
    for (int axis = 0; axis < 2; axis++)
        expected[axis] = from->point[axis] - from->origin[axis] + to->origin[axis];
    PnMatch match = {{from->point[0], from->point[1]}};
    bool same = from->drawn.sheet == to->drawn.sheet && memcmp(&from->drawn.cell, &to->drawn.cell, sizeof(PnRect)) == 0;
    if (!same && !pn_patch_find(patch, &to->drawn, expected, fmin(to->doubt - inherited, 2), &match))
        return;
    to->doubt = inherited + match.cost;
    to->tracked.doubtful =
        from->tracked.doubtful || from->tracked.facing != to->tracked.facing || match.rivalled || to->doubt > DOUBTFUL;
    to->tracked.layer = from->tracked.layer;
    memcpy(to->point, match.point, sizeof to->point);
}

static Spot *surest(Spot *first, Spot *end)
{
    Spot *best = NULL;
    for (Spot *spot = first; spot < end; spot++)
        if (!spot->settled && spot->drawn.sheet && isfinite(spot->doubt) && (!best || spot->doubt < best->doubt))
            best = spot;
    return best;
}

/// Settles the spots of one facing, from whatever has been placed in or offered to them.
static void spread(Tracker *self, Spot *first, Spot *end)
{
    guint placed = 0, seen = 0, unlike = 0;
    for (Spot *spot = first; spot < end; spot++)
        placed += spot->placed && spot->drawn.sheet;
    for (Spot *spot; (spot = surest(first, end)) && !is_cancelled(self);) {
        spot->settled = true;
        self->settled++;
        if (self->task)
            g_atomic_int_set(&self->task->progress, (gint)(1000.0 * self->settled / self->spots->len));
        g_autoptr(PnPatch) patch = pn_patch_new(&spot->drawn, spot->point);
        bool to_all = spot->placed ? seen++ % (placed / MOST_PLACED + 1) == 0
                                   : !spot->tracked.doubtful && spot->doubt > DOUBTFUL / 2 && unlike++ < MOST_UNLIKE;
        for (Spot *other = to_all ? first : MAX(spot - 1, first);
             other < (to_all ? end : MIN(spot + 2, end)) && !is_cancelled(self); other++)
            if (to_all || other->action == spot->action)
                offer(spot, patch, other);
    }
}

/// The placed spot that is nearest in facing, and then in time; NULL if there is none.
static const Spot *nearest_placed(const Tracker *self, const Spot *to)
{
    const Spot *best = NULL;
    double least = INFINITY;
    for (const Spot *spot = (Spot *)self->spots->data, *end = spot + self->spots->len; spot < end; spot++) {
        if (!spot->placed || !spot->drawn.sheet)
            continue;
        double distance =
            distance_in_time(spot, to) + pn_angle_between(pn_facing_angle(self->document, spot->tracked.facing),
                                                          pn_facing_angle(self->document, to->tracked.facing));
        best = distance < least ? spot : best;
        least = fmin(distance, least);
    }
    return best;
}

static void track_facing(Tracker *self, Spot *first, Spot *end)
{
    const Spot *lender = nearest_placed(self, first);
    if (lender->tracked.facing != first->tracked.facing) {
        g_autoptr(PnPatch) patch = pn_patch_new(&lender->drawn, lender->point);
        for (Spot *spot = first; spot < end && !is_cancelled(self); spot++)
            offer(lender, patch, spot);
    }
    spread(self, first, end);
    for (Spot *spot = first; spot < end; spot++) {
        if (spot->placed || !spot->settled)
            continue;
        memcpy(spot->tracked.at, spot->point, sizeof spot->point);
        pn_matrix_apply(spot->matrix, spot->tracked.at);
    }
    // Where the layer shows nothing, the anchor stays where it last was.
    for (Spot *spot = first; spot < end; spot++) {
        if (spot->placed || spot->settled)
            continue;
        const Spot *last = spot > first && spot[-1].action == spot->action ? spot - 1 : lender;
        memcpy(spot->tracked.at, last->tracked.at, sizeof spot->tracked.at);
        spot->tracked.doubtful = true;
    }
}

static GArray *gather(const Tracker *self)
{
    GArray *found = g_array_new(FALSE, FALSE, sizeof(PnTracked));
    for (const Spot *spot = (Spot *)self->spots->data, *end = spot + self->spots->len; spot < end; spot++) {
        PnTracked tracked = spot->tracked;
        double inverse[6];
        pn_matrix_invert(spot->carrier, inverse);
        tracked.layer = tracked.layer == self->layer ? tracked.layer : NULL;
        if (tracked.layer)
            pn_matrix_apply(inverse, tracked.at);
        if (!spot->placed)
            g_array_append_val(found, tracked);
    }
    return found;
}

static int usual_part(const PnDocument *document, const PnLayer *layer)
{
    const PnOutfit *outfit = document->outfits.count ? document->outfits.at[0] : NULL;
    const PnChoice *choice = outfit ? pn_list_get(&outfit->choices.any, layer->name) : NULL;
    int worn = choice ? pn_list_find(&layer->parts.any, choice->part) : -1;
    return layer->parts.count ? MAX(worn, 0) : -1;
}

static bool track(Tracker *self, PnArtStore *art, const char *anchor, const char *part_name, GError **error)
{
    int index = pn_list_find(&self->document->layers.any, self->layer);
    if (index < 0 || index >= PN_MAX_LAYERS)
        return pn_fail(error, _("there is no layer called “%s”"), self->layer);
    const PnLayer *layer = self->document->layers.at[index];
    if (layer->follows == anchor)
        return pn_fail(error, _("the layer “%s” follows the anchor “%s”; track the layer that it is worn on"),
                       layer->name, anchor);
    int part = part_name ? pn_list_find(&layer->parts.any, part_name) : usual_part(self->document, layer);
    g_autoptr(PnDrawnCache) cache = pn_drawn_cache_new(self->document, art);
    if (part >= 0 && !find_spots(self, cache, anchor, index, part, error))
        return false;
    if (!nearest_placed(self, &(Spot){0}))
        return pn_fail(error, _("the anchor “%s” is not placed in any pose that shows the layer “%s”"), anchor,
                       layer->name);
    Spot *first = (Spot *)self->spots->data, *end = first + self->spots->len;
    for (Spot *next = first + 1; first < end; next++) {
        if (next == end || next->tracked.facing != first->tracked.facing) {
            track_facing(self, first, next);
            first = next;
        }
    }
    return !self->task || !g_cancellable_set_error_if_cancelled(self->task->cancellable, error);
}

GArray *pn_anchor_track(const PnDocument *document, PnArtStore *art, const char *anchor, const char *layer,
                        const char *part, PnTask *task, GError **error)
{
    g_autoptr(GArray) spots = g_array_new(FALSE, FALSE, sizeof(Spot));
    Tracker self = {document, pn_name(layer), spots, .task = task};
    return track(&self, art, pn_name(anchor), part, error) ? gather(&self) : NULL;
}

void pn_anchor_track_apply(PnDocument *draft, const char *name, const GArray *all)
{
    for (guint i = 0; i < all->len; i++) {
        const PnTracked *tracked = &g_array_index(all, PnTracked, i);
        int action = pn_list_find_id(&draft->actions.any, tracked->action);
        int frame = action < 0 ? -1 : pn_list_find_id(&draft->actions.at[action]->frames.any, tracked->frame);
        if (frame < 0 || tracked->facing >= draft->facing_count)
            continue;
        PnStoredPose stored = {NULL, draft, action, frame, tracked->facing};
        const PnPose *pose = pn_stored_pose_get(&stored);
        const PnAnchor *old = find_anchor(pose, name);
        if (old ? !pn_anchor_is_tracked(old) : pose && pose->anchors.count >= PN_MAX_MARKS)
            continue;
        PnAnchor *anchor = pn_list_ensure(&pn_stored_pose_edit(&stored)->anchors.any, &pn_anchor_schema, name);
        for (int axis = 0; axis < 2; axis++)
            anchor->at[axis] = anchor->tracked[axis] = pn_coordinate_clamp(pn_hundredths(tracked->at[axis]));
        anchor->layer = tracked->layer;
        anchor->doubtful = tracked->doubtful;
    }
}

GArray *pn_anchor_doubts(const PnDocument *document, const char *name)
{
    GArray *doubts = g_array_new(FALSE, FALSE, sizeof(PnTarget));
    name = pn_name(name);
    PN_EACH(PnAction, action, document->actions)
        for (int facing = 0; facing < document->facing_count; facing++)
            PN_EACH(PnFrame, frame, action->frames) {
                const PnPose *pose = pn_frame_pose(frame, facing);
                bool doubtful = false;
                for (guint i = 0; pose && i < pose->anchors.count; i++) {
                    const PnAnchor *anchor = pose->anchors.at[i];
                    doubtful |= (!name || anchor->name == name) && anchor->doubtful && pn_anchor_is_tracked(anchor);
                }
                PnTarget target = {.action = action->node.id, .frame = frame_index, .facing = facing};
                if (doubtful)
                    g_array_append_val(doubts, target);
            }
    return doubts;
}
