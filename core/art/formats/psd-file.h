// The records of a Photoshop file, checked but not yet unpacked. psd.c makes an artwork of them.
#pragma once

#include "core/art/artwork.h"
#include "core/image/cursor.h"

typedef enum { PN_PSD_RAW, PN_PSD_RLE, PN_PSD_ZIP, PN_PSD_ZIP_PREDICTED } PnPsdCompression;

typedef struct {
    bool present;
    PnPsdCompression compression;
    PnSpan row_sizes; ///< for RLE
    PnSpan data;
} PnPsdChannel;

/// The channels of a layer that are read. A grey or indexed picture has only the first of its colours.
enum { PN_PSD_MASK, PN_PSD_ALPHA, PN_PSD_RED, PN_PSD_GREEN, PN_PSD_BLUE, PN_PSD_CHANNELS };

typedef enum { PN_PSD_LAYER, PN_PSD_GROUP, PN_PSD_GROUP_END } PnPsdKind;

typedef struct {
    PnPsdKind kind;
    const char *name;
    PnRect area;
    PnPsdChannel channels[PN_PSD_CHANNELS];
    char mode[5];
    guint8 opacity;
    bool hidden;
    bool clipped; ///< to the layer beneath it
    struct {
        PnRect area;
        guint8 outside, density;
        bool enabled;
        bool is_softened; ///< by a feather, or a density that belongs to a vector mask
    } mask;
    bool has_vector_mask, has_effects;
    bool is_computed; ///< an adjustment or a fill, which may have no pixels in the file
} PnPsdLayer;

typedef struct {
    PnRect canvas;
    bool is_large;  ///< a .psb file, whose lengths are wider
    int depth;      ///< bytes to a sample
    int colours;    ///< 1 or 3
    PnSpan palette; ///< 256 reds, greens and blues, if it is indexed
    GArray *layers; ///< of PnPsdLayer, from the back; a group comes after its members, and its end before them
} PnPsdFile;

/// Fills `file`, whose `layers` must be an empty array. A file with no layers gives its whole picture as one.
bool pn_psd_parse(PnArtwork *artwork, GBytes *bytes, PnPsdFile *file, GError **error);
/// Unpacks a channel that covers `area` to 8-bit samples, which are written `stride` bytes apart.
/// @return false if it is damaged
bool pn_psd_unpack(const PnPsdFile *file, const PnPsdChannel *channel, PnRect area, guint8 *target, gsize stride);
