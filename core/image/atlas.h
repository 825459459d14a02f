// Gathers pictures, trimmed and each stored once, onto texture pages.
#pragma once

#include "core/image/image.h"

typedef struct {
    int padding;   ///< clear pixels between pictures
    int extrude;   ///< times that each picture's edge is repeated outwards, so that filtering finds no neighbour
    int page_size; ///< the longest side of a page
    bool power_of_two, premultiplied;
} PnAtlasOptions;

/// Where a picture went.
typedef struct {
    int page;
    PnRect rect; ///< on the page, without the extruded edge; empty if the picture shows nothing
    int x, y;    ///< where that rectangle's corner lay on the picture's own plane
} PnAtlasEntry;

typedef struct PnAtlas PnAtlas;
PnAtlas *pn_atlas_new(PnAtlasOptions options);
void pn_atlas_free(PnAtlas *atlas);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnAtlas, pn_atlas_free)

/// Adds what `image` shows inside `within`, as the next entry. Fails if that is too large for a page.
/// @param image NULL for nothing
bool pn_atlas_add(PnAtlas *atlas, const PnImage *image, PnRect within, GError **error);
/// Adds an earlier entry again, as the next one.
void pn_atlas_repeat(PnAtlas *atlas, guint index);
/// Gives every empty entry one clear pixel, for engines that cannot show an empty rectangle. Call before adding.
void pn_atlas_keep_empty(PnAtlas *atlas);

/// Finds every entry its place. What follows needs this first.
/// @return the number of pages; 0 if nothing shows
guint pn_atlas_pack(PnAtlas *atlas);
PnAtlasEntry pn_atlas_entry(const PnAtlas *atlas, guint index);
PnImage *pn_atlas_draw_page(const PnAtlas *atlas, guint page, GError **error);
/// The pixels of a page that its pictures take, with their extruded edges and padding.
gint64 pn_atlas_filled(const PnAtlas *atlas, guint page);

typedef struct {
    PnRect rect; ///< the caller gives the size; packing gives the place
    int page;
} PnPackItem;

/// The longest side that a page may really have.
int pn_pack_side(int page_size, bool power_of_two);

/// Places every item, none of which may be longer than pn_pack_side. The same sizes always get the same places.
/// @param gap pixels to leave between items
/// @return the size of each page, as PnRect
GArray *pn_pack(PnPackItem *items, guint count, int gap, int page_size, bool power_of_two);
