// Seeded crowds of unlike walkers cross each other's ways. `-m slow` tries many more.
#include "tests/support/support.h"
#include "tests/world/fixture.h"

enum { MAX_WALKERS = 128 };

typedef struct {
    int facings, turn_wait, frame_ms;
    bool ortho, smooth, branches;
    double turn_step, stride;
} Gait;

typedef struct {
    PantinId id;
    const Gait *gait;
    double radius, goal[2], at[2];
    double walked;
} Walker;

#define PICK(random, ...)                                                                                              \
    ((const double[]){__VA_ARGS__})[g_rand_int_range(random, 0, G_N_ELEMENTS(((const double[]){__VA_ARGS__})))]

static Gait random_gait(GRand *random)
{
    Gait gait = {.ortho = g_rand_boolean(random)};
    gait.facings = gait.ortho ? PICK(random, 4, 4, 4, 8, 8, 5, 6, 16, 32, 3) : PICK(random, 1, 2, 4, 8, 16);
    gait.smooth = g_rand_boolean(random);
    gait.branches = g_rand_boolean(random);
    gait.frame_ms = PICK(random, 50, 80, 100, 100, 125, 200);
    gait.stride = PICK(random, 2, 3, 4, 5.6, 6, 8, 10, 12);
    gait.turn_wait = PICK(random, 0, 0, 0, 50, 100, 200, 400);
    gait.turn_step = PICK(random, 0, 0, 0, 10, 15, 22.5, 30, 45, 45, 90);
    return gait;
}

static double speed_of(const Gait *gait)
{
    return gait->stride * 1000 / gait->frame_ms;
}

static const PantinCharacter *character_of(const Gait *gait)
{
    const char *branches = gait->branches ? "'*'" : "";
    g_autofree char *frame = g_strdup_printf("{'duration': %d, 'offset': [%g, 0, 0]}", gait->frame_ms, gait->stride);
    return fixture_character("'maxFacing': %d, 'movesOrtho': %s, 'motion': '%s', 'directionRateOfChange': %d,"
                             "'directionQuantityOfChange': %g, 'actions': ["
                             "{'name': 'idle', 'loop': true, 'branches': [%s], 'frames': [{'duration': 200}]},"
                             "{'name': 'walk', 'loop': true, 'branches': [%s], 'frames': [%s, %s]}]",
                             gait->facings, gait->ortho ? "true" : "false", gait->smooth ? "smooth" : "stepped",
                             gait->turn_wait, gait->turn_step, branches, branches, frame, frame);
}

/// Checks that the last step was the walker's own, and gives whether it has arrived and is at rest.
static bool follow(const PantinWorld *world, Walker *walker)
{
    PantinObjectInfo info = fixture_info(world, walker->id);
    const Gait *gait = walker->gait;
    double dx = info.position[0] - walker->at[0], dy = info.position[1] - walker->at[1];
    memcpy(walker->at, info.position, sizeof walker->at);
    walker->walked += hypot(dx, dy);
    double seconds = (double)pantin_world_time(world) / PANTIN_TICKS_PER_SECOND;
    bool resting = pantin_actor_action(info.actor, info.character) == 0;
    g_assert_cmpfloat(hypot(dx, dy), <=, 1e-6 + (resting ? 0 : gait->smooth ? speed_of(gait) / 100 : gait->stride));
    g_assert_cmpfloat(walker->walked, <=, speed_of(gait) * seconds + gait->stride + 1e-6);
    return resting && !info.directed &&
           hypot(walker->at[0] - walker->goal[0], walker->at[1] - walker->goal[1]) <= walker->radius;
}

static void assert_apart(const Walker *walkers, guint count)
{
    for (guint i = 0; i < count; i++) {
        for (guint j = 0; j < i; j++) {
            double dx = walkers[i].at[0] - walkers[j].at[0], dy = walkers[i].at[1] - walkers[j].at[1];
            double reach = walkers[i].radius + walkers[j].radius;
            if (dx * dx + dy * dy < reach * reach)
                g_assert_cmpfloat(hypot(dx, dy), >=, reach - 1e-6);
        }
    }
}

