// Saved games and hot reload.
#include "tests/runtime/puppet.h"
#include "tests/runtime/scenario/monkey.h"

#define WALK                                                                                                           \
    "{'name': 'walk', 'loop': true, 'motion': 'smooth', 'frames': [{'duration': 100}, {'duration': %d, 'offset': "     \
    "[%d, 0, 0]}]}"

static void rebind(Puppet *to, const Puppet *from)
{
    g_assert_cmpint(pantin_actor_rebind(to->actor, to->size, to->character, OF(from)), ==, PANTIN_OK);
}

static void a_rebound_actor_keeps_its_place_by_name(void)
{
    g_autofree char *old_keys =
        g_strdup_printf("'maxFacing': 4, 'actions': [" WALK "], 'activities': [{'name': 'go', 'steps': "
                        "[{'play': 'walk'}, {'event': 'there'}]}]",
                        100, 8);
    g_autofree char *new_keys =
        g_strdup_printf("'maxFacing': 8, 'actions': [{'name': 'idle', 'frames': [{'duration': 5}]}, " WALK "], "
                        "'activities': [{'name': 'other', 'steps': []}, {'name': 'go', 'steps': "
                        "[{'play': 'walk'}, {'event': 'here'}]}]",
                        200, 40);
    g_autoptr(Puppet) old = puppet_new(old_keys);
    g_autoptr(Puppet) edited = puppet_new(new_keys);
    start(old, "go");
    steer(old, 90);
    pantin_actor_set_region(OF(old), 12);
    pass(old, 125);
    rebind(edited, old);
    assert_shows(edited, "walk", 1);
    assert_at(edited, 0, 2, 0);
    g_assert_cmpint(pantin_actor_facing(OF(edited)), ==, 2);
    g_assert_cmpint(pantin_actor_region(OF(edited)), ==, 12);
    pass(edited, 150);
    assert_at(edited, 0, 32, 0);
    assert_told(edited->log, "here@275");
}

static void what_is_lost_gives_way_to_the_first(void)
{
    g_autoptr(Puppet) old = puppet_new_scenario();
    g_autoptr(Puppet) edited =
        puppet_new("'actions': [{'name': 'rest', 'frames': [{'duration': 50}]}],"
                   "'layers': [{'name': 'hat', 'parts': ['hood', 'helm']}, {'name': 'body', 'parts': ['new']}]");
    pantin_actor_set_outfit(OF(old), 1);
    start(old, "patrol");
    pass(old, 700);
    hold(old, "hurt");
    rebind(edited, old);
    assert_shows(edited, "rest", 0);
    assert_near(coordinate(edited, 0), coordinate(old, 0));
    g_assert_cmpint(pantin_actor_activity(OF(edited)), ==, PANTIN_NONE);
    g_assert_null(pantin_actor_held(OF(edited)));
    g_assert_true(pantin_actor_part(OF(edited), 0) == 1 && pantin_actor_part(OF(edited), 1) == 0);
    g_assert_cmphex(pantin_actor_tint(OF(edited), 1), ==, 0x80ff40);
}

static void edits_reach_only_what_the_game_left_alone(void)
{
    g_autoptr(Puppet) old =
        puppet_new("'varySpeed': 0.1, 'actions': [{'name': 'a', 'frames': [{'duration': 50}]}],"
                   "'layers': [{'name': 'hat', 'parts': ['cap', 'helm']}], 'outfits': [{'name': 'day'}]");
    g_autoptr(Puppet) edited = puppet_new("'varySpeed': 0.2, 'speed': 5, 'actions': [{'name': 'a', 'loop': true, "
                                          "'frames': [{'duration': 50, 'events': ['again']}]}],"
                                          "'layers': [{'name': 'hat', 'parts': ['cap', 'helm']}], 'outfits': [{'name': "
                                          "'day', 'wears': [{'layer': 'hat', 'part': 'helm'}]}]");
    set(old, PANTIN_SPEED, 77);
    pass(old, 100);
    rebind(edited, old);
    g_assert_true(pantin_actor_get(OF(edited), PANTIN_VARY_SPEED) == 0.2 &&
                  pantin_actor_get(OF(edited), PANTIN_SPEED) == 77);
    g_assert_cmpint(pantin_actor_part(OF(edited), 0), ==, 1);
    pass(edited, 1);
    assert_told(edited->log, "again@0 again@100.011"); // the held frame has learnt to loop
}

static void a_damaged_save_is_refused_and_leaves_the_actor_or_is_safe(void)
{
    g_autoptr(Puppet) puppet = puppet_new_scenario();
    start(puppet, "patrol");
    pass(puppet, 700);
    size_t size = pantin_actor_save(OF(puppet), NULL, 0);
    g_autofree guint8 *saved = g_malloc(size);
    g_assert_cmpuint(pantin_actor_save(OF(puppet), saved, size), ==, size);
    for (size_t at = 0; at < size; at++) {
        g_autofree guint8 *cut = g_memdup2(saved, at);
        g_assert_cmpint(pantin_actor_restore(puppet->actor, puppet->size, puppet->character, cut, at, NULL), ==,
                        PANTIN_ERROR_TRUNCATED);
        for (int flip = 1; flip < 256; flip = flip * 4 + 3) {
            g_autofree void *before = g_memdup2(puppet->actor, puppet->size);
            PantinError error;
            saved[at] ^= flip;
            PantinResult result =
                pantin_actor_restore(puppet->actor, puppet->size, puppet->character, saved, size, &error);
            saved[at] ^= flip;
            if (result != PANTIN_OK) {
                g_assert_true(error.code == result && error.message[0] != '\0');
                g_assert_cmpmem(puppet->actor, puppet->size, before, puppet->size);
            }
            Monkey monkey;
            monkey_init(&monkey, puppet->character, puppet->actor, at);
            monkey_play(&monkey, 5);
        }
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(a_rebound_actor_keeps_its_place_by_name);
    ADD_TEST(what_is_lost_gives_way_to_the_first);
    ADD_TEST(edits_reach_only_what_the_game_left_alone);
    ADD_TEST(a_damaged_save_is_refused_and_leaves_the_actor_or_is_safe);
    return g_test_run();
}
