#include <glib/gi18n.h>

#include "ui/common/widgets.h"
#include "ui/controls/control.h"
#include "ui/pose/panels.h"

struct _PnMarkerPanel {
    AdwBin parent;
    PnWorkspace *workspace;
    PnMarkerTool *tool;
    PnSection *section;
    GtkWidget *menu_button, *box_rows[2];
};

PN_DEFINE_TEMPLATE_TYPE(PnMarkerPanel, pn_marker_panel, ADW_TYPE_BIN, "pose/marker-panel.ui", section, menu_button)

// Each property's `data` is the tool.

static PnMarker marker_of(const PnProperty *property)
{
    PnMarker marker = {0};
    if (!pn_marker_tool_selected(property->data, &marker))
        return marker;
    // The workspace may be that of the project's base.
    g_autoptr(GArray) markers =
        pn_markers_seen(pn_workspace_document(property->workspace), pn_workspace_selection(property->workspace));
    int index = pn_markers_find(markers, marker.key);
    return index < 0 ? (PnMarker){0} : g_array_index(markers, PnMarker, index);
}

static const void *find_marker(const PnProperty *property, const PnDocument *document)
{
    return marker_of(property).key.name ? document : NULL;
}

static const void *find_box(const PnProperty *property, const PnDocument *document)
{
    return marker_of(property).key.is_box ? document : NULL;
}

static const PnLocator locate_marker = {find_marker}, locate_box = {find_box};

static double get_scope(const PnProperty *property)
{
    return pn_marker_tool_edit_scope(property->data).scope;
}

static bool set_scope(const PnProperty *property, PnDocument *draft G_GNUC_UNUSED, double value,
                      GError **error G_GNUC_UNUSED)
{
    pn_marker_tool_set_scope(property->data, (PnScope)value);
    return true;
}

// Choosing one

/// Interned, and different for each marker of a pose.
static const char *title_of(PnMarkerKey key)
{
    g_autofree char *title = !key.is_box ? g_strdup_printf(_("Anchor: %s"), key.name)
                             : key.nth   ? g_strdup_printf(_("Box %u: %s"), key.nth + 1, key.name)
                                         : g_strdup_printf(_("Box: %s"), key.name);
    return pn_name(title);
}

static GArray *markers_of(const PnProperty *property)
{
    return pn_markers_seen(pn_workspace_document(property->workspace), pn_workspace_selection(property->workspace));
}

static void list_titles(const PnProperty *property, GPtrArray *titles)
{
    g_autoptr(GArray) markers = markers_of(property);
    for (guint index = 0; index < markers->len; index++)
        g_ptr_array_add(titles, (char *)title_of(g_array_index(markers, PnMarker, index).key));
}

static const char *get_title(const PnProperty *property)
{
    PnMarkerKey key = marker_of(property).key;
    return key.name ? title_of(key) : NULL;
}

static bool choose_title(const PnProperty *property, PnDocument *draft G_GNUC_UNUSED, const char *title,
                         GError **error G_GNUC_UNUSED)
{
    g_autoptr(GArray) markers = markers_of(property);
    PnMarker chosen = {0};
    for (guint index = 0; index < markers->len; index++)
        if (title_of(g_array_index(markers, PnMarker, index).key) == title)
            chosen = g_array_index(markers, PnMarker, index);
    pn_marker_tool_select(property->data, chosen.key);
    if (chosen.key.name)
        pn_marker_tool_take_up(property->data, &chosen);
    return true;
}

// Its values

static const char *get_name(const PnProperty *property)
{
    return marker_of(property).key.name;
}

static bool set_name(const PnProperty *property, PnDocument *draft, const char *name, GError **error)
{
    PnMarker marker = marker_of(property);
    PnEditScope scope = pn_marker_tool_edit_scope(property->data);
    if (!pn_marker_rename(draft, &scope, marker.key, name, error))
        return false;
    pn_marker_tool_select(property->data, (PnMarkerKey){marker.key.is_box, name});
    return true;
}

