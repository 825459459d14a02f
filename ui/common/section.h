// A part of an inspector: a heading that folds it away, over rows of captioned controls.
// In a box with the style class `one-unfolded`, unfolding one section folds the others.
#pragma once

#include "ui/common/rows.h"

#define PN_TYPE_SECTION (pn_section_get_type())
G_DECLARE_FINAL_TYPE(PnSection, pn_section, PN, SECTION, GtkWidget)

/// An inspector of this width holds a caption and three numbers. A row is 26 px high, and a heading 28.
enum { PN_INSPECTOR_WIDTH = 300 };

/// In a template, set the properties `title` and `expanded`, and add the rows from code.
/// @param title NULL for rows with no heading, as in a popover
GtkWidget *pn_section_new(const char *title);
/// Appends a new one to a box.
PnSection *pn_section_append(GtkBox *box, const char *title);
/// What the section is about, beside its title: "hair", "3 of 8". Plain text, or NULL.
void pn_section_set_subtitle(PnSection *self, const char *subtitle);
void pn_section_set_expanded(PnSection *self, bool expanded);
/// Puts a small button at the end of the heading.
void pn_section_add_suffix(PnSection *self, GtkWidget *widget);
/// Adds a row, and returns `widget`. The caption is hidden along with it.
/// @param caption NULL gives the widget the whole row
GtkWidget *pn_section_add(PnSection *self, const char *caption, GtkWidget *widget);
/// Adds a box with a row for each item of the model that it returns.
PnListModel *pn_section_add_list(PnSection *self, const PnRowKind *kind, void *owner);
/// Removes every row.
void pn_section_clear(PnSection *self);
