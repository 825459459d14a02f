#include <glib/gi18n.h>

#include "core/edit/layer-edit.h"
#include "core/workspace/pose/handles.h"
#include "core/workspace/pose/pose-picture.h"
#include "ui/common/widgets.h"
#include "ui/controls/control.h"
#include "ui/pose/panels.h"

static const PnDocument *document_of(const PnProperty *property)
{
    return pn_workspace_document(property->workspace);
}

static double get_scope(const PnProperty *property)
{
    return pn_workspace_scope(property->workspace);
}

static bool set_scope(const PnProperty *property, PnDocument *draft G_GNUC_UNUSED, double value,
                      GError **error G_GNUC_UNUSED)
{
    pn_workspace_set_scope(property->workspace, (PnScope)value);
    return true;
}

// Styles. A property's `index` is the PnStyle of its first component.

static PnStyle style_of(const PnProperty *property)
{
    return property->index + property->component;
}

static double get_style(const PnProperty *property)
{
    PnEditScope scope = pn_workspace_layer_scope(property->workspace);
    PnSeenLayer seen;
    pn_layer_seen(document_of(property), &scope, &seen);
    return seen.value[style_of(property)];
}

static bool set_style(const PnProperty *property, PnDocument *draft, double value, GError **error)
{
    PnEditScope scope = pn_workspace_layer_scope(property->workspace);
    if (pn_workspace_is_locked(property->workspace, scope.selection.layer))
        return pn_refuse(error, _("This layer is locked. Unlock it in the timeline to change it."));
    PnHandles handles;
    bool turns = property->index == PN_STYLE_ROTATION || property->index == PN_STYLE_SCALE_X;
    if (turns && value != get_style(property) && pn_handles_find(property->workspace, &handles))
        pn_handles_fix_pivot(&handles, draft, &scope);
    pn_style_set(draft, &scope, style_of(property), value);
    return true;
}

static bool style_is_overridden(const PnProperty *property)
{
    PnEditScope scope = pn_workspace_layer_scope(property->workspace);
    return pn_style_can_reset(document_of(property), &scope, style_of(property));
}

/// An edit of all actions changes the layer itself and leaves overrides alone, so there only the selection counts.
static bool style_is_mixed(const PnProperty *property)
{
    PnEditScope scope = pn_workspace_layer_scope(property->workspace);
    scope.scope = scope.scope == PN_SCOPE_ALL ? PN_SCOPE_SELECTION : scope.scope;
    return pn_style_is_mixed(document_of(property), &scope, style_of(property));
}

static void reset_style(const PnProperty *property, PnDocument *draft)
{
    PnEditScope scope = pn_workspace_layer_scope(property->workspace);
    PnSeenLayer seen;
    pn_layer_seen(document_of(property), &scope, &seen);
    // One click on a pair takes away one level: the pose's overrides first, and the layer's own values the next time.
    bool paired = property->index == PN_STYLE_OFFSET_X || property->index == PN_STYLE_SCALE_X ||
                  property->index == PN_STYLE_PIVOT_X;
    bool waits = paired && scope.scope == PN_SCOPE_ALL && !seen.overridden[style_of(property)] &&
                 seen.overridden[property->index + !property->component];
    if (!waits && !pn_workspace_is_locked(property->workspace, scope.selection.layer))
        pn_style_reset(draft, &scope, style_of(property));
}

static PnProperty style_property(PnWorkspace *workspace, PnStyle style, const char *label, const char *tooltip)
{
    return (PnProperty){workspace,
                        label,
                        tooltip,
                        &pn_locate_layer,
                        .field = pn_style_field(&pn_layer_schema, style),
                        .index = style,
                        .get = get_style,
                        .set = set_style,
                        .overridden = style_is_overridden,
                        .reset = reset_style,
                        .mixed = style_is_mixed};
}

void pn_layer_controls_add_placing(PnSection *section, PnWorkspace *workspace)
{
    pn_section_add(
        section, _("Edits reach"),
        pn_choice_control_new(
            &(PnProperty){workspace, _("Scope of layer edits"),
                          _("How far a change to this layer goes. “All actions” changes the layer itself; anything "
                            "narrower overrides it in those poses."),
                          .get = get_scope, .set = set_scope},
            pn_scope_names()));
    PnProperty offset = style_property(workspace, PN_STYLE_OFFSET_X, _("Layer offset"),
                                       _("Moves the picture right and down, in pixels. The character stays put."));
    pn_section_add(section, _("Offset"),
                   pn_vector_control_new(&offset, (const char *[]){_("Layer offset X"), _("Layer offset Y"), NULL}));
}

void pn_layer_controls_add_look(PnSection *section, PnWorkspace *workspace)
{
    PnProperty alpha = style_property(workspace, PN_STYLE_ALPHA, _("Layer alpha"), _("How solid the picture is"));
    PnProperty size = style_property(workspace, PN_STYLE_SCALE_X, _("Layer size"),
                                     _("The picture’s width and height, in percent of those drawn"));
    alpha.factor = size.factor = 100;
    alpha.step = size.step = 5;
    alpha.unit = size.unit = "%";
    pn_section_add(section, _("Alpha"), pn_number_control_new(&alpha));
    pn_section_add(section, _("Size"),
                   pn_vector_control_new(&size, (const char *[]){_("Layer width"), _("Layer height"), NULL}));

    PnProperty rotation =
        style_property(workspace, PN_STYLE_ROTATION, _("Layer rotation"), _("Turns the picture clockwise"));
    rotation.unit = "°";
    pn_section_add(section, _("Rotation"), pn_number_control_new(&rotation));
    PnProperty pivot =
        style_property(workspace, PN_STYLE_PIVOT_X, _("Layer pivot"),
                       _("What the picture turns, grows and flips about. Right-click the canvas to place it."));
    pn_section_add(section, _("Pivot"),
                   pn_vector_control_new(&pivot, (const char *[]){_("Layer pivot X"), _("Layer pivot Y"), NULL}));

    PnProperty across = style_property(workspace, PN_STYLE_FLIP_X, _("Flip layer across"), _("Swaps left and right"));
    PnProperty down = style_property(workspace, PN_STYLE_FLIP_Y, _("Flip layer down"), _("Swaps top and bottom"));
    GtkWidget *flips = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(flips), pn_check_control_new(&across, _("Horizontal")));
    gtk_box_append(GTK_BOX(flips), pn_check_control_new(&down, _("Vertical")));
    pn_section_add(section, _("Flip"), flips);

    PnProperty tint = style_property(workspace, PN_STYLE_TINT, _("Layer tint"),
                                     _("Multiplies the picture’s colours. White leaves them as drawn."));
    pn_section_add(section, _("Tint"), pn_colour_control_new(&tint));
}

