// The tree that layers make with their parents. A joint is a layer that has a parent or a child.
#pragma once

#include "core/document/model.h"

/// By the layers' indices.
typedef struct {
    int parent[PN_MAX_LAYERS]; ///< -1 for none, for one that does not exist, and for a layer in a ring
    int children[PN_MAX_LAYERS];
    bool in_ring[PN_MAX_LAYERS];
} PnJoints;

void pn_joints_find(const PnDocument *document, PnJoints *joints);
bool pn_joints_has(const PnJoints *joints, int layer);
/// Whether `layer` is `ancestor`, or hangs from it.
bool pn_joints_carries(const PnJoints *joints, int ancestor, int layer);

/// Whether a joint passes a value on to what it carries: all but alpha and tint.
bool pn_style_is_movement(PnStyle style);
/// What a style does to picture space; with `mirrored`, its mirror image.
void pn_style_matrix(const double style[PN_STYLE_COUNT], bool mirrored, double matrix[6]);
