#include "core/workspace/files/autosave.h"

#include <glib/gi18n.h>

#include "core/task/task.h"

enum { DELAY_MS = 1000 };

struct _PnAutosave {
    GObject parent;
    PnWorkspace *workspace;
    PnProjectFile *file;
    PnRecovery *draft; ///< NULL while there is nothing to lose
    guint timer;
    bool failing; ///< the artist has been told, and need not be told every second
};

G_DEFINE_FINAL_TYPE(PnAutosave, pn_autosave, G_TYPE_OBJECT)

typedef struct {
    PnRecovery *draft;
    const PnDocument *document; ///< NULL deletes the draft
    const char *path, *stamp;
} Job;

static void job_free(void *data)
{
    Job *job = data;
    pn_recovery_unref(job->draft);
    pn_node_unref(job->document);
}

static void work(void *data, PnTask *task)
{
    const Job *job = data;
    if (job->document)
        pn_recovery_write(job->draft, job->document, job->path, job->stamp, &task->error);
    else
        pn_recovery_delete(job->draft);
}

static void worked(void *owner, void *job G_GNUC_UNUSED, const GError *error)
{
    PnAutosave *self = owner;
    if (error && !self->failing)
        pn_workspace_notify(self->workspace, false, _("Unsaved work is not being backed up: %s"), error->message);
    self->failing = error != NULL;
}

static const PnTaskKind writing = {sizeof(Job), work, job_free, worked, .order = PN_TASK_SAVES};

void pn_autosave_discard(PnAutosave *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    if (self->draft)
        pn_task_start(&writing, self, &(Job){g_steal_pointer(&self->draft)});
}

void pn_autosave_flush(PnAutosave *self)
{
    if (!self->timer)
        return;
    g_clear_handle_id(&self->timer, g_source_remove);
    if (!self->draft)
        self->draft = pn_recovery_new();
    pn_task_start(&writing, self,
                  &(Job){pn_recovery_ref(self->draft), pn_node_ref(pn_workspace_document(self->workspace)),
                         pn_name(pn_workspace_path(self->workspace)), pn_project_file_checksum(self->file)});
}

static gboolean due(void *data)
{
    PnAutosave *self = data;
    if (pn_task_is_pending(&writing, self))
        return G_SOURCE_CONTINUE;
    pn_autosave_flush(self);
    return G_SOURCE_REMOVE;
}

// The wait is not renewed by later edits, or steady work would never be backed up.
static void workspace_changed(PnAutosave *self, PnChange changes)
{
    if (!(changes & (PN_CHANGE_DOCUMENT | PN_CHANGE_FILE)))
        return;
    if (!pn_workspace_is_modified(self->workspace))
        pn_autosave_discard(self);
    else if (!self->timer)
        self->timer = g_timeout_add(DELAY_MS, due, self);
}

void pn_autosave_adopt(PnAutosave *self, PnRecovery *draft)
{
    pn_autosave_discard(self);
    self->draft = pn_recovery_ref(draft);
}

PnAutosave *pn_autosave_new(PnWorkspace *workspace, PnProjectFile *file)
{
    PnAutosave *self = g_object_new(PN_TYPE_AUTOSAVE, NULL);
    self->workspace = g_object_ref(workspace);
    self->file = g_object_ref(file);
    g_signal_connect_object(workspace, "changed", G_CALLBACK(workspace_changed), self, G_CONNECT_SWAPPED);
    return self;
}

static void finalize(GObject *object)
{
    PnAutosave *self = PN_AUTOSAVE(object);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_pointer(&self->draft, pn_recovery_unref);
    g_object_unref(self->file);
    g_object_unref(self->workspace);
    G_OBJECT_CLASS(pn_autosave_parent_class)->finalize(object);
}

static void pn_autosave_class_init(PnAutosaveClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void pn_autosave_init(PnAutosave *self G_GNUC_UNUSED)
{
}
