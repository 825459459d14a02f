// The Character page of the Stage: one character, played with the keyboard.
#pragma once

#include <gtk/gtk.h>

#include "core/workspace/play/playtest.h"

G_DECLARE_FINAL_TYPE(PnPlaytestPage, pn_playtest_page, PN, PLAYTEST_PAGE, GtkBox)

GtkWidget *pn_playtest_page_new(PnWorkspace *workspace);
void pn_playtest_page_add_actions(PnPlaytestPage *self, GActionMap *window);
PnPlaytest *pn_playtest_page_playtest(PnPlaytestPage *self);
