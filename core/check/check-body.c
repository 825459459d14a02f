// The problems of a body, conditions, commands and hit data that the field table cannot see.
#include <glib/gi18n.h>

#include "core/check/check.h"
#include "core/document/inputs.h"

/// Follow-ups are followed this far.
enum { MOST_HOPS = 16 };

typedef struct {
    const PnDocument *document;
    GPtrArray *problems;
    PnSeverity severity; ///< of the problems that this pass adds
    GHashTable *told;    ///< the items and actions that have had their say
    const PnAction *action;
    PnTarget target;
    char place[128];
} Check;

static Check descend(const Check *check, const char *key, guint index)
{
    Check inner = *check;
    g_snprintf(inner.place, sizeof inner.place, "%s%s%s[%u]", check->place, check->place[0] ? "." : "", key, index);
    return inner;
}

G_GNUC_PRINTF(4, 5)
static void report(const Check *check, PnSeverity severity, const char *key, const char *format, ...)
{
    if (severity != check->severity)
        return;
    va_list values;
    va_start(values, format);
    g_autofree char *cause = g_strdup_vprintf(format, values);
    va_end(values);
    g_autofree char *place = g_strconcat(check->place, key && check->place[0] ? "." : "", key, NULL);
    if (check->action)
        pn_problems_add(check->problems, severity, check->target, place, _("in “%s”, %s"), check->action->name, cause);
    else
        pn_problems_add(check->problems, severity, check->target, place, "%s", cause);
}

/// A game cannot read keys of its own here, so one is most likely a slip.
static void check_keys(const Check *check, const char *key, const PnNode *node)
{
    g_autofree char *text = node->unknown ? g_strdelimit(g_strconcat("{", node->unknown, "}", NULL), "\n", ',') : NULL;
    g_autoptr(JsonNode) json = text ? json_from_string(text, NULL) : NULL;
    g_autoptr(GList) names = json ? json_object_get_members(json_node_get_object(json)) : NULL;
    for (const GList *name = names; name; name = name->next)
        if (!g_str_equal(name->data, "custom"))
            report(check, PN_WARNING, key, _("the key “%s” means nothing here"), (const char *)name->data);
}

// Conditions

/// The values that the project's own changes can give a variable. One that it never changes is the game's to set.
static void variable_range(const PnDocument *document, const char *name, double *least, double *most)
{
    const PnVariable *variable = pn_list_get(&document->variables.any, name);
    bool is_changed = false;
    *least = *most = variable ? variable->value : 0;
    PN_EACH(PnAction, action, document->actions)
        PN_EACH(PnFrame, frame, action->frames)
            PN_EACH(PnVariableChange, change, frame->changes) {
                if (change->variable != name)
                    continue;
                is_changed = true;
                *least = change->add < 0 ? -INFINITY : fmin(*least, change->to);
                *most = change->add > 0 ? INFINITY : fmax(*most, change->to);
            }
    *least = is_changed ? *least : -INFINITY;
    *most = is_changed ? *most : INFINITY;
}

static bool exclude_each_other(const PnCondition *a, const PnCondition *b)
{
    int first = pn_direction_index(a->down), second = pn_direction_index(b->down), gap = ABS(first - second);
    // Two directions can be down at once only if one pair has them both.
    bool are_opposed = first >= 0 && second >= 0 && MIN(gap, 8 - gap) > (first % 2 || second % 2 ? 1 : 2);
    return are_opposed || (a->footing == PN_FOOTING_GROUNDED && b->footing == PN_FOOTING_AIRBORNE) ||
           (a->variable && a->variable == b->variable && a->at_least > b->at_most);
}

