// Correcting the clips that an import found.
#include "core/import/clip-table.h"
#include "tests/support/support.h"

static void fill(PnClipTable *table)
{
    const PnClipPlan found[] = {
        {pn_name("idle"), pn_name("idle"), 0},
        {pn_name("walk_right"), pn_name("walk"), 0},
        {pn_name("walk_down"), pn_name("walk"), 90},
        {pn_name("walk_up"), NULL, 270},
    };
    g_autoptr(GArray) plans = g_array_new(false, false, sizeof(PnClipPlan));
    pn_clip_table_fill(table, g_array_append_vals(plans, found, G_N_ELEMENTS(found)));
}

static const char *action(const PnClipTable *table, guint row)
{
    return pn_clip_table_plan(table, row)->action;
}

static void a_name_typed_through_another_takes_only_its_own_facings_along(void)
{
    g_autoptr(PnClipTable) table = pn_clip_table_new();
    fill(table);
    pn_clip_table_rename(table, 2, "idle");
    pn_clip_table_rename(table, 2, "idle 2");
    g_assert_cmpstr(action(table, 0), ==, "idle");
    g_assert_cmpstr(action(table, 1), ==, "idle 2");
    g_assert_cmpstr(action(table, 2), ==, "idle 2");
    g_assert_null(action(table, 3));
    g_assert_cmpuint(table->corrections->len, ==, 2);
}

static void a_row_that_repeats_a_facing_is_renamed_alone(void)
{
    g_autoptr(PnClipTable) table = pn_clip_table_new();
    fill(table);
    pn_clip_table_correct(table, 3, "walk", 90, false);
    pn_clip_table_rename(table, 3, "creep");
    g_assert_cmpstr(action(table, 2), ==, "walk");
    g_assert_cmpstr(action(table, 3), ==, "creep");
}

static void a_walk_is_watched_until_another_row_is_chosen(void)
{
    g_autoptr(PnClipTable) table = pn_clip_table_new();
    fill(table);
    g_assert_cmpuint(table->chosen, ==, 1);
    pn_clip_table_choose(table, 0);
    fill(table);
    g_assert_cmpuint(table->chosen, ==, 0);
}

#define ADD(name) g_test_add_func("/clip-table/" #name, name)

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD(a_name_typed_through_another_takes_only_its_own_facings_along);
    ADD(a_row_that_repeats_a_facing_is_renamed_alone);
    ADD(a_walk_is_watched_until_another_row_is_chosen);
    return g_test_run();
}
