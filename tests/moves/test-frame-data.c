#include "core/moves/frame-data.h"
#include "tests/document/written.h"
#include "tests/support/support.h"

static void assert_has_row(const PnCharacter *character, double rate, const char *row)
{
    g_autoptr(GArray) rows = pn_frame_data_measure(character, rate, NULL);
    g_autofree char *table = pn_frame_data_to_csv(rows),
                    *line = g_strdup_printf("\n\"%.*s\"%s\n", (int)strcspn(row, ","), row, strchr(row, ','));
    if (!strstr(table, line))
        g_error("no row %s in\n%s", row, table);
}

static void test_a_fighters_moves_follow_from_their_durations_and_stuns(void)
{
    g_autofree char *path = support_source_path("tests/fixtures/runtime/hero.pantin");
    g_autoptr(PnCharacter) hero = pn_character_open(path, NULL);
    // 260 ms of the jab are left when it strikes, against a stun of 300 and a block stun of 120.
    assert_has_row(hero, 100, "jab,4,20,6,30,,7,1,4,-14");
    // The launched victim flies for 400 ms and lands for 60; a blocker flinches for 50.
    assert_has_row(hero, 100, "sweep,0,10,0,10,,9,0,36,-5");
    assert_has_row(hero, 100, "throw,0,1,9,10,,5,0,0,-5");
    assert_has_row(hero, 100, "roll,,,,25,25,,,,");
    assert_has_row(hero, 60, "roll,,,,15,15,,,,");
    g_autoptr(GArray) rows = pn_frame_data_measure(hero, 60, NULL);
    g_autofree char *table = pn_frame_data_to_csv(rows);
    g_assert_true(!strstr(table, "flame") && !strstr(table, "walk"));
}

#define BLOW(damage)                                                                                                   \
    "'poses': [{'facing': 0, 'boxes': [{'name': 'b', 'kind': 'hit', 'at': [1, -9], 'size': [5, 4], 'stun': 100, "      \
    "'damage': " #damage "}]}]"

static void test_two_swings_add_up_and_a_name_is_never_a_formula(void)
{
    g_autoptr(PnDocument) document =
        written("'version': 2, 'actions': [{'name': 'idle', 'loop': true, 'frames': [{'duration': 100}]}, {'name': "
                "'=one, two', 'frames': ["
                "{'duration': 30}, {'duration': 20, " BLOW(2) "}, {'duration': 40}, {'duration': 10, " BLOW(
                    3) "},"
                       "{'duration': 50}, {'duration': 500, 'branches': ['idle']}]}]");
    g_autoptr(PnCharacter) character = pn_character_new(document, NULL, NULL);
    g_autoptr(GArray) rows = pn_frame_data_measure(character, 100, NULL);
    g_autofree char *table = pn_frame_data_to_csv(rows);
    g_assert_cmpstr(strchr(table, '\n') + 1, ==, "\"'=one, two\",3,7,5,15,,5,0,4,\n");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/frame-data/a-fighters-moves-follow-from-their-durations-and-stuns",
                    test_a_fighters_moves_follow_from_their_durations_and_stuns);
    g_test_add_func("/frame-data/two-swings-add-up-and-a-name-is-never-a-formula",
                    test_two_swings_add_up_and_a_name_is_never_a_formula);
    return g_test_run();
}
