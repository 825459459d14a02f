#include "core/footlock/gait.h"

#include <glib/gi18n.h>

#include "core/document/resolve.h"
#include "core/footlock/contacts.h"
#include "core/footlock/doubt.h"
#include "core/footlock/track.h"

/// What the steps are worked out from.
typedef struct {
    const PnCharacter *character;
    const PnDocument *document;
    const PnAction *action;
    guint index; ///< of the action
    int facing;  ///< whose art is searched
    int height;  ///< of the figure, once it has been seen
    PnResolver *resolver;
} Subject;

static double rightwards(const PnDocument *document, int facing)
{
    return pantin_cos(pn_facing_angle(document, facing));
}

/// The facing with art of its own that is seen most nearly from the side, to the right if there is a choice.
static int side_facing(const PnDocument *document, const PnAction *action)
{
    int best = 0;
    double best_score = -1;
    for (int facing = 0; facing < document->facing_count; facing++) {
        int drawn = pn_facing_art(document, action, facing).facing;
        double across = rightwards(document, drawn), score = fabs(across) + across / 1000;
        if (score > best_score) {
            best = drawn;
            best_score = score;
        }
    }
    return best;
}

static double along_facing(const PnDocument *document, int facing, double x, double y)
{
    double angle = pn_facing_angle(document, facing);
    return x * pantin_cos(angle) + y * pantin_sin(angle);
}

/// Asks the runtime, by way of the speed that it gives the action. With the pace `cadence`, only durations change.
static double find_stretch(const PnCharacter *character, guint action, int facing)
{
    double drawn = pantin_character_drawn_speed(character->runtime, (int32_t)action, facing);
    if (character->document->pace == PN_PACE_CADENCE || drawn == 0)
        return 1;
    g_autofree PantinActor *actor = pn_character_actor(character);
    pantin_actor_seek(actor, character->runtime, (int32_t)action, 0, facing);
    double stretch = pantin_actor_speed(actor, character->runtime, (int32_t)action) / drawn;
    return fabs(stretch - 1) < 1e-6 ? 1 : stretch;
}

PnGait *pn_gait_new(const PnCharacter *character, guint index)
{
    const PnDocument *document = character->document;
    const PnAction *action = document->actions.at[index];
    guint count = action->frames.count;
    PnGait *gait = g_malloc0(sizeof(PnGait) + count * sizeof(PnGaitStep));
    gait->count = count;
    gait->facing = side_facing(document, action);
    gait->stretch = find_stretch(character, index, gait->facing);
    PnMotion motion = action->motion == PN_MOTION_INHERITED ? document->motion : action->motion;
    guint again = action->loop && (guint)action->loop_from < count ? (guint)action->loop_from : 0;
    PN_EACH(PnFrame, frame, action->frames) {
        PnGaitStep *step = &gait->steps[frame_index];
        step->from = step->to = frame_index;
        if (motion == PN_MOTION_SMOOTH)
            step->to = frame_index + 1 < count ? frame_index + 1 : again;
        else if (frame_index > 0 || again == 0)
            step->from = frame_index == again ? count - 1 : frame_index - 1;
        const PnFacingOffset *own = pn_frame_facing_offset(frame, gait->facing);
        step->actual = own ? along_facing(document, gait->facing, own->offset[0], own->offset[1]) : frame->offset[0];
        step->moved = step->actual * gait->stretch;
    }
    return gait;
}

static bool is_known(const PnGaitStep *step)
{
    return step->evidence >= PN_STEP_MEASURED;
}

static void guess_the_rest(const PnAction *action, PnGait *gait)
{
    double length = 0, time = 0;
    for (const PnGaitStep *step = gait->steps; step < gait->steps + gait->count; step++) {
        length += is_known(step) ? step->wanted : 0;
        time += is_known(step) ? action->frames.at[step->from]->duration : 0;
    }
    for (PnGaitStep *step = gait->steps; step < gait->steps + gait->count; step++) {
        if (!is_known(step) && !step->close_call && step->from != step->to && time > 0) {
            step->evidence = PN_STEP_GUESSED;
            step->wanted = round(length / time * action->frames.at[step->from]->duration) + 0;
        }
    }
}

// From the art

