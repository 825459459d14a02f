// The Pose view's inspector. It shows one subject at a time: what the canvas's tool works on, the frame, the action or
// the character. A subject's panels must fit in 380 px, which is 14 rows and headings.
//
// Properties:
//   inspect (string)  the tab on show: "tool", "frame", "action" or "character"; the state of `win.inspect`
#pragma once

#include "ui/canvas/canvas.h"

typedef enum {
    PN_SUBJECT_LAYER = 1 << 0,
    PN_SUBJECT_JOINT = 1 << 1,
    PN_SUBJECT_MARKER = 1 << 2, ///< an anchor or a box
    PN_SUBJECT_FEET = 1 << 3,
    PN_SUBJECT_FRAME = 1 << 4,
    PN_SUBJECT_ACTION = 1 << 5,
    PN_SUBJECT_CHARACTER = 1 << 6,
} PnSubject;

G_DECLARE_FINAL_TYPE(PnInspector, pn_inspector, PN, INSPECTOR, GtkBox)
PnInspector *pn_inspector_new(PnWorkspace *workspace, PnCanvas *canvas);
/// Adds a panel below the others, to be shown for those subjects, and returns it.
GtkWidget *pn_inspector_add(PnInspector *self, GtkWidget *panel, PnSubject subjects);
