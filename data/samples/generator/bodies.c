#include "data/samples/generator/costume.h"

#include <math.h>

enum { PINK = 0xf7a1a8 };

typedef struct {
    guint32 fur, pale, paws, trousers, feet, nose;
    double snout; ///< how far it stands out from the face
    double foot_length;
    bool pale_cheeks;
} Animal;

static void draw_leg(Paper *paper, const Puppet *puppet, const Animal *animal, Side side)
{
    Chain leg = puppet->legs[side];
    double depth = puppet->leg_depth[side];
    paper_piece(paper, LIMB_LEG + side, animal->trousers, depth);
    paper_ball(paper, leg.root, 3.3);
    paper_ball(paper, leg.middle, 2.8);
    paper_piece(paper, LIMB_LEG + side, animal->trousers, depth);
    paper_ball(paper, leg.middle, 2.8);
    paper_ball(paper, point_mix(leg.middle, leg.end, 0.7), 2.3);
    paper_piece(paper, LIMB_LEG + side, animal->feet, depth);
    paper_ball(paper, point_mix(leg.middle, leg.end, 0.8), 2.2);
    paper_dome(paper, puppet->feet[side], (Reach){animal->foot_length - 3, 0, -2},
               (Reach){animal->foot_length, 2.8, 3.6});
}

static void draw_trunk_and_limbs(Paper *paper, const Puppet *puppet, const Animal *animal)
{
    paper_piece(paper, LIMB_TRUNK, animal->fur, puppet->trunk_depth);
    paper_oval(paper, puppet->hips, (Reach){0, 0, 1.5}, (Reach){5.4, 6.2, 4.5});
    paper_oval(paper, puppet->chest, (Reach){0, 0, -0.5}, (Reach){4.2, 5.2, 3.5});
    if (puppet->chest.forward.y > -0.2) {
        paper_patch(paper, animal->pale);
        paper_oval(paper, puppet->hips, (Reach){4, 0, 5}, (Reach){2, 3.8, 5});
    }
    for (Side side = RIGHT; side <= LEFT; side++) {
        Chain arm = puppet->arms[side];
        draw_leg(paper, puppet, animal, side);
        paper_piece(paper, LIMB_ARM + side, animal->fur, puppet->arm_depth[side]);
        paper_ball(paper, arm.root, 2.2);
        paper_ball(paper, arm.middle, 1.9);
        paper_piece(paper, LIMB_ARM + side, animal->fur, puppet->arm_depth[side]);
        paper_ball(paper, arm.middle, 1.9);
        paper_ball(paper, arm.end, 1.8);
        paper_piece(paper, LIMB_ARM + side, animal->paws, puppet->arm_depth[side] + 0.02);
        paper_ball(paper, arm.end, 2.5);
    }
}

static void draw_eyes(Paper *paper, const Puppet *puppet)
{
    static const char *const eyes[] = {
        [MOOD_CALM] = "o#/##/##/##", [MOOD_BLINK] = "   /   /# #/ # ", [MOOD_FIERCE] = "#   / ###/ o# / ## ",
        [MOOD_OUCH] = "#  / ##/#  ", [MOOD_OUT] = "# #/ # /# #",
    };
    for (Side side = RIGHT; side <= LEFT; side++) {
        Joint eye = joint_turn(puppet->head, 27 * side_sign(side));
        if (eye.forward.y + PAPER_TILT * eye.forward.z < 0.1)
            continue;
        Point at = joint_point(eye, (Reach){8.8, 0, 2.2});
        bool flipped = puppet->key.mood != MOOD_CALM && side == LEFT;
        paper_stamp(paper, at, eyes[puppet->key.mood], INK, flipped);
        Joint cheek = joint_turn(puppet->head, 50 * side_sign(side));
        if (cheek.forward.y > 0.3)
            paper_stamp(paper, joint_point(cheek, (Reach){9, 0, -1.6}), "###", PINK, false);
    }
}

