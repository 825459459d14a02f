// What becomes of frames that have gone from their file.
#include <glib/gi18n.h>

#include "core/merge/merge-private.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnFrame, pn_node_unref)

/// A copy of a frame with only what the artist has set on it.
static PnFrame *work_on(const PnMerge *merge, const PnFrame *original)
{
    PnFrame *frame = pn_node_copy(original);
    frame->link = NULL;
    frame->duration = PN_USUAL_DURATION;
    pn_marks_strip(merge, frame);
    for (guint i = frame->poses.count; i-- > 0;) {
        PnPose *pose = PN_EDIT(frame->poses, i);
        for (guint j = pose->cels.count; j-- > 0;) {
            PnCel *cel = PN_EDIT(pose->cels, j);
            // A picture from a file that is not followed frame by frame has nothing else to keep it.
            const PnSource *source = pn_document_source(merge->draft, cel->picture.source);
            if (source && source->checksum)
                cel->picture = (PnPicture){0};
            if (pn_cel_is_bare(cel))
                pn_list_remove(&pose->cels.any, j);
        }
        if (pose->cels.count + pose->order.count + pose->anchors.count + pose->boxes.count + pose->feet.count == 0)
            pn_list_remove(&frame->poses.any, i);
    }
    return frame;
}

/// Whether something would be lost with a frame. What its neighbours have too, such as a steady stride, would not.
static bool holds_work(const PnMerge *merge, const PnAction *action, guint index)
{
    const PnFrame *frame = action->frames.at[index];
    g_autoptr(PnFrame) work = work_on(merge, frame);
    g_autoptr(PnFrame) nothing = pn_node_new(&pn_frame_schema);
    nothing->duration = PN_USUAL_DURATION;
    if (pn_node_equal(work, nothing))
        return false;
    g_autoptr(PnFrame) before = index > 0 ? work_on(merge, action->frames.at[index - 1]) : NULL;
    g_autoptr(PnFrame) after = index + 1 < action->frames.count ? work_on(merge, action->frames.at[index + 1]) : NULL;
    return work->events.count || work->tweens.count || (before && !pn_node_equal(work, before)) ||
           (after && !pn_node_equal(work, after));
}

static void add_live_links(GHashTable *live, const PnLinkedClip *clip)
{
    PN_EACH(PnLinkedFrame, frame, clip->frames)
        if (!frame->lost)
            g_hash_table_add(live, (void *)frame->link);
}

/// The links that some clip of some source still shows.
static GHashTable *live_links(const PnMerge *merge)
{
    GHashTable *live = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < merge->matches->len; i++)
        add_live_links(live, g_array_index(merge->matches, PnClipMatch, i).record);
    PN_EACH(PnSource, source, merge->draft->sources)
        if (source->name != merge->source->name)
            PN_EACH(PnLinkedClip, clip, source->clips)
                add_live_links(live, clip);
    return live;
}

static bool was_lost(const PnClipMatch *match, const char *link)
{
    int index = pn_list_find(&match->old->frames.any, link);
    return index >= 0 && match->old->frames.at[index]->lost;
}

/// @return whether any frame with that link stays
static bool settle(PnMerge *merge, const PnClipMatch *match, const PnLinkedFrame *lost)
{
    PnAction *action = PN_EDIT(merge->draft->actions, match->action);
    bool stays = false;
    for (guint i = action->frames.count; i-- > 0;) {
        if (action->frames.at[i]->link != lost->link)
            continue;
        if (match->clip && action->frames.count > 1 && action->frames.at[i]->duration == lost->duration &&
            !holds_work(merge, action, i))
            pn_list_remove(&action->frames.any, i);
        else
            stays = true;
    }
    if (!stays || was_lost(match, lost->link))
        return stays;
    if (match->clip)
        pn_notes_add(merge->notes, _("A frame of “%s” is no longer in “%s”; it was kept for the work done on it."),
                     action->name, merge->source->name);
    else
        pn_notes_add(merge->notes, _("“%s” is no longer in “%s”; the action “%s” was kept."), match->old->name,
                     merge->source->name, action->name);
    return true;
}

static bool any_holds_work(const PnMerge *merge, const PnAction *action)
{
    for (guint i = 0; i < action->frames.count; i++)
        if (holds_work(merge, action, i))
            return true;
    return false;
}

void pn_merge_settle_lost(PnMerge *merge)
{
    g_autoptr(GHashTable) live = NULL;
    for (guint i = 0; i < merge->matches->len; i++) {
        const PnClipMatch *match = &g_array_index(merge->matches, PnClipMatch, i);
        PnLinkedClip *record = match->record;
        record->guessed = record->guessed && any_holds_work(merge, merge->draft->actions.at[match->action]);
        for (guint j = record->frames.count; match->action >= 0 && j-- > 0 && record->frames.at[j]->lost;) {
            if (!live)
                live = live_links(merge);
            bool shown_by_another = g_hash_table_contains(live, record->frames.at[j]->link);
            if ((shown_by_another && match->clip) || !settle(merge, match, record->frames.at[j]))
                pn_list_remove(&record->frames.any, j);
        }
    }
}
