#include "ui/stage/stage-view.h"

#include "ui/scene/scene-stage.h"
#include "ui/stage/playtest-page.h"

struct _PnStageView {
    AdwBin parent;
    GtkStack *pages;
    PnPlaytestPage *playtest;
    PnSceneStage *scene;
};

G_DEFINE_FINAL_TYPE(PnStageView, pn_stage_view, ADW_TYPE_BIN)

static void pn_stage_view_class_init(PnStageViewClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, "/io/github/pantin/Pantin/stage/stage-view.ui");
    gtk_widget_class_bind_template_child(widget, PnStageView, pages);
}

static void pn_stage_view_init(PnStageView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *pn_stage_view_new(PnWorkspace *workspace)
{
    PnStageView *self = g_object_new(PN_TYPE_STAGE_VIEW, NULL);
    self->playtest = PN_PLAYTEST_PAGE(pn_playtest_page_new(workspace));
    self->scene = PN_SCENE_STAGE(pn_scene_stage_new(workspace));
    gtk_stack_add_named(self->pages, GTK_WIDGET(self->playtest), "character");
    gtk_stack_add_named(self->pages, GTK_WIDGET(self->scene), "scene");
    return GTK_WIDGET(self);
}

void pn_stage_view_add_actions(PnStageView *self, GActionMap *window)
{
    g_autoptr(GPropertyAction) page = g_property_action_new("stage-page", self->pages, "visible-child-name");
    g_action_map_add_action(window, G_ACTION(page));
    pn_playtest_page_add_actions(self->playtest, window);
    pn_scene_stage_add_actions(self->scene, window);
}

void pn_stage_view_open_scene(PnStageView *self, const char *path)
{
    gtk_stack_set_visible_child(self->pages, GTK_WIDGET(self->scene));
    pn_scene_stage_open(self->scene, path);
}
