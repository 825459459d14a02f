#include "core/document/inputs.h"

const char *pn_document_travel(const PnDocument *document)
{
    const char *const choices[] = {document->travel, "walk", "run"};
    for (guint i = 0; i < G_N_ELEMENTS(choices); i++) {
        if (choices[i] && pn_document_action(document, choices[i]))
            return pn_name(choices[i]);
    }
    return NULL;
}

typedef struct {
    GArray *inputs;
    GHashTable *seen;
    GHashTable *targets; ///< of the branches that listen for an action's own name
} Inputs;

static void add_input(const Inputs *found, const char *name, const char *key, bool useful)
{
    if (name && (g_hash_table_add(found->seen, (char *)name) || key))
        g_array_append_vals(found->inputs, &(PnInput){name, key, key != NULL, useful}, 1);
}

static void add_listened_for(const Inputs *found, const PnBranches *branches)
{
    PN_EACH(PnBranch, branch, *branches) {
        add_input(found, branch->on, NULL, true);
        add_input(found, branch->lifted, NULL, true);
        PN_EACH(PnCondition, condition, branch->when)
            add_input(found, pn_direction_index(condition->down) < 0 ? condition->down : NULL, NULL, true);
        if (!branch->on && !branch->lifted && branch->to)
            g_hash_table_add(found->targets, (char *)branch->to);
    }
}

static bool is_target(const Inputs *found, const PnAction *action)
{
    PN_EACH(PnName, group, action->groups) {
        g_autofree char *target = g_strconcat("@", group->name, NULL);
        if (g_hash_table_contains(found->targets, target))
            return true;
    }
    return g_hash_table_contains(found->targets, action->name) || g_hash_table_contains(found->targets, "*") ||
           g_hash_table_size(found->targets) == 0;
}

static bool is_bound(const PnDocument *document, const char *key)
{
    PN_EACH(PnBinding, binding, document->bindings) {
        if (binding->key == key)
            return true;
    }
    return false;
}

/// The arrow keys already ask for travel and for the first action, so those get no digit.
static void lend_digits(const PnDocument *document, GArray *inputs)
{
    const char *travel = pn_document_travel(document);
    char digit[] = "1";
    for (guint i = 0; i < inputs->len; i++) {
        PnInput *input = &g_array_index(inputs, PnInput, i);
        while (digit[0] <= '9' && is_bound(document, pn_name(digit)))
            digit[0]++;
        if (input->key || !input->useful || digit[0] > '9' ||
            (travel && (input->name == travel || input->name == document->actions.at[0]->name)))
            continue;
        input->key = pn_name(digit);
        digit[0]++;
    }
}

GArray *pn_document_inputs(const PnDocument *document)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) targets = g_hash_table_new(g_str_hash, g_str_equal);
    Inputs found = {g_array_new(false, false, sizeof(PnInput)), seen, targets};
    PN_EACH(PnBinding, binding, document->bindings)
        add_input(&found, binding->input, binding->key, true);
    PN_EACH(PnAction, action, document->actions) {
        add_listened_for(&found, &action->branches);
        PN_EACH(PnFrame, frame, action->frames)
            add_listened_for(&found, &frame->branches);
    }
    PN_EACH(PnInputCommand, command, document->commands)
        PN_EACH(PnName, step, command->steps)
            add_input(&found, pn_direction_index(step->name) < 0 ? step->name : NULL, NULL, true);
    PN_EACH(PnAction, action, document->actions)
        add_input(&found, action->name, NULL, is_target(&found, action));
    lend_digits(document, found.inputs);
    return found.inputs;
}

void pn_document_bind(PnDocument *draft, const char *input, const char *key)
{
    input = pn_name(input);
    key = pn_name(key);
    if (key)
        ((PnBinding *)pn_list_ensure(&draft->bindings.any, &pn_binding_schema, input))->key = key;
    for (guint i = draft->bindings.count; i-- > 0;) {
        const PnBinding *binding = draft->bindings.at[i];
        if ((binding->input == input) != (key && binding->key == key))
            pn_list_remove(&draft->bindings.any, i);
    }
}

static void add_kind(GPtrArray *kinds, const char *kind)
{
    if (kind && !g_str_equal(kind, "*") && !g_ptr_array_find(kinds, pn_name(kind), NULL))
        g_ptr_array_add(kinds, (char *)pn_name(kind));
}

GPtrArray *pn_document_collision_kinds(const PnDocument *document)
{
    GPtrArray *kinds = g_ptr_array_new();
    add_kind(kinds, "hit");
    add_kind(kinds, "ground");
    add_kind(kinds, "wall");
    PN_EACH(PnReaction, reaction, document->reactions)
        add_kind(kinds, reaction->kind);
    PN_EACH(PnAction, action, document->actions) {
        PN_EACH(PnReaction, reaction, action->reactions)
            add_kind(kinds, reaction->kind);
    }
    return kinds;
}
