#include "ui/import/layout-menu.h"

#include <glib/gi18n.h>

#include "core/art/names.h"
#include "ui/common/dialogs.h"
#include "ui/common/widgets.h"

enum { MOST_SHEETS = 24 };

static void add_item(GMenu *menu, const char *name, const char *action)
{
    g_autoptr(GString) label = g_string_new(name);
    g_string_replace(label, "_", "__", 0); // or it would mark a mnemonic
    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
    g_menu_item_set_action_and_target(item, action, "s", name);
    g_menu_append_item(menu, item);
}

GMenuModel *pn_layout_menu_new(const PnDocument *project)
{
    GMenu *menu = g_menu_new();
    g_autoptr(GMenu) saved = g_menu_new(), sheets = g_menu_new(), last = g_menu_new();
    g_autoptr(GPtrArray) names = pn_layout_names();
    for (guint i = 0; i < names->len; i++)
        add_item(saved, names->pdata[i], "import.use-layout");
    for (guint i = 0; project && i < project->sources.count; i++)
        if (pn_source_is_sheet(project->sources.at[i]) && g_menu_model_get_n_items(G_MENU_MODEL(sheets)) < MOST_SHEETS)
            add_item(sheets, project->sources.at[i]->name, "import.cut-like");
    g_menu_append(last, _("_Save This Layout…"), "import.save-layout");
    g_menu_append_section(menu, _("Use a saved layout"), G_MENU_MODEL(saved));
    g_menu_append_section(menu, _("Cut like a sheet of this project"), G_MENU_MODEL(sheets));
    g_menu_append_section(menu, NULL, G_MENU_MODEL(last));
    return G_MENU_MODEL(menu);
}

static void save(GtkWidget *owner, guint answer, void *name)
{
    g_autoptr(GError) error = NULL;
    if (answer && !pn_layout_save(name, g_object_get_data(G_OBJECT(owner), "layout-to-save"), &error))
        pn_show_error(owner, _("The Layout Was Not Saved"), error->message);
}

static void named(GtkWidget *owner, guint answer, void *data G_GNUC_UNUSED)
{
    GtkEditable *entry = g_object_get_data(G_OBJECT(owner), "layout-name");
    const char *name = pn_clean_name(gtk_editable_get_text(entry), _("layout"));
    const PnAnswer answers[] = {{_("_Cancel")}, {_("_Replace"), ADW_RESPONSE_DESTRUCTIVE}, {NULL}};
    g_autofree char *body = g_strdup_printf(_("There is a layout called “%s” already."), name);
    if (answer && pn_layout_exists(name))
        pn_ask(owner, _("Replace the Layout?"), body, NULL, answers, save, (void *)name);
    else
        save(owner, answer, (void *)name);
}

void pn_layout_ask_to_save(GtkWidget *owner, const PnCut *layout, const char *name)
{
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", name, "activates-default", true, NULL);
    pn_set_label(entry, _("Name of the layout"));
    g_object_set_data_full(G_OBJECT(owner), "layout-name", g_object_ref_sink(entry), g_object_unref);
    g_object_set_data_full(G_OBJECT(owner), "layout-to-save", pn_node_ref(layout), (GDestroyNotify)pn_node_unref);
    const PnAnswer answers[] = {{_("_Cancel")}, {_("_Save"), ADW_RESPONSE_SUGGESTED}, {NULL}};
    pn_ask(owner, _("Save This Layout"),
           _("The grid, the origin and the clips are kept, for other sheets that are laid out in the same way."), entry,
           answers, named, NULL);
    gtk_widget_grab_focus(entry);
}
