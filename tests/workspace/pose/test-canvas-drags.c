#include "core/edit/frames.h"
#include "core/edit/layer-edit.h"
#include "core/edit/marker-edit.h"
#include "core/workspace/pose/handles.h"
#include "core/workspace/pose/pose-picture.h"
#include "tests/support/support.h"
#include "tests/workspace/figure.h"

static void drag(PnWorkspace *workspace, PnHandle handle, double from_x, double from_y, double x, double y, bool shift)
{
    PnHandles handles;
    g_assert_true(pn_handles_find(workspace, &handles));
    FIGURE_EDIT(workspace, PN_SCOPE_POSE,
                pn_handles_drag(&handles, handle, draft, &reach, (double[]){from_x, from_y}, (double[]){x, y}, shift));
}

static void test_a_click_picks_the_front_pixel_that_is_not_locked(void)
{
    g_autoptr(PnWorkspace) workspace = figure_open();
    const PnDocument *document = pn_workspace_document(workspace);
    g_assert_cmpuint(pn_pose_picture_pick(workspace, 1.5, -9), ==, document->layers.at[SWORD]->node.id);
    g_assert_cmpuint(pn_pose_picture_pick(workspace, 1.5, -5), ==, document->layers.at[BODY]->node.id);
    g_assert_cmpuint(pn_pose_picture_pick(workspace, 5, -5), ==, 0);
    pn_workspace_set_locked(workspace, document->layers.at[SWORD]->node.id, true);
    g_assert_cmpuint(pn_pose_picture_pick(workspace, 1.5, -9), ==, document->layers.at[BODY]->node.id);
}

static void test_handles_sit_round_the_visible_pixels(void)
{
    g_autoptr(PnWorkspace) workspace = figure_open();
    PnHandles handles;
    g_assert_true(pn_handles_find(workspace, &handles));
    g_assert_cmpint(pn_handles_pick(&handles, 7.2, -7.9, 0.1), ==, PN_HANDLE_CORNER);
    g_assert_cmpint(pn_handles_pick(&handles, 4, -12.2, 0.1), ==, PN_HANDLE_KNOB);
    g_assert_cmpint(pn_handles_pick(&handles, 4, -9, 0.1), ==, PN_HANDLE_BODY);
    g_assert_cmpint(pn_handles_pick(&handles, 4, -6, 0.1), ==, PN_HANDLE_NONE);
    g_assert_cmpint(pn_handles_pick(&handles, 4, -9, 1), ==, PN_HANDLE_BODY);
}

static void test_a_move_is_in_whole_pixels_and_shift_keeps_it_straight(void)
{
    g_autoptr(PnWorkspace) workspace = figure_open();
    drag(workspace, PN_HANDLE_BODY, 4, -9, 6.4, -8.3, false);
    g_assert_cmpstr(figure_pixels(workspace, WALK, 0, RIGHT, SWORD), ==, "3 -9 6 2");
    drag(workspace, PN_HANDLE_BODY, 4, -9, 6, -4, true);
    g_assert_cmpstr(figure_pixels(workspace, WALK, 0, RIGHT, SWORD), ==, "3 -4 6 2");
}

static void test_a_layer_turns_about_its_middle_the_way_it_is_dragged(void)
{
    for (PnMirror rule = PN_MIRROR_FLIP; rule <= PN_MIRROR_STAY; rule++) {
        g_autoptr(PnWorkspace) workspace = figure_open();
        FIGURE_EDIT(workspace, PN_SCOPE_ALL, pn_layer_set_mirror(draft, &reach.selection, rule, NULL));
        figure_select(workspace, WALK, 0, LEFT, SWORD);
        double middle = rule == PN_MIRROR_FLIP ? -4 : 4;
        drag(workspace, PN_HANDLE_KNOB, middle, -15, middle + 6, -8.5, true);
        g_assert_cmpstr(figure_pixels(workspace, WALK, 0, LEFT, SWORD), ==,
                        rule == PN_MIRROR_FLIP ? "-5 -12 2 6" : "3 -12 2 6");
        // Turned a quarter clockwise, the picture's downward axis points left.
        g_assert_cmpfloat(figure_quad(workspace, WALK, 0, LEFT, SWORD)->vx, ==, -16);
    }
}

static void test_a_corner_resizes_evenly_and_with_shift_freely(void)
{
    g_autoptr(PnWorkspace) workspace = figure_open();
    drag(workspace, PN_HANDLE_CORNER, 7, -8, 10, -7, false);
    g_assert_cmpstr(figure_pixels(workspace, WALK, 0, RIGHT, SWORD), ==, "-2 -11 12 4");
    drag(workspace, PN_HANDLE_CORNER, 10, -7, 7, -5, true);
    g_assert_cmpstr(figure_pixels(workspace, WALK, 0, RIGHT, SWORD), ==, "1 -13 6 8");
}

