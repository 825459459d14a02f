// The fox adventurer and the bear guard, who share their moves and differ in perspective and wardrobe.
#include "data/samples/generator/moves.h"
#include "data/samples/generator/sample.h"

static const Garment fox_garments[] = {
    {"cape back", "red", draw_cape_back, FIT_BEHIND, "cape"},
    {"body", "fox", draw_fox, FIT_BODY},
    {"coat", "tunic", draw_tunic, FIT_OVER},
    {"coat", "jerkin", draw_jerkin, FIT_OVER},
    {"coat", "robe", draw_robe, FIT_OVER},
    {"cape front", "red", draw_cape_front, FIT_OVER, "cape"},
    {"hat", "feathered cap", draw_feathered_cap, FIT_HEAD},
    {"hat", "straw hat", draw_straw_hat, FIT_HEAD},
    {"hat", "wizard hat", draw_wizard_hat, FIT_HEAD},
    {"weapon", "sword", draw_sword, FIT_OVER},
    {"weapon", "axe", draw_axe, FIT_OVER},
    {"weapon", "staff", draw_staff, FIT_OVER},
    {0},
};

static const Garment bear_garments[] = {
    {"cape back", "red", draw_cape_back, FIT_BEHIND, "cape"},
    {"body", "bear", draw_bear, FIT_BODY},
    {"coat", "tabard", draw_tabard, FIT_OVER},
    {"coat", "breastplate", draw_breastplate, FIT_OVER},
    {"coat", "greatcoat", draw_greatcoat, FIT_OVER},
    {"cape front", "red", draw_cape_front, FIT_OVER, "cape"},
    {"hat", "kettle hat", draw_kettle_hat, FIT_HEAD},
    {"hat", "plumed helmet", draw_plumed_helmet, FIT_HEAD},
    {"hat", "beret", draw_beret, FIT_HEAD},
    {"weapon", "halberd", draw_halberd, FIT_OVER},
    {"weapon", "sword", draw_sword, FIT_OVER},
    {"weapon", "mace", draw_mace, FIT_OVER},
    {0},
};

static void name_order(PnNames *order, bool weapon_behind)
{
    static const char *const worn[] = {"coat", "cape front", "hat"};
    if (weapon_behind)
        pn_names_add(order, &pn_layer_name_schema, "weapon");
    for (guint i = 0; i < G_N_ELEMENTS(worn); i++)
        pn_names_add(order, &pn_layer_name_schema, worn[i]);
    pn_names_add(order, &pn_layer_name_schema, "weapon");
}

/// A facing orders the weapon as it is when standing; a pose says so only where it differs.
static void order_weapon(Sample *sample, int facing)
{
    Puppet standing = sample_pose(sample, &sample->moves[0], 0, facing);
    if (weapon_is_behind(&standing)) {
        PnOrder *order = pn_list_add(&sample->document->orders.any, &pn_order_schema);
        order->facing = facing;
        name_order(&order->layers, true);
    }
    for (const Move *move = sample->moves; move->name; move++) {
        for (guint frame = 0; frame < move_length(move); frame++) {
            Puppet puppet = sample_pose(sample, move, frame, facing);
            if (weapon_is_behind(&puppet) == weapon_is_behind(&standing))
                continue;
            PnPose *pose = pn_frame_edit_pose(PN_EDIT(sample_action(sample, move->name)->frames, frame), facing);
            name_order(&pose->order, weapon_is_behind(&puppet));
        }
    }
}

static void add_behaviour(Sample *sample)
{
    for (const char *const *name = (const char *const[]){"idle", "walk", "run", NULL}; *name; name++) {
        PnAction *action = sample_action(sample, *name);
        pn_names_add(&action->groups, &pn_name_schema, "footwork");
        add_branches(&action->branches, "@footwork attack throw");
    }
    for (const char *const *name = (const char *const[]){"attack", "throw", "hurt", NULL}; *name; name++) {
        sample_action(sample, *name)->next = pn_name("idle");
        sample_action(sample, *name)->lock_facing = true;
    }
    PnAction *die = sample_action(sample, "die");
    die->lock_facing = true;
    add_reaction(&die->reactions, "*", NULL);
    add_branches(&((PnFrame *)PN_EDIT(die->frames, die->frames.count - 1))->branches, "revive>idle");
    add_reaction(&sample->document->reactions, "hit", "hurt");
    add_reaction(&sample->document->reactions, "death", "die");
    add_binding(sample, "attack", "x");
    add_binding(sample, "throw", "c");
    add_binding(sample, "run", "z");
    add_binding(sample, "revive", "r");

    PnActivity *patrol = add_activity(sample, "patrol");
    patrol->loop = true;
    add_play(patrol, "walk")->times = 3;
    add_play(patrol, "idle")->span = 600;
    add_step(patrol)->turn = 90;
}

