#include "core/moves/jump.h"
#include "core/simulate/run.h"
#include "core/workspace/workspace.h"
#include "tests/document/written.h"
#include "tests/support/support.h"

#define STANDS_AND_WALKS                                                                                               \
    "'perspective': 'side-view', 'maxFacing': 2, 'actions': ["                                                         \
    "{'name': 'idle', 'loop': true, 'branches': ['*'], 'frames': [{'duration': 100}]},"                                \
    "{'name': 'walk', 'loop': true, 'branches': ['*'], 'frames': [{'duration': 100, 'offset': [12, 0, 0]}]}"

static PnDocument *embodied(const char *members)
{
    g_autoptr(PnDocument) document = written(members);
    g_autoptr(PnCharacter) character = pn_character_new(document, NULL, NULL);
    PnDocument *draft = pn_node_copy(document);
    g_assert_true(pn_give_body(draft, character, NULL));
    return draft;
}

static PnJumpArcs *arcs_of(const PnDocument *document, const char *action)
{
    g_autoptr(PnCharacter) character = pn_character_new(document, NULL, NULL);
    return pn_jump_arcs_new(character, action);
}

static const char *action_at(PnRun *run, int ms, PnVerb verb, const char *name)
{
    pn_run_apply(run, &(PnScriptCommand){(PantinTicks)ms * PANTIN_TICKS_PER_MS, .verb = verb, .name = pn_name(name)});
    return pn_run_action(run);
}

static void assert_no_problems(const PnDocument *document)
{
    g_autoptr(PnArtStore) art = pn_art_store_new();
    g_autoptr(GPtrArray) problems = pn_problems_collect(document, art);
    PN_EACH(PnProblem, problem, PN_ITEMS(problems))
        if (problem->severity == PN_ERROR || strstr(problem->message, "fall ") || strstr(problem->message, "body"))
            g_error("%s", problem->message);
}

static void test_a_new_body_jumps_once_falls_and_lands(void)
{
    const char *const projects[] = {
        STANDS_AND_WALKS "]",
        STANDS_AND_WALKS ", {'name': 'jump', 'loop': true, 'branches': ['*'], 'frames': [{'duration': 80}]},"
                         "{'name': 'jump attack', 'next': 'idle', 'frames': [{'duration': 80}]},"
                         "{'name': 'fall', 'next': 'idle', 'frames': [{'duration': 50, 'offset': [0, 0, -9]}]}]",
        "'actions': [{'name': 'idle', 'loop': true, 'frames': [{'duration': 100}]}]"};
    for (guint i = 0; i < G_N_ELEMENTS(projects); i++) {
        g_autoptr(PnDocument) document = embodied(projects[i]);
        assert_no_problems(document);
        g_assert_true(pn_document_action(document, "fall")->fixed_speed);
        g_assert_cmpstr(document->bindings.at[0]->key, ==, "space");
        g_autoptr(PnCharacter) character = pn_character_new(document, NULL, NULL);
        g_autoptr(PnRun) run = pn_run_new(character, NULL, NULL);
        g_assert_cmpstr(action_at(run, 0, PN_VERB_PRESS, "jump"), ==, "jump");
        g_assert_cmpstr(action_at(run, 349, PN_VERB_PRINT, NULL), ==, "jump");
        g_assert_cmpstr(action_at(run, 360, PN_VERB_REQUEST, "jump"), ==, "fall");
        g_assert_cmpstr(action_at(run, 710, PN_VERB_PRINT, NULL), ==, "land");
        g_assert_cmpstr(action_at(run, 800, PN_VERB_PRINT, NULL), ==, "idle");
        pn_remove_body(pn_node_edit((const void **)&document));
        assert_no_problems(document);
    }
}

static void test_a_drawn_jump_keeps_its_height_and_its_crouch(void)
{
    g_autoptr(PnDocument) document =
        embodied(STANDS_AND_WALKS ", {'name': 'Jump', 'next': 'idle', 'frames': [{'duration': 60},"
                                  "{'duration': 90, 'offset': [0, 0, 31]}, {'duration': 90, 'offset': [0, 0, -31]}]}]");
    g_assert_true(isnan(pn_jump_action(document, NULL)->frames.at[0]->launch[2]));
    g_autoptr(PnJumpArcs) arcs = arcs_of(document, "Jump");
    g_assert_cmpfloat_with_epsilon(arcs->arc[PN_ARC_FULL].top.z, 31, 0.01);
}

