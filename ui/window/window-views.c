// What a window holds: the welcome page, the sidebar and the four views, and the ways between them.
#include <glib/gi18n.h>

#include "ui/commands/commands.h"
#include "ui/moves/panels.h"
#include "ui/pose/panels.h"
#include "ui/sidebar/sidebar.h"
#include "ui/wardrobe/wardrobe-view.h"
#include "ui/window/window-private.h"

PN_WINDOW_ACTION(show_view)
{
    const char *name = g_variant_get_string(parameter, NULL);
    pn_finish_typing(window);
    if (adw_view_stack_get_child_by_name(PN_WINDOW(window)->views, name))
        adw_view_stack_set_visible_child_name(PN_WINDOW(window)->views, name);
}

static void view_changed(PnWindow *self)
{
    const char *name = adw_view_stack_get_visible_child_name(self->views);
    g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), "view")),
                              g_variant_new_string(name));
    if (!g_str_equal(name, "stage"))
        self->view_before_play_test = g_intern_string(name);
    // This stack does not tell screen readers which of its pages are out of sight.
    GtkWidget *shown = adw_view_stack_get_visible_child(self->views);
    for (GtkWidget *view = gtk_widget_get_first_child(GTK_WIDGET(self->views)); view;
         view = gtk_widget_get_next_sibling(view))
        gtk_accessible_update_state(GTK_ACCESSIBLE(view), GTK_ACCESSIBLE_STATE_HIDDEN, view != shown, -1);
    // The stack hands the focus to the new view's first control, which may be a field that would swallow the keys.
    if (GTK_IS_EDITABLE(gtk_window_get_focus(GTK_WINDOW(self))))
        gtk_window_set_focus(GTK_WINDOW(self), NULL);
}

PN_WINDOW_ACTION(play_test)
{
    PnWindow *self = window;
    pn_finish_typing(window);
    bool there = adw_view_stack_get_visible_child(self->views) == GTK_WIDGET(self->stage);
    adw_view_stack_set_visible_child_name(self->views, there ? self->view_before_play_test : "stage");
}

PN_WINDOW_ACTION(show_sidebar)
{
    g_simple_action_set_state(action, parameter);
    gtk_widget_set_visible(GTK_WIDGET(PN_WINDOW(window)->sidebar), g_variant_get_boolean(parameter));
}

// Building

static void add_view(PnWindow *self, GtkWidget *view, const char *name, const char *title)
{
    g_autofree char *icon = g_strdup_printf("pn-view-%s-symbolic", name);
    adw_view_stack_add_titled_with_icon(self->views, view, name, title, icon);
}

static void add_surroundings(PnWindow *self)
{
    adw_bin_set_child(self->welcome, g_object_new(pn_welcome_get_type(), NULL));
    pn_commands_add(GTK_APPLICATION_WINDOW(self), self->workspace);
    adw_bin_set_child(self->sidebar, pn_sidebar_new(self->workspace));
}

static void add_pose(PnWindow *self)
{
    GtkWidget *pose = pn_pose_view_new(self->workspace);
    add_view(self, pose, "pose", _("Pose"));
    pn_pose_view_add_actions(PN_POSE_VIEW(pose), G_ACTION_MAP(self));
}

static void add_moves(PnWindow *self)
{
    add_view(self, pn_moves_view_new(self->workspace), "moves", _("Moves"));
}

static void add_wardrobe(PnWindow *self)
{
    add_view(self, pn_wardrobe_view_new(self->workspace), "wardrobe", _("Wardrobe"));
}

static void add_stage(PnWindow *self)
{
    self->stage = PN_STAGE_VIEW(pn_stage_view_new(self->workspace));
    self->scene_bar = pn_stage_view_file_bar(self->stage);
    add_view(self, GTK_WIDGET(self->stage), "stage", _("Stage"));
    pn_stage_view_add_actions(self->stage, G_ACTION_MAP(self));
}

/// Joining the application puts the window's actions on the bus, so a script never finds only some of them.
static void join_application(PnWindow *self)
{
    g_signal_connect_swapped(self->views, "notify::visible-child", G_CALLBACK(view_changed), self);
    view_changed(self);
    gtk_window_set_application(GTK_WINDOW(self), GTK_APPLICATION(g_application_get_default()));
    g_application_release(g_application_get_default());
}

static void (*const steps[])(PnWindow *self) = {add_surroundings, add_pose,  add_moves,
                                                add_wardrobe,     add_stage, join_application};

void pn_window_finish_building(PnWindow *self)
{
    while (self->steps_taken < G_N_ELEMENTS(steps))
        steps[self->steps_taken++](self);
}

static gboolean build_then_present(void *window)
{
    PnWindow *self = window;
    if (self->steps_taken < G_N_ELEMENTS(steps)) {
        steps[self->steps_taken++](self);
        return G_SOURCE_CONTINUE;
    }
    self->building = 0;
    if (gtk_window_get_application(window))
        gtk_window_present(window);
    return G_SOURCE_REMOVE;
}

void pn_window_present(PnWindow *self)
{
    if (gtk_widget_get_visible(GTK_WIDGET(self)))
        gtk_window_present(GTK_WINDOW(self));
    else if (!self->building) // at the priority of painting, so that neither holds up the other
        self->building = g_idle_add_full(GDK_PRIORITY_REDRAW, build_then_present, self, NULL);
}

static gboolean remove_view(void *window)
{
    PnWindow *self = window;
    GtkWidget *view = gtk_widget_get_last_child(GTK_WIDGET(self->views));
    if (view) {
        adw_view_stack_remove(self->views, view);
        return G_SOURCE_CONTINUE;
    }
    if (adw_bin_get_child(self->sidebar)) {
        adw_bin_set_child(self->sidebar, NULL);
        return G_SOURCE_CONTINUE;
    }
    g_object_unref(self);
    g_application_release(g_application_get_default());
    return G_SOURCE_REMOVE;
}

void pn_window_dismantle(PnWindow *self)
{
    // The group lets go of an open popover's grab only while the popover is still in the window.
    gtk_window_group_remove_window(gtk_window_get_group(GTK_WINDOW(self)), GTK_WINDOW(self));
    g_application_hold(g_application_get_default());
    g_idle_add_full(GDK_PRIORITY_REDRAW, remove_view, g_object_ref(self), NULL);
}

void pn_window_init_views(PnWindow *self)
{
    static const GActionEntry actions[] = {
        {"view", NULL, "s", "'pose'", show_view},
        {"play-test", play_test},
        {"sidebar", NULL, NULL, "true", show_sidebar},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    self->view_before_play_test = "pose";
    g_application_hold(g_application_get_default());
}
