// The hero's jab comes out at 40 ms and reaches 30 px. It has a hit stop of 50 ms, and a stun of 300.
#include "tests/runtime/puppet.h"

static Puppet *placed(Puppet *puppet, double x, double heading)
{
    pantin_actor_set_position(OF(puppet), x, 0, 0);
    pantin_actor_set_heading(OF(puppet), heading);
    return puppet;
}

static bool strike(Puppet *attacker, Puppet *victim, uint16_t number, PantinHit *hit)
{
    return pantin_actor_strike(OF(attacker), OF(victim), number, hit, &attacker->context, &victim->context);
}

static Puppet *jabbing(void)
{
    Puppet *puppet = puppet_new_hero();
    play(puppet, "jab");
    pass(puppet, 40);
    return puppet;
}

static void a_hit_stops_both_then_stuns_and_knocks_back_whatever_the_facing(void)
{
    for (int heading = 0; heading <= 180; heading += 180) {
        g_autoptr(Puppet) hero = jabbing();
        g_autoptr(Puppet) foe = placed(puppet_new_hero(), 35, heading);
        PantinHit hit;
        g_assert_true(strike(hero, foe, 1, &hit));
        g_assert_true(hit.damage == 7 && !hit.blocked && hit.position[0] == 27.5 && hit.position[2] == 30);
        g_assert_cmpfloat(pantin_find_key(&hit.box->keys, "sparks")->number, ==, 3);
        g_assert_false(strike(hero, foe, 1, NULL));
        pass(hero, 50 + 199);
        assert_shows(hero, "jab", 1);
        pass(foe, 50);
        assert_at(foe, 35, 0, 0);
        g_assert_cmphex(pantin_actor_flash(OF(foe)), ==, 0xffffff);
        pass(foe, 250);
        assert_at(foe, 35 + 120.0 * 120 / 2400, 0, 0);
        g_assert_cmphex(pantin_actor_flash(OF(foe)), ==, 0);
        g_assert_cmpint(press(foe, "jump"), ==, PANTIN_WAITING);
        pass(foe, 49);
        assert_shows(foe, "hurt", 1);
        pass(foe, 1);
        assert_shows(foe, "crouch", 0);
    }
}

static void a_swing_strikes_each_victim_once_and_a_cancel_waits_for_the_stop(void)
{
    g_autoptr(Puppet) hero = jabbing();
    g_autoptr(Puppet) foe = placed(puppet_new_hero(), 35, 180);
    g_assert_true(strike(hero, foe, 1, NULL));
    g_assert_true(strike(hero, foe, 2, NULL));
    g_assert_cmpint(press(hero, "attack"), ==, PANTIN_WAITING);
    pass(hero, 49);
    assert_shows(hero, "jab", 1);
    pass(hero, 1);
    assert_shows(hero, "sweep", 0);
    pass(foe, 50);
    g_assert_true(strike(hero, foe, 1, NULL));
    pass(foe, 200);
    assert_shows(foe, "tumble", 0);
    assert_at(foe, 35 + 18, 0, 72 - 36);
}

static void a_guard_blocks_from_the_front_only(void)
{
    for (int heading = 0; heading <= 180; heading += 180) {
        g_autoptr(Puppet) hero = jabbing();
        g_autoptr(Puppet) foe = placed(puppet_new_hero(), 35, heading);
        press(foe, "block");
        PantinHit hit;
        g_assert_true(strike(hero, foe, 1, &hit));
        g_assert_cmpfloat(hit.damage, ==, heading ? 1 : 7);
        g_assert_cmpstr(action_name(foe), ==, heading ? "flinch" : "hurt");
        g_assert_cmpint(pantin_actor_stun_left(OF(foe)), ==, MS(heading ? 120 : 300));
        pass(hero, 50);
        g_assert_cmpint(request(hero, "attack"), ==, PANTIN_OK);
        pass(foe, 1000);
        assert_at(foe, heading ? 36.5 : 41, 0, 0);
        assert_shows(foe, "block", 0); // its button is still down
    }
}

static void an_invulnerable_frame_does_not_use_the_swing_up(void)
{
    g_autoptr(Puppet) hero = jabbing();
    g_autoptr(Puppet) foe = placed(puppet_new_hero(), 35, 180);
    play(foe, "roll");
    g_assert_false(strike(hero, foe, 1, NULL));
    play(foe, "idle");
    g_assert_true(strike(hero, foe, 1, NULL));
}

static void a_box_is_there_only_while_its_item_is_worn(void)
{
    g_autoptr(Puppet) hero = jabbing();
    g_autoptr(Puppet) foe = placed(puppet_new_hero(), 70, 180);
    PantinHit hit;
    g_assert_cmpuint(pantin_actor_boxes(OF(hero), NULL, 0), ==, 2);
    g_assert_false(strike(hero, foe, 1, NULL));
    pantin_actor_set_part(OF(hero), 0, 1);
    g_assert_cmpuint(pantin_actor_boxes(OF(hero), NULL, 0), ==, 3);
    g_assert_true(strike(hero, foe, 1, &hit));
    g_assert_cmpstr(hit.box->name, ==, "blade");
}

#define TRUNK "'poses': [{'facing': 0, 'boxes': [{'name': 'trunk', 'at': [-10, -40], 'size': [20, 40]}]}]"

static Puppet *plain_victim(double heading)
{
    return placed(
        puppet_new("'perspective': 'side-view', 'maxFacing': 2, 'mirrored': [1], 'onCollision': {'hit': 'hurt'},"
                   "'actions': [{'name': 'idle', 'loop': true, 'frames': [{'duration': 100, " TRUNK "}]},"
                   "{'name': 'hurt', 'next': 'idle', 'motion': 'smooth', 'frames': [{'duration': 100, "
                   "'offset': [-8, 0, 0]}]},"
                   "{'name': 'brace', 'frames': [{'duration': 100, 'ignoresCollision': true, " TRUNK "}]}]"),
        35, heading);
}

