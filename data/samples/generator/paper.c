#include "data/samples/generator/paper.h"

#include <cairo.h>
#include <math.h>

enum { SIDES = 48, OUTLINE = 0x2e2238, SUNLIGHT = 0xfffbe8 };
static const PnRect DESK = {-64, -80, 128, 120};

/// For each of SIDES directions, the point of the piece that lies furthest that way.
typedef struct {
    double x, y, extent;
} Corner;

typedef struct {
    Limb limb;
    guint32 colour;
    double depth;
    guint number;
    const Corner *trim; ///< for a patch, the outline of its piece
    bool masks, unshaded;
    Corner corners[SIDES];
} Piece;

struct Paper {
    GPtrArray *pieces;
    Piece *piece;   ///< the last one that is not a patch
    Piece *growing; ///< the last piece or patch
};

Point point_add(Point a, Point b, double times)
{
    return (Point){a.x + b.x * times, a.y + b.y * times, a.z + b.z * times};
}

Point point_mix(Point a, Point b, double share)
{
    return point_add(a, point_add(b, a, -1), share);
}

Point joint_point(Joint joint, Reach reach)
{
    Point ahead = point_add(joint.at, joint.forward, reach.forward);
    return point_add(point_add(ahead, joint.right, reach.right), joint.up, reach.up);
}

double point_picture_y(Point point)
{
    return point.y * PAPER_TILT - point.z;
}

Paper *paper_new(void)
{
    Paper *paper = g_new0(Paper, 1);
    paper->pieces = g_ptr_array_new_with_free_func(g_free);
    return paper;
}

void paper_free(Paper *paper)
{
    g_ptr_array_unref(paper->pieces);
    g_free(paper);
}

void paper_mask(Paper *paper)
{
    for (guint i = 0; i < paper->pieces->len; i++)
        ((Piece *)paper->pieces->pdata[i])->masks = true;
}

static void begin(Paper *paper, Piece piece)
{
    piece.number = paper->pieces->len;
    for (int side = 0; side < SIDES; side++)
        piece.corners[side].extent = -INFINITY;
    paper->growing = g_memdup2(&piece, sizeof piece);
    g_ptr_array_add(paper->pieces, paper->growing);
}

void paper_piece(Paper *paper, Limb limb, guint32 colour, double depth)
{
    begin(paper, (Piece){.limb = limb, .colour = colour, .depth = depth, .unshaded = limb == LIMB_AIR});
    paper->piece = paper->growing;
}

void paper_patch(Paper *paper, guint32 colour)
{
    const Piece *piece = paper->piece;
    begin(paper, (Piece){.limb = piece->limb, .colour = colour, .depth = piece->depth, .trim = piece->corners});
}

static double along(Point point, double dx, double dy)
{
    return point.x * dx + point_picture_y(point) * dy;
}

static void grow(Piece *piece, int side, double x, double y)
{
    double extent = x * cos(side * 2 * G_PI / SIDES) + y * sin(side * 2 * G_PI / SIDES);
    if (extent > piece->corners[side].extent)
        piece->corners[side] = (Corner){x, y, extent};
}

void paper_ball(Paper *paper, Point centre, double radius)
{
    for (int side = 0; side < SIDES; side++) {
        double angle = side * 2 * G_PI / SIDES;
        grow(paper->growing, side, centre.x + radius * cos(angle), point_picture_y(centre) + radius * sin(angle));
    }
}

static void add_oval(Paper *paper, Joint joint, Reach centre, Reach radii, double lowest)
{
    for (int side = 0; side < SIDES; side++) {
        double dx = cos(side * 2 * G_PI / SIDES), dy = sin(side * 2 * G_PI / SIDES);
        Reach way = {radii.forward * along(joint.forward, dx, dy), radii.right * along(joint.right, dx, dy),
                     fmax(radii.up * along(joint.up, dx, dy), lowest)};
        double length = fmax(hypot(hypot(way.forward, way.right), way.up), 1e-9);
        Point edge = joint_point(joint, (Reach){centre.forward + radii.forward * way.forward / length,
                                                centre.right + radii.right * way.right / length,
                                                centre.up + radii.up * way.up / length});
        grow(paper->growing, side, edge.x, point_picture_y(edge));
    }
}

void paper_oval(Paper *paper, Joint joint, Reach centre, Reach radii)
{
    add_oval(paper, joint, centre, radii, -INFINITY);
}

void paper_dome(Paper *paper, Joint joint, Reach centre, Reach radii)
{
    add_oval(paper, joint, centre, radii, 0);
}

void paper_stamp(Paper *paper, Point centre, const char *rows, guint32 colour, bool flipped)
{
    g_auto(GStrv) lines = g_strsplit(rows, "/", -1);
    int width = (int)strlen(lines[0]), height = (int)g_strv_length(lines);
    double left = floor(centre.x - width / 2.0 + 0.5), top = floor(point_picture_y(centre) - height / 2.0 + 0.5);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            char mark = lines[y][flipped ? width - 1 - x : x];
            if (mark == ' ')
                continue;
            paper_patch(paper, mark == 'o' ? 0xffffff : colour);
            paper->growing->unshaded = true;
            paper_ball(paper, (Point){left + x + 0.5, 0, -(top + y + 0.5)}, 0.6);
        }
    }
}

static int compare_pieces(const void *a, const void *b)
{
    const Piece *first = *(Piece *const *)a, *second = *(Piece *const *)b;
    if (fabs(first->depth - second->depth) > 1e-6)
        return first->depth < second->depth ? -1 : 1;
    return (int)first->number - (int)second->number;
}

