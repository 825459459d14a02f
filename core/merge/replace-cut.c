#include "core/merge/replace-cut.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/document/references.h"
#include "core/edit/facings.h"
#include "core/merge/merge-private.h"
#include "core/merge/playable.h"

/// A clip of the old cut that the project shows.
typedef struct {
    const PnLinkedClip *record;
    const PnClip *clip; ///< NULL if the file no longer has it
    PnId action;
    const char *name;              ///< that the action had
    const PnLinkedClip *successor; ///< in the new cut, or NULL
} OldClip;

typedef struct {
    PnDocument *draft;
    const GPtrArray *names;
    const PnSource *source, *fresh;
    const PnArtwork *artwork; ///< as it is newly cut
    GArray *olds;
} Replacing;

#define EACH_OLD(old, replacing)                                                                                       \
    for (OldClip *old = (OldClip *)(replacing)->olds->data;                                                            \
         old && old < (OldClip *)(replacing)->olds->data + (replacing)->olds->len; old++)

bool pn_source_is_sheet(const PnSource *source)
{
    return source && source->checksum && g_strcmp0(source->kind, "sheet") == 0;
}

static bool has_link(const PnLinkedClip *clip, const char *link)
{
    return link && pn_list_find(&clip->frames.any, link) >= 0;
}

const PnAction *pn_linked_action(const PnDocument *document, const PnLinkedClip *clip)
{
    const PnAction *found = NULL;
    PN_EACH(PnAction, action, document->actions)
        for (guint i = 0; i < action->frames.count && (!found || action->name == clip->action) && found != action; i++)
            if (has_link(clip, action->frames.at[i]->link))
                found = action;
    return found;
}

static const PnClip *find_clip(const PnArtwork *artwork, const char *key)
{
    for (guint i = 0; artwork && i < artwork->clips->len; i++)
        if (((const PnClip *)artwork->clips->pdata[i])->key == key)
            return artwork->clips->pdata[i];
    return NULL;
}

/// NULL once it has been deleted.
static PnAction *edit_action(const Replacing *replacing, const OldClip *old)
{
    int index = pn_list_find_id(&replacing->draft->actions.any, old->action);
    return index < 0 ? NULL : PN_EDIT(replacing->draft->actions, index);
}

// Pairing

static PnRect cell_of(const PnClip *clip, guint frame)
{
    return g_array_index(g_array_index(clip->frames, PnClipFrame, frame).drawing->cels, PnArtCel, 0).area;
}

/// From 0 to 1: how much of the sheet two clips have in common.
static double overlap(const PnClip *old, const PnClip *now)
{
    guint shared = 0;
    for (guint i = 0; old && i < now->frames->len; i++) {
        PnRect cell = cell_of(now, i);
        bool found = false;
        for (guint j = 0; j < old->frames->len && !found; j++)
            found = pn_rect_contains(cell_of(old, j), cell.x + cell.width / 2, cell.y + cell.height / 2);
        shared += found;
    }
    return shared ? (double)shared / MAX(old->frames->len, now->frames->len) : 0;
}

typedef struct {
    double score;
    OldClip *old;
    const PnLinkedClip *now;
} Pair;

static int compare_pairs(const void *a, const void *b)
{
    return (((const Pair *)a)->score < ((const Pair *)b)->score) -
           (((const Pair *)a)->score > ((const Pair *)b)->score);
}

/// Cells in common tell most. A name decides between clips that share some, and serves where none does.
static void pair_clips(Replacing *replacing)
{
    g_autoptr(GArray) pairs = g_array_new(false, false, sizeof(Pair));
    PN_EACH(PnLinkedClip, now, replacing->fresh->clips) {
        const PnClip *clip = now->action ? find_clip(replacing->artwork, now->name) : NULL;
        EACH_OLD(old, replacing)
        {
            double score = clip ? overlap(old->clip, clip) : 0;
            if (edit_action(replacing, old)->name == now->action)
                score += (score ? 1 : 1e-4) + (old->record->angle == now->angle ? 1e-4 : 0);
            if (score)
                g_array_append_val(pairs, ((Pair){score, old, now}));
        }
    }
    g_array_sort(pairs, compare_pairs);
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < pairs->len; i++) {
        Pair pair = g_array_index(pairs, Pair, i);
        if (!pair.old->successor && g_hash_table_add(taken, (void *)pair.now))
            pair.old->successor = pair.now;
    }
}

