#include "ui/commands/commands.h"

static GtkWidget *find_widget(GtkWidget *widget, GType type)
{
    GtkWidget *found = G_OBJECT_TYPE(widget) == type ? widget : NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = find_widget(child, type);
    return found;
}

void pn_call_commit(PnCall *call)
{
    if (call->draft)
        pn_workspace_commit(call->workspace, g_steal_pointer(&call->draft), call->label, NULL, &call->selection);
}

const char *pn_call_text(const PnCall *call)
{
    return call->parameter ? g_variant_get_string(call->parameter, NULL) : NULL;
}

static void activate(GObject *action, GVariant *parameter, GtkWidget *window)
{
    const PnCommand *command = g_object_get_data(action, "pn-command");
    PnWorkspace *workspace = g_object_get_data(action, "pn-workspace");
    const PnSelection before = *pn_workspace_selection(workspace);
    PnCall call = {workspace, parameter, .selection = before, .variant = command->variant};
    if (command->widget && !(call.widget = find_widget(window, command->widget())))
        return; // the window is closing
    if (command->label) {
        call.draft = pn_workspace_draft(workspace);
        call.label = _(command->label);
    }
    if (command->activate)
        command->activate(&call);
    if (command->edit)
        command->edit(call.draft, &call.selection);
    if (command->rule)
        command->rule(call.draft, &call.selection, parameter ? g_variant_get_uint32(parameter) : 0, &call.error);

    g_autofree char *message = call.message;
    g_autoptr(GError) error = call.error;
    if (error) {
        pn_node_unref(call.draft);
        pn_workspace_notify(workspace, false, "%s", error->message);
        return;
    }
    if (!command->label && memcmp(&call.selection, &before, sizeof before) != 0)
        pn_workspace_select(workspace, &call.selection);
    pn_call_commit(&call);
    if (message)
        pn_workspace_notify(workspace, true, "%s", message);
    if (command->then)
        ((void (*)(void *))command->then)(call.widget);
}

static void update_enabled(PnWorkspace *workspace, PnChange changes, GSimpleAction *action)
{
    const PnCommand *command = g_object_get_data(G_OBJECT(action), "pn-command");
    if (changes & (PN_CHANGE_PICTURE | PN_CHANGE_SELECTION))
        g_simple_action_set_enabled(action, command->enabled(workspace));
}

static void add_command(GtkApplicationWindow *window, PnWorkspace *workspace, const PnCommand *command)
{
    g_autoptr(GSimpleAction) action =
        g_simple_action_new(command->name, command->parameter ? G_VARIANT_TYPE(command->parameter) : NULL);
    g_object_set_data(G_OBJECT(action), "pn-command", (void *)command);
    g_object_set_data_full(G_OBJECT(action), "pn-workspace", g_object_ref(workspace), g_object_unref);
    g_signal_connect_object(action, "activate", G_CALLBACK(activate), window, 0);
    if (command->enabled) {
        g_signal_connect_object(workspace, "changed", G_CALLBACK(update_enabled), action, 0);
        update_enabled(workspace, PN_CHANGE_SELECTION, action);
    }
    g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(action));
}

void pn_commands_add(GtkApplicationWindow *window, PnWorkspace *workspace)
{
    static const PnCommand *const tables[] = {pn_sidebar_commands,  pn_pose_commands,  pn_posing_commands,
                                              pn_timeline_commands, pn_moves_commands, pn_wardrobe_commands,
                                              pn_playtest_commands, pn_scene_commands, pn_brain_commands};
    for (guint i = 0; i < G_N_ELEMENTS(tables); i++)
        for (const PnCommand *command = tables[i]; command->name; command++)
            add_command(window, workspace, command);
}
