#include <glib/gi18n.h>

#include "ui/common/rows.h"
#include "ui/common/widgets.h"
#include "ui/sidebar/sidebar.h"

struct _PnProblemList {
    GtkBox parent;
    PnWorkspace *workspace;
    GtkToggleButton *toggle;
    GtkImage *icon;
    GtkLabel *summary;
    GtkWidget *scroller, *view;
    PnListModel *model; ///< by position, so the focus stays from one check to the next
};

PN_DEFINE_WIDGET_TYPE(PnProblemList, pn_problem_list, GTK_TYPE_BOX)

static void show_icon(GtkImage *icon, const char *name, const char *style)
{
    if (gtk_widget_has_css_class(GTK_WIDGET(icon), style))
        return;
    gtk_image_set_from_icon_name(icon, name);
    gtk_widget_set_css_classes(GTK_WIDGET(icon), (const char *[]){style, NULL});
}

static void show_severity(GtkImage *icon, const PnProblem *problem)
{
    if (problem->severity == PN_ERROR)
        show_icon(icon, "dialog-error-symbolic", "error");
    else
        show_icon(icon, "dialog-warning-symbolic", "warning");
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

// In a box, GTK would wrap each text a dozen times over to find its narrowest width; in a grid it does not.
static GtkWidget *entry_new(void *self, const PnItem *item G_GNUC_UNUSED)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 6, NULL);
    gtk_grid_attach(grid,
                    g_object_new(GTK_TYPE_IMAGE, "valign", GTK_ALIGN_START, "pixel-size", 14, "accessible-role",
                                 GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL),
                    0, 0, 1, 1);
    gtk_grid_attach(grid,
                    g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                 "attributes", pn_no_hyphens(), "width-chars", 10, "max-width-chars", 10, "hexpand",
                                 TRUE, NULL),
                    1, 0, 1, 1);
    GtkWidget *entry = g_object_new(GTK_TYPE_BUTTON, "child", grid, "has-frame", FALSE, NULL);
    g_signal_connect(entry, "clicked", G_CALLBACK(jump), self);
    return entry;
}

static void show_entry(void *self, GtkWidget *entry, const PnItem *item)
{
    const GPtrArray *problems = pn_workspace_problems(PN_PROBLEM_LIST(self)->workspace);
    if (!problems || item->position >= problems->len)
        return;
    const PnProblem *problem = problems->pdata[item->position];
    GtkWidget *grid = gtk_button_get_child(GTK_BUTTON(entry));
    GtkLabel *label = GTK_LABEL(gtk_widget_get_last_child(grid));
    g_autofree char *message = g_utf8_make_valid(problem->message, -1);
    if (!g_str_equal(gtk_label_get_text(label), message)) {
        gtk_label_set_text(label, message);
        pn_set_label(entry, message);
    }
    show_severity(GTK_IMAGE(gtk_widget_get_first_child(grid)), problem);
    g_object_set_data_full(G_OBJECT(entry), "target", g_memdup2(&problem->target, sizeof(PnTarget)), g_free);
}

static void refresh(PnProblemList *self)
{
    const GPtrArray *problems = pn_workspace_problems(self->workspace);
    if (!problems) {
        gtk_label_set_text(self->summary, _("Checking…"));
        show_icon(self->icon, "content-loading-symbolic", "dim-label");
    } else if (problems->len == 0) {
        gtk_label_set_text(self->summary, _("No problems"));
        show_icon(self->icon, "object-select-symbolic", "success");
    } else {
        pn_label_take_text(self->summary,
                           g_strdup_printf(ngettext("%u problem", "%u problems", problems->len), problems->len));
        show_severity(self->icon, problems->pdata[0]); // errors come first
    }
    guint count = problems && gtk_toggle_button_get_active(self->toggle) ? problems->len : 0;
    pn_list_model_set_count(self->model, count);
    gtk_widget_set_visible(self->scroller, count > 0);
}

void pn_problem_list_toggle(PnProblemList *self)
{
    gtk_toggle_button_set_active(self->toggle, !gtk_toggle_button_get_active(self->toggle));
    const PnItem *first = pn_list_model_item(self->model, 0);
    if (first && first->row)
        gtk_widget_grab_focus(first->row);
}

GtkWidget *pn_problem_list_new(PnWorkspace *workspace)
{
    static const PnRowKind kind = {entry_new, show_entry, 56, .recycled = true};
    PnProblemList *self = g_object_new(pn_problem_list_get_type(), NULL);
    self->workspace = workspace;
    self->model = pn_rows_bind(self->view, &kind, self);
    g_signal_connect_swapped(self->toggle, "toggled", G_CALLBACK(refresh), self);
    pn_watch(GTK_WIDGET(self), workspace, PN_CHANGE_PROBLEMS, refresh);
    return GTK_WIDGET(self);
}

static void pn_problem_list_class_init(PnProblemListClass *class)
{
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "problems");
    PN_TEMPLATE(class, PnProblemList, "sidebar/problem-list.ui", toggle, icon, summary, scroller, view);
}
