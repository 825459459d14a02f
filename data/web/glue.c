// What pantin.js needs besides libpantin's own functions: JavaScript cannot make the function pointers of a context.
#include <pantin/pantin.h>
#include <stdlib.h>

#ifdef __wasm__
#define FROM_HOST(name) __attribute__((import_module("host"), import_name(name)))
#else
#define FROM_HOST(name)
#endif

FROM_HOST("hear") void host_hear(PantinContext *context, PantinActor *actor, const PantinEvent *event);
FROM_HOST("clip") void host_clip(PantinContext *context, PantinActor *actor, const double from[3], double to[3]);

/// A context that calls the host; free it with `free`.
PANTIN_API PantinContext *web_context_new(bool clips);

PantinContext *web_context_new(bool clips)
{
    PantinContext *context = malloc(sizeof *context);
    if (!context)
        return NULL;
    pantin_context_defaults(context, sizeof *context);
    context->listener = host_hear;
    context->clip = clips ? host_clip : NULL;
    return context;
}
