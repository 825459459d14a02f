#include "core/document/document-file.h"

#include <glib/gi18n.h>

#include "core/document/extends.h"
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

static void *read_whole(PnJsonReader *reader, JsonNode *json, const PnSchema *schema)
{
    void *node = pn_node_new(schema);
    if (pn_json_read_members(reader, json, node, (const char *[]){"format", "version", NULL}))
        return node;
    pn_node_unref(node);
    return NULL;
}

void *pn_node_parse(GBytes *text, const char *path, const char *format, const PnSchema *schema, GError **error)
{
    g_autoptr(JsonNode) json = pn_json_parse(text, path, error);
    PnJsonReader reader = {.file = path, .error = error};
    return json && read_heading(&reader, json, format) ? read_whole(&reader, json, schema) : NULL;
}

/// NULL for a scene, or for a project that stands alone.
static const PnDocument *base_of(const void *node)
{
    return ((const PnNode *)node)->schema == &pn_document_schema ? ((const PnDocument *)node)->base : NULL;
}

GBytes *pn_node_serialize(const void *node, const char *path, const char *format)
{
    g_autofree char *folder = path ? pn_path_folder(path) : NULL;
    PnJsonWriter writer = {.text = g_string_new(NULL), .folder = folder};
    pn_json_open(&writer, '{', false);
    pn_put_text(&writer, "format", format);
    pn_put_number(&writer, "version", 1);
    gsize digit = writer.text->len - 1;
    if (base_of(node)) {
        pn_extends_write(&writer, node, base_of(node));
        writer.version = pn_document_schema.fields->since;
    } else {
        pn_json_write_members(&writer, node, NULL);
    }
    writer.text->str[digit] = (char)('0' + MAX(writer.version, 1));
    pn_json_close(&writer, '}');
    return g_string_free_to_bytes(writer.text);
}

bool pn_node_save(const void *node, const char *path, const char *format, GError **error)
{
    g_autofree char *id = pn_file_id(path);
    for (const PnDocument *each = node; id && base_of(each); each = each->base) {
        g_autofree char *base = pn_file_id(each->extends);
        if (g_strcmp0(id, base) == 0)
            return pn_file_fail(error, G_IO_ERROR_BUSY, path,
                                _("the project extends this file; save it somewhere else"));
    }
    g_autoptr(GBytes) text = pn_node_serialize(node, path, format);
    gsize size;
    const char *data = g_bytes_get_data(text, &size);
    // A file past the limits would never open again, so it must not replace one that does.
    return pn_file_size_allowed(path, size, PN_MAX_TEXT_BYTES, error) && pn_json_screen(data, size, path, error) &&
           pn_file_write(path, data, size, error);
}

static PnDocument *read_over(PnJsonReader *reader, JsonNode *json, const PnDocument *base)
{
    g_autoptr(PnDocument) document = pn_node_duplicate(base);
    pn_document_detach(document);
    document->base = pn_node_ref(base);
    return pn_extends_read(reader, json, document) ? g_steal_pointer(&document) : NULL;
}

PnDocument *pn_document_parse_over(GBytes *text, const char *path, const PnDocument *base, GError **error)
{
    g_autoptr(JsonNode) json = pn_json_parse(text, path, error);
    PnJsonReader reader = {.file = path, .error = error};
    return json && read_heading(&reader, json, PN_PROJECT_FORMAT) ? read_over(&reader, json, base) : NULL;
}

/// @param heirs the paths of this project and of those that extend it
static PnDocument *read_base(PnJsonReader *reader, JsonNode *extends, GSList *heirs)
{
    g_autoptr(PnDocument) link = pn_document_new(NULL);
    pn_json_enter(reader, "extends");
    if (!pn_json_read_field(reader, extends, pn_schema_field(&pn_document_schema, "extends"), link))
        return NULL;
    g_autoptr(GError) cause = NULL;
    g_autofree char *id = pn_file_id(link->extends);
    for (GSList *heir = heirs; id && heir && !cause; heir = heir->next) {
        g_autofree char *other = pn_file_id(heir->data);
        if (g_strcmp0(id, other) == 0)
            pn_fail(&cause, _("%s extends itself: the bases make a ring"), link->extends);
    }
    if (!cause && g_slist_length(heirs) > PN_MAX_BASES)
        pn_fail_limit(&cause, _("a project can have at most %d bases, one behind another"), PN_MAX_BASES);
    PnDocument *base = cause ? NULL : pn_document_load_base(link->extends, heirs, &cause);
    if (!base)
        pn_json_fail(reader, "%s", cause->message);
    pn_json_leave(reader);
    return base;
}

static PnDocument *parse_project(GBytes *text, const char *path, GSList *heirs, GError **error)
{
    g_autoptr(JsonNode) json = pn_json_parse(text, path, error);
    PnJsonReader reader = {.file = path, .error = error};
    if (!json || !read_heading(&reader, json, PN_PROJECT_FORMAT))
        return NULL;
    JsonObject *object = json_node_get_object(json);
    JsonNode *extends = json_object_get_member(object, "extends");
    if (extends && reader.version < 2 && !json_object_has_member(object, "actions")) {
        pn_json_fail(&reader, "%s", _("“extends” needs \"version\": 2"));
        return NULL;
    }
    if (!extends || JSON_NODE_HOLDS_NULL(extends) || reader.version < 2)
        return read_whole(&reader, json, &pn_document_schema);
    g_autoptr(PnDocument) base = read_base(&reader, extends, &(GSList){(char *)path, heirs});
    return base ? read_over(&reader, json, base) : NULL;
}

PnDocument *pn_document_load(const char *path, GError **error)
{
    g_autoptr(GBytes) text = pn_file_read(path, PN_MAX_TEXT_BYTES, error);
    return text ? parse_project(text, path, NULL, error) : NULL;
}

PnDocument *pn_document_load_base(const char *path, GSList *heirs, GError **error)
{
    g_autoptr(GBytes) text = pn_file_read(path, PN_MAX_TEXT_BYTES, error);
    PnDocument *base = text ? parse_project(text, path, heirs, error) : NULL;
    g_autofree char *checksum = base ? g_compute_checksum_for_bytes(G_CHECKSUM_MD5, text) : NULL;
    if (base)
        base->file_checksum = pn_name(checksum);
    return base;
}

bool pn_document_save(const PnDocument *document, const char *path, GError **error)
{
    return pn_node_save(document, path, PN_PROJECT_FORMAT, error);
}
