// Compact controls, each bound to one property of the document.
//
// A control follows the workspace while it is mapped, makes one undo step of each gesture, and refuses a bad value on
// the spot, with the reason.
//
//     pn_section_add(section, _("Duration"), pn_number_control_new(&(PnProperty){
//         .workspace = workspace, .label = _("Frame duration"), .tooltip = _("How long this frame shows"),
//         .locator = &pn_locate_frame, .field = pn_schema_field(&pn_frame_schema, "duration"),
//         .display = PN_DISPLAY_DURATION}));
#pragma once

#include <gtk/gtk.h>

#include "core/workspace/property.h"

G_DECLARE_FINAL_TYPE(PnControl, pn_control, PN, CONTROL, GtkWidget)

/// A spin button. Emptying it gives NAN, if the property has a name for `absent`.
GtkWidget *pn_number_control_new(const PnProperty *property);
/// A row of narrow spin buttons for the components of a vector: one for each label (the list ends in NULL).
/// `component` counts up from the property's own, and the callbacks can read it.
GtkWidget *pn_vector_control_new(const PnProperty *property, const char *const *labels);
/// A slider over the property's range, by its `step`, with a word at each end.
GtkWidget *pn_slider_control_new(const PnProperty *property, const char *low, const char *high);
/// A check button, with `text` beside it unless that is NULL.
GtkWidget *pn_check_control_new(const PnProperty *property, const char *text);
/// A drop-down whose value is an index into `names` (translated; ends in NULL), or -1 for `absent`.
GtkWidget *pn_choice_control_new(const PnProperty *property, const char *const *names);
/// A button whose value is a PnColour.
GtkWidget *pn_colour_control_new(const PnProperty *property);
/// An entry, committed on Enter or on leaving it. Empty is NULL; `absent` is its placeholder.
GtkWidget *pn_text_control_new(const PnProperty *property);

/// Appends the names on offer. The array does not own them, so they must be interned or static.
typedef void (*PnNamesFunc)(const PnProperty *property, GPtrArray *names);
void pn_branch_target_names(const PnProperty *property, GPtrArray *names);
/// A drop-down of names, for a text field. A name that is not on offer still shows, as an error.
/// @param names NULL offers what the field `refers` to: actions, activities, layers, sources, outfits or anchors
GtkWidget *pn_name_control_new(const PnProperty *property, PnNamesFunc names);
/// An entry, with a menu of the names on offer.
/// @param any what "*" is called, which puts it on offer too; or NULL
GtkWidget *pn_suggesting_control_new(const PnProperty *property, PnNamesFunc names, const char *any);
/// A button that opens a list of names to tick, for a field that is a list of names. `absent` stands for none.
/// @param new_name the placeholder of an entry in which to add a name that is not on offer; NULL for no entry
GtkWidget *pn_names_control_new(const PnProperty *property, PnNamesFunc names, const char *new_name);

/// For a recycled row: gives a control's property another `index` and label.
void pn_control_retarget(GtkWidget *control, guint index, const char *label);
/// Reads the value again, when it depends on more than the workspace. Takes any widget made above, or a container,
/// in which it refreshes every control. (gtk_widget_grab_focus works on a control, too.)
void pn_controls_refresh(GtkWidget *widget);
/// Shows why a value was refused, in a bubble that points at any widget. NULL takes the bubble away.
void pn_show_refusal(GtkWidget *widget, const char *reason);
