// The play-test page and its parts.
#pragma once

#include <gtk/gtk.h>

#include "core/workspace/play/playtest.h"
#include "ui/preview/driver-view.h"

// The Character page of the Stage: one character, played with the keyboard or a gamepad.
G_DECLARE_FINAL_TYPE(PnPlaytestPage, pn_playtest_page, PN, PLAYTEST_PAGE, GtkBox)
GtkWidget *pn_playtest_page_new(PnWorkspace *workspace);
void pn_playtest_page_add_actions(PnPlaytestPage *self, GActionMap *window);
PnPlaytest *pn_playtest_page_playtest(PnPlaytestPage *self);

// The play-test's buttons: each input with its key, the collisions to raise and the activities to start.
G_DECLARE_FINAL_TYPE(PnInputsPanel, pn_inputs_panel, PN, INPUTS_PANEL, GtkBox)
GtkWidget *pn_inputs_panel_new(PnWorkspace *workspace);
/// If the artist is choosing a key for an input, takes this one and gives true.
bool pn_inputs_panel_take_key(PnInputsPanel *self, guint key);
/// The same for a gamepad's button.
bool pn_inputs_panel_take_button(PnInputsPanel *self, int button);
/// Whether to show each input's button beside its key.
void pn_inputs_panel_show_buttons(PnInputsPanel *self, bool shown);

// Adds, drags and deletes the solids of the project's level, on the play-test's picture.
void pn_level_tool_attach(PnDriverView *picture, PnPlaytest *playtest);
/// @param kind as for pn_level_add
void pn_level_tool_add(PnDriverView *picture, const char *kind);
/// Deletes the selected solid, or with `all` every one.
void pn_level_tool_delete(PnDriverView *picture, bool all);
PnDriverView *pn_playtest_page_picture(PnPlaytestPage *self);

// The training meter: the combo, the advantage, and a bar of frames for each side.
#define PN_TYPE_METER_PANEL (pn_meter_panel_get_type())
G_DECLARE_FINAL_TYPE(PnMeterPanel, pn_meter_panel, PN, METER_PANEL, GtkBox)
/// Cheap when nothing has changed.
void pn_meter_panel_show(PnMeterPanel *self, const PnMeter *meter, double frame_rate);

// The input log: the latest presses, newest first, each with what became of it and why.
#define PN_TYPE_LOG_PANEL (pn_log_panel_get_type())
G_DECLARE_FINAL_TYPE(PnLogPanel, pn_log_panel, PN, LOG_PANEL, GtkBox)
/// Cheap when nothing has changed.
void pn_log_panel_show(PnLogPanel *self, const PnInputLog *log);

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
