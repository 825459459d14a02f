#include "core/document/resolve.h"
#include "tests/document/written.h"
#include "tests/support/support.h"

// Every picture is 10 by 20 with its origin at (2, 20), so unmoved it runs from x = -2 to 8.
#define CELL "'source': 's', 'size': [10, 20], 'origin': [2, 20]"

typedef struct {
    PnDocument *document;
    PnResolver *resolver;
} Doll;

static void doll_clear(Doll *doll)
{
    pn_resolver_free(doll->resolver);
    pn_node_unref(doll->document);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Doll, doll_clear)

static Doll doll_new(const char *members)
{
    PnDocument *document = written(members);
    return (Doll){document, pn_resolver_new(document)};
}

static const PnResolvedPose *pose(Doll doll, guint frame, int facing)
{
    return pn_resolver_pose(doll.resolver, doll.document->actions.at[0], frame, facing);
}

static void assert_matrix(const PnResolvedCel *cel, const double expected[6])
{
    g_assert_nonnull(cel->picture);
    for (int i = 0; i < 6; i++)
        g_assert_cmpfloat(cel->matrix[i], ==, expected[i]);
}

static void test_a_cel_overrides_its_layer_value_by_value(void)
{
    g_auto(Doll) doll =
        doll_new("'layers': [{'name': 'l', 'offsetX': 5, 'offsetY': 1, 'alpha': 0.5, 'parts': ['default']}],"
                 "'actions': [{'name': 'a', 'frames': [{'duration': 9}, {'duration': 9}], 'art': [{'layer': 'l', " CELL
                 ", 'grid': [[0, 0]], 'cels': [{'frame': 1, 'offsetX': 0, 'rotation': 90, 'pivotY': -10}]}]}]");
    assert_matrix(pose(doll, 0, 0)->cels, (double[]){1, 0, 0, 1, 3, -19});
    // The corner lies (-2, -10) from the pivot; a quarter turn clockwise takes that to (10, -2).
    assert_matrix(pose(doll, 1, 0)->cels, (double[]){0, 1, -1, 0, 10, -11});
    g_assert_cmpfloat(pose(doll, 1, 0)->cels[0].alpha, ==, 0.5);
}

static void test_an_undrawn_facing_borrows_the_nearest(void)
{
    g_auto(Doll) doll = doll_new("'maxFacing': 8, 'mirrored': [4], 'layers': [{'name': 'l', 'parts': ['default']}],"
                                 "'actions': [{'name': 'a', 'frames': [{'duration': 9}], 'art': [{'layer': 'l', " CELL
                                 ", 'grid': [[0, 0]]}]}]");
    for (int facing = 0; facing < 8; facing++) {
        g_assert_cmpint(pose(doll, 0, facing)->art.facing, ==, 0);
        g_assert_cmpint(pose(doll, 0, facing)->art.mirrored, ==, facing >= 3 && facing <= 5);
    }
}

static void test_order_is_default_then_facing_then_pose(void)
{
    g_auto(Doll) doll =
        doll_new("'maxFacing': 2, 'layers': [{'name': 'a'}, {'name': 'b'}, {'name': 'c'}],"
                 "'drawOrders': [{'facing': 1, 'layers': ['c', 'a']}], 'actions': [{'name': 'a', 'frames': "
                 "[{'duration': 9}, {'duration': 9, 'poses': [{'facing': 1, 'order': ['a', 'b']}]}]}]");
    g_assert_cmpmem(pose(doll, 1, 0)->order, 12, ((guint[]){0, 1, 2}), 12);
    g_assert_cmpmem(pose(doll, 0, 1)->order, 12, ((guint[]){2, 1, 0}), 12);
    g_assert_cmpmem(pose(doll, 1, 1)->order, 12, ((guint[]){2, 0, 1}), 12);
}

static void test_mirrored_layers_flip_or_stay_and_marks_follow(void)
{
    g_auto(Doll) doll = doll_new(
        "'maxFacing': 2, 'mirrored': [1], 'layers': [{'name': 'body', 'offsetX': 1, 'parts': ['default']},"
        "{'name': 'badge', 'mirror': 'stay', 'parts': ['default']}], 'actions': [{'name': 'a', 'frames': [{'duration': "
        "9, "
        "'poses': [{'facing': 0, 'anchors': [{'name': 'hand', 'at': [7, -3]}], 'boxes': [{'name': 'b', 'at': [1, -9], "
        "'size': [4, 2]}]}]}],"
        "'art': [{'layer': 'body', " CELL ", 'grid': [[0, 0]]}, {'layer': 'badge', " CELL ", 'grid': [[0, 0]]}]}]");
    const PnResolvedPose *left = pose(doll, 0, 1);
    assert_matrix(&left->cels[0], (double[]){-1, 0, 0, 1, 1, -20});
    assert_matrix(&left->cels[1], (double[]){1, 0, 0, 1, -8, -20});
    g_assert_cmpfloat(left->anchors[0].x, ==, -7);
    g_assert_cmpfloat(left->boxes[0].x, ==, -5);
}

