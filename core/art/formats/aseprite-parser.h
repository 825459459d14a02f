// What the readers of an Aseprite file's chunks share. aseprite-file.c hands each chunk to one of them.
#pragma once

#include "core/art/formats/aseprite-file.h"

typedef struct {
    PnArtwork *artwork;
    PnAsepriteFile *file;
    GError **error;
    guint32 flags;
    guint frame, chunk_count;
    PnAsepritePalette *palette;
    guint palette_frame; ///< in which `palette` began
    bool has_full_palette;
    int open_groups[PN_MAX_NESTING + 1]; ///< the latest layer at each level
    int member_counts[PN_MAX_NESTING + 2];
    GHashTable *cel_indices;                          ///< from frame and layer, plus one
    enum { OWNER_OTHER, OWNER_CEL, OWNER_TAG } owner; ///< of the next user data
    guint next_tag;
} PnAsepriteParser;

/// Sets the error to "file: frame N: cause".
/// @return false
bool pn_aseprite_refuse(PnAsepriteParser *parser, const char *format, ...) G_GNUC_PRINTF(2, 3);

// Each reads the body of one chunk. Running past its end is not their fault to report: the cursor remembers it.

bool pn_aseprite_read_palette(PnAsepriteParser *parser, Cursor *cursor);
void pn_aseprite_read_short_palette(PnAsepriteParser *parser, Cursor *cursor, bool six_bits);

bool pn_aseprite_read_tileset(PnAsepriteParser *parser, Cursor *cursor);
bool pn_aseprite_read_layer(PnAsepriteParser *parser, Cursor *cursor);
bool pn_aseprite_read_cel(PnAsepriteParser *parser, Cursor *cursor);

bool pn_aseprite_read_tags(PnAsepriteParser *parser, Cursor *cursor);
bool pn_aseprite_read_slice(PnAsepriteParser *parser, Cursor *cursor);
bool pn_aseprite_read_slice_list(PnAsepriteParser *parser, Cursor *cursor);
void pn_aseprite_read_user_data(PnAsepriteParser *parser, Cursor *cursor);
