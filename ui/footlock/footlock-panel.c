#include "ui/footlock/footlock-panel.h"

struct _PnFootlockPanel {
    AdwBin parent;
};

G_DEFINE_FINAL_TYPE(PnFootlockPanel, pn_footlock_panel, ADW_TYPE_BIN)

static void pn_footlock_panel_class_init(G_GNUC_UNUSED PnFootlockPanelClass *class)
{
}

static void pn_footlock_panel_init(G_GNUC_UNUSED PnFootlockPanel *self)
{
}

GtkWidget *pn_footlock_panel_new(G_GNUC_UNUSED PnWorkspace *workspace, G_GNUC_UNUSED PnCanvas *canvas)
{
    return g_object_new(PN_TYPE_FOOTLOCK_PANEL, NULL);
}

void pn_footlock_panel_add_actions(G_GNUC_UNUSED PnFootlockPanel *self, G_GNUC_UNUSED GActionMap *window)
{
}
