// A rabbit boxer for a side view: jumps, a combo, a throw, a block, a fireball, a charged blow and a launcher.
#include "data/samples/generator/moves.h"
#include "data/samples/generator/sample.h"

static const Garment garments[] = {
    {"body", "rabbit", draw_rabbit, FIT_BODY},
    {"effects", "fire", NULL, FIT_EFFECT},
    {"coat", "blue jacket", draw_blue_jacket, FIT_OVER},
    {"coat", "orange vest", draw_orange_vest, FIT_OVER},
    {"headband", "red", draw_headband, FIT_OVER},
    {"gloves", "red", draw_gloves, FIT_OVER},
    {0},
};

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
    add_branches(&sample_frame(sample, "land", 1)->branches, "jump super-jump attack>jab");
    for (guint frame = 2; frame <= 3; frame++) {
        add_branches(&sample_frame(sample, "jab", frame)->branches, "attack>cross");
        add_branches(&sample_frame(sample, "cross", frame)->branches, "attack>high-kick");
    }
    pn_names_add(&sample_frame(sample, "hurt", 0)->ignores, &pn_name_schema, "hit");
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
    add_branches(&sample_frame(sample, "jump", 3)->branches, "attack>flying-kick");

    PnAction *super_jump = share_art(sample, "jump", "super-jump");
    for (guint frame = 0; frame < super_jump->frames.count; frame++) {
        PnFrame *higher = PN_EDIT(super_jump->frames, frame);
        higher->duration += frame == 0 ? 70 : 30;
        higher->offset[2] *= 2;
    }
}

/// The box that stops blows covers the front of the body.
static void add_guard(PnAction *action)
{
    for (guint frame = 0; frame < action->frames.count; frame++) {
        PnPose *pose = pn_frame_edit_pose(PN_EDIT(action->frames, frame), 0);
        PnBox *guard = pn_list_insert(&pose->boxes.any, 1, pn_node_duplicate(pose->boxes.at[0]));
        guard->name = pn_name("guard");
        guard->kind = PN_BOX_GUARD;
        guard->size[0] += 4;
    }
}

static void add_fireball(Sample *sample)
{
    PnInputCommand *command = pn_list_add(&sample->document->commands.any, &pn_input_command_schema);
    command->name = pn_name("fireball");
    command->within = 400;
    for (const char *const *step = (const char *const[]){"down", "down-forward", "forward", "attack", NULL}; *step;
         step++)
        ((PnName *)pn_list_add(&command->steps, &pn_name_schema))->name = pn_name(*step);

    PnAction *flame = sample_action(sample, "flame");
    flame->motion = PN_MOTION_SMOOTH;
    flame->fixed_speed = true;
    add_reaction(&flame->reactions, "*", "burst");
    for (guint frame = 0; frame < flame->frames.count; frame++) {
        PnBox *box = pn_list_add(&pn_frame_edit_pose(PN_EDIT(flame->frames, frame), 0)->boxes.any, &pn_box_schema);
        box->name = pn_name("fire");
        box->kind = PN_BOX_HIT;
        box->at[0] = box->at[1] = -6;
        box->size[0] = box->size[1] = box->damage = 12;
    }
}

/// It winds up for as long as the button is down, and glows once it is ready.
static void add_charged_blow(Sample *sample)
{
    PnAction *charge = sample_action(sample, "charge");
    charge->loop_from = 1;
    charge->lock_facing = true;
    sample_frame(sample, "charge", 1)->flash = 0x704010;
    PnBranch *full = add_branches(&charge->branches, "smash");
    full->lifted = pn_name("heavy");
    full->held_for = charge->frames.at[0]->duration;
    add_branches(&charge->branches, "cross")->lifted = pn_name("heavy");
}

static void add_special_moves(Sample *sample)
{
    add_branches(&sample_action(sample, "retreat")->branches, "@footwork jump super-jump attack>jab throw");
    for (const char *const *name = (const char *const[]){"idle", "walk", "run", "retreat", NULL}; *name; name++) {
        PnBranches *branches = &sample_action(sample, *name)->branches;
        add_condition(add_branches(branches, "heavy>uppercut"))->down = pn_name("down");
        add_branches(branches, "heavy>charge fireball block back>retreat");
    }
    for (const char *const *name = (const char *const[]){"flinch", "fireball", "smash", "uppercut", NULL}; *name;
         name++) {
        sample_action(sample, *name)->next = pn_name("idle");
        sample_action(sample, *name)->lock_facing = true;
    }
    add_branches(&sample_action(sample, "block")->branches, "@footwork back>retreat");
    add_guard(sample_action(sample, "block"));
    add_guard(sample_action(sample, "flinch"));
    add_branches(&sample_frame(sample, "uppercut", 2)->branches, "jump")->after_hit = true;
    add_fireball(sample);
    add_charged_blow(sample);

    PnAction *tumble = sample_action(sample, "tumble");
    tumble->loop_from = 1;
    tumble->lock_facing = true;
    add_reaction(&tumble->reactions, "ground", "land");
    add_reaction(&tumble->reactions, "hit", "air-hurt");
    add_reaction(&sample->document->reactions, "launch", "tumble");
    add_reaction(&sample->document->reactions, "blocked", "flinch");
    add_reaction(&sample->document->reactions, "ledge", "fall");
}

static void add_hit_data(Sample *sample)
{
    static const struct {
        const char *action;
        double stop, stun, away, up;
    } blows[] = {
        {"jab", 50, 340, 60},           {"cross", 60, 400, 80},  {"high-kick", 90, 400, 200},
        {"flying-kick", 70, 400, 140},  {"flame", 60, 360, 140}, {"smash", 130, 500, 220, 220},
        {"uppercut", 90, 500, 50, 400},
    };
    for (guint i = 0; i < G_N_ELEMENTS(blows); i++) {
        PnAction *action = sample_action(sample, blows[i].action);
        for (guint frame = 0; frame < action->frames.count; frame++) {
            if (!pn_frame_hit_box(action->frames.at[frame]))
                continue;
            PnPose *pose = pn_frame_edit_pose(PN_EDIT(action->frames, frame), 0);
            PnBox *box = PN_EDIT(pose->boxes, pose->boxes.count - 1);
            box->chip = floor(box->damage / 6);
            box->hit_stop = blows[i].stop;
            box->stun = blows[i].stun;
            box->block_stun = blows[i].stun / 2;
            box->knockback[0] = blows[i].away;
            box->knockback[1] = blows[i].up;
            box->block_knockback[0] = 100;
            box->reaction = blows[i].up > 0 ? pn_name("launch") : NULL;
        }
    }
    for (const char *const *name = (const char *const[]){"hurt", "air-hurt", "tumble", NULL}; *name; name++)
        sample_frame(sample, *name, 0)->flash = 0xffffff;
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
    add_body(sample, 1200, 70);
    add_special_moves(sample);
    add_hit_data(sample);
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
    add_binding(sample, "heavy", "f");
    add_binding(sample, "block", "b");
    return true;
}
