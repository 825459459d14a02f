// The editor's window: one workspace, shown in the sidebar and four views, or the welcome page until it has a project.
#pragma once

#include <adwaita.h>

G_DECLARE_FINAL_TYPE(PnWindow, pn_window, PN, WINDOW, AdwApplicationWindow)

/// It joins the application once it has its views.
PnWindow *pn_window_new(void);
/// Brings it to the front. A new window is first given its views, one at a time, so that the others keep answering.
void pn_window_present(PnWindow *self);
/// Gives it all its views now.
void pn_window_finish_building(PnWindow *self);
/// Opens each project, puts a scene on the Stage, and offers the rest for import, together. A project goes to a new
/// window if this one holds work.
void pn_window_open_files(PnWindow *self, GFile *const *files, int count);

// What all the windows share: styles, icons, the colour scheme, and repairs to how GTK shows its own widgets.
/// Call once, after libadwaita has started.
void pn_appearance_set_up(void);
