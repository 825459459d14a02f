#include "core/art/names.h"

#include <string.h>

#include "core/art/words.h"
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

bool pn_is_gap(char c)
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

// Words

static bool starts_word(const char *at)
{
    return g_ascii_isdigit(at[0]) != g_ascii_isdigit(at[-1]) || (g_ascii_isupper(at[0]) && g_ascii_islower(at[-1]));
}

GArray *pn_split_words(const char *name)
{
    GArray *words = g_array_new(false, false, sizeof(PnWord));
    for (const char *at = name; *at;) {
        PnWord word = {at, at + 1};
        if (!pn_is_gap(*at)) {
            while (*word.end && !pn_is_gap(*word.end) && !starts_word(word.end))
                word.end++;
            g_array_append_val(words, word);
        }
        at = word.end;
    }
    return words;
}

GStrv pn_name_words(const char *name)
{
    g_autoptr(GArray) words = pn_split_words(name);
    GStrv lower = g_new0(char *, words->len + 1);
    for (guint i = 0; i < words->len; i++) {
        PnWord word = g_array_index(words, PnWord, i);
        lower[i] = g_ascii_strdown(word.start, word.end - word.start);
    }
    return lower;
}

bool pn_word_is_among(PnWord word, const char *list)
{
    g_autofree char *lower = g_ascii_strdown(word.start, word.end - word.start);
    g_autofree char *spaced = g_strconcat(" ", lower, " ", NULL);
    return strstr(list, spaced) != NULL;
}

bool pn_name_has_word(const char *name, const char *list)
{
    g_autoptr(GArray) words = pn_split_words(name);
    for (guint i = 0; i < words->len; i++)
        if (pn_word_is_among(g_array_index(words, PnWord, i), list))
            return true;
    return false;
}

const char *pn_name_without(const char *name, PnWord part)
{
    while (part.start > name && pn_is_gap(part.start[-1]))
        part.start--;
    const char *next = part.end;
    while (*next && pn_is_gap(*next))
        next++;
    g_autofree char *rest =
        g_strdup_printf("%.*s%s", (int)(part.start - name), name, part.start == name || !*next ? next : part.end);
    return pn_name(rest);
}

const char *pn_name_split(const char *name, guint count, bool last, const char **taken)
{
    g_autoptr(GArray) list = pn_split_words(name);
    const PnWord *words = (const PnWord *)list->data;
    *taken = pn_name(name);
    if (count >= list->len)
        return pn_name("");
    guint first = last ? list->len - count : 0;
    PnWord part = {words[first].start, words[first + count - 1].end};
    *taken = intern_range(part.start, part.end);
    return pn_name_without(name, part);
}
