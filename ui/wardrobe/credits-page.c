#include "ui/wardrobe/credits-page.h"
#include "core/merge/replace-cut.h"

#include <glib/gi18n.h>

#include "ui/common/rows.h"
#include "ui/common/widgets.h"
#include "ui/controls/control.h"

struct _PnCreditsPage {
    AdwBin parent;
    GtkWidget *view, *headings, *empty;
    PnWorkspace *workspace;
    PnListModel *sources;
};

PN_DEFINE_TEMPLATE_TYPE(PnCreditsPage, pn_credits_page, ADW_TYPE_BIN, "wardrobe/credits-page.ui", view, headings, empty)

/// The source whose id is the property's `index`.
static const void *find_source(const PnProperty *property, const PnDocument *document)
{
    int index = pn_list_find_id(&document->sources.any, property->index);
    return index < 0 ? NULL : document->sources.at[index];
}

static void *edit_source(const PnProperty *property, PnDocument *draft)
{
    return PN_EDIT(draft->sources, pn_list_find_id(&draft->sources.any, property->index));
}

static GtkWidget *row_new(void *page, const PnItem *item G_GNUC_UNUSED)
{
    static const PnLocator locate_source = {find_source, edit_source};
    GtkWidget *cells = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 6, "hexpand", TRUE, NULL);
    gtk_box_append(GTK_BOX(cells),
                   g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL));
    for (const char *const *key = (const char *[]){"author", "licence", "url", NULL}; *key; key++)
        gtk_box_append(GTK_BOX(cells), pn_text_control_new(&(PnProperty){
                                           PN_CREDITS_PAGE(page)->workspace, "", .locator = &locate_source,
                                           .field = pn_schema_field(&pn_source_schema, *key)}));
    return pn_row_new(cells, pn_icon_button_new("pantin-grid-symbolic", "", "win.cut-sheet('')"),
                      pn_icon_button_new("edit-copy-symbolic", "", "win.share-credit('')"), NULL);
}

static void show_row(void *page G_GNUC_UNUSED, GtkWidget *row, const PnItem *item)
{
    const PnSource *source = item->node;
    GtkWidget *cell = gtk_widget_get_first_child(gtk_widget_get_first_child(row));
    gtk_label_set_label(GTK_LABEL(cell), source->name);
    gtk_widget_set_tooltip_text(cell, source->path);
    const char *formats[] = {_("Author of %s"), _("Licence of %s"), _("Web address of %s")};
    for (guint i = 0; i < G_N_ELEMENTS(formats); i++) {
        cell = gtk_widget_get_next_sibling(cell);
        g_autofree char *label = g_strdup_printf(formats[i], source->name);
        pn_control_retarget(cell, source->node.id, label);
    }
    g_autofree char *label = g_strdup_printf(_("Copy the credit of %s to every blank row"), source->name);
    pn_describe(gtk_widget_get_last_child(row), label);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(gtk_widget_get_last_child(row)), "s", source->name);
    GtkWidget *cut = gtk_widget_get_prev_sibling(gtk_widget_get_last_child(row));
    g_autofree char *again = g_strdup_printf(_("Cut %s again"), source->name);
    pn_describe(cut, again);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(cut), "s", source->name);
    gtk_widget_set_child_visible(cut, pn_source_is_sheet(source));
}

static void refresh(GtkWidget *widget, PnChange changes G_GNUC_UNUSED)
{
    PnCreditsPage *self = PN_CREDITS_PAGE(widget);
    const PnList *sources = &pn_workspace_document(self->workspace)->sources.any;
    pn_list_model_set_nodes(self->sources, sources);
    gtk_widget_set_visible(self->headings, sources->count > 0);
    gtk_widget_set_visible(self->empty, sources->count == 0);
}

GtkWidget *pn_credits_page_new(PnWorkspace *workspace)
{
    static const PnRowKind kind = {row_new, show_row, 34, .recycled = true};
    PnCreditsPage *self = g_object_new(pn_credits_page_get_type(), NULL);
    self->workspace = workspace;
    self->sources = pn_rows_bind(self->view, &kind, self);
    for (const char *const *text = (const char *[]){_("Picture"), _("Author"), _("Licence"), _("Web address"), NULL};
         *text; text++)
        gtk_box_append(GTK_BOX(self->headings), pn_caption_new(*text));
    pn_watch(GTK_WIDGET(self), workspace, PN_CHANGE_DOCUMENT, refresh);
    return GTK_WIDGET(self);
}
