// The way that an activity will walk, found by running it.
#pragma once

#include "core/simulate/run.h"

typedef struct {
    double x, y; ///< as drawn
    bool stop;   ///< an action starts here
} PnRoutePoint;

typedef struct {
    GArray *points; ///< of PnRoutePoint
    PantinTicks duration;
    bool closed; ///< a looping activity is then back where and how it began
    double left, top, right, bottom;
} PnRoute;

/// From the origin, over a floor. A loop that never closes is followed for 20 seconds, and anything else for 120.
PnRoute *pn_route_new(const PnCharacter *character, const char *activity, double heading);
void pn_route_free(PnRoute *route);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnRoute, pn_route_free)

bool pn_route_equal(const PnRoute *a, const PnRoute *b);
