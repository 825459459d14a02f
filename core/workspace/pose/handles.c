#include "core/workspace/pose/handles.h"

#include <glib/gi18n.h>

#include "core/edit/layer-edit.h"
#include "core/pose/joint-edit.h"
#include "core/pose/limb.h"
#include "core/workspace/pose/pose-picture.h"

/// In pixels of the screen.
enum { GRIP = 7, STALK = 22 };

/// The visible part of a picture, from the corner of its rectangle; all of it if its file is missing.
static PnRect visible_part(PnWorkspace *workspace, const PnPicture *picture)
{
    PnRect whole = {picture->at[0], picture->at[1], picture->size[0], picture->size[1]};
    const PnSource *source = pn_document_source(pn_workspace_document(workspace), picture->source);
    g_autoptr(PnImage) sheet =
        source ? pn_art_store_cut(pn_workspace_art(workspace), source, picture->sheet, whole, NULL) : NULL;
    PnRect visible = sheet ? pn_image_bounds(sheet, whole) : whole;
    return (PnRect){visible.x - whole.x, visible.y - whole.y, visible.width, visible.height};
}

static bool is_untouched(const double *style)
{
    return style[PN_STYLE_PIVOT_X] == 0 && style[PN_STYLE_PIVOT_Y] == 0 && style[PN_STYLE_ROTATION] == 0 &&
           style[PN_STYLE_SCALE_X] == 1 && style[PN_STYLE_SCALE_Y] == 1 && style[PN_STYLE_FLIP_X] == 0 &&
           style[PN_STYLE_FLIP_Y] == 0;
}

static void suggest_pivot(PnHandles *handles, const PnDocument *document, const PnSelection *selection)
{
    for (int axis = 0; axis < 2; axis++)
        handles->pivot[axis] = round((handles->corner[0][axis] + handles->corner[2][axis]) / 2);
    g_autoptr(PnResolver) resolver = pn_resolver_new(document);
    const PnResolvedPose *pose = pn_resolver_selected(resolver, document, selection);
    for (const PnResolvedAnchor *anchor = pose->anchors; anchor < pose->anchors + pose->anchor_count; anchor++)
        if (anchor->name == pn_selection_layer(selection, document)->follows)
            memcpy(handles->pivot, (double[2]){anchor->x, anchor->y}, sizeof handles->pivot);
}

bool pn_handles_find(PnWorkspace *workspace, PnHandles *handles)
{
    const PnDocument *document = pn_workspace_document(workspace);
    PnEditScope scope = pn_workspace_edit_scope(workspace, PN_SCOPE_POSE);
    const PnResolvedCel *cel = &handles->seen.resolved;
    if (!pn_layer_seen(document, &scope, &handles->seen) || !cel->picture ||
        pn_workspace_look(workspace)->part[pn_list_find_id(&document->layers.any, scope.selection.layer)] < 0)
        return false;
    PnRect visible = visible_part(workspace, cel->picture);
    if (!visible.width)
        return false;
    for (int corner = 0; corner < 4; corner++) {
        handles->corner[corner][0] = visible.x + (corner == 1 || corner == 2 ? visible.width : 0);
        handles->corner[corner][1] = visible.y + (corner >= 2 ? visible.height : 0);
        pn_resolved_cel_apply(cel, handles->corner[corner]);
    }
    handles->pivot[0] = cel->picture->origin[0] + cel->style[PN_STYLE_PIVOT_X];
    handles->pivot[1] = cel->picture->origin[1] + cel->style[PN_STYLE_PIVOT_Y];
    pn_resolved_cel_apply(cel, handles->pivot);
    if (cel->jointed)
        memcpy(handles->pivot, handles->seen.joint.pivot, sizeof handles->pivot);
    handles->pivot_is_suggested = is_untouched(handles->seen.value);
    if (handles->pivot_is_suggested)
        suggest_pivot(handles, document, &scope.selection);
    return true;
}

static double distance(const double a[2], const double b[2])
{
    return hypot(a[0] - b[0], a[1] - b[1]);
}

