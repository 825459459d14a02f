#include "ui/pose/layer-panel.h"

#include <glib/gi18n.h>

#include "core/document/references.h"
#include "core/edit/layer-edit.h"
#include "core/edit/order-edit.h"
#include "core/edit/picture-edit.h"
#include "core/edit/style-edit.h"
#include "core/workspace/pose/pose-picture.h"
#include "ui/common/keys.h"
#include "ui/common/playback.h"
#include "ui/common/widgets.h"
#include "ui/controls/control.h"
#include "ui/pose/layer-controls.h"
#include "ui/pose/picture-dialog.h"

struct _PnLayerPanel {
    GtkBox parent;
    PnSection *main, *look, *rules;
    GtkWidget *picture_row, *menu_button;
    GtkLabel *picture_name;
    GtkWidget *name; ///< shown only while the layer is being renamed
    PnWorkspace *workspace;
    GActionMap *window;
};

G_DEFINE_FINAL_TYPE(PnLayerPanel, pn_layer_panel, GTK_TYPE_BOX)

static const PnLayer *selected_layer(PnLayerPanel *self)
{
    return pn_selection_layer(pn_workspace_selection(self->workspace), pn_workspace_document(self->workspace));
}

static PnEditScope current_reach(PnLayerPanel *self)
{
    return pn_workspace_edit_scope(self->workspace, pn_workspace_scope(self->workspace));
}

static PnResolvedCel selected_cel(PnLayerPanel *self)
{
    PnEditScope reach = current_reach(self);
    PnSeenLayer seen;
    pn_layer_seen(pn_workspace_document(self->workspace), &reach, &seen);
    return seen.resolved;
}

static bool shows_still(const PnResolvedCel *cel)
{
    return cel->picture && !(cel->cel && cel->cel->picture.source);
}

static char *describe_picture(const PnResolvedCel *cel, int facing)
{
    if (!cel->picture)
        return g_strdup(_("Choose…"));
    if (shows_still(cel))
        return g_strdup_printf(_("%s (still)"), cel->picture->source);
    if (cel->art.facing != facing)
        return g_strdup_printf(cel->art.mirrored ? _("%s (mirrored)") : _("%s (borrowed)"), cel->picture->source);
    return g_strdup(cel->picture->source);
}

static void refresh(GtkWidget *widget, PnChange changes G_GNUC_UNUSED)
{
    PnLayerPanel *self = PN_LAYER_PANEL(widget);
    const PnLayer *layer = selected_layer(self);
    PnEditScope reach = current_reach(self);
    g_autofree char *subtitle =
        layer ? g_strjoin(" · ", layer->name, layer->parts.count > 1 ? reach.part : NULL, NULL) : NULL;
    pn_section_set_subtitle(self->main, subtitle);
    PnResolvedCel cel = selected_cel(self);
    g_autofree char *picture = describe_picture(&cel, reach.selection.facing);
    if (!g_str_equal(gtk_label_get_text(self->picture_name), picture))
        gtk_label_set_text(self->picture_name, picture);
    if (!self->window)
        return;
    bool unlocked = !pn_workspace_is_locked(self->workspace, reach.selection.layer);
    pn_enable_action(self->window, "choose-picture", reach.selection.action && unlocked);
    pn_enable_action(self->window, "clear-picture", cel.picture && unlocked);
    pn_enable_action(self->window, "use-as-still", cel.picture && !shows_still(&cel) && unlocked);
    pn_enable_action(self->window, "rename-layer", layer);
    pn_enable_action(self->window, "delete-layer", layer);
    pn_enable_action(self->window, "restack-layer", layer);
}

// Renaming

static bool set_name(const PnProperty *property, PnDocument *draft, const char *name, GError **error)
{
    const char *old = selected_layer(property->data)->name;
    return name == old || pn_document_rename(draft, PN_REFERS_LAYER, NULL, old, name, error);
}

static void rename_layer(GSimpleAction *action G_GNUC_UNUSED, GVariant *nothing G_GNUC_UNUSED, void *data)
{
    PnLayerPanel *self = data;
    pn_section_set_expanded(self->main, true);
    gtk_widget_set_visible(self->name, TRUE);
    gtk_widget_grab_focus(self->name);
}

