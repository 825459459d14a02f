// The Moves view and the live preview. Commands that work on a row take its number, counted from 0.
#include "core/moves/input-edit.h"
#include "core/moves/jump.h"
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

PN_COMMAND(add_body)
{
    guint before = call->draft->actions.count;
    if (call->draft->body || !pn_give_body(call->draft, pn_workspace_character(call->workspace), &call->error))
        return;
    const PnAction *jump = pn_jump_action(call->draft, NULL);
    g_autoptr(GString) made = g_string_new(NULL);
    for (guint i = before; i < call->draft->actions.count; i++)
        g_string_append_printf(made, "%s%s", made->len ? ", " : "", call->draft->actions.at[i]->name);
    call->message = made->len ? g_strdup_printf(_("It has a body now. Made from its other drawings: %s."), made->str)
                              : g_strdup(_("It has a body now, which moves its jump and its fall."));
    if (jump) {
        call->selection.action = jump->node.id;
        call->selection.activity = 0;
        pn_selection_set_frame(&call->selection, 0);
    }
}

PN_COMMAND(remove_body)
{
    if (!call->draft->body)
        return;
    pn_remove_body(call->draft);
    call->message = g_strdup(_("Removed the body and its launches"));
}

PN_COMMAND(remove_variable)
{
    guint row = g_variant_get_uint32(call->parameter);
    if (row < call->draft->variables.count)
        call->message =
            g_strdup_printf(_("Removed “%s”, with its changes and conditions"), call->draft->variables.at[row]->name);
}

PN_COMMAND(remove_command)
{
    guint row = g_variant_get_uint32(call->parameter);
    if (row < call->draft->commands.count)
        call->message = g_strdup_printf(_("Removed “%s”, with any branch that only it could take"),
                                        call->draft->commands.at[row]->name);
}

PN_COMMAND(set_command_step)
{
    guint command, step;
    const char *word;
    g_variant_get(call->parameter, "(uu&s)", &command, &step, &word);
    if (strlen(word) <= PN_MAX_NAME_BYTES)
        pn_command_set_step(call->draft, command, step, *word ? word : NULL, &call->error);
}

PN_COMMAND(show_page)
{
    pn_moves_view_show_page(call->widget, pn_call_text(call));
}

PN_COMMAND(export_frame_data_to)
{
    pn_frame_data_page_export(call->widget, pn_call_text(call));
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
    {"add-body", NULL, N_("Give It a Body"), add_body},
    {"remove-body", NULL, N_("Remove the Body"), remove_body},
    {"add-variable", NULL, N_("Add Variable"), .rule = pn_rule_add_variable},
    {"remove-variable", "u", N_("Remove Variable"), remove_variable, .rule = pn_rule_remove_variable},
    {"add-change", NULL, N_("Add Change"), .rule = pn_rule_add_change},
    {"remove-change", "u", N_("Remove Change"), .rule = pn_rule_remove_change},
    {"add-command", NULL, N_("Add Command"), .rule = pn_rule_add_command},
    {"remove-command", "u", N_("Remove Command"), remove_command, .rule = pn_rule_remove_command},
    {"set-command-step", "(uus)", N_("Change Command"), set_command_step},
    {"moves-page", "s", .activate = show_page, .widget = pn_moves_view_get_type},
    {"export-frame-data", .widget = pn_frame_data_page_get_type, .then = G_CALLBACK(pn_frame_data_page_choose_file)},
    {"export-frame-data-to", "s", .activate = export_frame_data_to, .widget = pn_frame_data_page_get_type},
    {"tidy-graph", .widget = pn_moves_view_get_type, .then = G_CALLBACK(pn_moves_view_tidy)},
    {"fit-graph", .widget = pn_moves_view_get_type, .then = G_CALLBACK(pn_moves_view_fit)},
    {"request", "s", .activate = request},
    {"restart-preview", .activate = restart_preview},
    {0},
};
