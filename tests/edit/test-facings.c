#include "core/edit/facings.h"
#include "core/edit/layer-edit.h"
#include "core/edit/style-edit.h"
#include "tests/support/support.h"
#include "tests/workspace/figure.h"

/// The figure, with each drawn facing of the walk known by its sword: 10 px further right for each facing's number.
static PnWorkspace *open_marked(void)
{
    PnWorkspace *workspace = figure_open();
    for (int facing = DOWN; facing <= UP; facing += 2) {
        figure_select(workspace, WALK, 0, facing, SWORD);
        FIGURE_EDIT(workspace, PN_SCOPE_ACTION, pn_style_move(draft, &reach, 10 * facing, 0));
    }
    return workspace;
}

/// For each facing, the old facing whose drawing it keeps, or '.'.
static const char *drawings(PnWorkspace *workspace)
{
    const PnDocument *document = pn_workspace_document(workspace);
    char text[PN_MAX_FACINGS + 1] = {0};
    for (int facing = 0; facing < document->facing_count; facing++) {
        const PnCel *cel = pn_pose_cel(pn_frame_pose(document->actions.at[WALK]->frames.at[0], facing),
                                       pn_name("sword"), pn_name(PN_DEFAULT_PART));
        text[facing] = !cel                                   ? '.'
                       : isnan(cel->style[PN_STYLE_OFFSET_X]) ? '0'
                                                              : '0' + (int)cel->style[PN_STYLE_OFFSET_X] / 10;
    }
    return pn_name(text);
}

static PnFacingLoss change(PnWorkspace *workspace, PnFacings facings, PnFacingMatch match)
{
    PnFacingLoss loss;
    FIGURE_EDIT(workspace, PN_SCOPE_ALL, loss = pn_document_set_facings(draft, facings, match));
    return loss;
}

static void test_more_facings_keep_every_drawing_at_its_angle(void)
{
    g_autoptr(PnWorkspace) workspace = open_marked();
    g_autoptr(PnDocument) before = pn_node_ref(pn_workspace_document(workspace));
    PnFacings eight = pn_facings_resize(pn_document_facings(before), 8, 0);
    g_assert_cmphex(eight.mirrored, ==, 1 << 3 | 1 << 4 | 1 << 5);
    g_assert_cmphex(change(workspace, eight, PN_KEEP_ANGLES).facings, ==, 0);
    g_assert_cmpstr(drawings(workspace), ==, "0.1...3.");
    g_assert_cmpstr(figure_pixels(workspace, WALK, 0, 4, SWORD), ==, "-7 -10 6 2");
    change(workspace, pn_facings_resize(eight, 64, 0), PN_KEEP_ANGLES);
    g_assert_cmphex(change(workspace, pn_document_facings(before), PN_KEEP_ANGLES).facings, ==, 0);
    g_assert_true(pn_node_equal(before, pn_workspace_document(workspace)));
}

static void test_fewer_facings_say_what_is_dropped(void)
{
    g_autoptr(PnWorkspace) workspace = open_marked();
    PnFacings before = pn_document_facings(pn_workspace_document(workspace));
    PnFacingLoss loss = change(workspace, (PnFacings){2, 0, 1 << 1}, PN_KEEP_ANGLES);
    g_assert_cmpstr(drawings(workspace), ==, "0.");
    g_autofree char *text = pn_facing_loss_describe(loss, before);
    g_assert_cmpstr(text, ==, "18 pictures will be dropped. Facings affected: Down, Up.");
}

static void test_an_action_drawn_in_one_facing_keeps_its_art(void)
{
    g_autoptr(PnWorkspace) workspace = open_marked();
    change(workspace, (PnFacings){2, 0, 1 << 1}, PN_KEEP_ANGLES);
    g_assert_cmpstr(figure_pixels(workspace, HURT, 0, 0, SWORD), ==, "1 -10 6 2");
    g_assert_cmpstr(figure_pixels(workspace, HURT, 0, 1, SWORD), ==, "-7 -10 6 2");
}

static void test_the_first_facing_renumbers_or_turns(void)
{
    g_autoptr(PnWorkspace) workspace = open_marked();
    change(workspace, (PnFacings){4, 270}, PN_KEEP_ANGLES);
    g_assert_cmpstr(drawings(workspace), ==, "301.");
    change(workspace, (PnFacings){4, 90}, PN_KEEP_NUMBERS);
    g_assert_cmpstr(drawings(workspace), ==, "301.");
    g_assert_cmpuint(change(workspace, (PnFacings){4, 45}, PN_KEEP_ANGLES).pictures, ==, 0);
}

