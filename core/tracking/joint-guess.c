#include "core/tracking/joint-guess.h"

#include "core/document/matrix.h"
#include "core/edit/style-edit.h"
#include "core/pose/joint-edit.h"
#include "core/tracking/body-names.h"
#include "core/tracking/drawn.h"

/// The figure is looked at on a grid of at most this many cells a side.
enum { GRID = 200 };

/// The pieces that each may hang from, the likeliest first. With none of them there, any will do.
static const PnPiece hangs_from[PN_PIECE_COUNT][4] = {
    [PN_PIECE_TORSO] = {PN_PIECE_HIPS},
    [PN_PIECE_NECK] = {PN_PIECE_TORSO, PN_PIECE_HIPS},
    [PN_PIECE_HEAD] = {PN_PIECE_NECK, PN_PIECE_TORSO, PN_PIECE_HIPS},
    [PN_PIECE_FACE] = {PN_PIECE_HEAD},
    [PN_PIECE_TAIL] = {PN_PIECE_HIPS, PN_PIECE_TORSO},
    [PN_PIECE_BACK] = {PN_PIECE_TORSO, PN_PIECE_HIPS},
    [PN_PIECE_ARM] = {PN_PIECE_TORSO, PN_PIECE_HIPS},
    [PN_PIECE_FOREARM] = {PN_PIECE_ARM, PN_PIECE_TORSO},
    [PN_PIECE_HAND] = {PN_PIECE_FOREARM, PN_PIECE_ARM, PN_PIECE_TORSO},
    [PN_PIECE_LEG] = {PN_PIECE_HIPS, PN_PIECE_TORSO},
    [PN_PIECE_SHIN] = {PN_PIECE_LEG, PN_PIECE_HIPS, PN_PIECE_TORSO},
    [PN_PIECE_FOOT] = {PN_PIECE_SHIN, PN_PIECE_LEG, PN_PIECE_HIPS, PN_PIECE_TORSO},
    [PN_PIECE_HELD] = {PN_PIECE_HAND, PN_PIECE_FOREARM, PN_PIECE_ARM},
};

static bool is_limb(PnPiece piece)
{
    return piece >= PN_PIECE_ARM && piece <= PN_PIECE_FOOT;
}

bool pn_names_are_body_parts(const char *const *names, const char *const *groups, guint count)
{
    guint limbs = 0, sided = 0, trunks = 0;
    for (guint i = 0; i < count; i++) {
        PnBodyName name = pn_body_name(names[i], groups ? groups[i] : NULL);
        limbs += is_limb(name.piece);
        sided += is_limb(name.piece) && (name.sides || name.piece == PN_PIECE_FOREARM || name.piece == PN_PIECE_SHIN);
        trunks += name.piece >= PN_PIECE_HIPS && name.piece <= PN_PIECE_HEAD;
    }
    // A paper doll has "legs" and "feet" too, which are clothes.
    return trunks > 0 && limbs >= 2 && (sided > 0 || limbs >= 4);
}

typedef struct {
    double x, y;
} Point;

/// One layer, on the grid.
typedef struct {
    PnBodyName name;
    const char *group;
    bool hidden;
    GArray *points; ///< of Point: the cells that it covers
    guint8 *covers; ///< by cell
    Point middle;
    int parent, children; ///< the second counts those of a limb's own chain
    bool placed;
} Piece;

typedef struct {
    Piece *pieces;
    guint count;
    double corner[2], step; ///< of the grid, in picture space
} Figure;

static double distance(Point a, Point b)
{
    return hypot(a.x - b.x, a.y - b.y);
}

#define EACH_POINT(point, piece)                                                                                       \
    for (const Point *point = (Point *)(piece)->points->data;                                                          \
         point < (Point *)(piece)->points->data + (piece)->points->len; point++)

