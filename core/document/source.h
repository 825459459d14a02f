// An art file that a project is linked to.
//
// Beside how to read the file, a source remembers what the file held when it was last merged in. That is the common
// ancestor which tells a change made in the painting program from one made here; core/merge/merge.h uses it.
#pragma once

#include "core/node/node.h"

/// One frame of a clip, as the file last had it.
typedef struct {
    PnNode node;
    const char *link; ///< the frames of the project that have this PnFrame.link show it
    const char *hash; ///< a fingerprint of its pixels, by which it is known again when it moves
    double duration;
    const char *marks; ///< fingerprints of the boxes, anchors, events and order that came with it
    bool lost;         ///< gone from the file, but kept in the project for the work done on it
} PnLinkedFrame;

/// One animation of the file: a tag, a row or a sequence of numbered pictures. It has no frames if it was left out.
typedef struct {
    PnNode node;
    const char *name;
    const char *action; ///< the name that its action was given; the frames' links find it after any renaming
    double angle;       ///< of the facing that it fills
    bool loop;
    bool guessed; ///< at the last merge, frames came or went beside repainted ones, and which is which matters
    PN_LIST(PnLinkedFrame) frames;
} PnLinkedClip;

typedef struct {
    PnNode node;
    const char *layer, *part;
} PnLinkedPart;

/// One layer of the file.
typedef struct {
    PnNode node;
    const char *name;
    const char *hash;
    bool hidden;
    double alpha;
    bool guest; ///< it joined a layer that was there already, whose name and style it leaves alone
    bool lost;
    PN_LIST(PnLinkedPart) into; ///< where its pictures go; empty once that part has been deleted
} PnLinkedLayer;

/// One stem that a folder of numbered pictures is read for.
typedef struct {
    PnNode node;
    const char *name;
} PnStem;

typedef struct {
    PnNode node;
    const char *name;
    const char *path;
    const char *kind; ///< the importer that reads it; NULL for a plain PNG
    const char *author, *licence, *url;

    double cell[2]; ///< of a grid sheet
    int margin, spacing;
    bool all_frames;       ///< one clip of every frame, whatever the tags, rows or names
    bool by_names;         ///< an atlas's frames that no tag or animation holds make clips by their names
    PN_LIST(PnStem) stems; ///< none means all

    double feet[2];       ///< the origin, in pixels to the right of and above the middle of a picture's bottom edge
    bool name_facings;    ///< whether the names of new clips are searched for facings
    bool still;           ///< its one drawing is shown in every pose
    bool size_guessed;    ///< its art changed size at the last merge, in a way that could not be told for sure
    const char *checksum; ///< a fingerprint of all that was merged; NULL if the project follows only the pixels
    PN_LIST(PnLinkedLayer) layers;
    PN_LIST(PnLinkedClip) clips;
} PnSource;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnSource, pn_node_unref)

extern const PnSchema pn_source_schema, pn_stem_schema, pn_linked_layer_schema, pn_linked_part_schema,
    pn_linked_clip_schema, pn_linked_frame_schema;
