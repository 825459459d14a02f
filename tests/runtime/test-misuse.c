// Calls that are wrong, and must be refused.
#include "tests/runtime/puppet.h"

#define SMALL                                                                                                          \
    "'name': '%s', 'layers': [{'name': 'tail', 'parts': ['long']}], 'actions': [{'name': 'sit', 'loop': true, "        \
    "'frames': [{'duration': 1}]}]"

static Puppet *small(const char *name)
{
    g_autofree char *keys = g_strdup_printf(SMALL, name);
    return puppet_new(keys);
}

static void assert_refuses_everything(Puppet *puppet, const PantinCharacter *other)
{
    PantinActor *actor = puppet->actor;
    g_autofree void *before = g_memdup2(actor, puppet->size);
    guint64 room[64];
#define WRONG actor, other
    const PantinResult results[] = {pantin_actor_update(WRONG, 1, NULL),
                                    pantin_actor_update(WRONG, MS(900), NULL),
                                    pantin_actor_stick(WRONG, 1, 0, NULL),
                                    pantin_actor_steer(WRONG, 90, NULL),
                                    pantin_actor_request(WRONG, "sit", NULL),
                                    pantin_actor_hold(WRONG, "sit", NULL),
                                    pantin_actor_release(WRONG, NULL),
                                    pantin_actor_rest(WRONG, NULL),
                                    pantin_actor_play(WRONG, 0, NULL),
                                    pantin_actor_start(WRONG, 0, NULL),
                                    pantin_actor_cancel(WRONG, NULL),
                                    pantin_actor_collide(WRONG, "hit", NULL),
                                    pantin_actor_land_hit(WRONG, NULL),
                                    pantin_actor_move(WRONG, 1, 2, 3, NULL),
                                    pantin_actor_set_position(WRONG, 1, 2, 3),
                                    pantin_actor_set_heading(WRONG, 90),
                                    pantin_actor_set_region(WRONG, 1),
                                    pantin_actor_seek(WRONG, 0, 0, 0),
                                    pantin_actor_set(WRONG, PANTIN_SPEED, 5),
                                    pantin_actor_set_outfit(WRONG, PANTIN_NONE),
                                    pantin_actor_set_part(WRONG, 0, 0),
                                    pantin_actor_set_item(WRONG, "cape", true),
                                    pantin_actor_tint_item(WRONG, "cape", 0),
                                    pantin_actor_set_tint(WRONG, 0, 0),
                                    pantin_actor_randomise(WRONG, 1),
                                    pantin_actor_set_property(WRONG, 0, 0),
                                    pantin_actor_tween(WRONG, 0, 0, MS(5), 0),
                                    pantin_actor_pause_tween(WRONG, 0, true),
                                    pantin_actor_rebind((PantinActor *)room, sizeof room, other, WRONG)};
    for (guint i = 0; i < G_N_ELEMENTS(results); i++)
        g_assert_cmpint(results[i], ==, PANTIN_ERROR_ARGUMENT);
    const gint64 indices[] = {pantin_actor_action(WRONG),
                              pantin_actor_frame(WRONG),
                              pantin_actor_facing(WRONG),
                              pantin_actor_activity(WRONG),
                              pantin_actor_step(WRONG),
                              pantin_actor_part(WRONG, 3),
                              pantin_actor_region(WRONG),
                              pantin_actor_would_start(WRONG, "walk"),
                              pantin_actor_opens_in(WRONG, "walk")};
    for (guint i = 0; i < G_N_ELEMENTS(indices); i++)
        g_assert_cmpint(indices[i], ==, PANTIN_NONE);
    g_assert_false(pantin_actor_belongs(WRONG) || pantin_actor_draw(WRONG, (void *)room, 8) ||
                   pantin_actor_draw(WRONG, NULL, 0) || pantin_actors_draw(actor, 0, 1, NULL, other, (void *)room, 8) ||
                   pantin_actor_boxes(WRONG, (void *)room, 8) || pantin_actor_anchor(WRONG, "hand", (void *)room) ||
                   pantin_actor_save(WRONG, room, sizeof room) || pantin_actor_held(WRONG) ||
                   pantin_actor_waiting(WRONG) || pantin_actor_direction(WRONG) || pantin_actor_speed(WRONG, 0) ||
                   pantin_actor_frame_left(WRONG));
    g_assert_cmpmem(actor, puppet->size, before, puppet->size);
}

static void an_actor_is_refused_with_any_other_character(void)
{
    g_autoptr(Puppet) large = puppet_new_scenario();
    g_autoptr(Puppet) cat = small("cat");
    g_autoptr(Puppet) dog = small("dog");
    g_autoptr(Puppet) same = small("cat");
    start(large, "patrol");
    pass(large, 700);
    assert_refuses_everything(large, cat->character);
    assert_refuses_everything(cat, large->character);
    assert_refuses_everything(cat, dog->character);
    g_assert_true(pantin_actor_belongs(cat->actor, same->character));
    memset(cat->actor, 0, cat->size);
    assert_refuses_everything(cat, cat->character);
}

