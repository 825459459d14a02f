// Curves, and tweens on the game's own variables. Include <pantin/pantin.h>.
#ifndef PANTIN_TWEEN_H
#define PANTIN_TWEEN_H

#include "base.h"

typedef enum PantinCurve {
    PANTIN_CURVE_SLIDE = 0,
    PANTIN_CURVE_ACCELERATE = 1,
    PANTIN_CURVE_DECELERATE = 2,
    PANTIN_CURVE_SINE = 3
} PantinCurve;

/// The share of the way that a curve has gone when the share `u`, 0 to 1, of its time has passed.
PANTIN_API double pantin_curve(PantinCurve curve, double u);

/// Drives one number. Call pantin_tween_defaults, fill in what you need, then start it.
typedef struct PantinTween PantinTween;
struct PantinTween {
    uint32_t size;
    int32_t curve;                                    ///< a PantinCurve; may be changed while it runs
    double (*custom_curve)(double u, void *user);     ///< used in place of `curve`, if set
    double *variable;                                 ///< set this, or
    float *float_variable;                            ///< this
    void (*listener)(PantinTween *tween, void *user); ///< told once, on landing; may start the tween again
    void *user;
    int32_t paused; ///< set it to stop the tween's clock
    // The rest is only to be read.
    int32_t running;
    double from, to;
    PantinTicks elapsed, duration;
};

/// @param size `sizeof(PantinTween)`
PANTIN_API void pantin_tween_defaults(PantinTween *tween, size_t size);
/// Sets off from the variable's present value. The duration is at least 1 ms.
PANTIN_API PantinResult pantin_tween_start(PantinTween *tween, double to, PantinTicks duration);
/// Writes the variable. If the listener starts the tween again, the time left over goes to the new run.
/// @return whether it is still running
PANTIN_API bool pantin_tween_update(PantinTween *tween, PantinTicks ticks);

#endif
