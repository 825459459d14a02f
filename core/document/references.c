#include "core/document/references.h"

#include <glib/gi18n.h>
#include <string.h>

/// The layer whose part a node names.
static const char *layer_of(const PnNode *node)
{
    for (guint i = 0; i < node->schema->field_count; i++)
        if (node->schema->fields[i].refers == PN_REFERS_LAYER && node->schema->fields[i].kind == PN_FIELD_TEXT)
            return pn_field_text(&node->schema->fields[i], node);
    return NULL;
}

static void walk(const PnNode *node, PnTrail *trail, PnReferenceFunc visit, void *data)
{
    guint level = trail->depth++;
    g_assert(level < G_N_ELEMENTS(trail->step));
    trail->step[level].node = node;
    for (const PnField *field = node->schema->fields; field < node->schema->fields + node->schema->field_count;
         field++) {
        trail->step[level].field = field;
        trail->step[level].index = -1;
        if (field->kind == PN_FIELD_TEXT && field->refers && pn_field_text(field, node))
            visit(trail, field->refers, field->refers == PN_REFERS_PART ? layer_of(node) : NULL,
                  pn_field_text(field, node), data);
        PnList children = field->schema ? pn_field_children(field, node) : (PnList){0};
        for (guint i = 0; i < children.count; i++) {
            trail->step[level].index = field->kind == PN_FIELD_NODE ? -1 : (int)i;
            walk(children.at[i], trail, visit, data);
        }
    }
    trail->depth--;
}

void pn_document_each_reference(const PnDocument *document, PnReferenceFunc visit, void *data)
{
    walk(&document->node, &(PnTrail){0}, visit, data);
}

/// A change of name. With no `to`, what depends on the thing is removed.
typedef struct {
    PnRefers kind;
    const char *layer, *from, *to;
    const PnField *field; ///< in place of `kind`: the one field that holds such names
} Change;

static bool names_it(const PnNode *node, const PnField *field, const Change *change)
{
    if (field->kind != PN_FIELD_TEXT || pn_field_text(field, node) != change->from)
        return false;
    if (change->field)
        return field == change->field;
    if (field == pn_anchor_schema.fields)
        return change->kind == PN_REFERS_ANCHOR;
    return field->refers == change->kind && (change->kind != PN_REFERS_PART || layer_of(node) == change->layer);
}

/// Whether a node has no meaning once the thing that this field names is gone.
static bool depends_on(const PnNode *node, const PnField *field)
{
    return field->required || node->schema == &pn_cel_schema || node->schema == &pn_foot_schema ||
           node->schema == &pn_condition_schema;
}

/// The node after a change: itself if untouched, else a new reference, or NULL if it must go.
static const void *apply(const PnNode *node, const Change *change)
{
    PnNode *copy = NULL;
    for (const PnField *field = node->schema->fields; field < node->schema->fields + node->schema->field_count;
         field++) {
        if (names_it(node, field, change)) {
            if (!change->to && (change->field || depends_on(node, field))) {
                pn_node_unref(copy);
                return NULL;
            }
            copy = copy ? copy : pn_node_copy(node);
            pn_field_set_text(field, copy, change->to);
        }
        PnList children = field->schema ? pn_field_children(field, node) : (PnList){0};
        for (guint i = children.count; i-- > 0;) {
            const void *child = apply(children.at[i], change);
            if (child == children.at[i])
                continue;
            copy = copy ? copy : pn_node_copy(node);
            if (!child && field->kind != PN_FIELD_NODE) {
                pn_list_remove(pn_field_address(field, copy), i);
            } else {
                pn_node_unref(children.at[i]);
                pn_field_children(field, copy).at[i] = child;
            }
        }
    }
    return copy ? copy : node;
}

static void apply_to_draft(PnDocument *draft, const Change *change)
{
    PnDocument *changed = (PnDocument *)apply(&draft->node, change);
    if (!changed || changed == draft)
        return;
    PnDocument old = *draft;
    *draft = *changed;
    draft->node = old.node;
    old.node = changed->node;
    *changed = old;
    pn_node_unref(changed);
}

/// The list in which things of a kind are defined, made editable; NULL for anchors, which live in poses.
static PnList *edit_home(PnDocument *draft, PnRefers kind, const char *layer)
{
    int index = pn_list_find(&draft->layers.any, layer);
    if (kind == PN_REFERS_PART && index >= 0)
        return &((PnLayer *)PN_EDIT(draft->layers, index))->parts.any;
    if (kind == PN_REFERS_STATE && draft->brain)
        return pn_field_address(pn_schema_field(&pn_brain_schema, "states"),
                                pn_node_edit((const void **)&draft->brain));
    return (PnList *)pn_document_list(draft, kind);
}

/// Excluded parts are plain names, under the range that names their layer.
static void apply_to_exclusions(PnDocument *draft, const Change *change)
{
    int range = draft->random ? pn_list_find(&draft->random->layers.any, change->layer) : -1;
    int index = range < 0 ? -1 : pn_list_find(&draft->random->layers.at[range]->exclude.any, change->from);
    if (index < 0)
        return;
    PnRandom *random = pn_node_edit((const void **)&draft->random);
    PnNames *exclude = &((PnLayerRange *)PN_EDIT(random->layers, range))->exclude;
    if (change->to)
        ((PnName *)PN_EDIT(*exclude, index))->name = change->to;
    else
        pn_list_remove(&exclude->any, index);
}

