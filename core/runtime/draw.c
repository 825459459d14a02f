// The draw list.
#include <string.h>

#include "state.h"

static void turn_vector(PnrTurn turn, float *x, float *y)
{
    double vector[2] = {*x, *y};
    pnr_rotate(turn, vector);
    *x = (float)vector[0];
    *y = (float)vector[1];
}

static uint8_t multiply(unsigned a, unsigned b)
{
    return (uint8_t)((a * b + 127) / 255);
}

static void tint(PantinQuad *quad, const PantinQuad *cel, PnrWorn worn)
{
    quad->red = multiply(cel->red, worn & 0xff);
    quad->green = multiply(cel->green, worn >> 8 & 0xff);
    quad->blue = multiply(cel->blue, worn >> 16 & 0xff);
}

static uint8_t fade(uint8_t channel, double factor)
{
    return (uint8_t)pnr_clamp(channel * factor + 0.5, 0, 255);
}

/// What is drawn at one place of a pose's order, tinted as it is worn.
/// @return false if nothing is
static bool dress(const PantinCharacter *character, const PnrPose *pose, int32_t index, const PnrWorn *wardrobe,
                  PantinQuad *quad)
{
    PnrPlace place = character->orders[pose->order + index];
    PnrWorn worn = wardrobe[place.layer];
    const PantinQuad *cel = pnr_slot_cel(character, pose->row + place.first_slot + (int32_t)(worn >> 24));
    if (!cel)
        return false;
    *quad = *cel;
    tint(quad, cel, worn);
    return true;
}

void pnr_bake(PantinCharacter *character)
{
    PnrBaked *baked = &character->baked;
    int32_t layer_count = character->head.info.layer_count;
    for (int32_t outfit = 0; outfit < baked->outfit_count; outfit++) {
        PnrWorn wardrobe[PNR_MAX_LAYERS];
        for (int32_t layer = 0; layer < layer_count; layer++)
            wardrobe[layer] = pnr_outfit_layer(character, outfit, layer);
        for (int32_t pose = 0; pose < character->counts[PNR_POSES]; pose++) {
            int32_t list = pose * baked->outfit_count + outfit, count = 0;
            for (int32_t i = 0; i < layer_count; i++)
                count +=
                    dress(character, &character->poses[pose], i, wardrobe, &baked->quads[list * layer_count + count]);
            baked->counts[list] = (uint16_t)count;
        }
    }
}

/// Serves any actor and any capacity.
static size_t draw_in_full(const PantinActor *actor, const PantinCharacter *character, PantinQuad *quads,
                           size_t capacity)
{
    const PnrPose *pose = pnr_pose(character, actor->frame, actor->facing);
    double position[3], screen[2];
    pantin_actor_position(actor, character, position);
    pantin_project(character->head.info.perspective, position, screen);
    PnrTransform transform = pnr_doll_transform(actor, character);
    double red = pantin_actor_property(actor, character, PANTIN_PROPERTY_RED),
           green = pantin_actor_property(actor, character, PANTIN_PROPERTY_GREEN),
           blue = pantin_actor_property(actor, character, PANTIN_PROPERTY_BLUE),
           alpha = pantin_actor_property(actor, character, PANTIN_PROPERTY_ALPHA);
    size_t count = 0;
    for (int32_t i = 0; i < character->head.info.layer_count; i++) {
        PantinQuad quad;
        if (!dress(character, pose, i, actor->worn, &quad) || count++ >= capacity)
            continue;
        if (actor->flags & PNR_STYLED) {
            turn_vector(transform.turn, &quad.x, &quad.y);
            turn_vector(transform.turn, &quad.ux, &quad.uy);
            turn_vector(transform.turn, &quad.vx, &quad.vy);
            quad.red = fade(quad.red, red);
            quad.green = fade(quad.green, green);
            quad.blue = fade(quad.blue, blue);
            quad.alpha = fade(quad.alpha, alpha);
        }
        quad.x += (float)(screen[0] + transform.shift[0]);
        quad.y += (float)(screen[1] + transform.shift[1]);
        quads[count - 1] = quad;
    }
    return count;
}

typedef struct {
    const PantinActor *actors;
    size_t stride, count;
    const uint32_t *order;
    PantinQuad *quads;
    size_t capacity;
    size_t next, total; ///< the actors and the quads so far
} Batch;

static inline const PantinActor *batch_actor(const Batch *batch, size_t index)
{
    return (const PantinActor *)((const char *)batch->actors +
                                 (batch->order ? batch->order[index] : index) * batch->stride);
}

// The quick paths give the same quads as draw_in_full. They write one for every layer and count only those that show,
// so that what an actor wears costs no branches.
#if defined(__GNUC__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__

enum { LOOK_AHEAD = 4 }; ///< actors
typedef float Floats __attribute__((vector_size(16)));
_Static_assert(sizeof(PantinQuad) == 40 && offsetof(PantinQuad, red) == 36, "a quad is two vectors and a word");

