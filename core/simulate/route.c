#include "core/simulate/run.h"

enum {
    SAMPLE = 20 * PANTIN_TICKS_PER_MS,
    LONGEST_LOOP = 20 * PANTIN_TICKS_PER_SECOND,
    LONGEST = 120 * PANTIN_TICKS_PER_SECOND,
};
#define NEAR 0.5 ///< px

typedef struct {
    PnRoute *route;
    PantinPerspective perspective;
    bool begun, loops;
    int action, facing; ///< at the start
} Scan;

static void add_point(const Scan *scan, const double position[3], bool stop)
{
    PnRoute *route = scan->route;
    double at[2];
    pantin_project(scan->perspective, position, at);
    PnRoutePoint *last = &g_array_index(route->points, PnRoutePoint, route->points->len - 1);
    if (last->x == at[0] && last->y == at[1]) {
        last->stop = last->stop || stop;
        return;
    }
    g_array_append_vals(route->points, &(PnRoutePoint){at[0], at[1], stop}, 1);
    route->left = MIN(route->left, at[0]);
    route->right = MAX(route->right, at[0]);
    route->top = MIN(route->top, at[1]);
    route->bottom = MAX(route->bottom, at[1]);
}

static void on_event(const PantinEvent *event, void *data)
{
    Scan *scan = data;
    PnRoute *route = scan->route;
    if (!route || route->closed || event->kind != PANTIN_EVENT_ACTION_STARTED)
        return;
    add_point(scan, event->position, true);
    if (!scan->begun) {
        scan->begun = true;
        scan->action = event->index;
        scan->facing = event->facing;
    } else if (scan->loops && event->index == scan->action && event->facing == scan->facing && route->points->len > 1 &&
               hypot(event->position[0], event->position[1]) < NEAR && fabs(event->position[2]) < NEAR) {
        route->closed = true;
        route->duration = event->tick;
    }
}

PnRoute *pn_route_new(const PnCharacter *character, const char *activity, double heading)
{
    const PantinCharacter *runtime = character->runtime;
    const PantinActivityInfo *info = pantin_character_activity(runtime, pantin_find_activity(runtime, activity));
    Scan scan = {.perspective = pantin_character_info(runtime)->perspective, .loops = info && info->loop};
    g_autoptr(PnRun) run = pn_run_new(character, on_event, &scan);
    run->scenery.floor = 0;
    pantin_actor_set_position(run->actor, runtime, 0, 0, 0);
    pantin_actor_set_heading(run->actor, runtime, heading);

    PnRoute *route = scan.route = g_new0(PnRoute, 1);
    route->points = g_array_new(false, false, sizeof(PnRoutePoint));
    g_array_append_vals(route->points, &(PnRoutePoint){.stop = true}, 1);
    pn_run_apply(run, &(PnScriptCommand){.verb = PN_VERB_START, .name = activity});
    while (!route->closed && pantin_actor_activity(run->actor, runtime) != PANTIN_NONE &&
           run->now < (scan.loops ? LONGEST_LOOP : LONGEST)) {
        double position[3];
        pantin_actor_position(run->actor, runtime, position);
        add_point(&scan, position, false);
        route->duration = run->now + SAMPLE;
        pn_run_advance(run, route->duration);
    }
    return route;
}

void pn_route_free(PnRoute *route)
{
    if (!route)
        return;
    g_array_unref(route->points);
    g_free(route);
}

bool pn_route_equal(const PnRoute *a, const PnRoute *b)
{
    if (a->duration != b->duration || a->points->len != b->points->len)
        return false;
    for (guint i = 0; i < a->points->len; i++) {
        const PnRoutePoint *first = &g_array_index(a->points, PnRoutePoint, i);
        const PnRoutePoint *second = &g_array_index(b->points, PnRoutePoint, i);
        if (first->x != second->x || first->y != second->y)
            return false;
    }
    return true;
}
