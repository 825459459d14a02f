#include "core/edit/layer-edit.h"
#include "core/edit/marker-edit.h"
#include "core/edit/style-edit.h"
#include "tests/support/support.h"
#include "tests/workspace/figure.h"

#define assert_sword(action, frame, facing, pixels)                                                                    \
    g_assert_cmpstr(figure_pixels(workspace, action, frame, facing, SWORD), ==, pixels)

/// A letter for frames 0, 1 and 2 of the walk, its facing down, and the other action: 'x' where the sword is faded.
static void assert_faded(PnWorkspace *workspace, const char *expected)
{
    static const int poses[][3] = {
        {WALK, 0, RIGHT}, {WALK, 1, RIGHT}, {WALK, 2, RIGHT}, {WALK, 1, DOWN}, {HURT, 0, DOWN}};
    char faded[G_N_ELEMENTS(poses) + 1] = {0};
    for (guint i = 0; i < G_N_ELEMENTS(poses); i++)
        faded[i] = figure_quad(workspace, poses[i][0], poses[i][1], poses[i][2], SWORD)->alpha == 51 ? 'x' : '.';
    g_assert_cmpstr(faded, ==, expected);
}

static void test_each_scope_reaches_further_in_one_step(void)
{
    static const char *const reached[] = {"x....", "x.x..", "xxx..", "xxxx.", "xxxxx"};
    g_autoptr(PnWorkspace) workspace = figure_open();
    PnSelection selection = *pn_workspace_selection(workspace);
    pn_selection_include(&selection, 2, true);
    pn_workspace_select(workspace, &selection);
    for (PnScope scope = PN_SCOPE_POSE; scope <= PN_SCOPE_ALL; scope++) {
        FIGURE_EDIT(workspace, scope, pn_style_set(draft, &reach, PN_STYLE_ALPHA, 0.2));
        assert_faded(workspace, reached[scope]);
        g_assert_cmpint(figure_quad(workspace, WALK, 0, RIGHT, BODY)->alpha, ==, 255);
        g_assert_cmpfloat(pn_workspace_document(workspace)->layers.at[SWORD]->style[PN_STYLE_ALPHA], ==,
                          scope == PN_SCOPE_ALL ? 0.2 : 1);
        pn_workspace_undo(workspace);
        assert_faded(workspace, ".....");
    }
}

static void test_a_layers_offset_carries_per_pose_work_along(void)
{
    g_autoptr(PnWorkspace) workspace = figure_open();
    figure_select(workspace, WALK, 1, RIGHT, SWORD);
    FIGURE_EDIT(workspace, PN_SCOPE_POSE, pn_style_move(draft, &reach, 2, 0));
    figure_select(workspace, WALK, 0, RIGHT, SWORD);
    FIGURE_EDIT(workspace, PN_SCOPE_ALL, pn_style_set(draft, &reach, PN_STYLE_OFFSET_X, 10));
    assert_sword(WALK, 0, RIGHT, "11 -10 6 2");
    assert_sword(WALK, 1, RIGHT, "13 -10 6 2");
    FIGURE_EDIT(workspace, PN_SCOPE_ACTION, pn_style_move(draft, &reach, -1, 4));
    assert_sword(WALK, 0, RIGHT, "10 -6 6 2");
    assert_sword(WALK, 1, RIGHT, "12 -6 6 2");
}

static void test_a_layers_value_shows_in_the_selected_pose_and_spares_other_overrides(void)
{
    g_autoptr(PnWorkspace) workspace = figure_open();
    FIGURE_EDIT(workspace, PN_SCOPE_ACTION, pn_style_set(draft, &reach, PN_STYLE_ALPHA, 0.6));
    FIGURE_EDIT(workspace, PN_SCOPE_ALL, pn_style_set(draft, &reach, PN_STYLE_ALPHA, 0.2));
    assert_faded(workspace, "x..xx");
}

