// The commands on the rows of the Moves view.
#include "core/edit/moves.h"
#include "tests/support/support.h"

/// The action "idle" and the activity, whose steps are a play and a turn, are both selected.
static PnDocument *document_new(PnSelection *selection)
{
    PnDocument *document = pn_document_new("rules");
    pn_action_add_frame(pn_document_add_action(document, "idle"), 100);
    pn_action_add_frame(pn_document_add_action(document, "hurt"), 100);
    PnActivity *activity = pn_list_add(&document->activities.any, &pn_activity_schema);
    activity->name = pn_name("stroll");
    *selection = (PnSelection){.action = document->actions.at[0]->node.id, .activity = activity->node.id};
    pn_activity_insert_step(document, 0, 0, PN_STEP_PLAY, NULL);
    pn_activity_insert_step(document, 0, 1, PN_STEP_TURN, NULL);
    return document;
}

static void test_branches_are_added_until_there_is_no_target_left(void)
{
    PnSelection selection;
    g_autoptr(PnDocument) draft = document_new(&selection);
    g_autoptr(GError) error = NULL;
    g_assert_true(pn_rule_add_branch(draft, &selection, 0, NULL) && pn_rule_add_branch(draft, &selection, 0, NULL));
    g_assert_false(pn_rule_add_branch(draft, &selection, 0, &error));
    g_assert_nonnull(error);
    pn_rule_raise_branch(draft, &selection, 1, NULL);
    g_assert_cmpstr(draft->actions.at[0]->branches.at[0]->to, ==, "*");
    pn_rule_remove_branch(draft, &selection, 0, NULL);
    g_assert_cmpuint(draft->actions.at[0]->branches.count, ==, 1);
    g_assert_cmpstr(draft->actions.at[0]->branches.at[0]->to, ==, "hurt");
}

static void test_default_reactions_are_kept_apart_from_an_actions_own(void)
{
    PnSelection selection;
    g_autoptr(PnDocument) draft = document_new(&selection);
    pn_rule_add_reaction(draft, &selection, 0, NULL);
    pn_rule_add_default_reaction(draft, &selection, 0, NULL);
    pn_rule_remove_reaction(draft, &selection, 0, NULL);
    g_assert_true(draft->actions.at[0]->reactions.count == 0 && draft->reactions.count == 1);
    g_assert_cmpstr(draft->reactions.at[0]->action, ==, "hurt");
}

static void test_steps_are_copied_and_moved(void)
{
    PnSelection selection;
    g_autoptr(PnDocument) draft = document_new(&selection);
    pn_rule_duplicate_step(draft, &selection, 1, NULL);
    pn_rule_lower_step(draft, &selection, 0, NULL);
    for (guint row = 0; row < 3; row++)
        g_assert_cmpint(pn_step_kind(pn_selection_step(&selection, draft, row)), ==,
                        row == 1 ? PN_STEP_PLAY : PN_STEP_TURN);
}

static void test_a_row_that_is_not_there_changes_nothing(void)
{
    PnRuleEdit *const edits[] = {
        pn_rule_remove_branch, pn_rule_raise_branch, pn_rule_remove_reaction, pn_rule_remove_default_reaction,
        pn_rule_raise_step,    pn_rule_lower_step,   pn_rule_duplicate_step,  pn_rule_nest_step,
        pn_rule_unnest_step,   pn_rule_remove_step};
    PnSelection selection;
    g_autoptr(PnDocument) before = document_new(&selection);
    g_autoptr(PnDocument) draft = pn_node_copy(before);
    for (guint i = 0; i < G_N_ELEMENTS(edits); i++) {
        g_assert_true(edits[i](draft, &selection, 2, NULL) && edits[i](draft, &selection, G_MAXUINT, NULL));
        g_assert_true(edits[i](draft, &(PnSelection){0}, 0, NULL));
    }
    pn_rule_raise_step(draft, &selection, 0, NULL);
    pn_rule_lower_step(draft, &selection, 1, NULL);
    pn_rule_unnest_step(draft, &selection, 0, NULL);
    g_assert_true(pn_node_equal(before, draft));
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/rule-edits/branches-are-added-until-there-is-no-target-left",
                    test_branches_are_added_until_there_is_no_target_left);
    g_test_add_func("/rule-edits/default-reactions-are-kept-apart-from-an-actions-own",
                    test_default_reactions_are_kept_apart_from_an_actions_own);
    g_test_add_func("/rule-edits/steps-are-copied-and-moved", test_steps_are_copied_and_moved);
    g_test_add_func("/rule-edits/a-row-that-is-not-there-changes-nothing",
                    test_a_row_that_is_not_there_changes_nothing);
    return g_test_run();
}
