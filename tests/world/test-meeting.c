// Directives, tiers, contact and combat.
#include "tests/support/support.h"
#include "tests/world/fixture.h"

static PantinWorld *new_world(void)
{
    PantinWorldDef def = fixture_world();
    return pantin_world_new(&def);
}

static void command(PantinWorld *world, PantinId id, PantinChangeKind kind, const char *name)
{
    g_assert_cmpint(pantin_world_apply(world, &(PantinChange){kind, .target = id, .name = name}), ==, PANTIN_OK);
}

static void test_directive_outlives_activity(void)
{
    g_autoptr(PantinWorld) world = new_world();
    PantinId id = fixture_add(world,
                              fixture_walker("{'name': 'wave', 'frames': [{'duration': 500}]}",
                                             "'activities': [{'name': 'greet', 'steps': [{'play': 'wave'}]}]"),
                              0, 0);
    const double path[] = {108, 0, 100, -108};
    pantin_world_follow(world, id, path, 2, false);
    fixture_run(world, 500);
    command(world, id, PANTIN_CHANGE_START, "greet");
    fixture_run(world, 490);
    g_assert_cmpstr(fixture_action(world, id), ==, "wave");
    g_assert_cmpfloat(fixture_distance(world, id, 50, 0), <, 1e-6);
    fixture_run(world, 1600);
    g_assert_cmpstr(fixture_action(world, id), ==, "idle");
    g_assert_cmpfloat(fixture_distance(world, id, 100, -108), <=, 8);
    g_assert_cmpuint(fixture_take(world, PANTIN_REPORT_ARRIVED, NULL), ==, 1);
}

static void test_branch_windows(void)
{
    g_autoptr(PantinWorld) world = new_world();
    PantinId id = fixture_add(
        world,
        fixture_character(
            "'motion': 'smooth', 'actions': [{'name': 'idle', 'loop': true, 'frames': [{'duration': 300},"
            "{'duration': 50, 'branches': [{'on': 'go', 'to': 'walk'}]}]}, {'name': 'walk', 'loop': true, 'frames': ["
            "{'duration': 900, 'offset': [90, 0, 0]}, {'duration': 100, 'offset': [10, 0, 0], 'branches': "
            "['idle']}]}]"),
        0, 0);
    pantin_world_go_to(world, id, 40, 0);
    fixture_run(world, 300);
    g_assert_cmpstr(fixture_action(world, id), ==, "idle");
    fixture_run(world, 890);
    g_assert_cmpstr(fixture_action(world, id), ==, "walk");
    fixture_run(world, 30);
    g_assert_cmpstr(fixture_action(world, id), ==, "idle");
    g_assert_cmpfloat(fixture_distance(world, id, 40, 0), <=, 8);
}

static uint32_t go_round_by_the_north(const PantinWorld *world G_GNUC_UNUSED, const PantinPathQuery *query,
                                      double *points, uint32_t capacity G_GNUC_UNUSED, void *calls)
{
    ++*(int *)calls;
    g_assert_cmpfloat(query->to[0], ==, 600);
    memcpy(points, (double[]){270, -130, 330, -130}, 4 * sizeof *points);
    return 2;
}

static void test_pathfinder(void)
{
    int calls = 0;
    PantinWorldDef def = fixture_world();
    def.find_path = go_round_by_the_north;
    def.user = &calls;
    g_autoptr(PantinWorld) world = pantin_world_new(&def);
    PantinId id = fixture_add(world, fixture_walker("", ""), 0, 0);
    fixture_wall(world, 300, 0, 20, 200);
    pantin_world_go_to(world, id, 600, 0);
    fixture_run(world, 2000);
    g_assert_cmpint(calls, ==, 0);
    fixture_run(world, 2000);
    g_assert_cmpfloat(fixture_info(world, id).position[1], <, -108);
    fixture_run(world, 4000);
    g_assert_cmpfloat(fixture_distance(world, id, 600, 0), <=, 8);
    g_assert_cmpint(calls, ==, 1);
}

