// Keeps each distinct group of records once, in an array. A GHashTable would allocate for every key, which costs more
// than all the rest of compiling.
#pragma once

#include <glib.h>

typedef struct {
    GArray *records;
    guint group_length;
    gsize group_size;
    /// 0 where free. The bits below `capacity` hold a group's number plus one, and those above are from its hash.
    guint32 *entries;
    guint capacity, count;
} PnPool;

/// @param records borrowed and empty, for the pool alone to add to; a record has no padding, and its size is a multiple
/// of 4
/// @param expected how many groups to make room for at once; more may be added
PnPool pn_pool(GArray *records, guint group_length, guint expected);
void pn_pool_clear(PnPool *pool);
/// The index of the group's first record, which is appended if it is new.
int pn_pool_add(PnPool *pool, const void *group);

/// pn_pool_add in two halves. A large pool is searched far outside the cache, and the searches of several groups
/// overlap if all are announced first.
/// @return the group's hash
guint32 pn_pool_announce(const PnPool *pool, const void *group);
int pn_pool_add_announced(PnPool *pool, const void *group, guint32 hash);