/// An event's `spawn` may name an action, or something of the game's, so it is no reference to check.
static void follow_spawns(PnDocument *draft, const Change *change)
{
    for (guint a = 0; a < draft->actions.count; a++)
        for (guint f = 0; f < draft->actions.at[a]->frames.count && draft->actions.at[a]->name != change->to; f++)
            for (guint e = 0; e < draft->actions.at[a]->frames.at[f]->events.count; e++) {
                if (draft->actions.at[a]->frames.at[f]->events.at[e]->spawn != change->from)
                    continue;
                PnFrame *frame = PN_EDIT(((PnAction *)PN_EDIT(draft->actions, a))->frames, f);
                ((PnEvent *)PN_EDIT(frame->events, e))->spawn = change->to;
            }
}

void pn_document_rename_input(PnDocument *draft, const char *from, const char *to)
{
    for (guint i = draft->gamepad.count; i-- > 0;) {
        if (draft->gamepad.at[i]->input == pn_name(from) && to)
            ((PnBinding *)PN_EDIT(draft->gamepad, i))->input = pn_name(to);
        else if (draft->gamepad.at[i]->input == pn_name(from))
            pn_list_remove(&draft->gamepad.any, i);
    }
    const PnField *const fields[] = {pn_schema_field(&pn_branch_schema, "on"),
                                     pn_schema_field(&pn_branch_schema, "lifted"), pn_input_command_schema.fields,
                                     pn_binding_schema.fields};
    Change change = {.from = pn_name(from), .to = pn_name(to)};
    for (guint i = 0; i < G_N_ELEMENTS(fields); i++) {
        change.field = fields[i];
        apply_to_draft(draft, &change);
    }
    if (!to || pn_direction_index(from) >= 0 || pn_direction_index(to) >= 0)
        return;
    change.field = pn_schema_field(&pn_condition_schema, "down");
    apply_to_draft(draft, &change);
    for (guint i = 0; i < draft->commands.count; i++)
        for (int step; change.from != change.to && (step = pn_list_find(&draft->commands.at[i]->steps, from)) >= 0;)
            ((PnName *)pn_node_edit(&((PnInputCommand *)PN_EDIT(draft->commands, i))->steps.at[step]))->name =
                change.to;
}

bool pn_branch_takes_name(const PnBranch *branch, const PnAction *action)
{
    return branch->to && !branch->on && !branch->lifted &&
           (branch->to == action->name || g_str_equal(branch->to, "*") ||
            (branch->to[0] == '@' && pn_list_get(&action->groups.any, branch->to + 1)));
}

/// Whether an input only happens to be spelt as an action was: branches name it, and none takes the action's name.
static bool is_input_of_its_own(const PnDocument *document, const char *input, const PnAction *renamed)
{
    bool is_named = false;
    PN_EACH(PnAction, action, document->actions)
        for (guint i = 0; i <= action->frames.count; i++)
            PN_EACH(PnBranch, branch, *(i ? &action->frames.at[i - 1]->branches : &action->branches)) {
                if (renamed && pn_branch_takes_name(branch, renamed))
                    return false;
                is_named |= branch->on == input || branch->lifted == input;
            }
    return is_named;
}

/// The names that a box's `item` can have.
static GHashTable *item_names(const PnDocument *document)
{
    GHashTable *names = g_hash_table_new(NULL, NULL);
    PN_EACH(PnLayer, layer, document->layers)
        PN_EACH(PnPart, part, layer->parts) {
            g_hash_table_add(names, (char *)part->name);
            g_hash_table_add(names, (char *)(part->item ? part->item : part->name));
        }
    return names;
}

void pn_document_follow_item(PnDocument *draft, const char *from, const char *to)
{
    g_autoptr(GHashTable) names = item_names(draft);
    if (from && !g_hash_table_contains(names, pn_name(from)))
        apply_to_draft(
            draft,
            &(Change){.from = pn_name(from), .to = pn_name(to), .field = pn_schema_field(&pn_box_schema, "item")});
}

/// Removes the boxes that needed one of the items which there were, if it is there no more.
static void drop_boxes_of_lost_items(PnDocument *draft, GHashTable *were)
{
    g_autoptr(GHashTable) names = item_names(draft);
    g_autoptr(GPtrArray) lost = g_ptr_array_new();
    PN_EACH(PnAction, action, draft->actions)
        PN_EACH(PnFrame, frame, action->frames)
            PN_EACH(PnPose, pose, frame->poses)
                PN_EACH(PnBox, box, pose->boxes)
                    if (!g_hash_table_contains(names, box->item) && g_hash_table_remove(were, box->item))
                        g_ptr_array_add(lost, (char *)box->item);
    PN_EACH(char, item, PN_ITEMS(lost))
        pn_document_follow_item(draft, item, NULL);
}

