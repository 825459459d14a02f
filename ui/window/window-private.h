// What the window's files share: window.c lays it out, window-views.c fills it, window-open.c brings projects in,
// window-library.c libraries and cast members, window-save.c takes them out, and window-notices.c offers recoveries and
// warns about missing art.
#pragma once

#include "ui/stage/stage-view.h"
#include "ui/window/window.h"

struct _PnWindow {
    AdwApplicationWindow parent;
    PnWorkspace *workspace;
    PnFileBar *file_bar, *scene_bar;
    PnEditedFile *file; ///< the file bar's
    PnLiveLink *live_link;
    bool has_project; ///< else the welcome page shows
    bool confirmed;   ///< the artist has answered the questions about closing
    PnRecovery *offered;
    PnRecovery *discarded; ///< kept for as long as its toast offers Undo
    bool missing_dismissed;
    const char *view_before_play_test;
    guint building, steps_taken; ///< the source that adds the views, and how far it has got

    GtkStack *pages;
    AdwViewStack *views;
    PnStageView *stage;
    AdwToastOverlay *toasts;
    AdwToast *toast;
    GtkLabel *title;
    GtkWidget *switcher, *project_buttons, *undo, *redo, *drop_hint;
    AdwBin *sidebar, *welcome;
    AdwSplitButton *open;
    GMenu *recent_menu;
    GtkWidget *recovery_notice, *missing_notice;
    GtkLabel *recovery_text, *missing_text;
};

/// The signature of a GSimpleAction's handler.
#define PN_WINDOW_ACTION(name)                                                                                         \
    static void name(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED, void *window)

/// Whether the window has been closed, for callbacks that outlive it.
static inline bool pn_window_is_gone(PnWindow *self)
{
    return !self->file;
}

/// Brings the title, the page and the state of the commands up to date.
void pn_window_update(PnWindow *self);
/// Shows plain text, in place of the last toast. With a `button`, the toast offers that action.
void pn_window_toast(PnWindow *self, const char *text, const char *button, const char *action);

void pn_window_init_views(PnWindow *self);
/// Frees the views of a closed window one at a time, so that the other windows keep answering.
void pn_window_dismantle(PnWindow *self);

void pn_window_init_open(PnWindow *self);
/// The task that reads a project for a window.
extern const PnTaskKind pn_window_opening;
/// Reads the project of a recovery that was found, and carries on with it.
void pn_window_restore(PnWindow *self, PnRecovery *recovery);

/// Opens a project that has no file, in this window unless it holds work, and shows one of its views.
void pn_window_show_character(PnWindow *self, const PnCharacter *character, bool modified, const char *view);
/// Offers art files and folders for import.
void pn_window_import(PnWindow *self, const char *const *paths);

void pn_window_init_library(PnWindow *self);
/// Offers a folder for import, as a library if it looks like one.
void pn_window_import_folder(PnWindow *self, const char *folder);

void pn_window_init_save(PnWindow *self);

void pn_window_init_notices(PnWindow *self);
/// Offers the next recovery that a crash left behind, if there is one.
void pn_window_offer_recovery(PnWindow *self);
/// Deletes the recovery that was discarded, if there is one.
void pn_window_delete_discarded(PnWindow *self);

// The page that a window shows until it has a project: samples, recent projects, and a place to drop art.
// It works through the window's actions.
G_DECLARE_FINAL_TYPE(PnWelcome, pn_welcome, PN, WELCOME, AdwBin)
/// Reads the list of recent projects again.
void pn_welcome_refresh(PnWelcome *self);
