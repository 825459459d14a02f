// The step, ids, changes and limits.
#include "core/task/task.h"
#include "tests/support/support.h"
#include "tests/world/fixture.h"

static _Thread_local guint allocations, allocations_in_steps;

static PantinResult apply(PantinWorld *world, PantinChange change)
{
    return pantin_world_apply(world, &change);
}

static void run_backwards(PantinTask *task, uint32_t count, void *task_data, void *user G_GNUC_UNUSED)
{
    while (count-- > 0)
        task(count, count + 1, task_data);
}

/// A hash of every actor's bytes and every report, after a melee of 300.
static char *melee(void (*run_tasks)(PantinTask *, uint32_t, void *, void *), void *user)
{
    const PantinCharacter *fighter = fixture_walker(
        "{'name': 'hit', 'next': 'idle', 'frames': [{'duration': 90, 'events': [{'name': 'shot', 'spawn': 'dart'}]}]}",
        "'activities': [{'name': 'strike', 'steps': [{'play': 'hit'}]}], 'brain': {'health': 30, 'states': ["
        "{'name': 'a', 'does': 'chase', 'transitions': [{'to': 'b', 'when': 'nearer', 'value': 30}]},"
        "{'name': 'b', 'does': 'activity', 'activity': 'strike', 'transitions': [{'to': 'a', 'when': 'done'}]}]}");
    PantinWorldDef def = fixture_world();
    def.run_tasks = run_tasks;
    def.user = user;
    g_autoptr(PantinWorld) world = pantin_world_new(&def);
    PantinObjectDef dart = fixture_object(NULL, 0, 0);
    dart.flags = 0;
    dart.speed = 200;
    dart.damage = 10;
    dart.lifetime = 300 * PANTIN_TICKS_PER_MS;
    pantin_world_define(world, "dart", &dart, NULL);
    for (int i = 0; i < 300; i++) {
        PantinObjectDef object = fixture_object(fighter, i % 20 * 37, (i - i % 20) * 2 + i % 7);
        object.team = 1 + i % 3;
        object.respawn = 400 * PANTIN_TICKS_PER_MS;
        PantinId id = pantin_world_add(world, &object, NULL);
        if (i % 4 == 0)
            pantin_world_go_to(world, id, 700 - object.position[0], 600 - object.position[1]);
    }
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_MD5);
    guint deaths = 0;
    for (int step = 0; step < 120; step++) {
        guint before = allocations;
        fixture_run(world, 10);
        allocations_in_steps += allocations - before;
        for (PantinReport report; pantin_world_take_reports(world, &report, 1);) {
            g_checksum_update(sum, (const guchar *)&report, offsetof(PantinReport, name));
            deaths += report.kind == PANTIN_REPORT_DIED;
        }
    }
    g_assert_cmpuint(deaths, >, 10);
    for (PantinId id = 0; (id = pantin_world_next(world, id));) {
        PantinObjectInfo info = fixture_info(world, id);
        if (info.actor)
            g_checksum_update(sum, (const guchar *)info.actor, pantin_actor_size(fighter));
    }
    return g_strdup(g_checksum_get_string(sum));
}

static void run_on_three_threads(PantinTask *task, uint32_t count, void *task_data, void *user G_GNUC_UNUSED)
{
    pn_parallel_for(task, count, task_data, 3);
}

static void test_same_bits(void)
{
    g_autofree char *alone = melee(NULL, NULL), *backwards = melee(run_backwards, NULL),
                    *threaded = melee(run_on_three_threads, NULL);
    g_assert_cmpstr(backwards, ==, alone);
    g_assert_cmpstr(threaded, ==, alone);
}

/// AddressSanitizer's, where the test is built with it.
extern int __sanitizer_install_malloc_and_free_hooks(void (*)(const volatile void *, size_t),
                                                     void (*)(const volatile void *)) __attribute__((weak));

static void count_allocation(const volatile void *memory G_GNUC_UNUSED, size_t size G_GNUC_UNUSED)
{
    allocations++;
}

static void ignore_free(const volatile void *memory G_GNUC_UNUSED)
{
}

