// A cat with a sword, for a platformer: a body, a jump as high as the button is held, a second jump, a dash and a
// combo.
#include "data/samples/generator/moves.h"
#include "data/samples/generator/sample.h"

static const Garment garments[] = {
    {"body", "cat", draw_cat, FIT_BODY},     {"coat", "gi", draw_gi, FIT_OVER},
    {"scarf", "long", draw_scarf, FIT_OVER}, {"weapon", "sword", draw_sword, FIT_OVER},
    {"effects", "dust", NULL, FIT_EFFECT},   {0},
};

static void add_variable(Sample *sample, const char *name, const char *used_by)
{
    PnVariable *variable = pn_list_add(&sample->document->variables.any, &pn_variable_schema);
    variable->name = pn_name(name);
    variable->value = 1;
    PnVariableChange *use = pn_list_add(&sample_frame(sample, used_by, 0)->changes.any, &pn_variable_change_schema);
    PnVariableChange *refill = pn_list_add(&sample_frame(sample, "land", 0)->changes.any, &pn_variable_change_schema);
    use->variable = refill->variable = variable->name;
    use->add = -1;
    refill->to = 1;
}

static void spend(PnBranch *branch, const char *variable)
{
    PnCondition *condition = add_condition(branch);
    condition->variable = pn_name(variable);
    condition->at_least = 1;
}

static void add_jump(Sample *sample, const char *name, double speed)
{
    memcpy(sample_frame(sample, name, 0)->launch, (double[]){0, 0, speed}, sizeof(double[3]));
    sample_action(sample, name)->release_cut = 0.45;
    add_reaction(&sample_action(sample, name)->reactions, "apex", "fall");
}

static void add_air_moves(Sample *sample)
{
    add_jump(sample, "jump", 420);
    add_jump(sample, "double-jump", 360);
    for (const char *const *name = (const char *const[]){"jump", "double-jump", "fall", NULL}; *name; name++) {
        PnBranches *branches = &sample_action(sample, *name)->branches;
        if (g_str_equal(*name, "fall"))
            add_condition(add_branches(branches, "jump"))->footing = PN_FOOTING_GROUNDED;
        spend(add_branches(branches, "jump>double-jump"), "air jumps");
        spend(add_branches(branches, "dash"), "dashes");
        add_branches(branches, "attack>air-slash");
    }
    // On the ground, a fall lands at once, so these may end anywhere.
    for (const char *const *name = (const char *const[]){"dash", "air-slash", "hurt", NULL}; *name; name++) {
        sample_action(sample, *name)->next = pn_name("fall");
        sample_action(sample, *name)->lock_facing = true;
    }
    add_reaction(&sample_action(sample, "fall")->reactions, "ground", "land");
    add_reaction(&sample->document->reactions, "ground", "land");
    add_reaction(&sample->document->reactions, "ledge", "fall");

    PnAction *dash = sample_action(sample, "dash");
    dash->gravity_scale = 0;
    add_reaction(&dash->reactions, "ledge", NULL);
    sample_frame(sample, "dash", 0)->invulnerable = sample_frame(sample, "dash", 1)->invulnerable = true;
    add_variable(sample, "air jumps", "double-jump");
    add_variable(sample, "dashes", "dash");
}

static void add_blow(Sample *sample, const char *name, const char *then, double away, double up)
{
    PnBox *box = sample_hit_box(sample, name);
    box->hit_stop = 5 * box->damage;
    box->stun = 300;
    box->knockback[0] = away;
    box->knockback[1] = up;
    for (guint frame = 2; then && frame <= 3; frame++)
        add_branches(&sample_frame(sample, name, frame)->branches, then);
}

static void add_ground_moves(Sample *sample)
{
    add_branches(&sample_action(sample, "idle")->branches, "run jump dash attack>slash");
    add_branches(&sample_action(sample, "run")->branches, "idle jump dash attack>slash");
    add_branches(&sample_action(sample, "land")->branches, "run jump attack>slash");
    sample_action(sample, "land")->next = pn_name("idle");
    for (const char *const *name = (const char *const[]){"slash", "rising-slash", "thrust", NULL}; *name; name++) {
        sample_action(sample, *name)->next = pn_name("idle");
        sample_action(sample, *name)->lock_facing = true;
    }
    add_blow(sample, "slash", "attack>rising-slash jump dash", 100, 0);
    add_blow(sample, "rising-slash", "attack>thrust jump dash", 120, 0);
    add_blow(sample, "thrust", NULL, 200, 220);
    add_blow(sample, "air-slash", NULL, 140, 120);
    sample_frame(sample, "hurt", 0)->flash = 0xffffff;
    add_reaction(&sample->document->reactions, "hit", "hurt");
}

/// One jump reaches the low platform, and the high one takes two.
static void add_level(Sample *sample)
{
    static const struct {
        double left, top, width, height;
        bool one_way;
    } solids[] = {
        {-200, 240, 24, 240}, {-176, 32, 64, 32}, {50, 60, 72, 8, true}, {-90, 116, 72, 8, true},
        {190, 48, 48, 48},    {290, 150, 90, 16}, {380, 240, 24, 240},
    };
    for (guint i = 0; i < G_N_ELEMENTS(solids); i++) {
        PnSolid *solid = pn_list_add(&sample->document->level.any, &pn_solid_schema);
        memcpy(solid->at, (double[]){solids[i].left, solids[i].top}, sizeof solid->at);
        memcpy(solid->size, (double[]){solids[i].width, solids[i].height}, sizeof solid->size);
        solid->one_way = solids[i].one_way;
    }
}

bool build_platformer(Sample *sample, GError **error)
{
    PnDocument *document = sample->document;
    document->perspective = PN_SIDE_VIEW;
    document->facing_count = 2;
    document->mirrored = 1 << 1;
    document->input_buffer = 120;
    document->pace = PN_PACE_CADENCE;
    document->motion = PN_MOTION_SMOOTH;
    document->travel = pn_name("run");
    sample->moves = platformer_moves;
    sample->garments = garments;
    sample->body = draw_cat;
    sample_add_actions(sample);

    PnBody *body = add_body(sample, 1200, 160);
    body->max_fall = 480;
    body->friction = 1800;
    body->coyote_time = 90;
    add_ground_moves(sample);
    add_air_moves(sample);
    add_level(sample);
    add_outfit(sample, "hero");
    PnOutfit *rival = add_outfit(sample, "rival");
    add_choice(rival, "body", "cat")->tint = 0xffc890;
    add_choice(rival, "coat", "gi")->tint = 0xff70d0;
    add_choice(rival, "scarf", "long")->tint = 0xff6060;
    add_binding(sample, "jump", "space");
    add_binding(sample, "attack", "x");
    add_binding(sample, "dash", "c");
    return sample_draw_sheets(sample, error) && add_footstep_sound(sample, "run", error);
}
