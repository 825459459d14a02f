#include "core/moves/frame-data.h"

#include "core/export/export.h"

/// A side that is not free after this many seconds never is.
enum { LONGEST = 10 };

/// One use of a move.
typedef struct {
    const PnCharacter *character;
    const PantinCharacter *runtime;
    const PnLook *look;
    double rate;
    int action;
    int effect;                ///< that was spawned in this frame, or PANTIN_NONE
    int first, last;           ///< the active frames, or -1
    int free_at, twin_free_at; ///< or -1
    int invulnerable;
    double damage, chip;
    bool stuns_guard;
} Bout;

typedef enum { MISSES, LANDS, IS_BLOCKED } Outcome;

static PantinActor *actor_new(const Bout *bout)
{
    PantinActor *actor = pn_character_actor(bout->character);
    if (bout->look)
        pn_character_dress(bout->character, actor, bout->look);
    return actor;
}

static const PantinBoxInfo *box_now(const Bout *bout, const PantinActor *actor, PantinBoxKind kind)
{
    PantinBox boxes[PN_MAX_MARKS];
    size_t count = MIN(pantin_actor_boxes(actor, bout->runtime, boxes, PN_MAX_MARKS), PN_MAX_MARKS);
    for (size_t i = 0; i < count; i++)
        if (boxes[i].info->kind == (int32_t)kind)
            return boxes[i].info;
    return NULL;
}

/// The first box of a kind in any frame of an action, or NULL.
static const PantinBoxInfo *box_in(const Bout *bout, int action, PantinBoxKind kind)
{
    g_autofree PantinActor *actor = actor_new(bout);
    const PantinBoxInfo *box = NULL;
    for (int frame = 0; !box && frame < pantin_character_action(bout->runtime, action)->frame_count; frame++) {
        pantin_actor_seek(actor, bout->runtime, action, frame, 0);
        box = box_now(bout, actor, kind);
    }
    return box;
}

static void on_event(PantinContext *context, PantinActor *actor G_GNUC_UNUSED, const PantinEvent *event)
{
    Bout *bout = context->user;
    int effect = pantin_event_effect(bout->runtime, event);
    bout->effect = effect == PANTIN_NONE ? bout->effect : effect;
}

static bool is_free(const PantinCharacter *runtime, const PantinActor *actor)
{
    int travel = pantin_character_info(runtime)->travel_action;
    if (pantin_actor_stop_left(actor, runtime) || pantin_actor_stun_left(actor, runtime))
        return false;
    return pantin_actor_action(actor, runtime) == 0 || pantin_actor_action(actor, runtime) == travel ||
           pantin_actor_would_start(actor, runtime, pantin_character_action(runtime, 0)->name) != PANTIN_NONE ||
           (travel != PANTIN_NONE &&
            pantin_actor_would_start(actor, runtime, pantin_character_action(runtime, travel)->name) != PANTIN_NONE);
}

/// Whether the move has run out, though nothing follows it.
static bool is_over(const Bout *bout, const PantinActor *actor)
{
    return pantin_actor_frame_left(actor, bout->runtime) == 0 && pantin_actor_grounded(actor, bout->runtime) &&
           !pantin_actor_stop_left(actor, bout->runtime);
}

/// @param actor NULL for a projectile, whose hit stop does not hold its parent
static void swing(Bout *bout, const PantinBoxInfo *box, Outcome outcome, PantinActor *actor, PantinActor *twin)
{
    PantinHit hit = {box, 0, {1, 0}, .blocked = outcome == IS_BLOCKED};
    bout->damage += box->damage;
    bout->chip += box->rules->chip;
    bout->stuns_guard |= box->rules->block_stun > 0;
    if (outcome != MISSES)
        pantin_actor_take_hit(twin, bout->runtime, &hit, NULL);
    if (outcome != MISSES && actor)
        pantin_actor_deal_hit(actor, bout->runtime, &hit, NULL);
}

/// @param swings how many must be over before either side counts as free
/// @return how many swings there were
static int fight(Bout *bout, Outcome outcome, int guard, int swings)
{
    const PantinCharacter *runtime = bout->runtime;
    g_autofree PantinActor *actor = actor_new(bout);
    g_autofree PantinActor *twin = actor_new(bout);
    PantinContext context;
    pantin_context_defaults(&context, sizeof context);
    context.listener = on_event;
    context.user = bout;
    bout->effect = bout->first = bout->last = bout->free_at = bout->twin_free_at = -1;
    if (outcome == IS_BLOCKED)
        pantin_actor_play(twin, runtime, guard, NULL);
    pantin_actor_play(actor, runtime, bout->action, &context);
    int seen = 0, drawing = 0;
    uint32_t starts = pantin_actor_starts(actor, runtime);
    bool was_active = false, loops = pantin_character_action(runtime, bout->action)->loop;
    for (int frame = 0; frame <= LONGEST * bout->rate; frame++) {
        bool is_same = pantin_actor_starts(actor, runtime) == starts;
        bool ended = is_over(bout, actor) || (loops && is_same && pantin_actor_frame(actor, runtime) < drawing);
        drawing = pantin_actor_frame(actor, runtime);
        const PantinBoxInfo *own = ended ? NULL : box_now(bout, actor, PANTIN_BOX_HIT);
        const PantinBoxInfo *box = own || bout->effect < 0 ? own : box_in(bout, bout->effect, PANTIN_BOX_HIT);
        if (box && bout->free_at >= 0 && is_same && outcome == MISSES)
            bout->free_at = -1; // it could have been cancelled, but was not over
        if (box && bout->free_at < 0) {
            bout->first = bout->first < 0 ? frame : bout->first;
            bout->last = frame;
            if (!was_active) {
                swing(bout, box, outcome, own ? actor : NULL, twin);
                seen++;
            }
        } else if (bout->free_at < 0 && seen >= swings && (ended || is_free(runtime, actor))) {
            bout->free_at = frame;
        }
        if (bout->twin_free_at < 0 && seen >= swings && is_free(runtime, twin))
            bout->twin_free_at = frame;
        if (bout->free_at >= 0 && bout->twin_free_at >= 0 && (ended || !is_same))
            break;
        int playing = pantin_actor_action(actor, runtime);
        bout->invulnerable += !ended && pantin_character_frame_rules(runtime, playing, drawing)->invulnerable;
        was_active = own != NULL;
        bout->effect = PANTIN_NONE;
        PantinTicks ticks = llround((frame + 1) * (double)PANTIN_TICKS_PER_SECOND / bout->rate) -
                            llround(frame * (double)PANTIN_TICKS_PER_SECOND / bout->rate);
        pantin_actor_update(actor, runtime, ticks, &context);
        pantin_actor_update(twin, runtime, ticks, NULL);
    }
    return seen;
}

