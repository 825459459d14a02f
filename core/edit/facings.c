#include "core/edit/facings.h"

#include <glib/gi18n.h>

#include "core/document/facing-art.h"

const PnFacingPreset pn_facing_presets[] = {
    {N_("One facing"), 1, false},
    {N_("One drawing, two facings"), 2, true},
    {N_("Two facings"), 2, false},
    {N_("Three drawings, four facings"), 4, true},
    {N_("Four facings"), 4, false},
    {N_("Five drawings, eight facings"), 8, true},
    {N_("Eight facings"), 8, false},
    {N_("Nine drawings, sixteen facings"), 16, true},
    {N_("Sixteen facings"), 16, false},
    {N_("Thirty-two facings"), 32, false},
    {NULL},
};

PnFacings pn_document_facings(const PnDocument *document)
{
    return (PnFacings){document->facing_count, document->first_facing, document->mirrored};
}

/// A bare document with these facings, so that facing-art.h can answer for facings that no project has yet.
static PnDocument bare_document(PnFacings facings)
{
    return (PnDocument){.facing_count = facings.count, .first_facing = facings.first, .mirrored = facings.mirrored};
}

double pn_facings_angle(PnFacings facings, int facing)
{
    PnDocument document = bare_document(facings);
    return pn_facing_angle(&document, facing);
}

int pn_facings_twin(PnFacings facings, int facing)
{
    PnDocument document = bare_document(facings);
    int twin = pn_facing_opposite(&document, facing);
    return twin == facing ? -1 : twin;
}

double pn_facings_turn_to(PnFacings facings, int facing, double angle)
{
    return pn_angle_between(pn_facings_angle(facings, facing), angle);
}

int pn_facings_nearest(PnFacings facings, double angle)
{
    int nearest = 0;
    for (int facing = 1; facing < facings.count; facing++)
        if (pn_facings_turn_to(facings, facing, angle) < pn_facings_turn_to(facings, nearest, angle) - PN_SAME_ANGLE)
            nearest = facing;
    return nearest;
}

int pn_facings_at(PnFacings facings, double angle)
{
    int nearest = pn_facings_nearest(facings, angle);
    return pn_facings_turn_to(facings, nearest, angle) < PN_SAME_ANGLE ? nearest : -1;
}

guint64 pn_facings_looking_left(PnFacings facings)
{
    guint64 left = 0;
    for (int facing = 0; facing < facings.count; facing++)
        if (pn_facings_turn_to(facings, facing, 180) < 90 && pn_facings_twin(facings, facing) >= 0)
            left |= pn_facing_bit(facing);
    return left;
}

void pn_facings_toggle_mirror(PnFacings *facings, int facing)
{
    int twin = pn_facings_twin(*facings, facing);
    if (twin >= 0)
        facings->mirrored = (facings->mirrored ^ pn_facing_bit(facing)) & ~pn_facing_bit(twin);
}

PnFacings pn_facings_resize(PnFacings facings, int count, double first)
{
    PnFacings resized = {count, first, 0};
    if (facings.mirrored && facings.mirrored == pn_facings_looking_left(facings)) {
        resized.mirrored = pn_facings_looking_left(resized);
        return resized;
    }
    for (int facing = 0; facing < facings.count; facing++) {
        int same = pn_facings_at(resized, pn_facings_angle(facings, facing));
        if (same >= 0 && facings.mirrored & pn_facing_bit(facing))
            pn_facings_toggle_mirror(&resized, same);
    }
    return resized;
}

char *pn_facings_name(PnFacings facings, int facing)
{
    static const char *const compass[] = {N_("Right"), N_("Down right"), N_("Down"), N_("Down left"),
                                          N_("Left"),  N_("Up left"),    N_("Up"),   N_("Up right")};
    double angle = pn_facings_angle(facings, facing);
    int point = pn_facings_at((PnFacings){.count = G_N_ELEMENTS(compass)}, angle);
    return point >= 0 ? g_strdup(_(compass[point])) : g_strdup_printf("%.4g°", angle);
}

int pn_nearest_facing(const PnDocument *document, double angle)
{
    return pn_facings_nearest(pn_document_facings(document), angle);
}