// Draw order. A property's `index` is a PnOrderLevel, and places are shown from 1.

static double get_place(const PnProperty *property)
{
    return 1 + pn_order_place(document_of(property), pn_workspace_selection(property->workspace), property->index);
}

static bool set_place(const PnProperty *property, PnDocument *draft, double value, GError **error G_GNUC_UNUSED)
{
    PnEditScope scope = pn_workspace_layer_scope(property->workspace);
    pn_order_move(draft, &scope, property->index, (int)value - 1);
    return true;
}

static bool place_is_overridden(const PnProperty *property)
{
    return pn_order_is_overridden(document_of(property), pn_workspace_selection(property->workspace), property->index);
}

static void reset_place(const PnProperty *property, PnDocument *draft)
{
    PnEditScope scope = pn_workspace_layer_scope(property->workspace);
    pn_order_reset(draft, &scope, property->index);
}

static GtkWidget *order_control_new(PnWorkspace *workspace, PnOrderLevel level, const char *label, const char *tooltip)
{
    return pn_number_control_new(
        &(PnProperty){workspace, label, tooltip, &pn_locate_layer, .index = level, .minimum = 1,
                      .maximum = PN_MAX_LAYERS, .get = get_place, .set = set_place,
                      .overridden = level == PN_ORDER_DEFAULT ? NULL : place_is_overridden, .reset = reset_place});
}

// Anchors and mirrors

static bool set_follows(const PnProperty *property, PnDocument *draft, const char *anchor, GError **error G_GNUC_UNUSED)
{
    PnEditScope scope = pn_workspace_layer_scope(property->workspace);
    pn_layer_follow(draft, &scope, anchor);
    return true;
}

static void other_layers(const PnProperty *property, GPtrArray *names)
{
    PN_EACH(PnLayer, layer, document_of(property)->layers)
        if (layer != pn_workspace_layer(property->workspace))
            g_ptr_array_add(names, (char *)layer->name);
}

static bool set_mirror(const PnProperty *property, PnDocument *draft, double value, GError **error)
{
    if (pn_layer_set_mirror(draft, pn_workspace_selection(property->workspace), (PnMirror)value, NULL))
        return true;
    return pn_refuse(error, _("There is no other layer to swap with."));
}

static bool set_partner(const PnProperty *property, PnDocument *draft, const char *partner,
                        GError **error G_GNUC_UNUSED)
{
    pn_layer_set_mirror(draft, pn_workspace_selection(property->workspace), partner ? PN_MIRROR_SWAP : PN_MIRROR_FLIP,
                        partner);
    return true;
}

void pn_layer_controls_add_rules(PnSection *section, PnWorkspace *workspace)
{
    pn_section_add(section, _("Draw order"),
                   order_control_new(workspace, PN_ORDER_DEFAULT, _("Default draw order"),
                                     _("The layer’s usual place: 1 is at the back")));
    pn_section_add(section, _("This facing"),
                   order_control_new(workspace, PN_ORDER_FACING, _("Draw order in this facing"),
                                     _("Its place in this facing of every action: a shield goes behind when the "
                                       "character turns away")));
    pn_section_add(section, _("This pose"),
                   order_control_new(workspace, PN_ORDER_POSE, _("Draw order in this pose"),
                                     _("Its place in the selected frames, or as far as a narrower scope says")));
    pn_section_add(section, _("Follows"),
                   pn_name_control_new(&(PnProperty){workspace, _("Anchor that the layer follows"),
                                                     _("An anchor carries the layer, so that one hat rides the head "
                                                       "through every frame"),
                                                     &pn_locate_layer, pn_schema_field(&pn_layer_schema, "follows"),
                                                     .absent = _("No anchor"), .set_text = set_follows},
                                       NULL));
    pn_section_add(section, _("Mirrored"),
                   pn_choice_control_new(
                       &(PnProperty){workspace, _("Mirror rule"),
                                     _("What the layer does in a mirrored facing. Lettering should "
                                       "stay; a sword swaps with the shield to keep to its hand."),
                                     &pn_locate_layer, pn_schema_field(&pn_layer_schema, "mirror"), .set = set_mirror},
                       (const char *[]){_("Flips"), _("Stays unflipped"), _("Swaps with partner"), NULL}));
    pn_section_add(section, _("Partner"),
                   pn_name_control_new(&(PnProperty){workspace, _("Mirror partner"),
                                                     _("The layer that this one trades places with when mirrored"),
                                                     &pn_locate_layer, pn_schema_field(&pn_layer_schema, "partner"),
                                                     .absent = _("None"), .set_text = set_partner},
                                       other_layers));
}
