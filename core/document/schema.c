// The field tables of model.h: every key of a .pantin file, with its default and range.
// A key is never renamed. data/pantin.schema.json and data/docs/project-format.md describe the same keys.
#include <glib/gi18n.h>

#include "core/document/art-json.h"
#include "core/document/model.h"

#define CHOICES(...) .choices = ((const char *const[]){__VA_ARGS__, NULL})
#define FACING_RANGE .maximum = (PN_MAX_FACINGS - 1)
#define TIME_RANGE .minimum = 1, .maximum = PN_MAX_DURATION_MS

static const PnField name_fields[] = {{PN_FIELD(PnName, name, "name", TEXT), .required = true}};
const PnSchema pn_name_schema = {PN_SCHEMA(PnName, name_fields), .shorthand = true, .one_line = true};

static const PnField layer_name_fields[] = {
    {PN_FIELD(PnName, name, "name", TEXT), .required = true, .refers = PN_REFERS_LAYER}};
const PnSchema pn_layer_name_schema = {PN_SCHEMA(PnName, layer_name_fields), .shorthand = true, .one_line = true};

static const PnField outfit_name_fields[] = {
    {PN_FIELD(PnName, name, "name", TEXT), .required = true, .refers = PN_REFERS_OUTFIT}};
const PnSchema pn_outfit_name_schema = {PN_SCHEMA(PnName, outfit_name_fields), .shorthand = true, .one_line = true};

// Art

// clang-format off
#define STYLE_FIELDS(Type, zero, one, white) \
    {PN_FIELD(Type, style[PN_STYLE_OFFSET_X], "offsetX", NUMBER), .fallback = zero}, \
    {PN_FIELD(Type, style[PN_STYLE_OFFSET_Y], "offsetY", NUMBER), .fallback = zero}, \
    {PN_FIELD(Type, style[PN_STYLE_ALPHA], "alpha", NUMBER), .fallback = one, .maximum = 1}, \
    {PN_FIELD(Type, style[PN_STYLE_SCALE_X], "scaleX", NUMBER), .fallback = one, .minimum = 0.01, .maximum = 100}, \
    {PN_FIELD(Type, style[PN_STYLE_SCALE_Y], "scaleY", NUMBER), .fallback = one, .minimum = 0.01, .maximum = 100}, \
    {PN_FIELD(Type, style[PN_STYLE_ROTATION], "rotation", NUMBER), .fallback = zero}, \
    {PN_FIELD(Type, style[PN_STYLE_PIVOT_X], "pivotX", NUMBER), .fallback = zero}, \
    {PN_FIELD(Type, style[PN_STYLE_PIVOT_Y], "pivotY", NUMBER), .fallback = zero}, \
    {PN_FIELD(Type, style[PN_STYLE_FLIP_X], "flipX", SWITCH), .fallback = zero}, \
    {PN_FIELD(Type, style[PN_STYLE_FLIP_Y], "flipY", SWITCH), .fallback = zero}, \
    {PN_FIELD(Type, style[PN_STYLE_TINT], "tint", COLOUR), .fallback = white}
// clang-format on

static const char *const curves[] = {"slide", "accelerate", "decelerate", "sine", NULL};

static const PnField cel_fields[] = {
    {PN_FIELD(PnCel, layer, "layer", TEXT), .refers = PN_REFERS_LAYER},
    {PN_FIELD(PnCel, part, "part", TEXT), .refers = PN_REFERS_PART},
    {PN_FIELD(PnCel, facing, "facing", INTEGER), FACING_RANGE},
    {PN_FIELD(PnCel, picture.source, "source", TEXT), .refers = PN_REFERS_SOURCE},
    {PN_FIELD(PnCel, picture.sheet, "sheet", TEXT)},
    {PN_FIELD(PnCel, picture.at, "at", VECTOR), .length = 2},
    {PN_FIELD(PnCel, picture.size, "size", VECTOR), .length = 2, .maximum = PN_MAX_IMAGE_SIDE},
    {PN_FIELD(PnCel, picture.origin, "origin", VECTOR), .length = 2},
    STYLE_FIELDS(PnCel, NAN, NAN, NAN),
    {PN_FIELD(PnCel, ease, "ease", CHOICE), .fallback = PN_CURVE_NONE, .choices = curves, .since = 2},
};
/// The members that an `art` entry has beside a cel's.
static const char art_members[] =
    "{\"grid\": {\"type\": \"array\", \"items\": {\"type\": [\"array\", \"null\"], \"items\": {\"type\": \"number\"}}},"
    " \"shifts\": {\"type\": \"array\", \"items\": {\"type\": [\"array\", \"null\"], \"items\": {\"type\": "
    "\"number\"}}},"
    " \"step\": {\"type\": \"array\", \"items\": {\"type\": \"number\"}},"
    " \"cels\": {\"type\": \"array\", \"items\": {\"type\": \"object\"}}}";
