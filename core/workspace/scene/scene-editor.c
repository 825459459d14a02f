#include "core/workspace/scene/scene-editor.h"

#include <glib/gi18n.h>

#include "core/edit/history.h"
#include "core/simulate/scene-player.h"
#include "core/workspace/play/player.h"

/// Stands for the workspace's character while that has no file.
#define UNSAVED_CHARACTER "/(the open character)"
/// The most real time that one call catches up with.
#define LONGEST_ELAPSE 0.1
#define LONGEST_WORK_MICROSECONDS 30000

struct _PnSceneEditor {
    GObject parent;
    PnWorkspace *workspace;
    const PnScene *scene, *saved;
    char *path;
    PnHistory *history;
    const void *gesture;
    PnId selected;
    int region;

    PnCharacterCache *characters;
    GHashTable *followers; ///< paths that stand for the workspace's character
    PnCharacter *followed;
    PnSceneRun *run;
    bool playing;
    double owed; ///< seconds that have passed, but not yet made a step
    int stick[2];
};
G_DEFINE_FINAL_TYPE(PnSceneEditor, pn_scene_editor, G_TYPE_OBJECT)

static guint changed_signal;

static void tell(PnSceneEditor *self, PnSceneChange changes)
{
    g_signal_emit(self, changed_signal, 0, changes);
}

static void drop_run(PnSceneEditor *self)
{
    g_clear_pointer(&self->run, pn_scene_run_free);
    self->owed = 0;
}

static void forget_characters(PnSceneEditor *self)
{
    drop_run(self);
    pn_character_cache_free(self->characters);
    self->characters = pn_character_cache_new();
    g_hash_table_remove_all(self->followers);
}

static void finalize(GObject *object)
{
    PnSceneEditor *self = PN_SCENE_EDITOR(object);
    drop_run(self);
    pn_character_cache_free(self->characters);
    g_hash_table_unref(self->followers);
    g_clear_pointer(&self->followed, pn_character_unref);
    pn_history_free(self->history);
    pn_node_unref(self->scene);
    pn_node_unref(self->saved);
    g_free(self->path);
    g_object_unref(self->workspace);
    G_OBJECT_CLASS(pn_scene_editor_parent_class)->finalize(object);
}

static void pn_scene_editor_class_init(PnSceneEditorClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    changed_signal = g_signal_new("changed", PN_TYPE_SCENE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                                  1, G_TYPE_UINT);
}

static void pn_scene_editor_init(PnSceneEditor *self)
{
    self->history = pn_history_new(PN_MAX_UNDO_BYTES);
    self->followers = g_hash_table_new(NULL, NULL);
}

static void workspace_changed(PnSceneEditor *self, PnChange changes)
{
    if (changes & PN_CHANGE_OPENED)
        forget_characters(self);
}

PnSceneEditor *pn_scene_editor_new(PnWorkspace *workspace)
{
    PnSceneEditor *self = g_object_new(PN_TYPE_SCENE_EDITOR, NULL);
    self->workspace = g_object_ref(workspace);
    g_signal_connect_object(workspace, "changed", G_CALLBACK(workspace_changed), self, G_CONNECT_SWAPPED);
    pn_scene_editor_open(self, NULL, NULL, false);
    return self;
}

PnWorkspace *pn_scene_editor_workspace(PnSceneEditor *self)
{
    return self->workspace;
}

static void set_file(PnSceneEditor *self, const char *path, const PnScene *saved)
{
    char *copy = g_strdup(path);
    g_free(self->path);
    self->path = copy;
    pn_node_unref(self->saved);
    self->saved = saved ? pn_node_ref(saved) : NULL;
}

void pn_scene_editor_open(PnSceneEditor *self, const PnScene *scene, const char *path, bool modified)
{
    pn_node_unref(self->scene);
    self->scene = scene ? pn_node_ref(scene) : pn_node_new(&pn_scene_schema);
    set_file(self, path, modified ? NULL : self->scene);
    pn_history_clear(self->history);
    forget_characters(self);
    self->gesture = NULL;
    self->selected = 0;
    self->region = self->scene->actors.count ? self->scene->actors.at[MAX(0, pn_scene_player(self->scene))]->region : 0;
    self->playing = false;
    tell(self, ~0U);
}

