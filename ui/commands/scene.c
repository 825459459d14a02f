// The Scene page of the Stage. A scene has its own history, so none of these takes a draft of the character.
#include "ui/commands/commands.h"
#include "ui/common/dialogs.h"
#include "ui/common/settings.h"
#include "ui/scene/scene-canvas.h"
#include "ui/scene/scene-stage.h"

static PnSceneEditor *editor_of(const PnCall *call)
{
    return pn_scene_stage_editor(call->widget);
}

PN_COMMAND(new_scene)
{
    pn_scene_files_open(pn_scene_stage_file_bar(call->widget), NULL, false);
}

PN_COMMAND(open_scene)
{
    pn_scene_files_choose(pn_scene_stage_file_bar(call->widget));
}

PN_COMMAND(open_sample)
{
    g_autofree char *name = g_strconcat(pn_call_text(call), PN_SCENE_SUFFIX, NULL);
    g_autofree char *path = g_build_filename(pn_path(PN_PATH_SAMPLES), "scenes", name, NULL);
    gtk_widget_activate_action(call->widget, "win.scene-tool", "s", "select");
    pn_scene_files_open(pn_scene_stage_file_bar(call->widget), path, true);
}

PN_COMMAND(undo)
{
    pn_editor_undo(PN_EDITOR(editor_of(call)));
}

PN_COMMAND(redo)
{
    pn_editor_redo(PN_EDITOR(editor_of(call)));
}

PN_COMMAND(play)
{
    pn_scene_editor_set_playing(editor_of(call), !pn_scene_editor_is_playing(editor_of(call)));
}

PN_COMMAND(restart)
{
    pn_scene_editor_restart(editor_of(call));
}

PN_COMMAND(select_next)
{
    PnSceneEditor *editor = editor_of(call);
    const PnNode *selected = pn_scene_editor_selected(editor);
    pn_scene_editor_select(editor, pn_scene_next(pn_scene_editor_scene(editor), selected ? selected->id : 0));
}

PN_COMMAND(add_solid)
{
    gtk_widget_activate_action(call->widget, "win.scene-tool", "s", "select");
    pn_scene_canvas_add_solid(call->widget, pn_call_text(call));
}

PN_COMMAND(add_spawn)
{
    pn_scene_define_spawn(editor_of(call));
}

PN_COMMAND(use_open_character)
{
    pn_scene_swap_character(editor_of(call), pn_scene_editor_open_character(editor_of(call)));
}

static void character_chosen(GtkWidget *stage G_GNUC_UNUSED, const char *const *paths, void *editor)
{
    if (paths)
        pn_scene_swap_character(editor, paths[0]);
}

PN_COMMAND(choose_character)
{
    PnFileRequest request = {PN_CHOOSE_OPEN, _("Choose a Character"), _("Characters"),
                             (const char *[]){"pantin", "pchar", NULL}};
    pn_choose_file(call->widget, &request, character_chosen, editor_of(call));
}

#define STAGE .widget = pn_scene_stage_get_type

const PnCommand pn_scene_commands[] = {
    {"scene-new", .activate = new_scene, STAGE},
    {"scene-open", .activate = open_scene, STAGE},
    {"scene-sample", "s", .activate = open_sample, STAGE},
    {"scene-undo", .activate = undo, STAGE},
    {"scene-redo", .activate = redo, STAGE},
    {"scene-play", .activate = play, STAGE},
    {"scene-restart", .activate = restart, STAGE},
    {"scene-fit", .widget = pn_scene_canvas_get_type, .then = G_CALLBACK(pn_scene_canvas_fit)},
    {"scene-place", .widget = pn_scene_canvas_get_type, .then = G_CALLBACK(pn_scene_canvas_place)},
    {"scene-add-solid", "s", .activate = add_solid, .widget = pn_scene_canvas_get_type},
    {"scene-select-next", .activate = select_next, STAGE},
    {"scene-delete", STAGE, .then = G_CALLBACK(pn_scene_stage_delete)},
    {"scene-add-spawn", .activate = add_spawn, STAGE},
    {"scene-use-open-character", .activate = use_open_character, STAGE},
    {"scene-choose-character", .activate = choose_character, STAGE},
    {0},
};
