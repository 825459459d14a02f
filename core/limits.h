// The limits on what the editor and pantin-cli read. data/docs/limits.md explains them.
// Each is checked where the input is read, or counted as the work goes.
#pragma once

enum {
    PN_MAX_TEXT_BYTES = 32 << 20,    ///< a project, scene, script, atlas or other text file
    PN_MAX_BINARY_BYTES = 256 << 20, ///< a picture, Aseprite, OpenRaster or .pchar file
    PN_MAX_NESTING = 64,             ///< JSON arrays and objects, XML elements, layer groups
    PN_MAX_JSON_VALUES = 3000000,
    PN_JSON_OBJECT_VALUES = 6, ///< what an object counts for, since json-glib gives each a hash table
    PN_MAX_NAME_BYTES = 1024,
    PN_MAX_VALUE_BYTES = 65536, ///< any other text in a JSON file
    PN_MAX_IMAGE_SIDE = 32768,
    PN_MAX_IMAGE_PIXELS = 64 << 20,    ///< one picture
    PN_MAX_DECODED_PIXELS = 128 << 20, ///< all the pictures of one source file
    PN_MAX_EXPORT_PIXELS = 512 << 20,  ///< all the pictures of one export
    PN_MAX_ART_ITEMS = 500000,         ///< the cels, slices and frames of one art file
    PN_MAX_MIXED_PIXELS = 256 << 20,   ///< for the blend modes of one art file
    PN_MAX_ART_LAYERS = 1024,          ///< layers and groups, or tilesets, in one art file
    PN_MAX_CHUNKS = 2000000,           ///< in an Aseprite file
    PN_MAX_OWN_CELS = 300000,          ///< in an Aseprite file, links aside; a project has room for few more
    PN_MAX_PAGES = 256,                ///< of an atlas or a Flare file
    PN_MAX_FOLDER_ENTRIES = 100000,    ///< files and folders that are looked through for pictures
    PN_MAX_IMPORTED_FILES = 4096,
    PN_MAX_FACINGS = 64,
    PN_MAX_LAYERS = 256,
    PN_MAX_PARTS = 4096,    ///< in one layer
    PN_MAX_PALETTES = 1024, ///< of one part, or shared under one name
    PN_MAX_PALETTE_COLOURS = 4096,
    PN_MAX_BASES = 16, ///< projects that extend one another
    PN_MAX_ACTIONS = 4096,
    PN_MAX_FRAMES = 4096, ///< in one action
    PN_MAX_LIST = 16384,  ///< any other list: sources, events, steps, boxes...
    PN_MAX_MARKS = 255,   ///< anchors, or boxes, in one pose
    PN_MAX_ACTIVITY_DEPTH = 8,
    PN_MAX_CELS = 1000000,
    PN_MAX_POSES = 1000000,     ///< frames x facings
    PN_MAX_POSE_CELS = 8000000, ///< frames x facings x parts
    PN_MAX_DURATION_MS = 3600000,
    PN_MAX_DISTANCE = 1000000,   ///< an offset or coordinate, in pixels
    PN_MAX_TRACKED_FRAMES = 256, ///< the art of longer actions is not searched for feet; pins still work
    PN_MAX_VARIABLES = 256,
    PN_MAX_COMMANDS = 256,
    PN_MAX_COMMAND_STEPS = 32,
    PN_MAX_STATES = 256,
    PN_MAX_TRANSITIONS = 64, ///< from one state
    PN_MAX_WAYPOINTS = 256,
    PN_MAX_SCENE_ACTORS = 100000,
    PN_MAX_SCENE_BYTES = 512 << 20, ///< all the characters of one scene: their files, and what they compile to
    PN_MAX_WALLS = 4096,
    PN_MAX_SOLIDS = 4096,
    PN_MAX_SPAWNS = 256,
    PN_MAX_AREAS = 64,
    PN_MAX_RADIUS = 10000,
    PN_MAX_SCRIPT_MS = 86400000,
    PN_MAX_SCRIPT_COMMANDS = 2000000,
    PN_MAX_SIMULATED_STEPS = 1000000000, ///< each of one actor
    PN_MAX_UNDO_BYTES = 256 << 20,
};

#define PN_MAX_PICTURE_BYTES (4LL << 30) ///< all the picture files of one source
#define PN_MAX_ART_PIXELS (2LL << 30)    ///< all the art of one character
#define PN_MAX_FOLDER_PIXELS (8LL << 30) ///< a folder of frames, before they are trimmed
#define PN_MAX_DRAWN_PIXELS (4LL << 30)  ///< layer by layer, to trim and flatten the pictures of one export
#define PN_MAX_MOVIE_PIXELS (4LL << 30)  ///< all the frames of one export's GIFs or APNGs
