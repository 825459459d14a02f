// A sample character in the making: its project, and the sheets that are drawn for it.
#pragma once

#include "core/document/model.h"
#include "data/samples/generator/costume.h"

typedef enum {
    FIT_BODY,   ///< the body itself
    FIT_OVER,   ///< drawn pose by pose, without the pixels that the body hides
    FIT_BEHIND, ///< drawn whole, for a layer behind the body
    FIT_HEAD,   ///< one still for each facing, which rides the anchor "head"
    FIT_EFFECT, ///< drawn only in the moves that are effects, each by its own function
} Fit;

/// One part. Those of one layer come together, and layers go from back to front.
typedef struct {
    const char *layer, *part;
    Draw draw;
    Fit fit;
    const char *item;
} Garment;

typedef struct {
    PnDocument *document;
    const Move *moves;       ///< ends in one with no name
    const Garment *garments; ///< ends in one with no layer
    Draw body;
    const char *folder; ///< absolute
} Sample;

/// The number of facings that are not mirrored; they come first.
int sample_drawn_facings(const Sample *sample);
Puppet sample_pose(const Sample *sample, const Move *move, guint frame, int facing);

/// Adds an action for each move, with its timing, motion, events, anchors, boxes and pinned feet.
void sample_add_actions(Sample *sample);
/// Adds the layers and their cels to those actions, and writes one sheet for each part.
bool sample_draw_sheets(Sample *sample, GError **error);

/// Each fills in an empty project and draws its art.
bool build_fighter(Sample *sample, GError **error);
bool build_adventurer(Sample *sample, GError **error);
bool build_guard(Sample *sample, GError **error);
bool build_robot(Sample *sample, GError **error);
bool build_platformer(Sample *sample, GError **error);

// Short ways to write a project by hand. Lists of names are separated by spaces.

PnAction *sample_action(Sample *sample, const char *name);
PnFrame *sample_frame(Sample *sample, const char *action, guint frame);
/// Of the first frame that has one.
PnBox *sample_hit_box(Sample *sample, const char *action);
PnBody *add_body(Sample *sample, double gravity, double air_speed);
/// Writes footstep.wav, and has the action's events play it.
bool add_footstep_sound(Sample *sample, const char *action, GError **error);
/// A branch is "to" or "on>to".
/// @return the last
PnBranch *add_branches(PnBranches *branches, const char *names);
PnCondition *add_condition(PnBranch *branch);
void add_reaction(PnReactions *reactions, const char *kind, const char *action);
void add_binding(Sample *sample, const char *input, const char *key);
PnActivity *add_activity(Sample *sample, const char *name);
PnStep *add_step(PnActivity *activity);
PnStep *add_play(PnActivity *activity, const char *action);
PnOutfit *add_outfit(Sample *sample, const char *name);
/// @param part NULL wears nothing
PnChoice *add_choice(PnOutfit *outfit, const char *layer, const char *part);
