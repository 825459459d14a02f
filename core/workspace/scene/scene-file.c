#include "core/workspace/scene/scene-file.h"

#include "core/node/file.h"
#include "core/workspace/scene/scene-editor.h"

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
