#include "core/workspace/files/project-file.h"

#include <glib/gi18n.h>

#include "core/document/document-file.h"
#include "core/node/file.h"
#include "core/task/task.h"
#include "core/workspace/files/copy-sample-art.h"

/// Other programs often write in several steps.
enum { SETTLE_MS = 200 };

struct _PnProjectFile {
    GObject parent;
    PnWorkspace *workspace;
    const char *lender;
    guint generation;         ///< counts the projects opened, so that late news of an earlier one is dropped
    const char *stamp, *seen; ///< what the workspace descends from, and what was last found on disk
    PnDiskState state;
    char *reason;
    GQueue saves; ///< of Job; the first is being written
    GFileMonitor *monitor;
    guint timer;
    bool wants_reload;
    const PnDocument *lost; ///< while the file is unreadable: what it held, if nothing was unsaved then
};

G_DEFINE_FINAL_TYPE(PnProjectFile, pn_project_file, G_TYPE_OBJECT)

/// A save, or a look at the file.
typedef struct {
    guint generation;
    const char *path;
    const char *expected, *stamp;
    PnDocument *document;
    char *reason;
    const char *lender;
    PnArtStore *art;
    bool gathered; ///< `document` was pointed at copies of the files that it had borrowed
    void (*saved)(void *data, const GError *error);
    void *data;
} Job;

static void job_free(void *data)
{
    Job *job = data;
    pn_node_unref(job->document);
    g_clear_pointer(&job->art, pn_art_store_unref);
    g_free(job->reason);
}

static void set_state(PnProjectFile *self, PnDiskState state, const char *reason)
{
    self->state = state;
    if (state != PN_DISK_UNREADABLE)
        g_clear_pointer(&self->lost, pn_node_unref);
    g_free(self->reason);
    self->reason = g_strdup(reason);
    g_signal_emit_by_name(self, "changed");
}

// Watching

// The workspace is told that the file holds something else, whatever it is.
static void mark_unsaved(PnProjectFile *self, const char *path)
{
    g_autoptr(PnDocument) other = pn_document_new(NULL);
    pn_workspace_mark_saved(self->workspace, other, path);
}

// A document read afresh has new ids, so the selection is carried over by name.
static PnSelection selection_in(PnProjectFile *self, const PnDocument *fresh)
{
    PnSelection selection = *pn_workspace_selection(self->workspace);
    const PnAction *action = pn_selection_action(&selection, pn_workspace_document(self->workspace));
    const PnLayer *layer = pn_selection_layer(&selection, pn_workspace_document(self->workspace));
    action = action ? pn_document_action(fresh, action->name) : NULL;
    layer = layer ? pn_document_layer(fresh, layer->name) : NULL;
    selection.action = action ? action->node.id : 0;
    selection.layer = layer ? layer->node.id : 0;
    pn_selection_fit(&selection, fresh);
    return selection;
}

static void take_in(PnProjectFile *self, const Job *job)
{
    PnSelection selection = selection_in(self, job->document);
    self->stamp = job->stamp;
    pn_workspace_commit(self->workspace, pn_node_copy(job->document), _("Reload"), NULL, &selection);
    pn_workspace_mark_saved(self->workspace, pn_workspace_document(self->workspace), job->path);
    set_state(self, PN_DISK_IN_STEP, NULL);
    pn_workspace_notify(self->workspace, true, "%s", _("Reloaded the changes that another program made"));
}

static void inspect(void *data, PnTask *task G_GNUC_UNUSED)
{
    Job *job = data;
    job->stamp = pn_file_checksum(job->path);
    if (!job->stamp || job->stamp != job->expected) {
        g_autoptr(GError) error = NULL;
        job->document = pn_project_read(job->path, &error);
        job->reason = error ? g_strdup(error->message) : NULL;
    }
}