static void test_walls(void)
{
    for (int ortho = 0; ortho < 2; ortho++) {
        for (int size = 20; size <= 500; size *= 5) {
            g_autoptr(PantinWorld) world = new_world();
            const PantinCharacter *character = fixture_walker("", "");
            PantinId id = fixture_add(world, character, 0, 3);
            pantin_actor_set(pantin_world_control(world, id, NULL), character, PANTIN_MOVES_ORTHO, ortho);
            // A cup that opens towards the walker.
            fixture_wall(world, 150, 0, 10, size);
            fixture_wall(world, 130, size / 2.0, 50, 10);
            fixture_wall(world, 130, -size / 2.0, 50, 10);
            pantin_world_go_to(world, id, 250, 0);
            fixture_run(world, 5000 + 30 * size);
            g_assert_cmpfloat(fixture_distance(world, id, 250, 0), <=, 8);
            g_assert_cmpuint(fixture_take(world, PANTIN_REPORT_CONTACT, NULL), ==, 0);
        }
    }
}

static void test_realms_regions_and_areas(void)
{
    enum { SAME, REALMS, REGIONS, ASLEEP };
    for (int kind = SAME; kind <= ASLEEP; kind++) {
        g_autoptr(PantinWorld) world = new_world();
        if (kind == ASLEEP)
            pantin_world_set_active_areas(world, &(PantinArea){500, 500, 600, 600}, 1);
        PantinObjectDef def = fixture_object(fixture_walker("", ""), 300, 0);
        def.realm = kind == REALMS;
        def.region = kind == REGIONS;
        PantinId a = fixture_add(world, def.character, 0, 0), b = pantin_world_add(world, &def, NULL);
        pantin_world_go_to(world, a, 300, 0);
        pantin_world_go_to(world, b, 0, 0);
        fixture_run(world, 500);
        g_assert_cmpint(fixture_info(world, a).tier, ==, kind == ASLEEP ? PANTIN_TIER_ASLEEP : PANTIN_TIER_WATCHING);
        fixture_run(world, 1000);
        g_assert_cmpint(fixture_info(world, a).tier == PANTIN_TIER_AVOIDING, ==, kind == SAME);
        g_assert_cmpint(fixture_distance(world, a, 150, 0) < 1e-6, ==, kind != SAME);
    }
}

static void test_contact(void)
{
    g_autoptr(PantinWorld) world = new_world();
    const PantinCharacter *character = fixture_walker("{'name': 'reel', 'frames': [{'duration': 900}]}",
                                                      "'onCollision': {'bump': 'reel', 'wall': 'idle'}");
    PantinId runner = fixture_add(world, character, 0, 0), bystander = fixture_add(world, character, 50, 0);
    PantinId other = fixture_add(world, character, 0, 100);
    fixture_wall(world, 50, 100, 1, 40);
    command(world, runner, PANTIN_CHANGE_PLAY, "walk");
    command(world, other, PANTIN_CHANGE_PLAY, "walk");
    fixture_run(world, 350);
    g_assert_cmpint(fixture_info(world, bystander).tier, ==, PANTIN_TIER_CONTACT);
    fixture_run(world, 650);
    g_assert_cmpstr(fixture_action(world, runner), ==, "reel");
    g_assert_cmpstr(fixture_action(world, bystander), ==, "reel");
    g_assert_cmpstr(fixture_action(world, other), ==, "idle");
    g_assert_cmpfloat(fixture_distance(world, runner, 50 - 16 - 4, 0), <, 0.01);
    g_assert_cmpfloat(fixture_distance(world, bystander, 50 + 4, 0), <, 0.01);
    g_assert_cmpfloat(fixture_distance(world, other, 49.5 - 8, 100), <, 0.01);
    g_assert_cmpuint(fixture_take(world, PANTIN_REPORT_CONTACT, NULL), ==, 3);
}

static void test_overlap(void)
{
    g_autoptr(PantinWorld) world = new_world();
    PantinId ids[5];
    for (int i = 0; i < 5; i++)
        ids[i] = fixture_add(world, NULL, 0, i / 3.0);
    fixture_run(world, 3000);
    for (int i = 0; i < 5; i++)
        for (int j = 0; j < i; j++)
            g_assert_cmpfloat(fixture_distance(world, ids[i], fixture_info(world, ids[j]).position[0],
                                               fixture_info(world, ids[j]).position[1]),
                              >, 15.9);
}

#define HURT_POSE                                                                                                      \
    "'poses': [{'facing': 0, 'boxes': [{'name': 'body', 'kind': 'hurt', 'at': [-6, -30], 'size': [12, 30]}]}]"
#define HIT_POSE                                                                                                       \
    "'poses': [{'facing': 0, 'boxes': [{'name': 'fist', 'kind': 'hit', 'at': [10, -20], 'size': [20, 5], 'damage': "   \
    "7}]}]"

