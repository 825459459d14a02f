#include "ui/wardrobe/parts-panel.h"

#include <glib/gi18n.h>

#include "core/workspace/roster.h"
#include "core/workspace/wardrobe/dressing.h"
#include "ui/common/dialogs.h"
#include "ui/common/section.h"
#include "ui/common/widgets.h"
#include "ui/controls/control.h"
#include "ui/import/import-dialog.h"
#include "ui/wardrobe/part-fields.h"
#include "ui/wardrobe/tile.h"
#include "ui/wardrobe/wrap-box.h"

enum { TILE_SIZE = 52 };

struct _PnPartsPanel {
    AdwBin parent;
    GtkWidget *layers, *empty;
    PnSection *layer, *part;

    PnWorkspace *workspace;
    GPtrArray *rows;  ///< by layer
    GPtrArray *tiles; ///< layer by layer: nothing, then each part
    char *roster;
    PnCharacter *portrayed;
};

G_DEFINE_FINAL_TYPE(PnPartsPanel, pn_parts_panel, ADW_TYPE_BIN)

static double get_tint(const PnProperty *property)
{
    return pn_workspace_look(property->workspace)->tint[property->index];
}

static bool set_tint(const PnProperty *property, PnDocument *draft, double value, GError **error G_GNUC_UNUSED)
{
    if (property->index < draft->layers.count)
        pn_dressing_tint(property->workspace, draft, property->index, isnan(value) ? PN_WHITE : (guint32)value);
    return true;
}

static bool is_tinted(const PnProperty *property)
{
    return get_tint(property) != PN_WHITE;
}

static GtkWidget *heading_new(PnPartsPanel *self, const PnLayer *layer, guint index)
{
    GtkWidget *text = g_object_new(GTK_TYPE_LABEL, "label", layer->name, "xalign", 0.0, "ellipsize",
                                   PANGO_ELLIPSIZE_END, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    GtkWidget *name = g_object_new(GTK_TYPE_BUTTON, "child", text, "hexpand", TRUE, "has-frame", FALSE, "action-target",
                                   g_variant_new_string(layer->name), "action-name", "win.dress-layer", NULL);
    g_autofree char *select = g_strdup_printf(_("Select layer %s"), layer->name);
    pn_set_label(name, select);
    gtk_widget_add_css_class(name, "layer-name");

    g_autofree char *tint_label = g_strdup_printf(_("Tint of %s"), layer->name);
    GtkWidget *tint = pn_colour_control_new(
        &(PnProperty){self->workspace, tint_label, _("Tints this layer in the outfit that is worn"), .index = index,
                      .get = get_tint, .set = set_tint, .overridden = is_tinted});
    gtk_widget_set_hexpand(tint, FALSE);

    g_autofree char *add_label = g_strdup_printf(_("Add parts to %s from art files"), layer->name);
    GtkWidget *add = pn_icon_button_new("list-add-symbolic", add_label, NULL);
    g_object_set(add, "action-target", g_variant_new_string(layer->name), "action-name", "win.import-parts", NULL);

    GtkWidget *heading = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
    gtk_box_append(GTK_BOX(heading), name);
    gtk_box_append(GTK_BOX(heading), tint);
    gtk_box_append(GTK_BOX(heading), add);
    return heading;
}

static void add_tile(PnPartsPanel *self, GtkWidget *wrap_box, const PnLayer *layer, const PnPart *part)
{
    const char *name = part ? part->name : _("Nothing");
    g_autofree char *label = g_strdup_printf(_("%s: %s"), layer->name, name);
    GVariant *target = g_variant_new("(ss)", layer->name, part ? part->name : "");
    PnTile *tile = pn_wrap_box_add(wrap_box, pn_tile_new(name, label, TILE_SIZE, "win.try-on", target));
    if (!part)
        pn_tile_show_nothing(tile);
    g_ptr_array_add(self->tiles, tile);
}

static void rebuild(PnPartsPanel *self, const PnDocument *document)
{
    g_ptr_array_set_size(self->rows, 0);
    g_ptr_array_set_size(self->tiles, 0);
    g_clear_pointer(&self->portrayed, pn_character_unref);
    pn_unparent_children(self->layers);
    PN_EACH(PnLayer, layer, document->layers) {
        GtkWidget *row = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4), *wrap_box = pn_wrap_box_new();
        gtk_widget_add_css_class(row, "closet-layer");
        gtk_box_append(GTK_BOX(row), heading_new(self, layer, layer_index));
        gtk_box_append(GTK_BOX(row), wrap_box);
        add_tile(self, wrap_box, layer, NULL);
        PN_EACH(PnPart, part, layer->parts)
            add_tile(self, wrap_box, layer, part);
        gtk_box_prepend(GTK_BOX(self->layers), row);
        g_ptr_array_add(self->rows, row);
    }
}

