// The files are looked at a few times a second, on another thread. Notices from the system would be quicker, but a
// network disk sends none, and they miss a folder or a link that is replaced above the file.

#include <glib/gi18n.h>

#include "core/merge/merge.h"
#include "core/task/task.h"
#include "core/workspace/files/base-link.h"
#include "core/workspace/files/project.h"

enum {
    LOOK_MS = 100,   ///< between looks, at the least
    REST_RATIO = 20, ///< on a slow disk, the pause is this many times as long as the look
    MOST_REST_MS = 5000,
    PATIENCE_MS = 3000, ///< before the artist is told that a file cannot be read
};

struct _PnLiveLink {
    GObject parent;
    PnWorkspace *workspace;
    PnBaseLink *base;
    guint64 change; ///< what the last look found
    guint next_look, complaint, idle;
};

G_DEFINE_FINAL_TYPE(PnLiveLink, pn_live_link, G_TYPE_OBJECT)

/// @return whether the project changed
static bool merge(PnLiveLink *self)
{
    g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
    PnDocument *merged = pn_merge_all(pn_workspace_document(self->workspace), pn_workspace_art(self->workspace), notes);
    bool changed = merged != NULL;
    if (merged)
        pn_workspace_amend(self->workspace, merged);
    if (notes->len == 1)
        pn_workspace_notify(self->workspace, false, "%s", (const char *)notes->pdata[0]);
    else if (notes->len > 1)
        pn_workspace_notify(self->workspace, false,
                            ngettext("%u thing in the changed art could not be matched; see Problems",
                                     "%u things in the changed art could not be matched; see Problems", notes->len),
                            notes->len);
    return changed;
}

static GError *first_failure(const PnDocument *document, PnArtStore *art)
{
    GError *error = NULL;
    for (guint i = 0; i < document->sources.count && !error; i++)
        pn_art_store_failed(art, document->sources.at[i], &error);
    return error;
}

static gboolean complain(void *data)
{
    PnLiveLink *self = data;
    self->complaint = 0;
    g_autoptr(GError) error = first_failure(pn_workspace_document(self->workspace), pn_workspace_art(self->workspace));
    if (error)
        pn_workspace_notify(self->workspace, false, _("The art was left as it was. %s"), error->message);
    return G_SOURCE_REMOVE;
}

// Looking

typedef struct {
    const PnDocument *document;
    PnArtStore *art;
    guint64 change;    ///< the last look's, and then this one's
    PnArtStore *fresh; ///< apart from `art`, so that the new pixels and the merged project appear together
    gint64 microseconds;
} Look;

static void look(void *data, PnTask *task)
{
    Look *job = data;
    g_autoptr(PnDocument) changed = pn_document_new(NULL);
    guint64 last = job->change;
    gint64 start = g_get_monotonic_time();
    job->change = 0;
    PN_EACH(PnSource, source, job->document->sources) {
        guint64 change = pn_art_store_change(job->art, source);
        job->change += change;
        if (change)
            pn_list_append(&changed->sources.any, pn_node_ref(source));
    }
    job->microseconds = g_get_monotonic_time() - start;
    // Files are read once they are the same at two looks in a row, and taken if they still are after the reading.
    if (!job->change || job->change != last)
        return;
    job->fresh = pn_art_store_new();
    pn_art_store_load(job->fresh, changed, task->cancellable);
    PN_EACH(PnSource, source, changed->sources)
        if (job->fresh && pn_art_store_change(job->fresh, source))
            g_clear_pointer(&job->fresh, pn_art_store_unref);
}

static void clear_look(void *data)
{
    Look *job = data;
    pn_node_unref(job->document);
    pn_art_store_unref(job->art);
    g_clear_pointer(&job->fresh, pn_art_store_unref);
}

static gboolean start_look(void *data);

static void finish_look(void *owner, void *data, const GError *error G_GNUC_UNUSED)
{
    PnLiveLink *self = owner;
    const Look *job = data;
    self->change = job->change;
    gint64 rest = job->change ? 0 : REST_RATIO * job->microseconds / 1000;
    self->next_look = g_timeout_add((guint)CLAMP(rest, LOOK_MS, MOST_REST_MS), start_look, self);
    if (!job->fresh)
        return;
    pn_art_store_replace(job->art, job->fresh);
    if (!merge(self))
        pn_workspace_art_changed(self->workspace);
    g_autoptr(GError) failure = first_failure(job->document, job->fresh);
    if (failure && !self->complaint)
        self->complaint = g_timeout_add(PATIENCE_MS, complain, self);
}

static const PnTaskKind looking = {sizeof(Look), look, clear_look, finish_look};

static gboolean start_look(void *data)
{
    PnLiveLink *self = data;
    self->next_look = 0;
    pn_task_start(&looking, self,
                  &(Look){pn_node_ref(pn_workspace_document(self->workspace)),
                          pn_art_store_ref(pn_workspace_art(self->workspace)), self->change});
    return G_SOURCE_REMOVE;
}

// A project may be older than its art: one that has just been opened, or one that undo has brought back.
static gboolean catch_up(void *data)
{
    PnLiveLink *self = data;
    self->idle = 0;
    merge(self);
    return G_SOURCE_REMOVE;
}

static void stop(PnLiveLink *self)
{
    pn_task_drop(&looking, self);
    g_clear_handle_id(&self->next_look, g_source_remove);
    g_clear_handle_id(&self->complaint, g_source_remove);
    g_clear_handle_id(&self->idle, g_source_remove);
}

static void workspace_changed(PnLiveLink *self, PnChange changes)
{
    if (changes & PN_CHANGE_OPENED) {
        stop(self);
        self->next_look = g_timeout_add(LOOK_MS, start_look, self);
    }
    if (changes & PN_CHANGE_DOCUMENT && !self->idle)
        self->idle = g_idle_add_full(G_PRIORITY_HIGH_IDLE, catch_up, self, NULL);
}

static void finalize(GObject *object)
{
    PnLiveLink *self = PN_LIVE_LINK(object);
    stop(self);
    g_signal_handlers_disconnect_by_data(self->workspace, self);
    g_object_unref(self->base);
    g_object_unref(self->workspace);
    G_OBJECT_CLASS(pn_live_link_parent_class)->finalize(object);
}

static void pn_live_link_class_init(PnLiveLinkClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void pn_live_link_init(PnLiveLink *self G_GNUC_UNUSED)
{
}

PnLiveLink *pn_live_link_new(PnWorkspace *workspace)
{
    PnLiveLink *self = g_object_new(pn_live_link_get_type(), NULL);
    self->workspace = g_object_ref(workspace);
    self->base = pn_base_link_new(workspace);
    g_signal_connect_swapped(workspace, "changed", G_CALLBACK(workspace_changed), self);
    workspace_changed(self, PN_CHANGE_OPENED | PN_CHANGE_DOCUMENT);
    return self;
}
