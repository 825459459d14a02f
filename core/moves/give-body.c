#include <glib/gi18n.h>

#include "core/art/names.h"
#include "core/document/inputs.h"
#include "core/edit/moves.h"
#include "core/moves/jump.h"

enum { USUAL_HEIGHT = 48, TIME_TO_TOP = 350, COYOTE_TIME = 90, INPUT_BUFFER = 100, LANDING_MS = 50 };
#define JUMP_HEIGHTS 1.5 ///< of the figure

/// The index of the action, other than the first, with the shortest name that has one of some words; or -1.
static int find_named(const PnDocument *document, const char *words)
{
    int best = -1;
    PN_EACH(PnAction, action, document->actions)
        if (action_index > 0 && action->frames.count && pn_name_has_word(action->name, words) &&
            pn_name_role(action->name) != PN_ROLE_FINAL &&
            !pn_name_has_word(action->name, " attack kick shoot effect fx dust wall double down hurt hit ") &&
            (best < 0 || strlen(action->name) < strlen(document->actions.at[best]->name)))
            best = (int)action_index;
    return best;
}

/// An action of one frame, which has only the drawing, the anchors and the boxes of another.
static int add_like(PnDocument *draft, const char *name, const PnFrame *model, double duration)
{
    PnFrame *frame = pn_action_add_frame(pn_document_add_action(draft, name), duration);
    PN_EACH(PnPose, pose, model->poses)
        pn_list_append(&frame->poses.any, pn_node_duplicate(pose));
    return (int)draft->actions.count - 1;
}

static void react(PnReactions *reactions, const char *kind, const char *action)
{
    ((PnReaction *)pn_list_ensure(&reactions->any, &pn_reaction_schema, pn_name(kind)))->action = action;
}

static void keep_grounded(PnBranch *branch)
{
    if (branch && !branch->when.count)
        ((PnCondition *)pn_list_add(&branch->when.any, &pn_condition_schema))->footing = PN_FOOTING_GROUNDED;
}

static void drop_branches_to_any(PnBranches *branches)
{
    for (int index; (index = pn_list_find(&branches->any, "*")) >= 0;)
        pn_list_remove(&branches->any, index);
}

/// The body moves it from now on, and it cannot walk or jump again in the air.
static void hand_over_to_body(PnAction *action)
{
    action->next = NULL;
    action->fixed_speed = true;
    action->gravity_scale = NAN;
    drop_branches_to_any(&action->branches);
    for (guint i = 0; i < action->frames.count; i++) {
        PnFrame *frame = PN_EDIT(action->frames, i);
        memset(frame->offset, 0, sizeof frame->offset);
        pn_list_clear(&frame->facing_offsets.any);
        drop_branches_to_any(&frame->branches);
    }
}

/// @return the height that its offsets drew, if any
static double wire_jump(PnAction *jump, const char *fall, const char *land)
{
    int first = -1;
    double z = 0, height = 0;
    PN_EACH(PnFrame, frame, jump->frames) {
        first = first < 0 && (frame->offset[2] > 0 || frame->launch[2] > 0) ? (int)frame_index : first;
        z += frame->offset[2];
        height = MAX(height, z);
    }
    hand_over_to_body(jump);
    jump->loop = false;
    jump->loop_from = 0;
    jump->release_cut = 0.5;
    memcpy(((PnFrame *)PN_EDIT(jump->frames, MAX(first, 0)))->launch, (double[3]){0, 0, 1}, 3 * sizeof(double));
    react(&jump->reactions, "apex", fall);
    react(&jump->reactions, "ground", land);
    return height;
}

/// An action can be reached in the air, after a blow, so its way to the jump is for the ground only.
/// @return the input that jumps
static const char *open_way(PnAction *action, const char *jump, const char *input)
{
    int index = pn_list_find(&action->branches.any, jump);
    index = index < 0 ? pn_list_find(&action->branches.any, "*") : index;
    PnBranch *branch = index < 0 ? pn_action_add_branch(action, jump) : PN_EDIT(action->branches, index);
    if (index < 0 && input != jump)
        branch->on = input;
    keep_grounded(branch);
    return branch->on ? branch->on : jump;
}

static bool has_branches(const PnDocument *document)
{
    PN_EACH(PnAction, action, document->actions) {
        PN_EACH(PnFrame, frame, action->frames)
            if (frame->branches.count)
                return true;
        if (action->branches.count)
            return true;
    }
    return false;
}

static void bind_space(PnDocument *draft, const char *input)
{
    PN_EACH(PnBinding, binding, draft->bindings)
        if (binding->input == input || binding->key == pn_name("space"))
            return;
    pn_document_bind(draft, input, "space");
}