/// How far `point` lies from `base` in the direction of `axis`, in lengths of that axis.
static double along(const double axis[2], const double base[2], const double point[2])
{
    return ((point[0] - base[0]) * axis[0] + (point[1] - base[1]) * axis[1]) / (axis[0] * axis[0] + axis[1] * axis[1]);
}

void pn_handles_knob(const PnHandles *handles, double pixel, double knob[2], double foot[2])
{
    double height = MAX(distance(handles->corner[0], handles->corner[3]), 1e-9);
    for (int axis = 0; axis < 2; axis++) {
        foot[axis] = (handles->corner[0][axis] + handles->corner[1][axis]) / 2;
        knob[axis] = foot[axis] + (handles->corner[0][axis] - handles->corner[3][axis]) / height * STALK * pixel;
    }
}

static bool encloses(const PnHandles *handles, const double point[2])
{
    for (int corner = 1; corner < 4; corner += 2) {
        const double *base = handles->corner[0], *end = handles->corner[corner];
        double share = along((double[2]){end[0] - base[0], end[1] - base[1]}, base, point);
        if (!(share >= 0 && share <= 1))
            return false;
    }
    return true;
}

PnHandle pn_handles_pick(const PnHandles *handles, double x, double y, double pixel)
{
    double point[2] = {x, y}, knob[2], foot[2];
    pn_handles_knob(handles, pixel, knob, foot);
    if (distance(point, knob) <= GRIP * pixel)
        return PN_HANDLE_KNOB;
    // The middle of a layer is where it is taken hold of, so a pivot that is only suggested must not be in the way.
    if (!handles->pivot_is_suggested && distance(point, handles->pivot) <= GRIP * pixel)
        return PN_HANDLE_PIVOT;
    bool inside = encloses(handles, point);
    // On a layer that is tiny on the screen, the corners would leave nothing to move it by.
    bool roomy = distance(handles->corner[0], handles->corner[2]) > 4 * GRIP * pixel;
    for (int corner = 0; corner < 4; corner++)
        if (distance(point, handles->corner[corner]) <= GRIP * pixel && (roomy || !inside))
            return PN_HANDLE_CORNER;
    return inside ? PN_HANDLE_BODY : PN_HANDLE_NONE;
}

void pn_handles_fix_pivot(const PnHandles *handles, PnDocument *draft, const PnEditScope *scope)
{
    if (handles->pivot_is_suggested)
        pn_style_place_pivot(draft, scope, handles->pivot[0], handles->pivot[1]);
}

bool pn_layer_hang(PnWorkspace *workspace, PnDocument *draft, const char *parent, GError **error)
{
    PnEditScope scope = pn_workspace_edit_scope(workspace, PN_SCOPE_ALL);
    if (pn_workspace_is_locked(workspace, scope.selection.layer))
        return pn_refuse(error, _("This layer is locked. Unlock it in the timeline to change it."));
    if (parent && pn_list_find(&draft->layers.any, pn_name(parent)) < 0)
        return pn_refuse(error, _("There is no layer of that name."));
    PnHandles handles;
    if (parent && pn_handles_find(workspace, &handles) && handles.pivot_is_suggested)
        pn_joint_set_pivot(draft, &scope, handles.pivot[0], handles.pivot[1]);
    return pn_joint_set_parent(draft, pn_workspace_layer(workspace)->name, pn_name(parent), error);
}

static void turn(const PnHandles *handles, PnDocument *draft, const PnEditScope *scope, const double from[2],
                 const double to[2], double step)
{
    const PnResolvedCel *cel = &handles->seen.resolved;
    double rotation = handles->seen.value[PN_STYLE_ROTATION] + pn_angle_about(handles->pivot, from, to);
    // In-betweens go by the rotation as written, so there it must not jump from 180 to -180.
    if (!cel->eased && (!cel->cel || cel->cel->ease == PN_CURVE_NONE))
        rotation = remainder(rotation, 360);
    pn_handles_fix_pivot(handles, draft, scope);
    if (cel->jointed)
        pn_joint_drag(draft, scope, from, to, step);
    else
        pn_style_set(draft, scope, PN_STYLE_ROTATION, round(rotation / step) * step);
}

