#include <string.h>

#include "core/compile/tables.h"
#include "core/runtime/machine.h"

PnPool pn_pool(GArray *records, guint group_length, guint expected)
{
    guint capacity = 1u << g_bit_storage(MAX(expected, 16) * 2);
    g_array_set_size(g_array_set_size(records, expected * group_length), 0);
    return (PnPool){records, group_length, (gsize)g_array_get_element_size(records) * group_length,
                    g_new0(guint32, capacity), capacity};
}

void pn_pool_clear(PnPool *pool)
{
    g_clear_pointer(&pool->entries, g_free);
}

static guint64 mix(guint64 hash, guint64 word)
{
    hash = (hash ^ word) * 0x9e3779b97f4a7c15u;
    return hash ^ hash >> 32;
}

static guint32 hash_bytes(const char *bytes, gsize size)
{
    guint64 hash = 0, word;
    for (; size >= sizeof word; size -= sizeof word, bytes += sizeof word) {
        memcpy(&word, bytes, sizeof word);
        hash = mix(hash, word);
    }
    guint32 rest = 0;
    if (size > 0)
        memcpy(&rest, bytes, sizeof rest);
    return (guint32)mix(hash, rest);
}

static const char *group_at(const PnPool *pool, guint number)
{
    return pool->records->data + number * pool->group_size;
}

/// The entry that holds the group, or the free one where it would go.
static inline guint32 *find_entry(const PnPool *pool, const void *group, guint32 hash)
{
    guint32 mask = pool->capacity - 1;
    for (guint32 at = hash & mask;; at = (at + 1) & mask) {
        guint32 entry = pool->entries[at];
        if (entry == 0 ||
            ((entry ^ hash) <= mask && memcmp(group_at(pool, (entry & mask) - 1), group, pool->group_size) == 0))
            return &pool->entries[at];
    }
}

static guint32 make_entry(const PnPool *pool, guint32 hash, guint number)
{
    return (hash & ~(pool->capacity - 1)) | (number + 1);
}

static void grow(PnPool *pool)
{
    g_free(pool->entries);
    pool->capacity *= 2;
    pool->entries = g_new0(guint32, pool->capacity);
    for (guint number = 0; number < pool->count; number++) {
        guint32 hash = hash_bytes(group_at(pool, number), pool->group_size);
        *find_entry(pool, group_at(pool, number), hash) = make_entry(pool, hash, number);
    }
}

guint32 pn_pool_announce(const PnPool *pool, const void *group)
{
    guint32 hash = hash_bytes(group, pool->group_size);
    PNR_PREFETCH(&pool->entries[hash & (pool->capacity - 1)]);
    return hash;
}

int pn_pool_add_announced(PnPool *pool, const void *group, guint32 hash)
{
    if (pool->group_length == 0)
        return 0;
    if (pool->count * 2 >= pool->capacity)
        grow(pool);
    guint32 *entry = find_entry(pool, group, hash);
    if (*entry == 0) {
        *entry = make_entry(pool, hash, pool->count++);
        g_array_append_vals(pool->records, group, pool->group_length);
    }
    return (int)(((*entry & (pool->capacity - 1)) - 1) * pool->group_length);
}

int pn_pool_add(PnPool *pool, const void *group)
{
    return pn_pool_add_announced(pool, group, hash_bytes(group, pool->group_size));
}
