#include <glib/gi18n.h>

#include "core/document/references.h"
#include "core/workspace/pose/pose-picture.h"
#include "ui/common/widgets.h"
#include "ui/controls/control.h"
#include "ui/pose/panels.h"

struct _PnLayerPanel {
    GtkBox parent;
    PnSection *main, *look, *rules;
    GtkWidget *picture_row, *menu_button;
    GtkLabel *picture_name;
    GtkWidget *name; ///< shown only while the layer is being renamed
    PnWorkspace *workspace;
};

PN_DEFINE_TEMPLATE_TYPE(PnLayerPanel, pn_layer_panel, GTK_TYPE_BOX, "pose/layer-panel.ui", main, look, rules,
                        picture_row, picture_name, menu_button)

static char *describe_picture(const PnResolvedCel *cel, int facing)
{
    if (!cel->picture)
        return g_strdup(_("Choose…"));
    if (pn_shows_still(cel))
        return g_strdup_printf(_("%s (still)"), cel->picture->source);
    if (cel->art.facing != facing)
        return g_strdup_printf(cel->art.mirrored ? _("%s (mirrored)") : _("%s (borrowed)"), cel->picture->source);
    return g_strdup(cel->picture->source);
}

static void refresh(PnLayerPanel *self)
{
    const PnLayer *layer = pn_workspace_layer(self->workspace);
    PnEditScope scope = pn_workspace_edit_scope(self->workspace, PN_SCOPE_POSE);
    g_autofree char *subtitle =
        layer ? g_strjoin(" · ", layer->name, layer->parts.count > 1 ? scope.part : NULL, NULL) : NULL;
    pn_section_set_subtitle(self->main, subtitle);
    PnResolvedCel cel = pn_workspace_selected_cel(self->workspace);
    g_autofree char *picture = describe_picture(&cel, scope.selection.facing);
    gtk_label_set_label(self->picture_name, picture);
}

// Renaming

static bool set_name(const PnProperty *property, PnDocument *draft, const char *name, GError **error)
{
    const char *old = pn_workspace_layer(property->workspace)->name;
    return name == old || pn_document_rename(draft, PN_REFERS_LAYER, NULL, old, name, error);
}

void pn_layer_panel_rename(PnLayerPanel *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        gtk_widget_activate_action(GTK_WIDGET(self), "win.tool", "s", "layer");
    pn_section_set_expanded(self->main, true);
    gtk_widget_set_visible(self->name, TRUE);
    gtk_widget_grab_focus(self->name);
}

/// Enter leaves the entry, so that the next key is a shortcut and not another letter.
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

// The object

GtkWidget *pn_layer_panel_new(PnWorkspace *workspace)
{
    PnLayerPanel *self = g_object_new(pn_layer_panel_get_type(), NULL);
    GtkWidget *widget = GTK_WIDGET(self);
    self->workspace = workspace;
    pn_section_add_suffix(self->main, pn_icon_button_new("list-add-symbolic", _("Add a layer"), "win.add-layer"));
    pn_section_add_suffix(self->main, self->menu_button);
    self->name = pn_text_control_new(&(PnProperty){workspace, _("Layer name"), NULL, &pn_locate_layer,
                                                   pn_schema_field(&pn_layer_schema, "name"), .set_text = set_name});
    gtk_widget_set_visible(self->name, FALSE);
    GtkEventController *focus = pn_add_controller(self->name, gtk_event_controller_focus_new());
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_name_left), self->name);
    g_signal_connect_after(gtk_widget_get_first_child(self->name), "activate", G_CALLBACK(on_name_entered), NULL);
    pn_section_add(self->main, _("Name"), self->name);
    pn_layer_controls_add_placing(self->main, workspace);
    pn_section_add(self->main, _("Picture"), self->picture_row);
    pn_layer_controls_add_look(self->look, workspace);
    pn_layer_controls_add_rules(self->rules, workspace);

    pn_watch(widget, workspace, PN_CHANGE_PICTURE | PN_CHANGE_SELECTION, refresh);
    return widget;
}
