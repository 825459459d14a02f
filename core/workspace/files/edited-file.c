#include "core/workspace/files/edited-file.h"

#include <glib/gi18n.h>

#include "core/document/document-file.h"

/// Other programs often write in several steps.
enum { SETTLE_MS = 200 };

struct _PnEditedFile {
    GObject parent;
    PnEditor *editor;
    const PnFileType *type;
    const char *lender;
    guint generation;            ///< counts the documents opened, so that late news of an earlier one is dropped
    const char *checksum, *seen; ///< of what the editor descends from, and of what was last found on disk
    const char *written;         ///< the checksum of the last save; only the thread that saves touches it
    PnDiskState state;
    char *reason;
    GFileMonitor *monitor;
    guint timer;
    bool wants_reload;
    const void *lost; ///< while the file is unreadable: what it held, if nothing was unsaved then
};

G_DEFINE_FINAL_TYPE(PnEditedFile, pn_edited_file, G_TYPE_OBJECT)

/// A save, or a look at the file.
typedef struct {
    PnEditedFile *file;
    guint generation;
    const char *path, *expected;
    const char *checksum; ///< of what was found or written
    void *document;
    // The rest is for saves.
    const char *own_path;
    bool follows_save; ///< which had not ended, so `expected` may be out of date
    PnArtStore *art;
    bool copied_art;
    PnSavedFunc saved;
    void *data;
} Job;

static void clear_job(void *data)
{
    Job *job = data;
    pn_node_unref(job->document);
    g_clear_pointer(&job->art, pn_art_store_unref);
    g_object_unref(job->file);
}

static void set_state(PnEditedFile *self, PnDiskState state, const char *reason)
{
    self->state = state;
    if (state != PN_DISK_UNREADABLE)
        g_clear_pointer(&self->lost, pn_node_unref);
    g_free(self->reason);
    self->reason = g_strdup(reason);
    g_signal_emit_by_name(self, "changed");
}

// Watching

static void take_in(PnEditedFile *self, const Job *job)
{
    PnEditor *editor = self->editor;
    const PnEditorClass *class = PN_EDITOR_GET_CLASS(editor);
    PnSelection selection = class->reselect ? class->reselect(editor, job->document) : (PnSelection){0};
    if (!pn_editor_commit(editor, pn_node_copy(job->document), _("Reload"), NULL, &selection) &&
        !pn_node_equal(job->document, pn_editor_document(editor))) {
        set_state(self, PN_DISK_CHANGED, NULL); // the editor refused it
        return;
    }
    self->checksum = job->checksum;
    pn_editor_set_saved(editor, pn_editor_document(editor), job->path);
    set_state(self, PN_DISK_IN_STEP, NULL);
    g_autofree char *name = pn_editor_name(editor);
    pn_editor_notify(editor, true, _("Reloaded the changes that another program made to “%s”"), name);
}

static void inspect(void *data, PnTask *task)
{
    Job *job = data;
    job->checksum = pn_file_checksum(job->path);
    if (!job->checksum || job->checksum != job->expected)
        job->document = job->file->type->read(job->path, &task->error);
}

static void inspected(void *owner, void *data, const GError *error)
{
    PnEditedFile *self = owner;
    PnEditor *editor = self->editor;
    const Job *job = data;
    if (job->generation != self->generation || pn_edited_file_is_saving(self) || job->path != pn_editor_path(editor))
        return;
    bool wanted = self->wants_reload;
    self->wants_reload = false;
    self->seen = job->checksum;
    if (self->lost && !error)
        pn_editor_set_saved(editor, self->lost, job->path);
    if (error) {
        if (!self->lost && !pn_editor_is_modified(editor))
            self->lost = pn_node_ref(pn_editor_document(editor));
        pn_editor_set_saved(editor, NULL, job->path);
        set_state(self, PN_DISK_UNREADABLE, error->message);
    } else if (job->checksum == self->checksum && !wanted) {
        set_state(self, PN_DISK_IN_STEP, NULL);
    } else if (job->document && (wanted || !pn_editor_is_modified(editor))) {
        take_in(self, job);
    } else {
        set_state(self, PN_DISK_CHANGED, NULL);
    }
}

static gboolean settled(void *data)
{
    static const PnTaskKind looking = {sizeof(Job), inspect, clear_job, inspected, .order = PN_TASK_SAVES};
    PnEditedFile *self = data;
    if (pn_edited_file_is_saving(self))
        return G_SOURCE_CONTINUE;
    self->timer = 0;
    Job job = {g_object_ref(self), self->generation, pn_editor_path(self->editor),
               self->wants_reload ? NULL : self->checksum};
    pn_task_start(&looking, self, &job);
    return G_SOURCE_REMOVE;
}

static void look_soon(PnEditedFile *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    self->timer = g_timeout_add(SETTLE_MS, settled, self);
}

/// @param path NULL only stops watching
static void watch(PnEditedFile *self, const char *path)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    if (self->monitor)
        g_signal_handlers_disconnect_by_data(self->monitor, self);
    g_clear_object(&self->monitor);
    if (!path)
        return;
    g_autoptr(GFile) file = g_file_new_for_path(path);
    self->monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL);
    if (self->monitor)
        g_signal_connect_swapped(self->monitor, "changed", G_CALLBACK(look_soon), self);
    look_soon(self);
}

void pn_edited_file_opened(PnEditedFile *self, const char *checksum)
{
    self->generation++;
    self->checksum = self->seen = checksum;
    self->wants_reload = false;
    watch(self, pn_editor_path(self->editor));
    set_state(self, PN_DISK_IN_STEP, NULL);
}

