#include <math.h>

#include "core/art/guess/depth.h"
#include "core/art/names.h"
#include "tests/support/support.h"

static void facings_are_found_in_any_spelling(void)
{
    static const struct {
        const char *name, *action;
        double angle;
    } cases[] = {
        {"walk_ne", "walk", 315},     {"Walk Left", "Walk", 180}, {"WalkDown", "Walk", 90},
        {"run-up-right", "run", 315}, {"S_idle", "idle", 90},     {"attack2 North", "attack2", 270},
        {"left", "default", 180},
    };
    const char *action;
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_assert_cmpfloat(pn_name_facing(cases[i].name, &action), ==, cases[i].angle);
        g_assert_cmpstr(action, ==, cases[i].action);
    }
    g_assert_true(isnan(pn_name_facing("pickup", &action)));
}

static void a_facing_needs_others_to_bear_it_out(void)
{
    const char *const names[] = {"jab_left", "jab_right", "fallDown", "hit_left", "run-1",
                                 "run-2",    "run-3",     "run-4",    "cut-1",    "cut-2"};
    double angles[G_N_ELEMENTS(names)];
    const char *actions[G_N_ELEMENTS(names)];
    g_assert_cmpuint(pn_names_find_facings(names, G_N_ELEMENTS(names), angles, actions), ==, 7);
    g_assert_cmpstr(actions[2], ==, "fallDown");
    g_assert_cmpfloat(angles[3], ==, 180);
    g_assert_cmpfloat(angles[7], ==, 270);
    g_assert_cmpstr(actions[9], ==, "cut-2");
}

static void numbers_are_ordered_by_value_and_cut_from_stems(void)
{
    g_assert_cmpint(pn_name_compare("walk2", "Walk10"), <, 0);
    g_assert_cmpint(pn_name_compare("walk010", "walk9"), >, 0);
    g_assert_cmpstr(pn_name_stem("walk_2_03"), ==, "walk_2");
    g_assert_cmpstr(pn_name_stem("Walk (3)"), ==, "Walk");
    g_assert_cmpstr(pn_name_stem("007"), ==, "");
}

static void a_motion_is_known_by_whole_words(void)
{
    g_assert_cmpint(pn_name_role("hero_runAttack2"), ==, PN_ROLE_ONCE);
    g_assert_cmpint(pn_name_role("trunk white"), ==, PN_ROLE_UNKNOWN);
    g_assert_cmpstr(pn_name_motion("hair2_Walk_left"), ==, "walk left");
}

static void layers_are_ordered_by_what_they_are(void)
{
    const char *const from_the_back[] = {
        "Shadow",       "weapon/bow/behind", "hero_body",   "head/heads/human", "legs/armour",
        "LeatherBoots", "body_armor",        "curlyhair_2", "head/helmet",      "tools"};
    for (guint i = 1; i < G_N_ELEMENTS(from_the_back); i++)
        g_assert_cmpint(pn_layer_depth(from_the_back[i - 1]), <, pn_layer_depth(from_the_back[i]));
    g_assert_cmpint(pn_layer_depth("that bear"), ==, -1);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/names/facings-are-found-in-any-spelling", facings_are_found_in_any_spelling);
    g_test_add_func("/names/a-facing-needs-others-to-bear-it-out", a_facing_needs_others_to_bear_it_out);
    g_test_add_func("/names/numbers-are-ordered-by-value-and-cut-from-stems",
                    numbers_are_ordered_by_value_and_cut_from_stems);
    g_test_add_func("/names/a-motion-is-known-by-whole-words", a_motion_is_known_by_whole_words);
    g_test_add_func("/names/layers-are-ordered-by-what-they-are", layers_are_ordered_by_what_they_are);
    return g_test_run();
}