/// @return the jump's name
static const char *wire_actions(PnDocument *draft, double *drawn_height)
{
    int travel = pn_list_find(&draft->actions.any, pn_document_travel(draft));
    // With no branches the stick changes action freely, which the first branch would put an end to.
    if (!has_branches(draft)) {
        pn_action_add_branch(PN_EDIT(draft->actions, 0), "*");
        pn_action_add_branch(PN_EDIT(draft->actions, MAX(travel, 0)), "*");
    }
    const PnFrame *standing = draft->actions.at[0]->frames.at[0];
    int jump = find_named(draft, " jump jumping leap "), fall = find_named(draft, " fall falling ");
    int land = find_named(draft, " land landing ");
    if (jump < 0 || jump == fall || jump == land)
        jump = add_like(draft, "jump", standing, standing->duration);
    const PnFrame *last = draft->actions.at[jump]->frames.at[draft->actions.at[jump]->frames.count - 1];
    fall = fall < 0 || fall == land ? add_like(draft, "fall", last, last->duration) : fall;
    land = land < 0 ? add_like(draft, "land", standing, LANDING_MS) : land;

    PnAction *jumping = PN_EDIT(draft->actions, jump), *falling = PN_EDIT(draft->actions, fall),
             *landing = PN_EDIT(draft->actions, land);
    *drawn_height = wire_jump(jumping, falling->name, landing->name);
    hand_over_to_body(falling);
    falling->loop_from = falling->loop ? falling->loop_from : (int)falling->frames.count - 1;
    falling->loop = true;
    react(&falling->reactions, "ground", landing->name);
    react(&draft->reactions, "ledge", falling->name);
    landing->loop = false;
    landing->loop_from = 0;
    landing->next = draft->actions.at[0]->name;
    const char *input = open_way(PN_EDIT(draft->actions, 0), jumping->name, jumping->name);
    if (travel > 0)
        open_way(PN_EDIT(draft->actions, travel), jumping->name, input);
    open_way(falling, jumping->name, input);
    if (!landing->branches.count)
        PN_EACH(PnBranch, branch, draft->actions.at[0]->branches)
            pn_list_append(&landing->branches.any, pn_node_duplicate(branch));
    bind_space(draft, input);
    return jumping->name;
}

bool pn_give_body(PnDocument *draft, const PnCharacter *character, GError **error)
{
    if (draft->body)
        return true;
    if (!draft->actions.count || !draft->actions.at[0]->frames.count)
        return pn_refuse(error, _("Give the character an action first."));
    g_autoptr(PnImage) figure = pn_character_render(character, 0, 0, 0, NULL);
    double height = figure && figure->area.y < 0 ? -figure->area.y : USUAL_HEIGHT;
    double width = figure && figure->area.width ? MIN(figure->area.width, round(height / 2)) : round(height / 2);
    const char *travel = pn_document_travel(draft);
    g_autofree PantinActor *actor = pn_character_actor(character);
    double speed =
        travel ? pantin_actor_speed(actor, character->runtime, pantin_find_action(character->runtime, travel)) : 0;

    PnBody *body = pn_node_ensure((const void **)&draft->body, &pn_body_schema);
    body->size[0] = width;
    body->size[1] = height;
    body->air_speed = MIN(round(MAX(speed, 2 * height)), PN_MAX_DISTANCE);
    body->air_acceleration = MIN(6 * body->air_speed, PN_MAX_DISTANCE);
    body->coyote_time = COYOTE_TIME;
    draft->input_buffer = draft->input_buffer ? draft->input_buffer : INPUT_BUFFER;
    double drawn = 0;
    const char *jump = wire_actions(draft, &drawn);
    pn_jump_set_top(draft, jump, drawn ? drawn : round(JUMP_HEIGHTS * height), TIME_TO_TOP);
    body->max_fall = MIN(round(1.5 * body->gravity * TIME_TO_TOP / 1000), PN_MAX_DISTANCE);
    return true;
}

static void remove_body_reactions(PnReactions *reactions)
{
    const char *const kinds[] = {"apex", "ledge", "ceiling"};
    for (guint i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (pn_list_get(&reactions->any, kinds[i]))
            pn_list_remove(&reactions->any, pn_list_find(&reactions->any, kinds[i]));
}

void pn_remove_body(PnDocument *draft)
{
    pn_node_unref(g_steal_pointer(&draft->body));
    remove_body_reactions(&draft->reactions);
    for (guint a = 0; a < draft->actions.count; a++) {
        PnAction *action = PN_EDIT(draft->actions, a);
        // It waited for a landing that will not come now.
        if (pn_action_launches(action) && !action->loop && !action->next && a > 0)
            action->next = draft->actions.at[0]->name;
        action->gravity_scale = action->release_cut = NAN;
        remove_body_reactions(&action->reactions);
        for (guint f = 0; f < action->frames.count; f++)
            if (!isnan(action->frames.at[f]->launch[2]))
                memcpy(((PnFrame *)PN_EDIT(action->frames, f))->launch, (double[3]){NAN, NAN, NAN}, 3 * sizeof(double));
    }
}

/// A walk that is being given a bob sinks too for a moment, but far less than it advances.
static bool is_drawn_fall(const PnAction *action)
{
    double drop = 0, level = 0;
    for (guint i = action->loop_from; action->loop && i < action->frames.count; i++) {
        const double *offset = action->frames.at[i]->offset;
        drop -= offset[2];
        level += hypot(offset[0], offset[1]);
    }
    return drop > 1e-6 && 2 * drop >= level;
}

void pn_fix_speed_of_new_falls(PnDocument *draft, const PnDocument *before)
{
    for (guint i = 1; i < MIN(draft->actions.count, before->actions.count); i++) {
        const PnAction *action = draft->actions.at[i], *old = before->actions.at[i];
        if (action != old && action->node.id == old->node.id && !action->fixed_speed && is_drawn_fall(action) &&
            !is_drawn_fall(old) && action->name != pn_document_travel(draft))
            ((PnAction *)PN_EDIT(draft->actions, i))->fixed_speed = true;
    }
}
