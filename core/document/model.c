#include "core/document/model.h"

PnDocument *pn_document_new(const char *name)
{
    PnDocument *document = pn_node_new(&pn_document_schema);
    document->name = pn_name(name);
    return document;
}

const PnAction *pn_document_action(const PnDocument *document, const char *name)
{
    return pn_list_get(&document->actions.any, name);
}

const PnLayer *pn_document_layer(const PnDocument *document, const char *name)
{
    return pn_list_get(&document->layers.any, name);
}

const PnSource *pn_document_source(const PnDocument *document, const char *name)
{
    return pn_list_get(&document->sources.any, name);
}

const PnPose *pn_frame_pose(const PnFrame *frame, int facing)
{
    PN_EACH(PnPose, pose, frame->poses)
        if (pose->facing == facing)
            return pose;
    return NULL;
}

static int find_cel(const PnPose *pose, const char *layer, const char *part)
{
    PN_EACH(PnCel, cel, pose->cels)
        if (cel->layer == layer && cel->part == part)
            return (int)cel_index;
    return -1;
}

const PnCel *pn_pose_cel(const PnPose *pose, const char *layer, const char *part)
{
    int index = pose ? find_cel(pose, layer, part) : -1;
    return index < 0 ? NULL : pose->cels.at[index];
}

const PnBox *pn_frame_hit_box(const PnFrame *frame)
{
    PN_EACH(PnPose, pose, frame->poses)
        PN_EACH(PnBox, box, pose->boxes)
            if (box->kind == PN_BOX_HIT)
                return box;
    return NULL;
}

PnPose *pn_frame_edit_pose(PnFrame *frame, int facing)
{
    guint index = 0;
    while (index < frame->poses.count && frame->poses.at[index]->facing < facing)
        index++;
    if (index < frame->poses.count && frame->poses.at[index]->facing == facing)
        return PN_EDIT(frame->poses, index);
    PnPose *pose = pn_list_insert(&frame->poses.any, index, pn_node_new(&pn_pose_schema));
    pose->facing = facing;
    return pose;
}

PnCel *pn_pose_edit_cel(PnPose *pose, const char *layer, const char *part)
{
    int index = find_cel(pose, layer, part);
    if (index >= 0)
        return PN_EDIT(pose->cels, index);
    PnCel *cel = pn_list_add(&pose->cels.any, &pn_cel_schema);
    cel->layer = layer;
    cel->part = part;
    return cel;
}

PnLayer *pn_document_add_layer(PnDocument *document, const char *name)
{
    return pn_list_add_named(&document->layers.any, &pn_layer_schema, name);
}

PnPart *pn_layer_add_part(PnLayer *layer, const char *name)
{
    return pn_list_add_named(&layer->parts.any, &pn_part_schema, name);
}

PnAction *pn_document_add_action(PnDocument *document, const char *name)
{
    return pn_list_add_named(&document->actions.any, &pn_action_schema, name);
}

PnFrame *pn_action_add_frame(PnAction *action, double duration)
{
    PnFrame *frame = pn_list_add(&action->frames.any, &pn_frame_schema);
    frame->duration = duration;
    return frame;
}

void pn_names_add(PnNames *names, const PnSchema *schema, const char *name)
{
    if (pn_list_find(&names->any, name) < 0)
        pn_list_add_named(&names->any, schema, name);
}

PnStepKind pn_step_kind(const PnStep *step)
{
    if (!isnan(step->turn))
        return PN_STEP_TURN;
    if (!isnan(step->face))
        return PN_STEP_FACE;
    if (step->event)
        return PN_STEP_EVENT;
    if (step->tween != PN_TWEEN_NONE)
        return PN_STEP_TWEEN;
    return step->activity ? PN_STEP_ACTIVITY : PN_STEP_PLAY;
}

double pn_action_duration(const PnAction *action)
{
    double total = 0;
    PN_EACH(PnFrame, frame, action->frames)
        total += frame->duration;
    return total;
}

const PnField *pn_style_field(const PnSchema *schema, PnStyle style)
{
    return pn_schema_field(schema, "offsetX") + style;
}

