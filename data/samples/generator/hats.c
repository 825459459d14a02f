#include "data/samples/generator/costume.h"

/// Where a hat sits: pushed back, so that its brim leaves the eyes clear.
static Joint crown(const Puppet *puppet, double height)
{
    Joint joint = joint_tip(puppet->head, -12);
    joint.at = joint_point(joint, (Reach){0, 0, height});
    return joint;
}

static void hat_piece(Paper *paper, const Puppet *puppet, Limb limb, guint32 colour)
{
    paper_piece(paper, limb, colour, puppet->head_depth + 0.2);
}

static void draw_disc(Paper *paper, Joint joint, double height, double radius)
{
    paper_oval(paper, joint, (Reach){0, 0, height}, (Reach){radius, radius, 0.6});
}

/// A feather that curls backwards from `root`.
static void draw_plume(Paper *paper, const Puppet *puppet, Joint root, guint32 colour, double girth)
{
    static const double widths[] = {0.4, 0.9, 1, 0.8, 0.3};
    for (guint i = 1; i < G_N_ELEMENTS(widths); i++) {
        hat_piece(paper, puppet, LIMB_TRIM, colour);
        paper_ball(paper, root.at, girth * widths[i - 1]);
        root.at = joint_point(root, (Reach){0, 0, 3.4});
        root = joint_tip(root, -14 * girth);
        paper_ball(paper, root.at, girth * widths[i]);
    }
}

void draw_headband(Paper *paper, const Puppet *puppet)
{
    Joint head = puppet->head;
    for (int turn = -180; turn < 180; turn += 15) {
        Joint from = joint_turn(joint_tip(head, -16), turn), to = joint_turn(from, 15);
        if (from.forward.y + to.forward.y < -0.3)
            continue;
        hat_piece(paper, puppet, LIMB_HEAD, SCARLET);
        paper_ball(paper, joint_point(from, (Reach){8, 0, 5}), 1.5);
        paper_ball(paper, joint_point(to, (Reach){8, 0, 5}), 1.5);
    }
    for (int ribbon = 0; ribbon < 2; ribbon++) {
        Joint tail = joint_tip(puppet->ground, -62 + 55 * puppet->key.wind + 26 * ribbon);
        tail.at = joint_point(head, (Reach){-9, 3, 2});
        for (int link = 0; link < 3; link++) {
            paper_piece(paper, LIMB_WORN, SCARLET, puppet->head_depth - 0.2);
            paper_ball(paper, tail.at, 1.2);
            tail = joint_tip(tail, (link % 2 ? -22 : 14) * puppet->flutter);
            tail.at = joint_point(tail, (Reach){-3.8, 0, 0});
            paper_ball(paper, tail.at, 1.3);
        }
    }
}

void draw_feathered_cap(Paper *paper, const Puppet *puppet)
{
    Joint cap = crown(puppet, 7.6);
    hat_piece(paper, puppet, LIMB_WORN, 0x3a8448);
    paper_oval(paper, cap, (Reach){0}, (Reach){8, 6.6, 1.2});
    paper_ball(paper, joint_point(cap, (Reach){11.5, 0, 0}), 0.8);
    hat_piece(paper, puppet, LIMB_WORN, 0x5cb85c);
    draw_disc(paper, cap, 1.4, 5.6);
    paper_ball(paper, joint_point(cap, (Reach){-3, 0, 7}), 1.6);
    Joint quill = joint_tip(cap, -15);
    quill.at = joint_point(cap, (Reach){0, 3.6, 2.5});
    draw_plume(paper, puppet, quill, SCARLET, 1.7);
}

void draw_straw_hat(Paper *paper, const Puppet *puppet)
{
    Joint hat = crown(puppet, 7.6);
    hat_piece(paper, puppet, LIMB_WORN, 0xf0cf78);
    draw_disc(paper, hat, 0, 13);
    hat_piece(paper, puppet, LIMB_WORN, SCARLET);
    draw_disc(paper, hat, 0.6, 6.6);
    draw_disc(paper, hat, 2, 6.4);
    hat_piece(paper, puppet, LIMB_WORN, 0xf8e09a);
    paper_dome(paper, hat, (Reach){0, 0, 2.6}, (Reach){6.2, 6.2, 4.4});
}

void draw_wizard_hat(Paper *paper, const Puppet *puppet)
{
    Joint hat = crown(puppet, 7.6);
    Point bend = joint_point(hat, (Reach){-1, 0, 12});
    hat_piece(paper, puppet, LIMB_WORN, 0x54449e);
    draw_disc(paper, hat, 0, 12);
    hat_piece(paper, puppet, LIMB_WORN, GOLD);
    draw_disc(paper, hat, 0.6, 6.6);
    draw_disc(paper, hat, 2, 6.2);
    hat_piece(paper, puppet, LIMB_WORN, 0x6a58c0);
    draw_disc(paper, hat, 2.8, 6);
    paper_ball(paper, bend, 2.4);
    paper_stamp(paper, joint_point(hat, (Reach){1, 0, 6}), " # /###/ # ", GOLD, false);
    hat_piece(paper, puppet, LIMB_WORN, 0x6a58c0);
    paper_ball(paper, bend, 2.4);
    paper_ball(paper, joint_point(hat, (Reach){-6.5, -3, 13.5}), 0.9);
}

void draw_kettle_hat(Paper *paper, const Puppet *puppet)
{
    Joint hat = crown(puppet, 7.2);
    hat_piece(paper, puppet, LIMB_WORN, 0x8fa0c0);
    draw_disc(paper, hat, 0, 10.4);
    hat_piece(paper, puppet, LIMB_WORN, GOLD);
    draw_disc(paper, hat, 0.8, 7.2);
    hat_piece(paper, puppet, LIMB_WORN, STEEL);
    paper_dome(paper, hat, (Reach){0, 0, 1.8}, (Reach){7, 7, 6.2});
    paper_stamp(paper, point_add(hat.at, (Point){-3, 0, 5}, 1), " oo/o  ", 0, false);
    hat_piece(paper, puppet, LIMB_WORN, GOLD);
    paper_ball(paper, joint_point(hat, (Reach){0, 0, 8.4}), 1.5);
}

void draw_plumed_helmet(Paper *paper, const Puppet *puppet)
{
    Joint helmet = crown(puppet, 5.8);
    hat_piece(paper, puppet, LIMB_WORN, GOLD);
    draw_disc(paper, helmet, 0, 8.8);
    hat_piece(paper, puppet, LIMB_WORN, STEEL);
    paper_dome(paper, helmet, (Reach){0, 0, 1.4}, (Reach){8.4, 8.4, 6.6});
    paper_stamp(paper, point_add(helmet.at, (Point){-4, 0, 4}, 1), " oo/o  ", 0, false);
    helmet.at = joint_point(helmet, (Reach){1, 0, 7});
    draw_plume(paper, puppet, helmet, SCARLET, 3);
}

void draw_beret(Paper *paper, const Puppet *puppet)
{
    Joint beret = crown(puppet, 7);
    hat_piece(paper, puppet, LIMB_WORN, INK);
    draw_disc(paper, beret, 0, 7);
    hat_piece(paper, puppet, LIMB_WORN, 0xb8384e);
    paper_oval(paper, beret, (Reach){0, -1.2, 2.8}, (Reach){8.4, 8.8, 2.8});
    beret.at = joint_point(beret, (Reach){3, 4.5, 3});
    draw_plume(paper, puppet, joint_tip(beret, -25), CREAM, 1.6);
}
