#include "data/samples/generator/sample.h"

#include "core/document/resolve.h"
#include "data/samples/generator/footstep.h"

int sample_drawn_facings(const Sample *sample)
{
    int count = 0;
    while (count < sample->document->facing_count && !(sample->document->mirrored >> count & 1))
        count++;
    return count;
}

Puppet sample_pose(const Sample *sample, const Move *move, guint frame, int facing)
{
    double ground_scale = sample->document->perspective == PN_ISOMETRIC ? 0.5 : 1;
    return puppet_pose(move, frame, pn_facing_angle(sample->document, facing), ground_scale);
}

/// The nearest whole pixel; adding zero turns -0 into 0.
static void locate(Point point, double at[2])
{
    at[0] = round(point.x) + 0;
    at[1] = round(point_picture_y(point)) + 0;
}

static void add_anchor(PnPose *pose, const char *name, Point point)
{
    PnAnchor *anchor = pn_list_add(&pose->anchors.any, &pn_anchor_schema);
    anchor->name = pn_name(name);
    locate(point, anchor->at);
}

/// A box around two balls.
static PnBox *add_box(PnPose *pose, const char *name, Point a, double a_radius, Point b, double b_radius)
{
    PnBox *box = pn_list_add(&pose->boxes.any, &pn_box_schema);
    box->name = pn_name(name);
    double first[2], second[2];
    locate(a, first);
    locate(b, second);
    for (int axis = 0; axis < 2; axis++) {
        box->at[axis] = fmin(first[axis] - a_radius, second[axis] - b_radius);
        box->size[axis] = fmax(first[axis] + a_radius, second[axis] + b_radius) - box->at[axis];
    }
    return box;
}

static void add_hit_box(PnPose *pose, const Puppet *puppet)
{
    PnBox *box;
    if (puppet->key.strike == STRIKE_WEAPON) {
        Joint grip = puppet_grip(puppet, puppet->key.aim);
        box = add_box(pose, "weapon", grip.at, 6, joint_point(grip, (Reach){WEAPON_LENGTH - 6}), 12);
    } else {
        bool kicks = puppet->key.strike == STRIKE_RIGHT_FOOT;
        Chain limb = kicks ? puppet->legs[RIGHT] : puppet->arms[puppet->key.strike - STRIKE_RIGHT_FIST];
        box = add_box(pose, kicks ? "foot" : "fist", limb.middle, 3, limb.end, 7);
    }
    box->kind = PN_BOX_HIT;
    box->damage = puppet->key.damage;
}

static void mark_pose(PnPose *pose, const Puppet *puppet, bool pins_feet)
{
    add_anchor(pose, "head", puppet->head.at);
    add_anchor(pose, "hand", puppet->arms[LEFT].end);
    if (puppet->key.mood != MOOD_OUT) {
        Point knees = point_add(puppet->hips.at, puppet->ground.up, -8);
        PnBox *body = add_box(pose, "body", puppet->head.at, 9, knees, 8);
        body->kind = PN_BOX_HURT;
        body->size[1] = fmin(body->size[1], -body->at[1]); // down to the floor, and no further
    }
    if (puppet->key.strike != STRIKE_NONE)
        add_hit_box(pose, puppet);
    for (Side side = RIGHT; side <= LEFT && pins_feet; side++) {
        if (puppet->key.feet[side].up == 0) {
            PnFoot *foot = pn_list_add(&pose->feet.any, &pn_foot_schema);
            locate(joint_point(puppet->feet[side], (Reach){0, 0, -2}), foot->at);
        }
    }
}

static void add_event(PnFrame *frame, const Key *key)
{
    PnEvent *event = pn_list_add(&frame->events.any, &pn_event_schema);
    event->name = pn_name(key->event);
    event->spawn = pn_name(key->spawn);
    if (g_str_equal(key->event, "projectile")) {
        event->anchor = pn_name("hand");
        event->spawn = pn_name(key->spawn ? key->spawn : "stone");
    }
}