static void test_no_allocation(void)
{
    if (!__sanitizer_install_malloc_and_free_hooks) {
        g_test_skip("Allocations are counted by AddressSanitizer");
        return;
    }
    __sanitizer_install_malloc_and_free_hooks(count_allocation, ignore_free);
    allocations_in_steps = 0;
    g_free(melee(NULL, NULL));
    g_assert_cmpuint(allocations, >, 0);
    g_assert_cmpuint(allocations_in_steps, ==, 0);
}

static void test_dead_ids(void)
{
    g_autoptr(PantinWorld) world = pantin_world_new(NULL);
    PantinId old = fixture_add(world, NULL, 0, 0);
    g_assert_cmpint(apply(world, (PantinChange){PANTIN_CHANGE_REMOVE, .target = old}), ==, PANTIN_OK);
    PantinId heir = fixture_add(world, NULL, 0, 0);
    g_assert_cmpuint((uint32_t)heir, ==, (uint32_t)old);
    g_assert_cmpint(apply(world, (PantinChange){PANTIN_CHANGE_DAMAGE, .target = old, .value = 9}), ==, PANTIN_REFUSED);
    g_assert_cmpfloat(fixture_info(world, heir).health, ==, 100);
    g_assert_cmpint(apply(world, (PantinChange){PANTIN_CHANGE_MOVE_TO, .target = heir, .vector = {NAN}}), ==,
                    PANTIN_ERROR_ARGUMENT);
}

/// Moves to where the other object was.
static void trade_places(const PantinWorld *world, PantinId id, PantinTurn *turn, void *ids)
{
    PantinObjectInfo other = fixture_info(world, ((PantinId *)ids)[id == ((PantinId *)ids)[0]]);
    pantin_turn_change(turn, &(PantinChange){PANTIN_CHANGE_MOVE_TO, .target = id, .vector = {other.position[0]}});
}

static void test_previous_state(void)
{
    PantinId ids[2];
    PantinWorldDef def = fixture_world();
    def.think = trade_places;
    def.user = ids;
    g_autoptr(PantinWorld) world = pantin_world_new(&def);
    for (int i = 0; i < 2; i++) {
        PantinObjectDef object = fixture_object(NULL, 100 + 50 * i, 0);
        object.flags = PANTIN_OBJECT_THINKS;
        ids[i] = pantin_world_add(world, &object, NULL);
    }
    fixture_run(world, 10);
    g_assert_cmpfloat(fixture_info(world, ids[0]).position[0], ==, 150);
    g_assert_cmpfloat(fixture_info(world, ids[1]).position[0], ==, 100);
}

static void paint_a_lot(const PantinWorld *world G_GNUC_UNUSED, PantinId id G_GNUC_UNUSED, PantinTurn *turn,
                        void *taken)
{
    for (int i = 0; i < 100; i++)
        *(int *)taken +=
            pantin_turn_change(turn, &(PantinChange){PANTIN_CHANGE_GAME, .code = i, .colour = 7}) == PANTIN_OK;
}

static void test_overflow(void)
{
    int taken = 0;
    PantinWorldDef def = fixture_world();
    def.capacity = def.changes_per_object = 1;
    def.report_capacity = 10;
    def.think = paint_a_lot;
    def.user = &taken;
    g_autoptr(PantinWorld) world = pantin_world_new(&def);
    PantinObjectDef object = fixture_object(NULL, 0, 0);
    object.flags = PANTIN_OBJECT_THINKS;
    PantinId painter = pantin_world_add(world, &object, NULL);
    PantinError error;
    g_assert_true(pantin_world_add(world, &object, &error) == PANTIN_NOBODY);
    g_assert_cmpstr(error.message, ==, "the world is full");
    g_assert_cmpuint(pantin_world_step(world), ==,
                     PANTIN_OVERFLOW_OBJECTS | PANTIN_OVERFLOW_CHANGES | PANTIN_OVERFLOW_REPORTS);
    g_assert_cmpint(taken, ==, 64);
    PantinReport last;
    g_assert_cmpuint(fixture_take(world, PANTIN_REPORT_GAME, &last), ==, 10);
    g_assert_true(last.code == 9 && last.colour == 7 && last.other == painter);
}

