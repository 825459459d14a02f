#include <glib/gi18n.h>

#include "core/edit/moves.h"
#include "ui/common/widgets.h"
#include "ui/moves/panels.h"

static const void *find_branch(const PnProperty *property, const PnDocument *document)
{
    const PnAction *action = pn_locate_action.find(property, document);
    return action && property->index < action->branches.count ? action->branches.at[property->index] : NULL;
}

static const void *find_direct_branch(const PnProperty *property, const PnDocument *document)
{
    const PnBranch *branch = find_branch(property, document);
    return branch && pn_branch_is_direct(branch) ? branch : NULL;
}

static void *edit_branch(const PnProperty *property, PnDocument *draft)
{
    PnAction *action = pn_locate_action.edit(property, draft);
    return PN_EDIT(action->branches, property->index);
}

static const PnLocator locate_branch = {find_branch, edit_branch};
static const PnLocator locate_direct_branch = {find_direct_branch, edit_branch};

static bool set_target(const PnProperty *property, PnDocument *draft, const char *to, GError **error G_GNUC_UNUSED)
{
    pn_branch_set_target(edit_branch(property, draft), draft, to);
    return true;
}

static bool set_entry_frame(const PnProperty *property, PnDocument *draft, double value, GError **error)
{
    PnBranch *branch = edit_branch(property, draft);
    const PnAction *target = pn_document_action(draft, branch->to);
    branch->frame = (int)value;
    return !target || pn_action_has_frame(target, branch->frame, error);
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
    to.set_text = set_target;
    to.tooltip = _("An action, any action of an @group, or * for any action");
    GtkWidget *input = pn_text_control_new(pn_property_for(&on, _("Branch input"), &pn_branch_schema, "on"));
    GtkWidget *target =
        pn_name_control_new(pn_property_for(&to, _("Branch target"), &pn_branch_schema, "to"), pn_branch_target_names);
    GtkMenuButton *more = pn_more_button_new(_("Entry frame and conditions"));
    gtk_menu_button_set_create_popup_func(more, add_conditions, g_memdup2(branch, sizeof *branch), g_free);
    return pn_row_new(pn_pair_new(input, target), GTK_WIDGET(more),
                      pn_row_button_new("user-trash-symbolic", _("Remove Branch"), "win.remove-branch", branch->index),
                      NULL);
}

static void refresh(GtkWidget *rows, PnChange changes G_GNUC_UNUSED)
{
    PnWorkspace *workspace = g_object_get_data(G_OBJECT(rows), "workspace");
    const PnAction *action = pn_workspace_action(workspace);
    pn_list_model_set_count(pn_rows_model(rows), action ? action->branches.count : 0);
    g_autofree char *windows = action ? pn_action_describe_windows(action) : NULL;
    gtk_label_set_text(g_object_get_data(G_OBJECT(rows), "windows"),
                       windows ? windows : _("To open a branch in some frames only, paint it on the timeline."));
}

void pn_fill_branch_list(PnSection *section, PnWorkspace *workspace)
{
    pn_section_add_suffix(section, pn_icon_button_new("list-add-symbolic", _("Add Branch"), "win.add-branch"));
    pn_section_set_subtitle(section, _("open in every frame"));
    GtkWidget *rows = pn_section_add(section, NULL, gtk_box_new(GTK_ORIENTATION_VERTICAL, 2));
    static const PnRowKind kind = {branch_row_new};
    pn_rows_bind(rows, &kind, workspace);
    g_object_set_data(G_OBJECT(rows), "workspace", workspace);
    g_object_set_data(G_OBJECT(rows), "windows", pn_section_add(section, NULL, pn_note_new(NULL)));
    pn_watch(rows, workspace, PN_CHANGE_DOCUMENT | PN_CHANGE_SELECTION, refresh);
}
