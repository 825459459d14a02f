#include "ui/scene/scene-stage.h"

#include <glib/gi18n.h>

#include "ui/brain/brain-view.h"
#include "ui/common/widgets.h"
#include "ui/scene/scene-canvas.h"

struct _PnSceneStage {
    AdwBin parent;
    GtkLabel *title, *status;
    GtkButton *play;
    GtkSpinButton *crowd_size;
    GtkPaned *rows;
    GtkOverlay *overlay;
    GtkStack *inspector;
    GtkWidget *welcome, *level;

    PnSceneEditor *editor;
    PnFileBar *file_bar;
    PnSceneCanvas *canvas;
    PnBrainView *brain;
    GtkWidget *scene_panel;
    PnSceneOverlays overlays;
    PnSceneTool tool;
};
G_DEFINE_FINAL_TYPE(PnSceneStage, pn_scene_stage, ADW_TYPE_BIN)

static const struct {
    const char *name, *hint;
} tools[] = {
    [PN_SCENE_TOOL_SELECT] = {"select",
                              N_("Click to select, drag to move. A right click sends the selected actor there.")},
    [PN_SCENE_TOOL_ACTOR] = {"actor", N_("Click to place the open character.")},
    [PN_SCENE_TOOL_CROWD] = {"crowd", N_("Drag out the ground that the crowd fills and crosses.")},
    [PN_SCENE_TOOL_PROP] = {"prop", N_("Click to place something to carry and throw.")},
    [PN_SCENE_TOOL_WALL] = {"wall", N_("Drag out a wall.")},
    [PN_SCENE_TOOL_AREA] = {"area", N_("Drag out an active area. Outside every area, actors ignore each other.")},
    [PN_SCENE_TOOL_GOAL] = {"goal", N_("Click where the selected actor should go. With Shift, its route goes on.")},
};
/// In the order of PnSceneOverlays' bits.
static const char *const overlay_actions[] = {"scene-show-tiers", "scene-show-routes", "scene-show-states",
                                              "scene-show-radii"};

static void light_brain(PnSceneStage *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self->brain)))
        return;
    int state;
    const PnCharacter *watched = pn_scene_watched_brain(self->editor, &state);
    bool is_other = watched && watched != pn_workspace_character(pn_scene_editor_workspace(self->editor));
    pn_brain_view_show(self->brain, is_other ? watched->document : NULL, state);
}

static void refresh_status(PnSceneStage *self)
{
    const PnSceneRun *run = pn_scene_editor_run(self->editor);
    bool played = pn_scene_editor_is_playing(self->editor) && self->tool == PN_SCENE_TOOL_SELECT;
    g_autofree char *keys = played ? pn_scene_keys_describe(self->editor) : NULL;
    const char *fault = !run ? _("There is not enough memory for the scene") : run->fault ? run->fault->message : NULL;
    const char *text = fault ? fault : keys ? keys : _(tools[self->tool].hint);
    gtk_label_set_text(self->status, text);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->status), text);
    pn_set_style(GTK_WIDGET(self->status), "error", fault != NULL);
}

static void refresh(PnSceneStage *self)
{
    PnSceneEditor *editor = self->editor;
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    g_autofree char *name = pn_editor_name(PN_EDITOR(editor));
    if (g_str_has_suffix(name, PN_SCENE_SUFFIX))
        name[strlen(name) - strlen(PN_SCENE_SUFFIX)] = '\0';
    pn_label_take_text(self->title, g_strconcat(pn_editor_is_modified(PN_EDITOR(editor)) ? "• " : "", name, NULL));
    gtk_button_set_icon_name(self->play, pn_scene_editor_is_playing(editor) ? "media-playback-pause-symbolic"
                                                                            : "media-playback-start-symbolic");
    const PnScene *scene = pn_scene_editor_scene(editor);
    gtk_widget_set_visible(
        self->welcome, self->tool == PN_SCENE_TOOL_SELECT &&
                           scene->actors.count + scene->walls.count + scene->areas.count + scene->solids.count == 0);
    gtk_widget_set_visible(self->level, pn_scene_editor_perspective(editor) == PANTIN_SIDE_VIEW);
    gtk_widget_set_visible(GTK_WIDGET(self->crowd_size), self->tool == PN_SCENE_TOOL_CROWD);
    refresh_status(self);
    light_brain(self);
}

static void scene_changed(PnSceneStage *self, PnChange changes)
{
    if (changes & PN_CHANGE_SELECTION)
        gtk_stack_set_visible_child(self->inspector, self->scene_panel);
    refresh(self);
}

static void show_brain_panel(PnSceneStage *self)
{
    gtk_stack_set_visible_child(self->inspector, pn_brain_view_panel(self->brain));
}

static void apply_settings(PnSceneStage *self)
{
    pn_scene_canvas_set_overlays(self->canvas, self->overlays);
    pn_scene_canvas_set_crowd_size(self->canvas, gtk_spin_button_get_value_as_int(self->crowd_size));
}

static void change_overlay(GSimpleAction *action, GVariant *state, void *data)
{
    PnSceneStage *self = data;
    guint bit = 0;
    while (!g_str_equal(overlay_actions[bit], g_action_get_name(G_ACTION(action))))
        bit++;
    self->overlays = (self->overlays & ~(1 << bit)) | g_variant_get_boolean(state) << bit;
    g_simple_action_set_state(action, state);
    apply_settings(self);
}

