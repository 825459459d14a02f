#include "ui/wardrobe/outfits-page.h"

#include <glib/gi18n.h>

#include "core/document/references.h"
#include "core/workspace/roster.h"
#include "core/workspace/wardrobe/dressing.h"
#include "ui/common/widgets.h"
#include "ui/controls/control.h"
#include "ui/wardrobe/lineup.h"
#include "ui/wardrobe/tile.h"
#include "ui/wardrobe/wrap-box.h"

enum { TILE_SIZE = 76, RACK_ROW_HEIGHT = 104, ONE_ROW = 5, MOST_MANNEQUINS = 4 };

struct _PnOutfitsPage {
    AdwBin parent;
    GtkWidget *update, *details, *wrap_box;
    PnLineup *mannequins;
    GtkLabel *status;
    GtkScrolledWindow *rack;
    AdwBin *name;

    PnWorkspace *workspace;
    char *roster;
};

G_DEFINE_FINAL_TYPE(PnOutfitsPage, pn_outfits_page, ADW_TYPE_BIN)

static void show_mannequins(PnOutfitsPage *self, const PnCharacter *character)
{
    const PnDocument *document = character->document;
    const PnSelection *selection = pn_workspace_selection(self->workspace);
    int action = pn_list_find_id(&document->actions.any, selection->action);
    int count = pn_selection_frame(selection, document) ? MIN(document->facing_count, MOST_MANNEQUINS) : 0;
    pn_lineup_clear(self->mannequins);
    for (int i = 0; i < count; i++) {
        int facing = (pn_dressing_front_facing(document) + i * document->facing_count / count) % document->facing_count;
        pn_lineup_add(self->mannequins, pn_character_render(character, action, selection->frame, facing,
                                                            pn_workspace_look(self->workspace)));
    }
}

static void show_outfits(PnOutfitsPage *self, const PnCharacter *character)
{
    const PnDocument *document = character->document;
    g_autoptr(GString) roster = g_string_new(NULL);
    pn_roster_add(roster, &document->outfits.any);
    if (pn_roster_changed(roster, &self->roster)) {
        pn_wrap_box_clear(self->wrap_box);
        gtk_scrolled_window_set_min_content_height(self->rack,
                                                   RACK_ROW_HEIGHT * (document->outfits.count > ONE_ROW ? 2 : 1));
        PN_EACH(PnOutfit, outfit, document->outfits) {
            g_autofree char *label = g_strdup_printf(_("Wear %s"), outfit->name);
            pn_wrap_box_add(self->wrap_box, pn_tile_new(outfit->name, label, TILE_SIZE, "win.wear-outfit",
                                                        g_variant_new_string(outfit->name)));
        }
    }
    PN_EACH(PnOutfit, outfit, document->outfits) {
        GtkFlowBoxChild *place = gtk_flow_box_get_child_at_index(GTK_FLOW_BOX(self->wrap_box), (int)outfit_index);
        PnTile *tile = PN_TILE(gtk_flow_box_child_get_child(place));
        PnLook look;
        pn_character_look(character, (int)outfit_index, &look);
        pn_thumbnail_set_pose(pn_tile_thumbnail(tile), character, 0, 0, pn_dressing_front_facing(document), &look);
        pn_tile_set_chosen(tile, outfit->node.id == pn_dressing_outfit(self->workspace)->node.id);
    }
}

static void refresh(GtkWidget *widget, PnChange changes G_GNUC_UNUSED)
{
    PnOutfitsPage *self = PN_OUTFITS_PAGE(widget);
    const PnCharacter *character = pn_workspace_character(self->workspace);
    show_mannequins(self, character);
    show_outfits(self, character);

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
    PnOutfitsPage *self = g_object_new(PN_TYPE_OUTFITS_PAGE, NULL);
    self->workspace = workspace;
    self->wrap_box = pn_wrap_box_new();
    gtk_widget_set_valign(self->wrap_box, GTK_ALIGN_START);
    gtk_scrolled_window_set_child(self->rack, self->wrap_box);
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

static void dispose(GObject *object)
{
    PnOutfitsPage *self = PN_OUTFITS_PAGE(object);
    g_clear_pointer(&self->roster, g_free);
    G_OBJECT_CLASS(pn_outfits_page_parent_class)->dispose(object);
}

static void pn_outfits_page_class_init(PnOutfitsPageClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    g_type_ensure(PN_TYPE_LINEUP);
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, "/io/github/pantin/Pantin/wardrobe/outfits-page.ui");
    gtk_widget_class_bind_template_child(widget, PnOutfitsPage, mannequins);
    gtk_widget_class_bind_template_child(widget, PnOutfitsPage, update);
    gtk_widget_class_bind_template_child(widget, PnOutfitsPage, details);
    gtk_widget_class_bind_template_child(widget, PnOutfitsPage, status);
    gtk_widget_class_bind_template_child(widget, PnOutfitsPage, rack);
    gtk_widget_class_bind_template_child(widget, PnOutfitsPage, name);
}

static void pn_outfits_page_init(PnOutfitsPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
