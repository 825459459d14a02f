#include "ui/common/playback.h"

bool pn_set_playing(GtkWidget *widget, bool playing)
{
    GtkRoot *window = gtk_widget_get_root(widget);
    g_autoptr(GVariant) state =
        G_IS_ACTION_GROUP(window) ? g_action_group_get_action_state(G_ACTION_GROUP(window), "play") : NULL;
    if (!state || g_variant_get_boolean(state) == playing)
        return false;
    g_action_group_activate_action(G_ACTION_GROUP(window), "play", NULL);
    return true;
}
