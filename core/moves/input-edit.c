#include "core/moves/input-edit.h"

#include <glib/gi18n.h>

#include "core/document/inputs.h"
#include "core/document/references.h"

static bool has_room(const PnList *list, int most, GError **error)
{
    return (int)list->count < most || pn_fail(error, _("This list is full: it holds at most %d."), most);
}

// Variables

bool pn_rule_add_variable(PnDocument *draft, const PnSelection *selection G_GNUC_UNUSED, guint row G_GNUC_UNUSED,
                          GError **error)
{
    return has_room(&draft->variables.any, PN_MAX_VARIABLES, error) &&
           pn_list_add_named(&draft->variables.any, &pn_variable_schema, _("variable"));
}

bool pn_rule_remove_variable(PnDocument *draft, const PnSelection *selection G_GNUC_UNUSED, guint row,
                             GError **error G_GNUC_UNUSED)
{
    if (row < draft->variables.count)
        pn_document_delete(draft, PN_REFERS_VARIABLE, NULL, draft->variables.at[row]->name);
    return true;
}

bool pn_rule_add_change(PnDocument *draft, const PnSelection *selection, guint row, GError **error)
{
    PnFrame *frame = pn_selection_edit_frame(selection, draft);
    if (!frame)
        return true;
    if (!draft->variables.count)
        pn_rule_add_variable(draft, selection, row, error);
    guint variable = MIN(frame->changes.count, draft->variables.count - 1);
    PnVariableChange *change = pn_list_add(&frame->changes.any, &pn_variable_change_schema);
    change->variable = draft->variables.at[variable]->name;
    change->add = -1;
    return true;
}

bool pn_rule_remove_change(PnDocument *draft, const PnSelection *selection, guint row, GError **error G_GNUC_UNUSED)
{
    PnFrame *frame = pn_selection_edit_frame(selection, draft);
    if (frame && row < frame->changes.count)
        pn_list_remove(&frame->changes.any, row);
    return true;
}

// Commands

bool pn_rule_add_command(PnDocument *draft, const PnSelection *selection G_GNUC_UNUSED, guint row G_GNUC_UNUSED,
                         GError **error)
{
    if (!has_room(&draft->commands.any, PN_MAX_COMMANDS, error))
        return false;
    pn_list_add_named(&draft->commands.any, &pn_input_command_schema, _("command"));
    return pn_command_set_step(draft, draft->commands.count - 1, 0, "forward", error) &&
           pn_command_set_step(draft, draft->commands.count - 1, 1, "forward", error);
}

/// Whether a command's name is also another's, or a button in one.
static bool is_shared(const PnDocument *document, guint index)
{
    const char *name = document->commands.at[index]->name;
    PN_EACH(PnInputCommand, command, document->commands)
        if ((command->name == name && command_index != index) || pn_list_get(&command->steps, name))
            return true;
    return false;
}

bool pn_rule_remove_command(PnDocument *draft, const PnSelection *selection G_GNUC_UNUSED, guint row,
                            GError **error G_GNUC_UNUSED)
{
    if (row >= draft->commands.count)
        return true;
    const char *name = draft->commands.at[row]->name;
    bool stays = is_shared(draft, row) || pn_document_action(draft, name) || pn_list_get(&draft->bindings.any, name) ||
                 pn_list_get(&draft->gamepad.any, name);
    pn_list_remove(&draft->commands.any, row);
    if (!stays)
        pn_document_rename_input(draft, name, NULL);
    return true;
}

/// Gives each branch that an action's own name takes a twin for another input.
static void also_listen(PnBranches *branches, const PnAction *owner, const PnAction *target, const char *input)
{
    for (guint i = 0; i < branches->count; i++) {
        const PnBranch *branch = branches->at[i];
        if (!pn_branch_takes_name(branch, target) || (owner == target && !pn_branch_is_direct(branch)))
            continue;
        PnBranch *twin = pn_list_insert(&branches->any, ++i, pn_node_duplicate(branch));
        twin->to = target->name;
        twin->on = input;
    }
}

