#include "core/workspace/outline.h"

#include <glib/gi18n.h>

#include "core/document/references.h"

enum { NEW_FRAME_MS = 100, USERS_NAMED = 3 };

PnDocument *pn_outline_new_character(void)
{
    PnDocument *document = pn_document_new(_("untitled"));
    PnAction *idle = pn_document_add_action(document, "idle");
    idle->loop = true;
    ((PnBranch *)pn_list_add(&idle->branches.any, &pn_branch_schema))->to = pn_name("*");
    pn_action_add_frame(idle, NEW_FRAME_MS);
    return document;
}

const PnList *pn_outline_list(const PnDocument *document, PnRefers kind)
{
    return kind == PN_REFERS_ACTION ? &document->actions.any : &document->activities.any;
}

static PnList *draft_list(PnDocument *draft, PnRefers kind)
{
    return (PnList *)pn_outline_list(draft, kind);
}

static const PnList *current_list(PnWorkspace *workspace, PnRefers kind)
{
    return pn_outline_list(pn_workspace_document(workspace), kind);
}

static const PnField *name_field(const PnNode *node)
{
    return pn_schema_field(node->schema, "name");
}

const char *pn_outline_name(const PnList *list, guint index)
{
    return pn_field_text(name_field(list->at[index]), list->at[index]);
}

static PnId id_at(const PnList *list, guint index)
{
    return ((const PnNode *)list->at[index])->id;
}

PnId pn_outline_selected(PnWorkspace *workspace, PnRefers kind)
{
    const PnSelection *selection = pn_workspace_selection(workspace);
    if (kind == PN_REFERS_ACTIVITY)
        return selection->activity;
    return selection->activity ? 0 : selection->action;
}

static PnSelection selecting(PnWorkspace *workspace, PnRefers kind, PnId id)
{
    PnSelection selection = *pn_workspace_selection(workspace);
    selection.activity = kind == PN_REFERS_ACTIVITY ? id : 0;
    if (kind == PN_REFERS_ACTION && selection.action != id) {
        selection.action = id;
        pn_selection_set_frame(&selection, 0);
    }
    return selection;
}

void pn_outline_select(PnWorkspace *workspace, PnRefers kind, PnId id)
{
    PnSelection selection = selecting(workspace, kind, id);
    pn_workspace_select(workspace, &selection);
}

void pn_outline_step(PnWorkspace *workspace, int by)
{
    const PnSelection *selection = pn_workspace_selection(workspace);
    const PnList *actions = current_list(workspace, PN_REFERS_ACTION);
    const PnList *activities = current_list(workspace, PN_REFERS_ACTIVITY);
    int first_activity = (int)actions->count;
    int place = by + (selection->activity ? first_activity + pn_list_find_id(activities, selection->activity)
                                          : pn_list_find_id(actions, selection->action));
    if (place >= 0 && place < first_activity)
        pn_outline_select(workspace, PN_REFERS_ACTION, id_at(actions, place));
    else if (place >= first_activity && place - first_activity < (int)activities->count)
        pn_outline_select(workspace, PN_REFERS_ACTIVITY, id_at(activities, place - first_activity));
}

static bool has_room(PnWorkspace *workspace, PnRefers kind)
{
    if (current_list(workspace, kind)->count < PN_MAX_ACTIONS)
        return true;
    pn_workspace_notify(workspace, false, _("This list is full: it holds at most %d."), PN_MAX_ACTIONS);
    return false;
}

static PnId add_activity(PnDocument *draft, const PnAction *first_step)
{
    const char *name = pn_list_free_name(&draft->activities.any, _("activity"));
    PnActivity *activity = pn_list_add(&draft->activities.any, &pn_activity_schema);
    activity->name = name;
    if (first_step)
        ((PnStep *)pn_list_add(&activity->steps.any, &pn_step_schema))->play = first_step->name;
    return activity->node.id;
}

static PnId add_action(PnDocument *draft)
{
    PnAction *action = pn_document_add_action(draft, _("action"));
    pn_action_add_frame(action, NEW_FRAME_MS);
    return action->node.id;
}