static double get_position(const PnProperty *property)
{
    return marker_of(property).edge[property->component];
}

static double get_size(const PnProperty *property)
{
    return marker_of(property).edge[property->component + 2] - get_position(property);
}

/// `index` is true for the size, here and below.
static bool edge_is_mixed(const PnProperty *property)
{
    PnEditScope scope = pn_marker_tool_edit_scope(property->data);
    const PnAction *action = pn_workspace_action(property->workspace);
    PnMarkerKey key = marker_of(property).key;
    double shown = property->get(property);
    PnSelection other = scope.selection;
    for (other.frame = 0; other.frame < action->frames.count; other.frame++) {
        if (!pn_scope_includes(&scope.selection, scope.scope, action, other.frame))
            continue;
        g_autoptr(GArray) markers = pn_markers_seen(pn_workspace_document(property->workspace), &other);
        int index = pn_markers_find(markers, key);
        const double *edge = index < 0 ? NULL : g_array_index(markers, PnMarker, index).edge + property->component;
        if (edge && (property->index ? edge[2] - edge[0] : edge[0]) != shown)
            return true;
    }
    return false;
}

/// The size moves only the far edge.
static bool set_edge(const PnProperty *property, PnDocument *draft, double value, GError **error G_GNUC_UNUSED)
{
    double by[PN_EDGE_COUNT] = {0};
    by[property->component + 2] = value - property->get(property);
    by[property->component] = property->index ? 0 : by[property->component + 2];
    PnEditScope scope = pn_marker_tool_edit_scope(property->data);
    pn_marker_move(draft, &scope, marker_of(property).key, by);
    return true;
}

static double get_kind(const PnProperty *property)
{
    return marker_of(property).kind;
}

static bool set_kind(const PnProperty *property, PnDocument *draft, double value, GError **error G_GNUC_UNUSED)
{
    PnMarker marker = marker_of(property);
    marker.kind = (PnBoxKind)value;
    PnEditScope scope = pn_marker_tool_edit_scope(property->data);
    pn_box_describe(draft, &scope, marker.key, &marker);
    return true;
}

// What carries it

static const char *anchor_title(const char *anchor)
{
    return title_of((PnMarkerKey){false, anchor});
}

static void list_carriers(const PnProperty *property, GPtrArray *titles)
{
    g_autoptr(GArray) markers = markers_of(property);
    bool is_box = marker_of(property).key.is_box;
    for (guint index = 0; is_box && index < markers->len; index++)
        if (!g_array_index(markers, PnMarker, index).key.is_box)
            g_ptr_array_add(titles, (char *)title_of(g_array_index(markers, PnMarker, index).key));
    pn_names_of_kind(pn_workspace_document(property->workspace), PN_REFERS_LAYER, titles);
}

static const char *get_carrier(const PnProperty *property)
{
    PnMarker marker = marker_of(property);
    return marker.follows ? anchor_title(marker.follows) : marker.layer;
}

static bool set_carrier(const PnProperty *property, PnDocument *draft, const char *title, GError **error G_GNUC_UNUSED)
{
    g_autoptr(GArray) markers = markers_of(property);
    const char *anchor = NULL;
    for (guint index = 0; index < markers->len; index++)
        if (anchor_title(g_array_index(markers, PnMarker, index).key.name) == title)
            anchor = g_array_index(markers, PnMarker, index).key.name;
    PnEditScope scope = pn_marker_tool_edit_scope(property->data);
    pn_marker_attach(draft, &scope, marker_of(property).key, anchor ? NULL : title, anchor);
    return true;
}

// The object

PnMarkerTool *pn_marker_panel_tool(PnMarkerPanel *self)
{
    return self->tool;
}

static void on_tool(PnMarkerPanel *self, GParamSpec *spec G_GNUC_UNUSED, PnCanvas *canvas)
{
    if (!pn_marker_tool_is_in_use(self->tool))
        return;
    for (guint row = 0; row < G_N_ELEMENTS(self->box_rows); row++)
        gtk_widget_set_visible(self->box_rows[row], !g_str_equal(pn_canvas_tool(canvas), "anchor"));
}

