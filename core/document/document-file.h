// Projects and scenes as files: a heading with the format and its version, then a node's members.
#pragma once

#include "core/document/model.h"
#include "core/node/file.h"

/// Reads JSON whose `format` key is `format` into a node of `schema`.
/// @param path names the text in errors; relative paths start from its folder
void *pn_node_parse(GBytes *text, const char *path, const char *format, const PnSchema *schema, GError **error);
/// The text of such a file, were it saved at `path`. NULL keeps paths absolute.
GBytes *pn_node_serialize(const void *node, const char *path, const char *format);
bool pn_node_save(const void *node, const char *path, const char *format, GError **error);

#define PN_PROJECT_FORMAT "pantin"

/// Refuses wrong types and values out of range. Names that point at nothing are for check.h.
PnDocument *pn_document_load(const char *path, GError **error);
/// The same for a project's base, which keeps the checksum of its file.
/// @param heirs the paths of the projects that extend it, so that a ring is found; may be NULL
PnDocument *pn_document_load_base(const char *path, GSList *heirs, GError **error);
/// Reads a project that extends a base which is at hand.
PnDocument *pn_document_parse_over(GBytes *text, const char *path, const PnDocument *base, GError **error);
bool pn_document_save(const PnDocument *document, const char *path, GError **error);

// How large a project is, in the counts that decide what opening it takes.
/// Whether a project is small enough to compile, and to open again once saved.
bool pn_check_size(const PnDocument *document, GError **error);
