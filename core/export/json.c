// The `json` format: all that a .pchar holds, read back from one. data/docs/json-format.md describes it.
#include "core/export/job.h"

#include "core/document/wearing.h"
#include "core/export/json-wardrobe.h"

typedef struct {
    PnJsonWriter *writer;
    const PantinCharacter *character;
    const PantinCharacterInfo *info;
    const PnExportJob *job;
    int part_counts[PN_MAX_LAYERS];
} Dump;

static void put_ms(const Dump *dump, const char *key, PantinTicks ticks)
{
    pn_put_number(dump->writer, key, (double)ticks / PANTIN_TICKS_PER_MS);
}

static void put_action_name(const Dump *dump, const char *key, int action)
{
    const PantinActionInfo *info = pantin_character_action(dump->character, action);
    pn_put_text(dump->writer, key, info ? info->name : NULL);
}

static void put_colour(const Dump *dump, const char *key, guint32 colour)
{
    g_autofree char *text = g_strdup_printf("#%06x", colour);
    pn_put_text(dump->writer, key, text);
}

static void put_words(const Dump *dump, const char *key, PantinSpan words)
{
    pn_put_open(dump->writer, key, '[', true);
    for (int i = 0; i < words.count; i++)
        pn_json_text(dump->writer, pantin_character_word(dump->character, words.first + i));
    pn_json_close(dump->writer, ']');
}

static void put_reactions(const Dump *dump, PantinSpan reactions)
{
    pn_put_open(dump->writer, "onCollision", '{', true);
    for (int i = 0; i < reactions.count; i++) {
        const PantinReactionInfo *reaction = pantin_character_reaction(dump->character, reactions.first + i);
        put_action_name(dump, reaction->kind, reaction->action);
    }
    pn_json_close(dump->writer, '}');
}

static void put_branches(const Dump *dump, PantinSpan branches)
{
    PnJsonWriter *writer = dump->writer;
    pn_put_open(writer, "branches", '[', true);
    for (int i = 0; i < branches.count; i++) {
        const PantinBranchInfo *branch = pantin_character_branch(dump->character, branches.first + i);
        pn_json_open(writer, '{', true);
        if (branch->kind == PANTIN_BRANCH_ACTION) {
            bool lifted = pantin_character_branch_rules(dump->character, branches.first + i)->lifted;
            pn_put_text(writer, lifted ? "lifted" : "on", branch->name);
            put_action_name(dump, "to", branch->action);
        } else if (branch->kind == PANTIN_BRANCH_GROUP) {
            pn_put_text(writer, "group", branch->name);
        } else {
            pn_put_boolean(writer, "any", true);
        }
        pn_put_number(writer, "frame", branch->frame);
        pn_put_boolean(writer, "keepPhase", branch->keep_phase);
        pn_put_boolean(writer, "afterHit", branch->after_hit);
        pn_put_branch_rules(writer, dump->character, branches.first + i);
        pn_json_close(writer, '}');
    }
    pn_json_close(writer, ']');
}

static void put_step(const Dump *dump, const PantinStepInfo *step)
{
    PnJsonWriter *writer = dump->writer;
    switch ((PantinStepKind)step->kind) {
    case PANTIN_STEP_PLAY:
        put_action_name(dump, "play", step->target);
        if (step->duration > 0)
            put_ms(dump, "for", step->duration);
        else
            pn_put_number(writer, "times", step->times);
        pn_put_boolean(writer, "chain", step->chain);
        break;
    case PANTIN_STEP_TURN:
    case PANTIN_STEP_FACE:
        pn_put_number(writer, step->kind == PANTIN_STEP_TURN ? "turn" : "face", step->value);
        break;
    case PANTIN_STEP_EVENT:
        pn_json_key(writer, "event");
        pn_write_event(writer, pantin_character_event(dump->character, step->target));
        break;
    case PANTIN_STEP_TWEEN:
        pn_put_text(writer, "tween", pantin_property_name(step->target));
        pn_put_number(writer, "to", step->value);
        put_ms(dump, "duration", step->duration);
        pn_put_text(writer, "curve", pn_schema_field(&pn_step_schema, "curve")->choices[step->curve]);
        break;
    case PANTIN_STEP_ACTIVITY:
        pn_put_text(writer, "activity", pantin_character_activity(dump->character, step->target)->name);
        pn_put_number(writer, "times", step->times);
        break;
    case PANTIN_STEP_NOTHING:
        break;
    }
}