static void lay_on_grid(const Figure *figure, Piece *piece, const PnDrawn *drawn, const double matrix[6])
{
    double inverse[6];
    pn_matrix_invert(matrix, inverse);
    for (int cell = 0; cell < GRID * GRID; cell++) {
        int column = cell % GRID, row = cell / GRID;
        double at[2] = {figure->corner[0] + (column + 0.5) * figure->step,
                        figure->corner[1] + (row + 0.5) * figure->step};
        pn_matrix_apply(inverse, at);
        int x = (int)floor(CLAMP(at[0], -1, PN_MAX_IMAGE_SIDE)), y = (int)floor(CLAMP(at[1], -1, PN_MAX_IMAGE_SIDE));
        if (!pn_rect_contains(drawn->visible, x, y) ||
            pn_image_pixel(drawn->sheet, drawn->cell.x + x, drawn->cell.y + y)[3] < 64)
            continue;
        piece->covers[cell] = 1;
        g_array_append_vals(piece->points, &(Point){column, row}, 1);
        piece->middle.x += (column - piece->middle.x) / piece->points->len;
        piece->middle.y += (row - piece->middle.y) / piece->points->len;
    }
}

static bool read_figure(Figure *figure, const PnDocument *document, PnArtStore *art, const PnSelection *selection,
                        GError **error)
{
    g_autoptr(PnDocument) shown = pn_node_copy(document);
    for (guint i = 0; i < figure->count; i++)
        ((PnLayer *)PN_EDIT(shown->layers, i))->hidden = false;
    g_autoptr(PnResolver) resolver = pn_resolver_new(shown);
    g_autoptr(PnDrawnCache) cache = pn_drawn_cache_new(shown, art);
    g_autofree PnDrawn *drawn = g_new0(PnDrawn, figure->count + 1);
    const PnResolvedPose *pose = pn_resolver_selected(resolver, shown, selection);
    double low[2] = {INFINITY, INFINITY}, high[2] = {-INFINITY, -INFINITY};
    for (guint i = 0; pose && i < figure->count; i++) {
        const PnResolvedCel *cel = &pose->cels[pn_resolver_first_part(resolver, i)];
        if (!shown->layers.at[i]->parts.count || figure->pieces[i].name.piece == PN_PIECE_SCENERY)
            continue;
        if (!pn_drawn_find(cache, cel->picture, &drawn[i], error))
            return false;
        PnRect box = drawn[i].visible;
        for (int corner = 0; drawn[i].sheet && corner < 4; corner++) {
            double at[2] = {box.x + (corner & 1) * box.width, box.y + (corner >> 1) * box.height};
            pn_matrix_apply(cel->matrix, at);
            for (int axis = 0; axis < 2; axis++) {
                low[axis] = fmin(low[axis], floor(at[axis]));
                high[axis] = fmax(high[axis], ceil(at[axis]));
            }
        }
    }
    memcpy(figure->corner, low, sizeof low);
    figure->step = fmax(ceil(fmax(high[0] - low[0], high[1] - low[1]) / GRID), 1);
    double cells = (high[0] - low[0]) * (high[1] - low[1]) / (figure->step * figure->step);
    for (guint i = 0; i < figure->count; i++) {
        Piece *piece = &figure->pieces[i];
        if (drawn[i].sheet)
            lay_on_grid(figure, piece, &drawn[i], pose->cels[pn_resolver_first_part(resolver, i)].matrix);
        if (!piece->name.piece && piece->points->len > 0.95 * cells) // a backdrop
            g_array_set_size(piece->points, 0);
    }
    return true;
}

/// Counts the cells that two pieces share, and finds their middle.
static int overlap(const Piece *piece, const Piece *other, Point *middle)
{
    int count = 0;
    *middle = (Point){0};
    EACH_POINT(point, piece)
    {
        if (!other->covers[(int)point->y * GRID + (int)point->x])
            continue;
        count++;
        *middle = (Point){middle->x + (point->x - middle->x) / count, middle->y + (point->y - middle->y) / count};
    }
    return count;
}

/// The middle of the cells that are within `slack` of being the nearest to a point.
static Point nearest(const Piece *piece, Point to, double slack)
{
    double least = INFINITY, count = 0;
    Point sum = {0};
    EACH_POINT(point, piece)
    least = fmin(least, distance(*point, to));
    EACH_POINT(point, piece)
    if (distance(*point, to) <= least + slack) {
        sum = (Point){sum.x + point->x, sum.y + point->y};
        count++;
    }
    return (Point){sum.x / count, sum.y / count};
}

