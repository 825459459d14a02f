#include "core/tracking/box-fit.h"

#include <glib/gi18n.h>

#include "core/document/matrix.h"
#include "core/tracking/drawn.h"

enum { SOLID = 128 };

typedef struct {
    PnDrawnCache *cache;
    int cel;
    const PnMarker *like;
    guint count;
    GError *error;
} Fit;

/// Widens `edge` to hold the pixels of at least that alpha, once they are in picture space.
static void hold_pixels(const PnDrawn *drawn, const double matrix[6], int alpha, double edge[PN_EDGE_COUNT])
{
    PnRect area = drawn->visible;
    for (int y = area.y; y < area.y + area.height; y++) {
        int left = area.x, right = area.x + area.width;
        while (left < right && pn_image_pixel(drawn->sheet, drawn->cell.x + left, drawn->cell.y + y)[3] < alpha)
            left++;
        while (left < right && pn_image_pixel(drawn->sheet, drawn->cell.x + right - 1, drawn->cell.y + y)[3] < alpha)
            right--;
        for (int corner = 0; corner < 4 && left < right; corner++) {
            double point[2] = {corner & 1 ? right : left, corner & 2 ? y + 1 : y};
            pn_matrix_apply(matrix, point);
            for (int axis = 0; axis < 2; axis++) {
                edge[axis] = fmin(edge[axis], round(point[axis]));
                edge[axis + 2] = fmax(edge[axis + 2], round(point[axis]));
            }
        }
    }
}

static int boxes_kept(const PnResolvedPose *seen, G_GNUC_UNUSED void *data)
{
    return seen->box_art.facing;
}

/// NULL if the pose has no room for it.
static PnBox *edit_box(PnPose *pose, const PnMarker *like)
{
    guint nth = like->key.nth;
    PN_EACH(PnBox, box, pose->boxes)
        if (box->name == like->key.name && nth-- == 0)
            return PN_EDIT(pose->boxes, box_index);
    if (pose->boxes.count >= PN_MAX_MARKS)
        return NULL;
    PnBox *box = pn_list_add(&pose->boxes.any, &pn_box_schema);
    box->name = like->key.name;
    box->kind = like->kind;
    box->damage = like->damage;
    return box;
}

static void fit_pose(const PnStoredPose *stored, void *data)
{
    Fit *fit = data;
    const PnResolvedCel *cel = &stored->seen->cels[fit->cel];
    PnDrawn drawn;
    if (fit->error || !pn_drawn_find(fit->cache, cel->picture, &drawn, &fit->error) || !drawn.sheet)
        return;
    double edge[PN_EDGE_COUNT] = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    hold_pixels(&drawn, cel->matrix, SOLID, edge);
    if (isinf(edge[0]))
        hold_pixels(&drawn, cel->matrix, 1, edge);
    PnBox *box = edit_box(pn_stored_pose_edit(stored), fit->like);
    if (!box)
        return;
    box->layer = box->follows = NULL;
    box->at[0] = pn_coordinate_clamp(stored->seen->box_art.mirrored ? -edge[PN_EDGE_RIGHT] : edge[PN_EDGE_LEFT]);
    box->at[1] = pn_coordinate_clamp(edge[PN_EDGE_TOP]);
    for (int axis = 0; axis < 2; axis++)
        box->size[axis] = pn_coordinate_clamp(MAX(edge[axis + 2] - edge[axis], 1));
    fit->count++;
}

bool pn_box_fit(PnDocument *draft, PnArtStore *art, const PnEditScope *scope, const PnMarker *like, GError **error)
{
    g_autoptr(PnDocument) before = pn_node_copy(draft);
    g_autoptr(PnResolver) resolver = pn_resolver_new(before);
    g_autoptr(PnDrawnCache) cache = pn_drawn_cache_new(before, art);
    Fit fit = {cache, pn_edit_scope_cel_index(scope, before, resolver), like};
    if (fit.cel >= 0)
        pn_edit_scope_each(draft, scope, boxes_kept, fit_pose, &fit);
    if (fit.error) {
        g_propagate_error(error, fit.error);
        return false;
    }
    return fit.count > 0 || pn_refuse(error, _("The selected layer shows nothing in these poses."));
}