static void test_reset_goes_back_one_level(void)
{
    g_autoptr(PnWorkspace) workspace = figure_open();
    g_autoptr(PnDocument) plain = pn_node_ref(pn_workspace_document(workspace));
    FIGURE_EDIT(workspace, PN_SCOPE_ALL, pn_style_move(draft, &reach, 5, 0));
    FIGURE_EDIT(workspace, PN_SCOPE_ACTION, pn_style_move(draft, &reach, 1, 0));
    FIGURE_EDIT(workspace, PN_SCOPE_POSE, g_assert_cmpuint(pn_style_reset(draft, &reach, PN_STYLE_OFFSET_X), ==, 1));
    assert_sword(WALK, 0, RIGHT, "6 -10 6 2");
    assert_sword(WALK, 1, RIGHT, "7 -10 6 2");
    FIGURE_EDIT(workspace, PN_SCOPE_POSE, g_assert_false(pn_style_can_reset(draft, &reach, PN_STYLE_OFFSET_X)));
    figure_select(workspace, WALK, 1, RIGHT, SWORD);
    FIGURE_EDIT(workspace, PN_SCOPE_ALL, g_assert_cmpuint(pn_style_reset(draft, &reach, PN_STYLE_OFFSET_X), ==, 2));
    assert_sword(WALK, 1, RIGHT, "6 -10 6 2");
    FIGURE_EDIT(workspace, PN_SCOPE_ALL, pn_style_reset(draft, &reach, PN_STYLE_OFFSET_X));
    g_assert_true(pn_node_equal(plain, pn_workspace_document(workspace)));
}

static void test_a_drag_in_a_mirrored_facing_goes_the_way_it_is_dragged(void)
{
    g_autoptr(PnWorkspace) workspace = figure_open();
    figure_select(workspace, WALK, 0, LEFT, SWORD);
    for (PnMirror rule = PN_MIRROR_FLIP; rule <= PN_MIRROR_SWAP; rule++) {
        FIGURE_EDIT(workspace, PN_SCOPE_ALL, pn_layer_set_mirror(draft, &reach.selection, rule, NULL));
        for (PnScope scope = PN_SCOPE_POSE; scope <= PN_SCOPE_ALL; scope++) {
            FIGURE_EDIT(workspace, scope, pn_style_move(draft, &reach, 3, 1));
            assert_sword(WALK, 0, LEFT, rule == PN_MIRROR_STAY ? "4 -9 6 2" : "-4 -9 6 2");
            assert_sword(WALK, 0, RIGHT, "-2 -9 6 2");
            pn_workspace_undo(workspace);
        }
    }
}

static void test_a_mirrored_facings_own_picture_is_edited_by_itself(void)
{
    g_autoptr(PnWorkspace) workspace = figure_open();
    PnPicture shield = figure_picture(SHIELD);
    figure_select(workspace, WALK, 0, LEFT, SWORD);
    FIGURE_EDIT(workspace, PN_SCOPE_POSE, pn_picture_set(draft, &reach, &shield));
    FIGURE_EDIT(workspace, PN_SCOPE_POSE, pn_style_move(draft, &reach, 3, 0));
    assert_sword(WALK, 0, LEFT, "-4 -9 4 4");
    assert_sword(WALK, 0, RIGHT, "1 -10 6 2");
    FIGURE_EDIT(workspace, PN_SCOPE_POSE, pn_picture_clear(draft, &reach));
    assert_sword(WALK, 0, LEFT, "-7 -10 6 2");
}

static void test_a_borrowed_facing_is_edited_where_its_art_is(void)
{
    g_autoptr(PnWorkspace) workspace = figure_open();
    figure_select(workspace, HURT, 0, UP, SWORD);
    FIGURE_EDIT(workspace, PN_SCOPE_FACINGS, pn_style_move(draft, &reach, 2, 0));
    assert_sword(HURT, 0, UP, "3 -10 6 2");
    assert_sword(HURT, 0, DOWN, "3 -10 6 2");
    g_assert_cmpuint(pn_workspace_document(workspace)->actions.at[HURT]->frames.at[0]->poses.count, ==, 1);
}

static void test_values_stay_within_what_a_file_can_hold(void)
{
    g_autoptr(PnWorkspace) workspace = figure_open();
    FIGURE_EDIT(workspace, PN_SCOPE_ALL, pn_style_move(draft, &reach, 1e12, 0));
    FIGURE_EDIT(workspace, PN_SCOPE_ALL, pn_style_set(draft, &reach, PN_STYLE_SCALE_X, 0));
    const PnLayer *sword = pn_workspace_document(workspace)->layers.at[SWORD];
    g_assert_cmpfloat(sword->style[PN_STYLE_OFFSET_X], ==, PN_MAX_DISTANCE);
    g_assert_cmpfloat(sword->style[PN_STYLE_SCALE_X], >, 0);
}

