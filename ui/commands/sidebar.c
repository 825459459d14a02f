// The sidebar. A command named for an action works on the selected activity, if there is one.
#include "ui/sidebar/sidebar.h"

#include "core/document/references.h"
#include "core/workspace/outline.h"
#include "ui/commands/commands.h"

enum { USERS_NAMED = 3 };

static PnRefers kind_of(const PnCall *call)
{
    return call->selection.activity ? PN_REFERS_ACTIVITY : PN_REFERS_ACTION;
}

static PnId id_of(const PnCall *call)
{
    return pn_outline_selected(call->workspace, kind_of(call));
}

PN_COMMAND(add_action)
{
    pn_outline_add(call->draft, &call->selection, PN_REFERS_ACTION, &call->error);
}

/// Goes to Moves, where its steps are edited.
PN_COMMAND(add_activity)
{
    if (!pn_outline_add(call->draft, &call->selection, PN_REFERS_ACTIVITY, &call->error))
        return;
    pn_call_commit(call);
    gtk_widget_activate_action(call->widget, "win.view", "s", "moves");
}

PN_COMMAND(duplicate)
{
    if (call->selection.activity)
        call->label = _("Duplicate Activity");
    pn_outline_duplicate(call->draft, &call->selection, &call->error);
}

static char *describe_deletion(const char *name, const GPtrArray *users)
{
    if (users->len == 0)
        return g_strdup_printf(_("Deleted “%s”"), name);
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < MIN(users->len, USERS_NAMED); i++)
        g_string_append_printf(names, i ? ", %s" : "%s", (const char *)users->pdata[i]);
    guint more = users->len - MIN(users->len, USERS_NAMED);
    if (more == 0)
        return g_strdup_printf(_("Deleted “%s”, which breaks %s"), name, names->str);
    return g_strdup_printf(
        ngettext("Deleted “%s”, which breaks %s and %u other", "Deleted “%s”, which breaks %s and %u others", more),
        name, names->str, more);
}

PN_COMMAND(delete_selected)
{
    PnRefers kind = kind_of(call);
    const PnList *list = pn_document_list(call->draft, kind);
    int index = pn_list_find_id(list, id_of(call));
    if (index < 0)
        return;
    const char *name = pn_node_name(list->at[index]);
    g_autoptr(GPtrArray) users = pn_document_users(call->draft, kind, name);
    pn_document_delete(call->draft, kind, NULL, name);
    const PnNode *next = list->count ? list->at[MIN((guint)index, list->count - 1)] : NULL;
    pn_outline_choose(&call->selection, kind, next ? next->id : 0);
    if (kind == PN_REFERS_ACTIVITY)
        call->label = _("Delete Activity");
    call->message = describe_deletion(name, users);
}

PN_COMMAND(rename_to)
{
    pn_outline_rename(call->workspace, kind_of(call), id_of(call), pn_call_text(call), &call->error);
}

PN_COMMAND(move)
{
    int index = pn_list_find_id(pn_document_list(pn_workspace_document(call->workspace), kind_of(call)), id_of(call));
    pn_outline_move(call->workspace, kind_of(call), id_of(call),
                    index + CLAMP(g_variant_get_int32(call->parameter), -PN_MAX_LIST, PN_MAX_LIST));
}

PN_COMMAND(select_neighbour)
{
    pn_outline_step(pn_workspace_document(call->workspace), &call->selection, call->variant);
}

PN_COMMAND(select_named)
{
    const PnAction *found = pn_document_action(pn_workspace_document(call->workspace), pn_call_text(call));
    if (found)
        pn_outline_choose(&call->selection, PN_REFERS_ACTION, found->node.id);
}

#define THEN_RENAME .widget = pn_sidebar_get_type, .then = G_CALLBACK(pn_sidebar_rename)

const PnCommand pn_sidebar_commands[] = {
    {"add-action", NULL, N_("Add Action"), add_action, THEN_RENAME},
    {"add-activity", NULL, N_("Add Activity"), add_activity, THEN_RENAME},
    {"duplicate-action", NULL, N_("Duplicate Action"), duplicate, THEN_RENAME},
    {"delete-action", NULL, N_("Delete Action"), delete_selected},
    {"rename-action", THEN_RENAME},
    {"rename-action-to", "s", .activate = rename_to},
    {"move-action", "i", .activate = move},
    {"next-action", .activate = select_neighbour, .variant = 1},
    {"previous-action", .activate = select_neighbour, .variant = -1},
    {"select-action", "s", .activate = select_named},
    {"problems", .widget = pn_problem_list_get_type, .then = G_CALLBACK(pn_problem_list_toggle)},
    {0},
};
