#include <glib/gi18n.h>

#include "core/workspace/files/recovery.h"

enum { DELAY_MS = 1000 };

struct _PnAutosave {
    GObject parent;
    PnEditor *editor;
    PnEditedFile *file;
    PnRecovery *recovery; ///< NULL while there is nothing to lose
    guint timer;
    bool failing; ///< the artist has been told, and need not be told every second
};

G_DEFINE_FINAL_TYPE(PnAutosave, pn_autosave, G_TYPE_OBJECT)

typedef struct {
    PnRecovery *recovery;
    const void *document; ///< NULL deletes the recovery
    const char *title, *path, *checksum;
} Job;

static void clear_job(void *data)
{
    Job *job = data;
    pn_recovery_unref(job->recovery);
    pn_node_unref(job->document);
}

static void work(void *data, PnTask *task)
{
    const Job *job = data;
    if (job->document)
        pn_recovery_write(job->recovery, job->document, job->title, job->path, job->checksum, &task->error);
    else
        pn_recovery_delete(job->recovery);
}

static void worked(void *owner, void *job G_GNUC_UNUSED, const GError *error)
{
    PnAutosave *self = owner;
    if (error && !self->failing)
        pn_editor_notify(self->editor, false, _("Unsaved work is not being backed up: %s"), error->message);
    self->failing = error != NULL;
}

static const PnTaskKind writing = {sizeof(Job), work, clear_job, worked, .order = PN_TASK_SAVES};

void pn_autosave_discard(PnAutosave *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    if (self->recovery)
        pn_task_start(&writing, self, &(Job){g_steal_pointer(&self->recovery)});
}

void pn_autosave_flush(PnAutosave *self)
{
    if (!self->timer)
        return;
    g_clear_handle_id(&self->timer, g_source_remove);
    if (!self->recovery)
        self->recovery = pn_recovery_new(pn_edited_file_type(self->file));
    g_autofree char *title = pn_editor_name(self->editor);
    pn_task_start(&writing, self,
                  &(Job){pn_recovery_ref(self->recovery), pn_node_ref(pn_editor_document(self->editor)), pn_name(title),
                         pn_editor_path(self->editor), pn_edited_file_checksum(self->file)});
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
static void editor_changed(PnAutosave *self, PnChange changes)
{
    if (!(changes & (PN_CHANGE_DOCUMENT | PN_CHANGE_FILE)))
        return;
    if (!pn_editor_is_modified(self->editor))
        pn_autosave_discard(self);
    else if (!self->timer)
        self->timer = g_timeout_add(DELAY_MS, due, self);
}

void pn_autosave_adopt(PnAutosave *self, PnRecovery *recovery)
{
    pn_autosave_discard(self);
    self->recovery = pn_recovery_ref(recovery);
}

PnAutosave *pn_autosave_new(PnEditedFile *file)
{
    PnAutosave *self = g_object_new(pn_autosave_get_type(), NULL);
    self->editor = pn_edited_file_editor(file);
    self->file = g_object_ref(file);
    g_signal_connect_object(self->editor, "changed", G_CALLBACK(editor_changed), self, G_CONNECT_SWAPPED);
    return self;
}

static void finalize(GObject *object)
{
    PnAutosave *self = PN_AUTOSAVE(object);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_pointer(&self->recovery, pn_recovery_unref);
    g_object_unref(self->file);
    G_OBJECT_CLASS(pn_autosave_parent_class)->finalize(object);
}

static void pn_autosave_class_init(PnAutosaveClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void pn_autosave_init(PnAutosave *self G_GNUC_UNUSED)
{
}
