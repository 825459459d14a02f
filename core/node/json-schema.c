
#include "core/node/json-write.h"

/// The keys that have a form of their own.
static const char *const own_forms[][2] = {
    {"mirrored", "{\"type\": \"array\", \"items\": {\"type\": \"integer\", \"minimum\": 0, \"maximum\": 63}}"},
    {"ignoresCollision", "{\"type\": [\"boolean\", \"array\"], \"items\": {\"type\": \"string\"}}"},
};

static void describe_node(PnJsonWriter *writer, const PnSchema *schema);

static void put_members(PnJsonWriter *writer, const char *json)
{
    g_autoptr(JsonNode) parsed = json_from_string(json, NULL);
    g_autoptr(GList) keys = json_object_get_members(json_node_get_object(parsed));
    for (GList *key = keys; key; key = key->next) {
        pn_json_key(writer, key->data);
        pn_json_value(writer, json_object_get_member(json_node_get_object(parsed), key->data));
    }
}

/// null stands for the default wherever a key may be left out.
static void put_type(PnJsonWriter *writer, const PnField *field, const char *type)
{
    pn_json_key(writer, "type");
    if (field->required) {
        pn_json_text(writer, type);
        return;
    }
    pn_json_open(writer, '[', true);
    pn_json_text(writer, type);
    pn_json_text(writer, "null");
    pn_json_close(writer, ']');
}

static void put_range(PnJsonWriter *writer, const PnField *field)
{
    double minimum, maximum;
    pn_field_range(field, &minimum, &maximum);
    pn_put_number(writer, field->above ? "exclusiveMinimum" : "minimum", field->above ? field->minimum : minimum);
    pn_put_number(writer, "maximum", maximum);
}

static void describe_scalar(PnJsonWriter *writer, const PnField *field)
{
    if (field->kind == PN_FIELD_NUMBER || field->kind == PN_FIELD_INTEGER) {
        put_type(writer, field, field->kind == PN_FIELD_NUMBER ? "number" : "integer");
        put_range(writer, field);
    } else if (field->kind == PN_FIELD_CHOICE) {
        pn_put_open(writer, "enum", '[', true);
        for (const char *const *choice = field->choices; *choice; choice++)
            pn_json_text(writer, *choice);
        pn_json_text(writer, NULL);
        pn_json_close(writer, ']');
    } else {
        put_type(writer, field,
                 field->kind == PN_FIELD_BOOLEAN || field->kind == PN_FIELD_SWITCH ? "boolean" : "string");
        if (field->kind == PN_FIELD_COLOUR)
            pn_put_text(writer, "pattern", "^#[0-9a-fA-F]{6}$");
    }
}

static void describe_vector(PnJsonWriter *writer, const PnField *field)
{
    put_type(writer, field, "array");
    pn_put_number(writer, "minItems", field->length);
    pn_put_number(writer, "maxItems", field->length);
    pn_put_open(writer, "items", '{', true);
    pn_put_text(writer, "type", "number");
    put_range(writer, field);
    pn_json_close(writer, '}');
}

static const char *own_form(const PnField *field)
{
    for (guint i = 0; i < G_N_ELEMENTS(own_forms); i++)
        if (field->read && g_str_equal(field->key, own_forms[i][0]))
            return own_forms[i][1];
    return NULL;
}

static void describe_field(PnJsonWriter *writer, const PnField *field)
{
    if (field->kind == PN_FIELD_NODE) {
        describe_node(writer, field->schema);
        return;
    }
    pn_json_open(writer, '{', field->kind != PN_FIELD_LIST || own_form(field));
    if (own_form(field)) {
        put_members(writer, own_form(field));
    } else if (field->kind == PN_FIELD_LIST) {
        put_type(writer, field, "array");
        pn_json_key(writer, "items");
        describe_node(writer, field->schema);
    } else if (field->kind == PN_FIELD_MAP) {
        put_type(writer, field, "object");
        pn_json_key(writer, "additionalProperties");
        describe_field(writer, &field->schema->fields[1]);
    } else if (field->kind == PN_FIELD_VECTOR) {
        describe_vector(writer, field);
    } else {
        describe_scalar(writer, field);
    }
    pn_json_close(writer, '}');
}

/// A project that extends a base may leave these to it. No key of a scene has one of these names and is required.
static const char *const inheritable[] = {"actions", "frames", "steps", "path", NULL};
static const char *const needed_without_base =
    "{\"if\": {\"required\": [\"extends\"]}, \"else\": {\"required\": [\"actions\"], \"properties\": {"
    "\"actions\": {\"items\": {\"required\": [\"frames\"]}}, \"activities\": {\"items\": {\"required\": [\"steps\"]}},"
    "\"sources\": {\"items\": {\"required\": [\"path\"]}}}}}";

/// @param format NULL but for the file's outermost object
static void describe_object(PnJsonWriter *writer, const PnSchema *schema, const char *format)
{
    pn_put_text(writer, "type", "object");
    pn_put_open(writer, "required", '[', true);
    if (format) {
        pn_json_text(writer, "format");
        pn_json_text(writer, "version");
    }
    for (guint i = 0; i < schema->field_count; i++)
        if (schema->fields[i].required && !g_strv_contains(inheritable, schema->fields[i].key))
            pn_json_text(writer, schema->fields[i].key);
    pn_json_close(writer, ']');
    pn_put_open(writer, "properties", '{', false);
    if (format) {
        g_autofree char *heading = g_strdup_printf(
            "{\"format\": {\"const\": \"%s\"}, \"version\": {\"type\": \"integer\", \"minimum\": 1, \"maximum\": %d}}",
            format, PN_FORMAT_VERSION);
        put_members(writer, heading);
    }
    for (guint i = 0; i < schema->field_count; i++) {
        if (schema->fields[i].key) {
            pn_json_key(writer, schema->fields[i].key);
            describe_field(writer, &schema->fields[i]);
        }
    }
    if (schema->more_properties)
        put_members(writer, schema->more_properties);
    pn_json_close(writer, '}');
}

static void describe_node(PnJsonWriter *writer, const PnSchema *schema)
{
    if (schema->shorthand) {
        pn_json_open(writer, '{', false);
        pn_put_open(writer, "anyOf", '[', false);
        describe_field(writer, schema->fields);
    }
    pn_json_open(writer, '{', schema->field_count == 1);
    describe_object(writer, schema, NULL);
    pn_json_close(writer, '}');
    if (schema->shorthand) {
        pn_json_close(writer, ']');
        pn_json_close(writer, '}');
    }
}

char *pn_json_schema(const PnSchema *schema, const char *format)
{
    PnJsonWriter writer = {.text = g_string_new(NULL)};
    pn_json_open(&writer, '{', false);
    pn_put_text(&writer, "$schema", "https://json-schema.org/draft/2020-12/schema");
    pn_put_text(&writer, "title", format);
    describe_object(&writer, schema, format);
    if (pn_schema_find(schema, "extends"))
        put_members(&writer, needed_without_base);
    pn_json_close(&writer, '}');
    return g_string_free(writer.text, FALSE);
}