static void test_draw_order_is_overridden_by_facing_and_then_by_pose(void)
{
    g_autoptr(PnWorkspace) workspace = figure_open();
    figure_select(workspace, WALK, 1, UP, SWORD);
    FIGURE_EDIT(workspace, PN_SCOPE_ALL, pn_order_move(draft, &reach, PN_ORDER_FACING, 0));
    FIGURE_EDIT(workspace, PN_SCOPE_ALL, pn_order_move(draft, &reach, PN_ORDER_POSE, 1));
    g_assert_cmpstr(figure_order(workspace, WALK, 1, RIGHT), ==, "body shield sword");
    g_assert_cmpstr(figure_order(workspace, WALK, 0, UP), ==, "sword body shield");
    g_assert_cmpstr(figure_order(workspace, WALK, 1, UP), ==, "body sword shield");
    for (PnOrderLevel level = PN_ORDER_DEFAULT; level <= PN_ORDER_POSE; level++)
        g_assert_cmpint(pn_order_place(pn_workspace_document(workspace), pn_workspace_selection(workspace), level), ==,
                        ((int[]){2, 0, 1})[level]);
    FIGURE_EDIT(workspace, PN_SCOPE_ALL, pn_order_reset(draft, &reach, PN_ORDER_POSE));
    g_assert_cmpstr(figure_order(workspace, WALK, 1, UP), ==, "sword body shield");
    FIGURE_EDIT(workspace, PN_SCOPE_ALL, pn_order_move(draft, &reach, PN_ORDER_FACING, 99));
    g_assert_cmpuint(pn_workspace_document(workspace)->orders.count, ==, 0);
    FIGURE_EDIT(workspace, PN_SCOPE_ALL, pn_order_move(draft, &reach, PN_ORDER_DEFAULT, 1));
    g_assert_cmpstr(figure_order(workspace, HURT, 0, DOWN), ==, "body sword shield");
}

static void test_a_mirrored_facing_has_an_order_of_its_own(void)
{
    g_autoptr(PnWorkspace) workspace = figure_open();
    figure_select(workspace, WALK, 0, LEFT, SWORD);
    FIGURE_EDIT(workspace, PN_SCOPE_ALL, pn_layer_set_mirror(draft, &reach.selection, PN_MIRROR_SWAP, "body"));
    g_assert_cmpstr(figure_order(workspace, WALK, 0, LEFT), ==, "sword shield body");
    FIGURE_EDIT(workspace, PN_SCOPE_ACTION, pn_order_move(draft, &reach, PN_ORDER_POSE, 1));
    g_assert_cmpstr(figure_order(workspace, WALK, 2, LEFT), ==, "shield sword body");
    g_assert_cmpstr(figure_order(workspace, WALK, 2, RIGHT), ==, "body shield sword");
}

static void test_a_new_partner_frees_the_old_one(void)
{
    g_autoptr(PnWorkspace) workspace = figure_open();
    FIGURE_EDIT(workspace, PN_SCOPE_ALL, pn_layer_set_mirror(draft, &reach.selection, PN_MIRROR_SWAP, NULL));
    g_assert_cmpstr(pn_workspace_document(workspace)->layers.at[SHIELD]->partner, ==, "sword");
    FIGURE_EDIT(workspace, PN_SCOPE_ALL, pn_layer_set_mirror(draft, &reach.selection, PN_MIRROR_SWAP, "body"));
    const PnDocument *document = pn_workspace_document(workspace);
    g_assert_cmpint(document->layers.at[SHIELD]->mirror, ==, PN_MIRROR_FLIP);
    g_assert_null(document->layers.at[SHIELD]->partner);
    g_assert_cmpstr(document->layers.at[BODY]->partner, ==, "sword");
    FIGURE_EDIT(workspace, PN_SCOPE_ALL,
                g_assert_false(pn_layer_set_mirror(draft, &reach.selection, PN_MIRROR_SWAP, "sword")));
}

static void test_one_still_rides_an_anchor_through_every_frame(void)
{
    g_autoptr(PnWorkspace) workspace = figure_open();
    PnPicture picture = figure_picture(SHIELD);
    PnMarker head = {{false, pn_name("head")}, {-1, -12, -1, -12}};
    FIGURE_EDIT(workspace, PN_SCOPE_ALL, pn_marker_put(draft, &reach, &head));
    figure_select(workspace, WALK, 1, RIGHT, SWORD);
    FIGURE_EDIT(workspace, PN_SCOPE_POSE, pn_marker_move(draft, &reach, head.key, (double[]){2, 1, 2, 1}));
    figure_select(workspace, WALK, 0, RIGHT, SWORD);
    PnSelection selection = *pn_workspace_selection(workspace);
    FIGURE_EDIT(workspace, PN_SCOPE_ALL, pn_layer_insert(draft, &selection, "hat"));
    pn_workspace_select(workspace, &selection);
    FIGURE_EDIT(workspace, PN_SCOPE_ALL, pn_picture_set(draft, &reach, &picture));
    FIGURE_EDIT(workspace, PN_SCOPE_POSE, pn_layer_follow(draft, &reach, "head"));
    g_assert_cmpstr(figure_pixels(workspace, WALK, 0, RIGHT, 3), ==, "-7 -9 4 4");
    g_assert_cmpstr(figure_pixels(workspace, WALK, 1, RIGHT, 3), ==, "-5 -8 4 4");
    g_assert_cmpstr(figure_pixels(workspace, WALK, 1, LEFT, 3), ==, "1 -8 4 4");
    FIGURE_EDIT(workspace, PN_SCOPE_POSE, pn_picture_clear(draft, &reach));
    g_assert_cmpstr(figure_pixels(workspace, WALK, 1, RIGHT, 3), ==, "none");
}

