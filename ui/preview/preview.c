#include "ui/preview/preview.h"

struct _PnPreview {
    AdwBin parent;
    PnWorkspace *workspace;
};

G_DEFINE_FINAL_TYPE(PnPreview, pn_preview, ADW_TYPE_BIN)

static void pn_preview_class_init(PnPreviewClass *class G_GNUC_UNUSED)
{
}

static void pn_preview_init(PnPreview *self G_GNUC_UNUSED)
{
}

GtkWidget *pn_preview_new(PnWorkspace *workspace)
{
    PnPreview *self = g_object_new(PN_TYPE_PREVIEW, NULL);
    self->workspace = workspace;
    return GTK_WIDGET(self);
}

void pn_preview_add_actions(PnPreview *self G_GNUC_UNUSED, GActionMap *window G_GNUC_UNUSED)
{
}
