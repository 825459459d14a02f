// Whether the steps that were found in some art can be trusted.
#pragma once

#include "core/footlock/gait.h"

/// The usual one of some lengths.
typedef struct {
    double median;
    guint count, near; ///< of the lengths; and of those that are about the median
} PnUsualStep;

/// NANs do not count.
PnUsualStep pn_usual_step(const double *lengths, guint count);
bool pn_step_is_about(double length, double usual);

typedef struct {
    int height; ///< of the figure
    bool loops;
    double unsteadiness;  ///< from pn_track_feet
    PnUsualStep contacts; ///< the second opinion
} PnGaitSigns;

/// Why not, translated; NULL if they can.
const char *pn_gait_doubt(const PnGait *gait, PnGaitSigns signs);
