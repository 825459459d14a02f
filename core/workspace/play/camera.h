// Where the preview and the play-test look: at the whole of a route if it fits, and otherwise after the character.
#pragma once

#include "core/simulate/run.h"

/// What there is to see.
typedef struct {
    PantinPerspective perspective;
    PnRect figure;          ///< the character standing
    const double *position; ///< x, y and z
    double wall;            ///< how far from the origin, or NAN for none
    const PnRoute *route;   ///< or NULL
} PnCameraSubject;

/// Start one zeroed, but for its `share`.
typedef struct {
    double share; ///< how much of the picture's height the character may fill
    int closer;   ///< steps of zoom that the artist added
    double zoom;
    double origin[2]; ///< where the plane's (0, 0) is in the picture; on a whole pixel
    double aim[2];    ///< the point of the plane at the middle of the foot line
    bool following;
} PnCamera;

/// Sets the zoom and the origin for a picture of that size. The character may stray a little before the camera moves,
/// so that a planted foot is seen to stay put.
void pn_camera_place(PnCamera *camera, const PnCameraSubject *subject, double width, double height);
