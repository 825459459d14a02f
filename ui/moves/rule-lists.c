#include <glib/gi18n.h>

#include "core/moves/input-edit.h"
#include "ui/common/widgets.h"
#include "ui/moves/panels.h"
#include "ui/rules/rules.h"

static const void *find_direct_branch(const PnProperty *property, const PnDocument *document)
{
    const PnBranch *branch = pn_find_row(property, document);
    return branch && pn_branch_is_direct(branch) ? branch : NULL;
}

static const PnLocator locate_branch = {pn_find_row, pn_edit_row, &pn_locate_action, offsetof(PnAction, branches)};
static const PnLocator locate_direct_branch = {find_direct_branch, pn_edit_row, &pn_locate_action,
                                               offsetof(PnAction, branches)};

static bool set_target(const PnProperty *property, PnDocument *draft, const char *to, GError **error G_GNUC_UNUSED)
{
    pn_branch_set_target(pn_edit_row(property, draft), draft, to);
    return true;
}

static bool set_entry_frame(const PnProperty *property, PnDocument *draft, double value, GError **error)
{
    PnBranch *branch = pn_edit_row(property, draft);
    const PnAction *target = pn_document_action(draft, branch->to);
    branch->frame = (int)value;
    return !target || pn_action_has_frame(target, branch->frame, error);
}

static const char *get_input(const PnProperty *property)
{
    return pn_branch_input(pn_find_row(property, pn_workspace_document(property->workspace)));
}

static bool set_input(const PnProperty *property, PnDocument *draft, const char *input, GError **error G_GNUC_UNUSED)
{
    pn_branch_set_input(pn_edit_row(property, draft), input);
    return true;
}

static void store_rules(const PnProperty *branch, PnDocument *draft, const PnBranch *changed)
{
    pn_branch_copy_rules(pn_edit_row(branch, draft), changed);
}

/// Made when it first opens.
static void add_conditions(GtkMenuButton *more, void *data)
{
    const PnProperty *branch = data;
    if (gtk_menu_button_get_popover(more))
        return;
    PnSection *section = PN_SECTION(pn_section_new(NULL));
    PnProperty frame = *branch, phase = *branch, hit = *branch;
    gtk_menu_button_set_popover(more, g_object_new(GTK_TYPE_POPOVER, "child", section, NULL));
    frame.locator = &locate_direct_branch;
    frame.set = set_entry_frame;
    frame.tooltip = _("The frame of the target that the branch starts at");
    phase.tooltip = _("Enter at the same share of the cycle, so that walk turns into run in mid-stride");
    hit.tooltip = _("Open only once this action has hit something");
    pn_section_add(section, _("Entry frame"),
                   pn_number_control_new(pn_property_for(&frame, _("Entry frame"), &pn_branch_schema, "frame")));
    pn_property_for(&phase, _("Keep in step"), &pn_branch_schema, "keepPhase");
    pn_section_add(section, NULL, pn_check_control_new(&phase, phase.label));
    pn_property_for(&hit, _("Only after a hit"), &pn_branch_schema, "afterHit");
    pn_section_add(section, NULL, pn_check_control_new(&hit, hit.label));
    pn_add_branch_rules(section, branch, store_rules);
    if (branch->index == 0)
        return;
    GtkWidget *raise = g_object_new(GTK_TYPE_BUTTON, "label", _("Try This Branch Earlier"), "tooltip-text",
                                    _("Of the branches that match, the first is taken"), "action-target",
                                    g_variant_new_uint32(branch->index), "action-name", "win.raise-branch", NULL);
    g_signal_connect_swapped(raise, "clicked", G_CALLBACK(gtk_menu_button_popdown), more);
    pn_section_add(section, NULL, raise);
}

static GtkWidget *branch_row_new(void *workspace, const PnItem *item)
{
    const PnProperty *branch = &(PnProperty){workspace, .locator = &locate_branch, .index = item->position};
    PnProperty on = *branch, to = *branch;
    on.locator = &locate_direct_branch;
    on.absent = _("its name");
    on.tooltip = _("The input that takes the branch; left empty, it is the name of the target");
    on.get_text = get_input;
    on.set_text = set_input;
    to.set_text = set_target;
    to.tooltip = _("An action, any action of an @group, or any action at all");
    GtkWidget *input = pn_suggesting_control_new(pn_property_for(&on, _("Branch input"), &pn_branch_schema, "on"),
                                                 pn_suggest_inputs, NULL);
    GtkWidget *target =
        pn_name_control_new(pn_property_for(&to, _("Branch target"), &pn_branch_schema, "to"), pn_branch_target_names);
    GtkMenuButton *more = pn_more_button_new(_("Entry frame and conditions"));
    gtk_menu_button_set_create_popup_func(more, add_conditions, g_memdup2(branch, sizeof *branch), g_free);
    GtkWidget *remove =
        pn_row_button_new("user-trash-symbolic", _("Remove Branch"), "win.remove-branch", branch->index);
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_VERTICAL, 1);
    gtk_box_append(GTK_BOX(row), pn_row_new(pn_pair_new(input, target), GTK_WIDGET(more), remove, NULL));
    gtk_box_append(GTK_BOX(row), pn_note_new(NULL));
    return row;
}

