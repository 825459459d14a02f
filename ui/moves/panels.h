// The Moves view and its parts.
#pragma once

#include <adwaita.h>

#include "ui/common/section.h"
#include "ui/controls/control.h"

// The Moves view: the graph of actions, with the rules of the selected action or the steps of the selected activity.
G_DECLARE_FINAL_TYPE(PnMovesView, pn_moves_view, PN, MOVES_VIEW, AdwBin)
GtkWidget *pn_moves_view_new(PnWorkspace *workspace);
/// Brings the whole graph into view.
void pn_moves_view_fit(PnMovesView *self);
/// Lays it out afresh.
void pn_moves_view_tidy(PnMovesView *self);
/// @param name "graph", "body", "input" or "frame-data"; any other does nothing
void pn_moves_view_show_page(PnMovesView *self, const char *name);

// The rules of the selected action: what follows it, its branches and its collision reactions.
GtkWidget *pn_action_panel_new(PnWorkspace *workspace);

// The lists of the action panel. Each fills a section, and then follows the workspace.
/// The selected action's branches that are open in every frame, and a summary of those painted on the timeline.
void pn_fill_branch_list(PnSection *section, PnWorkspace *workspace);
/// @param of_character the character's own reactions, in place of the selected action's
void pn_fill_reaction_list(PnSection *section, PnWorkspace *workspace, bool of_character);

// The steps of the selected activity.
G_DECLARE_FINAL_TYPE(PnActivityEditor, pn_activity_editor, PN, ACTIVITY_EDITOR, GtkBox)
/// As win.add-step takes them, by PnStepKind, and then NULL.
extern const char *const pn_step_words[];

GtkWidget *pn_activity_editor_new(PnWorkspace *workspace);
/// Lights the step that is running; -1 for none.
void pn_activity_editor_set_lit(PnActivityEditor *self, int step);

// One step of the selected activity, as a row of controls that can be dragged to another place.
/// The row shows whichever step is at the item's position, which must stay of one kind.
GtkWidget *pn_step_row_new(void *workspace, const PnItem *item);
/// Translated.
const char *pn_step_kind_name(PnStepKind kind);

// What the panels of the Moves view build their lists from.
/// Two controls of one width, with an arrow from the first to the second.
GtkWidget *pn_pair_new(GtkWidget *from, GtkWidget *to);

/// The button at the end of a row that opens its menu or popover.
GtkMenuButton *pn_more_button_new(const char *label);

/// The property with another label and field.
const PnProperty *pn_property_for(PnProperty *property, const char *label, const PnSchema *schema, const char *key);

// The other pages of the Moves view.
/// The body and the shape of its jump, or a way to add one.
GtkWidget *pn_body_page_new(PnWorkspace *workspace);
/// The arcs of the selected action if it launches upward, and else of the main jump.
GtkWidget *pn_jump_view_new(PnWorkspace *workspace);
/// Commands and variables.
GtkWidget *pn_input_page_new(PnWorkspace *workspace);

G_DECLARE_FINAL_TYPE(PnFrameDataPage, pn_frame_data_page, PN, FRAME_DATA_PAGE, GtkBox)
GtkWidget *pn_frame_data_page_new(PnWorkspace *workspace);
/// Writes the table as CSV, and says how that went.
void pn_frame_data_page_export(PnFrameDataPage *self, const char *path);
void pn_frame_data_page_choose_file(PnFrameDataPage *self);
