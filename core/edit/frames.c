#include "core/edit/frames.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/document/document-file.h"
#include "core/document/references.h"
#include "core/edit/facings.h"
#include "core/edit/moves.h"

/// Where the frames of an action went.
typedef struct {
    const char *action;
    const PnList *before, *after;
} Shuffle;

/// Frame 0 means "from the start", and stays. A deleted frame gives way to the next that is left.
static int follow(const Shuffle *shuffle, int frame)
{
    if (frame == 0 || frame >= (int)shuffle->before->count)
        return frame;
    for (guint i = frame; i < shuffle->before->count; i++) {
        int index = pn_list_find_id(shuffle->after, ((const PnNode *)shuffle->before->at[i])->id);
        if (index >= 0)
            return index;
    }
    return (int)shuffle->after->count - 1;
}

static bool has_entries(const Shuffle *shuffle, const PnBranches *branches)
{
    PN_EACH(PnBranch, branch, *branches)
        if (branch->to == shuffle->action && branch->frame > 0)
            return true;
    return false;
}

static void follow_entries(const Shuffle *shuffle, PnBranches *branches)
{
    PN_EACH(PnBranch, branch, *branches) {
        int frame = branch->to == shuffle->action ? follow(shuffle, branch->frame) : branch->frame;
        if (frame != branch->frame)
            ((PnBranch *)PN_EDIT(*branches, branch_index))->frame = frame;
    }
}

static void follow_all(PnDocument *draft, const Shuffle *shuffle)
{
    for (guint i = 0; i < draft->actions.count; i++) {
        if (has_entries(shuffle, &draft->actions.at[i]->branches))
            follow_entries(shuffle, &((PnAction *)PN_EDIT(draft->actions, i))->branches);
        for (guint k = 0; k < draft->actions.at[i]->frames.count; k++) {
            if (has_entries(shuffle, &draft->actions.at[i]->frames.at[k]->branches)) {
                PnAction *action = PN_EDIT(draft->actions, i);
                follow_entries(shuffle, &((PnFrame *)PN_EDIT(action->frames, k))->branches);
            }
        }
    }
}

void pn_frames_replace(PnDocument *draft, const PnSelection *selection, PnList frames)
{
    PnAction *action = pn_selection_edit_action(selection, draft);
    PnList before = action->frames.any;
    action->frames.any = frames;
    Shuffle shuffle = {action->name, &before, &action->frames.any};
    action->loop_from = follow(&shuffle, action->loop_from);
    follow_all(draft, &shuffle);
    pn_list_clear(&before);
}

/// The action's frames that are, or are not, selected, from `first` up to `end`.
static void take(PnList *into, const PnAction *action, const PnSelection *selection, bool selected, guint first,
                 guint end)
{
    for (guint i = first; i < MIN(end, action->frames.count); i++)
        if (pn_selection_has_frame(selection, i) == selected)
            pn_list_append(into, pn_node_ref(action->frames.at[i]));
}

/// Inserts frames after the selected ones, and selects them. The action gets copies, with ids of their own.
static void insert_frames(PnDocument *draft, PnSelection *selection, const PnFrame *const *frames, guint count)
{
    const PnAction *action = pn_selection_action(selection, draft);
    if (!action || count == 0)
        return;
    PnList all = {0};
    guint gap = 0;
    PN_EACH(PnFrame, frame, action->frames) {
        pn_list_append(&all, pn_node_ref(frame));
        gap = pn_selection_has_frame(selection, frame_index) ? frame_index + 1 : gap;
    }
    for (guint i = 0; i < count; i++)
        pn_list_insert(&all, gap + i, pn_node_duplicate(frames[i]));
    pn_frames_replace(draft, selection, all);
    pn_selection_set_range(selection, gap + count - 1, gap);
}

void pn_frames_duplicate(PnDocument *draft, PnSelection *selection)
{
    g_autoptr(GPtrArray) frames = pn_selection_frames(selection, draft);
    if (frames->len > 0)
        insert_frames(draft, selection, (const PnFrame *const *)frames->pdata, frames->len);
    else
        pn_frames_add_blank(draft, selection);
}

void pn_frames_add_blank(PnDocument *draft, PnSelection *selection)
{
    const PnFrame *current = pn_selection_frame(selection, draft);
    PnFrame *blank = pn_node_new(&pn_frame_schema);
    if (current)
        blank->duration = current->duration;
    insert_frames(draft, selection, (const PnFrame *[]){blank}, 1);
    pn_node_unref(blank);
}