void sample_add_actions(Sample *sample)
{
    for (const Move *move = sample->moves; move->name; move++) {
        PnAction *action = pn_document_add_action(sample->document, move->name);
        action->loop = move->loop;
        for (guint index = 0; index < move_length(move); index++) {
            Key key = move_key(move, index);
            PnFrame *frame = pn_action_add_frame(action, key.duration);
            frame->offset[0] = move_travel(move, index);
            frame->offset[2] = key.rise;
            if (key.event)
                add_event(frame, &key);
            for (int facing = 0; facing < sample_drawn_facings(sample) && !move->effect; facing++) {
                Puppet puppet = sample_pose(sample, move, index, facing);
                mark_pose(pn_frame_edit_pose(frame, facing), &puppet, move->alternates && facing == 0);
            }
        }
    }
}

PnAction *sample_action(Sample *sample, const char *name)
{
    return PN_EDIT(sample->document->actions, pn_list_find(&sample->document->actions.any, name));
}

PnFrame *sample_frame(Sample *sample, const char *action, guint frame)
{
    return PN_EDIT(sample_action(sample, action)->frames, frame);
}

PnBox *sample_hit_box(Sample *sample, const char *action)
{
    guint frame = 0;
    while (!pn_frame_hit_box(sample_frame(sample, action, frame)))
        frame++;
    PnPose *pose = pn_frame_edit_pose(sample_frame(sample, action, frame), 0);
    return PN_EDIT(pose->boxes, pose->boxes.count - 1);
}

PnBody *add_body(Sample *sample, double gravity, double air_speed)
{
    PnBody *body = pn_node_new(&pn_body_schema);
    body->gravity = gravity;
    body->air_speed = air_speed;
    body->size[0] = 16;
    body->size[1] = 42;
    sample->document->body = body;
    return body;
}

bool add_footstep_sound(Sample *sample, const char *action, GError **error)
{
    g_autofree char *path = g_build_filename(sample->folder, "footstep.wav", NULL);
    PnAction *walk = sample_action(sample, action);
    PN_EACH(PnFrame, frame, walk->frames) {
        if (frame->events.count > 0)
            ((PnEvent *)PN_EDIT(((PnFrame *)PN_EDIT(walk->frames, frame_index))->events, 0))->sound = pn_name(path);
    }
    return footstep_write(path, error);
}

PnBranch *add_branches(PnBranches *branches, const char *names)
{
    PnBranch *branch = NULL;
    g_auto(GStrv) words = g_strsplit(names, " ", -1);
    for (char **word = words; *word; word++) {
        branch = pn_list_add(&branches->any, &pn_branch_schema);
        g_auto(GStrv) halves = g_strsplit(*word, ">", 2);
        branch->to = pn_name(halves[1] ? halves[1] : halves[0]);
        branch->on = halves[1] ? pn_name(halves[0]) : NULL;
    }
    return branch;
}

PnCondition *add_condition(PnBranch *branch)
{
    return pn_list_add(&branch->when.any, &pn_condition_schema);
}

void add_reaction(PnReactions *reactions, const char *kind, const char *action)
{
    PnReaction *reaction = pn_list_add(&reactions->any, &pn_reaction_schema);
    reaction->kind = pn_name(kind);
    reaction->action = pn_name(action);
}

void add_binding(Sample *sample, const char *input, const char *key)
{
    PnBinding *binding = pn_list_add(&sample->document->bindings.any, &pn_binding_schema);
    binding->input = pn_name(input);
    binding->key = pn_name(key);
}

PnActivity *add_activity(Sample *sample, const char *name)
{
    PnActivity *activity = pn_list_add(&sample->document->activities.any, &pn_activity_schema);
    activity->name = pn_name(name);
    return activity;
}

PnStep *add_step(PnActivity *activity)
{
    return pn_list_add(&activity->steps.any, &pn_step_schema);
}

PnStep *add_play(PnActivity *activity, const char *action)
{
    PnStep *step = add_step(activity);
    step->play = pn_name(action);
    return step;
}

PnOutfit *add_outfit(Sample *sample, const char *name)
{
    PnOutfit *outfit = pn_list_add(&sample->document->outfits.any, &pn_outfit_schema);
    outfit->name = pn_name(name);
    return outfit;
}

PnChoice *add_choice(PnOutfit *outfit, const char *layer, const char *part)
{
    PnChoice *choice = pn_list_add(&outfit->choices.any, &pn_choice_schema);
    choice->layer = pn_name(layer);
    choice->part = pn_name(part);
    return choice;
}