void pn_edited_file_reload(PnEditedFile *self)
{
    if (!pn_editor_path(self->editor))
        return;
    self->wants_reload = true;
    look_soon(self);
}

void pn_edited_file_keep(PnEditedFile *self)
{
    self->checksum = self->seen;
    if (self->state != PN_DISK_IN_STEP)
        pn_editor_set_saved(self->editor, NULL, pn_editor_path(self->editor));
    set_state(self, PN_DISK_IN_STEP, NULL);
}

// Saving

static bool copy_borrowed_art(Job *job, GError **error)
{
    g_autoptr(PnDocument) draft = pn_node_copy(job->document);
    int count = pn_copy_sample_art(draft, job->file->lender, job->path, error);
    job->copied_art = count > 0;
    if (job->copied_art) {
        pn_art_store_load(job->art, draft, NULL); // or the window would wait for the copies to be read
        pn_node_unref(job->document);
        job->document = g_steal_pointer(&draft);
    }
    return count >= 0;
}

// The project may have been edited since the save began, so it is pointed at the copies afresh.
static void use_copies(PnEditedFile *self, const Job *job)
{
    g_autoptr(PnDocument) draft = pn_node_copy(pn_editor_document(self->editor));
    if (pn_copy_sample_art(draft, self->lender, job->path, NULL) > 0)
        pn_editor_amend(self->editor, g_steal_pointer(&draft));
}

/// Reads the file itself, since notice of a change may come late or, from a network disk, never.
static bool check_unchanged(Job *job, GError **error)
{
    g_autofree char *target = pn_file_id(job->path), *own = pn_file_id(job->own_path);
    if (!target || g_strcmp0(target, own) != 0)
        return true;
    job->checksum = pn_file_checksum(job->path);
    if (job->checksum == job->expected || (job->follows_save && job->checksum == job->file->written))
        return true;
    g_autofree char *name = g_filename_display_basename(job->path);
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG, _("Another program has changed “%s”."), name);
    return false;
}

static void write_file(void *data, PnTask *task)
{
    Job *job = data;
    if ((!job->art || copy_borrowed_art(job, &task->error)) && check_unchanged(job, &task->error) &&
        pn_node_save(job->document, job->path, job->file->type->format, &task->error))
        job->checksum = job->file->written = pn_file_checksum(job->path);
}

static void written(void *owner, void *data, const GError *error)
{
    PnEditedFile *self = owner;
    const Job *job = data;
    bool current = job->generation == self->generation;
    if (current && !error) {
        self->checksum = self->seen = job->checksum;
        set_state(self, PN_DISK_IN_STEP, NULL);
        if (job->path != pn_editor_path(self->editor))
            watch(self, job->path);
        if (job->copied_art)
            use_copies(self, job);
        pn_editor_set_saved(self->editor, job->document, job->path);
    } else if (current && g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG)) {
        self->seen = job->checksum;
        look_soon(self);
    }
    job->saved(job->data, error);
}

static const PnTaskKind saving = {sizeof(Job), write_file, clear_job, written, .order = PN_TASK_SAVES};

void pn_edited_file_save(PnEditedFile *self, const char *path, PnSavedFunc saved, void *data)
{
    const PnEditorClass *class = PN_EDITOR_GET_CLASS(self->editor);
    g_autoptr(GError) error = NULL;
    if (class->prepare_save && !class->prepare_save(self->editor, &error)) {
        saved(data, error);
        return;
    }
    pn_editor_end_gesture(self->editor);
    g_autofree char *absolute = pn_path_absolute(path, NULL);
    Job job = {g_object_ref(self), self->generation, pn_name(absolute), self->checksum, .saved = saved, .data = data};
    job.document = pn_node_ref(pn_editor_document(self->editor));
    job.own_path = pn_editor_path(self->editor);
    job.follows_save = pn_edited_file_is_saving(self);
    job.art = self->lender ? pn_art_store_ref(pn_workspace_art(PN_WORKSPACE(self->editor))) : NULL;
    pn_task_start(&saving, self, &job);
}

bool pn_edited_file_is_saving(PnEditedFile *self)
{
    return pn_task_is_pending(&saving, self);
}

PnDiskState pn_edited_file_state(PnEditedFile *self)
{
    return self->state;
}

const char *pn_edited_file_reason(PnEditedFile *self)
{
    return self->reason;
}

const char *pn_edited_file_checksum(PnEditedFile *self)
{
    return self->checksum;
}

PnEditor *pn_edited_file_editor(PnEditedFile *self)
{
    return self->editor;
}

const PnFileType *pn_edited_file_type(PnEditedFile *self)
{
    return self->type;
}

PnEditedFile *pn_edited_file_new(PnEditor *editor, const PnFileType *type, const char *lender)
{
    PnEditedFile *self = g_object_new(pn_edited_file_get_type(), NULL);
    self->editor = g_object_ref(editor);
    self->type = type;
    self->lender = pn_name(lender);
    return self;
}

static void finalize(GObject *object)
{
    PnEditedFile *self = PN_EDITED_FILE(object);
    watch(self, NULL);
    g_object_unref(self->editor);
    g_free(self->reason);
    pn_node_unref(self->lost);
    G_OBJECT_CLASS(pn_edited_file_parent_class)->finalize(object);
}

static void pn_edited_file_class_init(PnEditedFileClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("changed", pn_edited_file_get_type(), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void pn_edited_file_init(PnEditedFile *self G_GNUC_UNUSED)
{
}
