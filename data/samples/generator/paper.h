// Cut-outs of coloured paper, stacked by depth and turned into outlined, shaded pixel art.
//
// A piece is the convex outline of the balls, ovals and domes added to it, as the camera sees them.
#pragma once

#include "core/image/image.h"

/// x runs right, y towards the viewer and z up; the character stands at (0, 0, 0).
typedef struct {
    double x, y, z;
} Point;

/// A place, and the way that it faces.
typedef struct {
    Point at, forward, right, up;
} Joint;

/// Along a joint's own axes.
typedef struct {
    double forward, right, up;
} Reach;

/// How much of the ground's depth the camera shows.
#define PAPER_TILT 0.36

Point point_add(Point a, Point b, double times);
Point point_mix(Point a, Point b, double share);
Point joint_point(Joint joint, Reach reach);
/// Where a point falls in picture space, whose x is the point's own.
double point_picture_y(Point point);

/// Pieces of one limb merge; an outline parts them from any other.
typedef enum {
    LIMB_TRUNK,
    LIMB_HEAD,
    LIMB_TAIL,
    LIMB_ARM,                ///< the right, then the left
    LIMB_LEG = LIMB_ARM + 2, ///< likewise
    LIMB_EAR = LIMB_LEG + 2,
    LIMB_FIST = LIMB_EAR + 2,
    LIMB_WORN = LIMB_FIST + 2,
    LIMB_TRIM,
    LIMB_AIR, ///< a streak, with no outline or shade
} Limb;

typedef struct Paper Paper;
Paper *paper_new(void);
void paper_free(Paper *paper);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Paper, paper_free)

/// Makes the pieces so far invisible. They still hide the later pieces that are behind them.
void paper_mask(Paper *paper);

/// Starts a piece. Greater depths are in front, and of equal ones the later piece.
void paper_piece(Paper *paper, Limb limb, guint32 colour, double depth);
/// Starts a patch of another colour, trimmed to the last piece.
void paper_patch(Paper *paper, guint32 colour);
void paper_ball(Paper *paper, Point centre, double radius);
/// A radius of 0 makes a disc.
void paper_oval(Paper *paper, Joint joint, Reach centre, Reach radii);
/// The upper half of an oval.
void paper_dome(Paper *paper, Joint joint, Reach centre, Reach radii);
/// Adds single pixels, centred on a point, to the last piece: `#` is `colour`, `o` is white and `/` ends a row.
void paper_stamp(Paper *paper, Point centre, const char *rows, guint32 colour, bool flipped);

/// The picture, cropped, in picture space.
PnImage *paper_draw(Paper *paper);
