#include "core/workspace/workspace.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/edit/history.h"
#include "core/task/task.h"
#include "core/workspace/fitting.h"
#include "core/workspace/problems.h"

struct _PnWorkspace {
    GObject parent;
    PnSnapshot present;
    PnHistory *history;
    const void *gesture;

    char *path;
    const PnDocument *saved; ///< what `path` holds; NULL if there is work that no file holds

    PnCharacter *character;
    GPtrArray *problems;

    int playhead;
    PnScope scope;
    PnFitting fitting;
    PnLook look;
    GHashTable *locked; ///< of layer ids
};

G_DEFINE_FINAL_TYPE(PnWorkspace, pn_workspace, G_TYPE_OBJECT)

static guint changed_signal, message_signal;

static void announce(PnWorkspace *self, PnChange changes)
{
    if (changes & PN_CHANGE_PICTURE)
        pn_fitting_look(&self->fitting, self->character, true, &self->look);
    g_signal_emit(self, changed_signal, 0, changes);
}

typedef struct {
    PnDocument *document;
    PnArtStore *art;
    GPtrArray *problems;
} Check;

static void check(void *data, PnTask *task G_GNUC_UNUSED)
{
    Check *job = data;
    job->problems = pn_problems_collect(job->document, job->art);
}

static void clear_check(void *data)
{
    Check *job = data;
    pn_node_unref(job->document);
    pn_art_store_unref(job->art);
    g_clear_pointer(&job->problems, g_ptr_array_unref);
}

static void checked(void *owner, void *data, const GError *error G_GNUC_UNUSED)
{
    PnWorkspace *self = owner;
    g_clear_pointer(&self->problems, g_ptr_array_unref);
    self->problems = g_steal_pointer(&((Check *)data)->problems);
    announce(self, PN_CHANGE_PROBLEMS);
}

static const PnTaskKind checking = {sizeof(Check),           check,          clear_check, checked,
                                    .order = PN_TASK_LATEST, .pause_ms = 200};

/// The versions of a document, which in a large project are too many nodes to free while other windows wait.
typedef struct {
    const PnDocument *present, *saved;
    PnHistory *history;
    PnCharacter *character;
} Remains;

static void free_remains(void *data, PnTask *task G_GNUC_UNUSED)
{
    Remains *remains = data;
    pn_node_unref(remains->present);
    pn_node_unref(remains->saved);
    pn_history_free(remains->history);
    pn_character_unref(remains->character);
}

static void pn_workspace_finalize(GObject *object)
{
    PnWorkspace *self = PN_WORKSPACE(object);
    static const PnTaskKind freeing = {sizeof(Remains), free_remains};
    pn_task_start(&freeing, NULL, &(Remains){self->present.document, self->saved, self->history, self->character});
    g_clear_pointer(&self->problems, g_ptr_array_unref);
    g_hash_table_unref(self->fitting.parts);
    g_hash_table_unref(self->locked);
    g_free(self->path);
    G_OBJECT_CLASS(pn_workspace_parent_class)->finalize(object);
}

