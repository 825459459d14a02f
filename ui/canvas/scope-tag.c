#include <glib/gi18n.h>

#include "ui/canvas/tools.h"
#include "ui/common/paint.h"

static char *describe(PnWorkspace *workspace, PnScope scope, guint *poses)
{
    const PnDocument *document = pn_workspace_document(workspace);
    g_autoptr(GPtrArray) selected = pn_selection_frames(pn_workspace_selection(workspace), document);
    guint frames = pn_workspace_action(workspace)->frames.count, actions = document->actions.count;
    *poses = scope == PN_SCOPE_POSE ? 1 : scope == PN_SCOPE_SELECTION ? selected->len : G_MAXUINT;
    if (*poses == 1)
        return g_strdup(_("Edits change this pose"));
    if (scope == PN_SCOPE_SELECTION)
        return g_strdup_printf(ngettext("Edits change %u frame", "Edits change %u frames", *poses), *poses);
    if (scope == PN_SCOPE_ACTION)
        return g_strdup_printf(ngettext("Edits change its %u frame", "Edits change all %u frames", frames), frames);
    if (scope == PN_SCOPE_FACINGS)
        return g_strdup(_("Edits change every frame and facing"));
    return actions == 1 ? g_strdup(_("Edits change every pose"))
                        : g_strdup_printf(
                              ngettext("Edits change its %u action", "Edits change all %u actions", actions), actions);
}

void pn_paint_scope(cairo_t *cairo, PnWorkspace *workspace, PnScope scope, double pixel)
{
    if (!pn_workspace_action(workspace) || !pn_workspace_layer(workspace))
        return;
    guint poses;
    g_autofree char *text = describe(workspace, scope, &poses);
    double left, top, right, bottom;
    cairo_clip_extents(cairo, &left, &top, &right, &bottom);
    pn_overlay_tag(cairo, left + 8 * pixel, top + 26 * pixel, text, poses > 1 ? PN_INK_WARNING : PN_INK_TEXT, pixel);
}