const PnSchema pn_cel_schema = {PN_SCHEMA(PnCel, cel_fields), .one_line = true, .more_properties = art_members};

static const PnField anchor_fields[] = {
    {PN_FIELD(PnAnchor, name, "name", TEXT), .required = true},
    {PN_FIELD(PnAnchor, at, "at", VECTOR), .length = 2, .required = true},
    {PN_FIELD(PnAnchor, layer, "layer", TEXT), .refers = PN_REFERS_LAYER, .since = 2},
    {PN_FIELD(PnAnchor, tracked, "tracked", VECTOR), .length = 2, .fallback = NAN, .since = 2},
    {PN_FIELD(PnAnchor, doubtful, "doubtful", BOOLEAN), .since = 2},
};
const PnSchema pn_anchor_schema = {PN_SCHEMA(PnAnchor, anchor_fields), .one_line = true};

/// The kind "guard" came with version 2.
static void write_box_kind(PnJsonWriter *writer, const void *node)
{
    const PnBox *box = node;
    if (box->kind != PN_BOX_HURT)
        pn_json_write_field(writer, pn_schema_field(&pn_box_schema, "kind"), box);
    if (box->kind == PN_BOX_GUARD)
        writer->version = MAX(writer->version, 2);
}

static const PnField box_fields[] = {
    {PN_FIELD(PnBox, name, "name", TEXT), .required = true},
    {PN_FIELD(PnBox, kind, "kind", CHOICE), CHOICES("hurt", "hit", "other", "guard"), .write = write_box_kind},
    {PN_FIELD(PnBox, at, "at", VECTOR), .length = 2, .required = true},
    {PN_FIELD(PnBox, size, "size", VECTOR), .length = 2, .maximum = PN_MAX_DISTANCE, .required = true},
    {PN_FIELD(PnBox, follows, "follows", TEXT), .refers = PN_REFERS_ANCHOR, .since = 2},
    {PN_FIELD(PnBox, layer, "layer", TEXT), .refers = PN_REFERS_LAYER, .since = 2},
    {PN_FIELD(PnBox, damage, "damage", NUMBER)},
    {PN_FIELD(PnBox, chip, "chip", NUMBER), .maximum = PN_MAX_DISTANCE, .since = 2},
    {PN_FIELD(PnBox, hit_stop, "hitStop", NUMBER), .maximum = PN_MAX_DURATION_MS, .since = 2},
    {PN_FIELD(PnBox, stun, "stun", NUMBER), .maximum = PN_MAX_DURATION_MS, .since = 2},
    {PN_FIELD(PnBox, block_stun, "blockStun", NUMBER), .maximum = PN_MAX_DURATION_MS, .since = 2},
    {PN_FIELD(PnBox, knockback, "knockback", VECTOR), .length = 2, .since = 2},
    {PN_FIELD(PnBox, block_knockback, "blockKnockback", VECTOR), .length = 2, .since = 2},
    {PN_FIELD(PnBox, reaction, "reaction", TEXT), .since = 2},
    {PN_FIELD(PnBox, item, "item", TEXT), .since = 2},
};
const PnSchema pn_box_schema = {PN_SCHEMA(PnBox, box_fields), .one_line = true};