bool pn_frames_delete(PnDocument *draft, PnSelection *selection, GError **error)
{
    const PnAction *action = pn_selection_action(selection, draft);
    PnList kept = {0};
    if (action)
        take(&kept, action, selection, false, 0, G_MAXUINT);
    if (kept.count == 0)
        return pn_refuse(error, _("An action needs at least one frame."));
    guint first = 0;
    while (!pn_selection_has_frame(selection, first))
        first++;
    pn_frames_replace(draft, selection, kept);
    pn_selection_set_frame(selection, MIN(first, kept.count - 1));
    return true;
}

void pn_frames_move(PnDocument *draft, PnSelection *selection, guint gap)
{
    const PnAction *action = pn_selection_action(selection, draft);
    const PnFrame *current = pn_selection_frame(selection, draft);
    if (!current)
        return;
    PnList all = {0};
    take(&all, action, selection, false, 0, gap);
    guint first = all.count;
    take(&all, action, selection, true, 0, G_MAXUINT);
    guint end = all.count;
    take(&all, action, selection, false, gap, G_MAXUINT);
    guint shown = pn_list_find_id(&all, current->node.id);
    pn_frames_replace(draft, selection, all);
    pn_selection_set_frame(selection, shown);
    for (guint i = first; i < end; i++)
        pn_selection_include(selection, i, i != shown);
}

void pn_frames_reverse(PnDocument *draft, PnSelection *selection)
{
    const PnAction *action = pn_selection_action(selection, draft);
    g_autoptr(GPtrArray) chosen = pn_selection_frames(selection, draft);
    if (chosen->len == 0)
        return;
    PnList all = {0};
    guint left = chosen->len;
    PN_EACH(PnFrame, frame, action->frames) {
        if (chosen->len == 1)
            pn_list_insert(&all, 0, pn_node_ref(frame));
        else
            pn_list_append(&all,
                           pn_node_ref(pn_selection_has_frame(selection, frame_index) ? chosen->pdata[--left] : frame));
    }
    pn_frames_replace(draft, selection, all);
}

static void set_duration(PnFrame *frame, void *duration)
{
    frame->duration = CLAMP(*(double *)duration, 1, PN_MAX_DURATION_MS);
}

void pn_frames_set_duration(PnDocument *draft, const PnSelection *selection, PnScope scope, double duration)
{
    pn_scope_edit_frames(draft, selection, scope, set_duration, &duration);
}

void pn_frame_set_facing_offset(PnFrame *frame, int facing, const double offset[3])
{
    int index = pn_frame_find_facing_offset(frame, facing);
    if (offset) {
        PnFacingOffset *own = index < 0 ? pn_list_add(&frame->facing_offsets.any, &pn_facing_offset_schema)
                                        : PN_EDIT(frame->facing_offsets, index);
        own->facing = facing;
        memmove(own->offset, offset, sizeof own->offset);
    } else if (index >= 0) {
        pn_list_remove(&frame->facing_offsets.any, index);
    }
}

typedef struct {
    int facing; ///< -1 for the shared offset
    guint axis;
    double value;
} OffsetEdit;

static void set_offset(PnFrame *frame, void *data)
{
    const OffsetEdit *edit = data;
    int own = pn_frame_find_facing_offset(frame, edit->facing);
    if (own >= 0)
        ((PnFacingOffset *)PN_EDIT(frame->facing_offsets, own))->offset[edit->axis] = edit->value;
    else if (edit->facing < 0)
        frame->offset[edit->axis] = edit->value;
}

void pn_frames_set_offset(PnDocument *draft, const PnSelection *selection, PnScope scope, guint axis, double value)
{
    const PnFrame *current = pn_selection_frame(selection, draft);
    bool own = current && pn_frame_facing_offset(current, selection->facing);
    pn_scope_edit_frames(draft, selection, scope, set_offset, &(OffsetEdit){own ? selection->facing : -1, axis, value});
}

// The clipboard

static void note_source(G_GNUC_UNUSED const PnTrail *trail, PnRefers kind, G_GNUC_UNUSED const char *layer,
                        const char *name, void *sources)
{
    if (kind == PN_REFERS_SOURCE)
        g_hash_table_add(sources, (char *)name);
}