/// NULL if they are too large to hold together.
static GPtrArray *render_frames(const Subject *subject, const PnLook *look)
{
    g_autoptr(GPtrArray) pictures = g_ptr_array_new_with_free_func((GDestroyNotify)pn_image_unref);
    gint64 pixels = 0;
    for (guint frame = 0; frame < subject->action->frames.count && pixels <= PN_MAX_IMAGE_PIXELS; frame++) {
        PnImage *picture = pn_character_render(subject->character, subject->index, frame, subject->facing, look);
        pixels += (gint64)picture->area.width * picture->area.height;
        g_ptr_array_add(pictures, picture);
    }
    return pixels <= PN_MAX_IMAGE_PIXELS ? g_steal_pointer(&pictures) : NULL;
}

static PnRect figure_bounds(const GPtrArray *pictures)
{
    PnRect bounds = {0};
    for (guint i = 0; i < pictures->len; i++)
        bounds = pn_rect_union(bounds, pn_image_solid_bounds(pictures->pdata[i]));
    return bounds;
}

/// Where hardly a foot could be followed, steady places of contact are the better guess.
static void guess_from_contacts(const Subject *subject, PnGait *gait, const double *travels, PnUsualStep usual, int way)
{
    if (usual.near < 2 || 4 * usual.near < 3 * usual.count ||
        fabs(pn_gait_length(gait)) > 0.6 * usual.median * gait->count)
        return;
    for (guint i = 0; i < gait->count; i++) {
        PnGaitStep *step = &gait->steps[i];
        double travel = pn_step_is_about(travels[i], usual.median) ? travels[i] : usual.median;
        if (step->from != step->to) {
            step->evidence = PN_STEP_GUESSED;
            step->close_call = true;
            step->wanted = round(100 * way * travel / rightwards(subject->document, subject->facing)) / 100;
        }
    }
}

static PnGait *track(const Subject *subject, const GPtrArray *pictures)
{
    PnGait *gait = pn_gait_new(subject->character, subject->index);
    g_autofree PnTrackedStep *tracked = g_new0(PnTrackedStep, gait->count);
    for (guint i = 0; i < gait->count; i++)
        tracked[i] = (PnTrackedStep){gait->steps[i].from, gait->steps[i].to};
    double across = rightwards(subject->document, subject->facing);
    double unsteadiness = pn_track_feet((const PnImage *const *)pictures->pdata, pictures->len, subject->height,
                                        across < 0 ? -1 : 1, tracked, gait->count);
    for (guint i = 0; i < gait->count; i++) {
        PnGaitStep *step = &gait->steps[i];
        if (tracked[i].found && step->from != step->to) {
            step->close_call = tracked[i].close_call;
            step->evidence = step->close_call ? PN_STEP_GUESSED : PN_STEP_MEASURED;
            step->wanted = round(100 * tracked[i].travel / across) / 100 + 0;
            memcpy(step->foot, tracked[i].foot, sizeof step->foot);
        }
    }
    guess_the_rest(subject->action, gait);
    int way = (pn_gait_length(gait) < 0) == (across < 0) ? 1 : -1;
    g_autofree double *travels = g_new(double, gait->count);
    pn_follow_contacts((const PnImage *const *)pictures->pdata, pictures->len, subject->height, way, tracked,
                       gait->count, travels);
    PnUsualStep contacts = pn_usual_step(travels, gait->count);
    gait->doubt = pn_gait_doubt(gait, (PnGaitSigns){subject->height, subject->action->loop, unsteadiness, contacts});
    if (gait->doubt)
        guess_from_contacts(subject, gait, travels, contacts, way);
    return gait;
}

static bool is_a_sure_walk(const PnGait *gait)
{
    return !gait->doubt && pn_gait_length(gait) != 0;
}

/// Replaces `*best` with the gait of these pictures, if that is a sure walk with more steps measured.
static void try_pictures(const Subject *subject, const GPtrArray *pictures, PnGait **best)
{
    g_autofree PnGait *gait = track(subject, pictures);
    if (is_a_sure_walk(gait) &&
        (!is_a_sure_walk(*best) || pn_gait_count(gait, PN_STEP_MEASURED) > pn_gait_count(*best, PN_STEP_MEASURED))) {
        g_free(*best);
        *best = g_steal_pointer(&gait);
    }
}

/// A robe or a sword may hide feet that another layer shows plainly.
static void try_each_layer(const Subject *subject, PnRect figure, PnGait **best)
{
    PnLook dressed;
    pn_character_look(subject->character, 0, &dressed);
    for (guint layer = 0; layer < subject->document->layers.count; layer++) {
        PnLook alone = dressed;
        for (guint other = 0; other < subject->document->layers.count; other++)
            alone.part[other] = other == layer ? dressed.part[other] : -1;
        g_autoptr(GPtrArray) pictures = render_frames(subject, &alone);
        PnRect bounds = pictures ? figure_bounds(pictures) : (PnRect){0};
        if (bounds.height > 0 && bounds.y + bounds.height >= figure.y + figure.height - figure.height / 10)
            try_pictures(subject, pictures, best);
    }
}