static double advantage(Bout bout, Outcome outcome, int guard, int swings)
{
    fight(&bout, outcome, guard, swings);
    return bout.free_at < 0 || bout.twin_free_at < 0 ? NAN : (double)(bout.twin_free_at - bout.free_at);
}

static PnFrameData measure(Bout bout, int guard)
{
    PnFrameData row = {bout.action, pn_name(pantin_character_action(bout.runtime, bout.action)->name)};
    for (int column = 0; column < PN_DATA_COLUMNS; column++)
        row.value[column] = NAN;
    int swings = fight(&bout, MISSES, 0, 0);
    if (bout.free_at >= 0)
        row.value[PN_DATA_TOTAL] = bout.free_at;
    if (bout.invulnerable)
        row.value[PN_DATA_INVULNERABLE] = bout.invulnerable;
    if (!swings)
        return row;
    row.value[PN_DATA_STARTUP] = bout.first;
    row.value[PN_DATA_ACTIVE] = bout.last - bout.first + 1;
    row.value[PN_DATA_RECOVERY] = row.value[PN_DATA_TOTAL] - bout.last - 1;
    row.value[PN_DATA_DAMAGE] = bout.damage;
    row.value[PN_DATA_CHIP] = bout.chip;
    row.value[PN_DATA_ON_HIT] = advantage(bout, LANDS, 0, swings);
    if (guard || bout.stuns_guard)
        row.value[PN_DATA_ON_BLOCK] = advantage(bout, IS_BLOCKED, guard, swings);
    return row;
}

/// Marks the actions that another spawns.
static bool *find_effects(const PantinCharacter *runtime)
{
    int count = pantin_character_info(runtime)->action_count;
    bool *effects = g_new0(bool, count);
    for (int action = 0; action < count; action++) {
        for (int frame = 0; frame < pantin_character_action(runtime, action)->frame_count; frame++) {
            PantinSpan events = pantin_character_frame(runtime, action, frame)->events;
            for (int i = 0; i < events.count; i++) {
                PantinEvent event = {.action = action, .info = pantin_character_event(runtime, events.first + i)};
                int effect = pantin_event_effect(runtime, &event);
                if (effect != PANTIN_NONE)
                    effects[effect] = true;
            }
        }
    }
    return effects;
}

GArray *pn_frame_data_measure(const PnCharacter *character, double rate, const PnLook *look)
{
    Bout bout = {character, character->runtime, look, rate};
    int count = pantin_character_info(bout.runtime)->action_count, guard = 0;
    g_autofree bool *effects = find_effects(bout.runtime);
    for (int action = 1; action < count && !guard; action++)
        guard =
            pantin_character_action(bout.runtime, action)->loop && box_in(&bout, action, PANTIN_BOX_GUARD) ? action : 0;
    GArray *rows = g_array_new(false, false, sizeof(PnFrameData));
    for (; bout.action < count; bout.action++) {
        if (effects[bout.action] ||
            (pantin_character_action(bout.runtime, bout.action)->loop && !box_in(&bout, bout.action, PANTIN_BOX_HIT)))
            continue;
        PnFrameData row = measure(bout, guard);
        g_array_append_val(rows, row);
    }
    return rows;
}

char *pn_frame_data_to_csv(const GArray *rows)
{
    GString *table = g_string_new("move,startup,active,recovery,total,invulnerable,damage,chip,on hit,on block\n");
    for (guint i = 0; i < rows->len; i++) {
        const PnFrameData *row = &g_array_index(rows, PnFrameData, i);
        pn_csv_append_field(table, row->name, ',');
        for (int column = 0; column < PN_DATA_COLUMNS; column++) {
            char digits[G_ASCII_DTOSTR_BUF_SIZE];
            if (!isnan(row->value[column]))
                g_string_append(table, g_ascii_formatd(digits, sizeof digits, "%.12g", row->value[column]));
            g_string_append_c(table, column + 1 < PN_DATA_COLUMNS ? ',' : '\n');
        }
    }
    return g_string_free(table, false);
}