static const PnField pose_fields[] = {
    {PN_FIELD(PnPose, facing, "facing", INTEGER), FACING_RANGE, .required = true},
    {PN_FIELD(PnPose, cels, NULL, LIST), .schema = &pn_cel_schema},
    {PN_FIELD(PnPose, order, "order", LIST), .schema = &pn_layer_name_schema},
    {PN_FIELD(PnPose, anchors, "anchors", LIST), .schema = &pn_anchor_schema, .maximum = PN_MAX_MARKS},
    {PN_FIELD(PnPose, boxes, "boxes", LIST), .schema = &pn_box_schema, .maximum = PN_MAX_MARKS},
    {PN_FIELD(PnPose, feet, "feet", LIST), .schema = &pn_foot_schema, .maximum = PN_MAX_MARKS},
};
const PnSchema pn_pose_schema = {PN_SCHEMA(PnPose, pose_fields), .one_line = true};

static const PnField part_fields[] = {
    {PN_FIELD(PnPart, name, "name", TEXT), .required = true},
    {PN_FIELD(PnPart, item, "item", TEXT)},
    {PN_FIELD(PnPart, stills, "stills", LIST), .schema = &pn_cel_schema, .maximum = PN_MAX_FACINGS},
    {PN_FIELD(PnPart, offset, "offset", VECTOR), .length = 2, .since = 2},
    {PN_FIELD(PnPart, behind, "behind", TEXT), .refers = PN_REFERS_LAYER, .since = 2},
    {PN_FIELD(PnPart, in_front_of, "inFrontOf", TEXT), .refers = PN_REFERS_LAYER, .since = 2},
    {PN_FIELD(PnPart, hides, "hides", LIST), .schema = &pn_layer_name_schema, .maximum = PN_MAX_LAYERS, .since = 2},
    {PN_FIELD(PnPart, tags, "tags", LIST), .schema = &pn_name_schema, .maximum = PN_MAX_MARKS, .since = 2},
    {PN_FIELD(PnPart, needs, "needs", LIST), .schema = &pn_name_schema, .maximum = PN_MAX_MARKS, .since = 2},
    {PN_FIELD(PnPart, shares, "shares", TEXT), .refers = PN_REFERS_SHARED_PALETTES, .since = 2},
    {PN_FIELD(PnPart, palettes, "palettes", LIST), .schema = &pn_palette_schema, .maximum = PN_MAX_PALETTES,
     .since = 2},
};
const PnSchema pn_part_schema = {PN_SCHEMA(PnPart, part_fields), .shorthand = true};

static const PnField layer_fields[] = {
    {PN_FIELD(PnLayer, name, "name", TEXT), .required = true},
    {PN_FIELD(PnLayer, hidden, "hidden", BOOLEAN)},
    STYLE_FIELDS(PnLayer, 0, 1, PN_WHITE),
    {PN_FIELD(PnLayer, parent, "parent", TEXT), .refers = PN_REFERS_LAYER, .since = 2},
    {PN_FIELD(PnLayer, follows, "follows", TEXT), .refers = PN_REFERS_ANCHOR},
    {PN_FIELD(PnLayer, mirror, "mirror", CHOICE), CHOICES("flip", "stay", "swap")},
    {PN_FIELD(PnLayer, partner, "partner", TEXT), .refers = PN_REFERS_LAYER},
    {PN_FIELD(PnLayer, parts, "parts", LIST), .schema = &pn_part_schema, .maximum = PN_MAX_PARTS},
};
const PnSchema pn_layer_schema = {PN_SCHEMA(PnLayer, layer_fields)};

static const PnField order_fields[] = {
    {PN_FIELD(PnOrder, facing, "facing", INTEGER), FACING_RANGE, .required = true},
    {PN_FIELD(PnOrder, layers, "layers", LIST), .schema = &pn_layer_name_schema},
};
const PnSchema pn_order_schema = {PN_SCHEMA(PnOrder, order_fields), .one_line = true};

