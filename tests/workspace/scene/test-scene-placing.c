// Placing things in a scene, and finding them again under the pointer.
#include "core/workspace/scene/scene-editor.h"
#include "tests/support/support.h"
#include "tests/workspace/figure.h"

static void test_an_actor_is_picked_by_its_pixels_before_the_wall_behind_it(void)
{
    g_autoptr(PnWorkspace) workspace = figure_open();
    g_autoptr(PnSceneEditor) editor = pn_scene_editor_new(workspace);
    pn_scene_place_box(editor, &pn_scene_wall_schema, (double[]){140, 30}, (double[]){60, -20});
    pn_scene_place_actor(editor, (double[]){100, 0});
    double at[2];
    g_assert_true(pn_scene_pick(editor, 106.5, -9.5, 1, at)->schema == &pn_scene_actor_schema);
    g_assert_true(at[0] == 100 && at[1] == 0);
    g_assert_true(pn_scene_pick(editor, 93.5, -10.5, 1, at)->schema == &pn_scene_wall_schema);
    g_assert_true(at[0] == 60 && at[1] == -20);
    g_assert_null(pn_scene_pick(editor, 142, 0, 1, at));
    pn_scene_editor_show_region(editor, 1);
    g_assert_null(pn_scene_pick(editor, 100, 0, 1, at));
}

static void test_an_area_is_picked_only_by_its_edge(void)
{
    g_autoptr(PnWorkspace) workspace = figure_open();
    g_autoptr(PnSceneEditor) editor = pn_scene_editor_new(workspace);
    pn_scene_place_box(editor, &pn_scene_area_schema, (double[]){0, 0}, (double[]){90, 50});
    double at[2];
    g_assert_null(pn_scene_pick(editor, 40, 20, 2, at));
    g_assert_nonnull(pn_scene_pick(editor, 91, 20, 2, at));
}

static void test_a_route_grows_by_its_old_goals_and_is_framed(void)
{
    g_autoptr(PnWorkspace) workspace = figure_open();
    g_autoptr(PnSceneEditor) editor = pn_scene_editor_new(workspace);
    pn_scene_place_actor(editor, (double[]){-300, 10});
    pn_scene_place_goal(editor, (double[]){5, 6}, false);
    pn_scene_place_goal(editor, (double[]){700, 400}, true);
    const PnSceneActor *actor = pn_scene_editor_selected_actor(editor);
    g_assert_true(actor->path.count == 1 && actor->path.at[0]->at[1] == 6 && actor->goal[0] == 700);
    PnRect all = pn_scene_bounds(editor);
    g_assert_true(all.x < -300 && all.y < 10 - 12 && all.x + all.width > 700 && all.y + all.height > 400);
    pn_scene_place_goal(editor, (double[]){1, 2}, false);
    g_assert_cmpuint(pn_scene_editor_selected_actor(editor)->path.count, ==, 0);
}

static void test_a_drag_is_one_step_and_a_prop_has_no_goal(void)
{
    g_autoptr(PnWorkspace) workspace = figure_open();
    g_autoptr(PnSceneEditor) editor = pn_scene_editor_new(workspace);
    pn_scene_place_prop(editor, (double[]){3, 4});
    pn_scene_move_selected(editor, (double[]){10, 4}, editor);
    pn_scene_move_selected(editor, (double[]){20.6, -4.2}, editor);
    pn_scene_place_goal(editor, (double[]){5, 6}, false);
    const PnSceneActor *prop = pn_scene_editor_selected_actor(editor);
    g_assert_true(prop->at[0] == 21 && prop->at[1] == -4 && isnan(prop->goal[0]));
    pn_editor_undo(PN_EDITOR(editor));
    g_assert_cmpfloat(pn_scene_editor_scene(editor)->actors.at[0]->at[0], ==, 3);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/scene-placing/an-actor-is-picked-by-its-pixels-before-the-wall-behind-it",
                    test_an_actor_is_picked_by_its_pixels_before_the_wall_behind_it);
    g_test_add_func("/scene-placing/an-area-is-picked-only-by-its-edge", test_an_area_is_picked_only_by_its_edge);
    g_test_add_func("/scene-placing/a-route-grows-by-its-old-goals-and-is-framed",
                    test_a_route_grows_by_its_old_goals_and_is_framed);
    g_test_add_func("/scene-placing/a-drag-is-one-step-and-a-prop-has-no-goal",
                    test_a_drag_is_one_step_and_a_prop_has_no_goal);
    return g_test_run();
}