// Actions

static bool shows_others(const Replacing *replacing, const PnPose *pose)
{
    PN_EACH(PnCel, cel, pose->cels)
        if (cel->picture.source && !g_ptr_array_find((GPtrArray *)replacing->names, cel->picture.source, NULL))
            return true;
    return false;
}

static bool is_shared(const Replacing *replacing, const PnAction *action)
{
    PN_EACH(PnFrame, frame, action->frames)
        PN_EACH(PnPose, pose, frame->poses)
            if (shows_others(replacing, pose))
                return true;
    return false;
}

/// The name that an action's clips go on under; its own if any of them keeps that. NULL if none goes on.
static const char *next_name(const Replacing *replacing, const PnAction *action)
{
    const char *name = NULL;
    EACH_OLD(old, replacing)
    if (old->action == action->node.id && old->successor && (!name || old->successor->action == action->name))
        name = old->successor->action;
    return name;
}

static void rename_action(PnDocument *draft, guint index, const char *name)
{
    pn_document_rename(draft, PN_REFERS_ACTION, NULL, draft->actions.at[index]->name,
                       pn_list_free_name(&draft->actions.any, name), NULL);
}

/// By way of other names, so that two actions can trade theirs.
static void rename_actions(Replacing *replacing)
{
    PnDocument *draft = replacing->draft;
    g_autofree const char **was = g_new0(const char *, draft->actions.count + 1);
    g_autofree const char **wanted = g_new0(const char *, draft->actions.count + 1);
    for (guint i = 0; i < draft->actions.count; i++) {
        was[i] = draft->actions.at[i]->name;
        wanted[i] = is_shared(replacing, draft->actions.at[i]) ? NULL : next_name(replacing, draft->actions.at[i]);
        if (wanted[i] && wanted[i] != was[i])
            rename_action(draft, i, "renamed");
    }
    for (guint i = 0; i < draft->actions.count; i++)
        if (wanted[i] && wanted[i] != was[i])
            rename_action(draft, i, pn_document_action(draft, wanted[i]) ? was[i] : wanted[i]);
}

static bool is_filled(const Replacing *replacing, const PnAction *action)
{
    PN_EACH(PnLinkedClip, now, replacing->fresh->clips)
        if (now->action == action->name)
            return true;
    return false;
}

/// Whether a frame has more than an import gives it, which is pictures, a steady stride and ways out.
static bool has_work(const PnFrame *frame, const PnFrame *first)
{
    bool found = !frame->link || frame->duration != PN_USUAL_DURATION || frame->events.count || frame->tweens.count ||
                 frame->facing_offsets.count || frame->ignores.count ||
                 !pn_field_equal(pn_schema_field(&pn_frame_schema, "offset"), frame, first);
    PN_EACH(PnBranch, branch, frame->branches)
        found |= !g_str_equal(branch->to, "*");
    PN_EACH(PnPose, pose, frame->poses) {
        found |= pose->boxes.count || pose->anchors.count || pose->feet.count || pose->order.count;
        PN_EACH(PnCel, cel, pose->cels)
            for (int i = 0; i < PN_STYLE_COUNT; i++)
                found |= !isnan(cel->style[i]);
    }
    return found;
}

/// Whether an activity, the brain or a setting names it. Other actions' ways to it go with it.
static bool is_used(const PnDocument *draft, const PnAction *action)
{
    g_autoptr(GPtrArray) users = pn_document_users(draft, PN_REFERS_ACTION, action->name);
    for (guint i = 0; i < users->len; i++)
        if (pn_list_find(&draft->activities.any, users->pdata[i]) >= 0 ||
            (draft->brain && users->pdata[i] == draft->name))
            return true;
    return false;
}