bool pn_scene_editor_save(PnSceneEditor *self, const char *path, GError **error)
{
    g_autoptr(PnScene) copy = pn_node_copy(self->scene);
    const char *character = pn_name(pn_workspace_path(self->workspace));
    pn_scene_replace_character(copy, pn_name(UNSAVED_CHARACTER), character);
    if (!character && !pn_node_equal(copy, self->scene))
        return pn_refuse(error, _("A scene names its characters by their files, so save the open character first."));
    if (!pn_scene_save(copy, path, error))
        return false;
    pn_node_unref(self->scene);
    self->scene = g_steal_pointer(&copy);
    self->gesture = NULL;
    set_file(self, path, self->scene);
    tell(self, PN_SCENE_FILE);
    return true;
}

const char *pn_scene_editor_path(PnSceneEditor *self)
{
    return self->path;
}

bool pn_scene_editor_is_modified(PnSceneEditor *self)
{
    return self->scene != self->saved;
}

const PnScene *pn_scene_editor_scene(PnSceneEditor *self)
{
    return self->scene;
}

PnScene *pn_scene_editor_draft(PnSceneEditor *self)
{
    return pn_node_copy(self->scene);
}

static void set_selected(PnSceneEditor *self, PnId id)
{
    const PnNode *node = pn_scene_find(self->scene, id);
    self->selected = node ? id : 0;
    if (node && node->schema != &pn_scene_spawn_schema)
        self->region = (int)pn_field_number(pn_schema_field(node->schema, "region"), node, 0);
}

static void edited(PnSceneEditor *self, PnId selected)
{
    set_selected(self, selected);
    drop_run(self);
    tell(self, PN_SCENE_EDITED | PN_SCENE_SELECTED | PN_SCENE_FILE);
}

/// A snapshot has no place for a scene's selection, so it borrows the layer's.
static PnSnapshot present(PnSceneEditor *self)
{
    return (PnSnapshot){self->scene, {.layer = self->selected}};
}

void pn_scene_editor_commit(PnSceneEditor *self, PnScene *draft, const char *label, const void *gesture, PnId selected)
{
    if (pn_node_equal(draft, self->scene)) {
        pn_node_unref(draft);
        return;
    }
    PnSnapshot before = present(self);
    if (gesture && gesture == self->gesture)
        pn_node_unref(self->scene);
    else
        pn_history_record(self->history, &before, label);
    self->scene = draft;
    self->gesture = gesture;
    edited(self, selected);
}

void pn_scene_editor_end_gesture(PnSceneEditor *self)
{
    self->gesture = NULL;
}

const char *pn_scene_editor_undo_label(PnSceneEditor *self)
{
    return pn_history_undo_label(self->history);
}

const char *pn_scene_editor_redo_label(PnSceneEditor *self)
{
    return pn_history_redo_label(self->history);
}

static void travel(PnSceneEditor *self, bool (*move)(PnHistory *, PnSnapshot *))
{
    PnSnapshot snapshot = present(self);
    if (!move(self->history, &snapshot))
        return;
    self->scene = snapshot.document;
    self->gesture = NULL;
    edited(self, snapshot.selection.layer);
}

void pn_scene_editor_undo(PnSceneEditor *self)
{
    travel(self, pn_history_undo);
}

void pn_scene_editor_redo(PnSceneEditor *self)
{
    travel(self, pn_history_redo);
}

const PnNode *pn_scene_editor_selected(PnSceneEditor *self)
{
    return self->selected ? pn_scene_find(self->scene, self->selected) : NULL;
}

const PnSceneActor *pn_scene_editor_selected_actor(PnSceneEditor *self)
{
    const PnNode *node = pn_scene_editor_selected(self);
    return node && node->schema == &pn_scene_actor_schema ? (const PnSceneActor *)node : NULL;
}

void pn_scene_editor_select(PnSceneEditor *self, PnId id)
{
    self->gesture = NULL;
    set_selected(self, id);
    tell(self, PN_SCENE_SELECTED);
}

int pn_scene_editor_region(PnSceneEditor *self)
{
    return self->region;
}

void pn_scene_editor_show_region(PnSceneEditor *self, int region)
{
    self->region = region;
    pn_scene_editor_select(self, 0);
}

const char *pn_scene_editor_open_character(PnSceneEditor *self)
{
    const char *path = pn_workspace_path(self->workspace);
    return pn_name(path ? path : UNSAVED_CHARACTER);
}

/// A project with no file of its own, such as a copy of a sample, stands in for the character of the same name.
static bool stands_for_open_character(PnSceneEditor *self, const char *path)
{
    if (path == pn_scene_editor_open_character(self) || path == pn_name(UNSAVED_CHARACTER))
        return true;
    const PnCharacter *character =
        pn_workspace_path(self->workspace) ? NULL : pn_character_cache_open(self->characters, path, NULL);
    const char *name = pn_workspace_document(self->workspace)->name;
    return character && name && g_str_equal(pantin_character_info(character->runtime)->name, name);
}

