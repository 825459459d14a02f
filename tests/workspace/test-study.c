// Work on the art that is done off the main thread.
#include "core/workspace/study.h"
#include "tests/support/support.h"
#include "tests/workspace/figure.h"

static void *count_frames(const PnDocument *document, PnArtStore *art G_GNUC_UNUSED, PnId action)
{
    return g_strdup_printf("%u;", pn_selection_action(&(PnSelection){.action = action}, document)->frames.count);
}

static void note(void *heard, void *answer)
{
    g_string_append(heard, answer);
    g_free(answer);
}

static void test_only_the_latest_question_is_answered(void)
{
    static const PnStudyKind kind = {count_frames, note, g_free};
    g_autoptr(PnWorkspace) workspace = figure_open();
    const PnCharacter *character = pn_workspace_character(workspace);
    g_autoptr(GString) heard = g_string_new(NULL);
    PnStudy *dropped = pn_study_new(&kind, heard), *study = pn_study_new(&kind, heard);
    pn_study_ask(dropped, character, character->document->actions.at[HURT]->node.id);
    pn_study_free(dropped);
    g_assert_false(pn_study_ask(study, character, character->document->actions.at[HURT]->node.id));
    while (!pn_study_ask(study, character, character->document->actions.at[WALK]->node.id))
        g_main_context_iteration(NULL, TRUE);
    g_assert_cmpstr(heard->str, ==, "3;");
    pn_study_free(study);
}

static gint started, released;

static void *count_when_released(const PnDocument *document, PnArtStore *art, PnId action)
{
    g_atomic_int_inc(&started);
    while (!g_atomic_int_get(&released))
        g_usleep(1000);
    return count_frames(document, art, action);
}

static void test_a_question_waits_for_the_work_before_it(void)
{
    static const PnStudyKind kind = {count_when_released, note, g_free};
    g_autoptr(PnWorkspace) workspace = figure_open();
    const PnCharacter *character = pn_workspace_character(workspace);
    PnId walk = character->document->actions.at[WALK]->node.id;
    g_autoptr(GString) heard = g_string_new(NULL);
    PnStudy *study = pn_study_new(&kind, heard);
    pn_study_ask(study, character, character->document->actions.at[HURT]->node.id);
    while (!g_atomic_int_get(&started))
        g_main_context_iteration(NULL, FALSE);
    pn_study_ask(study, character, walk);
    for (int turn = 0; turn < 20; turn++, g_usleep(1000))
        g_main_context_iteration(NULL, FALSE);
    g_assert_cmpint(g_atomic_int_get(&started), ==, 1);
    g_atomic_int_set(&released, 1);
    while (!pn_study_ask(study, character, walk))
        g_main_context_iteration(NULL, TRUE);
    g_assert_cmpstr(heard->str, ==, "3;");
    pn_study_free(study);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/study/only-the-latest-question-is-answered", test_only_the_latest_question_is_answered);
    g_test_add_func("/study/a-question-waits-for-the-work-before-it", test_a_question_waits_for_the_work_before_it);
    return g_test_run();
}