static void inspected(void *owner, void *data, const GError *error G_GNUC_UNUSED)
{
    PnProjectFile *self = owner;
    const Job *job = data;
    if (job->generation != self->generation || pn_project_file_is_saving(self) ||
        g_strcmp0(job->path, pn_workspace_path(self->workspace)) != 0)
        return;
    bool wanted = self->wants_reload;
    self->wants_reload = false;
    self->seen = job->stamp;
    const PnDocument *document = pn_workspace_document(self->workspace);
    if (self->lost && !job->reason)
        pn_workspace_mark_saved(self->workspace, self->lost, job->path);
    if (job->reason) {
        if (!self->lost && !pn_workspace_is_modified(self->workspace))
            self->lost = pn_node_ref(document);
        mark_unsaved(self, job->path);
        set_state(self, PN_DISK_UNREADABLE, job->reason);
    } else if (job->stamp == self->stamp && !wanted) {
        set_state(self, PN_DISK_IN_STEP, NULL);
    } else if (job->document && (wanted || !pn_workspace_is_modified(self->workspace))) {
        take_in(self, job);
    } else {
        set_state(self, PN_DISK_CHANGED, NULL);
    }
}

static void look(PnProjectFile *self)
{
    static const PnTaskKind looking = {sizeof(Job), inspect, job_free, inspected, .order = PN_TASK_SAVES};
    pn_task_start(
        &looking, self,
        &(Job){self->generation, pn_name(pn_workspace_path(self->workspace)), self->wants_reload ? NULL : self->stamp});
}

static gboolean settled(void *data)
{
    PnProjectFile *self = data;
    if (pn_project_file_is_saving(self))
        return G_SOURCE_CONTINUE;
    self->timer = 0;
    look(self);
    return G_SOURCE_REMOVE;
}

static void look_soon(PnProjectFile *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    self->timer = g_timeout_add(SETTLE_MS, settled, self);
}

static void stop_watching(PnProjectFile *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    if (self->monitor)
        g_signal_handlers_disconnect_by_data(self->monitor, self);
    g_clear_object(&self->monitor);
}

static void watch(PnProjectFile *self, const char *path)
{
    stop_watching(self);
    if (!path)
        return;
    g_autoptr(GFile) file = g_file_new_for_path(path);
    self->monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL);
    if (self->monitor)
        g_signal_connect_swapped(self->monitor, "changed", G_CALLBACK(look_soon), self);
    look_soon(self);
}

void pn_project_file_open(PnProjectFile *self, const PnProject *project)
{
    pn_workspace_open_compiled(self->workspace, project->character, project->path, project->modified);
    self->generation++;
    self->stamp = self->seen = project->stamp;
    self->wants_reload = false;
    watch(self, project->path);
    set_state(self, PN_DISK_IN_STEP, NULL);
}

void pn_project_file_reload(PnProjectFile *self)
{
    if (!pn_workspace_path(self->workspace))
        return;
    self->wants_reload = true;
    look_soon(self);
}

void pn_project_file_keep(PnProjectFile *self)
{
    self->stamp = self->seen;
    if (self->state != PN_DISK_IN_STEP)
        mark_unsaved(self, pn_workspace_path(self->workspace));
    set_state(self, PN_DISK_IN_STEP, NULL);
}

// Saving

static bool gather(Job *job, GError **error)
{
    g_autoptr(PnDocument) draft = pn_node_copy(job->document);
    int count = job->lender ? pn_copy_sample_art(draft, job->lender, job->path, error) : 0;
    job->gathered = count > 0;
    if (job->gathered) {
        pn_art_store_load(job->art, draft, NULL); // or the window would wait for the copies to be read
        pn_node_unref(job->document);
        job->document = g_steal_pointer(&draft);
    }
    return count >= 0;
}

// The project may have been edited since the save began, so it is pointed at the copies afresh.
static void use_copies(PnProjectFile *self, const Job *job)
{
    g_autoptr(PnDocument) draft = pn_workspace_draft(self->workspace);
    if (pn_copy_sample_art(draft, job->lender, job->path, NULL) > 0)
        pn_workspace_amend(self->workspace, g_steal_pointer(&draft));
}