static void forget_ways(PnBranches *branches, PnReactions *reactions, const char *name)
{
    for (guint i = branches ? branches->count : 0; i-- > 0;)
        if (branches->at[i]->to == name)
            pn_list_remove(&branches->any, i);
    for (guint i = reactions ? reactions->count : 0; i-- > 0;)
        if (reactions->at[i]->action == name)
            pn_list_remove(&reactions->any, i);
}

static void delete_action(PnDocument *draft, const char *name)
{
    pn_document_delete(draft, PN_REFERS_ACTION, NULL, name);
    draft->travel = draft->travel == name ? NULL : draft->travel;
    forget_ways(NULL, &draft->reactions, name);
    for (guint i = 0; i < draft->actions.count; i++) {
        PnAction *action = PN_EDIT(draft->actions, i);
        forget_ways(&action->branches, &action->reactions, name);
        for (guint j = 0; j < action->frames.count; j++)
            forget_ways(&((PnFrame *)PN_EDIT(action->frames, j))->branches, NULL, name);
        if (action->next == name) {
            action->next = NULL;
            pn_give_ending(draft, action);
        }
    }
}

static void drop_actions(Replacing *replacing, GPtrArray *notes)
{
    EACH_OLD(old, replacing)
    {
        const PnAction *action = edit_action(replacing, old);
        if (!action || is_filled(replacing, action) || is_shared(replacing, action))
            continue;
        bool stays = is_used(replacing->draft, action);
        PN_EACH(PnFrame, frame, action->frames)
            stays |= has_work(frame, action->frames.at[0]);
        if (stays)
            pn_notes_add(notes, _("No clip fills “%s” now; it was kept for the work done on it."), action->name);
        else
            delete_action(replacing->draft, action->name);
    }
}

// Facings

/// Gives the project every facing that the new cut draws, and mirrors none of them.
static void add_facings(PnDocument *draft, const PnDocument *fresh)
{
    PnFacings facings = pn_document_facings(draft), needed = pn_document_facings(fresh);
    PN_EACH(PnLinkedClip, now, fresh->sources.at[0]->clips)
        while (now->action && pn_facings_at(facings, now->angle) < 0 && 2 * facings.count <= MAX(2 * needed.count, 8) &&
               2 * facings.count <= PN_MAX_FACINGS)
            facings = pn_facings_resize(facings, 2 * facings.count, facings.first);
    PN_EACH(PnLinkedClip, now, fresh->sources.at[0]->clips)
        if (now->action)
            facings.mirrored &= ~pn_facing_bit(pn_facings_nearest(facings, now->angle));
    if (facings.count != draft->facing_count || facings.mirrored != draft->mirrored)
        pn_document_set_facings(draft, facings, PN_KEEP_ANGLES);
}

/// A project of these sheets alone has the facings of a new import, unless something would be lost.
static void take_facings(PnDocument *draft, const PnDocument *fresh)
{
    g_autoptr(PnDocument) trial = pn_node_copy(draft);
    PnFacingLoss loss = pn_document_set_facings(trial, pn_document_facings(fresh), PN_KEEP_ANGLES);
    if (loss.pictures || loss.adjustments)
        return;
    pn_document_set_facings(draft, pn_document_facings(fresh), PN_KEEP_ANGLES);
    draft->perspective = fresh->perspective;
}

static bool has_angle(const PnSource *source, double angle)
{
    PN_EACH(PnLinkedClip, clip, source->clips)
        if (clip->action && clip->angle == angle)
            return true;
    return false;
}

static bool has_angles_of(const PnSource *source, const PnSource *other)
{
    PN_EACH(PnLinkedClip, clip, other->clips)
        if (clip->action && !has_angle(source, clip->angle))
            return false;
    return true;
}

static bool goes_on(const Replacing *replacing, const OldClip *old)
{
    const PnAction *action = edit_action(replacing, old);
    return action && old->successor && old->successor->action == action->name;
}

