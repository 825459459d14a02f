#include "ui/wardrobe/wardrobe-view.h"

#include <glib/gi18n.h>

#include "ui/common/widgets.h"
#include "ui/wardrobe/cast-page.h"
#include "ui/wardrobe/coverage-page.h"
#include "ui/wardrobe/credits-page.h"
#include "ui/wardrobe/crowd-page.h"
#include "ui/wardrobe/outfits-page.h"
#include "ui/wardrobe/part-page.h"
#include "ui/wardrobe/parts-panel.h"

struct _PnWardrobeView {
    AdwBin parent;
    AdwBin *parts_place;
    GtkStack *pages;
};

PN_DEFINE_TEMPLATE_TYPE(PnWardrobeView, pn_wardrobe_view, ADW_TYPE_BIN, "wardrobe/wardrobe-view.ui", parts_place, pages)

/// The wardrobe shows whole outfits, so no layer stays soloed.
static void end_solo(PnWorkspace *workspace)
{
    pn_workspace_set_solo(workspace, 0);
}

GtkWidget *pn_wardrobe_view_new(PnWorkspace *workspace)
{
    PnWardrobeView *self = g_object_new(PN_TYPE_WARDROBE_VIEW, NULL);
    adw_bin_set_child(self->parts_place, pn_parts_panel_new(workspace));
    gtk_stack_add_titled(self->pages, pn_outfits_page_new(workspace), "outfits", _("Outfits"));
    gtk_stack_add_titled(self->pages, pn_part_page_new(workspace), "part", _("Part"));
    gtk_stack_add_titled(self->pages, pn_crowd_page_new(workspace), "crowd", _("Crowd"));
    gtk_stack_add_titled(self->pages, pn_coverage_page_new(workspace), "missing-art", _("Missing Art"));
    gtk_stack_add_titled(self->pages, pn_credits_page_new(workspace), "credits", _("Credits"));
    gtk_stack_add_titled(self->pages, pn_cast_page_new(workspace), "cast", _("Cast"));
    g_signal_connect_object(self, "map", G_CALLBACK(end_solo), workspace, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}

void pn_wardrobe_view_show_page(PnWardrobeView *self, const char *name)
{
    if (gtk_stack_get_child_by_name(self->pages, name))
        gtk_stack_set_visible_child_name(self->pages, name);
}