static void check_reach(const Check *check, const PnBranch *branch, const PnCondition *condition)
{
    PN_EACH(PnCondition, other, branch->when) {
        if (exclude_each_other(condition, other) && (other >= condition || !exclude_each_other(other, condition))) {
            report(check, PN_WARNING, NULL, _("the conditions of the branch to “%s” can never hold together"),
                   branch->to);
            return;
        }
    }
    double least = -INFINITY, most = INFINITY;
    if (condition->variable)
        variable_range(check->document, condition->variable, &least, &most);
    if (condition->footing == PN_FOOTING_AIRBORNE && !check->document->body)
        report(check, PN_WARNING, NULL, "%s", _("“airborne” can never hold, since the character has no body"));
    else if (condition->at_least > most || condition->at_most < least)
        report(check, PN_WARNING, NULL,
               condition->at_least > most ? _("a condition can never hold: no change takes “%s” above %g")
                                          : _("a condition can never hold: no change takes “%s” below %g"),
               condition->variable, condition->at_least > most ? most : least);
}

static void check_condition(const Check *check, const PnBranch *branch, const PnCondition *condition)
{
    bool has_bound = !isnan(condition->at_least) || !isnan(condition->at_most);
    if ((condition->footing != PN_FOOTING_NONE) + (condition->variable != NULL) + (condition->down != NULL) != 1)
        report(check, PN_ERROR, NULL, "%s",
               _("a condition is “grounded” or “airborne”, or has one of variable and down"));
    else if (has_bound != (condition->variable != NULL))
        report(check, PN_ERROR, NULL, "%s",
               _("a variable in a condition needs atLeast or atMost, and they need a variable"));
    else if (check->severity == PN_WARNING)
        check_reach(check, branch, condition);
    check_keys(check, NULL, &condition->node);
}

static void check_branches(const Check *check, const PnBranches *branches)
{
    PN_EACH(PnBranch, branch, *branches) {
        if (!branch->lifted && branch->held_for == 0 && branch->when.count == 0)
            continue;
        Check inner = descend(check, "branches", branch_index);
        if (branch->lifted && branch->on)
            report(&inner, PN_ERROR, "lifted", "%s", _("a branch has on or lifted, not both"));
        else if (branch->lifted && branch->to && (branch->to[0] == '@' || g_str_equal(branch->to, "*")))
            report(&inner, PN_ERROR, "to", _("“%s” must be the name of one action here"), branch->to);
        else if (!branch->lifted && branch->held_for > 0)
            report(&inner, PN_ERROR, "heldFor", "%s", _("heldFor needs lifted, the button that is held"));
        PN_EACH(PnCondition, condition, branch->when) {
            Check at_condition = descend(&inner, "when", condition_index);
            check_condition(&at_condition, branch, condition);
        }
    }
}

// Frames

static bool has_item(const PnDocument *document, const char *name)
{
    PN_EACH(PnLayer, layer, document->layers)
        PN_EACH(PnPart, part, layer->parts)
            if (part->name == name || part->item == name)
                return true;
    return false;
}

static void check_items(const Check *check, const PnFrame *frame)
{
    PN_EACH(PnPose, pose, frame->poses)
        PN_EACH(PnBox, box, pose->boxes) {
            if (!box->item || !g_hash_table_add(check->told, (void *)box->item) || has_item(check->document, box->item))
                continue;
            Check at_pose = descend(check, "poses", pose_index), inner = descend(&at_pose, "boxes", box_index);
            inner.target.facing = pose->facing;
            report(&inner, PN_ERROR, "item", _("there is no item or part called “%s”"), box->item);
        }
}

static void check_frame(const Check *check, const PnFrame *frame)
{
    check_branches(check, &frame->branches);
    check_items(check, frame);
    PN_EACH(PnVariableChange, change, frame->changes) {
        Check inner = descend(check, "changes", change_index);
        if (isnan(change->add) == isnan(change->to))
            report(&inner, PN_ERROR, NULL, "%s", _("a change needs exactly one of add and to"));
        check_keys(&inner, NULL, &change->node);
    }
    if (!isnan(frame->launch[2]) && !check->document->body)
        report(check, PN_WARNING, "launch", "%s", _("the launch does nothing, since the character has no body"));
}

// Falls

static const PnReaction *find_reaction(const PnReactions *reactions, const char *kind, bool or_any)
{
    const PnReaction *reaction = pn_list_get(&reactions->any, kind);
    return reaction || !or_any ? reaction : pn_list_get(&reactions->any, "*");
}

