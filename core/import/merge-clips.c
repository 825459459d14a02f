#include "core/document/references.h"
#include "core/import/merge-private.h"
#include "core/import/names.h"
#include "core/import/playable.h"

/// From the surest sign that two clips are one to the least sure.
typedef enum { BY_NAME_AND_PIXELS, BY_PIXELS, BY_NAME, BY_PLACE, SIGNS } Sign;

/// The prints of a clip's frames that are not blank.
static GHashTable *list_prints(const PnMerge *merge, const PnClip *clip)
{
    GHashTable *prints = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < clip->frames->len; i++)
        g_hash_table_add(
            prints, GUINT_TO_POINTER(pn_merge_old_print(merge, g_array_index(clip->frames, PnClipFrame, i).drawing)));
    g_hash_table_remove(prints, NULL);
    return prints;
}

/// The share of their frames that two clips have in common.
static double overlap(GHashTable *prints, const PnClip *clip, const PnLinkedClip *old)
{
    guint shared = 0;
    PN_EACH(PnLinkedFrame, frame, old->frames)
        shared += g_hash_table_contains(prints, GUINT_TO_POINTER(pn_print_number(frame->print)));
    return (double)shared / MAX(clip->frames->len, old->frames.count);
}

/// Above 0 if the sign is there, and higher the clearer it is.
static double score(const PnClip *clip, GHashTable *prints, bool same_place, const PnLinkedClip *old, Sign sign)
{
    if (sign == BY_PLACE)
        return same_place && old->frames.count == clip->frames->len && !old->frames.at[0]->lost;
    if (sign != BY_PIXELS && old->name != clip->key)
        return 0;
    if (sign == BY_PIXELS && !isnan(clip->angle) && clip->angle != old->angle)
        return 0;
    return sign == BY_NAME ? 1 : overlap(prints, clip, old);
}

static void pair_clips(PnMerge *merge, bool *taken)
{
    GHashTable *by_name = g_hash_table_new(NULL, NULL);
    PN_EACH(PnLinkedClip, old, merge->source->clips)
        g_hash_table_insert(by_name, (void *)old->name, GUINT_TO_POINTER(old_index));
    for (Sign sign = 0; sign < SIGNS; sign++) {
        for (guint i = 0; i < merge->matches->len; i++) {
            PnClipMatch *match = &g_array_index(merge->matches, PnClipMatch, i);
            if (match->old || (sign == BY_PIXELS && !merge->source->stamp))
                continue;
            g_autoptr(GHashTable) prints = list_prints(merge, match->clip);
            guint first = sign == BY_PIXELS  ? 0
                          : sign == BY_PLACE ? i
                                             : GPOINTER_TO_UINT(g_hash_table_lookup(by_name, match->clip->key));
            guint end = MIN(sign == BY_PIXELS ? G_MAXUINT : first + 1, merge->source->clips.count), chosen = 0;
            double best = 0;
            for (guint j = first; j < end; j++) {
                double found = taken[j] ? 0 : score(match->clip, prints, i == j, merge->source->clips.at[j], sign);
                if (found > best) {
                    best = found;
                    chosen = j;
                }
            }
            if (best > 0) {
                match->old = merge->source->clips.at[chosen];
                taken[chosen] = true;
            }
        }
    }
    g_hash_table_unref(by_name);
}

/// The action and the angle that a clip's name asks for. The angle is NAN if the name has none.
static const char *action_for(const PnMerge *merge, const char *name, double *angle)
{
    *angle = merge->source->name_facings ? pn_name_facing(name, &name) : NAN;
    return pn_action_name(name);
}

static PnLinkedClip *new_record(const PnMerge *merge, const PnClip *clip)
{
    PnLinkedClip *record = pn_node_new(&pn_linked_clip_schema);
    record->action = action_for(merge, clip->name, &record->angle);
    record->loop = clip->loop;
    if (!isnan(clip->angle))
        record->angle = clip->angle;
    else if (isnan(record->angle) && merge->source->name_facings)
        record->angle = pn_front_angle(merge->draft);
    else if (isnan(record->angle))
        record->angle = merge->source->clips.count ? merge->source->clips.at[0]->angle : 0;
    return record;
}