static void pn_workspace_class_init(PnWorkspaceClass *class)
{
    G_OBJECT_CLASS(class)->finalize = pn_workspace_finalize;
    changed_signal =
        g_signal_new("changed", PN_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
    message_signal = g_signal_new("message", PN_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                                  G_TYPE_STRING, G_TYPE_BOOLEAN);
}

static void pn_workspace_init(PnWorkspace *self)
{
    self->history = pn_history_new(PN_MAX_UNDO_BYTES);
    self->fitting.parts = g_hash_table_new(NULL, NULL);
    self->locked = g_hash_table_new(NULL, NULL);
    g_autoptr(PnDocument) empty = pn_document_new(NULL);
    pn_workspace_open(self, empty, NULL, NULL, false);
}

PnWorkspace *pn_workspace_new(void)
{
    return g_object_new(PN_TYPE_WORKSPACE, NULL);
}

void pn_workspace_notify(PnWorkspace *self, bool undoable, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *text = g_strdup_vprintf(format, values);
    va_end(values);
    g_signal_emit(self, message_signal, 0, text, (gboolean)undoable);
}

const GPtrArray *pn_workspace_problems(PnWorkspace *self)
{
    return self->problems;
}

// The document

/// A document that is too large is refused, and the artist told.
static PnCharacter *compile(PnWorkspace *self, const PnDocument *document, PnArtStore *art)
{
    g_autoptr(GError) error = NULL;
    PnCharacter *character = pn_character_new(document, art, &error);
    if (!character)
        pn_workspace_notify(self, false, _("That is too much for one character: %s"), error->message);
    return character;
}

static void set_character(PnWorkspace *self, const PnCharacter *character)
{
    PnCharacter *old = self->character;
    self->character = pn_character_ref(character);
    pn_character_unref(old);
    pn_task_start(&checking, self, &(Check){pn_node_ref(character->document), pn_art_store_ref(character->art)});
}

static bool build(PnWorkspace *self, const PnDocument *document)
{
    g_autoptr(PnCharacter) character = compile(self, document, pn_workspace_art(self));
    if (character)
        set_character(self, character);
    return character != NULL;
}

static void set_file(PnWorkspace *self, const PnDocument *saved, const char *path)
{
    g_autofree char *old_path = self->path;
    const PnDocument *old_saved = self->saved;
    self->path = path ? g_canonicalize_filename(path, NULL) : NULL;
    self->saved = saved ? pn_node_ref(saved) : NULL;
    pn_node_unref(old_saved);
    self->gesture = NULL;
}

void pn_workspace_open(PnWorkspace *self, const PnDocument *document, PnArtStore *art, const char *path, bool modified)
{
    g_autoptr(PnCharacter) character = compile(self, document, art);
    if (character)
        pn_workspace_open_compiled(self, character, path, modified);
}

void pn_workspace_open_compiled(PnWorkspace *self, const PnCharacter *character, const char *path, bool modified)
{
    const PnDocument *document = character->document;
    set_character(self, character);
    pn_node_unref(self->present.document);
    self->present = (PnSnapshot){pn_node_ref(document)};
    pn_selection_fit(&self->present.selection, document);
    pn_history_clear(self->history);
    g_clear_pointer(&self->problems, g_ptr_array_unref);
    set_file(self, modified ? NULL : document, path);
    self->playhead = -1;
    self->scope = PN_SCOPE_ALL;
    self->fitting.outfit = self->fitting.solo = 0;
    g_hash_table_remove_all(self->fitting.parts);
    g_hash_table_remove_all(self->locked);
    announce(self, PN_CHANGE_OPENED | (PN_CHANGE_OPENED - 1));
}

const char *pn_workspace_path(PnWorkspace *self)
{
    return self->path;
}

bool pn_workspace_is_modified(PnWorkspace *self)
{
    return !pn_node_equal(self->saved, self->present.document);
}

void pn_workspace_mark_saved(PnWorkspace *self, const PnDocument *document, const char *path)
{
    set_file(self, document, path);
    announce(self, PN_CHANGE_FILE);
}

const PnDocument *pn_workspace_document(PnWorkspace *self)
{
    return self->present.document;
}

const PnCharacter *pn_workspace_character(PnWorkspace *self)
{
    return self->character;
}

PnArtStore *pn_workspace_art(PnWorkspace *self)
{
    return self->character->art;
}

void pn_workspace_art_changed(PnWorkspace *self)
{
    if (build(self, self->present.document))
        announce(self, PN_CHANGE_PICTURE);
}

// Edits

PnDocument *pn_workspace_draft(PnWorkspace *self)
{
    return pn_node_copy(self->present.document);
}

/// Tells of a new document, given how things stood before it.
static void announce_edit(PnWorkspace *self, const PnSelection *selection, bool was_modified)
{
    pn_selection_fit(&self->present.selection, self->present.document);
    bool moved = memcmp(selection, &self->present.selection, sizeof *selection) != 0;
    announce(self, PN_CHANGE_DOCUMENT | PN_CHANGE_PICTURE | (moved ? PN_CHANGE_SELECTION : 0) |
                       (was_modified != pn_workspace_is_modified(self) ? PN_CHANGE_FILE : 0));
}

void pn_workspace_commit(PnWorkspace *self, PnDocument *draft, const char *label, const void *gesture,
                         const PnSelection *selection)
{
    if (pn_node_equal(draft, self->present.document) || !build(self, draft)) {
        pn_node_unref(draft);
        if (selection)
            pn_workspace_select(self, selection);
        return;
    }
    bool was_modified = pn_workspace_is_modified(self);
    PnSnapshot before = self->present;
    self->present = (PnSnapshot){draft, selection ? *selection : before.selection};
    if (gesture && gesture == self->gesture)
        pn_node_unref(before.document);
    else
        pn_history_record(self->history, &before, label);
    self->gesture = gesture;
    announce_edit(self, &before.selection, was_modified);
}

void pn_workspace_amend(PnWorkspace *self, PnDocument *draft)
{
    if (!build(self, draft)) {
        pn_node_unref(draft);
        return;
    }
    bool was_modified = pn_workspace_is_modified(self);
    PnSnapshot before = self->present;
    self->present.document = draft;
    pn_node_unref(before.document);
    if (!was_modified) {
        pn_node_unref(self->saved);
        self->saved = pn_node_ref(draft);
    }
    announce_edit(self, &before.selection, was_modified);
}

void pn_workspace_end_gesture(PnWorkspace *self)
{
    self->gesture = NULL;
}

const char *pn_workspace_undo_label(PnWorkspace *self)
{
    return pn_history_undo_label(self->history);
}

const char *pn_workspace_redo_label(PnWorkspace *self)
{
    return pn_history_redo_label(self->history);
}

static void travel(PnWorkspace *self, bool (*step)(PnHistory *history, PnSnapshot *present))
{
    bool was_modified = pn_workspace_is_modified(self);
    PnSelection selection = self->present.selection;
    self->gesture = NULL;
    if (step(self->history, &self->present) && build(self, self->present.document))
        announce_edit(self, &selection, was_modified);
}

void pn_workspace_undo(PnWorkspace *self)
{
    travel(self, pn_history_undo);
}

void pn_workspace_redo(PnWorkspace *self)
{
    travel(self, pn_history_redo);
}

// The selection

const PnSelection *pn_workspace_selection(PnWorkspace *self)
{
    return &self->present.selection;
}

void pn_workspace_select(PnWorkspace *self, const PnSelection *selection)
{
    PnSelection fitted = *selection;
    pn_selection_fit(&fitted, self->present.document);
    if (memcmp(&fitted, &self->present.selection, sizeof fitted) == 0)
        return;
    self->present.selection = fitted;
    self->gesture = NULL;
    announce(self, PN_CHANGE_SELECTION);
}

void pn_workspace_select_target(PnWorkspace *self, PnTarget target)
{
    PnSelection selection = self->present.selection;
    selection.activity = target.activity;
    if (target.layer)
        selection.layer = target.layer;
    if (target.action) {
        selection.action = target.action;
        selection.facing = target.facing;
        pn_selection_set_frame(&selection, target.frame);
    }
    pn_workspace_select(self, &selection);
}

int pn_workspace_playhead(PnWorkspace *self)
{
    const PnAction *action = pn_selection_action(pn_workspace_selection(self), pn_workspace_document(self));
    return action && self->playhead < (int)action->frames.count ? self->playhead : -1;
}

void pn_workspace_set_playhead(PnWorkspace *self, int frame)
{
    if (frame == self->playhead)
        return;
    self->playhead = frame;
    announce(self, PN_CHANGE_PLAYHEAD);
}

guint pn_workspace_shown_frame(PnWorkspace *self)
{
    int playhead = pn_workspace_playhead(self);
    return playhead < 0 ? pn_workspace_selection(self)->frame : (guint)playhead;
}

PnScope pn_workspace_scope(PnWorkspace *self)
{
    return self->scope;
}

void pn_workspace_set_scope(PnWorkspace *self, PnScope scope)
{
    if (scope == self->scope)
        return;
    self->scope = scope;
    self->gesture = NULL;
    announce(self, PN_CHANGE_SELECTION);
}

bool pn_workspace_is_locked(PnWorkspace *self, PnId layer)
{
    return g_hash_table_contains(self->locked, GUINT_TO_POINTER(layer));
}

void pn_workspace_set_locked(PnWorkspace *self, PnId layer, bool locked)
{
    if (locked ? g_hash_table_add(self->locked, GUINT_TO_POINTER(layer))
               : g_hash_table_remove(self->locked, GUINT_TO_POINTER(layer)))
        announce(self, PN_CHANGE_SELECTION);
}

// What is tried on

const PnLook *pn_workspace_look(PnWorkspace *self)
{
    return &self->look;
}

PnId pn_workspace_outfit(PnWorkspace *self)
{
    return self->fitting.outfit;
}

void pn_workspace_wear_outfit(PnWorkspace *self, PnId outfit)
{
    self->fitting.outfit = outfit;
    g_hash_table_remove_all(self->fitting.parts);
    announce(self, PN_CHANGE_PICTURE);
}

void pn_workspace_wear_part(PnWorkspace *self, PnId layer, PnId part)
{
    pn_fitting_wear(&self->fitting, self->character, layer, part);
    announce(self, PN_CHANGE_PICTURE);
}

const PnPart *pn_workspace_part(PnWorkspace *self, const PnLayer *layer)
{
    if (!layer || layer->parts.count == 0)
        return NULL;
    PnLook without_solo;
    if (self->fitting.solo)
        pn_fitting_look(&self->fitting, self->character, false, &without_solo);
    int index = pn_list_find_id(&pn_workspace_document(self)->layers.any, layer->node.id);
    int part = index < 0 ? 0 : (self->fitting.solo ? &without_solo : &self->look)->part[index];
    return layer->parts.at[CLAMP(part, 0, (int)layer->parts.count - 1)];
}

PnId pn_workspace_solo(PnWorkspace *self)
{
    return pn_list_find_id(&pn_workspace_document(self)->layers.any, self->fitting.solo) < 0 ? 0 : self->fitting.solo;
}

void pn_workspace_set_solo(PnWorkspace *self, PnId layer)
{
    self->fitting.solo = layer;
    announce(self, PN_CHANGE_PICTURE);
}
