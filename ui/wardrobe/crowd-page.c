#include "ui/wardrobe/crowd-page.h"

#include <glib/gi18n.h>

#include "core/edit/wardrobe.h"
#include "core/workspace/wardrobe/dressing.h"
#include "ui/common/rows.h"
#include "ui/common/section.h"
#include "ui/common/widgets.h"
#include "ui/controls/control.h"
#include "ui/wardrobe/lineup.h"

enum { CROWD_SIZE = 12, COLUMNS = 5 };

struct _PnCrowdPage {
    AdwBin parent;
    PnLineup *crowd;
    GtkLabel *seeds;
    PnSection *everyone, *by_layer;
    GtkSizeGroup *columns[COLUMNS];

    PnWorkspace *workspace;
    guint32 first_seed;
    GtkWidget *starts, *palettes_heading;
    PnListModel *outfits, *layers;
};

G_DEFINE_FINAL_TYPE(PnCrowdPage, pn_crowd_page, ADW_TYPE_BIN)

// A property's `data` is the name of a layer or an outfit.

static const void *find_random(const PnProperty *property G_GNUC_UNUSED, const PnDocument *document)
{
    return pn_document_random(document);
}

static const void *find_range(const PnProperty *property, const PnDocument *document)
{
    return pn_document_layer(document, property->data) ? pn_document_range(document, property->data) : NULL;
}

static void *edit_range(const PnProperty *property, PnDocument *draft)
{
    return pn_document_edit_range(draft, property->data);
}

static const PnLocator locate_random = {find_random}, locate_range = {find_range, edit_range};

static bool set_speed(const PnProperty *property, PnDocument *draft, double value, GError **error G_GNUC_UNUSED)
{
    pn_random_set_speed(pn_document_edit_random(draft), property->component, value);
    return true;
}

static double get_outfit(const PnProperty *property)
{
    return pn_random_uses_outfit(pn_document_random(pn_workspace_document(property->workspace)), property->data);
}

static bool set_outfit(const PnProperty *property, PnDocument *draft, double value, GError **error)
{
    return pn_document_set_random_outfit(draft, property->data, value > 0, error);
}

/// The part whose id is the property's `index`, or NULL.
static const void *find_part(const PnProperty *property, const PnDocument *document)
{
    const PnLayer *layer = pn_document_layer(document, property->data);
    int index = layer ? pn_list_find_id(&layer->parts.any, property->index) : -1;
    return index < 0 ? NULL : layer->parts.at[index];
}

static double get_part(const PnProperty *property)
{
    const PnDocument *document = pn_workspace_document(property->workspace);
    const PnPart *part = find_part(property, document);
    return pn_list_find(&pn_document_range(document, property->data)->exclude.any, part->name) < 0;
}

static bool set_part(const PnProperty *property, PnDocument *draft, double value, GError **error)
{
    const PnPart *part = find_part(property, draft);
    return pn_document_set_random_part(draft, property->data, part->name, value > 0, error);
}

static void add_speeds(PnCrowdPage *self)
{
    GtkWidget *speeds = pn_section_add(self->everyone, _("Speed"), gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
    gtk_widget_set_halign(speeds, GTK_ALIGN_START);
    for (guint end = 0; end < 2; end++) {
        const PnProperty speed = {self->workspace,
                                  end ? _("Fastest") : _("Slowest"),
                                  _("Each one’s Vary speed lies between these two"),
                                  &locate_random,
                                  pn_schema_field(&pn_random_schema, "varySpeed"),
                                  end,
                                  .display = PN_DISPLAY_SHARE,
                                  .set = set_speed};
        gtk_box_append(GTK_BOX(speeds), pn_caption_new(end ? _("to") : _("from")));
        gtk_box_append(GTK_BOX(speeds), pn_number_control_new(&speed));
    }
}

static GtkWidget *outfit_row_new(void *page, const PnItem *item)
{
    const char *name = ((const PnOutfit *)item->node)->name;
    g_autofree char *label = g_strdup_printf(_("Start from %s"), name);
    return pn_check_control_new(&(PnProperty){PN_CROWD_PAGE(page)->workspace, label, .data = (char *)name,
                                              .get = get_outfit, .set = set_outfit},
                                name);
}

/// @param button the menu button, in a layer's row, that opens the list
static GtkWidget *part_row_new(void *button, const PnItem *item)
{
    static const PnLocator locate_part = {find_part};
    PnCrowdPage *self = PN_CROWD_PAGE(gtk_widget_get_ancestor(button, PN_TYPE_CROWD_PAGE));
    const PnLayer *layer = pn_row_item(button)->node;
    const PnPart *part = item->node;
    g_autofree char *label = g_strdup_printf(_("May pick %s: %s"), layer->name, part->name);
    return pn_check_control_new(&(PnProperty){self->workspace, label, .locator = &locate_part,
                                              .data = (char *)layer->name, .index = part->node.id, .get = get_part,
                                              .set = set_part},
                                part->name);
}

/// Made when it opens.
static void list_parts(GtkMenuButton *button, void *data G_GNUC_UNUSED)
{
    static const PnRowKind kind = {part_row_new, .height = 26};
    GtkWidget *view = g_object_new(GTK_TYPE_LIST_VIEW, "css-classes", (const char *[]){"plain-rows", NULL}, NULL);
    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view, "hscrollbar-policy", GTK_POLICY_NEVER, "width-request",
                     260, "propagate-natural-height", TRUE, "max-content-height", 300, NULL);
    gtk_menu_button_set_popover(button, g_object_new(GTK_TYPE_POPOVER, "child", scroller, NULL));
    const PnLayer *layer = pn_row_item(GTK_WIDGET(button))->node;
    pn_list_model_set_nodes(pn_rows_bind(view, &kind, button), &layer->parts.any);
}

