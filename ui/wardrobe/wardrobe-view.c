#include "ui/wardrobe/wardrobe-view.h"

struct _PnWardrobeView {
    AdwBin parent;
};

G_DEFINE_FINAL_TYPE(PnWardrobeView, pn_wardrobe_view, ADW_TYPE_BIN)

static void pn_wardrobe_view_class_init(G_GNUC_UNUSED PnWardrobeViewClass *class)
{
}

static void pn_wardrobe_view_init(G_GNUC_UNUSED PnWardrobeView *self)
{
}

GtkWidget *pn_wardrobe_view_new(G_GNUC_UNUSED PnWorkspace *workspace)
{
    return g_object_new(PN_TYPE_WARDROBE_VIEW, NULL);
}

void pn_wardrobe_view_add_actions(G_GNUC_UNUSED PnWardrobeView *self, G_GNUC_UNUSED GActionMap *window)
{
}