static void test_placing_the_pivot_leaves_the_picture_where_it_is(void)
{
    g_autoptr(PnWorkspace) workspace = figure_open();
    figure_select(workspace, WALK, 0, LEFT, SWORD);
    drag(workspace, PN_HANDLE_KNOB, -4, -15, 2, -9, false);
    drag(workspace, PN_HANDLE_PIVOT, -4, -9, -3, -6, false);
    g_assert_cmpstr(figure_pixels(workspace, WALK, 0, LEFT, SWORD), ==, "-5 -12 2 6");
    PnHandles handles;
    g_assert_true(pn_handles_find(workspace, &handles));
    g_assert_cmpfloat(handles.pivot[0], ==, -3);
    g_assert_cmpfloat(handles.pivot[1], ==, -6);
}

/// One axis of the points of the selected action's path.
static const char *path_along(PnWorkspace *workspace, int axis)
{
    g_autoptr(GArray) path = pn_motion_path(pn_workspace_character(workspace), pn_workspace_selection(workspace));
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint frame = 0; frame < path->len; frame++)
        g_string_append_printf(text, "%s%g", frame ? " " : "", g_array_index(path, PnPathPoint, frame).world[axis]);
    return pn_name(text->str);
}

static void bend(PnWorkspace *workspace, guint frame, double x, double y, double z, PnPathBend how)
{
    FIGURE_EDIT(workspace, PN_SCOPE_POSE,
                pn_motion_path_move(draft, &reach.selection, frame, (double[]){x, y, z}, how));
}

static void test_a_point_of_the_path_moves_alone_or_with_others(void)
{
    g_autoptr(PnWorkspace) workspace = figure_open();
    bend(workspace, 2, 10, 0, 0, PN_PATH_STRETCH);
    g_assert_cmpstr(path_along(workspace, 0), ==, "3 7 10");
    bend(workspace, 1, 2, 0, 0, PN_PATH_STEP);
    g_assert_cmpstr(path_along(workspace, 0), ==, "3 9 12");
    bend(workspace, 0, -1, 0, 0, PN_PATH_POINT);
    g_assert_cmpstr(path_along(workspace, 0), ==, "2 9 12");
}

static void test_an_arc_is_a_parabola_that_lands(void)
{
    g_autoptr(PnWorkspace) workspace = figure_open();
    FIGURE_EDIT(workspace, PN_SCOPE_POSE, pn_action_add_frame(PN_EDIT(draft->actions, WALK), 100));
    bend(workspace, 1, 0, 0, 21, PN_PATH_ARC);
    g_assert_cmpstr(path_along(workspace, 2), ==, "16 21 16 0");
}

static void test_the_path_follows_the_pointer_in_every_facing(void)
{
    for (int facing = RIGHT; facing <= UP; facing++) {
        g_autoptr(PnWorkspace) workspace = figure_open();
        figure_select(workspace, WALK, 0, facing, BODY);
        bend(workspace, 0, 5, -2, 0, PN_PATH_STEP);
        g_assert_cmpstr(path_along(workspace, 0), ==, "5 5 5");
        g_assert_cmpstr(path_along(workspace, 1), ==, "-2 -2 -2");
    }
}

static void test_a_facings_own_offset_is_the_one_that_changes(void)
{
    g_autoptr(PnWorkspace) workspace = figure_open();
    FIGURE_EDIT(
        workspace, PN_SCOPE_POSE,
        pn_list_add(&pn_selection_edit_frame(&reach.selection, draft)->facing_offsets.any, &pn_facing_offset_schema));
    figure_select(workspace, WALK, 0, LEFT, BODY);
    bend(workspace, 0, -4, 0, 0, PN_PATH_STEP);
    g_assert_cmpstr(path_along(workspace, 0), ==, "-4 -4 -4");
    g_assert_cmpfloat(pn_workspace_document(workspace)->actions.at[WALK]->frames.at[0]->offset[0], ==, 0);
}

static void test_a_drag_on_isometric_ground_goes_twice_as_deep(void)
{
    double by[3];
    pn_motion_path_axes(&(PnDocument){.perspective = PN_ISOMETRIC}, false, 3, 4, by);
    g_assert_true(by[0] == 3 && by[1] == 8 && by[2] == 0);
    pn_motion_path_axes(&(PnDocument){.perspective = PN_SIDE_VIEW}, true, 3, -4, by);
    g_assert_true(by[0] == 3 && by[1] == 0 && by[2] == 4);
}

static void test_the_onion_skin_of_a_loop_reaches_into_the_cycle_before(void)
{
    g_autoptr(PnWorkspace) workspace = figure_open();
    bend(workspace, 0, 2, 0, 0, PN_PATH_STEP);
    bend(workspace, 1, 5, 0, 3, PN_PATH_STEP);
    g_autoptr(GArray) along = pn_pose_picture_ghosts(workspace, 1, true, true);
    const PnGhost *next = &g_array_index(along, PnGhost, 0), *before = next + 1;
    g_assert_cmpuint(along->len, ==, 2);
    g_assert_true(next->frame == 1 && next->x == 5 && next->y == -3);
    g_assert_true(before->frame == 2 && before->x == -2 && before->y == 0);
    g_autoptr(GArray) in_place = pn_pose_picture_ghosts(workspace, 1, false, false);
    g_assert_cmpuint(in_place->len, ==, 1);
    g_assert_cmpfloat(g_array_index(in_place, PnGhost, 0).x, ==, 0);
}