/// `count` walkers cross a ring to the opposite side; two meet head-on.
static void cross_ring(guint32 seed, guint count)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    Gait gaits[] = {random_gait(random), random_gait(random)};
    guint kinds = g_rand_int_range(random, 0, 4) == 0 ? 2 : 1;
    const PantinCharacter *characters[] = {character_of(&gaits[0]), character_of(&gaits[1])};
    double radius = PICK(random, 4, 6, 8, 8, 8, 10, 12, 16), turn = PICK(random, 0, 0, 90, 45, 17);
    double spacing = radius * PICK(random, 2.4, 3, 3.5, 4, 5, 6);
    double ring = fmax(PICK(random, 60, 100, 150, 200), count * spacing / (2 * G_PI));

    PantinWorldDef def = fixture_world();
    def.cell_size = 8 * radius;
    g_autoptr(PantinWorld) world = pantin_world_new(&def);
    Walker walkers[MAX_WALKERS];
    double slowest = MIN(speed_of(&gaits[0]), speed_of(&gaits[kinds - 1]));
    for (guint i = 0; i < count; i++) {
        double x = ring * pantin_cos(turn + 360.0 * i / count), y = ring * pantin_sin(turn + 360.0 * i / count);
        PantinObjectDef object = fixture_object(characters[i % kinds], x, y);
        object.radius = i % kinds ? 0.75 * radius : radius;
        walkers[i] =
            (Walker){pantin_world_add(world, &object, NULL), &gaits[i % kinds], object.radius, {-x, -y}, {x, y}};
        g_assert_cmpint(pantin_world_go_to(world, walkers[i].id, -x, -y), ==, PANTIN_OK);
    }

    double straight = 2 * ring / slowest, about_turn = 0, seconds = 0;
    for (guint k = 0; k < kinds; k++)
        about_turn = MAX(about_turn, gaits[k].turn_wait / 1000.0 * (gaits[k].turn_step ? 180 / gaits[k].turn_step : 1));
    double allowed = count == 2 ? 3 * straight + 6 * about_turn + 2 : 6 * straight + 30 * about_turn + 30;
    guint arrived = 0;
    for (; arrived < count && seconds < allowed; seconds += 0.01) {
        fixture_run(world, 10);
        arrived = 0;
        for (guint i = 0; i < count; i++)
            arrived += follow(world, &walkers[i]);
        assert_apart(walkers, count);
    }
    g_test_message("seed %u: %u of %u in %.1f s, %.2f times the straight way; ring %.0f, radius %g, %u kinds; "
                   "%d facings, ortho %d, smooth %d, stride %g in %d ms, turns %g in %d ms",
                   seed, arrived, count, seconds, seconds / straight, ring, radius, kinds, gaits->facings, gaits->ortho,
                   gaits->smooth, gaits->stride, gaits->frame_ms, gaits->turn_step, gaits->turn_wait);
    if (arrived < count)
        g_test_fail_printf("seed %u: only %u of %u arrived", seed, arrived, count);
    g_assert_cmpuint(fixture_take(world, PANTIN_REPORT_CONTACT, NULL), ==, 0);
    fixture_clear();
}

static void test_head_on(void)
{
    for (guint32 seed = 0; seed < (g_test_slow() ? 2000 : 100); seed++)
        cross_ring(seed, 2);
}

static void test_ring_of_32(void)
{
    for (guint32 seed = 0; seed < (g_test_slow() ? 300 : 12); seed++)
        cross_ring(10000 + seed, 32);
}

static void test_other_rings(void)
{
    static const guint counts[] = {3, 4, 7, 8, 12, 16, 24, 48, 64, 100};
    for (guint32 seed = 0; seed < (g_test_slow() ? 150 : 8); seed++)
        cross_ring(20000 + seed, counts[seed % G_N_ELEMENTS(counts)]);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/crowds/two-head-on-pass-and-arrive", test_head_on);
    g_test_add_func("/crowds/thirty-two-cross-a-ring", test_ring_of_32);
    g_test_add_func("/crowds/rings-of-other-sizes-cross", test_other_rings);
    return g_test_run();
}
