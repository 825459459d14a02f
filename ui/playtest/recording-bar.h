// Records a play-test, loops it, saves it as a script, and shows that it comes out the same at every update rate.
#pragma once

#include <gtk/gtk.h>

#include "core/workspace/play/playtest.h"

#define PN_TYPE_RECORDING_BAR (pn_recording_bar_get_type())
G_DECLARE_FINAL_TYPE(PnRecordingBar, pn_recording_bar, PN, RECORDING_BAR, GtkBox)

/// @param playtest must last while the bar is in a window
GtkWidget *pn_recording_bar_new(PnPlaytest *playtest);
void pn_recording_bar_add_actions(PnRecordingBar *self, GActionMap *window);
/// With no path, these ask for one.
void pn_recording_bar_save(PnRecordingBar *self, const char *path);
void pn_recording_bar_open(PnRecordingBar *self, const char *path);