static void refresh(GtkWidget *widget, PnChange changes G_GNUC_UNUSED)
{
    PnPartsPanel *self = PN_PARTS_PANEL(widget);
    const PnCharacter *character = pn_workspace_character(self->workspace);
    const PnDocument *document = character->document;
    g_autoptr(GString) roster = g_string_new(NULL);
    pn_roster_add_wardrobe(roster, document);
    if (pn_roster_changed(roster, &self->roster))
        rebuild(self, document);

    PnTile **tile = (PnTile **)self->tiles->pdata;
    PN_EACH(PnLayer, layer, document->layers) {
        pn_set_style(self->rows->pdata[layer_index], "selected",
                     layer->node.id == pn_workspace_selection(self->workspace)->layer);
        for (int part = -1; part < (int)layer->parts.count; part++, tile++) {
            pn_tile_set_chosen(*tile, pn_workspace_look(self->workspace)->part[layer_index] == part);
            if (part >= 0 && self->portrayed != character) {
                g_autoptr(PnImage) portrait = pn_dressing_portrait(character, layer_index, part);
                pn_thumbnail_set_image(pn_tile_thumbnail(*tile), portrait);
            }
        }
    }
    g_clear_pointer(&self->portrayed, pn_character_unref);
    self->portrayed = pn_character_ref(character);
    gtk_widget_set_visible(self->empty, document->layers.count == 0);
    gtk_widget_set_sensitive(GTK_WIDGET(self->layer), document->layers.count > 0);
    gtk_widget_set_sensitive(GTK_WIDGET(self->part), pn_dressing_part(self->workspace) != NULL);
}

GtkWidget *pn_parts_panel_new(PnWorkspace *workspace)
{
    PnPartsPanel *self = g_object_new(PN_TYPE_PARTS_PANEL, NULL);
    self->workspace = workspace;
    self->rows = g_ptr_array_new();
    self->tiles = g_ptr_array_new();
    pn_add_layer_fields(self->layer, workspace);
    pn_add_part_fields(self->part, workspace);
    pn_watch(GTK_WIDGET(self), workspace, PN_CHANGE_PICTURE | PN_CHANGE_SELECTION, refresh);
    return GTK_WIDGET(self);
}

static void art_chosen(GtkWidget *owner, const char *const *paths, void *layer)
{
    if (!paths)
        return;
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(owner));
    pn_import_dialog_choose_layer(pn_import_dialog_present(window, PN_PARTS_PANEL(owner)->workspace, paths, true),
                                  layer);
}

void pn_parts_panel_import(PnPartsPanel *self, const char *layer)
{
    pn_choose_file(GTK_WIDGET(self), &(PnFileRequest){PN_CHOOSE_OPEN_MANY, _("Add Parts")}, art_chosen,
                   (char *)pn_name(layer));
}

static void dispose(GObject *object)
{
    PnPartsPanel *self = PN_PARTS_PANEL(object);
    g_clear_pointer(&self->rows, g_ptr_array_unref);
    g_clear_pointer(&self->tiles, g_ptr_array_unref);
    g_clear_pointer(&self->roster, g_free);
    g_clear_pointer(&self->portrayed, pn_character_unref);
    G_OBJECT_CLASS(pn_parts_panel_parent_class)->dispose(object);
}

static void pn_parts_panel_class_init(PnPartsPanelClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    g_type_ensure(PN_TYPE_SECTION);
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, "/io/github/pantin/Pantin/wardrobe/parts-panel.ui");
    gtk_widget_class_bind_template_child(widget, PnPartsPanel, layers);
    gtk_widget_class_bind_template_child(widget, PnPartsPanel, empty);
    gtk_widget_class_bind_template_child(widget, PnPartsPanel, layer);
    gtk_widget_class_bind_template_child(widget, PnPartsPanel, part);
}

static void pn_parts_panel_init(PnPartsPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
