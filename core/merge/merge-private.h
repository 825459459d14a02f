// What the steps of a merge share. merge.c runs them in the order in which they are declared.
#pragma once

#include "core/merge/merge.h"

/// Where one layer of the artwork goes.
typedef struct {
    const char *layer, *part; ///< NULL once the artist has deleted it
    double alpha;             ///< for each cel; NAN where the layer's own serves
    bool is_new;
} PnLayerTarget;

/// One clip, before and after.
typedef struct {
    const PnClip *clip;      ///< NULL if it has gone from the file
    const PnLinkedClip *old; ///< NULL if it is new to the file
    PnLinkedClip *record;    ///< its frames are first those of `clip`, in step, and then the lost ones
    int action;              ///< where its frames are; -1 if it was left out or its action was deleted
} PnClipMatch;

typedef struct {
    PnDocument *draft;
    PnSource *source; ///< a copy, which takes the place of the draft's at the end
    const PnArtwork *artwork;
    GPtrArray *notes;
    PnLayerTarget targets[PN_MAX_LAYERS];
    GArray *matches;       ///< of PnClipMatch
    GHashTable *old_marks; ///< the hashes of all the marks that the file had
    guint64 last_link;
} PnMerge;

/// A drawing's hash as the last merge would have seen it, without the layers that have been added since.
guint32 pn_merge_old_hash(const PnMerge *merge, const PnDrawing *drawing);
/// Whether a cel has neither a picture nor a style.
bool pn_cel_is_bare(const PnCel *cel);
/// The number in a hash that the project keeps, which may be NULL.
guint32 pn_hash_number(const char *hash);

/// Follows a change in the size of a source's canvas or cells, in the draft's source.
/// @param read what the source's file gives as it is read now; NULL if it cannot be
/// @return the artwork to merge, or NULL
PnArtwork *pn_merge_resize(PnDocument *draft, guint index, const PnArtwork *read, PnArtStore *art);
/// A copy of a sheet's source that cuts its picture better; NULL if it is best cut as it is.
/// @param used around the cells that the project shows
/// @param sure takes whether the picture bears the answer out
PnSource *pn_merge_recut(const PnSource *source, const PnArtwork *artwork, PnRect used, PnArtStore *art, bool *sure);

/// Adds, renames and reorders layers, and fills `targets`.
void pn_merge_layers(PnMerge *merge);
/// Pairs old clips with new ones and finds their actions, filling `matches`.
void pn_merge_match_clips(PnMerge *merge);
/// Adds and moves the frames of one clip's action, and fills its record.
void pn_merge_frames(PnMerge *merge, PnClipMatch *match);
/// Removes the lost frames that hold none of the artist's work, and lists the others.
void pn_merge_settle_lost(PnMerge *merge);
/// Gives frames their pictures, boxes, anchors, events and order.
void pn_merge_cels(PnMerge *merge);

// Marks: the boxes, anchors, events and order that come from the file.

/// Where the character stands in a drawing.
void pn_merge_origin(const PnMerge *merge, const PnDrawing *drawing, int origin[2]);
/// A new frame that holds just a drawing's marks, in one pose.
/// @param events more user data, or NULL
PnFrame *pn_marks_new(const PnMerge *merge, const PnDrawing *drawing, const char *events, int facing);
/// Their hashes, separated by spaces. Interned; NULL if there are none.
const char *pn_marks_hash(const PnFrame *marks);
/// Takes what changed since the marks were those in `old`, unless the artist has changed the same mark.
void pn_marks_merge(PnFrame *frame, int facing, const char *old, const PnFrame *marks);
/// Removes every mark that is just as the file had it.
void pn_marks_strip(const PnMerge *merge, PnFrame *frame);
