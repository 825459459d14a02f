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
    GHashTable *seen;    ///< from a name to its index plus one
    GHashTable *targets; ///< of the branches that listen for an action's own name
} Inputs;

const char *const pn_button_words[PN_BUTTON_COUNT] = {"a",  "b",  "x",    "y",     "lb", "rb",
                                                      "lt", "rt", "back", "start", "ls", "rs"};

static PnInput *append_input(const Inputs *found, const char *name, bool useful)
{
    g_array_append_vals(found->inputs, &(PnInput){name, .useful = useful, .button = -1}, 1);
    return &g_array_index(found->inputs, PnInput, found->inputs->len - 1);
}

/// @return its entry, new or not, until the next is added
static PnInput *add_input(const Inputs *found, const char *name, bool useful)
{
    guint place = GPOINTER_TO_UINT(g_hash_table_lookup(found->seen, name));
    if (place)
        return &g_array_index(found->inputs, PnInput, place - 1);
    g_hash_table_insert(found->seen, (char *)name, GUINT_TO_POINTER(found->inputs->len + 1));
    return append_input(found, name, useful);
}

static void add_unless_direction(const Inputs *found, const char *word)
{
    if (word && pn_direction_index(word) < 0)
        add_input(found, word, true);
}

static void add_listened_for(const Inputs *found, const PnBranches *branches)
{
    PN_EACH(PnBranch, branch, *branches) {
        if (branch->on)
            add_input(found, branch->on, true);
        else if (branch->lifted)
            add_input(found, branch->lifted, true)->lifted = true;
        else if (branch->to)
            g_hash_table_add(found->targets, (char *)branch->to);
        PN_EACH(PnCondition, condition, branch->when)
            add_unless_direction(found, condition->down);
    }
}

static void add_bound(const Inputs *found, const PnDocument *document)
{
    PN_EACH(PnBinding, binding, document->bindings) {
        PnInput *input = add_input(found, binding->input, true);
        input = input->key ? append_input(found, binding->input, true) : input;
        input->key = binding->key;
        input->bound = input->useful = true;
    }
    PN_EACH(PnBinding, binding, document->gamepad) {
        PnInput *input = add_input(found, binding->input, true);
        input->useful = true;
        for (int button = 0; button < PN_BUTTON_COUNT; button++)
            if (g_ascii_strcasecmp(binding->key, pn_button_words[button]) == 0)
                input->button = button;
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

/// The stick already asks for travel, for the first action and for "back".
static bool is_the_sticks(const PnDocument *document, const PnInput *input)
{
    const char *travel = pn_document_travel(document);
    return travel && (input->name == travel || input->name == document->actions.at[0]->name ||
                      (g_str_equal(input->name, "back") && document->perspective == PN_SIDE_VIEW && document->body));
}

static void lend_digits(const PnDocument *document, GArray *inputs)
{
    char digit[] = "1";
    for (guint i = 0; i < inputs->len; i++) {
        PnInput *input = &g_array_index(inputs, PnInput, i);
        while (digit[0] <= '9' && is_bound(document, pn_name(digit)))
            digit[0]++;
        if (input->key || !input->useful || digit[0] > '9' || is_the_sticks(document, input))
            continue;
        input->key = pn_name(digit);
        digit[0]++;
    }
}

/// Jumping gets A, as in most games; then come the inputs that have a key, and then the rest. A command has its motion.
static void lend_buttons(const PnDocument *document, const Inputs *found)
{
    static const int spare[] = {0, 2, 1, 3, 5, 4, 7, 6};
    guint taken = 0, next = 0;
    for (guint i = 0; i < found->inputs->len; i++)
        taken |= 1U << (g_array_index(found->inputs, PnInput, i).button + 1) >> 1;
    for (int turn = 0; turn < 3; turn++) {
        for (guint i = 0; i < found->inputs->len; i++) {
            PnInput *input = &g_array_index(found->inputs, PnInput, i);
            while (next < G_N_ELEMENTS(spare) && (taken >> spare[next] & 1))
                next++;
            bool is_due = turn == 0 ? g_ascii_strcasecmp(input->name, "jump") == 0 : turn == 2 || input->bound;
            if (is_due && input == add_input(found, input->name, true) && input->useful && input->button < 0 &&
                next < G_N_ELEMENTS(spare) && !is_the_sticks(document, input) &&
                (input->bound || pn_list_find(&document->commands.any, input->name) < 0))
                input->button = spare[next++];
        }
    }
}

GArray *pn_document_inputs(const PnDocument *document)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) targets = g_hash_table_new(g_str_hash, g_str_equal);
    Inputs found = {g_array_new(false, false, sizeof(PnInput)), seen, targets};
    PN_EACH(PnAction, action, document->actions) {
        add_listened_for(&found, &action->branches);
        PN_EACH(PnFrame, frame, action->frames)
            add_listened_for(&found, &frame->branches);
    }
    PN_EACH(PnInputCommand, command, document->commands)
        PN_EACH(PnName, step, command->steps)
            add_unless_direction(&found, step->name);
    PN_EACH(PnAction, action, document->actions)
        add_input(&found, action->name, is_target(&found, action));
    add_bound(&found, document);
    lend_digits(document, found.inputs);
    lend_buttons(document, &found);
    return found.inputs;
}

static void set_binding(PnList *bindings, const PnSchema *schema, const char *input, const char *key)
{
    if (key)
        ((PnBinding *)pn_list_ensure(bindings, schema, input))->key = key;
    for (guint i = bindings->count; i-- > 0;) {
        const PnBinding *binding = bindings->at[i];
        if ((binding->input == input) != (key && binding->key == key))
            pn_list_remove(bindings, i);
    }
}

void pn_document_bind(PnDocument *draft, const char *input, const char *key)
{
    set_binding(&draft->bindings.any, &pn_binding_schema, pn_name(input), pn_name(key));
}

void pn_document_bind_button(PnDocument *draft, const char *input, int button)
{
    set_binding(&draft->gamepad.any, &pn_button_binding_schema, pn_name(input),
                button < 0 ? NULL : pn_name(pn_button_words[button]));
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
