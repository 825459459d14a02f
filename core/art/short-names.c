// What a file's name holds besides the action: sizes, frame numbers, and words that all its fellows have.
#include <string.h>

#include "core/art/words.h"
#include "core/node/node.h"

static const char *without_matches(const char *name, GRegex **regex, const char *pattern)
{
    if (g_once_init_enter(regex))
        g_once_init_leave(regex, g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL));
    g_autofree char *rest = g_regex_replace_literal(*regex, name, -1, 0, "", 0, NULL);
    const char *start = rest && strcmp(rest, name) != 0 ? rest + strspn(rest, " _.-") : "";
    return pn_name(*start ? start : name);
}

const char *pn_name_without_size(const char *name)
{
    static GRegex *regex;
    return without_matches(name, &regex,
                           "[ _.-]*[([]?(?:[1-9]\\d* ?[x×] ?[1-9]\\d*(?:x\\d+)?(?: ?px)?|\\d+ ?px(?![a-z])|@[\\d.]+x|"
                           "strip[ _-]?\\d+$|\\d+[ _-]?frames|(?<=[ _.-])v\\d+$|delay-[\\d.]+s$)[)\\]]?");
}

/// Parts the motions and directions that are run together with other words, as in "skeletonwalkleft".
static const char *with_gaps(const char *name)
{
    static GRegex *regex;
    if (g_once_init_enter(&regex))
        g_once_init_leave(&regex,
                          g_regex_new("(?:(?<=[a-z]{3})(?<!double|wall)|(?<![a-z]))"
                                      "(?:idle|walk(?:ing)?|run(?:ning)?|attack(?:ing)?|jump(?:ing)?|hurt|death)"
                                      "(?=(?:left|right|up|down|front|back|side){0,2}(?![a-z]))",
                                      G_REGEX_CASELESS, 0, NULL));
    g_autoptr(GString) text = g_string_new(name);
    g_autoptr(GMatchInfo) match = NULL;
    int start, end, added = 0;
    for (g_regex_match(regex, name, 0, &match); g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_match_info_fetch_pos(match, 0, &start, &end);
        if (start && g_ascii_isalpha(name[start - 1]) && g_ascii_islower(name[start]))
            g_string_insert_c(text, start + added++, '_');
        if (g_ascii_islower(name[end]))
            g_string_insert_c(text, end + added++, '_');
    }
    return pn_name(text->str);
}

const char *pn_name_plain(const char *name)
{
    static GRegex *regex;
    return with_gaps(without_matches(pn_name_without_size(name), &regex,
                                     "[ _.-]*(?:sprite[ _-]?sheet|(?<![a-z])(?:sheet|strip|anim|animation|"
                                     "all[ _-]dir(?:ections)?))(?![a-z])|^_+|(?<=left|right|up|down) \\(\\d\\)$"));
}

static bool are_same(PnWord a, PnWord b)
{
    return a.end - a.start == b.end - b.start && g_ascii_strncasecmp(a.start, b.start, a.end - a.start) == 0;
}

static bool mean_the_same(PnWord a, PnWord b)
{
    PnRole role = pn_word_role(a);
    return are_same(a, b) || pn_word_angle(a) == pn_word_angle(b) ||
           ((role == PN_ROLE_FINAL || role == PN_ROLE_WALK) && role == pn_word_role(b));
}

const char *pn_name_without_echoes(const char *name)
{
    g_autoptr(GArray) list = pn_split_words(name);
    const PnWord *words = (const PnWord *)list->data;
    for (guint i = 0; i < list->len; i++) {
        for (guint later = i + 1; later < list->len && !g_ascii_isdigit(*words[i].start); later++) {
            // A space parts a folder's name from its file's.
            bool is_in_file = memchr(words[i].end, ' ', words[later].start - words[i].end) != NULL;
            bool is_numbered = g_ascii_isdigit(*words[i + 1].start);
            if (is_in_file && is_numbered && later + 1 < list->len && are_same(words[i], words[later]) &&
                are_same(words[i + 1], words[later + 1]))
                return pn_name_without_echoes(pn_name_without(name, (PnWord){words[i].start, words[i + 1].end}));
            if (is_in_file && !is_numbered && mean_the_same(words[i], words[later]))
                return pn_name_without_echoes(pn_name_without(name, words[i]));
        }
    }
    return name;
}

const char *pn_frame_stem(const char *name)
{
    name = pn_name_without_size(name);
    if (pn_name_stem(name) != name)
        return pn_name_stem(name);
    g_autoptr(GArray) list = pn_split_words(name);
    const PnWord *words = (const PnWord *)list->data;
    // The number in "p1_jump" or "3d_hero" is part of a word.
    for (guint i = list->len; i-- > 0;)
        if (g_ascii_isdigit(*words[i].start) && pn_is_gap(*words[i].end) &&
            (i == 0 || pn_is_gap(words[i].start[-1]) || pn_word_role(words[i - 1])))
            return pn_name_without(name, words[i]);
    return name;
}

/// With no length for a name that has no words.
static PnWord outer_word(const char *name, bool last)
{
    g_autoptr(GArray) words = pn_split_words(name);
    return words->len ? g_array_index(words, PnWord, last ? words->len - 1 : 0) : (PnWord){name, name};
}

/// Numbers that only put files in order are all alike.
static bool are_alike(PnWord a, PnWord b, bool last)
{
    return (!last && g_ascii_isdigit(*a.start) && g_ascii_isdigit(*b.start)) || are_same(a, b);
}

/// Drops the first or last word of one name from all those that have it, if that leaves the names telling as much.
static bool drop_word(const char **names, guint count, guint model, bool last)
{
    PnWord word = outer_word(names[model], last);
    if (word.start == word.end || pn_word_role(word))
        return false;
    g_autofree const char **rests = g_new(const char *, count);
    g_autoptr(GHashTable) origins = g_hash_table_new(NULL, NULL);
    guint sharing = 0;
    bool has_letters = false, has_roles = false, clashes = false;
    for (guint i = 0; i < count; i++) {
        PnWord own = outer_word(names[i], last);
        bool shares = are_alike(word, own, last);
        rests[i] = shares ? pn_name_without(names[i], own) : names[i];
        sharing += shares;
        has_letters |= shares && rests[i][strspn(rests[i], "0123456789 _.-")];
        has_roles |= shares && pn_name_role(rests[i]) != pn_name_role(names[model]);
        const char *origin = g_hash_table_lookup(origins, rests[i]);
        clashes |= origin && g_ascii_strcasecmp(origin, names[i]) != 0;
        g_hash_table_insert(origins, (void *)rests[i], (void *)names[i]);
    }
    // A stray picture, such as a shadow, need not have the character's name.
    if (!has_letters || clashes || (sharing < count && (last || !has_roles || 3 * sharing < 2 * count)))
        return false;
    memcpy(names, rests, count * sizeof *names);
    return true;
}

void pn_names_drop_shared(const char **names, guint count)
{
    bool differ = false;
    for (guint i = 1; i < count; i++)
        differ |= names[i] != names[0] || pn_name_role(names[0]);
    while (differ && (drop_word(names, count, count / 2, false) || drop_word(names, count, count - 1, false) ||
                      drop_word(names, count, 0, true)))
        continue;
}
