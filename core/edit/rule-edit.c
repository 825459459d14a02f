#include <glib/gi18n.h>

#include "core/edit/moves.h"

static void remove_row(PnList *list, guint row)
{
    if (row < list->count)
        pn_list_remove(list, row);
}

static void move_row(PnList *list, guint from, guint to)
{
    if (from < list->count && to < list->count)
        pn_list_move(list, from, to);
}

// Branches

bool pn_rule_add_branch(PnDocument *draft, const PnSelection *selection, guint row G_GNUC_UNUSED, GError **error)
{
    PnAction *action = pn_selection_edit_action(selection, draft);
    if (!action)
        return true;
    g_autoptr(GPtrArray) targets = g_ptr_array_new();
    pn_document_branch_targets(draft, targets);
    for (guint i = 0; i < targets->len; i++)
        if (targets->pdata[i] != action->name && pn_action_add_branch(action, targets->pdata[i]))
            return true;
    return pn_refuse(error, _("It branches to everything already."));
}

bool pn_rule_remove_branch(PnDocument *draft, const PnSelection *selection, guint row, GError **error G_GNUC_UNUSED)
{
    PnAction *action = pn_selection_edit_action(selection, draft);
    if (action)
        remove_row(&action->branches.any, row);
    return true;
}

bool pn_rule_raise_branch(PnDocument *draft, const PnSelection *selection, guint row, GError **error G_GNUC_UNUSED)
{
    PnAction *action = pn_selection_edit_action(selection, draft);
    if (action)
        move_row(&action->branches.any, row, row - 1);
    return true;
}

// Reactions

static void add_reaction(PnReactions *reactions, const PnDocument *document)
{
    pn_reactions_add(reactions, document, pn_document_action(document, "hurt") ? "hurt" : NULL);
}

bool pn_rule_add_reaction(PnDocument *draft, const PnSelection *selection, guint row G_GNUC_UNUSED,
                          GError **error G_GNUC_UNUSED)
{
    PnAction *action = pn_selection_edit_action(selection, draft);
    if (action)
        add_reaction(&action->reactions, draft);
    return true;
}

bool pn_rule_remove_reaction(PnDocument *draft, const PnSelection *selection, guint row, GError **error G_GNUC_UNUSED)
{
    PnAction *action = pn_selection_edit_action(selection, draft);
    if (action)
        remove_row(&action->reactions.any, row);
    return true;
}

bool pn_rule_add_default_reaction(PnDocument *draft, const PnSelection *selection G_GNUC_UNUSED,
                                  guint row G_GNUC_UNUSED, GError **error G_GNUC_UNUSED)
{
    add_reaction(&draft->reactions, draft);
    return true;
}

bool pn_rule_remove_default_reaction(PnDocument *draft, const PnSelection *selection G_GNUC_UNUSED, guint row,
                                     GError **error G_GNUC_UNUSED)
{
    remove_row(&draft->reactions.any, row);
    return true;
}

// Steps

static int activity_of(const PnSelection *selection, const PnDocument *document)
{
    return pn_list_find_id(&document->activities.any, selection->activity);
}

const PnStep *pn_selection_step(const PnSelection *selection, const PnDocument *document, guint row)
{
    const PnActivity *activity = pn_list_get_id(&document->activities.any, selection->activity);
    return activity && row < activity->steps.count ? activity->steps.at[row] : NULL;
}

static PnList *edit_steps(PnDocument *draft, const PnSelection *selection)
{
    PnActivity *activity = PN_EDIT(draft->activities, activity_of(selection, draft));
    return &activity->steps.any;
}

void pn_rule_move_step(PnDocument *draft, const PnSelection *selection, guint from, guint to)
{
    if (pn_selection_step(selection, draft, from))
        move_row(edit_steps(draft, selection), from, to);
}

bool pn_rule_raise_step(PnDocument *draft, const PnSelection *selection, guint row, GError **error G_GNUC_UNUSED)
{
    pn_rule_move_step(draft, selection, row, row - 1);
    return true;
}

bool pn_rule_lower_step(PnDocument *draft, const PnSelection *selection, guint row, GError **error G_GNUC_UNUSED)
{
    pn_rule_move_step(draft, selection, row, row + 1);
    return true;
}

bool pn_rule_duplicate_step(PnDocument *draft, const PnSelection *selection, guint row, GError **error G_GNUC_UNUSED)
{
    const PnStep *step = pn_selection_step(selection, draft, row);
    if (step)
        pn_list_insert(edit_steps(draft, selection), row + 1, pn_node_duplicate(step));
    return true;
}

bool pn_rule_nest_step(PnDocument *draft, const PnSelection *selection, guint row, GError **error)
{
    return !pn_selection_step(selection, draft, row) ||
           pn_activity_nest_step(draft, activity_of(selection, draft), row, error);
}

bool pn_rule_unnest_step(PnDocument *draft, const PnSelection *selection, guint row, GError **error)
{
    const PnStep *step = pn_selection_step(selection, draft, row);
    return !step || pn_step_kind(step) != PN_STEP_ACTIVITY ||
           pn_activity_unnest_step(draft, activity_of(selection, draft), row, error);
}

bool pn_rule_remove_step(PnDocument *draft, const PnSelection *selection, guint row, GError **error)
{
    return !pn_selection_step(selection, draft, row) ||
           pn_activity_remove_step(draft, activity_of(selection, draft), row, error);
}
