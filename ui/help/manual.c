#include <glib/gi18n.h>

#include "core/node/file.h"
#include "ui/common/dialogs.h"
#include "ui/common/settings.h"
#include "ui/common/widgets.h"
#include "ui/help/help.h"

#define FRONT_PAGE "README.md"

G_DECLARE_FINAL_TYPE(PnManual, pn_manual, PN, MANUAL, AdwWindow)
struct _PnManual {
    AdwWindow parent;
    GtkListBox *contents; ///< each row is named after its file
    GtkViewport *viewport;
    char *anchor; ///< to scroll to, once the page has been laid out
};

PN_DEFINE_WIDGET_TYPE(PnManual, pn_manual, ADW_TYPE_WINDOW)

static char *read_page(const char *name)
{
    g_autofree char *path = g_build_filename(pn_path(PN_PATH_MANUAL), name, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) text = pn_file_read_text(path, &error);
    return text ? g_strndup(g_bytes_get_data(text, NULL), g_bytes_get_size(text))
                : g_utf8_make_valid(error->message, -1);
}

static GtkListBoxRow *row_of(PnManual *self, const char *name)
{
    GtkListBoxRow *row;
    for (int i = 0; (row = gtk_list_box_get_row_at_index(self->contents, i)); i++) {
        if (g_str_equal(gtk_widget_get_name(GTK_WIDGET(row)), name))
            break;
    }
    return row;
}

static gboolean scroll_to_anchor(GtkWidget *widget, GdkFrameClock *clock G_GNUC_UNUSED, void *data G_GNUC_UNUSED)
{
    PnManual *self = PN_MANUAL(widget);
    GtkWidget *page = gtk_viewport_get_child(self->viewport);
    if (gtk_widget_get_height(page) == 0)
        return G_SOURCE_CONTINUE;
    GtkWidget *heading = pn_markdown_heading(page, self->anchor);
    graphene_rect_t bounds;
    if (heading && gtk_widget_compute_bounds(heading, page, &bounds))
        gtk_adjustment_set_value(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->viewport)), bounds.origin.y);
    return G_SOURCE_REMOVE;
}

static gboolean follow(void *data, const char *address)
{
    PnManual *self = data;
    if (g_uri_peek_scheme(address)) {
        pn_show_uri(GTK_WIDGET(self), address);
        return TRUE;
    }
    g_autofree char *name = g_strndup(address, strcspn(address, "#"));
    g_free(self->anchor);
    self->anchor = g_strdup(strchr(address, '#') ? strchr(address, '#') + 1 : "");
    GtkListBoxRow *row = row_of(self, name);
    if (row) {
        gtk_widget_grab_focus(GTK_WIDGET(row));
        gtk_list_box_select_row(self->contents, row);
    } else if (*name) {
        g_autofree char *path = g_canonicalize_filename(name, pn_path(PN_PATH_MANUAL));
        g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
        pn_show_uri(GTK_WIDGET(self), uri);
    }
    gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_to_anchor, NULL, NULL);
    return TRUE;
}

static void page_selected(PnManual *self, GtkWidget *row)
{
    if (!row)
        return;
    g_autofree char *text = read_page(gtk_widget_get_name(row));
    gtk_viewport_set_child(self->viewport, pn_markdown_new(text, pn_path(PN_PATH_MANUAL), follow, self));
    gtk_adjustment_set_value(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->viewport)), 0);
}

static void add_page(PnManual *self, const char *name)
{
    g_autofree char *text = read_page(name);
    text[strcspn(text, "\n")] = '\0';
    const char *title = g_str_has_prefix(text, "# ") ? text + 2 : name;
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    gtk_list_box_append(self->contents, g_object_new(GTK_TYPE_LIST_BOX_ROW, "name", name, "child", label, NULL));
}

static gsize first_mention(const char *front, const char *name)
{
    g_autofree char *link = g_strconcat("(", name, NULL);
    const char *found = strstr(front, link);
    return g_str_equal(name, FRONT_PAGE) ? 0 : found ? (gsize)(found - front) + 1 : G_MAXSIZE;
}

// Pages come in the order in which the front page links to them.
static int compare_pages(const void *a, const void *b, void *front)
{
    gsize place_a = first_mention(front, *(char **)a), place_b = first_mention(front, *(char **)b);
    return place_a == place_b ? strcmp(*(char **)a, *(char **)b) : place_a < place_b ? -1 : 1;
}

void pn_manual_show(GtkWindow *parent)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GDir) folder = g_dir_open(pn_path(PN_PATH_MANUAL), 0, &error);
    if (!folder) {
        pn_show_error(GTK_WIDGET(parent), _("The Manual Is Not Installed"), error->message);
        return;
    }
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; (name = g_dir_read_name(folder));) {
        if (g_str_has_suffix(name, ".md"))
            g_ptr_array_add(names, g_strdup(name));
    }
    g_autofree char *front = read_page(FRONT_PAGE);
    g_ptr_array_sort_with_data(names, compare_pages, front);

    PnManual *self = g_object_new(pn_manual_get_type(), "transient-for", parent, NULL);
    for (guint i = 0; i < names->len; i++)
        add_page(self, names->pdata[i]);
    gtk_list_box_select_row(self->contents, gtk_list_box_get_row_at_index(self->contents, 0));
    gtk_window_present(GTK_WINDOW(self));
}

static void finalize(GObject *object)
{
    g_free(PN_MANUAL(object)->anchor);
    G_OBJECT_CLASS(pn_manual_parent_class)->finalize(object);
}

static void pn_manual_class_init(PnManualClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    PN_TEMPLATE(class, PnManual, "help/manual.ui", contents, viewport);
    PN_TEMPLATE_CALLBACKS(class, page_selected);
    gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(class), GDK_KEY_Escape, 0, "window.close", NULL);
}
