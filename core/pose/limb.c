#include "core/pose/limb.h"

#include <pantin/pantin.h>

#include "core/document/matrix.h"
#include "core/edit/style-edit.h"
#include "core/pose/joint-edit.h"

/// A limb within this many degrees of straight has no way of bending yet.
static const double STRAIGHT = 8;
/// A limb that ends lower than this share of its top's height is a leg.
static const double LEG_END = 0.35;

static bool is_trunk(const PnJoints *joints, int layer)
{
    int branches = 0;
    for (int child = 0; child < PN_MAX_LAYERS; child++)
        branches += joints->parent[child] == layer && (joints->children[child] > 0 || joints->parent[layer] < 0);
    return branches >= 2;
}

static bool can_bend(const PnDocument *document, const PnJoints *joints, int layer)
{
    return layer >= 0 && document->layers.at[layer]->parts.count > 0 && !is_trunk(joints, layer);
}

bool pn_limb_find(const PnDocument *document, PnId id, PnLimb *limb)
{
    PnJoints joints;
    pn_joints_find(document, &joints);
    int layer = pn_list_find_id(&document->layers.any, id);
    if (!can_bend(document, &joints, layer) || !can_bend(document, &joints, joints.parent[layer]))
        return false;
    int parent = joints.parent[layer], above = joints.parent[parent];
    *limb = can_bend(document, &joints, above) ? (PnLimb){above, parent, layer} : (PnLimb){parent, layer, -1};
    return true;
}

static PnEditScope scope_for(const PnDocument *document, const PnEditScope *scope, int index)
{
    const PnLayer *layer = document->layers.at[index];
    PnEditScope own = {scope->selection, scope->scope, layer->parts.count ? layer->parts.at[0]->name : NULL};
    own.selection.layer = layer->node.id;
    return own;
}

static PnResolvedJoint find_joint(const PnDocument *document, const PnEditScope *scope, int layer)
{
    PnEditScope own = scope_for(document, scope, layer);
    PnSeenLayer seen;
    pn_layer_seen(document, &own, &seen);
    return seen.joint;
}

static void turn(PnDocument *draft, const PnEditScope *scope, int layer, double degrees)
{
    PnEditScope own = scope_for(draft, scope, layer);
    pn_joint_turn(draft, &own, remainder(degrees, 360));
}

static double heading(const double from[2], const double to[2])
{
    return pantin_angle(to[0] - from[0], to[1] - from[1]);
}

static double distance(const double a[2], const double b[2])
{
    return hypot(a[0] - b[0], a[1] - b[1]);
}

static double slant(const PnResolvedJoint *joint)
{
    return pantin_angle(joint->matrix[0], joint->matrix[1]);
}

/// 1 if the lower half turns clockwise from the upper, else -1.
static double bend_of(const PnResolvedJoint *upper, const PnResolvedJoint *lower, const double tip[2], double facing)
{
    double bend = remainder(heading(lower->pivot, tip) - heading(upper->pivot, lower->pivot), 360);
    if (fabs(bend) > STRAIGHT)
        return bend < 0 ? -1 : 1;
    double inverse[6], rest[2] = {tip[0], tip[1]}, across = pantin_cos(facing);
    pn_matrix_invert(lower->matrix, inverse);
    pn_matrix_apply(inverse, rest);
    if (fabs(across) < 0.3) // from the front or back, outwards
        return upper->pivot[0] < 0 ? -1 : 1;
    bool is_leg = rest[1] > LEG_END * upper->first.style[PN_STYLE_PIVOT_Y];
    return is_leg == (across > 0) ? 1 : -1;
}

/// Where a limb should end.
typedef struct {
    double tip[2], target[2]; ///< a point that the lower half carries, and where it is to go
    double slant;             ///< of the hand or foot
    bool other_way;
} Goal;

static void bend(PnDocument *draft, const PnEditScope *scope, PnLimb limb, const Goal *goal)
{
    PnResolvedJoint upper = find_joint(draft, scope, limb.upper), lower = find_joint(draft, scope, limb.lower);
    const double *top = upper.pivot, *middle = lower.pivot;
    double a = distance(top, middle), b = distance(middle, goal->tip), span = distance(top, goal->target);
    if (distance(goal->tip, goal->target) < 1e-6 && !goal->other_way)
        return;
    double side = bend_of(&upper, &lower, goal->tip, pn_facing_angle(draft, scope->selection.facing));
    double cosine = a * span > 0 ? (a * a + span * span - b * b) / (2 * a * span) : 1;
    double swing = acos(CLAMP(cosine, -1, 1)) * 180 / G_PI;
    double first = heading(top, goal->target) - (goal->other_way ? -side : side) * swing;
    double knee[2] = {top[0] + a * pantin_cos(first), top[1] + a * pantin_sin(first)};
    double by = a > 0 ? first - heading(top, middle) : 0;
    turn(draft, scope, limb.upper, by);
    turn(draft, scope, limb.lower, heading(knee, goal->target) - heading(middle, goal->tip) - by);
    if (limb.end >= 0) {
        PnResolvedJoint end = find_joint(draft, scope, limb.end);
        turn(draft, scope, limb.end, goal->slant - slant(&end));
    }
}

