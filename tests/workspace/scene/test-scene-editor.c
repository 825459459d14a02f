// A scene being edited and played, without a window.
#include "core/edit/brain-edit.h"
#include "core/simulate/scene-player.h"
#include "core/workspace/files/edited-file.h"
#include "core/workspace/scene/scene-editor.h"
#include "tests/support/support.h"
#include "tests/world/fixture.h"

/// The open character has no file, and walks at 100 pixels a second with no branches.
static PnSceneEditor *new_editor(void)
{
    g_autoptr(PnWorkspace) workspace = pn_workspace_new();
    g_autoptr(PnDocument) document = pn_document_new("old man");
    document->facing_count = 4;
    document->motion = PN_MOTION_SMOOTH;
    for (int i = 0; i < 2; i++) {
        PnAction *action = pn_document_add_action(document, i ? "walk" : "idle");
        action->loop = true;
        pn_action_add_frame(action, 100)->offset[0] = 10 * i;
    }
    pn_workspace_open(workspace, document, NULL, NULL, false);
    return pn_scene_editor_new(workspace);
}

static PnSceneActor *add_actor(PnSceneEditor *editor, PnScene *draft)
{
    PnSceneActor *model = pn_scene_editor_model(editor), *actor = pn_scene_add_actor(draft, model);
    pn_node_unref(model);
    return actor;
}

static void play(PnSceneEditor *editor, int ms)
{
    pn_scene_editor_set_playing(editor, true);
    for (; ms > 0; ms -= 10)
        pn_scene_editor_elapse(editor, 0.01);
}

static PantinObjectInfo live(PnSceneEditor *editor, guint index)
{
    const PnSceneRun *run = pn_scene_editor_run(editor);
    return fixture_info(run->world, run->actors[index]);
}

static void test_follows_edits(void)
{
    g_autoptr(PnSceneEditor) editor = new_editor();
    PnScene *draft = pn_scene_editor_draft(editor);
    memcpy(add_actor(editor, draft)->goal, (double[]){900, 0}, 2 * sizeof(double));
    pn_scene_editor_commit(editor, draft, "", NULL, 0);
    play(editor, 1000);
    PnWorkspace *workspace = pn_scene_editor_workspace(editor);
    PnDocument *faster = pn_workspace_draft(workspace);
    faster->vary_speed = 1;
    pn_workspace_commit(workspace, faster, "", NULL, NULL);
    play(editor, 1000);
    g_assert_cmpfloat_with_epsilon(live(editor, 0).position[0], 100 + 200, 10.01);
}

static void test_player(void)
{
    g_autoptr(PnSceneEditor) editor = new_editor();
    PnScene *draft = pn_scene_editor_draft(editor);
    pn_scene_set_player(draft, add_actor(editor, draft)->node.id);
    PnSceneActor *load = add_actor(editor, draft);
    load->at[1] = -70;
    load->portable = true;
    pn_scene_editor_commit(editor, draft, "", NULL, 0);
    g_assert_cmpint(pn_scene_editor_run(editor)->scene->actors.at[0]->team, ==, 0);
    pn_scene_editor_push(editor, 0, -1);
    play(editor, 500);
    pn_scene_editor_push(editor, 0, 0);
    play(editor, 500);
    g_assert_cmpfloat_with_epsilon(live(editor, 0).position[1], -50, 1e-6);
    pn_scene_player_carry(pn_scene_editor_run(editor));
    g_assert_true(live(editor, 1).carrier == pn_scene_editor_run(editor)->actors[0]);
}

static void note_outcome(void *outcome, const GError *error)
{
    *(int *)outcome = error ? -1 : 1;
}

static bool save(PnSceneEditor *editor, const char *path)
{
    g_autoptr(PnEditedFile) file = pn_edited_file_new(PN_EDITOR(editor), &pn_scene_file_type, NULL);
    int outcome = 0;
    pn_edited_file_save(file, path, note_outcome, &outcome);
    while (!outcome)
        g_main_context_iteration(NULL, TRUE);
    return outcome > 0;
}

