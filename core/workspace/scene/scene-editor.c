#include "core/workspace/scene/scene-editor.h"

#include <glib/gi18n.h>

#include "core/node/file.h"
#include "core/simulate/scene-player.h"
#include "core/workspace/play/driver.h"

/// Stands for the workspace's character while that has no file.
#define UNSAVED_CHARACTER "/(the open character)"
/// The most real time that one call catches up with.
#define LONGEST_ELAPSE 0.1
#define LONGEST_WORK_MICROSECONDS 30000

struct _PnSceneEditor {
    PnEditor editor; ///< a scene's selection is one id, which it keeps as the layer's
    PnWorkspace *workspace;
    int region;

    PnCharacterCache *characters;
    GHashTable *followers; ///< paths that stand for the workspace's character
    PnCharacter *followed;
    PnSceneRun *run;
    bool playing;
    double owed; ///< seconds that have passed, but not yet made a step
    int stick[2];
};
G_DEFINE_FINAL_TYPE(PnSceneEditor, pn_scene_editor, PN_TYPE_EDITOR)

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
    g_object_unref(self->workspace);
    G_OBJECT_CLASS(pn_scene_editor_parent_class)->finalize(object);
}

static void set_selected(PnSceneEditor *self, PnId id)
{
    const PnNode *node = pn_scene_find(pn_scene_editor_scene(self), id);
    self->editor.present.selection.layer = node ? id : 0;
    if (node && pn_schema_find(node->schema, "region"))
        self->region = (int)pn_field_number(pn_schema_field(node->schema, "region"), node, 0);
}

static PnChange follow(PnEditor *editor)
{
    set_selected(PN_SCENE_EDITOR(editor), editor->present.selection.layer);
    drop_run(PN_SCENE_EDITOR(editor));
    return PN_CHANGE_SELECTION | PN_CHANGE_PICTURE;
}

static const char *untitled(PnEditor *editor G_GNUC_UNUSED)
{
    return _("Untitled scene");
}

static bool name_open_character(PnEditor *editor, GError **error)
{
    g_autoptr(PnScene) draft = pn_node_copy(editor->present.document);
    const char *character = pn_workspace_path(PN_SCENE_EDITOR(editor)->workspace);
    pn_scene_replace_character(draft, pn_name(UNSAVED_CHARACTER), character);
    if (pn_node_equal(draft, editor->present.document))
        return true;
    if (!character)
        return pn_refuse(error, _("A scene names its characters by their files, so save the open character first."));
    pn_editor_amend(editor, g_steal_pointer(&draft));
    return true;
}

static void pn_scene_editor_class_init(PnSceneEditorClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    class->parent_class.follow = follow;
    class->parent_class.untitled = untitled;
    class->parent_class.prepare_save = name_open_character;
}

static void pn_scene_editor_init(PnSceneEditor *self)
{
    self->followers = g_hash_table_new(NULL, NULL);
}

static void workspace_changed(PnSceneEditor *self, PnChange changes)
{
    if (changes & PN_CHANGE_OPENED)
        forget_characters(self);
}

/// The workspace's messages are the ones shown. Their Undo would be the character's, so it is not offered.
static void pass_message_on(PnSceneEditor *self, const char *text)
{
    pn_workspace_notify(self->workspace, false, "%s", text);
}

