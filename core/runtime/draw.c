// The draw list.
#include "draw.h"
#include "wardrobe.h"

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
static bool dress(const PantinCharacter *character, const PnrPose *pose, PnrPlace place, const PnrWorn *wardrobe,
                  const PnrDetail *details, PantinQuad *quad)
{
    PnrWorn worn = wardrobe[place.layer];
    if (details) {
        if (!pnr_detailed_cel(character, pose->row, place.layer, details[place.layer], quad))
            return false;
    } else {
        const PantinQuad *cel = pnr_slot_cel(character, pose->row + place.first_slot + (int32_t)(worn >> 24));
        if (!cel)
            return false;
        *quad = *cel;
    }
    tint(quad, quad, worn);
    return true;
}

static void bake_list(PantinCharacter *character, const PnrPose *pose, const PnrWorn *wardrobe,
                      const PnrDetail *details, int32_t list)
{
    PnrBaked *baked = &character->baked;
    int32_t layer_count = character->head.info.layer_count;
    PantinQuad *quads = &baked->quads[list * layer_count];
    PnrPlace room[PNR_MAX_LAYERS];
    const PnrPlace *order = pnr_worn_order(character, pose, details, room);
    uint16_t count = 0;
    for (int32_t i = 0; i < layer_count; i++)
        if (dress(character, pose, order[i], wardrobe, details, &quads[count]))
            baked->can_retint &= quads[count++].layer == order[i].layer;
    baked->counts[list] = count;
}

void pnr_bake(PantinCharacter *character)
{
    PnrBaked *baked = &character->baked;
    baked->can_retint = !character->has_tinted_cels;
    for (int32_t outfit = 0; outfit < baked->outfit_count; outfit++) {
        PnrWorn wardrobe[PNR_MAX_LAYERS];
        PnrDetail room[PNR_MAX_LAYERS], *details = character->has_details ? room : NULL;
        pnr_put_on_outfit(character, outfit, wardrobe, details);
        for (int32_t pose = 0; pose < character->counts[PNR_POSES]; pose++)
            bake_list(character, &character->poses[pose], wardrobe, details, pose * baked->outfit_count + outfit);
    }
}

