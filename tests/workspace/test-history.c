#include "core/edit/history.h"
#include "core/workspace/workspace.h"
#include "tests/support/support.h"

static PnWorkspace *open_two_frames(void)
{
    g_autoptr(PnDocument) document = pn_document_new("hero");
    PnAction *action = pn_document_add_action(document, "idle");
    pn_action_add_frame(action, 10);
    pn_action_add_frame(action, 20);
    PnWorkspace *workspace = pn_workspace_new();
    pn_workspace_open(workspace, document, NULL, "/game/hero.pantin", false);
    return workspace;
}

static void set_duration(PnWorkspace *workspace, double duration, const void *gesture)
{
    PnDocument *draft = pn_workspace_draft(workspace);
    pn_selection_edit_frame(pn_workspace_selection(workspace), draft)->duration = duration;
    pn_workspace_commit(workspace, draft, "Retime", gesture, NULL);
}

/// As the runtime has it.
static int duration_of(PnWorkspace *workspace, int frame)
{
    return pantin_character_frame(pn_workspace_character(workspace)->runtime, 0, frame)->duration / PANTIN_TICKS_PER_MS;
}

static void test_one_gesture_is_one_step(void)
{
    g_autoptr(PnWorkspace) workspace = open_two_frames();
    set_duration(workspace, 11, workspace);
    set_duration(workspace, 12, workspace);
    pn_workspace_end_gesture(workspace);
    set_duration(workspace, 13, workspace);
    pn_workspace_undo(workspace);
    g_assert_cmpint(duration_of(workspace, 0), ==, 12);
    pn_workspace_undo(workspace);
    g_assert_cmpint(duration_of(workspace, 0), ==, 10);
    g_assert_null(pn_workspace_undo_label(workspace));
    g_assert_cmpstr(pn_workspace_redo_label(workspace), ==, "Retime");
}

static void test_undo_goes_back_to_what_was_selected(void)
{
    g_autoptr(PnWorkspace) workspace = open_two_frames();
    PnSelection selection = *pn_workspace_selection(workspace);
    set_duration(workspace, 11, NULL);
    pn_selection_set_frame(&selection, 1);
    pn_workspace_select(workspace, &selection);
    pn_workspace_undo(workspace);
    g_assert_cmpuint(pn_workspace_selection(workspace)->frame, ==, 0);
}

static void test_work_is_unsaved_only_while_it_differs_from_the_file(void)
{
    g_autoptr(PnWorkspace) workspace = open_two_frames();
    set_duration(workspace, 10, NULL);
    g_assert_null(pn_workspace_undo_label(workspace));
    set_duration(workspace, 11, NULL);
    g_assert_true(pn_workspace_is_modified(workspace));
    pn_editor_set_saved(PN_EDITOR(workspace), pn_workspace_document(workspace), pn_workspace_path(workspace));
    pn_workspace_undo(workspace);
    g_assert_true(pn_workspace_is_modified(workspace));
    pn_workspace_redo(workspace);
    g_assert_false(pn_workspace_is_modified(workspace));
}

static void test_an_edit_past_the_limits_is_refused(void)
{
    g_autoptr(PnWorkspace) workspace = open_two_frames();
    PnDocument *draft = pn_workspace_draft(workspace);
    for (int i = 0; i < PN_MAX_FRAMES; i++)
        pn_action_add_frame(PN_EDIT(draft->actions, 0), 1);
    pn_workspace_commit(workspace, draft, "Flood", NULL, NULL);
    g_assert_cmpuint(pn_workspace_document(workspace)->actions.at[0]->frames.count, ==, 2);
}

static void test_the_oldest_steps_go_past_the_memory_cap(void)
{
    enum { CAP = 64 << 10, STEPS = 1000 };
    g_autoptr(PnHistory) history = pn_history_new(CAP);
    PnSnapshot present = {pn_document_new("hero")};
    for (int i = 1; i <= STEPS; i++) {
        PnSnapshot before = present;
        PnDocument *draft = pn_node_copy(present.document);
        draft->input_buffer = i;
        present.document = draft;
        pn_history_record(history, &before, "Edit");
    }
    int kept = 0;
    while (pn_history_undo(history, &present))
        g_assert_cmpfloat(((const PnDocument *)present.document)->input_buffer, ==, STEPS - ++kept);
    g_assert_cmpint(kept, >, 10);
    g_assert_cmpuint(kept * (sizeof(PnDocument) + sizeof(PnSnapshot)), <=, CAP);
    pn_node_unref(present.document);
}

static void test_an_item_goes_on_and_comes_off_whole(void)
{
    g_autoptr(PnWorkspace) workspace = open_two_frames();
    PnDocument *draft = pn_workspace_draft(workspace);
    PnLayer *back = pn_document_add_layer(draft, "back"), *front = pn_document_add_layer(draft, "front");
    pn_layer_add_part(back, "quiver");
    pn_layer_add_part(back, "cape")->item = pn_name("cape");
    const PnPart *coat = pn_layer_add_part(front, "coat");
    PnPart *cape = pn_layer_add_part(front, "cape");
    cape->item = pn_name("cape");
    pn_workspace_commit(workspace, draft, "Dress", NULL, NULL);
    pn_workspace_wear_part(workspace, front->node.id, cape->node.id);
    g_assert_cmpint(pn_workspace_look(workspace)->part[0], ==, 1);
    pn_workspace_wear_part(workspace, front->node.id, coat->node.id);
    g_assert_cmpint(pn_workspace_look(workspace)->part[0], ==, -1);
    g_assert_cmpint(pn_workspace_look(workspace)->part[1], ==, 0);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/history/one-gesture-is-one-step", test_one_gesture_is_one_step);
    g_test_add_func("/history/undo-goes-back-to-what-was-selected", test_undo_goes_back_to_what_was_selected);
    g_test_add_func("/history/work-is-unsaved-only-while-it-differs-from-the-file",
                    test_work_is_unsaved_only_while_it_differs_from_the_file);
    g_test_add_func("/history/an-edit-past-the-limits-is-refused", test_an_edit_past_the_limits_is_refused);
    g_test_add_func("/history/the-oldest-steps-go-past-the-memory-cap", test_the_oldest_steps_go_past_the_memory_cap);
    g_test_add_func("/history/an-item-goes-on-and-comes-off-whole", test_an_item_goes_on_and_comes_off_whole);
    return g_test_run();
}