/// Enter gives the keys back, so that the next one is a command and not another letter.
static void on_name_entered(GtkWidget *entry)
{
    gtk_root_set_focus(gtk_widget_get_root(entry), NULL);
}

static void hide_name(void *data)
{
    g_autoptr(GtkWidget) name = data;
    gtk_widget_set_visible(name, FALSE);
}

/// Later, because GTK is still moving the focus, and the control has yet to commit its text.
static void on_name_left(GtkWidget *name)
{
    g_idle_add_once(hide_name, g_object_ref(name));
}

// Commands

static void add_layer(GSimpleAction *action, GVariant *nothing, void *data)
{
    PnLayerPanel *self = data;
    g_autoptr(PnDocument) draft = pn_workspace_draft(self->workspace);
    PnSelection selection = *pn_workspace_selection(self->workspace);
    if (!pn_layer_insert(draft, &selection, _("layer"))) {
        pn_workspace_notify(self->workspace, false, _("A character can have at most %d layers."), PN_MAX_LAYERS);
        return;
    }
    pn_workspace_commit(self->workspace, g_steal_pointer(&draft), _("Add Layer"), NULL, &selection);
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        rename_layer(action, nothing, self);
}

static void delete_layer(GSimpleAction *action G_GNUC_UNUSED, GVariant *nothing G_GNUC_UNUSED, void *data)
{
    PnLayerPanel *self = data;
    if (!selected_layer(self))
        return;
    const char *name = selected_layer(self)->name;
    PnDocument *draft = pn_workspace_draft(self->workspace);
    PnSelection selection = *pn_workspace_selection(self->workspace);
    int behind = MAX(pn_list_find_id(&draft->layers.any, selection.layer) - 1, 0);
    pn_document_delete(draft, PN_REFERS_LAYER, NULL, name);
    selection.layer = draft->layers.count ? draft->layers.at[behind]->node.id : 0;
    pn_workspace_commit(self->workspace, draft, _("Delete Layer"), NULL, &selection);
    pn_workspace_notify(self->workspace, true, _("The layer “%s” was deleted."), name);
}

static void restack_layer(GSimpleAction *action G_GNUC_UNUSED, GVariant *by, void *data)
{
    PnLayerPanel *self = data;
    PnDocument *draft = pn_workspace_draft(self->workspace);
    PnEditScope reach = current_reach(self);
    PnOrderLevel level = reach.scope == PN_SCOPE_ALL ? pn_order_level_in_force(draft, &reach.selection) : PN_ORDER_POSE;
    int steps = CLAMP(g_variant_get_int32(by), -PN_MAX_LAYERS, PN_MAX_LAYERS);
    pn_order_move(draft, &reach, level, pn_order_place(draft, &reach.selection, level) + steps);
    pn_workspace_commit(self->workspace, draft, _("Change Draw Order"), NULL, NULL);
}

static void choose_picture(GSimpleAction *action G_GNUC_UNUSED, GVariant *path, void *data)
{
    PnLayerPanel *self = data;
    g_autofree char *whole_path = path ? g_canonicalize_filename(g_variant_get_string(path, NULL), NULL) : NULL;
    pn_workspace_set_playhead(self->workspace, -1);
    pn_set_playing(GTK_WIDGET(self), false);
    pn_picture_dialog_present(GTK_WIDGET(self), self->workspace, whole_path);
}

static void clear_picture(GSimpleAction *action G_GNUC_UNUSED, GVariant *nothing G_GNUC_UNUSED, void *data)
{
    PnLayerPanel *self = data;
    PnDocument *draft = pn_workspace_draft(self->workspace);
    PnEditScope reach = current_reach(self);
    // The scope starts at every action, where one key would wipe out all of a layer's art.
    if (reach.scope == PN_SCOPE_ALL)
        reach.scope = PN_SCOPE_SELECTION;
    PnResolvedCel cel = selected_cel(self);
    bool was_still = shows_still(&cel);
    pn_picture_clear(draft, &reach);
    pn_workspace_commit(self->workspace, draft, _("Clear Picture"), NULL, NULL);
    if (was_still)
        pn_workspace_notify(self->workspace, true, _("The still was taken from every pose that showed it."));
}