/// Where the other side has drawings of its own, they are a second opinion on the length of the cycle.
static bool sides_disagree(Subject subject, const PnGait *gait)
{
    int other = pn_facing_opposite(subject.document, subject.facing);
    if (other < 0 || other == subject.facing || pn_facing_art(subject.document, subject.action, other).facing != other)
        return false;
    subject.facing = other;
    g_autoptr(GPtrArray) pictures = render_frames(&subject, NULL);
    g_autofree PnGait *second = pictures ? track(&subject, pictures) : NULL;
    if (!second || second->doubt)
        return false;
    double length = pn_gait_length(gait);
    return fabs(pn_gait_length(second) - length) > fmax(fabs(length) / 4, 2);
}

static PnGait *measure_art(Subject *subject)
{
    PnGait *gait = pn_gait_new(subject->character, subject->index);
    subject->facing = gait->facing;
    if (gait->count < 2)
        gait->doubt = _("It takes two frames to make a step.");
    else if (gait->count > PN_MAX_TRACKED_FRAMES)
        gait->doubt = _("The action has too many frames to search for feet.");
    else if (fabs(rightwards(subject->document, gait->facing)) < 0.5)
        gait->doubt = _("Feet can be followed only from the side, and no side facing is drawn.");
    if (gait->doubt)
        return gait;

    g_autoptr(GPtrArray) pictures = render_frames(subject, NULL);
    if (!pictures) {
        gait->doubt = _("The pictures are too large to search for feet.");
        return gait;
    }
    PnRect figure = figure_bounds(pictures);
    subject->height = figure.height;
    g_free(gait);
    gait = track(subject, pictures);
    if (gait->doubt && subject->document->layers.count > 1)
        try_each_layer(subject, figure, &gait);
    if (!is_a_sure_walk(gait) && pn_clear_backdrop((PnImage *const *)pictures->pdata, pictures->len)) {
        subject->height = figure_bounds(pictures).height;
        try_pictures(subject, pictures, &gait);
        g_autofree PnGait *bare = is_a_sure_walk(gait) || gait->doubt ? NULL : track(subject, pictures);
        if (bare && pn_gait_length(bare) != 0)
            gait->doubt = _("A painted shadow or floor hides the feet.");
    }
    if (!gait->doubt && fabs(rightwards(subject->document, gait->facing)) < 0.9)
        gait->doubt = _("No facing is drawn straight from the side, so the feet are hard to follow.");
    if (is_a_sure_walk(gait) && sides_disagree(*subject, gait))
        gait->doubt = _("The left and right drawings give cycles of different lengths.");
    return gait;
}

// From pins

static void find_pin(const Subject *subject, guint frame, const PnPose *pose, const PnFoot *pin, double at[2])
{
    memcpy(at, pin->at, sizeof pin->at);
    if (pin->layer) {
        pn_resolver_pose(subject->resolver, subject->action, frame, pose->facing);
        pn_resolver_pin(subject->resolver, pin, at);
    }
}

/// The shortest travel from a pin of one picture to a pin of the next, or NAN.
/// @param way 1 or -1 admits only travel that way; 0 admits either
static double pinned_travel(const Subject *subject, const PnGaitStep *step, int way)
{
    const PnDocument *document = subject->document;
    double shortest = NAN;
    PN_EACH(PnPose, from, subject->action->frames.at[step->from]->poses) {
        const PnPose *to = pn_frame_pose(subject->action->frames.at[step->to], from->facing);
        for (guint i = 0; to && step->from != step->to && i < from->feet.count * to->feet.count; i++) {
            const PnFoot *first = from->feet.at[i / to->feet.count], *second = to->feet.at[i % to->feet.count];
            if (first->layer != second->layer)
                continue;
            double a[2], b[2], ground[3];
            find_pin(subject, step->from, from, first, a);
            find_pin(subject, step->to, to, second, b);
            pantin_unproject((PantinPerspective)document->perspective, (double[]){a[0] - b[0], a[1] - b[1]}, 0, ground);
            double travel = along_facing(document, from->facing, ground[0], ground[1]);
            if (travel * way >= 0 && !(fabs(travel) >= fabs(shortest)))
                shortest = travel;
        }
    }
    return shortest;
}