static int compare_poses(const void *a, const void *b)
{
    return (*(const PnPose *const *)a)->facing - (*(const PnPose *const *)b)->facing;
}

/// Boxes and anchors were put on a drawing, so they go to its new facing with it, if all that move find room.
static void turn_poses(const Replacing *replacing, PnAction *action)
{
    int turned[PN_MAX_FACINGS];
    for (int facing = 0; facing < PN_MAX_FACINGS; facing++)
        turned[facing] = facing;
    EACH_OLD(old, replacing)
    if (old->action == action->node.id && goes_on(replacing, old))
        turned[pn_nearest_facing(replacing->draft, old->record->angle)] =
            pn_nearest_facing(replacing->draft, old->successor->angle);
    for (guint i = 0; i < action->frames.count; i++) {
        guint64 taken = 0;
        bool fits = true, moves = false;
        PN_EACH(PnPose, pose, action->frames.at[i]->poses) {
            moves |= turned[pose->facing] != pose->facing;
            fits &= !(taken & pn_facing_bit(turned[pose->facing])) && !shows_others(replacing, pose);
            taken |= pn_facing_bit(turned[pose->facing]);
        }
        if (!moves || !fits)
            continue;
        PnFrame *frame = PN_EDIT(action->frames, i);
        for (guint j = 0; j < frame->poses.count; j++) {
            PnPose *pose = PN_EDIT(frame->poses, j);
            pose->facing = turned[pose->facing];
        }
        qsort(frame->poses.at, frame->poses.count, sizeof *frame->poses.at, compare_poses);
    }
}

// Sources

/// Takes a clip's pictures out of the facing that it has left.
static void clear_pictures(const Replacing *replacing, const OldClip *old, PnAction *action)
{
    int facing = pn_nearest_facing(replacing->draft, old->record->angle);
    for (guint i = 0; i < action->frames.count; i++) {
        if (!has_link(old->record, action->frames.at[i]->link) || !pn_frame_pose(action->frames.at[i], facing))
            continue;
        PnFrame *frame = PN_EDIT(action->frames, i);
        PnPose *pose = pn_frame_edit_pose(frame, facing);
        for (guint j = pose->cels.count; j-- > 0;) {
            PnCel *cel = PN_EDIT(pose->cels, j);
            if (cel->picture.source == replacing->source->name)
                cel->picture = (PnPicture){0};
            if (pn_cel_is_bare(cel))
                pn_list_remove(&pose->cels.any, j);
        }
        if (pose->cels.count + pose->order.count + pose->anchors.count + pose->boxes.count + pose->feet.count == 0)
            pn_list_remove(&frame->poses.any, pn_list_find_id(&frame->poses.any, pose->node.id));
    }
}

/// Whether another file draws the same part, in the action and the facing that a clip wants.
static bool is_taken(const Replacing *replacing, const PnLinkedClip *now)
{
    const PnAction *action = now->action ? pn_document_action(replacing->draft, now->action) : NULL;
    const PnLinkedLayer *layer = replacing->source->layers.count ? replacing->source->layers.at[0] : NULL;
    if (!action || !action->frames.count || !layer || !layer->into.count)
        return false;
    const PnCel *cel = pn_pose_cel(pn_frame_pose(action->frames.at[0], pn_nearest_facing(replacing->draft, now->angle)),
                                   layer->into.at[0]->layer, layer->into.at[0]->part);
    return cel && cel->picture.source && !g_ptr_array_find((GPtrArray *)replacing->names, cel->picture.source, NULL);
}