static const PnField choice_fields[] = {
    {PN_FIELD(PnChoice, layer, "layer", TEXT), .required = true, .refers = PN_REFERS_LAYER},
    {PN_FIELD(PnChoice, part, "part", TEXT), .refers = PN_REFERS_PART},
    {PN_FIELD(PnChoice, palette, "palette", TEXT), .since = 2},
    {PN_FIELD(PnChoice, tint, "tint", COLOUR), .fallback = PN_WHITE},
};
const PnSchema pn_choice_schema = {PN_SCHEMA(PnChoice, choice_fields), .one_line = true};

static const PnField outfit_fields[] = {
    {PN_FIELD(PnOutfit, name, "name", TEXT), .required = true},
    {PN_FIELD(PnOutfit, choices, "wears", LIST), .schema = &pn_choice_schema},
};
const PnSchema pn_outfit_schema = {PN_SCHEMA(PnOutfit, outfit_fields)};

static const PnField layer_range_fields[] = {
    {PN_FIELD(PnLayerRange, layer, "layer", TEXT), .required = true, .refers = PN_REFERS_LAYER},
    {PN_FIELD(PnLayerRange, any_part, "anyPart", BOOLEAN)},
    {PN_FIELD(PnLayerRange, exclude, "exclude", LIST), .schema = &pn_name_schema},
    {PN_FIELD(PnLayerRange, any_palette, "anyPalette", BOOLEAN), .since = 2},
    {PN_FIELD(PnLayerRange, palettes, "palettes", LIST), .schema = &pn_name_schema, .since = 2},
    {PN_FIELD(PnLayerRange, bare, "bare", NUMBER), .maximum = 1},
    {PN_FIELD(PnLayerRange, tint_from, "tintFrom", COLOUR), .fallback = PN_WHITE},
    {PN_FIELD(PnLayerRange, tint_to, "tintTo", COLOUR), .fallback = PN_WHITE},
};
const PnSchema pn_layer_range_schema = {PN_SCHEMA(PnLayerRange, layer_range_fields), .one_line = true};

static const PnField random_fields[] = {
    {PN_FIELD(PnRandom, outfits, "outfits", LIST), .schema = &pn_outfit_name_schema},
    {PN_FIELD(PnRandom, vary_speed, "varySpeed", VECTOR), .length = 2, .minimum = -1, .above = true, .maximum = 10},
    {PN_FIELD(PnRandom, layers, "layers", LIST), .schema = &pn_layer_range_schema},
};
const PnSchema pn_random_schema = {PN_SCHEMA(PnRandom, random_fields)};

// Behaviour

static const PnField event_fields[] = {
    {PN_FIELD(PnEvent, name, "name", TEXT), .required = true},
    {PN_FIELD(PnEvent, anchor, "anchor", TEXT), .refers = PN_REFERS_ANCHOR},
    {PN_FIELD(PnEvent, sound, "sound", PATH)},
    {PN_FIELD(PnEvent, text, "text", TEXT)},
    {PN_FIELD(PnEvent, number, "number", NUMBER), .minimum = -1e15, .maximum = 1e15},
    {PN_FIELD(PnEvent, spawn, "spawn", TEXT)},
};
const PnSchema pn_event_schema = {PN_SCHEMA(PnEvent, event_fields), .shorthand = true, .one_line = true};

static const PnField branch_fields[] = {
    {PN_FIELD(PnBranch, to, "to", TEXT), .required = true, .refers = PN_REFERS_ACTION},
    {PN_FIELD(PnBranch, on, "on", TEXT)},
    {PN_FIELD(PnBranch, frame, "frame", INTEGER), .maximum = PN_MAX_FRAMES - 1},
    {PN_FIELD(PnBranch, keep_phase, "keepPhase", BOOLEAN)},
    {PN_FIELD(PnBranch, after_hit, "afterHit", BOOLEAN)},
    {PN_FIELD(PnBranch, lifted, "lifted", TEXT), .since = 2},
    {PN_FIELD(PnBranch, held_for, "heldFor", NUMBER), .maximum = PN_MAX_DURATION_MS, .since = 2},
    {PN_FIELD(PnBranch, when, "when", LIST), .schema = &pn_condition_schema, .maximum = PN_MAX_MARKS, .since = 2},
};
const PnSchema pn_branch_schema = {PN_SCHEMA(PnBranch, branch_fields), .shorthand = true, .one_line = true};

