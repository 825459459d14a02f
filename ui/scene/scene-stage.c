#include "ui/scene/scene-stage.h"

struct _PnSceneStage {
    AdwBin parent;
};
G_DEFINE_FINAL_TYPE(PnSceneStage, pn_scene_stage, ADW_TYPE_BIN)

static void pn_scene_stage_class_init(PnSceneStageClass *class G_GNUC_UNUSED)
{
}

static void pn_scene_stage_init(PnSceneStage *self G_GNUC_UNUSED)
{
}

GtkWidget *pn_scene_stage_new(PnWorkspace *workspace G_GNUC_UNUSED)
{
    return g_object_new(PN_TYPE_SCENE_STAGE, NULL);
}

void pn_scene_stage_add_actions(PnSceneStage *self G_GNUC_UNUSED, GActionMap *window G_GNUC_UNUSED)
{
}

void pn_scene_stage_open(PnSceneStage *self G_GNUC_UNUSED, const char *path G_GNUC_UNUSED)
{
}
