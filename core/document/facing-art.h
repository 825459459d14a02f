// Where each facing looks, and which facing lends it art when it has none or is mirrored.
#pragma once

#include "core/document/model.h"

/// Angles closer than this many degrees are equal.
#define PN_SAME_ANGLE 0.001

double pn_facing_angle(const PnDocument *document, int facing);
/// The unsigned angle between two directions, 0 to 180.
double pn_angle_between(double a, double b);
/// The facing at 180 degrees minus this one's angle, or -1.
int pn_facing_opposite(const PnDocument *document, int facing);
/// The facing that a mirrored facing reuses; -1 if it is not mirrored, or has no valid source.
int pn_facing_mirror_source(const PnDocument *document, int facing);

/// Bit k is set if the action has a picture in facing k.
guint64 pn_action_drawn_facings(const PnAction *action);

/// Where a facing's art comes from.
typedef struct {
    int facing;    ///< the facing whose poses hold it
    bool mirrored; ///< shown with x negated
} PnFacingArt;
PnFacingArt pn_facing_art(const PnDocument *document, const PnAction *action, int facing);

/// The facing that is shown in place of one, and where that gets its art.
typedef struct {
    int shown;
    PnFacingArt art;
} PnStandIn;
/// @param drawn from pn_action_drawn_facings
PnStandIn pn_facing_stand_in(const PnDocument *document, guint64 drawn, int facing);

/// The still drawn nearest to a facing, or NULL. A style is taken from the cel, else the still, else the layer.
const PnCel *pn_part_still(const PnDocument *document, const PnPart *part, int facing);