static void test_the_runtime_flies_the_shape_that_was_asked_for(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(18);
    for (int turn = 0; turn < 30; turn++) {
        g_autoptr(PnDocument) draft = embodied(STANDS_AND_WALKS "]");
        if (turn % 3 == 0)
            ((PnBody *)pn_node_edit((const void **)&draft->body))->air_speed = NAN;
        double height = g_rand_int_range(random, 8, 400), time = g_rand_int_range(random, 120, 900);
        double distance = g_rand_int_range(random, 30, 500);
        pn_jump_set_top(draft, "jump", height, time);
        pn_jump_set_hop(draft, "jump", height / 9);
        g_autoptr(PnJumpArcs) before = arcs_of(draft, "jump");
        pn_jump_set_distance(draft, "jump", &before->arc[PN_ARC_RUNNING], distance);
        g_autoptr(PnJumpArcs) arcs = arcs_of(draft, "jump");
        const PnArc *running = &arcs->arc[PN_ARC_RUNNING];
        g_assert_cmpfloat_with_epsilon(running->top.z, height, 0.05);
        g_assert_cmpfloat_with_epsilon(running->top.time, time, 0.5);
        g_assert_cmpfloat_with_epsilon(running->end.x, distance, 0.05);
        g_assert_cmpfloat_with_epsilon(arcs->arc[PN_ARC_SHORT].top.z, height / 9, 0.1);
    }
}

static void test_shaping_a_second_jump_leaves_the_first_alone(void)
{
    g_autofree char *path = support_source_path("tests/fixtures/runtime/hero.pantin");
    g_autoptr(PnCharacter) hero = pn_character_open(path, NULL);
    g_autoptr(PnDocument) draft = pn_node_copy(hero->document);
    pn_jump_set_top(draft, "flip", 50, 200);
    g_autoptr(PnJumpArcs) flip = arcs_of(draft, "flip"), jump = arcs_of(draft, "jump");
    g_assert_cmpfloat_with_epsilon(flip->arc[PN_ARC_FULL].top.z, 50, 0.01);
    g_assert_cmpfloat_with_epsilon(flip->arc[PN_ARC_FULL].top.time, 200, 0.1);
    g_assert_cmpuint(flip->arc[PN_ARC_SHORT].points->len, ==, 0);
    g_assert_cmpfloat_with_epsilon(jump->arc[PN_ARC_FULL].top.z, 100, 0.01);
    g_assert_cmpfloat_with_epsilon(jump->arc[PN_ARC_SHORT].top.z, 25, 0.01);
}

static bool is_fixed_after(PnWorkspace *workspace, guint index, double z)
{
    PnDocument *draft = pn_workspace_draft(workspace);
    ((PnFrame *)PN_EDIT(((PnAction *)PN_EDIT(draft->actions, index))->frames, 0))->offset[2] = z;
    pn_workspace_commit(workspace, draft, "", NULL, NULL);
    return pn_workspace_document(workspace)->actions.at[index]->fixed_speed;
}

static void test_a_fall_made_in_the_editor_has_a_fixed_speed_and_a_bob_has_not(void)
{
    g_autoptr(PnDocument) document =
        written(STANDS_AND_WALKS ", {'name': 'drop', 'loop': true, 'frames': [{'duration': 50}]},"
                                 "{'name': 'trot', 'loop': true, 'frames': [{'duration': 50, 'offset': [9, 0, 0]}]}]");
    g_autoptr(PnWorkspace) workspace = pn_workspace_new();
    pn_workspace_open(workspace, document, NULL, NULL, false);
    g_assert_true(is_fixed_after(workspace, 2, -6));
    g_assert_false(is_fixed_after(workspace, 3, -1));
    g_assert_false(is_fixed_after(workspace, 0, -1));
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/jumps/a-new-body-jumps-once-falls-and-lands", test_a_new_body_jumps_once_falls_and_lands);
    g_test_add_func("/jumps/a-drawn-jump-keeps-its-height-and-its-crouch",
                    test_a_drawn_jump_keeps_its_height_and_its_crouch);
    g_test_add_func("/jumps/the-runtime-flies-the-shape-that-was-asked-for",
                    test_the_runtime_flies_the_shape_that_was_asked_for);
    g_test_add_func("/jumps/shaping-a-second-jump-leaves-the-first-alone",
                    test_shaping_a_second_jump_leaves_the_first_alone);
    g_test_add_func("/jumps/a-fall-made-in-the-editor-has-a-fixed-speed-and-a-bob-has-not",
                    test_a_fall_made_in_the_editor_has_a_fixed_speed_and_a_bob_has_not);
    return g_test_run();
}
