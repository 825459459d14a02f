// Fire and dust.
#include <math.h>

#include "data/samples/generator/costume.h"

static const guint32 heat[] = {0xe8502e, 0xf8a030, 0xffe680, 0xffffff};

void draw_fire(Paper *paper, Point centre, double radius, double tail, double depth)
{
    for (guint ring = 0; ring < G_N_ELEMENTS(heat); ring++) {
        double share = 1 - 0.22 * ring;
        paper_piece(paper, LIMB_AIR, heat[ring], depth + ring);
        paper_ball(paper, point_add(centre, (Point){tail > 0 ? 0.5 : 0}, ring), radius * share);
        paper_ball(paper, point_add(centre, (Point){-tail}, share * share), 0.5);
    }
}

void draw_flame(Paper *paper, const Puppet *puppet)
{
    for (int tongue = 0; tongue < 3; tongue++) {
        double age = fmod(puppet->key.wind + tongue / 3.0, 1), height = 4 * (tongue - 1);
        draw_fire(paper, (Point){-3 - 16 * age, 0, height * (1 + 0.3 * age)}, 3.4 - 2.4 * age, 8 - 5 * age, 0);
    }
    draw_fire(paper, (Point){0}, 7 + 0.5 * puppet->flutter, 17 + 2 * puppet->flutter, 0);
}

void draw_burst(Paper *paper, const Puppet *puppet)
{
    double age = puppet->key.wind;
    for (int spark = 0; spark < 7; spark++) {
        double angle = 2 * G_PI * spark / 7, reach = (7 + 12 * age) * (spark % 2 ? 1 : 0.8);
        draw_fire(paper, (Point){reach * cos(angle), 0, reach * sin(angle)}, 4.6 - 3.4 * age, 0, 0);
    }
    if (age < 0.5)
        draw_fire(paper, (Point){0}, 9 - 12 * age, 0, 0);
}

void draw_dust(Paper *paper, const Puppet *puppet)
{
    double age = puppet->key.wind;
    for (int cloud = 0; cloud < 4; cloud++) {
        double size = (cloud < 2 ? 3.8 : 2.6) * (1 - 0.65 * age * age);
        Point centre = {(cloud % 2 ? 1 : -1) * (cloud < 2 ? 7 + 11 * age : 3 + 7 * age), 0, size + 3 * age};
        paper_piece(paper, LIMB_AIR, 0xb8b0b8, 0);
        paper_ball(paper, centre, size);
        paper_piece(paper, LIMB_AIR, 0xf4f0ea, 1);
        paper_ball(paper, point_add(centre, (Point){-0.4, 0, 0.7}, 1), size - 0.6);
    }
}
