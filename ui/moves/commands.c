#include "ui/moves/commands.h"

#include <glib/gi18n.h>

#include "core/edit/rule-edit.h"

static const struct {
    const char *name, *parameter, *label;
    PnRuleEdit *edit;
} commands[] = {
    {"add-branch", NULL, N_("Add Branch"), pn_rule_add_branch},
    {"remove-branch", "u", N_("Remove Branch"), pn_rule_remove_branch},
    {"raise-branch", "u", N_("Try This Branch Earlier"), pn_rule_raise_branch},
    {"add-reaction", NULL, N_("Add Reaction"), pn_rule_add_reaction},
    {"remove-reaction", "u", N_("Remove Reaction"), pn_rule_remove_reaction},
    {"add-default-reaction", NULL, N_("Add Default Reaction"), pn_rule_add_default_reaction},
    {"remove-default-reaction", "u", N_("Remove Default Reaction"), pn_rule_remove_default_reaction},
    {"raise-step", "u", N_("Move Step Up"), pn_rule_raise_step},
    {"lower-step", "u", N_("Move Step Down"), pn_rule_lower_step},
    {"duplicate-step", "u", N_("Duplicate Step"), pn_rule_duplicate_step},
    {"nest-step", "u", N_("Nest in a New Activity"), pn_rule_nest_step},
    {"unnest-step", "u", N_("Unnest Its Steps"), pn_rule_unnest_step},
    {"remove-step", "u", N_("Remove Step"), pn_rule_remove_step},
};

static void edit_rules(GSimpleAction *action, GVariant *row, void *workspace)
{
    guint index = 0;
    while (!g_str_equal(commands[index].name, g_action_get_name(G_ACTION(action))))
        index++;
    g_autoptr(GError) error = NULL;
    g_autoptr(PnDocument) draft = pn_workspace_draft(workspace);
    if (commands[index].edit(draft, pn_workspace_selection(workspace), row ? g_variant_get_uint32(row) : 0, &error))
        pn_workspace_commit(workspace, g_steal_pointer(&draft), _(commands[index].label), NULL, NULL);
    else
        pn_workspace_notify(workspace, false, "%s", error->message);
}

static void move_step(GSimpleAction *action G_GNUC_UNUSED, GVariant *rows, void *workspace)
{
    guint from, to;
    g_variant_get(rows, "(uu)", &from, &to);
    PnDocument *draft = pn_workspace_draft(workspace);
    pn_rule_move_step(draft, pn_workspace_selection(workspace), from, to);
    pn_workspace_commit(workspace, draft, _("Move Step"), NULL, NULL);
}

static void enter_step(GSimpleAction *action G_GNUC_UNUSED, GVariant *row, void *workspace)
{
    const PnDocument *document = pn_workspace_document(workspace);
    PnSelection selection = *pn_workspace_selection(workspace);
    const PnStep *step = pn_selection_step(&selection, document, g_variant_get_uint32(row));
    int inner = step && step->activity ? pn_list_find(&document->activities.any, step->activity) : -1;
    if (inner < 0)
        return;
    selection.activity = document->activities.at[inner]->node.id;
    pn_workspace_select(workspace, &selection);
}

void pn_moves_add_commands(PnWorkspace *workspace, GActionMap *window)
{
    static const GActionEntry others[] = {{"move-step", move_step, "(uu)"}, {"enter-step", enter_step, "u"}};
    g_action_map_add_action_entries(window, others, G_N_ELEMENTS(others), workspace);
    for (guint index = 0; index < G_N_ELEMENTS(commands); index++)
        g_action_map_add_action_entries(
            window, &(GActionEntry){commands[index].name, edit_rules, commands[index].parameter}, 1, workspace);
}
