#include "ui/wardrobe/credits-page.h"

#include <glib/gi18n.h>

#include "core/workspace/roster.h"
#include "ui/common/widgets.h"
#include "ui/controls/control.h"

struct _PnCreditsPage {
    AdwBin parent;
    GtkGrid *table;
    PnWorkspace *workspace;
    char *roster;
};

G_DEFINE_FINAL_TYPE(PnCreditsPage, pn_credits_page, ADW_TYPE_BIN)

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

static void add_field(PnCreditsPage *self, const PnSource *source, const char *key, const char *label, int column,
                      int row)
{
    static const PnLocator locate_source = {find_source, edit_source};
    const PnProperty property = {self->workspace, label, .locator = &locate_source,
                                 .field = pn_schema_field(&pn_source_schema, key), .index = source->node.id};
    GtkWidget *field = pn_text_control_new(&property);
    gtk_widget_set_hexpand(field, TRUE);
    gtk_grid_attach(self->table, field, column, row, 1, 1);
}

static void add_row(PnCreditsPage *self, const PnSource *source, int row)
{
    GtkWidget *name = g_object_new(GTK_TYPE_LABEL, "label", source->name, "tooltip-text", source->path, "xalign", 0.0,
                                   "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "width-chars", 10, "max-width-chars", 18, NULL);
    gtk_grid_attach(self->table, name, 0, row, 1, 1);
    g_autofree char *author = g_strdup_printf(_("Author of %s"), source->name);
    g_autofree char *licence = g_strdup_printf(_("Licence of %s"), source->name);
    g_autofree char *address = g_strdup_printf(_("Web address of %s"), source->name);
    add_field(self, source, "author", author, 1, row);
    add_field(self, source, "licence", licence, 2, row);
    add_field(self, source, "url", address, 3, row);

    g_autofree char *label = g_strdup_printf(_("Copy the credit of %s to every blank row"), source->name);
    GtkWidget *share = pn_icon_button_new("edit-copy-symbolic", label, NULL);
    g_object_set(share, "action-target", g_variant_new_string(source->name), "action-name", "win.share-credit", NULL);
    gtk_grid_attach(self->table, share, 4, row, 1, 1);
}

static void refresh(GtkWidget *widget, PnChange changes G_GNUC_UNUSED)
{
    PnCreditsPage *self = PN_CREDITS_PAGE(widget);
    const PnDocument *document = pn_workspace_document(self->workspace);
    g_autoptr(GString) roster = g_string_new(NULL);
    pn_roster_add(roster, &document->sources.any);
    if (!pn_roster_changed(roster, &self->roster))
        return;
    pn_unparent_children(GTK_WIDGET(self->table));
    const char *headings[] = {_("Picture"), _("Author"), _("Licence"), _("Web address")};
    for (int column = 0; column < (int)G_N_ELEMENTS(headings) && document->sources.count > 0; column++)
        gtk_grid_attach(self->table, pn_caption_new(headings[column]), column, 0, 1, 1);
    if (document->sources.count == 0)
        gtk_grid_attach(self->table, gtk_label_new(_("There are no pictures yet.")), 0, 0, 1, 1);
    PN_EACH(PnSource, source, document->sources)
        add_row(self, source, (int)source_index + 1);
}

GtkWidget *pn_credits_page_new(PnWorkspace *workspace)
{
    PnCreditsPage *self = g_object_new(PN_TYPE_CREDITS_PAGE, NULL);
    self->workspace = workspace;
    pn_watch(GTK_WIDGET(self), workspace, PN_CHANGE_DOCUMENT, refresh);
    return GTK_WIDGET(self);
}

static void dispose(GObject *object)
{
    PnCreditsPage *self = PN_CREDITS_PAGE(object);
    g_clear_pointer(&self->roster, g_free);
    G_OBJECT_CLASS(pn_credits_page_parent_class)->dispose(object);
}

static void pn_credits_page_class_init(PnCreditsPageClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, "/io/github/pantin/Pantin/wardrobe/credits-page.ui");
    gtk_widget_class_bind_template_child(widget, PnCreditsPage, table);
}

static void pn_credits_page_init(PnCreditsPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
