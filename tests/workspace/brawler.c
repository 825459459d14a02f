#include "tests/workspace/brawler.h"

#include "core/document/document-file.h"
#include "tests/support/support.h"

PnWorkspace *brawler_open(void)
{
    g_autofree char *path = support_source_path("tests/fixtures/moves/brawler.pantin");
    g_autoptr(GError) error = NULL;
    g_autoptr(PnDocument) document = pn_document_load(path, &error);
    g_assert_no_error(error);
    PnWorkspace *workspace = pn_workspace_new();
    pn_workspace_open(workspace, document, NULL, path, false);
    return workspace;
}

void brawler_select(PnWorkspace *workspace, const char *name)
{
    const PnDocument *document = pn_workspace_document(workspace);
    PnSelection selection = *pn_workspace_selection(workspace);
    int activity = pn_list_find(&document->activities.any, name);
    selection.activity = activity < 0 ? 0 : document->activities.at[activity]->node.id;
    selection.action = activity < 0 ? pn_document_action(document, name)->node.id : selection.action;
    pn_workspace_select(workspace, &selection);
}

PnAction *brawler_edit_action(PnDocument *draft, const char *name)
{
    return PN_EDIT(draft->actions, pn_list_find(&draft->actions.any, name));
}

double brawler_at(const PnRun *run, int axis)
{
    double position[3];
    pantin_actor_position(run->actor, run->character->runtime, position);
    return position[axis];
}