PnSceneEditor *pn_scene_editor_new(PnWorkspace *workspace)
{
    PnSceneEditor *self = g_object_new(PN_TYPE_SCENE_EDITOR, NULL);
    self->workspace = g_object_ref(workspace);
    g_signal_connect_object(workspace, "changed", G_CALLBACK(workspace_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect(self, "message", G_CALLBACK(pass_message_on), NULL);
    g_autoptr(PnScene) empty = pn_node_new(&pn_scene_schema);
    pn_scene_editor_open(self, empty, NULL, false);
    return self;
}

PnWorkspace *pn_scene_editor_workspace(PnSceneEditor *self)
{
    return self->workspace;
}

void pn_scene_editor_open(PnSceneEditor *self, const PnScene *scene, const char *path, bool modified)
{
    forget_characters(self);
    self->region = scene->actors.count ? scene->actors.at[MAX(0, pn_scene_player(scene))]->region : 0;
    self->playing = false;
    pn_editor_open(&self->editor, scene, path, modified);
}

const PnScene *pn_scene_editor_scene(PnSceneEditor *self)
{
    return self->editor.present.document;
}

PnScene *pn_scene_editor_draft(PnSceneEditor *self)
{
    return pn_node_copy(pn_scene_editor_scene(self));
}

void pn_scene_editor_commit(PnSceneEditor *self, PnScene *draft, const char *label, const void *gesture, PnId selected)
{
    pn_editor_commit(&self->editor, draft, label, gesture, &(PnSelection){.layer = selected});
}

const PnNode *pn_scene_editor_selected(PnSceneEditor *self)
{
    PnId id = self->editor.present.selection.layer;
    return id ? pn_scene_find(pn_scene_editor_scene(self), id) : NULL;
}

const PnSceneActor *pn_scene_editor_selected_actor(PnSceneEditor *self)
{
    const PnNode *node = pn_scene_editor_selected(self);
    return node && node->schema == &pn_scene_actor_schema ? (const PnSceneActor *)node : NULL;
}

void pn_scene_editor_select(PnSceneEditor *self, PnId id)
{
    self->editor.gesture = NULL;
    set_selected(self, id);
    pn_editor_announce(&self->editor, PN_CHANGE_SELECTION);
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
    return path ? path : pn_name(UNSAVED_CHARACTER);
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

/// Hands the workspace's latest character to the cache and the run.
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
    for (guint i = pn_scene_editor_scene(self)->actors.count; i > 0 && !path; i--)
        path = pn_scene_editor_scene(self)->actors.at[i - 1]->character;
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
    PN_EACH(PnSceneActor, actor, pn_scene_editor_scene(self)->actors) {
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
    PN_EACH(PnSceneActor, actor, pn_scene_editor_scene(self)->actors)
        pn_scene_editor_character(self, actor->character);
    PN_EACH(PnSceneSpawn, spawn, pn_scene_editor_scene(self)->spawns)
        pn_scene_editor_character(self, spawn->character);
    self->run = pn_scene_run_new(pn_scene_editor_scene(self), self->characters, 0, NULL);
    return self->run;
}

void pn_scene_editor_restart(PnSceneEditor *self)
{
    drop_run(self);
    pn_editor_announce(&self->editor, PN_CHANGE_PICTURE);
}

bool pn_scene_editor_is_playing(PnSceneEditor *self)
{
    return self->playing;
}

void pn_scene_editor_set_playing(PnSceneEditor *self, bool playing)
{
    self->playing = playing;
    pn_editor_announce(&self->editor, PN_CHANGE_PICTURE);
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
        pn_scene_run_step(run);
        pn_scene_run_drop_reports(run);
        self->owed = g_get_monotonic_time() < deadline ? self->owed - step : 0;
    }
}

void pn_scene_editor_push(PnSceneEditor *self, int x, int y)
{
    self->stick[0] = x;
    self->stick[1] = y;
}

// Opening

bool pn_scene_file_open(PnEditedFile *file, const char *path, bool as_copy, GError **error)
{
    g_autofree char *absolute = path ? pn_path_absolute(path, NULL) : NULL;
    const char *checksum = path ? pn_file_checksum(absolute) : NULL;
    g_autoptr(PnScene) scene = path ? pn_scene_load(absolute, error) : pn_node_new(&pn_scene_schema);
    if (!scene)
        return false;
    pn_scene_editor_open(PN_SCENE_EDITOR(pn_edited_file_editor(file)), scene, as_copy ? NULL : absolute, false);
    pn_edited_file_opened(file, checksum);
    return true;
}

bool pn_scene_file_recover(PnEditedFile *file, PnAutosave *autosave)
{
    PnEditor *editor = pn_edited_file_editor(file);
    const char *path = pn_editor_path(editor);
    if (pn_editor_is_modified(editor) || (!path && pn_scene_editor_scene(PN_SCENE_EDITOR(editor))->actors.count > 0))
        return false;
    g_autoptr(PnRecovery) recovery = pn_recovery_find(&pn_scene_file_type, path);
    if (!recovery || (path && recovery->path != path))
        return false;
    g_autoptr(PnScene) scene = pn_scene_load(recovery->file, NULL);
    if (!scene)
        return pn_scene_file_recover(file, autosave); // this one is locked meanwhile, so the next is found
    pn_scene_editor_open(PN_SCENE_EDITOR(editor), scene, recovery->path, true);
    pn_edited_file_opened(file, recovery->checksum);
    pn_autosave_adopt(autosave, recovery);
    return true;
}