static void use_as_still(GSimpleAction *action G_GNUC_UNUSED, GVariant *nothing G_GNUC_UNUSED, void *data)
{
    PnLayerPanel *self = data;
    PnResolvedCel cel = selected_cel(self);
    if (!cel.picture)
        return;
    PnDocument *draft = pn_workspace_draft(self->workspace);
    PnEditScope reach = current_reach(self);
    reach.selection.facing = cel.art.facing;
    pn_picture_set_still(draft, &reach, cel.picture);
    pn_workspace_commit(self->workspace, draft, _("Use as Still"), NULL, NULL);
    pn_workspace_notify(self->workspace, true, _("This picture now shows wherever the layer has none of its own."));
}

void pn_layer_panel_add_actions(PnLayerPanel *self, GActionMap *window)
{
    static const GActionEntry entries[] = {
        {"add-layer", add_layer},           {"rename-layer", rename_layer},
        {"delete-layer", delete_layer},     {"restack-layer", restack_layer, "i"},
        {"choose-picture", choose_picture}, {"choose-picture-from", choose_picture, "s"},
        {"clear-picture", clear_picture},   {"use-as-still", use_as_still},
    };
    g_action_map_add_action_entries(window, entries, G_N_ELEMENTS(entries), self);
    self->window = window;
}

// The object

GtkWidget *pn_layer_panel_new(PnWorkspace *workspace)
{
    PnLayerPanel *self = g_object_new(PN_TYPE_LAYER_PANEL, NULL);
    GtkWidget *widget = GTK_WIDGET(self);
    self->workspace = workspace;
    pn_section_add_suffix(self->main, pn_icon_button_new("list-add-symbolic", _("Add a layer"), "win.add-layer"));
    pn_section_add_suffix(self->main, self->menu_button);
    self->name = pn_text_control_new(&(PnProperty){workspace, _("Layer name"), NULL, &pn_locate_layer,
                                                   pn_schema_field(&pn_layer_schema, "name"), .data = self,
                                                   .set_text = set_name});
    gtk_widget_set_visible(self->name, FALSE);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_name_left), self->name);
    gtk_widget_add_controller(self->name, focus);
    g_signal_connect_after(gtk_widget_get_first_child(self->name), "activate", G_CALLBACK(on_name_entered), NULL);
    pn_section_add(self->main, _("Name"), self->name);
    pn_layer_controls_add_placing(self->main, workspace);
    pn_section_add(self->main, _("Picture"), self->picture_row);
    pn_layer_controls_add_look(self->look, workspace);
    pn_layer_controls_add_rules(self->rules, workspace);

    pn_keys_bind(widget, "<Shift>n", "win.add-layer");
    pn_keys_bind(widget, "<Shift>p", "win.rename-layer");
    pn_keys_bind(widget, "i", "win.choose-picture");
    pn_keys_bind(widget, "<Control>bracketright", "win.restack-layer(1)");
    pn_keys_bind(widget, "<Control>bracketleft", "win.restack-layer(-1)");
    pn_watch(widget, workspace, PN_CHANGE_PICTURE | PN_CHANGE_SELECTION, refresh);
    return widget;
}

static void pn_layer_panel_class_init(PnLayerPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(PN_TYPE_SECTION);
    gtk_widget_class_set_template_from_resource(widget_class, "/io/github/pantin/Pantin/pose/layer-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, PnLayerPanel, main);
    gtk_widget_class_bind_template_child(widget_class, PnLayerPanel, look);
    gtk_widget_class_bind_template_child(widget_class, PnLayerPanel, rules);
    gtk_widget_class_bind_template_child(widget_class, PnLayerPanel, picture_row);
    gtk_widget_class_bind_template_child(widget_class, PnLayerPanel, picture_name);
    gtk_widget_class_bind_template_child(widget_class, PnLayerPanel, menu_button);
}

static void pn_layer_panel_init(PnLayerPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
