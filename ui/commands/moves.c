// The Moves view and the live preview. Commands that work on a row take its number, counted from 0.
#include "core/workspace/play/preview-loop.h"
#include "ui/commands/commands.h"
#include "ui/moves/panels.h"

PN_COMMAND(link_actions)
{
    const char *from, *to;
    g_variant_get(call->parameter, "(&s&s)", &from, &to);
    int index = pn_list_find(&call->draft->actions.any, from);
    if (index < 0 || !pn_document_action(call->draft, to))
        return;
    if (pn_action_add_branch(PN_EDIT(call->draft->actions, index), pn_name(to)))
        call->message = g_strdup_printf(_("“%s” can now branch to “%s” in every frame."), from, to);
    else
        pn_workspace_notify(call->workspace, false, _("“%s” branches to “%s” already."), from, to);
}

PN_COMMAND(add_step)
{
    int index = pn_list_find_id(&call->draft->activities.any, call->selection.activity);
    for (PnStepKind kind = 0; index >= 0 && pn_step_words[kind]; kind++)
        if (g_str_equal(pn_step_words[kind], pn_call_text(call)))
            pn_activity_insert_step(call->draft, index, call->draft->activities.at[index]->steps.count, kind,
                                    &call->error);
}

PN_COMMAND(move_step)
{
    guint from, to;
    g_variant_get(call->parameter, "(uu)", &from, &to);
    pn_rule_move_step(call->draft, &call->selection, from, to);
}

PN_COMMAND(enter_step)
{
    const PnDocument *document = pn_workspace_document(call->workspace);
    const PnStep *step = pn_selection_step(&call->selection, document, g_variant_get_uint32(call->parameter));
    int inner = step && step->activity ? pn_list_find(&document->activities.any, step->activity) : -1;
    if (inner >= 0)
        call->selection.activity = document->activities.at[inner]->node.id;
}

PN_COMMAND(request)
{
    pn_preview_loop_apply(pn_preview_loop_of(call->workspace),
                          (PnScriptCommand){.verb = PN_VERB_REQUEST, .name = pn_name(pn_call_text(call))});
}

PN_COMMAND(restart_preview)
{
    pn_preview_loop_replay(pn_preview_loop_of(call->workspace));
}

const PnCommand pn_moves_commands[] = {
    {"link-actions", "(ss)", N_("Add Branch"), link_actions},
    {"add-branch", NULL, N_("Add Branch"), .rule = pn_rule_add_branch},
    {"remove-branch", "u", N_("Remove Branch"), .rule = pn_rule_remove_branch},
    {"raise-branch", "u", N_("Try This Branch Earlier"), .rule = pn_rule_raise_branch},
    {"add-reaction", NULL, N_("Add Reaction"), .rule = pn_rule_add_reaction},
    {"remove-reaction", "u", N_("Remove Reaction"), .rule = pn_rule_remove_reaction},
    {"add-default-reaction", NULL, N_("Add Default Reaction"), .rule = pn_rule_add_default_reaction},
    {"remove-default-reaction", "u", N_("Remove Default Reaction"), .rule = pn_rule_remove_default_reaction},
    {"add-step", "s", N_("Add Step"), add_step},
    {"move-step", "(uu)", N_("Move Step"), move_step},
    {"raise-step", "u", N_("Move Step Up"), .rule = pn_rule_raise_step},
    {"lower-step", "u", N_("Move Step Down"), .rule = pn_rule_lower_step},
    {"duplicate-step", "u", N_("Duplicate Step"), .rule = pn_rule_duplicate_step},
    {"nest-step", "u", N_("Nest in a New Activity"), .rule = pn_rule_nest_step},
    {"unnest-step", "u", N_("Unnest Its Steps"), .rule = pn_rule_unnest_step},
    {"remove-step", "u", N_("Remove Step"), .rule = pn_rule_remove_step},
    {"enter-step", "u", .activate = enter_step},
    {"fit-graph", .widget = pn_moves_view_get_type, .then = G_CALLBACK(pn_moves_view_fit)},
    {"request", "s", .activate = request},
    {"restart-preview", .activate = restart_preview},
    {0},
};
