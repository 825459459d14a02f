#include <string.h>

#include "core/merge/merge-private.h"

// Finds which frames of a clip are which, after the artist has added, removed, moved and repainted some.

typedef struct {
    guint32 hash;
    bool only_exact; ///< never taken to have been repainted
    int now;         ///< the result: its index among the new frames, or -1
} OldFrame;

/// The longest common subsequence of the old frames and the hashes from `first` on.
static void match_in_order(OldFrame *old, guint old_count, const guint32 *hashes, guint count, guint first)
{
    gsize width = count + 1;
    g_autofree guint16 *longest = g_new0(guint16, (old_count + 1) * width);
    for (guint i = old_count; i-- > first;)
        for (guint j = count; j-- > first;)
            longest[i * width + j] = old[i].hash == hashes[j]
                                         ? longest[(i + 1) * width + j + 1] + 1
                                         : MAX(longest[(i + 1) * width + j], longest[i * width + j + 1]);
    for (guint i = first, j = first; i < old_count && j < count;) {
        if (old[i].hash == hashes[j])
            old[i++].now = (int)j++;
        else if (longest[(i + 1) * width + j] >= longest[i * width + j + 1])
            i++;
        else
            j++;
    }
}

/// Whether the clip kept its length and most of its frames, and the others are not copies of their old neighbours that
/// slid along. Held frames look alike, so a search would take one that was repainted for one that moved.
static bool stayed_in_place(const OldFrame *old, guint old_count, const guint32 *hashes, guint count)
{
    if (old_count != count)
        return false;
    for (guint i = 0; i < count; i++) {
        for (guint j = 0; old[i].hash != hashes[i] && j < count; j++)
            if (old[i].only_exact || old[j].hash == hashes[i])
                return false;
    }
    return true;
}

/// Frames that look the same are matched first, in order and then out of it. Of the rest, those that stand in the
/// same gap are taken to have been repainted.
static void match_frames(OldFrame *old, guint old_count, const guint32 *hashes, guint count)
{
    bool in_place = stayed_in_place(old, old_count, hashes, count);
    for (guint i = 0; i < old_count; i++)
        old[i].now = in_place ? (int)i : -1;
    if (in_place)
        return;
    guint first = 0;
    for (; first < MIN(old_count, count) && old[first].hash == hashes[first]; first++)
        old[first].now = (int)first;
    match_in_order(old, old_count, hashes, count, first);

    enum { FREE, IN_ORDER, TAKEN };
    g_autofree guint8 *state = g_new0(guint8, count + 1);
    for (guint i = 0; i < old_count; i++)
        if (old[i].now >= 0)
            state[old[i].now] = IN_ORDER;
    for (guint i = first; i < old_count; i++) {
        for (guint j = first; j < count && old[i].now < 0; j++) {
            if (state[j] == FREE && old[i].hash == hashes[j]) {
                old[i].now = (int)j;
                state[j] = TAKEN;
            }
        }
    }
    for (guint i = 0, next = 0; i < old_count; i++) {
        if (old[i].now >= 0 && state[old[i].now] == IN_ORDER)
            next = old[i].now + 1;
        while (state[next] == TAKEN)
            next++;
        if (old[i].now < 0 && !old[i].only_exact && next < count && state[next] == FREE) {
            old[i].now = (int)next;
            state[next] = TAKEN;
        }
    }
}

static const char *new_link(PnMerge *merge)
{
    g_autofree char *link = g_strdup_printf("%" G_GUINT64_FORMAT, ++merge->last_link);
    return pn_name(link);
}

static const PnClipFrame *step_of(const PnClipMatch *match, guint step)
{
    g_assert(match->clip);
    return &g_array_index(match->clip->frames, PnClipFrame, step);
}

static PnLinkedFrame *record_of(PnClipMatch *match, guint step)
{
    return PN_EDIT(match->record->frames, step);
}

/// The first time, a clip takes its action's frames in order, and adds any that are lacking.
static void take_frames(PnMerge *merge, PnClipMatch *match, PnAction *action)
{
    g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
    for (guint step = 0, index = 0; step < match->clip->frames->len; step++, index++) {
        while (index < action->frames.count && g_hash_table_contains(used, action->frames.at[index]->link))
            index++;
        if (index == action->frames.count)
            pn_action_add_frame(action, step_of(match, step)->duration);
        if (!action->frames.at[index]->link)
            ((PnFrame *)PN_EDIT(action->frames, index))->link = new_link(merge);
        record_of(match, step)->link = action->frames.at[index]->link;
        g_hash_table_add(used, (void *)action->frames.at[index]->link);
    }
}

