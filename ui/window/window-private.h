// What the window's files share: window.c lays it out, window-views.c fills it, window-open.c brings projects in,
// window-save.c takes them out, window-typing.c keeps what is half typed, and window-notices.c warns about drafts, the
// file on disk and missing art.
#pragma once

#include "core/task/task.h"
#include "core/workspace/files/autosave.h"
#include "core/workspace/files/live-link.h"
#include "ui/stage/stage-view.h"
#include "ui/window/window.h"

struct _PnWindow {
    AdwApplicationWindow parent;
    PnWorkspace *workspace;
    PnProjectFile *file;
    PnAutosave *autosave;
    PnLiveLink *live_link;
    bool has_project; ///< else the welcome page shows
    bool closing;     ///< close as soon as the work is saved
    bool asking;      ///< the question about unsaved work is up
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
    GtkWidget *draft_notice, *disk_notice, *missing_notice, *reload;
    GtkLabel *draft_text, *disk_text, *missing_text;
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
/// What the artist knows the project as: its file's name, or the character's.
char *pn_window_project_name(PnWindow *self);
/// Shows plain text, in place of the last toast. With a `button`, the toast offers that action.
void pn_window_toast(PnWindow *self, const char *text, const char *button, const char *action);

void pn_window_init_views(PnWindow *self);
/// Frees the views of a closed window one at a time, so that the other windows keep answering.
void pn_window_dismantle(PnWindow *self);

void pn_window_init_open(PnWindow *self);
/// The task that reads a project for a window.
extern const PnTaskKind pn_window_opening;
/// Reads the project of a draft that was found, and carries on with it.
void pn_window_restore(PnWindow *self, PnRecovery *draft);
/// Where a file chooser should start, or NULL.
char *pn_window_folder(PnWindow *self);

void pn_window_init_save(PnWindow *self);

void pn_window_init_typing(PnWindow *self);
/// Enters what has been typed in the field that has the focus.
void pn_window_finish_typing(PnWindow *self);

void pn_window_init_notices(PnWindow *self);
/// Offers the next draft that a crash left behind, if there is one.
void pn_window_offer_recovery(PnWindow *self);
/// Deletes the draft that was discarded, if there is one.
void pn_window_delete_discarded(PnWindow *self);