static void put_steps(const Dump *dump, const char *key, PantinSpan steps)
{
    pn_put_open(dump->writer, key, '[', steps.count < 2);
    for (int i = 0; i < steps.count; i++) {
        pn_json_open(dump->writer, '{', true);
        put_step(dump, pantin_character_step(dump->character, steps.first + i));
        pn_json_close(dump->writer, '}');
    }
    pn_json_close(dump->writer, ']');
}

static void write_cel(const Dump *dump, const PantinQuad *quad, int part)
{
    PnJsonWriter *writer = dump->writer;
    pn_json_open(writer, '{', true);
    pn_put_number(writer, "layer", quad->layer);
    pn_put_number(writer, "part", part);
    pn_put_number(writer, "page", quad->page);
    pn_put_numbers(writer, "rect",
                   (const double[]){quad->source_x, quad->source_y, quad->source_width, quad->source_height}, 4);
    pn_put_numbers(writer, "quad", (const double[]){quad->x, quad->y, quad->ux, quad->uy, quad->vx, quad->vy}, 6);
    if (quad->alpha != 255)
        pn_put_number(writer, "alpha", round(quad->alpha / 255.0 * 1e4) / 1e4);
    guint32 tint = quad->red << 16 | quad->green << 8 | quad->blue;
    if (tint != PN_WHITE)
        put_colour(dump, "tint", tint);
    pn_json_close(writer, '}');
}

static void write_pose(const Dump *dump, int action, int frame, int facing)
{
    PnJsonWriter *writer = dump->writer;
    const PantinPoseInfo *pose = pantin_character_pose(dump->character, action, frame, facing);
    pn_json_open(writer, '{', true);
    pn_put_numbers(writer, "offset", pose->offset, 3);
    pn_put_anchors_and_boxes(writer, dump->character, pose, 1);
    pn_put_open(writer, "cels", '[', true);
    for (int place = 0; place < dump->info->layer_count; place++) {
        int layer = pantin_character_layer_at(dump->character, action, frame, facing, place);
        for (int part = 0; part < dump->part_counts[layer]; part++) {
            const PantinQuad *quad = pantin_character_cel(dump->character, action, frame, facing, layer, part);
            if (quad)
                write_cel(dump, quad, part);
        }
    }
    pn_json_close(writer, ']');
    pn_json_close(writer, '}');
}

static void write_frame(const Dump *dump, int action, int index)
{
    PnJsonWriter *writer = dump->writer;
    const PantinFrameInfo *frame = pantin_character_frame(dump->character, action, index);
    pn_json_open(writer, '{', false);
    put_ms(dump, "duration", frame->duration);
    pn_put_number(writer, "ticks", frame->duration);
    pn_put_events(writer, dump->character, frame->events);
    put_branches(dump, frame->branches);
    if (frame->ignores_all)
        pn_put_boolean(writer, "ignoresCollision", true);
    else
        put_words(dump, "ignoresCollision", frame->ignores);
    pn_put_frame_rules(writer, dump->character, action, index);
    put_steps(dump, "tweens", frame->tweens);
    pn_put_open(writer, "poses", '[', false);
    for (int facing = 0; facing < dump->info->facing_count && !pn_export_text_is_full(dump->job, writer->text);
         facing++)
        write_pose(dump, action, index, facing);
    pn_json_close(writer, ']');
    pn_json_close(writer, '}');
}

static void write_action(const Dump *dump, int index)
{
    PnJsonWriter *writer = dump->writer;
    const PantinActionInfo *action = pantin_character_action(dump->character, index);
    pn_json_open(writer, '{', false);
    pn_put_text(writer, "name", action->name);
    pn_put_boolean(writer, "loop", action->loop);
    pn_put_number(writer, "loopFrom", action->loop_from);
    put_action_name(dump, "next", action->next);
    pn_put_boolean(writer, "fixedSpeed", action->fixed_speed);
    pn_put_boolean(writer, "lockFacing", action->lock_facing);
    pn_put_text(writer, "motion", action->smooth ? "smooth" : "stepped");
    pn_put_action_rules(writer, dump->character, index);
    put_words(dump, "groups", action->groups);
    put_branches(dump, action->branches);
    put_reactions(dump, action->reactions);
    pn_put_open(writer, "frames", '[', false);
    for (int frame = 0; frame < action->frame_count; frame++)
        write_frame(dump, index, frame);
    pn_json_close(writer, ']');
    pn_json_close(writer, '}');
}

