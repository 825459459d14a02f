#include "data/samples/generator/costume.h"

#include <math.h>

typedef struct {
    guint32 cloth, sleeves, hem, belt;
    double length;        ///< below the hips
    double sleeve_length; ///< 0 for none, 1 to the elbow and 2 to the wrist
    const char *badge;    ///< a stamp on the chest
    guint32 badge_colour;
} Coat;

/// A slice of the trunk, from one height above the hips to another, flaring towards the hem.
static void draw_band(Paper *paper, const Puppet *puppet, guint32 colour, double bottom, double top)
{
    paper_piece(paper, LIMB_TRUNK, colour, puppet->trunk_depth + 0.01);
    for (int end = 0; end < 2; end++) {
        double height = end ? top : bottom, below = fmax(2 - height, 0);
        double drift = -below * puppet->key.wind * (0.5 + 0.1 * puppet->flutter);
        paper_oval(paper, puppet->hips, (Reach){drift, 0, height}, (Reach){5.9 + below * 0.3, 6.7 + below * 0.25, 0});
    }
}

static void draw_sleeve(Paper *paper, const Puppet *puppet, const Coat *coat, Side side)
{
    Chain arm = puppet->arms[side];
    double depth = puppet->arm_depth[side] + 0.01;
    paper_piece(paper, LIMB_ARM + side, coat->sleeves, depth);
    paper_ball(paper, arm.root, 2.8);
    paper_ball(paper, point_mix(arm.root, arm.middle, fmin(coat->sleeve_length, 1)), 2.5);
    if (coat->sleeve_length > 1) {
        paper_piece(paper, LIMB_ARM + side, coat->sleeves, depth);
        paper_ball(paper, arm.middle, 2.5);
        paper_ball(paper, point_mix(arm.middle, arm.end, 0.6 * (coat->sleeve_length - 1)), 2.6);
    }
}

static void draw_coat(Paper *paper, const Puppet *puppet, const Coat *coat)
{
    bool from_the_front = puppet->chest.forward.y + PAPER_TILT * puppet->chest.forward.z > 0.1;
    draw_band(paper, puppet, coat->hem, -coat->length, 0);
    draw_band(paper, puppet, coat->cloth, 1.5 - coat->length, 2);
    draw_band(paper, puppet, coat->belt, 1.2, 3);
    if (from_the_front)
        paper_stamp(paper, joint_point(puppet->hips, (Reach){5.6, 0, 2.2}), "##/##", GOLD, false);
    draw_band(paper, puppet, coat->cloth, 3.2, 4);
    paper_oval(paper, puppet->chest, (Reach){0, 0, -0.3}, (Reach){4.8, 5.8, 3.8});
    if (from_the_front && coat->badge)
        paper_stamp(paper, joint_point(puppet->chest, (Reach){4, 0, -1.6}), coat->badge, coat->badge_colour, false);
    for (Side side = RIGHT; side <= LEFT && coat->sleeve_length > 0; side++)
        draw_sleeve(paper, puppet, coat, side);
}

void draw_blue_jacket(Paper *paper, const Puppet *puppet)
{
    draw_coat(paper, puppet, &(Coat){0x3f9bd8, 0x3f9bd8, CREAM, INK, 2.5, 0.7, "#   #/ # # /  #  ", CREAM});
}

void draw_orange_vest(Paper *paper, const Puppet *puppet)
{
    draw_coat(paper, puppet, &(Coat){0xf59a3c, 0, 0xc4562e, 0x39456e, 2.5, 0, "#####/ ### /  #  ", 0x39456e});
}

/// Pale, so that an outfit can tint it any colour.
void draw_tunic(Paper *paper, const Puppet *puppet)
{
    draw_coat(paper, puppet, &(Coat){0xf2eee2, 0xf2eee2, 0xc9c0ac, LEATHER, 3, 1, "# #/ # /# #", LEATHER});
}

void draw_jerkin(Paper *paper, const Puppet *puppet)
{
    draw_coat(paper, puppet, &(Coat){0xa8683e, CREAM, 0x6e4430, 0x4a3434, 2.5, 1.7, "#/ /#", GOLD});
}

void draw_robe(Paper *paper, const Puppet *puppet)
{
    draw_coat(paper, puppet, &(Coat){0x6a58c0, 0x6a58c0, GOLD, 0x3e3478, 6.5, 2, " # /###/ # ", GOLD});
}

void draw_tabard(Paper *paper, const Puppet *puppet)
{
    draw_coat(paper, puppet, &(Coat){0x3f72d0, STEEL, GOLD, LEATHER, 4, 1.6, "# # #/#####/ ### ", GOLD});
}

