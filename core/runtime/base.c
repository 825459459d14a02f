// The version, the results, and an empty context.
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

void pantin_context_defaults(PantinContext *context, size_t size)
{
    memset(context, 0, size);
    context->size = (uint32_t)size;
}
