#include "ui/preview/pad.h"

#include "core/document/inputs.h"

/// X11 and Wayland both number keys as Linux does, plus 8.
enum { CODE_W = 25, CODE_A = 38, CODE_S = 39, CODE_D = 40 };

static const struct {
    guint arrow, code;
    int x, y;
} directions[] = {
    {GDK_KEY_Left, CODE_A, -1, 0},
    {GDK_KEY_Right, CODE_D, 1, 0},
    {GDK_KEY_Up, CODE_W, 0, -1},
    {GDK_KEY_Down, CODE_S, 0, 1},
};

static int direction_of(guint key, guint code)
{
    for (guint i = 0; i < G_N_ELEMENTS(directions); i++) {
        if (key == directions[i].arrow || code == directions[i].code)
            return (int)i;
    }
    return -1;
}

static const struct {
    guint left, right;
    GdkModifierType mask;
    const char *name;
} modifier_keys[] = {
    {GDK_KEY_Shift_L, GDK_KEY_Shift_R, GDK_SHIFT_MASK, "Shift"},
    {GDK_KEY_Control_L, GDK_KEY_Control_R, GDK_CONTROL_MASK, "Ctrl"},
    {GDK_KEY_Alt_L, GDK_KEY_Alt_R, GDK_ALT_MASK, "Alt"},
    {GDK_KEY_Super_L, GDK_KEY_Super_R, GDK_SUPER_MASK, "Super"},
};

/// Both Shift keys are one key, and so on.
static guint either_side(guint key)
{
    for (guint i = 0; i < G_N_ELEMENTS(modifier_keys); i++)
        if (key == modifier_keys[i].right)
            return modifier_keys[i].left;
    return key;
}

/// A project written by hand may say "Space", "X" or "Shift".
static guint key_named(const char *name)
{
    for (guint i = 0; i < G_N_ELEMENTS(modifier_keys); i++)
        if (g_ascii_strcasecmp(name, modifier_keys[i].name) == 0)
            return modifier_keys[i].left;
    g_autofree char *lower = g_ascii_strdown(name, -1);
    guint key = gdk_keyval_from_name(name);
    return either_side(gdk_keyval_to_lower(key != GDK_KEY_VoidSymbol ? key : gdk_keyval_from_name(lower)));
}

static const char *input_of(const PnDocument *document, guint key)
{
    g_autoptr(GArray) inputs = document ? pn_document_inputs(document) : NULL;
    for (guint i = 0; inputs && i < inputs->len; i++) {
        const PnInput *input = &g_array_index(inputs, PnInput, i);
        if (input->key && key_named(input->key) == either_side(key))
            return input->name;
    }
    return NULL;
}

static int index_of(const PnPad *pad, guint key)
{
    for (int index = 0; index < PN_PAD_KEYS; index++) {
        if (pad->down[index].key == key)
            return index;
    }
    return -1;
}

static void find_stick(PnPad *pad)
{
    int x = 0, y = 0;
    for (int index = 0; index < PN_PAD_KEYS; index++) {
        int direction = pad->down[index].key && !pad->down[index].input ? pad->down[index].direction : -1;
        x += direction < 0 ? 0 : directions[direction].x;
        y += direction < 0 ? 0 : directions[direction].y;
    }
    pad->x = CLAMP(x, -1, 1);
    pad->y = CLAMP(y, -1, 1);
}

PnPadChange pn_pad_on_event(PnPad *pad, const PnDocument *document, guint key, guint code, GdkModifierType modifiers,
                            bool pressed, const char **input)
{
    int index = key ? index_of(pad, key) : -1;
    if (pressed && index >= 0)
        return PN_PAD_REPEAT;
    if (pressed) {
        // A modifier that is one of the character's keys changes nothing about the others.
        for (guint i = 0; i < G_N_ELEMENTS(modifier_keys); i++)
            if (index_of(pad, modifier_keys[i].left) >= 0 || index_of(pad, modifier_keys[i].right) >= 0)
                modifiers &= ~modifier_keys[i].mask;
        index = modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK) ? -1 : index_of(pad, 0);
        *input = input_of(document, key);
        guint plain;
        if (!*input && gdk_display_translate_key(gdk_display_get_default(), code, 0, 0, &plain, NULL, NULL, NULL))
            *input = input_of(document, plain);
        if (index < 0 || (!*input && direction_of(key, code) < 0))
            return PN_PAD_UNUSED;
        pad->down[index].input = *input;
        pad->down[index].direction = direction_of(key, code);
    }
    if (index < 0)
        return PN_PAD_UNUSED;
    pad->down[index].key = pressed ? key : 0;
    *input = pad->down[index].input;
    find_stick(pad);
    return *input ? PN_PAD_BUTTON : PN_PAD_STICK;
}

int pn_pad_poll(PnGamepad last[PN_MOST_GAMEPADS], GtkWidget *owner, PnGamepadFunc on_change)
{
    PnGamepad pads[PN_MOST_GAMEPADS];
    int count = pn_gamepads_read(pads);
    bool is_active = gtk_window_is_active(GTK_WINDOW(gtk_widget_get_root(owner)));
    for (int i = 0; i < PN_MOST_GAMEPADS; i++) {
        PnGamepad before = last[i];
        last[i] = is_active ? pads[i] : (PnGamepad){0};
        if (before.x != last[i].x || before.y != last[i].y)
            on_change(owner, i, &last[i], -1);
        for (int button = 0; button < PN_BUTTON_COUNT; button++)
            if ((before.buttons ^ last[i].buttons) >> button & 1)
                on_change(owner, i, &last[i], button);
    }
    return count;
}

const char *pn_button_input(const PnDocument *document, int button)
{
    g_autoptr(GArray) inputs = document ? pn_document_inputs(document) : NULL;
    for (guint i = 0; inputs && i < inputs->len; i++)
        if (g_array_index(inputs, PnInput, i).button == button)
            return g_array_index(inputs, PnInput, i).name;
    return NULL;
}

char *pn_key_caption(const char *key)
{
    for (guint i = 0; i < G_N_ELEMENTS(modifier_keys); i++)
        if (key_named(key) == modifier_keys[i].left)
            return g_strdup(modifier_keys[i].name);
    return key_named(key) == GDK_KEY_VoidSymbol ? g_strdup(key) : gtk_accelerator_get_label(key_named(key), 0);
}
