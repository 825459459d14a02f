#include "core/document/facing-art.h"

double pn_facing_angle(const PnDocument *document, int facing)
{
    double angle = fmod(document->first_facing + facing * 360.0 / document->facing_count, 360);
    return angle < 0 ? angle + 360 : angle;
}

double pn_angle_between(double a, double b)
{
    return fabs(remainder(a - b, 360));
}

int pn_facing_opposite(const PnDocument *document, int facing)
{
    double wanted = 180 - pn_facing_angle(document, facing);
    long count = document->facing_count;
    int nearest = (int)((lround((wanted - document->first_facing) * count / 360) % count + count) % count);
    return pn_angle_between(pn_facing_angle(document, nearest), wanted) <= PN_SAME_ANGLE ? nearest : -1;
}

int pn_facing_mirror_source(const PnDocument *document, int facing)
{
    if (!(document->mirrored >> facing & 1))
        return -1;
    int source = pn_facing_opposite(document, facing);
    return source >= 0 && !(document->mirrored >> source & 1) ? source : -1;
}

guint64 pn_action_drawn_facings(const PnAction *action)
{
    guint64 drawn = 0;
    PN_EACH(PnFrame, frame, action->frames)
        PN_EACH(PnPose, pose, frame->poses)
            for (guint i = 0; i < pose->cels.count && !(drawn >> pose->facing & 1); i++)
                drawn |= (guint64)(pose->cels.at[i]->picture.source != NULL) << pose->facing;
    return drawn;
}

PnStandIn pn_facing_stand_in(const PnDocument *document, guint64 drawn, int facing)
{
    int source = pn_facing_mirror_source(document, facing);
    PnStandIn best = {facing, {source >= 0 ? source : facing, source >= 0}};
    double least = INFINITY;
    for (int other = 0; drawn && other < document->facing_count; other++) {
        source = pn_facing_mirror_source(document, other);
        bool mirrored = source >= 0 && drawn >> source & 1;
        double distance = pn_angle_between(pn_facing_angle(document, other), pn_facing_angle(document, facing));
        if ((mirrored || drawn >> other & 1) && distance < least - PN_SAME_ANGLE) {
            least = distance;
            best = (PnStandIn){other, {mirrored ? source : other, mirrored}};
        }
    }
    return best;
}

PnFacingArt pn_facing_art(const PnDocument *document, const PnAction *action, int facing)
{
    return pn_facing_stand_in(document, pn_action_drawn_facings(action), facing).art;
}

const PnCel *pn_part_still(const PnDocument *document, const PnPart *part, int facing)
{
    const PnCel *best = NULL;
    double least = INFINITY;
    PN_EACH(PnCel, still, part->stills) {
        double distance = pn_angle_between(pn_facing_angle(document, still->facing), pn_facing_angle(document, facing));
        if (still->picture.source && distance < least - PN_SAME_ANGLE) {
            least = distance;
            best = still;
        }
    }
    return best;
}