const PnList *pn_document_list(const PnDocument *document, PnRefers kind)
{
    switch (kind) {
    case PN_REFERS_ACTION:
        return &document->actions.any;
    case PN_REFERS_ACTIVITY:
        return &document->activities.any;
    case PN_REFERS_LAYER:
        return &document->layers.any;
    case PN_REFERS_SOURCE:
        return &document->sources.any;
    case PN_REFERS_SHARED_PALETTES:
        return &document->shared_palettes.any;
    case PN_REFERS_VARIABLE:
        return &document->variables.any;
    case PN_REFERS_OUTFIT:
        return &document->outfits.any;
    default:
        return NULL;
    }
}

bool pn_action_launches(const PnAction *action)
{
    PN_EACH(PnFrame, frame, action->frames)
        if (!isnan(frame->launch[2]))
            return true;
    return false;
}

double pn_action_gravity_scale(const PnAction *action)
{
    if (!isnan(action->gravity_scale))
        return action->gravity_scale;
    bool draws_height = false;
    PN_EACH(PnFrame, frame, action->frames) {
        draws_height |= frame->offset[2] != 0;
        PN_EACH(PnFacingOffset, entry, frame->facing_offsets)
            draws_height |= entry->offset[2] != 0;
    }
    return !draws_height || pn_action_launches(action);
}

int pn_frame_find_facing_offset(const PnFrame *frame, int facing)
{
    PN_EACH(PnFacingOffset, offset, frame->facing_offsets)
        if (offset->facing == facing)
            return (int)offset_index;
    return -1;
}

const PnFacingOffset *pn_frame_facing_offset(const PnFrame *frame, int facing)
{
    int index = pn_frame_find_facing_offset(frame, facing);
    return index < 0 ? NULL : frame->facing_offsets.at[index];
}

PnCel *pn_part_edit_still(PnPart *part, int facing)
{
    guint index = 0;
    while (index < part->stills.count && part->stills.at[index]->facing < facing)
        index++;
    if (index == part->stills.count || part->stills.at[index]->facing != facing)
        ((PnCel *)pn_list_insert(&part->stills.any, index, pn_node_new(&pn_cel_schema)))->facing = facing;
    return PN_EDIT(part->stills, index);
}

const PnRandom *pn_document_random(const PnDocument *document)
{
    static const PnRandom none;
    return document->random ? document->random : &none;
}

bool pn_document_map_sounds(PnDocument *draft, const char *(*map)(const char *sound, void *data), void *data)
{
    g_autoptr(PnDocument) before = pn_node_copy(draft);
    PN_EACH(PnAction, action, before->actions)
        PN_EACH(PnFrame, frame, action->frames)
            PN_EACH(PnEvent, event, frame->events) {
                const char *sound = event->sound ? map(event->sound, data) : NULL;
                if (sound == event->sound)
                    continue;
                if (!sound)
                    return false;
                PnFrame *edited = PN_EDIT(((PnAction *)PN_EDIT(draft->actions, action_index))->frames, frame_index);
                ((PnEvent *)PN_EDIT(edited->events, event_index))->sound = sound;
            }
    return true;
}

/// Whether an effect that starts in `from` comes to that action, by itself or by meeting something.
static bool effect_becomes(const PnDocument *document, const char *from, const char *name, int steps)
{
    const PnAction *action = from && from != name && steps > 0 ? pn_document_action(document, from) : NULL;
    if (!action || action == document->actions.at[0])
        return from == name;
    PN_EACH(PnReaction, reaction, action->reactions)
        if (effect_becomes(document, reaction->action, name, steps - 1))
            return true;
    return effect_becomes(document, action->next, name, steps - 1);
}

bool pn_action_is_effect(const PnDocument *document, const PnAction *action)
{
    PN_EACH(PnAction, other, document->actions)
        PN_EACH(PnFrame, frame, other->frames)
            PN_EACH(PnEvent, event, frame->events)
                if (other != action && action != document->actions.at[0] &&
                    effect_becomes(document, event->spawn, action->name, 2))
                    return true;
    return false;
}
