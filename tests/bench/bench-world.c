// The cost of a world's step as the crowd grows at one density, and what a second thread gives.
#include <stdio.h>

#include "core/edit/scene-edit.h"
#include "core/simulate/scene-run.h"
#include "tests/bench/measure.h"
#include "tests/support/support.h"

enum { SPACING = 60, ERRAND = 240, WARM_UP = 200, STEPS = 50, RUNS = 7, SMALL_WORLDS = 10 };

/// Each walks to and fro between its own place and one nearby, so that the density stays even.
static PnScene *crowd(guint count)
{
    g_autofree char *path = support_source_path("data/samples/adventurer/adventurer.pantin");
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    PnScene *scene = pn_node_new(&pn_scene_schema);
    guint side = (guint)ceil(sqrt(count));
    for (guint i = 0; i < count; i++) {
        PnSceneActor *actor = pn_list_add(&scene->actors.any, &pn_scene_actor_schema);
        PnWaypoint *far = pn_list_add(&actor->path.any, &pn_waypoint_schema);
        guint cell[] = {i % side, i / side};
        for (int axis = 0; axis < 2; axis++) {
            actor->goal[axis] = actor->at[axis] = cell[axis] * SPACING + g_rand_double_range(random, -20, 20);
            double errand = g_rand_double_range(random, -ERRAND, ERRAND), to = actor->at[axis] + errand;
            far->at[axis] = to < 0 || to > side * SPACING ? to - 2 * errand : to;
        }
        actor->id = pn_name("walker");
        actor->character = pn_name(path);
        actor->loop = true;
        actor->seed = (int)i + 1;
    }
    return scene;
}

static void step(PnSceneRun *run, int count)
{
    for (int i = 0; i < count; i++) {
        pantin_world_step(run->world);
        pn_scene_run_drop_reports(run);
    }
}

/// As many actors as the large crowd has, in small worlds that each take a step in turn. They fill the cache as the
/// large one does, so what it costs beyond them is how the work grows.
static void step_each(PnSceneRun *const *worlds)
{
    for (int i = 0; i < STEPS * SMALL_WORLDS; i++)
        step(worlds[i % SMALL_WORLDS], 1);
}

static PnSceneRun *start(guint count, guint threads)
{
    g_autoptr(PnScene) scene = crowd(count);
    g_autoptr(PnCharacterCache) characters = pn_character_cache_new();
    PnSceneRun *run = pn_scene_run_new(scene, characters, threads, NULL);
    g_assert_no_error(run->fault);
    step(run, WARM_UP);
    return run;
}

int main(void)
{
    // They all take turns over the same stretches of their scenes' time, so that they share any noise.
    PnSceneRun *runs[] = {start(1000, 1), start(10000, 1), start(10000, 2)};
    PnSceneRun *small[SMALL_WORLDS];
    for (int i = 0; i < SMALL_WORLDS; i++)
        small[i] = start(1000, 1);
    double apart = 0, processor[3] = {0}, clock[3] = {INFINITY, INFINITY, INFINITY};
    for (int round = 0; round < RUNS; round++) {
        double before = measure_now();
        step_each(small);
        apart += (measure_now() - before) * 1000 / (RUNS * STEPS);
        for (int i = 0; i < 3; i++) {
            double used = measure_now();
            gint64 began = g_get_monotonic_time();
            step(runs[i], STEPS);
            clock[i] = fmin(clock[i], (double)(g_get_monotonic_time() - began));
            processor[i] += (measure_now() - used) * 1000 / (RUNS * STEPS);
        }
    }
    printf("1,000 actors: %.3f ms a step\n", processor[0]);
    printf("10,000 actors: %.3f ms a step, %.1f times as much (at most 12)\n", processor[1],
           processor[1] / processor[0]);
    printf("ten worlds of 1,000: %.3f ms a step; one of 10,000 costs %.2f times as much\n", apart,
           processor[1] / apart);
    printf("two threads: %.2f times as fast as one, by the clock (at least 1.5; needs two idle processors)\n",
           clock[1] / clock[2]);
    printf("peak memory: %.0f MiB\n", measure_peak_memory());
    for (int i = 0; i < 3; i++)
        pn_scene_run_free(runs[i]);
    for (int i = 0; i < SMALL_WORLDS; i++)
        pn_scene_run_free(small[i]);
    return 0;
}
