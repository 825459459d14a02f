#include "core/document/preset.h"

#include "core/node/json-write.h"

const char *const pn_format_names[PN_FORMAT_COUNT + 1] = {
    [PN_FORMAT_RUNTIME] = "runtime",
    [PN_FORMAT_JSON] = "json",
    [PN_FORMAT_WEB] = "web",
    [PN_FORMAT_GODOT_RUNTIME] = "godot-runtime",
    [PN_FORMAT_GODOT] = "godot",
    [PN_FORMAT_GODOT3] = "godot3",
    [PN_FORMAT_ASEPRITE_JSON] = "aseprite-json",
    [PN_FORMAT_SHEET] = "sheet",
    [PN_FORMAT_GIF] = "gif",
    [PN_FORMAT_APNG] = "apng",
};

static const PnField outfit_fields[] = {
    {PN_FIELD(PnPresetOutfit, name, "name", TEXT), .required = true, .refers = PN_REFERS_OUTFIT},
};
static const PnSchema outfit_schema = {PN_SCHEMA(PnPresetOutfit, outfit_fields), .shorthand = true, .one_line = true};

static const char *const palette_storages[] = {"baked", "all", "tables", NULL};

/// The format "godot-runtime" came with version 2.
static void write_format(PnJsonWriter *writer, const void *node)
{
    const PnPreset *preset = node;
    if (preset->format != PN_FORMAT_RUNTIME)
        pn_json_write_field(writer, pn_schema_field(&pn_preset_schema, "format"), preset);
    if (preset->format == PN_FORMAT_GODOT_RUNTIME)
        writer->version = MAX(writer->version, 2);
}

static const PnField preset_fields[] = {
    {PN_FIELD(PnPreset, name, "name", TEXT), .required = true},
    {PN_FIELD(PnPreset, format, "format", CHOICE), .choices = pn_format_names, .write = write_format},
    {PN_FIELD(PnPreset, folder, "folder", PATH)},
    {PN_FIELD(PnPreset, on_save, "onSave", BOOLEAN)},
    {PN_FIELD(PnPreset, outfits, "outfits", LIST), .schema = &outfit_schema},
    {PN_FIELD(PnPreset, padding, "padding", INTEGER), .fallback = 1, .maximum = 64},
    {PN_FIELD(PnPreset, extrude, "extrude", INTEGER), .fallback = 1, .maximum = 16},
    // The largest page holds PN_MAX_IMAGE_PIXELS, so that whatever is exported can be read back.
    {PN_FIELD(PnPreset, page_size, "pageSize", INTEGER), .fallback = 4096, .minimum = 16, .maximum = 8192},
    {PN_FIELD(PnPreset, power_of_two, "powerOfTwo", BOOLEAN)},
    {PN_FIELD(PnPreset, premultiplied, "premultiplied", BOOLEAN)},
    {PN_FIELD(PnPreset, palettes, "palettes", CHOICE), .choices = palette_storages, .since = 2},
    {PN_FIELD(PnPreset, pages_by_part, "pagesByPart", BOOLEAN), .since = 2},
    {PN_FIELD(PnPreset, header, "header", BOOLEAN)},
    {PN_FIELD(PnPreset, scale, "scale", INTEGER), .fallback = 1, .minimum = 1, .maximum = 16},
    {PN_FIELD(PnPreset, travel, "travel", BOOLEAN)},
    {PN_FIELD(PnPreset, background, "background", COLOUR), .fallback = NAN},
    {PN_FIELD(PnPreset, prefix, "prefix", TEXT)},
    {PN_FIELD(PnPreset, resource_path, "resourcePath", TEXT)},
};
const PnSchema pn_preset_schema = {PN_SCHEMA(PnPreset, preset_fields), .one_line = true};

PnPreset *pn_preset_new(const char *name)
{
    PnPreset *preset = pn_node_new(&pn_preset_schema);
    preset->name = pn_name(name);
    return preset;
}

void pn_preset_add_outfit(PnPreset *preset, const char *outfit)
{
    pn_list_ensure(&preset->outfits.any, &outfit_schema, outfit);
}