/// Gives each step the link and the marks of the old frame that it is, and adds the others as lost.
/// @param olds takes each old link, with its step plus one or 0
/// @return whether the frames changed places
static bool align(const PnMerge *merge, PnClipMatch *match, GHashTable *olds)
{
    guint count = match->record->frames.count;
    g_autofree guint32 *hashes = g_new(guint32, count + 1);
    g_autoptr(GHashTable) known = g_hash_table_new(NULL, NULL);
    PN_EACH(PnLinkedFrame, old, match->old->frames)
        g_hash_table_add(known, (void *)old->hash);
    // A frame that was lost along with a layer is known by a hash that has that layer in it.
    for (guint step = 0; step < count; step++) {
        const PnDrawing *drawing = step_of(match, step)->drawing;
        hashes[step] = g_hash_table_contains(known, pn_hash_name(drawing->hash)) ? drawing->hash
                                                                                 : pn_merge_old_hash(merge, drawing);
    }
    g_autofree OldFrame *frames = g_new(OldFrame, match->old->frames.count);
    PN_EACH(PnLinkedFrame, old, match->old->frames)
        frames[old_index] = (OldFrame){pn_hash_number(old->hash), old->lost};
    match_frames(frames, match->old->frames.count, hashes, count);

    bool moved = false;
    int last = -1;
    PN_EACH(PnLinkedFrame, old, match->old->frames) {
        int step = frames[old_index].now;
        g_hash_table_insert(olds, (void *)old->link, GINT_TO_POINTER(step + 1));
        if (step < 0) {
            ((PnLinkedFrame *)pn_list_append(&match->record->frames.any, pn_node_copy(old)))->lost = true;
            continue;
        }
        record_of(match, step)->link = old->link;
        record_of(match, step)->marks = old->marks;
        record_of(match, step)->duration = old->duration;
        moved |= step < last;
        last = step;
    }
    // Repainted frames are paired from the front, which is a guess if any are left over beside them.
    for (guint i = 0; i < match->old->frames.count; i++) {
        guint next = frames[i].now + 1, after = i + 1;
        if (next && frames[i].hash != hashes[next - 1])
            match->record->guessed |=
                (next < count && !match->record->frames.at[next]->link) ||
                (after < match->old->frames.count && frames[after].now < 0 && !frames[after].only_exact);
    }
    return moved;
}

static int step_in(GHashTable *olds, const PnFrame *frame)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(olds, frame->link)) - 1;
}

static int compare_steps(const void *a, const void *b, void *olds)
{
    return step_in(olds, *(const PnFrame *const *)a) - step_in(olds, *(const PnFrame *const *)b);
}

/// The clip's frames trade places among themselves.
static void follow_order(PnAction *action, GHashTable *olds)
{
    g_autoptr(GPtrArray) sorted = g_ptr_array_new();
    PN_EACH(PnFrame, frame, action->frames)
        if (step_in(olds, frame) >= 0)
            g_ptr_array_add(sorted, (void *)frame);
    g_ptr_array_sort_with_data(sorted, compare_steps, olds);
    for (guint place = 0, next = 0; next < sorted->len; place++)
        if (step_in(olds, action->frames.at[place]) >= 0)
            action->frames.at[place] = sorted->pdata[next++];
}

static void follow_durations(PnClipMatch *match, PnAction *action, GHashTable *olds)
{
    for (guint i = 0; i < action->frames.count; i++) {
        int step = step_in(olds, action->frames.at[i]);
        double now = action->frames.at[i]->duration;
        if (step >= 0 && now == match->record->frames.at[step]->duration && now != step_of(match, step)->duration)
            ((PnFrame *)PN_EDIT(action->frames, i))->duration = step_of(match, step)->duration;
    }
}

static bool have_same(const void *node, const void *other, const char *key)
{
    return other && pn_field_equal(pn_schema_field(((const PnNode *)node)->schema, key), node, other);
}

static void share_list(PnList *list, const PnList *other)
{
    for (guint i = 0; i < other->count; i++)
        pn_list_append(list, pn_node_ref(other->at[i]));
}

