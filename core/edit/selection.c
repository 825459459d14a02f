#include "core/edit/selection.h"

#include <string.h>

bool pn_selection_has_frame(const PnSelection *selection, guint frame)
{
    return frame == selection->frame || (frame < PN_MAX_FRAMES && selection->included[frame / 8] >> frame % 8 & 1);
}

void pn_selection_include(PnSelection *selection, guint frame, bool included)
{
    if (frame < PN_MAX_FRAMES)
        selection->included[frame / 8] = (selection->included[frame / 8] & ~(1 << frame % 8)) | included << frame % 8;
}

void pn_selection_set_frame(PnSelection *selection, guint frame)
{
    memset(selection->included, 0, sizeof selection->included);
    selection->frame = frame;
}

GPtrArray *pn_selection_frames(const PnSelection *selection, const PnDocument *document)
{
    GPtrArray *frames = g_ptr_array_new();
    const PnAction *action = pn_selection_action(selection, document);
    for (guint i = 0; action && i < action->frames.count; i++)
        if (pn_selection_has_frame(selection, i))
            g_ptr_array_add(frames, (void *)action->frames.at[i]);
    return frames;
}

void pn_selection_set_range(PnSelection *selection, guint anchor, guint frame)
{
    pn_selection_set_frame(selection, frame);
    for (guint i = MIN(anchor, frame); i <= MAX(anchor, frame); i++)
        pn_selection_include(selection, i, i != frame);
}

void pn_selection_extend(PnSelection *selection, guint frame)
{
    guint first = selection->frame, last = selection->frame;
    while (first > 0 && pn_selection_has_frame(selection, first - 1))
        first--;
    while (pn_selection_has_frame(selection, last + 1))
        last++;
    pn_selection_set_range(selection, selection->frame == first ? last : first, frame);
}

void pn_selection_toggle(PnSelection *selection, guint frame)
{
    if (!pn_selection_has_frame(selection, frame)) {
        pn_selection_include(selection, selection->frame, true);
        selection->frame = frame;
        return;
    }
    pn_selection_include(selection, frame, false);
    for (guint other = 0; selection->frame == frame && other < PN_MAX_FRAMES; other++)
        if (other != frame && pn_selection_has_frame(selection, other))
            selection->frame = other;
}

void pn_selection_fit(PnSelection *selection, const PnDocument *document)
{
    const PnAction *action = pn_selection_action(selection, document);
    if (!action) {
        action = document->actions.count > 0 ? document->actions.at[0] : NULL;
        selection->action = action ? action->node.id : 0;
        pn_selection_set_frame(selection, 0);
    }
    guint count = action ? action->frames.count : 0;
    selection->frame = MIN(selection->frame, MAX(count, 1) - 1);
    for (guint frame = count; frame < PN_MAX_FRAMES; frame++)
        pn_selection_include(selection, frame, false);
    if (!pn_selection_layer(selection, document))
        selection->layer = document->layers.count > 0 ? document->layers.at[document->layers.count - 1]->node.id : 0;
    if (pn_list_find_id(&document->activities.any, selection->activity) < 0)
        selection->activity = 0;
    if (selection->facing < 0 || selection->facing >= document->facing_count)
        selection->facing = 0;
}

const PnAction *pn_selection_action(const PnSelection *selection, const PnDocument *document)
{
    return pn_list_get_id(&document->actions.any, selection->action);
}

const PnFrame *pn_selection_frame(const PnSelection *selection, const PnDocument *document)
{
    const PnAction *action = pn_selection_action(selection, document);
    return action && selection->frame < action->frames.count ? action->frames.at[selection->frame] : NULL;
}

const PnLayer *pn_selection_layer(const PnSelection *selection, const PnDocument *document)
{
    return pn_list_get_id(&document->layers.any, selection->layer);
}

PnAction *pn_selection_edit_action(const PnSelection *selection, PnDocument *draft)
{
    return pn_list_edit_id(&draft->actions.any, selection->action);
}

PnFrame *pn_selection_edit_frame(const PnSelection *selection, PnDocument *draft)
{
    PnAction *action = pn_selection_edit_action(selection, draft);
    return action && selection->frame < action->frames.count ? PN_EDIT(action->frames, selection->frame) : NULL;
}

PnLayer *pn_selection_edit_layer(const PnSelection *selection, PnDocument *draft)
{
    return pn_list_edit_id(&draft->layers.any, selection->layer);
}

static bool includes_action(const PnSelection *selection, PnScope scope, const PnAction *action)
{
    return scope == PN_SCOPE_ALL || action->node.id == selection->action;
}

bool pn_scope_includes(const PnSelection *selection, PnScope scope, const PnAction *action, guint frame)
{
    return includes_action(selection, scope, action) &&
           (scope == PN_SCOPE_POSE ? frame == selection->frame
                                   : scope != PN_SCOPE_SELECTION || pn_selection_has_frame(selection, frame));
}

void pn_scope_edit_frames(PnDocument *draft, const PnSelection *selection, PnScope scope, PnFrameEdit edit, void *data)
{
    for (guint i = 0; i < draft->actions.count; i++) {
        if (!includes_action(selection, scope, draft->actions.at[i]))
            continue;
        PnAction *action = PN_EDIT(draft->actions, i);
        for (guint frame = 0; frame < action->frames.count; frame++)
            if (pn_scope_includes(selection, scope, action, frame))
                edit(PN_EDIT(action->frames, frame), data);
    }
}
