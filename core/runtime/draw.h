// What the quick ways of drawing share. They give the same quads as the general way, for an actor that is not styled.
// They write one for every layer and count only those that show, so that what an actor wears costs no branches.
#pragma once

#include "machine.h"
#include "quad-copy.h"
#include "state.h"

typedef struct {
    const PantinActor *actors;
    size_t stride;
    const uint32_t *order;
} PnrCrowd;

static inline const PantinActor *pnr_crowd_actor(PnrCrowd crowd, size_t index)
{
    return (const PantinActor *)((const char *)crowd.actors +
                                 (crowd.order ? crowd.order[index] : index) * crowd.stride);
}

/// Whether the quick ways can draw it.
static inline bool pnr_is_plain(const PantinActor *actor, const PantinCharacter *character)
{
    return pnr_has_frame(actor, character) && !(actor->flags & PNR_STYLED);
}

static inline bool pnr_is_baked(const PantinActor *actor)
{
    return actor->flags >> PNR_BAKED_SHIFT != 0;
}

/// The number of the list that an actor shows, if pnr_is_baked.
static inline size_t pnr_baked_list(const PantinActor *actor, int32_t frame, const PnrBaked *baked,
                                    int32_t facing_count)
{
    uint32_t pose = (uint32_t)frame * (uint32_t)facing_count + actor->facing;
    return pose * (uint32_t)baked->outfit_count + (actor->flags >> PNR_BAKED_SHIFT) - 1;
}

static inline void pnr_retint(PantinQuad *quads, const PantinQuad *cels, size_t count, const PnrWorn *wardrobe)
{
    for (size_t i = 0; i < count; i++)
        pnr_recolour(&quads[i], &cels[i], wardrobe[cels[i].layer]);
}

static inline PnrShift pnr_screen_shift(const double position[3], double ground)
{
    return pnr_shift((float)position[0], (float)(position[1] * ground - position[2]));
}

// draw.c

PnrShift pnr_glided_shift(const PantinActor *actor, const PantinCharacter *character, double ground);

static inline PnrShift pnr_actor_shift(const PantinActor *actor, const PantinCharacter *character, double ground)
{
    return PNR_RARELY(actor->flags & PNR_GLIDING) ? pnr_glided_shift(actor, character, ground)
                                                  : pnr_screen_shift(actor->position, ground);
}

// draw-wide.c

/// Draws actors from `next` on, stopping at `end` or before one that is not plain or not baked. It draws none on a
/// processor without wide vectors.
/// @param cursor has room for every layer of them all, and is moved past what shows
/// @return the next actor
size_t pnr_draw_wide(const PnrCrowd *crowd, size_t next, size_t end, const PantinCharacter *character,
                     PantinQuad **cursor);
