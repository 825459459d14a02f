// The facings that names tell of: in words, by the compass, in degrees or by number.
#include <math.h>
#include <string.h>

#include "core/art/words.h"
#include "core/node/node.h"

/// Between points of the compass.
static const double POINT = 22.5;

double pn_word_angle(PnWord words)
{
    static const char *const directions[] = {
        " e east right r side sideright derecha direita droite ",
        " ese eastsoutheast ",
        " se southeast downright rightdown frontright bottomright dr ",
        " sse southsoutheast ",
        " s south down d front bottom abajo baixo bas ",
        " ssw southsouthwest ",
        " sw southwest downleft leftdown frontleft bottomleft dl ",
        " wsw westsouthwest ",
        " w west left l sideleft izquierda esquerda gauche ",
        " wnw westnorthwest ",
        " nw northwest upleft leftup backleft topleft ul ",
        " nnw northnorthwest ",
        " n north up u back top behind rear arriba cima haut ",
        " nne northnortheast ",
        " ne northeast upright rightup backright topright ur ",
        " ene eastnortheast ",
    };
    g_autoptr(GString) letters = g_string_new(NULL);
    for (const char *at = words.start; at < words.end; at++)
        if (!pn_is_gap(*at))
            g_string_append_c(letters, *at);
    for (guint i = 0; i < G_N_ELEMENTS(directions); i++)
        if (pn_word_is_among((PnWord){letters->str, letters->str + letters->len}, directions[i]))
            return POINT * i;
    return NAN;
}

double pn_direction_angle(const char *text)
{
    return pn_word_angle((PnWord){text, text + strlen(text)});
}

/// Whether a word is half of "top down" or "pick up", and so no direction.
static bool is_in_phrase(const PnWord *words, guint count, guint index)
{
    if (index + 1 < count && pn_word_is_among(words[index], " top ") && pn_word_is_among(words[index + 1], " down "))
        return true;
    return index > 0 && pn_word_is_among(words[index], " up down ") &&
           pn_word_is_among(words[index - 1], " top get pick wake power level wind knock knocked ");
}

double pn_name_facing(const char *name, const char **rest)
{
    enum { MOST_WORDS = 3 };
    enum { LAST, FIRST, ANYWHERE };
    g_autoptr(GArray) list = pn_split_words(name);
    const PnWord *words = (const PnWord *)list->data;
    guint count = list->len;
    *rest = pn_name(name);
    for (int place = LAST; place <= ANYWHERE; place++) {
        for (guint taken = MIN(count, MOST_WORDS); taken > 0; taken--) {
            for (guint first = 0; first + taken <= count; first++) {
                if ((place == LAST && first + taken < count) || (place == FIRST && first > 0))
                    continue;
                PnWord found = {words[first].start, words[first + taken - 1].end};
                double angle = pn_word_angle(found);
                if (!isnan(angle) && !is_in_phrase(words, count, first)) {
                    *rest = taken < count ? pn_name_without(name, found) : pn_name("default");
                    return angle;
                }
            }
        }
    }
    return NAN;
}

/// What the names of one action hold. Each set is of small numbers, as bits.
typedef struct {
    guint64 directions, numbers;
    guint64 degrees; ///< by point of the compass
    bool has_other_degrees, has_joined_number;
} Seen;

static Seen *seen_for(GHashTable *all, const char *action)
{
    if (!g_hash_table_contains(all, action))
        g_hash_table_insert(all, (void *)action, g_new0(Seen, 1));
    return g_hash_table_lookup(all, action);
}

static guint64 point_bit(double angle)
{
    return G_GUINT64_CONSTANT(1) << lround(angle / POINT) % 16;
}

/// Notes the last number in a name, and gives it; or NAN.
static double note_number(GHashTable *all, const GRegex *pattern, const char *name, const char **rest)
{
    g_autoptr(GMatchInfo) match = NULL;
    int start, end;
    if (!g_regex_match(pattern, name, 0, &match) || !g_match_info_fetch_pos(match, 1, &start, &end))
        return NAN;
    g_autofree char *digits = g_match_info_fetch(match, 2);
    double number = MIN(g_ascii_strtod(digits, NULL), 999);
    *rest = pn_clean_name(pn_name_without(name, (PnWord){name + start, name + end}), "default");
    Seen *seen = seen_for(all, *rest);
    seen->numbers |= G_GUINT64_CONSTANT(1) << (int)MIN(number, 63);
    seen->degrees |= point_bit(number);
    seen->has_other_degrees |= number > 360 || fabs(remainder(number, POINT)) > 0.5;
    seen->has_joined_number |= start > 0 && !pn_is_gap(name[start - 1]);
    return number;
}

/// The angle of one of some numbers that are degrees, or that run from 0 or 1 through a usual count of facings.
static double numbered_angle(const Seen *seen, double number)
{
    if (!seen->has_other_degrees && __builtin_popcountll(seen->degrees) > 2)
        return fmod(round(number / POINT) * POINT, 360);
    int first = seen->numbers & 1 ? 0 : 1;
    for (int count = seen->has_joined_number ? 8 : 4; count <= 32; count *= 2)
        if (seen->numbers >> first == (G_GUINT64_CONSTANT(1) << count) - 1)
            return (number - first) * 360.0 / count;
    return NAN;
}

guint pn_names_find_facings(const char *const *names, guint count, double *angles, const char **actions)
{
    g_autoptr(GRegex) last_number = g_regex_new("(?<![0-9])(([0-9]+(?:\\.5)?)(?:deg|°)?)[^0-9]*$", 0, 0, NULL);
    g_autoptr(GHashTable) all = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    g_autofree double *numbers = g_new(double, count + 1);
    guint64 borne_out = 0;
    bool has_up = false, has_down = false;
    for (guint i = 0; i < count; i++) {
        angles[i] = pn_name_facing(names[i], &actions[i]);
        numbers[i] = isnan(angles[i]) ? note_number(all, last_number, names[i], &actions[i]) : NAN;
        has_up |= angles[i] == 270 && pn_name_has_word(names[i], " up ");
        has_down |= angles[i] == 90 && pn_name_has_word(names[i], " down ");
    }
    for (guint i = 0; i < count; i++) {
        if (isnan(angles[i]))
            continue;
        // Beside up and down, the front is what lies ahead.
        if (has_up && has_down && angles[i] == 90 && !pn_name_has_word(names[i], " down s south "))
            angles[i] = 0;
        guint64 set = seen_for(all, actions[i])->directions |= point_bit(angles[i]);
        borne_out |= set & (set - 1) ? set : 0;
    }
    // Beside a walk_left, a plain walk goes to the right.
    for (guint i = 0; i < count; i++) {
        const Seen *seen = isnan(angles[i]) ? g_hash_table_lookup(all, pn_name(names[i])) : NULL;
        if (seen && (seen->directions == point_bit(0) || seen->directions == point_bit(180))) {
            angles[i] = seen->directions == point_bit(0) ? 180 : 0;
            actions[i] = pn_name(names[i]);
            numbers[i] = NAN;
            borne_out |= point_bit(0) | point_bit(180);
        }
    }
    guint found = 0;
    for (guint i = 0; i < count; i++) {
        if (!isnan(numbers[i]))
            angles[i] = numbered_angle(seen_for(all, actions[i]), numbers[i]);
        else if (!isnan(angles[i]) && !(borne_out & point_bit(angles[i])))
            angles[i] = NAN;
        if (isnan(angles[i]))
            actions[i] = pn_name(names[i]);
        else
            found++;
    }
    return found;
}
