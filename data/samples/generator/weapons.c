#include "data/samples/generator/costume.h"

enum { WOOD = 0xb0794a };

bool weapon_is_behind(const Puppet *puppet)
{
    return puppet->arm_depth[RIGHT] < puppet->trunk_depth;
}

/// Over the sleeve, and under the paw that holds it.
static void weapon_piece(Paper *paper, const Puppet *puppet, guint32 colour)
{
    paper_piece(paper, LIMB_WORN, colour, puppet->arm_depth[RIGHT] + 0.015);
}

/// The crescent that the weapon's end has swept since the last frame.
static void draw_streak(Paper *paper, const Puppet *puppet)
{
    enum { SLICES = 12 };
    Aim from = puppet->last_aim, to = puppet->key.aim;
    for (int slice = 2; slice < SLICES; slice++) {
        paper_piece(paper, LIMB_AIR, 0xe4f4ff, puppet->arm_depth[RIGHT] - 0.01);
        for (int end = slice; end <= slice + 1; end++) {
            double share = (double)end / SLICES;
            Joint grip = puppet_grip(
                puppet, (Aim){from.pitch + (to.pitch - from.pitch) * share, from.yaw + (to.yaw - from.yaw) * share});
            paper_ball(paper, joint_point(grip, (Reach){WEAPON_LENGTH + 1}), 0.4);
            paper_ball(paper, joint_point(grip, (Reach){WEAPON_LENGTH + 1 - 10 * share * share}), 0.4);
        }
    }
}

/// Draws what every weapon has, and gives the joint that it lies along.
static Joint draw_shaft(Paper *paper, const Puppet *puppet, guint32 colour, double from, double to)
{
    if (puppet->key.strike == STRIKE_WEAPON)
        draw_streak(paper, puppet);
    Joint grip = puppet_grip(puppet, puppet->key.aim);
    weapon_piece(paper, puppet, colour);
    paper_ball(paper, joint_point(grip, (Reach){from}), 1);
    paper_ball(paper, joint_point(grip, (Reach){to}), 1);

    // Rolled half way, a flat blade shows its face from the front as well as from the side.
    Joint rolled = grip;
    rolled.up = point_add(point_add((Point){0}, grip.up, 0.8), grip.right, -0.6);
    rolled.right = point_add(point_add((Point){0}, grip.right, 0.8), grip.up, 0.6);
    return rolled;
}

static void draw_blade(Paper *paper, const Puppet *puppet, Joint grip, double from, double to)
{
    weapon_piece(paper, puppet, STEEL);
    paper_ball(paper, joint_point(grip, (Reach){from + 1}), 1.8);
    paper_ball(paper, joint_point(grip, (Reach){to - 4}), 2.1);
    paper_ball(paper, joint_point(grip, (Reach){to}), 0.4);
    paper_patch(paper, 0xf4faff);
    paper_ball(paper, joint_point(grip, (Reach){from + 1}), 0.6);
    paper_ball(paper, joint_point(grip, (Reach){to}), 0.6);
}

static void draw_axe_head(Paper *paper, const Puppet *puppet, Joint grip, double along)
{
    weapon_piece(paper, puppet, STEEL);
    paper_ball(paper, joint_point(grip, (Reach){along, 0, 1.2}), 1.6);
    paper_oval(paper, grip, (Reach){along, 0, -5.6}, (Reach){5, 0.8, 2});
    paper_patch(paper, 0xf4faff);
    paper_oval(paper, grip, (Reach){along, 0, -7.2}, (Reach){6, 1, 1.4});
}

void draw_sword(Paper *paper, const Puppet *puppet)
{
    Joint grip = draw_shaft(paper, puppet, LEATHER, -4, 3);
    draw_blade(paper, puppet, grip, 4, WEAPON_LENGTH - 1);
    weapon_piece(paper, puppet, GOLD);
    paper_ball(paper, joint_point(grip, (Reach){4, 0, 3.6}), 1.1);
    paper_ball(paper, joint_point(grip, (Reach){4, 0, -3.6}), 1.1);
}

void draw_axe(Paper *paper, const Puppet *puppet)
{
    draw_axe_head(paper, puppet, draw_shaft(paper, puppet, WOOD, -4, 18), 14);
}

void draw_staff(Paper *paper, const Puppet *puppet)
{
    Joint grip = draw_shaft(paper, puppet, WOOD, -11, 17);
    Point orb = joint_point(grip, (Reach){WEAPON_LENGTH - 2});
    weapon_piece(paper, puppet, GOLD);
    paper_ball(paper, joint_point(grip, (Reach){16.5}), 2);
    weapon_piece(paper, puppet, 0x58dcd4);
    paper_ball(paper, orb, 3.2);
    paper_stamp(paper, point_add(orb, (Point){-1, 0, 1}, 1), "oo/o ", 0, false);
}

void draw_halberd(Paper *paper, const Puppet *puppet)
{
    Joint grip = draw_shaft(paper, puppet, WOOD, -12, 22);
    draw_axe_head(paper, puppet, grip, 19);
    draw_blade(paper, puppet, grip, 23, 31);
}

void draw_mace(Paper *paper, const Puppet *puppet)
{
    Point head = joint_point(draw_shaft(paper, puppet, LEATHER, -4, 15), (Reach){16});
    const Point spikes[] = {{6, 0, 0}, {0, 0, 6}, {4.2, 0, 4.2}, {4.2, 0, -4.2}};
    for (guint i = 0; i < G_N_ELEMENTS(spikes); i++) {
        weapon_piece(paper, puppet, STEEL);
        paper_ball(paper, head, 1.6);
        paper_ball(paper, point_add(head, spikes[i], 1), 0.5);
        paper_ball(paper, point_add(head, spikes[i], -1), 0.5);
    }
    weapon_piece(paper, puppet, 0x8494b4);
    paper_ball(paper, head, 3.8);
    paper_stamp(paper, point_add(head, (Point){-1, 0, 1}, 1), "oo/o ", 0, false);
}
