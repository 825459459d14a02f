#include "core/compile/pool.h"

#include <string.h>

PnPool pn_pool(GArray *records, guint run_length, guint expected)
{
    guint capacity = 1u << g_bit_storage(MAX(expected, 16) * 2);
    g_array_set_size(g_array_set_size(records, expected * run_length), 0);
    return (PnPool){records, run_length, (gsize)g_array_get_element_size(records) * run_length,
                    g_new0(PnPoolEntry, capacity), capacity};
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
    pool->capacity = old_capacity * 2;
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
    guint32 hash = hash_bytes(run, pool->run_size);
    guint at = hash & (pool->capacity - 1);
    for (; pool->entries[at].place > 0; at = (at + 1) & (pool->capacity - 1)) {
        guint index = pool->entries[at].place - 1;
        if (pool->entries[at].hash == hash &&
            memcmp(pool->records->data + (gsize)(index / pool->run_length) * pool->run_size, run, pool->run_size) == 0)
            return (int)index;
    }
    guint index = pool->records->len;
    g_array_append_vals(pool->records, run, pool->run_length);
    pool->entries[at] = (PnPoolEntry){hash, index + 1};
    pool->count++;
    return (int)index;
}
