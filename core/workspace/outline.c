#include "core/workspace/outline.h"

#include <glib/gi18n.h>

#include "core/document/references.h"

enum { NEW_FRAME_MS = 100 };

PnDocument *pn_outline_new_character(void)
{
    PnDocument *document = pn_document_new(_("untitled"));
    PnAction *idle = pn_document_add_action(document, "idle");
    idle->loop = true;
    ((PnBranch *)pn_list_add(&idle->branches.any, &pn_branch_schema))->to = pn_name("*");
    pn_action_add_frame(idle, NEW_FRAME_MS);
    return document;
}

static const PnList *current_list(PnWorkspace *workspace, PnRefers kind)
{
    return pn_document_list(pn_workspace_document(workspace), kind);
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

void pn_outline_choose(PnSelection *selection, PnRefers kind, PnId id)
{
    selection->activity = kind == PN_REFERS_ACTIVITY ? id : 0;
    if (kind == PN_REFERS_ACTION && selection->action != id) {
        selection->action = id;
        pn_selection_set_frame(selection, 0);
    }
}

void pn_outline_select(PnWorkspace *workspace, PnRefers kind, PnId id)
{
    PnSelection selection = *pn_workspace_selection(workspace);
    pn_outline_choose(&selection, kind, id);
    pn_workspace_select(workspace, &selection);
}

void pn_outline_step(const PnDocument *document, PnSelection *selection, int by)
{
    const PnList *actions = &document->actions.any, *activities = &document->activities.any;
    int first_activity = (int)actions->count;
    int place = by + (selection->activity ? first_activity + pn_list_find_id(activities, selection->activity)
                                          : pn_list_find_id(actions, selection->action));
    if (place >= 0 && place < first_activity)
        pn_outline_choose(selection, PN_REFERS_ACTION, id_at(actions, place));
    else if (place >= first_activity && place - first_activity < (int)activities->count)
        pn_outline_choose(selection, PN_REFERS_ACTIVITY, id_at(activities, place - first_activity));
}

static bool has_room(const PnList *list, GError **error)
{
    return list->count < PN_MAX_ACTIONS || pn_fail(error, _("This list is full: it holds at most %d."), PN_MAX_ACTIONS);
}

static PnId add_activity(PnDocument *draft, const PnAction *first_step)
{
    PnActivity *activity = pn_list_add_named(&draft->activities.any, &pn_activity_schema, _("activity"));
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

bool pn_outline_add(PnDocument *draft, PnSelection *selection, PnRefers kind, GError **error)
{
    if (!has_room(pn_document_list(draft, kind), error))
        return false;
    PnId id = kind == PN_REFERS_ACTION ? add_action(draft) : add_activity(draft, pn_selection_action(selection, draft));
    pn_outline_choose(selection, kind, id);
    return true;
}

bool pn_outline_duplicate(PnDocument *draft, PnSelection *selection, GError **error)
{
    PnRefers kind = selection->activity ? PN_REFERS_ACTIVITY : PN_REFERS_ACTION;
    PnList *list = (PnList *)pn_document_list(draft, kind);
    int index = pn_list_find_id(list, selection->activity ? selection->activity : selection->action);
    if (index < 0 || !has_room(list, error))
        return index < 0;
    PnNode *copy = pn_node_duplicate(list->at[index]);
    pn_field_set_text(copy->schema->fields, copy, pn_list_free_name(list, pn_node_name(list->at[index])));
    pn_list_insert(list, index + 1, copy);
    pn_outline_choose(selection, kind, copy->id);
    return true;
}

bool pn_outline_rename(PnWorkspace *workspace, PnRefers kind, PnId id, const char *name, GError **error)
{
    const PnList *list = current_list(workspace, kind);
    int index = pn_list_find_id(list, id);
    g_autofree char *wanted = g_strstrip(g_strdup(name));
    if (index < 0 || g_strcmp0(wanted, pn_node_name(list->at[index])) == 0)
        return true;
    g_autoptr(PnDocument) draft = pn_workspace_draft(workspace);
    if (!pn_document_rename(draft, kind, NULL, pn_node_name(list->at[index]), wanted, error))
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
    PnList *list = (PnList *)pn_document_list(draft, kind);
    pn_list_move(list, index, CLAMP(to, 0, (int)list->count - 1));
    pn_workspace_commit(workspace, draft, kind == PN_REFERS_ACTION ? _("Move Action") : _("Move Activity"), NULL, NULL);
}
