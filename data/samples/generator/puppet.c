#include "data/samples/generator/puppet.h"

#include <math.h>

static const double HIP_HEIGHT = 16, WAIST_HEIGHT = 23, ANKLE_HEIGHT = 3, LEG_BONE = 6.6, ARM_BONE = 5.2;

int side_sign(Side side)
{
    return side == RIGHT ? 1 : -1;
}

guint move_length(const Move *move)
{
    return move->key_count * (move->alternates ? 2 : 1);
}

Key move_key(const Move *move, guint frame)
{
    const Key *drawn = &move->keys[frame % move->key_count];
    Key key = *drawn;
    if (frame >= move->key_count) {
        for (Side side = RIGHT; side <= LEFT; side++) {
            key.feet[side] = drawn->feet[!side];
            key.hands[side] = drawn->hands[!side];
        }
        key.twist = -key.twist;
    }
    return key;
}

static Key previous_key(const Move *move, guint frame)
{
    return move_key(move, (frame + move_length(move) - 1) % move_length(move));
}

bool move_plants(const Move *move, guint frame, Side side)
{
    return !move->effect && (frame > 0 || move->loop) && move_key(move, frame).feet[side].up == 0 &&
           previous_key(move, frame).feet[side].up == 0;
}

double move_travel(const Move *move, guint frame)
{
    Key key = move_key(move, frame);
    for (Side side = RIGHT; side <= LEFT; side++)
        if (move_plants(move, frame, side))
            return previous_key(move, frame).feet[side].forward - key.feet[side].forward;
    return key.travel;
}

static void rotate(Point *from, Point *towards, double degrees)
{
    double radians = degrees * G_PI / 180;
    Point a = *from, b = *towards;
    *from = point_add(point_add((Point){0}, a, cos(radians)), b, sin(radians));
    *towards = point_add(point_add((Point){0}, b, cos(radians)), a, -sin(radians));
}

Joint joint_turn(Joint joint, double degrees)
{
    rotate(&joint.forward, &joint.right, degrees);
    return joint;
}

Joint joint_tip(Joint joint, double degrees)
{
    rotate(&joint.up, &joint.forward, degrees);
    return joint;
}

static Joint joint_at(Joint joint, Point at)
{
    joint.at = at;
    return joint;
}

