#include "core/check/check.h"
#include "core/edit/frames.h"
#include "core/edit/lanes.h"
#include "tests/document/written.h"
#include "tests/support/support.h"

// Frames are told apart by their durations.
static const char run[] =
    "'actions': [{'name': 'run', 'loop': true, 'loopFrom': 2, 'branches': ['*'], 'frames': [{'duration': 1}, "
    "{'duration': 2, 'events': [{'name': 'step', 'text': 'left'}]}, {'duration': 3}, {'duration': 4}]},"
    "{'name': 'jump', 'frames': [{'duration': 9, 'branches': [{'to': 'run', 'frame': 3}]}]}]";

static PnSelection select_frames(const PnDocument *document, guint first, guint last)
{
    PnSelection selection = {.frame = first};
    selection.action = document->actions.at[0]->node.id;
    pn_selection_extend(&selection, last);
    return selection;
}

/// The durations in order, with the selected ones in brackets.
static void assert_frames(const PnDocument *document, const PnSelection *selection, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);
    PN_EACH(PnFrame, frame, document->actions.at[0]->frames)
        g_string_append_printf(text, pn_selection_has_frame(selection, frame_index) ? "[%g]" : "%g", frame->duration);
    g_assert_cmpstr(text->str, ==, expected);
}

static void assert_entries(const PnDocument *document, int loop_from, int entry)
{
    g_assert_cmpint(document->actions.at[0]->loop_from, ==, loop_from);
    g_assert_cmpint(document->actions.at[1]->frames.at[0]->branches.at[0]->frame, ==, entry);
}

static void test_frame_numbers_follow_their_frames(void)
{
    g_autoptr(PnDocument) draft = written(run);
    PnSelection selection = select_frames(draft, 0, 1);
    pn_frames_duplicate(draft, &selection);
    assert_frames(draft, &selection, "12[1][2]34");
    assert_entries(draft, 4, 5);
    pn_frames_move(draft, &selection, 6);
    assert_frames(draft, &selection, "1234[1][2]");
    assert_entries(draft, 2, 3);
    selection = select_frames(draft, 1, 2);
    g_assert_true(pn_frames_delete(draft, &selection, NULL));
    assert_frames(draft, &selection, "1[4]12");
    assert_entries(draft, 1, 1);
}

static void test_reversing_takes_the_selection_or_the_whole_action(void)
{
    g_autoptr(PnDocument) draft = written(run);
    PnSelection selection = select_frames(draft, 1, 3);
    pn_frames_reverse(draft, &selection);
    assert_frames(draft, &selection, "1[4][3][2]");
    selection = select_frames(draft, 0, 0);
    pn_frames_reverse(draft, &selection);
    assert_frames(draft, &selection, "[2]341");
}

static void test_the_last_frame_cannot_be_deleted(void)
{
    g_autoptr(PnDocument) draft = written(run);
    PnSelection selection = select_frames(draft, 0, 3);
    g_assert_false(pn_frames_delete(draft, &selection, NULL));
    assert_frames(draft, &selection, "[1][2][3][4]");
}

static void test_shift_and_control_shape_the_selection(void)
{
    g_autoptr(PnDocument) document = written(run);
    PnSelection selection = select_frames(document, 1, 3);
    pn_selection_extend(&selection, 0);
    assert_frames(document, &selection, "[1][2]34");
    pn_selection_toggle(&selection, 3);
    pn_selection_toggle(&selection, 0);
    assert_frames(document, &selection, "1[2]3[4]");
    pn_selection_toggle(&selection, 3);
    pn_selection_toggle(&selection, 1);
    assert_frames(document, &selection, "1[2]34");
}