static void change_brain(GSimpleAction *action, GVariant *state, void *data)
{
    PnSceneStage *self = data;
    g_simple_action_set_state(action, state);
    gtk_widget_set_visible(GTK_WIDGET(self->brain), g_variant_get_boolean(state));
    pn_scene_canvas_fit_soon(self->canvas);
    if (g_variant_get_boolean(state))
        show_brain_panel(self);
    else
        gtk_stack_set_visible_child(self->inspector, self->scene_panel);
    light_brain(self);
}

static void change_tool(GSimpleAction *action, GVariant *state, void *data)
{
    PnSceneStage *self = data;
    for (guint tool = 0; tool < G_N_ELEMENTS(tools); tool++) {
        if (g_str_equal(tools[tool].name, g_variant_get_string(state, NULL))) {
            self->tool = tool;
            g_simple_action_set_state(action, state);
        }
    }
    pn_scene_canvas_set_tool(self->canvas, self->tool);
    refresh(self);
}

void pn_scene_stage_delete(PnSceneStage *self)
{
    if (gtk_stack_get_visible_child(self->inspector) == self->scene_panel)
        pn_scene_delete_selected(self->editor);
    else
        gtk_widget_activate_action(GTK_WIDGET(self), "win.delete-state", NULL);
}

static const GActionEntry states[] = {
    {"scene-tool", NULL, "s", "'select'", change_tool},
    {"scene-brain", NULL, NULL, "false", change_brain},
    {"scene-show-tiers", NULL, NULL, "false", change_overlay},
    {"scene-show-routes", NULL, NULL, "false", change_overlay},
    {"scene-show-states", NULL, NULL, "true", change_overlay},
    {"scene-show-radii", NULL, NULL, "true", change_overlay},
};

static void dispose(GObject *object)
{
    PnSceneStage *self = PN_SCENE_STAGE(object);
    if (self->editor)
        g_signal_handlers_disconnect_by_data(self->editor, self);
    G_OBJECT_CLASS(pn_scene_stage_parent_class)->dispose(object);
    g_clear_object(&self->editor);
}

static void pn_scene_stage_class_init(PnSceneStageClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    PN_TEMPLATE(class, PnSceneStage, "scene/scene-stage.ui", title, status, play, crowd_size, rows, overlay, inspector,
                welcome, level);
}

static void pn_scene_stage_init(PnSceneStage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->overlays = PN_SHOW_STATES | PN_SHOW_RADII;
}

GtkWidget *pn_scene_stage_new(PnWorkspace *workspace)
{
    PnSceneStage *self = g_object_new(pn_scene_stage_get_type(), NULL);
    self->editor = pn_scene_editor_new(workspace);
    self->canvas = PN_SCENE_CANVAS(pn_scene_canvas_new(self->editor));
    self->brain = PN_BRAIN_VIEW(pn_brain_view_new(workspace));
    self->scene_panel = pn_scene_panel_new(self->editor);
    gtk_overlay_set_child(self->overlay, GTK_WIDGET(self->canvas));
    gtk_widget_set_visible(GTK_WIDGET(self->brain), false);
    gtk_paned_set_end_child(self->rows, GTK_WIDGET(self->brain));
    gtk_stack_add_child(self->inspector, self->scene_panel);
    gtk_stack_add_child(self->inspector, pn_brain_view_panel(self->brain));
    self->file_bar = pn_scene_files_bar_new(GTK_WIDGET(self), self->editor);
    gtk_box_prepend(GTK_BOX(adw_bin_get_child(ADW_BIN(self))), GTK_WIDGET(self->file_bar));
    pn_scene_keys_attach(GTK_WIDGET(self), self->editor);

    g_signal_connect_swapped(self->editor, "changed", G_CALLBACK(scene_changed), self);
    g_signal_connect_swapped(self->canvas, "ticked", G_CALLBACK(light_brain), self);
    g_signal_connect_swapped(self->brain, "chosen", G_CALLBACK(show_brain_panel), self);
    g_signal_connect_swapped(self->crowd_size, "value-changed", G_CALLBACK(apply_settings), self);
    g_signal_connect_after(self, "map", G_CALLBACK(refresh), NULL);
    pn_watch(GTK_WIDGET(self), workspace, PN_CHANGE_PICTURE, refresh);
    apply_settings(self);
    return GTK_WIDGET(self);
}

static void update_history(PnEditor *editor, PnChange changes G_GNUC_UNUSED, GSimpleAction *action)
{
    bool undoes = g_str_equal(g_action_get_name(G_ACTION(action)), "scene-undo");
    g_simple_action_set_enabled(action, (undoes ? pn_editor_undo_label : pn_editor_redo_label)(editor) != NULL);
}

void pn_scene_stage_add_actions(PnSceneStage *self, GActionMap *window)
{
    g_action_map_add_action_entries(window, states, G_N_ELEMENTS(states), self);
    for (const char *const *name = (const char *[]){"scene-undo", "scene-redo", NULL}; *name; name++) {
        GAction *action = g_action_map_lookup_action(window, *name);
        g_signal_connect_object(self->editor, "changed", G_CALLBACK(update_history), action, 0);
        pn_enable_action(window, *name, false);
    }
    pn_file_bar_add_actions(self->file_bar, window);
}

PnSceneEditor *pn_scene_stage_editor(PnSceneStage *self)
{
    return self->editor;
}

PnFileBar *pn_scene_stage_file_bar(PnSceneStage *self)
{
    return self->file_bar;
}
