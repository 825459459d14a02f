#include "core/workspace/files/base-link.h"

#include <glib/gi18n.h>

#include "core/art/art-files.h"
#include "core/document/document-file.h"
#include "core/document/extends.h"
#include "core/task/task.h"
#include "core/workspace/files/project.h"

enum { LOOK_MS = 250 };

struct _PnBaseLink {
    GObject parent;
    PnWorkspace *workspace;
    guint timer;
    gsize seen, settled; ///< the state of the files and of the project's base: at the last look, and when last in step
};

G_DEFINE_FINAL_TYPE(PnBaseLink, pn_base_link, G_TYPE_OBJECT)

/// NULL if the files are as the project has them.
static PnDocument *read_changed_base(const PnDocument *document, GError **error)
{
    const PnDocument *each = document;
    while (each->base && pn_file_checksum(each->extends) == each->base->file_checksum)
        each = each->base;
    PnDocument *base = each->base ? pn_document_load_base(document->extends, NULL, error) : NULL;
    if (base)
        pn_respell_sources(base);
    return base;
}

PnDocument *pn_document_follow_base(const PnDocument *document, GError **error)
{
    g_autoptr(PnDocument) base = read_changed_base(document, error);
    return base ? pn_document_rebase(document, base, error) : NULL;
}

typedef struct {
    const PnDocument *document;
    gsize seen, settled, state;
    PnDocument *base;
} Look;

static void look(void *data, PnTask *task)
{
    Look *job = data;
    // The checksums are in it, so that an older base which undo brings back is noticed too.
    for (const PnDocument *each = job->document; each->base; each = each->base)
        job->state = pn_hash_text(job->state + pn_file_state(each->extends), each->base->file_checksum);
    // Other programs write in several steps, so the files are read once they are the same at two looks in a row.
    if (job->state == job->seen && job->state != job->settled)
        job->base = read_changed_base(job->document, &task->error);
}

static void clear_look(void *data)
{
    pn_node_unref(((Look *)data)->document);
    pn_node_unref(((Look *)data)->base);
}

static void finish_look(void *owner, void *data, const GError *error)
{
    PnBaseLink *self = owner;
    const Look *job = data;
    const PnDocument *document = pn_workspace_document(self->workspace);
    if (document->base != job->document->base)
        return;
    self->settled = job->state == job->seen ? job->state : 0;
    self->seen = job->state;
    g_autoptr(GError) cause = NULL;
    PnDocument *rebased = job->base ? pn_document_rebase(document, job->base, &cause) : NULL;
    if (rebased) {
        self->settled = 0;
        pn_workspace_amend(self->workspace, rebased);
    }
    if (error || cause)
        pn_workspace_notify(self->workspace, false, _("The project keeps its base as it last was. %s"),
                            (error ? error : cause)->message);
}

static const PnTaskKind looking = {sizeof(Look), look, clear_look, finish_look};

static gboolean start_look(void *data)
{
    PnBaseLink *self = data;
    const PnDocument *document = pn_workspace_document(self->workspace);
    if (document->base && !pn_task_is_pending(&looking, self))
        pn_task_start(&looking, self, &(Look){pn_node_ref(document), self->seen, self->settled});
    return G_SOURCE_CONTINUE;
}

static void finalize(GObject *object)
{
    PnBaseLink *self = PN_BASE_LINK(object);
    pn_task_drop(&looking, self);
    g_source_remove(self->timer);
    g_object_unref(self->workspace);
    G_OBJECT_CLASS(pn_base_link_parent_class)->finalize(object);
}

static void pn_base_link_class_init(PnBaseLinkClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void pn_base_link_init(PnBaseLink *self G_GNUC_UNUSED)
{
}

PnBaseLink *pn_base_link_new(PnWorkspace *workspace)
{
    PnBaseLink *self = g_object_new(PN_TYPE_BASE_LINK, NULL);
    self->workspace = g_object_ref(workspace);
    self->timer = g_timeout_add(LOOK_MS, start_look, self);
    return self;
}
