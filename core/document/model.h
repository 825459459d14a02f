// The editable project: what a .pantin file holds. data/docs/project-format.md gives the JSON.
//
// Things refer to each other by name, so a half-finished project can be held and saved; check.h finds the names
// that point at nothing. Times are ms, angles degrees. Picture space has the character's position at (0, 0), y down.
#pragma once

#include "core/document/body.h"
#include "core/document/brain.h"
#include "core/document/foot.h"
#include "core/document/palette.h"
#include "core/document/preset.h"
#include "core/document/scene.h"
#include "core/document/source.h"
#include "core/limits.h"
#include "core/node/node.h"

/// An entry in a list of plain names.
typedef struct {
    PnNode node;
    const char *name;
} PnName;
typedef PN_LIST(PnName) PnNames;

// Art

/// How a picture is drawn. A layer has a value for each; a cel has NAN for those that it inherits from its layer.
/// The picture is flipped, scaled and rotated about the pivot, then moved by the offset.
typedef enum {
    PN_STYLE_OFFSET_X,
    PN_STYLE_OFFSET_Y,
    PN_STYLE_ALPHA,
    PN_STYLE_SCALE_X,
    PN_STYLE_SCALE_Y,
    PN_STYLE_ROTATION,
    PN_STYLE_PIVOT_X,
    PN_STYLE_PIVOT_Y,
    PN_STYLE_FLIP_X,
    PN_STYLE_FLIP_Y,
    PN_STYLE_TINT,
    PN_STYLE_COUNT
} PnStyle;

/// A rectangle of one sheet of one source. It may overhang the sheet's pixels, and is clear there.
typedef struct {
    const char *source; ///< NULL for no picture
    const char *sheet;  ///< which of the source's pictures; NULL where it has just one
    double at[2];       ///< whole pixels
    double size[2];     ///< whole pixels
    double origin[2];   ///< the point of the rectangle that stands at the character's position
} PnPicture;

typedef enum { PN_CURVE_NONE = -1, PN_CURVE_SLIDE, PN_CURVE_ACCELERATE, PN_CURVE_DECELERATE, PN_CURVE_SINE } PnCurve;

/// One part's picture in one pose. Without a picture of its own, it styles the part's still.
typedef struct {
    PnNode node;
    const char *layer, *part; ///< NULL in a still
    int facing;               ///< only in a still
    PnCurve ease;             ///< how what it overrides goes on to the next key; easing.h has the rules
    PnPicture picture;
    double style[PN_STYLE_COUNT];
} PnCel;

typedef struct {
    PnNode node;
    const char *name;
    double at[2];
    const char *layer; ///< that carries it; `at` is then on that layer at rest
    double tracked[2]; ///< where tracking put it, or NAN. Anywhere else, the artist has placed it
    bool doubtful;     ///< tracking was unsure; counts only while it is at `tracked`
} PnAnchor;

static inline bool pn_anchor_is_tracked(const PnAnchor *anchor)
{
    return anchor->at[0] == anchor->tracked[0] && anchor->at[1] == anchor->tracked[1];
}

typedef enum { PN_BOX_HURT, PN_BOX_HIT, PN_BOX_OTHER, PN_BOX_GUARD } PnBoxKind;
typedef struct {
    PnNode node;
    const char *name;
    PnBoxKind kind;
    double at[2], size[2];
    double damage;
    const char *follows;                     ///< an anchor that `at` is measured from
    const char *layer;                       ///< that carries it, unless it follows an anchor
    double chip;                             ///< the damage when it is blocked
    double hit_stop, stun, block_stun;       ///< ms
    double knockback[2], block_knockback[2]; ///< px/s, away from the attacker and up
    const char *reaction;                    ///< the kind of collision that it raises; NULL means "hit"
    const char *item;                        ///< an item or a part, without which the box is not there
} PnBox;

/// One frame seen in one facing.
typedef struct {
    PnNode node;
    int facing;
    PN_LIST(PnCel) cels;
    PnNames order; ///< layers, back to front; those named trade places among themselves
    PN_LIST(PnAnchor) anchors;
    PN_LIST(PnBox) boxes;
    PN_LIST(PnFoot) feet;
} PnPose;

