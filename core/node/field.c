// Reading, writing and judging one field of a node, from its description.
#include <glib/gi18n.h>
#include <string.h>

#include "core/limits.h"
#include "core/node/node.h"

const PnField *pn_schema_find(const PnSchema *schema, const char *key)
{
    for (guint i = 0; i < schema->field_count; i++)
        if (g_strcmp0(schema->fields[i].key, key) == 0)
            return &schema->fields[i];
    return NULL;
}

const PnField *pn_schema_field(const PnSchema *schema, const char *key)
{
    const PnField *field = pn_schema_find(schema, key);
    if (!field)
        g_error("there is no field called %s", key);
    return field;
}

PnList pn_field_children(const PnField *field, const void *node)
{
    void *address = pn_field_address(field, node);
    if (field->kind == PN_FIELD_LIST || field->kind == PN_FIELD_MAP)
        return *(PnList *)address;
    if (field->kind == PN_FIELD_NODE && *(const void **)address)
        return (PnList){address, 1};
    return (PnList){0};
}

double pn_field_number(const PnField *field, const void *node, guint component)
{
    const void *address = pn_field_address(field, node);
    if (field->kind == PN_FIELD_INTEGER || field->kind == PN_FIELD_CHOICE)
        return *(const int *)address;
    if (field->kind == PN_FIELD_BOOLEAN)
        return *(const bool *)address;
    return ((const double *)address)[component];
}

void pn_field_set_number(const PnField *field, void *node, guint component, double value)
{
    void *address = pn_field_address(field, node);
    if (field->kind == PN_FIELD_INTEGER || field->kind == PN_FIELD_CHOICE)
        *(int *)address = (int)lround(value);
    else if (field->kind == PN_FIELD_BOOLEAN)
        *(bool *)address = value != 0;
    else
        ((double *)address)[component] = value;
}

const char *pn_field_text(const PnField *field, const void *node)
{
    return *(const char **)pn_field_address(field, node);
}

void pn_field_set_text(const PnField *field, void *node, const char *text)
{
    *(const char **)pn_field_address(field, node) = pn_name(text);
}

static bool children_equal(PnList a, PnList b)
{
    if (a.count != b.count)
        return false;
    for (guint i = 0; i < a.count; i++)
        if (!pn_node_equal(a.at[i], b.at[i]))
            return false;
    return true;
}

bool pn_field_equal(const PnField *field, const void *node, const void *other)
{
    switch (field->kind) {
    case PN_FIELD_TEXT:
    case PN_FIELD_PATH:
        return pn_field_text(field, node) == (other ? pn_field_text(field, other) : NULL);
    case PN_FIELD_NODE:
    case PN_FIELD_LIST:
    case PN_FIELD_MAP:
        return children_equal(pn_field_children(field, node), other ? pn_field_children(field, other) : (PnList){0});
    case PN_FIELD_CUSTOM:
        return other && memcmp(pn_field_address(field, node), pn_field_address(field, other), field->length) == 0;
    default:
        for (guint i = 0; i < MAX(field->length, 1); i++) {
            double a = pn_field_number(field, node, i), b = other ? pn_field_number(field, other, i) : field->fallback;
            if (a != b && !(isnan(a) && isnan(b)))
                return false;
        }
        return true;
    }
}

static void stated_range(const PnField *field, double *minimum, double *maximum)
{
    *minimum = 0;
    if (field->kind == PN_FIELD_BOOLEAN || field->kind == PN_FIELD_SWITCH) {
        *maximum = 1;
    } else if (field->kind == PN_FIELD_COLOUR) {
        *maximum = PN_WHITE;
    } else if (field->kind == PN_FIELD_CHOICE) {
        *minimum = MIN(field->fallback, 0);
        *maximum = g_strv_length((char **)field->choices) - 1;
    } else {
        bool stated = field->minimum != 0 || field->maximum != 0;
        *minimum = stated ? field->minimum : -PN_MAX_DISTANCE;
        *maximum = stated ? field->maximum : PN_MAX_DISTANCE;
    }
}

void pn_field_range(const PnField *field, double *minimum, double *maximum)
{
    stated_range(field, minimum, maximum);
    if (field->above)
        *minimum += 0.01;
}

static bool refuse(GError **error, const char *format, double bound)
{
    g_autofree char *number = g_strdup_printf("%.10g", bound);
    return pn_fail(error, format, number);
}

bool pn_field_accepts(const PnField *field, double value, GError **error)
{
    double minimum, maximum;
    stated_range(field, &minimum, &maximum);
    if (isnan(value))
        return isnan(field->fallback) || refuse(error, _("must be a number, such as %s"), field->fallback);
    if (field->above && value <= minimum)
        return refuse(error, _("must be above %s"), minimum);
    if (value < minimum)
        return refuse(error, _("must be at least %s"), minimum);
    if (value > maximum)
        return refuse(error, _("must be at most %s"), maximum);
    if (value != 0 && field->least != 0 && value < field->least)
        return refuse(error, _("must be 0, or at least %s"), field->least);
    if (field->kind == PN_FIELD_INTEGER && value != floor(value))
        return refuse(error, _("must be a whole number, such as %s"), floor(value));
    return true;
}