static void test_an_offset_edit_goes_to_the_facings_own_if_it_has_one(void)
{
    g_autoptr(PnDocument) draft = written(
        "'maxFacing': 2, 'actions': [{'name': 'a', 'frames': [{'duration': 1, 'facingOffsets': {'1': [1, 2, 3]}}]}]");
    PnSelection selection = select_frames(draft, 0, 0);
    pn_frames_set_offset(draft, &selection, PN_SCOPE_SELECTION, 0, 7);
    selection.facing = 1;
    pn_frames_set_offset(draft, &selection, PN_SCOPE_SELECTION, 2, 9);
    const PnFrame *frame = draft->actions.at[0]->frames.at[0];
    g_assert_cmpmem(frame->offset, 24, ((double[]){7, 0, 0}), 24);
    g_assert_cmpmem(pn_frame_facing_offset(frame, 1)->offset, 24, ((double[]){1, 2, 9}), 24);
}

static void test_frames_pasted_elsewhere_bring_their_art(void)
{
    g_autoptr(PnDocument) from = written("'maxFacing': 2, 'sources': [{'name': 's', 'path': 'cat.png'}], 'layers': "
                                         "[{'name': 'fur', 'parts': ['default']}],"
                                         "'actions': [{'name': 'a', 'frames': [{'duration': 7, 'branches': ['a', "
                                         "'b']}], 'art': [{'layer': 'fur', 'source': 's', "
                                         "'size': [4, 4], 'grid': [[0, 0], [0, 4]]}]}]");
    g_autoptr(PnDocument) to = written("'maxFacing': 4, 'sources': [{'name': 's', 'path': 'dog.png'}],"
                                       "'actions': [{'name': 'b', 'frames': [{'duration': 1}, {'duration': 2}]}]");
    PnSelection selection = select_frames(from, 0, 0);
    g_autofree char *text = pn_frames_copy(from, &selection);
    selection = select_frames(to, 0, 0);
    g_assert_false(pn_frames_paste(to, &selection, "some words", NULL));
    g_assert_true(pn_frames_paste(to, &selection, text, NULL));
    assert_frames(to, &selection, "1[7]2");

    const PnFrame *frame = to->actions.at[0]->frames.at[1];
    g_assert_null(pn_frame_pose(frame, 1));
    const PnPicture *west = &pn_frame_pose(frame, 2)->cels.at[0]->picture;
    g_assert_cmpfloat(west->at[1], ==, 4);
    g_assert_cmpstr(pn_document_source(to, west->source)->path, ==, "/game/art/cat.png");
    g_assert_cmpuint(frame->branches.count, ==, 1);
    g_autoptr(GPtrArray) problems = pn_problems_new();
    pn_check_errors(to, problems);
    g_assert_cmpuint(problems->len, ==, 0);
}

static void assert_lane(PnLane lane, const PnAction *action, const char *expected)
{
    for (guint frame = 0; frame < action->frames.count; frame++)
        g_assert_cmpint(pn_lane_item(lane, action, frame) ? '#' : '.', ==, expected[frame]);
}

static void test_erasing_from_a_branch_of_the_whole_action_leaves_the_rest(void)
{
    g_autoptr(PnDocument) draft = written(run);
    PnAction *action = PN_EDIT(draft->actions, 0);
    PnLane any = {PN_LANE_BRANCH, pn_name("*")}, jump = {PN_LANE_BRANCH, pn_name("jump"), pn_name("up")};
    assert_lane(any, action, "####");
    pn_lane_paint(any, draft, action, 1, false);
    assert_lane(any, action, "#.##");
    pn_lane_change(any, jump, draft, action);
    assert_lane(any, action, "....");
    assert_lane(jump, action, "#.##");
}