static double dot(Point a, Point b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

/// Two equal bones, bent towards `bend`. They stretch to reach, as a cartoon's do.
static Chain chain_between(Point root, Point end, double bone, Point bend)
{
    Point span = point_add(end, root, -1);
    Point across = point_add(bend, span, -dot(bend, span) / dot(span, span));
    double slack = sqrt(fmax(bone * bone - dot(span, span) / 4, 0));
    return (Chain){root, point_add(point_mix(root, end, 0.5), across, slack / sqrt(dot(across, across))), end};
}

/// What lands on whole pixels keeps its exact shape from frame to frame.
static Point on_whole_pixels(Point point)
{
    return (Point){round(point.x), point.y, point.z + point_picture_y(point) - round(point_picture_y(point))};
}

static void place_leg(Puppet *puppet, Side side, double ground_scale)
{
    Foot foot = puppet->key.feet[side];
    Joint ground = puppet->ground;
    double tiptoe = 2.5 * fmax(sin(foot.pitch * G_PI / 180), 0);
    Point ankle = joint_point(ground, (Reach){foot.forward, 3.5 * side_sign(side), ANKLE_HEIGHT + foot.up + tiptoe});
    Point hip = joint_point(puppet->hips, (Reach){0, 3.2 * side_sign(side), -1});
    Chain leg = chain_between(hip, ankle, LEG_BONE, point_add(ground.forward, ground.up, 0.3));
    puppet->leg_depth[side] = leg.middle.y - 9;

    // The camera flattens the ground more than the game does, so a foot near the ground makes up the difference.
    double lag = ground.forward.y * foot.forward * (ground_scale - PAPER_TILT) * fmax(1 - foot.up / 8, 0);
    leg.middle.z -= lag / 2;
    leg.end.z -= lag;
    leg.end = on_whole_pixels(leg.end);
    puppet->legs[side] = leg;
    puppet->feet[side] = joint_at(joint_tip(ground, foot.pitch), leg.end);
}

static void place_arm(Puppet *puppet, Side side)
{
    Reach hand = puppet->key.hands[side];
    hand.right *= side_sign(side);
    Point shoulder = joint_point(puppet->chest, (Reach){0, 6.2 * side_sign(side), -0.5});
    Point bend = joint_point(joint_at(puppet->ground, (Point){0}), (Reach){-1, 0.5 * side_sign(side), -0.7});
    Chain arm = chain_between(shoulder, joint_point(joint_at(puppet->ground, shoulder), hand), ARM_BONE, bend);
    puppet->arms[side] = arm;
    puppet->arm_depth[side] = (arm.root.y + arm.end.y) / 2 + 0.5;
}

static bool swings_weapon(const Move *move)
{
    for (guint i = 0; i < move->key_count; i++)
        if (move->keys[i].strike == STRIKE_WEAPON)
            return true;
    return false;
}

/// Keeps a carried weapon from hiding the face, and slants a blow so that its arc shows from in front and behind.
static void stage_weapon(Puppet *puppet, const Move *move)
{
    Point forward = puppet->ground.forward;
    Key *key = &puppet->key;
    if (swings_weapon(move)) {
        puppet->slant = 60 * forward.y * forward.y;
        if (forward.y < -0.9 && key->aim.pitch < 0)
            key->aim.yaw -= 60;
    } else if (fabs(forward.x) > 0.9) {
        key->aim = (Aim){key->aim.pitch * 0.72, key->aim.yaw * 0.2};
        key->hands[RIGHT].forward += 2;
    } else if (forward.x > 0.1 && forward.y > 0.1) {
        key->aim.yaw += 85;
    } else if (forward.x < -0.1 && forward.y < -0.1) {
        key->aim.yaw += 65;
        key->aim.pitch -= 12;
    }
}

/// A body that lies along the line of sight is a heap, so it swings round to lie across it as it falls.
static double falling_angle(double angle, double lean)
{
    double across = angle > 90 && angle <= 270 ? 180 : angle > 270 ? 360 : 0;
    return angle + (across - angle) * CLAMP((-lean - 25) / 55, 0, 0.85);
}

Puppet puppet_pose(const Move *move, guint frame, double angle, double ground_scale)
{
    Key key = move_key(move, frame);
    Puppet puppet = {.key = key, .last_aim = previous_key(move, frame).aim};
    puppet.flutter = sin(2 * G_PI * frame / move->key_count);
    puppet.ground = joint_turn((Joint){{0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, falling_angle(angle, key.lean));
    stage_weapon(&puppet, move);

    // Seen from the side, the head and chest turn a little to the viewer, as an actor's do on stage.
    double cheat = puppet.ground.forward.y > -0.3 ? pow(puppet.ground.forward.x, 5) : 0;
    if (key.roll != 0) {
        Point waist = joint_point(puppet.ground, (Reach){0, 0, WAIST_HEIGHT});
        puppet.ground = joint_tip(puppet.ground, key.roll);
        puppet.ground.at = point_add(waist, puppet.ground.up, -WAIST_HEIGHT);
    }
    Point hips = joint_point(puppet.ground, (Reach){key.hips.forward, 0, HIP_HEIGHT + key.hips.up});
    Joint spine = joint_at(joint_tip(puppet.ground, key.lean), on_whole_pixels(hips));
    puppet.hips = joint_turn(spine, 20 * cheat);
    puppet.chest = joint_at(joint_turn(spine, 24 * cheat - key.twist), joint_point(spine, (Reach){0, 0, 8}));
    puppet.head = joint_at(joint_turn(joint_tip(puppet.ground, key.nod), 47 * cheat),
                           on_whole_pixels(joint_point(spine, (Reach){0.5, 0, 19})));
    puppet.trunk_depth = (puppet.hips.at.y + puppet.chest.at.y) / 2;
    puppet.head_depth = fabs(key.lean) > 45 ? puppet.head.at.y + 1 : puppet.trunk_depth + 2.5;
    for (Side side = RIGHT; side <= LEFT; side++) {
        place_leg(&puppet, side, move->alternates ? ground_scale : PAPER_TILT);
        place_arm(&puppet, side);
    }
    return puppet;
}

Joint puppet_grip(const Puppet *puppet, Aim aim)
{
    Joint plane = puppet->ground;
    rotate(&plane.up, &plane.right, puppet->slant);
    return joint_at(joint_tip(joint_turn(plane, aim.yaw), -aim.pitch), puppet->arms[RIGHT].end);
}
