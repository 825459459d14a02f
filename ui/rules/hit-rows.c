#include <glib/gi18n.h>

#include "core/moves/input-edit.h"
#include "ui/common/widgets.h"
#include "ui/rules/rules.h"

G_DECLARE_FINAL_TYPE(PnHitRows, pn_hit_rows, PN, HIT_ROWS, GtkBox)
struct _PnHitRows {
    GtkBox parent;
    PnWorkspace *workspace;
    PnMarkerTool *tool;
    PnSection *hit;
    GtkWidget *item, *own[2];
    GtkCheckButton *everywhere;
};
G_DEFINE_FINAL_TYPE(PnHitRows, pn_hit_rows, GTK_TYPE_BOX)

static void pn_hit_rows_class_init(PnHitRowsClass *class G_GNUC_UNUSED)
{
}

static void pn_hit_rows_init(PnHitRows *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
}

// Each property's `data` is the rows.

static PnMarkerKey selected_key(PnHitRows *self)
{
    PnMarker marker = {0};
    pn_marker_tool_selected(self->tool, &marker);
    return marker.key;
}

static const void *find_box(const PnProperty *property, const PnDocument *document)
{
    return pn_box_seen(document, pn_workspace_selection(property->workspace), selected_key(property->data));
}

static const PnLocator locate_box = {find_box};

static bool store(const PnProperty *property, PnDocument *draft, const PnBox *changed)
{
    PnHitRows *self = property->data;
    PnEditScope scope = pn_marker_tool_edit_scope(self->tool);
    if (gtk_check_button_get_active(self->everywhere))
        scope.scope = MAX(scope.scope, PN_SCOPE_FACINGS);
    pn_box_set_field(draft, &scope, selected_key(self), property->field, changed);
    return true;
}

static bool set_number(const PnProperty *property, PnDocument *draft, double value, GError **error G_GNUC_UNUSED)
{
    PnBox changed = *(const PnBox *)find_box(property, draft);
    pn_field_set_number(property->field, &changed, property->component, value);
    return store(property, draft, &changed);
}

static bool set_text(const PnProperty *property, PnDocument *draft, const char *text, GError **error G_GNUC_UNUSED)
{
    PnBox changed = {0};
    pn_field_set_text(property->field, &changed, text);
    return store(property, draft, &changed);
}

/// Whether setting it for the whole action would wipe out another value.
static bool is_mixed(const PnProperty *property)
{
    const PnBox *shown = find_box(property, pn_workspace_document(property->workspace));
    if (!gtk_check_button_get_active(((PnHitRows *)property->data)->everywhere) ||
        property->field->kind == PN_FIELD_TEXT)
        return false;
    PN_EACH(PnFrame, frame, pn_workspace_action(property->workspace)->frames)
        PN_EACH(PnPose, pose, frame->poses) {
            const PnBox *box = pn_list_get(&pose->boxes.any, shown->name);
            if (box && pn_field_number(property->field, box, property->component) !=
                           pn_field_number(property->field, shown, property->component))
                return true;
        }
    return false;
}

static void list_items(const PnProperty *property, GPtrArray *names)
{
    const PnDocument *document = pn_workspace_document(property->workspace);
    const char *item = pn_property_text(property);
    pn_item_names(document, names);
    PN_EACH(PnLayer, layer, document->layers)
        if (item && pn_list_get(&layer->parts.any, item) && !g_ptr_array_find(names, item, NULL))
            g_ptr_array_add(names, (char *)item);
}

/// `index` is true for boxes, and false for anchors.
static PnMarkersOrigin origin_of(const PnProperty *property)
{
    return pn_markers_origin(pn_workspace_document(property->workspace), pn_workspace_selection(property->workspace),
                             property->index);
}

static double get_own(const PnProperty *property)
{
    return origin_of(property) == PN_MARKERS_OWN;
}

static bool set_own(const PnProperty *property, PnDocument *draft, double on, GError **error G_GNUC_UNUSED)
{
    pn_markers_set_own(draft, pn_workspace_selection(property->workspace), property->index, on != 0);
    return true;
}

static void refresh(PnHitRows *self)
{
    const PnDocument *document = pn_workspace_document(self->workspace);
    PnProperty property = {self->workspace, .data = self};
    const PnBox *box = find_box(&property, document);
    bool hits = box && box->kind == PN_BOX_HIT;
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    if (box)
        pn_item_names(document, items);
    gtk_widget_set_visible(GTK_WIDGET(self->hit), hits);
    gtk_widget_set_visible(self->item, box && (box->item || items->len > 0));
    gtk_widget_set_visible(GTK_WIDGET(self->everywhere), hits || gtk_widget_get_visible(self->item));
    bool is_mirrored = origin_of(&property) != PN_MARKERS_UNMIRRORED && selected_key(self).name;
    for (int boxes = 0; boxes < 2; boxes++)
        gtk_widget_set_visible(self->own[boxes], is_mirrored && boxes == (box != NULL));
    pn_controls_refresh(GTK_WIDGET(self));
}

