// Brains at work.
#include "tests/support/support.h"
#include "tests/world/fixture.h"

typedef struct {
    PantinWorld *world;
    PantinId thinker, stranger;
    int thoughts;
} Setting;

static void count_thought(const PantinWorld *world G_GNUC_UNUSED, PantinId id G_GNUC_UNUSED,
                          PantinTurn *turn G_GNUC_UNUSED, void *setting)
{
    ((Setting *)setting)->thoughts++;
}

static const PantinCharacter *with_states(const char *states)
{
    g_autofree char *members =
        g_strdup_printf("'activities': [{'name': 'greet', 'steps': [{'play': 'wave', 'for': 300}]}],"
                        "'brain': {'health': 60, 'states': [%s]}",
                        states);
    return fixture_walker("{'name': 'wave', 'frames': [{'duration': 100}, {'duration': 100, 'events': ['hello']}]}",
                          members);
}

/// The stranger is far off, and in another realm.
static PantinWorld *set_up(Setting *setting, const char *states)
{
    PantinWorldDef def = fixture_world();
    def.think = count_thought;
    def.user = setting;
    *setting = (Setting){pantin_world_new(&def)};
    setting->thinker = fixture_add(setting->world, with_states(states), 10, 20);
    PantinObjectDef stranger = fixture_object(fixture_walker("", ""), 5000, 0);
    stranger.team = stranger.realm = 1;
    setting->stranger = pantin_world_add(setting->world, &stranger, NULL);
    return setting->world;
}

static const char *state_after(const Setting *setting, double ms)
{
    fixture_run(setting->world, ms);
    return fixture_info(setting->world, setting->thinker).state_name;
}

static void put_stranger(const Setting *setting, double x)
{
    pantin_world_apply(setting->world,
                       &(PantinChange){PANTIN_CHANGE_MOVE_TO, .target = setting->stranger, .vector = {x, 20}});
}

static void test_patrol(void)
{
    const char *states[] = {"{'name': 'a', 'does': 'patrol', 'size': [100, -50]}",
                            "{'name': 'a', 'does': 'patrol', 'waypoints': [[100, 0], [100, -50], [0, -50], [0, 0]]}"};
    const double corners[][2] = {{110, 20}, {110, -30}, {10, -30}, {10, 20}};
    for (guint i = 0; i < G_N_ELEMENTS(states); i++) {
        Setting setting;
        g_autoptr(PantinWorld) world = set_up(&setting, states[i]);
        guint passed = 0;
        for (int step = 0; step < 600 && passed < 8; step++) {
            fixture_run(world, 10);
            passed += fixture_distance(world, setting.thinker, corners[passed % 4][0], corners[passed % 4][1]) <= 8;
        }
        g_assert_cmpuint(passed, ==, 8);
    }
}

static void test_radii(void)
{
    Setting setting;
    g_autoptr(PantinWorld) world =
        set_up(&setting, "{'name': 'calm', 'transitions': [{'to': 'wary', 'when': 'nearer', 'value': 50}]},"
                         "{'name': 'wary', 'transitions': [{'to': 'calm', 'when': 'farther', 'value': 90}]}");
    const struct {
        double distance;
        const char *state;
    } visits[] = {{70, "calm"}, {49, "wary"}, {51, "wary"}, {89, "wary"}, {91, "calm"}, {89, "calm"}};
    for (guint i = 0; i < G_N_ELEMENTS(visits); i++) {
        put_stranger(&setting, 10 + visits[i].distance);
        g_assert_cmpstr(state_after(&setting, 200), ==, visits[i].state);
    }
    g_assert_cmpuint(fixture_take(world, PANTIN_REPORT_STATE, NULL), ==, 3);
}

static void test_chase_and_flee(void)
{
    Setting setting;
    g_autoptr(PantinWorld) world = set_up(
        &setting,
        "{'name': 'chase', 'does': 'chase', 'transitions': [{'to': 'flee', 'when': 'health-below', 'value': 30}]},"
        "{'name': 'flee', 'does': 'flee', 'transitions': [{'to': 'chase', 'when': 'health-above', 'value': 50}]}");
    put_stranger(&setting, -200);
    fixture_run(world, 2500);
    g_assert_cmpfloat(fixture_distance(world, setting.thinker, -200, 20), <, 20);
    g_assert_cmpstr(fixture_action(world, setting.thinker), ==, "idle");
    pantin_world_apply(world, &(PantinChange){PANTIN_CHANGE_DAMAGE, .target = setting.thinker, .value = 31});
    g_assert_cmpstr(state_after(&setting, 1500), ==, "flee");
    g_assert_cmpfloat(fixture_info(world, setting.thinker).position[0], >, -50);
    pantin_world_apply(world, &(PantinChange){PANTIN_CHANGE_DAMAGE, .target = setting.thinker, .value = -22});
    g_assert_cmpstr(state_after(&setting, 10), ==, "chase");
}

