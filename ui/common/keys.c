#include "ui/common/keys.h"

typedef struct {
    GtkShortcutTrigger *trigger;
    char *action;
    GVariant *target;
} Binding;

typedef struct {
    GtkWidget *owner;
    GtkEventController *controller; ///< on the window, while the owner is mapped
    GArray *bindings;
    PnKeyFunc on_key;
    GHashTable *down; ///< key code → the keyval that its press had
} Keys;

static void binding_clear(void *data)
{
    Binding *binding = data;
    g_object_unref(binding->trigger);
    g_free(binding->action);
    g_clear_pointer(&binding->target, g_variant_unref);
}

static bool focus_keeps_keys(GtkWidget *owner)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(owner));
    return focus && gtk_widget_get_mapped(focus) &&
           (GTK_IS_EDITABLE(focus) || GTK_IS_TEXT_VIEW(focus) || GTK_IS_POPOVER(gtk_widget_get_native(focus)));
}

static bool activate(GtkWidget *owner, const Binding *binding)
{
    GtkRoot *root = gtk_widget_get_root(owner);
    if (g_str_has_prefix(binding->action, "win.") && G_IS_ACTION_GROUP(root) &&
        !g_action_group_get_action_enabled(G_ACTION_GROUP(root), binding->action + strlen("win.")))
        return false;
    return gtk_widget_activate_action_variant(owner, binding->action, binding->target);
}

static gboolean pressed(GtkEventController *controller, guint keyval, guint code, GdkModifierType state, Keys *keys)
{
    if (focus_keeps_keys(keys->owner))
        return FALSE;
    if (keys->on_key) {
        keyval = gdk_keyval_to_lower(keyval);
        g_hash_table_insert(keys->down, GUINT_TO_POINTER(code), GUINT_TO_POINTER(keyval));
        if (keys->on_key(keys->owner, keyval, code, state, true))
            return TRUE;
    }
    // An exact match comes first; a partial one serves layouts in which the key needs another level or group.
    GdkEvent *event = gtk_event_controller_get_current_event(controller);
    for (GdkKeyMatch wanted = GDK_KEY_MATCH_EXACT; wanted != GDK_KEY_MATCH_NONE; wanted--) {
        for (guint i = 0; i < keys->bindings->len; i++) {
            const Binding *binding = &g_array_index(keys->bindings, Binding, i);
            if (gtk_shortcut_trigger_trigger(binding->trigger, event, FALSE) == wanted &&
                activate(keys->owner, binding))
                return TRUE;
        }
    }
    return FALSE;
}

static void released(Keys *keys, guint keyval G_GNUC_UNUSED, guint code, GdkModifierType state)
{
    void *pressed_as;
    if (g_hash_table_steal_extended(keys->down, GUINT_TO_POINTER(code), NULL, &pressed_as))
        keys->on_key(keys->owner, GPOINTER_TO_UINT(pressed_as), code, state, false);
}

static void release_all(Keys *keys)
{
    g_autoptr(GList) codes = g_hash_table_get_keys(keys->down);
    for (GList *code = codes; code; code = code->next)
        released(keys, 0, GPOINTER_TO_UINT(code->data), 0);
}

static void activity_changed(GtkWindow *window, GParamSpec *spec G_GNUC_UNUSED, Keys *keys)
{
    if (!gtk_window_is_active(window))
        release_all(keys);
}

static void attach(Keys *keys)
{
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(keys->owner));
    keys->controller = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys->controller, GTK_PHASE_CAPTURE);
    g_signal_connect(keys->controller, "key-pressed", G_CALLBACK(pressed), keys);
    g_signal_connect_swapped(keys->controller, "key-released", G_CALLBACK(released), keys);
    g_signal_connect(window, "notify::is-active", G_CALLBACK(activity_changed), keys);
    gtk_widget_add_controller(window, keys->controller);
}

static void detach(Keys *keys)
{
    if (!keys->controller)
        return;
    GtkWidget *window = gtk_event_controller_get_widget(keys->controller);
    g_signal_handlers_disconnect_by_func(window, activity_changed, keys);
    gtk_widget_remove_controller(window, g_steal_pointer(&keys->controller));
    release_all(keys);
}

static void keys_free(void *data)
{
    Keys *keys = data;
    g_array_unref(keys->bindings);
    g_hash_table_unref(keys->down);
    g_free(keys);
}

static Keys *keys_of(GtkWidget *owner)
{
    Keys *keys = g_object_get_data(G_OBJECT(owner), "pn-keys");
    if (keys)
        return keys;
    keys = g_new(Keys, 1);
    *keys = (Keys){owner, .bindings = g_array_new(FALSE, FALSE, sizeof(Binding)), .down = g_hash_table_new(NULL, NULL)};
    g_array_set_clear_func(keys->bindings, binding_clear);
    g_object_set_data_full(G_OBJECT(owner), "pn-keys", keys, keys_free);
    g_signal_connect_swapped(owner, "map", G_CALLBACK(attach), keys);
    g_signal_connect_swapped(owner, "unmap", G_CALLBACK(detach), keys);
    if (gtk_widget_get_mapped(owner))
        attach(keys);
    return keys;
}

void pn_keys_bind(GtkWidget *owner, const char *trigger, const char *action)
{
    Binding binding = {.trigger = gtk_shortcut_trigger_parse_string(trigger)};
    if (!binding.trigger || !g_action_parse_detailed_name(action, &binding.action, &binding.target, NULL))
        g_error("Cannot bind %s to %s", trigger, action);
    g_array_append_val(keys_of(owner)->bindings, binding);
}

void pn_keys_listen(GtkWidget *owner, PnKeyFunc on_key)
{
    keys_of(owner)->on_key = on_key;
}
