// The parts of GTK that later versions deprecate, each behind one wrapper.
//
// `owner` is any widget in the window. A callback is not called once its owner has left the window.
#pragma once

#include <adwaita.h>
#include <stdbool.h>

typedef enum { PN_CHOOSE_OPEN, PN_CHOOSE_OPEN_MANY, PN_CHOOSE_SAVE, PN_CHOOSE_FOLDER } PnChooseMode;

typedef struct {
    PnChooseMode mode;
    const char *title;
    const char *filter;          ///< what the suffixes are called; NULL shows every file
    const char *const *suffixes; ///< such as "png", in any letter case; ends in NULL
    const char *folder;          ///< where to start, or NULL
    const char *name;            ///< the name to offer when saving
    GtkFileFilter *file_filter;  ///< in place of `filter` and `suffixes`
} PnFileRequest;

/// @param paths at least one, then NULL; or NULL itself if the artist cancelled
typedef void (*PnChosenFunc)(GtkWidget *owner, const char *const *paths, void *data);
/// A name to save under is given the first suffix if it lacks it, and the artist is asked before a file is replaced.
void pn_choose_file(GtkWidget *owner, const PnFileRequest *request, PnChosenFunc chosen, void *data);

typedef struct {
    const char *label;                ///< with a mnemonic
    AdwResponseAppearance appearance; ///< Enter takes the suggested one
} PnAnswer;

/// @param answer an index into the answers; 0 also for Escape
typedef void (*PnAnsweredFunc)(GtkWidget *owner, guint answer, void *data);
/// Asks a question, in plain text. Prefer undo and a toast.
/// @param answers ends in one with no label; the first must be the harmless one
/// @param extra a widget to show under the text, or NULL
void pn_ask(GtkWidget *owner, const char *heading, const char *body, GtkWidget *extra, const PnAnswer *answers,
            PnAnsweredFunc answered, void *data);
/// Reports a failure that must not be missed. Lesser messages go to pn_workspace_notify.
void pn_show_error(GtkWidget *owner, const char *heading, const char *message);

/// Opens an address, or a file:// URI, in the program that the desktop has for it.
void pn_show_uri(GtkWidget *owner, const char *uri);

/// Colours are 0xRRGGBB. The button emits `color-set` when the artist has chosen one.
GtkWidget *pn_colour_button_new(const char *label);
guint32 pn_colour_button_get(GtkWidget *button);
void pn_colour_button_set(GtkWidget *button, guint32 colour);
