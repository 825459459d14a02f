// What must hold for any fight between two bodies. Each test tries many, from fixed seeds.
#include "tests/runtime/puppet.h"
#include "tests/runtime/scenario/brawl.h"

enum { SEEDS = 30, ROUNDS = 300 };

static const PantinSolid solids[] = {
    {-400, -90, -50, 900}, {130, 400, -50, 900}, {40, 130, 0, 31}, {-90, -30, 80, 95}, {-50, 20, 47, 47, .one_way = 1},
};
static const PantinLevel level = {solids, G_N_ELEMENTS(solids), .has_floor = 1};

typedef struct {
    Puppet *puppet;
    PantinActor *other;
    Monkey monkey;
} Fight;

static void start_fight(Fight *fight, guint seed)
{
    fight->puppet = puppet_new_hero();
    fight->other = g_memdup2(fight->puppet->actor, fight->puppet->size);
    monkey_init(&fight->monkey, fight->puppet->character, fight->puppet->actor, seed);
}

static void end_fight(Fight *fight)
{
    puppet_free(fight->puppet);
    g_free(fight->other);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Fight, end_fight)

static void assert_same(const Fight *a, const Fight *b)
{
    g_assert_cmpmem(a->puppet->actor, a->puppet->size, b->puppet->actor, b->puppet->size);
    g_assert_cmpmem(a->other, a->puppet->size, b->other, b->puppet->size);
}

static void clip_to_floor(PantinContext *context, PantinActor *actor, const double from[3], double to[3])
{
    if (pantin_clip_floor(0, from, to))
        pantin_actor_collide(actor, ((Monkey *)context->user)->character, "ground", context);
}

static void update_in_slices(Monkey *monkey, PantinActor *actor, PantinTicks ticks, uint64_t *knife)
{
    for (PantinTicks slice; ticks > 0; ticks -= slice) {
        slice = (PantinTicks)(pantin_random(knife) * 1700);
        slice = MIN(slice, ticks);
        pantin_actor_update(actor, monkey->character, slice, &monkey->context);
    }
}

/// The floor is given in each of the three ways, which must agree too.
static void any_slicing_of_time_over_a_floor_gives_the_same_bytes(void)
{
    static const PantinLevel flat = {.has_floor = 1};
    for (guint seed = 0; seed < SEEDS; seed++) {
        g_auto(Fight) whole, sliced;
        start_fight(&whole, seed);
        start_fight(&sliced, seed);
        sliced.monkey.context.level = seed % 3 == 1 ? &flat : NULL;
        sliced.monkey.context.clip = seed % 3 == 2 ? clip_to_floor : NULL;
        uint64_t knife = seed;
        for (int round = 0; round < ROUNDS; round++) {
            PantinTicks ticks = monkey_wait(&whole.monkey) / 3;
            pantin_actor_update(OF(whole.puppet), ticks, &whole.monkey.context);
            pantin_actor_update(whole.other, whole.puppet->character, ticks, &whole.monkey.context);
            monkey_wait(&sliced.monkey);
            update_in_slices(&sliced.monkey, sliced.puppet->actor, ticks, &knife);
            update_in_slices(&sliced.monkey, sliced.other, ticks, &knife);
            assert_same(&whole, &sliced);
            brawl_call(&whole.monkey, whole.other);
            brawl_call(&sliced.monkey, sliced.other);
        }
        g_assert_cmphex(whole.monkey.hash, ==, sliced.monkey.hash);
    }
}

static void rolling_back_replays_to_the_same_bytes(void)
{
    for (guint seed = 0; seed < SEEDS; seed++) {
        g_auto(Fight) first, again;
        start_fight(&first, seed);
        start_fight(&again, seed);
        first.monkey.context.level = again.monkey.context.level = &level;
        brawl_play(&first.monkey, first.other, ROUNDS / 2);
        brawl_play(&again.monkey, again.other, 20); // a wrong guess at the future
        memcpy(again.puppet->actor, first.puppet->actor, first.puppet->size);
        memcpy(again.other, first.other, first.puppet->size);
        again.monkey.chance = first.monkey.chance;
        again.monkey.hash = first.monkey.hash;
        brawl_play(&first.monkey, first.other, ROUNDS / 2);
        brawl_play(&again.monkey, again.other, ROUNDS / 2);
        assert_same(&first, &again);
        g_assert_cmphex(first.monkey.hash, ==, again.monkey.hash);
    }
}

static void saving_and_restoring_gives_the_same_bytes(void)
{
    int stopped = 0, airborne = 0;
    for (guint seed = 0; seed < SEEDS; seed++) {
        g_auto(Fight) fight;
        start_fight(&fight, seed);
        fight.monkey.context.level = &level;
        const Puppet *puppet = fight.puppet;
        g_autofree PantinActor *copy = g_malloc(puppet->size);
        for (int round = 0; round < ROUNDS; round++) {
            brawl_play(&fight.monkey, fight.other, 1);
            g_assert_cmpint(pantin_actor_rebind(copy, puppet->size, puppet->character, OF(puppet)), ==, PANTIN_OK);
            g_assert_cmpmem(copy, puppet->size, puppet->actor, puppet->size);
            stopped += pantin_actor_stop_left(OF(puppet)) > 0;
            airborne += !pantin_actor_grounded(OF(puppet));
        }
    }
    g_assert_cmpint(stopped, >, SEEDS);
    g_assert_cmpint(airborne, >, SEEDS);
}

static bool is_inside(const double at[3])
{
    for (const PantinSolid *solid = solids; solid < solids + G_N_ELEMENTS(solids); solid++)
        if (!solid->one_way && at[0] + 10 > solid->left + 1e-5 && at[0] - 10 < solid->right - 1e-5 &&
            at[2] + 44 > solid->bottom + 1e-5 && at[2] < solid->top - 1e-5)
            return true;
    return at[2] < 0;
}

static void a_body_never_enters_a_solid(void)
{
    static const char *const buttons[] = {"jump", "jump", "sprint"};
    for (guint seed = 0; seed < SEEDS; seed++) {
        g_autoptr(Puppet) puppet = puppet_new_hero();
        puppet->context.level = &level;
        uint64_t chance = seed;
        for (int round = 0; round < ROUNDS; round++) {
            int roll = (int)(pantin_random(&chance) * 9);
            if (roll < 3)
                push(puppet, roll - 1, 0);
            else if (roll < 7)
                press(puppet, buttons[roll % 3]);
            else
                lift(puppet, buttons[roll % 3]);
            pass(puppet, pantin_random(&chance) * 200);
            g_assert_false(is_inside((double[]){coordinate(puppet, 0), 0, coordinate(puppet, 2)}));
        }
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(any_slicing_of_time_over_a_floor_gives_the_same_bytes);
    ADD_TEST(rolling_back_replays_to_the_same_bytes);
    ADD_TEST(saving_and_restoring_gives_the_same_bytes);
    ADD_TEST(a_body_never_enters_a_solid);
    return g_test_run();
}
