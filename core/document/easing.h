// In-betweens: the values of a part in the frames between its keys.
//
// A key of a value is a cel that overrides it. From a key that has an `ease`, the value goes by that curve, over time,
// to the next key of the same action, facing and part. In a loop, the last key goes to the first at or after
// `loopFrom`. With no key to go to, the value stays. Flips change on reaching the next key.
#pragma once

#include "core/document/model.h"

/// The keys of one action, which must outlive it.
typedef struct PnEasing PnEasing;
/// NULL if no cel has an ease; the functions below accept that.
PnEasing *pn_easing_new(const PnAction *action);
void pn_easing_free(PnEasing *easing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnEasing, pn_easing_free)

/// A part in one facing. The names are interned.
typedef struct {
    const char *layer, *part;
    int facing;
} PnTrackName;

/// Whether any cel of it has an ease.
bool pn_easing_has(const PnEasing *easing, PnTrackName name);
/// Replaces the values of `style` that are in-betweens in this frame.
/// @param curve optional: takes the curve of one of them
/// @return those values, as bits
guint pn_easing_apply(const PnEasing *easing, PnTrackName name, guint frame, double style[PN_STYLE_COUNT],
                      PnCurve *curve);
