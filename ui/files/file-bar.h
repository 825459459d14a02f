// An editor's file, as the artist meets it: the commands that save, the questions that they may lead to, and a bar that
// shows while another program's change is in the way. A window has one for its project and one for its scene.
//
// Signals:
//   saved ()
#pragma once

#include <adwaita.h>

#include "core/workspace/files/recovery.h"

G_DECLARE_FINAL_TYPE(PnFileBar, pn_file_bar, PN, FILE_BAR, GtkBox)

/// The texts are marked with N_.
typedef struct {
    const char *action_prefix;
    const char *save_title, *filter; ///< of the file chooser
    const char *question;            ///< about unsaved work
} PnFileWords;

/// Takes over the file.
/// @param workspace the window's
/// @param words must be static
PnFileBar *pn_file_bar_new(PnEditedFile *file, PnWorkspace *workspace, const PnFileWords *words);
/// Adds save, save-as, save-to, reload and keep-mine, each after the prefix.
void pn_file_bar_add_actions(PnFileBar *self, GActionMap *window);
PnEditedFile *pn_file_bar_file(PnFileBar *self);
PnAutosave *pn_file_bar_autosave(PnFileBar *self);
/// Where a file chooser should start, or NULL.
char *pn_file_bar_folder(PnFileBar *self);

/// Calls `then` once there is nothing unsaved, or the artist has chosen to discard it; and not if they cancel.
void pn_file_bar_confirm(PnFileBar *self, void (*then)(void *data), void *data);
/// Lets go of the file as the window closes. Unsaved work stays as a recovery, unless the artist chose to discard it.
/// @param confirmed whether the window closes because of the last pn_file_bar_confirm
void pn_file_bar_close(PnFileBar *self, bool confirmed);

// A value that has been typed but not yet entered is taken before a save, and before the selection or the view moves
// on. The focus cannot see to that: most buttons leave it in the field, and a list takes it only after selecting.
/// Enters what has been typed in the field that has the focus of this widget's window.
void pn_finish_typing(GtkWidget *widget);
/// Does so at each press elsewhere in the window.
void pn_finish_typing_on_press(GtkWidget *window);
