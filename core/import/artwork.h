// What an art file holds, whatever its format. Each importer fills one of these; merge.h turns it into a project.
//
// An artwork is a set of sheets (pixels), drawings (one cel for each layer, cut from the sheets) and clips (runs of
// drawings). All its text is interned. It is counted, and does not change once it has been read.
#pragma once

#include <gio/gio.h>

#include "core/document/model.h"
#include "core/image/image.h"

#define PN_IMPORT_ERROR (pn_import_error_quark())
GQuark pn_import_error_quark(void);
typedef enum { PN_IMPORT_ERROR_REFUSED } PnImportError;

/// How long a frame lasts, in ms, where the file does not say.
#define PN_USUAL_DURATION 100.0

typedef struct {
    const char *name; ///< unique in the artwork
    const char *slot; ///< if set, the layer that this is one part of; files with the same slot share a layer
    bool hidden;
    double alpha;
    guint32 print;
} PnArtLayer;

typedef struct {
    guint layer;
    const char *sheet;
    PnRect area;
    int origin[2]; ///< from the corner of `area`
} PnArtCel;

/// A box, anchor or event that the file gives a drawing. Positions are from the drawing's origin.
typedef enum { PN_MARK_BOX, PN_MARK_ANCHOR, PN_MARK_EVENT } PnMarkKind;
typedef struct {
    PnMarkKind kind;
    const char *name;
    const char *text; ///< an event's payload
    PnRect area;
} PnMark;

typedef struct {
    GArray *cels;   ///< of PnArtCel, back to front
    GArray *marks;  ///< of PnMark
    bool pinned;    ///< the file gave the origin, so the source's `feet` do not move it
    bool reordered; ///< the cels are not in the order of their layers
    guint32 print;  ///< of the pixels and where they stand; 0 if there are none
} PnDrawing;

typedef struct {
    const PnDrawing *drawing;
    double duration;
} PnClipFrame;

/// Clips with one name and different angles are the facings of one action.
typedef struct {
    const char *key; ///< unique in the artwork
    const char *name;
    double angle; ///< NAN where the file does not say
    bool loop;
    bool optional;  ///< makes no action of its own if it is blank
    GArray *frames; ///< of PnClipFrame; never empty
} PnClip;

/// The order of slots in one facing.
typedef struct {
    double angle;
    GPtrArray *slots;
} PnSlotOrder;

typedef struct {
    const char *path;
    GPtrArray *files;    ///< every file that was read or looked for, to be watched
    GHashTable *sheets;  ///< PnImage by name; the only sheet of a file has the name NULL
    GArray *layers;      ///< of PnArtLayer, back to front
    GPtrArray *drawings; ///< of PnDrawing
    GPtrArray *clips;    ///< of PnClip
    GArray *orders;      ///< of PnSlotOrder
    GPtrArray *notes;    ///< sentences for the artist about what was baked or left out
    int perspective;     ///< a PnPerspective, or -1 where the format does not tell
    const char *stamp;   ///< a fingerprint of all the above; NULL for a format whose layout is fixed

    // While it is being read:
    GCancellable *cancellable;
    gint64 pixel_count;
    gsize item_count;
    GHashTable *clip_keys;
} PnArtwork;

PnArtwork *pn_artwork_new(const char *path, GCancellable *cancellable);
PnArtwork *pn_artwork_ref(const PnArtwork *artwork);
/// Accepts NULL.
void pn_artwork_unref(const PnArtwork *artwork);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnArtwork, pn_artwork_unref)

/// NULL if there is no such sheet. The name is interned.
const PnImage *pn_artwork_sheet(const PnArtwork *artwork, const char *name);
/// The box around what a drawing's visible layers show, from its origin; empty if they show nothing.
PnRect pn_artwork_bounds(const PnArtwork *artwork, const PnDrawing *drawing);

// For importers. Those that can fail name the file in their error.

/// Sets the error to "file: cause".
/// @return false
bool pn_artwork_fail(const PnArtwork *artwork, GError **error, const char *format, ...) G_GNUC_PRINTF(3, 4);
void pn_artwork_note(PnArtwork *artwork, const char *format, ...) G_GNUC_PRINTF(2, 3);
/// Counts a picture that is about to be made against the limits. Fails too once the reading has been cancelled.
bool pn_artwork_spend_pixels(PnArtwork *artwork, gint64 width, gint64 height, GError **error);
/// The same for cels, marks and the frames of clips.
bool pn_artwork_spend_items(PnArtwork *artwork, gsize count, GError **error);

/// Notes a file to be watched, and tells whether it is there.
bool pn_artwork_look_for(PnArtwork *artwork, const char *path);
/// Decodes a PNG within the limits. `file` names the bytes in errors.
PnImage *pn_artwork_decode(PnArtwork *artwork, GBytes *png, const char *file, GError **error);
/// The same for a file, which is then watched.
PnImage *pn_artwork_load(PnArtwork *artwork, const char *path, GError **error);

/// Takes over an image as a sheet, and gives the interned name.
const char *pn_artwork_add_sheet(PnArtwork *artwork, const char *name, PnImage *image);
/// Adds a layer in front, under a name that is still free. The pointer lasts until the next layer is added.
PnArtLayer *pn_artwork_add_layer(PnArtwork *artwork, const char *name);
PnDrawing *pn_artwork_add_drawing(PnArtwork *artwork);
/// Adds a cel in front, with its origin at the middle of its bottom edge. The pointer lasts until the next one.
PnArtCel *pn_drawing_add_cel(PnDrawing *drawing, guint layer, const char *sheet, PnRect area);
/// Adds a clip under a name that is still free at that angle. It must be given a frame.
PnClip *pn_artwork_add_clip(PnArtwork *artwork, const char *name, double angle, bool loop);
void pn_clip_add_frame(PnClip *clip, const PnDrawing *drawing, double duration);
/// Checks the counts and takes the fingerprints.
/// @param fixed_layout whether the drawings lie in the same places whatever is painted
bool pn_artwork_finish(PnArtwork *artwork, bool fixed_layout, GError **error);

/// Any bytes as a name: valid UTF-8, with no control characters or outer spaces, and not too long. Interned.
const char *pn_clean_name(const char *text, const char *if_empty);
/// A file's name without its folder and extension, as a clean name.
const char *pn_file_stem(const char *path);
/// Folds bytes or a text into a fingerprint, which starts at 0.
guint32 pn_print_bytes(guint32 print, const void *bytes, gsize size);
guint32 pn_print_text(guint32 print, const char *text);
/// A fingerprint as the project keeps it. Interned.
const char *pn_print_name(guint32 print);
