#include "ui/wardrobe/wardrobe-view.h"

#include <glib/gi18n.h>

#include "ui/wardrobe/coverage-page.h"
#include "ui/wardrobe/credits-page.h"
#include "ui/wardrobe/crowd-page.h"
#include "ui/wardrobe/outfits-page.h"
#include "ui/wardrobe/parts-panel.h"

struct _PnWardrobeView {
    AdwBin parent;
    AdwBin *parts_place;
    GtkStack *pages;
    GtkWidget *parts_panel, *outfits, *crowd, *coverage, *credits;
};

G_DEFINE_FINAL_TYPE(PnWardrobeView, pn_wardrobe_view, ADW_TYPE_BIN)

/// An outfit cannot be judged one layer at a time.
static void end_solo(PnWorkspace *workspace)
{
    pn_workspace_set_solo(workspace, 0);
}

static GtkWidget *add_page(PnWardrobeView *self, GtkWidget *page, const char *name, const char *title)
{
    gtk_stack_add_titled(self->pages, page, name, title);
    return page;
}

GtkWidget *pn_wardrobe_view_new(PnWorkspace *workspace)
{
    PnWardrobeView *self = g_object_new(PN_TYPE_WARDROBE_VIEW, NULL);
    self->parts_panel = pn_parts_panel_new(workspace);
    adw_bin_set_child(self->parts_place, self->parts_panel);
    self->outfits = add_page(self, pn_outfits_page_new(workspace), "outfits", _("Outfits"));
    self->crowd = add_page(self, pn_crowd_page_new(workspace), "crowd", _("Crowd"));
    self->coverage = add_page(self, pn_coverage_page_new(workspace), "missing-art", _("Missing Art"));
    self->credits = add_page(self, pn_credits_page_new(workspace), "credits", _("Credits"));
    g_signal_connect_object(self, "map", G_CALLBACK(end_solo), workspace, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}

static void show_page(GSimpleAction *action G_GNUC_UNUSED, GVariant *name, void *data)
{
    GtkStack *pages = PN_WARDROBE_VIEW(data)->pages;
    GtkWidget *page = gtk_stack_get_child_by_name(pages, g_variant_get_string(name, NULL));
    if (page)
        gtk_stack_set_visible_child(pages, page);
}

void pn_wardrobe_view_add_actions(PnWardrobeView *self, GActionMap *window)
{
    g_action_map_add_action_entries(window, &(GActionEntry){"wardrobe-page", show_page, "s"}, 1, self);
    pn_parts_panel_add_actions(PN_PARTS_PANEL(self->parts_panel), window);
    pn_outfits_page_add_actions(PN_OUTFITS_PAGE(self->outfits), window);
    pn_crowd_page_add_actions(PN_CROWD_PAGE(self->crowd), window);
    pn_coverage_page_add_actions(PN_COVERAGE_PAGE(self->coverage), window);
    pn_credits_page_add_actions(PN_CREDITS_PAGE(self->credits), window);
}

static void pn_wardrobe_view_class_init(PnWardrobeViewClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, "/io/github/pantin/Pantin/wardrobe/wardrobe-view.ui");
    gtk_widget_class_bind_template_child(widget, PnWardrobeView, parts_place);
    gtk_widget_class_bind_template_child(widget, PnWardrobeView, pages);
}

static void pn_wardrobe_view_init(PnWardrobeView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
