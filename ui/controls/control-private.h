// What the kinds of control share.
#pragma once

#include "ui/controls/control.h"

struct _PnControl {
    GtkWidget parent;
    PnProperty property;
    guint components; ///< more than one for a vector

    /// Puts the property's value in `input`; with `exists` false there is none. Inputs ignore what they emit meanwhile.
    void (*show)(PnControl *self, bool exists);
    bool showing;
    bool mixed; ///< for `show`
    GtkWidget *input;
    GtkWidget *reset;  ///< NULL unless the value can be inherited
    GtkWidget *revert; ///< made once the value differs from the base's

    char *shown;        ///< the text last put in an entry; what differs from it is being typed
    double shown_value; ///< likewise for a spin button
    void (*take_typed)(PnControl *self, const char *text);
    char *left_typed; ///< in a popover that has just been dismissed
    GtkWidget *unit;
    bool held;     ///< a button or key is down, so changes belong to one gesture
    guint choices; ///< of a fixed drop-down
    PnNamesFunc names;
};

/// An empty control.
PnControl *pn_control_new(const PnProperty *property, void (*show)(PnControl *self, bool exists));
/// Adds the widget that the artist works, and labels it.
void pn_control_set_input(PnControl *self, GtkWidget *input);
/// Adds the reset button if the property calls for one, and gives the finished control.
GtkWidget *pn_control_finish(PnControl *self);
/// Commits a value, or says why not; either way the control then shows what the document holds.
void pn_control_commit_number(PnControl *self, double value);
void pn_control_commit_text(PnControl *self, const char *text);
/// Shows a value's text in an entry, unless that would only wipe out what is being typed.
void pn_control_show_text(PnControl *self, const char *text);
/// Hands what differs from that text to `take_typed`, if the entry is on show.
void pn_control_take_typing(PnControl *self);
/// For a control with an entry. Escape puts back that text and leaves the entry, Ctrl+Z undoes the typing first and
/// then the document, and a click outside the control's popover takes what was typed.
void pn_control_allow_typing(PnControl *self, void (*take_typed)(PnControl *self, const char *text));
