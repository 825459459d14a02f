#include "core/edit/moves.h"

#include <glib/gi18n.h>

#include "core/document/inputs.h"

PnEnding pn_action_ending(const PnAction *action)
{
    return action->loop ? PN_ENDING_LOOP : action->next ? PN_ENDING_NEXT : PN_ENDING_HOLD;
}

void pn_action_set_ending(PnAction *action, const PnDocument *document, PnEnding ending)
{
    bool is_first = document->actions.at[0]->name == action->name && document->actions.count > 1;
    const char *next = action->next ? action->next : document->actions.at[is_first]->name;
    action->loop = ending == PN_ENDING_LOOP;
    action->loop_from = action->loop ? action->loop_from : 0;
    action->next = ending == PN_ENDING_NEXT ? next : NULL;
}

bool pn_action_has_frame(const PnAction *action, int frame, GError **error)
{
    if (frame == 0 || (guint)frame < action->frames.count)
        return true;
    return pn_fail(error, _("The last frame of “%s” is %d."), action->name, (int)action->frames.count - 1);
}

PnBranch *pn_action_add_branch(PnAction *action, const char *to)
{
    PN_EACH(PnBranch, branch, action->branches) {
        if (branch->to == pn_name(to) && !branch->on && !branch->lifted && !branch->after_hit && !branch->when.count)
            return NULL;
    }
    PnBranch *branch = pn_list_add(&action->branches.any, &pn_branch_schema);
    branch->to = pn_name(to);
    return branch;
}

bool pn_branch_is_direct(const PnBranch *branch)
{
    return branch->to && branch->to[0] != '@' && !g_str_equal(branch->to, "*");
}

void pn_branch_set_target(PnBranch *branch, const PnDocument *document, const char *to)
{
    const PnAction *target = pn_document_action(document, to);
    branch->to = pn_name(to);
    branch->on = pn_branch_is_direct(branch) ? branch->on : NULL;
    branch->lifted = pn_branch_is_direct(branch) ? branch->lifted : NULL;
    branch->held_for = branch->lifted ? branch->held_for : 0;
    branch->frame = target && (guint)branch->frame < target->frames.count ? branch->frame : 0;
}

const char *pn_branch_input(const PnBranch *branch)
{
    return branch->lifted ? branch->lifted : branch->on;
}

void pn_branch_set_input(PnBranch *branch, const char *input)
{
    if (branch->lifted)
        branch->lifted = input ? pn_name(input) : branch->to;
    else
        branch->on = pn_name(input);
}

void pn_document_branch_targets(const PnDocument *document, GPtrArray *targets)
{
    PN_EACH(PnAction, action, document->actions)
        g_ptr_array_add(targets, (char *)action->name);
    PN_EACH(PnAction, action, document->actions) {
        PN_EACH(PnName, group, action->groups) {
            g_autofree char *target = g_strconcat("@", group->name, NULL);
            if (!g_ptr_array_find(targets, pn_name(target), NULL))
                g_ptr_array_add(targets, (char *)pn_name(target));
        }
    }
    g_ptr_array_add(targets, (char *)pn_name("*"));
}

static bool frame_has_branch(const PnAction *action, guint frame, const PnBranch *wanted)
{
    for (guint i = 0; frame < action->frames.count && i < action->frames.at[frame]->branches.count; i++) {
        if (pn_node_equal(action->frames.at[frame]->branches.at[i], wanted))
            return true;
    }
    return false;
}

static void describe_window(GString *text, guint first, guint last, const PnBranch *branch)
{
    const char *input = pn_branch_input(branch), *to = g_strcmp0(branch->to, "*") == 0 ? _("any action") : branch->to;
    g_autofree char *way = input ? g_strdup_printf("%s → %s", input, to) : g_strdup(to);
    if (text->len)
        g_string_append_c(text, '\n');
    if (first == last)
        g_string_append_printf(text, _("Frame %u: %s"), first, way);
    else
        g_string_append_printf(text, _("Frames %u–%u: %s"), first, last, way);
}

char *pn_action_describe_windows(const PnAction *action)
{
    GString *text = g_string_new(NULL);
    PN_EACH(PnFrame, frame, action->frames) {
        PN_EACH(PnBranch, branch, frame->branches) {
            if (frame_index > 0 && frame_has_branch(action, frame_index - 1, branch))
                continue;
            guint last = frame_index;
            while (frame_has_branch(action, last + 1, branch))
                last++;
            describe_window(text, frame_index, last, branch);
        }
    }
    return g_string_free(text, text->len == 0);
}

const char *pn_action_groups_text(const PnAction *action)
{
    g_autoptr(GString) text = g_string_new(NULL);
    PN_EACH(PnName, group, action->groups)
        g_string_append_printf(text, "%s%s", group_index ? ", " : "", group->name);
    return text->len ? pn_name(text->str) : NULL;
}

void pn_action_set_groups_text(PnAction *action, const char *text)
{
    if (pn_name(text) == pn_action_groups_text(action))
        return;
    pn_list_clear(&action->groups.any);
    g_auto(GStrv) names = g_strsplit(text ? text : "", ",", -1);
    for (char **each = names; *each; each++) {
        const char *name = g_strstrip(*each);
        name += *name == '@';
        if (*name)
            pn_names_add(&action->groups, &pn_name_schema, pn_name(name));
    }
}

PnReaction *pn_reactions_add(PnReactions *reactions, const PnDocument *document, const char *action)
{
    g_autoptr(GPtrArray) kinds = pn_document_collision_kinds(document);
    const char *kind = pn_list_free_name(&reactions->any, "hit");
    for (guint i = kinds->len; i-- > 0;)
        kind = pn_list_find(&reactions->any, kinds->pdata[i]) < 0 ? kinds->pdata[i] : kind;
    PnReaction *reaction = pn_list_add(&reactions->any, &pn_reaction_schema);
    reaction->kind = kind;
    reaction->action = pn_name(action);
    return reaction;
}

bool pn_reactions_set_kind(PnReactions *reactions, guint index, const char *kind, GError **error)
{
    int other = kind ? pn_list_find(&reactions->any, kind) : -1;
    if (!kind || (other >= 0 && (guint)other != index))
        return pn_refuse(error, kind ? _("That kind of collision has a reaction already.")
                                     : _("Name a kind of collision, such as hit, ground or wall."));
    ((PnReaction *)PN_EDIT(*reactions, index))->kind = pn_name(kind);
    return true;
}

bool pn_action_phases(const PnAction *action, PnPhases *phases)
{
    guint first = action->frames.count, last = 0;
    PN_EACH(PnFrame, frame, action->frames) {
        if (pn_frame_hit_box(frame)) {
            first = MIN(first, frame_index);
            last = frame_index;
        }
    }
    *phases = (PnPhases){0};
    PN_EACH(PnFrame, frame, action->frames) {
        PnPhase phase = frame_index < first   ? PN_PHASE_STARTUP
                        : frame_index <= last ? PN_PHASE_ACTIVE
                                              : PN_PHASE_RECOVERY;
        phases->frames[phase]++;
        phases->duration[phase] += frame->duration;
    }
    return first < action->frames.count;
}
