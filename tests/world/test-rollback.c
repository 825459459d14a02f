// Saving and restoring a whole world, and the game's own allocator.
#include "tests/support/support.h"
#include "tests/world/fixture.h"

static const PantinCharacter *guard(void)
{
    return fixture_walker(
        "{'name': 'shoot', 'next': 'idle', 'frames': [{'duration': 40}, {'duration': 50, 'events': [{'name': 'shot', "
        "'spawn': 'dart'}],"
        " 'poses': [{'facing': 0, 'boxes': [{'name': 'fist', 'kind': 'hit', 'at': [0, -9], 'size': [25, 9], 'damage': "
        "20}]}]}]}",
        "'activities': [{'name': 'volley', 'steps': [{'play': 'shoot', 'times': 2}]}], 'brain': {'health': 40, "
        "'states': ["
        "{'name': 'round', 'does': 'patrol', 'size': [30, 20], 'transitions': [{'when': 'nearer', 'value': 60, 'to': "
        "'fire'},"
        " {'when': 'signal', 'name': 'wake', 'to': 'hunt'}]},"
        "{'name': 'fire', 'does': 'activity', 'activity': 'volley', 'transitions': [{'when': 'done', 'to': 'hunt'}]},"
        "{'name': 'hunt', 'does': 'chase', 'transitions': [{'when': 'timer', 'value': 300, 'to': 'round'}]}]}");
}

static void define_dart(PantinWorld *world, double speed)
{
    PantinObjectDef dart = fixture_object(NULL, 0, 0);
    dart.flags = 0;
    dart.radius = 2;
    dart.speed = speed;
    dart.damage = 15;
    dart.lifetime = 300 * PANTIN_TICKS_PER_MS;
    g_assert_cmpint(pantin_world_define(world, "dart", &dart, NULL), ==, PANTIN_OK);
}

static PantinId any_object(const PantinWorld *world, GRand *random)
{
    PantinId id = pantin_world_next(world, PANTIN_NOBODY);
    for (int skips = g_rand_int_range(random, 0, 12); skips > 0; skips--)
        id = pantin_world_next(world, id);
    return id;
}

static void meddle(PantinWorld *world, const PantinCharacter *character, GRand *random)
{
    static const double path[] = {-50, 0, 40, 30, 0, -60};
    static const PantinChangeKind kinds[] = {PANTIN_CHANGE_GO_TO, PANTIN_CHANGE_PICK_UP,  PANTIN_CHANGE_PICK_UP,
                                             PANTIN_CHANGE_DROP,  PANTIN_CHANGE_PUT_DOWN, PANTIN_CHANGE_REMOVE,
                                             PANTIN_CHANGE_TIMER, PANTIN_CHANGE_MOVE_TO,  PANTIN_CHANGE_DAMAGE};
    double x = g_rand_double_range(random, -90, 90), y = g_rand_double_range(random, -90, 90);
    PantinId target = any_object(world, random), other = any_object(world, random);
    guint roll = g_rand_int_range(random, 0, 16);
    if (roll < G_N_ELEMENTS(kinds)) {
        // Damage goes to an area, in the order of the grid.
        pantin_world_apply(world, &(PantinChange){kinds[roll], .target = target, .other = other, .vector = {x, y},
                                                  .radius = kinds[roll] == PANTIN_CHANGE_DAMAGE ? 70 : 0, .value = 25,
                                                  .ticks = 9000, .name = "wake"});
    } else if (roll == 9) {
        pantin_world_follow(world, target, path, 3, true);
    } else if (roll == 10) {
        define_dart(world, 200 + x);
    } else if (roll == 11) {
        pantin_world_set_active_areas(world, &(PantinArea){x - 150, y - 150, x + 150, y + 150}, 1);
    } else {
        PantinObjectDef def = fixture_object(roll == 12 ? NULL : character, x, y);
        def.flags |= PANTIN_OBJECT_PORTABLE;
        def.team = roll % 2;
        def.respawn = 200 * PANTIN_TICKS_PER_MS;
        pantin_world_add(world, &def, NULL);
    }
}

static void describe(PantinWorld *world, GString *story)
{
    for (PantinId id = 0; (id = pantin_world_next(world, id));) {
        PantinObjectInfo info = fixture_info(world, id);
        if (info.actor)
            g_string_append_len(story, (const char *)info.actor, (gssize)pantin_actor_size(info.character));
        const double facts[] = {(double)id,    info.position[0],     info.position[1],    info.position[2],
                                info.health,   info.state,           info.life,           info.tier,
                                info.directed, (double)info.carrier, (double)info.target, info.flags};
        g_string_append_len(story, (const char *)facts, sizeof facts);
    }
}

/// @param seen gets a bit for each kind of report
static GString *play(PantinWorld *world, const PantinCharacter *character, guint32 seed, guint *seen)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    GString *story = g_string_new(NULL);
    for (int step = 0; step < 60; step++) {
        meddle(world, character, random);
        for (PantinReport report; pantin_world_take_reports(world, &report, 1); *seen |= 1U << report.kind)
            g_string_append_printf(story, "%d %d %d %d %s", report.kind, (int)report.tick, (int)report.object,
                                   (int)report.other, report.name ? report.name : "");
        g_string_append_c(story, (char)pantin_world_step(world));
        describe(world, story);
    }
    return story;
}

static GBytes *save(const PantinWorld *world)
{
    size_t size = pantin_world_save(world, NULL, 0);
    void *bytes = g_malloc(size);
    g_assert_cmpuint(pantin_world_save(world, bytes, size), ==, size);
    return g_bytes_new_take(bytes, size);
}