bool pn_outline_add(PnWorkspace *workspace, PnRefers kind)
{
    if (!has_room(workspace, kind))
        return false;
    PnDocument *draft = pn_workspace_draft(workspace);
    bool action = kind == PN_REFERS_ACTION;
    PnId id =
        action ? add_action(draft) : add_activity(draft, pn_selection_action(pn_workspace_selection(workspace), draft));
    PnSelection selection = selecting(workspace, kind, id);
    pn_workspace_commit(workspace, draft, action ? _("Add Action") : _("Add Activity"), NULL, &selection);
    return true;
}

bool pn_outline_duplicate(PnWorkspace *workspace, PnRefers kind, PnId id)
{
    int index = pn_list_find_id(current_list(workspace, kind), id);
    if (index < 0 || !has_room(workspace, kind))
        return false;
    PnDocument *draft = pn_workspace_draft(workspace);
    PnList *list = draft_list(draft, kind);
    PnNode *copy = pn_node_duplicate(list->at[index]);
    pn_field_set_text(name_field(copy), copy, pn_list_free_name(list, pn_outline_name(list, index)));
    pn_list_insert(list, index + 1, copy);
    PnSelection selection = selecting(workspace, kind, copy->id);
    pn_workspace_commit(workspace, draft, kind == PN_REFERS_ACTION ? _("Duplicate Action") : _("Duplicate Activity"),
                        NULL, &selection);
    return true;
}

bool pn_outline_rename(PnWorkspace *workspace, PnRefers kind, PnId id, const char *name, GError **error)
{
    const PnList *list = current_list(workspace, kind);
    int index = pn_list_find_id(list, id);
    g_autofree char *wanted = g_strstrip(g_strdup(name));
    if (index < 0 || g_strcmp0(wanted, pn_outline_name(list, index)) == 0)
        return true;
    g_autoptr(PnDocument) draft = pn_workspace_draft(workspace);
    if (!pn_document_rename(draft, kind, NULL, pn_outline_name(list, index), wanted, error))
        return false;
    pn_workspace_commit(workspace, g_steal_pointer(&draft),
                        kind == PN_REFERS_ACTION ? _("Rename Action") : _("Rename Activity"), NULL, NULL);
    return true;
}

void pn_outline_move(PnWorkspace *workspace, PnRefers kind, PnId id, int to)
{
    int index = pn_list_find_id(current_list(workspace, kind), id);
    if (index < 0)
        return;
    PnDocument *draft = pn_workspace_draft(workspace);
    PnList *list = draft_list(draft, kind);
    pn_list_move(list, index, CLAMP(to, 0, (int)list->count - 1));
    pn_workspace_commit(workspace, draft, kind == PN_REFERS_ACTION ? _("Move Action") : _("Move Activity"), NULL, NULL);
}

static void tell_deleted(PnWorkspace *workspace, const char *name, const GPtrArray *users)
{
    if (users->len == 0) {
        pn_workspace_notify(workspace, true, _("Deleted “%s”"), name);
        return;
    }
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < MIN(users->len, USERS_NAMED); i++)
        g_string_append_printf(names, i ? ", %s" : "%s", (const char *)users->pdata[i]);
    guint more = users->len - MIN(users->len, USERS_NAMED);
    if (more)
        pn_workspace_notify(
            workspace, true,
            ngettext("Deleted “%s”, which breaks %s and %u other", "Deleted “%s”, which breaks %s and %u others", more),
            name, names->str, more);
    else
        pn_workspace_notify(workspace, true, _("Deleted “%s”, which breaks %s"), name, names->str);
}

void pn_outline_delete(PnWorkspace *workspace, PnRefers kind, PnId id)
{
    int index = pn_list_find_id(current_list(workspace, kind), id);
    if (index < 0)
        return;
    PnDocument *draft = pn_workspace_draft(workspace);
    const PnList *list = pn_outline_list(draft, kind);
    const char *name = pn_outline_name(list, index);
    g_autoptr(GPtrArray) users = pn_document_users(draft, kind, name);
    pn_document_delete(draft, kind, NULL, name);
    PnSelection selection = *pn_workspace_selection(workspace);
    if (pn_outline_selected(workspace, kind) == id)
        selection = selecting(workspace, kind, list->count ? id_at(list, MIN((guint)index, list->count - 1)) : 0);
    pn_workspace_commit(workspace, draft, kind == PN_REFERS_ACTION ? _("Delete Action") : _("Delete Activity"), NULL,
                        &selection);
    tell_deleted(workspace, name, users);
}