void draw_breastplate(Paper *paper, const Puppet *puppet)
{
    draw_coat(paper, puppet, &(Coat){STEEL, 0x8494b4, SCARLET, 0x4a3434, 3.5, 0.8, "o  /o  /o  ", 0});
}

void draw_greatcoat(Paper *paper, const Puppet *puppet)
{
    draw_coat(paper, puppet, &(Coat){0x3d8a68, 0x3d8a68, CREAM, INK, 6, 2, "#  #/    /#  #", GOLD});
}

void draw_gi(Paper *paper, const Puppet *puppet)
{
    draw_coat(paper, puppet, &(Coat){0x2fa89a, 0x2fa89a, 0x23706e, 0x3c4468, 3, 1, NULL, 0});
}

void draw_scarf(Paper *paper, const Puppet *puppet)
{
    double wind = puppet->key.wind;
    for (int end = 0; end < 2; end++) {
        Joint cloth = joint_tip(puppet->ground, -58 + 58 * wind + 14 * end);
        cloth.at = joint_point(puppet->chest, (Reach){-5, 0, 2.5});
        for (int link = 0; link < 5 - 2 * end; link++) {
            paper_piece(paper, LIMB_WORN + end, end ? 0xf0943c : GOLD, puppet->trunk_depth - 0.5 - 0.1 * end);
            paper_ball(paper, cloth.at, 1.8);
            cloth.at = joint_point(cloth, (Reach){-3.4, 0, 0});
            cloth = joint_tip(cloth, (link / 2 % 2 ? -20 : 12) * puppet->flutter * (0.4 + fabs(wind)));
            paper_ball(paper, cloth.at, 2);
        }
    }
    paper_piece(paper, LIMB_WORN, GOLD, puppet->trunk_depth + 2.2);
    paper_oval(paper, puppet->chest, (Reach){0, 0, 1}, (Reach){6, 7.4, 2});
}

void draw_gloves(Paper *paper, const Puppet *puppet)
{
    for (Side side = RIGHT; side <= LEFT; side++) {
        Chain arm = puppet->arms[side];
        paper_piece(paper, LIMB_FIST + side, SCARLET, puppet->arm_depth[side] + 0.03);
        paper_ball(paper, arm.end, puppet->key.strike == STRIKE_RIGHT_FIST + side ? 4.6 : 3.4);
        paper_stamp(paper, point_add(arm.end, (Point){0.5, 0, 1.2}, 1), "##", 0xffb4a8, false);
    }
    if (puppet->key.glow > 0)
        draw_fire(paper, puppet->arms[LEFT].end, puppet->key.glow, 0, 20);
}

static bool cape_is_in_front(const Puppet *puppet)
{
    return puppet->ground.forward.y < -0.3 && puppet->key.lean > -45;
}

static void draw_cloth(Paper *paper, const Puppet *puppet, double depth)
{
    double wind = puppet->key.wind;
    Joint cape = joint_tip(puppet->ground, puppet->key.lean < -45 ? puppet->key.lean : 12 + 50 * wind);
    cape.at = joint_point(puppet->chest, (Reach){-3, 0, 1.5});
    for (int fold = -1; fold <= 1; fold++) {
        double ripple = (0.6 + 2 * wind) * puppet->flutter * (fold ? 1 : -1);
        paper_piece(paper, LIMB_WORN, fold ? SCARLET : 0xc93648, depth);
        paper_oval(paper, cape, (Reach){0, 3 * fold, 0}, (Reach){2, 3.4, 1.5});
        paper_oval(paper, cape, (Reach){ripple - (fold ? 0 : 2), 6.4 * fold, -15.5}, (Reach){3.6, 3.8, 1.6});
    }
}

void draw_cape_back(Paper *paper, const Puppet *puppet)
{
    if (!cape_is_in_front(puppet))
        draw_cloth(paper, puppet, 0);
}

void draw_cape_front(Paper *paper, const Puppet *puppet)
{
    if (cape_is_in_front(puppet))
        draw_cloth(paper, puppet, puppet->trunk_depth + 2.2);
    paper_piece(paper, LIMB_WORN, SCARLET, puppet->trunk_depth + 2.2);
    paper_oval(paper, puppet->chest, (Reach){-0.3, 0, 1.6}, (Reach){5.4, 7.4, 1.6});
    if (puppet->chest.forward.y > 0.1)
        paper_stamp(paper, joint_point(puppet->chest, (Reach){4.6, 0, 1.2}), "##/##", GOLD, false);
}
