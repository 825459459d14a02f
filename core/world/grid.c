#include "grid.h"

#include <string.h>

enum { FEWEST_BUCKETS = 1024, REGION_SHIFT = 7919 };

static uint32_t buckets_for(uint32_t objects)
{
    uint32_t count = FEWEST_BUCKETS;
    while (count < objects)
        count *= 2;
    return count;
}

Grid pnw_grid_new(uint32_t capacity, double cell_size, PnrBlock *block)
{
    Grid grid = {.cell_size = cell_size, .capacity = capacity};
    grid.starts = pnr_take(block, buckets_for(capacity) + 2, sizeof *grid.starts);
    grid.places = pnr_take(block, capacity, sizeof *grid.places);
    grid.entries = pnr_take(block, capacity, 2 * sizeof *grid.entries);
    grid.unsorted = pnr_take(block, capacity, sizeof *grid.unsorted);
    return grid;
}

static uint32_t cell_of(const Grid *grid, double coordinate)
{
    const double edge = 1 << 30;
    return (uint32_t)least(2 * edge, most(coordinate / grid->cell_size + edge, 0));
}

static uint32_t bucket_of(const Grid *grid, int32_t region, uint32_t column, uint32_t row)
{
    return (row * grid->row_length + column + (uint32_t)region * REGION_SHIFT) & (grid->bucket_count - 1);
}

void pnw_grid_begin(Grid *grid, uint32_t expected)
{
    grid->bucket_count = buckets_for(expected);
    grid->row_length = (uint32_t)sqrt(grid->bucket_count) | 1;
    grid->sorted_count = grid->loose_count = 0;
    grid->largest_radius = grid->slack = 0;
    memset(grid->starts, 0, (grid->bucket_count + 2) * sizeof *grid->starts);
}

static void add_loose(Grid *grid, GridEntry entry)
{
    grid->places[entry.index] = grid->capacity + grid->loose_count++;
    grid->entries[grid->places[entry.index]] = entry;
}

void pnw_grid_put(Grid *grid, GridEntry entry)
{
    if (entry.radius > grid->cell_size) {
        add_loose(grid, entry);
        return;
    }
    uint32_t bucket = bucket_of(grid, entry.region, cell_of(grid, entry.position.x), cell_of(grid, entry.position.y));
    grid->places[entry.index] = bucket; // until the sort
    grid->starts[bucket + 2]++;
    grid->unsorted[grid->sorted_count++] = entry;
    grid->largest_radius = most(grid->largest_radius, entry.radius);
}

void pnw_grid_sort(Grid *grid)
{
    for (uint32_t bucket = 0; bucket < grid->bucket_count; bucket++)
        grid->starts[bucket + 2] += grid->starts[bucket + 1];
    for (uint32_t i = 0; i < grid->sorted_count; i++) {
        uint32_t *place = &grid->places[grid->unsorted[i].index];
        *place = grid->starts[*place + 1]++;
        grid->entries[*place] = grid->unsorted[i];
    }
}

void pnw_grid_add(Grid *grid, GridEntry entry)
{
    uint32_t place = grid->places[entry.index];
    if (place >= grid->capacity && place < grid->capacity + grid->loose_count &&
        grid->entries[place].index == entry.index)
        grid->entries[place] = entry;
    else
        add_loose(grid, entry);
}

void pnw_grid_moved(Grid *grid, uint32_t index, Vector position)
{
    grid->slack = most(grid->slack, length(minus(position, grid->entries[grid->places[index]].position)));
}

GridSearch pnw_grid_search(const Grid *grid, int32_t region, Vector centre, double radius)
{
    GridSearch search = {
        .grid = grid,
        .centre = centre,
        .radius = radius + grid->slack,
        .region = region,
        .place = grid->capacity,
        .end = grid->capacity + grid->loose_count,
    };
    double reach = search.radius + grid->largest_radius;
    uint32_t column = cell_of(grid, centre.x - reach), row = cell_of(grid, centre.y - reach);
    search.columns = cell_of(grid, centre.x + reach) - column + 1;
    search.rows = cell_of(grid, centre.y + reach) - row + 1;
    search.bucket = bucket_of(grid, region, column, row);
    if (search.columns > grid->row_length || search.rows > grid->bucket_count / grid->row_length) {
        // It would wind over itself, so take everything once.
        search.columns = grid->bucket_count;
        search.rows = 1;
    }
    return search;
}

static bool next_stretch(GridSearch *search)
{
    const Grid *grid = search->grid;
    uint32_t first = 0, end = search->wrapped;
    search->wrapped = 0;
    if (end == 0) {
        if (search->rows == 0)
            return false;
        first = search->bucket;
        end = first + search->columns;
        if (end > grid->bucket_count) {
            search->wrapped = end - grid->bucket_count;
            end = grid->bucket_count;
        }
        search->rows--;
        search->bucket = (search->bucket + grid->row_length) & (grid->bucket_count - 1);
    }
    search->place = grid->starts[first];
    search->end = grid->starts[end];
    return true;
}

bool pnw_grid_next(GridSearch *search, uint32_t *index)
{
    const Grid *grid = search->grid;
    do {
        for (uint32_t place = search->place; place < search->end; place++) {
            const GridEntry *entry = &grid->entries[place];
            Vector offset = minus(entry->position, search->centre);
            double reach = search->radius + entry->radius;
            if (dot(offset, offset) <= reach * reach && entry->region == search->region &&
                grid->places[entry->index] == place) {
                search->place = place + 1;
                *index = entry->index;
                return true;
            }
        }
    } while (next_stretch(search));
    search->place = search->end;
    return false;
}