static void show_branch(void *workspace G_GNUC_UNUSED, GtkWidget *row, const PnItem *item)
{
    g_autofree char *rules = pn_branch_describe_rules(item->node);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(row)), rules);
    gtk_widget_set_visible(gtk_widget_get_last_child(row), rules != NULL);
}

static void refresh_branches(GtkWidget *rows, PnChange changes G_GNUC_UNUSED)
{
    PnWorkspace *workspace = g_object_get_data(G_OBJECT(rows), "workspace");
    const PnAction *action = pn_workspace_action(workspace);
    for (guint i = 0; action && i < action->branches.count; i++)
        pn_list_model_add(pn_rows_model(rows), i, action->branches.at[i]);
    pn_list_model_commit(pn_rows_model(rows));
    g_autofree char *windows = action ? pn_action_describe_windows(action) : NULL;
    gtk_label_set_text(g_object_get_data(G_OBJECT(rows), "windows"),
                       windows ? windows : _("To open a branch in some frames only, paint it on the timeline."));
}

void pn_fill_branch_list(PnSection *section, PnWorkspace *workspace)
{
    pn_section_add_suffix(section, pn_icon_button_new("list-add-symbolic", _("Add Branch"), "win.add-branch"));
    pn_section_set_subtitle(section, _("open in every frame"));
    GtkWidget *rows = pn_section_add(section, NULL, gtk_box_new(GTK_ORIENTATION_VERTICAL, 2));
    static const PnRowKind kind = {branch_row_new, show_branch};
    pn_rows_bind(rows, &kind, workspace);
    g_object_set_data(G_OBJECT(rows), "workspace", workspace);
    g_object_set_data(G_OBJECT(rows), "windows", pn_section_add(section, NULL, pn_note_new(NULL)));
    pn_watch(rows, workspace, PN_CHANGE_DOCUMENT | PN_CHANGE_SELECTION, refresh_branches);
}

// Reactions

static const PnLocator locate_own = {pn_find_row, pn_edit_row, &pn_locate_action, offsetof(PnAction, reactions)};
static const PnLocator locate_shared = {pn_find_row, pn_edit_row, &pn_locate_document, offsetof(PnDocument, reactions)};

static bool set_kind(const PnProperty *property, PnDocument *draft, const char *kind, GError **error)
{
    PnReactions *reactions =
        G_STRUCT_MEMBER_P(property->locator->owner->edit(property, draft), property->locator->list);
    return pn_reactions_set_kind(reactions, property->index, kind, error);
}

static GtkWidget *reaction_row_new(void *property, const PnItem *item)
{
    PnProperty kind = *(PnProperty *)property, action = kind;
    bool shared = kind.locator == &locate_shared;
    kind.index = action.index = item->position;
    kind.set_text = set_kind;
    kind.tooltip = _("A kind of collision, such as hit, ground or wall");
    action.absent = _("No reaction");
    pn_property_for(&kind, shared ? _("Default collision kind") : _("Collision kind"), &pn_reaction_schema, "kind");
    pn_property_for(&action, shared ? _("Default reaction") : _("Reaction"), &pn_reaction_schema, "action");
    GtkWidget *remove =
        pn_row_button_new("user-trash-symbolic", shared ? _("Remove Default Reaction") : _("Remove Reaction"),
                          shared ? "win.remove-default-reaction" : "win.remove-reaction", item->position);
    return pn_row_new(pn_pair_new(pn_suggesting_control_new(&kind, pn_suggest_collisions, _("any collision")),
                                  pn_name_control_new(&action, NULL)),
                      remove, NULL);
}

static void refresh_reactions(GtkWidget *rows, PnChange changes G_GNUC_UNUSED)
{
    const PnProperty *reaction = g_object_get_data(G_OBJECT(rows), "reaction");
    const void *owner = reaction->locator->owner->find(reaction, pn_workspace_document(reaction->workspace));
    pn_list_model_set_count(pn_rows_model(rows),
                            owner ? G_STRUCT_MEMBER(PnList, owner, reaction->locator->list).count : 0);
}

void pn_fill_reaction_list(PnSection *section, PnWorkspace *workspace, bool of_character)
{
    PnProperty reaction = {.workspace = workspace, .locator = of_character ? &locate_shared : &locate_own};
    pn_section_add_suffix(section, pn_icon_button_new("list-add-symbolic",
                                                      of_character ? _("Add Default Reaction") : _("Add Reaction"),
                                                      of_character ? "win.add-default-reaction" : "win.add-reaction"));
    pn_section_set_subtitle(section, of_character ? _("any action") : _("this action"));
    GtkWidget *rows = pn_section_add(section, NULL, gtk_box_new(GTK_ORIENTATION_VERTICAL, 2));
    g_object_set_data_full(G_OBJECT(rows), "reaction", g_memdup2(&reaction, sizeof reaction), g_free);
    static const PnRowKind kind = {reaction_row_new};
    pn_rows_bind(rows, &kind, g_object_get_data(G_OBJECT(rows), "reaction"));
    pn_watch(rows, workspace, PN_CHANGE_DOCUMENT | PN_CHANGE_SELECTION, refresh_reactions);
}
