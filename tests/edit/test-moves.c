#include "core/check/check.h"
#include "core/document/inputs.h"
#include "core/edit/moves.h"
#include "tests/document/written.h"
#include "tests/support/support.h"

#define FRAME "'frames': [{'duration': 100}]"
#define ACTIONS "'actions': [{'name': 'idle', " FRAME "}, {'name': 'walk', " FRAME "}]"

static void assert_no_errors(const PnDocument *document)
{
    g_autoptr(GPtrArray) problems = pn_problems_new();
    g_autoptr(GError) error = NULL;
    pn_check_errors(document, problems);
    pn_problems_allow(problems, "draft", &error);
    g_assert_no_error(error);
}

static void assert_same(const PnDocument *document, const char *members)
{
    g_autoptr(PnDocument) expected = written(members);
    g_autofree char *got = written_text(document), *wanted = written_text(expected);
    g_assert_cmpstr(got, ==, wanted);
}

static void test_one_ending_takes_the_place_of_another(void)
{
    g_autoptr(PnDocument) draft = written(ACTIONS);
    PnAction *idle = PN_EDIT(draft->actions, 0), *walk = PN_EDIT(draft->actions, 1);
    pn_action_set_ending(idle, draft, PN_ENDING_LOOP);
    pn_action_set_ending(idle, draft, PN_ENDING_NEXT);
    pn_action_set_ending(walk, draft, PN_ENDING_NEXT);
    g_assert_cmpstr(walk->next, ==, "idle");
    pn_action_set_ending(walk, draft, PN_ENDING_LOOP);
    assert_same(draft,
                "'actions': [{'name': 'idle', 'next': 'walk', " FRAME "}, {'name': 'walk', 'loop': true, " FRAME "}]");
}

static void test_a_retargeted_branch_drops_what_its_target_cannot_have(void)
{
    g_autoptr(PnDocument) draft = written(ACTIONS);
    PnAction *idle = PN_EDIT(draft->actions, 0);
    PnBranch *branch = pn_action_add_branch(idle, "walk");
    g_assert_null(pn_action_add_branch(idle, "walk"));
    branch->on = pn_name("go");
    branch->frame = 3;
    pn_branch_set_target(branch, draft, "idle");
    g_assert_true(branch->frame == 0 && branch->on);
    pn_branch_set_target(branch, draft, "*");
    assert_no_errors(draft);
    g_assert_null(branch->on);
}

static void test_groups_are_typed_with_commas(void)
{
    g_autoptr(PnDocument) draft = written(ACTIONS);
    PnAction *idle = PN_EDIT(draft->actions, 0);
    pn_action_set_groups_text(idle, " @on foot ,, léger,on foot");
    g_assert_cmpstr(pn_action_groups_text(idle), ==, "on foot, léger");
    pn_action_set_groups_text(idle, NULL);
    assert_same(draft, ACTIONS);
}

static void test_a_kind_of_collision_has_one_reaction(void)
{
    g_autoptr(PnDocument) draft = written(ACTIONS);
    for (int i = 0; i < 4; i++)
        pn_reactions_add(&draft->reactions, draft, i ? NULL : "walk");
    g_assert_false(pn_reactions_set_kind(&draft->reactions, 3, "ground", NULL));
    g_assert_false(pn_reactions_set_kind(&draft->reactions, 3, NULL, NULL));
    g_assert_true(pn_reactions_set_kind(&draft->reactions, 3, "*", NULL));
    assert_same(draft, ACTIONS ", 'onCollision': {'hit': 'walk', 'ground': null, 'wall': null, '*': null}");
}

static void test_phases_and_windows_are_read_off_the_frames(void)
{
    g_autoptr(PnDocument) draft = written(
        "'actions': [{'name': 'jab', 'frames': [{'duration': 10, 'branches': ['jab']}, {'duration': 20},"
        " {'duration': 40, 'branches': ['jab', {'on': 'x', 'to': 'jab'}]}, {'duration': 80, 'branches': ['jab']},"
        " {'duration': 160}, {'duration': 320}]}]");
    PnAction *jab = PN_EDIT(draft->actions, 0);
    g_autofree char *windows = pn_action_describe_windows(jab);
    g_assert_cmpstr(windows, ==, "Frame 0: jab\nFrames 2–3: jab\nFrame 2: x → jab");
    PnPhases phases;
    for (int frame = 0; frame <= 4; frame += 2) {
        g_assert_cmpint(pn_action_phases(jab, &phases), ==, frame == 4);
        PnBox *box = pn_list_add(&pn_frame_edit_pose(PN_EDIT(jab->frames, frame), 0)->boxes.any, &pn_box_schema);
        box->kind = frame ? PN_BOX_HIT : PN_BOX_HURT;
    }
    g_assert_true(pn_action_phases(jab, &phases));
    g_assert_true(phases.frames[0] == 2 && phases.frames[1] == 3 && phases.frames[2] == 1);
    g_assert_true(phases.duration[0] == 30 && phases.duration[1] == 280 && phases.duration[2] == 320);
}

