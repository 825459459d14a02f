// What must hold for any run of calls. Each test tries many, from fixed seeds.
#include "tests/runtime/puppet.h"
#include "tests/runtime/scenario/monkey.h"

enum { SEEDS = 24, ROUNDS = 150 };

/// The scenario's character, with the settings that no call can change varied by the seed.
static Puppet *variant(guint seed)
{
    g_autoptr(PnDocument) document = puppet_scenario_document();
    document->pace = seed & 1 ? PN_PACE_STRIDE : PN_PACE_CADENCE;
    document->motion = seed & 2 ? PN_MOTION_SMOOTH : PN_MOTION_STEPPED;
    document->turn_wait = seed & 4 ? 0 : document->turn_wait;
    document->turn_step = seed & 8 ? 0 : document->turn_step;
    return puppet_new_from(document);
}

static void any_slicing_of_time_gives_the_same_bytes(void)
{
    for (guint seed = 0; seed < SEEDS; seed++) {
        g_autoptr(Puppet) whole = variant(seed);
        g_autoptr(Puppet) sliced = variant(seed);
        Monkey a, b;
        monkey_init(&a, whole->character, whole->actor, seed);
        monkey_init(&b, sliced->character, sliced->actor, seed);
        uint64_t knife = seed;
        for (int round = 0; round < ROUNDS; round++) {
            pantin_actor_update(OF(whole), monkey_wait(&a), &a.context);
            for (PantinTicks left = monkey_wait(&b), slice; left > 0; left -= slice) {
                slice = (PantinTicks)(pantin_random(&knife) * 3000);
                slice = MIN(slice, left);
                pantin_actor_update(OF(sliced), slice, &b.context);
            }
            g_assert_cmpmem(whole->actor, whole->size, sliced->actor, sliced->size);
            monkey_call(&a);
            monkey_call(&b);
        }
        g_assert_cmphex(a.hash, ==, b.hash);
    }
}

static void a_snapshot_replays_to_the_same_bytes(void)
{
    for (guint seed = 0; seed < SEEDS; seed++) {
        g_autoptr(Puppet) puppet = variant(seed);
        Monkey first, again;
        monkey_init(&first, puppet->character, puppet->actor, seed);
        monkey_play(&first, ROUNDS);
        g_autofree PantinActor *snapshot = g_memdup2(puppet->actor, puppet->size);
        monkey_init(&first, puppet->character, puppet->actor, seed + 100);
        monkey_init(&again, puppet->character, snapshot, seed + 100);
        first.context.clip = again.context.clip = monkey_floor;
        monkey_play(&first, ROUNDS);
        monkey_play(&again, ROUNDS);
        g_assert_cmpmem(puppet->actor, puppet->size, snapshot, puppet->size);
        g_assert_cmphex(first.hash, ==, again.hash);
    }
}

static void saving_and_restoring_gives_the_same_bytes(void)
{
    for (guint seed = 0; seed < SEEDS; seed++) {
        g_autoptr(Puppet) puppet = variant(seed);
        g_autoptr(Puppet) copy = variant(seed);
        Monkey monkey;
        monkey_init(&monkey, puppet->character, puppet->actor, seed);
        monkey.context.clip = seed % 3 ? NULL : monkey_floor;
        for (int round = 0; round < ROUNDS; round++) {
            monkey_play(&monkey, 1);
            g_assert_cmpint(pantin_actor_rebind(copy->actor, copy->size, copy->character, OF(puppet)), ==, PANTIN_OK);
            g_assert_cmpmem(puppet->actor, puppet->size, copy->actor, copy->size);
        }
    }
}

static void walking_out_and_back_returns_to_the_start_in_every_facing(void)
{
    for (int count = 2; count <= 64; count += 2) {
        g_autofree char *keys = g_strdup_printf("'maxFacing': %d, 'firstFacing': 11, 'speed': 73, 'motion': '%s', "
                                                "'actions': [{'name': 'stand', 'frames': [{'duration': 1}]},"
                                                "{'name': 'walk', 'loop': true, 'frames': [{'duration': 70, 'offset': "
                                                "[3, 1, 0]}, {'duration': 33.333, 'offset': [5.5, -2, 0]}]}]",
                                                count, count % 4 ? "smooth" : "stepped");
        g_autoptr(Puppet) puppet = puppet_new(keys);
        for (int leg = 0; leg < 2 * count; leg++) {
            steer(puppet, pantin_character_facing(puppet->character, leg / 2)->angle + leg % 2 * 180);
            play(puppet, "walk");
            pass(puppet, 5000);
            play(puppet, "stand");
            double distance = hypot(coordinate(puppet, 0), coordinate(puppet, 1));
            g_assert_true(leg % 2 ? distance < 1e-9 : distance > 300);
        }
    }
}

