// The game's part in a fight, and the meter that watches it.
#include "core/workspace/play/training.h"

enum { MOST_BOXES = 64, MOST_BLOWS = 16, USUAL_WIDTH = 16, USUAL_HEIGHT = 32 };
#define LONGEST_SHOVE 0.5 ///< px in a ms

void pn_fighter_size(const PnCharacter *character, double size[2])
{
    const PantinBodyInfo *body = pantin_character_body(character->runtime);
    size[0] = body && body->width > 0 ? body->width : USUAL_WIDTH;
    size[1] = body && body->height > 0 ? body->height : USUAL_HEIGHT;
}

static void part(PnRun *const runs[2], const double size[2])
{
    double at[2][3];
    for (int side = 0; side < 2; side++)
        pantin_actor_position(runs[side]->actor, runs[side]->character->runtime, at[side]);
    double overlap = size[0] - fabs(at[0][0] - at[1][0]);
    if (overlap <= 0 || fabs(at[0][1] - at[1][1]) >= size[0] / 2 || fabs(at[0][2] - at[1][2]) >= size[1] / 2)
        return;
    double shove = MIN(overlap / 2, LONGEST_SHOVE) * (at[0][0] > at[1][0] ? 1 : -1);
    for (int side = 0; side < 2; side++) {
        PantinLevel level;
        PantinContext context = pn_run_context(runs[side], &level);
        pantin_actor_move(runs[side]->actor, runs[side]->character->runtime, side ? -shove : shove, 0, 0, &context);
    }
}

static void count_blow(PnMeter *meter, int side, const char *move, const PantinHit *hit)
{
    bool goes_on = meter->sides[!side].reels && !hit->blocked && meter->sides[side].hits > 0;
    meter->sides[side].hits = hit->blocked ? 0 : goes_on ? meter->sides[side].hits + 1 : 1;
    meter->sides[side].damage = hit->damage + (goes_on ? meter->sides[side].damage : 0);
    meter->sides[!side].reels = true;
    meter->sides[0].freed = meter->sides[1].freed = -1;
    meter->move = move;
    meter->blocked = hit->blocked;
}

/// Both ways are tested before either is dealt, so that blows of the same moment both land.
static void strike(PnRun *const runs[2], PnMeter *meter)
{
    const PantinCharacter *character = runs[0]->character->runtime;
    struct {
        int side;
        guint number; ///< 0 for the fighter, or 1 + the index of an effect
        PantinActor *actor;
        const char *move;
        PantinHit hit;
    } blows[MOST_BLOWS];
    guint count = 0;
    for (int side = 0; side < 2; side++) {
        const PnRun *run = runs[side];
        for (guint number = 0; number <= run->effects->len && count < MOST_BLOWS; number++) {
            PantinActor *actor = number ? g_array_index(run->effects, PnEffect, number - 1).actor : run->actor;
            if (!pantin_actor_test_hit(actor, character, runs[!side]->actor, character, NULL, &blows[count].hit) ||
                !pantin_actor_mark_struck(actor, character, !side))
                continue;
            blows[count].side = side;
            blows[count].number = number;
            blows[count].actor = actor;
            blows[count++].move =
                pn_name(pantin_character_action(character, pantin_actor_action(actor, character))->name);
        }
    }
    PantinLevel level;
    for (guint i = 0; i < count; i++) {
        PantinContext context = pn_run_context(runs[blows[i].side], &level);
        context.actor = blows[i].number;
        pantin_actor_deal_hit(blows[i].actor, character, &blows[i].hit, &context);
    }
    for (guint i = 0; i < count; i++) {
        PnRun *victim = runs[!blows[i].side];
        PantinContext context = pn_run_context(victim, &level);
        pantin_actor_take_hit(victim->actor, character, &blows[i].hit, &context);
        count_blow(meter, blows[i].side, blows[i].move, &blows[i].hit);
    }
}

static bool has_box(const PnRun *run, PantinBoxKind kind)
{
    PantinBox boxes[MOST_BOXES];
    size_t count = pantin_actor_boxes(run->actor, run->character->runtime, boxes, MOST_BOXES);
    for (size_t i = 0; i < MIN(count, MOST_BOXES); i++)
        if (boxes[i].info->kind == (int32_t)kind)
            return true;
    return false;
}

