// A rabbit boxer for a side view: jumps, a combo and a throw.
#include "data/samples/generator/moves.h"
#include "data/samples/generator/sample.h"

static const Garment garments[] = {
    {"body", "rabbit", draw_rabbit, FIT_BODY},
    {"coat", "blue jacket", draw_blue_jacket, FIT_OVER},
    {"coat", "orange vest", draw_orange_vest, FIT_OVER},
    {"headband", "red", draw_headband, FIT_OVER},
    {"gloves", "red", draw_gloves, FIT_OVER},
    {0},
};

static PnFrame *frame_of(Sample *sample, const char *action, guint frame)
{
    return PN_EDIT(sample_action(sample, action)->frames, frame);
}

/// A new action, placed after `original`, that shows the same cels.
static PnAction *share_art(Sample *sample, const char *original, const char *name)
{
    PnList *actions = &sample->document->actions.any;
    int index = pn_list_find(actions, original);
    PnAction *action = pn_list_insert(actions, index + 1, pn_node_duplicate(actions->at[index]));
    action->name = pn_name(name);
    return action;
}

static void add_standing_moves(Sample *sample)
{
    for (const char *const *name = (const char *const[]){"idle", "walk", "run", NULL}; *name; name++) {
        PnAction *action = sample_action(sample, *name);
        pn_names_add(&action->groups, &pn_name_schema, "footwork");
        add_branches(&action->branches, "@footwork jump super-jump attack>jab throw");
    }
    for (const char *const *name = (const char *const[]){"jab", "cross", "high-kick", "throw", "hurt", "land", NULL};
         *name; name++) {
        sample_action(sample, *name)->next = pn_name("idle");
        sample_action(sample, *name)->lock_facing = true;
    }
    add_branches(&frame_of(sample, "land", 1)->branches, "jump super-jump attack>jab");
    for (guint frame = 2; frame <= 3; frame++) {
        add_branches(&frame_of(sample, "jab", frame)->branches, "attack>cross");
        add_branches(&frame_of(sample, "cross", frame)->branches, "attack>high-kick");
    }
    pn_names_add(&frame_of(sample, "hurt", 0)->ignores, &pn_name_schema, "hit");
    add_reaction(&sample->document->reactions, "hit", "hurt");
}

static void make_airborne(PnAction *action)
{
    action->fixed_speed = action->lock_facing = true;
    action->motion = PN_MOTION_SMOOTH;
    action->next = action->loop ? NULL : pn_name("fall");
    add_reaction(&action->reactions, "ground", "land");
    add_reaction(&action->reactions, "hit", "air-hurt");
}

static void add_air_moves(Sample *sample)
{
    PnAction *air_hurt = share_art(sample, "hurt", "air-hurt");
    for (guint frame = 0; frame < air_hurt->frames.count; frame++) {
        PnFrame *knocked = PN_EDIT(air_hurt->frames, frame);
        knocked->offset[0] = -8;
        knocked->offset[2] = 4 - 6.0 * frame;
    }
    for (const char *const *name = (const char *const[]){"jump", "fall", "flying-kick", "air-hurt", NULL}; *name;
         name++)
        make_airborne(sample_action(sample, *name));
    add_reaction(&sample_action(sample, "flying-kick")->reactions, "wall", "fall");
    add_branches(&frame_of(sample, "jump", 3)->branches, "attack>flying-kick");

    PnAction *super_jump = share_art(sample, "jump", "super-jump");
    for (guint frame = 0; frame < super_jump->frames.count; frame++) {
        PnFrame *higher = PN_EDIT(super_jump->frames, frame);
        higher->duration += frame == 0 ? 70 : 30;
        higher->offset[2] *= 2;
    }
}

static void add_activities(Sample *sample)
{
    PnActivity *combo = add_activity(sample, "combo");
    add_play(combo, "jab")->chain = true;
    add_play(combo, "cross")->chain = true;
    add_play(combo, "high-kick");

    PnActivity *shadow_boxing = add_activity(sample, "shadow-boxing");
    shadow_boxing->loop = true;
    add_play(shadow_boxing, "walk")->times = 2;
    add_step(shadow_boxing)->activity = combo->name;
    add_play(shadow_boxing, "idle")->span = 500;
    add_step(shadow_boxing)->turn = 180;
}

bool build_fighter(Sample *sample, GError **error)
{
    PnDocument *document = sample->document;
    document->perspective = PN_SIDE_VIEW;
    document->facing_count = 2;
    document->mirrored = 1 << 1;
    document->input_buffer = 120;
    document->pace = PN_PACE_CADENCE;
    sample->moves = fighter_moves;
    sample->garments = garments;
    sample->body = draw_rabbit;
    sample_add_actions(sample);
    if (!sample_draw_sheets(sample, error))
        return false;

    add_standing_moves(sample);
    add_air_moves(sample);
    add_activities(sample);
    add_choice(add_outfit(sample, "player one"), "coat", "blue jacket");
    PnOutfit *rival = add_outfit(sample, "player two");
    add_choice(rival, "body", "rabbit")->tint = 0xd2b496;
    add_choice(rival, "coat", "orange vest");
    add_binding(sample, "jump", "space");
    add_binding(sample, "super-jump", "v");
    add_binding(sample, "attack", "x");
    add_binding(sample, "throw", "c");
    add_binding(sample, "run", "z");
    return true;
}