static PnProperty setting(PnHitRows *self, const char *key, const char *label, const char *tooltip, PnDisplay display)
{
    return (PnProperty){self->workspace,
                        label,
                        tooltip,
                        &locate_box,
                        pn_schema_field(&pn_box_schema, key),
                        .data = self,
                        .display = display,
                        .set = set_number,
                        .set_text = set_text,
                        .mixed = is_mixed};
}

static GtkWidget *pair_new(GtkWidget *lands, GtkWidget *blocked)
{
    GtkWidget *row = pn_row_new(lands, blocked, NULL);
    g_object_set(row, "homogeneous", true, "spacing", 10, NULL);
    return row;
}

/// A field with no step buttons, since two stand side by side.
static GtkWidget *narrow_new(PnProperty property)
{
    return pn_vector_control_new(&property, (const char *[]){property.label, NULL});
}

static GtkWidget *knockback_new(PnProperty property, const char *away, const char *up)
{
    property.step = 10;
    property.tooltip = _("In pixels a second: away from the attacker, and up. Only a victim with a body is moved.");
    return pn_vector_control_new(&property, (const char *[]){away, up, NULL});
}

static void add_hit(PnHitRows *self)
{
    PnSection *hit = self->hit = pn_section_append(GTK_BOX(self), NULL);
    gtk_widget_add_css_class(
        pn_section_add(hit, "", pair_new(pn_caption_new(_("Lands")), pn_caption_new(_("Blocked")))), "heading");
    pn_section_add(
        hit, _("Damage"),
        pair_new(narrow_new(setting(self, "damage", _("Box damage"), _("The health that a hit takes"), 0)),
                 narrow_new(setting(self, "chip", _("Chip damage"), _("The health that it takes all the same"), 0))));
    const char *stun = _("How long the victim cannot act after the hit stop, in the same unit");
    pn_section_add(hit, _("Stun"),
                   pair_new(narrow_new(setting(self, "stun", _("Stun"), stun, PN_DISPLAY_DURATION)),
                            narrow_new(setting(self, "blockStun", _("Block stun"), stun, PN_DISPLAY_DURATION))));
    pn_section_add(hit, _("Knockback"),
                   pair_new(knockback_new(setting(self, "knockback", _("Knockback"), NULL, 0), _("Knockback away"),
                                          _("Knockback up")),
                            knockback_new(setting(self, "blockKnockback", _("Block knockback"), NULL, 0),
                                          _("Block knockback away"), _("Block knockback up"))));
    PnProperty stop =
        setting(self, "hitStop", _("Hit stop"), _("How long both stand still, blocked or not"), PN_DISPLAY_DURATION);
    pn_section_add(hit, _("Hit stop"), pn_number_control_new(&stop));
    PnProperty reaction = setting(self, "reaction", _("Hit reaction"),
                                  _("The kind of collision that the victim gets, such as “launch” for a launcher"), 0);
    reaction.absent = "hit";
    pn_section_add(hit, _("Reaction"), pn_suggesting_control_new(&reaction, pn_suggest_collisions, NULL));
}

GtkWidget *pn_hit_rows_new(PnWorkspace *workspace, PnMarkerTool *tool)
{
    PnHitRows *self = g_object_new(pn_hit_rows_get_type(), NULL);
    self->workspace = workspace;
    self->tool = pn_keep(self, tool);
    PnSection *general = pn_section_append(GTK_BOX(self), NULL);
    for (int boxes = 0; boxes < 2; boxes++) {
        PnProperty own = {workspace,
                          boxes ? _("Own boxes in this facing") : _("Own anchors in this facing"),
                          _("Throughout this action, edit them here without changing the facing that this one mirrors"),
                          &pn_locate_frame,
                          .index = boxes,
                          .get = get_own,
                          .set = set_own};
        self->own[boxes] = pn_section_add(general, NULL, pn_check_control_new(&own, own.label));
    }
    PnProperty item = setting(self, "item", _("Item of the box"), _("The box is there only while this is worn"), 0);
    item.absent = _("Anything");
    self->item = pn_section_add(general, _("Wearing"), pn_name_control_new(&item, list_items));
    add_hit(self);
    self->everywhere = g_object_new(
        GTK_TYPE_CHECK_BUTTON, "label", _("Set for the whole action"), "active", true, "tooltip-text",
        _("Change the box of this name in every frame and facing of the action, and not only where edits reach"), NULL);
    pn_section_add(pn_section_append(GTK_BOX(self), NULL), NULL, GTK_WIDGET(self->everywhere));
    g_signal_connect_swapped(self->everywhere, "toggled", G_CALLBACK(pn_controls_refresh), self);
    g_signal_connect_object(tool, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    pn_watch(GTK_WIDGET(self), workspace, PN_CHANGE_DOCUMENT | PN_CHANGE_SELECTION, refresh);
    return GTK_WIDGET(self);
}