/// Hands the workspace's latest character to the cast and the run.
static void follow_edits(PnSceneEditor *self)
{
    const PnCharacter *character = pn_workspace_character(self->workspace);
    if (character == self->followed)
        return;
    if (self->run && self->followed &&
        (pn_steps_differ(self->followed->document, character->document) ||
         !pn_scene_run_rebind(self->run, self->followed, character)))
        drop_run(self);
    if (self->run && self->run->fault)
        drop_run(self); // the edit may have mended it
    g_clear_pointer(&self->followed, pn_character_unref);
    self->followed = pn_character_ref(character);
    GHashTableIter paths;
    g_hash_table_iter_init(&paths, self->followers);
    for (void *path; g_hash_table_iter_next(&paths, &path, NULL);)
        pn_character_cache_set(self->characters, path, character);
}

const PnCharacter *pn_scene_editor_character(PnSceneEditor *self, const char *path)
{
    follow_edits(self);
    if (path && !g_hash_table_contains(self->followers, path) && stands_for_open_character(self, path)) {
        g_hash_table_add(self->followers, (char *)path);
        pn_character_cache_set(self->characters, path, self->followed);
    }
    return path ? pn_character_cache_open(self->characters, path, NULL) : NULL;
}

PnSceneActor *pn_scene_editor_model(PnSceneEditor *self)
{
    const char *path =
        pn_workspace_document(self->workspace)->actions.count ? pn_scene_editor_open_character(self) : NULL;
    for (guint i = self->scene->actors.count; i > 0 && !path; i--)
        path = self->scene->actors.at[i - 1]->character;
    const PnCharacter *character = pn_scene_editor_character(self, path);
    const char *name = character ? pantin_character_info(character->runtime)->name : "";
    g_autofree char *id = g_strdelimit(g_strdup(*name ? name : _("actor")), " ", '-'); // a script names it in one word
    PnSceneActor *model = pn_node_new(&pn_scene_actor_schema);
    model->id = pn_name(id);
    model->character = path;
    model->region = self->region;
    return model;
}

PantinPerspective pn_scene_editor_perspective(PnSceneEditor *self)
{
    PN_EACH(PnSceneActor, actor, self->scene->actors) {
        const PnCharacter *character = pn_scene_editor_character(self, actor->character);
        if (character)
            return pantin_character_info(character->runtime)->perspective;
    }
    return (PantinPerspective)pn_workspace_document(self->workspace)->perspective;
}

PnSceneRun *pn_scene_editor_run(PnSceneEditor *self)
{
    follow_edits(self);
    if (self->run)
        return self->run;
    PN_EACH(PnSceneActor, actor, self->scene->actors)
        pn_scene_editor_character(self, actor->character);
    PN_EACH(PnSceneSpawn, spawn, self->scene->spawns)
        pn_scene_editor_character(self, spawn->character);
    self->run = pn_scene_run_new(self->scene, self->characters, 0, NULL);
    return self->run;
}

void pn_scene_editor_restart(PnSceneEditor *self)
{
    drop_run(self);
    tell(self, PN_SCENE_PLAYBACK);
}

bool pn_scene_editor_is_playing(PnSceneEditor *self)
{
    return self->playing;
}

void pn_scene_editor_set_playing(PnSceneEditor *self, bool playing)
{
    self->playing = playing;
    tell(self, PN_SCENE_PLAYBACK);
}

void pn_scene_editor_elapse(PnSceneEditor *self, double seconds)
{
    PnSceneRun *run = self->playing ? pn_scene_editor_run(self) : NULL;
    if (!run)
        return;
    const double step = (double)PN_SCENE_STEP / PANTIN_TICKS_PER_SECOND;
    gint64 deadline = g_get_monotonic_time() + LONGEST_WORK_MICROSECONDS;
    self->owed = MIN(self->owed + seconds, LONGEST_ELAPSE);
    while (self->owed >= step) {
        pn_scene_player_steer(run, pn_scene_editor_perspective(self), self->stick[0], self->stick[1]);
        pantin_world_step(run->world);
        pn_scene_run_drop_reports(run);
        self->owed = g_get_monotonic_time() < deadline ? self->owed - step : 0;
    }
}

void pn_scene_editor_push(PnSceneEditor *self, int x, int y)
{
    self->stick[0] = x;
    self->stick[1] = y;
}