/// A frame to stand beside `model`. It looks like it, and has whatever else the model has in common with `other`: a
/// steady stride, an open branch window or a hurt box is not broken by a new frame. `other` may be NULL.
static PnFrame *frame_between(const PnMerge *merge, const PnFrame *model, const PnFrame *other)
{
    PnFrame *frame = pn_node_new(&pn_frame_schema);
    if (have_same(model, other, "offset"))
        memcpy(frame->offset, model->offset, sizeof frame->offset);
    if (have_same(model, other, "facingOffsets"))
        share_list(&frame->facing_offsets.any, &model->facing_offsets.any);
    if (have_same(model, other, "branches"))
        share_list(&frame->branches.any, &model->branches.any);
    frame->ignores_all = other && model->ignores_all && other->ignores_all;
    PN_EACH(PnName, kind, model->ignores)
        if (other && pn_list_find(&other->ignores.any, kind->name) >= 0)
            pn_list_append(&frame->ignores.any, pn_node_ref(kind));
    PN_EACH(PnPose, seen, model->poses) {
        PnPose *pose = pn_list_append(&frame->poses.any, pn_node_duplicate(seen));
        const PnPose *beside = other ? pn_frame_pose(other, seen->facing) : NULL;
        pn_list_clear(&pose->feet.any);
        for (guint i = pose->boxes.count; i-- > 0;)
            if (!beside || pn_list_find(&beside->boxes.any, pose->boxes.at[i]->name) < 0)
                pn_list_remove(&pose->boxes.any, i);
    }
    pn_marks_strip(merge, frame);
    return frame;
}

/// Whether a frame came from another clip: another layer or facing that was given its new frame first.
static bool is_foreign(const PnAction *action, guint index, GHashTable *olds)
{
    return index < action->frames.count && action->frames.at[index]->link &&
           !g_hash_table_contains(olds, action->frames.at[index]->link);
}

/// Where a new step belongs: after the frames of the nearest step before it, or else ahead of all the clip's frames.
static guint place_for(const PnClipMatch *match, const PnAction *action, GHashTable *olds, guint step)
{
    int nearest = -1;
    guint place = action->frames.count;
    PN_EACH(PnFrame, frame, action->frames) {
        int found = step_in(olds, frame);
        if (found >= 0 && found < (int)step && found >= nearest) {
            nearest = found;
            place = frame_index + 1;
        } else if (nearest < 0 && g_hash_table_contains(olds, frame->link)) {
            place = MIN(place, frame_index);
        }
    }
    for (guint i = step; nearest < 0 && i < match->clip->frames->len && !match->record->frames.at[i]->link; i++)
        place -= place > 0 && is_foreign(action, place - 1, olds);
    return place;
}

static void insert_step(PnMerge *merge, PnClipMatch *match, PnAction *action, GHashTable *olds, guint step)
{
    guint place = place_for(match, action, olds, step), count = action->frames.count;
    if (!is_foreign(action, place, olds)) {
        guint model = place > 0 ? place - 1 : 0;
        guint other = model + 1 < count ? model + 1 : model - 1;
        PnFrame *frame = frame_between(merge, action->frames.at[model], count > 1 ? action->frames.at[other] : NULL);
        frame->duration = step_of(match, step)->duration;
        frame->link = new_link(merge);
        pn_list_insert(&action->frames.any, place, frame);
    }
    record_of(match, step)->link = action->frames.at[place]->link;
    g_hash_table_insert(olds, (void *)action->frames.at[place]->link, GUINT_TO_POINTER(step + 1));
}

void pn_merge_frames(PnMerge *merge, PnClipMatch *match)
{
    match->record->guessed = false;
    if (match->action < 0)
        return;
    PnAction *action = PN_EDIT(merge->draft->actions, match->action);
    bool first_time = match->record->frames.count == 0;
    guint count = match->clip ? match->clip->frames->len : 0;
    pn_list_clear(&match->record->frames.any);
    for (guint step = 0; step < count; step++)
        pn_list_add(&match->record->frames.any, &pn_linked_frame_schema);

    if (first_time && match->clip) {
        take_frames(merge, match, action);
    } else {
        g_autoptr(GHashTable) olds = g_hash_table_new(NULL, NULL);
        if (align(merge, match, olds))
            follow_order(action, olds);
        follow_durations(match, action, olds);
        for (guint step = 0; step < count; step++)
            if (!match->record->frames.at[step]->link)
                insert_step(merge, match, action, olds, step);
    }
    for (guint step = 0; step < count; step++) {
        record_of(match, step)->hash = pn_hash_name(step_of(match, step)->drawing->hash);
        record_of(match, step)->duration = step_of(match, step)->duration;
    }
}
