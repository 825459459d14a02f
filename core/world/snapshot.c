// Saving and restoring a whole world, for rollback. A snapshot is the world's struct and the used part of each array,
// pointers and all, so it fits only the world that wrote it.
#include <string.h>

#include "../runtime/bytes.h"
#include "state.h"

#define MAGIC "\x89PWORLD\n"

typedef struct {
    char magic[8];
    uint64_t size;
    uint64_t checksum; ///< of all that follows the header
} Header;

/// Copies the arrays to `to`, or from `from`; with neither, only measures them.
/// @return their size
static size_t copy_arrays(const PantinWorld *world, uint8_t *to, const uint8_t *from)
{
    const Grid *grid = &world->grid;
    uint32_t until_wrap = world->def.report_capacity - world->first_report;
    uint32_t unwrapped = world->report_count < until_wrap ? world->report_count : until_wrap;
    const struct {
        void *at;
        size_t count, size;
    } arrays[] = {
        {world->objects, world->count, sizeof(Object)},
        {world->bodies, world->count, sizeof(Body)},
        {world->actors, world->count, world->def.actor_size},
        {world->reports + world->first_report, unwrapped, sizeof(PantinReport)},
        {world->reports, world->report_count - unwrapped, sizeof(PantinReport)},
        {grid->starts, grid->bucket_count + 2, sizeof *grid->starts},
        {grid->places, world->count, sizeof *grid->places},
        {grid->entries, grid->sorted_count, sizeof(GridEntry)},
        {grid->entries + grid->capacity, grid->loose_count, sizeof(GridEntry)},
    };
    size_t used = 0;
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++) {
        size_t size = arrays[i].count * arrays[i].size;
        if (to)
            memcpy(to + used, arrays[i].at, size);
        if (from)
            memcpy(arrays[i].at, from + used, size);
        used += size;
    }
    return used;
}

size_t pantin_world_save(const PantinWorld *world, void *bytes, size_t capacity)
{
    if (world->in_first_half)
        return 0;
    size_t size = sizeof *world + copy_arrays(world, NULL, NULL);
    if (bytes && sizeof(Header) + size <= capacity) {
        uint8_t *body = memcpy((uint8_t *)bytes + sizeof(Header), world, sizeof *world);
        copy_arrays(world, body + sizeof *world, NULL);
        Header header = {.size = size, .checksum = pnr_checksum(body, size)};
        memcpy(header.magic, MAGIC, sizeof header.magic);
        memcpy(bytes, &header, sizeof header);
    }
    return sizeof(Header) + size;
}

/// A new world may lie where a freed one did, so this also looks for all that the snapshot points to.
static bool is_earlier_state(const PantinWorld *world, const PantinWorld *saved)
{
    const Profile *profile = world->profiles;
    while (profile && profile != saved->profiles)
        profile = profile->next;
    const Definition *definition = world->newest_definition;
    while (definition && definition != saved->newest_definition)
        definition = definition->older;
    return saved->identity == world->identity && profile == saved->profiles && definition == saved->newest_definition;
}

PantinResult pantin_world_restore(PantinWorld *world, const void *bytes, size_t size, PantinError *error)
{
    Header header;
    PantinWorld saved;
    if (world->in_first_half)
        return pnr_error(error, PANTIN_ERROR_BUSY, "the world is in the middle of a step");
    if (!bytes || memcmp(bytes, MAGIC, size < sizeof header.magic ? size : sizeof header.magic) != 0)
        return pnr_error(error, PANTIN_ERROR_FORMAT, "this is not a snapshot of a world");
    if (size < sizeof header || ((Header *)memcpy(&header, bytes, sizeof header))->size > size - sizeof header)
        return pnr_error(error, PANTIN_ERROR_TRUNCATED, "the snapshot is cut short");
    const uint8_t *body = (const uint8_t *)bytes + sizeof header;
    if (header.size < sizeof saved || header.checksum != pnr_checksum(body, (size_t)header.size))
        return pnr_error(error, PANTIN_ERROR_CORRUPT, "the snapshot is damaged");
    memcpy(&saved, body, sizeof saved);
    if (!is_earlier_state(world, &saved))
        return pnr_error(error, PANTIN_ERROR_ARGUMENT, "the snapshot is of another world, or from before a rebind");

    // Objects added since must be given the same ids again.
    if (world->count > saved.count)
        memset(world->objects + saved.count, 0, (world->count - saved.count) * sizeof(Object));
    saved.profiles = world->profiles;
    saved.newest_definition = world->newest_definition;
    *world = saved;
    copy_arrays(world, NULL, body + sizeof saved);
    return PANTIN_OK;
}
