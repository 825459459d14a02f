#include "core/edit/level.h"

enum { THINNEST = 2, MOST_TRIES = 64 };

PantinSolid pn_solid_place(const PnSolid *solid)
{
    return (PantinSolid){solid->at[0], solid->at[0] + solid->size[0], solid->at[1] - solid->size[1], solid->at[1],
                         solid->one_way};
}

static bool overlaps_any(const PnList *level, const PnSolid *solid)
{
    PantinSolid own = pn_solid_place(solid);
    PN_EACH(PnSolid, node, *level) {
        PantinSolid other = pn_solid_place(node);
        if (node != solid && own.left < other.right && other.left < own.right && own.bottom <= other.top &&
            other.bottom <= own.top)
            return true;
    }
    return false;
}

PnSolid *pn_level_add(PnList *level, const char *kind, const double feet[2], double height)
{
    // In heights of the figure.
    static const struct {
        const char *kind;
        double left, top, width, depth;
    } shapes[] = {{"ledge", 1.25, 0.75, 1.5, 0.75},
                  {"platform", -2, 1.25, 1.5, 0},
                  {"wall", 3.25, 3.5, 0.4, 3.5},
                  {"ceiling", -1, 2.9, 2.5, 0.4}};
    for (guint i = 0; i < G_N_ELEMENTS(shapes) && level->count < PN_MAX_SOLIDS; i++) {
        if (!g_str_equal(shapes[i].kind, kind))
            continue;
        PnSolid *solid = pn_list_add(level, &pn_solid_schema);
        solid->one_way = shapes[i].depth == 0;
        solid->size[0] = round(shapes[i].width * height);
        solid->size[1] = round(shapes[i].depth * height);
        solid->at[1] = round(feet[1]) + round(shapes[i].top * height);
        // It tries each side in turn, further and further away.
        for (int try = 0; try < MOST_TRIES; try++) {
            int away = try / 2;
            double left = (shapes[i].left + copysign(0.5 * away, shapes[i].left)) * height;
            solid->at[0] = round(feet[0] + (try % 2 ? -left - solid->size[0] : left));
            if (!overlaps_any(level, solid))
                break;
        }
        return solid;
    }
    return NULL;
}

const PnSolid *pn_level_pick(const PnList *level, const double at[2], double slack, PnGrip *grip)
{
    for (guint i = level->count; i-- > 0;) {
        PantinSolid solid = pn_solid_place(level->at[i]);
        if (at[0] < solid.left - slack || at[0] > solid.right + slack || at[1] > solid.top + slack ||
            at[1] < (solid.one_way ? solid.top - 2 * slack : solid.bottom) - slack)
            continue;
        double across = MIN(slack, (solid.right - solid.left) / 4), down = MIN(slack, (solid.top - solid.bottom) / 4);
        *grip = (at[0] < solid.left + across ? PN_GRIP_LEFT : 0) | (at[0] > solid.right - across ? PN_GRIP_RIGHT : 0);
        if (!solid.one_way)
            *grip |= (at[1] > solid.top - down ? PN_GRIP_TOP : 0) | (at[1] < solid.bottom + down ? PN_GRIP_BOTTOM : 0);
        *grip = *grip ? *grip : PN_GRIP_ALL;
        return level->at[i];
    }
    *grip = 0;
    return NULL;
}

static double moved(double side, double by)
{
    return CLAMP(side + round(by), -PN_MAX_DISTANCE / 2.0, PN_MAX_DISTANCE / 2.0);
}

void pn_solid_drag(PnSolid *solid, const PnSolid *from, PnGrip grip, double x, double z)
{
    PantinSolid to = pn_solid_place(from);
    bool whole = grip == PN_GRIP_ALL;
    if (grip & PN_GRIP_LEFT)
        to.left = MIN(moved(to.left, x), whole ? INFINITY : to.right - THINNEST);
    if (grip & PN_GRIP_RIGHT)
        to.right = MAX(moved(to.right, x), whole ? -INFINITY : to.left + THINNEST);
    if (grip & PN_GRIP_TOP)
        to.top = MAX(moved(to.top, z), whole ? -INFINITY : to.bottom + THINNEST);
    if (grip & PN_GRIP_BOTTOM)
        to.bottom = MIN(moved(to.bottom, z), whole ? INFINITY : to.top - THINNEST);
    solid->at[0] = to.left;
    solid->at[1] = to.top;
    solid->size[0] = to.right - to.left;
    solid->size[1] = to.top - to.bottom;
}

const char *pn_grip_cursor(PnGrip grip)
{
    static const char *const names[PN_GRIP_ALL + 1] = {[PN_GRIP_LEFT] = "w-resize",
                                                       [PN_GRIP_RIGHT] = "e-resize",
                                                       [PN_GRIP_TOP] = "n-resize",
                                                       [PN_GRIP_BOTTOM] = "s-resize",
                                                       [PN_GRIP_LEFT | PN_GRIP_TOP] = "nw-resize",
                                                       [PN_GRIP_RIGHT | PN_GRIP_TOP] = "ne-resize",
                                                       [PN_GRIP_LEFT | PN_GRIP_BOTTOM] = "sw-resize",
                                                       [PN_GRIP_RIGHT | PN_GRIP_BOTTOM] = "se-resize",
                                                       [PN_GRIP_ALL] = "move"};
    return names[grip];
}
