#include "core/art/names.h"

#include <math.h>
#include <string.h>

#include "core/node/node.h"

enum { MOST_NAME_CHARACTERS = 200 };

const char *pn_clean_name(const char *text, const char *if_empty)
{
    g_autofree char *name = g_utf8_make_valid(text, -1);
    if (g_utf8_strlen(name, -1) > MOST_NAME_CHARACTERS)
        *g_utf8_offset_to_pointer(name, MOST_NAME_CHARACTERS) = '\0';
    for (char *at = name; *at; at++)
        if (g_ascii_iscntrl(*at))
            *at = ' ';
    return pn_name(*g_strstrip(name) ? name : if_empty);
}

const char *pn_file_stem(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    char *dot = strrchr(name, '.');
    if (dot && dot != name)
        *dot = '\0';
    return pn_clean_name(name, "art");
}

const char *pn_numbered_name(const char *name, guint number)
{
    if (number < 2)
        return pn_name(name);
    g_autofree char *text = g_strdup_printf("%s %u", name, number);
    return pn_name(text);
}

bool pn_file_has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path, '.');
    return dot && g_ascii_strcasecmp(dot + 1, extension) == 0;
}

char *pn_name_fold(const char *name)
{
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autofree char *folded = g_utf8_casefold(valid, -1);
    return g_utf8_normalize(folded, -1, G_NORMALIZE_DEFAULT);
}

// GLib's own order for file names follows the locale, and the frames of a project must not.
int pn_name_compare(const char *a, const char *b)
{
    const char *left = a, *right = b;
    while (*left && *right) {
        int order;
        if (g_ascii_isdigit(*left) && g_ascii_isdigit(*right)) {
            left += strspn(left, "0");
            right += strspn(right, "0");
            gsize left_digits = strspn(left, "0123456789"), right_digits = strspn(right, "0123456789");
            order = left_digits == right_digits  ? strncmp(left, right, left_digits)
                    : left_digits < right_digits ? -1
                                                 : 1;
            left += left_digits;
            right += right_digits;
        } else {
            order = (guchar)g_ascii_tolower(*left++) - (guchar)g_ascii_tolower(*right++);
        }
        if (order)
            return order;
    }
    return *left || *right ? (guchar)*left - (guchar)*right : strcmp(a, b);
}

int pn_name_order(const void *a, const void *b)
{
    return pn_name_compare(*(const char *const *)a, *(const char *const *)b);
}

static bool is_gap(char c)
{
    return (guchar)c < 0x80 && !g_ascii_isalnum(c);
}

static const char *intern_range(const char *start, const char *end)
{
    g_autofree char *text = g_strndup(start, end - start);
    return pn_name(text);
}

const char *pn_name_stem(const char *name)
{
    const char *end = name + strlen(name);
    if (end > name && end[-1] == ')')
        end--;
    if (end == name || !g_ascii_isdigit(end[-1]))
        return pn_name(name);
    while (end > name && g_ascii_isdigit(end[-1]))
        end--;
    while (end > name && strchr(" _-.(:#/", end[-1]))
        end--;
    return intern_range(name, end);
}

gsize pn_names_shared_start(const char *const *names, guint count)
{
    if (count < 2)
        return 0;
    gsize length = strlen(names[0]);
    for (guint i = 0; i < count; i++) {
        gsize same = 0;
        while (same < length && names[i][same] == names[0][same] && names[i][same + 1])
            same++;
        length = same;
    }
    while (length && !is_gap(names[0][length - 1]))
        length--;
    return length;
}

// Words

typedef struct {
    const char *start, *end;
} Word;

static bool starts_word(const char *at)
{
    return g_ascii_isdigit(at[0]) != g_ascii_isdigit(at[-1]) || (g_ascii_isupper(at[0]) && g_ascii_islower(at[-1]));
}

/// Splits at punctuation, at numbers and at the humps of camelCase.
static GArray *split_words(const char *name)
{
    GArray *words = g_array_new(false, false, sizeof(Word));
    for (const char *at = name; *at;) {
        Word word = {at, at + 1};
        if (!is_gap(*at)) {
            while (*word.end && !is_gap(*word.end) && !starts_word(word.end))
                word.end++;
            g_array_append_val(words, word);
        }
        at = word.end;
    }
    return words;
}

GStrv pn_name_words(const char *name)
{
    g_autoptr(GArray) words = split_words(name);
    GStrv lower = g_new0(char *, words->len + 1);
    for (guint i = 0; i < words->len; i++) {
        Word word = g_array_index(words, Word, i);
        lower[i] = g_ascii_strdown(word.start, word.end - word.start);
    }
    return lower;
}

/// Whether a word is one of those in a list, where each has a space on both sides.
static bool is_among(Word word, const char *list)
{
    g_autofree char *lower = g_ascii_strdown(word.start, word.end - word.start);
    g_autofree char *spaced = g_strconcat(" ", lower, " ", NULL);
    return strstr(list, spaced) != NULL;
}

static PnRole word_role(Word word)
{
    static const char *const words[] = {
        [PN_ROLE_CYCLE] = " climb climbing swim swimming fall falling fly flying crouch duck crawl sit sleep hang hold "
                          "push slide talk dance loop ",
        [PN_ROLE_IDLE] = " idle idling stance stand standing rest breathe ",
        [PN_ROLE_WALK] = " walk walking walkcycle move moving ",
        [PN_ROLE_RUN] = " run running sprint jog ",
        [PN_ROLE_ONCE] =
            " attack attacking atk slash thrust swing shoot cast spellcast punch jab kick melee stab throw "
            "hit hurt damage block jump jumping land dash roll dodge spawn pickup ",
        [PN_ROLE_FINAL] = " die dies dying dead death critdie ko ",
    };
    PnRole role = PN_ROLE_FINAL;
    while (role != PN_ROLE_UNKNOWN && !is_among(word, words[role]))
        role--;
    return role;
}

