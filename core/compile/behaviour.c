// Compiles what a character does: its settings, actions, frames and activities.
#include "core/compile/tables.h"
#include "core/document/inputs.h"
#include "core/document/resolve.h"

typedef struct {
    PnTables *tables;
    const PnDocument *document;
    GHashTable *actions, *activities, *inputs; ///< interned name -> index + 1
} Compiler;

static int look_up(GHashTable *indices, const char *name)
{
    return name ? GPOINTER_TO_INT(g_hash_table_lookup(indices, name)) - 1 : PANTIN_NONE;
}

static int frame_count(const PnAction *action)
{
    return MAX((int)action->frames.count, 1);
}

// Inputs

static void collect_input(GHashTable *names, const char *name)
{
    if (name && g_hash_table_size(names) < PNR_MAX_INPUTS)
        g_hash_table_add(names, (char *)name);
}

static void collect_inputs(GHashTable *names, const PnBranches *branches)
{
    PN_EACH(PnBranch, branch, *branches) {
        collect_input(names, branch->lifted ? branch->lifted : branch->on);
        PN_EACH(PnCondition, condition, branch->when)
            collect_input(names, condition->down);
    }
}

static int compare_texts(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void add_inputs(Compiler *self)
{
    PN_EACH(PnAction, action, self->document->actions) {
        collect_inputs(self->inputs, &action->branches);
        PN_EACH(PnFrame, frame, action->frames)
            collect_inputs(self->inputs, &frame->branches);
    }
    PN_EACH(PnInputCommand, command, self->document->commands) {
        collect_input(self->inputs, command->name);
        PN_EACH(PnName, step, command->steps)
            collect_input(self->inputs, pn_direction_index(step->name) < 0 ? step->name : NULL);
    }
    guint count;
    g_autofree gpointer *names = g_hash_table_get_keys_as_array(self->inputs, &count);
    qsort(names, count, sizeof *names, compare_texts);
    for (guint i = 0; i < count; i++) {
        pn_tables_add(self->tables, PNR_INPUTS, &(PnrInput){names[i], look_up(self->actions, names[i])});
        g_hash_table_insert(self->inputs, names[i], GUINT_TO_POINTER(i + 1));
    }
}

// Lists

static PantinSpan add_words(Compiler *self, const PnNames *names)
{
    int first = pn_tables_count(self->tables, PNR_WORDS);
    PN_EACH(PnName, name, *names)
        if (name->name)
            pn_tables_add(self->tables, PNR_WORDS, &name->name);
    return pn_tables_since(self->tables, PNR_WORDS, first);
}

static void add_branch(Compiler *self, const PnBranch *branch)
{
    PnrBranch record = {
        {branch->to, PANTIN_BRANCH_ACTION, look_up(self->actions, branch->to), MAX(branch->frame, 0),
         branch->keep_phase, branch->after_hit},
        PANTIN_NONE,
    };
    if (record.info.action != PANTIN_NONE) {
        record.info.name = branch->lifted ? branch->lifted : branch->on ? branch->on : branch->to;
        record.info.frame = MIN(record.info.frame, frame_count(self->document->actions.at[record.info.action]) - 1);
        record.input = look_up(self->inputs, record.info.name);
        if (record.input == PANTIN_NONE)
            return;
    } else if (g_strcmp0(branch->to, "*") == 0) {
        record.info.kind = PANTIN_BRANCH_ANY;
    } else if (branch->to && branch->to[0] == '@') {
        record.info.kind = PANTIN_BRANCH_GROUP;
        record.info.name = branch->to + 1;
    } else {
        return;
    }
    pn_tables_add(self->tables, PNR_BRANCHES, &record);
    pn_compile_branch_rules(self->tables, branch);
}

static PantinSpan add_branches(Compiler *self, const PnBranches *branches)
{
    int first = pn_tables_count(self->tables, PNR_BRANCHES);
    PN_EACH(PnBranch, branch, *branches)
        add_branch(self, branch);
    return pn_tables_since(self->tables, PNR_BRANCHES, first);
}

static PantinSpan add_reactions(Compiler *self, const PnReactions *reactions)
{
    int first = pn_tables_count(self->tables, PNR_REACTIONS);
    PN_EACH(PnReaction, reaction, *reactions)
        pn_tables_add(self->tables, PNR_REACTIONS,
                      &(PantinReactionInfo){pn_runtime_name(reaction->kind), look_up(self->actions, reaction->action)});
    return pn_tables_since(self->tables, PNR_REACTIONS, first);
}

/// An export must not tell where the artist keeps their files.
static const char *without_folder(const char *path)
{
    const char *slash = path ? strrchr(path, G_DIR_SEPARATOR) : NULL;
    return slash ? slash + 1 : path;
}

static PantinSpan add_events(Compiler *self, const PnFrame *frame)
{
    int first = pn_tables_count(self->tables, PNR_EVENTS);
    PN_EACH(PnEvent, event, frame->events)
        pn_tables_add_keyed(self->tables, PNR_EVENTS,
                            &(PantinEventInfo){pn_runtime_name(event->name), event->anchor,
                                               without_folder(event->sound), event->text, event->spawn,
                                               isfinite(event->number) ? event->number : 0},
                            &event->node);
    return pn_tables_since(self->tables, PNR_EVENTS, first);
}

// Steps

static PantinStepInfo compile_step(Compiler *self, const PnStep *step)
{
    int times = CLAMP(step->times, 1, PNR_MAX_TIMES);
    switch (pn_step_kind(step)) {
    case PN_STEP_PLAY:
        return (PantinStepInfo){PANTIN_STEP_PLAY, look_up(self->actions, step->play), times,
                                isnan(step->span) ? 0 : pn_runtime_ticks(step->span, 1), .chain = step->chain};
    case PN_STEP_TURN:
        return (PantinStepInfo){PANTIN_STEP_TURN, .times = 1, .value = pn_runtime_value(step->turn)};
    case PN_STEP_FACE:
        return (PantinStepInfo){PANTIN_STEP_FACE, .times = 1, .value = pn_runtime_value(step->face)};
    case PN_STEP_EVENT:
        return (PantinStepInfo){
            PANTIN_STEP_EVENT,
            pn_tables_add_keyed(self->tables, PNR_EVENTS, &(PantinEventInfo){step->event}, &step->node), 1};
    case PN_STEP_TWEEN:
        return (PantinStepInfo){
            PANTIN_STEP_TWEEN, isnan(step->to) ? PANTIN_NONE : step->tween, 1, pn_runtime_ticks(step->duration, 1),
            step->curve,       .value = pn_runtime_value(step->to)};
    case PN_STEP_ACTIVITY:
        break;
    }
    return (PantinStepInfo){PANTIN_STEP_ACTIVITY, look_up(self->activities, step->activity), times};
}

static PantinSpan add_steps(Compiler *self, const PnList *steps)
{
    int first = pn_tables_count(self->tables, PNR_STEPS);
    for (guint i = 0; i < steps->count; i++) {
        PnrStep record = {compile_step(self, steps->at[i])};
        if (record.info.target == PANTIN_NONE)
            record.info = (PantinStepInfo){PANTIN_STEP_NOTHING, .times = 1};
        pn_tables_add(self->tables, PNR_STEPS, &record);
    }
    return pn_tables_since(self->tables, PNR_STEPS, first);
}

typedef struct {
    bool begun, done;
    bool plays; ///< so time passes in it
    int depth;  ///< of the activities nested in it
} Nesting;

/// Blanks the steps that would nest an activity in itself or too deep, and stops a loop that takes no time.
static Nesting scan_activity(PnTables *tables, Nesting *nestings, int index, int level)
{
    Nesting *nesting = &nestings[index];
    if (nesting->begun || level > PNR_MAX_NESTING)
        return *nesting;
    nesting->begun = true;
    PantinActivityInfo *activity = &g_array_index(tables->tables[PNR_ACTIVITIES], PantinActivityInfo, index);
    for (int i = 0; i < activity->steps.count; i++) {
        PantinStepInfo *step = &g_array_index(tables->tables[PNR_STEPS], PnrStep, activity->steps.first + i).info;
        nesting->plays |= step->kind == PANTIN_STEP_PLAY;
        if (step->kind != PANTIN_STEP_ACTIVITY)
            continue;
        Nesting inner = scan_activity(tables, nestings, step->target, level + 1);
        if (inner.done && inner.depth < PNR_MAX_NESTING) {
            nesting->plays |= inner.plays;
            nesting->depth = MAX(nesting->depth, inner.depth + 1);
        } else {
            *step = (PantinStepInfo){PANTIN_STEP_NOTHING, .times = 1};
        }
    }
    activity->loop = activity->loop && nesting->plays;
    tables->head.nesting = MAX(tables->head.nesting, nesting->depth);
    nesting->done = true;
    return *nesting;
}

static void add_activities(Compiler *self)
{
    PN_EACH(PnActivity, activity, self->document->activities) {
        PantinActivityInfo record = {pn_runtime_name(activity->name), activity->loop,
                                     add_steps(self, &activity->steps.any)};
        pn_tables_note(self->tables, &activity->node, pn_tables_add(self->tables, PNR_ACTIVITIES, &record));
    }
    g_autofree Nesting *nestings = g_new0(Nesting, self->document->activities.count);
    for (guint i = 0; i < self->document->activities.count; i++)
        scan_activity(self->tables, nestings, (int)i, 0);
}

// Actions

static void add_frame(Compiler *self, const PnFrame *frame)
{
    PnrFrame record = {{.duration = pn_runtime_ticks(frame->duration, 1), .ignores_all = frame->ignores_all}};
    record.info.ignores = add_words(self, &frame->ignores);
    record.info.events = add_events(self, frame);
    record.info.branches = add_branches(self, &frame->branches);
    record.info.tweens = add_steps(self, &frame->tweens.any);
    pn_tables_add(self->tables, PNR_FRAMES, &record);
    pn_compile_frame_rules(self->tables, frame);
}

static void add_action(Compiler *self, const PnAction *action)
{
    PnrAction record = {{
        .name = pn_runtime_name(action->name),
        .frame_count = frame_count(action),
        .loop = action->loop,
        .loop_from = action->loop ? CLAMP(action->loop_from, 0, frame_count(action) - 1) : 0,
        .next = action->loop ? PANTIN_NONE : look_up(self->actions, action->next),
        .fixed_speed = action->fixed_speed,
        .lock_facing = action->lock_facing,
        .smooth = (action->motion == PN_MOTION_INHERITED ? self->document->motion : action->motion) == PN_MOTION_SMOOTH,
    }};
    record.info.branches = add_branches(self, &action->branches);
    record.info.reactions = add_reactions(self, &action->reactions);
    record.info.groups = add_words(self, &action->groups);
    pn_tables_add(self->tables, PNR_ACTIONS, &record);
    pn_compile_action_rules(self->tables, action);
    PN_EACH(PnFrame, frame, action->frames)
        add_frame(self, frame);
    if (action->frames.count == 0)
        add_frame(self, &(PnFrame){.duration = 100, .launch = {NAN, NAN, NAN}});
}

static void set_head(Compiler *self)
{
    const PnDocument *document = self->document;
    double min_speed = pnr_clamp(document->min_speed, 0, PNR_MAX_SPEED);
    self->tables->head.info = (PantinCharacterInfo){
        .name = pn_runtime_name(document->name),
        .perspective = document->perspective,
        .travel_action = look_up(self->actions, pn_name(pn_document_travel(document))),
        .cadence = document->pace == PN_PACE_CADENCE,
        .moves_ortho = document->moves_ortho,
        .input_buffer = pn_runtime_ticks(document->input_buffer, 0),
        .turn_wait = pn_runtime_ticks(document->turn_wait, 0),
        .turn_step = document->turn_step > 0 ? pnr_clamp(document->turn_step, 0.1, 180) : 0,
        .vary_speed = pnr_clamp(document->vary_speed, PNR_LEAST_VARY_SPEED, PNR_MOST_VARY_SPEED),
        .speed = isnan(document->speed) ? PANTIN_UNSET : pnr_clamp(document->speed, 0, PNR_MAX_SPEED),
        .min_speed = min_speed,
        .max_speed =
            isnan(document->max_speed) ? PANTIN_UNSET : pnr_clamp(document->max_speed, min_speed, PNR_MAX_SPEED),
        .reactions = add_reactions(self, &document->reactions),
    };
    for (int facing = 0; facing < document->facing_count; facing++)
        pn_tables_add(
            self->tables, PNR_FACINGS,
            &(PantinFacingInfo){pn_facing_angle(document, facing), pn_facing_mirror_source(document, facing)});
}

void pn_compile_behaviour(PnTables *tables)
{
    const PnDocument *document = tables->document;
    g_autoptr(GHashTable) actions = pn_list_index(&document->actions.any);
    g_autoptr(GHashTable) activities = pn_list_index(&document->activities.any);
    g_autoptr(GHashTable) inputs = pn_list_index(&document->actions.any);
    Compiler self = {tables, document, actions, activities, inputs};
    PN_EACH(PnAction, action, document->actions)
        pn_tables_note(tables, &action->node, action_index);
    add_inputs(&self);
    set_head(&self);
    PN_EACH(PnAction, action, document->actions)
        add_action(&self, action);
    if (document->actions.count == 0)
        add_action(&self, &(PnAction){0});
    add_activities(&self);
}