/// Copies a cel in three pieces, moving the first and masking the last.
static inline void copy_cel(PantinQuad *quad, const PantinQuad *cel, Floats shift, uint64_t mask)
{
    Floats corner;
    uint64_t last;
    memcpy(&corner, cel, sizeof corner);
    memcpy(&last, &cel->page, sizeof last);
    corner += shift;
    last &= mask;
    memcpy(quad, &corner, sizeof corner);
    memcpy((char *)quad + sizeof corner, (const char *)cel + sizeof corner, 16);
    memcpy(&quad->page, &last, sizeof last);
}

static inline PantinQuad *draw_baked(const PnrBaked *baked, size_t list, size_t layer_count, Floats shift,
                                     PantinQuad *quads)
{
    const PantinQuad *cels = baked->quads + list * layer_count;
    size_t i = 0;
    for (; i + 4 <= layer_count; i += 4) {
        copy_cel(&quads[i], &cels[i], shift, UINT64_MAX);
        copy_cel(&quads[i + 1], &cels[i + 1], shift, UINT64_MAX);
        copy_cel(&quads[i + 2], &cels[i + 2], shift, UINT64_MAX);
        copy_cel(&quads[i + 3], &cels[i + 3], shift, UINT64_MAX);
    }
    for (; i < layer_count; i++)
        copy_cel(&quads[i], &cels[i], shift, UINT64_MAX);
    return quads + baked->counts[list];
}

/// Tinting a white cel, as nearly all are, is only masking its colour.
__attribute__((noinline)) static PantinQuad *draw_worn(const PantinActor *actor, const PantinCharacter *character,
                                                       const PnrPose *pose, Floats shift, PantinQuad *quad)
{
    const PnrPlace *place = character->orders + pose->order, *end = place + character->head.info.layer_count;
    const int32_t *row = character->slots + pose->row;
    const char *cels = (const char *)character->cels;
    const bool has_tinted_cels = character->has_tinted_cels;
    for (; place < end; place++) {
        PnrWorn worn = actor->worn[place->layer];
        ptrdiff_t slot = row[(uint32_t)place->first_slot + (worn >> 24)];
        const PantinQuad *cel = (const PantinQuad *)(cels + slot);
        copy_cel(quad, cel, shift, (uint64_t)worn << 32 | 0xff000000ffffffffu);
        if (has_tinted_cels && (cel->red & cel->green & cel->blue) != 0xff)
            tint(quad, cel, worn);
        quad += slot >= 0;
    }
    return quad;
}

/// Draws actors from `batch->next` on, up to one that is styled or might not fit.
static void draw_quickly(Batch *batch, const PantinCharacter *character)
{
    const size_t layer_count = (size_t)character->head.info.layer_count,
                 facing_count = (size_t)character->head.info.facing_count;
    const Batch fixed = *batch; // copies, which the compiler need not read again after each quad
    const PnrBaked baked = character->baked;
    if (layer_count == 0 || fixed.total >= fixed.capacity)
        return;
    const size_t room = (fixed.capacity - fixed.total) / layer_count;
    const size_t end = fixed.count - fixed.next < room ? fixed.count : fixed.next + room;
    const double ground = pnr_ground_scale(character->head.info.perspective);
    PantinQuad *quads = fixed.quads + fixed.total;
    size_t i = fixed.next;
    for (; i < end; i++) {
        const PantinActor *actor = batch_actor(&fixed, i);
        const double *position = actor->position;
        double glided[3];
        if (__builtin_expect(actor->flags & (PNR_STYLED | PNR_GLIDING), 0)) {
            if (actor->flags & PNR_STYLED)
                break;
            pantin_actor_position(actor, character, glided);
            position = glided;
        }
        const Floats shift = {(float)position[0], (float)(position[1] * ground - position[2]), -0.0F, -0.0F};
        size_t pose = actor->frame * facing_count + actor->facing, outfit = actor->flags >> PNR_BAKED_SHIFT;
        if (__builtin_expect(outfit > 0, 1)) {
            quads = draw_baked(&baked, pose * baked.outfit_count + outfit - 1, layer_count, shift, quads);
            continue;
        }
        if (end - i > LOOK_AHEAD)
            __builtin_prefetch(batch_actor(&fixed, i + LOOK_AHEAD)->worn);
        quads = draw_worn(actor, character, &character->poses[pose], shift, quads);
    }
    batch->next = i;
    batch->total = (size_t)(quads - fixed.quads);
}

#else
#define draw_quickly(batch, character)
#endif

size_t pantin_actors_draw(const PantinActor *actors, size_t stride, size_t count, const uint32_t *order,
                          const PantinCharacter *character, PantinQuad *quads, size_t capacity)
{
    Batch batch = {actors, stride, count, order, quads, capacity, 0, 0};
    for (;;) {
        draw_quickly(&batch, character);
        if (batch.next == count)
            return batch.total;
        size_t room = batch.total < capacity ? capacity - batch.total : 0;
        batch.total +=
            draw_in_full(batch_actor(&batch, batch.next++), character, room > 0 ? quads + batch.total : NULL, room);
    }
}

size_t pantin_actor_draw(const PantinActor *actor, const PantinCharacter *character, PantinQuad *quads, size_t capacity)
{
    return pantin_actors_draw(actor, 0, 1, NULL, character, quads, capacity);
}
