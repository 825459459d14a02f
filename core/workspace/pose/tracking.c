#include "core/workspace/pose/tracking.h"

#include <glib/gi18n.h>

#include "core/edit/marker-edit.h"
#include "core/tracking/anchor-track.h"
#include "core/workspace/pose/pose-picture.h"

typedef struct {
    PnWorkspace *workspace;
    const PnDocument *document;
    PnArtStore *art;
    const char *anchor, *layer, *part;
    PnTrackingFunc progress;
    GCancellable *cancellable;
    GArray *tracked;
} Job;

static void work(void *data, PnTask *task)
{
    Job *job = data;
    job->cancellable = g_object_ref(task->cancellable);
    job->tracked = pn_anchor_track(job->document, job->art, job->anchor, job->layer, job->part, task, &task->error);
}

static void clear(void *data)
{
    Job *job = data;
    g_object_unref(job->workspace);
    pn_node_unref(job->document);
    pn_art_store_unref(job->art);
    g_clear_object(&job->cancellable);
    g_clear_pointer(&job->tracked, g_array_unref);
}

static void commit(const Job *job)
{
    PnDocument *draft = pn_workspace_draft(job->workspace);
    pn_anchor_track_apply(draft, job->anchor, job->tracked);
    pn_workspace_commit(job->workspace, draft, _("Track Anchor"), NULL, NULL);
    guint count = job->tracked->len, doubts = pn_tracking_doubt_count(job->workspace, job->anchor);
    if (doubts)
        pn_workspace_notify(
            job->workspace, false,
            ngettext("Tracked “%s”. %u pose is doubtful.", "Tracked “%s”. %u poses are doubtful.", doubts), job->anchor,
            doubts);
    else
        pn_workspace_notify(job->workspace, false,
                            ngettext("Tracked “%s” in %u pose.", "Tracked “%s” in %u poses.", count), job->anchor,
                            count);
}

static void done(void *owner, void *data, const GError *error)
{
    const Job *job = data;
    bool cancelled = !job->cancellable || g_cancellable_is_cancelled(job->cancellable);
    if (!cancelled && !error)
        commit(job);
    else if (!cancelled)
        pn_workspace_notify(job->workspace, false, _("Cannot track: %s"), error->message);
    if (job->progress)
        job->progress(owner, 1);
}

static void tell_progress(void *owner, void *data, double fraction, G_GNUC_UNUSED double seconds)
{
    const Job *job = data;
    if (job->progress)
        job->progress(owner, MIN(fraction, 0.999));
}

static const PnTaskKind tracking = {sizeof(Job), work, clear, done, tell_progress, PN_TASK_LATEST};

void pn_tracking_start(PnWorkspace *workspace, const char *anchor, PnId id, void *owner, PnTrackingFunc progress)
{
    const PnDocument *document = pn_workspace_document(workspace);
    const PnLayer *layer = pn_list_get_id(&document->layers.any, id);
    const PnPart *part = layer ? pn_workspace_part(workspace, layer) : NULL;
    pn_task_start(&tracking, owner,
                  &(Job){g_object_ref(workspace), pn_node_ref(document), pn_art_store_ref(pn_workspace_art(workspace)),
                         pn_name(anchor), layer ? layer->name : pn_name(""), part ? part->name : NULL, progress});
}

void pn_tracking_cancel(void *owner)
{
    pn_task_cancel(&tracking, owner);
}

bool pn_tracking_is_running(void *owner)
{
    return pn_task_is_pending(&tracking, owner);
}

PnId pn_tracking_suggest_layer(PnWorkspace *workspace, const char *anchor)
{
    enum { NEAR = 3 };
    const PnCharacter *character = pn_workspace_character(workspace);
    const PnSelection *selection = pn_workspace_selection(workspace);
    g_autoptr(GArray) markers = pn_markers_seen(character->document, selection);
    int index = pn_markers_find(markers, (PnMarkerKey){false, pn_name(anchor)});
    PantinQuad quads[PN_MAX_LAYERS];
    guint count = index < 0 ? 0 : pn_pose_picture_quads(workspace, selection->frame, selection->facing, quads);
    for (guint i = 0; i < count; i++) {
        const PnLayer *layer = character->document->layers.at[quads[i].layer];
        const double *at = g_array_index(markers, PnMarker, index).edge;
        for (int dy = -NEAR; dy <= NEAR && layer->follows != pn_name(anchor); dy++)
            for (int dx = -NEAR; dx <= NEAR; dx++)
                if (pn_render_pick(character->renderer, &quads[i], 1, at[0] + dx, at[1] + dy) == 0)
                    return layer->node.id;
    }
    return selection->layer;
}

guint pn_tracking_doubt_count(PnWorkspace *workspace, const char *anchor)
{
    g_autoptr(GArray) doubts = pn_anchor_doubts(pn_workspace_document(workspace), anchor);
    return doubts->len;
}

/// A pose's place in the order of pn_anchor_doubts.
static gint64 rank(const PnDocument *document, PnId action, int facing, guint frame)
{
    return ((gint64)pn_list_find_id(&document->actions.any, action) * PN_MAX_FACINGS + facing) * PN_MAX_FRAMES + frame;
}

bool pn_tracking_step(PnWorkspace *workspace, const char *anchor, int way)
{
    const PnDocument *document = pn_workspace_document(workspace);
    const PnSelection *selection = pn_workspace_selection(workspace);
    g_autoptr(GArray) doubts = pn_anchor_doubts(document, anchor);
    gint64 here = rank(document, selection->action, selection->facing, selection->frame);
    const PnTarget *next = NULL;
    for (guint i = 0; i < doubts->len; i++) {
        const PnTarget *target = &g_array_index(doubts, PnTarget, way < 0 ? doubts->len - 1 - i : i);
        bool beyond = (rank(document, target->action, target->facing, target->frame) - here) * way > 0;
        next = !next || beyond ? target : next;
        if (beyond)
            break;
    }
    if (next)
        pn_workspace_select_target(workspace, *next);
    return next != NULL;
}
