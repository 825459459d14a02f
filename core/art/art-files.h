// The files that an artwork is read from: its own, and the pictures and texts that it names.
#pragma once

#include "core/art/artwork.h"

/// The size of a picture file, from its header alone.
bool pn_picture_measure(const char *path, PnRect *area, GError **error);
/// Whether it is a picture file with more than one frame.
bool pn_file_is_animated(const char *path);
/// 0 unless its extension is a picture's; then 1 for PNG, and more for formats that are less exact.
int pn_file_picture_rank(const char *path);

/// Finds a file as the system that named it would: with either kind of slash, in any letter case and with either
/// spelling of its accents. Interned; the path itself if there is no such file.
const char *pn_path_respell(const char *path);
/// Does that for every source of an editable project.
void pn_respell_sources(PnDocument *draft);

/// A number that changes when a file is written or replaced, or when a folder gains or loses an entry. 0 for nothing.
gsize pn_file_state(const char *path);
/// Notes that the artwork depends on a file or folder. Call it before reading that.
void pn_artwork_watch(PnArtwork *artwork, const char *path);

/// Finds a file that the artwork names, as pn_path_respell does. Whether it is there or not, it is then watched.
/// Interned; NULL if it is not there.
const char *pn_artwork_find(PnArtwork *artwork, const char *folder, const char *name);
/// Reads a file whole. All the texts of one artwork share one limit on their size.
GBytes *pn_artwork_read_file(PnArtwork *artwork, const char *path, bool is_text, GError **error);
/// Measures a picture file and counts it against the limits. It is then watched.
bool pn_artwork_charge_picture(PnArtwork *artwork, const char *path, PnRect *area, GError **error);
/// Decodes a picture file that has been counted.
PnImage *pn_artwork_load(PnArtwork *artwork, const char *path, GError **error);
/// Counts and decodes the artwork's own file as its only sheet, and adds its one layer.
const PnImage *pn_artwork_take_picture(PnArtwork *artwork, GBytes *bytes, GError **error);