static const PnField reaction_fields[] = {
    {PN_FIELD(PnReaction, kind, "kind", TEXT), .required = true},
    {PN_FIELD(PnReaction, action, "action", TEXT), .refers = PN_REFERS_ACTION},
};
const PnSchema pn_reaction_schema = {PN_SCHEMA(PnReaction, reaction_fields), .one_line = true};

static const PnField step_fields[] = {
    {PN_FIELD(PnStep, play, "play", TEXT), .refers = PN_REFERS_ACTION},
    {PN_FIELD(PnStep, turn, "turn", NUMBER), .fallback = NAN},
    {PN_FIELD(PnStep, face, "face", NUMBER), .fallback = NAN},
    {PN_FIELD(PnStep, event, "event", TEXT)},
    {PN_FIELD(PnStep, tween, "tween", CHOICE), .fallback = PN_TWEEN_NONE,
     CHOICES("alpha", "scale", "rotation", "red", "green", "blue", "x", "y")},
    {PN_FIELD(PnStep, activity, "activity", TEXT), .refers = PN_REFERS_ACTIVITY},
    {PN_FIELD(PnStep, times, "times", INTEGER), .fallback = 1, .minimum = 1, .maximum = G_MAXUINT16},
    {PN_FIELD(PnStep, span, "for", NUMBER), .fallback = NAN, TIME_RANGE},
    {PN_FIELD(PnStep, chain, "chain", BOOLEAN)},
    {PN_FIELD(PnStep, to, "to", NUMBER), .fallback = NAN},
    {PN_FIELD(PnStep, duration, "duration", NUMBER), .fallback = NAN, TIME_RANGE},
    {PN_FIELD(PnStep, curve, "curve", CHOICE), .choices = curves},
};
const PnSchema pn_step_schema = {PN_SCHEMA(PnStep, step_fields), .one_line = true};

static const PnField facing_offset_fields[] = {
    {PN_FIELD(PnFacingOffset, facing, "facing", INTEGER), FACING_RANGE, .required = true},
    {PN_FIELD(PnFacingOffset, offset, "offset", VECTOR), .length = 3, .required = true},
};
const PnSchema pn_facing_offset_schema = {PN_SCHEMA(PnFacingOffset, facing_offset_fields), .one_line = true};

/// `ignoresCollision` is true, or a list of kinds.
static bool read_ignores(PnJsonReader *reader, JsonNode *json, void *frame)
{
    if (JSON_NODE_HOLDS_VALUE(json))
        return pn_json_read_boolean(reader, json, &((PnFrame *)frame)->ignores_all);
    return pn_json_read_field(reader, json, pn_schema_field(&pn_frame_schema, "ignoresCollision"), frame);
}

static void write_ignores(PnJsonWriter *writer, const void *node)
{
    const PnFrame *frame = node;
    if (frame->ignores_all) {
        pn_json_key(writer, "ignoresCollision");
        pn_json_boolean(writer, true);
    } else if (frame->ignores.count > 0) {
        pn_json_write_field(writer, pn_schema_field(&pn_frame_schema, "ignoresCollision"), frame);
    }
}

static int compare_poses(const void *a, const void *b)
{
    return (*(const PnPose *const *)a)->facing - (*(const PnPose *const *)b)->facing;
}

static bool read_poses(PnJsonReader *reader, JsonNode *json, void *node)
{
    PnFrame *frame = node;
    if (!pn_json_read_field(reader, json, pn_schema_field(&pn_frame_schema, "poses"), frame))
        return false;
    if (frame->poses.count > 1)
        qsort(frame->poses.at, frame->poses.count, sizeof(void *), compare_poses);
    for (guint i = 1; i < frame->poses.count; i++)
        if (frame->poses.at[i]->facing == frame->poses.at[i - 1]->facing)
            return pn_json_fail(reader, _("facing %d is listed twice"), frame->poses.at[i]->facing);
    return true;
}

