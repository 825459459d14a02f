#include "core/pose/joint-edit.h"

#include <glib/gi18n.h>
#include <pantin/pantin.h>

#include "core/document/matrix.h"
#include "core/edit/style-edit.h"

bool pn_document_has_joints(const PnDocument *document)
{
    PN_EACH(PnLayer, layer, document->layers)
        if (layer->parent)
            return true;
    return false;
}

bool pn_joint_can_hang(const PnDocument *document, const char *layer, const char *parent)
{
    PnJoints joints;
    pn_joints_find(document, &joints);
    int child = pn_list_find(&document->layers.any, layer), above = pn_list_find(&document->layers.any, parent);
    return child >= 0 && (!parent || (above >= 0 && !pn_joints_carries(&joints, child, above)));
}

static PnResolvedJoint joint_at_rest(const PnDocument *document, guint layer)
{
    g_autoptr(PnResolver) resolver = pn_resolver_new(document);
    int source = pn_facing_mirror_source(document, 0);
    pn_resolver_pose(resolver, &(PnAction){0}, 0, MAX(source, 0));
    return *pn_resolver_joint(resolver, layer);
}

bool pn_joint_set_parent(PnDocument *draft, const char *name, const char *parent, GError **error)
{
    if (!pn_joint_can_hang(draft, name, parent))
        return pn_refuse(error, _("A layer cannot hang from itself, or from a layer that it carries."));
    guint index = pn_list_find(&draft->layers.any, name);
    PnResolvedJoint old = joint_at_rest(draft, index);
    ((PnLayer *)PN_EDIT(draft->layers, index))->parent = pn_name(parent);
    PnResolvedJoint now = joint_at_rest(draft, index);

    // The layer's own style takes over the difference between what carried it and what carries it now.
    double inverse[6], *change = old.carrier, *style = ((PnLayer *)PN_EDIT(draft->layers, index))->style;
    pn_matrix_invert(now.carrier, inverse);
    pn_matrix_then(change, inverse);
    double determinant = pn_matrix_determinant(change), side = determinant < 0 ? -1 : 1;
    style[PN_STYLE_FLIP_X] = (style[PN_STYLE_FLIP_X] != 0) != (determinant < 0);
    style[PN_STYLE_ROTATION] = pn_hundredths(side * style[PN_STYLE_ROTATION] +
                                             remainder(pantin_angle(side * change[0], side * change[1]), 360));
    for (PnStyle scale = PN_STYLE_SCALE_X; scale <= PN_STYLE_SCALE_Y; scale++)
        style[scale] = pn_field_clamp(pn_style_field(&pn_layer_schema, scale),
                                      round(style[scale] * sqrt(fabs(determinant)) * 1e6) / 1e6);
    double by[2] = {old.pivot[0] - now.pivot[0], old.pivot[1] - now.pivot[1]};
    pn_matrix_apply_to_distance(inverse, by);
    pn_layer_shift(draft, index, by);
    return true;
}

static guint add_rows(const PnJoints *joints, guint count, int parent, guint depth, PnJointRow *rows)
{
    guint added = 0;
    for (guint layer = count; layer-- > 0;) {
        if (joints->parent[layer] != parent)
            continue;
        rows[added++] = (PnJointRow){layer, depth};
        added += add_rows(joints, count, (int)layer, depth + 1, rows + added);
    }
    return added;
}

void pn_joints_outline(const PnDocument *document, PnJointRow rows[PN_MAX_LAYERS])
{
    PnJoints joints;
    pn_joints_find(document, &joints);
    add_rows(&joints, MIN(document->layers.count, PN_MAX_LAYERS), -1, 0, rows);
}

int pn_joints_row_of(const PnDocument *document, PnId layer, guint *depth)
{
    PnJointRow rows[PN_MAX_LAYERS] = {0};
    pn_joints_outline(document, rows);
    for (guint row = 0; row < MIN(document->layers.count, PN_MAX_LAYERS); row++) {
        if (document->layers.at[rows[row].layer]->node.id != layer)
            continue;
        if (depth)
            *depth = rows[row].depth;
        return (int)row;
    }
    return -1;
}

double pn_angle_about(const double pivot[2], const double from[2], const double to[2])
{
    return remainder(
        pantin_angle(to[0] - pivot[0], to[1] - pivot[1]) - pantin_angle(from[0] - pivot[0], from[1] - pivot[1]), 360);
}

/// Under a parent that is flipped, a larger rotation is anticlockwise.
static double rotation_after(const PnSeenLayer *seen, double degrees)
{
    return seen->value[PN_STYLE_ROTATION] + (pn_matrix_determinant(seen->joint.carrier) < 0 ? -degrees : degrees);
}

void pn_joint_turn(PnDocument *draft, const PnEditScope *scope, double degrees)
{
    PnSeenLayer seen;
    if (pn_hundredths(degrees) != 0 && pn_layer_seen(draft, scope, &seen))
        pn_style_set(draft, scope, PN_STYLE_ROTATION, pn_hundredths(rotation_after(&seen, degrees)));
}

void pn_joint_drag(PnDocument *draft, const PnEditScope *scope, const double from[2], const double to[2], double step)
{
    PnSeenLayer seen;
    if (!pn_layer_seen(draft, scope, &seen))
        return;
    double rotation = rotation_after(&seen, pn_angle_about(seen.joint.pivot, from, to));
    pn_style_set(draft, scope, PN_STYLE_ROTATION, round(rotation / step) * step);
}