static void write_activity(const Dump *dump, int index)
{
    const PantinActivityInfo *activity = pantin_character_activity(dump->character, index);
    pn_json_open(dump->writer, '{', false);
    pn_put_text(dump->writer, "name", activity->name);
    pn_put_boolean(dump->writer, "loop", activity->loop);
    put_steps(dump, "steps", activity->steps);
    pn_json_close(dump->writer, '}');
}

static void write_facing(const Dump *dump, int index)
{
    const PantinFacingInfo *facing = pantin_character_facing(dump->character, index);
    pn_json_open(dump->writer, '{', true);
    pn_put_number(dump->writer, "angle", facing->angle);
    pn_put_number(dump->writer, "mirrorOf", facing->mirror_of == PANTIN_NONE ? NAN : (double)facing->mirror_of);
    pn_json_close(dump->writer, '}');
}

static void put_list(const Dump *dump, const char *key, int count, void (*write)(const Dump *dump, int index))
{
    pn_put_open(dump->writer, key, '[', count == 0);
    for (int i = 0; i < count; i++)
        write(dump, i);
    pn_json_close(dump->writer, ']');
}

static void put_settings(const Dump *dump)
{
    PnJsonWriter *writer = dump->writer;
    const PantinCharacterInfo *info = dump->info;
    pn_put_text(writer, "name", info->name);
    pn_put_text(writer, "perspective", pn_schema_field(&pn_document_schema, "perspective")->choices[info->perspective]);
    pn_put_number(writer, "maxFacing", info->facing_count);
    pn_put_number(writer, "varySpeed", info->vary_speed);
    pn_put_number(writer, "speed", info->speed == PANTIN_UNSET ? NAN : info->speed);
    pn_put_number(writer, "minSpeed", info->min_speed);
    pn_put_number(writer, "maxSpeed", info->max_speed == PANTIN_UNSET ? NAN : info->max_speed);
    pn_put_text(writer, "pace", info->cadence ? "cadence" : "stride");
    pn_put_boolean(writer, "movesOrtho", info->moves_ortho);
    put_ms(dump, "directionRateOfChange", info->turn_wait);
    pn_put_number(writer, "directionQuantityOfChange", info->turn_step);
    put_ms(dump, "inputBuffer", info->input_buffer);
    put_reactions(dump, info->reactions);
    put_action_name(dump, "travel", info->travel_action);
    pn_put_boolean(writer, "premultiplied", info->premultiplied);
}

/// What the runtime does not show is written as the project has it.
static void put_node(PnJsonWriter *writer, const char *key, const void *node)
{
    pn_json_key(writer, key);
    if (node)
        pn_json_write_node(writer, node);
    else
        pn_json_text(writer, NULL);
}

bool pn_export_json(const PnExportJob *job, GError **error)
{
    g_autoptr(PantinCharacter) character = NULL;
    g_autoptr(GBytes) pchar = pn_export_pack(job, &character, error);
    if (!pchar)
        return false;

    PnJsonWriter writer = {.text = g_string_new(NULL)};
    Dump dump = {&writer, character, pantin_character_info(character), job};
    for (int layer = 0; layer < dump.info->layer_count; layer++)
        dump.part_counts[layer] = pn_json_part_count(character, layer);
    g_autoptr(PnRandom) random = pn_document_crowd(job->character->document);
    pn_json_open(&writer, '{', false);
    pn_put_text(&writer, "format", "pantin-character");
    pn_put_number(&writer, "version", 1);
    put_settings(&dump);
    pn_put_body(&writer, character);
    put_list(&dump, "facings", dump.info->facing_count, write_facing);
    pn_put_wardrobe(&writer, character);
    put_node(&writer, "random", job->character->document->random || random->layers.count > 0 ? random : NULL);
    put_list(&dump, "actions", dump.info->action_count, write_action);
    put_list(&dump, "activities", dump.info->activity_count, write_activity);
    put_node(&writer, "brain", job->character->document->brain);
    pn_json_close(&writer, '}');
    pn_export_add_text(job, job->stem, ".json", writer.text);
    return true;
}
