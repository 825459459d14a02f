// Where the frames of an action lie along the timeline. The ruler and every track share one.
#pragma once

#include <gtk/gtk.h>

#include "core/document/model.h"

/// Emits `changed` whenever the tracks must be drawn again.
G_DECLARE_FINAL_TYPE(PnTimeScale, pn_time_scale, PN, TIME_SCALE, GObject)

/// @param scroll the horizontal position
PnTimeScale *pn_time_scale_new(GtkAdjustment *scroll);
/// Lays an action out; NULL for none. Another action than before is fitted to the width.
void pn_time_scale_set_action(PnTimeScale *self, const PnAction *action);
void pn_time_scale_set_width(PnTimeScale *self, int width);
/// While held, the scale does not refit, so that what is being dragged stays under the pointer.
void pn_time_scale_hold(PnTimeScale *self, bool held);
void pn_time_scale_zoom(PnTimeScale *self, double factor, double about_x);
void pn_time_scale_scroll(PnTimeScale *self, double pixels);
void pn_time_scale_reveal(PnTimeScale *self, guint frame);

guint pn_time_scale_count(PnTimeScale *self);
/// Of a frame's left edge in a track; for `frame` = the count, the last frame's right edge.
double pn_time_scale_x(PnTimeScale *self, guint frame);
/// The frame at, or nearest to, a point of a track.
guint pn_time_scale_frame_at(PnTimeScale *self, double x);
/// The nearest edge, from 0 to the count.
guint pn_time_scale_gap_at(PnTimeScale *self, double x);
double pn_time_scale_pixels_per_ms(PnTimeScale *self);

/// The gap into which frames are being dragged, or -1.
int pn_time_scale_drop(PnTimeScale *self);
void pn_time_scale_set_drop(PnTimeScale *self, int gap);
