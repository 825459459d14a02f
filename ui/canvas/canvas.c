#include "ui/canvas/canvas.h"

#include <glib/gi18n.h>

#include "core/workspace/pose/pose-picture.h"
#include "ui/canvas/canvas-area.h"
#include "ui/common/keys.h"
#include "ui/common/widgets.h"

struct _PnCanvas {
    GtkBox parent;
    GtkBox *tools;
    GtkMenuButton *zoom;
    GtkOverlay *overlay;
    GtkStack *stack;
    GtkWidget *empty, *add_action, *choose_picture, *import_art;
    GtkLabel *empty_text, *hint;
    GtkInscription *position;
    PnWorkspace *workspace;
    PnCanvasArea *area;
    GtkWidget *ring;
    const PnCanvasTool *first_tool;
    bool ring_plays; ///< it was the ring that started the action playing
};

PN_DEFINE_WIDGET_TYPE(PnCanvas, pn_canvas, GTK_TYPE_BOX)

enum { PROP_TOOL = 1, PROP_FACING_RING };

static bool shows_ring(PnCanvas *self)
{
    return gtk_stack_get_visible_child(self->stack) == self->ring;
}

/// What to say when there is nothing to see, or NULL.
static const char *find_advice(PnCanvas *self)
{
    const PnDocument *document = pn_workspace_document(self->workspace);
    const PnSelection *selection = pn_workspace_selection(self->workspace);
    PantinQuad quads[PN_MAX_LAYERS];
    if (!document->actions.count)
        return _("A character is made of actions, such as idle and walk. Start with one.");
    if (pn_canvas_area_tool(self->area) != self->first_tool ||
        pn_pose_picture_quads(self->workspace, selection->frame, selection->facing, quads))
        return NULL;
    if (!document->layers.count)
        return _("Nothing is drawn yet. Choose a picture for this frame, or drop art here to import all of it.");
    return _("Nothing shows in this pose.");
}

static void refresh(PnCanvas *self)
{
    const PnDocument *document = pn_workspace_document(self->workspace);
    const char *advice = find_advice(self), *hint = pn_canvas_area_tool(self->area)->hint;
    gtk_widget_set_visible(self->empty, advice != NULL);
    if (advice)
        gtk_label_set_text(self->empty_text, advice);
    gtk_widget_set_visible(self->add_action, !document->actions.count);
    gtk_widget_set_visible(self->choose_picture, document->actions.count > 0);
    gtk_widget_set_visible(self->import_art, !document->layers.count);
    if (shows_ring(self))
        hint = N_("Click a figure to select its facing. Double-click it to go back to the canvas.");
    gtk_label_set_label(self->hint, hint ? _(hint) : "");
}

static void show_ring(PnCanvas *self, bool shown)
{
    if (shown == shows_ring(self))
        return;
    gtk_stack_set_visible_child(self->stack, shown ? self->ring : GTK_WIDGET(self->area));
    if (shown || self->ring_plays)
        self->ring_plays = pn_set_playing(GTK_WIDGET(self), shown) && shown;
    refresh(self);
    g_object_notify(G_OBJECT(self), "facing-ring");
}

static gboolean show_zoom(GtkWidget *widget, GdkFrameClock *clock G_GNUC_UNUSED, void *data G_GNUC_UNUSED)
{
    PnCanvas *self = PN_CANVAS(widget);
    g_autofree char *text = g_strdup_printf(_("%.0f%%"), 100 * pn_viewport_zoom(pn_canvas_area_viewport(self->area)));
    if (g_strcmp0(gtk_menu_button_get_label(self->zoom), text) != 0)
        gtk_menu_button_set_label(self->zoom, text);
    return G_SOURCE_REMOVE;
}

/// The area refits while it is being laid out, which is too late to change a label in that frame.
static void on_view_changed(GtkWidget *canvas)
{
    gtk_widget_add_tick_callback(canvas, show_zoom, NULL, NULL);
}

