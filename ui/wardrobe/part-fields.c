#include "ui/wardrobe/part-fields.h"

#include <glib/gi18n.h>

#include "core/document/references.h"
#include "core/edit/palettes.h"
#include "core/edit/wardrobe.h"
#include "core/workspace/wardrobe/dressing.h"
#include "ui/common/widgets.h"
#include "ui/controls/control.h"

static const char *layer_name(const PnProperty *property)
{
    return pn_selection_layer(pn_workspace_selection(property->workspace), pn_workspace_document(property->workspace))
        ->name;
}

static bool rename_layer(const PnProperty *property, PnDocument *draft, const char *text, GError **error)
{
    return pn_document_rename(draft, PN_REFERS_LAYER, NULL, layer_name(property), text, error);
}

void pn_add_layer_fields(PnSection *section, PnWorkspace *workspace)
{
    pn_section_add_suffix(section, pn_icon_button_new("document-new-symbolic", _("Add an empty part"), "win.add-part"));
    pn_section_add_suffix(section, pn_icon_button_new("user-trash-symbolic", _("Delete layer"), "win.delete-layer"));
    pn_section_add(section, _("Name"),
                   pn_text_control_new(&(PnProperty){workspace, _("Name of the layer"), .locator = &pn_locate_layer,
                                                     .get_text = layer_name, .set_text = rename_layer}));
}

static const void *find_part(const PnProperty *property, const PnDocument *document G_GNUC_UNUSED)
{
    return pn_dressing_part(property->workspace);
}

static void *edit_part(const PnProperty *property, PnDocument *draft)
{
    PnLayer *layer = pn_selection_edit_layer(pn_workspace_selection(property->workspace), draft);
    return PN_EDIT(layer->parts, pn_list_find_id(&layer->parts.any, pn_dressing_part(property->workspace)->node.id));
}

const PnLocator pn_locate_part = {find_part, edit_part};

static bool rename_part(const PnProperty *property, PnDocument *draft, const char *text, GError **error)
{
    return pn_document_rename(draft, PN_REFERS_PART, layer_name(property), pn_dressing_part(property->workspace)->name,
                              text, error);
}

static bool set_item(const PnProperty *property, PnDocument *draft, const char *text, GError **error G_GNUC_UNUSED)
{
    PnPart *part = pn_locate_part.edit(property, draft);
    const char *from = part->item;
    part->item = text;
    pn_document_follow_item(draft, from, text ? text : part->name);
    return true;
}

static bool move_part(const PnProperty *property, PnDocument *draft, const char *text, GError **error)
{
    return pn_document_move_part(draft, layer_name(property), pn_dressing_part(property->workspace)->name, text, error);
}

static void offer_layers(const PnProperty *property, GPtrArray *names)
{
    pn_names_of_kind(pn_workspace_document(property->workspace), PN_REFERS_LAYER, names);
}

/// Those of the other layers.
static void offer_other_layers(const PnProperty *property, GPtrArray *names)
{
    offer_layers(property, names);
    g_ptr_array_remove(names, (char *)layer_name(property));
}

void pn_add_part_fields(PnSection *section, PnWorkspace *workspace)
{
    pn_section_add_suffix(section, pn_icon_button_new("user-trash-symbolic", _("Delete part"), "win.delete-part"));
    pn_section_add(
        section, _("Name"),
        pn_text_control_new(&(PnProperty){workspace, _("Name of the part"), .locator = &pn_locate_part,
                                          .field = pn_schema_field(&pn_part_schema, "name"), .set_text = rename_part}));
    pn_section_add(section, _("Item"),
                   pn_text_control_new(&(PnProperty){
                       workspace, _("Item of the part"),
                       _("Parts of different layers with the same item, like a cape’s front and back, go on together"),
                       &pn_locate_part, pn_schema_field(&pn_part_schema, "item"), .absent = _("Worn by itself"),
                       .set_text = set_item}));
    pn_section_add(section, _("In layer"),
                   pn_name_control_new(&(PnProperty){workspace, _("Layer of the part"),
                                                     _("Move the part to another layer, as one of its choices"),
                                                     &pn_locate_part, .get_text = layer_name, .set_text = move_part},
                                       offer_layers));
}

// Wearing rules

static void offer_tags(const PnProperty *property, GPtrArray *names)
{
    PN_EACH(PnLayer, layer, pn_workspace_document(property->workspace)->layers) {
        PN_EACH(PnPart, part, layer->parts) {
            PN_EACH(PnName, tag, part->tags)
                g_ptr_array_add(names, (char *)tag->name);
            PN_EACH(PnName, need, part->needs)
                g_ptr_array_add(names, (char *)need->name);
        }
    }
}

/// A part has one place, so either of the two fields clears the other.
static bool set_place(const PnProperty *property, PnDocument *draft, const char *text, GError **error G_GNUC_UNUSED)
{
    pn_part_set_place(edit_part(property, draft), text, g_str_equal(property->field->key, "inFrontOf"));
    return true;
}

static PnProperty rule(PnWorkspace *workspace, const char *key, const char *label, const char *tooltip,
                       const char *absent)
{
    return (PnProperty){workspace,       label, tooltip, &pn_locate_part, pn_schema_field(&pn_part_schema, key),
                        .absent = absent};
}

void pn_add_rule_fields(PnSection *section, PnWorkspace *workspace)
{
    PnProperty property = rule(workspace, "hides", _("Layers that the part hides"),
                               _("These layers are not drawn while it is worn, as hair under a helmet"), _("Nothing"));
    pn_section_add(section, _("Hides"), pn_names_control_new(&property, offer_other_layers, NULL));
    property = rule(workspace, "tags", _("Tags of the part"),
                    _("What it is, such as a child’s body, for other parts to need"), _("None"));
    pn_section_add(section, _("Tags"), pn_names_control_new(&property, offer_tags, _("New tag")));
    property = rule(workspace, "needs", _("Tags that the part needs"),
                    _("A random NPC wears it only if its other parts have all these tags"), _("Nothing"));
    pn_section_add(section, _("Needs"), pn_names_control_new(&property, offer_tags, NULL));
    property = rule(workspace, "offset", _("Part offset"), _("Moves this part alone, in every pose"), NULL);
    pn_section_add(section, _("Offset"),
                   pn_vector_control_new(&property, (const char *[]){_("Part offset X"), _("Part offset Y"), NULL}));
    const char *place = _("Draws this part beside another layer, and not in its own layer’s place");
    property = rule(workspace, "behind", _("Layer that the part is behind"), place, "—");
    property.set_text = set_place;
    pn_section_add(section, _("Behind"), pn_name_control_new(&property, offer_other_layers));
    property = rule(workspace, "inFrontOf", _("Layer that the part is in front of"), place, "—");
    property.set_text = set_place;
    pn_section_add(section, _("In front of"), pn_name_control_new(&property, offer_other_layers));
}
