#include "ui/scene/scene-stage.h"

#include <glib/gi18n.h>

static const void *find(const PnProperty *property, const PnDocument *document G_GNUC_UNUSED)
{
    const PnNode *node = pn_scene_editor_selected(property->data);
    for (guint i = 0; node && i < node->schema->field_count; i++)
        if (&node->schema->fields[i] == property->field)
            return node;
    return NULL;
}

static const PnLocator locate_selected = {find};

void pn_scene_property_commit(const PnProperty *property, PnScene *draft)
{
    // Translators: an undo step; %s is the name of a setting
    g_autofree char *label = g_strdup_printf(_("Change %s"), property->label);
    const void *gesture =
        property->field->kind <= PN_FIELD_PATH || property->field->kind == PN_FIELD_BOOLEAN ? NULL : property->field;
    pn_scene_editor_commit(property->data, draft, label, gesture, pn_scene_editor_selected(property->data)->id);
}

static double get_number(const PnProperty *property)
{
    return pn_field_number(property->field, find(property, NULL), property->component);
}

static bool set_number(const PnProperty *property, PnDocument *document G_GNUC_UNUSED, double value,
                       GError **error G_GNUC_UNUSED)
{
    PnScene *draft = pn_scene_editor_draft(property->data);
    void *node = pn_scene_edit(draft, pn_scene_editor_selected(property->data)->id);
    // A vector is absent whole or not at all.
    for (guint i = 0; property->field->kind == PN_FIELD_VECTOR && i < property->field->length; i++)
        if (isnan(value) || isnan(pn_field_number(property->field, node, i)))
            pn_field_set_number(property->field, node, i, isnan(value) ? NAN : 0);
    pn_field_set_number(property->field, node, property->component, value);
    pn_scene_property_commit(property, draft);
    return true;
}

static const char *get_text(const PnProperty *property)
{
    return pn_field_text(property->field, find(property, NULL));
}

static bool set_text(const PnProperty *property, PnDocument *document G_GNUC_UNUSED, const char *text,
                     GError **error G_GNUC_UNUSED)
{
    PnScene *draft = pn_scene_editor_draft(property->data);
    pn_field_set_text(property->field, pn_scene_edit(draft, pn_scene_editor_selected(property->data)->id), text);
    pn_scene_property_commit(property, draft);
    return true;
}

PnProperty pn_scene_property(PnSceneEditor *editor, const PnSchema *schema, const char *key, const char *label,
                             const char *tooltip)
{
    return (PnProperty){
        .workspace = pn_scene_editor_workspace(editor),
        .label = label,
        .tooltip = tooltip,
        .locator = &locate_selected,
        .field = pn_schema_field(schema, key),
        .data = editor,
        .get = get_number,
        .set = set_number,
        .get_text = get_text,
        .set_text = set_text,
    };
}
