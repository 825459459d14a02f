#include <glib/gi18n.h>

#include "core/document/document-file.h"
#include "core/document/extends.h"
#include "core/merge/merge-private.h"
#include "core/merge/playable.h"

guint32 pn_merge_old_hash(const PnMerge *merge, const PnDrawing *drawing)
{
    guint32 hash = drawing->hash;
    for (guint i = 0; i < drawing->cels->len; i++) {
        const PnArtCel *cel = &g_array_index(drawing->cels, PnArtCel, i);
        hash -= merge->targets[cel->layer].is_new ? cel->hash : 0;
    }
    return hash;
}

guint32 pn_hash_number(const char *hash)
{
    return hash ? (guint32)g_ascii_strtoull(hash, NULL, 16) : 0;
}

static guint64 later_link(guint64 last, const char *link)
{
    guint64 number = link ? g_ascii_strtoull(link, NULL, 10) : 0;
    return MAX(last, number & G_MAXUINT32);
}

guint64 pn_last_link(const PnDocument *document)
{
    guint64 last = 0;
    PN_EACH(PnAction, action, document->actions)
        PN_EACH(PnFrame, frame, action->frames)
            last = later_link(last, frame->link);
    PN_EACH(PnSource, source, document->sources)
        PN_EACH(PnLinkedClip, clip, source->clips)
            PN_EACH(PnLinkedFrame, frame, clip->frames)
                last = later_link(last, frame->link);
    return last;
}

static void list_old_marks(PnMerge *merge)
{
    PN_EACH(PnLinkedClip, clip, merge->source->clips) {
        PN_EACH(PnLinkedFrame, frame, clip->frames) {
            g_auto(GStrv) hashes = g_strsplit(frame->marks ? frame->marks : "", " ", -1);
            for (char **hash = hashes; *hash; hash++)
                g_hash_table_add(merge->old_marks, (void *)pn_name(*hash));
        }
    }
}

/// Where the frame that had that number is now. Frame 0 means the start, whatever is put there.
static int follow_frame(const PnDocument *before, const PnAction *action, int frame)
{
    int index = action && frame > 0 ? pn_list_find_id(&before->actions.any, action->node.id) : -1;
    if (index < 0 || frame >= (int)before->actions.at[index]->frames.count)
        return frame;
    int now = pn_list_find_id(&action->frames.any, before->actions.at[index]->frames.at[frame]->node.id);
    return now >= 0 ? now : MIN(frame, (int)action->frames.count - 1);
}

static bool enters_midway(const PnBranches *branches)
{
    PN_EACH(PnBranch, branch, *branches)
        if (branch->frame > 0)
            return true;
    return false;
}

static void follow_branches(const PnDocument *before, const PnDocument *draft, PnBranches *branches)
{
    for (guint i = 0; i < branches->count; i++) {
        PnBranch *branch = PN_EDIT(*branches, i);
        branch->frame = follow_frame(before, pn_document_action(draft, branch->to), branch->frame);
    }
}

/// Keeps loops and branches on the frames that they meant.
static void follow_frame_numbers(const PnDocument *before, PnDocument *draft)
{
    for (guint i = 0; i < draft->actions.count; i++) {
        PnAction *action = PN_EDIT(draft->actions, i);
        action->loop_from = follow_frame(before, action, action->loop_from);
        if (enters_midway(&action->branches))
            follow_branches(before, draft, &action->branches);
        for (guint j = 0; j < action->frames.count; j++)
            if (enters_midway(&action->frames.at[j]->branches))
                follow_branches(before, draft, &((PnFrame *)PN_EDIT(action->frames, j))->branches);
    }
}

static void keep_records(PnMerge *merge)
{
    pn_list_clear(&merge->source->clips.any);
    for (guint i = 0; i < merge->matches->len; i++) {
        const PnClipMatch *match = &g_array_index(merge->matches, PnClipMatch, i);
        if (merge->artwork->checksum && (match->clip || (match->action >= 0 && match->record->frames.count)))
            pn_list_append(&merge->source->clips.any, match->record);
        else
            pn_node_unref(match->record);
    }
    if (!merge->artwork->checksum)
        pn_list_clear(&merge->source->layers.any);
    merge->source->checksum = merge->artwork->checksum;
}

void pn_merge_source(PnDocument *draft, guint source, const PnArtwork *artwork, guint64 *last_link, GPtrArray *notes)
{
    g_autoptr(PnDocument) before = draft->sources.at[source]->checksum ? pn_node_copy(draft) : NULL;
    g_autoptr(GArray) matches = g_array_new(false, true, sizeof(PnClipMatch));
    g_autoptr(GHashTable) old_marks = g_hash_table_new(NULL, NULL);
    PnMerge merge = {draft,
                     pn_node_copy(draft->sources.at[source]),
                     artwork,
                     notes,
                     .matches = matches,
                     .old_marks = old_marks,
                     .last_link = *last_link};
    list_old_marks(&merge);
    pn_merge_layers(&merge);
    if (!merge.source->still)
        pn_merge_match_clips(&merge);
    for (guint i = 0; i < matches->len; i++)
        pn_merge_frames(&merge, &g_array_index(matches, PnClipMatch, i));
    pn_merge_settle_lost(&merge);
    pn_merge_cels(&merge);
    keep_records(&merge);
    *last_link = merge.last_link;
    pn_list_remove(&draft->sources.any, source);
    pn_list_insert(&draft->sources.any, source, merge.source);
    if (!before)
        return;
    follow_frame_numbers(before, draft);
    for (guint i = before->actions.count; i < draft->actions.count; i++)
        pn_make_playable(draft, i);
}

static PnDocument *merge_sources(const PnDocument *document, PnArtStore *art, GPtrArray *notes)
{
    g_autoptr(PnDocument) draft = NULL;
    guint64 last_link = 0;
    bool changed = false;
    PN_EACH(PnSource, source, document->sources) {
        g_autoptr(PnArtwork) read = source->checksum ? pn_art_store_artwork(art, source, NULL, NULL) : NULL;
        bool failed = source->checksum && pn_art_store_failed(art, source, NULL);
        if (!failed && (!read || !read->checksum || read->checksum == source->checksum))
            continue;
        if (!draft) {
            draft = pn_node_copy(document);
            last_link = pn_last_link(document);
        }
        // A sheet that its cells no longer fit may have been redrawn at another scale.
        g_autoptr(PnArtwork) artwork = pn_merge_resize(draft, source_index, failed ? NULL : read, art);
        if (!artwork)
            continue;
        pn_merge_source(draft, source_index, artwork, &last_link, notes);
        changed = true;
        if (draft->sources.at[source_index]->size_guessed)
            pn_notes_add(notes, _("“%s” has changed size; see Problems."), source->name);
    }
    g_autoptr(GError) error = NULL;
    if (!changed || pn_check_size(draft, &error))
        return changed ? g_steal_pointer(&draft) : NULL;
    if (notes)
        g_ptr_array_add(notes, g_strdup_printf(_("The changed art was not taken: %s"), error->message));
    return NULL;
}

PnDocument *pn_merge_all(const PnDocument *document, PnArtStore *art, GPtrArray *notes)
{
    // A base's art goes into the base, or it would count as the project's own, and the base's edits would stop there.
    g_autoptr(PnDocument) base = document->base ? pn_merge_all(document->base, art, notes) : NULL;
    g_autoptr(PnDocument) rebased = base ? pn_document_rebase(document, base, NULL) : NULL;
    PnDocument *merged = merge_sources(rebased ? rebased : document, art, notes);
    return merged ? merged : g_steal_pointer(&rebased);
}