/// An action's name is also an input, and is the travel action if that is left at "walk".
static void follow_action_name(PnDocument *draft, const Change *change)
{
    if (!draft->travel && g_str_equal(change->from, "walk"))
        draft->travel = change->to;
    if (g_strcmp0(draft->travel, "walk") == 0)
        draft->travel = NULL;
    follow_spawns(draft, change);
    if (!is_input_of_its_own(draft, change->from, pn_document_action(draft, change->to)))
        pn_document_rename_input(draft, change->from, change->to);
}

const char *pn_name_fault(PnRefers kind, const char *name)
{
    if (!name || !*name)
        return _("a name cannot be empty");
    if (strlen(name) > PN_MAX_NAME_BYTES)
        return _("a name cannot be longer than 1024 bytes");
    if (kind == PN_REFERS_ACTION && (name[0] == '@' || g_str_equal(name, "*")))
        return _("an action’s name cannot be “*” or start with “@”, which branches use");
    return NULL;
}

bool pn_document_rename(PnDocument *draft, PnRefers kind, const char *layer, const char *from, const char *to,
                        GError **error)
{
    if (pn_name_fault(kind, to))
        return pn_refuse(error, pn_name_fault(kind, to));
    Change change = {kind, pn_name(layer), pn_name(from), pn_name(to)};
    if (change.from == change.to || !from)
        return true;
    PnList *home = edit_home(draft, kind, layer);
    g_autoptr(GPtrArray) anchors = kind == PN_REFERS_ANCHOR ? pn_document_anchor_names(draft) : NULL;
    if ((home && pn_list_find(home, to) >= 0) || (anchors && g_ptr_array_find(anchors, change.to, NULL)))
        return pn_fail(error, _("the name “%s” is taken"), to);
    int index = home ? pn_list_find(home, from) : -1;
    if (index >= 0) {
        PnNode *node = pn_node_edit(&home->at[index]);
        pn_field_set_text(node->schema->fields, node, to);
    }
    apply_to_draft(draft, &change);
    if (kind == PN_REFERS_PART) {
        apply_to_exclusions(draft, &change);
        pn_document_follow_item(draft, from, to);
    }
    if (kind == PN_REFERS_ACTION)
        follow_action_name(draft, &change);
    return true;
}

void pn_document_delete(PnDocument *draft, PnRefers kind, const char *layer, const char *name)
{
    Change change = {kind, pn_name(layer), pn_name(name), NULL};
    PnList *home = edit_home(draft, kind, layer);
    int index = home ? pn_list_find(home, name) : -1;
    g_autoptr(GHashTable) items = kind == PN_REFERS_PART || kind == PN_REFERS_LAYER ? item_names(draft) : NULL;
    // A deleted joint's children go to its parent.
    for (guint i = 0; kind == PN_REFERS_LAYER && index >= 0 && i < home->count; i++)
        if (draft->layers.at[i]->parent == change.from)
            ((PnLayer *)PN_EDIT(draft->layers, i))->parent = draft->layers.at[index]->parent;
    if (index >= 0)
        pn_list_remove(home, index);
    if (name && kind != PN_REFERS_ACTION && kind != PN_REFERS_ACTIVITY)
        apply_to_draft(draft, &change);
    if (kind == PN_REFERS_PART)
        apply_to_exclusions(draft, &change);
    if (items)
        drop_boxes_of_lost_items(draft, items);
    if (kind == PN_REFERS_ACTION && index >= 0)
        follow_spawns(draft, &change);
}

typedef struct {
    PnRefers kind;
    const char *name, *character;
    GPtrArray *users;
} UserSearch;

static void note_user(const PnTrail *trail, PnRefers kind, G_GNUC_UNUSED const char *layer, const char *name,
                      void *data)
{
    UserSearch *search = data;
    if (kind != search->kind || name != search->name)
        return;
    const PnNode *owner = trail->step[MIN(1, trail->depth - 1)].node;
    bool named = owner->schema == &pn_action_schema || owner->schema == &pn_activity_schema;
    const char *user = named ? pn_node_name(owner) : search->character;
    bool is_itself =
        user == name && owner->schema == (kind == PN_REFERS_ACTION ? &pn_action_schema : &pn_activity_schema);
    if (!is_itself && !g_ptr_array_find(search->users, user, NULL))
        g_ptr_array_add(search->users, (char *)user);
}

GPtrArray *pn_document_users(const PnDocument *document, PnRefers kind, const char *name)
{
    UserSearch search = {kind, pn_name(name), document->name ? document->name : pn_name(_("the character")),
                         g_ptr_array_new()};
    pn_document_each_reference(document, note_user, &search);
    return search.users;
}

GPtrArray *pn_document_anchor_names(const PnDocument *document)
{
    GPtrArray *names = g_ptr_array_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    PN_EACH(PnAction, action, document->actions)
        PN_EACH(PnFrame, frame, action->frames)
            PN_EACH(PnPose, pose, frame->poses)
                PN_EACH(PnAnchor, anchor, pose->anchors)
                    if (g_hash_table_add(seen, (char *)anchor->name))
                        g_ptr_array_add(names, (char *)anchor->name);
    return names;
}
