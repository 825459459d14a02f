// The set of directions that a character can face, and changing it without losing track of the art.
#pragma once

#include "core/document/model.h"

typedef struct {
    int count;
    double first;     ///< the angle of facing 0
    guint64 mirrored; ///< bit k is facing k
} PnFacings;

typedef struct {
    const char *name; ///< marked with N_()
    int count;
    bool mirror_left;
} PnFacingPreset;

/// Ends in one with no name.
extern const PnFacingPreset pn_facing_presets[];

static inline guint64 pn_facing_bit(int facing)
{
    return (guint64)1 << facing;
}

PnFacings pn_document_facings(const PnDocument *document);
double pn_facings_angle(PnFacings facings, int facing);
/// The facing at that very angle, or -1.
int pn_facings_at(PnFacings facings, double angle);
/// Of two equally near, the lower number.
int pn_facings_nearest(PnFacings facings, double angle);
int pn_nearest_facing(const PnDocument *document, double angle);
/// Every facing that looks left and has a twin, as bits.
guint64 pn_facings_looking_left(PnFacings facings);
/// A facing with a twin changes between mirrored and drawn. Its twin is drawn afterwards.
void pn_facings_toggle_mirror(PnFacings *facings, int facing);
/// The same facings with another count and first angle. Mirroring carries over by angle.
PnFacings pn_facings_resize(PnFacings facings, int count, double first);
/// "Down left", or "22.5°" between the eight points of the compass. Translated.
char *pn_facings_name(PnFacings facings, int facing);

/// What a change of facings leaves behind.
typedef struct {
    guint64 facings; ///< the old facings that lose something, as bits
    guint pictures;
    guint adjustments; ///< anchors, boxes, pinned feet, draw orders, styled cels and offsets for one facing
} PnFacingLoss;

typedef enum {
    PN_KEEP_ANGLES,  ///< art goes to the facing nearest its old angle
    PN_KEEP_NUMBERS, ///< art keeps its facing's number, and so turns; for art that came in at the wrong angle
} PnFacingMatch;

/// Changes the facings, and moves everything that belongs to one. Of two drawings that want one facing, the nearer
/// stays. A facing that becomes mirrored gives up its own art, unless its twin has none to show.
PnFacingLoss pn_document_set_facings(PnDocument *draft, PnFacings facings, PnFacingMatch match);
/// A translated sentence or two on what is dropped, naming the old facings.
char *pn_facing_loss_describe(PnFacingLoss loss, PnFacings before);