static void test_a_run_of_pictures_adds_the_frames_that_it_needs(void)
{
    g_autoptr(PnWorkspace) workspace = figure_open();
    PnPicture pictures[] = {figure_picture(BODY), figure_picture(SHIELD), figure_picture(SWORD)};
    figure_select(workspace, WALK, 2, RIGHT, SWORD);
    FIGURE_EDIT(workspace, PN_SCOPE_POSE, pn_picture_set_sequence(draft, &reach, pictures, 3));
    g_assert_cmpuint(pn_workspace_document(workspace)->actions.at[WALK]->frames.count, ==, 5);
    assert_sword(WALK, 1, RIGHT, "1 -10 6 2");
    assert_sword(WALK, 2, RIGHT, "-4 -12 6 12");
    assert_sword(WALK, 3, RIGHT, "-7 -9 4 4");
    assert_sword(WALK, 2, DOWN, "1 -10 6 2");
}

static void test_a_png_is_linked_once(void)
{
    g_autoptr(PnDocument) document = pn_document_new("new");
    g_assert_cmpstr(pn_document_link_png(document, "/art/Été 1.PNG"), ==, "Été 1");
    g_assert_cmpstr(pn_document_link_png(document, "/other/Été 1.png"), ==, "Été 1 2");
    g_assert_cmpstr(pn_document_link_png(document, "/art/Été 1.PNG"), ==, "Été 1");
    g_autoptr(GArray) sheets = pn_document_sheets(document);
    g_assert_cmpuint(sheets->len, ==, 2);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/layer-edits/each-scope-reaches-further-in-one-step", test_each_scope_reaches_further_in_one_step);
    g_test_add_func("/layer-edits/a-layers-offset-carries-per-pose-work-along",
                    test_a_layers_offset_carries_per_pose_work_along);
    g_test_add_func("/layer-edits/a-layers-value-shows-in-the-selected-pose-and-spares-other-overrides",
                    test_a_layers_value_shows_in_the_selected_pose_and_spares_other_overrides);
    g_test_add_func("/layer-edits/reset-goes-back-one-level", test_reset_goes_back_one_level);
    g_test_add_func("/layer-edits/a-drag-in-a-mirrored-facing-goes-the-way-it-is-dragged",
                    test_a_drag_in_a_mirrored_facing_goes_the_way_it_is_dragged);
    g_test_add_func("/layer-edits/a-mirrored-facings-own-picture-is-edited-by-itself",
                    test_a_mirrored_facings_own_picture_is_edited_by_itself);
    g_test_add_func("/layer-edits/a-borrowed-facing-is-edited-where-its-art-is",
                    test_a_borrowed_facing_is_edited_where_its_art_is);
    g_test_add_func("/layer-edits/values-stay-within-what-a-file-can-hold",
                    test_values_stay_within_what_a_file_can_hold);
    g_test_add_func("/layer-edits/draw-order-is-overridden-by-facing-and-then-by-pose",
                    test_draw_order_is_overridden_by_facing_and_then_by_pose);
    g_test_add_func("/layer-edits/a-mirrored-facing-has-an-order-of-its-own",
                    test_a_mirrored_facing_has_an_order_of_its_own);
    g_test_add_func("/layer-edits/a-new-partner-frees-the-old-one", test_a_new_partner_frees_the_old_one);
    g_test_add_func("/layer-edits/one-still-rides-an-anchor-through-every-frame",
                    test_one_still_rides_an_anchor_through_every_frame);
    g_test_add_func("/layer-edits/a-run-of-pictures-adds-the-frames-that-it-needs",
                    test_a_run_of_pictures_adds_the_frames_that_it_needs);
    g_test_add_func("/layer-edits/a-png-is-linked-once", test_a_png_is_linked_once);
    return g_test_run();
}