/// Pins that lead against the others are of different feet.
static void measure_pins(const Subject *subject, PnGait *gait)
{
    int votes = pn_gait_length(gait) < 0 ? -1 : 1;
    for (guint i = 0; i < gait->count; i++) {
        double travel = pinned_travel(subject, &gait->steps[i], 0);
        votes += (travel > 0) - (travel < 0);
    }
    for (PnGaitStep *step = gait->steps; step < gait->steps + gait->count; step++) {
        double travel = pinned_travel(subject, step, votes < 0 ? -1 : 1);
        if (!isnan(travel)) {
            step->evidence = PN_STEP_PINNED;
            step->wanted = round(100 * travel) / 100 + 0;
        }
    }
}

static void forget(PnGaitStep *step)
{
    *step = (PnGaitStep){PN_STEP_UNKNOWN, step->from, step->to, .actual = step->actual, .moved = step->moved};
}

/// An action that does not loop has a step from its last picture to its first only if it is plainly a cycle.
static void leave_open_end(PnGait *gait)
{
    for (PnGaitStep *step = gait->steps; step < gait->steps + gait->count; step++)
        if (step->from > step->to && (gait->doubt || !is_known(step)))
            forget(step);
}

/// Takes each step towards its share, by time, of the cycle. Rounding the running total keeps the cycle's length.
void pn_gait_even_out(PnGait *gait, const PnAction *action)
{
    double length = 0, time = 0, total = 0, given = 0;
    for (PnGaitStep *step = gait->steps; step < gait->steps + gait->count; step++) {
        step->wanted = step->exact;
        length += step->evidence == PN_STEP_UNKNOWN ? 0 : step->exact;
        time += step->evidence == PN_STEP_UNKNOWN ? 0 : action->frames.at[step->from]->duration;
    }
    for (PnGaitStep *step = gait->steps; action->evenness > 0 && step < gait->steps + gait->count; step++) {
        if (step->evidence == PN_STEP_UNKNOWN)
            continue;
        double even = length * action->frames.at[step->from]->duration / time;
        total += step->exact + (even - step->exact) * action->evenness;
        step->wanted = (round(100 * total) - given) / 100 + 0;
        given = round(100 * total);
    }
}

static PnGait *finish(PnGait *gait, const PnAction *action)
{
    for (guint i = 0; i < gait->count; i++)
        gait->steps[i].exact = gait->steps[i].wanted;
    pn_gait_even_out(gait, action);
    return gait;
}

PnGait *pn_gait_measure(const PnCharacter *character, guint action)
{
    g_autoptr(PnResolver) resolver = pn_resolver_new(character->document);
    Subject subject = {character, character->document, character->document->actions.at[action], action,
                       .resolver = resolver};
    PnGait *gait = measure_art(&subject);
    measure_pins(&subject, gait);
    guint pinned = pn_gait_count(gait, PN_STEP_PINNED);
    if (gait->doubt && pinned > 0 && 2 * pinned >= gait->count) {
        gait->doubt = NULL;
        for (PnGaitStep *step = gait->steps; step < gait->steps + gait->count; step++)
            if (step->evidence != PN_STEP_PINNED)
                forget(step);
    }
    guess_the_rest(subject.action, gait);
    if (!subject.action->loop)
        leave_open_end(gait);
    return finish(gait, subject.action);
}

PnGait *pn_gait_from_pins(const PnCharacter *character, guint action)
{
    g_autoptr(PnResolver) resolver = pn_resolver_new(character->document);
    Subject subject = {character, character->document, character->document->actions.at[action], action,
                       .resolver = resolver};
    PnGait *gait = pn_gait_new(character, action);
    measure_pins(&subject, gait);
    if (!subject.action->loop)
        leave_open_end(gait);
    return finish(gait, subject.action);
}

double pn_gait_step_slip(const PnGaitStep *step)
{
    return is_known(step) ? fabs(step->wanted - step->moved) : NAN;
}

double pn_gait_worst_slip(const PnGait *gait)
{
    double worst = 0;
    for (guint i = 0; i < gait->count; i++)
        worst = fmax(worst, pn_gait_step_slip(&gait->steps[i]));
    return worst;
}

guint pn_gait_count(const PnGait *gait, PnEvidence evidence)
{
    guint count = 0;
    for (guint i = 0; i < gait->count; i++)
        count += gait->steps[i].evidence == evidence;
    return count;
}

double pn_gait_length(const PnGait *gait)
{
    double length = 0;
    for (guint i = 0; i < gait->count; i++)
        length += gait->steps[i].evidence == PN_STEP_UNKNOWN ? 0 : gait->steps[i].wanted;
    return length;
}
