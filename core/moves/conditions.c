// What takes a branch: its input and its conditions.
#include <glib/gi18n.h>

#include "core/moves/input-edit.h"

void pn_branch_set_lifted(PnBranch *branch, bool lifted)
{
    const char *input = pn_branch_input(branch) ? pn_branch_input(branch) : branch->to;
    branch->lifted = lifted ? input : NULL;
    branch->on = lifted || input == branch->to ? NULL : input;
    branch->held_for = lifted ? branch->held_for : 0;
}

void pn_branch_copy_rules(PnBranch *branch, const PnBranch *model)
{
    branch->on = model->on;
    branch->lifted = model->lifted;
    branch->held_for = model->held_for;
    pn_list_clear(&branch->when.any);
    PN_EACH(PnCondition, condition, model->when)
        pn_list_append(&branch->when.any, pn_node_ref(condition));
}

static PnCondition *add_choice(GPtrArray *choices)
{
    PnCondition *choice = pn_node_new(&pn_condition_schema);
    g_ptr_array_add(choices, choice);
    return choice;
}

GPtrArray *pn_condition_choices(const PnDocument *document)
{
    GPtrArray *choices = g_ptr_array_new_with_free_func((GDestroyNotify)pn_node_unref);
    if (document->body) {
        add_choice(choices)->footing = PN_FOOTING_GROUNDED;
        add_choice(choices)->footing = PN_FOOTING_AIRBORNE;
    }
    PN_EACH(PnVariable, variable, document->variables) {
        PnCondition *choice = add_choice(choices);
        choice->variable = variable->name;
        choice->at_least = 1;
    }
    for (const char *const *word = pn_direction_words; *word; word++)
        add_choice(choices)->down = pn_name(*word);
    g_autoptr(GPtrArray) buttons = g_ptr_array_new();
    pn_button_names(document, buttons);
    PN_EACH(char, button, PN_ITEMS(buttons))
        add_choice(choices)->down = button;
    return choices;
}

const char *pn_step_symbol(const char *word)
{
    int direction = pn_direction_index(word);
    return direction < 0 ? word : (const char *[]){"→", "↘", "↓", "↙", "←", "↖", "↑", "↗"}[direction];
}

const char *pn_step_title(const char *word)
{
    static const char *const titles[] = {N_("forward"), N_("down-forward"), N_("down"), N_("down-back"),
                                         N_("back"),    N_("up-back"),      N_("up"),   N_("up-forward")};
    return pn_direction_index(word) < 0 ? word : _(titles[pn_direction_index(word)]);
}

const char *pn_condition_title(const PnCondition *condition)
{
    g_autofree char *title = condition->variable ? g_strdup_printf(_("Variable “%s”"), condition->variable)
                             : condition->down   ? g_strdup_printf(_("Holding %s"), pn_step_title(condition->down))
                             : condition->footing == PN_FOOTING_AIRBORNE ? g_strdup(_("In the air"))
                                                                         : g_strdup(_("On the ground"));
    return pn_name(title);
}

static bool rules_out(const PnBranch *branch, const PnCondition *choice)
{
    PN_EACH(PnCondition, other, branch->when)
        if (other->variable == choice->variable &&
            (other->down == choice->down || (pn_direction_index(other->down) | pn_direction_index(choice->down)) >= 0))
            return true;
    return false;
}

bool pn_branch_add_condition(PnBranch *branch, const PnDocument *document, GError **error)
{
    g_autoptr(GPtrArray) choices = pn_condition_choices(document);
    PN_EACH(PnCondition, choice, PN_ITEMS(choices))
        if (branch->when.count < PN_MAX_MARKS && !rules_out(branch, choice))
            return pn_list_append(&branch->when.any, pn_node_ref(choice)) != NULL;
    return pn_refuse(error, _("It has every condition already."));
}

static void describe(GString *text, const PnCondition *condition)
{
    if (!condition->variable)
        g_string_append(text, pn_condition_title(condition));
    else if (isnan(condition->at_most))
        g_string_append_printf(text, "%s ≥ %g", condition->variable, condition->at_least);
    else if (isnan(condition->at_least))
        g_string_append_printf(text, "%s ≤ %g", condition->variable, condition->at_most);
    else
        g_string_append_printf(text, "%g ≤ %s ≤ %g", condition->at_least, condition->variable, condition->at_most);
}

char *pn_branch_describe_rules(const PnBranch *branch)
{
    GString *text = g_string_new(NULL);
    if (branch->lifted && branch->held_for > 0)
        g_string_append_printf(text, _("Let go after %g ms"), branch->held_for);
    else if (branch->lifted)
        g_string_append(text, _("Let go"));
    if (branch->after_hit)
        g_string_append_printf(text, "%s%s", text->len ? " · " : "", _("After a hit"));
    PN_EACH(PnCondition, condition, branch->when)
        describe(g_string_append(text, text->len ? " · " : ""), condition);
    return g_string_free(text, text->len == 0);
}
