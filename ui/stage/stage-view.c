#include "ui/stage/stage-view.h"

struct _PnStageView {
    AdwBin parent;
    PnWorkspace *workspace;
};

G_DEFINE_FINAL_TYPE(PnStageView, pn_stage_view, ADW_TYPE_BIN)

static void pn_stage_view_class_init(PnStageViewClass *class G_GNUC_UNUSED)
{
}

static void pn_stage_view_init(PnStageView *self G_GNUC_UNUSED)
{
}

GtkWidget *pn_stage_view_new(PnWorkspace *workspace)
{
    PnStageView *self = g_object_new(PN_TYPE_STAGE_VIEW, NULL);
    self->workspace = workspace;
    return GTK_WIDGET(self);
}

void pn_stage_view_add_actions(PnStageView *self G_GNUC_UNUSED, GActionMap *window G_GNUC_UNUSED)
{
}
void pn_stage_view_open_scene(PnStageView *self G_GNUC_UNUSED, const char *path G_GNUC_UNUSED)
{
}