static void draw_head(Paper *paper, const Puppet *puppet, const Animal *animal)
{
    Joint head = puppet->head;
    paper_piece(paper, LIMB_HEAD, animal->fur, puppet->head_depth);
    paper_oval(paper, head, (Reach){0}, (Reach){9.4, 10, 8.6});
    paper_oval(paper, head, (Reach){0.5, 0, -2.5}, (Reach){8.5, animal->pale_cheeks ? 12.2 : 10.8, 4.6});
    for (Side side = RIGHT; side <= LEFT && animal->pale_cheeks; side++) {
        Joint cheek = joint_turn(head, 48 * side_sign(side));
        if (cheek.forward.y > -0.5) {
            paper_patch(paper, animal->pale);
            paper_oval(paper, cheek, (Reach){8, 0, -3.6}, (Reach){3, 6.5, 3.4});
        }
    }
    draw_eyes(paper, puppet);

    double depth = puppet->head_depth + (head.forward.y + PAPER_TILT * head.forward.z > -0.2 ? 0.1 : -0.1);
    Point tip = joint_point(head, (Reach){8 + animal->snout, 0, -0.9});
    paper_piece(paper, LIMB_HEAD, animal->pale, depth);
    paper_oval(paper, head, (Reach){7.4, 0, -2.4}, (Reach){2.6, 3.8, 2.9});
    paper_ball(paper, point_add(tip, head.up, -0.6), 2);
    if (puppet->key.mood >= MOOD_FIERCE)
        paper_stamp(paper, joint_point(head, (Reach){8.6, 0, -4}), "##/##", 0x9c3848, false);
    paper_piece(paper, LIMB_HEAD, animal->nose, depth);
    paper_oval(paper, head, (Reach){8.8 + animal->snout, 0, 0}, (Reach){1.3, 1.9, 1.1});
}

/// The root of an ear, with `up` along it.
static Joint ear_joint(const Puppet *puppet, Side side, double spread, double droop)
{
    Joint ear = joint_tip(puppet->head, -droop);
    ear.at = joint_point(puppet->head, (Reach){-1, spread * side_sign(side), 5.5});
    return ear;
}

void draw_rabbit(Paper *paper, const Puppet *puppet)
{
    static const Animal rabbit = {0xf6eee6, 0xffffff, 0xf6eee6, 0x4c5c94, 0xf6eee6, 0xe8707e, 1, 5.2};
    draw_trunk_and_limbs(paper, puppet, &rabbit);
    paper_piece(paper, LIMB_TAIL, rabbit.pale, puppet->trunk_depth - 1);
    paper_ball(paper, joint_point(puppet->hips, (Reach){-7.5, 0, 0}), 3.3);
    for (Side side = RIGHT; side <= LEFT; side++) {
        double droop = 8 + 58 * puppet->key.wind + 5 * puppet->flutter - (side == LEFT ? 12 : 0);
        Joint ear = ear_joint(puppet, side, 4.6, droop);
        paper_piece(paper, LIMB_EAR + side, rabbit.fur, puppet->head_depth - 0.4 - 0.1 * side);
        paper_ball(paper, ear.at, 1.8);
        paper_oval(paper, ear, (Reach){0, side_sign(side), 11}, (Reach){3, 3.2, 7});
        paper_patch(paper, PINK);
        paper_oval(paper, ear, (Reach){0.6, side_sign(side), 10}, (Reach){1.1, 1.3, 5});
    }
    draw_head(paper, puppet, &rabbit);
}

static void draw_brush(Paper *paper, const Puppet *puppet, const Animal *fox)
{
    static const double girth[] = {1.6, 3.4, 4.4, 3.8, 0.8};
    bool lying = puppet->key.lean < -45;
    Joint tail = joint_turn(puppet->ground, lying ? 100 : 18 + 14 * puppet->flutter);
    tail.at = joint_point(puppet->hips, (Reach){lying ? 0 : -4.5, 0, -1});
    double depth = puppet->trunk_depth - (tail.forward.y < -0.35 ? -7 : 12);
    tail = joint_tip(tail, lying ? -10 : -28 + 22 * puppet->key.wind);
    for (guint i = 1; i < G_N_ELEMENTS(girth); i++) {
        paper_piece(paper, LIMB_TAIL, i + 1 < G_N_ELEMENTS(girth) ? fox->fur : fox->pale, depth);
        paper_ball(paper, tail.at, girth[i - 1]);
        tail = joint_tip(tail, lying ? 4 : 24 - 18 * puppet->key.wind);
        tail.at = joint_point(tail, (Reach){i + 1 < G_N_ELEMENTS(girth) ? -3.8 : -6, 0, 0});
        paper_ball(paper, tail.at, girth[i]);
    }
}

