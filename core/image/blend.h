// The blend modes of painting programs, on stored values.
#pragma once

#include "core/image/image.h"

/// Up to PN_BLEND_DIVIDE these have the numbers that Aseprite gives them.
typedef enum {
    PN_BLEND_NORMAL,
    PN_BLEND_MULTIPLY,
    PN_BLEND_SCREEN,
    PN_BLEND_OVERLAY,
    PN_BLEND_DARKEN,
    PN_BLEND_LIGHTEN,
    PN_BLEND_COLOUR_DODGE,
    PN_BLEND_COLOUR_BURN,
    PN_BLEND_HARD_LIGHT,
    PN_BLEND_SOFT_LIGHT,
    PN_BLEND_DIFFERENCE,
    PN_BLEND_EXCLUSION,
    PN_BLEND_HUE,
    PN_BLEND_SATURATION,
    PN_BLEND_COLOUR,
    PN_BLEND_LUMINOSITY,
    PN_BLEND_ADDITION,
    PN_BLEND_SUBTRACT,
    PN_BLEND_DIVIDE,
    PN_BLEND_LINEAR_BURN,
    PN_BLEND_LINEAR_LIGHT,
    PN_BLEND_VIVID_LIGHT,
    PN_BLEND_PIN_LIGHT,
    PN_BLEND_HARD_MIX,
    PN_BLEND_DARKER_COLOUR,
    PN_BLEND_LIGHTER_COLOUR,
    // The rest also change how much is covered, so no picture laid on top can stand in for them.
    PN_BLEND_PLUS,
    PN_BLEND_DESTINATION_IN,
    PN_BLEND_DESTINATION_OUT,
    PN_BLEND_SOURCE_ATOP,
    PN_BLEND_DESTINATION_ATOP,
} PnBlend;

typedef struct {
    PnBlend mode;
    guint8 opacity;
    bool like_aseprite; ///< which leans further to the blended colour over a half-clear ground than the W3C's rule does
    bool keeps_alpha;   ///< only the colours beneath change, as under a clipped layer
} PnMix;

/// The product of two shares of 255.
static inline int pn_multiply_255(int a, int b)
{
    int product = a * b + 128;
    return (product + (product >> 8)) >> 8;
}

/// Recolours a picture so that, laid over `below` in the normal way at that opacity, it looks as it would if mixed.
/// For the modes before PN_BLEND_PLUS.
void pn_blend_recolour(PnImage *above, const PnImage *below, PnMix mix);
/// Mixes one picture into another.
void pn_blend_onto(PnImage *below, const PnImage *above, PnMix mix);
