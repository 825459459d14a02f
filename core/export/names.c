#include "core/art/names.h"
#include "core/export/job.h"

// Two such names and a facing stay within the 255 bytes that a file name may have.
enum { LONGEST_BYTES = 100 };

char *pn_name_for_file(const char *name)
{
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    GString *safe = g_string_new(NULL);
    for (const char *at = valid; *at && safe->len < LONGEST_BYTES; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        gboolean inside = at > valid && (letter == '-' || letter == ' ' || g_unichar_ismark(letter));
        g_string_append_unichar(safe, g_unichar_isalnum(letter) || inside ? letter : '_');
    }
    if (safe->len == 0)
        g_string_append_c(safe, '_');
    return g_string_free(safe, FALSE);
}

char *pn_name_for_code(const char *name)
{
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autofree char *plain = g_utf8_normalize(valid, -1, G_NORMALIZE_ALL);
    GString *safe = g_string_new(NULL);
    for (const char *at = plain; *at && safe->len < LONGEST_BYTES; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        if (g_ascii_isalnum(*at))
            g_string_append_c(safe, g_ascii_toupper(*at));
        else if (g_unichar_isalnum(letter))
            g_string_append_printf(safe, "U%04X", letter);
        else if (!g_unichar_ismark(letter) && safe->len > 0 && safe->str[safe->len - 1] != '_')
            g_string_append_c(safe, '_');
    }
    if (safe->len > 0 && safe->str[safe->len - 1] == '_')
        g_string_truncate(safe, safe->len - 1);
    if (safe->len == 0)
        g_string_append(safe, "UNNAMED");
    return g_string_free(safe, FALSE);
}

PnNameSet *pn_name_set_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

char *pn_name_set_claim(PnNameSet *set, const char *wanted, const char *extension)
{
    g_autofree char *end = g_strconcat(extension ? "." : "", extension, NULL), *first = g_strconcat(wanted, end, NULL);
    // Each name holds the last number that was tried for it, so that thousands of namesakes are quickly told apart.
    char *key = pn_name_fold(first);
    for (guint number = GPOINTER_TO_UINT(g_hash_table_lookup(set, key)) + 1;; number++) {
        g_autofree char *name = number == 1 ? g_strdup(first) : g_strdup_printf("%s_%u%s", wanted, number, end);
        g_autofree char *folded = pn_name_fold(name);
        if (!g_hash_table_contains(set, folded)) {
            g_hash_table_insert(set, g_steal_pointer(&folded), GUINT_TO_POINTER(1));
            g_hash_table_insert(set, key, GUINT_TO_POINTER(number));
            return g_steal_pointer(&name);
        }
    }
}
