#include <glib/gi18n.h>

#include "core/document/inputs.h"
#include "core/simulate/scene-player.h"
#include "ui/common/keys.h"
#include "ui/common/widgets.h"
#include "ui/preview/pad.h"
#include "ui/scene/scene-stage.h"

typedef struct {
    PnSceneEditor *editor;
    PnPad pad;
    bool undoes_scene; ///< the scene, and not the character, was edited last
} Keys;

static bool on_control_key(GtkWidget *owner, Keys *keys, guint keyval, GdkModifierType modifiers)
{
    if (keyval == GDK_KEY_s && !(modifiers & GDK_SHIFT_MASK) && pn_editor_is_modified(PN_EDITOR(keys->editor))) {
        gtk_widget_activate_action(owner, "win.scene-save", NULL);
        // The window then saves the character too, if that needs no second question.
        return !pn_workspace_path(pn_scene_editor_workspace(keys->editor));
    }
    if (!keys->undoes_scene || (keyval != GDK_KEY_z && keyval != GDK_KEY_y))
        return false;
    bool redo = keyval == GDK_KEY_y || (modifiers & GDK_SHIFT_MASK);
    gtk_widget_activate_action(owner, redo ? "win.scene-redo" : "win.scene-undo", NULL);
    return true;
}

static bool on_key(GtkWidget *owner, guint keyval, guint code, GdkModifierType modifiers, bool pressed)
{
    Keys *keys = g_object_get_data(G_OBJECT(owner), "pn-scene-keys");
    if (pressed && (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
        return !(modifiers & GDK_ALT_MASK) && on_control_key(owner, keys, keyval, modifiers);
    // A release counts even when paused, or the key would stick.
    PnSceneRun *run = pn_scene_editor_is_playing(keys->editor) || !pressed ? pn_scene_editor_run(keys->editor) : NULL;
    if (pressed && (!run || run->player < 0))
        return false;
    const char *input = NULL;
    PnPadChange change = pn_pad_on_event(&keys->pad, run ? pn_scene_player_document(run) : NULL, keyval, code,
                                         modifiers, pressed, &input);
    if (change == PN_PAD_STICK)
        pn_scene_editor_push(keys->editor, keys->pad.x, keys->pad.y);
    if (change == PN_PAD_BUTTON && run)
        pn_scene_player_press(run, input, pressed);
    if (change != PN_PAD_UNUSED || !pressed)
        return change != PN_PAD_UNUSED;
    if (keyval == GDK_KEY_e)
        pn_scene_player_carry(run);
    else if (keyval == GDK_KEY_t)
        pn_scene_player_throw(run);
    return keyval == GDK_KEY_e || keyval == GDK_KEY_t;
}

static void scene_changed(GtkWidget *owner, PnChange changes)
{
    if (changes & PN_CHANGE_DOCUMENT)
        ((Keys *)g_object_get_data(G_OBJECT(owner), "pn-scene-keys"))->undoes_scene = !(changes & PN_CHANGE_OPENED);
}

static void character_changed(GtkWidget *owner, PnChange changes)
{
    if (changes & PN_CHANGE_DOCUMENT)
        ((Keys *)g_object_get_data(G_OBJECT(owner), "pn-scene-keys"))->undoes_scene = false;
}

void pn_scene_keys_attach(GtkWidget *owner, PnSceneEditor *editor)
{
    Keys *keys = g_new0(Keys, 1);
    keys->editor = pn_keep(owner, editor);
    g_object_set_data_full(G_OBJECT(owner), "pn-scene-keys", keys, g_free);
    g_signal_connect_object(editor, "changed", G_CALLBACK(scene_changed), owner, G_CONNECT_SWAPPED);
    g_signal_connect_object(pn_scene_editor_workspace(editor), "changed", G_CALLBACK(character_changed), owner,
                            G_CONNECT_SWAPPED);
    pn_keys_listen(owner, on_key);
    pn_keys_bind(owner, "Return|KP_Enter", "win.scene-play");
    pn_keys_bind(owner, "Home", "win.scene-restart");
    pn_keys_bind(owner, "Delete", "win.scene-delete");
    pn_keys_bind(owner, "Escape", "win.scene-tool('select')");
    pn_keys_bind(owner, "Insert", "win.scene-place");
    pn_keys_bind(owner, "n", "win.scene-select-next");
    pn_keys_bind(owner, "<Control>0", "win.scene-fit");
}

char *pn_scene_keys_describe(PnSceneEditor *editor)
{
    PnSceneRun *run = pn_scene_editor_run(editor);
    if (!run || run->player < 0)
        return NULL;
    GString *text = g_string_new(_("Arrows, WASD: walk · E: pick up, put down · T: throw the load"));
    const PnDocument *document = pn_scene_player_document(run);
    g_autoptr(GArray) inputs = document ? pn_document_inputs(document) : NULL;
    for (guint i = 0; inputs && i < inputs->len; i++) {
        const PnInput *input = &g_array_index(inputs, PnInput, i);
        if (!input->key || (!input->bound && g_array_index(inputs, PnInput, 0).bound))
            continue;
        g_autofree char *key = pn_key_caption(input->key);
        g_string_append_printf(text, " · %s: %s", key, input->name);
    }
    return g_string_free(text, false);
}
