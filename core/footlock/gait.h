// What an action's feet say about its motion: the offset that each frame needs for a planted foot to stay put.
//
// With stepped motion, a frame's offset covers the change of picture that enters it. With smooth motion, it covers the
// change that leaves it.
#pragma once

#include "core/character/character.h"

typedef enum {
    PN_STEP_UNKNOWN,  ///< nothing to go by, or no change of picture: the offset is left alone
    PN_STEP_GUESSED,  ///< no foot is surely down in both pictures; but for a close call, it goes at the others' pace
    PN_STEP_MEASURED, ///< from the art
    PN_STEP_PINNED,   ///< from the artist's pins
} PnEvidence;

typedef struct {
    PnEvidence evidence;
    guint from, to;    ///< the frames whose pictures it lies between
    double wanted;     ///< along the facing, once the action's `evenness` has evened it
    double exact;      ///< what keeps the foot quite still
    double actual;     ///< the frame's present offset, likewise
    double moved;      ///< how far that takes the character, once the speed settings have stretched it
    double foot[2][2]; ///< of a measured step: where the foot is in `from` and `to`, seen in the gait's facing
    bool close_call;   ///< of a guessed step: the art can be read in two ways, and `wanted` is the likelier
} PnGaitStep;

typedef struct {
    int facing;        ///< whose art was searched
    const char *doubt; ///< why the steps should not be trusted, translated; NULL if they can be
    double stretch;    ///< what the speed settings multiply the offsets by
    guint count;
    PnGaitStep steps[]; ///< one for each frame; free the gait with g_free
} PnGait;

/// The steps as they are, with none of them known.
/// @param character made from a document, here and below
PnGait *pn_gait_new(const PnCharacter *character, guint action);
PnGait *pn_gait_measure(const PnCharacter *character, guint action);
/// From the pins alone, which is quick however large the art.
PnGait *pn_gait_from_pins(const PnCharacter *character, guint action);
/// Works the wanted steps out again, for the same action with another evenness.
void pn_gait_even_out(PnGait *gait, const PnAction *action);

/// How far a planted foot slides beyond what evenness asks, in pixels; NAN for a step that was neither measured nor
/// pinned.
double pn_gait_step_slip(const PnGaitStep *step);
/// 0 if no step's slip is known.
double pn_gait_worst_slip(const PnGait *gait);
guint pn_gait_count(const PnGait *gait, PnEvidence evidence);
/// The sum of the wanted steps.
double pn_gait_length(const PnGait *gait);

/// Gives each frame whose step is known or guessed the offset that it wants. Sideways and upward motion are kept.
void pn_footlock_apply(PnAction *action, const PnGait *gait);
/// The same for one step.
void pn_footlock_apply_step(PnAction *action, const PnGait *gait, guint index);

/// Adds a warning for each looping action whose feet surely slide by more than a pixel or so.
/// @param character made from a document
void pn_footlock_check(const PnCharacter *character, GPtrArray *problems);