static void test_each_new_step_works_as_it_stands(void)
{
    g_autoptr(PnDocument) draft =
        written(ACTIONS ", 'activities': [{'name': 'a', 'steps': []}, {'name': 'b', 'steps': []}]");
    g_assert_false(pn_activity_set_loop(draft, 0, true, NULL));
    for (PnStepKind kind = PN_STEP_PLAY; kind <= PN_STEP_ACTIVITY; kind++) {
        g_assert_true(pn_activity_insert_step(draft, 0, 0, kind, NULL));
        g_assert_cmpint(pn_step_kind(draft->activities.at[0]->steps.at[0]), ==, kind);
    }
    g_assert_false(pn_activity_insert_step(draft, 1, 0, PN_STEP_ACTIVITY, NULL));
    g_assert_true(pn_activity_set_loop(draft, 0, true, NULL));
    g_assert_false(pn_activity_remove_step(draft, 0, 5, NULL));
    g_assert_true(pn_activity_remove_step(draft, 0, 4, NULL));
    g_assert_cmpuint(draft->activities.at[0]->steps.count, ==, 5);
    assert_no_errors(draft);
}

static void test_steps_nest_and_unnest_within_the_limit(void)
{
    g_autoptr(PnDocument) draft =
        written(ACTIONS ", 'activities': [{'name': 'a', 'steps': [{'play': 'walk'}, {'turn': 9}]}]");
    g_assert_true(pn_activity_nest_step(draft, 0, 0, NULL));
    ((PnStep *)PN_EDIT(((PnActivity *)PN_EDIT(draft->activities, 0))->steps, 0))->times = 2;
    g_assert_true(pn_activity_unnest_step(draft, 0, 0, NULL));
    assert_same(draft,
                ACTIONS ", 'activities': [{'name': 'a', 'steps': [{'play': 'walk'}, {'play': 'walk'}, {'turn': 9}]},"
                        " {'name': 'a 2', 'steps': [{'play': 'walk'}]}]");
    int depth = 1;
    while (pn_activity_nest_step(draft, 0, 0, NULL))
        depth++;
    g_assert_cmpint(depth, ==, PN_MAX_ACTIVITY_DEPTH);
    g_assert_false(pn_activity_can_nest(draft, draft->activities.at[1], draft->activities.at[0]));
    assert_no_errors(draft);
}

static void test_a_key_serves_one_input_and_digits_serve_the_rest(void)
{
    g_autoptr(PnDocument) draft = written(
        "'actions': [{'name': 'idle', 'branches': ['walk', 'jump', 'roll', {'on': 'attack', 'to': 'jab'}], " FRAME
        "}, {'name': 'walk', " FRAME "}, {'name': 'jab', " FRAME "}, {'name': 'jump', " FRAME "},"
        " {'name': 'roll', " FRAME "}]");
    pn_document_bind(draft, "attack", "1");
    pn_document_bind(draft, "jump", "1");
    pn_document_bind(draft, "roll", "r");
    pn_document_bind(draft, "roll", NULL);
    g_autoptr(GArray) inputs = pn_document_inputs(draft);
    g_autoptr(GString) text = g_string_new(NULL);
    for (const PnInput *input = (PnInput *)inputs->data; input < (PnInput *)inputs->data + inputs->len; input++)
        g_string_append_printf(text, "%s=%s ", input->name, input->key ? input->key : "");
    g_assert_cmpstr(text->str, ==, "attack=2 idle= walk= jab= jump=1 roll=3 ");
    g_assert_cmpuint(draft->bindings.count, ==, 1);

    // Jump borrows A. X is roll's, so attack borrows the next that is free, B.
    pn_document_bind_button(draft, "attack", 2);
    pn_document_bind_button(draft, "roll", 2);
    g_autoptr(GArray) padded = pn_document_inputs(draft);
    g_string_truncate(text, 0);
    for (const PnInput *input = (PnInput *)padded->data; input < (PnInput *)padded->data + padded->len; input++)
        g_string_append_printf(text, "%s=%s ", input->name, input->button < 0 ? "" : pn_button_words[input->button]);
    g_assert_cmpstr(text->str, ==, "attack=b idle= walk= jab= jump=a roll=x ");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/moves/one-ending-takes-the-place-of-another", test_one_ending_takes_the_place_of_another);
    g_test_add_func("/moves/a-retargeted-branch-drops-what-its-target-cannot-have",
                    test_a_retargeted_branch_drops_what_its_target_cannot_have);
    g_test_add_func("/moves/groups-are-typed-with-commas", test_groups_are_typed_with_commas);
    g_test_add_func("/moves/a-kind-of-collision-has-one-reaction", test_a_kind_of_collision_has_one_reaction);
    g_test_add_func("/moves/phases-and-windows-are-read-off-the-frames",
                    test_phases_and_windows_are_read_off_the_frames);
    g_test_add_func("/moves/each-new-step-works-as-it-stands", test_each_new_step_works_as_it_stands);
    g_test_add_func("/moves/steps-nest-and-unnest-within-the-limit", test_steps_nest_and_unnest_within_the_limit);
    g_test_add_func("/moves/a-key-serves-one-input-and-digits-serve-the-rest",
                    test_a_key_serves_one_input_and_digits_serve_the_rest);
    return g_test_run();
}
