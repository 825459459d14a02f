// What the readers of XML share. GMarkup does the parsing.
#pragma once

#include <glib.h>
#include <stdbool.h>

/// An element's attributes, as GMarkup gives them.
typedef struct {
    const char **names, **values;
} PnAttributes;

const char *pn_xml_text(PnAttributes attributes, const char *name, const char *fallback);
/// @param fallback "" if the attribute is required
bool pn_xml_number(PnAttributes attributes, const char *name, const char *fallback, double least, double most,
                   double *number, GError **error);
/// For a parser's `start_element`: fails past the limit on nesting.
bool pn_xml_check_depth(guint depth, GError **error);
/// Parses a decoded text. Errors give the line.
bool pn_xml_parse(GBytes *text, const GMarkupParser *parser, void *data, GError **error);