static void add_pair(PnMarkerPanel *self, const char *caption, GtkWidget *wide, GtkWidget *narrow)
{
    GtkBox *row = GTK_BOX(pn_section_add(self->section, caption, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 3)));
    gtk_widget_set_hexpand(wide, TRUE);
    gtk_widget_set_hexpand(narrow, FALSE);
    gtk_box_append(row, wide);
    gtk_box_append(row, narrow);
}

static void add_rows(PnMarkerPanel *self)
{
    PnWorkspace *workspace = self->workspace;
    pn_section_add(
        self->section, _("Edits reach"),
        pn_choice_control_new(&(PnProperty){workspace, _("Scope of anchor and box edits"),
                                            _("The poses in which an anchor or box is added, moved or deleted"),
                                            .data = self->tool, .get = get_scope, .set = set_scope},
                              pn_scope_names()));
    GtkWidget *choice =
        pn_name_control_new(&(PnProperty){workspace, _("Selected anchor or box"), .data = self->tool,
                                          .absent = _("Nothing"), .get_text = get_title, .set_text = choose_title},
                            list_titles);
    add_pair(self, _("Selected"), choice, self->menu_button);
    GtkWidget *name = pn_text_control_new(&(PnProperty){
        workspace, _("Anchor or box name"), _("What layers, events and the game know it by"), &locate_marker,
        pn_schema_field(&pn_anchor_schema, "name"), .data = self->tool, .get_text = get_name, .set_text = set_name});
    self->box_rows[1] =
        pn_choice_control_new(&(PnProperty){workspace, _("Box kind"),
                                            _("A hit box strikes the hurt boxes of others, and a guard box blocks it"),
                                            &locate_box, .data = self->tool, .get = get_kind, .set = set_kind},
                              (const char *[]){_("Hurt"), _("Hit"), _("Other"), _("Guard"), NULL});
    add_pair(self, _("Name"), name, self->box_rows[1]);
    pn_section_add(self->section, _("Position"),
                   pn_vector_control_new(&(PnProperty){workspace, _("Anchor or box position"),
                                                       _("Right and down from where the character stands"),
                                                       &locate_marker, .data = self->tool, .get = get_position,
                                                       .set = set_edge, .mixed = edge_is_mixed},
                                         (const char *[]){_("Anchor or box X"), _("Anchor or box Y"), NULL}));
    pn_section_add(self->section, _("Goes with"),
                   pn_name_control_new(&(PnProperty){workspace, _("What the anchor or box goes with"),
                                                     _("A layer carries it as it moves and turns. A box can ride an "
                                                       "anchor instead."),
                                                     &locate_marker, .data = self->tool, .absent = _("Nothing"),
                                                     .get_text = get_carrier, .set_text = set_carrier},
                                       list_carriers));
    self->box_rows[0] = pn_section_add(
        self->section, _("Size"),
        pn_vector_control_new(&(PnProperty){workspace, _("Box size"), NULL, &locate_box, .data = self->tool,
                                            .index = true, .minimum = 1, .maximum = PN_MAX_DISTANCE, .get = get_size,
                                            .set = set_edge, .mixed = edge_is_mixed},
                              (const char *[]){_("Box width"), _("Box height"), NULL}));
}

GtkWidget *pn_marker_panel_new(PnWorkspace *workspace, PnCanvas *canvas)
{
    PnMarkerPanel *self = g_object_new(pn_marker_panel_get_type(), NULL);
    self->workspace = workspace;
    self->tool = pn_keep(self, pn_marker_tool_new(workspace, canvas));
    add_rows(self);
    g_signal_connect_object(self->tool, "changed", G_CALLBACK(pn_controls_refresh), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(canvas, "notify::tool", G_CALLBACK(on_tool), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
