// The formats that can be imported. A new one is a file with a reader, and a row in importer.c.
#pragma once

#include "core/art/artwork.h"

/// Fills an artwork from the bytes of its file (NULL for a folder), as `source` says that they are to be read.
typedef bool PnReader(PnArtwork *artwork, GBytes *bytes, const PnSource *source, GError **error);
PnReader pn_read_lpc, pn_read_sheet, pn_read_frames, pn_read_aseprite, pn_read_atlas, pn_read_flare, pn_read_ora,
    pn_read_psd, pn_read_starling, pn_read_animation;
/// Appends the colours of an Aseprite file's palette to a GArray of 0xRRGGBB.
bool pn_read_aseprite_colours(PnArtwork *file, GArray *colours, GError **error);

typedef struct {
    const char *kind;          ///< as the command line and the project spell it
    const char *title;         ///< to be translated
    const char *extensions[3]; ///< that make the format plain
    PnReader *read;
    bool is_text, is_folder;
    bool fixed_layout;    ///< its drawings lie in the same places whatever is painted, so only pixels are followed
    bool named_layers;    ///< its layers have names of their own
    const char *telltale; ///< what a text file of this format always holds, to tell it from others in a folder
} PnImporter;

/// Ends in one whose kind is NULL.
extern const PnImporter pn_importers[];
/// NULL if there is none of that kind.
const PnImporter *pn_importer_find(const char *kind);
/// The format that a file's extension makes plain, or NULL.
const PnImporter *pn_importer_for_file(const char *path);

/// Reads a source from disk.
/// @param states takes a reference to the artwork's `states`, even on failure
PnArtwork *pn_artwork_read(const PnSource *source, GCancellable *cancellable, GHashTable **states, GError **error);
/// Reads a source whose file holds these bytes.
PnArtwork *pn_artwork_parse(const PnSource *source, GBytes *bytes, GError **error);