typedef struct {
    PnNode node;
    const char *name;
    const char *item;                 ///< parts of several layers with the same item are put on together
    PN_LIST(PnCel) stills;            ///< by facing: shown in every pose that has no picture for this part
    PnPalettes palettes;              ///< the first is worn unless another is chosen; see wearing.h
    const char *shares;               ///< the name of a PnSharedPalettes
    PnNames hides;                    ///< layers that are not drawn while it is worn
    PnNames tags, needs;              ///< a random NPC wears it only if its other parts have all the tags that it needs
    double offset[2];                 ///< added to every picture's
    const char *behind, *in_front_of; ///< a layer beside which it is drawn, in place of its own layer's place
} PnPart;

/// The name of a part that the artist has not named.
#define PN_DEFAULT_PART "default"

/// What a layer does in a mirrored facing; resolve.h has the rules.
typedef enum { PN_MIRROR_FLIP, PN_MIRROR_STAY, PN_MIRROR_SWAP } PnMirror;
typedef struct {
    PnNode node;
    const char *name;
    bool hidden; ///< kept, but drawn nowhere
    double style[PN_STYLE_COUNT];
    const char *parent;  ///< a layer that carries this one
    const char *follows; ///< an anchor that carries the layer
    PnMirror mirror;
    const char *partner; ///< the layer to swap with
    PN_LIST(PnPart) parts;
} PnLayer;

/// The draw order of one facing.
typedef struct {
    PnNode node;
    int facing;
    PnNames layers;
} PnOrder;

typedef struct {
    PnNode node;
    const char *layer;
    const char *part; ///< NULL wears nothing
    PnColour tint;
    const char *palette; ///< NULL follows a part that it shares palettes with, or else is the part's first
} PnChoice;

/// A layer that an outfit does not name wears its first part. The first outfit is the one a character starts in.
typedef struct {
    PnNode node;
    const char *name;
    PN_LIST(PnChoice) choices;
} PnOutfit;

/// How one layer varies among random NPCs.
typedef struct {
    PnNode node;
    const char *layer;
    bool any_part;    ///< pick a part at random, in place of the outfit's, and a palette for it
    bool any_palette; ///< pick a palette, even for the outfit's part
    PnNames palettes; ///< the only ones that are picked; none means all
    PnNames exclude;  ///< parts never picked
    double bare;      ///< the chance, 0 to 1, of wearing nothing
    PnColour tint_from, tint_to;
} PnLayerRange;

typedef struct {
    PnNode node;
    PnNames outfits;      ///< to start from; none means all
    double vary_speed[2]; ///< least and most
    PN_LIST(PnLayerRange) layers;
} PnRandom;

// Behaviour

typedef struct {
    PnNode node;
    const char *name;
    const char *anchor; ///< where it happens
    const char *sound;  ///< a file
    const char *text;   ///< payload
    double number;      ///< payload
    const char *spawn;  ///< the kind of object that a world makes at the anchor
} PnEvent;

typedef struct {
    PnNode node;
    const char *to; ///< an action, "@group" or "*"
    const char *on; ///< the request; NULL means the action's own name
    int frame;
    bool keep_phase;    ///< enter at the same share of the cycle, in place of `frame`
    bool after_hit;     ///< open only once a hit has landed in this action
    const char *lifted; ///< in place of `on`: the button whose letting go takes the branch
    double held_for;    ///< how long that button must have been down
    PN_LIST(PnCondition) when;
} PnBranch;
typedef PN_LIST(PnBranch) PnBranches;

typedef struct {
    PnNode node;
    const char *kind;   ///< "*" is any
    const char *action; ///< NULL for no reaction
} PnReaction;
typedef PN_LIST(PnReaction) PnReactions;

typedef enum {
    PN_TWEEN_NONE = -1,
    PN_TWEEN_ALPHA,
    PN_TWEEN_SCALE,
    PN_TWEEN_ROTATION,
    PN_TWEEN_RED,
    PN_TWEEN_GREEN,
    PN_TWEEN_BLUE,
    PN_TWEEN_X,
    PN_TWEEN_Y,
} PnTweenProperty;

