// The jointed puppet that every sample shares: key poses in, joints out.
#pragma once

#include "data/samples/generator/paper.h"

typedef enum { RIGHT, LEFT } Side;
typedef enum { MOOD_CALM, MOOD_BLINK, MOOD_FIERCE, MOOD_OUCH, MOOD_OUT } Mood;
typedef enum { STRIKE_NONE, STRIKE_WEAPON, STRIKE_RIGHT_FIST, STRIKE_LEFT_FIST, STRIKE_RIGHT_FOOT } Strike;

typedef struct {
    double forward, up;
    double pitch; ///< positive points the toes down
} Foot;

/// A weapon's direction: pitch 0 is ahead and 90 is up; yaw turns it to the right.
typedef struct {
    double pitch, yaw;
} Aim;

/// One frame of a move. Lengths are pixels and angles degrees; zero everywhere stands straight.
typedef struct {
    double duration;
    Reach hips;
    double lean, twist; ///< of the chest: forwards, and bringing the right shoulder forwards
    Foot feet[2];       ///< from the character's position
    Reach hands[2];     ///< from the shoulders; `right` counts away from the body
    Aim aim;
    double wind; ///< 0 to 1: how far ears, tail and cloth stream behind
    Mood mood;
    Strike strike;
    double nod;          ///< of the head, forwards
    double travel, rise; ///< on entering the frame; a planted foot overrules `travel`
    double damage;
    const char *event;
    const char *spawn; ///< the effect that the event makes
    double roll;       ///< of the whole figure, forwards, as in a somersault
    double glow;       ///< the radius of the fire in the left hand
} Key;

typedef struct Puppet Puppet;
typedef void (*Draw)(Paper *paper, const Puppet *puppet);

typedef struct {
    const char *name;
    const Key *keys;
    guint key_count;
    bool loop;
    bool alternates; ///< the keys are one step, which is then repeated with the other foot
    Draw effect;     ///< what is drawn in place of the figure
} Move;
#define MOVE(title, table) .name = (title), .keys = (table), .key_count = G_N_ELEMENTS(table)

guint move_length(const Move *move);
Key move_key(const Move *move, guint frame);
/// Whether a foot is on the ground in this frame and in the one before.
bool move_plants(const Move *move, guint frame, Side side);
/// How far the character must advance on entering a frame, for a planted foot to stay where it is.
double move_travel(const Move *move, guint frame);

typedef struct {
    Point root, middle, end;
} Chain;

struct Puppet {
    Key key;
    double flutter; ///< -1 to 1, through one cycle of the move
    Aim last_aim;
    double slant; ///< of the plane that the weapon swings in
    Joint ground, hips, chest, head, feet[2];
    Chain arms[2], legs[2];
    double trunk_depth, head_depth, arm_depth[2], leg_depth[2];
};

/// @param ground_scale the share of the ground's depth that the game's perspective shows; feet are placed by it
Puppet puppet_pose(const Move *move, guint frame, double angle, double ground_scale);
/// A joint in the right hand whose `forward` runs along the weapon.
Joint puppet_grip(const Puppet *puppet, Aim aim);

/// These give a joint turned about its own `up`, to the right, or about its own `right`, forwards.
Joint joint_turn(Joint joint, double degrees);
Joint joint_tip(Joint joint, double degrees);
/// 1 for the right and -1 for the left.
int side_sign(Side side);