/// Cels are written under the action's `art`, so a pose that has nothing else is left out.
static bool has_more_than_cels(const PnPose *pose)
{
    return pose->order.count + pose->anchors.count + pose->boxes.count + pose->feet.count > 0 || pose->node.unknown;
}

static bool has_written_poses(const PnFrame *frame)
{
    PN_EACH(PnPose, pose, frame->poses)
        if (has_more_than_cels(pose))
            return true;
    return false;
}

static void write_poses(PnJsonWriter *writer, const void *node)
{
    const PnFrame *frame = node;
    if (!has_written_poses(frame))
        return;
    pn_json_key(writer, "poses");
    pn_json_open(writer, '[', false);
    PN_EACH(PnPose, pose, frame->poses)
        if (has_more_than_cels(pose))
            pn_json_write_node(writer, pose);
    pn_json_close(writer, ']');
}

static const PnField frame_fields[] = {
    {PN_FIELD(PnFrame, duration, "duration", NUMBER), .fallback = 100, TIME_RANGE, .required = true},
    {PN_FIELD(PnFrame, offset, "offset", VECTOR), .length = 3},
    {PN_FIELD(PnFrame, facing_offsets, "facingOffsets", MAP), .schema = &pn_facing_offset_schema},
    {PN_FIELD(PnFrame, events, "events", LIST), .schema = &pn_event_schema},
    {PN_FIELD(PnFrame, branches, "branches", LIST), .schema = &pn_branch_schema},
    {PN_FIELD(PnFrame, ignores_all, NULL, BOOLEAN)},
    {PN_FIELD(PnFrame, ignores, "ignoresCollision", LIST), .schema = &pn_name_schema, .read = read_ignores,
     .write = write_ignores},
    {PN_FIELD(PnFrame, tweens, "tweens", LIST), .schema = &pn_step_schema},
    {PN_FIELD(PnFrame, launch, "launch", VECTOR), .length = 3, .fallback = NAN, .since = 2},
    {PN_FIELD(PnFrame, changes, "changes", LIST), .schema = &pn_variable_change_schema, .since = 2},
    {PN_FIELD(PnFrame, invulnerable, "invulnerable", BOOLEAN), .since = 2},
    {PN_FIELD(PnFrame, flash, "flash", COLOUR), .since = 2},
    {PN_FIELD(PnFrame, link, "link", TEXT)},
    {PN_FIELD(PnFrame, poses, "poses", LIST), .schema = &pn_pose_schema, .read = read_poses, .write = write_poses},
};
const PnSchema pn_frame_schema = {PN_SCHEMA(PnFrame, frame_fields)};

/// A frame takes one line, unless it has poses to list.
static void write_frames(PnJsonWriter *writer, const void *node)
{
    pn_json_key(writer, "frames");
    pn_json_open(writer, '[', false);
    PN_EACH(PnFrame, frame, ((const PnAction *)node)->frames) {
        pn_json_open(writer, '{', !has_written_poses(frame));
        pn_json_write_members(writer, frame, NULL);
        pn_json_close(writer, '}');
    }
    pn_json_close(writer, ']');
}

static const char *const motions[] = {"stepped", "smooth", NULL};

