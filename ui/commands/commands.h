// The editor's commands: a file for each view, a table in each file, and a row for each window action.
//
//     PN_COMMAND(delete_frames) { pn_frames_delete(call->draft, &call->selection, &call->error); }
//     {"delete-frames", NULL, N_("Delete Frames"), delete_frames, has_action},
//
// Widgets and keys reach a command by its name, so nothing but the window includes this folder. An action that only
// holds a widget's state, such as `tool` or `play`, belongs to that widget, and those of the window and its files,
// such as `open` and `save`, belong to the window.
#pragma once

#include <glib/gi18n.h>
#include <gtk/gtk.h>

#include "core/edit/moves.h"
#include "core/workspace/workspace.h"

/// One use of a command.
typedef struct {
    PnWorkspace *workspace;
    GVariant *parameter;
    void *widget;          ///< of the row's type
    PnDocument *draft;     ///< if the row has a label; it becomes one undo step, unless it is left unchanged
    PnSelection selection; ///< may be changed
    const char *label;     ///< translated; may be changed
    char *message;         ///< may be set: shown afterwards, with Undo, and freed
    GError *error;         ///< may be set, to refuse: the draft is dropped, and the reason shown
    int variant;           ///< the row's
} PnCall;

typedef struct {
    const char *name, *parameter;
    const char *label; ///< what Undo will say; NULL for a command that needs no draft
    void (*activate)(PnCall *call);
    bool (*enabled)(PnWorkspace *workspace);   ///< NULL for always
    PnRuleEdit *rule;                          ///< in place of `activate`; the parameter, if any, is its row
    void (*edit)(PnDocument *, PnSelection *); ///< likewise, for one that takes no parameter
    GType (*widget)(void);                     ///< the type of the window's widget that it works on, or NULL
    GCallback then;                            ///< a method of that widget, called last unless the command was refused
    int variant;                               ///< tells apart the rows that share one `activate`
} PnCommand;

#define PN_COMMAND(name) static void name(PnCall *call)

/// Each ends with an empty row.
extern const PnCommand pn_brain_commands[], pn_moves_commands[], pn_playtest_commands[], pn_pose_commands[],
    pn_posing_commands[], pn_scene_commands[], pn_sidebar_commands[], pn_timeline_commands[], pn_wardrobe_commands[];

/// Gives the window an action for every command.
void pn_commands_add(GtkApplicationWindow *window, PnWorkspace *workspace);

/// Commits the draft at once, for a command that has more to do afterwards.
void pn_call_commit(PnCall *call);
/// The parameter, as a string; NULL if the command takes none.
const char *pn_call_text(const PnCall *call);