PnRole pn_name_role(const char *name)
{
    g_autoptr(GArray) words = split_words(name);
    PnRole role = PN_ROLE_UNKNOWN;
    for (guint i = 0; i < words->len; i++) {
        PnRole found = word_role(g_array_index(words, Word, i));
        role = MAX(role, found);
    }
    return role;
}

bool pn_name_loops(const char *name)
{
    return pn_name_role(name) < PN_ROLE_ONCE;
}

// Facings

/// The angle of the text from `start` to `end`, punctuation aside.
static double range_angle(const char *start, const char *end)
{
    static const char *const directions[] = {
        " e east right r side ",  " se southeast downright rightdown frontright dr ",
        " s south down d front ", " sw southwest downleft leftdown frontleft dl ",
        " w west left l ",        " nw northwest upleft leftup backleft ul ",
        " n north up u back ",    " ne northeast upright rightup backright ur ",
    };
    g_autoptr(GString) letters = g_string_new(NULL);
    for (const char *at = start; at < end; at++)
        if (!is_gap(*at))
            g_string_append_c(letters, *at);
    for (guint i = 0; i < G_N_ELEMENTS(directions); i++)
        if (is_among((Word){letters->str, letters->str + letters->len}, directions[i]))
            return 45.0 * i;
    return NAN;
}

double pn_direction_angle(const char *text)
{
    return range_angle(text, text + strlen(text));
}

const char *pn_name_motion(const char *name)
{
    g_autoptr(GArray) words = split_words(name);
    g_autoptr(GString) motion = g_string_new(NULL);
    for (guint i = 0; i < words->len; i++) {
        Word word = g_array_index(words, Word, i);
        bool qualifies = motion->len && g_ascii_isdigit(*word.start);
        if (word_role(word) || qualifies || !isnan(range_angle(word.start, word.end)))
            g_string_append_printf(motion, "%s%.*s", motion->len ? " " : "", (int)(word.end - word.start), word.start);
    }
    return pn_name_role(name) ? pn_name(g_string_ascii_down(motion)->str) : NULL;
}

double pn_name_facing(const char *name, const char **rest)
{
    g_autoptr(GArray) list = split_words(name);
    const Word *words = (const Word *)list->data;
    guint count = list->len;
    *rest = pn_name(name);
    for (guint taken = 2; taken > 0; taken--) {
        double angle = taken < count ? range_angle(words[count - taken].start, words[count - 1].end) : NAN;
        if (!isnan(angle)) {
            *rest = intern_range(name, words[count - taken - 1].end);
            return angle;
        }
    }
    for (guint taken = 2; taken > 0; taken--) {
        double angle = taken <= count ? range_angle(words[0].start, words[taken - 1].end) : NAN;
        if (!isnan(angle)) {
            *rest = pn_name(taken < count ? words[taken].start : "default");
            return angle;
        }
    }
    return NAN;
}

/// The number that punctuation sets off at the end of a name, if it could be that of a facing; else -1.
static int facing_number(const char *name)
{
    const char *stem = pn_name_stem(name), *after = name + strlen(stem);
    if (!*stem || !*after || !is_gap(*after))
        return -1;
    return (int)MIN(g_ascii_strtoull(after + strcspn(after, "0123456789"), NULL, 10), 63);
}

/// Each value is a set of small numbers, as bits.
static void add_to_set(GHashTable *sets, const char *key, int number)
{
    guint64 *set = g_hash_table_lookup(sets, key);
    if (!set)
        g_hash_table_insert(sets, (void *)key, set = g_new0(guint64, 1));
    *set |= G_GUINT64_CONSTANT(1) << number;
}

/// The angle of one of a set of numbers that run from 0 or 1 through a usual count of facings; else NAN.
static double numbered_angle(guint64 set, int number)
{
    int first = set & 1 ? 0 : 1;
    for (int count = 4; count <= 32; count *= 2)
        if (set >> first == (G_GUINT64_CONSTANT(1) << count) - 1)
            return (number - first) * 360.0 / count;
    return NAN;
}

guint pn_names_find_facings(const char *const *names, guint count, double *angles, const char **actions)
{
    g_autoptr(GHashTable) directions = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    g_autoptr(GHashTable) numbers = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    guint64 borne_out = 0;
    for (guint i = 0; i < count; i++) {
        int number = facing_number(names[i]);
        angles[i] = pn_name_facing(names[i], &actions[i]);
        if (!isnan(angles[i])) {
            add_to_set(directions, actions[i], (int)angles[i] / 45);
            guint64 set = *(guint64 *)g_hash_table_lookup(directions, actions[i]);
            borne_out |= set & (set - 1) ? set : 0;
        } else if (number >= 0) {
            add_to_set(numbers, pn_name_stem(names[i]), number);
        }
    }
    guint found = 0;
    for (guint i = 0; i < count; i++) {
        if (isnan(angles[i]) && facing_number(names[i]) >= 0) {
            actions[i] = pn_name_stem(names[i]);
            angles[i] = numbered_angle(*(guint64 *)g_hash_table_lookup(numbers, actions[i]), facing_number(names[i]));
        } else if (!isnan(angles[i]) && !(borne_out >> (int)angles[i] / 45 & 1)) {
            angles[i] = NAN;
        }
        if (isnan(angles[i]))
            actions[i] = pn_name(names[i]);
        else
            found++;
    }
    return found;
}