static const PnField action_fields[] = {
    {PN_FIELD(PnAction, name, "name", TEXT), .required = true},
    {PN_FIELD(PnAction, loop, "loop", BOOLEAN)},
    {PN_FIELD(PnAction, loop_from, "loopFrom", INTEGER), .maximum = PN_MAX_FRAMES - 1},
    {PN_FIELD(PnAction, next, "next", TEXT), .refers = PN_REFERS_ACTION},
    {PN_FIELD(PnAction, branches, "branches", LIST), .schema = &pn_branch_schema},
    {PN_FIELD(PnAction, groups, "groups", LIST), .schema = &pn_name_schema},
    {PN_FIELD(PnAction, reactions, "onCollision", MAP), .schema = &pn_reaction_schema},
    {PN_FIELD(PnAction, fixed_speed, "fixedSpeed", BOOLEAN)},
    {PN_FIELD(PnAction, lock_facing, "lockFacing", BOOLEAN)},
    {PN_FIELD(PnAction, motion, "motion", CHOICE), .choices = motions, .fallback = PN_MOTION_INHERITED},
    {PN_FIELD(PnAction, evenness, "evenness", NUMBER), .maximum = 1, .since = 2},
    {PN_FIELD(PnAction, gravity_scale, "gravityScale", NUMBER), .fallback = NAN, .maximum = 100, .since = 2},
    {PN_FIELD(PnAction, release_cut, "releaseCut", NUMBER), .fallback = NAN, .maximum = 1, .since = 2},
    {PN_FIELD(PnAction, frames, "frames", LIST), .schema = &pn_frame_schema, .maximum = PN_MAX_FRAMES, .required = true,
     .write = write_frames},
    {PN_FIELD(PnAction, art_notes, "art", LIST), .schema = &pn_cel_schema, .read = pn_art_read, .write = pn_art_write},
};
const PnSchema pn_action_schema = {PN_SCHEMA(PnAction, action_fields)};

static const PnField activity_fields[] = {
    {PN_FIELD(PnActivity, name, "name", TEXT), .required = true},
    {PN_FIELD(PnActivity, loop, "loop", BOOLEAN)},
    {PN_FIELD(PnActivity, steps, "steps", LIST), .schema = &pn_step_schema, .required = true},
};
const PnSchema pn_activity_schema = {PN_SCHEMA(PnActivity, activity_fields)};

static const PnField binding_fields[] = {
    {PN_FIELD(PnBinding, input, "input", TEXT), .required = true},
    {PN_FIELD(PnBinding, key, "key", TEXT), .required = true},
};
const PnSchema pn_binding_schema = {PN_SCHEMA(PnBinding, binding_fields), .one_line = true};

static const PnField button_binding_fields[] = {
    {PN_FIELD(PnBinding, input, "input", TEXT), .required = true},
    {PN_FIELD(PnBinding, key, "button", TEXT), .required = true},
};
const PnSchema pn_button_binding_schema = {PN_SCHEMA(PnBinding, button_binding_fields), .one_line = true};

// The character

static bool read_mirrored(PnJsonReader *reader, JsonNode *json, void *document)
{
    if (JSON_NODE_HOLDS_NULL(json))
        return true;
    JsonArray *array = pn_json_read_array(reader, json, PN_MAX_FACINGS);
    for (guint i = 0; array && i < json_array_get_length(array); i++) {
        int facing;
        pn_json_enter_index(reader, i);
        if (!pn_json_read_integer(reader, json_array_get_element(array, i), 0, PN_MAX_FACINGS - 1, &facing))
            return false;
        pn_json_leave(reader);
        ((PnDocument *)document)->mirrored |= (guint64)1 << facing;
    }
    return array != NULL;
}

static void write_mirrored(PnJsonWriter *writer, const void *document)
{
    double facings[PN_MAX_FACINGS];
    guint count = 0;
    for (int facing = 0; facing < PN_MAX_FACINGS; facing++)
        if (((const PnDocument *)document)->mirrored >> facing & 1)
            facings[count++] = facing;
    if (count > 0) {
        pn_json_key(writer, "mirrored");
        pn_json_numbers(writer, facings, count);
    }
}