static void resize(const PnHandles *handles, PnDocument *draft, const PnEditScope *scope, const double from[2],
                   const double to[2], bool apart)
{
    const double *pivot = handles->pivot;
    double arm[2] = {from[0] - pivot[0], from[1] - pivot[1]};
    pn_handles_fix_pivot(handles, draft, scope);
    for (int axis = 0; axis < 2; axis++) {
        const double *direction = apart ? &handles->seen.resolved.matrix[2 * axis] : arm;
        double ratio = along(direction, pivot, to) / along(direction, pivot, from);
        PnStyle style = PN_STYLE_SCALE_X + axis;
        double percent = round(100 * fabs(handles->seen.value[style]) * ratio);
        if (isfinite(percent))
            pn_style_set(draft, scope, style, copysign(MAX(percent, 1) / 100, handles->seen.value[style]));
    }
}

static void travel(const double from[2], const double to[2], bool straight, double by[2])
{
    for (int axis = 0; axis < 2; axis++)
        by[axis] = round(to[axis] - from[axis]);
    if (straight)
        by[fabs(by[0]) >= fabs(by[1])] = 0;
}

void pn_handles_drag(const PnHandles *handles, PnHandle handle, PnDocument *draft, const PnEditScope *scope,
                     const double from[2], const double to[2], bool shift)
{
    g_autoptr(PnDocument) before = pn_node_copy(draft);
    double by[2];
    travel(from, to, shift, by);
    if (handle == PN_HANDLE_STRIDE)
        pn_style_move(draft, scope, 0, by[1]);
    else if (handle == PN_HANDLE_LIMB)
        pn_limb_drag(draft, scope, from, to, shift);
    else if (handle == PN_HANDLE_BODY)
        pn_style_move(draft, scope, by[0], by[1]);
    else if (handle == PN_HANDLE_PIVOT)
        pn_style_place_pivot(draft, scope, to[0], to[1]);
    else if (handle == PN_HANDLE_KNOB)
        turn(handles, draft, scope, from, to, shift ? 15 : 1);
    else if (handle == PN_HANDLE_CORNER)
        resize(handles, draft, scope, from, to, shift);
    if (handle != PN_HANDLE_PIVOT && handles->seen.resolved.jointed && scope->scope == PN_SCOPE_POSE)
        pn_feet_put_back(draft, before, &scope->selection, handle == PN_HANDLE_STRIDE ? (double[2]){by[0], 0} : NULL);
}

PnHandle pn_handles_posing(const PnDocument *document, PnId layer)
{
    int index = pn_list_find_id(&document->layers.any, layer);
    if (index < 0 || !document->layers.at[index]->parent)
        return PN_HANDLE_BODY;
    return pn_limb_find(document, layer, &(PnLimb){0}) ? PN_HANDLE_LIMB : PN_HANDLE_KNOB;
}

void pn_handles_sole(const PnHandles *handles, double sole[2])
{
    int lowest = 0;
    for (int side = 1; side < 4; side++)
        if (handles->corner[side][1] + handles->corner[(side + 1) % 4][1] >
            handles->corner[lowest][1] + handles->corner[(lowest + 1) % 4][1])
            lowest = side;
    for (int axis = 0; axis < 2; axis++)
        sole[axis] = (handles->corner[lowest][axis] + handles->corner[(lowest + 1) % 4][axis]) / 2;
}

void pn_handles_drag_figure(PnWorkspace *workspace, PnDocument *draft, const double from[2], const double to[2],
                            bool shift)
{
    double by[2];
    travel(from, to, shift, by);
    g_autofree bool *locked = g_new(bool, draft->layers.count);
    PN_EACH(PnLayer, layer, draft->layers)
        locked[layer_index] = pn_workspace_is_locked(workspace, layer->node.id);
    pn_figure_move(draft, pn_workspace_selection(workspace), pn_workspace_scope(workspace), locked, by);
}
