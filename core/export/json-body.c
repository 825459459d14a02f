// The JSON of a body, variables, commands, conditions and hit data. A key is left out where it is not used.
#include "core/export/job.h"

static void put_ms(PnJsonWriter *writer, const char *key, int ticks)
{
    pn_put_number(writer, key, (double)ticks / PANTIN_TICKS_PER_MS);
}

void pn_put_body(PnJsonWriter *writer, const PantinCharacter *character)
{
    const PantinBodyInfo *body = pantin_character_body(character);
    if (body) {
        pn_put_open(writer, "body", '{', true);
        pn_put_number(writer, "gravity", body->gravity);
        pn_put_number(writer, "maxFall", body->max_fall < 0 ? NAN : body->max_fall);
        pn_put_number(writer, "airSpeed", body->air_speed < 0 ? NAN : body->air_speed);
        pn_put_number(writer, "airAcceleration", body->air_acceleration);
        pn_put_number(writer, "friction", body->friction);
        put_ms(writer, "coyoteTime", body->coyote_time);
        pn_put_numbers(writer, "size", (const double[]){body->width, body->height}, 2);
        pn_json_close(writer, '}');
    }
    if (pantin_character_variable(character, 0)) {
        pn_put_open(writer, "variables", '{', true);
        for (int i = 0; pantin_character_variable(character, i); i++)
            pn_put_number(writer, pantin_character_variable(character, i)->name,
                          pantin_character_variable(character, i)->value);
        pn_json_close(writer, '}');
    }
    if (!pantin_character_command(character, 0))
        return;
    pn_put_open(writer, "commands", '[', false);
    for (int i = 0; pantin_character_command(character, i); i++) {
        const PantinCommandInfo *command = pantin_character_command(character, i);
        pn_json_open(writer, '{', true);
        pn_put_text(writer, "name", command->name);
        pn_put_open(writer, "steps", '[', true);
        for (int step = 0; step < command->steps.count; step++)
            pn_json_text(writer, pantin_character_command_step(character, command->steps.first + step)->name);
        pn_json_close(writer, ']');
        put_ms(writer, "within", command->within);
        pn_json_close(writer, '}');
    }
    pn_json_close(writer, ']');
}

void pn_put_action_rules(PnJsonWriter *writer, const PantinCharacter *character, int action)
{
    const PantinActionRules *rules = pantin_character_action_rules(character, action);
    if (pantin_character_body(character))
        pn_put_number(writer, "gravityScale", rules->gravity_scale);
    if (rules->release_cut >= 0)
        pn_put_number(writer, "releaseCut", rules->release_cut);
}

void pn_put_frame_rules(PnJsonWriter *writer, const PantinCharacter *character, int action, int frame)
{
    const PantinFrameRules *rules = pantin_character_frame_rules(character, action, frame);
    g_autofree char *flash = rules->flash ? g_strdup_printf("#%06x", rules->flash) : NULL;
    if (rules->launches)
        pn_put_numbers(writer, "launch", rules->launch, 3);
    if (rules->invulnerable)
        pn_put_boolean(writer, "invulnerable", true);
    if (flash)
        pn_put_text(writer, "flash", flash);
    if (rules->changes.count == 0)
        return;
    pn_put_open(writer, "changes", '[', true);
    for (int i = 0; i < rules->changes.count; i++) {
        const PantinVariableChangeInfo *change = pantin_character_variable_change(character, rules->changes.first + i);
        pn_json_open(writer, '{', true);
        pn_put_text(writer, "variable", pantin_character_variable(character, change->variable)->name);
        pn_put_number(writer, change->adds ? "add" : "to", change->value);
        pn_json_close(writer, '}');
    }
    pn_json_close(writer, ']');
}

static void write_condition(PnJsonWriter *writer, const PantinConditionInfo *condition)
{
    if (condition->kind == PANTIN_CONDITION_GROUNDED || condition->kind == PANTIN_CONDITION_AIRBORNE) {
        pn_json_text(writer, condition->name);
        return;
    }
    pn_json_open(writer, '{', true);
    pn_put_text(writer, condition->kind == PANTIN_CONDITION_DOWN ? "down" : "variable", condition->name);
    if (condition->kind != PANTIN_CONDITION_DOWN)
        pn_put_number(writer, condition->kind == PANTIN_CONDITION_AT_LEAST ? "atLeast" : "atMost", condition->value);
    pn_json_close(writer, '}');
}

void pn_put_branch_rules(PnJsonWriter *writer, const PantinCharacter *character, int branch)
{
    const PantinBranchRules *rules = pantin_character_branch_rules(character, branch);
    if (rules->lifted)
        put_ms(writer, "heldFor", rules->held_for);
    if (rules->conditions.count == 0)
        return;
    pn_put_open(writer, "when", '[', true);
    for (int i = 0; i < rules->conditions.count; i++)
        write_condition(writer, pantin_character_condition(character, rules->conditions.first + i));
    pn_json_close(writer, ']');
}

void pn_put_box_rules(PnJsonWriter *writer, const PantinBoxRules *rules, double scale)
{
    const char *const time_keys[] = {"hitStop", "stun", "blockStun"}, *const speed_keys[] = {"knockback",
                                                                                             "blockKnockback"};
    const int times[] = {rules->hit_stop, rules->stun, rules->block_stun};
    const double *const speeds[] = {rules->knockback, rules->block_knockback};
    if (rules->chip != 0)
        pn_put_number(writer, "chip", rules->chip);
    for (guint i = 0; i < G_N_ELEMENTS(times); i++)
        if (times[i] > 0)
            put_ms(writer, time_keys[i], times[i]);
    for (guint i = 0; i < G_N_ELEMENTS(speeds); i++)
        if (speeds[i][0] != 0 || speeds[i][1] != 0)
            pn_put_numbers(writer, speed_keys[i], (const double[]){speeds[i][0] * scale, speeds[i][1] * scale}, 2);
    if (rules->reaction)
        pn_put_text(writer, "reaction", rules->reaction);
    if (rules->item)
        pn_put_text(writer, "item", rules->item);
}