static bool holds_frames_of(const PnAction *action, GHashTable *links)
{
    PN_EACH(PnFrame, frame, action->frames)
        if (g_hash_table_contains(links, frame->link))
            return true;
    return false;
}

/// The action that holds a clip's frames, or -1. Of an action and its copy, that is the one with the original name.
static int find_action(const PnMerge *merge, const PnLinkedClip *record)
{
    g_autoptr(GHashTable) links = g_hash_table_new(NULL, NULL);
    PN_EACH(PnLinkedFrame, frame, record->frames)
        g_hash_table_add(links, (void *)frame->link);
    int named = record->action ? pn_list_find(&merge->draft->actions.any, record->action) : -1;
    if (named >= 0 && holds_frames_of(merge->draft->actions.at[named], links))
        return named;
    PN_EACH(PnAction, action, merge->draft->actions)
        if (holds_frames_of(action, links))
            return (int)action_index;
    return -1;
}

/// Whether another of the file's clips fills that action in the same facing.
static bool is_filled(const PnMerge *merge, const PnClipMatch *match, int action)
{
    for (guint i = 0; i < merge->matches->len; i++) {
        const PnClipMatch *other = &g_array_index(merge->matches, PnClipMatch, i);
        if (other != match && other->action == action && other->record->angle == match->record->angle)
            return true;
    }
    return false;
}

/// A clip that has no frames yet joins the action of its name, or makes one.
static int join_action(PnMerge *merge, PnClipMatch *match)
{
    int index = pn_list_find(&merge->draft->actions.any, match->record->action);
    if (index >= 0 && (match->old || !is_filled(merge, match, index)))
        return index;
    PnAction *action = pn_document_add_action(merge->draft, match->record->action);
    action->loop = match->record->loop;
    match->record->action = action->name;
    return (int)merge->draft->actions.count - 1;
}

static void follow_clip(PnMerge *merge, PnClipMatch *match)
{
    PnLinkedClip *record = match->record;
    PnAction *action = PN_EDIT(merge->draft->actions, match->action);
    if (match->clip->loop != record->loop && action->loop == record->loop) {
        action->loop = match->clip->loop;
        action->next = NULL;
        pn_give_ending(merge->draft, action);
    }
    double angle;
    const char *was = action_for(merge, record->name, &angle), *wanted = action_for(merge, match->clip->name, &angle);
    if (was == record->action && action->name == was && wanted != was &&
        pn_document_rename(merge->draft, PN_REFERS_ACTION, NULL, was, wanted, NULL))
        record->action = wanted;
}

void pn_merge_match_clips(PnMerge *merge)
{
    for (guint i = 0; i < merge->artwork->clips->len; i++)
        g_array_append_val(merge->matches, ((PnClipMatch){merge->artwork->clips->pdata[i]}));
    g_autofree bool *taken = g_new0(bool, merge->source->clips.count + 1);
    pair_clips(merge, taken);
    PN_EACH(PnLinkedClip, old, merge->source->clips)
        if (!taken[old_index])
            g_array_append_val(merge->matches, ((PnClipMatch){.old = old}));

    PnClipMatch *matches = (PnClipMatch *)merge->matches->data;
    for (PnClipMatch *match = matches; match < matches + merge->matches->len; match++) {
        match->record = match->old ? pn_node_copy(match->old) : new_record(merge, match->clip);
        match->action = match->record->frames.count ? find_action(merge, match->record) : -1;
        if (match->clip && match->action >= 0)
            follow_clip(merge, match);
    }
    for (PnClipMatch *match = matches; match < matches + merge->matches->len; match++) {
        if (!match->clip)
            continue;
        if (match->record->action && !match->record->frames.count)
            match->action = join_action(merge, match);
        match->record->name = match->clip->key;
        match->record->loop = match->clip->loop;
    }
}
