// Finds the objects near a point. The endless plane of cells is wound round one array, so a row of cells is one
// stretch.
#pragma once

#include "../runtime/base.h"
#include "geometry.h"

typedef struct {
    Vector position; ///< when it was filed
    double radius;
    int32_t region;
    uint32_t index;
} GridEntry;

typedef struct {
    double cell_size;
    uint32_t capacity;
    uint32_t bucket_count, row_length;
    uint32_t *starts;   ///< of each bucket's entries
    uint32_t *places;   ///< of each object's entry
    GridEntry *entries; ///< `capacity` in buckets, then as many loose ones: large, or added since the sort
    GridEntry *unsorted;
    uint32_t sorted_count, loose_count;
    double largest_radius; ///< in the buckets
    double slack;          ///< the farthest that any object has moved since it was filed
} Grid;

/// Takes its arrays from the block. Begin it before anything else.
Grid pnw_grid_new(uint32_t capacity, double cell_size, PnrBlock *block);

/// Filing afresh is a begin, a put for each object and a sort.
void pnw_grid_begin(Grid *grid, uint32_t expected);
void pnw_grid_put(Grid *grid, GridEntry entry);
void pnw_grid_sort(Grid *grid);
/// Files an object after the sort, in place of any earlier one with its index.
void pnw_grid_add(Grid *grid, GridEntry entry);
void pnw_grid_moved(Grid *grid, uint32_t index, Vector position);

typedef struct {
    const Grid *grid;
    Vector centre;
    double radius;
    int32_t region;
    uint32_t place, end;
    uint32_t bucket, columns, rows; ///< what is left to visit
    uint32_t wrapped;               ///< buckets of this row that lie at the start of the array
} GridSearch;

/// Gives, each once, all the objects that reach into a circle. Some that are only near, or are gone, come too.
GridSearch pnw_grid_search(const Grid *grid, int32_t region, Vector centre, double radius);
bool pnw_grid_next(GridSearch *search, uint32_t *index);
