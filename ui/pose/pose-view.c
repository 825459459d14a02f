#include "ui/pose/pose-view.h"

struct _PnPoseView {
    AdwBin parent;
    PnWorkspace *workspace;
};

G_DEFINE_FINAL_TYPE(PnPoseView, pn_pose_view, ADW_TYPE_BIN)

static void pn_pose_view_class_init(PnPoseViewClass *class G_GNUC_UNUSED)
{
}

static void pn_pose_view_init(PnPoseView *self G_GNUC_UNUSED)
{
}

GtkWidget *pn_pose_view_new(PnWorkspace *workspace)
{
    PnPoseView *self = g_object_new(PN_TYPE_POSE_VIEW, NULL);
    self->workspace = workspace;
    return GTK_WIDGET(self);
}

void pn_pose_view_add_actions(PnPoseView *self G_GNUC_UNUSED, GActionMap *window G_GNUC_UNUSED)
{
}