static void test_area(void)
{
    g_autoptr(PantinWorld) world = pantin_world_new(NULL);
    PantinId bomb = fixture_add(world, NULL, 0, 0), near = fixture_add(world, NULL, 57, 0);
    PantinId far = fixture_add(world, NULL, 0, -59);
    PantinObjectDef def = fixture_object(NULL, 20, 0);
    def.realm = 1;
    PantinId ghost = pantin_world_add(world, &def, NULL);
    def.realm = 0;
    def.region = 1;
    PantinId abroad = pantin_world_add(world, &def, NULL);
    apply(world, (PantinChange){PANTIN_CHANGE_DAMAGE, .source = bomb, .radius = 50, .value = 30});
    g_assert_cmpfloat(fixture_info(world, near).health, ==, 70);
    PantinId spared[] = {bomb, far, ghost, abroad};
    for (guint i = 0; i < G_N_ELEMENTS(spared); i++)
        g_assert_cmpfloat(fixture_info(world, spared[i]).health, ==, 100);
    apply(world, (PantinChange){PANTIN_CHANGE_SIGNAL, .source = bomb, .radius = 50, .name = "boo"});
    g_assert_cmpuint(fixture_take(world, PANTIN_REPORT_SIGNAL, NULL), ==, 2);
}

static void test_find(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(PantinWorld) world = pantin_world_new(NULL);
    PantinId ids[500], found[500];
    for (int i = 0; i < 500; i++) {
        PantinObjectDef def =
            fixture_object(NULL, g_rand_double_range(random, -3000, 3000), g_rand_double_range(random, -2000, 2000));
        def.radius = i % 50 ? 8 : 300;
        def.flags = 0;
        ids[i] = pantin_world_add(world, &def, NULL);
        if (i == 450)
            pantin_world_step(world);
    }
    for (int round = 0; round < 200; round++) {
        double x = g_rand_double_range(random, -3000, 3000), y = g_rand_double_range(random, -2000, 2000);
        double radius = g_rand_double_range(random, 0, round % 2 ? 400 : 1500);
        if (round > 150)
            apply(world, (PantinChange){PANTIN_CHANGE_MOVE_TO, .target = ids[round], .vector = {x, y}});
        size_t expected = 0;
        for (int i = 0; i < 500; i++)
            expected += fixture_distance(world, ids[i], x, y) <= radius + fixture_info(world, ids[i]).radius;
        g_assert_cmpuint(pantin_world_find(world, 0, x, y, radius, found, 500), ==, expected);
    }
}

static void test_death_and_timers(void)
{
    PantinWorldDef def = fixture_world();
    g_autoptr(PantinWorld) world = pantin_world_new(&def);
    PantinObjectDef object = fixture_object(
        fixture_walker("{'name': 'die', 'frames': [{'duration': 50}]}", "'onCollision': {'death': 'die'}"), 5, 7);
    object.respawn = 500 * PANTIN_TICKS_PER_MS;
    PantinId id = pantin_world_add(world, &object, NULL);
    apply(world, (PantinChange){PANTIN_CHANGE_MOVE_BY, .target = id, .vector = {30, -4}});
    g_assert_cmpfloat(fixture_distance(world, id, 35, 3), ==, 0);
    apply(world, (PantinChange){PANTIN_CHANGE_DAMAGE, .target = id, .value = 100});
    fixture_run(world, 490);
    g_assert_cmpstr(fixture_action(world, id), ==, "die");
    g_assert_cmpuint(fixture_info(world, id).flags, ==, 0);
    fixture_run(world, 10);
    g_assert_cmpstr(fixture_action(world, id), ==, "idle");
    g_assert_cmpfloat(fixture_distance(world, id, 5, 7), ==, 0);
    g_assert_cmpfloat(fixture_info(world, id).health, ==, 100);

    apply(world, (PantinChange){PANTIN_CHANGE_TIMER, .target = id, .ticks = 200 * PANTIN_TICKS_PER_MS, .name = "ring"});
    fixture_run(world, 1000);
    PantinReport rang;
    g_assert_cmpuint(fixture_take(world, PANTIN_REPORT_SIGNAL, &rang), ==, 1);
    g_assert_cmpint(rang.tick, ==, 700 * PANTIN_TICKS_PER_MS);
    apply(world, (PantinChange){PANTIN_CHANGE_RESPAWN, .target = id, .ticks = 100 * PANTIN_TICKS_PER_MS});
    g_assert_cmpint(fixture_info(world, id).life, ==, PANTIN_AWAY);
    fixture_run(world, 100);
    g_assert_cmpint(fixture_info(world, id).life, ==, PANTIN_ALIVE);
}

