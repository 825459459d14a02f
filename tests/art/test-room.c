#include "core/art/room.h"
#include "tests/support/support.h"

/// More than any system can give.
#define ENDLESS (G_MAXINT64 / 2)

static void memory_that_cannot_be_had_is_an_error(void)
{
    g_autoptr(GError) error = NULL;
    g_assert_true(pn_has_room(1 << 20, NULL));
    g_assert_false(pn_has_room(ENDLESS, &error));
    g_assert_nonnull(strstr(error->message, "not enough memory"));
}

static void small_pieces_do_not_hide_a_large_one(void)
{
    PnRoom room = {0};
    for (int piece = 0; piece < 100; piece++)
        g_assert_true(pn_room_take(&room, 100000, NULL));
    g_assert_false(pn_room_take(&room, ENDLESS, NULL));
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/room/memory-that-cannot-be-had-is-an-error", memory_that_cannot_be_had_is_an_error);
    g_test_add_func("/room/small-pieces-do-not-hide-a-large-one", small_pieces_do_not_hide_a_large_one);
    return g_test_run();
}