typedef enum { PN_STEP_PLAY, PN_STEP_TURN, PN_STEP_FACE, PN_STEP_EVENT, PN_STEP_TWEEN, PN_STEP_ACTIVITY } PnStepKind;

/// Exactly one of `play`, `turn`, `face`, `event`, `tween` and `activity` is set; the others are NULL, NAN or none.
typedef struct {
    PnNode node;
    const char *play;
    double turn, face;
    const char *event;
    PnTweenProperty tween;
    const char *activity; ///< runs another activity's steps here
    int times;            ///< for `play` and `activity`
    double span;          ///< "for"; NAN when absent
    bool chain;           ///< move on at the first frame that permits the next step's action
    double to, duration;
    PnCurve curve;
} PnStep;

typedef struct {
    PnNode node;
    int facing;
    double offset[3];
} PnFacingOffset;

typedef struct {
    PnNode node;
    double duration;
    double offset[3];
    PN_LIST(PnFacingOffset) facing_offsets;
    PN_LIST(PnEvent) events;
    PnBranches branches;
    bool ignores_all;
    PnNames ignores;
    PN_LIST(PnStep) tweens; ///< started on entering the frame
    PN_LIST(PnPose) poses;  ///< only the facings that have something, in rising order
    const char *link;       ///< the importer's note of where the frame came from
    double launch[3];       ///< the body's velocity on entering the frame; NAN for none
    PN_LIST(PnVariableChange) changes;
    bool invulnerable;
    PnColour flash; ///< added to the whole figure; black for none
} PnFrame;

typedef enum { PN_MOTION_INHERITED = -1, PN_MOTION_STEPPED, PN_MOTION_SMOOTH } PnMotion;

typedef struct {
    PnNode node;
    const char *name;
    bool loop;
    int loop_from;
    const char *next;
    PnBranches branches;
    PnNames groups;
    PnReactions reactions;
    bool fixed_speed, lock_facing;
    PnMotion motion;
    double evenness; ///< for foot lock: 0 is the art's exact steps, and 1 a steady speed
    PN_LIST(PnFrame) frames;
    PN_LIST(PnCel) art_notes; ///< carries the unknown keys of the file's `art` entries
    double gravity_scale;     ///< NAN for the default: see pn_action_gravity_scale
    double release_cut;       ///< NAN for none
} PnAction;

typedef struct {
    PnNode node;
    const char *name;
    bool loop;
    PN_LIST(PnStep) steps;
} PnActivity;

/// A key, or a button of a gamepad, that sends an input in the play-test.
typedef struct {
    PnNode node;
    const char *input;
    const char *key;
} PnBinding;

typedef enum { PN_SIDE_VIEW, PN_TOP_DOWN, PN_ISOMETRIC } PnPerspective;
typedef enum { PN_PACE_STRIDE, PN_PACE_CADENCE } PnPace;
/// How turned and resized pictures are drawn; PN_FILTER_AUTO judges each by its pixels.
typedef enum { PN_FILTER_AUTO, PN_FILTER_CRISP, PN_FILTER_SMOOTH } PnFilter;

typedef struct PnDocument {
    PnNode node;
    const char *extends;           ///< the path of the project that this one is, but for what it sets
    const struct PnDocument *base; ///< that project, as it was read; see extends.h
    const char *file_checksum;     ///< only in a base: of the file that it was read from
    const char *name;
    PnPerspective perspective;
    PnFilter filter;
    int facing_count;
    double first_facing;
    guint64 mirrored; ///< bit k is facing k
    double vary_speed;
    double speed, min_speed, max_speed; ///< NAN for null
    PnPace pace;
    PnMotion motion;
    bool moves_ortho;
    double turn_wait, turn_step; ///< directionRateOfChange, directionQuantityOfChange
    double input_buffer;
    PnReactions reactions;
    const char *travel; ///< the action that a directive walks with; NULL means "walk"
    PN_LIST(PnSource) sources;
    PN_LIST(PnLayer) layers; ///< back to front
    PN_LIST(PnOrder) orders;
    PN_LIST(PnSharedPalettes) shared_palettes;
    PN_LIST(PnOutfit) outfits;
    const PnRandom *random;
    PN_LIST(PnAction) actions;
    PN_LIST(PnActivity) activities;
    const PnBrain *brain;
    PN_LIST(PnBinding) bindings;
    PN_LIST(PnPreset) presets;
    const PnBody *body; ///< or NULL
    PN_LIST(PnVariable) variables;
    PN_LIST(PnInputCommand) commands;
    PN_LIST(PnBinding) gamepad; ///< each `key` is one of pn_button_words
    PN_LIST(PnSolid) level;     ///< of the play-test
} PnDocument;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnDocument, pn_node_unref)