static void test_five_facings_take_the_nearest_drawings(void)
{
    g_autoptr(PnWorkspace) workspace = open_marked();
    change(workspace, (PnFacings){5, 0}, PN_KEEP_ANGLES);
    g_assert_cmpstr(drawings(workspace), ==, "01..3");
}

static void test_mirroring_drops_a_drawing_only_if_its_twin_has_one(void)
{
    g_autoptr(PnWorkspace) workspace = open_marked();
    g_assert_cmpuint(change(workspace, (PnFacings){4, 0, 1 << RIGHT}, PN_KEEP_ANGLES).pictures, ==, 0);
    change(workspace, (PnFacings){4, 0}, PN_KEEP_ANGLES);
    figure_select(workspace, WALK, 0, LEFT, SWORD);
    PnPicture picture = figure_picture(SWORD);
    FIGURE_EDIT(workspace, PN_SCOPE_ACTION, pn_picture_set(draft, &reach, &picture));
    PnFacingLoss loss = change(workspace, (PnFacings){4, 0, 1 << LEFT}, PN_KEEP_ANGLES);
    g_assert_cmpuint(loss.pictures, ==, 3);
    g_assert_cmphex(loss.facings, ==, 1 << LEFT);
}

static void test_orders_stills_and_offsets_move_with_their_facing(void)
{
    g_autoptr(PnWorkspace) workspace = figure_open();
    PnPicture picture = figure_picture(BODY);
    figure_select(workspace, WALK, 0, UP, SWORD);
    PnDocument *draft = pn_workspace_draft(workspace);
    PnEditScope reach = pn_workspace_edit_scope(workspace, PN_SCOPE_ALL);
    pn_order_move(draft, &reach, PN_ORDER_FACING, 0);
    pn_picture_set_still(draft, &reach, &picture);
    PnFacingOffset *own =
        pn_list_add(&pn_selection_edit_frame(&reach.selection, draft)->facing_offsets.any, &pn_facing_offset_schema);
    own->facing = UP;
    own->offset[1] = -7;
    pn_document_set_facings(draft, (PnFacings){8, 0}, PN_KEEP_ANGLES);
    figure_commit(workspace, draft);
    g_assert_cmpstr(figure_order(workspace, WALK, 0, 6), ==, "sword body shield");
    g_assert_cmpint(pn_workspace_document(workspace)->layers.at[SWORD]->parts.at[0]->stills.at[0]->facing, ==, 6);
    g_assert_cmpfloat(pantin_character_pose(pn_workspace_character(workspace)->runtime, WALK, 0, 6)->offset[1], ==, -7);
    // At another angle, an offset in world axes would point the wrong way.
    g_assert_cmpuint(change(workspace, (PnFacings){5, 0}, PN_KEEP_ANGLES).adjustments, ==, 1);
}

static void test_only_facings_with_a_twin_can_be_mirrored(void)
{
    PnFacings five = {5, 0}, four = {4, 0, 1 << LEFT};
    g_assert_cmphex(pn_facings_looking_left(five), ==, 0);
    pn_facings_toggle_mirror(&four, DOWN);
    g_assert_cmphex(four.mirrored, ==, 1 << LEFT);
    pn_facings_toggle_mirror(&four, RIGHT);
    g_assert_cmphex(four.mirrored, ==, 1 << RIGHT);
    g_assert_cmphex(pn_facings_resize(four, 8, 90).mirrored, ==, 1 << 6);
    g_autofree char *name = pn_facings_name(five, 2);
    g_assert_cmpstr(name, ==, "144°");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/facings/more-facings-keep-every-drawing-at-its-angle",
                    test_more_facings_keep_every_drawing_at_its_angle);
    g_test_add_func("/facings/fewer-facings-say-what-is-dropped", test_fewer_facings_say_what_is_dropped);
    g_test_add_func("/facings/an-action-drawn-in-one-facing-keeps-its-art",
                    test_an_action_drawn_in_one_facing_keeps_its_art);
    g_test_add_func("/facings/the-first-facing-renumbers-or-turns", test_the_first_facing_renumbers_or_turns);
    g_test_add_func("/facings/five-facings-take-the-nearest-drawings", test_five_facings_take_the_nearest_drawings);
    g_test_add_func("/facings/mirroring-drops-a-drawing-only-if-its-twin-has-one",
                    test_mirroring_drops_a_drawing_only_if_its_twin_has_one);
    g_test_add_func("/facings/orders-stills-and-offsets-move-with-their-facing",
                    test_orders_stills_and_offsets_move_with_their_facing);
    g_test_add_func("/facings/only-facings-with-a-twin-can-be-mirrored", test_only_facings_with_a_twin_can_be_mirrored);
    return g_test_run();
}