static void on_pointed(PnCanvas *self, double x, double y)
{
    g_autofree char *text = g_strdup_printf("%.0f, %.0f", floor(x) + 0.0, floor(y) + 0.0);
    gtk_inscription_set_text(self->position, text);
}

// Tools

void pn_canvas_add_tool(PnCanvas *self, const PnCanvasTool *tool, void *object)
{
    g_autofree char *action = g_strdup_printf("win.tool::%s", tool->name);
    g_autofree char *tooltip = NULL;
    if (tool->key) {
        g_autoptr(GtkShortcutTrigger) trigger = gtk_shortcut_trigger_parse_string(tool->key);
        g_autofree char *key = gtk_shortcut_trigger_to_label(trigger, gtk_widget_get_display(GTK_WIDGET(self)));
        tooltip = g_strdup_printf("%s (%s)", _(tool->label), key);
        pn_keys_bind(GTK_WIDGET(self), tool->key, action);
    }
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name", tool->icon, "focus-on-click", FALSE,
                                     "tooltip-text", tooltip ? tooltip : _(tool->label), NULL);
    pn_set_label(button, _(tool->label));
    gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), action);
    gtk_box_append(self->tools, button);
    pn_canvas_area_add_tool(self->area, tool, object);
    if (!self->first_tool)
        self->first_tool = tool;
}

void *pn_canvas_new_tool_object(PnCanvas *self, const char *name, gsize size)
{
    void *object = g_malloc0(size);
    g_object_set_data_full(G_OBJECT(self), name, object, g_free);
    return object;
}

void pn_canvas_use_tool(PnCanvas *self, const char *name)
{
    show_ring(self, false);
    pn_canvas_area_use_tool(self->area, name);
    refresh(self);
    g_object_notify(G_OBJECT(self), "tool");
}

const char *pn_canvas_tool(PnCanvas *self)
{
    return pn_canvas_area_tool(self->area)->name;
}

void pn_canvas_redraw(PnCanvas *self)
{
    gtk_widget_queue_draw(GTK_WIDGET(self->area));
}

void pn_canvas_add_overlay(PnCanvas *self, GtkWidget *widget)
{
    gtk_overlay_add_overlay(self->overlay, widget);
    gtk_overlay_set_measure_overlay(self->overlay, widget, TRUE);
    pn_canvas_area_keep_clear_of(self->area, widget);
}

PnDocument *pn_canvas_draft(PnCanvas *self)
{
    return pn_node_copy(pn_canvas_area_document_at_press(self->area));
}

void pn_canvas_commit(PnCanvas *self, PnDocument *draft, const char *label)
{
    pn_workspace_commit(self->workspace, draft, label, self, NULL);
}

// Actions and keys

void pn_canvas_add_actions(PnCanvas *self, GActionMap *window)
{
    const struct {
        const char *name;
        void *object;
    } properties[] = {
        {"tool", self},
        {"facing-ring", self},
        {"onion-skin", self->area},
        {"onion-along-path", self->area},
        {"onion-range", self->area},
        {"pixel-grid", self->area},
        {"hide-overlays", self->area},
    };
    for (guint index = 0; index < G_N_ELEMENTS(properties); index++) {
        const char *name = properties[index].name;
        g_autoptr(GPropertyAction) action = g_property_action_new(name, properties[index].object, name);
        g_action_map_add_action(window, G_ACTION(action));
    }
}

/// With the focus on an action or a control, Delete would not be meant for the canvas. The timeline leaves no focus.
static bool has_delete_key(PnCanvas *self)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
    return !shows_ring(self) && (!focus || focus == GTK_WIDGET(self->area));
}

static bool on_key(GtkWidget *widget, guint key, guint code G_GNUC_UNUSED, GdkModifierType modifiers, bool pressed)
{
    PnCanvas *self = PN_CANVAS(widget);
    bool plain = !(modifiers & gtk_accelerator_get_default_mod_mask());
    if (pressed && (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace) && plain && has_delete_key(self))
        return gtk_widget_activate_action(widget, "win.delete-on-canvas", NULL);
    if (key != GDK_KEY_Escape || !pressed)
        return false;
    if (pn_canvas_area_cancel(self->area))
        return true;
    bool leaves = shows_ring(self) || pn_canvas_area_tool(self->area) != self->first_tool;
    pn_canvas_use_tool(self, NULL);
    return leaves;
}