/// @param label is taken over, and lasts
static PnProperty range_property(PnCrowdPage *self, const PnLayer *layer, const char *key, char *label,
                                 const char *tooltip)
{
    g_autofree char *owned = label;
    return (PnProperty){self->workspace,
                        g_intern_string(owned),
                        tooltip,
                        &locate_range,
                        pn_schema_field(&pn_layer_range_schema, key),
                        .data = (char *)layer->name};
}

static void offer_palettes(const PnProperty *property, GPtrArray *names)
{
    const PnDocument *document = pn_workspace_document(property->workspace);
    PN_EACH(PnPart, part, pn_document_layer(document, property->data)->parts) {
        g_autoptr(GPtrArray) palettes = pn_part_palettes(document, part);
        PN_EACH(PnPalette, palette, PN_ITEMS(palettes))
            g_ptr_array_add(names, (char *)palette->name);
    }
}

static bool has_palettes(const PnDocument *document, const PnLayer *layer)
{
    PN_EACH(PnPart, part, layer->parts) {
        g_autoptr(GPtrArray) palettes = pn_part_palettes(document, part);
        if (palettes->len > 1)
            return true;
    }
    return false;
}

static double get_any_palette(const PnProperty *property)
{
    const PnLayerRange *range = find_range(property, pn_workspace_document(property->workspace));
    return range->any_part || range->any_palette;
}

static bool set_any_palette(const PnProperty *property, PnDocument *draft, double value, GError **error)
{
    PnLayerRange *range = edit_range(property, draft);
    range->any_palette = value > 0;
    return value > 0 || !range->any_part ||
           pn_refuse(error, _("A part that is picked gets a palette too. Tick the ones that it may have."));
}

static GtkWidget *palettes_cell_new(PnCrowdPage *self, const PnLayer *layer)
{
    PnProperty any = range_property(self, layer, "anyPalette", g_strdup_printf(_("Any palette of %s"), layer->name),
                                    _("Pick a palette at random, in place of the outfit’s"));
    any.get = get_any_palette;
    any.set = set_any_palette;
    PnProperty among =
        range_property(self, layer, "palettes", g_strdup_printf(_("Palettes to pick from in %s"), layer->name), NULL);
    among.absent = C_("palettes", "All");
    return pn_row_new(pn_check_control_new(&any, NULL), pn_names_control_new(&among, offer_palettes, NULL), NULL);
}

static GtkWidget *table_row_new(PnCrowdPage *self, GtkWidget *const cells[COLUMNS])
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
    for (int column = 0; column < COLUMNS; column++) {
        gtk_size_group_add_widget(self->columns[column], cells[column]);
        gtk_widget_set_hexpand(cells[column], column > 2);
        gtk_box_append(GTK_BOX(row), cells[column]);
    }
    return row;
}

static GtkWidget *layer_row_new(void *page, const PnItem *item)
{
    PnCrowdPage *self = page;
    const PnLayer *layer = item->node;
    const char *name = layer->name, *tints = _("Each one gets a tint between these two");
    PnProperty any = range_property(self, layer, "anyPart", g_strdup_printf(_("Any part of %s"), name),
                                    _("Pick a part at random, in place of the outfit’s"));
    PnProperty bare = range_property(self, layer, "bare", g_strdup_printf(_("Chance of no %s"), name),
                                     _("How many of them wear nothing on this layer"));
    PnProperty from = range_property(self, layer, "tintFrom", g_strdup_printf(_("First tint of %s"), name), tints);
    PnProperty to = range_property(self, layer, "tintTo", g_strdup_printf(_("Last tint of %s"), name), tints);
    bare.factor = 100;
    bare.step = 5;
    bare.unit = "%";
    GtkWidget *caption = pn_caption_new(name);
    g_object_set(caption, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 16, "width-request", 78, NULL);
    GtkWidget *parts = g_object_new(GTK_TYPE_MENU_BUTTON, "has-frame", FALSE, NULL);
    g_autofree char *label = g_strdup_printf(_("Parts to pick from in %s"), name);
    pn_describe(parts, label);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(parts), list_parts, NULL, NULL);
    GtkWidget *palettes = palettes_cell_new(self, layer);
    GtkWidget *row = table_row_new(
        self, (GtkWidget *[]){caption, pn_row_new(pn_check_control_new(&any, NULL), parts, NULL), palettes,
                              pn_number_control_new(&bare),
                              pn_row_new(pn_colour_control_new(&from), pn_colour_control_new(&to), NULL)});
    g_object_set_data(G_OBJECT(row), "parts", parts);
    g_object_set_data(G_OBJECT(row), "palettes", palettes);
    g_object_bind_property(self->palettes_heading, "visible", palettes, "visible", G_BINDING_SYNC_CREATE);
    return row;
}

