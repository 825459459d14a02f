#include "ui/stage/stage-view.h"

#include "ui/common/widgets.h"
#include "ui/playtest/panels.h"
#include "ui/scene/scene-stage.h"

struct _PnStageView {
    AdwBin parent;
    GtkStack *pages;
    PnPlaytestPage *playtest;
    PnSceneStage *scene;
};

PN_DEFINE_TEMPLATE_TYPE(PnStageView, pn_stage_view, ADW_TYPE_BIN, "stage/stage-view.ui", pages)

GtkWidget *pn_stage_view_new(PnWorkspace *workspace)
{
    PnStageView *self = g_object_new(pn_stage_view_get_type(), NULL);
    self->playtest = PN_PLAYTEST_PAGE(pn_playtest_page_new(workspace));
    self->scene = PN_SCENE_STAGE(pn_scene_stage_new(workspace));
    gtk_stack_add_named(self->pages, GTK_WIDGET(self->playtest), "character");
    gtk_stack_add_named(self->pages, GTK_WIDGET(self->scene), "scene");
    return GTK_WIDGET(self);
}

static void show_page(GSimpleAction *action G_GNUC_UNUSED, GVariant *state, GtkStack *pages)
{
    GtkWidget *page = gtk_stack_get_child_by_name(pages, g_variant_get_string(state, NULL));
    if (page)
        gtk_stack_set_visible_child(pages, page);
}

static void page_changed(GtkStack *pages, GParamSpec *spec G_GNUC_UNUSED, GSimpleAction *action)
{
    const char *name = gtk_stack_get_visible_child_name(pages);
    if (name)
        g_simple_action_set_state(action, g_variant_new_string(name));
}

void pn_stage_view_add_actions(PnStageView *self, GActionMap *window)
{
    g_autoptr(GSimpleAction) page =
        g_simple_action_new_stateful("stage-page", G_VARIANT_TYPE_STRING, g_variant_new_string("character"));
    g_signal_connect_object(page, "change-state", G_CALLBACK(show_page), self->pages, 0);
    g_signal_connect_object(self->pages, "notify::visible-child", G_CALLBACK(page_changed), page, 0);
    g_action_map_add_action(window, G_ACTION(page));
    pn_playtest_page_add_actions(self->playtest, window);
    pn_scene_stage_add_actions(self->scene, window);
}

void pn_stage_view_open_scene(PnStageView *self, const char *path)
{
    pn_scene_files_open(pn_scene_stage_file_bar(self->scene), path, false); // first, or another may be recovered
    gtk_stack_set_visible_child(self->pages, GTK_WIDGET(self->scene));
}

PnFileBar *pn_stage_view_file_bar(PnStageView *self)
{
    return pn_scene_stage_file_bar(self->scene);
}
