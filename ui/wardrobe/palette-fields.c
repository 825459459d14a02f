// The palette that the selected part is worn in: its name, its colours, and who shares it.
#include <glib/gi18n.h>

#include "core/art/colours.h"
#include "core/edit/palettes.h"
#include "core/task/task.h"
#include "core/workspace/wardrobe/dressing.h"
#include "ui/common/widgets.h"
#include "ui/controls/control.h"
#include "ui/wardrobe/part-fields.h"

enum { CELL_HEIGHT = 30, GRID_HEIGHT = 210, SAMPLE_SIZE = 16 };

static const char *layer_name(PnWorkspace *workspace)
{
    return pn_selection_layer(pn_workspace_selection(workspace), pn_workspace_document(workspace))->name;
}

static const void *find_palette(const PnProperty *property, const PnDocument *document G_GNUC_UNUSED)
{
    return pn_dressing_palette(property->workspace);
}

static const PnLocator locate_palette = {find_palette};

static bool rename_palette(const PnProperty *property, PnDocument *draft, const char *text, GError **error)
{
    PnWorkspace *workspace = property->workspace;
    const char *old = pn_dressing_palette(workspace)->name;
    if (!pn_document_rename_palette(draft, layer_name(workspace), pn_dressing_part(workspace)->name, old, text, error))
        return false;
    // What is tried on goes by name, so it follows once the name is there.
    pn_workspace_commit(workspace, pn_node_copy(draft), _("Rename Palette"), NULL, NULL);
    pn_workspace_wear_palette(workspace, pn_workspace_selection(workspace)->layer, text);
    return true;
}

static bool share(const PnProperty *property, PnDocument *draft, const char *text, GError **error)
{
    return pn_document_share_palettes(draft, layer_name(property->workspace),
                                      pn_dressing_part(property->workspace)->name, text, error);
}

static void offer_families(const PnProperty *property, GPtrArray *names)
{
    PN_EACH(PnSharedPalettes, shared, pn_workspace_document(property->workspace)->shared_palettes)
        g_ptr_array_add(names, (char *)shared->name);
    const char *usual[] = {"skin", "hair", layer_name(property->workspace),
                           pn_dressing_part(property->workspace)->name};
    for (guint i = 0; i < G_N_ELEMENTS(usual); i++)
        if (!g_ptr_array_find(names, pn_name(usual[i]), NULL))
            g_ptr_array_add(names, (char *)pn_name(usual[i]));
}

// Colours. A property's `index` is the colour that is drawn.

static double get_colour(const PnProperty *property)
{
    PN_EACH(PnColourSwap, swap, pn_dressing_palette(property->workspace)->colours)
        if (swap->from == property->index)
            return swap->to;
    return property->index;
}

static bool is_swapped(const PnProperty *property)
{
    return get_colour(property) != property->index;
}

static bool set_colour(const PnProperty *property, PnDocument *draft, double value, GError **error G_GNUC_UNUSED)
{
    PnWorkspace *workspace = property->workspace;
    PnPalette *palette = pn_document_edit_palette(draft, layer_name(workspace), pn_dressing_part(workspace)->name,
                                                  pn_dressing_palette(workspace)->name);
    pn_palette_swap_colour(palette, property->index, isnan(value) ? property->index : value);
    return true;
}

static void draw_sample(GtkDrawingArea *view, cairo_t *cairo, int width G_GNUC_UNUSED, int height G_GNUC_UNUSED,
                        void *data G_GNUC_UNUSED)
{
    guint32 colour = (guint32)pn_row_item(GTK_WIDGET(view))->key;
    cairo_set_source_rgb(cairo, (colour >> 16) / 255.0, (colour >> 8 & 255) / 255.0, (colour & 255) / 255.0);
    cairo_paint(cairo);
}

static GtkWidget *cell_new(void *workspace, const PnItem *item)
{
    GtkWidget *sample =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SAMPLE_SIZE, "content-height", SAMPLE_SIZE, "valign",
                     GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(sample), draw_sample, NULL, NULL);
    g_autofree char *label = g_strdup_printf(_("Colour in place of #%06x"), (guint)item->key);
    return pn_row_new(
        sample,
        pn_colour_control_new(&(PnProperty){workspace, label, .locator = &locate_palette, .index = (guint)item->key,
                                            .get = get_colour, .set = set_colour, .overridden = is_swapped}),
        NULL);
}

typedef struct {
    PnCharacter *character;
    const char *layer, *part;
    const PnPalette *palette;
    GArray *colours;
} Listing;