static void show_layer_row(void *page, GtkWidget *row, const PnItem *item)
{
    const PnLayer *layer = item->node;
    gtk_widget_set_sensitive(g_object_get_data(G_OBJECT(row), "parts"), layer->parts.count > 1);
    gtk_widget_set_sensitive(g_object_get_data(G_OBJECT(row), "palettes"),
                             has_palettes(pn_workspace_document(PN_CROWD_PAGE(page)->workspace), layer));
}

static void show_crowd(PnCrowdPage *self)
{
    const PnCharacter *character = pn_workspace_character(self->workspace);
    const PnDocument *document = character->document;
    bool has_pose = document->actions.count > 0 && document->actions.at[0]->frames.count > 0;
    double slowest = INFINITY, fastest = -INFINITY;
    pn_lineup_set_count(self->crowd, has_pose ? CROWD_SIZE : 0);
    for (guint32 i = 0; i < CROWD_SIZE; i++) {
        PnLook look;
        double speed = pn_dressing_random_look(character, self->first_seed + i, &look);
        slowest = fmin(slowest, speed);
        fastest = fmax(fastest, speed);
        if (has_pose)
            pn_thumbnail_set_pose(pn_lineup_figure(self->crowd, i), character, 0, 0, pn_dressing_front_facing(document),
                                  &look);
    }
    guint32 first = self->first_seed, last = first + CROWD_SIZE - 1;
    g_autofree char *seeds =
        slowest == 0 && fastest == 0
            ? g_strdup_printf(_("Seeds %u to %u, as a game gets them. The ranges below set how they differ."), first,
                              last)
            : g_strdup_printf(_("Seeds %u to %u, as a game gets them, at speeds of %+.0f%% to %+.0f%%."), first, last,
                              100 * slowest, 100 * fastest);
    gtk_label_set_text(self->seeds, seeds);
}

static void refresh(GtkWidget *widget, PnChange changes G_GNUC_UNUSED)
{
    PnCrowdPage *self = PN_CROWD_PAGE(widget);
    const PnDocument *document = pn_workspace_document(self->workspace);
    PN_EACH(PnOutfit, outfit, document->outfits)
        pn_list_model_add(self->outfits, pn_named_key(outfit->node.id, outfit->name), outfit);
    pn_list_model_commit(self->outfits);
    bool any_palettes = false;
    for (guint i = document->layers.count; i-- > 0;) {
        const PnLayer *layer = document->layers.at[i];
        any_palettes = any_palettes || has_palettes(document, layer);
        pn_list_model_add(self->layers, pn_named_key(layer->node.id, layer->name), layer);
    }
    pn_list_model_commit(self->layers);
    gtk_widget_set_visible(self->palettes_heading, any_palettes);
    gtk_widget_set_visible(self->starts, document->outfits.count > 1);
    gtk_widget_set_visible(GTK_WIDGET(self->by_layer), document->layers.count > 0);
    show_crowd(self);
}

GtkWidget *pn_crowd_page_new(PnWorkspace *workspace)
{
    static const PnRowKind outfit_row = {outfit_row_new}, layer_row = {layer_row_new, show_layer_row};
    PnCrowdPage *self = g_object_new(PN_TYPE_CROWD_PAGE, NULL);
    self->workspace = workspace;
    self->first_seed = 1;
    add_speeds(self);
    self->starts = pn_section_add(self->everyone, _("Starts from"), pn_flow_box_new(1, 30));
    self->outfits = pn_rows_bind(self->starts, &outfit_row, self);
    for (int column = 0; column < COLUMNS; column++)
        self->columns[column] = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);
    self->palettes_heading = pn_caption_new(_("Any palette"));
    GtkWidget *headings[] = {pn_caption_new(""), pn_caption_new(_("Any part")), self->palettes_heading,
                             pn_caption_new(_("Wears nothing")), pn_caption_new(_("Tint between"))};
    pn_section_add(self->by_layer, NULL, table_row_new(self, headings));
    for (int column = 0; column < COLUMNS; column++)
        g_object_unref(self->columns[column]); // the headings hold them
    self->layers = pn_section_add_list(self->by_layer, &layer_row, self);
    pn_watch(GTK_WIDGET(self), workspace, PN_CHANGE_PICTURE, refresh);
    return GTK_WIDGET(self);
}

void pn_crowd_page_reroll(PnCrowdPage *self)
{
    self->first_seed += CROWD_SIZE;
    show_crowd(self);
}

static void pn_crowd_page_class_init(PnCrowdPageClass *class)
{
    g_type_ensure(PN_TYPE_LINEUP);
    PN_TEMPLATE(class, PnCrowdPage, "wardrobe/crowd-page.ui", crowd, seeds, everyone, by_layer);
}

static void pn_crowd_page_init(PnCrowdPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
