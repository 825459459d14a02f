// What pantin.js needs besides libpantin's own functions: JavaScript cannot make function pointers. Each of these
// passes first the number by which native.js finds the handler.
#include <pantin/pantin.h>

#ifdef __wasm__
#define FROM_HOST(name) __attribute__((import_module("host"), import_name(name)))
#else
#define FROM_HOST(name)
#endif

FROM_HOST("hear") void host_hear(PantinContext *context, PantinActor *actor, const PantinEvent *event);
FROM_HOST("clip") void host_clip(PantinContext *context, PantinActor *actor, const double from[3], double to[3]);
FROM_HOST("think") void host_think(void *user, PantinId object, PantinTurn *turn);
FROM_HOST("findPath") uint32_t host_find_path(void *user, const PantinPathQuery *query, double *points, uint32_t most);
FROM_HOST("worldClip") const char *host_world_clip(void *user, PantinId object, const double from[3], double to[3]);

static void think(const PantinWorld *world, PantinId object, PantinTurn *turn, void *user)
{
    (void)world;
    host_think(user, object, turn);
}

static uint32_t find_path(const PantinWorld *world, const PantinPathQuery *query, double *points, uint32_t capacity,
                          void *user)
{
    (void)world;
    return host_find_path(user, query, points, capacity);
}

static const char *world_clip(PantinId object, const double from[3], double to[3], void *user)
{
    return host_world_clip(user, object, from, to);
}

typedef void (*Callback)(void);
PANTIN_API Callback web_callback(int index);

Callback web_callback(int index)
{
    static const Callback callbacks[] = {(Callback)host_hear, (Callback)host_clip, (Callback)think, (Callback)find_path,
                                         (Callback)world_clip};
    return callbacks[index];
}