static void list_colours(void *data, PnTask *task)
{
    Listing *job = data;
    job->colours = pn_part_colours(job->character->art, job->character->document, job->layer, job->part, job->palette,
                                   &task->error);
}

static void clear_listing(void *data)
{
    Listing *job = data;
    pn_character_unref(job->character);
    g_clear_pointer(&job->colours, g_array_unref);
}

static void show_colours(void *section, void *data, const GError *error)
{
    const GArray *colours = ((Listing *)data)->colours;
    PnListModel *model = pn_rows_model(g_object_get_data(section, "grid"));
    for (guint i = 0; colours && i < colours->len; i++)
        pn_list_model_add(model, g_array_index(colours, guint32, i), NULL);
    pn_list_model_commit(model);
    gtk_label_set_text(g_object_get_data(section, "hint"),
                       error ? error->message : _("Each colour that is drawn, and the one that takes its place:"));
}

static const PnTaskKind listing = {sizeof(Listing),         list_colours,  clear_listing, show_colours,
                                   .order = PN_TASK_LATEST, .pause_ms = 60};

static void refresh(GtkWidget *section, PnChange changes G_GNUC_UNUSED)
{
    PnWorkspace *workspace = g_object_get_data(G_OBJECT(section), "workspace");
    const PnPalette *palette = pn_dressing_palette(workspace);
    gtk_widget_set_visible(g_object_get_data(G_OBJECT(section), "name"), palette != NULL);
    gtk_widget_set_visible(gtk_widget_get_parent(g_object_get_data(G_OBJECT(section), "grid")), palette != NULL);
    pn_task_drop(&listing, section);
    if (palette)
        pn_task_start(&listing, section,
                      &(Listing){pn_character_ref(pn_workspace_character(workspace)), layer_name(workspace),
                                 pn_dressing_part(workspace)->name, palette});
    else
        gtk_label_set_text(g_object_get_data(G_OBJECT(section), "hint"),
                           _("A palette is the same drawing in other colours."));
}

static GtkWidget *add_button_new(void)
{
    g_autoptr(GMenu) menu = g_menu_new();
    g_menu_append(menu, _("By Picking Colours"), "win.add-palette");
    g_menu_append(menu, _("From a Palette File…"), "win.choose-palette-file");
    g_menu_append(menu, _("From a Recoloured Picture…"), "win.choose-palette-picture");
    return g_object_new(GTK_TYPE_MENU_BUTTON, "label", _("Add Palette"), "menu-model", menu, "halign", GTK_ALIGN_START,
                        NULL);
}

void pn_add_palette_fields(PnSection *section, PnWorkspace *workspace)
{
    static const PnRowKind cell = {cell_new, .height = CELL_HEIGHT};
    pn_section_add(section, NULL, add_button_new());
    pn_section_add(section, _("Shared as"),
                   pn_name_control_new(&(PnProperty){workspace, _("Palettes that the part shares"),
                                                     _("Parts that share palettes change colour together, as a body "
                                                       "and its ears do"),
                                                     &pn_locate_part, pn_schema_field(&pn_part_schema, "shares"),
                                                     .absent = _("Not shared"), .set_text = share},
                                       offer_families));
    GtkWidget *name =
        pn_row_new(pn_text_control_new(&(PnProperty){workspace, _("Name of the palette"), .locator = &locate_palette,
                                                     .field = pn_schema_field(&pn_palette_schema, "name"),
                                                     .set_text = rename_palette}),
                   pn_icon_button_new("user-trash-symbolic", _("Delete palette"), "win.delete-palette"), NULL);
    GtkWidget *hint = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "max-width-chars", 1, "css-classes",
                                   (const char *[]){"caption", "dim-label", NULL}, NULL);
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID_VIEW, "css-classes", (const char *[]){"plain-rows", NULL}, NULL);
    g_object_set_data(G_OBJECT(section), "workspace", workspace);
    g_object_set_data(G_OBJECT(section), "name", pn_section_add(section, _("Name"), name));
    g_object_set_data(G_OBJECT(section), "hint", pn_section_add(section, NULL, hint));
    g_object_set_data(G_OBJECT(section), "grid", grid);
    pn_section_add(section, NULL,
                   g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", grid, "hscrollbar-policy", GTK_POLICY_NEVER,
                                "min-content-height", GRID_HEIGHT, NULL));
    pn_rows_bind(grid, &cell, workspace);
    pn_watch(GTK_WIDGET(section), workspace, PN_CHANGE_PICTURE | PN_CHANGE_SELECTION, refresh);
}
