// Errors and memory, for the runtime and the world alike.
#pragma once

#include "include/pantin/base.h"

/// Fills in `error`, which may be NULL.
/// @return `code`
#ifdef __GNUC__
__attribute__((format(printf, 3, 4)))
#endif
PantinResult
pnr_error(PantinError *error, PantinResult code, const char *format, ...);
/// The same, for a function that answers false.
#define pnr_fail(...) (pnr_error(__VA_ARGS__), false)

/// Whether it has both its functions, or neither.
static inline bool pnr_is_allocator(const PantinAllocator *allocator)
{
    return !allocator->allocate == !allocator->release;
}

/// Zeroed memory, or NULL.
void *pnr_allocate(const PantinAllocator *allocator, uint64_t size);
/// Accepts NULL. The allocator may lie in the memory itself.
void pnr_release(const PantinAllocator *allocator, void *memory);

/// Hands out the pieces of one allocation. With no memory yet, it only adds up their sizes.
typedef struct {
    uint8_t *memory;
    uint64_t used;
} PnrBlock;

static inline uint64_t pnr_aligned(uint64_t size)
{
    return (size + 7) / 8 * 8;
}

static inline void *pnr_take(PnrBlock *block, uint64_t count, uint64_t size)
{
    void *piece = block->memory ? block->memory + block->used : NULL;
    block->used += pnr_aligned(count * size);
    return piece;
}

/// Allocates what has been added up, so that the same pieces can be taken again.
static inline bool pnr_allocate_block(PnrBlock *block, const PantinAllocator *allocator)
{
    *block = (PnrBlock){pnr_allocate(allocator, block->used), 0};
    return block->memory != NULL;
}
