#include "core/document/document-file.h"

#include <glib/gi18n.h>

#include "core/node/json-read.h"
#include "core/node/json-write.h"

static bool read_heading(PnJsonReader *reader, JsonNode *json, const char *format)
{
    JsonObject *object = pn_json_read_object(reader, json);
    if (!object)
        return false;
    const char *found = NULL;
    pn_json_enter(reader, "format");
    if (!pn_json_read_text(reader, json_object_get_member(object, "format"), &found))
        return false;
    if (g_strcmp0(found, format) != 0)
        return pn_json_fail(reader, _("expected “%s”, but found “%s”"), format, found);
    pn_json_leave(reader);
    int version = 0;
    pn_json_enter(reader, "version");
    if (!pn_json_read_integer(reader, json_object_get_member(object, "version"), 1, G_MAXINT, &version))
        return false;
    if (version > PN_FORMAT_VERSION)
        return pn_json_fail(reader, _("version %d needs a newer Pantin; this one reads up to version %d"), version,
                            PN_FORMAT_VERSION);
    reader->version = version;
    pn_json_leave(reader);
    return true;
}

void *pn_node_parse(GBytes *text, const char *path, const char *format, const PnSchema *schema, GError **error)
{
    g_autoptr(JsonNode) json = pn_json_parse(text, path, error);
    PnJsonReader reader = {.file = path, .error = error};
    if (!json || !read_heading(&reader, json, format))
        return NULL;
    void *node = pn_node_new(schema);
    if (pn_json_read_members(&reader, json, node, (const char *[]){"format", "version", NULL}))
        return node;
    pn_node_unref(node);
    return NULL;
}

GBytes *pn_node_serialize(const void *node, const char *path, const char *format)
{
    g_autofree char *folder = path ? pn_path_folder(path) : NULL;
    PnJsonWriter writer = {.text = g_string_new(NULL), .folder = folder};
    pn_json_open(&writer, '{', false);
    pn_put_text(&writer, "format", format);
    pn_put_number(&writer, "version", 1);
    gsize digit = writer.text->len - 1;
    pn_json_write_members(&writer, node, NULL);
    writer.text->str[digit] = (char)('0' + MAX(writer.version, 1));
    pn_json_close(&writer, '}');
    return g_string_free_to_bytes(writer.text);
}

bool pn_node_save(const void *node, const char *path, const char *format, GError **error)
{
    g_autoptr(GBytes) text = pn_node_serialize(node, path, format);
    gsize size;
    const char *data = g_bytes_get_data(text, &size);
    // A file past the limits would never open again, so it must not replace one that does.
    return pn_file_size_allowed(path, size, PN_MAX_TEXT_BYTES, error) && pn_json_screen(data, size, path, error) &&
           pn_file_write(path, data, size, error);
}

PnDocument *pn_document_load(const char *path, GError **error)
{
    g_autoptr(GBytes) text = pn_file_read(path, PN_MAX_TEXT_BYTES, error);
    return text ? pn_node_parse(text, path, PN_PROJECT_FORMAT, &pn_document_schema, error) : NULL;
}

bool pn_document_save(const PnDocument *document, const char *path, GError **error)
{
    return pn_node_save(document, path, PN_PROJECT_FORMAT, error);
}