extern const PnSchema pn_name_schema;        ///< groups, kinds of collision, excluded parts
extern const PnSchema pn_layer_name_schema;  ///< in a draw order
extern const PnSchema pn_outfit_name_schema; ///< in PnRandom
extern const PnSchema pn_cel_schema, pn_anchor_schema, pn_box_schema, pn_pose_schema, pn_part_schema, pn_layer_schema,
    pn_order_schema, pn_choice_schema, pn_outfit_schema, pn_layer_range_schema, pn_random_schema, pn_event_schema,
    pn_branch_schema, pn_reaction_schema, pn_step_schema, pn_facing_offset_schema, pn_frame_schema, pn_action_schema,
    pn_activity_schema, pn_binding_schema, pn_button_binding_schema, pn_document_schema;

/// A project with nothing in it.
PnDocument *pn_document_new(const char *name);

/// These return NULL for what is not there.
const PnAction *pn_document_action(const PnDocument *document, const char *name);
const PnLayer *pn_document_layer(const PnDocument *document, const char *name);
const PnSource *pn_document_source(const PnDocument *document, const char *name);
/// Never NULL. For how a layer varies, ask wearing.h.
const PnRandom *pn_document_random(const PnDocument *document);
/// The document's own list of things of a kind; NULL for a kind that lives deeper, such as parts.
const PnList *pn_document_list(const PnDocument *document, PnRefers kind);
const PnPose *pn_frame_pose(const PnFrame *frame, int facing);
/// `pose` may be NULL; the names are interned.
const PnCel *pn_pose_cel(const PnPose *pose, const char *layer, const char *part);
/// The first hit box in any facing, or NULL.
const PnBox *pn_frame_hit_box(const PnFrame *frame);
/// The offset that a frame has for one facing alone: its index or -1, and itself or NULL.
int pn_frame_find_facing_offset(const PnFrame *frame, int facing);
const PnFacingOffset *pn_frame_facing_offset(const PnFrame *frame, int facing);

/// These make what is not there yet, and return it editable. The parent must be editable.
PnPose *pn_frame_edit_pose(PnFrame *frame, int facing);
PnCel *pn_part_edit_still(PnPart *part, int facing);
PnCel *pn_pose_edit_cel(PnPose *pose, const char *layer, const char *part);

/// These append to an editable parent, under a name that is still free. A new layer has no parts, and a new action
/// no frames.
PnLayer *pn_document_add_layer(PnDocument *document, const char *name);
PnPart *pn_layer_add_part(PnLayer *layer, const char *name);
PnAction *pn_document_add_action(PnDocument *document, const char *name);
PnFrame *pn_action_add_frame(PnAction *action, double duration);
/// Appends a name, unless it is there. `schema` is one of the three name schemas.
void pn_names_add(PnNames *names, const PnSchema *schema, const char *name);

/// Replaces each event's sound with the interned text that `map` gives. If that is NULL, stops and returns false.
bool pn_document_map_sounds(PnDocument *draft, const char *(*map)(const char *sound, void *data), void *data);

PnStepKind pn_step_kind(const PnStep *step);
double pn_action_duration(const PnAction *action);
/// Whether any of its frames has a `launch`.
bool pn_action_launches(const PnAction *action);
/// Whether an event of another action spawns it, as a projectile or an effect.
bool pn_action_is_effect(const PnDocument *document, const PnAction *action);
/// Its own; or else 0 if it draws its height with offsets and has no launch; or else 1.
double pn_action_gravity_scale(const PnAction *action);
/// The field that holds a style, for its key and range; `schema` is the layer's or the cel's.
const PnField *pn_style_field(const PnSchema *schema, PnStyle style);
