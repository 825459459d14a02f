#include "geometry.h"

#include <pantin/base.h>

#define TINY 1e-9

Vector pnw_unit(Vector a, Vector fallback)
{
    double size = length(a);
    return size > TINY ? times(a, 1 / size) : fallback;
}

Vector pnw_along(double degrees)
{
    return (Vector){pantin_cos(degrees), pantin_sin(degrees)};
}

double pnw_turn(double from, double to)
{
    double turn = to - from;
    return turn - 360 * ceil(turn / 360 - 0.5);
}

double pnw_nearest_pass(Vector offset, Vector move)
{
    double approach = -dot(offset, move);
    if (approach <= 0)
        return length(offset);
    return length(plus(offset, times(move, least(1, approach / dot(move, move)))));
}

Shape pnw_shape_sum(Shape a, Shape b)
{
    Shape sum = {.radius = a.radius + b.radius};
    if (a.half_width > 0 || b.half_width > 0) {
        sum.half_width = (a.half_width > 0 ? a.half_width : a.radius) + (b.half_width > 0 ? b.half_width : b.radius);
        sum.half_height = (a.half_width > 0 ? a.half_height : a.radius) + (b.half_width > 0 ? b.half_height : b.radius);
    }
    return sum;
}

double pnw_gap(Shape shape, Vector offset)
{
    if (shape.half_width > 0)
        return most(fabs(offset.x) - shape.half_width, fabs(offset.y) - shape.half_height);
    return length(offset) - shape.radius;
}

Vector pnw_normal(Shape shape, Vector offset)
{
    if (shape.half_width <= 0)
        return pnw_unit(offset, (Vector){1, 0});
    if (fabs(offset.x) - shape.half_width > fabs(offset.y) - shape.half_height)
        return (Vector){offset.x < 0 ? -1 : 1, 0};
    return (Vector){0, offset.y < 0 ? -1 : 1};
}

/// Narrows the span of a move in which one coordinate is within `half` of 0.
static void clip_axis(double offset, double move, double half, double *enter, double *leave)
{
    if (fabs(move) < TINY) {
        if (fabs(offset) >= half)
            *leave = -1;
        return;
    }
    double a = (-half - offset) / move, b = (half - offset) / move;
    *enter = most(*enter, least(a, b));
    *leave = least(*leave, most(a, b));
}

double pnw_sweep(Shape shape, double margin, Vector offset, Vector move)
{
    double reach = shape.radius + margin;
    bool box = shape.half_width > 0;
    if (!box && dot(offset, move) >= -TINY)
        return 1;
    if (pnw_gap(shape, offset) <= margin + TINY)
        return dot(pnw_normal(shape, offset), move) < -TINY ? 0 : 1;
    if (box) {
        double enter = 0, leave = 1;
        clip_axis(offset.x, move.x, shape.half_width + margin, &enter, &leave);
        clip_axis(offset.y, move.y, shape.half_height + margin, &enter, &leave);
        return enter < leave ? enter : 1;
    }
    double a = dot(move, move), b = dot(offset, move);
    double discriminant = b * b - a * (dot(offset, offset) - reach * reach);
    return discriminant <= 0 ? 1 : least(1, (-b - sqrt(discriminant)) / a);
}
