// Points and bounding shapes on the ground. Only exact operations are used, so every machine gets the same bits.
#pragma once

#include <math.h>
#include <stdbool.h>

typedef struct {
    double x, y;
} Vector;

/// A circle, or a box with the circle round it.
typedef struct {
    double radius;
    double half_width, half_height; ///< 0 for a circle
} Shape;

static inline double least(double a, double b)
{
    return a < b ? a : b;
}

static inline double most(double a, double b)
{
    return a > b ? a : b;
}

static inline Vector ground(const double position[2])
{
    return (Vector){position[0], position[1]};
}

static inline Vector plus(Vector a, Vector b)
{
    return (Vector){a.x + b.x, a.y + b.y};
}

static inline Vector minus(Vector a, Vector b)
{
    return (Vector){a.x - b.x, a.y - b.y};
}

static inline Vector times(Vector a, double factor)
{
    return (Vector){a.x * factor, a.y * factor};
}

static inline double dot(Vector a, Vector b)
{
    return a.x * b.x + a.y * b.y;
}

/// Above 0 when `b` points to the right of `a` on the screen.
static inline double cross(Vector a, Vector b)
{
    return a.x * b.y - a.y * b.x;
}

static inline double length(Vector a)
{
    return sqrt(dot(a, a));
}

static inline bool is_zero(Vector a)
{
    return a.x == 0 && a.y == 0;
}

static inline Vector right_of(Vector a)
{
    return (Vector){-a.y, a.x};
}

/// Length 1; `fallback` for a vector too short to have a direction.
Vector pnw_unit(Vector a, Vector fallback);
Vector pnw_along(double degrees);
/// The shorter signed turn between two angles.
double pnw_turn(double from, double to);
/// How near a point that starts at `offset` and goes by `move` comes to (0, 0).
double pnw_nearest_pass(Vector offset, Vector move);

/// The shape that one's centre must stay out of for two not to overlap. Beside a box, a circle counts as a square.
Shape pnw_shape_sum(Shape a, Shape b);
/// How far a point at `offset` from a shape's centre is from its edge; below 0 inside.
double pnw_gap(Shape shape, Vector offset);
/// The shortest way out of a shape from there.
Vector pnw_normal(Shape shape, Vector offset);
/// The share of `move` that can be made before coming within `margin` of a shape; 1 for all. From there, or from
/// inside, any move that goes no deeper is free.
double pnw_sweep(Shape shape, double margin, Vector offset, Vector move);
