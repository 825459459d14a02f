// Export settings that a project remembers. The first preset is the one used last.
#pragma once

#include "core/node/node.h"

typedef enum {
    PN_FORMAT_RUNTIME,
    PN_FORMAT_JSON,
    PN_FORMAT_WEB,
    PN_FORMAT_GODOT_RUNTIME,
    PN_FORMAT_GODOT,
    PN_FORMAT_GODOT3,
    PN_FORMAT_ASEPRITE_JSON,
    PN_FORMAT_SHEET,
    PN_FORMAT_GIF,
    PN_FORMAT_APNG,
    PN_FORMAT_COUNT
} PnFormat;

/// The formats as files and the command line spell them, ending in NULL.
extern const char *const pn_format_names[PN_FORMAT_COUNT + 1];

/// How a format that keeps parts apart stores their palettes.
typedef enum {
    PN_PALETTES_BAKED,  ///< as pictures: each part's first, and those that an outfit or a random NPC can wear
    PN_PALETTES_ALL,    ///< every one, as pictures
    PN_PALETTES_TABLES, ///< every one, as a table of colours for the part's own pages
} PnPaletteStorage;

typedef struct {
    PnNode node;
    const char *name;
} PnPresetOutfit;

typedef struct {
    PnNode node;
    const char *name;
    PnFormat format;
    const char *folder;
    bool on_save;
    PN_LIST(PnPresetOutfit) outfits; ///< none means every part, or the first outfit in a format that flattens one
    int padding, extrude, page_size;
    bool power_of_two, premultiplied;
    PnPaletteStorage palettes;
    bool pages_by_part;        ///< no page holds pictures of two parts
    bool header;               ///< also write a C header of names
    int scale;                 ///< enlarges flattened pictures
    bool travel;               ///< an animated picture moves by its frames' offsets
    PnColour background;       ///< of an animated picture; NAN for clear
    const char *prefix;        ///< put before the name of each animation in an engine
    const char *resource_path; ///< the folder's name inside a Godot project, such as res://hero
} PnPreset;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnPreset, pn_node_unref)

extern const PnSchema pn_preset_schema;

/// A preset with every setting at its default.
PnPreset *pn_preset_new(const char *name);
/// Adds an outfit to those that an editable preset exports, unless it is there.
void pn_preset_add_outfit(PnPreset *preset, const char *outfit);