void draw_fox(Paper *paper, const Puppet *puppet)
{
    static const Animal fox = {0xf28a3a, CREAM, 0x6a4444, 0x7a7498, 0xa0683e, INK, 4, 4.2, .pale_cheeks = true};
    draw_trunk_and_limbs(paper, puppet, &fox);
    draw_brush(paper, puppet, &fox);
    for (Side side = RIGHT; side <= LEFT; side++) {
        Joint ear = ear_joint(puppet, side, 6.4, 22 * puppet->key.wind);
        Point tip = joint_point(ear, (Reach){0, 4 * side_sign(side), 10.5});
        paper_piece(paper, LIMB_HEAD, fox.fur, puppet->head_depth - 0.4);
        paper_oval(paper, ear, (Reach){0}, (Reach){3.4, 4.2, 3});
        paper_ball(paper, tip, 0.8);
        paper_patch(paper, fox.paws);
        paper_ball(paper, tip, 3.4);
        if (ear.forward.y > 0) {
            paper_patch(paper, fox.pale);
            paper_ball(paper, joint_point(ear, (Reach){1, side_sign(side), 2}), 1.9);
            paper_ball(paper, point_mix(ear.at, tip, 0.62), 0.6);
        }
    }
    draw_head(paper, puppet, &fox);
}

static void draw_whip(Paper *paper, const Puppet *puppet, const Animal *cat)
{
    enum { LINKS = 7 };
    double wind = puppet->key.wind;
    Joint tail = joint_tip(puppet->ground, -25 + 20 * wind);
    tail.at = joint_point(puppet->hips, (Reach){-4.5, 0, -1});
    for (int link = 0; link < LINKS; link++) {
        paper_piece(paper, LIMB_TAIL, link + 2 < LINKS ? cat->fur : cat->pale, puppet->trunk_depth - 12);
        paper_ball(paper, tail.at, 1.7);
        tail.at = joint_point(tail, (Reach){-2.8, 0, 0});
        tail = joint_tip(tail, link < 4 ? 27 - 22 * wind + 4 * puppet->flutter : -16 + 8 * wind - 14 * puppet->flutter);
        paper_ball(paper, tail.at, 1.8);
    }
}

void draw_cat(Paper *paper, const Puppet *puppet)
{
    static const Animal cat = {0x8e9cc0, 0xfaf6f0, 0xfaf6f0, 0x3c4468, 0xfaf6f0, 0xe8707e, 0.8, 4, .pale_cheeks = true};
    draw_trunk_and_limbs(paper, puppet, &cat);
    draw_whip(paper, puppet, &cat);
    for (Side side = RIGHT; side <= LEFT; side++) {
        Joint ear = ear_joint(puppet, side, 6.4, 16 * puppet->key.wind);
        Point tip = joint_point(ear, (Reach){0.5, 2.4 * side_sign(side), 8});
        paper_piece(paper, LIMB_HEAD, cat.fur, puppet->head_depth - 0.4);
        paper_oval(paper, ear, (Reach){0}, (Reach){3.6, 4.2, 3});
        paper_ball(paper, tip, 0.7);
        paper_patch(paper, PINK);
        paper_ball(paper, joint_point(ear, (Reach){1, side_sign(side), 2.4}), 1.8);
        paper_ball(paper, point_mix(ear.at, tip, 0.74), 0.6);
    }
    draw_head(paper, puppet, &cat);
}

void draw_bear(Paper *paper, const Puppet *puppet)
{
    static const Animal bear = {0xb67c50, 0xf3d6a8, 0x96603e, 0x7078a4, 0x8a5a3c, INK, 2.2, 4.2};
    draw_trunk_and_limbs(paper, puppet, &bear);
    paper_piece(paper, LIMB_TAIL, bear.fur, puppet->trunk_depth - 2 * puppet->hips.forward.y - 0.5);
    paper_ball(paper, joint_point(puppet->hips, (Reach){-7, 0, -0.5}), 2.4);
    for (Side side = RIGHT; side <= LEFT; side++) {
        Joint ear = ear_joint(puppet, side, 9.4, 0);
        paper_piece(paper, LIMB_EAR + side, bear.fur, puppet->head_depth - 0.4);
        paper_oval(paper, ear, (Reach){0, 0, 0.8}, (Reach){3, 3.7, 3.7});
        if (ear.forward.y > 0) {
            paper_patch(paper, bear.pale);
            paper_ball(paper, joint_point(ear, (Reach){0.8, 0, 1}), 1.7);
        }
    }
    draw_head(paper, puppet, &bear);
}
