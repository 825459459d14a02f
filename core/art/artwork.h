// What an art file holds, whatever its format. Each importer fills one of these; merge.h turns it into a project.
//
// An artwork is a set of sheets (pixels), drawings (one cel for each layer, cut from the sheets) and clips (sequences
// of drawings). All its text is interned. It is reference-counted, and does not change once it has been read.
#pragma once

#include <gio/gio.h>

#include "core/art/doubts.h"
#include "core/document/model.h"
#include "core/image/image.h"
#include "core/node/node.h"

#define PN_IMPORT_ERROR (pn_import_error_quark())
GQuark pn_import_error_quark(void);
typedef enum { PN_IMPORT_ERROR_REFUSED } PnImportError;

/// How long a frame lasts, in ms, where the file does not say.
#define PN_USUAL_DURATION 100.0

typedef struct {
    const char *name;       ///< unique in the artwork
    const char *body_place; ///< the place on the body that it dresses, where the format tells
    const char *title;      ///< its name in the file, which others may share
    const char *group;      ///< the outermost group that it lies in, or NULL
    const char *groups;     ///< the names of all that it lies in, innermost first, or NULL
    bool hidden;
    double alpha;
    guint32 hash; ///< of its first cel that is not blank
} PnArtLayer;

typedef struct {
    guint layer;
    const char *sheet;
    PnRect area;
    guint32 hash; ///< of its pixels and where they stand; 0 if it is blank
    PnRect shown; ///< around those pixels, from the drawing's origin
} PnArtCel;

/// A box, anchor or event that the file gives a drawing. Positions are from the drawing's corner.
typedef enum { PN_MARK_BOX, PN_MARK_ANCHOR, PN_MARK_EVENT } PnMarkKind;
typedef struct {
    PnMarkKind kind;
    const char *name;
    const char *text; ///< an event's payload
    PnRect area;
    const char *slice; ///< that it comes from; slices of one name give numbered marks
} PnMark;

/// One picture of the character. Its cels are all of its size.
typedef struct {
    int size[2];
    int origin[2];  ///< from the corner
    GArray *cels;   ///< of PnArtCel, back to front
    GArray *marks;  ///< of PnMark
    bool pinned;    ///< the file gave the origin, so the source's `feet` do not move it
    bool reordered; ///< the cels are not in the order of their layers
    guint32 hash;   ///< the sum of its cels' hashes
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
    const char *events; ///< user data for its first frame, as pn_marks_add_events takes it
    bool optional;      ///< makes no action of its own if it is blank
    GArray *frames;     ///< of PnClipFrame; never empty
} PnClip;

/// The order of body places in one facing.
typedef struct {
    double angle;
    GPtrArray *body_places;
} PnBodyOrder;

typedef struct {
    const char *path;
    GPtrArray *files;     ///< every file that was read or looked for, to be watched
    GHashTable *states;   ///< the pn_file_state of each, from before it was read
    GHashTable *sheets;   ///< PnImage by name; the only sheet of a file has the name NULL
    GArray *layers;       ///< of PnArtLayer, back to front
    GPtrArray *drawings;  ///< of PnDrawing
    GPtrArray *clips;     ///< of PnClip
    GArray *orders;       ///< of PnBodyOrder
    GPtrArray *notes;     ///< sentences for the artist about what was baked or left out
    GArray *doubts;       ///< of PnDoubt: what the reader had to guess
    int perspective;      ///< a PnPerspective, or -1 where the format does not tell
    const char *checksum; ///< a fingerprint of all the above; NULL for a format whose layout is fixed

    // While it is being read:
    GCancellable *cancellable;
    int reading;                     ///< as in its source
    PnColour key;                    ///< made clear in each sheet as it is added; or NAN
    gint64 pixel_count, most_pixels; ///< once it has been read, the count is of the pixels that it keeps
    gint64 unpacked_count;
    gsize item_count;
    gint64 picture_bytes, text_bytes; ///< of the files that it names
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
/// Of the drawn cells of a sheet, the share whose edges run through a figure.
double pn_artwork_share_cut(const PnArtwork *artwork);

// For importers. Those that can fail name the file in their error.

/// Sets the error to "file: cause".
/// @return false
bool pn_artwork_fail(const PnArtwork *artwork, GError **error, const char *format, ...) G_GNUC_PRINTF(3, 4);

/// Takes over an image as a sheet, and gives the interned name.
const char *pn_artwork_add_sheet(PnArtwork *artwork, const char *name, PnImage *image);
/// Adds a layer in front, under a name that is still free. The pointer lasts until the next layer is added.
PnArtLayer *pn_artwork_add_layer(PnArtwork *artwork, const char *name);
/// Adds a drawing whose origin is the middle of its bottom edge.
PnDrawing *pn_artwork_add_drawing(PnArtwork *artwork, int width, int height);
/// Adds a cel in front, whose corner lies at (x, y) in its sheet.
void pn_drawing_add_cel(PnDrawing *drawing, guint layer, const char *sheet, int x, int y);
/// Adds a drawing that is one rectangle of a sheet, on the first layer.
PnDrawing *pn_artwork_cut(PnArtwork *artwork, const char *sheet, PnRect area);
/// Adds a clip under a name that is still free at that angle. It must be given a frame.
PnClip *pn_artwork_add_clip(PnArtwork *artwork, const char *name, double angle, bool loop);
void pn_clip_add_frame(PnClip *clip, const PnDrawing *drawing, double duration);
/// Checks the counts and takes the fingerprints.
/// @param fixed_layout whether the drawings lie in the same places whatever is painted
bool pn_artwork_finish(PnArtwork *artwork, bool fixed_layout, GError **error);

/// The hash that a cel would have if its pixels were moved.
guint32 pn_cel_hash_moved(const PnArtCel *cel, int dx, int dy);
/// Folds bytes or a text into a fingerprint, which starts at 0.
guint32 pn_hash_bytes(guint32 hash, const void *bytes, gsize size);
guint32 pn_hash_text(guint32 hash, const char *text);
/// A fingerprint as the project keeps it. Interned.
const char *pn_hash_name(guint32 hash);
