#include "core/character/character.h"
#include "core/document/references.h"
#include "core/edit/marker-edit.h"
#include "core/moves/input-edit.h"
#include "tests/document/written.h"
#include "tests/support/support.h"

static PnDocument *hero_new(void)
{
    g_autofree char *path = support_source_path("tests/fixtures/runtime/hero.pantin");
    g_autoptr(PnCharacter) hero = pn_character_open(path, NULL);
    return pn_node_copy(hero->document);
}

static guint mentions(const PnDocument *document, const char *part)
{
    g_autofree char *text = written_text(document);
    g_autoptr(GString) copy = g_string_new(text);
    return g_string_replace(copy, part, "", 0);
}

static void test_a_command_takes_its_branches_along(void)
{
    g_autoptr(PnDocument) draft = hero_new();
    guint uses = mentions(draft, "'fireball'"), branches = draft->actions.at[0]->branches.count;
    g_assert_true(pn_command_rename(draft, 0, "comet", NULL));
    g_assert_true(mentions(draft, "'fireball'") == 0 && mentions(draft, "'comet'") == uses);
    pn_rule_remove_command(draft, NULL, 0, NULL);
    g_assert_true(mentions(draft, "'comet'") == 0 && draft->actions.at[0]->branches.count == branches - 1);
    g_assert_true(pn_command_set_step(draft, 0, 0, NULL, NULL));
    g_assert_false(pn_command_set_step(draft, 0, 0, NULL, NULL));
}

#define DASHER                                                                                                         \
    "'version': 2, 'commands': [{'name': 'dash', 'steps': ['forward', 'forward']}, {'name': 'x', 'steps': ['up', "     \
    "'dash']}],"                                                                                                       \
    "'actions': [{'name': 'idle', 'branches': ['*', {'on': 'hit', 'to': 'hit'}], 'frames': [{'duration': 9}]},"        \
    "{'name': 'dash', 'branches': [{'lifted': 'dash', 'to': 'idle', 'when': [{'down': 'dash'}]}], 'frames': "          \
    "[{'duration': 9}]}]"

static void test_an_actions_name_stays_the_input_that_it_was(void)
{
    g_autoptr(PnDocument) draft = written(DASHER);
    guint uses = mentions(draft, "'dash'");
    g_assert_true(pn_document_rename(draft, PN_REFERS_ACTION, NULL, "dash", "dart", NULL));
    g_assert_true(mentions(draft, "'dash'") == 0 && mentions(draft, "'dart'") == uses);
    g_assert_true(pn_command_rename(draft, 0, "double tap", NULL));
    g_assert_cmpuint(mentions(draft, "{'to': 'dart', 'on': 'double tap'}"), ==, 1);

    // The hero's button "jump" leads to a crouch, and has nothing to do with the action of that name.
    g_autoptr(PnDocument) hero = hero_new();
    uses = mentions(hero, "'on': 'jump'");
    g_assert_true(pn_document_rename(hero, PN_REFERS_ACTION, NULL, "jump", "rise", NULL));
    g_assert_cmpuint(mentions(hero, "'on': 'jump'"), ==, uses);
}

static void test_variables_items_and_effects_leave_no_loose_ends(void)
{
    g_autoptr(PnDocument) draft = hero_new();
    guint uses = mentions(draft, "'jumps'");
    pn_document_rename(draft, PN_REFERS_VARIABLE, NULL, "jumps", "flips", NULL);
    g_assert_cmpuint(mentions(draft, "'flips'"), ==, uses);
    pn_rule_remove_variable(draft, NULL, 0, NULL);
    g_assert_cmpuint(mentions(draft, "'flips'"), ==, 0);
    pn_document_rename(draft, PN_REFERS_PART, "hand", "halberd", "pike", NULL);
    g_assert_cmpuint(mentions(draft, "'item': 'pike'"), ==, 1);
    pn_document_delete(draft, PN_REFERS_LAYER, NULL, "hand");
    g_assert_true(mentions(draft, "'blade'") == 0 && mentions(draft, "'fist'") == 1);
    pn_document_delete(draft, PN_REFERS_ACTION, NULL, "flame");
    g_assert_cmpuint(mentions(draft, "'flame'"), ==, 0);
}

static void test_added_conditions_never_contradict_each_other(void)
{
    g_autoptr(PnDocument) hero = hero_new();
    PnBranch *branch = pn_action_add_branch(PN_EDIT(hero->actions, 0), "flip");
    for (int i = 0; i < 4; i++)
        g_assert_true(pn_branch_add_condition(branch, hero, NULL));
    pn_branch_set_lifted(branch, true);
    g_autofree char *rules = pn_branch_describe_rules(branch);
    g_assert_cmpstr(rules, ==, "Let go · On the ground · jumps ≥ 1 · Holding forward · Holding sprint");
    g_assert_cmpstr(branch->lifted, ==, "flip");
}

static void test_hit_data_is_copied_and_a_mirrored_facing_can_differ(void)
{
    g_autoptr(PnDocument) draft = hero_new();
    PnEditScope scope = {{.action = pn_document_action(draft, "jab")->node.id, .frame = 1}, PN_SCOPE_ACTION};
    PnMarkerKey fist = {true, pn_name("fist")};
    g_autoptr(GArray) markers = pn_markers_seen(draft, &scope.selection);
    pn_marker_put(draft, &scope, &g_array_index(markers, PnMarker, pn_markers_find(markers, fist)));
    g_assert_true(mentions(draft, "'stun': 300") == 3 && mentions(draft, "'sparks': 3") == 3);

    scope.selection.facing = 1;
    pn_markers_set_own(draft, &scope.selection, true, true);
    g_assert_cmpfloat(pn_box_seen(draft, &scope.selection, fist)->at[0], ==, -30);
    pn_box_set_field(draft, &scope, fist, pn_schema_field(&pn_box_schema, "stun"), &(PnBox){.stun = 70});
    g_assert_true(mentions(draft, "'stun': 300") == 3 && mentions(draft, "'stun': 70") == 3);
    pn_markers_set_own(draft, &scope.selection, true, false);
    g_assert_true(mentions(draft, "'stun': 70") == 0 && mentions(draft, "'facing': 1") == 0);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/input-edits/a-command-takes-its-branches-along", test_a_command_takes_its_branches_along);
    g_test_add_func("/input-edits/an-actions-name-stays-the-input-that-it-was",
                    test_an_actions_name_stays_the_input_that_it_was);
    g_test_add_func("/input-edits/variables-items-and-effects-leave-no-loose-ends",
                    test_variables_items_and_effects_leave_no_loose_ends);
    g_test_add_func("/input-edits/added-conditions-never-contradict-each-other",
                    test_added_conditions_never_contradict_each_other);
    g_test_add_func("/input-edits/hit-data-is-copied-and-a-mirrored-facing-can-differ",
                    test_hit_data_is_copied_and_a_mirrored_facing_can_differ);
    return g_test_run();
}
