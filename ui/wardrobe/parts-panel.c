#include "ui/wardrobe/parts-panel.h"

#include <glib/gi18n.h>

#include "core/workspace/wardrobe/browsing.h"
#include "core/workspace/wardrobe/dressing.h"
#include "ui/common/dialogs.h"
#include "ui/common/rows.h"
#include "ui/common/widgets.h"
#include "ui/controls/control.h"
#include "ui/import/import-dialog.h"
#include "ui/wardrobe/backdrop.h"
#include "ui/wardrobe/swatches.h"
#include "ui/wardrobe/tile.h"

enum { TILE_SIZE = 64, TILE_WIDTH = 96, LINE_HEIGHT = 104, MARGINS = 20 };

struct _PnPartsPanel {
    AdwBin parent;
    GtkWidget *view, *empty, *hidden, *search;
    GtkLabel *hidden_text;
    GtkCheckButton *fitting;
    GtkDropDown *drawn, *only;
    AdwBin *backdrop, *swatches;

    PnWorkspace *workspace;
    PnThumbnail *figure; ///< the first outfit, which gives all tiles their scale
    GPtrArray *found;    ///< for each layer, pn_browse_parts
    /// Lines of tiles. An item's node is its layer, and the low half of its key is the line's number in that layer.
    PnListModel *lines;
    int columns;
    bool refreshing;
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

static int layer_of(PnPartsPanel *self, const PnItem *item)
{
    return pn_list_find_id(&pn_workspace_document(self->workspace)->layers.any, item->key >> 32);
}

/// The part in a column of a line: -1 for the choice of none, and -2 past the last.
static int part_at(PnPartsPanel *self, const PnItem *item, int column)
{
    const GArray *found = self->found->pdata[layer_of(self, item)];
    int place = (int)(guint32)item->key * self->columns + column - 1;
    return place < 0 ? -1 : column < self->columns && place < (int)found->len ? g_array_index(found, int, place) : -2;
}

static void show_line(void *panel, GtkWidget *line, const PnItem *item)
{
    PnPartsPanel *self = panel;
    int index = layer_of(self, item);
    if (index < 0 || index >= (int)self->found->len)
        return;
    const PnLayer *layer = pn_workspace_document(self->workspace)->layers.at[index];
    guint number = (guint32)item->key;
    pn_set_style(line, "selected", layer->node.id == pn_workspace_selection(self->workspace)->layer);
    pn_set_style(line, "first", number == 0);
    pn_set_style(line, "last", number == ((GArray *)self->found->pdata[index])->len / self->columns);
    gtk_widget_set_visible(gtk_widget_get_first_child(line), number == 0);
    if (number == 0)
        show_heading(gtk_widget_get_first_child(line), layer->name, index);

    GtkWidget *cells = gtk_widget_get_last_child(line), *cell = gtk_widget_get_first_child(cells);
    for (int column = 0; column < self->columns || cell; column++, cell = gtk_widget_get_next_sibling(cell)) {
        if (!cell) {
            cell = g_object_new(ADW_TYPE_BIN, "child", pn_tile_new(TILE_SIZE, self->figure), NULL);
            gtk_box_append(GTK_BOX(cells), cell);
        }
        GtkWidget *tile = adw_bin_get_child(ADW_BIN(cell));
        int part = part_at(self, item, column);
        bool shows = part >= -1 && part < (int)layer->parts.count;
        gtk_widget_set_visible(cell, column < self->columns);
        gtk_widget_set_visible(tile, shows);
        if (!shows)
            continue;
        const char *name = part < 0 ? NULL : layer->parts.at[part]->name;
        g_autofree char *label = g_strdup_printf(_("%s: %s"), layer->name, name ? name : _("Nothing"));
        pn_tile_show(PN_TILE(tile), name, label, "win.try-on", g_variant_new("(ss)", layer->name, name ? name : ""),
                     pn_workspace_look(self->workspace)->part[index] == part);
    }
    g_object_set_data(G_OBJECT(line), "stale", line);
    gtk_widget_queue_allocate(line);
}

static void show_pictures(PnPartsPanel *self, const PnItem *item)
{
    const PnCharacter *character = pn_workspace_character(self->workspace);
    GtkWidget *cell = gtk_widget_get_first_child(gtk_widget_get_last_child(item->row));
    int layer = layer_of(self, item);
    for (int column = 0; cell; column++, cell = gtk_widget_get_next_sibling(cell)) {
        PnTile *tile = PN_TILE(adw_bin_get_child(ADW_BIN(cell)));
        int part = part_at(self, item, column);
        if (part < 0)
            continue;
        pn_part_portrait(pn_tile_picture(tile), character, pn_workspace_look(self->workspace), layer, part);
        g_autofree char *missing = pn_part_missing_actions(character, layer, part);
        g_autofree char *warning = missing ? g_strdup_printf(_("Not drawn for: %s"), missing) : NULL;
        pn_tile_warn(tile, warning);
    }
}

static int fitting_columns(PnPartsPanel *self)
{
    return MAX((gtk_widget_get_width(GTK_WIDGET(self)) - MARGINS) / TILE_WIDTH, 3);
}

/// Brings the choice of layers up to date.
/// @return the name of the one that is chosen, or NULL for all
static const char *chosen_layer(PnPartsPanel *self, const PnDocument *document)
{
    GtkStringList *list = GTK_STRING_LIST(gtk_drop_down_get_model(self->only));
    guint chosen = gtk_drop_down_get_selected(self->only), count = document->layers.count;
    const char *name = chosen > 0 ? pn_name(gtk_string_list_get_string(list, chosen)) : NULL;
    g_autofree const char **names = g_new0(const char *, count + 1);
    guint listed = g_list_model_get_n_items(G_LIST_MODEL(list)) - 1;
    bool same = listed == count;
    for (guint i = 0; i < count; i++) {
        names[i] = document->layers.at[count - 1 - i]->name;
        same = same && g_str_equal(names[i], gtk_string_list_get_string(list, i + 1));
    }
    int index = pn_list_find(&document->layers.any, name);
    if (!same) {
        gtk_string_list_splice(list, 1, listed, names);
        gtk_drop_down_set_selected(self->only, index < 0 ? 0 : count - index);
    }
    return index < 0 ? NULL : name;
}

static void refresh(GtkWidget *widget, PnChange changes G_GNUC_UNUSED)
{
    PnPartsPanel *self = PN_PARTS_PANEL(widget);
    if (self->refreshing || !self->workspace)
        return;
    self->refreshing = true;
    const PnCharacter *character = pn_workspace_character(self->workspace);
    const PnDocument *document = character->document;
    const char *only = chosen_layer(self, document);
    PnPartFilter filter = {gtk_editable_get_text(GTK_EDITABLE(self->search)),
                           gtk_check_button_get_active(self->fitting), gtk_drop_down_get_selected(self->drawn)};
    self->columns = fitting_columns(self);
    g_ptr_array_set_size(self->found, 0);
    for (guint i = 0; i < document->layers.count; i++)
        g_ptr_array_add(self->found, pn_browse_parts(self->workspace, &filter, i));
    guint shown = 0, all = 0;
    for (guint i = document->layers.count; i-- > 0;) {
        const PnLayer *layer = document->layers.at[i];
        guint count = ((GArray *)self->found->pdata[i])->len;
        all += layer->parts.count;
        if (only ? layer->name != only : count == 0 && (layer->parts.count > 0 || *filter.search))
            continue;
        shown += count;
        for (guint line = 0; line <= count / self->columns; line++)
            pn_list_model_add(self->lines, (guint64)layer->node.id << 32 | line, layer);
    }
    pn_list_model_commit(self->lines);
    pn_thumbnail_set_pose(self->figure, character, 0, 0, pn_dressing_front_facing(document), NULL);
    g_autofree char *text = g_strdup_printf(ngettext("%u of %u part", "%u of %u parts", all), shown, all);
    gtk_label_set_text(self->hidden_text, text);
    gtk_widget_set_visible(self->hidden, shown < all);
    gtk_widget_set_visible(self->empty, document->layers.count == 0);
    self->refreshing = false;
}

static void filter_changed(PnPartsPanel *self)
{
    if (self->refreshing || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    pn_list_model_commit(self->lines); // emptied, so that it starts from the top
    refresh(GTK_WIDGET(self), 0);
}

/// Pictures wait for the layout, which tells which lines are in sight. The figures on the right so come first, too.
static void laid_out(PnPartsPanel *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    if (self->columns != fitting_columns(self))
        refresh(GTK_WIDGET(self), 0);
    const PnItem *item;
    for (guint i = 0; (item = pn_list_model_item(self->lines, i)); i++) {
        graphene_rect_t bounds;
        if (!item->row || !g_object_get_data(item->row, "stale") || !gtk_widget_get_mapped(item->row) ||
            !gtk_widget_compute_bounds(item->row, self->view, &bounds) || bounds.size.height <= 0 ||
            bounds.origin.y + bounds.size.height < 0 || bounds.origin.y > (float)gtk_widget_get_height(self->view))
            continue;
        g_object_set_data(item->row, "stale", NULL);
        show_pictures(self, item);
    }
}

GtkWidget *pn_parts_panel_new(PnWorkspace *workspace)
{
    static const PnRowKind kind = {line_new, show_line, LINE_HEIGHT, .recycled = true};
    PnPartsPanel *self = g_object_new(PN_TYPE_PARTS_PANEL, NULL);
    self->workspace = workspace;
    self->lines = pn_rows_bind(self->view, &kind, self);
    pn_after_layout(GTK_WIDGET(self), G_CALLBACK(laid_out));
    g_autoptr(GtkListItemFactory) in_button = pn_text_factory_new(9), in_list = pn_text_factory_new(30);
    g_object_set(self->only, "factory", in_button, "list-factory", in_list, NULL);
    // GTK ignores a click on the entry's icon, and what is typed next would be taken for commands.
    g_signal_connect_swapped(pn_add_controller(self->search, gtk_gesture_click_new()), "pressed",
                             G_CALLBACK(gtk_widget_grab_focus), self->search);
    adw_bin_set_child(self->backdrop, pn_backdrop_chooser_new());
    adw_bin_set_child(self->swatches, pn_swatches_new(workspace));
    pn_watch(GTK_WIDGET(self), workspace, PN_CHANGE_PICTURE | PN_CHANGE_SELECTION, refresh);
    return GTK_WIDGET(self);
}

void pn_parts_panel_show_all(PnPartsPanel *self)
{
    gtk_editable_set_text(GTK_EDITABLE(self->search), "");
    gtk_check_button_set_active(self->fitting, false);
    gtk_drop_down_set_selected(self->drawn, PN_DRAWN_ANYHOW);
    gtk_drop_down_set_selected(self->only, 0);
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

static void finalize(GObject *object)
{
    g_object_unref(PN_PARTS_PANEL(object)->figure);
    g_ptr_array_unref(PN_PARTS_PANEL(object)->found);
    G_OBJECT_CLASS(pn_parts_panel_parent_class)->finalize(object);
}

static void pn_parts_panel_class_init(PnPartsPanelClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    PN_TEMPLATE(class, PnPartsPanel, "wardrobe/parts-panel.ui", view, empty, hidden, hidden_text, search, fitting,
                drawn, only, backdrop, swatches);
    PN_TEMPLATE_CALLBACKS(class, filter_changed);
}

static void pn_parts_panel_init(PnPartsPanel *self)
{
    self->figure = g_object_new(PN_TYPE_THUMBNAIL, NULL);
    self->found = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    gtk_widget_init_template(GTK_WIDGET(self));
}
