// The play-test page and its parts.
#pragma once

#include <gtk/gtk.h>

#include "core/workspace/play/playtest.h"

// The Character page of the Stage: one character, played with the keyboard.
G_DECLARE_FINAL_TYPE(PnPlaytestPage, pn_playtest_page, PN, PLAYTEST_PAGE, GtkBox)
GtkWidget *pn_playtest_page_new(PnWorkspace *workspace);
void pn_playtest_page_add_actions(PnPlaytestPage *self, GActionMap *window);
PnPlaytest *pn_playtest_page_playtest(PnPlaytestPage *self);

// The play-test's buttons: each input with its key, the collisions to inject and the activities to start.
G_DECLARE_FINAL_TYPE(PnInputsPanel, pn_inputs_panel, PN, INPUTS_PANEL, GtkBox)
GtkWidget *pn_inputs_panel_new(PnWorkspace *workspace);
/// If the artist is choosing a key for an input, takes this one and gives true.
bool pn_inputs_panel_take_key(PnInputsPanel *self, guint key);

// The input log: the latest presses, newest first, each with what became of it and why.
#define PN_TYPE_LOG_PANEL (pn_log_panel_get_type())
G_DECLARE_FINAL_TYPE(PnLogPanel, pn_log_panel, PN, LOG_PANEL, GtkBox)
/// Cheap when nothing has changed. Presses later than `now` are dimmed.
void pn_log_panel_show(PnLogPanel *self, const PnInputLog *log, PantinTicks now);

// Records a play-test, loops it, saves it as a script, and shows that it comes out the same at every update rate.
G_DECLARE_FINAL_TYPE(PnRecordingBar, pn_recording_bar, PN, RECORDING_BAR, GtkBox)
/// @param playtest must last while the bar is in a window
GtkWidget *pn_recording_bar_new(PnPlaytest *playtest);
void pn_recording_bar_add_actions(PnRecordingBar *self, GActionMap *window);
/// Saves the recording, or opens one. With no path, it asks for one.
void pn_recording_bar_use_file(PnRecordingBar *self, const char *path, bool saving);

// Plays the sounds of a driver's events.
typedef struct PnSounds PnSounds;
PnSounds *pn_sounds_new(void);
void pn_sounds_free(PnSounds *sounds);

/// Plays those of the events since the last call. A file that cannot be played is reported once.
void pn_sounds_follow(PnSounds *sounds, const PnDriver *driver, bool audible);
/// Forgets the files, so that they are read afresh.
void pn_sounds_forget(PnSounds *sounds);