/// Serves any actor and any capacity.
static PNR_NEVER_INLINE size_t draw_in_full(const PantinActor *actor, const PantinCharacter *character,
                                            PantinQuad *quads, size_t capacity)
{
    if (!pnr_belongs(actor, character))
        return 0;
    const PnrPose *pose = pnr_pose(character, pnr_frame(actor, character), actor->facing);
    double position[3], screen[2];
    pantin_actor_position(actor, character, position);
    pantin_project(character->head.info.perspective, position, screen);
    PnrTransform transform = pnr_doll_transform(actor, character);
    double red = pantin_actor_property(actor, character, PANTIN_PROPERTY_RED),
           green = pantin_actor_property(actor, character, PANTIN_PROPERTY_GREEN),
           blue = pantin_actor_property(actor, character, PANTIN_PROPERTY_BLUE),
           alpha = pantin_actor_property(actor, character, PANTIN_PROPERTY_ALPHA);
    const PnrDetail *details = pnr_details(actor, character);
    PnrPlace room[PNR_MAX_LAYERS];
    const PnrPlace *order = pnr_worn_order(character, pose, details, room);
    size_t count = 0;
    for (int32_t i = 0; i < character->head.info.layer_count; i++) {
        PantinQuad quad;
        if (!dress(character, pose, order[i], actor->worn, details, &quad) || count++ >= capacity)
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

/// How to draw one actor.
typedef struct {
    PnrShift shift;
    const PantinQuad *baked; ///< its finished list; NULL if its parts are no baked outfit's
    size_t count;            ///< of the quads that show in that list
    const PantinActor *actor;
    const PnrPose *pose; ///< where there is no list
} Plan;

PNR_NEVER_INLINE PnrShift pnr_glided_shift(const PantinActor *actor, const PantinCharacter *character, double ground)
{
    double position[3];
    pantin_actor_position(actor, character, position);
    return pnr_screen_shift(position, ground);
}

static PNR_ALWAYS_INLINE void make_plan(Plan *restrict plan, const PantinActor *actor, const PantinCharacter *character,
                                        double ground)
{
    plan->shift = pnr_actor_shift(actor, character, ground);
    const PnrBaked *baked = &character->baked;
    plan->actor = actor;
    if (PNR_RARELY(!pnr_is_baked(actor))) {
        plan->baked = NULL;
        plan->pose = pnr_pose(character, pnr_frame(actor, character), actor->facing);
        PNR_PREFETCH(actor->worn);
        PNR_PREFETCH(character->slots + plan->pose->row);
        return;
    }
    if (PNR_RARELY(actor->retinted))
        PNR_PREFETCH(actor->worn);
    size_t list = pnr_baked_list(actor, pnr_frame(actor, character), baked, character->head.info.facing_count);
    plan->baked = baked->quads + list * (size_t)character->head.info.layer_count;
    plan->count = baked->counts[list];
    PNR_PREFETCH(plan->baked);
}

/// @param later a list that will be needed soon: the draw list pushes the art out of the cache as it grows
static PNR_ALWAYS_INLINE void copy_list(PantinQuad *quad, const PantinQuad *cel, size_t count, PnrShift shift,
                                        const PantinQuad *later)
{
    for (; count >= 8; count -= 8, quad += 8, cel += 8, later += 8) {
        for (size_t offset = 0; offset < 8 * sizeof *later; offset += PNR_CACHE_LINE)
            PNR_PREFETCH((const char *)later + offset);
        pnr_copy_pair(quad, cel, shift);
        pnr_copy_pair(quad + 2, cel + 2, shift);
        pnr_copy_pair(quad + 4, cel + 4, shift);
        pnr_copy_pair(quad + 6, cel + 6, shift);
    }
    for (; count >= 2; count -= 2, quad += 2, cel += 2, later += 2) {
        PNR_PREFETCH(later);
        pnr_copy_pair(quad, cel, shift);
    }
    if (count > 0)
        pnr_copy_quad(quad, cel, shift, UINT32_MAX);
}

/// Tinting a white cel, as nearly all are, is only masking its colour.
static PNR_ALWAYS_INLINE PantinQuad *copy_worn(PantinQuad *quad, const Plan *plan, const PantinCharacter *character,
                                               bool has_tinted_cels)
{
    const PnrPlace *place = character->orders + plan->pose->order, *end = place + character->head.info.layer_count;
    const int32_t *row = character->slots + plan->pose->row;
    const char *cels = (const char *)character->cels;
    const PnrWorn *wardrobe = plan->actor->worn;
    const PnrShift shift = plan->shift;
    for (; place < end; place++) {
        PnrWorn worn = wardrobe[place->layer];
        ptrdiff_t slot = row[(uint32_t)place->first_slot + (worn >> 24)];
        const PantinQuad *cel = (const PantinQuad *)(cels + slot);
        pnr_copy_quad(quad, cel, shift, worn);
        if (has_tinted_cels && (cel->red & cel->green & cel->blue) != 0xff)
            tint(quad, cel, worn);
        quad = (PantinQuad *)((char *)quad + (slot < 0 ? 0 : sizeof *quad));
    }
    return quad;
}

static PNR_NEVER_INLINE PantinQuad *draw_detailed(PantinQuad *quads, const Plan *plan, const PantinCharacter *character)
{
    const PnrDetail *details = pnr_details(plan->actor, character);
    PnrPlace room[PNR_MAX_LAYERS];
    const PnrPlace *order = pnr_worn_order(character, plan->pose, details, room);
    PantinQuad cel;
    for (int32_t i = 0; i < character->head.info.layer_count; i++)
        if (dress(character, plan->pose, order[i], plan->actor->worn, details, &cel))
            pnr_copy_quad(quads++, &cel, plan->shift, UINT32_MAX);
    return quads;
}

static PNR_NEVER_INLINE PantinQuad *draw_worn(PantinQuad *quads, const Plan *plan, const PantinCharacter *character)
{
    if (PNR_RARELY(character->has_details))
        return draw_detailed(quads, plan, character);
    // The compiler makes a loop for each answer.
    return character->has_tinted_cels ? copy_worn(quads, plan, character, true)
                                      : copy_worn(quads, plan, character, false);
}

/// @param quads has room for every layer
/// @param later a baked list that will be needed soon, or NULL
/// @return the end of what shows
static PNR_ALWAYS_INLINE PantinQuad *follow_plan(PantinQuad *quads, const Plan *plan, const PantinCharacter *character,
                                                 const PantinQuad *later)
{
    if (PNR_RARELY(!plan->baked))
        return draw_worn(quads, plan, character);
    copy_list(quads, plan->baked, (size_t)character->head.info.layer_count, plan->shift, later ? later : plan->baked);
    if (PNR_RARELY(plan->actor->retinted))
        pnr_retint(quads, plan->baked, (size_t)character->head.info.layer_count, plan->actor->worn);
    return quads + plan->count;
}

enum {
    GROUP = 16,     ///< actors that are planned together, and then drawn
    LOOK_AHEAD = 2, ///< actors
};

/// Stops before an actor that is not plain.
/// @return how many it planned
static size_t plan_group(Plan *restrict plans, PnrCrowd crowd, size_t first, size_t count,
                         const PantinCharacter *character)
{
    const double ground = pnr_ground_scale(character->head.info.perspective);
    for (size_t i = 0; i < count; i++) {
        const PantinActor *actor = pnr_crowd_actor(crowd, first + i);
        if (PNR_RARELY(!pnr_is_plain(actor, character)))
            return i;
        make_plan(&plans[i], actor, character, ground);
    }
    return count;
}

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

size_t pantin_actors_draw(const PantinActor *actors, size_t stride, size_t count, const uint32_t *order,
                          const PantinCharacter *character, PantinQuad *quads, size_t capacity)
{
    const PnrCrowd crowd = {actors, stride, order};
    const size_t layer_count = (size_t)character->head.info.layer_count;
    size_t total = 0;
    for (size_t next = 0; next < count && layer_count > 0;) {
        Plan plans[GROUP + LOOK_AHEAD];
        size_t room = total < capacity ? capacity - total : 0;
        size_t end = next + least(count - next, room / layer_count);
        if (next < end) {
            PantinQuad *cursor = quads + total;
            next = pnr_draw_wide(&crowd, next, end, character, &cursor);
            total = (size_t)(cursor - quads);
            room = capacity - total;
            if (next == end)
                continue;
        }
        size_t planned = plan_group(plans, crowd, next, least(end - next, GROUP), character);
        if (planned == 0) {
            total += draw_in_full(pnr_crowd_actor(crowd, next++), character, room > 0 ? quads + total : NULL, room);
            continue;
        }
        next += planned;
        for (size_t i = 0; i < LOOK_AHEAD; i++)
            plans[planned + i].baked = NULL;
        PantinQuad *quad = quads + total;
        for (size_t i = 0; i < planned; i++) {
            if (next + i < count)
                PNR_PREFETCH(pnr_crowd_actor(crowd, next + i));
            quad = follow_plan(quad, &plans[i], character, plans[i + LOOK_AHEAD].baked);
        }
        total = (size_t)(quad - quads);
    }
    return total;
}

size_t pantin_actor_draw(const PantinActor *actor, const PantinCharacter *character, PantinQuad *quads, size_t capacity)
{
    if (PNR_RARELY(!actor || !character || !pnr_is_plain(actor, character) || capacity == 0 ||
                   capacity < (size_t)character->head.info.layer_count))
        return draw_in_full(actor, character, quads, capacity);
    Plan plan;
    make_plan(&plan, actor, character, pnr_ground_scale(character->head.info.perspective));
    return (size_t)(follow_plan(quads, &plan, character, NULL) - quads);
}
