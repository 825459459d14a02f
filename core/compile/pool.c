#include "core/compile/pool.h"

#include <string.h>

PnPool pn_pool(GArray *records, guint run_length)
{
    return (PnPool){records, run_length, (gsize)g_array_get_element_size(records) * run_length};
}

void pn_pool_clear(PnPool *pool)
{
    g_clear_pointer(&pool->entries, g_free);
}

static guint32 hash_bytes(const char *bytes, gsize size)
{
    guint64 hash = 0;
    for (gsize i = 0; i < size; i += 4) {
        guint32 word;
        memcpy(&word, bytes + i, sizeof word);
        hash = ((hash << 23 | hash >> 41) ^ word) * 0x9e3779b97f4a7c15u;
    }
    return hash >> 32;
}

static void grow(PnPool *pool)
{
    g_autofree PnPoolEntry *old = pool->entries;
    guint old_capacity = pool->capacity;
    pool->capacity = MAX(old_capacity * 4, 64);
    pool->entries = g_new0(PnPoolEntry, pool->capacity);
    for (guint i = 0; i < old_capacity; i++) {
        if (old[i].place == 0)
            continue;
        guint at = old[i].hash & (pool->capacity - 1);
        while (pool->entries[at].place > 0)
            at = (at + 1) & (pool->capacity - 1);
        pool->entries[at] = old[i];
    }
}

int pn_pool_add(PnPool *pool, const void *run)
{
    if (pool->run_length == 0)
        return 0;
    if (pool->count * 2 >= pool->capacity)
        grow(pool);
    gsize record_size = pool->run_size / pool->run_length;
    guint32 hash = hash_bytes(run, pool->run_size);
    guint at = hash & (pool->capacity - 1);
    for (; pool->entries[at].place > 0; at = (at + 1) & (pool->capacity - 1)) {
        guint index = pool->entries[at].place - 1;
        if (pool->entries[at].hash == hash &&
            memcmp(pool->records->data + index * record_size, run, pool->run_size) == 0)
            return (int)index;
    }
    guint index = pool->records->len;
    g_array_append_vals(pool->records, run, pool->run_length);
    pool->entries[at] = (PnPoolEntry){hash, index + 1};
    pool->count++;
    return (int)index;
}
