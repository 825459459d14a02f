#include "core/edit/level.h"
#include "tests/support/support.h"

static void test_the_middle_moves_a_solid_and_an_edge_resizes_it(void)
{
    g_autoptr(PnScene) scene = pn_node_new(&pn_scene_schema);
    PnSolid *ledge = pn_level_add(&scene->solids.any, "ledge", (double[]){100, 0}, 40);
    const PnSolid from = *ledge; // 150 to 210, and 30 high
    PnGrip grip;
    g_assert_null(pn_level_pick(&scene->solids.any, (double[]){180, 33}, 2, &grip));
    g_assert_true(pn_level_pick(&scene->solids.any, (double[]){180, 10}, 2, &grip) == ledge);
    pn_solid_drag(ledge, &from, grip, 7.2, 11);
    g_assert_true(ledge->at[0] == 157 && ledge->at[1] == 41 && ledge->size[0] == 60 && ledge->size[1] == 30);
    pn_level_pick(&scene->solids.any, (double[]){157, 42}, 2, &grip);
    g_assert_cmpint(grip, ==, PN_GRIP_LEFT | PN_GRIP_TOP);
    pn_solid_drag(ledge, &from, grip, 500, 5);
    g_assert_true(ledge->at[0] == 208 && ledge->at[1] == 35 && ledge->size[0] == 2 && ledge->size[1] == 35);
}

static void test_a_second_wall_goes_to_the_other_side(void)
{
    g_autoptr(PnScene) scene = pn_node_new(&pn_scene_schema);
    PantinSolid first = pn_solid_place(pn_level_add(&scene->solids.any, "wall", (double[]){0, 0}, 40));
    PantinSolid second = pn_solid_place(pn_level_add(&scene->solids.any, "wall", (double[]){0, 0}, 40));
    g_assert_true(first.left > 0 && second.right == -first.left && second.bottom == 0);
    g_assert_null(pn_level_add(&scene->solids.any, "moat", (double[]){0, 0}, 40));
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/level/the-middle-moves-a-solid-and-an-edge-resizes-it",
                    test_the_middle_moves_a_solid_and_an_edge_resizes_it);
    g_test_add_func("/level/a-second-wall-goes-to-the-other-side", test_a_second_wall_goes_to_the_other_side);
    return g_test_run();
}
