// Affine maps of the plane: x' = m[0] x + m[2] y + m[4], y' = m[1] x + m[3] y + m[5].
#pragma once

#include <math.h>
#include <string.h>

static inline void pn_matrix_reset(double m[6])
{
    memcpy(m, (const double[6]){1, 0, 0, 1, 0, 0}, 6 * sizeof(double));
}

/// Negative for a map that turns things over.
static inline double pn_matrix_determinant(const double m[6])
{
    return m[0] * m[3] - m[1] * m[2];
}

/// Maps a difference between points, in place.
static inline void pn_matrix_apply_to_distance(const double m[6], double by[2])
{
    double x = by[0], y = by[1];
    by[0] = m[0] * x + m[2] * y;
    by[1] = m[1] * x + m[3] * y;
}

static inline void pn_matrix_apply(const double m[6], double point[2])
{
    pn_matrix_apply_to_distance(m, point);
    point[0] += m[4];
    point[1] += m[5];
}

/// Makes `m` do what it did, and then `after`.
static inline void pn_matrix_then(double m[6], const double after[6])
{
    pn_matrix_apply_to_distance(after, m);
    pn_matrix_apply_to_distance(after, m + 2);
    pn_matrix_apply(after, m + 4);
}

/// A map that flattens the plane gives the identity.
static inline void pn_matrix_invert(const double m[6], double inverse[6])
{
    double d = pn_matrix_determinant(m);
    double result[6] = {
        m[3] / d, -m[1] / d, -m[2] / d, m[0] / d, (m[2] * m[5] - m[3] * m[4]) / d, (m[1] * m[4] - m[0] * m[5]) / d};
    memcpy(inverse, result, sizeof result);
    if (!isnormal(d))
        pn_matrix_reset(inverse);
}