static void a_victim_with_none_of_the_keys_is_stopped_and_stunned_and_recoils_away(void)
{
    for (int heading = 0; heading <= 180; heading += 180) {
        g_autoptr(Puppet) hero = jabbing();
        g_autoptr(Puppet) foe = plain_victim(heading);
        g_autofree PantinActor *copy = g_malloc(foe->size);
        g_assert_true(strike(hero, foe, 1, NULL));
        const double waits[] = {30, 45, 274}, places[] = {35, 37, 43};
        for (int i = 0; i < 3; i++) {
            pass(foe, waits[i]);
            assert_at(foe, places[i], 0, 0);
            assert_shows(foe, "hurt", 0);
            pantin_actor_rebind(copy, foe->size, foe->character, OF(foe));
            g_assert_cmpmem(copy, foe->size, foe->actor, foe->size);
        }
        pass(foe, 1);
        assert_shows(foe, "idle", 0);
    }
}

static void an_attacker_with_none_of_the_keys_strikes_each_victim_once_a_swing(void)
{
#define BLOW                                                                                                           \
    "{'duration': 100, 'poses': [{'facing': 0, 'boxes': [{'name': 'b', 'kind': 'hit', 'at': [0, -9], 'size': [9, "     \
    "9]}]}]}"
    g_autoptr(Puppet) hero =
        puppet_new("'actions': [{'name': 'a', 'frames': [" BLOW ", " BLOW ", {'duration': 100}, " BLOW "]}]");
    g_autoptr(Puppet) foe = puppet_new_hero();
    g_autofree PantinActor *copy = g_malloc(hero->size);
    for (int victim = 0; victim < 16; victim++)
        g_assert_true(strike(hero, foe, 65535 - victim * 4369, NULL));
    g_assert_false(strike(hero, foe, 5, NULL));

    play(hero, "a");
    for (int victim = 0; victim < 5; victim++)
        g_assert_true(strike(hero, foe, victim, NULL));
    pantin_actor_tween(OF(hero), PANTIN_PROPERTY_ALPHA, 0.5, MS(75), PANTIN_CURVE_SLIDE);
    pantin_actor_set_property(OF(hero), PANTIN_PROPERTY_SCALE, 2);
    for (int step = 0; step < 3; step++) {
        pass(hero, 50);
        for (int victim = 0; victim < 5; victim++)
            g_assert_false(strike(hero, foe, victim, NULL));
        pantin_actor_rebind(copy, hero->size, hero->character, OF(hero));
        g_assert_cmpmem(copy, hero->size, hero->actor, hero->size);
    }
    assert_near(pantin_actor_property(OF(hero), PANTIN_PROPERTY_ALPHA), 0.5);
    pass(hero, 150);
    g_assert_true(strike(hero, foe, 3, NULL));
    g_assert_false(strike(hero, foe, 3, NULL));
}

static void an_unknown_reaction_is_a_hit_and_armour_takes_no_stun(void)
{
    g_autoptr(Puppet) hero = jabbing();
    g_autoptr(Puppet) foe = plain_victim(180);
    play(foe, "brace");
    g_assert_true(strike(hero, foe, 1, NULL));
    g_assert_cmpint(pantin_actor_stun_left(OF(foe)), ==, 0);
    play(foe, "idle");
    play(hero, "sweep");
    g_assert_true(strike(hero, foe, 1, NULL));
    assert_shows(foe, "hurt", 0);
}

static void a_projectile_is_an_action_that_does_not_fall_and_is_spent_by_a_hit(void)
{
    g_autoptr(Puppet) hero = placed(puppet_new_hero(), 0, 180);
    g_autoptr(Puppet) flame = puppet_new_hero();
    g_autoptr(Puppet) foe = placed(puppet_new_hero(), -100, 0);
    PantinEvent events[8];
    hero->context.events = events;
    hero->context.event_capacity = 8;
    play(hero, "throw");
    const PantinEvent *cast = &events[hero->context.event_count - 1];
    g_assert_cmpint(pantin_actor_spawn(flame->actor, flame->size, hero->character, hero->actor,
                                       pantin_event_effect(hero->character, cast), cast->anchor, NULL),
                    ==, PANTIN_OK);
    pass(flame, 350);
    assert_at(flame, -14 - 70, 0, 30);
    g_assert_false(strike(flame, foe, 1, NULL) || pantin_actor_spent(OF(flame)));
    pass(flame, 20);
    g_assert_true(strike(flame, foe, 1, NULL) && pantin_actor_spent(OF(flame)));
    assert_shows(flame, "flame", 0); // the character's own reactions are not an effect's
    pass(foe, 500);
    assert_at(foe, -101.5, 0, 0);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(a_hit_stops_both_then_stuns_and_knocks_back_whatever_the_facing);
    ADD_TEST(a_swing_strikes_each_victim_once_and_a_cancel_waits_for_the_stop);
    ADD_TEST(a_guard_blocks_from_the_front_only);
    ADD_TEST(an_invulnerable_frame_does_not_use_the_swing_up);
    ADD_TEST(a_box_is_there_only_while_its_item_is_worn);
    ADD_TEST(a_victim_with_none_of_the_keys_is_stopped_and_stunned_and_recoils_away);
    ADD_TEST(an_attacker_with_none_of_the_keys_strikes_each_victim_once_a_swing);
    ADD_TEST(an_unknown_reaction_is_a_hit_and_armour_takes_no_stun);
    ADD_TEST(a_projectile_is_an_action_that_does_not_fall_and_is_spent_by_a_hit);
    return g_test_run();
}
