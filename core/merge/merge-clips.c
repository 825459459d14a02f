#include <string.h>

#include "core/art/names.h"
#include "core/document/references.h"
#include "core/merge/merge-private.h"
#include "core/merge/playable.h"

typedef enum { BY_NAME, BY_PIXELS, BY_PLACE } Sign;

/// The hashes by which a clip's frames may be known, blank ones aside.
static GHashTable *list_hashes(const PnMerge *merge, const PnClip *clip)
{
    GHashTable *hashes = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < clip->frames->len; i++) {
        const PnDrawing *drawing = g_array_index(clip->frames, PnClipFrame, i).drawing;
        g_hash_table_add(hashes, GUINT_TO_POINTER(drawing->hash));
        g_hash_table_add(hashes, GUINT_TO_POINTER(pn_merge_old_hash(merge, drawing)));
    }
    g_hash_table_remove(hashes, NULL);
    return hashes;
}

/// The free record that has the greatest share of its frames in common with a clip, or -1. Of equals, its namesake.
static int find_by_pixels(const PnMerge *merge, const PnClip *clip, const bool *taken)
{
    g_autoptr(GHashTable) hashes = list_hashes(merge, clip);
    int found = -1;
    double best = 0;
    PN_EACH(PnLinkedClip, old, merge->source->clips) {
        if (taken[old_index] || (!isnan(clip->angle) && clip->angle != old->angle))
            continue;
        guint shared = 0;
        PN_EACH(PnLinkedFrame, frame, old->frames)
            shared += g_hash_table_contains(hashes, GUINT_TO_POINTER(pn_hash_number(frame->hash)));
        double share = (double)shared / MAX(clip->frames->len, old->frames.count);
        if (share > best || (shared && share == best && old->name == clip->key)) {
            best = share;
            found = (int)old_index;
        }
    }
    return found;
}

static int find_record(const PnMerge *merge, guint index, Sign sign, const bool *taken)
{
    const PnClip *clip = merge->artwork->clips->pdata[index];
    if (sign == BY_PIXELS)
        return merge->source->checksum ? find_by_pixels(merge, clip, taken) : -1;
    const PnLinkedClip *beside = index < merge->source->clips.count ? merge->source->clips.at[index] : NULL;
    if (sign == BY_PLACE)
        return beside && beside->frames.count == clip->frames->len && !beside->frames.at[0]->lost ? (int)index : -1;
    return beside && beside->name == clip->key ? (int)index : pn_list_find(&merge->source->clips.any, clip->key);
}

static void pair_clips(PnMerge *merge, bool *taken)
{
    // A name is the surest sign, but that of a sheet's row only tells its place.
    bool are_rows =
        g_strcmp0(merge->source->kind, "sheet") == 0 && merge->artwork->clips->len != merge->source->clips.count;
    const Sign signs[] = {are_rows ? BY_PIXELS : BY_NAME, are_rows ? BY_NAME : BY_PIXELS, BY_PLACE};
    for (guint sign = 0; sign < G_N_ELEMENTS(signs); sign++) {
        for (guint i = 0; i < merge->matches->len; i++) {
            PnClipMatch *match = &g_array_index(merge->matches, PnClipMatch, i);
            int found = match->old ? -1 : find_record(merge, i, signs[sign], taken);
            if (found >= 0 && !taken[found]) {
                match->old = merge->source->clips.at[found];
                taken[found] = true;
            }
        }
    }
}

/// A name without the words that the import dropped from the start of its fellows, as "hero_" from "hero_walk".
static const char *shorten(const PnSource *source, const char *name)
{
    PN_EACH(PnLinkedClip, clip, source->clips) {
        const char *whole = clip->name;
        if (source->name_facings)
            pn_name_facing(whole, &whole);
        gsize dropped =
            clip->action && g_str_has_suffix(whole, clip->action) ? strlen(whole) - strlen(clip->action) : 0;
        if (dropped && strncmp(name, whole, dropped) == 0 && name[dropped])
            return name + dropped;
    }
    return name;
}

/// The action and the angle that a clip's name asks for. The angle is NAN if the name has none.
static const char *action_for(const PnMerge *merge, const char *name, double *angle)
{
    *angle = merge->source->name_facings ? pn_name_facing(name, &name) : NAN;
    return pn_action_name(merge->source->reading >= PN_READING_2 ? shorten(merge->source, name) : name);
}

static PnLinkedClip *new_record(const PnMerge *merge, const PnClip *clip)
{
    PnLinkedClip *record = pn_node_new(&pn_linked_clip_schema);
    record->action = action_for(merge, clip->name, &record->angle);
    bool says_loop = merge->source->reading < PN_READING_2 || g_strcmp0(merge->source->kind, "sheet") == 0 ||
                     g_strcmp0(merge->source->kind, "flare") == 0;
    record->loop = clip->loop && (says_loop || pn_name_role(clip->name) < PN_ROLE_ONCE);
    if (!isnan(clip->angle))
        record->angle = clip->angle;
    else if (isnan(record->angle) && merge->source->name_facings)
        record->angle = pn_front_angle(merge->draft);
    else if (isnan(record->angle))
        record->angle = merge->source->clips.count ? merge->source->clips.at[0]->angle : 0;
    return record;
}

static guint count_frames_of(const PnAction *action, GHashTable *links)
{
    guint count = 0;
    PN_EACH(PnFrame, frame, action->frames)
        count += g_hash_table_contains(links, frame->link);
    return count;
}

/// The action that holds a clip's frames, or -1. Where some were copied, that is the one with the original name, or
/// else the one that is most made of them.
static int find_action(const PnMerge *merge, const PnLinkedClip *record)
{
    g_autoptr(GHashTable) links = g_hash_table_new(NULL, NULL);
    PN_EACH(PnLinkedFrame, frame, record->frames)
        g_hash_table_add(links, (void *)frame->link);
    int found = record->action ? pn_list_find(&merge->draft->actions.any, record->action) : -1;
    if (found >= 0 && count_frames_of(merge->draft->actions.at[found], links))
        return found;
    found = -1;
    double best = 0;
    PN_EACH(PnAction, action, merge->draft->actions) {
        double count = count_frames_of(action, links), weight = count * count / MAX(action->frames.count, 1);
        if (weight > best) {
            best = weight;
            found = (int)action_index;
        }
    }
    return found;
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
