#include "ui/moves/moves-view.h"

struct _PnMovesView {
    AdwBin parent;
    PnWorkspace *workspace;
};

G_DEFINE_FINAL_TYPE(PnMovesView, pn_moves_view, ADW_TYPE_BIN)

static void pn_moves_view_class_init(PnMovesViewClass *class G_GNUC_UNUSED)
{
}

static void pn_moves_view_init(PnMovesView *self G_GNUC_UNUSED)
{
}

GtkWidget *pn_moves_view_new(PnWorkspace *workspace)
{
    PnMovesView *self = g_object_new(PN_TYPE_MOVES_VIEW, NULL);
    self->workspace = workspace;
    return GTK_WIDGET(self);
}

void pn_moves_view_add_actions(PnMovesView *self G_GNUC_UNUSED, GActionMap *window G_GNUC_UNUSED)
{
}
