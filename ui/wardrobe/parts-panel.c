#include "ui/wardrobe/parts-panel.h"

#include <glib/gi18n.h>

#include "core/workspace/wardrobe/dressing.h"
#include "ui/common/dialogs.h"
#include "ui/common/rows.h"
#include "ui/common/section.h"
#include "ui/common/widgets.h"
#include "ui/controls/control.h"
#include "ui/import/import-dialog.h"
#include "ui/wardrobe/part-fields.h"
#include "ui/wardrobe/tile.h"

enum { TILE_SIZE = 52, TILE_WIDTH = 80, LINE_HEIGHT = 84, MARGINS = 20 };

struct _PnPartsPanel {
    AdwBin parent;
    GtkWidget *view, *empty;
    PnSection *layer, *part;

    PnWorkspace *workspace;
    /// Lines of tiles. An item's node is its layer, and the low half of its key is the line's number in that layer.
    PnListModel *lines;
    int columns;
};

PN_DEFINE_TEMPLATE_TYPE(PnPartsPanel, pn_parts_panel, ADW_TYPE_BIN, "wardrobe/parts-panel.ui", view, empty, layer, part)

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

static GtkWidget *heading_new(PnPartsPanel *self)
{
    GtkWidget *text = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, "accessible-role",
                                   GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    GtkWidget *name = g_object_new(GTK_TYPE_BUTTON, "child", text, "hexpand", TRUE, "has-frame", FALSE, NULL);
    gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(name), "win.dress-layer('')");
    gtk_widget_add_css_class(name, "layer-name");
    GtkWidget *tint =
        pn_colour_control_new(&(PnProperty){self->workspace, "", _("Tints this layer in the outfit that is worn"),
                                            .get = get_tint, .set = set_tint, .overridden = is_tinted});
    gtk_widget_set_hexpand(tint, FALSE);
    return pn_row_new(name, tint, pn_icon_button_new("list-add-symbolic", "", "win.import-parts('')"), NULL);
}

static void show_heading(GtkWidget *heading, const char *layer, int index)
{
    GtkWidget *name = gtk_widget_get_first_child(heading), *add = gtk_widget_get_last_child(heading);
    g_autofree char *select = g_strdup_printf(_("Select layer %s"), layer);
    g_autofree char *tint = g_strdup_printf(_("Tint of %s"), layer);
    g_autofree char *import = g_strdup_printf(_("Add parts to %s from art files"), layer);
    gtk_label_set_label(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(name))), layer);
    pn_describe(name, select);
    pn_control_retarget(gtk_widget_get_next_sibling(name), index, tint);
    pn_describe(add, import);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(name), "s", layer);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(add), "s", layer);
}

/// A line of tiles. A layer's first line has the heading above them.
static GtkWidget *line_new(void *panel, const PnItem *item G_GNUC_UNUSED)
{
    GtkWidget *line = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
    gtk_widget_add_css_class(line, "parts-line");
    gtk_box_append(GTK_BOX(line), heading_new(panel));
    gtk_box_append(GTK_BOX(line), g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 4, NULL));
    return line;
}

static void show_line(void *panel, GtkWidget *line, const PnItem *item)
{
    PnPartsPanel *self = panel;
    const PnCharacter *character = pn_workspace_character(self->workspace);
    const PnLayer *layer = item->node;
    int index = pn_list_find_id(&character->document->layers.any, layer->node.id);
    int part = (int)(guint32)item->key * self->columns - 1, count = (int)layer->parts.count;
    if (index < 0)
        return;
    pn_set_style(line, "selected", layer->node.id == pn_workspace_selection(self->workspace)->layer);
    pn_set_style(line, "first", part < 0);
    pn_set_style(line, "last", part + self->columns >= count);
    gtk_widget_set_visible(gtk_widget_get_first_child(line), part < 0);
    show_heading(gtk_widget_get_first_child(line), layer->name, index);

    GtkWidget *cells = gtk_widget_get_last_child(line), *cell = gtk_widget_get_first_child(cells);
    for (int column = 0; column < self->columns || cell; column++, part++, cell = gtk_widget_get_next_sibling(cell)) {
        if (!cell)
            gtk_box_append(GTK_BOX(cells), cell = g_object_new(ADW_TYPE_BIN, "child", pn_tile_new(TILE_SIZE), NULL));
        GtkWidget *tile = adw_bin_get_child(ADW_BIN(cell));
        gtk_widget_set_visible(cell, column < self->columns);
        gtk_widget_set_visible(tile, part < count);
        if (column >= self->columns || part >= count)
            continue;
        const char *name = part < 0 ? NULL : layer->parts.at[part]->name;
        g_autofree char *label = g_strdup_printf(_("%s: %s"), layer->name, name ? name : _("Nothing"));
        GVariant *target = g_variant_new("(ss)", layer->name, name ? name : "");
        bool worn = pn_workspace_look(self->workspace)->part[index] == part;
        pn_dressing_portrait(pn_tile_show(PN_TILE(tile), name, label, "win.try-on", target, worn), character, index,
                             part);
    }
}

static int fitting_columns(PnPartsPanel *self)
{
    return MAX((gtk_widget_get_width(GTK_WIDGET(self)) - MARGINS) / TILE_WIDTH, 3);
}

static void refresh(GtkWidget *widget, PnChange changes G_GNUC_UNUSED)
{
    PnPartsPanel *self = PN_PARTS_PANEL(widget);
    const PnDocument *document = pn_workspace_document(self->workspace);
    self->columns = fitting_columns(self);
    for (guint i = document->layers.count; i-- > 0;) {
        const PnLayer *layer = document->layers.at[i];
        for (guint line = 0; line <= layer->parts.count / self->columns; line++)
            pn_list_model_add(self->lines, (guint64)layer->node.id << 32 | line, layer);
    }
    pn_list_model_commit(self->lines);
    gtk_widget_set_visible(self->empty, document->layers.count == 0);
    gtk_widget_set_sensitive(GTK_WIDGET(self->layer), document->layers.count > 0);
    gtk_widget_set_sensitive(GTK_WIDGET(self->part), pn_dressing_part(self->workspace) != NULL);
}

static void laid_out(PnPartsPanel *self)
{
    if (self->columns != fitting_columns(self))
        refresh(GTK_WIDGET(self), 0);
}

GtkWidget *pn_parts_panel_new(PnWorkspace *workspace)
{
    static const PnRowKind kind = {line_new, show_line, LINE_HEIGHT, .recycled = true};
    PnPartsPanel *self = g_object_new(PN_TYPE_PARTS_PANEL, NULL);
    self->workspace = workspace;
    self->lines = pn_rows_bind(self->view, &kind, self);
    pn_after_layout(GTK_WIDGET(self), G_CALLBACK(laid_out));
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