/// As the frame-data table has it: in its first or travel action, or able to branch there. A held guard is free too.
static bool is_free(const PnRun *run)
{
    const PantinCharacter *character = run->character->runtime;
    int action = pantin_actor_action(run->actor, character);
    if (pantin_actor_stop_left(run->actor, character) > 0 || pantin_actor_stun_left(run->actor, character) > 0)
        return false;
    const int homes[] = {0, pantin_character_info(character)->travel_action};
    for (guint i = 0; i < G_N_ELEMENTS(homes); i++) {
        const PantinActionInfo *home = pantin_character_action(character, homes[i]);
        if (home && (action == homes[i] || pantin_actor_would_start(run->actor, character, home->name) != PANTIN_NONE))
            return true;
    }
    return pantin_character_action(character, action)->loop && has_box(run, PANTIN_BOX_GUARD);
}

static bool throws(const PnDocument *document, const PnFrame *frame)
{
    PN_EACH(PnEvent, event, frame->events) {
        const PnAction *effect = event->spawn ? pn_document_action(document, event->spawn) : NULL;
        for (guint i = 0; effect && i < effect->frames.count; i++)
            if (pn_frame_hit_box(effect->frames.at[i]))
                return true;
    }
    return false;
}

static PnDoing find_doing(const PnRun *run, bool reels, PnDoing before)
{
    const PnDocument *document = run->character->document;
    guint index = pantin_actor_action(run->actor, run->character->runtime);
    guint now = pantin_actor_frame(run->actor, run->character->runtime);
    if (has_box(run, PANTIN_BOX_HIT))
        return PN_DOING_ACTIVE;
    if (index >= document->actions.count || is_free(run))
        return PN_DOING_FREE;
    if (reels)
        return PN_DOING_STUN;
    PN_EACH(PnFrame, frame, document->actions.at[index]->frames) {
        if (frame_index >= now && (throws(document, frame) || (frame_index > now && pn_frame_hit_box(frame))))
            return frame_index == now ? PN_DOING_ACTIVE : PN_DOING_STARTUP;
    }
    return before == PN_DOING_ACTIVE || before == PN_DOING_RECOVERY ? PN_DOING_RECOVERY : PN_DOING_OTHER;
}

/// Adds the ms that now begins to the bars.
static void extend(PnMeter *meter)
{
    bool was_open = meter->is_open;
    meter->is_open = meter->sides[0].doing > PN_DOING_OTHER || meter->sides[1].doing > PN_DOING_OTHER;
    bool is_full = MAX(meter->sides[0].span_count, meter->sides[1].span_count) == PN_MOST_SPANS;
    for (int side = 0; side < 2 && meter->is_open; side++) {
        PnSpan *spans = meter->sides[side].spans;
        guint *count = &meter->sides[side].span_count;
        *count = was_open && !is_full ? *count : 0;
        if (*count == 0 || spans[*count - 1].doing != meter->sides[side].doing)
            spans[(*count)++] = (PnSpan){meter->sides[side].doing};
        spans[*count - 1].length += PANTIN_TICKS_PER_MS;
    }
}

void pn_fight(PnRun *const runs[2], const double size[2], PnMeter *meter)
{
    const PantinCharacter *character = runs[0]->character->runtime;
    part(runs, size);
    strike(runs, meter);
    for (int side = 0; side < 2; side++) {
        meter->sides[side].doing = find_doing(runs[side], meter->sides[side].reels, meter->sides[side].doing);
        if (meter->sides[side].doing != PN_DOING_FREE)
            continue;
        meter->sides[side].reels = false;
        meter->sides[side].freed = meter->sides[side].freed < 0 ? runs[side]->now : meter->sides[side].freed;
    }
    if (pantin_actor_stop_left(runs[0]->actor, character) == 0 ||
        pantin_actor_stop_left(runs[1]->actor, character) == 0)
        extend(meter);
    if (meter->move && meter->sides[0].freed >= 0 && meter->sides[1].freed >= 0) {
        meter->advantage[meter->blocked].ticks = meter->sides[1].freed - meter->sides[0].freed;
        meter->advantage[meter->blocked].move = g_steal_pointer(&meter->move);
    }
}