bool pn_command_rename(PnDocument *draft, guint index, const char *name, GError **error)
{
    const char *from = draft->commands.at[index]->name;
    name = pn_name(name);
    if (pn_name_fault(PN_REFERS_NOTHING, name))
        return pn_refuse(error, pn_name_fault(PN_REFERS_NOTHING, name));
    if (name == from)
        return true;
    if (!pn_document_action(draft, from) && !is_shared(draft, index))
        pn_document_rename_input(draft, from, name);
    int target = pn_list_find(&draft->actions.any, from);
    for (guint a = 0; target >= 0 && !pn_document_action(draft, name) && a < draft->actions.count; a++) {
        PnAction *action = PN_EDIT(draft->actions, a);
        also_listen(&action->branches, action, draft->actions.at[target], name);
        for (guint f = 0; f < action->frames.count; f++)
            if (action->frames.at[f]->branches.count)
                also_listen(&((PnFrame *)PN_EDIT(action->frames, f))->branches, action, draft->actions.at[target],
                            name);
    }
    ((PnInputCommand *)PN_EDIT(draft->commands, index))->name = name;
    return true;
}

bool pn_command_set_step(PnDocument *draft, guint index, guint step, const char *word, GError **error)
{
    if (index >= draft->commands.count)
        return true;
    PnList *steps = &((PnInputCommand *)PN_EDIT(draft->commands, index))->steps;
    if (!word && step < steps->count) {
        if (steps->count == 1)
            return pn_refuse(error, _("A command needs at least one step."));
        pn_list_remove(steps, step);
    } else if (word) {
        if (step >= steps->count && !has_room(steps, PN_MAX_COMMAND_STEPS, error))
            return false;
        PnName *kept = step < steps->count ? pn_node_edit(&steps->at[step]) : pn_list_add(steps, &pn_name_schema);
        kept->name = pn_name(word);
    }
    return true;
}

// Names on offer

static void offer(GPtrArray *names, const char *name)
{
    if (name && !g_ptr_array_find(names, pn_name(name), NULL))
        g_ptr_array_add(names, (char *)pn_name(name));
}

void pn_button_names(const PnDocument *document, GPtrArray *names)
{
    g_autoptr(GArray) inputs = pn_document_inputs(document);
    for (guint i = 0; i < inputs->len; i++) {
        const PnInput *input = &g_array_index(inputs, PnInput, i);
        bool is_stick = document->actions.count &&
                        (input->name == document->actions.at[0]->name || input->name == pn_document_travel(document));
        if (input->useful && !is_stick && pn_direction_index(input->name) < 0 &&
            (input->bound || !pn_list_get(&document->commands.any, input->name)))
            offer(names, input->name);
    }
}

void pn_input_names(const PnDocument *document, GPtrArray *names)
{
    PN_EACH(PnInputCommand, command, document->commands)
        offer(names, command->name);
    pn_button_names(document, names);
    offer(names, "back");
}

void pn_collision_names(const PnDocument *document, GPtrArray *names)
{
    g_ptr_array_extend_and_steal(names, pn_document_collision_kinds(document));
    for (const char *const *kind = (const char *[]){"ledge", "apex", "ceiling", NULL}; document->body && *kind; kind++)
        offer(names, *kind);
    PN_EACH(PnAction, action, document->actions)
        PN_EACH(PnFrame, frame, action->frames)
            PN_EACH(PnPose, pose, frame->poses)
                PN_EACH(PnBox, box, pose->boxes)
                    offer(names, box->kind == PN_BOX_GUARD ? "blocked" : box->reaction);
}

void pn_item_names(const PnDocument *document, GPtrArray *names)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    PN_EACH(PnLayer, layer, document->layers)
        PN_EACH(PnPart, part, layer->parts) {
            const char *name = part->item ? part->item : part->name;
            if (name != pn_name(PN_DEFAULT_PART) && g_hash_table_add(seen, (char *)name))
                g_ptr_array_add(names, (char *)name);
        }
}