static void test_other_triggers(void)
{
    Setting setting;
    g_autoptr(PantinWorld) world = set_up(
        &setting,
        "{'name': 'a', 'transitions': [{'to': 'b', 'when': 'timer', 'value': 200}]},"
        "{'name': 'b', 'does': 'activity', 'activity': 'greet', 'transitions': [{'to': 'c', 'when': 'done'}]},"
        "{'name': 'c', 'does': 'activity', 'activity': 'greet', 'transitions': [{'to': 'd', 'when': 'event', 'name': "
        "'hello'}]},"
        "{'name': 'd', 'does': 'patrol', 'waypoints': [[58, 0]], 'transitions': [{'to': 'e', 'when': 'arrived'}]},"
        "{'name': 'e', 'does': 'custom'}");
    g_assert_cmpstr(state_after(&setting, 200), ==, "a");
    g_assert_cmpstr(state_after(&setting, 300), ==, "b");
    g_assert_cmpstr(state_after(&setting, 100), ==, "c");
    g_assert_cmpstr(state_after(&setting, 500), ==, "d");
    g_assert_cmpint(setting.thoughts, ==, 0);
    g_assert_cmpstr(state_after(&setting, 300), ==, "e");
    g_assert_cmpint(setting.thoughts, >, 0);
}

static void test_signal(void)
{
    Setting setting;
    g_autoptr(PantinWorld) world =
        set_up(&setting, "{'name': 'a', 'transitions': [{'to': 'b', 'when': 'signal', 'name': 'boo'}]}, {'name': 'b'}");
    fixture_run(world, 50);
    PantinObjectDef ghost = fixture_object(with_states("{'name': 'a', 'signal': 'boo', 'signalRadius': 40}"), 40, 20);
    ghost.realm = 2;
    pantin_world_add(world, &ghost, NULL);
    g_assert_cmpstr(state_after(&setting, 10), ==, "a");
    g_assert_cmpstr(state_after(&setting, 10), ==, "b");
}

static void test_rebind(void)
{
    Setting setting;
    g_autoptr(PantinWorld) world = set_up(&setting, "{'name': 'a', 'transitions': [{'to': 'b', 'when': 'timer'}]},"
                                                    "{'name': 'b', 'does': 'patrol', 'waypoints': [[500, 0]]}");
    fixture_run(world, 1010);
    const PantinCharacter *edited = with_states("{'name': 'b', 'does': 'patrol', 'waypoints': [[100, 500]]}");
    g_assert_cmpint(pantin_world_rebind(world, fixture_info(world, setting.thinker).character, edited, NULL), ==,
                    PANTIN_OK);
    g_assert_cmpstr(state_after(&setting, 1000), ==, "b");
    g_assert_cmpfloat(fixture_distance(world, setting.thinker, 110, 120), <, 1);
}

static void test_rebind_to_no_brain_and_back(void)
{
    Setting setting;
    g_autoptr(PantinWorld) world = set_up(&setting, "{'name': 'a'}");
    g_assert_cmpstr(state_after(&setting, 10), ==, "a");
    const PantinCharacter *mindless = fixture_walker("", "'varySpeed': 0");
    g_assert_cmpint(pantin_world_rebind(world, fixture_info(world, setting.thinker).character, mindless, NULL), ==,
                    PANTIN_OK);
    g_assert_null(state_after(&setting, 10));
    g_assert_cmpint(pantin_world_rebind(world, mindless, with_states("{'name': 'b'}"), NULL), ==, PANTIN_OK);
    g_assert_cmpstr(state_after(&setting, 10), ==, "b");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/brains/a-patrol-goes-round-from-where-it-starts", test_patrol);
    g_test_add_func("/brains/separate-radii-do-not-flicker", test_radii);
    g_test_add_func("/brains/it-chases-and-flees-when-hurt", test_chase_and_flee);
    g_test_add_func("/brains/timers-activities-events-and-arrival-lead-on", test_other_triggers);
    g_test_add_func("/brains/a-signal-crosses-realms-a-step-later", test_signal);
    g_test_add_func("/brains/an-edited-brain-carries-on", test_rebind);
    g_test_add_func("/brains/a-brain-can-be-taken-away-and-given", test_rebind_to_no_brain_and_back);
    int status = g_test_run();
    fixture_clear();
    return status;
}
