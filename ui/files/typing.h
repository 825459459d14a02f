// A value that has been typed but not yet entered is taken before a save, and before the selection or the view moves
// on. The focus cannot see to that: most buttons leave it in the field, and a list takes it only after selecting.
#pragma once

#include <gtk/gtk.h>

/// Enters what has been typed in the field that has the focus of this widget's window.
void pn_finish_typing(GtkWidget *widget);
/// Does so at each press elsewhere in the window.
void pn_finish_typing_on_press(GtkWidget *window);
