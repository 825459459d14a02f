// Drawing baked lists with 512-bit vectors, which take a quarter of the stores, where the processor has them.
#include "draw.h"

#if defined(__GNUC__) && defined(__x86_64__) && defined(__ELF__)
#include <immintrin.h>

#define WIDE __attribute__((target("avx512f")))

enum { QUADS = 8, VECTORS = 5, FLOATS = 16 }; // eight quads are five whole vectors, of sixteen floats
enum { ART_AHEAD = 4, ACTORS_AHEAD = 10 };

/// Moves the floats of one of those five vectors that are the x and y of a quad.
static WIDE PNR_ALWAYS_INLINE __m512 move_corners(__m512 vector, size_t index, __m512 shifts)
{
    static const __mmask16 corners[VECTORS] = {0x0c03, 0xc030, 0x0300, 0x300c, 0x00c0};
    return _mm512_mask_add_ps(vector, corners[index], vector, shifts);
}

/// @param later a list that will be needed soon
static WIDE PNR_ALWAYS_INLINE void copy_list(PantinQuad *quads, const PantinQuad *cels, size_t count, PnrShift shift,
                                             const PantinQuad *later)
{
    const __m512 shifts = (__m512)_mm512_broadcastsd_pd((__m128d)shift);
    for (; count >= QUADS; count -= QUADS, quads += QUADS, cels += QUADS, later += QUADS) {
        for (size_t i = 0, offset = 0; i < VECTORS; i++, offset += sizeof shifts) {
            PNR_PREFETCH((const char *)later + offset);
            __m512 vector = _mm512_loadu_ps((const char *)cels + offset);
            _mm512_storeu_ps((char *)quads + offset, move_corners(vector, i, shifts));
        }
    }
    for (size_t i = 0, offset = 0; offset < count * sizeof *quads; i++, offset += sizeof shifts) {
        size_t left = (count * sizeof *quads - offset) / sizeof(float);
        __mmask16 used = left < FLOATS ? (__mmask16)((1U << left) - 1) : UINT16_MAX;
        PNR_PREFETCH((const char *)later + offset);
        __m512 vector = _mm512_maskz_loadu_ps(used, (const char *)cels + offset);
        _mm512_mask_storeu_ps((char *)quads + offset, used, move_corners(vector, i, shifts));
    }
}

/// With so few stores, planning actors in groups would cost more than it saves.
static WIDE PNR_ALWAYS_INLINE size_t copy_crowd(PnrCrowd crowd, size_t next, size_t end,
                                                const PantinCharacter *character, PantinQuad **cursor)
{
    const PnrBaked baked = character->baked;
    const int32_t facing_count = character->head.info.facing_count;
    const size_t layer_count = (size_t)character->head.info.layer_count;
    const double ground = pnr_ground_scale(character->head.info.perspective);
    PantinQuad *quad = *cursor;
    for (; next < end; next++) {
        const PantinActor *actor = pnr_crowd_actor(crowd, next);
        if (PNR_RARELY(!pnr_is_plain(actor, character) || !pnr_is_baked(actor)))
            break;
        size_t list = pnr_baked_list(actor, pnr_frame(actor, character), &baked, facing_count), later = list;
        if (next + ACTORS_AHEAD < end) {
            PNR_PREFETCH(pnr_crowd_actor(crowd, next + ACTORS_AHEAD));
            const PantinActor *coming = pnr_crowd_actor(crowd, next + ART_AHEAD);
            if (pnr_has_frame(coming, character) && pnr_is_baked(coming))
                later = pnr_baked_list(coming, pnr_frame(coming, character), &baked, facing_count);
            if (PNR_RARELY(coming->retinted))
                PNR_PREFETCH(coming->worn);
        }
        const PantinQuad *cels = baked.quads + list * layer_count;
        copy_list(quad, cels, layer_count, pnr_actor_shift(actor, character, ground),
                  baked.quads + later * layer_count);
        if (PNR_RARELY(actor->retinted))
            pnr_retint(quad, cels, layer_count, actor->worn);
        quad += baked.counts[list];
    }
    *cursor = quad;
    return next;
}

static WIDE size_t draw(const PnrCrowd *crowd, size_t next, size_t end, const PantinCharacter *character,
                        PantinQuad **cursor)
{
    // The compiler makes a loop for each answer.
    return crowd->order ? copy_crowd(*crowd, next, end, character, cursor)
                        : copy_crowd((PnrCrowd){crowd->actors, crowd->stride, NULL}, next, end, character, cursor);
}

size_t pnr_draw_wide(const PnrCrowd *crowd, size_t next, size_t end, const PantinCharacter *character,
                     PantinQuad **cursor)
{
    // Processors too old for VBMI2 slow their clock for wide vectors, and the whole game with it.
    bool is_worth_it = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vbmi2");
    return is_worth_it ? draw(crowd, next, end, character, cursor) : next;
}

#else

size_t pnr_draw_wide(const PnrCrowd *crowd, size_t next, size_t end, const PantinCharacter *character,
                     PantinQuad **cursor)
{
    (void)crowd, (void)end, (void)character, (void)cursor;
    return next;
}

#endif