bool pn_limb_drag(PnDocument *draft, const PnEditScope *scope, const double from[2], const double to[2], bool other_way)
{
    PnLimb limb;
    if (!pn_limb_find(draft, scope->selection.layer, &limb) || !pn_selection_frame(&scope->selection, draft))
        return false;
    PnResolvedJoint held = find_joint(draft, scope, limb.end >= 0 ? limb.end : limb.lower);
    const double *tip = limb.end >= 0 ? held.pivot : from;
    bend(draft, scope, limb,
         &(Goal){{tip[0], tip[1]}, {tip[0] + to[0] - from[0], tip[1] + to[1] - from[1]}, slant(&held), other_way});
    return true;
}

// Held feet

typedef struct {
    const char *layer;
    const double *at; ///< as stored; NULL for no pin
} Hold;

static int pins_kept(const PnResolvedPose *seen, G_GNUC_UNUSED void *data)
{
    return seen->art.facing;
}

static void hold(const PnStoredPose *stored, void *data)
{
    const Hold *edit = data;
    PnPose *pose = pn_stored_pose_edit(stored);
    for (guint i = pose->feet.count; i-- > 0;)
        if (pose->feet.at[i]->layer == edit->layer)
            pn_list_remove(&pose->feet.any, i);
    if (!edit->at || pose->feet.count >= PN_MAX_MARKS)
        return;
    PnFoot *foot = pn_list_add(&pose->feet.any, &pn_foot_schema);
    foot->layer = edit->layer;
    for (int axis = 0; axis < 2; axis++)
        foot->at[axis] = pn_coordinate_clamp(pn_hundredths(edit->at[axis]));
}

void pn_foot_hold(PnDocument *draft, const PnEditScope *scope, const double sole[2])
{
    PnSeenLayer seen;
    if (!pn_layer_seen(draft, scope, &seen))
        return;
    double inverse[6], at[2] = {sole ? sole[0] : 0, sole ? sole[1] : 0};
    pn_matrix_invert(seen.joint.matrix, inverse);
    pn_matrix_apply(inverse, at);
    at[0] *= seen.joint.first.art.mirrored ? -1 : 1;
    pn_edit_scope_each(draft, scope, pins_kept, hold, &(Hold){seen.resolved.layer->name, sole ? at : NULL});
}

static const PnPose *pose_with_pins(const PnDocument *document, const PnSelection *selection, bool *mirrored)
{
    const PnFrame *frame = pn_selection_frame(selection, document);
    if (!frame)
        return NULL;
    PnFacingArt art = pn_facing_art(document, pn_selection_action(selection, document), selection->facing);
    *mirrored = art.mirrored;
    return pn_frame_pose(frame, art.facing);
}

bool pn_foot_is_held(const PnDocument *document, const PnSelection *selection, const char *layer)
{
    const PnPose *pose = pose_with_pins(document, selection, &(bool){false});
    for (guint i = 0; pose && layer && i < pose->feet.count; i++)
        if (pose->feet.at[i]->layer == pn_name(layer))
            return true;
    return false;
}

/// The point of a limb that is kept still: the ankle, or with no foot the pin.
static void find_tip(const PnResolvedJoint *joint, PnLimb limb, const double pin[2], double tip[2])
{
    memcpy(tip, limb.end >= 0 ? joint->pivot : pin, 2 * sizeof(double));
    if (limb.end < 0)
        pn_matrix_apply(joint->matrix, tip);
}

void pn_feet_put_back(PnDocument *draft, const PnDocument *before, const PnSelection *selection, const double travel[2])
{
    bool mirrored = false;
    const PnPose *pose = pose_with_pins(before, selection, &mirrored);
    PnEditScope scope = {*selection, PN_SCOPE_POSE};
    PnJoints joints;
    pn_joints_find(before, &joints);
    int edited = pn_list_find_id(&before->layers.any, selection->layer);
    for (guint i = 0; pose && i < pose->feet.count; i++) {
        const PnFoot *foot = pose->feet.at[i];
        int layer = pn_list_find(&before->layers.any, foot->layer);
        PnLimb limb;
        if (layer < 0 || !pn_limb_find(before, before->layers.at[layer]->node.id, &limb) ||
            (!travel && pn_joints_carries(&joints, limb.upper, edited)))
            continue;
        PnResolvedJoint was = find_joint(before, &scope, layer), is = find_joint(draft, &scope, layer);
        double pin[2] = {mirrored ? -foot->at[0] : foot->at[0], foot->at[1]};
        Goal goal = {.slant = slant(&was)};
        find_tip(&is, limb, pin, goal.tip);
        find_tip(&was, limb, pin, goal.target);
        for (int axis = 0; travel && axis < 2; axis++)
            goal.target[axis] -= travel[axis];
        bend(draft, &scope, limb, &goal);
    }
}
