#include "core/moves/jump.h"

#include "core/art/names.h"
#include "core/edit/scope.h"

enum { BISECTIONS = 50 };

/// The index of the first frame that launches upward, or -1.
static int launch_frame(const PnAction *action)
{
    PN_EACH(PnFrame, frame, action->frames)
        if (frame->launch[2] > 0)
            return (int)frame_index;
    return -1;
}

static int rank_as_jump(const PnAction *action)
{
    int length = (int)strlen(action->name);
    return pn_name_has_word(action->name, " jump jumping ") ? length : PN_MAX_NAME_BYTES + 1;
}

const PnAction *pn_jump_action(const PnDocument *document, const PnAction *wanted)
{
    if (!document->body)
        return NULL;
    if (wanted && launch_frame(wanted) >= 0)
        return wanted;
    const PnAction *best = NULL;
    PN_EACH(PnAction, action, document->actions)
        if (launch_frame(action) >= 0 && (!best || rank_as_jump(action) < rank_as_jump(best)) &&
            !pn_action_is_effect(document, action))
            best = action;
    return best;
}

static PnAction *edit_action(PnDocument *draft, const char *name)
{
    return PN_EDIT(draft->actions, pn_list_find(&draft->actions.any, name));
}

static PnFrame *edit_launch(PnAction *action)
{
    return PN_EDIT(action->frames, launch_frame(action));
}

static double fitted(const PnSchema *schema, const char *key, double value)
{
    return pn_field_clamp(pn_schema_field(schema, key), pn_hundredths(value));
}

PnArcPoint pn_jump_top(const PnDocument *document, const char *name)
{
    const PnAction *action = pn_document_action(document, name);
    double speed = action->frames.at[launch_frame(action)]->launch[2];
    double seconds = speed / (document->body->gravity * pn_action_gravity_scale(action));
    return (PnArcPoint){.z = speed * seconds / 2, .time = 1000 * seconds};
}

void pn_jump_set_top(PnDocument *draft, const char *name, double height, double time)
{
    const PnAction *main_jump = pn_jump_action(draft, NULL);
    bool is_main = !main_jump || main_jump->name == pn_name(name) || draft->body->gravity == 0;
    PnAction *action = edit_action(draft, name);
    double seconds = MAX(time, 1) / 1000, gravity = 2 * MAX(height, 1) / (seconds * seconds);
    if (is_main) {
        action->gravity_scale = action->gravity_scale > 0 ? action->gravity_scale : NAN;
        PnBody *body = pn_node_edit((const void **)&draft->body);
        body->gravity = fitted(&pn_body_schema, "gravity", MAX(gravity / pn_action_gravity_scale(action), 0.01));
    } else {
        double scale = round(10000 * gravity / draft->body->gravity) / 10000;
        scale = pn_field_clamp(pn_schema_field(&pn_action_schema, "gravityScale"), MAX(scale, 0.0001));
        action->gravity_scale = scale == 1 ? NAN : scale;
    }
    gravity = draft->body->gravity * pn_action_gravity_scale(action);
    edit_launch(action)->launch[2] = fitted(&pn_frame_schema, "launch", MAX(sqrt(2 * gravity * MAX(height, 1)), 0.01));
}

/// How far it goes in that time, as the stick pulls its speed from one value toward another.
static double covered(double from, double toward, double acceleration, double seconds)
{
    double pulling = acceleration > 0 ? MIN(fabs(toward - from) / acceleration, seconds) : seconds;
    double gained = copysign(acceleration * pulling, toward - from);
    return from * seconds + gained * (seconds - pulling / 2);
}

void pn_jump_set_distance(PnDocument *draft, const char *name, const PnArc *running, double distance)
{
    double seconds = running->end.time / 1000, from = running->speed;
    if (!(seconds > 0))
        return;
    if (isnan(draft->body->air_speed)) {
        double *launch = edit_launch(edit_action(draft, name))->launch;
        launch[0] = fitted(&pn_frame_schema, "launch", launch[0] + (distance - running->end.x) / seconds);
        return;
    }
    PnBody *body = pn_node_edit((const void **)&draft->body);
    double acceleration = isnan(body->air_acceleration) ? body->gravity : body->air_acceleration;
    // What the frames' own offsets add stays as it is.
    distance -= running->end.x - covered(from, body->air_speed, acceleration, seconds);
    double needed = ceil(4 * fabs(distance / seconds - from) / seconds);
    if (needed > acceleration)
        acceleration = body->air_acceleration = fitted(&pn_body_schema, "airAcceleration", needed);
    double least = 0, most = PN_MAX_DISTANCE;
    for (int i = 0; i < BISECTIONS; i++) {
        double middle = (least + most) / 2;
        *(covered(from, middle, acceleration, seconds) < distance ? &least : &most) = middle;
    }
    body->air_speed = pn_hundredths(least);
}

void pn_jump_set_hop(PnDocument *draft, const char *name, double height)
{
    double cut = round(1000 * sqrt(MAX(height, 0) / pn_jump_top(draft, name).z)) / 1000;
    edit_action(draft, name)->release_cut = cut < 1 ? cut : NAN;
}
