// Keeps each distinct run of records once, in an array. A GHashTable would allocate for every key, which costs more
// than all the rest of compiling.
#pragma once

#include <glib.h>

typedef struct {
    guint32 hash;
    guint32 place; ///< the run's index in the array, plus one; 0 for a free entry
} PnPoolEntry;

typedef struct {
    GArray *records;
    guint run_length;
    gsize run_size;
    PnPoolEntry *entries;
    guint capacity, count;
} PnPool;

/// @param records borrowed, and empty; its records have no padding, and their size is a multiple of 4
/// @param expected how many runs to make room for at once; more may be added
PnPool pn_pool(GArray *records, guint run_length, guint expected);
void pn_pool_clear(PnPool *pool);
/// The index of the run's first record, which is appended if it is new.
int pn_pool_add(PnPool *pool, const void *run);
