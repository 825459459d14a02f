// What a layer's name says about its place on a body.
#pragma once

typedef enum {
    PN_PIECE_UNKNOWN,
    PN_PIECE_SCENERY, ///< a shadow or a backdrop
    PN_PIECE_HIPS,
    PN_PIECE_TORSO,
    PN_PIECE_NECK,
    PN_PIECE_HEAD,
    PN_PIECE_FACE, ///< anything on the head
    PN_PIECE_TAIL,
    PN_PIECE_BACK, ///< a cape or a wing
    PN_PIECE_ARM,
    PN_PIECE_FOREARM,
    PN_PIECE_HAND,
    PN_PIECE_LEG,
    PN_PIECE_SHIN,
    PN_PIECE_FOOT,
    PN_PIECE_HELD,
    PN_PIECE_COUNT,
} PnPiece;

typedef struct {
    PnPiece piece;
    unsigned sides; ///< a bit for each of left, right, front and back that it names
} PnBodyName;

/// @param groups the names of the groups that it lies in, innermost first, or NULL
PnBodyName pn_body_name(const char *name, const char *groups);
