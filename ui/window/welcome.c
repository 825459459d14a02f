#include <glib/gi18n.h>

#include "core/workspace/wardrobe/dressing.h"
#include "ui/common/rows.h"
#include "ui/common/settings.h"
#include "ui/common/thumbnail.h"
#include "ui/common/widgets.h"
#include "ui/window/window-private.h"

enum { PORTRAIT_SIZE = 140, RECENT_SHOWN = 6 };

struct _PnWelcome {
    AdwBin parent;
    GtkBox *samples, *recent;
    GtkWidget *recent_column;
    guint idle;
};

G_DEFINE_FINAL_TYPE(PnWelcome, pn_welcome, ADW_TYPE_BIN)

static GtkWidget *file_button_new(const char *action, const char *path, GtkWidget *child)
{
    g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
    return g_object_new(GTK_TYPE_BUTTON, "child", child, "action-target", g_variant_new_string(uri), "action-name",
                        action, NULL);
}

static char *describe(const PnDocument *document)
{
    int count = document->facing_count;
    // Translators: "Isometric, 8 facings"
    return g_strdup_printf(ngettext("%s, %d facing", "%s, %d facings", count),
                           pn_perspective_names()[document->perspective], count);
}

typedef struct {
    const char *path;
    PnProject *project;
} Sample;

static void read_sample(void *data, PnTask *task)
{
    Sample *sample = data;
    sample->project = pn_project_load(sample->path, task->cancellable, &task->error);
}

static void clear_sample(void *data)
{
    g_clear_pointer(&((Sample *)data)->project, pn_project_free);
}

static void show_sample(void *card, void *data, const GError *error)
{
    if (error || !gtk_widget_get_root(card))
        return;
    const PnCharacter *character = ((Sample *)data)->project->character;
    int facing = pn_dressing_front_facing(character->document);
    pn_thumbnail_set_pose(pn_thumbnail_of(gtk_widget_get_first_child(card)), character, 0, 0, facing, NULL);
    pn_label_take_text(gtk_widget_get_last_child(card), describe(character->document));
}

static void add_sample(PnWelcome *self, const char *path)
{
    g_autofree char *name = g_filename_display_basename(path);
    *strrchr(name, '.') = '\0';
    g_autofree char *label = g_strdup_printf(_("Open the %s sample"), name);
    name[0] = g_ascii_toupper(name[0]);
    GtkWidget *title = gtk_label_new(name);
    gtk_widget_add_css_class(title, "title-4");
    GtkWidget *description = pn_caption_new("");
    gtk_widget_set_halign(description, GTK_ALIGN_CENTER);

    GtkWidget *card = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    gtk_box_append(GTK_BOX(card), pn_thumbnail_view_new(PORTRAIT_SIZE, PORTRAIT_SIZE));
    gtk_box_append(GTK_BOX(card), title);
    gtk_box_append(GTK_BOX(card), description);
    GtkWidget *button = file_button_new("win.open-copy", path, card);
    gtk_widget_add_css_class(button, "card");
    pn_set_label(button, label);
    gtk_box_append(self->samples, button);
    static const PnTaskKind reading = {sizeof(Sample), read_sample, clear_sample, show_sample};
    pn_task_start(&reading, card, &(Sample){pn_name(path)});
}

static gboolean add_samples(void *data)
{
    PnWelcome *self = data;
    self->idle = 0;
    g_auto(GStrv) paths = pn_projects_under(pn_path(PN_PATH_SAMPLES));
    for (guint i = 0; paths[i]; i++)
        add_sample(self, paths[i]);
    return G_SOURCE_REMOVE;
}

static GtkWidget *recent_row_new(void *self G_GNUC_UNUSED, const PnItem *item)
{
    const char *path = pn_item_name(item);
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *place = g_filename_display_name(folder);
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
    gtk_box_append(GTK_BOX(row),
                   g_object_new(GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL));
    GtkWidget *caption = pn_caption_new(place);
    g_object_set(caption, "ellipsize", PANGO_ELLIPSIZE_START, "hexpand", TRUE, "xalign", 1.0, "max-width-chars", 1,
                 NULL);
    gtk_box_append(GTK_BOX(row), caption);
    GtkWidget *button = file_button_new("win.open-file", path, row);
    gtk_widget_add_css_class(button, "flat");
    g_autofree char *label = g_strdup_printf(_("Open %s"), name);
    pn_set_label(button, label);
    return button;
}

void pn_welcome_refresh(PnWelcome *self)
{
    PnListModel *recent = pn_rows_model(GTK_WIDGET(self->recent));
    g_auto(GStrv) paths = pn_recent_list();
    for (guint i = 0; paths[i] && i < RECENT_SHOWN; i++)
        pn_list_model_add(recent, pn_named_key(0, paths[i]), NULL);
    pn_list_model_commit(recent);
    gtk_widget_set_visible(self->recent_column, paths[0] != NULL);
}

// The samples wait for an idle moment: a window that is about to open a project hides this page before then.
static void map(GtkWidget *widget)
{
    PnWelcome *self = PN_WELCOME(widget);
    pn_welcome_refresh(self);
    if (!gtk_widget_get_first_child(GTK_WIDGET(self->samples)))
        self->idle = g_idle_add_full(G_PRIORITY_HIGH_IDLE, add_samples, self, NULL);
    GTK_WIDGET_CLASS(pn_welcome_parent_class)->map(widget);
}

static void unmap(GtkWidget *widget)
{
    g_clear_handle_id(&PN_WELCOME(widget)->idle, g_source_remove);
    GTK_WIDGET_CLASS(pn_welcome_parent_class)->unmap(widget);
}

static void pn_welcome_class_init(PnWelcomeClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    widget->map = map;
    widget->unmap = unmap;
    PN_TEMPLATE(class, PnWelcome, "window/welcome.ui", samples, recent, recent_column);
}

static void pn_welcome_init(PnWelcome *self)
{
    static const PnRowKind recent = {recent_row_new};
    gtk_widget_init_template(GTK_WIDGET(self));
    pn_rows_bind(self->recent, &recent, self);
}
