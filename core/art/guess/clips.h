// What the pixels of some clips tell, whatever kind of file they come from.
#pragma once

#include "core/art/artwork.h"
#include "core/art/guess/facings.h"

typedef struct {
    const PnArtwork *artwork;
    const PnClip *clip;
} PnArtClip;

/// The angles, if these clips are the facings of one action. There are at most PN_MOST_VIEWS.
PnViewAngles pn_guess_clip_facings(const PnArtClip *clips, int count);
/// Whether a clip seems to be four facings, one after another.
bool pn_clip_turns(PnArtClip clip);

/// The signs of leaning.h, for the frames of a clip.
typedef struct {
    double figure, room, feet;
} PnLeaning;
PnLeaning pn_clip_leaning(PnArtClip clip);
