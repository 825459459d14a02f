#include "ui/wardrobe/cast-page.h"

#include <glib/gi18n.h>

#include "core/workspace/wardrobe/cast.h"
#include "ui/common/rows.h"
#include "ui/common/widgets.h"

struct _PnCastPage {
    AdwBin parent;
    GtkLabel *status;
    GtkWidget *view, *open_base, *detach;
    PnWorkspace *workspace;
    PnListModel *rows;
};

PN_DEFINE_TEMPLATE_TYPE(PnCastPage, pn_cast_page, ADW_TYPE_BIN, "wardrobe/cast-page.ui", status, view, open_base,
                        detach)

static GtkWidget *row_new(void *page G_GNUC_UNUSED, const PnItem *item G_GNUC_UNUSED)
{
    GtkWidget *text = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "height-request", 34, NULL);
    return pn_row_new(text, pn_icon_button_new("document-revert-symbolic", "", NULL), NULL);
}

static void show_row(void *page, GtkWidget *row, const PnItem *item)
{
    const GArray *differences = g_object_get_data(page, "differences");
    if (item->position >= differences->len)
        return;
    const PnDifference *difference = &g_array_index(differences, PnDifference, item->position);
    g_autofree char *text = pn_cast_describe(g_object_get_data(page, "document"), difference);
    g_autofree char *label = g_strdup_printf(_("Revert to the base: %s"), text);
    GtkWidget *button = gtk_widget_get_last_child(row);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_first_child(row)), text);
    pn_describe(button, label);
    g_object_set(button, "action-target", g_variant_new("(ss)", difference->key, difference->name), "action-name",
                 "win.revert-to-base", "visible", difference->how != PN_DIFFERS_ADDED, NULL);
}

static void refresh(GtkWidget *widget, PnChange changes G_GNUC_UNUSED)
{
    PnCastPage *self = PN_CAST_PAGE(widget);
    const PnDocument *document = pn_workspace_document(self->workspace);
    GArray *differences = pn_cast_differences(document);
    g_object_set_data_full(G_OBJECT(self), "differences", differences, (GDestroyNotify)g_array_unref);
    g_object_set_data_full(G_OBJECT(self), "document", pn_node_ref(document), (GDestroyNotify)pn_node_unref);
    pn_list_model_set_count(self->rows, differences->len);
    gtk_widget_set_visible(self->open_base, document->base != NULL);
    gtk_widget_set_visible(self->detach, document->base != NULL);
    if (!document->base) {
        gtk_label_set_text(self->status, _("A cast member is a project that extends this one. It has only its own "
                                           "changes, so a fix made here reaches every member."));
        return;
    }
    g_autofree char *base = g_filename_display_basename(document->extends);
    g_autofree char *status = g_strdup_printf(differences->len ? _("This project inherits everything from %s, but for:")
                                                               : _("This project inherits everything from %s."),
                                              base);
    gtk_label_set_text(self->status, status);
}

GtkWidget *pn_cast_page_new(PnWorkspace *workspace)
{
    static const PnRowKind kind = {row_new, show_row, 34, .recycled = true};
    PnCastPage *self = g_object_new(pn_cast_page_get_type(), NULL);
    self->workspace = workspace;
    self->rows = pn_rows_bind(self->view, &kind, self);
    pn_watch(GTK_WIDGET(self), workspace, PN_CHANGE_DOCUMENT, refresh);
    return GTK_WIDGET(self);
}