static void bind_keys(GtkWidget *widget)
{
    static const char *const keys[][2] = {
        {"1|KP_1", "win.zoom(1)"},
        {"2|KP_2", "win.zoom(2)"},
        {"3|KP_3", "win.zoom(4)"},
        {"4|KP_4", "win.zoom(8)"},
        {"5|KP_5", "win.zoom(16)"},
        {"6|KP_6", "win.zoom(32)"},
        {"plus|equal|KP_Add", "win.zoom-by(1)"},
        {"minus|KP_Subtract", "win.zoom-by(-1)"},
        {"<Control>0|<Control>KP_0", "win.zoom-to-fit"},
        {"<Control>Left", "win.nudge((-1,0))"},
        {"<Control>Right", "win.nudge((1,0))"},
        {"<Control>Up", "win.nudge((0,-1))"},
        {"<Control>Down", "win.nudge((0,1))"},
        {"<Control><Shift>Left", "win.nudge((-8,0))"},
        {"<Control><Shift>Right", "win.nudge((8,0))"},
        {"<Control><Shift>Up", "win.nudge((0,-8))"},
        {"<Control><Shift>Down", "win.nudge((0,8))"},
        {"F3", "win.onion-skin"},
        {"g", "win.pixel-grid"},
        {"r", "win.facing-ring"},
        {"<Control>h", "win.hide-overlays"},
    };
    for (guint index = 0; index < G_N_ELEMENTS(keys); index++)
        pn_keys_bind(widget, keys[index][0], keys[index][1]);
    pn_keys_listen(widget, on_key);
}

// The object

GtkWidget *pn_canvas_new(PnWorkspace *workspace)
{
    PnCanvas *self = g_object_new(pn_canvas_get_type(), NULL);
    self->workspace = workspace;
    self->area = pn_canvas_area_new(workspace);
    self->ring = pn_ring_new(workspace);
    gtk_stack_add_child(self->stack, GTK_WIDGET(self->area));
    gtk_stack_add_child(self->stack, self->ring);
    g_signal_connect_swapped(self->area, "pointed", G_CALLBACK(on_pointed), self);
    g_signal_connect_swapped(pn_canvas_area_viewport(self->area), "changed", G_CALLBACK(on_view_changed), self);
    bind_keys(GTK_WIDGET(self));
    pn_watch(GTK_WIDGET(self), workspace, PN_CHANGE_PICTURE | PN_CHANGE_SELECTION, refresh);
    return GTK_WIDGET(self);
}

static void pn_canvas_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec G_GNUC_UNUSED)
{
    if (id == PROP_TOOL)
        g_value_set_string(value, pn_canvas_tool(PN_CANVAS(object)));
    else
        g_value_set_boolean(value, shows_ring(PN_CANVAS(object)));
}

static void pn_canvas_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec G_GNUC_UNUSED)
{
    if (id == PROP_TOOL)
        pn_canvas_use_tool(PN_CANVAS(object), g_value_get_string(value));
    else
        show_ring(PN_CANVAS(object), g_value_get_boolean(value));
}

static void pn_canvas_class_init(PnCanvasClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = pn_canvas_get_property;
    object_class->set_property = pn_canvas_set_property;
    GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;
    g_object_class_install_property(object_class, PROP_TOOL, g_param_spec_string("tool", NULL, NULL, NULL, flags));
    g_object_class_install_property(object_class, PROP_FACING_RING,
                                    g_param_spec_boolean("facing-ring", NULL, NULL, FALSE, flags));

    PN_TEMPLATE(class, PnCanvas, "canvas/canvas.ui", tools, zoom, overlay, stack, empty, empty_text, add_action,
                choose_picture, import_art, hint, position);
}