static void test_undo_and_save(void)
{
    g_autoptr(PnSceneEditor) editor = new_editor();
    PnScene *draft = pn_scene_editor_draft(editor);
    PnId first = add_actor(editor, draft)->node.id;
    add_actor(editor, draft)->target = pn_name("old-man");
    g_assert_false(pn_scene_rename(draft, first, "old-man-2", NULL));
    g_assert_true(pn_scene_rename(draft, first, "Zoë", NULL));
    pn_scene_editor_commit(editor, draft, "", NULL, first);
    draft = pn_scene_editor_draft(editor);
    pn_scene_delete(draft, first);
    g_assert_null(draft->actors.at[0]->target);
    pn_scene_editor_commit(editor, draft, "", NULL, 0);
    pn_editor_undo(PN_EDITOR(editor));
    g_assert_cmpuint(pn_scene_editor_selected(editor)->id, ==, first);

    g_autofree char *path = support_temp_path("a.pantin-scene"), *character = support_temp_path("a.pantin");
    g_assert_false(save(editor, path));
    PnWorkspace *workspace = pn_scene_editor_workspace(editor);
    pn_editor_set_saved(PN_EDITOR(workspace), pn_workspace_document(workspace), character);
    g_assert_true(save(editor, path));
    g_assert_false(pn_editor_is_modified(PN_EDITOR(editor)));
    g_autoptr(PnScene) saved = pn_scene_load(path, NULL);
    g_assert_cmpstr(saved->actors.at[1]->target, ==, "Zoë");
    g_assert_cmpstr(saved->actors.at[1]->character, ==, character);
}

static void test_crowd(void)
{
    g_autoptr(PnScene) scene = pn_node_new(&pn_scene_schema);
    PnSceneActor *model = pn_node_new(&pn_scene_actor_schema);
    model->id = pn_name("npc");
    PnSceneBox area = {.at = {-100, 40}, .size = {300, 200}};
    g_assert_cmpuint(pn_scene_add_crowd(scene, model, &area, 40, true), ==, 40);
    g_assert_cmpuint(pn_scene_add_crowd(scene, model, &area, 1000, false), <, 1000);
    pn_node_unref(model);
    PN_EACH(PnSceneActor, a, scene->actors) {
        g_assert_true(fabs(a->at[0] - 50) < 150 && fabs(a->at[1] - 140) < 100);
        PN_EACH(PnSceneActor, b, scene->actors)
            g_assert_true(a == b || (a->id != b->id && hypot(a->at[0] - b->at[0], a->at[1] - b->at[1]) >= 16));
    }
}

static void test_brain_edits(void)
{
    g_autoptr(PnDocument) document = pn_document_new("a");
    PnId calm = pn_brain_add_state(document, "state")->node.id, wary = pn_brain_add_state(document, "state")->node.id;
    pn_brain_link(document, calm, wary);
    pn_brain_link(document, wary, calm);
    const PnTransition *there = pn_document_state(document, calm)->transitions.at[0];
    const PnTransition *back = pn_document_state(document, wary)->transitions.at[0];
    g_assert_true(there->when == PN_WHEN_NEARER && back->when == PN_WHEN_FARTHER && back->value > there->value);
    pn_brain_delete_state(document, calm);
    g_assert_cmpuint(pn_document_state(document, wary)->transitions.count, ==, 0);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/scene-editor/actors-follow-the-open-character-without-restarting", test_follows_edits);
    g_test_add_func("/scene-editor/the-player-walks-stops-and-picks-up", test_player);
    g_test_add_func("/scene-editor/ids-survive-renaming-undo-and-saving", test_undo_and_save);
    g_test_add_func("/scene-editor/a-crowd-keeps-to-its-ground-and-apart", test_crowd);
    g_test_add_func("/scene-editor/linked-states-do-not-flicker-or-dangle", test_brain_edits);
    return g_test_run();
}