static PnOutfit *dress(Sample *sample, const char *name, const char *hat, const char *weapon, bool caped)
{
    PnOutfit *outfit = add_outfit(sample, name);
    add_choice(outfit, "cape back", caped ? "red" : NULL);
    add_choice(outfit, "cape front", caped ? "red" : NULL);
    add_choice(outfit, "hat", hat);
    add_choice(outfit, "weapon", weapon);
    return outfit;
}

static PnLayerRange *add_range(PnRandom *random, const char *layer, bool any_part)
{
    PnLayerRange *range = pn_list_add(&random->layers.any, &pn_layer_range_schema);
    range->layer = pn_name(layer);
    range->any_part = any_part;
    return range;
}

static void add_random_ranges(Sample *sample)
{
    PnRandom *random = pn_node_new(&pn_random_schema);
    random->vary_speed[0] = -0.15;
    random->vary_speed[1] = 0.2;
    add_range(random, "body", false)->tint_to = 0xb4aab4;
    add_range(random, "coat", true);
    add_range(random, "hat", true)->bare = 0.2;
    add_range(random, "weapon", true);
    sample->document->random = random;
}

static bool build_armed(Sample *sample, GError **error)
{
    sample->document->pace = PN_PACE_CADENCE;
    sample->document->input_buffer = 120;
    sample->moves = armed_moves;
    sample_add_actions(sample);
    for (int facing = 0; facing < sample->document->facing_count; facing++)
        order_weapon(sample, facing);
    add_behaviour(sample);
    add_random_ranges(sample);
    return sample_draw_sheets(sample, error) && add_footstep_sound(sample, "walk", error);
}

bool build_adventurer(Sample *sample, GError **error)
{
    sample->document->perspective = PN_TOP_DOWN;
    sample->document->facing_count = 4;
    sample->garments = fox_garments;
    sample->body = draw_fox;
    add_choice(dress(sample, "ranger", "feathered cap", "sword", true), "coat", "tunic")->tint = 0x78cc78;
    add_choice(dress(sample, "woodcutter", "straw hat", "axe", false), "coat", "jerkin");
    add_choice(dress(sample, "wizard", "wizard hat", "staff", false), "coat", "robe");
    return build_armed(sample, error);
}

static PnState *add_state(PnBrain *brain, const char *name, PnConduct does)
{
    PnState *state = pn_list_add(&brain->states.any, &pn_state_schema);
    state->name = pn_name(name);
    state->does = does;
    return state;
}

static PnTransition *add_transition(PnState *state, const char *to, PnTrigger when)
{
    PnTransition *transition = pn_list_add(&state->transitions.any, &pn_transition_schema);
    transition->to = pn_name(to);
    transition->when = when;
    return transition;
}

/// The guard walks his beat, raises the alarm, fights, and runs away when it goes badly.
static void add_brain(Sample *sample)
{
    PnActivity *blow = add_activity(sample, "strike");
    add_play(blow, "attack");
    add_play(blow, "idle")->span = 400;

    PnBrain *brain = pn_node_new(&pn_brain_schema);
    sample->document->brain = brain;
    brain->health = 100;
    brain->sight = 300;

    PnState *patrol = add_state(brain, "patrol", PN_DOES_PATROL);
    patrol->size[0] = 120;
    patrol->size[1] = 60;
    add_transition(patrol, "chase", PN_WHEN_NEARER)->value = 70;
    add_transition(patrol, "chase", PN_WHEN_SIGNAL)->name = pn_name("alarm");

    PnState *chase = add_state(brain, "chase", PN_DOES_CHASE);
    chase->signal = pn_name("alarm");
    add_transition(chase, "flee", PN_WHEN_HEALTH_BELOW)->value = 50;
    add_transition(chase, "strike", PN_WHEN_NEARER)->value = 24;
    add_transition(chase, "patrol", PN_WHEN_FARTHER)->value = 180;

    PnState *strike = add_state(brain, "strike", PN_DOES_ACTIVITY);
    strike->activity = blow->name;
    add_transition(strike, "flee", PN_WHEN_HEALTH_BELOW)->value = 50;
    add_transition(strike, "chase", PN_WHEN_DONE);

    PnState *flee = add_state(brain, "flee", PN_DOES_FLEE);
    flee->action = pn_name("run");
    add_transition(flee, "hide", PN_WHEN_FARTHER)->value = 160;
    add_transition(add_state(brain, "hide", PN_DOES_IDLE), "flee", PN_WHEN_NEARER)->value = 80;
}

bool build_guard(Sample *sample, GError **error)
{
    sample->document->perspective = PN_ISOMETRIC;
    sample->document->facing_count = 8;
    sample->garments = bear_garments;
    sample->body = draw_bear;
    add_choice(dress(sample, "sentry", "kettle hat", "halberd", false), "coat", "tabard");
    add_choice(dress(sample, "captain", "plumed helmet", "sword", true), "coat", "breastplate");
    add_choice(dress(sample, "night watch", "beret", "mace", false), "coat", "greatcoat");
    add_brain(sample);
    return build_armed(sample, error);
}
