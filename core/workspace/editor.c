#include "core/workspace/editor.h"

#include <string.h>

#include "core/node/file.h"
#include "core/task/task.h"

G_DEFINE_ABSTRACT_TYPE(PnEditor, pn_editor, G_TYPE_OBJECT)

static guint changed_signal, message_signal;

/// The versions of a document, which in a large project are too many nodes to free while other windows wait.
typedef struct {
    const void *present, *saved;
    PnHistory *history;
} Remains;

static void free_remains(void *data, PnTask *task G_GNUC_UNUSED)
{
    Remains *remains = data;
    pn_node_unref(remains->present);
    pn_node_unref(remains->saved);
    pn_history_free(remains->history);
}

static void finalize(GObject *object)
{
    static const PnTaskKind freeing = {sizeof(Remains), free_remains};
    PnEditor *self = PN_EDITOR(object);
    pn_task_start(&freeing, NULL, &(Remains){self->present.document, self->saved, self->history});
    G_OBJECT_CLASS(pn_editor_parent_class)->finalize(object);
}

static void pn_editor_class_init(PnEditorClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    changed_signal =
        g_signal_new("changed", PN_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
    message_signal = g_signal_new("message", PN_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                                  G_TYPE_STRING, G_TYPE_BOOLEAN);
}

static void pn_editor_init(PnEditor *self)
{
    self->history = pn_history_new(PN_MAX_UNDO_BYTES);
}

void pn_editor_announce(PnEditor *self, PnChange changes)
{
    g_signal_emit(self, changed_signal, 0, changes);
}

void pn_editor_notify(PnEditor *self, bool undoable, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *text = g_strdup_vprintf(format, values);
    va_end(values);
    g_signal_emit(self, message_signal, 0, text, (gboolean)undoable);
}

// The document and its file

static void set_node(const void **member, const void *node)
{
    const void *old = *member;
    *member = node ? pn_node_ref(node) : NULL;
    pn_node_unref(old);
}

static void set_file(PnEditor *self, const void *saved, const char *path)
{
    g_autofree char *absolute = path ? pn_path_absolute(path, NULL) : NULL;
    self->path = pn_name(absolute);
    set_node(&self->saved, saved);
    self->gesture = NULL;
}

void pn_editor_open(PnEditor *self, const void *document, const char *path, bool modified)
{
    set_node(&self->present.document, document);
    self->present.selection = (PnSelection){0};
    pn_history_clear(self->history);
    set_file(self, modified ? NULL : document, path);
    PN_EDITOR_GET_CLASS(self)->follow(self);
    pn_editor_announce(self, PN_CHANGE_OPENED | (PN_CHANGE_OPENED - 1));
}

const void *pn_editor_document(PnEditor *self)
{
    return self->present.document;
}

const char *pn_editor_path(PnEditor *self)
{
    return self->path;
}

char *pn_editor_name(PnEditor *self)
{
    return self->path ? g_filename_display_basename(self->path) : g_strdup(PN_EDITOR_GET_CLASS(self)->untitled(self));
}

bool pn_editor_is_modified(PnEditor *self)
{
    return !pn_node_equal(self->saved, self->present.document);
}

void pn_editor_set_saved(PnEditor *self, const void *document, const char *path)
{
    set_file(self, document, path);
    pn_editor_announce(self, PN_CHANGE_FILE);
}

// Edits

static bool accepts(PnEditor *self, const void *document)
{
    const PnEditorClass *class = PN_EDITOR_GET_CLASS(self);
    return !class->accept || class->accept(self, document);
}

/// Tells of a new document, given how things stood before it.
static void announce_edit(PnEditor *self, const PnSelection *selection, bool was_modified)
{
    PnChange more = PN_EDITOR_GET_CLASS(self)->follow(self);
    bool moved = memcmp(selection, &self->present.selection, sizeof *selection) != 0;
    pn_editor_announce(self, PN_CHANGE_DOCUMENT | more | (moved ? PN_CHANGE_SELECTION : 0) |
                                 (was_modified != pn_editor_is_modified(self) ? PN_CHANGE_FILE : 0));
}

bool pn_editor_commit(PnEditor *self, void *draft, const char *label, const void *gesture, const PnSelection *selection)
{
    if (pn_node_equal(draft, self->present.document) || !accepts(self, draft)) {
        pn_node_unref(draft);
        return false;
    }
    bool was_modified = pn_editor_is_modified(self);
    PnSnapshot before = self->present;
    self->present = (PnSnapshot){draft, selection ? *selection : before.selection};
    if (gesture && gesture == self->gesture)
        pn_node_unref(before.document);
    else
        pn_history_record(self->history, &before, label);
    self->gesture = gesture;
    announce_edit(self, &before.selection, was_modified);
    return true;
}

void pn_editor_amend(PnEditor *self, void *draft)
{
    if (accepts(self, draft)) {
        bool was_modified = pn_editor_is_modified(self);
        PnSelection selection = self->present.selection;
        set_node(&self->present.document, draft);
        if (!was_modified)
            set_node(&self->saved, draft);
        announce_edit(self, &selection, was_modified);
    }
    pn_node_unref(draft);
}

void pn_editor_end_gesture(PnEditor *self)
{
    self->gesture = NULL;
}

const char *pn_editor_undo_label(PnEditor *self)
{
    return pn_history_undo_label(self->history);
}

const char *pn_editor_redo_label(PnEditor *self)
{
    return pn_history_redo_label(self->history);
}

static void travel(PnEditor *self, bool (*step)(PnHistory *history, PnSnapshot *present))
{
    bool was_modified = pn_editor_is_modified(self);
    PnSelection selection = self->present.selection;
    self->gesture = NULL;
    if (step(self->history, &self->present) && accepts(self, self->present.document))
        announce_edit(self, &selection, was_modified);
}

void pn_editor_undo(PnEditor *self)
{
    travel(self, pn_history_undo);
}

void pn_editor_redo(PnEditor *self)
{
    travel(self, pn_history_redo);
}
