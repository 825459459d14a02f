// The version, results, errors, memory and an empty context.
#include "base.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "include/pantin/context.h"

int32_t pantin_version(void)
{
    return PANTIN_VERSION;
}

const char *pantin_result_text(PantinResult result)
{
    switch (result) {
    case PANTIN_OK:
        return "done";
    case PANTIN_WAITING:
        return "waiting";
    case PANTIN_REFUSED:
        return "refused";
    case PANTIN_DEFERRED:
        return "deferred";
    case PANTIN_ERROR_ARGUMENT:
        return "bad argument";
    case PANTIN_ERROR_MEMORY:
        return "not enough memory";
    case PANTIN_ERROR_FORMAT:
        return "wrong kind of file";
    case PANTIN_ERROR_VERSION:
        return "needs a later version of libpantin";
    case PANTIN_ERROR_TRUNCATED:
        return "cut short";
    case PANTIN_ERROR_CORRUPT:
        return "damaged";
    case PANTIN_ERROR_BUSY:
        return "the actor is in the middle of a call";
    }
    return "unknown result";
}

PantinResult pnr_error(PantinError *error, PantinResult code, const char *format, ...)
{
    if (error) {
        va_list arguments;
        va_start(arguments, format);
        // NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): clang-tidy 14 loses va_start between files
        vsnprintf(error->message, sizeof error->message, format, arguments);
        va_end(arguments);
        error->code = code;
    }
    return code;
}

void *pnr_allocate(const PantinAllocator *allocator, uint64_t size)
{
    if (size > SIZE_MAX / 2)
        return NULL;
    if (!allocator->allocate)
        return calloc(1, (size_t)size);
    void *memory = allocator->allocate((size_t)size, allocator->user);
    return memory ? memset(memory, 0, (size_t)size) : NULL;
}

void pnr_release(const PantinAllocator *allocator, void *memory)
{
    if (!allocator->release)
        free(memory);
    else if (memory)
        allocator->release(memory, allocator->user);
}

void pantin_context_defaults(PantinContext *context, size_t size)
{
    memset(context, 0, size);
    context->size = (uint32_t)size;
}