/// The share of a piece that lies on another; if none does, less than 0 by the gap between them.
static double closeness(const Piece *piece, const Piece *other, Point *meeting)
{
    int shared = overlap(piece, other, meeting);
    if (shared > 0)
        return (double)shared / piece->points->len;
    Point own = nearest(piece, nearest(other, piece->middle, 0.5), 1), theirs = nearest(other, own, 0.5);
    *meeting = (Point){(own.x + theirs.x) / 2, (own.y + theirs.y) / 2};
    return -distance(own, theirs) / GRID;
}

/// How well `other` would do as the parent. What names say outweighs what the pixels do.
static double fitness(const Piece *piece, const Piece *other, double near)
{
    PnPiece kind = piece->name.piece, theirs = other->name.piece;
    unsigned sides = piece->name.sides, their_sides = other->name.sides;
    bool grouped = piece->group && g_strcmp0(piece->group, other->group) == 0;
    bool opposed = sides && their_sides && (sides & their_sides) != MIN(sides, their_sides);
    double score = near + (grouped && (kind || near > 0)) * 1.5 + (sides && sides == their_sides) * 2 - opposed * 100;
    // Pieces of one kind and side, such as "tail 1" and "tail 2", are a chain.
    if (kind && kind == theirs && (!is_limb(kind) || (sides && sides == their_sides)) && kind != PN_PIECE_FACE &&
        near > -0.02)
        return score + 50;
    for (int choice = 0; choice < 4 && hangs_from[kind][choice]; choice++)
        if (hangs_from[kind][choice] == theirs)
            return score + 40 - 8 * choice - (is_limb(theirs) && theirs != PN_PIECE_HAND) * other->children * 1.5;
    return score;
}

/// Pieces are placed from the trunk outwards, and those with no name last.
static int turn_of(const Piece *piece)
{
    return piece->hidden ? PN_PIECE_COUNT + 1 : piece->name.piece ? (int)piece->name.piece : PN_PIECE_COUNT;
}

static int find_root(const Figure *figure)
{
    int root = -1;
    double best = -INFINITY;
    for (guint i = 0; i < figure->count; i++) {
        const Piece *piece = &figure->pieces[i];
        PnPiece kind = piece->name.piece;
        int rank = piece->hidden ? -1 : kind == PN_PIECE_HIPS ? 3 : kind == PN_PIECE_TORSO ? 2 : !kind;
        double score = (double)rank * GRID * GRID + piece->points->len;
        if (piece->points->len && piece->parent < 0 && score > best) {
            best = score;
            root = (int)i;
        }
    }
    return root;
}

/// Hangs one more piece from one that is placed.
/// @param near for each pair of pieces, their closeness, or NAN until it is needed
static bool hang_next(Figure *figure, double *near)
{
    int child = -1, parent = -1;
    double best = -INFINITY;
    for (guint i = 0; i < figure->count; i++) {
        const Piece *piece = &figure->pieces[i];
        for (guint k = 0; !piece->placed && piece->points->len && k < figure->count; k++) {
            const Piece *other = &figure->pieces[k];
            if (!other->placed || other->hidden || !other->points->len ||
                (piece->parent >= 0 && piece->parent != (int)k))
                continue;
            double *known = &near[i * figure->count + k];
            *known = isnan(*known) ? closeness(piece, other, &(Point){0}) : *known;
            double score = fitness(piece, other, *known) - 1000.0 * turn_of(piece);
            if (score > best) {
                best = score;
                child = (int)i;
                parent = (int)k;
            }
        }
    }
    if (child < 0)
        return false;
    figure->pieces[child].placed = true;
    figure->pieces[child].parent = parent;
    figure->pieces[parent].children += is_limb(figure->pieces[child].name.piece);
    return true;
}

/// The middle of the end of a long piece that is farther from a point, or with `away` -1 nearer to it.
static Point end_of(const Piece *piece, Point from, double away)
{
    double xx = 0, xy = 0, yy = 0, low = 0, high = 0, count = 0;
    EACH_POINT(point, piece)
    {
        double x = point->x - piece->middle.x, y = point->y - piece->middle.y;
        xx += x * x;
        xy += x * y;
        yy += y * y;
    }
    double angle = atan2(2 * xy, xx - yy) / 2;
    Point axis = {cos(angle), sin(angle)}, sum = {0};
    if (((piece->middle.x - from.x) * axis.x + (piece->middle.y - from.y) * axis.y) * away < 0)
        axis = (Point){-axis.x, -axis.y};
    EACH_POINT(point, piece)
    {
        low = fmin(low, (point->x - piece->middle.x) * axis.x + (point->y - piece->middle.y) * axis.y);
        high = fmax(high, (point->x - piece->middle.x) * axis.x + (point->y - piece->middle.y) * axis.y);
    }
    double width = piece->points->len / (high - low + 1);
    EACH_POINT(point, piece)
    if ((point->x - piece->middle.x) * axis.x + (point->y - piece->middle.y) * axis.y > high - width) {
        sum = (Point){sum.x + point->x, sum.y + point->y};
        count++;
    }
    return (Point){sum.x / count, sum.y / count};
}

