// Opens and saves the scene on the stage, asking before any unsaved work would be lost.
#pragma once

#include <gtk/gtk.h>

#include "core/workspace/scene/scene-editor.h"

/// Gives `owner`, the widget in which questions are asked, charge of an editor's file. Closing its window then asks
/// too.
void pn_scene_files_attach(GtkWidget *owner, PnSceneEditor *editor);

void pn_scene_files_new(GtkWidget *owner);
/// @param path NULL asks for one
/// @param sample opens it as a copy with no file of its own, and plays it
void pn_scene_files_open(GtkWidget *owner, const char *path, bool sample);
/// @param path NULL asks for one
void pn_scene_files_save(GtkWidget *owner, const char *path);