static void write_file(void *data, PnTask *task)
{
    Job *job = data;
    job->stamp = job->expected ? pn_file_checksum(job->path) : NULL;
    if (job->stamp && job->stamp != job->expected) {
        g_autofree char *name = g_filename_display_basename(job->path);
        g_set_error(&task->error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG, _("Another program has changed “%s”."), name);
    } else if (gather(job, &task->error) && pn_document_save(job->document, job->path, &task->error)) {
        job->stamp = pn_file_checksum(job->path);
    }
}

static void start_save(PnProjectFile *self);

static void written(void *owner, void *data, const GError *error)
{
    g_autoptr(PnProjectFile) self = owner;
    const Job *job = data;
    g_free(g_queue_pop_head(&self->saves));
    bool current = job->generation == self->generation;
    if (current && !error) {
        self->stamp = self->seen = job->stamp;
        set_state(self, PN_DISK_IN_STEP, NULL);
        if (g_strcmp0(job->path, pn_workspace_path(self->workspace)) != 0)
            watch(self, job->path);
        if (job->gathered)
            use_copies(self, job);
        pn_workspace_mark_saved(self->workspace, job->document, job->path);
    } else if (current && g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG)) {
        self->seen = job->stamp;
    }
    if (pn_project_file_is_saving(self))
        start_save(self);
    g_signal_emit_by_name(self, "changed");
    job->saved(job->data, error);
}

// One at a time, because each must expect to find what the one before it wrote.
static void start_save(PnProjectFile *self)
{
    Job *job = g_queue_peek_head(&self->saves);
    if (job->generation == self->generation && g_strcmp0(job->path, pn_workspace_path(self->workspace)) == 0)
        job->expected = self->stamp;
    static const PnTaskKind saving = {sizeof(Job), write_file, job_free, written, .order = PN_TASK_SAVES};
    pn_task_start(&saving, g_object_ref(self), job);
}

void pn_project_file_save(PnProjectFile *self, const char *path, void (*saved)(void *data, const GError *error),
                          void *data)
{
    pn_workspace_end_gesture(self->workspace);
    g_autofree char *absolute = pn_path_absolute(path, NULL);
    Job job = {self->generation, pn_name(absolute), .lender = self->lender, .saved = saved, .data = data};
    job.document = pn_node_ref(pn_workspace_document(self->workspace));
    job.art = pn_art_store_ref(pn_workspace_art(self->workspace));
    g_queue_push_tail(&self->saves, g_memdup2(&job, sizeof job));
    if (self->saves.length == 1)
        start_save(self);
    g_signal_emit_by_name(self, "changed");
}

bool pn_project_file_is_saving(PnProjectFile *self)
{
    return self->saves.length > 0;
}

PnDiskState pn_project_file_state(PnProjectFile *self)
{
    return self->state;
}

const char *pn_project_file_reason(PnProjectFile *self)
{
    return self->reason;
}

const char *pn_project_file_checksum(PnProjectFile *self)
{
    return self->stamp;
}

PnProjectFile *pn_project_file_new(PnWorkspace *workspace, const char *lender)
{
    PnProjectFile *self = g_object_new(PN_TYPE_PROJECT_FILE, NULL);
    self->workspace = g_object_ref(workspace);
    self->lender = pn_name(lender);
    return self;
}

static void finalize(GObject *object)
{
    PnProjectFile *self = PN_PROJECT_FILE(object);
    stop_watching(self);
    g_object_unref(self->workspace);
    g_free(self->reason);
    pn_node_unref(self->lost);
    G_OBJECT_CLASS(pn_project_file_parent_class)->finalize(object);
}

static void pn_project_file_class_init(PnProjectFileClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("changed", PN_TYPE_PROJECT_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void pn_project_file_init(PnProjectFile *self G_GNUC_UNUSED)
{
}