static void test_painting_copies_the_nearest_frames_settings(void)
{
    g_autoptr(PnDocument) draft = written(run);
    PnAction *action = PN_EDIT(draft->actions, 0);
    PnLane step = {PN_LANE_EVENT, pn_name("step")}, hit = {PN_LANE_HIT};
    pn_lane_paint(step, draft, action, 3, true);
    g_assert_cmpstr(action->frames.at[3]->events.at[0]->text, ==, "left");
    pn_lane_paint(hit, draft, action, 1, true);
    ((PnBox *)PN_EDIT(pn_frame_edit_pose(PN_EDIT(action->frames, 1), 0)->boxes, 0))->damage = 33;
    pn_lane_paint(hit, draft, action, 2, true);
    pn_lane_paint(hit, draft, action, 1, false);
    assert_lane(hit, action, "..#.");
    g_assert_cmpfloat(((const PnBox *)pn_lane_item(hit, action, 2))->damage, ==, 33);
}

static void test_immunity_is_to_one_kind_or_to_all(void)
{
    g_autoptr(PnDocument) draft = written(run);
    PnAction *action = PN_EDIT(draft->actions, 0);
    PnLane lane = pn_lane_suggest(draft, action, PN_LANE_IMMUNITY);
    pn_lane_paint(lane, draft, action, 2, true);
    g_assert_cmpstr(action->frames.at[2]->ignores.at[0]->name, ==, "hit");
    pn_lane_change(lane, (PnLane){PN_LANE_IMMUNITY, pn_name("*")}, draft, action);
    g_assert_true(action->frames.at[2]->ignores_all);
    g_assert_cmpuint(action->frames.at[2]->ignores.count, ==, 0);
}

static void test_pasted_art_goes_to_the_nearest_facing_there_is(void)
{
    g_autoptr(PnDocument) from =
        written("'maxFacing': 8, 'sources': [{'name': 's', 'path': 'cat.png'}], 'layers': [{'name': 'fur', 'parts': "
                "['default']}], 'actions': [{'name': 'a', 'frames': [{'duration': 7}], 'art': [{'layer': 'fur', "
                "'source': 's', 'size': [4, 4], 'grid': [null, null, null, [0, 12]]}]}]");
    g_autoptr(PnDocument) to = written("'maxFacing': 2, 'actions': [{'name': 'b', 'frames': [{'duration': 1}]}]");
    PnSelection selection = select_frames(from, 0, 0);
    g_autofree char *text = pn_frames_copy(from, &selection);
    selection = select_frames(to, 0, 0);
    g_assert_true(pn_frames_paste(to, &selection, text, NULL));
    const PnPose *left = pn_frame_pose(to->actions.at[0]->frames.at[1], 1);
    g_assert_nonnull(left);
    g_assert_cmpfloat(left->cels.at[0]->picture.at[1], ==, 12);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/frames/frame-numbers-follow-their-frames", test_frame_numbers_follow_their_frames);
    g_test_add_func("/frames/reversing-takes-the-selection-or-the-whole-action",
                    test_reversing_takes_the_selection_or_the_whole_action);
    g_test_add_func("/frames/the-last-frame-cannot-be-deleted", test_the_last_frame_cannot_be_deleted);
    g_test_add_func("/frames/shift-and-control-shape-the-selection", test_shift_and_control_shape_the_selection);
    g_test_add_func("/frames/an-offset-edit-goes-to-the-facings-own-if-it-has-one",
                    test_an_offset_edit_goes_to_the_facings_own_if_it_has_one);
    g_test_add_func("/frames/frames-pasted-elsewhere-bring-their-art", test_frames_pasted_elsewhere_bring_their_art);
    g_test_add_func("/frames/erasing-from-a-branch-of-the-whole-action-leaves-the-rest",
                    test_erasing_from_a_branch_of_the_whole_action_leaves_the_rest);
    g_test_add_func("/frames/painting-copies-the-nearest-frames-settings",
                    test_painting_copies_the_nearest_frames_settings);
    g_test_add_func("/frames/immunity-is-to-one-kind-or-to-all", test_immunity_is_to_one_kind_or_to_all);
    g_test_add_func("/frames/pasted-art-goes-to-the-nearest-facing-there-is",
                    test_pasted_art_goes_to_the_nearest_facing_there_is);
    return g_test_run();
}
