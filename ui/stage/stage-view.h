// The Stage view: the play-test of one character, or a whole scene.
#pragma once

#include "ui/files/file-bar.h"

G_DECLARE_FINAL_TYPE(PnStageView, pn_stage_view, PN, STAGE_VIEW, AdwBin)

GtkWidget *pn_stage_view_new(PnWorkspace *workspace);
/// Adds the commands of the view and of everything in it.
void pn_stage_view_add_actions(PnStageView *self, GActionMap *window);
/// Turns to the Scene page and opens a .pantin-scene there.
void pn_stage_view_open_scene(PnStageView *self, const char *path);
/// That of the scene.
PnFileBar *pn_stage_view_file_bar(PnStageView *self);