static void a_stranger_in_a_crowd_is_left_out(void)
{
    enum { COUNT = 40, STRANGER = 17 };
    g_autoptr(Puppet) own = puppet_new_scenario();
    g_autoptr(Puppet) cat = small("cat");
    play(own, "walk");
    g_autofree char *crowd = g_malloc0(COUNT * own->size);
    for (int i = 0; i < COUNT; i++)
        memcpy(crowd + i * own->size, i == STRANGER ? cat->actor : own->actor, i == STRANGER ? cat->size : own->size);
    g_assert_cmpint(pantin_actors_update((void *)crowd, own->size, COUNT, own->character, 1, NULL), ==,
                    PANTIN_ERROR_ARGUMENT);
    g_assert_cmpmem(crowd + STRANGER * own->size, cat->size, cat->actor, cat->size);
    g_assert_cmpint(pantin_actor_time((void *)(crowd + (COUNT - 1) * own->size), own->character), ==, 1);
    PantinQuad quads[4 * COUNT];
    size_t each = pantin_actor_draw(OF(own), quads, 4);
    g_assert_cmpuint(each, >, 0);
    g_assert_cmpuint(
        pantin_actors_draw((void *)crowd, own->size, COUNT, NULL, own->character, quads, G_N_ELEMENTS(quads)), ==,
        each * (COUNT - 1));
}

static void a_huge_update_is_refused(void)
{
    g_autoptr(Puppet) cat = small("cat");
    const PantinTicks steps[] = {MS(INFINITY), MS(1e300), MS(1e12), 1000000000000, PANTIN_MAX_UPDATE + 1};
    for (guint i = 0; i < G_N_ELEMENTS(steps); i++) {
        g_assert_cmpint(pantin_actor_update(OF(cat), steps[i], NULL), ==, PANTIN_ERROR_ARGUMENT);
        g_assert_cmpint(pantin_actors_update(cat->actor, cat->size, 1, cat->character, steps[i], NULL), ==,
                        PANTIN_ERROR_ARGUMENT);
    }
    pass(cat, NAN);
    g_assert_cmpint(pantin_actor_time(OF(cat)), ==, 0);
}

static void start_again(PantinTween *tween, void *count)
{
    ++*(int *)count;
    pantin_tween_start(tween, 1, PANTIN_MAX_DURATION);
}

static void a_tween_that_starts_itself_again_catches_up_by_a_week_at_most(void)
{
    double value = 0;
    int count = 0;
    PantinTween tween = {sizeof tween, .variable = &value, .listener = start_again, .user = &count};
    pantin_tween_start(&tween, 1, MS(1));
    pantin_tween_update(&tween, MS(1e300));
    g_assert_cmpint(count, ==, 1 + 7 * 24);
}

static void a_save_of_another_character_tells_what_did_not_match(void)
{
    g_autoptr(Puppet) cat = small("cat");
    g_autoptr(Puppet) dog = small("dog");
    g_autoptr(Puppet) large = puppet_new_scenario();
    char saved[2048];
    size_t size = pantin_actor_save(OF(cat), saved, sizeof saved);
    PantinError error;
    g_assert_cmpint(pantin_check_save(cat->character, saved, size, &error), ==, 0);
    g_assert_cmpstr(error.message, ==, "");
    g_assert_cmpint(pantin_check_save(dog->character, saved, size, NULL), ==, PANTIN_MISMATCH_NAME);
    g_assert_cmpint(pantin_check_save(dog->character, saved, size - 1, NULL), ==, PANTIN_ERROR_TRUNCATED);
    g_assert_cmpint(pantin_actor_restore(large->actor, large->size, large->character, saved, size, &error), ==,
                    PANTIN_OK);
    g_assert_cmpstr(error.message, ==, "not found: action \"sit\", layer \"tail\", character \"cat\"");

    pantin_actor_set_outfit(OF(large), 1);
    start(large, "patrol");
    size = pantin_actor_save(OF(large), saved, sizeof saved);
    g_assert_cmphex(pantin_check_save(cat->character, saved, size, NULL), ==,
                    PANTIN_MISMATCH_NAME | PANTIN_MISMATCH_ACTION | PANTIN_MISMATCH_ACTIVITY | PANTIN_MISMATCH_OUTFIT |
                        PANTIN_MISMATCH_LAYER);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(an_actor_is_refused_with_any_other_character);
    ADD_TEST(a_stranger_in_a_crowd_is_left_out);
    ADD_TEST(a_huge_update_is_refused);
    ADD_TEST(a_tween_that_starts_itself_again_catches_up_by_a_week_at_most);
    ADD_TEST(a_save_of_another_character_tells_what_did_not_match);
    return g_test_run();
}
