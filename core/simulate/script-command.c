#include "core/simulate/script-command.h"

#include <glib/gi18n.h>

#include "core/character/character.h"

struct PnScriptChecker {
    const PantinCharacter *character;
    PantinActor *actor;
    GHashTable *spellings; ///< from each of the character's names, and its plain form, to the name
};

static bool is_quote(gunichar letter)
{
    GUnicodeType type = g_unichar_type(letter);
    return letter == '\'' || type == G_UNICODE_INITIAL_PUNCTUATION || type == G_UNICODE_FINAL_PUNCTUATION;
}

static char *plain_form(const char *name)
{
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    const char *start = valid, *end = valid + strlen(valid);
    if (g_utf8_strlen(valid, -1) > 2 && is_quote(g_utf8_get_char(start)) &&
        is_quote(g_utf8_get_char(g_utf8_prev_char(end)))) {
        start = g_utf8_next_char(start);
        end = g_utf8_prev_char(end);
    }
    return g_utf8_normalize(start, end - start, G_NORMALIZE_NFKC);
}

static void learn(PnScriptChecker *checker, const char *name)
{
    g_autofree char *plain = plain_form(name);
    if (!g_hash_table_contains(checker->spellings, plain))
        g_hash_table_insert(checker->spellings, g_steal_pointer(&plain), (char *)pn_name(name));
    g_hash_table_insert(checker->spellings, g_strdup(name), (char *)pn_name(name));
}

static void learn_reactions(PnScriptChecker *checker, PantinSpan reactions)
{
    for (int i = 0; i < reactions.count; i++)
        learn(checker, pantin_character_reaction(checker->character, reactions.first + i)->kind);
}

PnScriptChecker *pn_script_checker_new(const PantinCharacter *character)
{
    PnScriptChecker *checker = g_new(PnScriptChecker, 1);
    *checker = (PnScriptChecker){character, pn_actor_new(character, NULL),
                                 g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    const PantinCharacterInfo *info = pantin_character_info(character);
    learn_reactions(checker, info->reactions);
    for (int i = 0; i < info->action_count; i++)
        learn_reactions(checker, pantin_character_action(character, i)->reactions);
    for (int i = 0; i < info->activity_count; i++)
        learn(checker, pantin_character_activity(character, i)->name);
    for (int i = 0; i < info->input_count; i++)
        learn(checker, pantin_character_input(character, i));
    for (int i = 0; pantin_character_variable(character, i); i++)
        learn(checker, pantin_character_variable(character, i)->name);
    return checker;
}

void pn_script_checker_free(PnScriptChecker *checker)
{
    if (!checker)
        return;
    g_hash_table_unref(checker->spellings);
    g_free(checker->actor);
    g_free(checker);
}

/// Whether the character has the name, in any spelling.
static bool respell(const PnScriptChecker *checker, PnScriptCommand *command)
{
    const char *known = g_hash_table_lookup(checker->spellings, command->name);
    g_autofree char *plain = known ? NULL : plain_form(command->name);
    known = known ? known : g_hash_table_lookup(checker->spellings, plain);
    command->name = known ? known : command->name;
    return known != NULL;
}

/// Any name may be requested, but a known one with words after it is a slip that would pass for a refusal.
static bool check_open_name(const PnScriptChecker *checker, const PnScript *script, PnScriptCommand *command,
                            GError **error)
{
    if (respell(checker, command))
        return true;
    size_t length = strcspn(command->name, " \t");
    g_autofree char *first = g_strndup(command->name, length);
    return !g_hash_table_contains(checker->spellings, first) ||
           pn_script_fail(script, command, error, _("the character knows “%s”, but not “%s”"), first, command->name);
}

bool pn_script_command_check(PnScriptChecker *checker, const PnScript *script, PnScriptCommand *command, GError **error)
{
    const PantinCharacter *character = checker->character;
    switch (command->verb) {
    case PN_VERB_PLAY:
        respell(checker, command);
        return pantin_find_action(character, command->name) != PANTIN_NONE ||
               pn_script_fail(script, command, error, _("there is no action “%s”"), command->name);
    case PN_VERB_START:
        respell(checker, command);
        return pantin_find_activity(character, command->name) != PANTIN_NONE ||
               pn_script_fail(script, command, error, _("there is no activity “%s”"), command->name);
    case PN_VERB_VARIABLE:
        respell(checker, command);
        return pantin_find_variable(character, command->name) != PANTIN_NONE ||
               pn_script_fail(script, command, error, _("there is no variable “%s”"), command->name);
    case PN_VERB_REQUEST:
    case PN_VERB_HOLD:
    case PN_VERB_PRESS:
    case PN_VERB_LIFT:
    case PN_VERB_COLLIDE:
        return check_open_name(checker, script, command, error);
    case PN_VERB_SET:
        if (pn_script_command_apply(command, checker->actor, character, NULL) == PANTIN_OK)
            return true;
        if (command->setting == PANTIN_MIN_SPEED || command->setting == PANTIN_MAX_SPEED)
            return pn_script_fail(script, command, error, "%s", _("minSpeed would be above maxSpeed"));
        return pn_script_fail(script, command, error, _("%s is out of range"), pn_setting_words[command->setting]);
    default:
        return true;
    }
}

PantinResult pn_face_x(PantinActor *actor, const PantinCharacter *character, double x, PantinContext *context)
{
    double point[3];
    pantin_actor_position(actor, character, point);
    point[0] = x;
    return pantin_actor_face(actor, character, isnan(x) ? NULL : point, context);
}

PantinResult pn_script_command_apply(const PnScriptCommand *command, PantinActor *actor,
                                     const PantinCharacter *character, PantinContext *context)
{
    switch (command->verb) {
    case PN_VERB_PLAY:
        return pantin_actor_play(actor, character, pantin_find_action(character, command->name), context);
    case PN_VERB_REQUEST:
        return pantin_actor_request(actor, character, command->name, context);
    case PN_VERB_HOLD:
        return pantin_actor_hold(actor, character, command->name, context);
    case PN_VERB_PRESS:
        return pantin_actor_press(actor, character, command->name, context);
    case PN_VERB_LIFT:
        return pantin_actor_lift(actor, character, command->name, context);
    case PN_VERB_FACE:
        return pn_face_x(actor, character, command->value, context);
    case PN_VERB_VARIABLE:
        return pantin_actor_set_variable(actor, character, pantin_find_variable(character, command->name),
                                         command->value);
    case PN_VERB_RELEASE:
        return pantin_actor_release(actor, character, context);
    case PN_VERB_REST:
        return pantin_actor_rest(actor, character, context);
    case PN_VERB_STICK:
        return pantin_actor_stick(actor, character, command->value, command->y, context);
    case PN_VERB_START:
        return pantin_actor_start(actor, character, pantin_find_activity(character, command->name), context);
    case PN_VERB_COLLIDE:
        return pantin_actor_collide(actor, character, command->name, context);
    case PN_VERB_STEER:
        return pantin_actor_steer(actor, character, command->value, context);
    case PN_VERB_SET:
        return pantin_actor_set(actor, character, command->setting,
                                isnan(command->value) ? PANTIN_UNSET : command->value);
    case PN_VERB_TWEEN:
        return pantin_actor_tween(actor, character, (PantinProperty)command->property, command->value,
                                  pantin_ticks_from_ms(command->duration), (PantinCurve)command->curve);
    case PN_VERB_CONNECT:
        return pantin_actor_land_hit(actor, character, context);
    default:
        return PANTIN_OK;
    }
}
