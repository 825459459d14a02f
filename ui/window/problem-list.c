#include "ui/window/problem-list.h"

#include <glib/gi18n.h>

#include "ui/common/widgets.h"

/// Each entry is a few widgets, so a badly broken project shows its problems this many at a time.
enum { PAGE_SIZE = 50 };

struct _PnProblemList {
    GtkBox parent;
    PnWorkspace *workspace;
    GtkToggleButton *toggle;
    GtkImage *icon;
    GtkLabel *summary;
    GtkWidget *scroller;
    GtkBox *entries;
    guint limit;
};

G_DEFINE_FINAL_TYPE(PnProblemList, pn_problem_list, GTK_TYPE_BOX)

static void show_severity(GtkImage *icon, bool any, bool error)
{
    gtk_image_set_from_icon_name(icon, !any    ? "object-select-symbolic"
                                       : error ? "dialog-error-symbolic"
                                               : "dialog-warning-symbolic");
    gtk_widget_set_css_classes(GTK_WIDGET(icon), (const char *[]){!any    ? "success"
                                                                  : error ? "error"
                                                                          : "warning",
                                                                  NULL});
}

static void jump(GtkWidget *entry, PnProblemList *self)
{
    PnTarget target = *(PnTarget *)g_object_get_data(G_OBJECT(entry), "target");
    pn_workspace_select_target(self->workspace, target);
    const char *view = target.activity                 ? "moves"
                       : target.action || target.layer ? "pose"
                       : target.source                 ? "wardrobe"
                                                       : "moves";
    gtk_widget_activate_action(GTK_WIDGET(self), "win.view", "s", view);
}

static void add_entry(PnProblemList *self, const PnProblem *problem)
{
    g_autofree char *message = g_utf8_make_valid(problem->message, -1);
    GtkWidget *icon = g_object_new(GTK_TYPE_IMAGE, "valign", GTK_ALIGN_START, "pixel-size", 14, "accessible-role",
                                   GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    show_severity(GTK_IMAGE(icon), true, problem->severity == PN_ERROR);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_box_append(GTK_BOX(box), icon);
    gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_LABEL, "label", message, "xalign", 0.0, "wrap", TRUE,
                                              "wrap-mode", PANGO_WRAP_WORD_CHAR, "hexpand", TRUE, NULL));
    GtkWidget *entry = g_object_new(GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, NULL);
    pn_set_label(entry, message);
    g_object_set_data_full(G_OBJECT(entry), "target", g_memdup2(&problem->target, sizeof(PnTarget)), g_free);
    g_signal_connect(entry, "clicked", G_CALLBACK(jump), self);
    gtk_box_append(self->entries, entry);
}

static void show_more(PnProblemList *self);

// Errors come first.
static void show_entries(PnProblemList *self, const GPtrArray *problems)
{
    pn_unparent_children(GTK_WIDGET(self->entries));
    bool unfolded = gtk_toggle_button_get_active(self->toggle) && problems->len > 0;
    gtk_widget_set_visible(self->scroller, unfolded);
    guint shown = 0;
    for (int severity = PN_ERROR; unfolded && severity >= PN_WARNING; severity--) {
        for (guint i = 0; i < problems->len && shown < self->limit; i++) {
            const PnProblem *problem = problems->pdata[i];
            if ((int)problem->severity == severity) {
                add_entry(self, problem);
                shown++;
            }
        }
    }
    if (unfolded && shown < problems->len) {
        GtkWidget *more = gtk_button_new_with_label(_("Show More"));
        g_signal_connect_swapped(more, "clicked", G_CALLBACK(show_more), self);
        gtk_box_append(self->entries, more);
    }
}

static void refresh(GtkWidget *widget, PnChange changes G_GNUC_UNUSED)
{
    PnProblemList *self = PN_PROBLEM_LIST(widget);
    const GPtrArray *problems = pn_workspace_problems(self->workspace);
    guint count = problems->len;
    bool error = false;
    for (guint i = 0; i < count; i++)
        error |= ((const PnProblem *)problems->pdata[i])->severity == PN_ERROR;
    g_autofree char *summary =
        count ? g_strdup_printf(ngettext("%u problem", "%u problems", count), count) : g_strdup(_("No problems"));
    gtk_label_set_text(self->summary, summary);
    show_severity(self->icon, count > 0, error);
    show_entries(self, problems);
}

static void show_more(PnProblemList *self)
{
    self->limit += PAGE_SIZE;
    refresh(GTK_WIDGET(self), 0);
}

static void toggled(PnProblemList *self)
{
    self->limit = 0;
    show_more(self);
}

void pn_problem_list_toggle(PnProblemList *self)
{
    gtk_toggle_button_set_active(self->toggle, !gtk_toggle_button_get_active(self->toggle));
    gtk_widget_child_focus(GTK_WIDGET(self->entries), GTK_DIR_TAB_FORWARD);
}

GtkWidget *pn_problem_list_new(PnWorkspace *workspace)
{
    PnProblemList *self = g_object_new(PN_TYPE_PROBLEM_LIST, NULL);
    self->workspace = workspace;
    g_signal_connect_swapped(self->toggle, "toggled", G_CALLBACK(toggled), self);
    pn_watch(GTK_WIDGET(self), workspace, PN_CHANGE_PROBLEMS, refresh);
    return GTK_WIDGET(self);
}

static void pn_problem_list_class_init(PnProblemListClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_css_name(widget, "problems");
    gtk_widget_class_set_template_from_resource(widget, "/io/github/pantin/Pantin/window/problem-list.ui");
    gtk_widget_class_bind_template_child(widget, PnProblemList, toggle);
    gtk_widget_class_bind_template_child(widget, PnProblemList, icon);
    gtk_widget_class_bind_template_child(widget, PnProblemList, summary);
    gtk_widget_class_bind_template_child(widget, PnProblemList, scroller);
    gtk_widget_class_bind_template_child(widget, PnProblemList, entries);
}

static void pn_problem_list_init(PnProblemList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