typedef struct {
    Puppet *puppet;
    size_t stride;
    char *actors;
} Crowd;
enum { CROWD = 300, LAYERS = 4 };

static PantinActor *member(const Crowd *crowd, size_t index)
{
    return (PantinActor *)(crowd->actors + index * crowd->stride);
}

/// Actors in every kind of state: in outfits and not, styled and not.
static Crowd crowd_new(guint seed)
{
    Crowd crowd = {variant(seed)};
    crowd.stride = crowd.puppet->size + 8;
    crowd.actors = g_malloc0(CROWD * crowd.stride);
    for (size_t i = 0; i < CROWD; i++) {
        Monkey monkey;
        pantin_actor_init(member(&crowd, i), crowd.stride, crowd.puppet->character, NULL);
        monkey_init(&monkey, crowd.puppet->character, member(&crowd, i), i);
        monkey_play(&monkey, (int)(i % 30));
        if (i % 2)
            pantin_actor_play(member(&crowd, i), crowd.puppet->character, 1, NULL);
    }
    return crowd;
}

static void crowd_clear(Crowd *crowd)
{
    puppet_free(crowd->puppet);
    g_free(crowd->actors);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Crowd, crowd_clear)

static void a_batch_update_equals_one_update_each(void)
{
    g_auto(Crowd) batch = crowd_new(0);
    g_auto(Crowd) single = crowd_new(0);
    Monkey a, b;
    monkey_init(&a, batch.puppet->character, NULL, 0);
    monkey_init(&b, single.puppet->character, NULL, 0);
    a.context.clip = b.context.clip = monkey_floor;
    a.context.actor = 1000;
    for (int step = 0; step < 60; step++) {
        pantin_actors_update(member(&batch, 0), batch.stride, CROWD, a.character, 1500, &a.context);
        for (b.context.actor = 1000; b.context.actor < 1000 + CROWD; b.context.actor++)
            pantin_actor_update(member(&single, b.context.actor - 1000), b.character, 1500, &b.context);
    }
    g_assert_cmpmem(batch.actors, CROWD * batch.stride, single.actors, CROWD * single.stride);
    g_assert_cmphex(a.hash, ==, b.hash);
}

/// A tween that stands still makes an actor take the general path, and changes nothing to be seen.
static void the_quick_draw_paths_equal_the_general_one(void)
{
    for (guint seed = 0; seed < 4; seed++) {
        g_auto(Crowd) crowd = crowd_new(seed);
        const PantinCharacter *character = crowd.puppet->character;
        PantinQuad quick[CROWD * LAYERS], general[CROWD * LAYERS];
        uint32_t order[CROWD];
        for (guint i = 0; i < CROWD; i++) {
            order[i] = i * 7 % CROWD;
            pantin_actor_set_property(member(&crowd, i), character, PANTIN_PROPERTY_X, 0);
        }
        size_t count =
            pantin_actors_draw(member(&crowd, 0), crowd.stride, CROWD, order, character, quick, CROWD * LAYERS);
        size_t total = 0;
        for (guint i = 0; i < CROWD; i++) {
            pantin_actor_tween(member(&crowd, order[i]), character, PANTIN_PROPERTY_X, 0, 90, PANTIN_CURVE_SLIDE);
            total += pantin_actor_draw(member(&crowd, order[i]), character, general + total, LAYERS);
        }
        g_assert_cmpuint(count, >, CROWD);
        g_assert_cmpmem(quick, count * sizeof *quick, general, total * sizeof *general);
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(any_slicing_of_time_gives_the_same_bytes);
    ADD_TEST(a_snapshot_replays_to_the_same_bytes);
    ADD_TEST(saving_and_restoring_gives_the_same_bytes);
    ADD_TEST(walking_out_and_back_returns_to_the_start_in_every_facing);
    ADD_TEST(a_batch_update_equals_one_update_each);
    ADD_TEST(the_quick_draw_paths_equal_the_general_one);
    return g_test_run();
}
