#include "ui/pose/inspector.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "ui/common/keys.h"
#include "ui/common/section.h"
#include "ui/common/widgets.h"

typedef struct {
    const char *name;
    PnSubject subject;
    const char *title;
} Page;

static const Page tabs[] = {
    {"tool"}, {"frame", PN_SUBJECT_FRAME}, {"action", PN_SUBJECT_ACTION}, {"character", PN_SUBJECT_CHARACTER}};
enum { TAB_TOOL, TAB_FRAME };

/// What the first tab stands for with each tool. The first row is for the tools that have none.
static const Page tools[] = {
    {"layer", PN_SUBJECT_LAYER, N_("Layer")},    {"joint", PN_SUBJECT_JOINT, N_("Joint")},
    {"anchor", PN_SUBJECT_MARKER, N_("Anchor")}, {"hurt-box", PN_SUBJECT_MARKER, N_("Box")},
    {"hit-box", PN_SUBJECT_MARKER, N_("Box")},   {"bone", PN_SUBJECT_JOINT, N_("Joint")},
    {"foot", PN_SUBJECT_FEET, N_("Feet")},
};

struct _PnInspector {
    GtkBox parent;
    GtkLabel *tool_title;
    GtkScrolledWindow *scroller;
    GtkBox *panels;

    PnWorkspace *workspace;
    PnCanvas *canvas;
    const Page *tool;
    guint tab;
    PnId layer; ///< the one that was selected
};

PN_DEFINE_WIDGET_TYPE(PnInspector, pn_inspector, GTK_TYPE_BOX)

enum { PROP_INSPECT = 1 };

static bool is_wanted(PnInspector *self, GtkWidget *holder)
{
    PnSubject subject = self->tab == TAB_TOOL ? self->tool->subject : tabs[self->tab].subject;
    return GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(holder), "pn-subjects")) & subject;
}

static void show_tab(PnInspector *self, guint tab)
{
    self->tab = tab;
    gtk_label_set_text(self->tool_title, _(self->tool->title));
    for (GtkWidget *holder = gtk_widget_get_first_child(GTK_WIDGET(self->panels)); holder;
         holder = gtk_widget_get_next_sibling(holder)) {
        if (gtk_widget_get_visible(holder) != is_wanted(self, holder))
            gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
        gtk_widget_set_visible(holder, is_wanted(self, holder));
    }
    g_object_notify(G_OBJECT(self), "inspect");
}

static void follow_tool(PnInspector *self)
{
    const char *name = pn_canvas_tool(self->canvas);
    self->tool = tools;
    for (guint index = 0; index < G_N_ELEMENTS(tools); index++)
        if (g_str_equal(name, tools[index].name))
            self->tool = &tools[index];
    show_tab(self, g_str_equal(name, "path") || g_str_equal(name, "arc") ? TAB_FRAME : TAB_TOOL);
}

static void follow_selection(PnInspector *self, PnChange changes)
{
    PnId layer = pn_workspace_selection(self->workspace)->layer;
    if (changes & PN_CHANGE_OPENED || (layer != self->layer && !(changes & PN_CHANGE_DOCUMENT)))
        follow_tool(self);
    self->layer = layer;
}

GtkWidget *pn_inspector_add(PnInspector *self, GtkWidget *panel, PnSubject subjects)
{
    // The holder leaves the panel free to hide itself.
    GtkWidget *holder = g_object_new(ADW_TYPE_BIN, "child", panel, NULL);
    g_object_set_data(G_OBJECT(holder), "pn-subjects", GUINT_TO_POINTER(subjects));
    gtk_widget_set_visible(holder, is_wanted(self, holder));
    gtk_box_append(self->panels, holder);
    return panel;
}

PnInspector *pn_inspector_new(PnWorkspace *workspace, PnCanvas *canvas)
{
    static const char *const keys[][2] = {
        {"<Shift>n", "win.add-layer"},
        {"<Shift>p", "win.rename-layer"},
        {"i", "win.choose-picture"},
        {"<Control>bracketright", "win.restack-layer(1)"},
        {"<Control>bracketleft", "win.restack-layer(-1)"},
        {"p", "win.frame-duration"},
        {"k", "win.make-key"},
        {"<Shift>k", "win.remove-key"},
        {"<Alt>k", "win.add-in-betweens"},
        {"<Control><Shift>c", "win.copy-pose"},
        {"<Control><Shift>v", "win.paste-pose"},
        {"<Control><Alt>v", "win.paste-pose-mirrored"},
        {"<Shift>a", "win.track-anchor"},
        {"d", "win.step-doubt(1)"},
        {"<Shift>d", "win.step-doubt(-1)"},
        {"<Shift>b", "win.fit-box"},
    };
    PnInspector *self = g_object_new(pn_inspector_get_type(), "width-request", PN_INSPECTOR_WIDTH, NULL);
    self->workspace = workspace;
    self->canvas = canvas;
    self->tool = tools;
    for (guint index = 0; index < G_N_ELEMENTS(keys); index++)
        pn_keys_bind(GTK_WIDGET(self), keys[index][0], keys[index][1]);
    g_signal_connect_object(canvas, "notify::tool", G_CALLBACK(follow_tool), self, G_CONNECT_SWAPPED);
    pn_watch(GTK_WIDGET(self), workspace, PN_CHANGE_SELECTION, follow_selection);
    return self;
}

static void get_property(GObject *object, guint id G_GNUC_UNUSED, GValue *value, GParamSpec *spec G_GNUC_UNUSED)
{
    g_value_set_string(value, tabs[PN_INSPECTOR(object)->tab].name);
}

static void set_property(GObject *object, guint id G_GNUC_UNUSED, const GValue *value, GParamSpec *spec G_GNUC_UNUSED)
{
    for (guint tab = 0; tab < G_N_ELEMENTS(tabs); tab++)
        if (g_strcmp0(g_value_get_string(value), tabs[tab].name) == 0)
            show_tab(PN_INSPECTOR(object), tab);
}

static void pn_inspector_class_init(PnInspectorClass *class)
{
    GObjectClass *object = G_OBJECT_CLASS(class);
    object->get_property = get_property;
    object->set_property = set_property;
    g_object_class_install_property(
        object, PROP_INSPECT,
        g_param_spec_string("inspect", NULL, NULL, "tool", G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY));
    PN_TEMPLATE(class, PnInspector, "pose/inspector.ui", tool_title, scroller, panels);
}