static const PantinCharacter *boxer(void)
{
    return fixture_character("'onCollision': {'hit': 'hurt'}, 'actions': [{'name': 'idle', 'loop': true, 'frames': "
                             "[{'duration': 50, " HURT_POSE "}]},"
                             "{'name': 'jab', 'next': 'idle', 'frames': [{'duration': 50, " HIT_POSE
                             "}, {'duration': 50, " HIT_POSE ","
                             " 'branches': [{'to': 'cheer', 'afterHit': true}]}]},"
                             "{'name': 'hurt', 'next': 'idle', 'frames': [{'duration': 200, " HURT_POSE "}]},"
                             "{'name': 'cheer', 'frames': [{'duration': 50}]},"
                             "{'name': 'shoot', 'frames': [{'duration': 20}, {'duration': 50, 'events': [{'name': "
                             "'bang', 'spawn': 'dart', 'anchor': 'muzzle'}],"
                             " 'poses': [{'facing': 0, 'anchors': [{'name': 'muzzle', 'at': [12, -15]}]}]}]}]");
}

static void test_swings(void)
{
    g_autoptr(PantinWorld) world = new_world();
    PantinObjectDef def = fixture_object(boxer(), 25, 0);
    PantinId attacker = fixture_add(world, def.character, 0, 0), victim = fixture_add(world, def.character, 25, 0);
    PantinId behind = fixture_add(world, def.character, -25, 0);
    def.realm = 1;
    PantinId ghost = pantin_world_add(world, &def, NULL);
    command(world, attacker, PANTIN_CHANGE_PLAY, "jab");
    fixture_run(world, 90);
    g_assert_cmpfloat(fixture_info(world, victim).health, ==, 93);
    g_assert_cmpstr(fixture_action(world, victim), ==, "hurt");
    command(world, attacker, PANTIN_CHANGE_PLAY, "jab");
    fixture_run(world, 60);
    g_assert_cmpfloat(fixture_info(world, victim).health, ==, 86);
    g_assert_cmpfloat(fixture_info(world, behind).health + fixture_info(world, ghost).health, ==, 200);
    command(world, attacker, PANTIN_CHANGE_REQUEST, "cheer");
    g_assert_cmpstr(fixture_action(world, attacker), ==, "cheer");
}

static void test_projectile(void)
{
    g_autoptr(PantinWorld) world = new_world();
    PantinObjectDef dart = fixture_object(NULL, 0, 0);
    dart.flags = 0;
    dart.radius = 1;
    dart.speed = 5000;
    dart.damage = 11;
    pantin_world_define(world, "dart", &dart, NULL);
    const PantinCharacter *character = boxer();
    PantinId archer = fixture_add(world, character, 0, 4), first = fixture_add(world, character, 333, 0);
    PantinId second = fixture_add(world, character, 350, 0);
    command(world, archer, PANTIN_CHANGE_PLAY, "shoot");
    fixture_run(world, 200);
    PantinReport added;
    g_assert_cmpuint(fixture_take(world, PANTIN_REPORT_ADDED, &added), ==, 1);
    g_assert_true(added.position[0] == 12 && added.position[1] == 4 && added.position[2] == 15);
    g_assert_cmpfloat(fixture_info(world, first).health, ==, 89);
    g_assert_cmpfloat(fixture_info(world, second).health + fixture_info(world, archer).health, ==, 200);
    g_assert_false(pantin_world_object(world, added.object, &(PantinObjectInfo){0}, sizeof(PantinObjectInfo)));
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/meeting/a-directive-outlives-an-activity", test_directive_outlives_activity);
    g_test_add_func("/meeting/a-directive-waits-for-branch-windows", test_branch_windows);
    g_test_add_func("/meeting/the-pathfinder-is-asked-only-when-something-is-in-the-way", test_pathfinder);
    g_test_add_func("/meeting/the-sidestep-gets-round-walls", test_walls);
    g_test_add_func("/meeting/other-realms-regions-and-sleepers-are-not-avoided", test_realms_regions_and_areas);
    g_test_add_func("/meeting/contact-collides-and-bounces-both", test_contact);
    g_test_add_func("/meeting/things-placed-on-each-other-part", test_overlap);
    g_test_add_func("/meeting/a-swing-hits-once", test_swings);
    g_test_add_func("/meeting/an-event-shoots-from-its-anchor", test_projectile);
    int status = g_test_run();
    fixture_clear();
    return status;
}