/// Lists a record for each new clip, with the frames of the one that it goes on from, so that a merge does the rest.
static bool write_records(const Replacing *replacing, PnSource *source, const PnDocument *fresh, GError **error)
{
    EACH_OLD(old, replacing)
    {
        PnAction *action = edit_action(replacing, old);
        bool stays = goes_on(replacing, old) && old->successor->angle == old->record->angle;
        if (action && !stays && (is_filled(replacing, action) || is_shared(replacing, action)))
            clear_pictures(replacing, old, action);
    }
    pn_list_clear(&source->clips.any);
    PN_EACH(PnLinkedClip, now, replacing->fresh->clips) {
        const OldClip *before = NULL;
        EACH_OLD(old, replacing)
        before = old->successor == now && goes_on(replacing, old) ? old : before;
        if (!before && is_taken(replacing, now)) {
            g_set_error(error, PN_IMPORT_ERROR, PN_IMPORT_ERROR_REFUSED,
                        _("“%s” is drawn by another file already; give the clip another name or facing"), now->action);
            return false;
        }
        PnLinkedClip *record = pn_list_append(&source->clips.any, before ? pn_node_copy(before->record)
                                                                         : pn_node_new(&pn_linked_clip_schema));
        const PnAction *planned = now->action ? pn_document_action(fresh, now->action) : NULL;
        record->name = now->name;
        record->action = before && before->name == now->action ? record->action : now->action;
        record->angle = now->angle;
        record->loop = planned && !before ? planned->loop : now->loop;
        PnAction *action = before ? edit_action(replacing, before) : NULL;
        if (action && planned && action->loop != planned->loop) {
            action->loop = planned->loop;
            action->next = NULL;
            pn_give_ending(replacing->draft, action);
        }
    }
    return true;
}

static bool replace_cut(PnDocument *draft, const GPtrArray *names, guint which, const PnDocument *fresh,
                        PnArtStore *art, GPtrArray *notes, GError **error)
{
    int index = pn_list_find(&draft->sources.any, names->pdata[which]);
    g_autoptr(PnSource) before = pn_node_ref(draft->sources.at[index]);
    g_autoptr(PnSource) source = pn_node_copy(before);
    const PnSource *model = fresh->sources.at[which];
    pn_source_set_cut(source, model->cut);
    memcpy(source->feet, model->feet, sizeof source->feet);
    source->all_frames = model->all_frames;
    source->size_guessed = false;
    g_autoptr(PnArtwork) old_artwork = pn_art_store_artwork(art, before, NULL, NULL);
    g_autoptr(PnArtwork) artwork = pn_art_store_artwork(art, source, NULL, error);
    if (!artwork)
        return false;

    g_autoptr(GArray) olds = g_array_new(false, false, sizeof(OldClip));
    Replacing replacing = {draft, names, before, model, artwork, olds};
    PN_EACH(PnLinkedClip, record, before->clips) {
        const PnAction *action = pn_linked_action(draft, record);
        if (action)
            g_array_append_val(
                olds, ((OldClip){record, find_clip(old_artwork, record->name), action->node.id, action->name}));
    }
    pair_clips(&replacing);
    // The sheets share their actions, so the first decides what becomes of those.
    if (which == 0) {
        rename_actions(&replacing);
        drop_actions(&replacing, notes);
        for (guint i = 0; i < draft->actions.count; i++)
            turn_poses(&replacing, PN_EDIT(draft->actions, i));
    }
    guint64 last_link = pn_last_link(draft);
    if (!write_records(&replacing, source, fresh, error))
        return false;
    pn_list_remove(&draft->sources.any, index);
    pn_list_insert(&draft->sources.any, index, g_steal_pointer(&source));
    pn_merge_source(draft, index, artwork, &last_link, notes);
    return true;
}

bool pn_replace_cuts(PnDocument *draft, const GPtrArray *names, const PnDocument *fresh, PnArtStore *art,
                     GPtrArray *notes, GError **error)
{
    const PnSource *first = pn_document_source(draft, names->pdata[0]);
    bool turns = !has_angles_of(first, fresh->sources.at[0]) || !has_angles_of(fresh->sources.at[0], first);
    if (turns)
        add_facings(draft, fresh);
    for (guint i = 0; i < names->len; i++)
        if (!replace_cut(draft, names, i, fresh, art, notes, error))
            return false;
    if (turns && names->len == draft->sources.count)
        take_facings(draft, fresh);
    return true;
}