static void test_the_framed_path_holds_every_frame(void)
{
    g_autoptr(PnWorkspace) workspace = figure_open();
    bend(workspace, 1, 5, 0, 3, PN_PATH_STEP);
    PnRect all = pn_pose_picture_along_path(workspace, (PnRect){-7, -12, 14, 13});
    g_assert_true(all.x == -7 && all.y == -15 && all.width == 19 && all.height == 16);
}

static void test_a_box_of_the_other_kind_is_held_only_once_selected(void)
{
    PnMarker boxes[] = {{{true, pn_name("hurt")}, {-10, -30, 10, 0}, PN_BOX_HURT},
                        {{true, pn_name("hit")}, {0, -20, 30, -10}, PN_BOX_HIT}};
    g_autoptr(GArray) markers = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(PnMarker)), boxes, 2);
    PnMarkerGrip grip = {true, PN_BOX_HIT, .reach = 1};
    PnMarkerKey key;
    g_assert_cmpuint(pn_marker_grip(&grip, markers, -5, -5, &key), ==, 0);
    g_assert_cmpuint(pn_marker_grip(&grip, markers, 10, -15, &key), ==, PN_ALL_EDGES);
    g_assert_cmpstr(key.name, ==, "hit");
    grip.selected = boxes[0].key;
    g_assert_cmpuint(pn_marker_grip(&grip, markers, 10, -15, &key), ==, 1 << PN_EDGE_RIGHT);
    g_assert_cmpstr(key.name, ==, "hurt");
    grip.boxes = false;
    g_assert_cmpuint(pn_marker_grip(&grip, markers, 10, -15, &key), ==, 0);
}

static void test_an_own_offset_starts_as_the_turned_one(void)
{
    g_autoptr(PnWorkspace) workspace = figure_open();
    bend(workspace, 1, 5, 0, 0, PN_PATH_STEP);
    figure_select(workspace, WALK, 1, UP, BODY);
    g_autoptr(PnDocument) draft = pn_workspace_draft(workspace);
    pn_own_offset_set(workspace, draft, PN_SCOPE_SELECTION, true);
    const PnFacingOffset *own = pn_frame_facing_offset(draft->actions.at[WALK]->frames.at[1], UP);
    g_assert_true(own->offset[0] == 0 && own->offset[1] == -5);
    g_assert_null(pn_frame_facing_offset(draft->actions.at[WALK]->frames.at[0], UP));
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/canvas-drags/a-click-picks-the-front-pixel-that-is-not-locked",
                    test_a_click_picks_the_front_pixel_that_is_not_locked);
    g_test_add_func("/canvas-drags/handles-sit-round-the-visible-pixels", test_handles_sit_round_the_visible_pixels);
    g_test_add_func("/canvas-drags/a-move-is-in-whole-pixels-and-shift-keeps-it-straight",
                    test_a_move_is_in_whole_pixels_and_shift_keeps_it_straight);
    g_test_add_func("/canvas-drags/a-layer-turns-about-its-middle-the-way-it-is-dragged",
                    test_a_layer_turns_about_its_middle_the_way_it_is_dragged);
    g_test_add_func("/canvas-drags/a-corner-resizes-evenly-and-with-shift-freely",
                    test_a_corner_resizes_evenly_and_with_shift_freely);
    g_test_add_func("/canvas-drags/placing-the-pivot-leaves-the-picture-where-it-is",
                    test_placing_the_pivot_leaves_the_picture_where_it_is);
    g_test_add_func("/canvas-drags/a-point-of-the-path-moves-alone-or-with-others",
                    test_a_point_of_the_path_moves_alone_or_with_others);
    g_test_add_func("/canvas-drags/an-arc-is-a-parabola-that-lands", test_an_arc_is_a_parabola_that_lands);
    g_test_add_func("/canvas-drags/the-path-follows-the-pointer-in-every-facing",
                    test_the_path_follows_the_pointer_in_every_facing);
    g_test_add_func("/canvas-drags/a-facings-own-offset-is-the-one-that-changes",
                    test_a_facings_own_offset_is_the_one_that_changes);
    g_test_add_func("/canvas-drags/a-drag-on-isometric-ground-goes-twice-as-deep",
                    test_a_drag_on_isometric_ground_goes_twice_as_deep);
    g_test_add_func("/canvas-drags/the-onion-skin-of-a-loop-reaches-into-the-cycle-before",
                    test_the_onion_skin_of_a_loop_reaches_into_the_cycle_before);
    g_test_add_func("/canvas-drags/the-framed-path-holds-every-frame", test_the_framed_path_holds_every_frame);
    g_test_add_func("/canvas-drags/a-box-of-the-other-kind-is-held-only-once-selected",
                    test_a_box_of_the_other_kind_is_held_only_once_selected);
    g_test_add_func("/canvas-drags/an-own-offset-starts-as-the-turned-one",
                    test_an_own_offset_starts_as_the_turned_one);
    return g_test_run();
}
