// The chunks of an Aseprite file, checked but not yet unpacked. aseprite.c makes an artwork of them.
#pragma once

#include "core/art/formats/aseprite-cursor.h"
#include "core/art/sprite.h"
#include "core/art/stack.h"

typedef struct {
    guint8 colours[256][4];
} PnAsepritePalette;

typedef struct {
    guint32 id, count;
    int width, height;
    bool zero_is_empty;
    PnSpan packed;  ///< empty for a tileset that is kept in another file
    guint8 *pixels; ///< once unpacked
} PnTileset;

typedef struct {
    int item; ///< in the stack; -1 for a layer that is never drawn, such as a reference layer
    int level;
    bool is_group, is_background;
    PnTileset *tileset;
} PnAsepriteLayer;

typedef enum { PN_CEL_RAW, PN_CEL_LINKED, PN_CEL_PACKED, PN_CEL_TILES } PnCelKind;

typedef struct {
    guint frame, layer;
    int x, y, z;
    guint8 opacity;
    const PnAsepritePalette *palette;
    const char *text; ///< user data
    int shares;       ///< the earlier cel whose very pixels it shows, or -1

    // A linked cel has those of its target.
    PnCelKind kind;
    int width, height; ///< in tiles, for a tilemap
    PnSpan bytes;
    int entry_bytes;
    guint32 id_mask, flip_x_mask, flip_y_mask, diagonal_mask;
} PnAsepriteCel;

typedef struct {
    const char *name;
    GArray *keys; ///< of PnSliceKey
} PnSlice;

typedef struct {
    PnRect canvas;
    int pixel_bytes;
    int pixel_shape[2]; ///< the ratio of a pixel's width to its height; 0 where the file does not say
    guint8 clear_index;
    GArray *durations; ///< of guint, one for each frame
    GArray *layers;    ///< of PnAsepriteLayer
    GArray *items;     ///< of PnStackItem
    GArray *cels;      ///< of PnAsepriteCel, frame by frame
    GArray *tags;      ///< of PnTag
    GArray *slices;    ///< of PnSlice
    GPtrArray *tilesets, *palettes;
} PnAsepriteFile;

/// The result points into `bytes`. Errors name the artwork's file.
PnAsepriteFile *pn_aseprite_file_parse(PnArtwork *artwork, GBytes *bytes, GError **error);
void pn_aseprite_file_free(PnAsepriteFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnAsepriteFile, pn_aseprite_file_free)
