// What imported actions are given, so that the result can be steered and played at once.
#pragma once

#include "core/document/model.h"

/// A name that an action may have. Interned.
const char *pn_action_name(const char *name);
/// The angle for art that names no facing: east in side view, else toward the viewer.
double pn_front_angle(const PnDocument *document);

/// Puts the idle first, and names the action to travel with. For a new project.
void pn_choose_idle_and_travel(PnDocument *draft);
/// Gives an action its ways in and out. Standing and travelling can be left at any time; an attack plays to its end and
/// returns to the first action; a fall ends on the ground; dying is the end. Hit and death answer their collisions.
void pn_make_playable(PnDocument *draft, guint action);
/// Only what follows an action that does not loop. The action is editable.
void pn_give_ending(const PnDocument *document, PnAction *action);
/// Gives a walk or a run that stands still a steady first stride, to suit a figure of that height.
void pn_give_stride(PnAction *action, int height);
