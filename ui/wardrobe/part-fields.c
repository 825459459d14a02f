#include "ui/wardrobe/part-fields.h"

#include <glib/gi18n.h>

#include "core/document/references.h"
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

static const PnLocator locate_part = {find_part, edit_part};

static bool rename_part(const PnProperty *property, PnDocument *draft, const char *text, GError **error)
{
    return pn_document_rename(draft, PN_REFERS_PART, layer_name(property), pn_dressing_part(property->workspace)->name,
                              text, error);
}

static bool move_part(const PnProperty *property, PnDocument *draft, const char *text, GError **error)
{
    return pn_document_move_part(draft, layer_name(property), pn_dressing_part(property->workspace)->name, text, error);
}

static void offer_layers(const PnProperty *property, GPtrArray *names)
{
    pn_names_of_kind(pn_workspace_document(property->workspace), PN_REFERS_LAYER, names);
}

void pn_add_part_fields(PnSection *section, PnWorkspace *workspace)
{
    pn_section_add_suffix(section, pn_icon_button_new("user-trash-symbolic", _("Delete part"), "win.delete-part"));
    pn_section_add(
        section, _("Name"),
        pn_text_control_new(&(PnProperty){workspace, _("Name of the part"), .locator = &locate_part,
                                          .field = pn_schema_field(&pn_part_schema, "name"), .set_text = rename_part}));
    pn_section_add(section, _("Item"),
                   pn_text_control_new(&(PnProperty){
                       workspace, _("Item of the part"),
                       _("Parts of different layers with the same item, like a cape’s front and back, go on together"),
                       &locate_part, pn_schema_field(&pn_part_schema, "item"), .absent = _("Worn by itself")}));
    pn_section_add(section, _("In layer"),
                   pn_name_control_new(&(PnProperty){workspace, _("Layer of the part"),
                                                     _("Move the part to another layer, as one of its choices"),
                                                     &locate_part, .get_text = layer_name, .set_text = move_part},
                                       offer_layers));
}