static void test_a_swapped_sword_stays_in_its_hand(void)
{
    g_auto(Doll) doll =
        doll_new("'maxFacing': 2, 'mirrored': [1], 'layers': [{'name': 'shield', 'follows': 'left', 'parts': [{'name': "
                 "'default', 'stills': [{" CELL "}]}]},"
                 "{'name': 'body'}, {'name': 'sword', 'follows': 'right', 'mirror': 'swap', 'partner': 'shield', "
                 "'parts': [{'name': 'default', "
                 "'stills': [{" CELL
                 ", 'at': [50, 0]}]}]}], 'actions': [{'name': 'a', 'frames': [{'duration': 9, 'poses': [{'facing': 0, "
                 "'anchors': [{'name': 'left', 'at': [30, -4]}, {'name': 'right', 'at': [10, -6]}]}]}]}]");
    assert_matrix(&pose(doll, 0, 0)->cels[1], (double[]){1, 0, 0, 1, 8, -26});
    // Turned round, the right hand is the far one: behind the body, where the left hand was.
    const PnResolvedPose *left = pose(doll, 0, 1);
    g_assert_cmpmem(left->order, 12, ((guint[]){2, 1, 0}), 12);
    g_assert_cmpfloat(left->cels[1].picture->at[0], ==, 50);
    assert_matrix(&left->cels[1], (double[]){-1, 0, 0, 1, -28, -24});
}

static void test_a_traded_picture_rides_only_the_anchor_that_it_was_drawn_for(void)
{
    g_auto(Doll) doll = doll_new(
        "'maxFacing': 2, 'mirrored': [1], 'layers': [{'name': 'far', 'parts': [{'name': 'glove', 'stills': [{" CELL
        "}]}]},"
        "{'name': 'near', 'follows': 'hand', 'mirror': 'swap', 'partner': 'far', 'parts': [{'name': 'glove', "
        "'stills': [{" CELL ", 'at': [50, 0]}]}]}], 'actions': [{'name': 'a', 'frames': [{'duration': 9, "
        "'poses': [{'facing': 0, 'anchors': [{'name': 'hand', 'at': [10, -6]}]}]}]}]");
    const PnResolvedPose *left = pose(doll, 0, 1);
    g_assert_cmpfloat(left->cels[0].picture->at[0], ==, 50);
    assert_matrix(&left->cels[0], (double[]){-1, 0, 0, 1, -8, -26});
    assert_matrix(&left->cels[1], (double[]){-1, 0, 0, 1, 2, -20});
}

static void test_a_mirrored_facing_may_have_its_own_picture(void)
{
    g_auto(Doll) doll = doll_new("'maxFacing': 2, 'mirrored': [1], 'layers': [{'name': 'l', 'parts': ['default']}],"
                                 "'actions': [{'name': 'a', 'frames': [{'duration': 9}], 'art': [{'layer': 'l', " CELL
                                 ", 'grid': [[0, 0], [0, 20]]}]}]");
    assert_matrix(pose(doll, 0, 1)->cels, (double[]){1, 0, 0, 1, -2, -20});
    g_assert_cmpfloat(pose(doll, 0, 1)->cels[0].picture->at[1], ==, 20);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/resolve/a-cel-overrides-its-layer-value-by-value", test_a_cel_overrides_its_layer_value_by_value);
    g_test_add_func("/resolve/an-undrawn-facing-borrows-the-nearest", test_an_undrawn_facing_borrows_the_nearest);
    g_test_add_func("/resolve/order-is-default-then-facing-then-pose", test_order_is_default_then_facing_then_pose);
    g_test_add_func("/resolve/mirrored-layers-flip-or-stay-and-marks-follow",
                    test_mirrored_layers_flip_or_stay_and_marks_follow);
    g_test_add_func("/resolve/a-swapped-sword-stays-in-its-hand", test_a_swapped_sword_stays_in_its_hand);
    g_test_add_func("/resolve/a-mirrored-facing-may-have-its-own-picture",
                    test_a_mirrored_facing_may_have_its_own_picture);
    g_test_add_func("/resolve/a-traded-picture-rides-only-the-anchor-that-it-was-drawn-for",
                    test_a_traded_picture_rides_only_the_anchor_that_it_was_drawn_for);
    return g_test_run();
}