static const PnField document_fields[] = {
    {PN_FIELD(PnDocument, extends, "extends", PATH), .since = 2},
    {PN_FIELD(PnDocument, base, NULL, NODE)}, // with no schema, so that renaming and checking do not go into it
    {PN_FIELD(PnDocument, name, "name", TEXT)},
    {PN_FIELD(PnDocument, perspective, "perspective", CHOICE), .fallback = PN_TOP_DOWN,
     CHOICES("side-view", "top-down", "isometric")},
    {PN_FIELD(PnDocument, filter, "filter", CHOICE), CHOICES("auto", "crisp", "smooth"), .since = 2},
    {PN_FIELD(PnDocument, facing_count, "maxFacing", INTEGER), .fallback = 1, .minimum = 1, .maximum = PN_MAX_FACINGS},
    {PN_FIELD(PnDocument, first_facing, "firstFacing", NUMBER)},
    {PN_FIELD(PnDocument, mirrored, "mirrored", CUSTOM), .length = sizeof(guint64), .read = read_mirrored,
     .write = write_mirrored},
    {PN_FIELD(PnDocument, vary_speed, "varySpeed", NUMBER), .minimum = -1, .above = true, .maximum = 10},
    {PN_FIELD(PnDocument, speed, "speed", NUMBER), .fallback = NAN, .maximum = PN_MAX_DISTANCE},
    {PN_FIELD(PnDocument, min_speed, "minSpeed", NUMBER), .maximum = PN_MAX_DISTANCE},
    {PN_FIELD(PnDocument, max_speed, "maxSpeed", NUMBER), .fallback = NAN, .maximum = PN_MAX_DISTANCE},
    {PN_FIELD(PnDocument, pace, "pace", CHOICE), CHOICES("stride", "cadence")},
    {PN_FIELD(PnDocument, motion, "motion", CHOICE), .choices = motions},
    {PN_FIELD(PnDocument, moves_ortho, "movesOrtho", BOOLEAN), .fallback = true},
    {PN_FIELD(PnDocument, turn_wait, "directionRateOfChange", NUMBER), .maximum = PN_MAX_DURATION_MS},
    {PN_FIELD(PnDocument, turn_step, "directionQuantityOfChange", NUMBER), .least = 0.1, .maximum = 180},
    {PN_FIELD(PnDocument, input_buffer, "inputBuffer", NUMBER), .maximum = PN_MAX_DURATION_MS},
    {PN_FIELD(PnDocument, reactions, "onCollision", MAP), .schema = &pn_reaction_schema},
    {PN_FIELD(PnDocument, travel, "travel", TEXT), .refers = PN_REFERS_ACTION},
    {PN_FIELD(PnDocument, body, "body", NODE), .schema = &pn_body_schema, .since = 2},
    {PN_FIELD(PnDocument, variables, "variables", MAP), .schema = &pn_variable_schema, .maximum = PN_MAX_VARIABLES,
     .since = 2},
    {PN_FIELD(PnDocument, commands, "commands", LIST), .schema = &pn_input_command_schema, .maximum = PN_MAX_COMMANDS,
     .since = 2},
    {PN_FIELD(PnDocument, sources, "sources", LIST), .schema = &pn_source_schema},
    {PN_FIELD(PnDocument, layers, "layers", LIST), .schema = &pn_layer_schema, .maximum = PN_MAX_LAYERS},
    {PN_FIELD(PnDocument, orders, "drawOrders", LIST), .schema = &pn_order_schema, .maximum = PN_MAX_FACINGS},
    {PN_FIELD(PnDocument, shared_palettes, "sharedPalettes", LIST), .schema = &pn_shared_palettes_schema, .since = 2},
    {PN_FIELD(PnDocument, outfits, "outfits", LIST), .schema = &pn_outfit_schema},
    {PN_FIELD(PnDocument, random, "random", NODE), .schema = &pn_random_schema},
    {PN_FIELD(PnDocument, actions, "actions", LIST), .schema = &pn_action_schema, .maximum = PN_MAX_ACTIONS,
     .required = true},
    {PN_FIELD(PnDocument, activities, "activities", LIST), .schema = &pn_activity_schema, .maximum = PN_MAX_ACTIONS},
    {PN_FIELD(PnDocument, brain, "brain", NODE), .schema = &pn_brain_schema},
    {PN_FIELD(PnDocument, bindings, "keys", LIST), .schema = &pn_binding_schema},
    {PN_FIELD(PnDocument, gamepad, "gamepad", LIST), .schema = &pn_button_binding_schema, .since = 2},
    {PN_FIELD(PnDocument, level, "testLevel", LIST), .schema = &pn_solid_schema, .maximum = PN_MAX_SOLIDS, .since = 2},
    {PN_FIELD(PnDocument, presets, "exports", LIST), .schema = &pn_preset_schema},
};
const PnSchema pn_document_schema = {PN_SCHEMA(PnDocument, document_fields)};