static PantinResult restore(PantinWorld *world, GBytes *bytes)
{
    return pantin_world_restore(world, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), NULL);
}

static PantinWorld *new_world(void)
{
    PantinWorldDef def = fixture_world();
    def.capacity = 80;
    def.report_capacity = 37;
    return pantin_world_new(&def);
}

static void test_the_same_steps_follow_a_restore(void)
{
    const PantinCharacter *character = guard();
    guint seen = 0;
    for (guint32 seed = 0; seed < 4; seed++) {
        g_autoptr(PantinWorld) world = new_world();
        define_dart(world, 200);
        for (guint32 round = 0; round < 3; round++) {
            g_autoptr(GBytes) before = save(world);
            g_autoptr(GString) first = play(world, character, 10 * seed + round, &seen);
            g_autoptr(GBytes) after = save(world);
            g_autoptr(GString) later = play(world, character, 1000 + seed, &seen);
            g_assert_cmpint(restore(world, before), ==, PANTIN_OK);
            g_autoptr(GString) again = play(world, character, 10 * seed + round, &seen);
            g_assert_true(g_string_equal(again, first));
            // Forward too, out of another history.
            g_assert_cmpint(restore(world, before), ==, PANTIN_OK);
            g_string_free(play(world, character, 2000 + seed, &seen), true);
            g_assert_cmpint(restore(world, after), ==, PANTIN_OK);
            g_autoptr(GString) later_again = play(world, character, 1000 + seed, &seen);
            g_assert_true(g_string_equal(later_again, later));
        }
    }
    g_assert_cmphex(seen, ==, (1U << PANTIN_REPORT_GAME) - 1);
}

static void test_a_bad_snapshot_is_refused_and_changes_nothing(void)
{
    const PantinCharacter *character = guard();
    g_autoptr(PantinWorld) world = new_world();
    g_autoptr(PantinWorld) other = new_world();
    fixture_add(world, character, 3, 4);
    g_autoptr(GBytes) good = save(world);
    fixture_run(world, 100);
    g_autoptr(GBytes) before = save(world);
    gsize size = g_bytes_get_size(good);
    g_autofree guint8 *bytes = g_memdup2(g_bytes_get_data(good, NULL), size);
    for (gsize at = 0; at < size; at += at < 40 ? 1 : 37) {
        g_autofree guint8 *cut = g_memdup2(bytes, at);
        g_assert_cmpint(pantin_world_restore(world, cut, at, NULL), <, 0);
        bytes[at] ^= 1 << at % 8;
        g_assert_cmpint(pantin_world_restore(world, bytes, size, NULL), <, 0);
        bytes[at] ^= 1 << at % 8;
    }
    g_autoptr(GBytes) after = save(world);
    g_assert_true(g_bytes_equal(before, after));
    g_assert_cmpint(restore(other, good), ==, PANTIN_ERROR_ARGUMENT);
    pantin_world_rebind(world, character, fixture_walker("", ""), NULL);
    g_assert_cmpint(restore(world, good), ==, PANTIN_ERROR_ARGUMENT);
}

typedef struct {
    int left, held;
} Pool;

/// Its memory is dirty, and `free` would fault on it.
static void *allocate(size_t size, void *user)
{
    Pool *pool = user;
    if (pool->left-- <= 0)
        return NULL;
    pool->held++;
    return (char *)memset(g_malloc(size + 8), 0xab, size + 8) + 8;
}

static void release(void *memory, void *pool)
{
    ((Pool *)pool)->held--;
    g_free((char *)memory - 8);
}

static bool use_everything(GBytes *pchar, Pool *pool)
{
    PantinWorldDef def = fixture_world();
    def.allocator = (PantinAllocator){allocate, release, pool};
    PantinCharacter *characters[2];
    for (int i = 0; i < 2; i++)
        characters[i] =
            pantin_character_load_with(g_bytes_get_data(pchar, NULL), g_bytes_get_size(pchar), &def.allocator, NULL);
    PantinWorld *world = pantin_world_new(&def);
    PantinObjectDef object = fixture_object(characters[0], 0, 0);
    bool done = characters[0] && characters[1] && world && pantin_world_add(world, &object, NULL) &&
                pantin_world_define(world, "guard", &object, NULL) == PANTIN_OK &&
                pantin_world_rebind(world, characters[0], characters[1], NULL) == PANTIN_OK;
    if (done)
        fixture_run(world, 50);
    pantin_world_free(world);
    for (int i = 0; i < 2; i++)
        pantin_character_free(characters[i]);
    return done;
}

static void test_all_memory_is_the_allocators_and_any_of_it_may_fail(void)
{
    g_autofree char *path = support_source_path("tests/fixtures/version-1/runtime/scenario.pchar");
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, false, NULL);
    g_autoptr(GBytes) pchar = g_mapped_file_get_bytes(file);
    for (int allowed = 0;; allowed++) {
        Pool pool = {allowed, 0};
        bool done = use_everything(pchar, &pool);
        g_assert_cmpint(pool.held, ==, 0);
        g_assert_true(done == (pool.left == 0));
        if (done)
            break;
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/rollback/the-same-steps-follow-a-restore", test_the_same_steps_follow_a_restore);
    g_test_add_func("/rollback/a-bad-snapshot-is-refused-and-changes-nothing",
                    test_a_bad_snapshot_is_refused_and_changes_nothing);
    g_test_add_func("/rollback/all-memory-is-the-allocators", test_all_memory_is_the_allocators_and_any_of_it_may_fail);
    int status = g_test_run();
    fixture_clear();
    return status;
}