static void test_carrying(void)
{
    PantinWorldDef def = fixture_world();
    g_autoptr(PantinWorld) world = pantin_world_new(&def);
    const PantinCharacter *character =
        fixture_walker("{'name': 'haul', 'loop': true, 'frames': [{'duration': 100, 'offset': [10, 0, 0], 'poses': ["
                       "{'facing': 0, 'anchors': [{'name': 'hand', 'at': [3, -20]}]}]}]}",
                       "");
    PantinId porter = fixture_add(world, character, 0, 0), victim = fixture_add(world, NULL, 150, 0);
    PantinObjectDef object = fixture_object(NULL, 0, 30);
    object.flags |= PANTIN_OBJECT_PORTABLE;
    object.damage = 25;
    PantinId pot = pantin_world_add(world, &object, NULL);
    g_assert_cmpint(apply(world, (PantinChange){PANTIN_CHANGE_PICK_UP, .target = porter, .other = victim}), ==,
                    PANTIN_REFUSED);
    apply(world, (PantinChange){PANTIN_CHANGE_PICK_UP, .target = porter, .other = pot, .name = "hand"});
    apply(world, (PantinChange){PANTIN_CHANGE_PLAY, .target = porter, .name = "haul"});
    fixture_run(world, 1000);
    g_assert_cmpfloat(fixture_distance(world, pot, 103, 0), <, 1e-6);
    g_assert_cmpfloat(fixture_info(world, pot).position[2], ==, 20);

    apply(world, (PantinChange){PANTIN_CHANGE_PLAY, .target = porter, .name = "idle"});
    apply(world, (PantinChange){PANTIN_CHANGE_PUT_DOWN, .target = porter});
    g_assert_cmpfloat(fixture_distance(world, pot, 117, 0), <, 1e-6);
    apply(world, (PantinChange){PANTIN_CHANGE_BE_PICKED_UP, .target = pot, .other = porter});
    apply(world, (PantinChange){PANTIN_CHANGE_DROP, .target = porter, .value = 200});
    fixture_run(world, 1000);
    g_assert_cmpfloat(fixture_info(world, victim).health, ==, 75);
    g_assert_cmpfloat(fixture_info(world, porter).health, ==, 100);
    g_assert_cmpfloat(fixture_info(world, pot).position[2], ==, 0);
    g_assert_true(fixture_info(world, pot).flags & PANTIN_OBJECT_PORTABLE);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/step/any-threads-in-any-order-give-the-same-bits", test_same_bits);
    g_test_add_func("/step/a-step-never-allocates", test_no_allocation);
    g_test_add_func("/step/a-change-aimed-at-a-dead-id-is-dropped", test_dead_ids);
    g_test_add_func("/step/objects-see-only-the-previous-state", test_previous_state);
    g_test_add_func("/step/what-is-full-is-reported", test_overflow);
    g_test_add_func("/step/an-area-keeps-to-its-region-and-only-signals-cross-realms", test_area);
    g_test_add_func("/step/the-grid-finds-what-a-full-search-does", test_find);
    g_test_add_func("/step/death-respawning-and-timers-keep-time", test_death_and_timers);
    g_test_add_func("/step/a-load-rides-its-anchor-and-can-be-thrown", test_carrying);
    int status = g_test_run();
    fixture_clear();
    return status;
}