/// Pieces turn where they overlap. A limb seen from the side lies all over the trunk, though, so that turns at its end.
static Point find_pivot(const Figure *figure, guint index)
{
    const Piece *piece = &figure->pieces[index];
    if (piece->parent < 0)
        return piece->name.piece == PN_PIECE_HIPS
                   ? piece->middle
                   : nearest(piece, (Point){piece->middle.x, 9 * GRID}, sqrt(piece->points->len) / 4);
    Point meeting;
    double share = closeness(piece, &figure->pieces[piece->parent], &meeting);
    if (!is_limb(piece->name.piece) || share < (is_limb(figure->pieces[piece->parent].name.piece) ? 0.6 : 0.3))
        return meeting;
    for (const Piece *child = figure->pieces; child < figure->pieces + figure->count; child++)
        if (child->parent == (int)index && is_limb(child->name.piece) && child->points->len)
            return end_of(piece, child->middle, 1);
    return end_of(piece, (Point){piece->middle.x, -GRID}, -1);
}

static int apply(const Figure *figure, PnDocument *draft, const PnSelection *selection)
{
    int count = 0;
    for (guint i = 0; i < figure->count; i++) {
        const Piece *piece = &figure->pieces[i];
        const PnLayer *layer = draft->layers.at[i];
        const char *name = layer->name;
        if (!piece->placed || layer->parent || layer->follows)
            continue;
        PnEditScope scope = {*selection, PN_SCOPE_ALL, layer->parts.at[0]->name};
        scope.selection.layer = layer->node.id;
        Point pivot = find_pivot(figure, i);
        if (layer->style[PN_STYLE_PIVOT_X] == 0 && layer->style[PN_STYLE_PIVOT_Y] == 0)
            pn_joint_set_pivot(draft, &scope, figure->corner[0] + (pivot.x + 0.5) * figure->step,
                               figure->corner[1] + (pivot.y + 0.5) * figure->step);
        if (piece->parent >= 0)
            count += pn_joint_set_parent(draft, name, draft->layers.at[piece->parent]->name, NULL);
    }
    return count;
}

int pn_joints_guess(PnDocument *draft, PnArtStore *art, const PnSelection *selection, const char *const *groups,
                    GError **error)
{
    Figure figure = {.count = MIN(draft->layers.count, PN_MAX_LAYERS)};
    g_autofree Piece *pieces = figure.pieces = g_new0(Piece, figure.count + 1);
    g_autofree guint8 *covers = g_malloc0((gsize)figure.count * GRID * GRID + 1);
    g_autofree double *near = g_new(double, (gsize)figure.count *figure.count + 1);
    g_autoptr(GPtrArray) arrays = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    PnJoints joints;
    pn_joints_find(draft, &joints);
    for (guint i = 0; i < figure.count; i++) {
        const char *group = groups ? groups[i] : NULL;
        pieces[i] = (Piece){pn_body_name(draft->layers.at[i]->name, group),
                            group,
                            draft->layers.at[i]->hidden,
                            g_array_new(FALSE, FALSE, sizeof(Point)),
                            covers + (gsize)i * GRID * GRID,
                            .parent = joints.parent[i]};
        g_ptr_array_add(arrays, pieces[i].points);
        for (guint k = 0; k < figure.count; k++)
            near[i * figure.count + k] = NAN;
    }
    if (!read_figure(&figure, draft, art, selection, error))
        return -1;
    int root = find_root(&figure);
    if (root < 0)
        return 0;
    pieces[root].placed = true;
    while (hang_next(&figure, near))
        continue;
    return apply(&figure, draft, selection);
}
