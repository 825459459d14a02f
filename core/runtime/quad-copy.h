// Copies cels into a draw list, moved to where an actor stands. A crowd spends most of its time here, and is held up
// by the number of stores, so these use vectors where the compiler has them.
#pragma once

#include <string.h>

#include "include/pantin/doll.h"

#if defined(__GNUC__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__

typedef float PnrShift __attribute__((vector_size(16)));
typedef uint64_t PnrWords __attribute__((vector_size(16)));
_Static_assert(sizeof(PantinQuad) == 40 && offsetof(PantinQuad, page) == 32 && offsetof(PantinQuad, red) == 36,
               "a quad is two vectors and a word");

static inline PnrShift pnr_shift(float x, float y)
{
    return (PnrShift){x, y, -0.0F, -0.0F}; // adding -0 changes nothing, not even the sign of 0
}

static inline PnrWords pnr_load_words(const PantinQuad *cel, size_t offset)
{
    PnrWords words;
    memcpy(&words, (const char *)cel + offset, sizeof words);
    return words;
}

static inline void pnr_store_words(PantinQuad *quad, size_t offset, PnrWords words)
{
    memcpy((char *)quad + offset, &words, sizeof words);
}

static inline PnrWords pnr_moved_corner(const PantinQuad *cel, PnrShift shift)
{
    return (PnrWords)((PnrShift)pnr_load_words(cel, 0) + shift);
}

/// @param mask for the colour, with red in the lowest byte; the top byte is ignored
static inline void pnr_copy_quad(PantinQuad *quad, const PantinQuad *cel, PnrShift shift, uint32_t mask)
{
    uint64_t last;
    memcpy(&last, (const char *)cel + 32, sizeof last);
    last &= (uint64_t)mask << 32 | 0xff000000ffffffffu;
    pnr_store_words(quad, 0, pnr_moved_corner(cel, shift));
    pnr_store_words(quad, 16, pnr_load_words(cel, 16));
    memcpy((char *)quad + 32, &last, sizeof last);
}

/// @param colour with red in the lowest byte; the top byte is ignored
static inline void pnr_recolour(PantinQuad *quad, const PantinQuad *cel, uint32_t colour)
{
    colour = (colour & 0xffffff) | (uint32_t)cel->alpha << 24;
    memcpy((char *)quad + offsetof(PantinQuad, red), &colour, sizeof colour);
}

/// Two quads are five whole vectors.
static inline void pnr_copy_pair(PantinQuad quads[2], const PantinQuad cels[2], PnrShift shift)
{
    pnr_store_words(quads, 0, pnr_moved_corner(cels, shift));
    pnr_store_words(quads, 16, pnr_load_words(cels, 16));
    pnr_store_words(quads, 32, (PnrWords){pnr_load_words(cels, 32)[0], pnr_moved_corner(cels + 1, shift)[0]});
    pnr_store_words(quads, 48, pnr_load_words(cels, 48));
    pnr_store_words(quads, 64, pnr_load_words(cels, 64));
}

#else

typedef struct {
    float x, y;
} PnrShift;

static inline PnrShift pnr_shift(float x, float y)
{
    return (PnrShift){x, y};
}

static inline void pnr_copy_quad(PantinQuad *quad, const PantinQuad *cel, PnrShift shift, uint32_t mask)
{
    *quad = *cel;
    quad->x += shift.x;
    quad->y += shift.y;
    quad->red &= mask;
    quad->green &= mask >> 8;
    quad->blue &= mask >> 16;
}

static inline void pnr_recolour(PantinQuad *quad, const PantinQuad *cel, uint32_t colour)
{
    quad->red = (uint8_t)colour;
    quad->green = (uint8_t)(colour >> 8);
    quad->blue = (uint8_t)(colour >> 16);
    quad->alpha = cel->alpha;
}

static inline void pnr_copy_pair(PantinQuad quads[2], const PantinQuad cels[2], PnrShift shift)
{
    pnr_copy_quad(&quads[0], &cels[0], shift, UINT32_MAX);
    pnr_copy_quad(&quads[1], &cels[1], shift, UINT32_MAX);
}

#endif
