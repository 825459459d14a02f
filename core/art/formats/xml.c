#include "core/art/formats/xml.h"

#include <glib/gi18n.h>

#include "core/limits.h"

const char *pn_xml_text(PnAttributes attributes, const char *name, const char *fallback)
{
    for (guint i = 0; attributes.names[i]; i++)
        if (g_str_equal(attributes.names[i], name))
            return attributes.values[i];
    return fallback;
}

bool pn_xml_number(PnAttributes attributes, const char *name, const char *fallback, double least, double most,
                   double *number, GError **error)
{
    const char *text = pn_xml_text(attributes, name, fallback);
    char *end;
    *number = g_ascii_strtod(text, &end);
    if (end > text && !*end && *number >= least && *number <= most)
        return true;
    g_set_error(error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT,
                _("“%s” should be a number from %d to %d, not “%s”"), name, (int)least, (int)most, text);
    return false;
}

bool pn_xml_check_depth(guint depth, GError **error)
{
    if (depth > PN_MAX_NESTING)
        g_set_error(error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT,
                    _("elements are nested more than the limit of %d deep"), PN_MAX_NESTING);
    return depth <= PN_MAX_NESTING;
}

bool pn_xml_parse(GBytes *text, const GMarkupParser *parser, void *data, GError **error)
{
    g_autoptr(GMarkupParseContext) context =
        g_markup_parse_context_new(parser, G_MARKUP_PREFIX_ERROR_POSITION, data, NULL);
    return g_markup_parse_context_parse(context, g_bytes_get_data(text, NULL), (gssize)g_bytes_get_size(text), error) &&
           g_markup_parse_context_end_parse(context, error);
}
