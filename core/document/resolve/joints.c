#include "core/document/joints.h"

#include "core/document/matrix.h"

void pn_joints_find(const PnDocument *document, PnJoints *joints)
{
    int count = MIN(document->layers.count, PN_MAX_LAYERS);
    *joints = (PnJoints){0};
    for (int i = 0; i < PN_MAX_LAYERS; i++) {
        const char *name = i < count ? document->layers.at[i]->parent : NULL;
        int parent = name ? pn_list_find(&document->layers.any, name) : -1;
        joints->parent[i] = parent < count ? parent : -1;
    }
    for (int i = 0; i < count; i++)
        for (int above = joints->parent[i], steps = 0; above >= 0 && steps < count; steps++) {
            joints->in_ring[i] |= above == i;
            above = joints->parent[above];
        }
    for (int i = 0; i < count; i++) {
        if (joints->in_ring[i])
            joints->parent[i] = -1;
        if (joints->parent[i] >= 0)
            joints->children[joints->parent[i]]++;
    }
}

bool pn_joints_has(const PnJoints *joints, int layer)
{
    return layer >= 0 && (joints->parent[layer] >= 0 || joints->children[layer] > 0);
}

bool pn_joints_carries(const PnJoints *joints, int ancestor, int layer)
{
    while (layer >= 0 && layer != ancestor)
        layer = joints->parent[layer];
    return layer >= 0;
}

bool pn_style_is_movement(PnStyle style)
{
    return style != PN_STYLE_ALPHA && style != PN_STYLE_TINT;
}

/// Exact at quarter turns, which keeps pixels on the grid.
static double sine(double degrees)
{
    double value = sin(degrees * G_PI / 180);
    return fmod(degrees, 90) == 0 ? round(value) : value;
}

void pn_style_matrix(const double style[PN_STYLE_COUNT], bool mirrored, double m[6])
{
    double turn = style[PN_STYLE_ROTATION], s = turn == 0 ? 0 : sine(turn), c = turn == 0 ? 1 : sine(turn + 90);
    double wide = style[PN_STYLE_SCALE_X] * (style[PN_STYLE_FLIP_X] != 0 ? -1 : 1);
    double high = style[PN_STYLE_SCALE_Y] * (style[PN_STYLE_FLIP_Y] != 0 ? -1 : 1);
    double x = style[PN_STYLE_PIVOT_X], y = style[PN_STYLE_PIVOT_Y], side = mirrored ? -1 : 1;
    m[0] = c * wide;
    m[1] = side * s * wide;
    m[2] = side * -s * high;
    m[3] = c * high;
    m[4] = side * (x - c * wide * x + s * high * y + style[PN_STYLE_OFFSET_X]);
    m[5] = y - s * wide * x - c * high * y + style[PN_STYLE_OFFSET_Y];
}