static const char *reaction_to(const PnDocument *document, const PnAction *action, const char *kind)
{
    bool or_any = g_str_equal(kind, "ground");
    const PnReaction *reaction = find_reaction(&action->reactions, kind, or_any);
    reaction = reaction ? reaction : find_reaction(&document->reactions, kind, or_any);
    return reaction ? reaction->action : NULL;
}

static bool leaves_when_grounded(const PnBranches *branches)
{
    PN_EACH(PnBranch, branch, *branches)
        PN_EACH(PnCondition, condition, branch->when)
            if (condition->footing == PN_FOOTING_GROUNDED && !branch->on && !branch->lifted)
                return true;
    return false;
}

/// Follows an actor that is in the air to the action that it stays in, which must have a way out on the ground.
static void check_landing(const Check *check, const PnAction *action, bool rises)
{
    const PnDocument *document = check->document;
    for (int hops = 0; action && hops < MOST_HOPS; hops++) {
        const char *apex = rises ? reaction_to(document, action, "apex") : NULL;
        const char *next = apex ? apex : action->loop ? NULL : action->next;
        if (!next)
            break;
        rises = rises && !apex;
        action = pn_document_action(document, next);
    }
    if (!action || (!action->loop && action->next) || reaction_to(document, action, "ground") ||
        leaves_when_grounded(&action->branches) || pn_action_is_effect(document, action) ||
        (document->body && (action == document->actions.at[0] || action->name == pn_document_travel(document))) ||
        !g_hash_table_add(check->told, (void *)action))
        return;
    g_autofree char *place = g_strdup_printf("actions[%d]", pn_list_find_id(&document->actions.any, action->node.id));
    pn_problems_add(check->problems, PN_WARNING, (PnTarget){.action = action->node.id}, place,
                    _("“%s” is a fall with no landing: it has no reaction to “ground”"), action->name);
}

static void check_fall(const Check *check, const PnAction *action)
{
    const PnDocument *document = check->document;
    double drop = 0;
    bool rises = false;
    PN_EACH(PnFrame, frame, action->frames) {
        drop -= action->loop && (int)frame_index >= action->loop_from ? frame->offset[2] : 0;
        rises |= frame->launch[2] > 0;
    }
    bool falls = drop > 1e-6;
    if (falls && !action->fixed_speed)
        pn_problems_add(check->problems, PN_WARNING, check->target, check->place,
                        _("“%s” is a looping fall without fixedSpeed, so the speed settings change how fast it falls"),
                        action->name);
    if (falls || (rises && document->body))
        check_landing(check, action, rises);
    const char *const kinds[] = {"ledge", "apex"};
    for (guint i = 0; document->body && i < G_N_ELEMENTS(kinds); i++) {
        const char *name = reaction_to(document, action, kinds[i]);
        check_landing(check, name ? pn_document_action(document, name) : NULL, false);
    }
}

void pn_check_body(const PnDocument *document, PnSeverity severity, GPtrArray *problems)
{
    g_autoptr(GHashTable) told = g_hash_table_new(NULL, NULL);
    const Check check = {document, problems, severity, told};
    if (document->body)
        check_keys(&check, "body", &document->body->node);
    PN_EACH(PnInputCommand, command, document->commands) {
        Check inner = descend(&check, "commands", command_index);
        if (!command->name || !*command->name)
            report(&inner, PN_ERROR, "name", "%s", _("a name cannot be empty"));
        if (command->steps.count == 0)
            report(&inner, PN_ERROR, "steps", "%s", _("a command needs at least one step"));
        check_keys(&inner, NULL, &command->node);
    }
    PN_EACH(PnAction, action, document->actions) {
        Check inner = descend(&check, "actions", action_index);
        inner.action = action;
        inner.target.action = action->node.id;
        check_branches(&inner, &action->branches);
        PN_EACH(PnFrame, frame, action->frames) {
            Check at_frame = descend(&inner, "frames", frame_index);
            at_frame.target.frame = frame_index;
            check_frame(&at_frame, frame);
        }
        if (severity == PN_WARNING)
            check_fall(&inner, action);
    }
}
