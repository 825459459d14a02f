// The two halves of a step.
#include "turn.h"

static void file_objects(PantinWorld *world)
{
    pnw_grid_begin(&world->grid, world->count);
    for (uint32_t i = 0; i < world->count; i++) {
        const Body *body = &world->bodies[i];
        if (body->used)
            pnw_grid_put(&world->grid, (GridEntry){ground(body->position), body->shape.radius, body->region, i});
    }
    pnw_grid_sort(&world->grid);
}

static void run_batches(uint32_t first, uint32_t end, void *world)
{
    for (uint32_t batch = first; batch < end; batch++)
        pnw_take_turns(world, batch);
}

static void make_next_current(PantinWorld *world, uint32_t batch_count)
{
    Body *bodies = world->bodies;
    world->bodies = world->next_bodies;
    world->next_bodies = bodies;
    unsigned char *actors = world->actors;
    world->actors = world->next_actors;
    world->next_actors = actors;
    for (uint32_t i = 0; i < batch_count; i++)
        world->grid.slack = most(world->grid.slack, world->batches[i].longest_move);
    world->time += world->def.step;
    world->steps++;
}

static void apply_entry(PantinWorld *world, const Entry *entry)
{
    if (entry->kind == ENTRY_REPORT) {
        pnw_report(world, &entry->report);
    } else if (entry->kind == ENTRY_LANDING) {
        pnw_land(world, entry->change.target);
    } else if (entry->kind == ENTRY_HIT) {
        pnw_apply_blow(world, &entry->blow);
    } else {
        pnw_apply(world, &entry->change);
    }
}

static void second_half(PantinWorld *world, uint32_t batch_count)
{
    for (uint32_t b = 0; b < batch_count; b++) {
        uint32_t index = b * BATCH_SIZE;
        for (uint64_t bits = world->batches[b].crowded; bits; bits >>= 1, index++)
            if (bits & 1)
                pnw_move(world, index, world->objects[index].mind.move);
    }
    for (uint32_t b = 0; b < batch_count; b++) {
        const Batch *batch = &world->batches[b];
        for (uint32_t i = 0; i < batch->count; i++)
            apply_entry(world, &batch->entries[i]);
        if (batch->overflowed)
            world->overflow |= PANTIN_OVERFLOW_CHANGES;
    }
    for (uint32_t b = 0; b < batch_count; b++) {
        uint32_t index = b * BATCH_SIZE;
        for (uint64_t bits = world->batches[b].carried; bits; bits >>= 1, index++)
            if (bits & 1)
                pnw_ride(world, index);
    }
}

uint32_t pantin_world_step(PantinWorld *world)
{
    if (world->in_first_half)
        return 0;
    uint32_t batch_count = (world->count + BATCH_SIZE - 1) / BATCH_SIZE;
    file_objects(world);
    world->in_first_half = true;
    if (world->def.run_tasks && batch_count > 1)
        world->def.run_tasks(run_batches, batch_count, world, world->def.user);
    else
        run_batches(0, batch_count, world);
    world->in_first_half = false;
    make_next_current(world, batch_count);
    second_half(world, batch_count);

    uint32_t overflow = world->overflow;
    world->overflow = 0;
    return overflow;
}