static void trace(cairo_t *cairo, const Corner *corners)
{
    for (int side = 0; side < SIDES; side++)
        cairo_line_to(cairo, corners[side].x, corners[side].y);
    cairo_close_path(cairo);
}

/// Which piece is on top at each pixel, as its place in the stack, counting from 1.
typedef struct {
    const GPtrArray *pieces;
    guint32 *places;
} Stack;

static Stack stack_pieces(Paper *paper)
{
    g_ptr_array_sort(paper->pieces, compare_pieces);
    Stack stack = {paper->pieces, g_new0(guint32, (gsize)DESK.width * DESK.height)};
    cairo_surface_t *surface = cairo_image_surface_create_for_data((guint8 *)stack.places, CAIRO_FORMAT_RGB24,
                                                                   DESK.width, DESK.height, 4 * DESK.width);
    cairo_t *cairo = cairo_create(surface);
    cairo_set_antialias(cairo, CAIRO_ANTIALIAS_NONE);
    cairo_translate(cairo, -DESK.x, -DESK.y);
    for (guint place = 1; place <= paper->pieces->len; place++) {
        const Piece *piece = paper->pieces->pdata[place - 1];
        cairo_reset_clip(cairo);
        if (piece->trim) {
            trace(cairo, piece->trim);
            cairo_clip(cairo);
        }
        cairo_set_source_rgb(cairo, 0, (place >> 8) / 255.0, (place & 0xff) / 255.0);
        trace(cairo, piece->corners);
        cairo_fill(cairo);
    }
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    return stack;
}

static guint place_at(const Stack *stack, int x, int y)
{
    return pn_rect_contains(DESK, x, y) ? stack->places[(y - DESK.y) * DESK.width + x - DESK.x] & 0xffff : 0;
}

static const Piece *piece_at(const Stack *stack, int x, int y)
{
    guint place = place_at(stack, x, y);
    return place ? stack->pieces->pdata[place - 1] : NULL;
}

/// 0 if the pixel at (dx, dy) from this one is of the same limb; else 1 if it is in front and -1 if it is behind.
static int step_towards(const Stack *stack, int x, int y, int dx, int dy)
{
    const Piece *here = piece_at(stack, x, y), *there = piece_at(stack, x + dx, y + dy);
    if (here && there && here->limb == there->limb)
        return 0;
    return there && there->limb != LIMB_AIR && place_at(stack, x + dx, y + dy) > place_at(stack, x, y) ? 1 : -1;
}

/// The piece whose outline covers this pixel, or NULL.
static const Piece *outlining(const Stack *stack, int x, int y)
{
    static const int around[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    guint front = 0;
    for (guint i = 0; i < G_N_ELEMENTS(around); i++)
        if (step_towards(stack, x, y, around[i][0], around[i][1]) > 0)
            front = MAX(front, place_at(stack, x + around[i][0], y + around[i][1]));
    return front ? stack->pieces->pdata[front - 1] : NULL;
}

static guint32 blend(guint32 from, guint32 to, double share)
{
    guint32 mixed = 0;
    for (int shift = 0; shift < 24; shift += 8)
        mixed |= (guint32)lround((from >> shift & 0xff) * (1 - share) + (to >> shift & 0xff) * share) << shift;
    return mixed;
}

/// The sun is above and a little to the left.
static guint32 shade(const Stack *stack, int x, int y)
{
    const Piece *piece = piece_at(stack, x, y);
    if (piece->unshaded)
        return piece->colour;
    bool underside = step_towards(stack, x, y, 1, 1) < 0 || step_towards(stack, x, y, 0, 2) < 0;
    if (step_towards(stack, x, y, 0, -1) < 0 && step_towards(stack, x, y, 1, 0) >= 0)
        return blend(piece->colour, SUNLIGHT, 0.32);
    if (underside || step_towards(stack, x, y, 0, -2) > 0)
        return blend(piece->colour, 0x4a2860, 0.24);
    return piece->colour;
}

/// The part of the desk that the visible pieces and their outlines can reach.
static PnRect covered_area(const Paper *paper)
{
    PnRect area = {0};
    for (guint i = 0; i < paper->pieces->len; i++) {
        const Piece *piece = paper->pieces->pdata[i];
        int right = (int)piece->corners[0].x + 3, bottom = (int)piece->corners[SIDES / 4].y + 3;
        int left = (int)piece->corners[SIDES / 2].x - 3, top = (int)piece->corners[3 * SIDES / 4].y - 3;
        if (!piece->masks)
            area = pn_rect_union(area, (PnRect){left, top, right - left, bottom - top});
    }
    return area;
}

PnImage *paper_draw(Paper *paper)
{
    Stack stack = stack_pieces(paper);
    PnRect area = covered_area(paper);
    g_autoptr(PnImage) image = pn_image_new(area);
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            const Piece *piece = piece_at(&stack, x, y), *edge = outlining(&stack, x, y);
            const Piece *owner = edge ? edge : piece;
            if (!owner || owner->masks)
                continue;
            guint32 colour = edge ? blend(edge->colour, OUTLINE, piece ? 0.68 : 0.9) : shade(&stack, x, y);
            memcpy(pn_image_pixel(image, x, y), (guint8[]){colour >> 16, colour >> 8, colour, 255}, 4);
        }
    }
    g_free(stack.places);
    return pn_image_crop(image, pn_image_bounds(image, area), NULL);
}
