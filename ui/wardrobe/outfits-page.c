#include "ui/wardrobe/outfits-page.h"

#include <glib/gi18n.h>

#include "core/document/references.h"
#include "core/workspace/wardrobe/dressing.h"
#include "ui/common/rows.h"
#include "ui/common/widgets.h"
#include "ui/controls/control.h"
#include "ui/wardrobe/lineup.h"
#include "ui/wardrobe/tile.h"

enum { TILE_SIZE = 76, RACK_ROW_HEIGHT = 108, ONE_ROW = 5 };

struct _PnOutfitsPage {
    AdwBin parent;
    GtkWidget *update, *details, *tiles;
    PnLineup *mannequins;
    GtkLabel *status;
    GtkScrolledWindow *rack;
    AdwBin *name;

    PnWorkspace *workspace;
    PnListModel *outfits;
};

G_DEFINE_FINAL_TYPE(PnOutfitsPage, pn_outfits_page, ADW_TYPE_BIN)

static GtkWidget *tile_new(void *page G_GNUC_UNUSED, const PnItem *item G_GNUC_UNUSED)
{
    return pn_tile_new(TILE_SIZE, NULL);
}

static void show_tile(void *page, GtkWidget *tile, const PnItem *item)
{
    PnWorkspace *workspace = PN_OUTFITS_PAGE(page)->workspace;
    const PnCharacter *character = pn_workspace_character(workspace);
    const PnOutfit *outfit = item->node;
    g_autofree char *label = g_strdup_printf(_("Wear %s"), outfit->name);
    pn_tile_show(PN_TILE(tile), outfit->name, label, "win.wear-outfit", g_variant_new_string(outfit->name),
                 outfit == pn_dressing_outfit(workspace));
    PnLook look;
    pn_character_look(character, (int)item->position, &look);
    pn_thumbnail_set_pose(pn_tile_picture(PN_TILE(tile)), character, 0, 0,
                          pn_dressing_front_facing(character->document), &look);
}

static void refresh(GtkWidget *widget, PnChange changes G_GNUC_UNUSED)
{
    PnOutfitsPage *self = PN_OUTFITS_PAGE(widget);
    const PnCharacter *character = pn_workspace_character(self->workspace);
    pn_lineup_show_worn(self->mannequins, self->workspace);
    const PnList *outfits = &character->document->outfits.any;
    pn_list_model_set_nodes(self->outfits, outfits);
    gtk_scrolled_window_set_min_content_height(self->rack, RACK_ROW_HEIGHT * (outfits->count > ONE_ROW ? 2 : 1));

    const PnOutfit *outfit = pn_dressing_outfit(self->workspace);
    bool differs = pn_dressing_differs(self->workspace);
    g_autofree char *status =
        !outfit
            ? g_strdup(_("Try on some parts, then keep them as an outfit. Until then, layers wear their first part."))
        : differs ? g_strdup_printf(_("You are trying on parts that “%s” does not have."), outfit->name)
                  : g_strdup(_("Click a part to try it on. A character starts in the first outfit."));
    gtk_label_set_text(self->status, status);
    gtk_widget_set_visible(self->details, outfit != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->rack), outfit != NULL);
    gtk_widget_set_visible(self->update, outfit != NULL);
    pn_set_style(self->update, "suggested-action", differs);
}

static const void *find_outfit(const PnProperty *property, const PnDocument *document G_GNUC_UNUSED)
{
    return pn_dressing_outfit(property->workspace);
}

static bool rename_outfit(const PnProperty *property, PnDocument *draft, const char *text, GError **error)
{
    return pn_document_rename(draft, PN_REFERS_OUTFIT, NULL, pn_dressing_outfit(property->workspace)->name, text,
                              error);
}

GtkWidget *pn_outfits_page_new(PnWorkspace *workspace)
{
    static const PnLocator locate_outfit = {find_outfit};
    static const PnRowKind kind = {tile_new, show_tile, RACK_ROW_HEIGHT, .recycled = true};
    PnOutfitsPage *self = g_object_new(PN_TYPE_OUTFITS_PAGE, NULL);
    self->workspace = workspace;
    self->outfits = pn_rows_bind(self->tiles, &kind, self);
    adw_bin_set_child(self->name, pn_text_control_new(&(PnProperty){
                                      workspace, _("Name of the outfit"), .locator = &locate_outfit,
                                      .field = pn_schema_field(&pn_outfit_schema, "name"), .set_text = rename_outfit}));
    pn_watch(GTK_WIDGET(self), workspace, PN_CHANGE_PICTURE | PN_CHANGE_SELECTION, refresh);
    return GTK_WIDGET(self);
}

void pn_outfits_page_rename(PnOutfitsPage *self)
{
    if (gtk_widget_get_mapped(GTK_WIDGET(self->name)))
        gtk_widget_grab_focus(adw_bin_get_child(self->name));
}

static void pn_outfits_page_class_init(PnOutfitsPageClass *class)
{
    g_type_ensure(PN_TYPE_LINEUP);
    PN_TEMPLATE(class, PnOutfitsPage, "wardrobe/outfits-page.ui", mannequins, update, details, status, rack, tiles,
                name);
}

static void pn_outfits_page_init(PnOutfitsPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
