// Arithmetic that gives the same bits everywhere. It is all inline so that the compiler can share it without linking
// to the library.
#pragma once

#include <math.h>

#include "include/pantin/base.h"

#ifdef __clang__
#pragma STDC FP_CONTRACT OFF
#endif

#define PNR_RADIANS_PER_DEGREE 0.017453292519943295

/// False for NaN too.
static inline bool pnr_within(double value, double least, double most)
{
    return value >= least && value <= most;
}

/// NaN gives `least`.
static inline double pnr_clamp(double value, double least, double most)
{
    return value > most ? most : value >= least ? value : least;
}

/// The rules' rounding of a time, which must be from 0 to 2^62.
static inline int64_t pnr_round_ticks(double ticks)
{
    return (int64_t)(ticks + 0.501);
}

/// How much a step along y is shortened on the screen.
static inline double pnr_ground_scale(PantinPerspective perspective)
{
    return perspective == PANTIN_ISOMETRIC ? 0.5 : 1;
}

/// From 0 up to 360.
static inline double pnr_wrap_degrees(double degrees)
{
    // In a crowd the sign is a toss-up, so it picks from a table and not a branch. Adding 0 turns -0 into 0.
    static const double lift[] = {0, 360};
    double wrapped = fabs(degrees) < 360 ? degrees : fmod(degrees, 360);
    wrapped += lift[wrapped < 0];
    return wrapped < 360 ? wrapped : 0;
}

typedef struct {
    double cos, sin;
} PnrTurn;

/// Taylor series about the nearest right angle, where they converge to the last bit.
static inline PnrTurn pnr_turn(double degrees)
{
    double wrapped = pnr_wrap_degrees(degrees);
    int quarter = (int)((wrapped + 45) / 90);
    double x = (wrapped - quarter * 90) * PNR_RADIANS_PER_DEGREE, xx = x * x, sine = 1, cosine = 1;
    static const double inverse[] = {1.0 / 272, 1.0 / 240, 1.0 / 210, 1.0 / 182, 1.0 / 156, 1.0 / 132,
                                     1.0 / 110, 1.0 / 90,  1.0 / 72,  1.0 / 56,  1.0 / 42,  1.0 / 30,
                                     1.0 / 20,  1.0 / 12,  1.0 / 6,   1.0 / 2}; // 1 / (n (n - 1)), from n = 17 down
    for (int i = 0; i < 16; i += 2) {
        sine = 1 - sine * (xx * inverse[i]);
        cosine = 1 - cosine * (xx * inverse[i + 1]);
    }
    sine *= x;
    switch (quarter & 3) {
    case 0:
        return (PnrTurn){cosine, sine};
    case 1:
        return (PnrTurn){0 - sine, cosine};
    case 2:
        return (PnrTurn){-cosine, 0 - sine};
    default:
        return (PnrTurn){sine, -cosine};
    }
}

/// Turns (x, y) from +x toward +y.
static inline void pnr_rotate(PnrTurn turn, double point[2])
{
    double x = point[0], y = point[1];
    point[0] = x * turn.cos - y * turn.sin;
    point[1] = x * turn.sin + y * turn.cos;
}

/// Eight significant decimal digits in 32 bits: a signed whole number in the top 28, over the power of ten in the low
/// four. It keeps an actor small, and unlike a float it gives back exactly the 0.1 or 0.61 that the author typed, so
/// times that fall on half a tick round as the rules say. Zero is all zero bits.
typedef int32_t PnrDecimal;
#define PNR_WHOLE(number) ((PnrDecimal)(number)*16)

static inline double pnr_power_of_ten(int exponent)
{
    static const double powers[] = {1e0, 1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                    1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};
    return powers[exponent];
}

static inline double pnr_from_decimal(PnrDecimal decimal)
{
    int exponent = decimal & 15, digits = (decimal - exponent) / 16;
    return digits / pnr_power_of_ten(exponent);
}

/// The value must be within 100,000,000 of 0. Equal values give equal bits.
static inline PnrDecimal pnr_to_decimal(double value)
{
    double size = fabs(value);
    int exponent = 0;
    while (exponent < 15 && size * pnr_power_of_ten(exponent + 1) < (1 << 27) - 1)
        exponent++;
    int32_t digits = (int32_t)(size * pnr_power_of_ten(exponent) + 0.5);
    for (; exponent > 0 && digits % 10 == 0; exponent--)
        digits /= 10;
    return (value < 0 ? -digits : digits) * 16 + exponent;
}