char *pn_frames_copy(const PnDocument *document, const PnSelection *selection)
{
    g_autoptr(GPtrArray) frames = pn_selection_frames(selection, document);
    if (frames->len == 0)
        return NULL;
    g_autoptr(PnDocument) clip = pn_document_new(document->name);
    clip->facing_count = document->facing_count;
    clip->first_facing = document->first_facing;
    PnAction *action = pn_document_add_action(clip, pn_selection_action(selection, document)->name);
    for (guint i = 0; i < frames->len; i++)
        pn_list_append(&action->frames.any, pn_node_ref(frames->pdata[i]));
    PN_EACH(PnLayer, layer, document->layers)
        pn_list_append(&clip->layers.any, pn_node_ref(layer));
    g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
    pn_document_each_reference(clip, note_source, used);
    PN_EACH(PnSource, source, document->sources)
        if (g_hash_table_contains(used, source->name))
            pn_list_append(&clip->sources.any, pn_node_ref(source));
    g_autoptr(GBytes) text = pn_node_serialize(clip, NULL, PN_PROJECT_FORMAT);
    return g_strndup(g_bytes_get_data(text, NULL), g_bytes_get_size(text));
}

/// Gives each of the clip's sources the name that its file has, or can have, in the project.
static void adopt_sources(PnDocument *draft, PnDocument *clip)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < clip->sources.count; i++) {
        const PnSource *source = clip->sources.at[i];
        const char *name = NULL;
        PN_EACH(PnSource, own, draft->sources)
            if (own->path == source->path && own->kind == source->kind && (!name || own->name == source->name))
                name = own->name;
        if (!name) {
            PnSource *added = pn_node_duplicate(source);
            added->name = name = pn_list_free_name(&draft->sources.any, source->name);
            // Follow its pixels only; its other frames and tags are not this project's.
            added->checksum = NULL;
            pn_list_clear(&added->layers.any);
            pn_list_clear(&added->clips.any);
            pn_list_append(&draft->sources.any, added);
        }
        g_ptr_array_add(names, (char *)name);
    }
    // By way of names that nothing has, since one source's new name may be another's old one.
    for (guint pass = 0; pass < 2; pass++) {
        for (guint i = 0; i < clip->sources.count; i++) {
            g_autofree char *passing = g_strdup_printf("\n%u", i);
            if (clip->sources.at[i]->name != names->pdata[i])
                pn_document_rename(clip, PN_REFERS_SOURCE, NULL, clip->sources.at[i]->name,
                                   pass == 0 ? passing : names->pdata[i], NULL);
        }
    }
}

static void adopt_layers(PnDocument *draft, const PnDocument *clip)
{
    PN_EACH(PnLayer, layer, clip->layers) {
        int index = pn_list_find(&draft->layers.any, layer->name);
        if (index < 0) {
            pn_list_append(&draft->layers.any, pn_node_ref(layer));
            continue;
        }
        PN_EACH(PnPart, part, layer->parts)
            if (pn_list_find(&draft->layers.at[index]->parts.any, part->name) < 0)
                pn_list_append(&((PnLayer *)PN_EDIT(draft->layers, index))->parts.any, pn_node_ref(part));
    }
}

static void adapt_frame(PnFrame *frame, GPtrArray *targets)
{
    for (guint i = frame->branches.count; i-- > 0;)
        if (!g_ptr_array_find(targets, frame->branches.at[i]->to, NULL))
            pn_list_remove(&frame->branches.any, i);
    // A pasted frame is the artist's own: the live link must not move or drop it with the one it came from.
    frame->link = NULL;
}

bool pn_frames_paste(PnDocument *draft, PnSelection *selection, const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(PnDocument) clip = pn_node_parse(bytes, "/", PN_PROJECT_FORMAT, &pn_document_schema, NULL);
    if (!clip || clip->actions.count == 0 || clip->actions.at[0]->frames.count == 0)
        return pn_refuse(error, _("The clipboard holds no frames."));
    // With none mirrored, since a drawing that lands in a mirrored facing shows there, and need not be dropped.
    pn_document_set_facings(clip, (PnFacings){.count = draft->facing_count, .first = draft->first_facing},
                            PN_KEEP_ANGLES);
    adopt_sources(draft, clip);
    adopt_layers(draft, clip);
    PnAction *action = PN_EDIT(clip->actions, 0);
    g_autoptr(GPtrArray) targets = g_ptr_array_new();
    pn_document_branch_targets(draft, targets);
    for (guint i = 0; i < action->frames.count; i++)
        adapt_frame(PN_EDIT(action->frames, i), targets);
    if (pn_selection_action(selection, draft)) {
        insert_frames(draft, selection, action->frames.at, action->frames.count);
    } else {
        pn_list_append(&draft->actions.any, pn_node_ref(action));
        selection->action = action->node.id;
    }
    return true;
}
